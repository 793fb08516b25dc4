//! Plays the game by touch alone, and by pad alone.

use super::battle::Battle;
use super::fighter::Fighter;
use super::menu::Menu;
use super::profile::Profile;
use super::{app, begin};
use proscenium::prelude::*;

fn start() -> Result<Tester> {
    let mut game = app().files(Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/assets"))).test(begin)?;
    game.frames(2)?;
    Ok(game)
}

fn widget(game: &Tester, name: &str) -> Result<WidgetInfo> {
    let mut named = game.widgets().into_iter().filter(|widget| widget.name == name && widget.role != Role::Group);
    Ok(named.next().ok_or_else(|| format!("there is no {name:?} in\n{}", game.reader_tree()))?)
}

fn settle(game: &mut Tester) -> Result<()> {
    game.seconds(0.7)
}

fn tap(game: &mut Tester, name: &str) -> Result<()> {
    let middle = widget(game, name)?.bounds.center();
    game.tap_at(middle)?;
    settle(game)
}

fn press(game: &mut Tester, buttons: &[PadButton]) -> Result<()> {
    for &button in buttons {
        game.press(button)?;
        game.seconds(0.1)?;
    }
    Ok(())
}

/// Calls `play` whenever a card can be played, until the verdict is shown.
fn fight(game: &mut Tester, play: impl Fn(&mut Tester) -> Result<()>) -> Result<()> {
    for _ in 0..30 {
        let is_over = |d: &Director| d.each::<Dialog>().count() == 1;
        game.until(5.0, |d| {
            is_over(d) || d.widgets().iter().any(|widget| widget.role == Role::Button && widget.enabled)
        })?;
        settle(game)?;
        if is_over(game) {
            return Ok(());
        }
        play(game)?;
    }
    Err("the fight does not end".into())
}

#[test]
fn the_game_can_be_played_by_touch_alone() -> Result<()> {
    let mut game = start()?;
    game.drag([300.0, 350.0], [100.0, 350.0], 0.15)?;
    settle(&mut game)?;
    assert!(game.tree().contains("Page 2 of 3"), "{}", game.tree());
    game.drag([100.0, 450.0], [300.0, 450.0], 0.15)?;
    settle(&mut game)?;
    tap(&mut game, "Level 1")?;
    assert_eq!(game.each::<Battle>().count(), 1);

    fight(&mut game, |game| {
        let card = game.widgets().into_iter().rfind(|widget| ["Strike", "Blaze", "Mend"].contains(&&*widget.name));
        let card = card.ok_or("the hand is empty")?;
        let takes = |fighter: &Fighter| fighter.health > 0 && (fighter.name == "You") == (card.name == "Mend");
        let (target, _) = game.each::<Fighter>().find(|(_, fighter)| takes(fighter)).ok_or("there is no target")?;
        let to = game[target].position;
        game.drag(card.bounds.center(), to, 0.3)
    })?;
    tap(&mut game, "Back")?;
    assert_eq!((game.each::<Menu>().count(), game.global::<Profile>().beaten), (1, 1));
    assert!(widget(&game, "Level 2")?.enabled && !widget(&game, "Level 3")?.enabled);

    tap(&mut game, "Scores")?;
    game.drag([180.0, 200.0], [180.0, 450.0], 0.1)?;
    settle(&mut game)?;
    assert!(!game.tree().contains("\"1. #"), "{}", game.tree());
    tap(&mut game, "Find me")?;
    assert!(game.tree().contains("99000. You") && game.tree().contains("one win"), "{}", game.tree());

    tap(&mut game, "Settings")?;
    let language = game.widgets().into_iter().find(|widget| game.cast::<DropDown>(widget.id).is_some());
    game.tap_at(language.ok_or("there is no drop-down")?.bounds.center())?;
    settle(&mut game)?;
    tap(&mut game, "Español")?;
    assert!(game.tree().contains("Duelo de brasas") && widget(&game, "Ajustes").is_ok(), "{}", game.tree());
    Ok(())
}

#[test]
fn the_game_can_be_played_by_pad_alone() -> Result<()> {
    use PadButton::{Down, Left, RightBumper, South};
    let mut game = start()?;
    press(&mut game, &[South])?;
    settle(&mut game)?;
    // The first press picks up the card that has the focus, and the second drops it on the first that takes it.
    fight(&mut game, |game| press(game, &[South, South]))?;
    press(&mut game, &[South])?;
    settle(&mut game)?;
    assert_eq!((game.global::<Profile>().beaten, game.focused()), (1, Some(widget(&game, "Level 2")?.id)));

    press(&mut game, &[RightBumper, RightBumper])?;
    for _ in 0..3 {
        if game.focused().and_then(|focused| game.cast::<DropDown>(focused)).is_none() {
            press(&mut game, &[Down])?;
        }
    }
    press(&mut game, &[South, Down, South, Down, Left, Down, South])?;
    let Profile { language, volume, quick, .. } = game.global();
    assert_eq!((language.as_deref(), (volume * 10.0).round(), *quick), (Some("es"), 7.0, true));
    assert!(game.tree().contains("Turnos rápidos"), "{}", game.tree());
    Ok(())
}
