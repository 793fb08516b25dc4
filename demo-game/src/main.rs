//! Last Light: keep the light until dawn, against swarms, with weapons that fire themselves.

mod game;

use clap::Parser;
use game::{Ended, Scored};
use proscenium::prelude::*;
use std::path::PathBuf;

/// Last Light, the demo game of the Proscenium engine.
#[derive(Default, Parser)]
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
    /// Record the game
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play a recording, and end when it does
    #[arg(long, value_name = "FILE", conflicts_with = "record")]
    replay: Option<PathBuf>,
}

fn main() -> Result<()> {
    // A page has no command line, and need not download the parser.
    let options = if cfg!(target_arch = "wasm32") { Options::default() } else { Options::parse() };
    let mut app = game::app().seed(options.seed).headless(options.headless).frames(options.frames);
    if options.autoplay || options.headless {
        app = app.saves(Saves::memory());
    }
    app = options.screenshot.iter().fold(app, App::screenshot);
    app = options.record.iter().fold(app, App::record);
    app = options.replay.iter().fold(app, App::replay);
    app.run_rewindable(move |d, me| {
        d.set_stats_visible(options.stats);
        if options.autoplay || options.headless {
            game::hand_to_bot(d, options.autoplay);
        }
        d.spawn(d.notification_node(), Node::group(), |d, me| Ok(Report::new(d, me, &options)))?;
        game::start(d, me)
    })
}

/// The last line of output.
struct Report {
    score: u32,
    wins: u32,
    losses: u32,
}
impl Behavior for Report {}

impl Report {
    fn new(d: &mut Director, me: Id<Self>, options: &Options) -> Self {
        let one_game = options.headless && options.frames.is_none() && !d.is_replaying();
        d.listen(me, |report, _, scored: &Scored| report.score = report.score.max(scored.0));
        d.listen(me, move |report, d, ended: &Ended| {
            *if ended.won { &mut report.wins } else { &mut report.losses } += 1;
            if one_game {
                d.end();
            }
        });
        if options.headless || options.frames.is_some() || options.record.is_some() || d.is_replaying() {
            d.listen(me, |Self { score, wins, losses }, d, _: &BeforeEnd| {
                let (frames, hash) = (d.frame_count(), d.state_hash());
                println!(r#"{{"frames":{frames},"score":{score},"wins":{wins},"losses":{losses},"state_hash":"{hash:016x}"}}"#);
            });
        }
        Self { score: 0, wins: 0, losses: 0 }
    }
}
