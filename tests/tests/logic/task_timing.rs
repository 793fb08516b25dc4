//! What a task does must not depend on how time is cut into frames.

use super::*;
use proptest::prelude::*;

#[derive(Clone)]
struct Bell;

/// A wait, with its length in sixteenths of a second.
#[derive(Clone, Copy, Debug)]
enum Step {
    Seconds(u8),
    Move(u8),
    FastMove(u8),
    Race(u8, u8),
    Both(u8, u8),
    /// An action that the task starts and does not wait for.
    Launch(u8),
}

fn seconds(sixteenths: u8) -> f32 {
    f32::from(sixteenths) / 16.0
}

impl Step {
    fn length(self) -> f32 {
        match self {
            Self::Seconds(time) | Self::Move(time) | Self::FastMove(time) => seconds(time),
            Self::Race(a, b) => seconds(a.min(b)),
            Self::Both(a, b) => seconds(a.max(b)),
            Self::Launch(_) => 0.0,
        }
    }

    async fn take(self, co: &Task<Node>) {
        let walk = |time: u8| move_by(seconds(time), [f32::from(time), 0.0]);
        match self {
            Self::Seconds(time) => co.seconds(seconds(time)).await,
            Self::Move(time) => _ = co.run(co.node(), walk(time)).await,
            Self::FastMove(time) => _ = co.run(co.node(), walk(time * 2).speed(2.0)).await,
            Self::Race(a, b) => _ = co.either(co.seconds(seconds(a)), co.run(co.node(), walk(b))).await,
            Self::Both(a, b) => _ = co.both(co.run(co.node(), walk(a)), co.seconds(seconds(b))).await,
            Self::Launch(time) => _ = co.with(|_, d| d.run(co.node(), walk(time))),
        }
    }
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        (1..9u8).prop_map(Step::Seconds),
        (1..9u8).prop_map(Step::Move),
        (1..9u8).prop_map(Step::FastMove),
        (1..9u8, 1..9u8).prop_map(|(a, b)| Step::Race(a, b)),
        (1..9u8, 1..9u8).prop_map(|(a, b)| Step::Both(a, b)),
        (1..40u8).prop_map(Step::Launch),
    ]
}

/// Plays each script as a task for 2 s. Returns the time at which each step ended, with its task, and each node's x.
fn play(scripts: &[Vec<Step>], dts: &[f32]) -> (Vec<(f64, usize)>, Vec<f32>) {
    let (mut d, scene) = game();
    let ends = Rc::new(RefCell::new(Vec::new()));
    let nodes: Vec<Id> = scripts.iter().map(|_| d.add(scene, Node::group())).collect();
    for (number, (script, &node)) in scripts.iter().cloned().zip(&nodes).enumerate() {
        let ends = ends.clone();
        d.start(node, async move |co| {
            // Time counts from the first frame.
            co.frame().await;
            for step in script {
                step.take(co).await;
                ends.borrow_mut().push((co.with(|_, d| d.time()) - 0.5, number));
            }
        });
    }
    d.step(0.25).unwrap();
    let mut left = 2.0f32;
    for &dt in dts.iter().cycle() {
        if left <= 0.0 {
            break;
        }
        d.step(dt.min(left)).unwrap();
        left -= dt;
    }
    (ends.take(), nodes.iter().map(|&node| d[node].position.x).collect())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn steps_end_at_their_exact_times_and_in_that_order_at_any_frame_rate(
        scripts in prop::collection::vec(prop::collection::vec(step(), 1..8), 1..4),
        dts in prop::collection::vec((1..200u8).prop_map(|parts| f32::from(parts) / 512.0), 1..5),
    ) {
        let (ends, places) = play(&scripts, &dts);
        prop_assert!(ends.is_sorted_by(|a, b| a.0 <= b.0 + 1e-5), "{ends:?}");
        for (number, script) in scripts.iter().enumerate() {
            let wanted = script.iter().scan(0.0, |time, step| {
                *time += f64::from(step.length());
                Some(*time)
            });
            let wanted: Vec<f64> = wanted.filter(|&time| time <= 2.0).collect();
            let got: Vec<f64> = ends.iter().filter(|end| end.1 == number).map(|end| end.0).collect();
            prop_assert!(got.len() == wanted.len() && got.iter().zip(&wanted).all(|(a, b)| (a - b).abs() < 1e-5), "{got:?} {wanted:?}");
        }
        let (_, in_one_frame) = play(&scripts, &[2.0]);
        prop_assert!(places.iter().zip(&in_one_frame).all(|(a, b)| (a - b).abs() < 1e-3), "{places:?} {in_one_frame:?}");
    }
}

#[test]
fn a_thousand_short_waits_add_up_with_no_drift() {
    for rate in [7.0, 30.0, 144.0] {
        let (mut d, node, log) = game_with_node();
        let own = log.clone();
        d.start(node, async move |co| {
            co.frame().await;
            let start = co.with(|_, d| d.time());
            for _ in 0..1000 {
                co.seconds(0.01).await;
            }
            own.push(format!("{:.4}", co.with(|_, d| d.time()) - start));
        });
        steps(&mut d, (rate * 10.5) as usize, 1.0 / rate);
        assert_eq!(log.take(), "10.0000");
    }
}

#[test]
fn a_wait_ends_with_an_action_of_its_length_wherever_both_begin() {
    fn begin(d: &mut Director, node: Id, log: &Log) {
        let [action, task] = [log.clone(), log.clone()];
        d.run(node, delay(0.5).then(call(node, move |_, d| action.push(d.time()))));
        d.start(node, async move |co| {
            co.seconds(0.5).await;
            task.push(co.with(|_, d| d.time()));
        });
    }
    for place in 0..6 {
        let (mut d, node, log) = game_with_node();
        let own = log.clone();
        match place {
            0 => begin(&mut d, node, &log),
            1 => _ = d.listen(node, move |_, d, _: &KeyDown| begin(d, node, &own)),
            2 => _ = d.schedule(node, Timer::once(0.3), move |_, d| begin(d, node, &own)),
            3 => _ = d.run(node, delay(0.3).then(call(node, move |_, d| begin(d, node, &own)))),
            4 => {
                d.start(node, async move |co| {
                    co.seconds(0.3).await;
                    co.with(|_, d| begin(d, node, &own));
                });
            }
            _ => {
                let scene = d.replace_scene(|_, _| Ok(())).unwrap();
                begin(&mut d, scene.untyped(), &log);
            }
        }
        tap(&mut d, Key::A);
        steps(&mut d, 8, 0.25);
        let times: Vec<f64> = log.take().split(' ').map(|time| time.parse().unwrap()).collect();
        assert!(times.len() == 2 && (times[0] - times[1]).abs() < 1e-6, "place {place}: {times:?}");
    }
}

#[test]
fn a_timeout_beats_an_event_that_comes_later_in_the_same_frame() {
    for (timeout, wanted) in [(0.4, "late"), (0.6, "rung")] {
        let (mut d, node, log) = game_with_node();
        d.run(node, delay(0.5).then(call(node, |_, d| d.emit(Bell))));
        let own = log.clone();
        d.start(node, async move |co| match co.either(co.event::<Bell>(), co.seconds(timeout)).await {
            Either::Left(Bell) => own.push("rung"),
            Either::Right(()) => own.push("late"),
        });
        steps(&mut d, 2, 1.0);
        assert_eq!(log.take(), wanted);
    }
}

#[test]
fn a_branch_that_keeps_time_does_not_make_another_miss_events() {
    let (mut d, node, log) = game_with_node();
    d.run(node, delay(0.25).then(call(node, |_, d| d.emit(Bell))).times(3));
    let own = log.clone();
    d.start(node, async move |co| {
        let ticks = async {
            for _ in 0..4 {
                co.seconds(0.21).await;
                own.push("tick");
            }
        };
        let bells = async {
            loop {
                co.event::<Bell>().await;
                own.push("bell");
            }
        };
        co.either(ticks, bells).await;
    });
    assert_eq!(log.frames(&mut d, 2, 1.0), "|tick bell tick bell tick bell tick");
}

#[test]
fn leftover_time_is_scaled_when_it_passes_from_real_time_to_game_time() {
    for rate in [1, 8] {
        let (mut d, node, _) = game_with_node();
        d.set_time_scale(0.5);
        d.start(d.notification_node(), async move |co| {
            co.seconds(0.3).await;
            co.run(node, move_by(1.0, [100.0, 0.0])).await;
        });
        steps(&mut d, 1 + rate, 1.0 / rate as f32);
        assert_near(d[node].position, [35.0, 0.0]);
    }
}

#[test]
fn a_game_of_tasks_replays_and_the_hash_sees_their_waits() -> Result<()> {
    fn wander(longest: f32) -> impl FnOnce(&mut Director, Id<()>) -> Result<()> {
        move |d, me| {
            d.start(me, async move |co| {
                loop {
                    co.either(co.event::<KeyDown>(), co.seconds(co.with(|_, d| d.random(0.0..longest)))).await;
                    co.run(me, move_by(0.1, co.with(|_, d| d.random(d.screen())))).await;
                }
            });
            Ok(())
        }
    }
    let file = tempfile::NamedTempFile::new()?.into_temp_path();
    let mut game = App::new("").record(&file).test(wander(0.5))?;
    for _ in 0..10 {
        game.press(Key::A)?;
        game.seconds(0.37)?;
    }
    drop(game);
    App::new("").replay(&file).test(wander(0.5))?.finish()?;
    assert_fails(App::new("").replay(&file).test(wander(0.6)), &["differs from its recording in frame 1"]);
    Ok(())
}
