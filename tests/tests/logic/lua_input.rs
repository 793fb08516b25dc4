//! Input and the window, from Lua.

use super::lua_text::{helped, helped_in, notes, tell};
use super::*;

#[test]
fn sticks_are_buttons_that_bind_poll_and_compare() -> Result<()> {
    let mut game = helped(
        r#"d:bindings_mut():bind("left", Stick.left("Right")):bind("right", Key.D):bind_axis("aim", "left", "right")
          :set_dead_zone(0)
        d:listen(me, "PadConnected", function(_, d, event) note(event.pad, event.name) d:rumble(event.pad, 1, 0.5, 9) end)
        d:listen(me, "ButtonDown", function(_, _, event) note(event.button == Stick.left("Right"), event.pad) end)
        d:listen(me, "look", function()
          local input = d:input()
          note(input:axis("aim"), input:pad_value(4, "left"), input:pad_value(5, "left"), input:pads()[1])
          d:consume("left")
          note(input:down("left"), input:raw_down(Stick.left("Right")), d:rumble_of(4)[2])
        end)"#,
    )?;
    game.feed(InputEvent::PadConnected(4, "Pad".into()));
    game.feed(InputEvent::PadStick(4, Stick::Right, vec2(-0.75, 0.0)));
    game.frames(1)?;
    tell(&mut game, "look")?;
    assert_eq!(notes(&game), ["4 Pad", "true 4", "-0.75 0.75 0.0 4", "false true 0.5"]);
    Ok(())
}

#[test]
fn a_name_that_is_no_control_says_what_was_meant() -> Result<()> {
    helped(
        r#"local input, map = d:input(), d:bindings_mut()
        map:bind("jump", Key.Space):bind("duck", Key.S):bind_axis("climb", "duck", "jump")
        fails("did you mean `jump`", input.raw_down, input, "jmup")
        fails("did you mean `Key.Space`", d.consume, d, "space")
        fails("did you mean `Key.Space`", d.bind, d, "jump", "Space")
        fails("it is an axis", input.pad_value, input, 0, "climb")
        fails("did you mean `climb`", input.axis, input, "clinb")
        fails("did you mean `jump`", map.rebind, map, "Jump", Key.W)
        fails("expected the name of a control", map.bind_axis, map, "run", Key.A, Key.D)
        fails("expected a key", input.label, input, PadButton.South)
        fails("did you mean `controls`", map.restore, map, { control = {} })"#,
    )
    .map(drop)
}

#[test]
fn polling_a_name_that_is_no_control_warns_once() -> Result<()> {
    alone("lua_input::polling_a_name_that_is_no_control_warns_once", || {
        let body =
            "d:schedule_update(me, function() assert(not d:input():down('Space') and not d:input():down(Key.A)) end)";
        let warnings = warnings(|| helped(body)?.frames(3))?;
        assert_eq!(warnings, ["main.lua:3: no control is named \"Space\"; did you mean `Key.Space`?"]);
        Ok(())
    })
}

#[test]
fn saved_bindings_come_back_beside_controls_that_are_new() -> Result<()> {
    let app = App::new("").saves(Saves::memory());
    let first = r#"local map = d:bindings_mut():bind("jump", Key.Space):bind("jump", Stick.up("Left")):bind("idle", Key.I)
        map:restore(d:saved("keys")):rebind("jump", Key.W):unbind("idle", Key.I)
        d:save("keys", map:to_table())"#;
    helped_in(app.clone(), &[], first)?;
    let second = r#"d:bindings_mut():bind("jump", Key.Space):bind("dash", Key.X):restore(d:saved("keys"))"#;
    let game = helped_in(app, &[], second)?;
    let bindings = game.input().bindings();
    assert_eq!(bindings.buttons("jump"), [PadButton::StickUp(Stick::Left).into(), AnyButton::Key(Key::W)]);
    assert_eq!(bindings.names().collect::<Vec<_>>(), ["dash", "idle", "jump"]);
    Ok(())
}

#[test]
fn pointers_and_gestures_are_heard_claimed_and_blocked() -> Result<()> {
    let mut game = helped(
        r#"local back, front = d:add(me, Shape.rect(400):at(400, 300)), d:add(me, Shape.rect(400):at(400, 300))
        d:listen_to(front, me, "Pointer", function(_, d, pointer)
          if pointer.phase == "Down" then d:claim("Share") d:consume_pointer(pointer.id) end
        end)
        d:listen_to(back, me, "Pointer", function(_, d, pointer)
          if pointer.phase == "Down" then note(pointer.id == MouseButton.Left, d:input():down(Control.Pointer)) end
          if pointer.phase == "Up" then note(d:is_click_on(back, pointer), pointer.is_drag, pointer.start.x) end
        end)
        d:listen(me, "Pinch", function(_, _, pinch) self.zoom = (self.zoom or 1) * pinch.scale end)
        d:listen(me, "KeyDown", function(_, d, key) note(d:input():down(key.code)) d:block_input(me, "Keys") end)"#,
    )?;
    game.click_at([400.0, 300.0])?;
    game.drag([300.0, 300.0], [20.0, 300.0], 1.0)?;
    game.press(Key::A)?;
    game.press(Key::A)?;
    assert_eq!(notes(&game), ["true false", "true false 400.0", "false false", "false true 300.0", "true", "false"]);
    game.pinch([100.0, 50.0], 50.0, 150.0, 0.5)?;
    assert!(super::lua::field::<f32>(&game, "zoom") > 2.0);
    Ok(())
}

#[test]
fn a_touch_button_holds_a_button_of_its_pad() -> Result<()> {
    let mut game = helped(
        r#"d:add(me, TouchButton.new(PadButton.South, 40):at(100, 100)).pad = 2
        d:add(me, TouchStick.new("Left", 40):at(300, 100))
        d:listen(me, "ButtonDown", function(_, _, event) note(event.button, event.pad) end)"#,
    )?;
    game.feed(InputEvent::Touch(0, Phase::Down, vec2(100.0, 100.0)));
    game.feed(InputEvent::Touch(1, Phase::Down, vec2(335.0, 100.0)));
    game.frames(3)?;
    assert_eq!(notes(&game), ["PadButton.South 2", "PadButton.StickRight(Left) 4294967295"]);
    Ok(())
}

#[test]
fn a_script_sets_up_the_window_and_can_refuse_to_close() -> Result<()> {
    let png = Pixels::from_fn(8, 8, |_, _| Color::RED)?.to_png()?;
    let mut game = helped_in(
        App::new(""),
        &[("dot.png", &png)],
        r#"d:set_design_size(200, 200, "Fill") d:set_fullscreen(true) d:set_stats_key(Key.F1)
        d:set_icon(d:load("dot.png")) d:set_cursor(d:load("dot.png"), 7, 7) d:set_cursor("Hand") d:set_frame_rate(30)
        assert(d:screen() == vec2(200, 150) and d:screen_rect() == d:safe_area() and #d:monitors() == 0)
        fails("outside its image", d.set_cursor, d, d:load("dot.png"), 8, 0)
        fails("did you mean `Hidden`", d.set_cursor, d, "hidden")
        fails("1 to 1000", d.set_frame_rate, d, 1 / 60)
        d:listen(me, "CloseRequested", function()
          if not self.has_asked then d:refuse_close() end
          self.has_asked = true
        end)"#,
    )?;
    game.press(Key::F1)?;
    assert!(game.is_fullscreen() && game.stats_visible());
    for has_ended in [false, true] {
        game.feed(InputEvent::CloseRequested);
        steps(&mut game, 2, 0.1);
        assert_eq!(game.has_ended(), has_ended);
    }
    Ok(())
}
