//! No arguments to the bindings of text, widgets, input, the window and data make the engine panic or hang.

use super::lua::field;
use super::lua_text::{helped, helped_in};
use super::*;

/// Calls each binding with odd values, over and over, in every frame.
const SCRIPT: &str = include_str!("lua_interface_abuse.lua");

#[test]
fn odd_arguments_never_panic() -> Result<()> {
    let png = Pixels::from_fn(8, 8, |_, _| Color::RED)?.to_png()?;
    let files: [(&str, &[u8]); 3] =
        [("dot.png", &png), ("en.ftl", b"a = { $a } { NUMBER($a) }"), ("abuse.lua", SCRIPT.as_bytes())];
    let mut unworked: Option<Vec<u32>> = None;
    for seed in [4, 8] {
        let mut game = helped_in(App::new("").seed(seed), &files, "require('abuse')(self, d, me)")?;
        let mut random = oorandom::Rand32::new(seed);
        for _ in 0..12 {
            let mut point = || vec2(random.rand_float() * 800.0, random.rand_float() * 600.0);
            game.drag(point(), point(), 0.03)?;
            game.feed(InputEvent::Wheel(vec2(1.0, -3.0)));
            let keys = [Key::Tab, Key::Enter, Key::Down, Key::Right, Key::End, Key::Escape];
            game.press(keys[random.rand_range(0..6) as usize])?;
            game.type_text("é")?;
        }
        let refused: Vec<u32> = field(&game, "never_worked");
        unworked.get_or_insert_with(|| refused.clone()).retain(|call| refused.contains(call));
    }
    assert_eq!(unworked, Some(Vec::new()), "these calls were refused every time");
    Ok(())
}

#[test]
fn panels_nested_very_deep_fit_a_small_stack() {
    let body = "local parent = me
        for _ = 1, 1000 do parent = d:add(parent, Panel.column()) end
        d:add(parent, Button.new('Deep'):focused())";
    let play = move || {
        let mut game = helped(body).unwrap();
        game.frames(2).unwrap();
        assert!(game.focused().is_some());
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(play).unwrap().join().unwrap();
}

#[test]
fn what_scripts_leave_in_widgets_and_bindings_counts_as_their_memory() {
    for body in [
        "local text = ('x'):rep(1 << 20) for at = 1, 999 do d:bind(text .. at, Key.A) end",
        "local text = ('x'):rep(1 << 20) for _ = 1, 999 do d:widget(d:add(me, Panel.new())).accessible_name = text end",
        "local text = ('x'):rep(1 << 16) for _ = 1, 999 do d:set_tooltip(d:add(me, Node.group()), text) end",
        "local choices = {} for at = 1, 100000 do choices[at] = '' end Dialog.new('', choices)",
        "for _ = 1, 999 do d:add(me, VirtualList.new(9999, 1, print):size(9999)) end",
    ] {
        assert_fails(helped(body), &["main.lua:3", "limit of 256 MiB"]);
    }
}
