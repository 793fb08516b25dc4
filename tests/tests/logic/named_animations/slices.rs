use super::*;

fn armed() -> Animations {
    let blade = Rect::new([10.0, 4.0], [6.0, 2.0]);
    let set = moves().unwrap().slice("attack", 1..2, "blade", blade).unwrap();
    set.slice("attack", .., "feet", Rect::centered([4.0, 0.0], [2.0, 2.0])).unwrap()
}

#[test]
fn a_slice_is_there_only_in_its_frames_and_goes_with_the_sprite() {
    let mut stage = Stage::with(armed()).begin("attack");
    let hero = stage.hero;
    stage.d[hero].position = vec2(100.0, 50.0);
    assert_eq!(stage.d.slice_bounds(hero, "blade").unwrap(), None);
    stage.pass(0.1);
    assert_eq!(stage.d.slice_bounds(hero, "blade").unwrap(), Some(Rect::new([102.0, 46.0], [6.0, 2.0])));
    stage.d.visual_mut::<Sprite>(hero).unwrap().set_flip(true, false);
    stage.d[hero].size *= 2.0;
    assert_eq!(stage.d.slice_bounds(hero, "blade").unwrap(), Some(Rect::new([84.0, 42.0], [12.0, 4.0])));
    stage.d[hero].rotation = std::f32::consts::FRAC_PI_2;
    assert_near(stage.d.slice_pivot(hero, "blade").unwrap().unwrap(), [106.0, 40.0]);
    stage.pass(0.1);
    assert_eq!(stage.d.slice_pivot(hero, "blade").unwrap(), None);
}

#[test]
fn queries_find_a_node_by_its_hit_box_slice_and_not_at_all_in_a_frame_without_it() {
    let mut stage = Stage::with(armed().hit_box("blade").unwrap()).begin("attack");
    let everywhere = Rect::centered([0.0, 0.0], [99.0, 99.0]);
    let found = |d: &mut Director| {
        [
            d.nodes_in_rect::<Sprite>(everywhere).count(),
            d.nodes_in_circle::<Sprite>([0.0, 0.0], 50.0).count(),
            d.nodes_at::<Sprite>([5.0, -3.0]).count(),
            d.nodes_at::<Sprite>([0.0, 0.0]).count(),
        ]
    };
    assert_eq!(found(&mut stage.d), [0, 0, 0, 0]);
    assert!(!stage.d.world_hit_box(stage.hero).unwrap().overlaps(everywhere));
    stage.pass(0.1);
    assert_eq!(found(&mut stage.d), [1, 1, 1, 0]);
}

#[test]
fn the_anchor_and_the_hit_box_follow_a_flip_in_the_same_frame() {
    let mut stage = Stage::with(armed().pivot("feet").unwrap().hit_box("blade").unwrap()).begin("attack");
    let hero = stage.hero;
    stage.pass(0.1);
    assert_eq!(stage.d[hero].anchor, vec2(0.25, 0.0));
    assert_eq!(stage.d.world_hit_box(hero), Some(Rect::new([6.0, 4.0], [6.0, 2.0])));
    stage.pass_then(0.01, |d, hero| {
        d.visual_mut::<Sprite>(hero).unwrap().set_flip(true, false);
        Ok(())
    });
    assert_eq!(stage.d[hero].anchor, vec2(0.75, 0.0));
    assert_eq!(stage.d.world_hit_box(hero), Some(Rect::new([-12.0, 4.0], [6.0, 2.0])));
    assert_near(stage.d.slice_pivot(hero, "feet").unwrap().unwrap(), [0.0, 0.0]);
}

#[test]
fn a_listener_finds_the_slice_of_its_frame_though_fixed_steps_have_moved_on() {
    let mut stage = Stage::with(armed()).begin("idle");
    let (hero, log) = (stage.hero, stage.log.clone());
    stage.d.listen(hero, move |_, d, _: &AnimationEvent| log.push(d.slice_bounds(hero, "blade").unwrap().is_some()));
    stage.d.schedule_fixed_update(hero, move |_, d, _| d.play_animation(hero, "idle"));
    stage.pass_then(0.1, |d, hero| d.play_animation(hero, Cue::new("attack").and_return()));
    stage.pass(0.5);
    assert!(stage.log.take().contains("true"));
    assert_eq!(stage.d.slice_bounds(hero, "feet").unwrap(), None);
}

#[test]
fn a_slice_is_right_within_the_callback_that_seeks_or_flips() {
    let mut stage = Stage::with(armed().pivot("feet").unwrap()).begin("idle");
    stage.pass_then(0.1, |d, hero| {
        d.seek_animation(hero, "attack", 0.1)?;
        assert_eq!(d.slice_bounds(hero, "blade")?, Some(Rect::new([6.0, 4.0], [6.0, 2.0])));
        d.visual_mut::<Sprite>(hero).unwrap().set_flip(true, false);
        assert_eq!(d.slice_bounds(hero, "blade")?, Some(Rect::new([-12.0, 4.0], [6.0, 2.0])));
        Ok(())
    });
}

#[test]
fn a_slice_that_no_frame_has_is_an_error_that_lists_the_others() {
    let stage = Stage::with(armed()).begin("idle");
    let errors =
        [armed().hit_box("balde").err(), armed().pivot("balde").err(), stage.d.slice_bounds(stage.hero, "balde").err()];
    for error in errors {
        assert_eq!(error.unwrap().to_string(), r#"there is no slice "balde"; there are {"blade", "feet"}"#);
    }
}
