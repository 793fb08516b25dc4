//! The safe area, the labels of keys, and rumbling.

use super::*;

fn phone(resolution: Resolution) -> Result<Tester> {
    App::new("").design_size(400, 200).window_size(1000, 400).resolution(resolution).test(|_, _| Ok(()))
}

#[test]
fn the_safe_area_is_what_the_insets_leave_of_the_screen() -> Result<()> {
    let cases = [
        (Resolution::FixedHeight, [120, 0, 20, 0], Rect::new([60.0, 10.0], [440.0, 190.0])),
        // The black bars are 100 pixels wide, and hide most of the notch.
        (Resolution::Fit, [120, 80, 0, 40], Rect::new([10.0, 0.0], [390.0, 180.0])),
        (Resolution::Fit, [900, 900, 0, u32::MAX], Rect::new([0.0, 0.0], [400.0, 200.0])),
    ];
    for (resolution, insets, wanted) in cases {
        let mut game = phone(resolution)?;
        assert_eq!(game.safe_area(), game.screen());
        game.feed(InputEvent::Insets(insets));
        game.frames(1)?;
        assert_eq!(game.safe_area(), wanted);
    }
    Ok(())
}

#[test]
fn a_pinned_panel_stays_inside_the_safe_area_and_the_game_hears_of_a_change() -> Result<()> {
    let (mut game, log) = (phone(Resolution::FixedHeight)?, Log::default());
    let scene = game.scene().ok_or("no scene")?;
    log.hear(&mut game, scene, |_: &Resized| "resized".into());
    let panel = game.add(scene, Panel::new().pin([0.0, 1.0]));
    game.add(panel, Button::new("Pause"));
    game.frames(1)?;
    for _ in 0..2 {
        game.feed(InputEvent::Insets([120, 0, 0, 40]));
    }
    game.frames(1)?;
    assert_near(game.world_bounds(panel).unwrap().point([0.0, 1.0]), [60.0, 180.0]);
    assert_eq!(log.take(), "resized");
    Ok(())
}

#[test]
fn a_key_has_its_us_label_until_the_layout_says_otherwise() -> Result<()> {
    let mut game = phone(Resolution::Fit)?;
    let keys =
        [Key::W, Key::Digit7, Key::Minus, Key::Slash, Key::ControlLeft, Key::Left, Key::PageUp, Key::Numpad4, Key::F10];
    let labels = |game: &Tester| keys.map(|key| game.input().label(key)).join("|");
    assert_eq!(labels(&game), "W|7|-|/|Left Ctrl|Left|Page Up|Numpad 4|F10");
    for (key, character) in [(Key::W, 'z'), (Key::Digit7, 'è'), (Key::Minus, 'ß'), (Key::Numpad4, 'x')] {
        game.feed(InputEvent::KeyLabel(key, character));
    }
    game.frames(1)?;
    assert_eq!(labels(&game), "Z|È|ß|/|Left Ctrl|Left|Page Up|Numpad 4|F10");
    Ok(())
}

#[test]
fn a_rumble_replaces_the_last_of_its_pad_and_ends_even_in_a_pause() -> Result<()> {
    let mut game = phone(Resolution::Fit)?;
    game.rumble(0, 1.0, 1.0, 9.0);
    game.rumble(0, 7.0, f32::NAN, 0.5);
    game.rumble(1, 0.0, 0.25, 2.0);
    game.rumble(2, 1.0, 1.0, f32::NAN);
    game.pause();
    assert_eq!([0, 1, 2].map(|pad| game.rumble_of(pad)), [[1.0, 0.0], [0.0, 0.25], [0.0; 2]]);
    game.seconds(1.0)?;
    assert_eq!([0, 1].map(|pad| game.rumble_of(pad)), [[0.0; 2], [0.0, 0.25]]);
    Ok(())
}
