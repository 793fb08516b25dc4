//! One action that plays very many others at once.

use super::{Counter, groups, scattered};
use crate::*;

const WIDTH: usize = 50_000;

fn step(duration: f32) -> Action {
    move_by(duration, [1.0, 0.0])
}

/// Plays one member on each of many nodes, and checks that each node ends at `x`. A member is made from its node and a
/// number from 0 to 1 that no other has.
fn assert_all_reach(x: f32, member: impl Fn(Id, f32) -> Action, whole: impl Fn(Action) -> Action) {
    let (mut d, scene) = game();
    let nodes = groups(&mut d, scene, WIDTH);
    let shares = scattered(WIDTH).map(|at| at as f32 / WIDTH as f32);
    d.run(scene, whole(together(nodes.iter().zip(shares).map(|(&node, share)| member(node, share).on(node)))));
    steps(&mut d, 5, 1.0);
    assert_eq!(d.action_count(scene), 0);
    nodes.iter().for_each(|&node| assert_near(d[node].position, [x, 0.0]));
}

fn rewound(action: Action) -> Action {
    action.reversed_time().unwrap()
}

#[test]
fn members_start_and_end_each_at_its_own_time() {
    let member = |_, share| sequence([delay(share), step(1.0 + share).with(fade_out(0.5)), step(0.5)]);
    assert_all_reach(2.0, member, |all| all);
}

#[test]
fn members_under_one_ease_end_each_at_its_own_time() {
    assert_all_reach(1.0, |_, share| step(1.0 + share), |all| all.ease(Ease::BackInOut));
}

#[test]
fn a_wide_action_is_rewound_beside_another() {
    // Only 100,000 steps can be rewound, and a member that starts late is three.
    let member = |_, share| if share < 0.45 { delay(share).then(step(1.0 + share)) } else { step(share) };
    assert_all_reach(0.0, member, |all| rewound(all).with(fade_out(3.0)));
}

#[test]
fn members_are_rewound_each_by_itself() {
    assert_all_reach(1.0, |_, share| sequence([delay(share), rewound(step(1.0 + share)), step(0.0)]), |all| all);
}

#[test]
fn calls_at_one_moment_see_every_node_there() {
    let called = Counter::default();
    let member = |node: Id, share: f32| {
        let called = called.clone();
        let look = call(node, move |_, d| {
            assert_eq!(d[node].position.x, 1.5 / (2.0 + share));
            called.add();
        });
        step(2.0 + share).with(delay(1.5).then(look))
    };
    assert_all_reach(1.0, member, |all| all);
    assert_eq!(called.take(), WIDTH);
}

#[test]
fn steps_that_wait_cost_nothing_while_another_runs_in_every_frame() {
    let (mut d, scene) = game();
    let called = Counter::default();
    let counter = called.clone();
    let tick = call(scene, move |_, _| counter.add()).forever();
    d.run(scene, together((0..WIDTH * 4).map(|_| delay(1e6).then(hide())).chain([tick])));
    steps(&mut d, 30_000, 1.0);
    assert_eq!(called.take(), 30_000);
}

#[test]
fn a_wide_loop_allocates_nothing() {
    let (mut d, scene) = game();
    let members = groups(&mut d, scene, 500).into_iter().enumerate().map(|(at, node)| {
        sequence([delay(at as f32 / 1000.0), step(0.25).with(rotate_by(0.125, 1.0)), step(0.25)]).on(node)
    });
    d.run(scene, together(members).with(delay(1.0)).forever());
    steps(&mut d, 64 * 5, 1.0 / 64.0);
    assert_eq!(allocation_counter::measure(|| steps(&mut d, 64 * 3, 1.0 / 64.0)).count_total, 0);
}

fn random_action(d: &Director, nodes: &[Id], depth: u32) -> Action {
    let (time, value) = (d.random(0.0..0.5), d.random(0.5..1.5));
    let inner = || random_action(d, nodes, depth - 1);
    let node = nodes[d.random(0..nodes.len())];
    match d.random(if depth == 0 { 0..8 } else { 6..14 }) {
        0 => move_by(time, [value, 0.3]).on(node),
        1 => jump_to(time, [value, 9.0], 5.0, 2),
        2 => scale_by(time, value),
        3 => rotate_to(time, value),
        4 => blink(time, 3),
        5 => place([value, 0.7]),
        6 if value < 0.6 => call(node, move |_, d| d[node].position *= value),
        6 | 7 => delay(time),
        8 | 9 => sequence([inner(), inner(), inner()]),
        10 | 11 => inner().with(inner()),
        12 => inner().ease(Ease::BackInOut),
        _ => rewound(inner()),
    }
}

#[test]
fn a_wide_action_gives_the_same_bits_as_when_every_track_is_written_at_every_moment() {
    for seed in 0..40 {
        let [plain, watched] = [false, true].map(|is_watched| {
            let (mut d, scene) = game();
            d.set_seed(seed);
            let nodes = groups(&mut d, scene, 100);
            let all = together(nodes.iter().map(|&node| random_action(&d, &nodes, 2).on(node)));
            let all = if seed % 2 == 0 { all } else { rewound(all) };
            // A game's own action may look at any node, so all are kept up to date for it.
            let beside = if is_watched { custom(9.0, |_, _| |_: &mut Director, _| {}) } else { fade_out(9.0) };
            d.run(scene, beside.with(all));
            let frame = |_| {
                d.step(0.2).unwrap();
                d[scene].opacity = 1.0;
                d.state_hash()
            };
            (0..25).map(frame).collect::<Vec<_>>()
        });
        assert_eq!(plain, watched, "seed {seed}");
    }
}
