//! The game, apart from its command line.

mod art;
mod bot;
mod braziers;
pub mod cards;
pub mod controls;
mod effects;
mod hud;
mod keeper;
pub mod kinds;
pub mod lights;
pub mod loot;
mod menus;
pub mod moor;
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
    let checkout = proscenium_assets::FOLDER.filter(|folder| std::path::Path::new(folder).is_dir());
    let files = checkout.map_or_else(|| Files::memory(proscenium_assets::FILES.iter().copied()), Files::folder);
    App::new("Last Light")
        .design_size(640, 360)
        .window_size(1280, 720)
        .pixel_art()
        .frame_rate(FrameRate::Display)
        .files(files)
}

/// Builds the first scene.
pub fn start(d: &mut Director, me: Id<Title>) -> Result<Title> {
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
