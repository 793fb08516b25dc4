//! Tasks: what they wait for, and how they follow their node. `task_timing.rs` has their time.

use super::*;
use std::cell::Cell;

#[derive(Clone, Debug, PartialEq)]
struct Ping(u32);

struct Counter(u32);
impl Behavior for Counter {}

/// Starts a task that logs each lap of `wait`.
fn looping(d: &mut Director, node: Id, log: &Log, wait: impl AsyncFn(&Task<Node>) + 'static) -> Token {
    let log = log.clone();
    d.start(node, async move |co| {
        loop {
            wait(co).await;
            log.push("lap");
        }
    })
}

#[test]
fn a_task_reads_from_top_to_bottom_and_its_closures_borrow_its_locals() {
    let (mut d, scene) = game();
    let hero = d.add(scene, Node::group());
    let counter = d.add(scene, Node::group().with(Counter(0)));
    let task = d.start(counter, async move |co| {
        let mut seen = Vec::new();
        assert!(co.run(hero, move_to(1.0, [8.0, 0.0])).await);
        let Ping(number) = co.event().await;
        co.with(|_, d| seen.push(d[hero].position.x as u32));
        co.seconds(0.5).await;
        co.with(|counter, _| counter.0 = seen[0] + number);
    });
    d.emit(Ping(100));
    steps(&mut d, 5, 0.25);
    d.emit(Ping(3));
    steps(&mut d, 2, 0.25);
    assert!(d.is_active(task) && d.tokens(counter, TokenKind::Task) == [task]);
    steps(&mut d, 1, 0.25);
    assert_eq!((d.content(counter).unwrap().0, d.is_active(task)), (11, false));
}

#[test]
fn an_error_ends_the_game_and_no_other_task_goes_on() {
    let (mut d, node, log) = game_with_node();
    d.start(node, async |co| {
        co.frame().await;
        co.with(|_, d| d.load::<Image>("lost.png"))?;
        Ok(())
    });
    looping(&mut d, node, &log, async |co| co.frame().await);
    assert_fails(d.step(0.1), &["lost.png"]);
    assert!(d.has_ended() && log.take().is_empty());
}

#[test]
fn a_task_of_a_new_scene_runs_once_that_has_entered_and_before_its_first_frame_is_drawn() {
    let (mut d, _) = game();
    let log = Log::default();
    let scene = d.replace_scene(log.scene("s")).unwrap();
    d.start(scene, async |co| co.with(|scene, _| scene.1.push("task")));
    let heard = log.clone();
    d.listen(d.notification_node(), move |_, _, _: &AfterVisit| heard.push("visit"));
    assert_eq!(log.take(), "");
    assert_eq!(log.frames(&mut d, 1, 0.1), "+s task s) visit");
}

#[test]
fn what_a_task_sets_off_waits_for_its_next_wait_so_it_hears_an_immediate_answer() {
    let (mut d, node, log) = game_with_node();
    d.listen(node, |_, d, _: &Click| d.emit(Ping(7)));
    let own = log.clone();
    d.start(node, async move |co| {
        co.with(|_, d| d.emit(Click::new()));
        own.push(co.event::<Ping>().await.0);
    });
    assert_eq!(log.take(), "7");
}

#[test]
fn a_wait_on_an_action_that_is_cut_short_returns_and_says_so() {
    let cuts: [fn(&mut Director, Id); 5] = [
        |d, node| d.stop_actions(node),
        |d, node| d.remove(node),
        |d, node| d.remove(d.parent(node).unwrap()),
        |d, node| d.detach(node),
        |d, node| _ = d.run(node, remove_self()),
    ];
    for cut in cuts {
        let (mut d, owner, log) = game_with_node();
        let parent = d.add(owner, Node::group());
        let target = d.add(parent, Node::group());
        let own = log.clone();
        d.start(owner, async move |co| own.push(co.run(target, move_by(9.0, [1.0, 0.0])).await));
        steps(&mut d, 2, 0.1);
        cut(&mut d, target);
        steps(&mut d, 2, 0.1);
        assert_eq!(log.take(), "false");
    }
}

#[test]
fn an_action_whose_last_step_removes_its_node_has_finished() {
    let (mut d, owner, log) = game_with_node();
    let [last, early] = [(); 2].map(|()| d.add(owner, Node::group()));
    let own = log.clone();
    d.start(owner, async move |co| {
        own.push(co.run(last, fade_out(0.1).then(remove_self())).await);
        own.push(co.run(early, remove_self().then(fade_out(0.1))).await);
        own.push(co.run(last, fade_in(1.0)).await);
    });
    assert_eq!(log.frames(&mut d, 2, 0.25), "|true false false");
}

#[test]
fn a_task_ends_with_its_node_and_drops_all_that_it_held_whatever_it_waits_for() {
    let (mut d, scene) = game();
    let held = Rc::new(());
    let owner = d.add(scene, Node::group());
    for kind in 0..5 {
        let held = held.clone();
        d.start(owner, async move |co| {
            match kind {
                0 => co.seconds(1.0).await,
                1 => _ = co.event::<Ping>().await,
                2 => _ = co.run(scene, delay(1.0)).await,
                3 => co.until(|_, _| false).await,
                _ => _ = co.both(co.seconds(1.0), co.event_from::<Ping>(scene)).await,
            }
            panic!("it went on after its node was removed: {held:?}");
        });
    }
    steps(&mut d, 1, 0.1);
    d.remove(owner);
    assert_eq!(Rc::strong_count(&held), 1);
    d.emit_from(scene, Ping(0));
    steps(&mut d, 3, 1.0);
}

#[test]
fn a_task_that_removes_its_node_or_cancels_itself_runs_to_its_next_wait_and_no_further() {
    for removes in [true, false] {
        let (mut d, scene) = game();
        let log = Log::default();
        let owner = d.add(scene, Node::group().with(Counter(4)));
        let own = log.clone();
        d.start(owner, async move |co| {
            co.with(|_, d| if removes { d.remove(owner) } else { d.cancel_all(owner, TokenKind::Task) });
            own.push(co.with(|counter, _| counter.0));
            co.until(|_, _| true).await;
            own.push("too far");
        });
        steps(&mut d, 3, 0.1);
        assert_eq!(log.take(), "4");
    }
}

#[test]
fn a_task_is_held_by_all_that_holds_its_node_and_keeps_the_time_that_it_had_left() {
    let holds: [fn(&mut Director, Id, bool); 5] = [
        |d, node, on| d.set_node_paused(node, on),
        |d, _, on| d.set_subtree_paused(d.scenes()[0], on),
        |d, _, on| if on { d.pause() } else { d.resume() },
        |d, _, on| d.set_time_scale(if on { 0.0 } else { 1.0 }),
        |d, node, on| if on { d.detach(node) } else { d.attach(d.scenes()[0], node).unwrap() },
    ];
    for hold in holds {
        let (mut d, node, log) = game_with_node();
        let _guard = d.retain(node);
        looping(&mut d, node, &log, async |co| co.seconds(1.0).await);
        assert_eq!(log.frames(&mut d, 3, 0.25), "||");
        hold(&mut d, node, true);
        assert_eq!(log.frames(&mut d, 3, 5.0), "||");
        hold(&mut d, node, false);
        assert_eq!(log.frames(&mut d, 2, 0.25), "|lap");
    }
}

#[test]
fn a_task_of_a_covered_scene_waits_and_one_on_real_time_ignores_a_pause() {
    let (mut d, node, log) = game_with_node();
    looping(&mut d, node, &log, async |co| co.frame().await);
    d.push_scene(|_, _| Ok(())).unwrap();
    assert_eq!(log.frames(&mut d, 3, 0.1), "lap||");
    d.pop_scene();
    assert_eq!(log.frames(&mut d, 3, 0.1), "|lap|lap");
    d.pause();
    assert_eq!(log.frames(&mut d, 2, 0.1), "|");
    d.set_real_time(node, true);
    assert_eq!(log.frames(&mut d, 2, 0.1), "lap|lap");
}

#[test]
fn an_action_that_ends_while_the_task_is_paused_is_reported_afterwards() {
    let (mut d, owner, log) = game_with_node();
    let other = d.add(d.scenes()[0], Node::group());
    let own = log.clone();
    d.start(owner, async move |co| own.push(co.run(other, delay(0.1)).await));
    d.set_node_paused(owner, true);
    assert_eq!(log.frames(&mut d, 3, 0.25), "||");
    d.set_node_paused(owner, false);
    assert_eq!(log.frames(&mut d, 1, 0.25), "true");
}

#[test]
fn a_task_can_pause_the_game_until_an_event_comes() {
    let (mut d, node, _) = game_with_node();
    d.start(node, async |co| {
        co.with(|_, d| d.pause());
        co.event::<KeyDown>().await;
        co.with(|_, d| d.resume());
    });
    steps(&mut d, 2, 0.1);
    assert!(d.is_paused());
    tap(&mut d, Key::Space);
    steps(&mut d, 1, 0.1);
    assert!(!d.is_paused());
}

#[test]
fn a_loop_hears_each_event_of_a_frame_once_and_can_keep_it_from_others() {
    let (mut d, back, log) = game_with_node();
    log.hear(&mut d, back, |ping: &Ping| format!("back{}", ping.0));
    let front = d.add(back, Node::group());
    let own = log.clone();
    d.start(front, async move |co| {
        loop {
            let Ping(number) = co.event().await;
            own.push(number);
            if number == 2 {
                co.with(|_, d| d.stop_propagation());
            }
        }
    });
    d.send(back, |_, d| (1..4).for_each(|number| d.emit(Ping(number))));
    assert_eq!(log.take(), "1 back1 2 3 back3");
}

#[test]
fn a_wait_that_is_awaited_late_has_not_missed_its_end() {
    let (mut d, node, log) = game_with_node();
    let own = log.clone();
    d.start(node, async move |co| {
        let ping = co.event::<Ping>();
        let walk = co.run(node, delay(0.25));
        co.seconds(1.0).await;
        own.push(format!("{:?} {}", ping.await, walk.await));
    });
    d.emit(Ping(1));
    d.emit(Ping(2));
    assert_eq!(log.frames(&mut d, 3, 0.5), "||Ping(1) true");
}

#[test]
fn a_wait_for_one_nodes_event_gives_none_when_that_node_goes() {
    let (mut d, owner, log) = game_with_node();
    let [source, other] = [(); 2].map(|()| d.add(owner, Node::group()));
    let own = log.clone();
    d.start(owner, async move |co| {
        for _ in 0..3 {
            own.push(format!("{:?}", co.event_from::<Ping>(source).await));
        }
    });
    d.emit_from(other, Ping(1));
    d.emit_from(source, Ping(2));
    d.remove(source);
    assert_eq!(log.frames(&mut d, 1, 0.1), "Some(Ping(2)) None None");
}

#[test]
fn waits_are_not_the_nodes_timers_or_listeners() {
    let (mut d, node, log) = game_with_node();
    let own = log.clone();
    d.start(node, async move |co| own.push(co.both(co.seconds(0.1), co.event::<Ping>()).await.1.0));
    assert_eq!([TokenKind::Timer, TokenKind::Listener].map(|kind| d.tokens(node, kind).len()), [0, 0]);
    d.unschedule_all(node);
    d.stop_actions(node);
    d.cancel_all(node, TokenKind::Listener);
    d.emit(Ping(5));
    assert_eq!(log.frames(&mut d, 2, 0.25), "|5");
}

#[test]
fn the_loser_of_a_race_no_longer_hears_or_swallows() {
    let (mut d, scene) = game();
    let log = Log::default();
    let card = d.add(scene, Node::group().size([50.0, 50.0]));
    log.hear(&mut d, scene, |pointer: &Pointer| format!("{:?}", pointer.phase));
    let own = log.clone();
    d.start(scene, async move |co| {
        own.push(format!("{:?}", co.either(co.event_from::<Pointer>(card), co.seconds(0.1)).await));
        co.seconds(f32::INFINITY).await;
    });
    assert_eq!(log.frames(&mut d, 2, 0.25), "|Right(())");
    click(&mut d, [1.0, 1.0]);
    assert_eq!(log.frames(&mut d, 1, 0.25), "Down Up");
}

#[test]
fn a_task_waits_for_a_click_on_a_plain_node_or_a_widget() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let log = Log::default();
    let card = game.add(scene, Shape::rect([50.0, 50.0]).at([99.0, 99.0]).name("card"));
    let button = game.add(scene, Button::new("Deal").at([300.0, 99.0]).name("button"));
    let own = log.clone();
    game.start(scene, async move |co| {
        for _ in 0..3 {
            own.push(format!("{:?}", co.first([co.click(card), co.click(button)]).await.unwrap()));
        }
    });
    // A press that is dragged off is no click.
    game.feed(InputEvent::MouseMove(vec2(99.0, 99.0)));
    game.hold(MouseButton::Left)?;
    game.feed(InputEvent::MouseMove(vec2(9.0, 9.0)));
    game.release(MouseButton::Left)?;
    game.click("button")?;
    game.click("card")?;
    game.remove(card);
    game.frames(1)?;
    assert_eq!(log.take(), "(1, true) (0, true) (0, false)");
    Ok(())
}

#[test]
fn a_loop_on_pointer_events_hears_each_gesture_to_its_end() {
    let (mut d, scene) = game();
    let log = Log::default();
    let card = d.add(scene, Node::group().size([50.0, 50.0]));
    let own = log.clone();
    d.start(scene, async move |co| {
        while let Some(pointer) = co.event_from::<Pointer>(card).await {
            own.push(format!("{:?}", pointer.phase));
        }
    });
    click(&mut d, [1.0, 1.0]);
    click(&mut d, [2.0, 2.0]);
    assert_eq!(log.frames(&mut d, 1, 0.1), "Down Up Down Up");
}

#[test]
fn all_gives_results_in_the_order_of_its_waits_and_first_gives_the_earliest() {
    let (mut d, node, log) = game_with_node();
    let own = log.clone();
    d.start(node, async move |co| {
        let after = async |seconds: f32| {
            co.seconds(seconds).await;
            co.seconds(seconds).await;
            seconds
        };
        own.push(format!("{:?}", co.all([0.3, 0.1, 0.2].map(&after)).await));
        own.push(format!("{:?}", co.first([0.3, 0.1, 0.2].map(&after)).await));
        own.push(format!("{:?}", co.first([].map(&after)).await));
        own.push(format!("{:.3}", co.with(|_, d| d.time())));
    });
    assert_eq!(log.frames(&mut d, 2, 5.0), "|[0.3, 0.1, 0.2] Some((1, 0.1)) None 6.050");
}

#[test]
fn all_polls_each_of_many_branches_only_when_its_own_wait_ends() {
    let (mut d, node, _) = game_with_node();
    let polls = Rc::new(Cell::new(0));
    let counted = polls.clone();
    let task = d.start(node, async move |co| {
        let branch = |number: u16| {
            let (mut wait, polls) = (co.seconds(f32::from(number) / 1000.0), counted.clone());
            std::future::poll_fn(move |context| {
                polls.set(polls.get() + 1);
                std::pin::Pin::new(&mut wait).poll(context)
            })
        };
        co.all((1..=2000).map(branch)).await;
    });
    steps(&mut d, 25, 0.1);
    assert_eq!((polls.get(), d.is_active(task)), (4000, false));
}

#[test]
fn a_condition_is_asked_once_a_frame_and_one_press_is_one_lap() {
    let (mut d, node, log) = game_with_node();
    looping(&mut d, node, &log, async |co| co.until(|_, d| d.input().pressed(Key::Space)).await);
    assert_eq!(log.frames(&mut d, 2, 0.1), "|");
    tap(&mut d, Key::Space);
    assert_eq!(log.frames(&mut d, 3, 0.1), "lap||");
}

#[test]
fn a_loop_of_waits_that_take_no_time_makes_one_lap_a_frame() {
    for kind in 0..9 {
        let (mut d, node, log) = game_with_node();
        let gone = d.add(node, Node::group());
        d.remove(gone);
        looping(&mut d, node, &log, async move |co| match kind {
            0 => co.seconds(0.0).await,
            1 => co.seconds(f32::NAN).await,
            2 => co.seconds(-1.0).await,
            3 => _ = co.run(node, delay(0.0)).await,
            4 => _ = co.run(gone, delay(1.0)).await,
            5 => co.until(|_, _| true).await,
            6 => _ = co.event_from::<Ping>(gone).await,
            7 => _ = co.all(Vec::<Wait<()>>::new()).await,
            _ => {
                co.run(node, hide()).await;
                co.until(|_, _| true).await;
                co.run(node, show()).await;
            }
        });
        log.frames(&mut d, 1, 0.1);
        assert_eq!(log.frames(&mut d, 4, 0.1), "lap|lap|lap|lap", "kind {kind}");
    }
}

#[test]
fn a_loop_of_tiny_waits_cannot_hang_a_long_frame() {
    for with_action in [false, true] {
        let (mut d, node, log) = game_with_node();
        looping(&mut d, node, &log, async move |co| match with_action {
            true => _ = co.run(node, delay(2e-5)).await,
            false => co.seconds(2e-5).await,
        });
        steps(&mut d, 2, 3000.0);
        assert!((10_000..=10_001).contains(&log.take().split(' ').count()));
    }
}

#[test]
fn a_frame_wait_that_begins_during_input_ends_in_the_next_frame() {
    let (mut d, node, log) = game_with_node();
    looping(&mut d, node, &log, async |co| {
        co.event::<KeyDown>().await;
        co.frame().await;
    });
    tap(&mut d, Key::A);
    assert_eq!(log.frames(&mut d, 3, 0.1), "|lap|");
}

/// Runs frames until something is logged.
fn next_logged(d: &mut Director, log: &Log) -> String {
    let logged = (0..5000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(1));
        Some(log.frames(d, 1, 0.01)).filter(|logged| !logged.is_empty())
    });
    logged.expect("nothing was logged")
}

#[test]
fn a_load_gives_the_asset_or_its_error_even_if_the_node_was_paused_when_it_finished() {
    let (mut d, node, log) = game_with_node();
    d.set_files(Files::memory([("dot.png", Pixels::from_fn(3, 2, |_, _| Color::RED).unwrap().to_png().unwrap())]));
    let own = log.clone();
    d.start(node, async move |co| {
        for path in ["dot.png", "lost.png"] {
            own.push(format!("{:.14}", format!("{:?}", co.load::<Image>(path).await)));
        }
    });
    d.set_node_paused(node, true);
    let top = d.notification_node();
    let listener = log.hear(&mut d, top, |loaded: &Loaded| loaded.path.clone());
    assert_eq!(next_logged(&mut d, &log), "dot.png");
    d.cancel(listener);
    d.set_node_paused(node, false);
    assert_eq!(next_logged(&mut d, &log), "Ok(Image(3x2))");
    assert_eq!(next_logged(&mut d, &log), "Err(lost.png: ");
}

#[test]
fn a_future_of_another_kind_wakes_its_task_from_any_thread() {
    let (mut d, node, log) = game_with_node();
    let own = log.clone();
    d.start(node, async move |_| {
        let mut polls = 0;
        let from_a_thread = std::future::poll_fn(|context| {
            polls += 1;
            if polls > 1 {
                return std::task::Poll::Ready(());
            }
            let waker = context.waker().clone();
            std::thread::spawn(|| waker.wake());
            std::task::Poll::Pending
        });
        from_a_thread.await;
        own.push("woken");
    });
    assert_eq!(next_logged(&mut d, &log), "woken");
}

#[test]
fn using_co_inside_its_own_closure_panics_with_advice_and_the_game_keeps_its_director() {
    let (mut d, node, _) = game_with_node();
    let misuse = || d.start(node, async |co| co.with(|_, _| drop(co.seconds(1.0))));
    let panic = std::panic::catch_unwind(std::panic::AssertUnwindSafe(misuse)).unwrap_err();
    assert!(panic.downcast_ref::<&str>().unwrap().contains("use that `d`"));
    assert!(d.get(node).is_some());
}

#[test]
fn the_inspector_says_where_a_task_waits_and_for_what() -> Result<()> {
    let (mut game, scene) = tested(App::new("").dev_tools(true));
    let line = line!() + 1;
    game.start(scene, async |co| _ = co.either(co.event::<Ping>(), co.seconds(9.0)).await);
    game.press(Key::F4)?;
    let tree = game.tree();
    assert!(tree.contains(&format!("Task at tasks.rs:{line} waits for Ping, and 1 more")), "{tree}");
    assert!(!tree.contains("Listens to Ping"));
    Ok(())
}
