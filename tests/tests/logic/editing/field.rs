use super::*;

/// A field whose text begins at x = 110 and has room for 10 characters, around y = 300.
fn with_field(text: &str) -> (Tester, Id<TextField>, Log) {
    let (mut game, scene, log) = grid_game();
    let field = game.add(scene, TextField::new(text).size([120.0, 40.0]).at([160.0, 300.0]).focused());
    game.frames(1).unwrap();
    (game, field, log)
}

fn state(game: &Tester, field: Id<TextField>) -> (&str, std::ops::Range<usize>) {
    game.content(field).map(|field| (field.text(), field.selection())).unwrap()
}

#[test]
fn undo_takes_back_a_word_a_paste_or_a_run_of_deletions_and_redo_makes_each_again() -> Result<()> {
    let (mut game, _, log) = with_field("");
    type_keys(&mut game, "red fox")?;
    game.copy_text(" ran\nfar");
    ctrl(&mut game, Key::V)?;
    (0..3).try_for_each(|_| game.press(Key::Backspace))?;
    log.take();
    (0..5).try_for_each(|_| ctrl(&mut game, Key::Z))?;
    assert_eq!(log.take(), "[red fox ran far] [red fox] [red ] []");
    ctrl(&mut game, Key::Y)?;
    (0..4).try_for_each(|_| chord(&mut game, &[Key::SuperLeft, Key::ShiftLeft, Key::Z]))?;
    assert_eq!(log.take(), "[red ] [red fox] [red fox ran far] [red fox ran ]");
    Ok(())
}

#[test]
fn undoing_what_was_typed_over_a_selection_selects_it_again_and_a_new_edit_ends_redo() -> Result<()> {
    let (mut game, field, _) = with_field("old name");
    chord(&mut game, &[Key::ControlLeft, Key::ShiftLeft, Key::Left])?;
    type_keys(&mut game, "hat")?;
    ctrl(&mut game, Key::Z)?;
    assert_eq!(state(&game, field), ("old name", 4..8));
    game.press(Key::Delete)?;
    ctrl(&mut game, Key::Y)?;
    assert_eq!(state(&game, field), ("old ", 4..4));
    Ok(())
}

#[test]
fn text_that_the_game_sets_cannot_be_undone_but_the_same_text_again_keeps_the_history() -> Result<()> {
    let (mut game, field, _) = with_field("");
    game.type_text("a long answer")?;
    game.content_mut(field).unwrap().set_text("a long answer");
    ctrl(&mut game, Key::Z)?;
    assert_eq!(state(&game, field).0, "");
    ctrl(&mut game, Key::Y)?;
    ctrl(&mut game, Key::A)?;
    game.content_mut(field).unwrap().set_text("n\to\r\n");
    ctrl(&mut game, Key::Z)?;
    game.type_text("!")?;
    assert_eq!(state(&game, field), ("no!", 3..3));
    Ok(())
}

#[test]
fn words_are_passed_deleted_and_selected_by_a_double_click() -> Result<()> {
    let (mut game, field, _) = with_field("it's a map");
    ctrl(&mut game, Key::Backspace)?;
    game.press(Key::Home)?;
    ctrl(&mut game, Key::Right)?;
    assert_eq!(state(&game, field), ("it's a ", 4..4));
    ctrl(&mut game, Key::Delete)?;
    assert_eq!(state(&game, field).0, "it's ");
    for (x, word) in [(148.0, 0..4), (152.0, 4..5), (111.0, 0..4)] {
        game.seconds(1.0)?;
        (0..2).try_for_each(|_| game.click_at([x, 300.0]))?;
        assert_eq!(state(&game, field).1, word, "at {x}");
    }
    Ok(())
}

#[test]
fn shortcuts_go_by_the_letter_on_the_key_or_in_another_script_by_its_place() -> Result<()> {
    let selects_all = |key: Key, character: char| -> Result<bool> {
        let (mut game, field, _) = with_field("abc");
        game.feed(InputEvent::KeyLetter(key, character));
        ctrl(&mut game, key).map(|()| state(&game, field).1 == (0..3))
    };
    // AZERTY, with Caps Lock too, and then Russian and Greek.
    for (key, character) in [(Key::Q, 'a'), (Key::Q, 'A'), (Key::A, 'ф'), (Key::A, 'α')] {
        assert!(selects_all(key, character)?, "{character}");
    }
    // AZERTY, Turkish F and a mark of punctuation.
    for character in ['q', 'ü', ';'] {
        assert!(!selects_all(Key::A, character)?, "{character}");
    }
    Ok(())
}

#[test]
fn altgr_types_and_is_no_shortcut() -> Result<()> {
    let (mut game, field, _) = with_field("");
    game.type_text("mo")?;
    chord(&mut game, &[Key::ControlLeft, Key::AltRight, Key::Z])?;
    game.type_text("ż")?;
    assert_eq!(state(&game, field).0, "moż");
    Ok(())
}

#[test]
fn a_keys_letter_and_pasted_lines_replay_without_the_keyboard_or_the_clipboard() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("azerty.replay");
    let start = |log: &Log| {
        let log = log.clone();
        move |d: &mut Director, me: Id<()>| {
            d.add(me, TextArea::new("old").focused());
            log.hear(d, me.untyped(), |edited: &Edited| edited.text.clone());
            Ok(())
        }
    };
    let log = Log::default();
    let mut game = App::new("").record(&file).test(start(&log))?;
    game.copy_text("un\ndeux");
    game.feed(InputEvent::KeyLetter(Key::Q, 'a'));
    game.feed(InputEvent::KeyLetter(Key::W, 'z'));
    [Key::Q, Key::V, Key::W].into_iter().try_for_each(|key| ctrl(&mut game, key))?;
    game.end();
    game.finish()?;
    assert_eq!(log.take(), "un\ndeux old");
    App::new("").replay(&file).test(start(&log))?.finish()?;
    assert_eq!(log.take(), "un\ndeux old");
    Ok(())
}

#[test]
fn unfinished_text_keeps_keys_and_clicks_off_and_is_undone_as_one_with_what_it_replaced() -> Result<()> {
    let (mut game, field, log) = with_field("to Kyoto");
    chord(&mut game, &[Key::ControlLeft, Key::ShiftLeft, Key::Left])?;
    // The caret that the input method names is inside a character.
    game.feed(InputEvent::Composing("なら".into(), Some((1, 4))));
    [Key::Home, Key::Backspace, Key::Enter, Key::Escape].into_iter().try_for_each(|key| game.press(key))?;
    ctrl(&mut game, Key::X)?;
    game.click_at([112.0, 300.0])?;
    assert_eq!((state(&game, field), log.take()), (("to Kyoto", 3..8), String::new()));
    game.feed(InputEvent::Composing(String::new(), None));
    game.type_text("奈良")?;
    ctrl(&mut game, Key::Z)?;
    assert_eq!((state(&game, field).1, log.take()), (3..8, "[to 奈良] [to Kyoto]".into()));
    Ok(())
}

#[test]
fn losing_the_focus_drops_unfinished_text_and_frees_the_keys() -> Result<()> {
    let (mut game, field, _) = with_field("ab");
    game.feed(InputEvent::Composing("か".into(), None));
    game.frames(1)?;
    game.clear_focus();
    game.frames(1)?;
    game.focus(field);
    game.press(Key::Backspace)?;
    assert_eq!(state(&game, field).0, "a");
    Ok(())
}

#[test]
fn a_long_text_follows_the_caret_and_clicks_land_on_what_shows() -> Result<()> {
    let (mut game, field, _) = with_field("0123456789abcdefghij");
    game.click_at([132.0, 300.0])?;
    assert_eq!(state(&game, field).1, 12..12);
    game.press(Key::Home)?;
    game.hold(Key::ShiftLeft)?;
    game.click_at([178.0, 310.0])?;
    assert_eq!(state(&game, field).1, 0..7);
    Ok(())
}

#[test]
fn every_key_is_harmless_in_an_empty_field_or_area_with_a_hint() -> Result<()> {
    use Key::*;
    let (mut game, scene, log) = grid_game();
    let field = game.add(scene, TextField::new("").hint("Name")).untyped();
    let area = game.add(scene, TextArea::new("").hint("Notes").size([1.0, 1.0])).untyped();
    for widget in [field, area] {
        for key in [Home, End, Left, Right, Up, Down, PageUp, PageDown, Backspace, Delete, A, C, X, V, Z, Y] {
            game.focus(widget);
            game.press(key)?;
            ctrl(&mut game, key)?;
        }
    }
    assert_eq!(log.take(), "");
    Ok(())
}

#[test]
fn a_full_field_takes_no_part_of_a_grapheme_and_reports_no_edit() -> Result<()> {
    let (mut game, scene, log) = grid_game();
    let field = game.add(scene, TextField::new("ab").max_length(3).focused());
    game.type_text("e\u{301}")?;
    game.type_text("cd")?;
    game.type_text("e")?;
    assert_eq!(log.take(), "[abc]");
    game.enter_value(field, Value::Text("wxyz".into()));
    game.frames(1)?;
    ctrl(&mut game, Key::Z)?;
    assert_eq!(log.take(), "[wxy] [abc]");
    Ok(())
}
