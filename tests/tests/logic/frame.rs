use crate::*;

struct Spy(Log, &'static str);
impl Owner for Spy {
    type State = ();
}
impl Drawable for Spy {
    fn draw(&mut self, _: &mut Canvas) {
        self.0.push(self.1);
    }
}
impl Drop for Spy {
    fn drop(&mut self) {
        self.0.push(format!("free-{}", self.1));
    }
}

#[test]
fn the_frame_runs_its_steps_in_order() {
    let (mut d, node, log) = game_with_node();
    let top = d.notification_node();
    d.set_fixed_step(0.25);
    d.schedule_late_update(node, log.update("late"));
    d.schedule(node, Timer::every(0.0), log.timer("timer"));
    d.schedule_update(node, log.update("update"));
    d.schedule_fixed_update(node, log.update("fixed"));
    d.step(0.25).unwrap();
    d.run(node, call(node, log.timer("action")));
    d.poster().post(|d| d.emit("posted"));
    log.hear(&mut d, top, |text: &&str| text.to_string());
    d.listen(top, log.listener::<KeyDown>("input"));
    d.listen(top, log.listener::<BeforeUpdate>("before-update"));
    d.listen(top, log.listener::<AfterUpdate>("after-update"));
    d.listen(top, log.listener::<BeforeSceneSwitch>("before-switch"));
    d.listen(top, log.listener::<AfterSceneSwitch>("after-switch"));
    let inner = log.clone();
    d.listen(top, move |_, d, _: &KeyDown| {
        let scene = d.push_scene(inner.scene("next"))?;
        d.add(scene, NodeBuilder::of(Spy(inner.clone(), "visit")));
        d.create(NodeBuilder::of(Spy(inner.clone(), "orphan")));
        Ok(())
    });
    let inner = log.clone();
    d.listen(top, move |_, d, _: &AfterVisit| {
        inner.push("after-visit");
        d.add(top, NodeBuilder::of(Spy(inner.clone(), "notification")));
    });
    let inner = log.clone();
    d.listen(top, move |_, d, _: &AfterDraw| inner.push(format!("after-draw-{}", d.frame_count())));
    tap(&mut d, Key::A);
    log.take();

    assert_eq!(
        log.frames(&mut d, 1, 0.25),
        "input before-update fixed action update timer late posted after-update before-switch +next next) \
         after-switch visit after-visit notification after-draw-2 free-orphan"
    );
    assert_eq!(d.frame_count(), 3);
}

#[test]
fn the_game_ends_on_the_next_loop_and_releases_everything() {
    let (mut d, node, log) = game_with_node();
    d.add(node, NodeBuilder::of(Spy(log.clone(), "spy")).with(log.hooks("a")));
    d.schedule_update(node, |_, d, _| d.end());
    d.listen(node, log.listener::<AfterDraw>("drawn"));
    let poster = d.poster();
    log.take();
    assert_eq!(log.frames(&mut d, 3, 0.1), "spy drawn|(a -a free-spy|");
    assert!(d.has_ended());
    assert_eq!(d.stats().nodes, 0);
    assert!(!poster.post(|_| ()));
}

#[test]
fn stopped_animation_runs_nothing() {
    let (mut d, node, log) = game_with_node();
    d.schedule_update(node, log.update("u"));
    d.stop_animation();
    assert_eq!((log.frames(&mut d, 2, 0.1), d.frame_count()), ("|".into(), 1));
    d.start_animation();
    assert_eq!(log.frames(&mut d, 1, 0.1), "u");
}

#[test]
fn a_frame_without_a_usable_dt_is_skipped() {
    let (mut d, node, log) = game_with_node();
    d.schedule_update(node, log.update("u"));
    [0.0, -1.0, f32::NAN, f32::NEG_INFINITY].into_iter().for_each(|dt| d.step(dt).unwrap());
    assert_eq!((log.take(), d.frame_count()), (String::new(), 1));
}

#[test]
fn waking_from_sleep_clamps_dt_and_fixed_steps_do_not_spiral() {
    let (mut d, log) = (Director::new(), Log::default());
    let top = d.notification_node();
    let inner = log.clone();
    d.schedule_update(top, move |_, _, dt| inner.push(dt));
    d.schedule_fixed_update(top, log.update("f"));
    for dt in [3600.0, f32::INFINITY] {
        assert_eq!(log.frames(&mut d, 1, dt), "f ".repeat(15) + "0.25");
    }
    d.set_fixed_step(0.001);
    assert_eq!(log.frames(&mut d, 1, 10.0), "f ".repeat(64) + "0.25");
    assert_eq!(log.frames(&mut d, 1, 0.002), "f f 0.002");
}

#[test]
fn a_callbacks_error_ends_the_game_cleanly() {
    let (mut d, node, log) = game_with_node();
    d.add(node, Node::group().with(log.hooks("a")));
    d.schedule_update(node, |_, _, _| Err("out of cheese".into()));
    d.schedule_late_update(node, log.update("late"));
    assert_eq!(d.step(0.1).unwrap_err().to_string(), "out of cheese");
    assert_eq!(log.take(), "+a a) (a -a");
    assert!(d.has_ended() && d.step(0.1).is_ok());
}

#[test]
fn stepping_from_a_callback_is_an_error() {
    let (mut d, node, _) = game_with_node();
    d.schedule_update(node, |_, d, dt| d.step(dt));
    assert!(d.step(0.1).unwrap_err().to_string().contains("from a callback"));
}

#[test]
fn a_headless_app_returns_its_constructors_error() {
    let run = App::new("").headless(true).run(|d, _| d.load::<Image>("nowhere.png").map(|_| Empty));
    assert!(run.unwrap_err().to_string().starts_with("nowhere.png: not found"));
}

#[test]
fn f3_toggles_the_overlay_unless_the_game_opts_out_and_it_is_not_counted() {
    let (mut d, scene) = game();
    d.add(scene, Sprite::new(white(8)));
    tap(&mut d, Key::F3);
    steps(&mut d, 3, 0.1);
    let stats = d.stats();
    assert!(d.stats_visible() && stats.fps > 0.0 && stats.mpf > 0.0);
    assert_eq!((stats.nodes, stats.quads, stats.draw_calls, stats.texts_shaped), (2, 1, 1, 0));
    d.set_stats_key(None);
    tap(&mut d, Key::F3);
    steps(&mut d, 1, 0.1);
    assert!(d.stats_visible());
}

#[test]
fn random_numbers_follow_the_seed_and_stay_in_range() {
    let roll = |seed: u64| {
        let d = App::new("").seed(seed).director();
        (0..200).map(|_| (d.random(1..=6), d.random(-1.0..1.0))).collect::<Vec<(i32, f32)>>()
    };
    assert_eq!(roll(1), roll(1));
    assert_ne!(roll(1), roll(2));
    assert!((1..=6).all(|face| roll(1).iter().any(|roll| roll.0 == face)));
    assert!(roll(1).iter().all(|roll| (1..=6).contains(&roll.0) && (-1.0..1.0).contains(&roll.1)));
    assert_eq!(Director::new().random(0..0usize), 0);
}
