//! The game, apart from its command line.

mod art;
mod bot;
mod braziers;
pub mod cards;
pub mod controls;
mod effects;
mod elbows;
mod hud;
mod keeper;
pub mod kinds;
pub mod layout;
pub mod lights;
pub mod loot;
mod menus;
pub mod moor;
mod music;
pub mod play;
mod preferences;
mod scores;
mod settings;
pub mod swarm;
mod title;
mod trail;
pub mod upgrades;
mod weapons;

pub use bot::hand_to_bot;
pub use title::Title;

use proscenium::prelude::*;
use serde::de::DeserializeOwned;

/// The score of the run in progress has changed.
pub struct Scored(pub u32);

/// A run is over, and its result is on the screen.
pub struct Ended {
    pub won: bool,
}

pub fn app() -> App {
    App::new("Last Light")
        .design_size(640, 360)
        .window_size(1280, 720)
        .pixel_art()
        .frame_rate(FrameRate::Display)
        .files(files())
}

/// The game is one file, except in a browser, where the page fetches the assets.
fn files() -> Files {
    if cfg!(target_arch = "wasm32") {
        return Files::default();
    }
    let checkout = proscenium_assets::FOLDER.filter(|folder| std::path::Path::new(folder).is_dir());
    checkout.map_or_else(|| Files::memory(proscenium_assets::FILES.iter().copied()), Files::folder)
}

/// Builds the first scene.
pub fn start(d: &mut Director, me: Id<Title>) -> Result<Title> {
    layout::follow_the_window(d, layout::is_handheld(d));
    music::prepare(d);
    d.set_background(art::NIGHT);
    d.set_theme(d.load::<art::Art>("")?.theme());
    preferences::Preferences::saved(d).apply(d);
    let click = d.load::<Sound>("click.wav")?;
    d.listen(d.notification_node(), move |_, d, _: &Click| _ = d.play(&click));
    Title::new(d, me)
}

/// A save that cannot be read is no reason not to play. The engine keeps a copy before it is written over.
fn saved<T: DeserializeOwned>(d: &Director, name: &str) -> Option<T> {
    d.saved(name).inspect_err(|error| log::warn!("{error}")).ok()?
}

fn save<T: serde::Serialize + DeserializeOwned>(d: &Director, name: &str, value: &T) {
    _ = d.save(name, value).inspect_err(|error| log::warn!("{error}"));
}
