//! What goes wrong in a script, and how that is put: with its place and a traceback.

use super::advice::advice;
use super::limits::MAX_MEMORY;
use crate::base::Error;
use mlua::Lua;

const TRACEBACK: &str = "stack traceback:";

/// Why a binding failed. Where it was called from is added when it is raised.
#[derive(Debug)]
pub(super) struct Fault(String);

pub(super) type Fallible<T> = Result<T, Fault>;

impl Fault {
    #[cold]
    pub fn raise(self, lua: &Lua) -> mlua::Error {
        // An error from a script that this one called has its own place.
        mlua::Error::runtime(if self.0.contains(TRACEBACK) { self.0 } else { place(lua) + &self.0 })
    }
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<&str> for Fault {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl From<String> for Fault {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self(error.to_string())
    }
}

impl From<mlua::Error> for Fault {
    fn from(error: mlua::Error) -> Self {
        to_error(error).into()
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::game(fault.0)
    }
}

/// The line of a script that is running, as `main.lua:3: `. It is empty if none is.
pub(super) fn place(lua: &Lua) -> String {
    let line = |frame: &mlua::debug::Debug| {
        let file = frame.source().short_src.filter(|file| file != "prelude")?.into_owned();
        Some(format!("{file}:{}: ", frame.current_line()?))
    };
    (0..).map_while(|level| lua.inspect_stack(level, line)).flatten().next().unwrap_or_default()
}

pub(super) fn root_cause(error: &mlua::Error) -> &mlua::Error {
    match error {
        mlua::Error::CallbackError { cause, .. } => root_cause(cause),
        _ => error,
    }
}

pub(super) fn to_error(error: mlua::Error) -> Error {
    let text = error.to_string();
    // The innermost traceback has all the frames of the others.
    let end = text.match_indices(TRACEBACK).nth(1).map_or(text.len(), |(at, _)| at);
    let is_foreign =
        |line: &&str| ["[C]: in ?", "prelude:"].iter().any(|start| line.starts_with(&format!("\t{start}")));
    let lines = text[..end].trim_start_matches("runtime error: ").lines().filter(|line| !is_foreign(line));
    let text = lines.map(|line| line.to_owned() + &advice(line).unwrap_or_default()).collect::<Vec<_>>().join("\n");
    if text.contains("not enough memory") && !text.contains("their limit") {
        return Error::game(format!("scripts went past their limit of {} MiB: {text}", MAX_MEMORY >> 20));
    }
    Error::game(text)
}
