//! Gliding, bouncing and easing.

use super::*;

/// The offsets every tenth of a second after a finger has moved at `speed` for 0.2 s, at `rate` frames a second.
fn flung(view: NodeBuilder<ScrollView>, start: f32, speed: f32, rate: usize) -> Vec<f32> {
    let (mut game, scene) = stage();
    let (view, _) = filled(&mut game, scene, view);
    let dt = 1.0 / rate as f32;
    game.content_mut(view).unwrap().set_offset([0.0, start]);
    steps(&mut game, 2, dt);
    let mut at = MIDDLE;
    for step in 0..=rate / 5 {
        at = MIDDLE + Vec2::Y * speed * dt * step as f32;
        game.feed(InputEvent::Touch(1, if step == 0 { Phase::Down } else { Phase::Move }, at));
        if step == rate / 5 {
            game.feed(InputEvent::Touch(1, Phase::Up, at));
        }
        steps(&mut game, 1, dt);
    }
    assert_ne!(at, MIDDLE);
    let sample = |_| {
        steps(&mut game, rate / 10, dt);
        offset(&game, view).y
    };
    (0..30).map(sample).collect()
}

#[test]
fn a_glide_and_a_bounce_are_the_same_at_any_frame_rate() {
    for (start, speed) in [(0.0, 1000.0), (1200.0, 1400.0), (300.0, -1200.0), (0.0, -500.0)] {
        let model = flung(ScrollView::vertical(), start, speed, 60);
        for rate in [10, 30, 240] {
            let other = flung(ScrollView::vertical(), start, speed, rate);
            assert!(model.iter().zip(&other).all(|(a, b)| (a - b).abs() < 0.06), "{rate}: {model:?} {other:?}");
        }
    }
}

#[test]
fn a_glide_slows_to_a_stop_and_can_be_turned_off() {
    let glide = flung(ScrollView::vertical(), 0.0, 1000.0, 60);
    assert!(glide.is_sorted() && (glide[29] - 596.0).abs() < 0.1 && glide[25] == glide[29], "{glide:?}");
    let still = flung(ScrollView::vertical().inertia(false), 0.0, 1000.0, 60);
    assert!(still.iter().all(|at| (at - 200.0).abs() < 0.001), "{still:?}");
}

#[test]
fn a_glide_into_an_end_passes_it_and_returns_or_stops_dead() {
    let bounced = flung(ScrollView::vertical(), 1200.0, 1400.0, 60);
    let furthest = bounced.iter().copied().fold(0.0, f32::max);
    assert!((1656.0..1746.0).contains(&furthest) && bounced[29] == 1646.0, "{bounced:?}");
    let stopped = flung(ScrollView::vertical().bounce(false), 1200.0, 1400.0, 60);
    assert!(stopped.is_sorted() && stopped[3] == 1646.0 && stopped[29] == 1646.0, "{stopped:?}");
}

#[test]
fn a_drag_past_the_end_gives_ever_less_retraces_its_way_and_springs_back() -> Result<()> {
    let (mut game, scene) = stage();
    let (view, _) = filled(&mut game, scene, ScrollView::vertical());
    game.frames(1)?;
    pull(&mut game, MIDDLE, [0.0, -150.0])?;
    assert_near(offset(&game, view), [0.0, -60.0]);
    finger(&mut game, Phase::Move, MIDDLE - Vec2::Y * 300.0)?;
    assert_near(offset(&game, view), [0.0, -100.0]);
    finger(&mut game, Phase::Move, MIDDLE + Vec2::Y * 20.0)?;
    assert_near(offset(&game, view), [0.0, 20.0]);
    finger(&mut game, Phase::Move, MIDDLE - Vec2::Y * 100.0)?;
    finger(&mut game, Phase::Cancel, MIDDLE - Vec2::Y * 100.0)?;
    game.seconds(1.0)?;
    assert_eq!((offset(&game, view), game.content(view).unwrap().is_moving()), (Vec2::ZERO, false));
    Ok(())
}

#[test]
fn a_finger_that_rests_before_it_lifts_leaves_no_glide_on_either_axis() -> Result<()> {
    let (mut game, scene) = stage();
    let view = game.add(scene, ScrollView::both().size([300.0, 300.0]).at(MIDDLE).scale(0.5));
    let map = game.add(view, Shape::rect([2000.0, 1000.0]));
    game.frames(1)?;
    assert_eq!(game.content(view).unwrap().reach(), vec2(1736.0, 736.0));
    let before = bounds(&game, map).min;
    shove(&mut game, MIDDLE, [-120.0, 40.0])?;
    assert_near(offset(&game, view), [240.0, 80.0]);
    assert_near(bounds(&game, map).min - before, [-120.0, 40.0]);
    Ok(())
}

#[test]
fn a_press_stops_a_glide_and_clicks_nothing() -> Result<()> {
    let (mut game, scene) = stage();
    let (view, _) = filled(&mut game, scene, ScrollView::vertical().gap(0.0));
    let log = Log::default();
    game.listen(scene, log.listener::<Click>("click"));
    game.frames(1)?;
    game.drag(MIDDLE, MIDDLE + Vec2::Y * 120.0, 0.1)?;
    game.frames(5)?;
    let caught = offset(&game, view);
    game.tap_at(MIDDLE)?;
    game.seconds(1.0)?;
    assert!(caught.y > 150.0);
    assert_eq!((offset(&game, view), log.take()), (caught, String::new()));
    game.tap_at(MIDDLE)?;
    assert_eq!(log.take(), "click");
    Ok(())
}

#[test]
fn a_pause_holds_a_glide_and_a_view_can_still_be_used_in_one() -> Result<()> {
    let (mut game, scene) = stage();
    let (view, rows) = filled(&mut game, scene, ScrollView::vertical());
    game.frames(1)?;
    game.drag(MIDDLE, MIDDLE + Vec2::Y * 120.0, 0.1)?;
    game.frames(2)?;
    game.pause();
    let held = offset(&game, view);
    game.frames(30)?;
    assert_eq!(offset(&game, view), held);
    game.resume();
    game.frames(2)?;
    assert!(offset(&game, view).y > held.y);

    game.pause();
    game.focus(rows[0]);
    game.frames(2)?;
    assert_eq!(offset(&game, view), Vec2::ZERO);
    shove(&mut game, MIDDLE, [0.0, -100.0])?;
    assert_eq!(offset(&game, view), Vec2::ZERO);
    Ok(())
}

#[test]
fn easing_follows_the_time_scale_and_never_passes_its_target() {
    let eased = |scale: f32, dt: f32| {
        let (mut game, scene) = stage();
        let (view, _) = filled(&mut game, scene, ScrollView::vertical());
        game.set_time_scale(scale);
        steps(&mut game, 2, dt);
        game.content_mut(view).unwrap().scroll_to([0.0, 800.0]);
        let sample = |_| {
            steps(&mut game, (0.125 / dt / scale) as usize, dt);
            offset(&game, view).y
        };
        (0..12).map(sample).collect::<Vec<_>>()
    };
    let model = eased(1.0, 0.125);
    assert!(model.is_sorted() && model[0] > 100.0 && model[0] < 700.0 && model[11] == 800.0, "{model:?}");
    assert!(eased(0.5, 1.0 / 64.0).iter().zip(&model).all(|(a, b)| (a - b).abs() < 0.06));
}

#[test]
fn content_that_shrinks_under_a_glide_ends_it() -> Result<()> {
    let (mut game, scene) = stage();
    let (view, rows) = filled(&mut game, scene, ScrollView::vertical());
    game.frames(1)?;
    game.drag(MIDDLE, MIDDLE + Vec2::Y * 140.0, 0.1)?;
    game.frames(10)?;
    for &row in &rows[2..] {
        game.remove(row);
    }
    game.frames(3)?;
    assert_eq!((offset(&game, view), game.content(view).unwrap().is_moving()), (Vec2::ZERO, false));
    Ok(())
}

#[test]
fn a_fling_replays() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("fling.replay");
    let scene = |d: &mut Director, me: Id<()>| {
        filled(d, me.untyped(), ScrollView::vertical());
        Ok(())
    };
    let mut game = App::new("").design_size(800, 600).record(&file).test(scene)?;
    game.frames(1)?;
    game.drag(MIDDLE, [410.3, 440.7], 0.1)?;
    game.frames(40)?;
    let (frames, hash) = (game.frame_count(), game.state_hash());
    game.end();
    game.finish()?;
    drop(game);
    let mut again = App::new("").design_size(800, 600).replay(&file).test(scene)?;
    let left = frames - again.frame_count();
    again.frames(left as u32)?;
    assert_eq!(again.state_hash(), hash);
    assert!(offset(&again, again.all::<ScrollView>()[0]).y > 400.0);
    Ok(())
}

#[test]
fn a_view_at_rest_allocates_nothing() -> Result<()> {
    let (mut game, scene) = stage();
    filled(&mut game, scene, ScrollView::vertical());
    game.add(scene, VirtualList::new(1000, 30.0, |d, row, index| _ = d.add(row, Button::new(index))));
    game.frames(1)?;
    game.drag(MIDDLE, MIDDLE + Vec2::Y * 100.0, 0.1)?;
    game.seconds(3.0)?;
    let revision = game.widget_revision();
    assert_eq!(allocation_counter::measure(|| game.frames(30).unwrap()).count_total, 0);
    assert_eq!(game.widget_revision(), revision);
    Ok(())
}
