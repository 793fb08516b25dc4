//! Has a script hand over the variables at the top of its file, which Lua would otherwise hide.
//!
//! A call with a way to read and to set each is put in front of the file's `return`. No line moves. Only a line with no
//! indentation is taken to be at the top of the file.

/// The name that `text` starts with, and what follows.
fn name(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len());
    Some(text.split_at(end)).filter(|(name, _)| name.starts_with(|first: char| !first.is_ascii_digit()))
}

/// The variables that a line defines or adds a function to, and whether each can be set.
fn variables(line: &str) -> Vec<(&str, bool)> {
    if let Some(rest) = line.strip_prefix("local function ").or(line.strip_prefix("function ")) {
        return name(rest).map(|(name, _)| (name, true)).into_iter().collect();
    }
    let Some(rest) = line.strip_prefix("local ") else { return Vec::new() };
    let declared = rest.split(['=', '-', ';']).next().unwrap_or_default();
    declared
        .split(',')
        .filter_map(|part| name(part.trim_start()))
        .map(|(name, rest)| (name, !rest.contains('<')))
        .collect()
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

/// The script takes a table as its second argument, and lists there each variable's name and then its function.
pub(super) fn marked(source: &str) -> String {
    let (mut known, mut closer) = (Vec::<(&str, bool)>::new(), None);
    let (mut at, mut end) = (0, source.len());
    for line in source.split_inclusive('\n') {
        if closer.is_none() {
            if name(line).is_some_and(|(word, _)| word == "return") {
                end = at;
            }
            for variable in variables(line) {
                match known.iter_mut().find(|(name, _)| *name == variable.0) {
                    Some((_, can_be_set)) => *can_be_set &= variable.1,
                    None => known.push(variable),
                }
            }
        }
        closer = open_bracket(closer, line);
        at += line.len();
    }
    let mut mark = String::from(if end == source.len() { "\n" } else { "" });
    for (place, (name, can_be_set)) in known.into_iter().enumerate() {
        let set = if can_be_set { format!("if __sets then {name} = __value end") } else { String::new() };
        let (first, second) = (2 * place + 1, 2 * place + 2);
        mark += &format!(
            "__told[{first}], __told[{second}] = '{name}', function(__sets, __value) {set} return {name} end; "
        );
    }
    format!("local __told; do local _, told = ...; __told = told end; {}{mark}{}", &source[..end], &source[end..])
}
