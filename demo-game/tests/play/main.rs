//! The demo with no window, through the engine's test kit.

#[path = "../common/mod.rs"]
mod common;
#[allow(dead_code, reason = "the program uses the rest")]
#[path = "../../src/game/mod.rs"]
mod game;
mod lights;
mod menus;
mod moor;
mod phone;
mod runs;
mod settings;

use game::play::Play;
use proscenium::prelude::*;

fn title() -> Result<Tester> {
    open(&game::app())
}

fn open(app: &App) -> Result<Tester> {
    let mut game = app.clone().test(game::start)?;
    game.seconds(1.0).map(|()| game)
}

fn choose(game: &mut Tester, button: &str) -> Result<()> {
    game.click(button)?;
    game.seconds(1.0)
}

/// A night that has just begun, with its scene and its keeper.
fn night() -> Result<(Tester, Id<Play>, Id)> {
    let mut game = title()?;
    choose(&mut game, "Play")?;
    let play = game.scene().and_then(|scene| game.cast(scene)).ok_or("no night has begun")?;
    let keeper = game.node("keeper")?;
    Ok((game, play, keeper))
}

/// Whether the scene on top has this text.
fn shows(game: &Tester, text: &str) -> bool {
    game.tree().contains(text)
}
