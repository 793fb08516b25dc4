//! Recordings: all that entered a game from outside, as gzipped lines of JSON.

#[cfg(black_box)]
mod black_box;
#[cfg(all(black_box, not(web)))]
mod crash_files;
#[cfg(not(web))]
pub(crate) mod detail;
mod line;
mod playback;
#[cfg(travel)]
mod playhead;
mod recorder;
mod recording;
#[cfg(travel)]
mod resume;
#[cfg(travel)]
mod surroundings;

#[cfg(black_box)]
pub(crate) use black_box::{BlackBox, MIN_BYTES};
#[cfg(all(black_box, not(web)))]
pub(crate) use crash_files::CrashFiles;
pub(crate) use line::{Edit, Hashing, Header, Line};
pub(crate) use playback::Playback;
pub(crate) use recorder::Recorder;
pub(crate) use recording::Recording;
#[cfg(travel)]
pub(crate) use {playback::Rigour, playhead::Playhead, surroundings::Surroundings};

use crate::base::{Error, Result};
use line::Failure;

/// What a tape needs of a black box. It is a trait so that a game that has none links none of it.
pub(crate) trait Witness {
    /// Adds a line. Returns whether there is room for more.
    fn write(&self, line: &Line) -> bool;

    /// Hands the file out, with the error that has ended the game, if there is one.
    fn leave(&self, error: Option<&str>);
}

/// A game's link to recordings. A game that plays one back and records too is **catching up**: it is being resumed or
/// rewound, and the player is to take over.
#[derive(Default)]
pub(crate) struct Tape {
    pub playback: Option<Playback>,
    pub recorder: Option<Recorder>,
    /// It is given the same lines as the recorder.
    pub black_box: Option<Box<dyn Witness>>,
    black_box_has_room: bool,
    /// Whether the game stays where it would end, as a replay does while the inspector is open.
    pub lingers: bool,
    /// Whether the game has been ended by something that is no part of it, which nothing overrules.
    pub is_stopped: bool,
    /// Whether the game is waiting for a script to be mended.
    #[cfg(travel)]
    pub is_waiting: bool,
    /// What followed the frame at which the player took over. It is there to seek in until more is recorded.
    #[cfg(travel)]
    future: Option<std::rc::Rc<Recording>>,
    /// What the game has been told of them, while it is recorded.
    #[cfg(travel)]
    pub told: Surroundings,
}

impl Tape {
    pub fn record(recorder: Recorder) -> Self {
        Self {
            #[cfg(travel)]
            told: Surroundings::new(recorder.header.pixels, recorder.header.languages.clone()),
            recorder: Some(recorder),
            ..Self::default()
        }
    }

    pub fn replay(playback: Playback) -> Self {
        Self { playback: Some(playback), ..Self::default() }
    }

    /// For a game that is yet to start as `header` says.
    #[cfg(black_box)]
    #[cfg_attr(not(travel), allow(unused_variables, reason = "no player takes over"))]
    pub fn add_black_box(&mut self, black_box: Box<dyn Witness>, header: &Header) {
        #[cfg(travel)]
        {
            self.told = Surroundings::new(header.pixels, header.languages.clone());
        }
        self.black_box = Some(black_box);
        self.black_box_has_room = true;
    }

    /// Whether anything is done with the state's hash.
    pub fn is_on(&self) -> bool {
        self.playback.is_some() || self.recorder.is_some() || self.black_box_has_room
    }

    pub fn is_recording(&self) -> bool {
        self.recorder.is_some() || self.black_box.is_some()
    }

    pub fn is_catching_up(&self) -> bool {
        cfg!(travel) && self.playback.is_some() && self.recorder.is_some()
    }

    /// How the game started, if it is played back.
    pub fn header(&self) -> Option<&Header> {
        self.playback.as_ref().map(|playback| &playback.recording.header)
    }

    /// Adds a line, if this is recording.
    pub fn write(&mut self, line: &Line) -> Result<()> {
        if !self.is_recording() {
            return Ok(());
        }
        #[cfg(travel)]
        match line {
            Line::Frame(_, events) | Line::Poll(events) => {
                self.future = None;
                for event in events {
                    self.told.note(event);
                }
            }
            Line::Edit(_) => self.future = None,
            _ => {}
        }
        if let Some(black_box) = &self.black_box {
            self.black_box_has_room = black_box.write(line);
        }
        // A browser has no file to record to, and this keeps the recorder out of its download.
        self.recorder.as_mut().filter(|_| !cfg!(web)).map_or(Ok(()), |recorder| recorder.write(line))
    }

    /// Records the save that the game reads, or gives the recorded one in its place. With no `frame`, it may be out of turn.
    #[cfg(feature = "saves")]
    pub fn pass_save(&mut self, name: &str, own: line::Fetched, frame: Option<u64>) -> Result<line::Fetched> {
        let recorded = self.playback.as_mut().map(|playback| playback.read_save(name, frame)).transpose()?;
        let fetched = self.choose_save(recorded, own);
        self.write(&Line::Save(name.into(), fetched.clone())).map(|()| fetched)
    }

    /// The save that a bot reads, which leaves no trace.
    #[cfg(feature = "saves")]
    pub fn peek_save(&self, name: &str, own: line::Fetched) -> line::Fetched {
        self.choose_save(self.playback.as_ref().map(|playback| playback.nearest_save(name)), own)
    }

    /// A replay never reads the player's own saves. A game that is catching up does, if the recording has none of that name.
    #[cfg(feature = "saves")]
    fn choose_save(&self, recorded: Option<Option<line::Fetched>>, own: line::Fetched) -> line::Fetched {
        match recorded {
            Some(Some(fetched)) => fetched,
            Some(None) if !self.is_catching_up() => Ok(None),
            _ => own,
        }
    }

    /// Records the list of saves that the game gets, or gives the recorded one in its place. A bot's leaves no trace.
    #[cfg(feature = "saves")]
    pub fn pass_listing(&mut self, own: line::Listing, for_bot: bool) -> Result<line::Listing> {
        let listing = match self.playback.as_mut().map(|playback| playback.list_saves(!for_bot)) {
            Some(Some(listing)) => listing,
            Some(None) if !self.is_catching_up() => Ok(Vec::new()),
            _ => own,
        };
        if for_bot { Ok(listing) } else { self.write(&Line::Saves(listing.clone())).map(|()| listing) }
    }

    /// Changes a save, and records how that went. Played back, it is left alone, and the recording says how it went.
    #[cfg(feature = "saves")]
    pub fn pass_change(&mut self, deed: &str, name: &str, change: impl FnOnce() -> Result<()>) -> Result<()> {
        let outcome = match &mut self.playback {
            Some(playback) => playback.failure(deed, name).map_or(Ok(()), |failure| Err(failure.into())),
            None => change(),
        };
        self.write(&Line::Did(deed.into(), name.into(), outcome.as_ref().err().map(Failure::from)))?;
        outcome
    }

    /// Records the error, if there is one, that the game meets in reading something. In a replay, this returns the recorded
    /// error where that is another. A game that is catching up may have been mended, and meets only its own.
    pub fn pass_error(&mut self, deed: &str, name: &str, error: Option<&Error>) -> Result<()> {
        let own = error.map(Failure::from);
        let recorded = self.playback.as_mut().and_then(|playback| playback.failure(deed, name));
        match recorded {
            Some(recorded) if self.recorder.is_none() && own.as_ref() != Some(&recorded) => Err(recorded.into()),
            _ if own.is_some() => self.write(&Line::Did(deed.into(), name.into(), own)),
            _ => Ok(()),
        }
    }
}
