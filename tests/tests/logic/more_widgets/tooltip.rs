use super::*;

fn tip(d: &Director) -> String {
    with_role(d, Role::Tooltip).into_iter().map(|tip| tip.name).collect()
}

fn noted(game: &mut Tester, parent: Id, at: [f32; 2], text: &str) -> Result<Id<Button>> {
    let button = game.add(parent, Button::new("Save").at(at));
    game.set_tooltip(button, text);
    game.frames(1)?;
    Ok(button)
}

#[test]
fn a_tooltip_waits_for_the_mouse_on_real_time_and_stays_while_it_moves_within() -> Result<()> {
    let (mut game, scene, _) = screen();
    let button = noted(&mut game, scene, [400.0, 300.0], "Keep it")?;
    game.set_time_scale(0.0);
    mouse_to(&mut game, [400.0, 300.0])?;
    game.seconds(0.4)?;
    assert_eq!(tip(&game), "");
    mouse_to(&mut game, [410.0, 305.0])?;
    game.seconds(0.15)?;
    assert!(named(&game, Role::Tooltip, "Keep it").bounds.min.y >= game.world_bounds(button).unwrap().max.y);
    game.set_tooltip(button, "Saved");
    game.frames(1)?;
    assert_eq!(tip(&game), "Saved");
    mouse_to(&mut game, [100.0, 100.0])?;
    assert_eq!(tip(&game), "");
    Ok(())
}

#[test]
fn the_focus_brings_a_tooltip_up_only_if_keys_moved_it() -> Result<()> {
    let (mut game, scene, _) = screen();
    noted(&mut game, scene, [400.0, 400.0], "Upper")?;
    noted(&mut game, scene, [400.0, 200.0], "Lower")?;
    game.tap_at([400.0, 400.0])?;
    game.seconds(1.0)?;
    assert_eq!(tip(&game), "");
    game.press(PadButton::Down)?;
    game.seconds(0.6)?;
    assert_eq!(tip(&game), "Lower");
    game.press(PadButton::Up)?;
    assert_eq!(tip(&game), "");
    game.seconds(0.6)?;
    assert_eq!(tip(&game), "Upper");
    Ok(())
}

#[test]
fn a_long_press_shows_a_tooltip_and_is_no_click_but_a_slow_mouse_click_is() -> Result<()> {
    let (mut game, scene, log) = screen();
    let button = noted(&mut game, scene, [400.0, 300.0], "Keep it")?;
    game.on_click(button, scene, log.timer("click"));
    finger(&mut game, Phase::Down, [400.0, 300.0])?;
    game.seconds(0.6)?;
    assert_eq!(tip(&game), "Keep it");
    finger(&mut game, Phase::Up, [400.0, 300.0])?;
    assert_eq!((tip(&game), log.take()), ("".into(), "".into()));

    mouse_carry(&mut game, [400.0, 300.0], [400.0, 300.0])?;
    game.seconds(0.6)?;
    game.release(MouseButton::Left)?;
    assert_eq!(log.take(), "click");
    Ok(())
}

#[test]
fn a_long_tooltip_wraps_and_stays_on_the_screen_in_every_corner() -> Result<()> {
    for at in [[20.0, 15.0], [780.0, 15.0], [20.0, 585.0], [780.0, 585.0]] {
        let (mut game, scene, _) = screen();
        let view = game.add(scene, ScrollView::vertical().padding(0.0).size([80.0, 40.0]).at(at)).untyped();
        let button = noted(&mut game, view, [0.0, 0.0], &"Writes the game to a slot. ".repeat(6))?;
        mouse_to(&mut game, at)?;
        game.seconds(0.6)?;
        let bubble = with_role(&game, Role::Tooltip)[0].bounds;
        assert_on_screen(&game, bubble);
        assert!(bubble.size().y > 60.0 && !bubble.overlaps(game.world_bounds(button).unwrap()), "{bubble:?}");
    }
    Ok(())
}

#[test]
fn a_tooltip_follows_a_plain_node_through_the_camera_and_takes_no_click() -> Result<()> {
    let (mut game, scene, log) = screen();
    game.add(scene, Camera::new().at([1000.0, 1000.0]));
    let chest = game.add(scene, Shape::rect([40.0, 40.0]).at([1100.0, 1000.0]));
    game.add(chest, Hotspot::new("Chest"));
    game.set_tooltip(chest, "Locked");
    log.hear(&mut game, scene, |pointer: &Pointer| format!("{:?}", pointer.phase));
    mouse_to(&mut game, [500.0, 300.0])?;
    game.seconds(0.6)?;
    let bubble = named(&game, Role::Tooltip, "Locked").bounds;
    assert!((bubble.center().x - 500.0).abs() <= 1.0 && (320.0..330.0).contains(&bubble.min.y), "{bubble:?}");
    game.tap_at(bubble.center())?;
    assert_eq!(log.take(), "Down Up");
    Ok(())
}

#[test]
fn a_tooltip_goes_with_whatever_takes_its_node_from_the_player() -> Result<()> {
    let changes: [fn(&mut Director, Id<Button>); 9] = [
        |d, button| d.remove(button),
        |d, button| d[button].visible = false,
        |d, button| d.set_node_paused(button, true),
        |d, button| d.set_tooltip(button, ""),
        |d, _| d.feed(InputEvent::Focus(false)),
        |d, _| d.feed(InputEvent::Wheel(Vec2::Y)),
        |d, _| d.feed(InputEvent::KeyDown(Key::Escape)),
        |d, _| _ = d.add(d.scene().unwrap(), Dialog::new("Pad lost", ["OK"])),
        |d, _| _ = d.push_scene(|_, _| Ok(())),
    ];
    for (at, change) in changes.into_iter().enumerate() {
        let (mut game, scene, _) = screen();
        let button = noted(&mut game, scene, [100.0, 100.0], "Keep it")?;
        mouse_to(&mut game, [100.0, 100.0])?;
        game.seconds(0.6)?;
        assert_eq!(tip(&game), "Keep it");
        change(&mut game, button);
        game.frames(1)?;
        assert_eq!(tip(&game), "", "change {at}");
    }
    Ok(())
}

#[test]
fn a_disabled_widget_can_say_why() -> Result<()> {
    let (mut game, scene, _) = screen();
    let button = noted(&mut game, scene, [400.0, 300.0], "Not in a fight")?;
    game.set_enabled(button, false);
    mouse_to(&mut game, [400.0, 300.0])?;
    game.seconds(0.6)?;
    assert_eq!(tip(&game), "Not in a fight");
    Ok(())
}
