//! Building the recorded game's state from the lines of its detail.

use super::words::{Exact, Number, brief};
use super::{DUTIES, Entry, GAME, MAX_NODES, NUMBERS, State, Writer, explain};
use crate::replay::Line;

#[derive(Default)]
pub(crate) enum Reader {
    /// No detail has been met.
    #[default]
    Absent,
    /// The state so far, and a buffer for comparing it.
    Following(Box<State>, Vec<(u32, u32)>),
    Damaged(String),
    /// The detail has ended, or is of no more use.
    Over,
}

impl Reader {
    /// Takes in the recording's next line.
    pub fn follow(&mut self, line: &Line) {
        if let (Self::Absent, Line::Detail(_)) = (&self, line) {
            *self = Self::Following(Box::default(), Vec::new());
        }
        let Self::Following(state, _) = self else { return };
        match line {
            Line::Frame(dt, _) => state.begin_frame(*dt),
            Line::Detail(text) if text == "end=;" => *self = Self::Over,
            Line::Detail(text) => {
                if let Err(cause) = state.read(text) {
                    *self = Self::Damaged(cause);
                }
            }
            _ => {}
        }
    }

    /// How the `game` differs, if it does, or else how the detail is damaged. `caption` is given an index in the tree.
    pub fn compare(&mut self, game: &Writer, caption: &dyn Fn(u32) -> String) -> Result<Option<String>, String> {
        match self {
            Self::Following(recorded, pending) => {
                if game.state.agrees_with(recorded, pending) {
                    return Ok(None);
                }
                let caption = |key| game.index_of(key).map(caption).unwrap_or_default();
                explain::explain(&game.state, recorded, &caption).map(Some)
            }
            Self::Damaged(cause) => Err(cause.clone()),
            Self::Absent | Self::Over => Ok(None),
        }
    }
}

impl State {
    fn read(&mut self, text: &str) -> Result<(), String> {
        let mut subject = GAME;
        for word in text.split_terminator(';') {
            let read = word.split_once('=').and_then(|(name, value)| self.read_word(&mut subject, name, value));
            if self.entries.len() - 1 > MAX_NODES {
                return Err("it has more than the limit of a million nodes".into());
            }
            read.ok_or_else(|| format!("it says {:?}", brief(word)))?;
        }
        Ok(())
    }

    fn read_word(&mut self, subject: &mut u32, name: &str, value: &str) -> Option<()> {
        let at = *subject as usize;
        match name {
            "node" => *subject = value.parse().ok().filter(|&key| (key as usize) < self.entries.len())?,
            "time" => self.time = Exact::<f64>::parse(value)?,
            "rate" => self.rate = Exact::<f32>::parse(value)?,
            "random" => self.random = u64::from_str_radix(value, 16).ok()?,
            "child" => self.entries[at].child = self.read_link(value)?,
            _ if *subject == GAME => return None,
            "next" => self.entries[at].next = self.read_link(value)?,
            "name" => self.entries[at].name = value.into(),
            _ => match NUMBERS.iter().position(|&number| number == name) {
                Some(place) => self.entries[at].numbers[place] = Number::parse(place, value)?,
                None if value.is_empty() || value.ends_with(',') => {
                    self.entries[at].set_duty(DUTIES.iter().position(|&kind| kind == name)?, value);
                }
                None => return None,
            },
        }
        Some(())
    }

    /// A link to the first key that is not in use makes a new entry.
    fn read_link(&mut self, value: &str) -> Option<u32> {
        let key: u32 = value.parse().ok()?;
        if key as usize == self.entries.len() {
            self.entries.push(Entry::new());
        }
        ((key as usize) < self.entries.len()).then_some(key)
    }
}
