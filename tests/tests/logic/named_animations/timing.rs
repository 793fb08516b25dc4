//! Frames, clips and skeletons at any frame rate.

use super::*;
use proptest::prelude::*;

const NAMES: [&str; 3] = ["idle", "walk", "attack"];

#[derive(Clone, Copy, Debug)]
enum Order {
    Play(Cue<'static>),
    Queue(Cue<'static>),
    Seek(&'static str, f32),
    Speed(f32),
    Pause(bool),
}

/// What gives the orders.
#[derive(Clone, Copy, Debug)]
enum Giver {
    Task,
    Action,
}

fn cues() -> impl Strategy<Value = Cue<'static>> {
    (0..3usize, 0..8usize, prop::sample::select(vec![1.0, 1.0, 0.5, 3.0, -1.0]), 0..3u8, 0..2u32).prop_map(
        |(name, how, speed, fade, layer)| {
            let cue = Cue::new(NAMES[name]).speed(speed).fade(f32::from(fade) * 0.17).layer(layer);
            [
                cue,
                cue.once(),
                cue.times(2),
                cue.forever(),
                cue.and_return(),
                cue.and_hold(),
                cue.restart().in_step(),
                Cue::none().layer(layer),
            ][how]
        },
    )
}

fn orders() -> impl Strategy<Value = Vec<(f32, Order)>> {
    let order = prop_oneof![
        4 => cues().prop_map(Order::Play),
        2 => cues().prop_map(Order::Queue),
        1 => (0..3usize, 0..5u8).prop_map(|(name, tenths)| Order::Seek(NAMES[name], f32::from(tenths) / 10.0)),
        1 => prop::sample::select(vec![0.0, 1.0, 2.0, -1.0]).prop_map(Order::Speed),
        1 => any::<bool>().prop_map(Order::Pause),
    ];
    // Twentieths of a second put many orders right on events.
    prop::collection::vec(((1..9u8).prop_map(|twentieths| f32::from(twentieths) / 20.0), order), 1..10)
}

fn obey(d: &mut Director, node: Id, order: Order) -> Result<()> {
    match order {
        Order::Play(cue) => d.play_animation(node, cue)?,
        Order::Queue(cue) => d.queue_animation(node, cue)?,
        Order::Seek(name, seconds) => d.seek_animation(node, name, seconds)?,
        Order::Speed(speed) => d.set_animation_speed(node, speed),
        Order::Pause(paused) => d.set_node_paused(node, paused),
    }
    Ok(())
}

type Pose = fn(&mut Director, Id) -> Vec2;

/// Adds a node with animations of the three names, and returns it with what tells its pose.
type Cast = fn(&mut Director, Id) -> Result<(Id, Pose)>;

fn sprite(d: &mut Director, scene: Id) -> Result<(Id, Pose)> {
    let node = d.add(scene, Sprite::new(reel(1).frames()[0].0.clone())).untyped();
    d.set_animations(node, moves()?);
    Ok((node, |d, node| {
        d.playing_layers(node)
            .map(|(layer, playing)| vec2(playing.frame as f32, playing.time) * (layer + 1) as f32)
            .sum()
    }))
}

fn puppet(d: &mut Director, scene: Id) -> Result<(Id, Pose)> {
    let node = d.add(scene, Node::group());
    let clip = |seconds: f32, far: [f32; 2]| {
        let keys = Keys::from([(0.0, [0.0, 0.0]), (seconds / 2.0, far), (seconds, [0.0, 0.0])]).ease(Ease::SineInOut);
        Keyframes::new().position("", keys).event(0.0, "start").event(seconds / 2.0, "middle").event(seconds, "end")
    };
    let set = Animations::new()
        .keyframes("idle", clip(0.2, [1.0, 0.0]).looped())
        .keyframes("walk", clip(0.4, [0.0, 2.0]).looped());
    d.set_animations(node, set.keyframes("attack", clip(0.3, [3.0, 3.0])));
    Ok((node, |d, node| d[node].position))
}

/// Each event and end with its time, and the pose at each event that a task's orders leave as it was, and at the last.
fn outcome(cast: Cast, giver: Giver, orders: &[(f32, Order)], cuts: &[f32]) -> Result<Vec<(String, f64, Vec2)>> {
    let (mut d, scene) = game();
    let (node, pose) = cast(&mut d, scene)?;
    let seen = Rc::new(RefCell::new(Vec::new()));
    let (events, ends) = (seen.clone(), seen.clone());
    d.listen(scene, move |_, d, event: &AnimationEvent| {
        // Actions run before events are sent, so a listener may see a later order of theirs already obeyed.
        let pose = if matches!(giver, Giver::Task) { pose(d, node) } else { Vec2::ZERO };
        events.borrow_mut().push((format!("{} {}", event.animation, event.name), d.time(), pose));
    });
    d.listen(scene, move |_, d, end: &AnimationEnded| {
        ends.borrow_mut().push((end.animation.clone(), d.time(), Vec2::ZERO))
    });
    let orders = orders.to_vec();
    match giver {
        Giver::Task => d.start(scene, async move |co| {
            for (wait, order) in orders {
                co.seconds(wait).await;
                co.with(|_, d| obey(d, node, order))?;
            }
            Ok(())
        }),
        Giver::Action => d.run(
            scene,
            sequence(
                orders.into_iter().map(|(wait, order)| delay(wait).then(call(scene, move |_, d| obey(d, node, order)))),
            ),
        ),
    };
    d.step(0.25)?;
    let mut left = 4.3137f64;
    for &cut in cuts.iter().cycle() {
        let dt = if left < f64::from(cut) + 1e-3 { left as f32 } else { cut };
        d.step(dt)?;
        left -= f64::from(dt);
        if left < 1e-4 {
            break;
        }
    }
    seen.borrow_mut().push(("the last".into(), 0.0, pose(&mut d, node)));
    Ok(seen.take())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn events_their_times_and_poses_are_the_same_however_time_is_cut(
        cast in 0..2usize,
        giver in prop_oneof![Just(Giver::Task), Just(Giver::Action)],
        orders in orders(),
        cuts in prop::collection::vec(prop_oneof![Just(0.05), Just(1.0 / 60.0), 0.004..0.9f32], 1..6),
    ) {
        let cast = [sprite, puppet][cast];
        let [whole, cut] = [&[9.0][..], &cuts].map(|cuts| outcome(cast, giver, &orders, cuts).unwrap());
        let names = |seen: &[(String, f64, Vec2)]| seen.iter().map(|seen| seen.0.clone()).collect::<Vec<_>>();
        prop_assert_eq!(names(&whole), names(&cut));
        for (whole, cut) in whole.iter().zip(&cut) {
            prop_assert!((whole.1 - cut.1).abs() < 2e-5 && whole.2.abs_diff_eq(cut.2, 2e-3), "{whole:?} and {cut:?}");
        }
    }
}

#[test]
fn an_event_of_one_node_cuts_another_short_at_its_exact_time() -> Result<()> {
    for dt in [1.0 / 64.0, 0.25, 1.0] {
        let mut stage = Stage::new();
        let (rival, _) = sprite(&mut stage.d, stage.scene)?;
        stage.d.play_animation(rival, Cue::new("attack").speed(0.9).once())?;
        stage.d.listen_to(stage.hero, rival, move |_, d, _: &AnimationEvent| {
            d.play_animation(rival, Cue::new("idle").once())
        });
        let mut stage = stage.begin(Cue::new("attack").once());
        (0..(1.0 / dt) as u32).for_each(|_| stage.pass(dt));
        assert_eq!(stage.log.take(), "hit@0.10 attack.@0.30 idle.@0.30");
    }
    Ok(())
}

#[test]
fn one_played_in_a_fixed_step_counts_from_that_step() {
    for dt in [1.0 / 64.0, 0.25, 1.0] {
        let mut stage = Stage::new().begin("idle");
        let hero = stage.hero;
        let mut steps = 0;
        stage.d.schedule_fixed_update(hero, move |_, d, _| {
            steps += 1;
            if steps == 12 { d.play_animation(hero, Cue::new("attack").once()) } else { Ok(()) }
        });
        (0..(1.0 / dt) as u32).for_each(|_| stage.pass(dt));
        assert_eq!(stage.log.take(), "hit@0.30 attack.@0.50");
    }
}

#[test]
fn an_hour_of_laps_does_not_drift() {
    let mut stage = Stage::new().begin(Cue::new("walk").speed(0.8));
    (0..3600).for_each(|_| stage.pass(1.0));
    stage.pass(0.01);
    let log = stage.log.take();
    assert!(log.ends_with("step@3599.75 step@3600.00") && log.matches("step").count() == 14_401);
}

#[test]
fn the_state_hash_sees_what_plays() {
    let hashes = ["idle", "idle", "walk"].map(|name| Stage::new().begin(name).d.state_hash());
    assert!(hashes[0] == hashes[1] && hashes[1] != hashes[2]);
}

#[test]
fn in_fixed_steps_each_step_sees_the_same_at_any_frame_rate() -> Result<()> {
    let seen = |dt: f32| -> Result<String> {
        let clip = Keyframes::new().position("", [(0.0, [0.0, 0.0]), (0.33, [100.0, 0.0])]);
        let set = moves()?.slice("attack", 1..2, "blade", Rect::new([0.0, 0.0], [4.0, 4.0]))?.keyframes("lunge", clip);
        let mut stage = Stage::with(set);
        let (hero, log) = (stage.hero, stage.log.clone());
        stage.d.animate_in_fixed_steps(hero, true)?;
        stage.play("walk");
        let mut steps = 0;
        stage.d.schedule_fixed_update(hero, move |_, d, _| {
            steps += 1;
            log.push(format!("{steps}:{}:{:.1}", d.slice_bounds(hero, "blade")?.is_some(), d[hero].position.x));
            d.play_animation(hero, if steps % 37 == 5 { Cue::new("attack").and_return() } else { Cue::new("walk") })
        });
        stage.d.listen(hero, move |_, d, event: &AnimationEvent| match &*event.name {
            "hit" => d.play_animation(hero, Cue::new("lunge").layer(1)),
            _ => Ok(()),
        });
        (0..(3.0 / dt) as u32).for_each(|_| stage.pass(dt));
        Ok(stage.log.take().split_once(" 150:").unwrap().0.into())
    };
    let usual = seen(1.0 / 60.0)?;
    assert_eq!((usual.matches("hit").count(), usual.matches("true").count()), (4, 24));
    for dt in [1.0 / 144.0, 1.0 / 30.0, 0.23] {
        assert_eq!(seen(dt)?, usual, "{dt}");
    }
    Ok(())
}
