//! A film as a folder of numbered PNG files, a WAV file, and a note that says how to join them.

use super::schedule::Schedule;
use super::shoot::Reel;
use super::soundtrack::Soundtrack;
use crate::asset::Pixels;
use crate::base::{Error, Result};
use crate::director::Director;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

const SOUND: &str = "film.wav";
const NOTE: &str = "film.txt";
/// How the note begins. It tells the files of an earlier film from someone's own of the same names.
const MARK: &str = "Filmed by Proscenium.";

pub(super) struct Folder {
    path: PathBuf,
    rate: f64,
    pictures: u64,
    sound: Soundtrack,
}

fn picture_name(number: u64) -> String {
    format!("film-{number:06}.png")
}

fn is_of_a_film(name: &str) -> bool {
    let number = name.strip_prefix("film-").and_then(|rest| rest.strip_suffix(".png")?.parse().ok());
    name == SOUND || name == NOTE || number.is_some_and(|number| picture_name(number) == name)
}

/// Calls `act` with each file in `folder` that has a name that a film uses.
fn each_film_file(folder: &Path, mut act: impl FnMut(&Path) -> Result<()>) -> Result<()> {
    let entries = match std::fs::read_dir(folder) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(()),
        entries => entries.map_err(at(folder))?,
    };
    for entry in entries {
        let entry = entry.map_err(at(folder))?;
        if entry.file_name().to_str().is_some_and(is_of_a_film) {
            act(&entry.path())?;
        }
    }
    Ok(())
}

fn holds_a_film(folder: &Path) -> bool {
    let mut start = [0; MARK.len()];
    let read = std::fs::File::open(folder.join(NOTE)).and_then(|mut note| note.read_exact(&mut start));
    read.is_ok() && start == MARK.as_bytes()
}

fn at(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::file(path.display(), cause)
}

impl Folder {
    pub fn new(path: &Path, schedule: Schedule, d: &mut Director) -> Result<Self> {
        if !holds_a_film(path) {
            let cause = "a film would overwrite this, and no film made it; move it, or film into another folder";
            each_film_file(path, |file| Err(Error::file(file.display(), cause)))?;
        }
        let sound = Soundtrack::new(path.join(SOUND), schedule, d);
        Ok(Self { path: path.into(), rate: schedule.rate, pictures: 0, sound })
    }

    /// Makes the folder, and clears it of an earlier film, whose last pictures would otherwise join this one.
    fn prepare(&self) -> Result<()> {
        std::fs::create_dir_all(&self.path).map_err(at(&self.path))?;
        let note = self.path.join(NOTE);
        each_film_file(
            &self.path,
            |file| if file == note { Ok(()) } else { std::fs::remove_file(file).map_err(at(file)) },
        )?;
        let text = format!(
            "{MARK} The next film in this folder replaces film-*.png, {SOUND} and this note.\n\n\
             ffmpeg -framerate {} -i film-%06d.png -i {SOUND} -vf \"pad=ceil(iw/2)*2:ceil(ih/2)*2\" -pix_fmt yuv420p film.mp4\n",
            self.rate
        );
        std::fs::write(&note, text).map_err(at(&note))
    }
}

impl Reel for Folder {
    fn show(&mut self, picture: &Pixels, total: u64) -> Result<()> {
        if self.pictures == 0 {
            self.prepare()?;
        }
        let png = picture.to_png()?;
        while self.pictures < total {
            let file = self.path.join(picture_name(self.pictures));
            std::fs::write(&file, &png).map_err(at(&file))?;
            self.pictures += 1;
        }
        self.sound.write(self.pictures)
    }

    fn listen(&mut self, time: f64) {
        self.sound.listen(time);
    }

    fn finish(&mut self) -> Result<()> {
        self.sound.finish(self.pictures)
    }
}
