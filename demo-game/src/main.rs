//! Last Light: keep the light until dawn, against swarms, with weapons that fire themselves.

mod art;
mod bot;
mod controls;
mod hud;
mod menus;
mod play;
mod session;
mod swarm;
mod weapons;

use clap::Parser;
use proscenium::prelude::*;
use std::path::PathBuf;

/// Last Light, the demo game of the Proscenium engine.
#[derive(Clone, Parser)]
struct Options {
    /// Start with the stats overlay on
    #[arg(long)]
    stats: bool,
    /// Seed the game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Let a bot play
    #[arg(long)]
    autoplay: bool,
    /// End after N frames
    #[arg(long, value_name = "N")]
    frames: Option<u64>,
    /// Save the last frame as PNG
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Run with no window, as fast as it goes; without --frames, for one game
    #[arg(long)]
    headless: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let app = App::new("Last Light").design_size(480, 270).window_size(960, 540).pixel_art();
    app.files(Files::memory(proscenium_assets::FILES)).seed(options.seed).headless(options.headless).run(|d, me| {
        d.set_background(art::NIGHT);
        d.set_stats_visible(options.stats);
        controls::bind(d.bindings_mut());
        session::Session::start(d, options)?;
        menus::Title::new(d, me)
    })
}
