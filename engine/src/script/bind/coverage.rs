//! Checks that each public function of `api.txt` is bound, or is listed with the reason why it is not.
//!
//! The lists are the files of `tests/fixtures/unbound`. A line that starts with `#` gives the reason for the names after
//! it. A name is `Director::poster`, `NodeBuilder<Label>::push`, `Globals::tween`, or `Canvas::*` for all of a type that
//! are not bound.

use super::{Access, Entry, Receiver};
use crate::base::short_type_name;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub(super) fn crate_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub(super) fn has_every_feature() -> bool {
    cfg!(all(feature = "languages", feature = "physics", feature = "skeleton", feature = "ui", feature = "ldtk"))
}

/// What Rust calls the owner of an entry.
pub(super) fn rust_name(entry: &Entry) -> String {
    let name = short_type_name((entry.rust)());
    if matches!(entry.receiver, Receiver::Builder(_)) { format!("NodeBuilder<{name}>") } else { name.into() }
}

/// The function on a line of `api.txt`, as `Owner::name`.
fn public_function(line: &str) -> Option<String> {
    let (head, signature) = line.split_once(" fn ")?;
    let name = signature.split(['(', '<']).next()?;
    let item = head.split(": ").next()?.trim_end_matches(':').rsplit("::").next()?;
    let visual = head.split_once("impl NodeBuilder<").and_then(|(_, visual)| visual.split_once('>'));
    Some(match visual {
        Some((visual, _)) => format!("NodeBuilder<{visual}>::{name}"),
        None if item == name => format!("Globals::{name}"),
        None => format!("{item}::{name}"),
    })
}

fn excused() -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for file in std::fs::read_dir(crate_file("../tests/fixtures/unbound")).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        for paragraph in text.replace('\r', "").split("\n\n").filter(|paragraph| !paragraph.trim().is_empty()) {
            assert!(paragraph.starts_with("# "), "these have no reason: {paragraph}");
            names.extend(
                paragraph
                    .lines()
                    .filter(|line| !line.starts_with('#'))
                    .flat_map(str::split_whitespace)
                    .map(String::from),
            );
        }
    }
    names
}

#[test]
#[cfg_attr(
    not(all(feature = "languages", feature = "physics", feature = "skeleton")),
    ignore = "it needs every feature"
)]
fn each_public_function_is_bound_or_has_a_reason_not_to_be() {
    let listed = std::fs::read_to_string(crate_file("api.txt")).unwrap();
    let public: BTreeSet<String> = listed.lines().filter_map(public_function).collect();
    assert!(public.len() > 1000 && public.contains("Globals::move_to") && public.contains("NodeBuilder<Label>::wrap"));
    let mut bound = BTreeSet::new();
    for entry in &crate::script::api::all().entries {
        let name = entry.name.trim_end_matches('_');
        bound.insert(format!("{}::{name}", rust_name(entry)));
        if matches!(entry.receiver, Receiver::Builder(_)) {
            bound.insert(format!("NodeBuilder::{name}"));
        }
    }
    let excused = excused();
    let whole_type = |name: &str| format!("{}::*", name.split("::").next().unwrap_or_default());
    let unbound: BTreeSet<&String> = public.difference(&bound).collect();
    let unexplained: Vec<_> =
        unbound.iter().filter(|&&name| !excused.contains(name) && !excused.contains(&whole_type(name))).collect();
    let needless: Vec<_> = excused
        .iter()
        .filter(|&excuse| !unbound.iter().any(|&name| name == excuse || whole_type(name) == *excuse))
        .collect();
    assert!(
        unexplained.is_empty() && needless.is_empty(),
        "not bound: {unexplained:?}\nlisted, but bound or gone: {needless:?}"
    );
}

#[test]
fn no_name_is_declared_twice_or_as_both_a_field_and_a_function() {
    let mut seen = BTreeSet::new();
    let entries = &crate::script::api::all().entries;
    for entry in entries {
        let visual = matches!(entry.receiver, Receiver::Node(_) | Receiver::Builder(_)).then_some(entry.owner);
        assert!(seen.insert((entry.table(), entry.name, entry.access, visual)), "{} is declared twice", entry.path());
        for other in entries.iter().filter(|other| (other.table(), other.name) == (entry.table(), entry.name)) {
            assert_eq!(entry.access == Access::Function, other.access == Access::Function, "{}", entry.path());
            let is_for_all = |entry: &Entry| matches!(entry.receiver, Receiver::Plain | Receiver::Director);
            assert_eq!(is_for_all(entry), is_for_all(other), "{} is for all nodes and for some", entry.path());
        }
    }
}
