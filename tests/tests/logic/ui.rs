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

/// A menu of buttons that are named by their numbers. The first has the focus.
fn with_menu(rows: usize) -> Result<(Tester, Id, Vec<Id<Button>>)> {
    let (mut game, scene, panel, _) = with_panel();
    let rows: Vec<_> = (0..rows).map(|row| game.add(panel, Button::new(row).name(row.to_string()))).collect();
    game.focus(rows[0]);
    game.frames(1)?;
    Ok((game, scene, rows))
}

/// Logs each of `buttons` when an update polls it as pressed.
fn poll(game: &mut Tester, scene: Id, buttons: &[(&'static str, AnyButton)]) -> Log {
    let (log, buttons) = (Log::default(), buttons.to_vec());
    let own = log.clone();
    game.schedule_update(scene, move |_, d, _| {
        for (name, _) in buttons.iter().filter(|(_, button)| d.input().pressed(*button)) {
            own.push(name);
        }
    });
    log
}

#[test]
fn a_held_direction_on_a_gamepad_keeps_moving_the_focus_until_it_is_let_go() -> Result<()> {
    let (mut game, _, _) = with_menu(40)?;
    game.pause();
    game.hold(PadButton::Down)?;
    game.seconds(0.2)?;
    assert_eq!(focus_name(&game), "1");
    game.seconds(1.0)?;
    game.release(PadButton::Down)?;
    let reached = focus_name(&game).to_owned();
    assert!((8..=11).contains(&reached.parse::<u32>().unwrap()), "{reached}");
    game.seconds(1.0)?;
    assert_eq!(focus_name(&game), reached);
    Ok(())
}

#[test]
fn a_held_south_button_presses_once_and_a_stick_held_before_a_menu_opens_does_not_run_through_it() -> Result<()> {
    let (mut game, scene, panel, log) = with_panel();
    game.hold(PadButton::Down)?;
    for name in ["first", "second"] {
        game.add(panel, Button::new(name).name(name));
    }
    let first = game.node("first")?;
    game.focus(first);
    log.hear(&mut game, scene, |_: &Click| "click".into());
    game.hold(PadButton::South)?;
    game.seconds(1.5)?;
    assert_eq!((focus_name(&game), log.take().as_str()), ("first", "click"));
    Ok(())
}

#[test]
fn polled_input_shows_only_what_no_widget_has_used() -> Result<()> {
    let (mut game, scene, _) = with_menu(2)?;
    let keys = [("down", Key::Down), ("enter", Key::Enter), ("jump", Key::J), ("left", Key::Left)];
    let mut buttons = keys.map(|(name, key)| (name, key.into())).to_vec();
    buttons.push(("mouse", MouseButton::Left.into()));
    let log = poll(&mut game, scene, &buttons);
    for (_, key) in keys {
        game.press(key)?;
    }
    game.click("0")?;
    assert_eq!(log.take(), "jump left");
    game.click_at([5.0, 5.0])?;
    game.clear_focus();
    game.press(Key::Enter)?;
    assert_eq!(log.take(), "mouse enter");
    Ok(())
}

#[test]
fn a_polled_hero_stands_still_behind_a_dialog_and_while_the_player_types() -> Result<()> {
    let (mut game, scene, panel, _) = with_panel();
    let walks = |game: &mut Tester| -> Result<bool> {
        game.hold(Key::Right)?;
        game.frames(2)?;
        let walks = game.input().arrows().x > 0.0;
        game.release(Key::Right).map(|()| walks)
    };
    game.add(scene, Dialog::new("Rest?", ["Yes"]));
    assert!(!walks(&mut game)?);
    game.press(Key::Enter)?;
    assert!(walks(&mut game)?);
    game.add(panel, TextField::new("").focused());
    assert!(!walks(&mut game)?);
    game.press(Key::Escape)?;
    game.remove(panel);
    assert!(walks(&mut game)?);
    Ok(())
}

#[test]
fn the_press_that_answers_a_dialog_does_not_open_it_again() -> Result<()> {
    let (mut game, scene, _, _) = with_panel();
    game.bindings_mut().bind("talk", Key::Space).bind("talk", PadButton::South).bind("talk", Key::Escape);
    game.schedule_update(scene, move |_, d, _| {
        if d.input().pressed("talk") {
            d.add(scene, Dialog::new("Hello", ["Bye"]));
        }
    });
    for button in [Key::Space.into(), AnyButton::Pad(PadButton::South), Key::Escape.into()] {
        for open in [1, 0] {
            game.press(button)?;
            game.frames(3)?;
            assert_eq!(game.all::<Dialog>().len(), open, "{button:?}");
        }
    }
    Ok(())
}

#[test]
fn the_focus_follows_the_games_controls_through_a_rebinding() -> Result<()> {
    let (mut game, _, _) = with_menu(5)?;
    game.bindings_mut().bind("south", Key::S);
    game.set_intent_control(Intent::Down, "south");
    let mut row_after = |key: Key, then: fn(&mut Director)| {
        game.press(key).unwrap();
        then(&mut game);
        focus_name(&game).to_owned()
    };
    assert_eq!(row_after(Key::S, |_| {}), "1");
    assert_eq!(row_after(Key::Down, |d| _ = d.bindings_mut().rebind("south", Key::J)), "1");
    assert_eq!(row_after(Key::S, |_| {}), "1");
    assert_eq!(row_after(Key::J, |d| d.set_intent_control(Intent::Down, None)), "2");
    assert_eq!(row_after(Key::Down, |_| {}), "3");
    Ok(())
}

#[test]
fn a_focused_button_that_is_hidden_detached_or_removed_cannot_be_pressed_and_the_change_is_told() -> Result<()> {
    let takings: [fn(&mut Director, Id); 4] = [
        |d, id| d[id].visible = false,
        |d, id| d.detach(id),
        |d, id| d.remove(id),
        |d, id| d.set_subtree_paused(id, true),
    ];
    for take_away in takings {
        let (mut game, scene, rows) = with_menu(1)?;
        let (log, button) = (Log::default(), rows[0].untyped());
        log.hear(&mut game, scene, |_: &Click| "click".into());
        log.hear(&mut game, scene, move |moved: &FocusChanged| {
            format!("{} {:?}", moved.from == Some(button), moved.to)
        });
        let panel = game.parent(button).unwrap();
        take_away(&mut game, panel);
        game.press(Key::Space)?;
        assert_eq!(log.take(), "true None");
    }
    Ok(())
}

#[test]
fn a_slider_in_a_list_takes_a_tap_or_a_drag_along_it_and_leaves_one_across_it() -> Result<()> {
    for (way, value, scrolls) in [([0.0, 0.0], 0.5, false), ([300.0, 20.0], 1.0, false), ([15.0, 90.0], 0.1, true)] {
        let (mut game, scene, panel, log) = with_panel();
        let list = game.add(panel, List::new());
        let sliders: Vec<_> = (0..12).map(|_| game.add(list, Slider::new(0.0..=1.0, 0.1).step(0.1))).collect();
        log.hear(&mut game, scene, |_: &Slid| "slid".into());
        game.frames(1)?;
        let from = game.to_world(sliders[2], Vec2::ZERO);
        game.drag(from, from + Vec2::from(way), 0.2)?;
        assert_eq!(game.content(sliders[2]).unwrap().value, value);
        assert_eq!((game.content(list).unwrap().scroll() > 0.0, log.take().is_empty()), (scrolls, scrolls));
    }
    Ok(())
}

#[test]
fn a_slider_by_itself_follows_the_pointer_from_where_it_lands_and_clicks_when_it_is_let_go() -> Result<()> {
    let (mut game, scene, panel, log) = with_panel();
    let slider = game.add(panel, Slider::new(0.0..=10.0, 0.0).step(1.0));
    log.hear(&mut game, scene, |slid: &Slid| slid.value.to_string());
    game.on_click(slider, scene, log.timer("click"));
    game.frames(1)?;
    for (phase, x) in [(Phase::Down, 400.0), (Phase::Move, 438.0), (Phase::Up, 438.0)] {
        game.feed(InputEvent::Touch(1, phase, vec2(x, 300.0)));
        game.frames(1)?;
    }
    assert_eq!(log.take(), "5 7 click");
    Ok(())
}

#[test]
fn the_nearest_theme_holds_and_follows_a_widget_or_a_label_to_a_new_parent() -> Result<()> {
    let (mut game, scene, _, _) = with_panel();
    let [large, group] = [(); 2].map(|()| game.add(scene, Node::group()));
    game.set_theme_of(large, Theme::default().scaled(2.0));
    let [plain, own] = [(); 2].map(|()| game.add(group, Button::new("Go")));
    let [follower, other] = [(); 2].map(|()| game.add(group, Label::new("Go").font_size(18.0)));
    game.set_theme_of(own, Theme::default().scaled(0.5));
    game.follow_theme(follower);
    let heights = |game: &mut Tester| {
        game.frames(1).unwrap();
        [game[plain].size.y, game[own].size.y, (game[follower].size.y / game[other].size.y).round()]
    };
    assert_eq!(heights(&mut game), [38.0, 19.0, 1.0]);
    game.attach(large, group)?;
    assert_eq!(heights(&mut game), [76.0, 19.0, 2.0]);
    game.set_theme(Theme::default().scaled(3.0));
    assert_eq!(heights(&mut game), [76.0, 19.0, 2.0]);
    game.set_theme_of(large, None);
    assert_eq!(heights(&mut game), [114.0, 19.0, 3.0]);
    Ok(())
}

#[test]
fn an_open_dialog_follows_its_theme_and_its_caption() -> Result<()> {
    let size = |early: bool| -> Result<Vec2> {
        let (mut game, scene, _, _) = with_panel();
        let question = "Is it really your wish to throw the only key to the tower into the moat?";
        if early {
            game.set_theme(Theme::default().scaled(1.5));
        }
        let dialog = game.add(scene, Dialog::new(if early { question } else { "Sure?" }, ["No", "Yes"]));
        game.frames(1)?;
        game.set_theme(Theme::default().scaled(1.5));
        game.widget_mut(dialog).unwrap().set_caption(question);
        game.frames(1).map(|()| game[dialog].size)
    };
    assert_eq!(size(false)?, size(true)?);
    Ok(())
}
