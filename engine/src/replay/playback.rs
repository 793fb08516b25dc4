//! Playing a recording back, and what to do when the game differs from it.

use super::{Fetched, Line, VERSION};
use crate::base::{Error, Result};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

pub(crate) struct Playback {
    file: String,
    lines: VecDeque<Line>,
    /// The version of the engine that made it.
    version: String,
    /// Whether a difference is an error, and not a warning.
    strict: bool,
    has_warned: bool,
    /// For each save, what the recording last gave for it, or else the first that it will give.
    saves: FxHashMap<String, Fetched>,
}

impl Playback {
    pub(super) fn new(file: String, lines: VecDeque<Line>, version: String, strict: bool) -> Self {
        let strict = strict || version == VERSION;
        let mut saves = FxHashMap::default();
        if !strict {
            for line in &lines {
                if let Line::Save(name, fetched) = line {
                    saves.entry(name.clone()).or_insert_with(|| fetched.clone());
                }
            }
        }
        Self { file, lines, version, strict, has_warned: false, saves }
    }

    /// The next `Frame` or `Poll`, unless the recording is over. Any other line before it is a difference.
    pub fn next_input(&mut self, frame: u64) -> Result<Option<Line>> {
        loop {
            match self.next_if(|_| true) {
                Some(Line::Save(..) | Line::Check(_)) => self.differ(frame, "")?,
                input => return Ok(input),
            }
        }
    }

    /// The dt of each frame that has yet to be played.
    #[cfg(films)]
    pub fn coming_dts(&self) -> impl Iterator<Item = f32> {
        self.lines.iter().filter_map(|line| if let Line::Frame(dt, _) = line { Some(*dt) } else { None })
    }

    /// Compares the low bits of the state hash at the end of a frame with the recording, unless that was cut short.
    pub fn check(&mut self, hash: u16, frame: u64) -> Result<()> {
        let matching = self.next_if(|line| matches!(line, Line::Check(recorded) if *recorded == hash));
        if matching.is_some() || self.lines.is_empty() { Ok(()) } else { self.differ(frame, "") }
    }

    /// What the game got when it read this save. A replay never reads the player's own.
    #[cfg(feature = "saves")]
    pub(super) fn read_save(&mut self, name: &str, frame: u64) -> Result<Fetched> {
        if let Some(Line::Save(_, fetched)) = self.next_if(|line| matches!(line, Line::Save(saved, _) if saved == name))
        {
            return Ok(fetched);
        }
        self.differ(frame, &format!(", in reading the save {name:?}"))?;
        Ok(self.saves.get(name).cloned().unwrap_or(Ok(None)))
    }

    fn next_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        let line = self.lines.pop_front_if(|line| wanted(line))?;
        if let Line::Save(name, fetched) = &line
            && !self.strict
        {
            self.saves.insert(name.clone(), fetched.clone());
        }
        Some(line)
    }

    /// An error if the replay is strict. Otherwise the first difference is a warning, and the rest are passed over.
    fn differ(&mut self, frame: u64, detail: &str) -> Result<()> {
        if self.has_warned {
            return Ok(());
        }
        let mut cause = format!("the game differs from its recording in frame {frame}{detail}");
        if self.version != VERSION {
            cause += &format!(
                "; that was made by Proscenium {:.40}, and this is {VERSION}",
                self.version.escape_debug().to_string()
            );
        }
        let error = Error::file(&self.file, cause);
        if self.strict {
            return Err(error);
        }
        log::warn!("{error}. It plays on");
        self.has_warned = true;
        Ok(())
    }
}
