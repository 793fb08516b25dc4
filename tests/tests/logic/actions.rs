use crate::*;

#[test]
fn fifty_laps_make_fifty_calls_and_ten_instants_make_ten() {
    for dt in [1.0 / 60.0, 0.02, 0.3] {
        let (mut d, node, log) = game_with_node();
        d.run(node, call(node, log.timer("a")).then(delay(1.0 / 50.0)).times(50));
        d.run(node, call(node, log.timer("b")).times(10));
        let calls = log.frames(&mut d, 70, dt);
        assert_eq!((calls.matches('a').count(), calls.matches('b').count(), d.action_count(node)), (50, 10, 0));
    }
}

#[test]
fn a_zero_negative_or_nan_duration_ends_at_once_with_progress_one() {
    for duration in [0.0, -1.0, f32::NAN, f32::NEG_INFINITY] {
        let (mut d, node, log) = game_with_node();
        let inner = log.clone();
        d.run(
            node,
            move_by(duration, [5.0, 0.0])
                .ease(Ease::BackIn)
                .then(tween(node, duration, 0.0, 1.0, move |_, _, t| inner.push(t))),
        );
        assert_eq!(log.frames(&mut d, 2, 0.1), "1|");
        assert_eq!((d[node].position.x, d.action_count(node)), (5.0, 0));
    }
}

#[test]
fn an_infinite_duration_never_gets_anywhere() {
    let (mut d, node, log) = game_with_node();
    let endless = move_by(f32::INFINITY, [5.0, 0.0]).ease(Ease::QuadIn).times(2).speed(f32::INFINITY);
    d.run(node, endless.then(call(node, log.timer("end"))));
    assert_eq!(log.frames(&mut d, 3, 100.0), "||");
    assert_eq!((d[node].position, d.action_count(node)), (Vec2::ZERO, 1));
}

#[test]
fn endless_work_in_no_time_cannot_hang_a_frame() {
    fn again(d: &mut Director, node: Id) {
        d.run(node, call(node, move |_, d| again(d, node)));
    }
    let (mut d, node, log) = game_with_node();
    d.run(node, call(node, log.timer("lap")).forever().forever());
    d.run(node, show().times(u32::MAX));
    d.run(node, delay(1e-30).forever());
    again(&mut d, node);
    assert_eq!(log.frames(&mut d, 3, 0.1), "lap|lap|lap");
}

#[test]
fn a_spline_with_too_few_points_stays_where_it_can() {
    for (points, end) in [(vec![], [3.0, 4.0]), (vec![vec2(7.0, 8.0)], [7.0, 8.0])] {
        let (mut d, node, _) = game_with_node();
        d[node].position = vec2(3.0, 4.0);
        d.run(node, catmull_rom_to(0.5, points));
        steps(&mut d, 4, 0.25);
        assert_near(d[node].position, end);
    }
}

#[test]
fn what_has_no_reverse_says_so() {
    let actions = [
        move_to(1.0, [1.0, 1.0]),
        scale_by(1.0, 0.0),
        delay(1.0).then(jump_to(1.0, [0.0, 0.0], 1.0, 1)),
        show().forever().then(hide()),
    ];
    for action in actions {
        assert!(action.reverse().unwrap_err().to_string().contains("has no reverse"));
    }
    assert!(show().forever().reversed_time().is_err());
}

#[test]
fn reversed_time_plays_a_sequence_and_its_calls_backwards() {
    let (mut d, node, log) = game_with_node();
    let film = sequence([
        move_to(0.5, [40.0, 0.0]),
        call(node, log.timer("a")),
        hide(),
        move_to(0.5, [40.0, 20.0]),
        call(node, log.timer("b")),
    ]);
    d.run(node, film.reversed_time().unwrap());
    let frames = [
        ("b", [40.0, 20.0], false),
        ("", [40.0, 10.0], false),
        ("a", [40.0, 0.0], true),
        ("", [20.0, 0.0], true),
        ("", [0.0, 0.0], true),
    ];
    for (calls, position, visible) in frames {
        assert_eq!((log.frames(&mut d, 1, 0.25).as_str(), d[node].visible), (calls, visible));
        assert_near(d[node].position, position);
    }
    assert_eq!(d.action_count(node), 0);
}

#[test]
fn relative_actions_on_one_property_add_up() {
    let (mut d, node, _) = game_with_node();
    for duration in [0.5, 1.0] {
        d.run(
            node,
            together([
                rotate_by(duration, 1.0),
                scale_by(duration, 2.0),
                skew_by(duration, [0.1, 0.2]),
                fade_by(duration, -0.25),
            ]),
        );
    }
    steps(&mut d, 10, 0.13);
    assert_near(vec2(d[node].rotation, d[node].opacity), [2.0, 0.5]);
    assert_near(d[node].scale, [4.0, 4.0]);
    assert_near(d[node].skew, [0.2, 0.4]);
}

#[test]
fn an_action_started_in_a_call_gets_the_time_left_over() {
    let (mut d, node, _) = game_with_node();
    let earlier = d.parent(node).unwrap();
    d.run(earlier, delay(9.0));
    d.run(node, delay(0.25).then(call(node, move |_, d| _ = d.run(earlier, move_by(1.0, [100.0, 0.0])))));
    steps(&mut d, 2, 0.5);
    assert_near(d[earlier].position, [25.0, 0.0]);
}

#[test]
fn an_action_started_in_an_update_counts_the_next_frame() {
    let (mut d, node, _) = game_with_node();
    d.schedule_update(node, move |_, d, _| {
        d.run(node, move_by(1.0, [100.0, 0.0]));
        d.unschedule_all(node);
    });
    steps(&mut d, 2, 0.25);
    assert_near(d[node].position, [25.0, 0.0]);
}

#[test]
fn removing_a_node_while_actions_step_leaves_every_other_stepping_once() {
    let (mut d, scene) = game();
    let nodes = [(); 6].map(|()| d.add(scene, Node::group()));
    for node in nodes {
        d.run(node, move_by(1.0, [100.0, 0.0]));
    }
    d.run(nodes[2], delay(0.2).then(call(scene, move |_, d| nodes[1..4].iter().for_each(|&node| d.remove(node)))));
    steps(&mut d, 3, 0.25);
    assert_eq!(
        nodes.map(|node| d.get(node).map(|node| node.position.x)),
        [Some(50.0), None, None, None, Some(50.0), Some(50.0)]
    );
}

#[test]
fn a_games_own_action_eases_reverses_and_aims_like_any_other() {
    let grow = custom(1.0, |d, node| {
        let from = d[node].size.x;
        move |d: &mut Director, t: f32| d[node].size.x = from + 100.0 * t
    });
    let (mut d, node, _) = game_with_node();
    let other = d.add(node, Node::group());
    d.run(node, grow.clone().ease(Ease::QuadIn).with(grow.reverse().unwrap().on(other)));
    steps(&mut d, 2, 0.25);
    assert_eq!((d[node].size.x, d[other].size.x), (6.25, 75.0));
    d.remove(other);
    steps(&mut d, 3, 0.25);
    assert_eq!((d[node].size.x, d.action_count(node)), (100.0, 0));
}

#[test]
fn an_animation_shows_each_frame_for_its_time_in_every_loop_mode() {
    let animation = Animation::timed([(white(1), 0.25), (white(2), 0.5), (white(3), 0.25)]);
    let modes = [
        (animate(&animation), "12233333"),
        (animate(&animation).forever(), "12231223"),
        (animate(&animation.ping_pong()).forever(), "12232212"),
        (animate(&animation.reversed()), "32211111"),
        (animate(&animation).reverse().unwrap(), "32211111"),
    ];
    for (action, expected) in modes {
        let (mut d, scene) = game();
        let sprite = d.add(scene, Sprite::new(white(9)));
        d.run(sprite, action);
        let shown = (0..8).map(|_| d.step(0.25).map(|()| d[sprite].size.x.to_string()).unwrap());
        assert_eq!(shown.collect::<String>(), expected);
    }
}
