//! Writes `lua/proscenium.lua`, the annotations for the Lua language server, from the declarations.

use super::coverage::{crate_file, has_every_feature, rust_name};
use super::{Access, Api, Entry, Kind, Receiver};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const FILE: &str = "lua/proscenium.lua";
const HEAD: &str = "---@meta
-- What a Proscenium script can use, for the Lua language server. It is generated: do not edit it.
";
const VECTOR: &str = "---@field x number
---@field y number
---@operator add(Pair): Vec2
---@operator sub(Pair): Vec2
---@operator mul(Pair): Vec2
---@operator div(Pair): Vec2
---@operator unm: Vec2
";

/// The first paragraph of the doc comment of each public function, field and type, by owner and name. A free function's
/// owner is `Globals`, and a type's name is empty. This reads formatted source by its indentation.
#[derive(Default)]
struct RustDocs(BTreeMap<(String, String), String>);

impl RustDocs {
    fn read_folder(&mut self, folder: &Path) {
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
            } else if let Some(name) = text.strip_prefix("pub struct ").or(text.strip_prefix("pub enum ")) {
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
            self.0.entry(key).or_insert(paragraph);
        }
    }

    fn get(&self, owner: &str, name: &str) -> Option<String> {
        self.0.get(&(owner.into(), name.trim_end_matches('_').into())).map(|doc| for_lua(doc))
    }

    fn of(&self, entry: &Entry) -> String {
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

/// The types that have been named so far, with their definitions.
#[derive(Default)]
struct Types(BTreeMap<&'static str, String>);

impl Types {
    fn name(&mut self, kind: Kind) -> String {
        let definition = match kind {
            Kind::Nothing => return "nil".into(),
            Kind::Named(name) => return name.into(),
            Kind::Optional(inner) => return self.grouped(*inner) + "?",
            Kind::List(inner) => return self.grouped(*inner) + "[]",
            Kind::Alias(name, meaning) | Kind::Vector(name, meaning) => format!("---@alias {name} {meaning}\n"),
            Kind::Choice(name, members) => alias(name, members.iter().copied()),
            Kind::Record(name, fields) => {
                let fields = fields.iter().map(|&(field, kind)| format!("---@field {field} {}\n", self.name(kind)));
                format!("---@class {name}\n{}", fields.collect::<String>())
            }
        };
        let earlier = self.0.insert(kind.name(), definition.clone());
        assert!(earlier.is_none_or(|earlier| earlier == definition), "{} means two things", kind.name());
        kind.name().into()
    }

    fn grouped(&mut self, kind: Kind) -> String {
        let name = self.name(kind);
        if name.contains(['|', ' ']) { format!("({name})") } else { name }
    }
}

fn alias<'a>(name: &str, members: impl Iterator<Item = &'a str>) -> String {
    format!("---@alias {name} {}\n", members.map(|member| format!("{member:?}")).collect::<Vec<_>>().join("|"))
}

/// What an entry does, and for which visuals if it is not for all.
fn about(entries: &[&Entry], docs: &RustDocs) -> String {
    let owners: Vec<&str> = entries.iter().map(|entry| entry.owner).collect();
    match entries[0].receiver {
        Receiver::Node(_) | Receiver::Builder(_) => format!("({}) {}", owners.join(", "), docs.of(entries[0])),
        _ => docs.of(entries[0]),
    }
}

fn function(entries: &[&Entry], docs: &RustDocs, types: &mut Types) -> String {
    let entry = entries[0];
    let mut text = Some(about(entries, docs))
        .filter(|doc| !doc.is_empty())
        .map_or(String::new(), |doc| format!("---{}\n", doc.trim()));
    for &(name, kind) in entry.written_params() {
        text += &format!("---@param {name} {}\n", types.name(kind));
    }
    let result = Some(types.name(entry.result)).filter(|result| result != "nil");
    if let Some(result) = &result {
        text += &format!("---@return {result}\n");
    }
    if let Some(at) = entry.written_params().position(|(_, kind)| kind.is_vector()) {
        let mut params: Vec<String> =
            entry.table().filter(|_| entry.is_method()).map(|class| format!("self: {class}")).into_iter().collect();
        for (place, &(name, kind)) in entry.written_params().enumerate() {
            params.push(match kind.is_vector() {
                true if place == at => "x: number, y: number".into(),
                true => format!("{name}_x: number, {name}_y: number"),
                false => format!("{name}: {}", types.name(kind)),
            });
        }
        text += &format!(
            "---@overload fun({}){}\n",
            params.join(", "),
            result.map_or(String::new(), |result| format!(": {result}"))
        );
    }
    format!("\n{text}function {} end\n", entry.usage())
}

fn annotations(api: &Api, docs: &RustDocs) -> String {
    let mut types = Types::default();
    // Namesakes with the same signature are written once.
    let mut classes = BTreeMap::<_, BTreeMap<_, Vec<&Entry>>>::new();
    for entry in api.entries.iter().filter(|entry| entry.access != Access::Set) {
        let signature: Vec<String> =
            entry.params.iter().map(|&(_, kind)| kind).chain([entry.result]).map(|kind| types.name(kind)).collect();
        let key = (entry.access == Access::Function, entry.name, signature);
        classes.entry(entry.table()).or_default().entry(key).or_default().push(entry);
    }
    let mut body = String::new();
    for (class, members) in &classes {
        let (functions, fields): (Vec<_>, Vec<_>) = members.iter().partition(|(key, _)| key.0);
        if let Some(class) = class {
            body += &format!("\n---@class {class}\n{}", if *class == "Vec2" { VECTOR } else { "" });
            for (_, entries) in fields {
                let (get, same) = (entries[0], |set: &&Entry| {
                    (set.access, set.owner, set.name) == (Access::Set, entries[0].owner, entries[0].name)
                });
                let mut kinds = vec![types.name(get.result)];
                kinds.extend(
                    api.entries.iter().find(same).and_then(|set| set.params.last()).map(|&(_, kind)| types.name(kind)),
                );
                kinds.dedup();
                body += format!("---@field {} {} {}", get.name, kinds.join("|"), about(entries, docs)).trim_end();
                body += "\n";
            }
            body += &format!("{class} = {{}}\n");
        }
        body.extend(functions.into_iter().map(|(_, entries)| function(entries, docs, &mut types)));
    }
    for (name, members) in &api.constants {
        let fields: String = members.iter().map(|member| format!("---@field {member} string\n")).collect();
        body += &format!("\n---@class {name}s\n{fields}{name} = {{}}\n");
    }
    let events: BTreeSet<String> = api.events.iter().map(|event| types.name(event.kind)).collect();
    types.0.insert("EventName", alias("EventName", events.iter().map(String::as_str)));
    types.0.insert("AssetKind", alias("AssetKind", api.assets.iter().map(|kind| kind.names[0])));
    // A class that has no methods is only named.
    let kinds = api.entries.iter().flat_map(|entry| entry.params.iter().map(|&(_, kind)| kind).chain([entry.result]));
    for name in kinds
        .map(Kind::name)
        .filter(|name| name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphanumeric))
    {
        if !classes.contains_key(&Some(name)) {
            types.0.entry(name).or_insert_with(|| format!("---@class {name}\n"));
        }
    }
    for name in types.0.keys() {
        assert!(!classes.contains_key(&Some(name)), "{name} is both a class and another type");
    }
    format!("{HEAD}{}{body}", types.0.values().map(|definition| format!("\n{definition}")).collect::<String>())
}

#[test]
#[cfg_attr(
    not(all(feature = "languages", feature = "physics", feature = "skeleton")),
    ignore = "it needs every feature"
)]
fn the_annotations_are_those_of_the_declarations() {
    assert!(has_every_feature());
    let mut docs = RustDocs::default();
    docs.read_folder(&crate_file("src"));
    let wanted = annotations(crate::script::api::all(), &docs);
    if std::env::var_os("UPDATE_ANNOTATIONS").is_some() {
        std::fs::write(crate_file(FILE), &wanted).unwrap();
    }
    let written = std::fs::read_to_string(crate_file(FILE)).unwrap();
    assert!(written.lines().eq(wanted.lines()), "{FILE} is out of date; run the tests with UPDATE_ANNOTATIONS=1");
}
