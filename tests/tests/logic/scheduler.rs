use crate::*;

#[test]
fn a_timer_that_schedules_its_successor_in_its_last_call_keeps_it() {
    let (mut d, node, log) = game_with_node();
    let inner = log.clone();
    d.schedule(node, Timer::once(0.25).key("t"), move |_, d| {
        d.schedule(node, Timer::once(0.25).key("t"), inner.timer("second"));
    });
    assert_eq!(log.frames(&mut d, 4, 0.25), "||second|");
}

#[test]
fn a_timer_that_is_owed_five_calls_and_cancels_itself_makes_one() {
    let (mut d, node, log) = game_with_node();
    d.schedule(node, Timer::every(0.05).key("t"), {
        let log = log.clone();
        move |_, d| {
            log.push("t");
            d.unschedule(node, "t");
        }
    });
    assert_eq!(log.frames(&mut d, 3, 0.25), "|t|");
}

#[test]
fn zero_negative_and_nan_times_mean_once_and_once_a_frame() {
    for time in [0.0, -1.0, f32::NAN] {
        let (mut d, node, log) = game_with_node();
        d.schedule(node, Timer::once(time), log.timer("once"));
        d.schedule(node, Timer::every(time).after(time), log.timer("each"));
        d.schedule(node, Timer::every(f32::INFINITY), log.timer("never"));
        d.schedule(node, Timer::every(time).times(0), log.timer("never"));
        assert_eq!(log.frames(&mut d, 3, 0.25), "|once each|each");
    }
}

#[test]
fn a_tiny_interval_cannot_hang_a_frame() {
    let (mut d, node, log) = game_with_node();
    d.schedule(node, Timer::every(1e-30), log.timer("t"));
    assert_eq!(log.frames(&mut d, 2, 0.25).matches('t').count(), 10_000);
}

#[test]
fn a_bad_time_scale_is_ignored() {
    let (mut d, _) = game();
    d.set_time_scale(0.5);
    [-1.0, f32::NAN].into_iter().for_each(|scale| d.set_time_scale(scale));
    assert_eq!(d.time_scale(), 0.5);
}

#[test]
fn each_call_knows_the_span_and_the_moment_that_it_stands_for() {
    let (mut d, node, log) = game_with_node();
    for timer in [Timer::every(0.25), Timer::every(0.25).once_a_frame()] {
        let log = log.clone();
        d.schedule(node, timer, move |_, d| log.push(format!("{}@{}", d.dt(), d.time())));
    }
    steps(&mut d, 1, 0.75);
    assert_eq!(log.frames(&mut d, 1, 0.625), "0.25@1.25 0.25@1.5 0.625@1.625");
    assert_eq!(log.frames(&mut d, 2, 0.125), "0.25@1.75|0.25@1.875");
}

#[test]
fn tokens_cancel_and_list_what_a_node_has() {
    let (mut d, node, log) = game_with_node();
    let timers = [log.timer("a"), log.timer("b")].map(|callback| d.schedule(node, Timer::every(0.0), callback));
    let update = d.schedule_update(node, log.update("u"));
    assert_eq!(d.tokens(node, TokenKind::Timer), timers);
    d.cancel(timers[0]);
    d.cancel(update);
    let successor = d.schedule(node, Timer::every(0.0), log.timer("c"));
    d.cancel(timers[0]);
    assert!(!d.is_active(timers[0]) && d.is_active(successor));
    assert_eq!(log.frames(&mut d, 2, 0.1), "|b c");
}

#[test]
fn a_paused_subtree_holds_nodes_that_join_it_later_and_keeps_their_time() {
    let (mut d, node, log) = game_with_node();
    d.schedule(node, Timer::once(0.5), log.timer("early"));
    steps(&mut d, 2, 0.25);
    d.set_subtree_paused(node, true);
    let child = d.add(node, Node::group());
    d.schedule_update(child, log.update("u"));
    assert_eq!(log.frames(&mut d, 3, 0.25), "||");
    d.set_subtree_paused(node, false);
    assert_eq!(log.frames(&mut d, 1, 0.25), "u early");
}

#[test]
fn a_real_time_subtree_ignores_pause_and_the_time_scale() {
    let (mut d, scene) = game();
    let log = Log::default();
    let [menu, world] = [(); 2].map(|()| d.add(scene, Node::group()));
    d.set_real_time(menu, true);
    let button = d.add(menu, Node::group());
    for (node, name) in [(button, "menu"), (world, "world"), (d.notification_node(), "top")] {
        d.schedule(node, Timer::every(0.25), log.timer(name));
        d.run(node, move_by(4.0, [16.0, 0.0]));
    }
    d.set_time_scale(0.5);
    assert_eq!(log.frames(&mut d, 3, 0.25), "|menu top|menu world top");
    d.pause();
    assert_eq!(log.frames(&mut d, 2, 0.25), "menu top|menu top");
    assert_eq!((d[button].position.x, d[world].position.x), (4.0, 1.0));
}

#[test]
fn fixed_steps_leave_a_fraction_for_interpolation() {
    let (mut d, node, log) = game_with_node();
    d.set_fixed_step(0.25);
    let inner = log.clone();
    d.schedule_fixed_update(node, move |_, _, dt| inner.push(dt));
    assert_eq!(log.frames(&mut d, 1, 0.125), "");
    assert!((d.fixed_fraction() - 0.5).abs() < 1e-4);
    assert_eq!(log.frames(&mut d, 1, 0.4375), "0.25 0.25");
    assert!((d.fixed_fraction() - 0.25).abs() < 1e-4);
}

#[test]
fn other_threads_post_functions_which_may_post() {
    let (mut d, node, log) = game_with_node();
    log.hear(&mut d, node, |number: &u32| number.to_string());
    let poster = d.poster();
    let thread = std::thread::spawn(move || {
        poster.clone().post(move |d| {
            d.emit(1u32);
            poster.post(|d| d.emit(2u32));
        })
    });
    assert!(thread.join().unwrap());
    assert_eq!(log.frames(&mut d, 3, 0.1), "1|2|");
}

#[test]
fn a_timer_is_exact_after_a_month() {
    let (mut d, node, log) = game_with_node();
    steps(&mut d, 30 * 24, 3600.0);
    d.schedule(node, Timer::every(0.05), log.timer("t"));
    assert_eq!(log.frames(&mut d, 7, 1.0 / 60.0), "|||t|||t");
}
