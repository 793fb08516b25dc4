//! What a script that went wrong probably meant.

use super::bind::{Access, Entry};
use std::cell::RefCell;

/// The features that are off by default, whether this build has each, and the names that a script would miss first.
const OPTIONAL: [(&str, bool, &[&str]); 3] = [
    ("languages", cfg!(feature = "languages"), &["add_language", "set_language", "phrase", "tr"]),
    ("physics", cfg!(feature = "physics"), &["Body", "Collider", "Joint", "add_body", "set_gravity"]),
    ("skeleton", cfg!(feature = "skeleton"), &["Rig", "Skeleton"]),
];

/// Names from elsewhere, with what there is here.
const HABITS: [(&str, &str); 20] = [
    ("love", "`d`, which each callback is given"),
    ("os", "`d:time()`"),
    ("io", "`d:load` or `d:save`"),
    ("unpack", "`table.unpack`"),
    ("rectangle", "`Shape.rect(size)`"),
    ("Return", "`Enter`"),
    ("keypressed", "\"KeyDown\""),
    ("keyreleased", "\"KeyUp\""),
    ("mousepressed", "\"Pointer\""),
    ("mousereleased", "\"Pointer\""),
    ("mousemoved", "\"MouseMove\""),
    ("wheelmoved", "\"Wheel\""),
    ("touchpressed", "\"Pointer\""),
    ("gamepadpressed", "\"ButtonDown\""),
    ("KeyPressed", "\"KeyDown\""),
    ("MouseDown", "\"Pointer\""),
    ("MouseUp", "\"Pointer\""),
    ("PointerDown", "\"Pointer\""),
    ("PointerUp", "\"Pointer\""),
    ("Collision", "\"Contact\""),
];

thread_local! {
    /// The class and the name of the last member that a node or an object lacked. Lua's error has only the name.
    static MISSED: RefCell<(&'static str, Vec<u8>)> = const { RefCell::new(("", Vec::new())) };
}

pub(super) fn note_missing(class: &'static str, name: &[u8]) {
    MISSED.with_borrow_mut(|missed| {
        missed.0 = class;
        name.clone_into(&mut missed.1);
    });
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

/// The end of a message, for a name from another engine or another Lua.
pub(super) fn habit(written: &str) -> Option<String> {
    HABITS.iter().find(|&&(name, _)| name == written).map(|(_, here)| format!("; did you mean {here}?"))
}

/// The end of a message, such as "; did you mean `Space`?". It is empty if none of `names` is near.
pub(super) fn suggestion<'a>(written: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let near = near_misses(written, names).first().map(|name| format!("; did you mean `{name}`?"));
    near.or_else(|| habit(written)).unwrap_or_default()
}

fn entries() -> impl Iterator<Item = &'static Entry> + Clone {
    super::api::all().entries.iter()
}

/// The end of a message that offers some entries, if there are any.
pub(super) fn offer<'a>(entries: impl Iterator<Item = &'a Entry>) -> Option<String> {
    let mut usages: Vec<String> = entries.map(|entry| format!("`{}`", entry.usage())).collect();
    usages.sort();
    usages.dedup();
    usages.truncate(4);
    Some(format!("; did you mean {}?", usages.join(" or "))).filter(|_| !usages.is_empty())
}

fn offer_near(written: &str, among: impl Iterator<Item = &'static Entry> + Clone) -> Option<String> {
    let near = near_misses(written, among.clone().map(|entry| entry.name));
    offer(among.filter(|entry| near.contains(&entry.name)))
}

/// For a member that a node lacks: a field for a setter or a builder's method, and `d` for one of its methods.
fn for_node(written: &str) -> Option<String> {
    let of = |class| entries().filter(move |entry| entry.table() == Some(class));
    let field = written.trim_start_matches("set").trim_start_matches("get");
    offer_near(written, of("Node"))
        .or_else(|| offer_near(if field == "at" { "position" } else { field }, of("Node")))
        .or_else(|| offer_near(written, of("Director")))
        .or(Some("; what a node's script has is in `d:state(node)`".into()))
}

/// The end of one of Lua's own complaints, such as "attempt to call a nil value (method 'set_txt')".
pub(super) fn advice(line: &str) -> Option<String> {
    if line.ends_with("a table value (local 'dt')") {
        return Some("; an update is given `self`, `d` and `dt`".into());
    }
    let (scope, rest) = line.split_once("a nil value (")?.1.split_once(" '")?;
    let written = rest.strip_suffix("')")?;
    if let Some((feature, ..)) = OPTIONAL.iter().find(|(_, is_on, names)| !is_on && names.contains(&written)) {
        return Some(format!("; it needs the engine's feature `{feature}`, which this build lacks"));
    }
    let is_called = line.contains("attempt to call");
    let class = MISSED.with_borrow(|(class, name)| Some(*class).filter(|_| name == written.as_bytes()));
    let members = entries().filter(|entry| entry.table().is_some() && is_called == (entry.access == Access::Function));
    match (scope, class) {
        ("global", _) => {
            let globals = entries().map(|entry| entry.table().unwrap_or(entry.name));
            Some(suggestion(written, globals.filter(|&name| name != written)))
        }
        ("method" | "field", Some("Node")) => for_node(written),
        ("method" | "field", Some(class)) => {
            offer_near(written, entries().filter(|entry| entry.table() == Some(class)))
        }
        ("method", None) if entries().any(|entry| entry.table() == Some("Director") && entry.name == written) => {
            Some(format!(
                "; `d` has `{written}`, and this is not `d`: a callback is given `self` first, so define it with a colon"
            ))
        }
        ("method" | "field", None) => offer_near(written, members).or_else(|| habit(written)),
        _ => None,
    }
}
