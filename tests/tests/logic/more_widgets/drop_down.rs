use super::*;

fn levels(game: &mut Tester, parent: Id, log: &Log, at: [f32; 2]) -> Result<Id<DropDown>> {
    let list = game.add(parent, DropDown::new(["Easy", "Fair", "Cruel"], 1).at(at).name("level"));
    log.hear(game, parent, |chosen: &Chosen| chosen.index.to_string());
    game.frames(1)?;
    Ok(list)
}

fn menu(d: &Director) -> Option<Rect> {
    with_role(d, Role::List).first().map(|menu| menu.bounds)
}

fn row(d: &Director, name: &str) -> Vec2 {
    named(d, Role::ListItem, name).bounds.center()
}

#[test]
fn the_mouse_or_a_finger_picks_a_choice() -> Result<()> {
    let (mut game, scene, log) = screen();
    let list = levels(&mut game, scene, &log, [400.0, 300.0])?;
    let button = game.widget_info(list).unwrap();
    assert_eq!((button.role, button.value), (Role::DropDown, Value::Text("Fair".into())));
    game.click("level")?;
    assert_near(menu(&game).unwrap().point([0.0, 1.0]), button.bounds.min);
    assert_eq!(named(&game, Role::ListItem, "Fair").value, Value::On(true));
    let cruel = row(&game, "Cruel");
    game.click_at(cruel)?;
    assert_eq!((menu(&game), game.content(list).unwrap().selected()), (None, 2));
    for _ in ["another", "the same"] {
        game.tap("level")?;
        let easy = row(&game, "Easy");
        game.tap_at(easy)?;
    }
    assert_eq!((log.take(), menu(&game)), ("2 0".into(), None));
    assert_eq!(game.widget_info(list).unwrap().bounds, button.bounds);
    Ok(())
}

#[test]
fn a_pad_picks_or_backs_out_and_the_game_hears_none_of_it() -> Result<()> {
    let (mut game, scene, log) = screen();
    let list = levels(&mut game, scene, &log, [400.0, 300.0])?;
    game.add(scene, Button::new("Under").at([400.0, 60.0]));
    game.listen(scene, log.listener::<ButtonDown>("heard"));
    game.focus(list);
    game.press(PadButton::South)?;
    assert_eq!(focus_name(&game), "Fair");
    presses(&mut game, [PadButton::Down, PadButton::Down, PadButton::Down])?;
    assert_eq!(focus_name(&game), "Cruel");
    game.press(PadButton::East)?;
    assert_eq!((menu(&game), log.take()), (None, "".into()));
    presses(&mut game, [Key::Enter, Key::Up, Key::Enter])?;
    assert_eq!((log.take(), game.focused()), ("0".into(), Some(list.untyped())));
    Ok(())
}

#[test]
fn a_press_outside_only_closes_the_list() -> Result<()> {
    let (mut game, scene, log) = screen();
    levels(&mut game, scene, &log, [400.0, 300.0])?;
    let other = game.add(scene, Button::new("Other").at([100.0, 100.0]));
    game.on_click(other, scene, log.timer("other"));
    for place in [[100.0, 100.0], [400.0, 300.0]] {
        game.click("level")?;
        assert!(menu(&game).is_some());
        game.click_at(place)?;
        assert_eq!((menu(&game), log.take()), (None, "".into()));
    }
    Ok(())
}

#[test]
fn the_list_escapes_a_scroll_view_and_opens_upwards_in_a_corner() -> Result<()> {
    let (mut game, scene, log) = screen();
    let view = game.add(scene, ScrollView::vertical().padding(2.0).size([120.0, 44.0]).at([770.0, 30.0]));
    let list = levels(&mut game, view.untyped(), &log, [0.0, 0.0])?;
    game.click("level")?;
    let open = menu(&game).unwrap();
    assert_on_screen(&game, open);
    assert!((open.min.y - game.widget_info(list).unwrap().bounds.max.y).abs() < 0.01);
    let easy = row(&game, "Easy");
    game.click_at(easy)?;
    assert_eq!(log.take(), "0");
    Ok(())
}

#[test]
fn a_long_list_opens_at_its_selection_and_a_swipe_picks_nothing() -> Result<()> {
    let (mut game, scene, log) = screen();
    game.add(scene, DropDown::new(0..300, 250).at([400.0, 400.0]).name("year"));
    log.hear(&mut game, scene, |chosen: &Chosen| chosen.index.to_string());
    game.frames(1)?;
    game.tap("year")?;
    let (open, before) = (menu(&game).unwrap(), row(&game, "250"));
    assert_on_screen(&game, open);
    assert!(open.contains(before), "{before} is outside {open:?}");
    game.drag(open.center(), open.center() + vec2(0.0, 100.0), 0.3)?;
    assert!(row(&game, "250").y > before.y + 90.0);
    assert_eq!(log.take(), "");
    Ok(())
}

#[test]
fn the_list_takes_the_place_scale_and_theme_of_its_drop_down() -> Result<()> {
    let (mut game, scene, log) = screen();
    let group = game.add(scene, Node::group().scale(2.0).at([300.0, 400.0])).untyped();
    game.set_theme_of(group, Theme::default().scaled(0.75));
    let list = levels(&mut game, group, &log, [0.0, 0.0])?;
    game.pause();
    game.click("level")?;
    game.translate(group, [70.0, 30.0]);
    game.frames(1)?;
    let button = game.widget_info(list).unwrap().bounds;
    assert_near(menu(&game).unwrap().point([1.0, 1.0]), button.point([1.0, 0.0]));
    assert!((named(&game, Role::ListItem, "Easy").bounds.size().y - button.size().y).abs() < 0.01);
    Ok(())
}

#[test]
fn the_list_closes_when_its_drop_down_can_no_longer_be_used() -> Result<()> {
    let changes: [fn(&mut Director, Id<DropDown>); 7] = [
        |d, list| d.remove(list),
        |d, list| d[list].visible = false,
        |d, list| d.set_enabled(list, false),
        |d, list| d.set_node_paused(list, true),
        |d, list| d.content_mut(list).unwrap().set_choices(["One"]),
        |d, _| _ = d.add(d.scene().unwrap(), Dialog::new("Pad lost", ["OK"])),
        |d, _| _ = d.push_scene(|_, _| Ok(())),
    ];
    for (at, change) in changes.into_iter().enumerate() {
        let (mut game, scene, log) = screen();
        let list = levels(&mut game, scene, &log, [400.0, 300.0])?;
        game.click("level")?;
        change(&mut game, list);
        game.frames(1)?;
        assert_eq!((game.children(game.notification_node()).len(), log.take()), (0, "".into()), "change {at}");
    }
    Ok(())
}

#[test]
fn escape_closes_the_list_and_not_the_dialog_around_it() -> Result<()> {
    let (mut game, scene, log) = screen();
    let dialog = game.add(scene, Dialog::new("New game", ["Start"]));
    levels(&mut game, dialog.untyped(), &log, [0.0, 0.0])?;
    game.click("level")?;
    assert!(menu(&game).is_some());
    game.press(Key::Escape)?;
    assert!(menu(&game).is_none() && game.get(dialog).is_some());
    Ok(())
}

#[test]
fn choices_can_be_missing_replaced_or_entered_by_name() -> Result<()> {
    let (mut game, scene, log) = screen();
    let list = levels(&mut game, scene, &log, [400.0, 300.0])?;
    game.enter_value(list, Value::Text("Cruel".into()));
    game.enter_value(list, Value::Text("Absent".into()));
    let narrow = game[list].size.x;
    game.content_mut(list).unwrap().set_choices(["A walk in the park", "Hard"]);
    game.frames(1)?;
    assert_eq!((game.content(list).unwrap().selected(), log.take()), (1, "2".into()));
    assert!(game[list].size.x > narrow + 50.0);
    game.content_mut(list).unwrap().set_choices([""; 0]);
    game.click("level")?;
    assert_eq!((menu(&game), game.content(list).unwrap().selected()), (None, 0));
    Ok(())
}
