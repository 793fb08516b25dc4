//! Warnings for a script whose table would silently do nothing of what was meant.

use super::advice::near_misses;
use mlua::{Table, Value};

const CALLED: [&str; 5] = ["new", "on_enter", "on_enter_finished", "on_exit_started", "on_exit"];
/// What other engines call by themselves.
const FOREIGN: [&str; 7] = ["load", "init", "ready", "start", "ctor", "update", "draw"];

/// What is odd about the table that a script has returned.
pub(super) fn oddities(class: &Table) -> mlua::Result<Vec<String>> {
    let mut names: Vec<String> = Vec::new();
    class.for_each(|key: Value, value: Value| {
        names.extend(key.as_string().filter(|_| value.is_function()).map(|name| name.to_string_lossy()));
        Ok(())
    })?;
    names.sort();
    let has_new = class.get::<Value>("new")?.is_function();
    let mut oddities = Vec::new();
    for name in names.iter().map(String::as_str).filter(|name| !CALLED.contains(name)) {
        if let Some(meant) = near_misses(name, CALLED).first() {
            oddities.push(format!("the engine never calls `{name}`; did you mean `{meant}`?"));
        } else if !has_new && FOREIGN.contains(&name) {
            oddities.push(format!(
                "the engine never calls `{name}`; a script starts in `new(d, me)`, which can schedule an update"
            ));
        }
    }
    Ok(oddities)
}
