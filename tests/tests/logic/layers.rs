//! The engine's imports, against the table of layers in the architecture page.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/src");

/// Each library, with the only module that may use it.
const LIBRARIES: [(&str, &str); 8] = [
    ("accesskit", "app"),
    ("fluent_bundle", "language"),
    ("winit", "app"),
    ("wgpu", "gpu"),
    ("kira", "audio"),
    ("rapier2d", "physics"),
    ("taffy", "ui"),
    ("mlua", "script"),
];

/// The words and marks of some Rust, without its comment lines.
fn tokens(source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
        let mut rest = line.trim_start();
        while let Some(first) = rest.chars().next() {
            let word = rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(rest.len());
            let (token, after) = rest.split_at(if rest.starts_with("::") { 2 } else { word.max(first.len_utf8()) });
            tokens.push(token);
            rest = after.trim_start();
        }
    }
    tokens
}

/// The paths in the tree that `tokens` starts with: `a::{b, c::*}` holds `a::b` and `a::c::*`.
fn paths<'a>(tokens: &[&'a str]) -> Vec<Vec<&'a str>> {
    match tokens {
        ["{", rest @ ..] => {
            let (mut found, mut depth) = (Vec::new(), 0);
            for (at, &token) in tokens.iter().enumerate() {
                depth += i32::from(token == "{") - i32::from(token == "}");
                if depth == 0 {
                    break;
                }
                if depth == 1 && matches!(token, "{" | ",") && rest[at] != "}" {
                    found.extend(paths(&rest[at..]));
                }
            }
            found
        }
        [name, "::", rest @ ..] => paths(rest).into_iter().map(|path| [vec![*name], path].concat()).collect(),
        [name, ..] => vec![vec![*name]],
        [] => Vec::new(),
    }
}

/// The public items of a file, with those that `events!` declares.
fn public_items(source: &str) -> Vec<String> {
    let name = |item: &[&str]| match item {
        ["pub", "fn" | "struct" | "enum" | "trait" | "type" | "const", name] => Some(name.to_string()),
        _ => None,
    };
    let outer = source.lines().filter(|line| line.starts_with("pub ")).filter_map(|line| name(tokens(line).get(..3)?));
    let events = source.split("\nevents! {").skip(1).flat_map(|rest| rest.split("\n}").next().unwrap().lines());
    let events = events.filter_map(|line| match tokens(line)[..] {
        [event, "{", ..] => Some(event.to_owned()),
        _ => None,
    });
    outer.chain(events).collect()
}

/// The table's row of modules that `module` is in, counted from the top.
fn row_of(module: &str) -> Option<usize> {
    let (_, layers) = include_str!("../../../docs/ARCHITECTURE.md").split_once("## Layers").unwrap();
    let rows = layers.split("\n## ").next().unwrap().lines().filter(|line| line.starts_with("| `"));
    rows.map(|line| line.split('|').nth(1).unwrap()).position(|row| row.contains(&format!("`{module}`")))
}

/// For each name in the crate's root, the module or crate that it comes from.
struct Root(BTreeMap<String, String>);

impl Root {
    fn read() -> Self {
        let source = fs::read_to_string(format!("{SOURCE}/lib.rs")).unwrap();
        // The prelude holds everything, so it belongs to no layer.
        let tokens = tokens(source.split("pub mod prelude").next().unwrap());
        let mut names = BTreeMap::new();
        for at in 0..tokens.len() {
            match &tokens[at..] {
                ["mod", module, ";", ..] => _ = names.insert(module.to_string(), module.to_string()),
                ["use", tree @ ..] => {
                    for path in paths(tree) {
                        let exported = match &path[..] {
                            [file @ .., "*"] => {
                                public_items(&fs::read_to_string(format!("{SOURCE}/{}.rs", file.join("/"))).unwrap())
                            }
                            [.., name, "self"] | [.., name] => vec![name.to_string()],
                            [] => Vec::new(),
                        };
                        names.extend(exported.into_iter().map(|name| (name, path[0].to_owned())));
                    }
                }
                _ => {}
            }
        }
        Self(names)
    }

    /// What is wrong with `source`, which is at `file` below the engine's `src`.
    fn faults(&self, file: &Path, source: &str) -> Vec<String> {
        let module = file.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        // `drawable` has no row. It may name the Director, and otherwise what the Director may.
        let Some(own) = row_of(if module == "drawable" { "director" } else { module }) else {
            return vec![format!("{}: `{module}` is not in the table", file.display())];
        };
        let depth = file.iter().count() - usize::from(file.ends_with("mod.rs"));
        let (tokens, up_to_root) = (tokens(source), ["super", "::"].repeat(depth));
        let mut faults = Vec::new();
        let mut fault = |token: &str, what: String| {
            let line = source[..token.as_ptr().addr() - source.as_ptr().addr()].matches('\n').count() + 1;
            faults.push(format!("{}:{line}: {what}", file.display()));
        };
        for (at, &token) in tokens.iter().enumerate() {
            let rest = &tokens[at..];
            if LIBRARIES.iter().any(|&(library, user)| module != user && rest.starts_with(&[library, "::"])) {
                fault(token, format!("only one module may use {token}"));
            }
            // What a macro expands to is the game's code.
            if tokens[..at].ends_with(&["$"]) {
                continue;
            }
            let Some(tree) = rest.strip_prefix(&["crate", "::"]).or_else(|| rest.strip_prefix(&up_to_root[..])) else {
                continue;
            };
            for path in paths(tree) {
                let (name, names_director) = (path[0], matches!(path[..], ["Director"] | ["director", "Director"]));
                match self.0.get(name).map(String::as_str) {
                    // The bindings name nearly all of the API. Only `App` is above them.
                    None if matches!(name, "*" | "$") && file.starts_with("script/api") && !tokens.contains(&"App") => {
                    }
                    None => fault(name, format!("cannot tell where `{name}` comes from")),
                    Some("drawable" | "glam") => {}
                    Some(_) if module == "drawable" && names_director => {}
                    Some(used) if used == module || row_of(used).is_some_and(|row| row > own) => {}
                    Some(used) => fault(name, format!("`{used}` is not below `{module}`")),
                }
            }
        }
        faults
    }
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")).collect()
}

#[test]
fn a_module_imports_only_from_the_rows_below_it_in_the_architecture_page() {
    let (root, source) = (Root::read(), Path::new(SOURCE));
    let files = rust_files(source);
    assert!(files.iter().any(|file| file.ends_with("director/task/dock.rs")), "folders within modules count");
    let mut faults = Vec::new();
    // The program is a crate of its own.
    for file in files.iter().filter(|&file| *file != source.join("lib.rs") && !file.starts_with(source.join("bin"))) {
        faults.extend(root.faults(file.strip_prefix(source).unwrap(), &fs::read_to_string(file).unwrap()));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn an_import_from_above_is_found_however_it_is_written() {
    let root = Root::read();
    for (file, source, fault) in [
        ("tree/a.rs", "use crate::director::Director;", "1: `director` is not below `tree`"),
        ("tree/a.rs", "fn f(d: &crate::Director) {}", "1: `director` is not below `tree`"),
        ("tree/a/b.rs", "use crate::{\n base::{Color, Rect},\n Vec2, Button as B,\n};", "3: `ui` is not below `tree`"),
        ("tree/a.rs", "use crate::move_to;", "1: `action` is not below `tree`"),
        ("tree/a.rs", "use crate::KeyDown;", "1: `event` is not below `tree`"),
        ("tree/a.rs", "use crate::Key;", "1: `input` is not below `tree`"),
        ("tree/a.rs", "use super::super::App;", "1: `app` is not below `tree`"),
        ("tree/mod.rs", "use super::App;", "1: `app` is not below `tree`"),
        ("tree/a.rs", "use crate::Nothing;", "1: cannot tell where `Nothing` comes from"),
        ("tree/a.rs", "use crate::*;", "1: cannot tell where `*` comes from"),
        ("tree/a.rs", "use crate::prelude::*;", "1: cannot tell where `prelude` comes from"),
        ("tree/a.rs", "use wgpu::Device;", "1: only one module may use wgpu"),
        ("drawable/mod.rs", "use crate::{Director, Token};", "1: `director` is not below `drawable`"),
    ] {
        assert_eq!(root.faults(file.as_ref(), source), [format!("{file}:{fault}")]);
    }
}
