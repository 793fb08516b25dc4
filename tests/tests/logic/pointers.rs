use crate::*;

fn button(d: &mut Director, parent: Id, log: &Log, name: &'static str) -> Id {
    let button = d.add(parent, Node::group().size([40.0, 20.0]).at([100.0, 100.0]));
    d.on_click(button, button, log.timer(name));
    button
}

fn clicked(d: &mut Director, log: &Log, at: impl Into<Vec2>) -> String {
    click(d, at);
    log.frames(d, 1, 0.1)
}

#[test]
fn a_hit_goes_through_any_transform_and_camera() {
    let (mut d, node, log) = game_with_node();
    let target = button(&mut d, node, &log, "hit");
    (d[node].rotation, d[node].scale, d[target].skew) = (0.7, vec2(-1.5, 0.5), vec2(0.4, 0.1));
    d.add(d.scene().unwrap(), Camera::new().at([-50.0, 0.0]).scale(1.5).rotation(0.3));
    for (local, expected) in [([19.0, 9.0], "hit"), ([21.0, 9.0], ""), ([-19.0, -11.0], "")] {
        let point = d.world_to_screen(d.to_world(target, local));
        assert_eq!(clicked(&mut d, &log, point), expected);
    }
    let fixed = d.add(d.scene().unwrap(), Node::group().fixed_to_screen());
    button(&mut d, fixed, &log, "fixed");
    assert_eq!(clicked(&mut d, &log, [100.0, 100.0]), "fixed");
}

#[test]
fn the_front_button_swallows_and_global_z_decides_which_that_is() {
    let (mut d, node, log) = game_with_node();
    let [back, _] = ["back", "front"].map(|name| button(&mut d, node, &log, name));
    assert_eq!(clicked(&mut d, &log, [100.0, 100.0]), "front");
    d.set_global_z(back, 1.0);
    assert_eq!(clicked(&mut d, &log, [100.0, 100.0]), "back");
}

#[test]
fn a_button_that_is_detached_and_added_again_still_clicks() {
    let (mut d, node, log) = game_with_node();
    let target = button(&mut d, node, &log, "hit");
    let _guard = d.retain(target);
    d.detach(target);
    assert_eq!(clicked(&mut d, &log, [100.0, 100.0]), "");
    d.attach(node, target).unwrap();
    assert_eq!(clicked(&mut d, &log, [100.0, 100.0]), "hit");
}

#[test]
fn a_button_that_is_clipped_flattened_or_hidden_clicks_once_it_shows() {
    type Conceal = fn(&mut Director, Id, bool);
    let ways: [Conceal; 3] = [
        |d, node, on| d.set_clip(node, Clip::Rect(Rect::new([0.0, 0.0], [if on { 90.0 } else { 200.0 }; 2]))),
        |d, node, on| d[node].scale = Vec2::splat(if on { 0.0 } else { 1.0 }),
        |d, node, on| d[node].visible = !on,
    ];
    for conceal in ways {
        let (mut d, node, log) = game_with_node();
        button(&mut d, node, &log, "hit");
        conceal(&mut d, node, true);
        assert_eq!(clicked(&mut d, &log, [100.0, 100.0]) + &clicked(&mut d, &log, [0.0, 0.0]), "");
        conceal(&mut d, node, false);
        assert_eq!(clicked(&mut d, &log, [100.0, 100.0]), "hit");
    }
}

#[test]
fn a_mask_limits_hits_to_its_shape() {
    let (mut d, node, log) = game_with_node();
    let target = button(&mut d, node, &log, "hit");
    let hole = d.add(node, Shape::circle(10.0).at([100.0, 100.0]));
    d.mask(target, hole);
    steps(&mut d, 1, 0.1);
    assert_eq!([[109.0, 109.0], [105.0, 105.0]].map(|at| clicked(&mut d, &log, at)), ["", "hit"]);
}

#[test]
fn a_drag_off_the_button_is_followed_and_is_no_click() {
    let (mut d, node, log) = game_with_node();
    let (target, inner) = (d.add(node, Node::group().size([40.0, 20.0])), log.clone());
    d.listen_to(target, node, move |_, d, pointer: &Pointer| {
        inner.push(format!("{:?}{}", pointer.phase, pointer.delta.x));
        d.claim(Claim::Share);
    });
    d.on_click(target, node, log.timer("click"));
    for (phase, x) in [(Phase::Down, 5.0), (Phase::Move, 105.0), (Phase::Up, 105.0)] {
        d.feed(InputEvent::Touch(3, phase, vec2(x, 0.0)));
    }
    assert_eq!(log.frames(&mut d, 1, 0.1), "Down0 Move100 Up0");
}

#[test]
fn hover_and_the_wheel_follow_the_front_node_under_the_mouse() {
    let (mut d, node, log) = game_with_node();
    let [_, front] = ["back", "front"].map(|name| {
        let (target, inner) = (d.add(node, Node::group().size([40.0, 20.0])), log.clone());
        d.listen_to(target, node, move |_, _, hover: &Hover| inner.push(format!("{name}-{}", hover.entered)));
        d.listen_to(target, node, log.listener::<Wheel>(name));
        target
    });
    d.feed(InputEvent::MouseMove(Vec2::ONE));
    assert_eq!(log.frames(&mut d, 2, 0.1), "front-true|");
    d[front].position.x = 100.0;
    d.feed(InputEvent::Wheel(Vec2::Y));
    assert_eq!(log.frames(&mut d, 1, 0.1), "back front-false back-true");
    d.feed(InputEvent::MouseLeave);
    assert_eq!(log.frames(&mut d, 1, 0.1), "back-false");
}
