//! What goes wrong in a script, and how that is put: where it was, and what was probably meant.

use super::bind::{Access, Entry};
use super::limits::MAX_MEMORY;
use crate::base::Error;
use mlua::Lua;

const TRACEBACK: &str = "stack traceback:";

/// The features that are off by default, whether this build has each, and the names that a script would miss first.
const OPTIONAL: [(&str, bool, &[&str]); 3] = [
    ("languages", cfg!(feature = "languages"), &["add_language", "set_language", "phrase", "tr"]),
    ("physics", cfg!(feature = "physics"), &["Body", "Collider", "Joint", "add_body", "set_gravity"]),
    ("skeleton", cfg!(feature = "skeleton"), &["Rig", "Skeleton"]),
];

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

/// Those of `names` that `written` could be a slip for, if there are any: all that are nearest.
pub(super) fn near_misses<'a>(written: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let plain = |name: &str| name.replace('_', "").to_lowercase();
    let written = plain(&written.chars().take(80).collect::<String>());
    let slips = (written.len() / 4).min(2);
    let distances = names.into_iter().map(|name| (strsim::osa_distance(&written, &plain(name)), name));
    let near: Vec<(usize, &str)> = distances.filter(|&(distance, _)| distance <= slips).collect();
    let least = near.iter().map(|&(distance, _)| distance).min();
    near.into_iter().filter(|&(distance, _)| Some(distance) == least).map(|(_, name)| name).collect()
}

/// The end of a message, such as "; did you mean `Space`?". It is empty if none of `names` is near.
pub(super) fn suggestion<'a>(written: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    near_misses(written, names).first().map_or(String::new(), |name| format!("; did you mean `{name}`?"))
}

/// Advice for Lua's own complaint of a missing name, as in "attempt to call a nil value (method 'set_txt')".
fn advice(line: &str) -> Option<String> {
    let (scope, rest) = line.split_once("a nil value (")?.1.split_once(" '")?;
    let written = rest.strip_suffix("')")?;
    if let Some((feature, ..)) = OPTIONAL.iter().find(|(_, is_on, names)| !is_on && names.contains(&written)) {
        return Some(format!("; it needs the engine's feature `{feature}`, which this build lacks"));
    }
    let is_called = line.contains("attempt to call");
    let is_in_scope = |entry: &&Entry| {
        scope != "local"
            && (scope == "global") == entry.table().is_none()
            && is_called == (entry.access == Access::Function)
    };
    let entries = || super::api::all().entries.iter().filter(is_in_scope);
    if scope == "global" {
        let classes = super::api::all().entries.iter().filter_map(|entry| entry.table());
        return Some(suggestion(
            written,
            entries().map(|entry| entry.name).chain(classes).filter(|&name| name != written),
        ));
    }
    let near = near_misses(written, entries().map(|entry| entry.name));
    let mut usages: Vec<String> =
        entries().filter(|entry| near.contains(&entry.name)).map(|entry| format!("`{}`", entry.usage())).collect();
    usages.sort();
    usages.dedup();
    usages.truncate(4);
    Some(format!("; did you mean {}?", usages.join(" or "))).filter(|_| !usages.is_empty())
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
