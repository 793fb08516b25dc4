//! Playing a recording back, and what to do when the game differs from it.

#[cfg(not(web))]
use super::detail::{Reader, Writer};
use super::line::{Failure, Fetched, Line, Listing, VERSION};
use super::recording::Recording;
use crate::base::{Error, Result};
use rustc_hash::FxHashMap;
use std::iter::Peekable;
use std::rc::Rc;

/// What comes of the first difference between a game and its recording.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rigour {
    Fail,
    Warn,
    /// Nothing, since the game's code is expected to have changed.
    #[cfg_attr(not(travel), allow(dead_code, reason = "only a desktop resumes"))]
    Allow,
}

pub(crate) struct Playback {
    pub recording: Rc<Recording>,
    pub(super) rigour: Rigour,
    lines: Peekable<Box<dyn Iterator<Item = Line>>>,
    /// How many of those are left.
    left: u64,
    /// How many of its frames have begun.
    pub position: u64,
    /// The first frame in which the game differed, and the end of a sentence that says how.
    pub(super) parted: Option<(u64, String)>,
    #[cfg(not(web))]
    detail: Reader,
    /// For each save that has been read, what the recording last gave.
    saves: FxHashMap<String, Fetched>,
    listing: Option<Listing>,
}

impl Playback {
    pub fn new(recording: Rc<Recording>, rigour: Rigour) -> Self {
        let lines: Box<dyn Iterator<Item = Line>> = Box::new(recording.lines());
        let left = recording.length;
        Self {
            recording,
            rigour,
            lines: lines.peekable(),
            left,
            position: 0,
            parted: None,
            #[cfg(not(web))]
            detail: Reader::Absent,
            saves: FxHashMap::default(),
            listing: None,
        }
    }

    /// For a replay. Another version of the engine may have corrected a result, so that is given leeway unless `strict`.
    pub fn replay(recording: Recording, strict: bool) -> Self {
        let rigour = if strict || recording.header.engine == VERSION { Rigour::Fail } else { Rigour::Warn };
        Self::new(Rc::new(recording), rigour)
    }

    /// The next `Frame`, `Poll` or `Edit`, unless the recording is over.
    pub fn next_input(&mut self, frame: u64) -> Result<Option<Line>> {
        while self.left > self.recording.last_answers {
            match self.next_if(|_| true) {
                Some(Line::Check(_)) => self.differ(frame, "")?,
                Some(line @ Line::Frame(..)) => {
                    self.position += 1;
                    return Ok(Some(line));
                }
                input @ (Some(Line::Poll(_) | Line::Edit(_)) | None) => return Ok(input),
                // An answer that no frame asked for was given to a test.
                Some(_) => {}
            }
        }
        Ok(None)
    }

    /// How many frames a replay can be taken through. The one in which a black box's game failed would end it.
    #[cfg(travel)]
    pub fn safe_frames(&self) -> u64 {
        let fails = self.recording.crash.as_ref().is_some_and(|crash| crash.frame == self.recording.frames);
        self.recording.frames.saturating_sub(fails.into())
    }

    /// Whether the last of those has begun.
    #[cfg(travel)]
    pub fn is_over(&self) -> bool {
        self.position >= self.safe_frames()
    }

    /// The dt of each of the recording's frames, from the first.
    #[cfg(films)]
    pub fn dts(&self) -> impl Iterator<Item = f32> + use<> {
        self.recording.lines().filter_map(|line| if let Line::Frame(dt, _) = line { Some(dt) } else { None })
    }

    /// Goes past what is left of a frame before its check.
    pub fn reach_check(&mut self, frame: u64) -> Result<()> {
        while let Some(unasked) = self.next_if(Line::is_answer) {
            if let Line::Save(name, _) = unasked {
                self.differ(frame, &format!(", in not reading the save {name:?}"))?;
            }
        }
        while self.next_if(|line| matches!(line, Line::Detail(_))).is_some() {}
        Ok(())
    }

    /// Whether the recording has had detail, and whether that is still to be compared.
    #[cfg(not(web))]
    pub fn use_of_detail(&self) -> (bool, bool) {
        (!matches!(self.detail, Reader::Absent), !matches!(self.detail, Reader::Absent | Reader::Over))
    }

    /// Compares the `game` at the end of a frame with the recording's detail, unless that was cut short.
    #[cfg(not(web))]
    pub fn compare(&mut self, game: &Writer, caption: &dyn Fn(u32) -> String, frame: u64) -> Result<()> {
        if !matches!(self.lines.peek(), Some(Line::Check(_))) {
            return Ok(());
        }
        match self.detail.compare(game, caption) {
            Ok(None) => Ok(()),
            Ok(Some(difference)) => self.differ(frame, &format!(": {difference}")),
            Err(cause) => {
                self.detail = Reader::Over;
                let error =
                    Error::file(&self.recording.name, format!("its detail is damaged in frame {frame} ({cause})"));
                if self.rigour != Rigour::Allow {
                    return Err(error);
                }
                log::warn!("{error}. The game resumes without comparing it");
                Ok(())
            }
        }
    }

    /// Compares the low bits of the state hash at the end of a frame with the recording, unless that was cut short.
    pub fn check(&mut self, hash: u16, frame: u64) -> Result<()> {
        match self.next_if(|line| matches!(line, Line::Check(_))) {
            Some(Line::Check(recorded)) if recorded == hash => Ok(()),
            None if self.left == 0 => Ok(()),
            _ => self.differ(frame, ""),
        }
    }

    /// Whether the game went on after it had asked to end here.
    pub fn goes_on(&mut self) -> bool {
        self.next_if(|line| matches!(line, Line::GoOn)).is_some()
    }

    /// Whether it says when this load in the background ends.
    pub fn has_load(&self, path: &str) -> bool {
        self.recording.loads.contains(path)
    }

    /// What the game got when it read this save. Out of turn, that is the nearest read of it, if there is any. That is a
    /// difference if it happens in a `frame`, and before the recording has run out.
    #[cfg(feature = "saves")]
    pub(super) fn read_save(&mut self, name: &str, frame: Option<u64>) -> Result<Option<Fetched>> {
        self.skip_deeds();
        let is_wanted = |line: &Line| matches!(line, Line::Save(saved, _) if saved == name);
        if self.next_if(is_wanted).is_none()
            && let Some(frame) = frame
            && self.left > 0
        {
            self.differ(frame, &format!(", in reading the save {name:?}"))?;
            while self.next_if(Line::is_answer).is_some_and(|line| !is_wanted(&line)) {}
        }
        Ok(self.nearest_save(name))
    }

    #[cfg(feature = "saves")]
    pub(super) fn nearest_save(&self, name: &str) -> Option<Fetched> {
        self.saves.get(name).or(self.recording.saves.get(name)).cloned()
    }

    /// What the game got when it listed its saves. Out of turn, that is the last list, if there is any.
    #[cfg(feature = "saves")]
    pub(super) fn list_saves(&mut self, is_in_turn: bool) -> Option<Listing> {
        if is_in_turn {
            self.skip_deeds();
            self.next_if(|line| matches!(line, Line::Saves(_)));
        }
        self.listing.clone()
    }

    /// A game may leave a save alone because it is replayed.
    #[cfg(feature = "saves")]
    fn skip_deeds(&mut self) {
        while self.next_if(|line| matches!(line, Line::Did(..))).is_some() {}
    }

    /// How this deed failed, if it is the recording's next and did.
    pub(super) fn failure(&mut self, deed: &str, name: &str) -> Option<Failure> {
        match self.next_if(|line| matches!(line, Line::Did(did, to, _) if did == deed && to == name))? {
            Line::Did(.., failure) => failure,
            _ => None,
        }
    }

    fn next_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        let line = self.lines.next_if(wanted)?;
        self.left -= 1;
        #[cfg(not(web))]
        self.detail.follow(&line);
        match &line {
            Line::Save(name, fetched) => _ = self.saves.insert(name.clone(), fetched.clone()),
            Line::Saves(listing) => self.listing = Some(listing.clone()),
            _ => {}
        }
        Some(line)
    }

    /// Only the first difference counts, since all others follow from it.
    fn differ(&mut self, frame: u64, how: &str) -> Result<()> {
        if self.parted.is_some() {
            return Ok(());
        }
        self.parted = Some((frame, how.into()));
        let mut cause = format!("the game differs from its recording in frame {frame}{how}");
        let version = &self.recording.header.engine;
        #[cfg(not(web))]
        match self.detail {
            Reader::Absent if how.is_empty() && version == VERSION => {
                cause += " (record with PROSCENIUM_RECORD_DETAIL=1 to see what differs)"
            }
            Reader::Absent => {}
            _ => self.detail = Reader::Over,
        }
        if version != VERSION {
            let version = version.escape_debug().to_string();
            cause += &format!("; that was made by Proscenium {version:.40}, and this is {VERSION}");
        }
        let error = Error::file(&self.recording.name, cause);
        match self.rigour {
            Rigour::Fail => return Err(error),
            Rigour::Warn => log::warn!("{error}. It plays on"),
            Rigour::Allow => {}
        }
        Ok(())
    }
}
