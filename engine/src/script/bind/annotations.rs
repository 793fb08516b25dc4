//! Writes `lua/proscenium.lua`, the annotations for the Lua language server, from the declarations.

use super::coverage::{crate_file, has_every_feature};
use super::rust_docs::RustDocs;
use super::{Access, Api, Entry, Kind, Receiver};
use std::collections::{BTreeMap, BTreeSet};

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

/// The types that have been named so far, with their definitions.
#[derive(Default)]
struct Types(BTreeMap<&'static str, String>);

impl Types {
    /// The type of a parameter.
    fn name(&mut self, kind: Kind) -> String {
        self.write(kind, false)
    }

    /// The type of a result. Of all the forms that a parameter can have, that is the class.
    fn result(&mut self, kind: Kind) -> String {
        self.write(kind, true)
    }

    fn write(&mut self, kind: Kind, is_result: bool) -> String {
        let definition = match kind {
            Kind::Nothing => return "nil".into(),
            Kind::Named(name) => return name.into(),
            Kind::Optional(inner) => return self.grouped(*inner, is_result) + "?",
            Kind::List(inner) => return self.grouped(*inner, is_result) + "[]",
            Kind::Alias(_, meaning) | Kind::Vector(_, meaning)
                if is_result && ["Vec2|", "Color|", "Rect|"].iter().any(|class| meaning.starts_with(class)) =>
            {
                return meaning.split('|').next().unwrap().into();
            }
            Kind::Alias(name, meaning) | Kind::Vector(name, meaning) => format!("---@alias {name} {meaning}\n"),
            Kind::Choice(name, members) => alias(name, members.iter().copied()),
            Kind::Record(name, fields) => {
                let fields =
                    fields.iter().map(|&(field, kind)| format!("---@field {field} {}\n", self.write(kind, is_result)));
                format!("---@class {name}\n{}", fields.collect::<String>())
            }
        };
        // A record that also comes back to the engine is written as the engine gives it.
        let known = self.0.entry(kind.name()).or_insert_with(|| definition.clone());
        let is_same_record = matches!(kind, Kind::Record(..)) && known.lines().count() == definition.lines().count();
        assert!(*known == definition || is_same_record, "{} means two things", kind.name());
        if is_result {
            *known = definition;
        }
        kind.name().into()
    }

    fn grouped(&mut self, kind: Kind, is_result: bool) -> String {
        let name = self.write(kind, is_result);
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
    let result = Some(types.result(entry.result)).filter(|result| result != "nil");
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

/// A field has the type that it gives. One that takes others too is also `any`, since a union would not pass as the first.
fn field(api: &Api, entries: &[&Entry], docs: &RustDocs, types: &mut Types) -> String {
    let get = entries[0];
    let set = api.entries.iter().find(|set| (set.access, set.owner, set.name) == (Access::Set, get.owner, get.name));
    let given = types.result(get.result);
    let taken = set.and_then(|set| set.params.last()).map(|&(_, kind)| types.name(kind));
    let kind =
        if taken.is_some_and(|taken| taken != given) { format!("{}|any", given.trim_end_matches('?')) } else { given };
    format!("---@field {} {kind} {}", get.name, about(entries, docs)).trim_end().to_owned() + "\n"
}

fn annotations(api: &Api, docs: &RustDocs) -> String {
    let mut types = Types::default();
    // Namesakes with the same signature are written once.
    let mut classes = BTreeMap::<_, BTreeMap<_, Vec<&Entry>>>::new();
    for entry in api.entries.iter().filter(|entry| entry.access != Access::Set) {
        let mut signature: Vec<String> = entry.written_params().map(|&(_, kind)| types.name(kind)).collect();
        signature.push(types.result(entry.result));
        let key = (entry.access == Access::Function, entry.name, signature);
        classes.entry(entry.table()).or_default().entry(key).or_default().push(entry);
    }
    let mut body = String::new();
    for (class, members) in &classes {
        let (functions, fields): (Vec<_>, Vec<_>) = members.iter().partition(|(key, _)| key.0);
        if let Some(class) = class {
            body += &format!("\n---@class {class}\n{}", if *class == "Vec2" { VECTOR } else { "" });
            body.extend(fields.into_iter().map(|(_, entries)| field(api, entries, docs, &mut types)));
            body += &format!("{class} = {{}}\n");
        }
        body.extend(functions.into_iter().map(|(_, entries)| function(entries, docs, &mut types)));
    }
    for (name, members) in &api.constants {
        let fields: String = members.iter().map(|member| format!("---@field {member} string\n")).collect();
        body += &format!("\n---@class {name}Names\n{fields}{name} = {{}}\n");
    }
    let events: BTreeSet<String> = api.events.iter().map(|event| types.result(event.kind)).collect();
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
