//! The game on a phone: by touch alone, either way up, and clear of the notch.

use crate::game::upgrades::Levels;
use crate::{game, night, shows};
use proscenium::prelude::*;

const UPRIGHT: UVec2 = UVec2::new(390, 844);
const SIDEWAYS: UVec2 = UVec2::new(844, 390);

fn hold_phone(game: &mut Tester, pixels: UVec2) -> Result<()> {
    game.feed(InputEvent::Resized(pixels));
    game.feed(InputEvent::Insets(if pixels == UPRIGHT { [0, 0, 34, 47] } else { [47, 47, 21, 0] }));
    game.seconds(0.1)
}

fn assert_safe(game: &Tester, name: &str) -> Result<()> {
    let node = game.node(name)?;
    let own = Rect::new(-game[node].anchor * game[node].size, game[node].size);
    let shown = own.transformed(game.node_to_screen(node).ok_or("it is not shown")?);
    let safe = game.safe_area().grow(0.5);
    assert!(safe.contains(shown.min) && safe.contains(shown.max), "{name} is at {shown:?}, outside {safe:?}");
    Ok(())
}

#[test]
fn a_finger_steers_the_keeper_and_pauses() -> Result<()> {
    let (mut game, _, keeper) = night()?;
    let before = game[keeper].position;
    game.drag([500.0, 180.0], [520.0, 180.0], 0.4)?;
    assert!(game[keeper].position.x > before.x + 20.0);
    game.tap("Pause")?;
    assert!(shows(&game, "Paused"));
    Ok(())
}

#[test]
fn the_hud_and_the_menus_stay_in_the_safe_area_as_the_phone_turns() -> Result<()> {
    let (mut game, play, _) = night()?;
    game::layout::follow_the_window(&mut game, true);
    game.tap_at([300.0, 100.0])?;
    let check = |game: &mut Tester, names: &[&str]| {
        game.seconds(1.0)?;
        for pixels in [UPRIGHT, SIDEWAYS] {
            hold_phone(game, pixels)?;
            assert_eq!(game::layout::is_upright(game), pixels == UPRIGHT);
            names.iter().try_for_each(|name| assert_safe(game, name))?;
        }
        Result::Ok(())
    };
    check(&mut game, &["Pause", "score"])?;
    game::cards::offer(&mut game, play, Levels::default())?;
    check(&mut game, &["choice 0", "choice 2"])?;
    game.tap("choice 0")?;
    game.seconds(0.1)?;
    game.tap("Pause")?;
    check(&mut game, &["Resume", "Give up"])?;
    game.tap("Settings")?;
    check(&mut game, &["settings"])
}
