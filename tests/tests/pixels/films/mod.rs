//! Filming replays: the PNG, WAV and GIF files are decoded, and compared with what the game did and when.

mod files;
mod gifs;
mod pictures;
mod timing;

use super::{Empty, rgb, turn};
use proscenium::prelude::*;
use std::path::{Path, PathBuf};

const SAMPLES_A_SECOND: f64 = 48_000.0;
const TICK: f32 = 1.0 / 60.0;

trait Game: FnOnce(&mut Director, Id<Empty>) -> Result<()> + 'static {}
impl<F: FnOnce(&mut Director, Id<Empty>) -> Result<()> + 'static> Game for F {}

/// A recording, in a folder that its films go to as well.
struct Take {
    folder: tempfile::TempDir,
    app: App,
}

impl Take {
    fn record(app: App, game: impl Game, play: impl FnOnce(&mut Tester) -> Result<()>) -> Self {
        let _turn = turn();
        let take = Self { folder: tempfile::tempdir().unwrap(), app };
        let app = take.app.clone().record(take.path("take.replay"));
        let mut tester = app.test(|d, me| game(d, me).map(|()| Empty)).unwrap();
        play(&mut tester).unwrap();
        tester.end();
        tester.finish().unwrap();
        take
    }

    /// A small game, with this many frames of a sixtieth of a second.
    fn steady(game: impl Game, frames: u32) -> Self {
        Self::record(small(), game, |tester| tester.frames(frames - 1))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn film(&self, name: &str, settings: impl FnOnce(Film) -> Film, game: impl Game) -> Result<()> {
        let _turn = turn();
        let app = self.app.clone().replay(self.path("take.replay")).film(settings(Film::new(self.path(name))));
        app.run(|d, me| game(d, me).map(|()| Empty))
    }

    /// The pictures in a folder, which must be numbered from 0 with no gap.
    fn pictures(&self, name: &str) -> Vec<Pixels> {
        let count = names_in(&self.path(name)).iter().filter(|name| name.ends_with(".png")).count();
        let read = |number| std::fs::read(self.path(name).join(format!("film-{number:06}.png"))).unwrap();
        (0..count).map(|number| Pixels::decode("film.png", &read(number)).unwrap()).collect()
    }

    /// The left and right samples in a folder.
    fn sound(&self, name: &str) -> Vec<[i16; 2]> {
        let mut wav = hound::WavReader::open(self.path(name).join("film.wav")).unwrap();
        assert_eq!((wav.spec().channels, wav.spec().sample_rate), (2, 48_000));
        let samples: Vec<i16> = wav.samples().map(Result::unwrap).collect();
        samples.as_chunks().0.to_vec()
    }

    /// Each frame of a GIF as a viewer shows it, with its delay in hundredths of a second.
    fn gif(&self, name: &str) -> Vec<(Pixels, u32)> {
        use image::AnimationDecoder;
        let file = std::fs::read(self.path(name)).unwrap();
        assert_eq!(file.last(), Some(&0x3b), "a GIF ends in its trailer");
        let frames = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(file)).unwrap().into_frames();
        let shown = |frame: image::Frame| {
            let (milliseconds, per) = frame.delay().numer_denom_ms();
            let picture = frame.into_buffer();
            (Pixels::new(picture.width(), picture.height(), picture.into_raw()).unwrap(), milliseconds / per / 10)
        };
        frames.map(|frame| shown(frame.unwrap())).collect()
    }
}

fn small() -> App {
    App::new("Take").design_size(16, 12).saves(Saves::memory())
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).unwrap();
    let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// A game whose background is the number of its frame, from 1.
fn counter(d: &mut Director, _: Id<Empty>) -> Result<()> {
    d.add_frame_hook(Moment::AfterScheduler, |d| d.set_background(Color::hex(d.frame_count() as u32 + 1)));
    Ok(())
}

fn middle(picture: &Pixels) -> u32 {
    rgb(picture, picture.width() / 2, picture.height() / 2)
}

fn middles(pictures: &[Pixels]) -> Vec<u32> {
    pictures.iter().map(middle).collect()
}
