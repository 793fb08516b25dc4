//! The lines of a recording, as `docs/replays.md` lists them.

use crate::base::{Error, HostKind};
use crate::input::InputEvent;
use glam::UVec2;
use serde::{Deserialize, Serialize};

pub(super) const FORMAT: u32 = 1;
pub(super) const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The first line.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Header {
    #[serde(rename = "proscenium_replay")]
    format: u32,
    /// The version of the engine that made the recording.
    #[serde(default = "first_version")]
    pub(super) engine: String,
    pub game: String,
    pub seed: u64,
    pub pixels: UVec2,
    /// The system's languages, which the first scene needs before any frame has brought input.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<String>,
    #[serde(default, skip_serializing_if = "is_desktop")]
    pub host: HostKind,
}

fn is_desktop(host: &HostKind) -> bool {
    *host == HostKind::Desktop
}

/// The one version that did not name itself.
fn first_version() -> String {
    "0.1.0".into()
}

impl Header {
    pub fn new(game: String, seed: u64, pixels: UVec2, languages: Vec<String>) -> Self {
        Self { format: FORMAT, engine: VERSION.into(), game, seed, pixels, languages, host: HostKind::HERE }
    }

    /// How the recording's checks were worked out.
    pub fn hashing(&self) -> Hashing {
        match self.engine.as_str() {
            "0.1.0" | "0.1.1" | "0.1.2" | "0.1.3" => Hashing::Exact,
            "0.1.4" => Hashing::OneZero,
            _ => Hashing::Sums,
        }
    }
}

/// Which hash a recording's checks are from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hashing {
    /// The state hash.
    Exact,
    /// The same, with -0.0 as 0.0. Which of those `min` and `max` pick differs between platforms.
    OneZero,
    /// A quicker one, which has one zero too.
    Sums,
}

/// The text of a save, if there was one, or why it could not be had.
pub(crate) type Fetched = Result<Option<String>, String>;

/// The names of the saves and their times.
pub(crate) type Listing = Result<Vec<(String, std::time::Duration)>, Failure>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Line {
    /// A frame begins, with this dt and input.
    Frame(f32, Vec<InputEvent>),
    /// Input is delivered between frames.
    Poll(Vec<InputEvent>),
    /// The inspector changes the game between frames.
    Edit(Edit),
    /// The game reads the save of this name.
    Save(String, Fetched),
    /// The game lists its saves.
    Saves(Listing),
    /// The game does this to the save or the asset of this name, and fails or not.
    Did(String, String, Option<Failure>),
    /// What the frame has changed of all that the state hash covers.
    Detail(String),
    /// A frame has ended, with these low bits in its state hash.
    Check(u16),
    /// The game has asked to end, and goes on because it was resumed.
    GoOn,
    /// The last line of a black box: the game has ended in an error or a panic.
    Crash(Crash),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Crash {
    pub error: String,
    /// How many frames had begun.
    pub frame: u64,
    /// How many of those the recording has. It has fewer if the box was full.
    pub recorded: u64,
}

impl std::fmt::Display for Crash {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the recorded game failed in frame {}", self.frame)?;
        if self.recorded < self.frame {
            write!(f, ", but its black box was full and goes only to frame {}", self.recorded)?;
        }
        // The text is from a stranger's file, and goes to a terminal.
        write!(f, ": {}", self.error.replace(|letter: char| letter.is_control() && !"\n\t".contains(letter), " "))
    }
}

impl Line {
    /// Whether it is the answer to something that the game asked.
    pub(super) fn is_answer(&self) -> bool {
        matches!(self, Self::Save(..) | Self::Saves(_) | Self::Did(..))
    }
}

/// An [`Error`]: the file that it names, if any, and its cause.
#[derive(Clone, Serialize, Deserialize, PartialEq)]
pub(crate) struct Failure(Option<String>, String);

impl From<&Error> for Failure {
    fn from(error: &Error) -> Self {
        match error {
            Error::File { path, cause } => Self(Some(path.clone()), cause.clone()),
            other => Self(None, other.to_string()),
        }
    }
}

impl From<Failure> for Error {
    fn from(Failure(path, cause): Failure) -> Self {
        match path {
            Some(path) => Self::File { path, cause },
            None => Self::Invalid(cause),
        }
    }
}

/// The way to a node, what the node is called, one of its properties and a new value. The way is the place of a scene on the
/// stack, with the notification node after the last, and then a place among the children at each step down.
#[derive(Serialize, Deserialize)]
pub(crate) struct Edit(pub Vec<usize>, pub String, pub String, pub f32);
