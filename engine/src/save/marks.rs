//! A value as marks: one for each of its parts, with a hash of where it is and what it holds, and a hash of its type.
//!
//! A place is the way through fields and variants. All the items of a list, set or map share one, so order is of no account.

use rustc_hash::FxHashMap;
use std::fmt::{self, Write};

/// What `None`, `()` and a struct with nothing in it hold.
pub(super) const NOTHING: u64 = hash(b"None");
const MEMBERS: u64 = 1;
const PRESENCE: u64 = 2;
const TAGGED: u64 = 3;

pub(super) const fn mix(hash: u64, more: u64) -> u64 {
    let mixed = (hash.rotate_left(23) ^ more).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ (mixed >> 29)
}

/// It has 64 bits in a browser too, where `FxHasher` has 32.
#[inline(never)]
pub(super) const fn hash(mut bytes: &[u8]) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325;
    while let [byte, rest @ ..] = bytes {
        hash = mix(hash, *byte as u64);
        bytes = rest;
    }
    hash
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    /// The place, and the data there. Data that reading could take for each other are the same: `1` and `1.0`, say.
    pub slot: u64,
    /// The type, and for a struct the names of its fields.
    pub kind: u64,
    /// The type, for a message.
    pub what: &'static str,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Other,
    /// A number or a text that could be a key.
    Key,
    /// A field is in the file.
    Written,
    /// A field is not in the file.
    LeftOut,
}

impl Mark {
    pub fn key(&self) -> u64 {
        mix(self.slot, self.kind)
    }
}

/// A number for each hash, which starts at 0. All that is looked up is in these, so a browser downloads one kind of table.
#[derive(Default)]
pub(super) struct Counts(FxHashMap<u64, i32>);

impl Counts {
    #[inline(never)]
    pub fn at(&mut self, hash: u64) -> &mut i32 {
        self.0.entry(hash).or_default()
    }

    pub fn are_zero(&self) -> bool {
        self.0.values().all(|&count| count == 0)
    }
}

/// A list, map, tuple, struct or variant whose members are being marked.
#[derive(Default)]
struct Open {
    place: u64,
    wrappers: u64,
    what: &'static str,
    /// The type, to which the name of each field is added.
    kind: u64,
    /// The names of the variants that it has in the file, or 0.
    tags: u64,
    is_collection: bool,
    members: usize,
    path_length: usize,
    /// The keys so far, if it may have been flattened.
    keys: Option<Counts>,
}

/// Gives each mark of a value to a function. It is a [serializer](super::serializer).
/// Its methods are not inlined, since each field and variant of a game's calls them, and a browser downloads them all.
pub(super) struct Marker<'a> {
    take: &'a mut dyn FnMut(Mark, &str),
    /// Whether `path` and `text` are kept.
    is_naming: bool,
    /// Such as `.party[2].prize`.
    path: String,
    place: u64,
    /// The `Some`s and newtypes around the next part. Reading can add them, so they are part of its type.
    wrappers: u64,
    open: Vec<Open>,
    /// The data and the type of the last part, if it has no members.
    last: Option<(u64, &'static str)>,
    /// That part as a message shows it.
    text: String,
}

impl<'a> Marker<'a> {
    pub fn new(is_naming: bool, take: &'a mut dyn FnMut(Mark, &str)) -> Self {
        let (path, text) = Default::default();
        Self { take, is_naming, path, place: 0, wrappers: 0, open: Vec::new(), last: None, text }
    }

    #[inline(never)]
    fn mark(&mut self, data: u64, kind: u64, what: &'static str, role: Role) {
        // The file tells `Some(None)` from `None`.
        let data = if data == NOTHING { mix(data, self.wrappers) } else { data };
        (self.take)(Mark { slot: mix(self.place, data), kind: mix(kind, self.wrappers), what, role }, &self.path);
    }

    #[inline(never)]
    pub fn wrap(&mut self, name: &str) {
        self.wrappers = mix(self.wrappers, hash(name.as_bytes()));
    }

    /// A part with no members. `index` is that of a variant.
    #[inline(never)]
    pub fn leaf(&mut self, what: &'static str, index: u32, data: u64, text: &dyn fmt::Display) -> fmt::Result {
        let role = if data == NOTHING || matches!(what, "f32" | "f64") { Role::Other } else { Role::Key };
        self.mark(data, mix(hash(what.as_bytes()), index.into()), what, role);
        self.last = Some((data, what));
        self.text.clear();
        if self.is_naming { write!(self.text, "{text}") } else { Ok(()) }
    }

    #[inline(never)]
    pub fn open(&mut self, what: &'static str, variant: Option<(u32, &str)>) {
        let (index, tags) = variant.map_or((0, 0), |(index, name)| (index, hash(name.as_bytes())));
        let kind = mix(hash(what.as_bytes()), index.into());
        let Self { place, wrappers, .. } = *self;
        self.open.push(Open { place, wrappers, what, kind, tags, path_length: self.path.len(), ..Open::default() });
    }

    pub fn open_collection(&mut self, what: &'static str, may_be_flattened: bool) {
        self.open(what, None);
        self.top().is_collection = true;
        self.top().keys = may_be_flattened.then(Counts::default);
    }

    fn top(&mut self) -> &mut Open {
        self.open.last_mut().expect("serde gives members only to what it has opened")
    }

    /// Moves to a member of what is open.
    #[inline(never)]
    fn enter(&mut self, member: u64, step: fmt::Arguments) {
        let Open { place, what, tags, path_length, .. } = *self.top();
        self.place = mix(mix(mix(place, hash(what.as_bytes())), tags), member);
        self.wrappers = 0;
        self.path.truncate(path_length);
        if self.is_naming {
            _ = self.path.write_fmt(step);
        }
    }

    /// Moves to the next item of a list or a tuple, or the next key of a map.
    #[inline(never)]
    pub fn item(&mut self) {
        let Open { members, is_collection, .. } = *self.top();
        self.top().members += 1;
        self.enter(if is_collection { 0 } else { members as u64 }, format_args!("[{members}]"));
    }

    #[inline(never)]
    pub fn field(&mut self, name: &str, role: Role) {
        let member = hash(name.as_bytes());
        let top = self.top();
        top.kind = top.kind.wrapping_add(member);
        top.members += usize::from(role == Role::Written);
        self.enter(member, format_args!(".{name}"));
        self.mark(PRESENCE, role as u64, "", role);
    }

    /// Moves to the value of the key that was just marked. A key that `is_field` is of a struct that has `flatten`.
    pub fn value(&mut self, is_field: bool) {
        let (last, text) = (self.last, std::mem::take(&mut self.text));
        let top = self.top();
        if let (Some((key, "str")), Some(keys)) = (last, &mut top.keys) {
            // A flattened map can take in the fields beside it, and then has their keys a second time.
            if std::mem::replace(keys.at(key), 1) == 1 || is_field {
                top.kind = top.kind.wrapping_add(key);
            }
            return self.enter(if is_field { key } else { MEMBERS }, format_args!(".{text}"));
        }
        let quote = if matches!(last, Some((_, "str"))) { "\"" } else { "" };
        self.enter(MEMBERS, format_args!("[{quote}{:.40}{quote}]", if last.is_some() { &text } else { "..." }));
    }

    /// Notes the field that was just marked, if it names a variant: as a bare `str`, or as a variant of the enum itself.
    #[inline(never)]
    pub fn note_tag(&mut self, is_bare: bool) {
        if let Some((tag, what)) = self.last
            && (is_bare || what == self.top().what)
        {
            self.top().tags = mix(self.top().tags, tag);
        }
    }

    #[inline(never)]
    pub fn close(&mut self) -> fmt::Result {
        let Open { place, wrappers, what, kind, tags, is_collection, members, path_length, .. } =
            self.open.pop().ok_or(fmt::Error)?;
        self.place = place;
        self.wrappers = wrappers;
        self.last = None;
        self.path.truncate(path_length);
        if members == 0 && tags == 0 && !is_collection {
            // It is written as `()`.
            self.mark(NOTHING, kind, what, Role::Other);
        }
        if tags == 0 {
            self.mark(MEMBERS, kind, what, Role::Other);
        } else {
            // The file names the variant, so only the game can make it one of another name.
            self.mark(MEMBERS, TAGGED, what, Role::Other);
            self.mark(mix(TAGGED, tags), kind, what, Role::Other);
        }
        Ok(())
    }
}
