//! Recordings hold the places of widgets to the last bit, so those that they were made with are kept here.

use super::*;
use oorandom::Rand32;

/// Builds a menu at random, plays it, and gives a hash of the state after every step.
fn play(seed: u64) -> Result<u64> {
    let ((mut game, scene), mut random) = (tested(App::new("").seed(0)), Rand32::new(seed));
    game.set_theme(Theme::default().scaled(0.6 + random.rand_float()));
    let mut holders = vec![game.add(scene, Panel::new().pin([0.5, 0.4])).untyped()];
    let mut hash = 0u64;
    for step in 0..48 {
        let holder = holders[random.rand_range(0..holders.len() as u32) as usize];
        let (amount, text) = (random.rand_float() * 30.0, &"Sword and shield"[..random.rand_range(1..16) as usize]);
        let width = [0.0, 0.0, amount * 9.0][random.rand_range(0..3) as usize];
        match random.rand_range(0..12) {
            0 => holders.push(game.add(holder, Panel::row().gap(amount).size([width, 0.0])).untyped()),
            1 => holders.push(game.add(holder, Panel::new().padding(amount).align(Align::Right).grow(1.0)).untyped()),
            2 => holders.push(game.add(holder, List::new()).untyped()),
            3 => holders.push(game.add(holder, Panel::row().align(Align::Center)).untyped()),
            4 => _ = game.add(holder, Panel::spacer()),
            5 | 6 => _ = game.add(holder, Button::new(text).size([width, 0.0]).grow(amount.round() % 3.0)),
            7 => _ = game.add(holder, Toggle::new(text, true)),
            8 => _ = game.add(holder, Slider::new(0.0..=1.0, 0.5)),
            9 => _ = game.add(holder, ProgressBar::new(0.5).grow(0.5)),
            10 => _ = game.add(holder, Label::new(text).scale(amount / 10.0).anchor([0.0, 1.0])),
            _ => _ = game.add(holder, Shape::circle(amount)),
        }
        if step == 42 {
            game.add(scene, Dialog::new("Leave the shop, and all that is in the basket, for good?", ["No", "Yes"]));
        }
        if step % 6 == 5 {
            game.frames(1)?;
            hash = hash.rotate_left(7) ^ game.state_hash();
        }
    }
    game.press(Key::Enter)?;
    Ok(hash ^ game.state_hash().rotate_left(3))
}

#[test]
fn menus_are_laid_out_to_the_last_bit_as_old_recordings_have_them() -> Result<()> {
    let hashes = (0..12).map(play).collect::<Result<Vec<_>>>()?;
    let recorded = [
        69785504216379414,
        14973046790865745727,
        4951492404666834776,
        10933416104547412928,
        5071179388527393804,
        11546865119057278014,
        17440556193467688533,
        3544905716887915948,
        9973396911913033204,
        1316546683027662944,
        2761148968953483134,
        1081348527434498202,
    ];
    assert_eq!(hashes, recorded);
    Ok(())
}
