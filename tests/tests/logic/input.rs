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
