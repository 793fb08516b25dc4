use super::*;

/// An area with room for 3 rows of 10 characters, whose text has its top left at (110, 330).
fn with_area(text: &str) -> (Tester, Id<TextArea>, Log) {
    let (mut game, scene, log) = grid_game();
    let area = game.add(scene, TextArea::new(text).rows(3).size([120.0, 0.0]).at([160.0, 300.0]).focused());
    game.frames(1).unwrap();
    (game, area, log)
}

fn caret(game: &Tester, area: Id<TextArea>) -> usize {
    game.content(area).unwrap().selection().end
}

fn scroll(game: &Tester, area: Id<TextArea>) -> f32 {
    game.content(area).unwrap().scroll()
}

/// Lines of five bytes each, with the break.
fn numbered(lines: usize) -> String {
    (0..lines).map(|line| format!("{line:04}")).collect::<Vec<_>>().join("\n")
}

#[test]
fn enter_breaks_the_line_and_a_paste_keeps_line_breaks_of_any_kind() -> Result<()> {
    let (mut game, area, log) = with_area("a");
    assert_eq!(game[area].size, vec2(120.0, 80.0));
    game.press(Key::Enter)?;
    game.copy_text("b\r\nc\rd\u{2029}\te\u{7}");
    ctrl(&mut game, Key::V)?;
    ctrl(&mut game, Key::Enter)?;
    assert_eq!(log.take(), "[a\n] [a\nb\nc\nd\n\te] <a\nb\nc\nd\n\te>");
    Ok(())
}

#[test]
fn up_and_down_keep_their_column_through_short_empty_and_wrapped_rows() -> Result<()> {
    let (mut game, area, _) = with_area("abcdefgh\nab\n\nsixty six sevens");
    game.click_at([160.0, 320.0])?;
    let mut visit = |key: Key| game.press(key).map(|()| caret(&game, area)).unwrap();
    assert_eq!([Key::Down; 5].map(&mut visit), [11, 12, 18, 28, 29]);
    assert_eq!([Key::Up; 5].map(&mut visit), [18, 12, 11, 5, 0]);
    Ok(())
}

#[test]
fn home_and_end_keep_to_a_wrapped_row() -> Result<()> {
    let (mut game, area, _) = with_area("0123456789abcdefghijKLM");
    let mut visit = |key: Key| game.press(key).map(|()| caret(&game, area)).unwrap();
    assert_eq!([Key::Up, Key::End, Key::End, Key::Home, Key::Home].map(&mut visit), [13, 20, 20, 10, 10]);
    Ok(())
}

#[test]
fn a_key_in_the_same_frame_as_typing_sees_the_new_rows() -> Result<()> {
    let (mut game, area, _) = with_area("");
    game.feed(InputEvent::Text("0123456789abc".into()));
    game.press(Key::Up)?;
    assert_eq!(caret(&game, area), 3);
    Ok(())
}

#[test]
fn the_view_follows_the_caret_and_closes_up_when_the_text_shrinks() -> Result<()> {
    let (mut game, area, _) = with_area(&numbered(10));
    assert_eq!(scroll(&game, area), 0.0);
    game.type_text("!")?;
    assert_eq!(scroll(&game, area), 140.0);
    game.press(Key::PageUp)?;
    assert_eq!((scroll(&game, area), caret(&game, area)), (80.0, 34));
    game.click_at([111.0, 320.0])?;
    assert_eq!(caret(&game, area), 20);
    game.content_mut(area).unwrap().set_text(numbered(4));
    game.frames(1)?;
    assert_eq!(scroll(&game, area), 20.0);
    Ok(())
}

#[test]
fn the_wheel_and_a_pad_scroll_without_the_caret_and_the_pad_then_moves_on() -> Result<()> {
    let (mut game, area, _) = with_area(&numbered(8));
    let scene = game.scene().unwrap();
    let below = game.add(scene, Button::new("Send").at([160.0, 200.0]));
    game.feed(InputEvent::MouseMove(vec2(160.0, 300.0)));
    game.feed(InputEvent::Wheel(vec2(0.0, -1.0)));
    game.seconds(1.0)?;
    assert_eq!((scroll(&game, area), caret(&game, area)), (40.0, 39));
    (0..2).try_for_each(|_| game.press(PadButton::Down))?;
    assert_eq!((scroll(&game, area), game.focused()), (100.0, Some(area.untyped())));
    game.press(PadButton::Down)?;
    assert_eq!(game.focused(), Some(below.untyped()));
    Ok(())
}

#[test]
fn a_finger_scrolls_and_a_tap_places_the_caret() -> Result<()> {
    let (mut game, area, _) = with_area(&numbered(10));
    game.drag([160.0, 280.0], [160.0, 340.0], 0.5)?;
    assert!((scroll(&game, area) - 60.0).abs() < 0.01 && caret(&game, area) == 49);
    game.tap_at([130.0, 320.0])?;
    assert_eq!(game.content(area).unwrap().selection(), 17..17);
    Ok(())
}

#[test]
fn the_mouse_held_below_an_area_goes_on_selecting_until_it_is_let_go() -> Result<()> {
    let (mut game, area, _) = with_area(&numbered(100));
    game.feed(InputEvent::MouseMove(vec2(110.0, 320.0)));
    game.hold(MouseButton::Left)?;
    game.feed(InputEvent::MouseMove(vec2(110.0, 255.0)));
    game.seconds(1.0)?;
    game.release(MouseButton::Left)?;
    let selection = game.content(area).unwrap().selection();
    assert!(selection.start == 0 && (75..150).contains(&selection.end), "{selection:?}");
    game.seconds(1.0)?;
    assert_eq!(game.content(area).unwrap().selection(), selection);
    Ok(())
}

#[test]
fn typing_shapes_one_paragraph_and_blinking_or_moving_none() -> Result<()> {
    let (mut game, _, _) = with_area(&numbered(500));
    let before = game.stats().texts_shaped;
    [Key::Up, Key::PageUp, Key::Left].into_iter().try_for_each(|key| game.press(key))?;
    game.seconds(1.1)?;
    assert_eq!(game.stats().texts_shaped, before);
    game.type_text("x")?;
    assert_eq!(game.stats().texts_shaped, before + 1);
    Ok(())
}

#[test]
fn pastes_of_many_lines_are_undone_and_redone_whole() -> Result<()> {
    let (mut game, area, _) = with_area(&numbered(200));
    [Key::A, Key::C, Key::End, Key::V, Key::V, Key::Z, Key::Z, Key::Y]
        .into_iter()
        .try_for_each(|key| ctrl(&mut game, key))?;
    game.press(Key::Backspace)?;
    assert_eq!(game.content(area).unwrap().text().to_owned() + "9", numbered(200).repeat(2));
    Ok(())
}

#[test]
fn a_new_width_or_theme_wraps_the_text_again() -> Result<()> {
    let (mut game, area, _) = with_area("0123456789abcdefghijKLM");
    game[area].size.x = 220.0;
    game.frames(1)?;
    game.press(Key::Home)?;
    assert_eq!(caret(&game, area), 20);
    game.set_theme(Theme::default().scaled(0.5));
    game.frames(1)?;
    game.press(Key::Home)?;
    assert_eq!(caret(&game, area), 0);
    Ok(())
}

#[test]
fn in_a_list_a_field_takes_a_finger_along_it_and_an_area_passes_on_what_it_cannot_scroll() -> Result<()> {
    let (mut game, scene, _) = grid_game();
    let list = game.add(scene, List::new().size([300.0, 300.0]).at([400.0, 300.0]));
    let field = game.add(list, TextField::new("0123456789abcdefghij"));
    let area = game.add(list, TextArea::new(numbered(5)).rows(3));
    game.add(list, Button::new("").size([0.0, 600.0]));
    game.frames(1)?;
    let drag = |game: &mut Tester, widget: Id, way: Vec2| {
        let from = game.world_bounds(widget).unwrap().center();
        game.drag(from, from + way, 1.0).map(|()| game.content(list).unwrap().scroll())
    };
    assert_eq!(drag(&mut game, field.untyped(), vec2(-50.0, 5.0))?, 0.0);
    assert_eq!(game.content(field).unwrap().selection().len(), 5);
    assert_eq!((drag(&mut game, area.untyped(), vec2(0.0, 60.0))?, scroll(&game, area)), (0.0, 40.0));
    assert!(drag(&mut game, area.untyped(), vec2(0.0, 30.0))? > 0.0);
    Ok(())
}
