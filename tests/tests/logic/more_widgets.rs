//! Tabs, drop-downs, tooltips, hotspots, and drag and drop.

mod drag;
mod drop_down;
mod inventory;
mod tabs;
mod tooltip;

use super::*;

fn screen() -> (Tester, Id, Log) {
    let (game, scene) = tested(App::new("").design_size(800, 600));
    (game, scene, Log::default())
}

fn with_role(d: &Director, role: Role) -> Vec<WidgetInfo> {
    d.widgets().into_iter().filter(|info| info.role == role).collect()
}

#[track_caller]
fn named(d: &Director, role: Role, name: &str) -> WidgetInfo {
    with_role(d, role).into_iter().find(|info| info.name == name).expect("no such widget is shown")
}

/// The name of the widget that has the focus.
fn focus_name(d: &Director) -> String {
    d.focused().and_then(|id| d.widget_info(id)).map(|info| info.name).unwrap_or_default()
}

fn middle(d: &Director, id: Id<impl Sized>) -> Vec2 {
    d.node_to_screen(id).unwrap().transform_point2(d[id].rect().center())
}

fn feed(game: &mut Tester, event: InputEvent) -> Result<()> {
    game.feed(event);
    game.frames(1)
}

fn mouse_to(game: &mut Tester, point: impl Into<Vec2>) -> Result<()> {
    feed(game, InputEvent::MouseMove(point.into()))
}

/// Presses the mouse at one point and moves it to another, without letting go.
fn mouse_carry(game: &mut Tester, from: impl Into<Vec2>, to: impl Into<Vec2>) -> Result<()> {
    mouse_to(game, from)?;
    game.hold(MouseButton::Left)?;
    mouse_to(game, to)
}

fn finger(game: &mut Tester, phase: Phase, point: impl Into<Vec2>) -> Result<()> {
    feed(game, InputEvent::Touch(1, phase, point.into()))
}

fn presses<const N: usize>(game: &mut Tester, buttons: [impl Into<AnyButton>; N]) -> Result<()> {
    buttons.into_iter().try_for_each(|button| game.press(button))
}

#[track_caller]
fn assert_on_screen(d: &Director, rect: Rect) {
    let screen = d.screen().grow(0.01);
    assert_eq!(screen.union(rect), screen, "{rect:?} is off the screen");
}

#[test]
fn a_hotspot_makes_a_turned_node_a_button_for_every_device() -> Result<()> {
    let (mut game, scene, log) = screen();
    let door = game.add(scene, Shape::rect([200.0, 20.0]).anchor([0.0, 0.5]).at([300.0, 200.0]).rotation(0.8));
    let spot = game.add(door, Hotspot::new("Door"));
    game.on_click(spot, scene, log.timer("open"));
    game.frames(1)?;

    let on_it = middle(&game, door);
    game.click_at(on_it)?;
    game.tap_at(on_it)?;
    game.click_at(on_it + vec2(50.0, -50.0))?;
    assert_eq!(log.take(), "open open");
    game.clear_focus();
    presses(&mut game, [PadButton::Down, PadButton::South])?;
    assert_eq!((log.take(), focus_name(&game)), ("open".into(), "Door".into()));
    assert_eq!(named(&game, Role::Button, "Door").id, spot);
    Ok(())
}

#[test]
fn a_hotspot_follows_the_box_of_its_parent() -> Result<()> {
    let (mut game, scene, _) = screen();
    let sign = game.add(scene, Label::new("Inn").at([300.0, 200.0]));
    let spot = game.add(sign, Hotspot::new("Inn"));
    game.frames(1)?;
    game.set_text(sign, "The Prancing Walrus");
    game.frames(1)?;
    assert_eq!(game.world_bounds(spot), game.world_bounds(sign));
    game[sign].anchor = Vec2::ZERO;
    game.frames(1)?;
    assert_eq!(game.world_bounds(spot), game.world_bounds(sign));
    Ok(())
}

#[test]
fn a_hotspot_takes_no_room_in_a_panel() -> Result<()> {
    let (mut game, scene, log) = screen();
    let panel = game.add(scene, Panel::new().at([400.0, 300.0]));
    game.add(panel, Label::new("Sword"));
    game.frames(1)?;
    let size = game[panel].size;
    let spot = game.add(panel, Hotspot::new("Sword"));
    game.on_click(spot, scene, log.timer("take"));
    game.frames(3)?;
    assert_eq!((game[panel].size, game[spot].size), (size, size));
    game.click_at([400.0, 300.0])?;
    assert_eq!(log.take(), "take");
    Ok(())
}

#[test]
fn a_screen_of_these_widgets_comes_to_rest() -> Result<()> {
    let (mut game, scene, _) = screen();
    let tabs = game.add(scene, Tabs::new().at([400.0, 300.0]));
    let page = game.add(tabs, TabPage::new("One"));
    game.add(tabs, TabPage::new("Two"));
    let list = game.add(page, DropDown::new(["a", "b"], 0).focused());
    game.set_tooltip(list, "Letters");
    let card = game.add(page, Shape::rect([40.0, 40.0]));
    game.add(card, Hotspot::new("Card"));
    game.set_draggable(card, Draggable::new(1));
    for _ in ["closed", "open"] {
        game.seconds(1.0)?;
        let revision = game.widget_revision();
        game.frames(5)?;
        assert_eq!(game.widget_revision(), revision);
        game.press(Key::Enter)?;
    }
    Ok(())
}
