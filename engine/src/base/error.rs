//! The one error type.

use std::fmt;

/// The result of anything in the engine that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong. `Debug` prints the message too, so `main` can return it.
///
/// A game makes one of its own from a string: `Err("no such level".into())`.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file is missing, damaged or past a limit.
    #[error("{path}: {cause}")]
    #[non_exhaustive]
    File {
        /// The file, as the game named it.
        path: String,
        /// What is wrong with it, and where.
        cause: String,
    },
    /// No window could be opened.
    #[error("cannot open a window: {0}")]
    Window(String),
    /// The graphics device is missing or failed.
    #[error("cannot draw: {0}")]
    Graphics(String),
    /// The engine was asked for something impossible.
    #[error("{0}")]
    Invalid(String),
    /// The game's own error.
    #[error("{0}")]
    Game(Box<dyn std::error::Error + Send + Sync>),
}

impl Error {
    /// Wraps any other error: `text.parse().map_err(Error::game)?`.
    pub fn game(error: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Game(error.into())
    }

    /// An error in the file at `path`.
    pub fn file(path: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self::File { path: path.to_string(), cause: cause.to_string() }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Self::game(message)
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::game(message)
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::game(error)
    }
}
