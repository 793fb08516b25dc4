//! Reads the engine's doc comments, for the annotations.

use super::coverage::rust_name;
use super::{Entry, Receiver};
use std::collections::BTreeMap;
use std::path::Path;

/// The first paragraph of the doc comment of each public function, field and type, by owner and name. A free function's
/// owner is `Globals`, and a type's name is empty. This reads formatted source by its indentation.
#[derive(Default)]
pub(super) struct RustDocs(BTreeMap<(String, String), String>);

impl RustDocs {
    pub fn read_folder(&mut self, folder: &Path) {
        let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        for path in paths {
            if path.is_dir() && !path.ends_with("script") {
                self.read_folder(&path);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                self.read(&std::fs::read_to_string(path).unwrap());
            }
        }
    }

    fn read(&mut self, source: &str) {
        let word =
            |text: &str| text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default().to_owned();
        let (mut owner, mut doc) = (String::new(), Vec::new());
        for line in source.lines() {
            let text = line.trim_start();
            if let Some(sentence) = text.strip_prefix("///") {
                doc.push(sentence.trim());
                continue;
            } else if text.starts_with("#[") {
                continue;
            }
            let paragraph = doc.drain(..).take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ");
            let function = text.strip_prefix("pub fn ").or(text.strip_prefix("pub const fn "));
            let key = if let Some(name) = function {
                (if text == line { "Globals".into() } else { owner.clone() }, word(name))
            } else if let Some(name) = text
                .strip_prefix("pub struct ")
                .or(text.strip_prefix("pub enum "))
                .or(text.strip_prefix("pub(crate) struct "))
            {
                owner = word(name);
                (owner.clone(), String::new())
            } else if let Some(name) = text.strip_prefix("pub ") {
                (owner.clone(), word(name))
            } else {
                if line.starts_with("impl") {
                    let name = line.trim_end_matches(" {").rsplit(' ').next().unwrap_or_default();
                    owner = if name.starts_with("NodeBuilder<") && name.len() > "NodeBuilder<V>".len() {
                        name.into()
                    } else {
                        word(name)
                    };
                }
                continue;
            };
            if !paragraph.is_empty() {
                self.0.entry(key).or_insert(paragraph);
            }
        }
    }

    fn get(&self, owner: &str, name: &str) -> Option<String> {
        self.0.get(&(owner.into(), name.trim_end_matches('_').into())).map(|doc| for_lua(doc))
    }

    pub fn of(&self, entry: &Entry) -> String {
        let owner = rust_name(entry);
        let own = Some(entry.doc.trim().to_owned()).filter(|doc| !doc.is_empty());
        let general = || self.get("NodeBuilder", entry.name).filter(|_| matches!(entry.receiver, Receiver::Builder(_)));
        own.or_else(|| self.get(&owner, entry.name)).or_else(general).unwrap_or_default()
    }
}

/// A doc comment without its links, and with Lua's words.
fn for_lua(doc: &str) -> String {
    let mut text = String::new();
    let mut rest = doc;
    while let Some((before, label, after)) = rest.split_once('[').and_then(|(before, link)| {
        let (label, after) = link.split_once(']')?;
        Some((before, label, after))
    }) {
        let target = after.strip_prefix('(').and_then(|target| target.split_once(')'));
        text += &if target.is_some() || label.starts_with('`') {
            format!("{before}{label}")
        } else {
            format!("{before}[{label}]")
        };
        rest = target.map_or(after, |(_, after)| after);
    }
    (text + rest).replace("Self::", "").replace("Director::", "d:").replace("::", ".").replace("`None`", "nil")
}
