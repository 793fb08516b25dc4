//! Has a script tell of its local classes and functions, which Lua would otherwise hide.
//!
//! A call that hands over the name and a way to read it is put in front of each line that defines one. No line moves.

/// The local that a marked script takes from its second argument.
const TELL: &str = "__tell";

/// The name that `text` starts with, and what follows.
fn name(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len());
    Some(text.split_at(end)).filter(|(name, _)| name.starts_with(|first: char| !first.is_ascii_digit()))
}

fn telling(name: &str) -> String {
    format!("{TELL}(\"{name}\", function() return {name} end); ")
}

/// Only a line with no indentation is taken to be at the top of the file.
fn marked_line(line: &str) -> Option<String> {
    if let Some(rest) = line.strip_prefix("local function ") {
        let (name, _) = name(rest)?;
        return Some(format!("local {name}; {}function {rest}", telling(name)));
    }
    if let Some(rest) = line.strip_prefix("function ") {
        return Some(telling(name(rest)?.0) + line);
    }
    let (class, rest) = name(line)?;
    let value = name(rest.strip_prefix('.')?)?.1.trim_start().strip_prefix('=')?;
    Some(telling(class) + line).filter(|_| !value.starts_with('='))
}

/// The bracket that would end the long string or comment that is still open after `line`.
fn open_bracket(mut closer: Option<String>, mut line: &str) -> Option<String> {
    loop {
        if let Some(end) = closer.take() {
            let Some((_, rest)) = line.split_once(&end) else { return Some(end) };
            line = rest;
        }
        line = line.split_once('[')?.1;
        let level = line.len() - line.trim_start_matches('=').len();
        if line[level..].starts_with('[') {
            closer = Some(format!("]{}]", &line[..level]));
        }
    }
}

pub(super) fn marked(source: &str) -> String {
    let mut text = format!("local {TELL}; do local _, tell = ...; {TELL} = tell end; ");
    let mut closer = None;
    let mut is_continued = false;
    for line in source.split_inclusive('\n') {
        text += marked_line(line).filter(|_| closer.is_none() && !is_continued).as_deref().unwrap_or(line);
        closer = open_bracket(closer, line);
        is_continued = line.trim_end().ends_with('\\') || line.trim_end().ends_with("\\z");
    }
    text
}
