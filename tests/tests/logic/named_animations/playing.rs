use super::*;

#[test]
fn the_first_frame_shows_at_once_and_the_others_at_their_times() {
    let walk = reel(4);
    let mut stage = Stage::with(Animations::new().frames("walk", walk.clone()));
    stage.play("walk");
    assert_eq!(stage.image(), walk.frames()[0].0);
    stage.pass(0.25);
    for frame in [1, 2, 3, 0, 1] {
        stage.pass(0.05);
        assert_ne!(stage.image(), walk.frames()[frame].0);
        stage.pass(0.05);
        assert_eq!(stage.image(), walk.frames()[frame].0);
    }
}

#[test]
fn asking_in_every_frame_for_what_is_playing_does_nothing_and_allocates_nothing() {
    let mut stage = Stage::with(Animations::new().frames("walk", reel(4))).begin("walk");
    let hero = stage.hero;
    stage.d.schedule_update(hero, move |_, d, _| d.play_animation(hero, Cue::new("walk").fade(0.2)));
    (0..400).for_each(|_| stage.pass(0.01));
    assert_eq!(allocation_counter::measure(|| (0..25).for_each(|_| stage.pass(0.01))).count_total, 0);
    assert_eq!(stage.shown(), "walk 2");
}

#[test]
fn one_played_once_stays_on_its_last_frame_however_long_the_frame_that_ends_it() {
    for dt in [0.3, 0.31, 0.6, 77.7] {
        let mut stage = Stage::new().begin(Cue::new("attack").once());
        stage.pass(dt);
        assert_eq!((stage.shown(), stage.log.take()), ("attack 2".into(), "hit@0.10 attack.@0.30".into()));
        assert!(stage.d.playing(stage.hero).unwrap().has_ended);
    }
}

#[test]
fn one_that_has_ended_starts_again_unless_it_is_held() {
    for (cue, wanted) in [(Cue::new("attack").once(), "attack 0"), (Cue::new("attack").and_hold(), "attack 2")] {
        let mut stage = Stage::new().begin(cue);
        stage.pass(1.0);
        stage.play(cue);
        assert_eq!(stage.shown(), wanted);
    }
}

#[test]
fn a_restart_begins_afresh() {
    let mut stage = Stage::new().begin("walk");
    stage.pass_then(0.25, |d, hero| d.play_animation(hero, Cue::new("walk").restart()));
    stage.pass(0.1);
    assert_eq!((stage.shown(), stage.log.take()), ("walk 1".into(), "step@0.00 step@0.20 step@0.25".into()));
}

#[test]
fn queued_animations_follow_with_the_time_left_over() -> Result<()> {
    let mut stage = Stage::new();
    stage.play(Cue::new("attack").once());
    for cue in [Cue::new("attack").times(2), Cue::new("idle"), Cue::new("walk")] {
        stage.d.queue_animation(stage.hero, cue)?;
    }
    stage.pass(0.25);
    stage.pass(1.25);
    assert_eq!(stage.log.take(), "hit@0.10 attack.@0.30 hit@0.40 hit@0.70 attack.@0.90 idle.@1.10 step@1.10");
    assert_eq!(stage.shown(), "walk 1");
    Ok(())
}

#[test]
fn a_loop_ends_with_its_lap_for_what_is_queued_and_playing_another_drops_the_queue() -> Result<()> {
    let mut stage = Stage::new().begin("idle");
    stage.pass(0.5);
    stage.d.queue_animation(stage.hero, Cue::new("attack").once())?;
    stage.d.queue_animation(stage.hero, "walk")?;
    stage.pass_then(0.15, |d, hero| d.play_animation(hero, Cue::new("idle").once()));
    stage.pass(5.0);
    assert_eq!((stage.shown(), stage.log.take()), ("idle 1".into(), "idle.@0.60 idle.@0.85".into()));
    stage.d.queue_animation(stage.hero, "walk")?;
    assert_eq!(stage.shown(), "walk 0");
    Ok(())
}

#[test]
fn one_that_returns_goes_back_to_where_the_last_one_was_and_repeats_none_of_its_events() {
    let mut stage = Stage::new().begin("walk");
    stage.pass_then(0.2, |d, hero| d.play_animation(hero, Cue::new("attack").and_return()));
    stage.pass(0.55);
    assert_eq!(stage.log.take(), "step@0.00 step@0.20 hit@0.30 attack.@0.50 step@0.70");
    assert_eq!(stage.shown(), "walk 0");
}

#[test]
fn a_loop_that_is_asked_for_meanwhile_is_what_it_returns_to() {
    let mut stage = Stage::new().begin("walk");
    stage.pass_then(0.05, |d, hero| d.play_animation(hero, Cue::new("attack").and_return()));
    for name in ["walk", "idle", "idle"] {
        stage.pass_then(0.05, move |d, hero| d.play_animation(hero, name));
        assert!(stage.shown().starts_with("attack"));
    }
    stage.pass(0.25);
    assert_eq!(stage.shown(), "idle 1");
}

#[test]
fn a_death_or_a_restart_cuts_short_one_that_returns() {
    for (cue, wanted) in [(Cue::new("idle").once(), "idle 1"), (Cue::new("idle").restart(), "idle 0")] {
        let mut stage = Stage::new().begin("walk");
        stage.pass_then(0.05, |d, hero| d.play_animation(hero, Cue::new("attack").and_return()));
        stage.pass_then(0.05, move |d, hero| d.play_animation(hero, cue));
        stage.pass(2.0);
        assert_eq!(stage.shown(), wanted);
        assert!(!stage.log.take().contains("hit"));
    }
}

#[test]
fn a_combo_returns_to_what_its_first_blow_interrupted() -> Result<()> {
    let mut stage = Stage::new().begin("idle");
    stage.pass_then(0.05, |d, hero| d.play_animation(hero, Cue::new("attack").and_return()));
    stage.pass_then(0.05, |d, hero| d.play_animation(hero, Cue::new("walk").and_return()));
    stage.d.queue_animation(stage.hero, Cue::new("attack").once())?;
    stage.pass(0.71);
    assert_eq!(stage.log.take(), "step@0.10 step@0.30 walk.@0.50 hit@0.60 attack.@0.80");
    assert_eq!(stage.shown(), "idle 0");
    Ok(())
}

#[test]
fn one_that_is_queued_can_return_to_the_loop_before_it() -> Result<()> {
    let mut stage = Stage::new().begin("idle");
    stage.d.queue_animation(stage.hero, Cue::new("attack").and_return())?;
    stage.pass(10.65);
    assert_eq!((stage.shown(), stage.log.take()), ("idle 1".into(), "idle.@0.20 hit@0.30 attack.@0.50".into()));
    Ok(())
}

#[test]
fn a_speed_is_taken_where_the_animation_is_and_that_of_the_node_lasts() {
    let mut stage = Stage::new().begin("walk");
    stage.pass_then(0.1, |d, hero| d.play_animation(hero, Cue::new("walk").speed(2.0)));
    stage.pass(0.05);
    assert_eq!(stage.shown(), "walk 2");
    stage.d.set_animation_speed(stage.hero, 0.5);
    stage.pass_then(0.1, |d, hero| d.play_animation(hero, Cue::new("attack").once()));
    stage.pass(1.0);
    assert_eq!(stage.log.take(), "step@0.00 step@0.15 hit@0.45 attack.@0.85");
}

#[test]
fn backwards_it_starts_on_its_last_frame_and_ends_on_its_first() {
    let mut stage = Stage::new().begin(Cue::new("attack").times(2).speed(-1.0));
    let frames = [(); 7].map(|()| (stage.d.playing(stage.hero).unwrap().frame, stage.pass(0.1)).0);
    assert_eq!(frames, [2, 1, 0, 2, 1, 0, 0]);
    assert_eq!(stage.log.take(), "hit@0.10 hit@0.40 attack.@0.60");
}

#[test]
fn a_cue_can_start_part_way_or_in_step() {
    let mut stage = Stage::new().begin(Cue::new("walk").start_at(0.15));
    stage.pass_then(0.15, |d, hero| d.play_animation(hero, Cue::new("idle").in_step()));
    assert_eq!(stage.log.take(), "step@0.05");
    assert!((stage.d.playing(stage.hero).unwrap().time - 0.15).abs() < 1e-5);
}

#[test]
fn it_follows_the_clock_of_its_node() -> Result<()> {
    type Switch = fn(&mut Director, Id, Id, bool);
    let ways: [Switch; 4] = [
        |d, _, _, on| if on { d.pause() } else { d.resume() },
        |d, _, _, on| d.set_time_scale(f32::from(!on)),
        |d, _, hero, on| d.set_node_paused(hero, on),
        |d, scene, hero, on| if on { d.detach(hero) } else { d.attach(scene, hero).unwrap() },
    ];
    for switch in ways {
        let mut stage = Stage::new().begin("walk");
        let _kept = stage.d.retain(stage.hero);
        stage.pass(0.15);
        switch(&mut stage.d, stage.scene, stage.hero, true);
        stage.pass(3.1);
        assert_eq!(stage.shown(), "walk 1");
        switch(&mut stage.d, stage.scene, stage.hero, false);
        stage.pass(0.04);
        assert_eq!((stage.shown(), stage.log.take().matches("step").count()), ("walk 1".into(), 1));
        stage.pass(0.02);
        assert_eq!((stage.shown(), stage.log.take().matches("step").count()), ("walk 2".into(), 1));
    }
    let mut stage = Stage::new().begin("walk");
    stage.pass(0.15);
    stage.d.set_real_time(stage.hero, true);
    stage.d.pause();
    stage.d.stop_actions(stage.hero);
    stage.pass(0.1);
    assert_eq!(stage.shown(), "walk 2");
    Ok(())
}

#[test]
fn one_played_in_a_constructor_shows_in_the_scenes_first_frame_and_keeps_time_with_an_action() -> Result<()> {
    let walk = reel(4);
    let first = walk.clone();
    let mut game = App::new("").test(move |d, me| {
        let [named, plain] =
            ["named", "plain"].map(|name| d.add(me, Sprite::new(reel(1).frames()[0].0.clone()).name(name)));
        d.set_animations(named, Animations::new().frames("walk", first.clone()));
        d.run(plain, animate(&first).forever());
        d.play_animation(named, "walk")
    })?;
    let image = |game: &Tester, name| {
        game.content(game.cast::<Sprite>(game.node(name).unwrap()).unwrap()).unwrap().image().clone()
    };
    assert_eq!(image(&game, "named"), walk.frames()[0].0);
    for _ in 0..100 {
        game.frames(1)?;
        assert_eq!(image(&game, "named"), image(&game, "plain"));
    }
    Ok(())
}

#[test]
fn other_animations_carry_on_with_what_has_the_same_name() -> Result<()> {
    let mut stage = Stage::new().begin("walk");
    stage.d.queue_animation(stage.hero, "attack")?;
    stage.pass(0.25);
    stage.log.take();
    let longer = reel(8);
    stage.d.set_animations(
        stage.hero,
        Animations::new().frames("walk", longer.clone()).event("walk", 4, "old")?.event("walk", 7, "new")?,
    );
    assert_eq!(stage.image(), longer.frames()[5].0);
    stage.pass(0.25);
    assert_eq!(stage.log.take(), "new@0.45");
    stage.pass(0.1);
    assert_eq!(stage.shown(), "walk 0", "what it was to end for has gone");
    stage.d.set_animations(stage.hero, Animations::new().frames("idle", reel(2)));
    assert_eq!(stage.shown(), "nothing");
    Ok(())
}

#[test]
fn a_wrong_name_is_an_error_that_lists_the_right_ones_and_changes_nothing() {
    let mut stage = Stage::new().begin("walk");
    let Stage { d, hero, scene, .. } = &mut stage;
    d.set_name(*hero, "hero");
    for result in
        [d.play_animation(*hero, "wlak"), d.queue_animation(*hero, "wlak"), d.seek_animation(*hero, "wlak", 0.0)]
    {
        let wanted = r#"cannot animate Sprite #hero: there is no animation "wlak"; there are "idle", "walk", "attack""#;
        assert_eq!(result.unwrap_err().to_string(), wanted);
    }
    assert!(d.play_animation(*scene, "walk").unwrap_err().to_string().contains("`set_animations`"));
    d.set_animations(*scene, moves().unwrap());
    assert!(d.play_animation(*scene, "walk").unwrap_err().to_string().contains("only a sprite"));
    assert_eq!(stage.shown(), "walk 0");
    assert!(moves().unwrap().event("run", 0, "step").unwrap_err().to_string().contains("\"walk\""));
    assert!(moves().unwrap().event("walk", 4, "step").unwrap_err().to_string().contains("no frame 4: it has 4"));
}

#[test]
fn a_removed_node_takes_commands_and_leaves_nothing_to_the_next_in_its_place() -> Result<()> {
    let mut stage = Stage::new().begin("walk");
    stage.d.remove(stage.hero);
    stage.d.play_animation(stage.hero, "anything")?;
    stage.pass(1.0);
    let next = stage.d.add(stage.scene, Node::group());
    stage.pass(1.0);
    assert_eq!((stage.d.playing(next), stage.log.take()), (None, "step@0.00".into()));
    Ok(())
}

#[test]
fn a_queue_that_is_fed_without_end_is_an_error() {
    let mut stage = Stage::new().begin("walk");
    let error = (0..2000).find_map(|_| stage.d.queue_animation(stage.hero, "idle").err());
    assert!(error.unwrap().to_string().contains("in every frame"));
}

#[test]
fn odd_numbers_neither_hang_nor_panic() -> Result<()> {
    let odd = [0.0, -0.0, -1.0, 1e-9, 1e30, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
    let image = reel(1).frames()[0].0.clone();
    for (length, number) in odd.into_iter().flat_map(|length| odd.map(|number| (length, number))) {
        let set = Animations::new()
            .frames("none", Animation::default())
            .frames("odd", Animation::new([image.clone(), image.clone()], length));
        let (mut d, scene) = game();
        let hero = d.add(scene, Sprite::new(image.clone()));
        d.set_animations(hero, set.event("odd", 1, "tick")?);
        for cue in [
            Cue::new("none"),
            Cue::new("odd").speed(number),
            Cue::new("odd").start_at(number).fade(number).restart().in_step(),
        ] {
            d.play_animation(hero, cue.weight(number))?;
            d.step(0.1)?;
            d.seek_animation(hero, "odd", number)?;
            d.step(0.1)?;
            let playing = d.playing(hero).unwrap();
            assert!(
                (0.0..=playing.duration).contains(&playing.time) && playing.frame < 2,
                "{length} {number}: {playing:?}"
            );
        }
    }
    Ok(())
}

#[test]
fn a_blow_that_is_interrupted_is_not_returned_to() -> Result<()> {
    for (queued, wanted) in [(Some("walk"), "walk 2"), (None, "attack 2")] {
        let mut stage = Stage::new().begin(Cue::new("attack").once());
        queued.map_or(Ok(()), |name| stage.d.queue_animation(stage.hero, name))?;
        stage.pass_then(0.05, |d, hero| d.play_animation(hero, Cue::new("idle").and_return()));
        stage.pass(0.45);
        assert_eq!((stage.shown(), stage.log.take().contains("hit")), (wanted.into(), false));
    }
    Ok(())
}

#[test]
fn a_loop_whose_animation_goes_plays_again_when_that_comes_back() -> Result<()> {
    let mut stage = Stage::new().begin("walk");
    stage.d.set_animations(stage.hero, Animations::new());
    stage.d.set_animations(stage.hero, moves()?);
    assert_eq!(stage.shown(), "walk 0");
    Ok(())
}
