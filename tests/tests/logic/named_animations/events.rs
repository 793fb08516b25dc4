use super::*;

#[test]
fn a_long_frame_sends_every_event_that_it_passes_at_its_own_time() {
    let mut stage = Stage::new().begin("walk");
    stage.pass(0.9);
    assert_eq!(stage.log.take(), "step@0.00 step@0.20 step@0.40 step@0.60 step@0.80");
}

#[test]
fn a_listener_sees_the_frame_of_its_event() {
    let attack = reel(3);
    let mut stage = Stage::with(Animations::new().frames("attack", attack.clone()).event("attack", 1, "hit").unwrap());
    let sprite = stage.d.cast::<Sprite>(stage.hero).unwrap();
    let log = stage.log.clone();
    stage.d.listen_to(sprite, sprite, move |_, d, _: &AnimationEvent| {
        log.push(d.content(sprite).unwrap().image() == &attack.frames()[1].0 && d.playing(sprite).unwrap().frame == 1);
    });
    let mut stage = stage.begin("attack");
    stage.pass(0.55);
    assert_eq!(stage.log.take().matches("true").count(), 2);
}

#[test]
fn holding_on_an_event_and_going_on_does_not_send_it_again() {
    let mut stage = Stage::new();
    let hero = stage.hero;
    stage.d.listen(hero, move |_, d, _: &AnimationEvent| d.set_animation_speed(hero, 0.0));
    let mut stage = stage.begin("walk");
    stage.pass(1.0);
    assert_eq!((stage.shown(), stage.log.take()), ("walk 0".into(), "step@0.00".into()));
    stage.d.set_animation_speed(hero, 1.0);
    stage.pass(1.0);
    assert_eq!((stage.shown(), stage.log.take()), ("walk 2".into(), "step@1.20".into()));
}

#[test]
fn turning_round_on_an_event_does_not_send_it_again() {
    let mut stage = Stage::new();
    let hero = stage.hero;
    stage.d.listen(hero, move |_, d, _: &AnimationEvent| d.set_animation_speed(hero, -1.0));
    let mut stage = stage.begin(Cue::new("attack").once());
    stage.pass(1.0);
    assert_eq!((stage.shown(), stage.log.take()), ("attack 0".into(), "hit@0.10 attack.@0.20".into()));
}

#[test]
fn one_that_is_cut_short_or_fades_out_sends_nothing_more() {
    let mut stage = Stage::new().begin(Cue::new("attack").once());
    stage.pass_then(0.05, |d, hero| d.play_animation(hero, Cue::new("idle").fade(1.0)));
    stage.pass(2.0);
    assert_eq!(stage.log.take(), "");
}

#[test]
fn one_that_is_replaced_as_it_begins_sends_nothing() {
    let mut stage = Stage::new().begin("idle");
    stage.pass_then(0.05, |d, hero| d.play_animation(hero, "walk").and_then(|()| d.play_animation(hero, "idle")));
    stage.play("walk");
    stage.play("idle");
    stage.pass(1.0);
    assert_eq!(stage.log.take(), "");
}

#[test]
fn a_listener_of_an_end_can_play_the_next_or_the_same_with_no_gap() {
    let mut stage = Stage::new();
    let hero = stage.hero;
    stage.d.listen(hero, move |_, d, _: &AnimationEnded| d.play_animation(hero, Cue::new("attack").once()));
    let mut stage = stage.begin(Cue::new("idle").once());
    stage.pass(0.75);
    assert_eq!(stage.log.take(), "idle.@0.20 hit@0.30 attack.@0.50 hit@0.60");
    assert_eq!(stage.shown(), "attack 2");
}

#[test]
fn a_listener_can_remove_the_node_and_no_more_is_sent() {
    let mut stage = Stage::new();
    stage.d.listen(stage.scene, |_, d, event: &AnimationEvent| d.remove(event.node));
    let mut stage = stage.begin(Cue::new("attack").times(3));
    stage.pass(5.0);
    assert_eq!(stage.log.take(), "hit@0.10");
}

#[test]
fn an_action_that_replaces_an_animation_late_in_a_frame_loses_none_of_its_earlier_events() {
    let mut stage = Stage::new();
    let hero = stage.hero;
    stage.d.run(hero, delay(0.5).then(call(hero, move |_, d| d.play_animation(hero, Cue::new("attack").once()))));
    let mut stage = stage.begin("walk");
    stage.pass(2.0);
    assert_eq!(stage.log.take(), "step@0.00 step@0.20 step@0.40 hit@0.60 attack.@0.80");
}

#[test]
fn seeking_skips_events_and_scrubbing_a_held_animation_sends_none() -> Result<()> {
    let mut stage = Stage::new().begin(Cue::new("attack").once());
    stage.pass_then(0.05, |d, hero| d.seek_animation(hero, "attack", 0.25));
    stage.pass_then(0.5, |d, hero| d.seek_animation(hero, "attack", 0.1));
    stage.pass(0.05);
    assert_eq!(stage.log.take(), "attack.@0.10 hit@0.55");
    stage.d.set_animation_speed(stage.hero, 0.0);
    for (time, frame) in [(0.2, 2), (0.2, 2), (0.0, 0), (0.1, 1), (9.0, 0)] {
        stage.d.seek_animation(stage.hero, "walk", time)?;
        stage.pass(0.1);
        assert_eq!(stage.shown(), format!("walk {frame}"));
    }
    assert_eq!(stage.log.take(), "");
    Ok(())
}

#[test]
fn an_animation_of_no_length_that_restarts_itself_cannot_hang_a_frame() {
    let mut stage = Stage::with(Animations::new().keyframes("blink", Keyframes::new()));
    let hero = stage.hero;
    stage.d.listen(hero, move |_, d, _: &AnimationEnded| d.play_animation(hero, "blink"));
    let mut stage = stage.begin("blink");
    stage.pass(0.1);
    assert_eq!(stage.log.take().matches("blink").count(), 20_000);
}

/// Has a task swing once, and log what its waits give.
fn swing(stage: &mut Stage) {
    let (hero, log) = (stage.hero, stage.log.clone());
    stage.d.start(stage.scene, async move |co| {
        let whole = co.play(hero, Cue::new("attack").and_return());
        let landed = co.animation_event(hero, "hit").await?;
        log.push(format!("{landed}@{:.2}", co.with(|_, d| d.time() - 0.5)));
        let finished = whole.await?;
        log.push(format!("{finished}@{:.2}", co.with(|_, d| d.time() - 0.5)));
        Ok(())
    });
    stage.pass(0.25);
}

#[test]
fn a_task_waits_for_an_event_and_for_the_end() {
    let mut stage = Stage::new();
    swing(&mut stage);
    stage.pass(1.0);
    assert_eq!(stage.log.take(), "hit@0.10 true@0.10 attack.@0.30 true@0.30");
}

#[test]
fn a_task_is_told_when_its_animation_is_cut_short_or_its_node_goes() {
    let ways: [fn(&mut Director, Id) -> Result<()>; 4] = [
        |d, hero| d.play_animation(hero, Cue::new("idle").restart()),
        // This swing's blow is not the first one's.
        |d, hero| d.play_animation(hero, Cue::new("attack").restart()),
        |d, hero| {
            d.set_animations(hero, Animations::new());
            Ok(())
        },
        |d, hero| {
            d.remove(hero);
            Ok(())
        },
    ];
    for cut in ways {
        let mut stage = Stage::new();
        let hero = stage.hero;
        stage.d.run(stage.scene, delay(0.05).then(call(stage.scene, move |_, d| cut(d, hero))));
        swing(&mut stage);
        stage.pass(0.2);
        assert!(stage.log.take().starts_with("false@0.05 false@0.05"));
    }
}

#[test]
fn a_task_that_is_held_learns_of_the_end_when_it_goes_on() {
    let mut stage = Stage::new();
    swing(&mut stage);
    stage.d.set_node_paused(stage.scene, true);
    stage.pass(1.0);
    stage.d.set_node_paused(stage.scene, false);
    stage.pass(0.1);
    assert_eq!(stage.log.take(), "true@1.10 true@1.10");
}

#[test]
fn a_task_can_wait_for_an_event_of_what_is_yet_to_play_and_a_wrong_name_is_an_error() {
    let mut stage = Stage::new();
    let (hero, log) = (stage.hero, stage.log.clone());
    stage.d.start(stage.scene, async move |co| {
        log.push(co.animation_event(hero, "step").await?);
        co.animation_event(hero, "stpe").await.map(drop)
    });
    let mut stage = stage.begin(Cue::new("idle").once());
    stage.d.queue_animation(hero, "walk").unwrap();
    let error = stage.d.step(1.0).unwrap_err().to_string();
    assert_eq!(stage.log.take(), "idle.@0.20 step@0.20 true");
    assert!(error.ends_with(r#"no animation has the event "stpe"; there are "hit", "step""#), "{error}");
}

#[test]
fn two_animations_that_start_each_other_from_their_first_moment_cannot_hang_a_frame() -> Result<()> {
    let mut stage = Stage::with(moves()?.event("idle", 0, "rest")?);
    let hero = stage.hero;
    stage.d.listen(hero, move |_, d, event: &AnimationEvent| {
        d.play_animation(hero, if event.animation == "walk" { "idle" } else { "walk" })
    });
    let mut stage = stage.begin("walk");
    stage.pass(0.1);
    assert_eq!(stage.log.take().matches('@').count(), 20_000);
    Ok(())
}

#[test]
fn a_change_of_costume_on_an_event_sends_it_no_more_and_loses_none_beside_it() -> Result<()> {
    let costume = || moves()?.event("walk", 0, "dust");
    for other in [costume()?, costume()?.event("walk", 3, "late")?] {
        let mut stage = Stage::with(costume()?);
        let hero = stage.hero;
        stage.d.listen(hero, move |_, d, event: &AnimationEvent| {
            if event.name == "dust" {
                d.set_animations(hero, other.clone());
            }
        });
        let mut stage = stage.begin("walk");
        stage.pass(0.25);
        assert_eq!(stage.log.take(), "step@0.00 dust@0.00 step@0.20");
    }
    let mut stage = Stage::with(costume()?);
    let hero = stage.hero;
    stage.d.listen(hero, move |_, d, _: &AnimationEvent| costume().map(|same| d.set_animations(hero, same)));
    assert_eq!(stage.begin("walk").log.take(), "step@0.00 dust@0.00");
    Ok(())
}
