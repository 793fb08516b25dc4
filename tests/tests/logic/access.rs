//! What a screen reader finds, and what it can do.

use super::*;

/// A game with a panel in the middle of its screen.
fn form() -> (Tester, Id, Id<Panel>) {
    let (mut game, scene) = tested(App::new("Form"));
    let panel = game.add(scene, Panel::new().pin([0.5, 0.5]));
    (game, scene, panel)
}

#[track_caller]
fn assert_reads(game: &mut Tester, lines: &[&str]) {
    game.frames(1).unwrap();
    assert_eq!(game.reader_tree().replace('"', "'").lines().collect::<Vec<_>>(), lines);
}

#[test]
fn widgets_and_labels_are_read_in_order_with_their_roles_values_and_states() {
    let (mut game, _, panel) = form();
    game.add(panel, Label::new("Options"));
    let row = game.add(panel, Panel::row());
    game.add(row, Label::new("Volume"));
    game.add(row, Slider::new(0.0..=1.0, 0.7));
    game.add(panel, ProgressBar::new(0.25));
    game.add(panel, Toggle::new("Music", true).focused());
    game.add(panel, TextField::new("Ada").accessible_name("Name"));
    let list = game.add(panel, List::new().accessible_name("Saves"));
    let first = game.add(list, Button::new("One"));
    game.add(list, Button::new("Two").disabled());
    game.set_raised(first, true);
    assert_reads(
        &mut game,
        &[
            "Text 'Options'",
            "Text 'Volume'",
            "Slider 'Volume' 0.7",
            "ProgressBar '' 0.25",
            "Toggle 'Music' on focused",
            "TextField 'Name' 'Ada'",
            "List 'Saves'",
            "  Button 'One'",
            "  Button 'Two' disabled",
        ],
    );
}

#[test]
fn a_button_without_a_caption_is_named_by_the_labels_inside_it() {
    let (mut game, scene, _) = form();
    let card = game.add(scene, Button::new("").at([200.0, 200.0]));
    game.add(card, Label::new("Dragon").z(-1));
    let badge = game.add(card, Node::group());
    game.add(badge, Label::new("").push(Span::image(white(8))).push(Span::new("costs 7")));
    assert_reads(&mut game, &["Button 'Dragon costs 7'"]);
}

#[test]
fn what_cannot_be_seen_is_not_read() {
    let (mut game, scene, panel) = form();
    game.add(panel, Label::new(" "));
    game.add(panel, Label::new("Faded").opacity(0.0));
    let page = game.add(panel, Panel::column().hidden());
    game.add(page, Label::new("Page"));
    game.add(page, Button::new("Next"));
    let sign = game.add(scene, Label::new("Signpost").at([5000.0, 100.0]));
    let spare = game.create(Label::new("Spare"));
    let _kept = game.retain(spare);
    assert_reads(&mut game, &[]);

    game[page].visible = true;
    game[sign].position.x = 100.0;
    assert_reads(&mut game, &["Text 'Page'", "Button 'Next'", "Text 'Signpost'"]);
    game.push_scene(|d, me| Ok(_ = d.add(me, Label::new("Paused").at([9.0, 9.0])))).unwrap();
    assert_reads(&mut game, &["Text 'Paused'"]);
}

#[test]
fn only_a_dialog_is_read_while_it_is_open() {
    let (mut game, scene, panel) = form();
    game.add(panel, Label::new("Menu"));
    game.add(panel, Button::new("Quit").focused());
    game.add(scene, Dialog::new("Really?", ["Yes", "No"]));
    assert_reads(&mut game, &["Dialog 'Really?'", "  Text 'Really?'", "  Button 'Yes' focused", "  Button 'No'"]);
    assert_fails(game.reader_does("Quit", ReaderAction::Press), &["no \"Quit\"", "Button \"Yes\""]);
    game.reader_does("No", ReaderAction::Press).unwrap();
    assert_reads(&mut game, &["Text 'Menu'", "Button 'Quit' focused"]);
}

#[test]
fn a_readers_actions_send_what_a_players_would() -> Result<()> {
    let (mut game, scene, panel) = form();
    let log = Log::default();
    game.add(panel, Label::new("Volume"));
    game.add(panel, Slider::new(0.0..=10.0, 5.0).step(1.0));
    game.add(panel, Toggle::new("Music", false));
    game.add(panel, TextField::new("").max_length(3).accessible_name("Name"));
    let off = game.add(panel, Button::new("Off").disabled());
    game.on_click(off, scene, log.timer("off"));
    log.hear(&mut game, scene, |slid: &Slid| slid.value.to_string());
    log.hear(&mut game, scene, |toggled: &Toggled| toggled.on.to_string());
    log.hear(&mut game, scene, |edited: &Edited| edited.text.clone());
    for (name, action, heard) in [
        ("Volume", ReaderAction::Increase, "6"),
        ("Volume", ReaderAction::Decrease, "5"),
        ("Volume", ReaderAction::SetNumber(2.2), "2"),
        ("Volume", ReaderAction::SetNumber(1e30), "10"),
        ("Volume", ReaderAction::SetNumber(f32::NAN), ""),
        ("Volume", ReaderAction::SetText("3".into()), ""),
        ("Music", ReaderAction::Press, "true"),
        ("Music", ReaderAction::Focus, ""),
        ("Name", ReaderAction::SetText("Grace".into()), "Gra"),
        ("Name", ReaderAction::Increase, ""),
        ("Off", ReaderAction::Press, ""),
        ("Off", ReaderAction::Focus, ""),
    ] {
        game.reader_does(name, action.clone())?;
        assert_eq!(log.take(), heard, "{name} {action:?}");
    }
    assert!(game.reader_tree().contains("\"Music\" on focused"));
    Ok(())
}

#[test]
fn a_row_that_is_out_of_view_is_read_and_can_be_scrolled_to() -> Result<()> {
    let (mut game, _, panel) = form();
    let list = game.add(panel, List::new().size([200.0, 100.0]));
    let rows: Vec<_> = (0..60).map(|row| game.add(list, Label::new(format!("Row {row}")))).collect();
    let is_in_view = |d: &Director| d.hit_test(rows[59], d.world_bounds(rows[59]).unwrap().center());
    game.frames(1)?;
    assert!(!is_in_view(&game));
    game.reader_does("Row 59", ReaderAction::Reveal)?;
    game.until(2.0, is_in_view)
}

#[test]
fn an_action_that_comes_too_late_does_nothing() -> Result<()> {
    let (mut game, scene, panel) = form();
    let log = Log::default();
    let old = game.add(panel, Button::new("Old"));
    game.on_click(old, scene, log.timer("old"));
    // Each key comes in the same frame as the reader's press, and before it.
    let heard = log.clone();
    game.listen(scene, move |_, d, key: &KeyDown| -> Result<()> {
        if key.code == Key::R {
            d.remove(old);
            let new = d.add(panel, Button::new("New"));
            d.on_click(new, scene, heard.timer("new"));
        } else {
            d.push_scene(|_, _| Ok(Empty))?;
        }
        Ok(())
    });
    for (key, name) in [(Key::R, "Old"), (Key::P, "New")] {
        game.feed(InputEvent::KeyDown(key));
        game.reader_does(name, ReaderAction::Press)?;
    }
    for key in [0, 1, 1 << 32 | 999_999, u64::MAX] {
        game.feed(InputEvent::Reader(key, ReaderAction::Press));
    }
    game.frames(1)?;
    assert_eq!((&*log.take(), game.scenes().len()), ("", 2));
    Ok(())
}

#[test]
fn announcements_are_kept_only_while_a_reader_listens() -> Result<()> {
    let (mut game, ..) = form();
    let before = allocation_counter::measure(|| game.speak("Unheard"));
    assert_eq!((before.count_total, game.has_screen_reader()), (0, false));
    game.feed(InputEvent::ScreenReader(true));
    game.frames(1)?;
    game.speak("Hit");
    game.speak("Hit");
    assert_eq!(game.speech(), ["Hit", "Hit"]);
    for number in 0..1000 {
        game.speak(number);
    }
    assert_eq!(game.speech(), (968..1000).map(|number| number.to_string()).collect::<Vec<_>>());
    game.speak("Too late");
    game.feed(InputEvent::ScreenReader(false));
    game.frames(1)?;
    assert!(game.speech().is_empty() && !game.has_screen_reader());
    Ok(())
}

#[test]
fn a_game_that_was_played_by_screen_reader_replays() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("run.replay");
    let start = |app: App| {
        app.test(|d, me| {
            let panel = d.add(me, Panel::new().pin([0.5, 0.5]));
            let more = d.add(panel, Button::new("More"));
            d.on_click(more, me, move |_, d| {
                let caption = format!("Heard {}", d.has_screen_reader());
                d.add(panel, Toggle::new(caption, false));
            });
            Ok(())
        })
    };
    let mut game = start(App::new("").record(&file))?;
    game.reader_does("More", ReaderAction::Press)?;
    game.reader_does("Heard true", ReaderAction::Press)?;
    game.reader_does("More", ReaderAction::Focus)?;
    let tree = game.reader_tree();
    assert_eq!(tree, "Button \"More\" focused\nToggle \"Heard true\" on\n");
    drop(game);

    let mut again = start(App::new("").replay(&file))?;
    again.frames(3)?;
    assert_eq!(again.reader_tree(), tree);
    again.finish()
}

#[test]
fn a_reader_drops_what_it_has_picked_up_on_any_willing_target_or_puts_it_back() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let (apple, log) = (game.add(scene, Shape::rect([70.0, 70.0]).at([100.0, 100.0])), Log::default());
    game.add(apple, Hotspot::new("Apple"));
    game.set_draggable(apple, Draggable::new(1u8));
    for (name, x) in [("Basket", 300.0), ("Press", 500.0), ("Safe", 700.0)] {
        let target = game.add(scene, Shape::rect([70.0, 70.0]).at([x, 100.0]));
        game.set_drop_target(target, DropTarget::new(move |_, _: &u8| name != "Safe").name(name));
        game.listen_to(target, scene, log.listener::<Dropped<u8>>(name));
    }
    for (choice, dropped) in [("Basket", "Basket"), ("Press", "Press"), ("Apple", "")] {
        game.seconds(0.5)?;
        game.reader_does("Apple", ReaderAction::Press)?;
        assert_reads(&mut game, &["Button 'Basket' focused", "  Button 'Press'", "  Button 'Apple'"]);
        game.reader_does(choice, ReaderAction::Press)?;
        assert_eq!((log.take(), game.dragged()), (dropped.into(), None));
    }
    Ok(())
}
