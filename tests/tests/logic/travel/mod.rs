//! Resuming a game from its recording, seeking in it, and what a recording says of saves and loads.

mod answers;
mod bad_files;
mod checks;
mod differences;
mod resuming;
mod seeking;

use super::*;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

/// A folder, and the name of a recording in it.
fn place() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("place.replay");
    (folder, file)
}

fn app() -> App {
    App::new("Walk")
}

/// A hero who walks by the arrows at `speed` a frame, among stars that come at random. Escape quits.
fn walk(speed: f32) -> impl Fn(&mut Director, Id<()>) -> Result<()> {
    move |d, me| {
        let hero = d.add(me, Shape::rect([8.0, 8.0]).name("hero"));
        d.schedule_update(me, move |_, d, _| d.translate(hero, d.input().arrows() * speed));
        d.schedule(me, Timer::every(0.1), move |_, d| _ = d.add(me, Node::group().at(d.random(d.screen()))));
        d.listen(me, |_, d, key: &KeyDown| {
            if key.code == Key::Escape {
                d.end();
            }
        });
        Ok(())
    }
}

fn hero(game: &Tester) -> Vec2 {
    game[game.node("hero").unwrap()].position
}

/// Leaves a recording of 100 frames, in the last 99 of which Right is down.
fn record_walk(file: &Path) -> Result<u64> {
    let mut game = app().seed(5).record(file).test(walk(1.0))?;
    game.hold(Key::Right)?;
    game.frames(98)?;
    Ok(game.state_hash())
}

fn unpack(file: &Path) -> String {
    std::io::read_to_string(flate2::read::GzDecoder::new(fs::File::open(file).unwrap())).unwrap()
}

fn pack(text: &str) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

/// Replays all of a recording, strictly, and returns its number of frames.
fn replayed(app: App, file: &Path, new: impl FnOnce(&mut Director, Id<()>) -> Result<()> + 'static) -> Result<u64> {
    let mut game = app.replay(file).strict_replay(true).test(new)?;
    game.finish().map(|()| game.frame_count())
}
