//! The settings, and what is saved of them.

use crate::game::controls::{self, CONTROLS};
use crate::{choose, game, open, shows, title};
use proscenium::prelude::*;

fn keys(game: &Tester, control: &str) -> String {
    controls::key_names(game.input().bindings(), control).join(" ")
}

fn bind(game: &mut Tester, control: &str, key: Key) -> Result<()> {
    game.click(control)?;
    game.press(key)
}

#[test]
fn settings_are_kept_and_a_rebound_key_moves_the_keeper() -> Result<()> {
    let app = game::app().saves(Saves::memory());
    let mut game = open(&app)?;
    choose(&mut game, "Settings")?;
    game.click("Music")?;
    game.click("Fullscreen")?;
    bind(&mut game, "left", Key::J)?;
    choose(&mut game, "Back")?;

    let mut game = open(&app)?;
    assert!(game.bus_volume(Bus::Music) == 0.5 && game.is_fullscreen());
    choose(&mut game, "Play")?;
    let keeper = game.node("keeper")?;
    let start = game[keeper].position;
    game.hold(Key::J)?;
    game.until(1.0, |d| d[keeper].position.x < start.x - 30.0)
}

#[test]
fn the_quality_starts_as_auto_and_a_choice_is_kept() -> Result<()> {
    let app = game::app().saves(Saves::memory());
    let mut game = open(&app)?;
    assert_eq!(game.quality(), Quality::Auto);
    choose(&mut game, "Settings")?;
    choose(&mut game, "Quality")?;
    for key in [Key::Down, Key::Down, Key::Enter] {
        game.press(key)?;
    }
    assert_eq!(game.quality(), Quality::Medium);
    choose(&mut game, "Back")?;
    assert_eq!(open(&app)?.quality(), Quality::Medium);
    Ok(())
}

#[test]
fn taking_the_last_key_of_another_control_swaps_the_two() -> Result<()> {
    let mut game = title()?;
    choose(&mut game, "Settings")?;
    bind(&mut game, "left", Key::J)?;
    bind(&mut game, "right", Key::L)?;
    bind(&mut game, "right", Key::J)?;
    assert_eq!([keys(&game, "left"), keys(&game, "right")], ["L", "J"]);
    bind(&mut game, "left", Key::W)?;
    assert_eq!([keys(&game, "left"), keys(&game, "up")], ["W", "Up"]);
    Ok(())
}

#[test]
fn no_run_of_bindings_leaves_a_control_without_a_key_or_a_key_with_two_controls() {
    let (d, mut bindings) = (Director::new(), controls::defaults());
    let keys = [Key::W, Key::A, Key::Up, Key::Left, Key::P, Key::J, Key::Escape];
    for _ in 0..2000 {
        let (control, key) = (CONTROLS[d.random(0..5usize)], keys[d.random(0..7usize)]);
        controls::rebind(&mut bindings, if key == Key::Escape { "pause" } else { control }, key.into());
        let names = CONTROLS.map(|control| controls::key_names(&bindings, control));
        let all = names.concat();
        assert!(names.iter().all(|keys| !keys.is_empty()) && !names[..4].concat().contains(&"Esc".into()), "{names:?}");
        assert!(all.iter().collect::<std::collections::BTreeSet<_>>().len() == all.len(), "{names:?}");
    }
}

#[test]
fn resetting_the_keys_asks_first_and_the_safe_answer_has_the_focus() -> Result<()> {
    let mut game = title()?;
    choose(&mut game, "Settings")?;
    bind(&mut game, "left", Key::J)?;
    for refusal in [Key::Enter, Key::Escape] {
        choose(&mut game, "Reset keys")?;
        assert!(game.node("question").is_ok());
        game.press(refusal)?;
        game.seconds(1.0)?;
        assert_eq!(keys(&game, "left"), "J");
    }
    choose(&mut game, "Reset keys")?;
    game.press(Key::Right)?;
    game.press(Key::Enter)?;
    assert_eq!(keys(&game, "left"), "Left A");
    Ok(())
}

#[test]
fn the_hint_follows_the_keys_as_soon_as_the_settings_close() -> Result<()> {
    let mut game = title()?;
    assert!(shows(&game, "Move with WASD, the arrows or the mouse · Esc pauses"));
    choose(&mut game, "Settings")?;
    bind(&mut game, "left", Key::J)?;
    bind(&mut game, "pause", Key::Tab)?;
    game.click("Back")?;
    game.seconds(0.2)?;
    assert!(shows(&game, "Move with WJSD or the mouse · Tab pauses"));
    Ok(())
}

#[test]
fn closing_the_settings_saves_only_what_this_window_changed() -> Result<()> {
    let app = game::app().saves(Saves::memory());
    let [mut first, mut second, mut idle] = [open(&app)?, open(&app)?, open(&app)?];
    for game in [&mut first, &mut second, &mut idle] {
        choose(game, "Settings")?;
    }
    first.click("Music")?;
    bind(&mut first, "left", Key::J)?;
    bind(&mut first, "down", Key::K)?;
    second.click("Fullscreen")?;
    bind(&mut second, "up", Key::K)?;
    for game in [&mut first, &mut second, &mut idle] {
        choose(game, "Back")?;
    }
    let game = open(&app)?;
    assert!(game.bus_volume(Bus::Music) == 0.5 && game.is_fullscreen());
    assert_eq!(["left", "up", "down"].map(|control| keys(&game, control)), ["J", "K", "Up"]);
    Ok(())
}

#[test]
fn the_saves_of_version_0_1_load_whole() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.ron"), include_str!("../saves/settings.ron")).unwrap();
    std::fs::write(folder.path().join("scores.ron"), include_str!("../saves/scores.ron")).unwrap();
    let mut game = open(&game::app().saves(Saves::folder(folder.path())))?;
    let mut bindings = controls::defaults();
    bindings.rebind("left", Key::J);
    assert_eq!((game.input().bindings(), game.quality()), (&bindings, Quality::Auto));
    assert_eq!([Bus::Music, Bus::Sounds].map(|bus| (game.bus_volume(bus) * 10.0).round()), [6.0, 8.0]);
    choose(&mut game, "Best scores")?;
    assert!(["\"500\"", "Level 2", "0:34"].iter().all(|text| shows(&game, text)), "{}", game.tree());
    Ok(())
}
