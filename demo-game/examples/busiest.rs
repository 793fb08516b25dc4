//! Measures the demo at its busiest, in a window, with the benchmark's meter.
//!
//! `cargo run --release --example busiest` lets the bot play a night, and prints the figures of its most crowded two seconds.

#[allow(dead_code, reason = "the program uses the rest")]
#[path = "../src/game/mod.rs"]
mod game;

use proscenium::prelude::*;
use scenes::{Args, DT, DriverName, Meter, Scene};

const FRAMES: u64 = 120;

fn app() -> App {
    game::app().saves(Saves::memory()).fixed_dt(DT).vsync(false)
}

fn start(d: &mut Director, me: Id<game::Title>) -> Result<game::Title> {
    d.set_bot(game::bot(true));
    game::start(d, me)
}

/// The most nodes of any frame in the first minutes, and that frame.
fn peak(seed: u64) -> Result<(usize, u64)> {
    let mut game = app().seed(seed).test(start)?;
    (0..22_000).try_fold((0, 0), |most, _| game.frames(1).map(|()| most.max((game.stats().nodes, game.frame_count()))))
}

fn main() -> Result<()> {
    let ((nodes, frame), seed) =
        (1..=4).map(|seed| Ok((peak(seed)?, seed))).collect::<Result<Vec<_>>>()?.into_iter().max().unwrap_or_default();
    println!("seed {seed}, frame {frame}: {nodes} nodes");
    let opening = DriverName::take();
    app().seed(seed).run(move |d, me| {
        drop(opening);
        d.set_frame_rate(FrameRate::Unlimited);
        let args = Args {
            scene: Scene::Mixed,
            count: nodes,
            frames: FRAMES as usize,
            noop: false,
            started: std::time::Instant::now(),
        };
        let mut meter = Meter::new("demo", args, true);
        d.listen(d.notification_node(), move |_, d, _: &AfterDraw| {
            // Drawing the whole night in software would take many minutes.
            let moor = d.scenes()[0];
            d[moor].visible = !(200..frame - FRAMES * 2).contains(&d.frame_count());
            meter.draw_calls = Some(d.stats().draw_calls);
            if d.frame_count() + FRAMES + 10 > frame && meter.end_frame(d.stats().quads as usize) {
                d.end();
            }
        });
        start(d, me)
    })
}
