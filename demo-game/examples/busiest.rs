//! Measures the demo at its busiest, in a window, with the benchmark's meter.
//!
//! `cargo run --release --example busiest` lets the bot play a night, and prints the figures of its most crowded two
//! seconds. It then prints those of the same window with the game paused and hidden, which are the cost of showing a frame.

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
    game::hand_to_bot(d, true);
    game::start(d, me)
}

/// The most nodes of any frame in the first minutes, and that frame.
fn peak(seed: u64) -> Result<(usize, u64)> {
    let mut game = app().seed(seed).test(start)?;
    (0..22_000).try_fold((0, 0), |most, _| game.frames(1).map(|()| most.max((game.stats().nodes, game.frame_count()))))
}

fn meter(name: &'static str, count: usize) -> Meter {
    let started = std::time::Instant::now();
    Meter::new(name, Args { scene: Scene::Mixed, count, frames: FRAMES as usize, noop: false, started }, true)
}

fn main() -> Result<()> {
    let peaks = (1..=4).map(|seed| Ok((peak(seed)?, seed))).collect::<Result<Vec<_>>>()?;
    let ((nodes, frame), seed) = peaks.into_iter().max().unwrap_or_default();
    println!("seed {seed}, frame {frame}: {nodes} nodes");
    let opening = DriverName::take();
    app().seed(seed).run(move |d, me| {
        drop(opening);
        d.set_frame_rate(FrameRate::Unlimited);
        let (mut busy, mut idle) = (meter("demo", nodes), meter("idle", 0));
        d.listen(d.notification_node(), move |_, d, _: &AfterDraw| {
            let (now, moor, stats) = (d.frame_count(), d.scenes()[0], d.stats());
            // Drawing the whole night in software would take many minutes.
            let shown = now < 200 || (frame - FRAMES * 2..frame).contains(&now);
            if d[moor].visible != shown {
                d[moor].visible = shown;
            }
            if now == frame {
                d.pause();
                d.stop_bus(Bus::Master, 0.0);
            }
            let meter = if now > frame { &mut idle } else { &mut busy };
            meter.draw_calls = Some(stats.draw_calls);
            if now + FRAMES + 10 > frame && meter.end_frame(stats.quads as usize) && now > frame {
                d.end();
            }
        });
        start(d, me)
    })
}
