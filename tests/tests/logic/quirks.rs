//! The right behaviour for each quirk of cocos2d-x, under the name that the recordings give it.

use crate::*;
use std::f32::consts::TAU;

/// The x of a node that runs `action`, after each of `count` frames.
fn xs(action: Action, count: usize, dt: f32) -> Vec<f32> {
    let (mut d, node, _) = game_with_node();
    d.run(node, action);
    (0..count).map(|_| d.step(dt).map(|()| (d[node].position.x * 1000.0).round() / 1000.0).unwrap()).collect()
}

fn right(duration: f32, distance: f32) -> Action {
    move_by(duration, [distance, 0.0])
}

#[test]
fn every_quirk_has_a_test() {
    let table = include_str!("../../reference/cocos2d-x/README.md").split("## Quirks").nth(1).unwrap();
    let quirks: Vec<_> = table.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).skip(1).collect();
    assert_eq!(quirks.len(), 27);
    for quirk in quirks {
        assert!(include_str!("quirks.rs").contains(&format!("fn no_{quirk}()")), "{quirk}");
    }
}

#[test]
fn no_delay_double_call() {
    let (mut d, node, log) = game_with_node();
    d.schedule(node, Timer::every(0.0).after(0.375), log.timer("t"));
    assert_eq!(log.frames(&mut d, 4, 0.25), "||t|t");
}

#[test]
fn no_reschedule_keeps_callback() {
    let (mut d, node, log) = game_with_node();
    d.schedule(node, Timer::every(0.25).key("t"), log.timer("old"));
    d.schedule(node, Timer::every(0.5).key("t"), log.timer("new"));
    assert_eq!(log.frames(&mut d, 3, 0.25), "||new");
}

#[test]
fn no_reschedule_in_callback_late() {
    let (mut d, node, log) = game_with_node();
    let inner = log.clone();
    d.schedule(node, Timer::every(0.25).key("t"), move |_, d| {
        _ = d.schedule(node, Timer::every(0.5).key("t"), inner.timer("t"))
    });
    assert_eq!(log.frames(&mut d, 6, 0.25), "|||t||t");
}

#[test]
fn no_update_added_mid_frame() {
    let (mut d, node, log) = game_with_node();
    let (other, inner) = (d.add(node, Node::group()), log.clone());
    d.schedule_update(node, move |_, d, _| {
        inner.push("a");
        d.schedule_update(other, inner.update("b"));
        d.set_priority(d.tokens(node, TokenKind::Update)[0], 5);
    });
    assert_eq!(log.frames(&mut d, 2, 0.25), "a|b a");
}

#[test]
fn no_pause_in_timer_deferred() {
    let (mut d, node, log) = game_with_node();
    let inner = log.clone();
    d.schedule(node, Timer::every(0.05), move |_, d| {
        inner.push("a");
        d.set_node_paused(node, true);
    });
    d.schedule(node, Timer::every(0.05), log.timer("b"));
    assert_eq!(log.frames(&mut d, 3, 0.25), "|a|");
}

#[test]
fn no_pause_forgotten() {
    let (mut d, node, log) = game_with_node();
    d.set_node_paused(node, true);
    d.schedule(node, Timer::every(0.0), log.timer("t"));
    d.listen(node, log.listener::<AfterDraw>("e"));
    assert_eq!(log.frames(&mut d, 2, 0.25), "|");
    d.set_node_paused(node, false);
    assert_eq!(log.frames(&mut d, 2, 0.25), "e|t e");
}

#[test]
fn no_repeat_lag() {
    assert_eq!(xs(right(0.375, 30.0).times(3), 6, 0.25), [0.0, 20.0, 40.0, 60.0, 80.0, 90.0]);
}

#[test]
fn no_forever_drops_laps() {
    assert_eq!(xs(right(0.25, 10.0).forever(), 3, 2.0), [0.0, 80.0, 160.0]);
    assert_eq!(xs(right(0.0, 1.0).forever(), 3, 2.0), [1.0, 2.0, 3.0]);
}

#[test]
fn no_forever_in_sequence() {
    assert_eq!(
        xs(delay(0.25).then(right(0.25, 10.0).forever()).then(place([-1.0, 0.0])), 4, 0.25),
        [0.0, 0.0, 10.0, 20.0]
    );
}

#[test]
fn no_zero_duration_late() {
    assert_eq!(xs(delay(0.25).then(right(0.0, 1.0).times(7)), 2, 0.25), [0.0, 7.0]);
}

#[test]
fn no_stopped_sequence_continues() {
    let (mut d, node, log) = game_with_node();
    let scene = d.parent(node).unwrap();
    d.run(scene, delay(0.1).then(call(scene, move |_, d| d.stop_actions(scene))).then(right(1.0, 80.0)));
    d.run(node, remove_self().then(call(scene, log.timer("late"))));
    assert_eq!((log.frames(&mut d, 3, 0.25), d[scene].position.x), ("||".into(), 0.0));
}

#[test]
fn no_eased_sequence_replays() {
    for ease in [Ease::ElasticOut(0.3), Ease::BounceInOut, Ease::BackOut] {
        let (mut d, node, log) = game_with_node();
        d.run(
            node,
            sequence([right(0.9, 20.0), call(node, log.timer("a")), right(0.1, 20.0), call(node, log.timer("b"))])
                .ease(ease),
        );
        assert_eq!(log.frames(&mut d, 120, 0.01).replace(['|', ' '], ""), "ab");
        assert_near(d[node].position, [40.0, 0.0]);
    }
}

#[test]
fn no_expo_in_short() {
    assert_eq!(xs(right(0.5, 100.0).then(right(0.0, 1.0)).ease(Ease::ExpoIn), 2, 0.5), [0.0, 101.0]);
}

#[test]
fn no_reverse_ease_not_mirrored() {
    for ease in
        [Ease::QuadIn, Ease::CubicOut, Ease::PowerIn(2.5), Ease::PowerInOut(3.0), Ease::Bezier([0.0, 0.1, 1.2, 1.0])]
    {
        let there = right(1.0, 100.0).ease(ease);
        let path = xs(there.clone().then(there.reverse().unwrap()), 17, 0.125);
        assert!(path.iter().zip(path.iter().rev()).all(|(out, back)| (out - back).abs() < 0.01), "{ease:?}: {path:?}");
    }
}

#[test]
fn no_byte_wraps() {
    let (mut d, node, _) = game_with_node();
    d.run(node, fade_out(1.0).ease(Ease::BackOut));
    steps(&mut d, 2, 0.6);
    assert_eq!(d[node].opacity, 0.0);
    d.run(node, tint_by(0.0, [0.5, -1.5, 0.0]));
    steps(&mut d, 1, 0.1);
    assert_eq!(d[node].color.to_bytes(), [255, 0, 255, 255]);
}

#[test]
fn no_rotate_to_full_turn() {
    let (mut d, node, _) = game_with_node();
    d.run(node, rotate_to(1.0, 2.0 * TAU));
    steps(&mut d, 2, 0.5);
    assert!(d[node].rotation.abs() < 1e-4);
}

#[test]
fn no_blink_left_hidden() {
    let (mut d, node, _) = game_with_node();
    let blinking = d.run(node, blink(1.0, 1));
    steps(&mut d, 2, 0.1);
    assert!(!d[node].visible);
    d.cancel(blinking);
    assert!(d[node].visible);
}

#[test]
fn no_singular_inverse() {
    let (mut d, node, _) = game_with_node();
    d[node].scale.x = 0.0;
    assert_eq!(d.to_local(node, [1.0, 1.0]), None);
}

#[test]
fn no_normalized_position_late() {
    let (mut d, node, _) = game_with_node();
    (d[node].size, d[node].anchor) = (vec2(200.0, 100.0), Vec2::ZERO);
    let child = d.add(node, Node::group().at(d[node].rect().point([0.25, 0.5])));
    assert_eq!(d.to_world(child, Vec2::ZERO), vec2(50.0, 50.0));
}

#[test]
fn no_cascade_stale() {
    let (mut d, node, _) = game_with_node();
    let dim = d.add(node, Node::group().opacity(0.5));
    let child = d.add(dim, Node::group());
    steps(&mut d, 1, 0.1);
    assert_eq!(d.world_color(child), Some(Color::WHITE.with_alpha(0.5)));
    d.attach(node, child).unwrap();
    assert_eq!(d.world_color(child), Some(Color::WHITE));
}

#[test]
fn no_child_order_depends_on_draw() {
    let (mut d, scene) = game();
    let (parent, log) = (d.create(Node::group()), Log::default());
    d.add(parent, Node::group().z(2).with(log.hooks("b")));
    d.add(parent, Node::group().z(1).with(log.hooks("a")));
    d.attach(scene, parent).unwrap();
    steps(&mut d, 1, 0.1);
    d.remove(parent);
    assert_eq!(log.take(), "+a +b a) b) (a (b -a -b");
}

#[test]
fn no_running_scene_cleaned() {
    let (mut d, node, log) = game_with_node();
    d.schedule_update(node, log.update("u"));
    d.push_scene(log.scene("b")).unwrap();
    d.pop_scene();
    d.replace_built_scene(d.scene().unwrap()).unwrap();
    assert_eq!(log.frames(&mut d, 2, 0.1), "u|u");
}

#[test]
fn no_popped_without_cleanup() {
    let (mut d, _) = game();
    let timers = [(); 2].map(|()| {
        let scene = d.push_scene(|_, _| Ok(Empty)).unwrap();
        steps(&mut d, 1, 0.1);
        d.schedule(scene, Timer::every(1.0), |_, _| ())
    });
    d.pop_scene();
    d.pop_scene();
    steps(&mut d, 1, 0.1);
    assert_eq!((timers.map(|timer| d.is_active(timer)), d.stats().nodes), ([false; 2], 1));
}

#[test]
fn no_transition_mutes_all_events() {
    let (mut d, node, log) = game_with_node();
    d.replace_scene(|_, _| Ok(Empty)).unwrap();
    d.transition(Transition::fade(5.0, Color::BLACK));
    steps(&mut d, 1, 0.1);
    d.listen(node, log.listener::<KeyDown>("key"));
    d.listen(node, log.listener::<u8>("own"));
    d.listen(node, log.listener::<AfterDraw>("drawn"));
    d.feed(InputEvent::KeyDown(Key::A));
    d.emit(0u8);
    assert_eq!(log.frames(&mut d, 1, 0.1), "own drawn");
    assert!(d.input().down(Key::A));
}

#[test]
fn no_action_keeps_node_alive() {
    let (mut d, _) = game();
    let orphan = d.create(Node::group());
    let action = d.run(orphan, right(1.0, 1.0));
    steps(&mut d, 1, 0.1);
    assert!(d.get(orphan).is_none() && !d.is_active(action));
}

#[test]
fn no_stop_drops_other_touches() {
    let (mut d, node, log) = game_with_node();
    d.listen(node, |_, d, pointer: &Pointer| {
        if pointer.id == PointerId::Touch(0) {
            d.stop_propagation()
        }
    });
    log.hear(&mut d, node, |pointer: &Pointer| format!("{:?}", pointer.id));
    (0..2).for_each(|finger| d.feed(InputEvent::Touch(finger, Phase::Down, Vec2::ONE)));
    assert_eq!(log.frames(&mut d, 1, 0.1), "Touch(1)");
}

#[test]
fn no_self_removal_loses_swallow() {
    let (mut d, node, log) = game_with_node();
    let front = d.add(node, Node::group().size([9.0, 9.0]));
    d.listen_to(front, front, move |_, d, _: &Pointer| d.remove(front));
    d.listen(node, log.listener::<Pointer>("behind"));
    click(&mut d, [1.0, 1.0]);
    assert_eq!(log.frames(&mut d, 1, 0.1), "");
}
