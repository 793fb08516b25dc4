//! Giving a game its recording: to write, to replay, to resume, or to rewind in.

use super::App;
use crate::base::{Error, Result};
use crate::director::Director;
use crate::replay::{Header, Playback, Recorder, Recording, Tape};

const NO_FILES: &str =
    "a browser has no files to record to, replay or resume; `App::black_box` lets its page record and replay";

/// What is known of a game's recording before the game has a window.
pub(super) enum Taping {
    Off,
    /// A new one, in memory alone or for a file too.
    Fresh,
    #[cfg(travel)]
    Resume(std::rc::Rc<Recording>),
}

impl App {
    /// Reads any recording, so that a bad one is refused before a window opens. A replay's is set at once, since the
    /// window is to have its size.
    pub(super) fn open_tape(&self, d: &mut Director) -> Result<Taping> {
        #[cfg(web)]
        if let Some(wish) = self.black_box {
            (wish.replay_given_file)(self, d)?;
        }
        match (&self.record, &self.replay, &self.resume) {
            (None, None, None) if !self.keeps_history() => Ok(Taping::Off),
            _ if cfg!(web) => Err(Error::Invalid(NO_FILES.into())),
            (_, None, None) => Ok(Taping::Fresh),
            (None, Some(file), None) => {
                self.start_replay(d, Recording::open(file, &self.title)?)?;
                Ok(Taping::Off)
            }
            #[cfg(travel)]
            (None, None, Some(file)) => Ok(Recording::to_resume(file, &self.title)?
                .map_or(Taping::Fresh, |recording| Taping::Resume(recording.into()))),
            #[cfg(not(travel))]
            (None, None, Some(_)) => Err(Error::Invalid("a game can only be resumed on a desktop".into())),
            (_, _, None) => Err(Error::Invalid("a game cannot record and replay at once".into())),
            _ => Err(Error::Invalid("a game that is resumed cannot also record or replay another file".into())),
        }
    }

    fn start_replay(&self, d: &mut Director, recording: Recording) -> Result<()> {
        let recording = recording.undamaged()?;
        // It is said at the start, since a replay that panics too has no end.
        if let Some(crash) = &recording.crash {
            log::warn!("{}: {crash}", recording.name);
        }
        d.set_tape(Tape::replay(Playback::replay(recording, self.strict_replay)));
        Ok(())
    }

    /// Replays the file that the page has been given, if any.
    #[cfg(web)]
    pub(super) fn replay_given_file(&self, d: &mut Director) -> Result<()> {
        let Some((name, bytes)) = super::web::replays::given_file() else { return Ok(()) };
        let recording = Recording::new(name, bytes, &self.title)?;
        if let Some(crash) = &recording.crash {
            super::web::replays::tell_of_replay(&format!("{}: {crash}", recording.name));
        }
        self.start_replay(d, recording)
    }

    /// Of a game that is about to start.
    pub(super) fn header(&self, d: &Director, seed: u64) -> Header {
        Header::new(self.title.clone(), seed, d.output.screen.pixels, d.system_languages.clone())
    }

    /// Starts to record, now that the window's size is known.
    pub(super) fn start_tape(&self, d: &mut Director, taping: Taping, seed: u64) -> Result<()> {
        let tape = match taping {
            Taping::Off => return Ok(()),
            Taping::Fresh if cfg!(web) => return Ok(()),
            Taping::Fresh => Tape::record(self.new_recorder(self.header(d, seed))?),
            #[cfg(travel)]
            Taping::Resume(recording) => Tape::catch_up(recording, crate::replay::Rigour::Allow, self.resume.clone())?,
        };
        d.set_tape(tape);
        Ok(())
    }

    fn new_recorder(&self, header: Header) -> Result<Recorder> {
        #[cfg(travel)]
        if self.record.is_none() {
            let mut recorder = Recorder::new(header, self.resume.clone())?;
            return recorder.replace_file().map(|()| recorder);
        }
        Recorder::create(header, self.record.as_deref().unwrap_or("".as_ref()))
    }
}
