use super::*;

fn with_panel() -> (Tester, Id, Id<Panel>, Log) {
    let (mut game, scene) = tested(App::new("").resolution(Resolution::FixedHeight));
    let panel = game.add(scene, Panel::new().pin([0.5, 0.5]));
    (game, scene, panel, Log::default())
}

fn focus_name(game: &Tester) -> &str {
    game.focused().and_then(|id| game.name(id)).unwrap_or("")
}

#[test]
fn rows_and_columns_are_laid_out_and_stay_pinned_through_a_resize() -> Result<()> {
    let (mut game, scene, _, _) = with_panel();
    let bar = game.add(scene, Panel::row().padding(5.0).gap(10.0).pin([1.0, 1.0]).cover([1.0, 0.0]));
    let left = game.add(bar, Shape::rect([30.0, 20.0]));
    game.add(bar, Panel::spacer());
    let right = game.add(bar, Button::new("").size([40.0, 20.0]));
    for width in [800, 1200] {
        game.feed(InputEvent::Resized(uvec2(width, 600)));
        game.frames(1)?;
        assert_eq!(game.world_bounds(left), Some(Rect::new([5.0, 575.0], [30.0, 20.0])));
        assert_eq!(game.world_bounds(right), Some(Rect::new([width as f32 - 45.0, 575.0], [40.0, 20.0])));
    }
    game.run(left, move_by(0.1, [0.0, -50.0]));
    game.seconds(0.2)?;
    assert_near(game.to_world(left, Vec2::ZERO), [20.0, 535.0]);
    Ok(())
}

#[test]
fn widgets_swallow_the_pointer_and_a_disabled_one_does_nothing() -> Result<()> {
    let (mut game, scene, panel, log) = with_panel();
    let button = game.add(panel, Button::new("Go").name("go"));
    game.add(panel, Toggle::new("Off", false).disabled().name("off"));
    game.on_click(button, scene, log.timer("click"));
    log.hear(&mut game, scene, |_: &Toggled| "toggled".into());
    log.hear(&mut game, scene, |pointer: &Pointer| format!("{:?}", pointer.phase));
    game.frames(1)?;
    game.click("go")?;
    game.click("off")?;
    game.set_enabled(button, false);
    game.click("go")?;
    game.click_at([5.0, 5.0])?;
    assert_eq!(log.take(), "click Down Up");
    Ok(())
}

#[test]
fn keys_and_a_gamepad_move_the_focus_and_work_the_widgets() -> Result<()> {
    let (mut game, scene, panel, log) = with_panel();
    game.add(panel, Toggle::new("A", false).name("toggle"));
    game.add(panel, Slider::new(0.0..=4.0, 2.0).step(1.0).name("slider"));
    let row = game.add(panel, Panel::row());
    for name in ["left", "right"] {
        game.add(row, Button::new(name).name(name));
    }
    log.hear(&mut game, scene, |toggled: &Toggled| toggled.on.to_string());
    log.hear(&mut game, scene, |slid: &Slid| slid.value.to_string());
    game.frames(1)?;
    let (pad, key) = (AnyButton::Pad, AnyButton::Key);
    let presses = [
        (pad(PadButton::Down), "toggle"),
        (pad(PadButton::South), "toggle"),
        (key(Key::Down), "slider"),
        (pad(PadButton::Right), "slider"),
        (key(Key::Tab), "left"),
        (pad(PadButton::Right), "right"),
        (key(Key::Tab), "toggle"),
    ];
    for (button, focus) in presses {
        game.press(button)?;
        assert_eq!(focus_name(&game), focus);
    }
    assert_eq!(log.take(), "true 3");
    Ok(())
}

#[test]
fn a_dialog_holds_the_pointer_and_the_keys_and_then_gives_the_focus_back() -> Result<()> {
    let (mut game, scene, _, log) = with_panel();
    let behind = game.add(scene, Button::new("Behind").at([60.0, 40.0]).name("behind").focused());
    game.on_click(behind, scene, log.timer("behind"));
    log.hear(&mut game, scene, |_: &KeyDown| "key".into());
    log.hear(&mut game, scene, |answered: &Answered| format!("{:?}", answered.choice));
    for keys in [&[Key::Tab, Key::Enter][..], &[Key::A, Key::Escape]] {
        game.add(scene, Dialog::new("Sure?", ["No", "Yes"]));
        game.frames(1)?;
        game.click("behind")?;
        keys.iter().try_for_each(|&key| game.press(key))?;
        assert_eq!(focus_name(&game), "behind");
    }
    assert_eq!(log.take(), "Some(1) None");
    Ok(())
}

#[test]
fn a_list_scrolls_by_wheel_by_drag_and_to_the_focus() -> Result<()> {
    let (mut game, scene, panel, log) = with_panel();
    let list = game.add(panel, List::new());
    let rows: Vec<_> = (0..30).map(|row| game.add(list, Button::new(row).name(row.to_string()))).collect();
    log.hear(&mut game, scene, |_: &Click| "click".into());
    let scroll = |game: &Tester| game.content(list).unwrap().scroll();
    game.frames(1)?;
    assert_fails(game.click("29"), &["cannot be clicked"]);
    game.feed(InputEvent::MouseMove(vec2(400.0, 300.0)));
    game.feed(InputEvent::Wheel(vec2(0.0, -2.0)));
    game.frames(1)?;
    assert_eq!(scroll(&game), 76.0);
    game.hold(MouseButton::Left)?;
    let before = scroll(&game);
    game.feed(InputEvent::MouseMove(vec2(400.0, 330.0)));
    game.release(MouseButton::Left)?;
    assert_eq!((scroll(&game), log.take()), (before + 30.0, String::new()));
    game.focus(rows[29]);
    game.frames(1)?;
    game.click("29")?;
    assert_eq!(log.take(), "click");
    game.content_mut(list).unwrap().set_scroll(0.0);
    game.frames(1)?;
    game.click("0")
}

#[test]
fn a_text_field_edits_whole_characters_with_selection_clipboard_and_input_method() -> Result<()> {
    let (mut game, scene, panel, log) = with_panel();
    let field = game.add(panel, TextField::new("").max_length(16).focused());
    log.hear(&mut game, scene, |_: &KeyDown| "key".into());
    log.hear(&mut game, scene, |submitted: &Submitted| submitted.text.clone());
    let chord = |game: &mut Tester, modifier: Key, key: Key| {
        game.hold(modifier).and_then(|()| game.press(key)).and_then(|()| game.release(modifier))
    };
    game.type_text("{a} e\u{301}👨‍👩‍👧")?;
    game.press(Key::Backspace)?;
    chord(&mut game, Key::ShiftLeft, Key::Left)?;
    assert_eq!(game.content(field).unwrap().selection(), 4..7);
    chord(&mut game, Key::ControlLeft, Key::X)?;
    game.press(Key::Home)?;
    chord(&mut game, Key::ControlLeft, Key::V)?;
    game.feed(InputEvent::Composing("にほ".into(), None));
    game.press(Key::Backspace)?;
    assert_eq!(game.content(field).unwrap().text(), "e\u{301}{a} ");
    game.type_text("日本")?;
    game.press(Key::End)?;
    game.type_text("0123456789")?;
    game.press(Key::Enter)?;
    assert_eq!(log.take(), "e\u{301}日本{a} 01234567");
    Ok(())
}

#[test]
fn a_new_theme_reaches_the_widgets_that_exist() -> Result<()> {
    let (mut game, _, panel, _) = with_panel();
    let button = game.add(panel, Button::new("Go"));
    game.set_theme(Theme::default().scaled(2.0));
    game.frames(1)?;
    assert_eq!(game[button].size.y, 76.0);
    Ok(())
}
