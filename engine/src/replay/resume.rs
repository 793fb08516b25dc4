//! Catching up: playing a recording back while making a new one, and then handing the game to the player.

use super::recording::{Flaw, Refusal};
use super::{Header, Playback, Recorder, Recording, Rigour, Tape};
use crate::base::{Error, Result};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

impl Recording {
    /// As much of the file as a game can resume from, if any. Whatever of it would be lost is first kept beside it.
    pub fn to_resume(path: &Path, game: &str) -> Result<Option<Self>> {
        match fs::metadata(path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
            Ok(about) if !about.is_file() => return Err(Error::file(path.display(), "it is not a file")),
            Ok(about) if about.len() == 0 => return Ok(None),
            _ => {}
        }
        let recording = match Self::open(path, game) {
            Ok(recording) => recording,
            Err(Refusal::Unreadable(error)) => return Err(error),
            Err(Refusal::Foreign(error)) => {
                let kept = keep(path, |kept| fs::rename(path, kept))?;
                log::warn!("{error}. The game starts afresh, and the file is kept as {}", kept.display());
                return Ok(None);
            }
        };
        let (name, frames) = (&recording.name, recording.frames);
        match &recording.flaw {
            Some(Flaw::Damaged(cause)) => {
                let kept = keep(path, |kept| fs::copy(path, kept).map(drop))?;
                let kept = kept.display();
                log::warn!(
                    "{name}: it is damaged ({cause}). The game resumes after {frames} frames, and the file is kept as {kept}"
                );
            }
            Some(_) => log::warn!("{name}: it is cut short. The game resumes after {frames} frames"),
            None => {}
        }
        Ok(Some(recording))
    }
}

/// Has `put` make a file of the first free name beside `path`.
fn keep(path: &Path, put: impl FnOnce(&Path) -> io::Result<()>) -> Result<PathBuf> {
    let mut number = 1;
    while path.with_added_extension(format!("kept{number}")).exists() {
        number += 1;
    }
    let kept = path.with_added_extension(format!("kept{number}"));
    let unkept = |cause| Error::file(path.display(), format!("it cannot be resumed whole, nor kept aside: {cause}"));
    put(&kept).map_err(unkept).map(|()| kept)
}

impl Tape {
    /// Catches up with `recording`. The file at `path` stays as it is until the player takes over.
    pub fn catch_up(recording: Rc<Recording>, rigour: Rigour, path: Option<PathBuf>) -> Result<Self> {
        let Header { game, seed, pixels, languages, host, .. } = recording.header.clone();
        let mut header = Header::new(game, seed, pixels, languages);
        header.host = host;
        let mut tape = Self::record(Recorder::new(header, path)?);
        tape.playback = Some(Playback::new(recording, rigour));
        Ok(tape)
    }

    /// Stops playing back, unless this is only a replay. The new recording takes the place of the old one.
    pub fn hand_over(&mut self) -> Result<()> {
        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        let Some(playback) = self.playback.take() else { return Ok(()) };
        if playback.rigour == Rigour::Allow {
            let parted = playback.parted.map(|(frame, how)| format!(", and differs from frame {frame} on{how}"));
            log::info!(
                "{}: the game resumes after {} frames{}",
                recorder.name(),
                playback.position,
                parted.unwrap_or_default()
            );
        }
        self.future = Some(playback.recording).filter(|recording| playback.position < recording.frames);
        recorder.replace_file()
    }

    /// How many frames there are to seek in, for a game that has run `frames`.
    pub fn length(&self, frames: u64) -> u64 {
        match &self.playback {
            Some(playback) if self.recorder.is_none() => playback.safe_frames().max(playback.position),
            Some(playback) => playback.recording.frames,
            None => self.future.as_ref().map_or(frames, |recording| recording.frames),
        }
    }

    /// A tape that plays the same game from its start. A replay keeps its own rigour.
    pub fn rewound(&mut self, rigour: Rigour) -> Result<Self> {
        let known = self.playback.as_ref().map(|playback| playback.recording.clone()).or(self.future.clone());
        match (&mut self.recorder, known, &self.playback) {
            (Some(recorder), Some(recording), Some(playback)) => {
                Self::catch_up(recording, playback.rigour, recorder.path.clone())
            }
            (Some(recorder), Some(recording), None) => Self::catch_up(recording, rigour, recorder.path.clone()),
            (Some(recorder), None, _) => {
                let recording = Recording::new(recorder.name(), recorder.bytes()?, &recorder.header.game)?;
                Self::catch_up(Rc::new(recording), rigour, recorder.path.clone())
            }
            (None, Some(recording), Some(playback)) => Ok(Self::replay(Playback::new(recording, playback.rigour))),
            (None, ..) => Err(Error::Invalid("the game has not been recorded, and so cannot be rewound".into())),
        }
    }
}
