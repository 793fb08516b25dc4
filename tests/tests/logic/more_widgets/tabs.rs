use super::*;

/// Tabs with a page for each title, which holds a button named after that.
fn book(game: &mut Tester, scene: Id, log: &Log, titles: &[&str]) -> Result<(Id<Tabs>, Vec<Id<TabPage>>)> {
    let panel = game.add(scene, Panel::new().pin([0.5, 0.5]));
    let tabs = game.add(panel, Tabs::new());
    let pages: Vec<_> = titles.iter().map(|title| game.add(tabs, TabPage::new(title))).collect();
    for (&page, title) in pages.iter().zip(titles) {
        game.add(page, Button::new(format!("in {title}")));
    }
    log.hear(game, scene, |chosen: &Chosen| chosen.index.to_string());
    game.frames(1)?;
    Ok((tabs, pages))
}

/// The titles, with a star on the selected one, and then the buttons that show.
fn shown(d: &Director) -> String {
    let title = |tab: WidgetInfo| if tab.value == Value::On(true) { format!("*{}", tab.name) } else { tab.name };
    let titles = with_role(d, Role::Tab).into_iter().map(title);
    titles.chain(with_role(d, Role::Button).into_iter().map(|button| button.name)).collect::<Vec<_>>().join(",")
}

#[test]
fn a_click_a_tap_or_a_screen_reader_turns_the_page() -> Result<()> {
    let (mut game, scene, log) = screen();
    book(&mut game, scene, &log, &["A", "B", "C"])?;
    assert_eq!(shown(&game), "*A,B,C,in A");
    let [a, b, c] = ["A", "B", "C"].map(|name| named(&game, Role::Tab, name));
    assert_eq!(a.parent, Some(with_role(&game, Role::TabList)[0].id));
    assert!(a.bounds.min.y >= named(&game, Role::Button, "in A").bounds.max.y);
    game.click_at(b.bounds.center())?;
    assert_eq!(shown(&game), "A,*B,C,in B");
    game.tap_at(c.bounds.center())?;
    game.tap_at(c.bounds.center())?;
    game.activate(a.id);
    assert_eq!((shown(&game), log.take()), ("*A,B,C,in A".into(), "1 2 0".into()));
    Ok(())
}

#[test]
fn directions_and_shoulders_pass_over_a_disabled_page() -> Result<()> {
    let (mut game, scene, log) = screen();
    let (_, pages) = book(&mut game, scene, &log, &["A", "B", "C"])?;
    game.set_enabled(pages[1], false);
    presses(&mut game, [PadButton::Down, PadButton::Right, PadButton::Right])?;
    assert_eq!((log.take(), focus_name(&game)), ("2".into(), "C".into()));
    presses(&mut game, [PadButton::Down])?;
    assert_eq!(focus_name(&game), "in C");
    presses(&mut game, [PadButton::Up])?;
    assert_eq!(focus_name(&game), "C");

    // The focus must not be lost with the page that it is in.
    presses(&mut game, [PadButton::Down, PadButton::RightBumper])?;
    assert_eq!((log.take(), focus_name(&game)), ("0".into(), "A".into()));
    game.press(Key::PageUp)?;
    let disabled = named(&game, Role::Tab, "B").bounds.center();
    game.click_at(disabled)?;
    assert_eq!((log.take(), shown(&game)), ("2".into(), "A,B,*C,in C".into()));
    Ok(())
}

#[test]
fn the_selection_stays_with_its_page_as_others_come_and_go() -> Result<()> {
    let (mut game, scene, log) = screen();
    let (tabs, pages) = book(&mut game, scene, &log, &["A", "B", "C", "D"])?;
    game.content_mut(tabs).unwrap().select(2);
    game.frames(1)?;
    game.remove(pages[0]);
    game.frames(1)?;
    assert_eq!((shown(&game), game.content(tabs).unwrap().selected()), ("B,*C,D,in C".into(), 1));
    game.remove(pages[2]);
    game.frames(1)?;
    assert_eq!(shown(&game), "B,*D,in D");
    game.remove(pages[3]);
    game.frames(1)?;
    assert_eq!(shown(&game), "*B,in B");

    game.remove_children(tabs);
    game.frames(1)?;
    let page = game.add(tabs, TabPage::new("E"));
    game.add(page, Button::new("in E"));
    game.frames(1)?;
    assert_eq!((shown(&game), log.take()), ("*E,in E".into(), "".into()));
    Ok(())
}

#[test]
fn selecting_in_code_takes_the_focus_along_and_sends_nothing() -> Result<()> {
    let (mut game, scene, log) = screen();
    let (tabs, _) = book(&mut game, scene, &log, &["A", "B"])?;
    let inner = named(&game, Role::Button, "in A").id;
    game.focus(inner);
    game.content_mut(tabs).unwrap().select(usize::MAX);
    game.frames(1)?;
    assert_eq!((shown(&game), focus_name(&game), log.take()), ("A,*B,in B".into(), "B".into(), "".into()));
    Ok(())
}

#[test]
fn the_title_of_a_hidden_page_follows_its_caption() -> Result<()> {
    let (mut game, scene, log) = screen();
    let (_, pages) = book(&mut game, scene, &log, &["Game", "Sound"])?;
    game.widget_mut(pages[1]).unwrap().set_caption("Sonido");
    game.frames(1)?;
    assert_eq!(shown(&game), "*Game,Sonido,in Game");
    Ok(())
}

#[test]
fn titles_share_a_width_that_is_too_small_for_them() -> Result<()> {
    let (mut game, scene, _) = screen();
    let tabs = game.add(scene, Tabs::new().size([300.0, 200.0]).at([400.0, 300.0]).focused());
    for title in ["Grafikeinstellungen", "Steuerungsbelegung", "Barrierefreiheit"] {
        game.add(tabs, TabPage::new(title));
    }
    game.frames(1)?;
    let all = with_role(&game, Role::Tab).iter().map(|tab| tab.bounds).reduce(Rect::union).unwrap();
    assert_near(vec2(all.min.x, all.max.x), [250.0, 550.0]);
    assert_eq!(focus_name(&game), "Grafikeinstellungen");
    Ok(())
}

#[test]
fn unfocusable_tabs_leave_the_keys_to_the_game() -> Result<()> {
    let (mut game, scene, _) = screen();
    let tabs = game.add(scene, Tabs::new().at([400.0, 300.0]).unfocusable());
    game.add(tabs, TabPage::new("A"));
    game.add(tabs, TabPage::new("B"));
    game.frames(1)?;
    let second = named(&game, Role::Tab, "B").bounds.center();
    game.click_at(second)?;
    game.hold(Key::Left)?;
    assert_eq!((shown(&game), game.focused()), ("A,*B".into(), None));
    assert!(game.input().down(Key::Left));
    Ok(())
}
