//! Menus that must not do what the player did not mean.

use crate::game::upgrades::Levels;
use crate::{choose, game, night, shows, title};
use proscenium::prelude::*;

const CARDS: &str = "The light grows";
const MIDDLE_CARD: Vec2 = vec2(320.0, 170.0);

#[test]
fn a_click_meant_for_steering_picks_no_card_however_long_it_is_held() -> Result<()> {
    let (mut game, play, _) = night()?;
    game::cards::offer(&mut game, play, Levels::default())?;
    game.seconds(0.3)?;
    game.click_at(MIDDLE_CARD)?;
    game.hold(MouseButton::Left)?;
    game.seconds(1.0)?;
    game.release(MouseButton::Left)?;
    assert!(shows(&game, CARDS));
    game.click_at(MIDDLE_CARD)?;
    assert!(!shows(&game, CARDS));
    Ok(())
}

#[test]
fn keys_meant_for_steering_neither_pick_a_card_nor_move_the_focus() -> Result<()> {
    let (mut game, play, _) = night()?;
    game.hold(Key::Right)?;
    game::cards::offer(&mut game, play, Levels::default())?;
    game.seconds(0.2)?;
    game.press(Key::Left)?;
    game.hold(Key::Space)?;
    for _ in 0..10 {
        game.feed(InputEvent::KeyRepeat(Key::Right));
        game.feed(InputEvent::KeyRepeat(Key::Space));
        game.seconds(0.1)?;
    }
    assert_eq!(game.focused(), Some(game.node("choice 0")?));
    game.press(Key::Enter)?;
    assert!(!shows(&game, CARDS));
    Ok(())
}

#[test]
fn giving_up_asks_first_and_the_safe_answer_has_the_focus() -> Result<()> {
    let (mut game, ..) = night()?;
    game.press(Key::Escape)?;
    for refusal in [Key::Enter, Key::Escape] {
        choose(&mut game, "Give up")?;
        assert!(game.node("question").is_ok());
        game.press(refusal)?;
        game.seconds(1.0)?;
        assert!(game.node("question").is_err() && shows(&game, "Paused"));
    }
    choose(&mut game, "Give up")?;
    game.press(Key::Right)?;
    game.press(Key::Enter)?;
    game.seconds(1.0)?;
    assert!(shows(&game, "Last Light"));
    Ok(())
}

#[test]
fn the_best_scores_open_from_the_title_before_any_night_is_played() -> Result<()> {
    let mut game = title()?;
    choose(&mut game, "Best scores")?;
    assert!(shows(&game, "No night has been played"));
    choose(&mut game, "Back")?;
    choose(&mut game, "Best scores")?;
    game.press(Key::Escape)?;
    game.seconds(1.0)?;
    assert!(shows(&game, "Last Light"));
    Ok(())
}

#[test]
fn losing_the_focus_pauses_once_and_gaining_it_does_not_resume() -> Result<()> {
    let (mut game, ..) = night()?;
    for gained in [false, true, false] {
        game.feed(InputEvent::Focus(gained));
        game.seconds(0.5)?;
        assert!(shows(&game, "Paused") && game.scenes().len() == 2);
    }
    Ok(())
}

#[test]
fn a_bot_plays_on_without_the_focus_and_so_does_its_replay() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bot.replay");
    let mut game = game::app().record(&file).test(|d, me| {
        game::hand_to_bot(d, true);
        game::start(d, me)
    })?;
    game.seconds(3.0)?;
    game.feed(InputEvent::Focus(false));
    game.frames(2)?;
    assert!(game.node("keeper").is_ok());
    drop(game);
    game::app().replay(&file).test(game::start)?.finish()
}
