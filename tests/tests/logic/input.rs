use crate::*;

#[test]
fn a_press_within_one_frame_is_seen_once_by_updates_and_once_by_fixed_steps() {
    for (dt, expected) in [(0.125, "update|fixed||"), (0.5, "fixed update|||")] {
        let (mut d, node, log) = game_with_node();
        d.set_fixed_step(0.25);
        let watch = |name: &'static str| {
            let log = log.clone();
            move |_: &mut (), d: &mut Director, _| {
                if d.input().pressed(Key::Space) && d.input().released(Key::Space) {
                    log.push(name)
                }
            }
        };
        d.schedule_update(node, watch("update"));
        d.schedule_fixed_update(node, watch("fixed"));
        tap(&mut d, Key::Space);
        assert_eq!(log.frames(&mut d, 4, dt), expected);
    }
}

#[test]
fn losing_focus_releases_everything_and_cancels_pointers() {
    let (mut d, node, log) = game_with_node();
    d.feed(InputEvent::KeyDown(Key::W));
    d.feed(InputEvent::MouseDown(MouseButton::Left));
    log.hear(&mut d, node, |pointer: &Pointer| format!("{:?}", pointer.phase));
    log.hear(&mut d, node, |up: &ButtonUp| format!("{:?}", up.button));
    assert_eq!((log.frames(&mut d, 1, 0.1), d.input().arrows()), ("Down".into(), Vec2::Y));
    d.feed(InputEvent::Focus(false));
    d.feed(InputEvent::KeyUp(Key::W));
    assert_eq!((log.frames(&mut d, 1, 0.1), d.input().arrows()), ("Cancel Key(W) Mouse(Left)".into(), Vec2::ZERO));
}

#[test]
fn a_control_stays_down_until_its_last_key_is_up() {
    let (mut d, node, log) = game_with_node();
    d.bindings_mut().bind("jump", Key::Space).bind("jump", Key::W);
    log.hear(&mut d, node, |down: &ControlDown| format!("+{}", down.name));
    log.hear(&mut d, node, |up: &ControlUp| format!("-{}", up.name));
    use InputEvent::{KeyDown as Down, KeyUp as Up};
    for (event, heard, down) in [
        (Down(Key::Space), "+jump", true),
        (Down(Key::W), "", true),
        (Up(Key::Space), "", true),
        (Up(Key::W), "-jump", false),
    ] {
        d.feed(event);
        d.poll_input();
        assert_eq!((d.input().pressed("jump"), d.input().released("jump")), (heard == "+jump", heard == "-jump"));
        assert_eq!((log.frames(&mut d, 1, 0.1).as_str(), d.input().down("jump")), (heard, down));
    }
}

#[test]
fn a_player_can_rebind_and_the_bindings_survive_serialising() {
    let (mut d, node, _) = game_with_node();
    d.bindings_mut().bind("fire", Key::Space).bind("fire", PadButton::South).bind_axis("x", "left", "fire");
    d.listen(node, |_, d, down: &ButtonDown| _ = d.bindings_mut().rebind("fire", down.button));
    tap(&mut d, Key::F);
    steps(&mut d, 1, 0.1);
    let saved = serde_json::to_string(d.input().bindings()).unwrap();
    let loaded: Bindings = serde_json::from_str(&saved).unwrap();
    assert_eq!(loaded.buttons("fire"), [PadButton::South.into(), Key::F.into()]);
    assert_eq!(&loaded, d.input().bindings());
}

#[test]
fn sticks_have_a_round_dead_zone_and_drive_axes() {
    let (mut d, _) = game();
    let bindings = d.bindings_mut().set_dead_zone(0.2).bind_axis("x", "left", "right");
    bindings.bind("left", PadButton::StickLeft(Stick::Left)).bind("right", PadButton::StickRight(Stick::Left));
    for (position, x) in [([0.1, 0.1], 0.0), ([-0.6, 0.0], -0.5), ([3.0, 4.0], 0.6), ([f32::NAN, 0.0], 0.0)] {
        d.feed(InputEvent::PadStick(0, Stick::Left, position.into()));
        steps(&mut d, 1, 0.1);
        assert_near(d.input().vector("x", "unbound"), [x, 0.0]);
    }
}

#[test]
fn unplugging_a_gamepad_releases_only_its_buttons() {
    let (mut d, node, log) = game_with_node();
    log.hear(&mut d, node, |pad: &PadConnected| format!("+{}", pad.name));
    log.hear(&mut d, node, |pad: &PadDisconnected| format!("-{}", pad.pad));
    for pad in 0..2 {
        d.feed(InputEvent::PadConnected(pad, format!("pad{pad}")));
        d.feed(InputEvent::PadButton(pad, PadButton::South, 1.0));
    }
    d.feed(InputEvent::PadDisconnected(0));
    assert_eq!(log.frames(&mut d, 1, 0.1), "+pad0 +pad1 -0");
    assert_eq!(
        (d.input().pads(), [0, 1].map(|pad| d.input().pad_value(pad, PadButton::South))),
        (&[1][..], [0.0, 1.0])
    );
}

/// `down`, `pressed` and `released`, as the letters of those that hold.
fn polled<'a>(d: &Director, control: impl Into<Control<'a>>) -> String {
    let (input, control) = (d.input(), control.into());
    let facts = [(input.down(control), 'd'), (input.pressed(control), 'p'), (input.released(control), 'r')];
    facts.into_iter().filter(|fact| fact.0).map(|fact| fact.1).collect()
}

/// Ends the frame, and delivers `events` for the next.
fn next(d: &mut Director, events: impl IntoIterator<Item = InputEvent>) {
    steps(d, 1, 0.01);
    for event in events {
        d.feed(event);
    }
    d.poll_input();
}

#[test]
fn a_consumed_press_is_hidden_with_its_controls_and_the_next_is_not() {
    let (mut d, node, log) = game_with_node();
    d.bindings_mut().bind("jump", Key::Space).bind("jump", Key::W);
    log.hear(&mut d, node, |up: &KeyUp| format!("{:?}", up.code));
    next(&mut d, [InputEvent::KeyDown(Key::Space)]);
    d.consume(Key::Space);
    assert_eq!([polled(&d, Key::Space), polled(&d, "jump")], ["", ""]);
    assert!(d.input().raw_down("jump") && d.input().value("jump") == 0.0);
    // The control's other key works meanwhile.
    next(&mut d, [InputEvent::KeyDown(Key::W)]);
    assert_eq!(polled(&d, "jump"), "dp");
    next(&mut d, [InputEvent::KeyUp(Key::W)]);
    assert_eq!(polled(&d, "jump"), "r");
    next(&mut d, [InputEvent::KeyUp(Key::Space)]);
    assert_eq!([polled(&d, Key::Space), polled(&d, "jump"), log.take()], ["", "", "W Space"]);
    next(&mut d, [InputEvent::KeyDown(Key::Space)]);
    assert_eq!(polled(&d, "jump"), "dp");
}

#[test]
fn a_tap_that_an_update_consumes_by_name_never_reaches_a_later_fixed_step() {
    let (mut d, node, log) = game_with_node();
    d.bindings_mut().bind("use", Key::E);
    d.set_fixed_step(0.25);
    for name in ["door", "chest"] {
        let (thing, log) = (d.add(node, Node::group()), log.clone());
        d.schedule_update(thing, move |_, d, _| {
            if d.input().pressed("use") {
                d.consume("use");
                log.push(name);
            }
        });
    }
    let own = log.clone();
    d.schedule_fixed_update(node, move |_, d, _| own.push(format!("[{}]", polled(d, "use"))));
    tap(&mut d, Key::E);
    assert_eq!(log.frames(&mut d, 2, 0.125), "door|[]");
}

#[test]
fn a_consumed_stick_stays_hidden_on_its_way_back() {
    let (mut d, _) = game();
    let push = |x: f32| [InputEvent::PadStick(0, Stick::Left, vec2(x, 0.0))];
    next(&mut d, push(1.0));
    d.consume(PadButton::StickRight(Stick::Left));
    for (x, seen) in [(0.9, 0.0), (0.3, 0.0), (1.0, 1.0)] {
        next(&mut d, push(x));
        assert_eq!(d.input().arrows().x, seen);
    }
}

#[test]
fn a_block_holds_only_while_its_owner_is_running_and_shown() {
    let (mut d, node, _) = game_with_node();
    let menu = d.add(node, Node::group());
    let seen = |d: &Director| {
        let input = d.input();
        [input.down(Key::A), input.down(PadButton::South), input.down(Control::Pointer), input.wheel().y == 1.0]
    };
    next(&mut d, [InputEvent::KeyDown(Key::A), InputEvent::PadButton(0, PadButton::South, 1.0)]);
    next(&mut d, [InputEvent::MouseDown(MouseButton::Left), InputEvent::Wheel(Vec2::Y)]);
    d.block_input(menu, Blocked::Keys);
    assert_eq!(seen(&d), [false, true, true, true]);
    d.block_input(menu, Blocked::All);
    d.block_input(node, Blocked::Keys);
    assert_eq!((seen(&d), d.input().raw_down(Key::A)), ([false; 4], true));
    d[node].visible = false;
    assert_eq!(seen(&d), [true; 4]);
    d[node].visible = true;
    d.remove(menu);
    assert_eq!(seen(&d), [false, true, true, true]);
    d.push_scene(|_, _| Ok(Empty)).unwrap();
    steps(&mut d, 1, 0.1);
    assert!(d.input().down(Key::A));
    d.pop_scene();
    steps(&mut d, 1, 0.1);
    assert!(!d.input().down(Key::A));
    d.block_input(node, Blocked::Nothing);
    assert!(d.input().down(Key::A));
}

#[test]
fn a_press_from_before_a_block_is_released_and_one_from_within_is_never_pressed() {
    let (mut d, node, _) = game_with_node();
    d.bindings_mut().bind("charge", Key::C);
    next(&mut d, [InputEvent::KeyDown(Key::C)]);
    d.block_input(node, Blocked::All);
    assert_eq!(polled(&d, "charge"), "");
    next(&mut d, [InputEvent::KeyUp(Key::C)]);
    assert_eq!(polled(&d, "charge"), "r");
    next(&mut d, [InputEvent::KeyDown(Key::C)]);
    d.block_input(node, Blocked::Nothing);
    assert_eq!(polled(&d, "charge"), "d");
}

#[test]
fn a_click_or_a_turn_that_a_node_consumes_is_hidden_and_others_are_not() {
    let (mut d, node, _) = game_with_node();
    d.bindings_mut().bind("fire", MouseButton::Left);
    let map = d.add(node, Node::group().size([20.0, 20.0]));
    d.listen_to(map, map, |_, d, pointer: &Pointer| d.consume_pointer(pointer.id));
    d.listen_to(map, map, |_, d, _: &Wheel| d.consume_wheel());
    for (at, seen) in [([5.0, 5.0], ""), ([50.0, 5.0], "pr")] {
        steps(&mut d, 1, 0.1);
        click(&mut d, at);
        d.poll_input();
        assert_eq!([polled(&d, "fire"), polled(&d, Control::Pointer)], [seen; 2]);
    }
    next(&mut d, [InputEvent::Wheel(Vec2::Y), InputEvent::MouseMove(Vec2::ONE), InputEvent::Wheel(Vec2::X)]);
    assert_eq!(d.input().wheel(), Vec2::Y);
    d.consume_wheel();
    assert_eq!(d.input().wheel(), Vec2::ZERO);
}

#[test]
fn the_primary_pointer_is_the_mouse_or_the_first_finger_and_never_jumps_to_a_second() {
    let (mut d, _) = game();
    let finger = |number: u64, phase: Phase, x: f32| InputEvent::Touch(number, phase, vec2(x, 0.0));
    for (event, seen, x) in [
        (InputEvent::MouseMove(vec2(1.0, 0.0)), "", 1.0),
        (InputEvent::MouseDown(MouseButton::Right), "", 1.0),
        (InputEvent::MouseDown(MouseButton::Left), "dp", 1.0),
        (InputEvent::MouseUp(MouseButton::Left), "r", 1.0),
        (finger(7, Phase::Down, 2.0), "dp", 2.0),
        (finger(3, Phase::Down, 3.0), "d", 2.0),
        (InputEvent::MouseMove(vec2(4.0, 0.0)), "d", 2.0),
        (finger(7, Phase::Move, 5.0), "d", 5.0),
        (finger(7, Phase::Up, 6.0), "r", 6.0),
        (finger(3, Phase::Move, 7.0), "", 6.0),
        (finger(7, Phase::Down, 8.0), "dp", 8.0),
        (InputEvent::Focus(false), "r", 8.0),
    ] {
        next(&mut d, [event.clone()]);
        assert_eq!((polled(&d, Control::Pointer).as_str(), d.input().pointer().x), (seen, x), "{event:?}");
    }
}

#[test]
fn a_held_pad_repeats_on_real_time_at_any_frame_rate_until_it_is_let_go() {
    for rate in [20, 60, 144] {
        let (mut d, node, log) = game_with_node();
        log.hear(&mut d, node, |repeat: &ButtonRepeat| format!("{:?}", repeat.pad.unwrap()));
        d.pause();
        d.feed(InputEvent::KeyDown(Key::Down));
        // A real stick never holds still.
        for frame in 0..rate {
            d.feed(InputEvent::PadStick(2, Stick::Left, vec2(0.0, -0.8 - (frame % 2) as f32 / 10.0)));
            steps(&mut d, 1, 1.0 / rate as f32);
        }
        assert_eq!(log.take(), "2 2 2 2 2 2");
        assert_eq!(log.frames(&mut d, 2, 30.0), "2|2");
        d.feed(InputEvent::PadDisconnected(2));
        assert_eq!(log.frames(&mut d, 2, 1.0), "|");
    }
}

#[test]
fn a_click_a_tap_or_a_turn_on_a_widget_is_not_the_games() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    game.add(scene, Button::new("Map").at([400.0, 300.0]));
    for (at, seen, turn) in [(vec2(400.0, 300.0), "", 0.0), (vec2(9.0, 9.0), "dp", 1.0)] {
        next(
            &mut game,
            [InputEvent::MouseMove(at), InputEvent::MouseDown(MouseButton::Left), InputEvent::Wheel(Vec2::Y)],
        );
        assert_eq!((polled(&game, MouseButton::Left).as_str(), game.input().wheel().y), (seen, turn));
        game.release(MouseButton::Left)?;
        next(&mut game, [InputEvent::Touch(0, Phase::Down, at)]);
        assert_eq!(polled(&game, Control::Pointer), seen);
        game.feed(InputEvent::Touch(0, Phase::Up, at));
    }
    Ok(())
}
