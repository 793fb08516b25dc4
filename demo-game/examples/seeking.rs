//! Measures seeking in the demo.
//!
//! `cargo run --release --example seeking` lets the bot play for five minutes with no window, and then goes from the first frame
//! to the last. It prints the seconds that each took, for three seeds.

#[allow(dead_code, reason = "the program uses the rest")]
#[path = "../src/game/mod.rs"]
mod game;

use proscenium::prelude::*;
use std::time::Instant;

const FRAMES: u64 = 18_000;

fn seconds(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let started = Instant::now();
    work().map(|()| started.elapsed().as_secs_f64())
}

fn main() -> Result<()> {
    for seed in 1..=3 {
        let mut game = game::app().saves(Saves::memory()).seed(seed).test_rewindable(|d, me| {
            game::hand_to_bot(d, true);
            game::start(d, me)
        })?;
        let playing = seconds(|| (1..FRAMES).try_for_each(|_| game.frames(1)))?;
        game.seek(1)?;
        let seeking = seconds(|| game.seek(FRAMES))?;
        println!("seed {seed}: playing {playing:.2} s, seeking {seeking:.2} s, ratio {:.2}", seeking / playing);
    }
    Ok(())
}
