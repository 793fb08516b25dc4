//! Random action trees end alike however time is cut into frames.

use crate::*;
use proptest::prelude::*;

#[derive(Clone, Debug)]
enum Plan {
    Leaf(u8, f32, f32),
    Call(u32),
    /// A call that starts a move.
    Launch(f32),
    Sequence(Vec<Plan>),
    Together(Vec<Plan>),
    Times(Box<Plan>, u32),
    Eased(Box<Plan>, Ease),
    Speed(Box<Plan>, f32),
    Reverse(Box<Plan>),
    ReversedTime(Box<Plan>),
}

fn plans() -> impl Strategy<Value = Plan> {
    let duration = prop_oneof![Just(0.0), Just(0.25), 0.01..0.6f32];
    let leaf = prop_oneof![
        4 => (0..18u8, duration, 0.2..1.0f32).prop_map(|(kind, duration, value)| Plan::Leaf(kind, duration, value)),
        2 => (0..1000u32).prop_map(Plan::Call),
        1 => (0.0..0.5f32).prop_map(Plan::Launch),
    ];
    let eases = [Ease::QuadIn, Ease::SineInOut, Ease::BackInOut, Ease::BounceOut, Ease::ElasticOut(0.3), Ease::ExpoIn];
    leaf.prop_recursive(4, 24, 4, move |inner| {
        let boxed = inner.clone().prop_map(Box::new);
        prop_oneof![
            3 => prop::collection::vec(inner.clone(), 0..5).prop_map(Plan::Sequence),
            2 => prop::collection::vec(inner, 0..4).prop_map(Plan::Together),
            1 => (boxed.clone(), 0..4u32).prop_map(|(plan, laps)| Plan::Times(plan, laps)),
            2 => (boxed.clone(), prop::sample::select(eases.to_vec())).prop_map(|(plan, ease)| Plan::Eased(plan, ease)),
            1 => (boxed.clone(), 0.5..3.0f32).prop_map(|(plan, speed)| Plan::Speed(plan, speed)),
            1 => boxed.clone().prop_map(Plan::Reverse),
            1 => boxed.prop_map(Plan::ReversedTime),
        ]
    })
}

fn build(plan: &Plan, node: Id, other: Id, log: &Log) -> Action {
    let inner = |plan: &Plan| build(plan, node, other, log);
    match *plan {
        Plan::Leaf(kind, time, value) => {
            let point = vec2(value * 20.0, 5.0 - value * 9.0);
            match kind {
                0 => move_to(time, point),
                1 => move_by(time, point),
                2 => rotate_to(time, value * 7.0),
                3 => rotate_by(time, value),
                4 => scale_to(time, value),
                5 => scale_by(time, 0.5 + value),
                6 => skew_by(time, point / 100.0),
                7 => jump_to(time, point, 9.0, 2),
                8 => bezier_by(time, [point, -point, point.perp()]),
                9 => catmull_rom_to(time, [point, -point, point.perp()]),
                10 => fade_to(time, value),
                11 => fade_by(time, -value),
                12 => tint_to(time, Color::rgb(value, 0.5, 0.0)),
                13 => tint_by(time, [-value, 0.1, 0.0]),
                14 => blink(time, 3),
                15 => toggle_visibility(),
                16 => place(point),
                _ => delay(time),
            }
        }
        Plan::Call(number) => {
            let log = log.clone();
            call(node, move |_, _| log.push(number))
        }
        Plan::Launch(time) => {
            call(node, move |_, d| _ = d.run(other, move_by(time, [1.0, 0.0]).then(move_by(1000.0, [0.0, 1000.0]))))
        }
        Plan::Sequence(ref plans) => sequence(plans.iter().map(inner)),
        Plan::Together(ref plans) => together(plans.iter().map(inner)),
        Plan::Times(ref plan, laps) => inner(plan).times(laps),
        Plan::Eased(ref plan, ease) => inner(plan).ease(ease),
        Plan::Speed(ref plan, speed) => inner(plan).speed(speed),
        Plan::Reverse(ref plan) => inner(plan).reverse().unwrap_or_else(|_| inner(plan)),
        Plan::ReversedTime(ref plan) => inner(plan).reversed_time().unwrap(),
    }
}

/// The numbers, the visibility and the calls that `plan` ends with, when `cuts` are the frame times.
fn outcome(plan: &Plan, cuts: &[f32]) -> (Vec<f32>, bool, String) {
    let (mut d, id, log) = game_with_node();
    let other = d.add(id, Node::group());
    let action = build(plan, id, other, &log);
    let mut left = f64::from(action.duration()) + 1.0;
    d.run(id, action);
    d.step(1.0).unwrap();
    for &dt in cuts.iter().cycle() {
        let dt = dt.min(left as f32);
        d.step(dt).unwrap();
        left -= f64::from(dt);
        if left < 1e-5 {
            break;
        }
    }
    assert_eq!(d.action_count(id), 0);
    let Node { position, rotation, scale, skew, color, opacity, visible, .. } = d[id];
    let pairs = [position, scale, skew, d[other].position, vec2(rotation, opacity), vec2(color.r, color.g)];
    (pairs.iter().flat_map(Vec2::to_array).collect(), visible, log.take())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn an_action_ends_alike_however_time_is_cut(plan in plans(), cuts in prop::collection::vec(prop_oneof![Just(0.25), 0.004..0.5f32], 1..8)) {
        let (whole, cut) = (outcome(&plan, &[3600.0]), outcome(&plan, &cuts));
        prop_assert_eq!((whole.1, &whole.2), (cut.1, &cut.2));
        prop_assert!(whole.0.iter().zip(&cut.0).all(|(a, b)| (a - b).abs() <= 0.01 + a.abs() * 1e-3), "{:?}\n{:?}", whole.0, cut.0);
    }
}
