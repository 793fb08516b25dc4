//! The classes and functions that each run of a file has made.
//!
//! Each run makes new tables, and its objects may use those. So all tables that have had a name are kept, and each is
//! given the functions of the newest.

use mlua::{Function, Lua, Table, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};

/// How far below a named value a class is looked for, as in `M.guns.Rifle`.
const MAX_DEPTH: u32 = 4;
/// The name of what a file returns.
pub(super) const RETURNED: &str = "";

/// A file, and a name in it.
pub(super) type Key = (String, String);

pub(in crate::script) struct Editions {
    /// By file and name, every table that has had it, and the last function.
    classes: RefCell<FxHashMap<Key, Vec<Table>>>,
    functions: RefCell<FxHashMap<Key, Function>>,
    /// For each function that has been replaced, the one that took its place.
    successors: Table,
    has_successors: Cell<bool>,
}

fn source(function: &Function) -> Option<String> {
    function.info().source
}

/// A table's functions and tables whose keys are strings, in order.
fn members(table: &Table) -> mlua::Result<BTreeMap<String, Value>> {
    let mut members = BTreeMap::new();
    table.for_each(|key: Value, value: Value| {
        if let (Value::String(key), Value::Table(_) | Value::Function(_)) = (key, &value) {
            members.insert(key.to_string_lossy(), value);
        }
        Ok(())
    })?;
    Ok(members)
}

impl Editions {
    pub fn new(lua: &Lua) -> mlua::Result<Self> {
        let successors = lua.create_table()?;
        Ok(Self {
            classes: Default::default(),
            functions: Default::default(),
            successors,
            has_successors: Cell::new(false),
        })
    }

    /// The function that has taken the place of `function`, or else that itself.
    #[inline]
    pub fn newest<'a>(&self, function: &'a Function) -> mlua::Result<Cow<'a, Function>> {
        let mut newest = Cow::Borrowed(function);
        while self.has_successors.get()
            && let Some(next) = self.successors.raw_get(&*newest)?
        {
            newest = Cow::Owned(next);
        }
        Ok(newest)
    }

    /// Takes in what a run of a file has made, from the values that it has named. Returns the keys of its classes.
    pub(super) fn add(&self, lua: &Lua, path: &str, named: BTreeMap<String, Value>) -> mlua::Result<Vec<Key>> {
        let mut keys = Vec::new();
        let file = Some(format!("@{path}"));
        let mut seen = FxHashSet::from_iter([lua.globals().to_pointer()]);
        let mut queue: VecDeque<_> = named.into_iter().map(|(name, value)| (name, value, 0)).collect();
        while let Some((name, value, depth)) = queue.pop_front() {
            match value {
                Value::Function(function) => self.add_function(path, name, function)?,
                Value::Table(table) if seen.insert(table.to_pointer()) => {
                    let mut inner = members(&table)?;
                    let is_class =
                        inner.values().filter_map(Value::as_function).any(|function| source(function) == file);
                    if is_class || name == RETURNED {
                        let key = (path.to_owned(), name.clone());
                        let mut classes = self.classes.borrow_mut();
                        let editions = classes.entry(key.clone()).or_default();
                        editions.retain(|old| *old != table);
                        editions.push(table.clone());
                        keys.push(key);
                    } else {
                        inner.retain(|_, value| value.is_table());
                    }
                    inner.extend(table.metatable().map(|meta| ("<meta>".into(), Value::Table(meta))));
                    let near = inner.into_iter().filter(|(_, value)| depth < MAX_DEPTH || value.is_function());
                    queue.extend(near.map(|(key, value)| (format!("{name}.{key}"), value, depth + 1)));
                }
                _ => {}
            }
        }
        Ok(keys)
    }

    fn add_function(&self, path: &str, name: String, now: Function) -> mlua::Result<()> {
        let Some(was) = self.functions.borrow_mut().insert((path.into(), name), now.clone()) else { return Ok(()) };
        // Another file's function is only replaced by a closure of the same code, as when both wrap a method.
        let is_own = [&was, &now].iter().all(|function| source(function) == Some(format!("@{path}")));
        let is_same_code = source(&was) == source(&now)
            && was.info().line_defined.is_some_and(|line| now.info().line_defined == Some(line));
        if (is_own || is_same_code) && *self.newest(&now)? != was && !self.successors.contains_key(&was)? {
            self.successors.raw_set(was, now)?;
            self.has_successors.set(true);
        }
        Ok(())
    }

    /// Gives the older editions of these classes the functions and the parent of the newest.
    pub(super) fn renew_classes(&self, keys: Vec<Key>) -> mlua::Result<()> {
        let classes = self.classes.borrow();
        for (new, older) in keys.iter().filter_map(|key| classes.get(key)?.split_last()) {
            for old in older {
                new.for_each(
                    |key: Value, value: Value| if value.is_function() { old.raw_set(key, value) } else { Ok(()) },
                )?;
                if let Some(meta) = new.metatable() {
                    old.set_metatable(Some(if meta == *new { old.clone() } else { meta }))?;
                }
            }
        }
        Ok(())
    }

    /// Renews the functions that were copied into other tables, as some class libraries do to inherit them.
    pub(super) fn renew_copies(&self, mut tables: Vec<Table>) -> mlua::Result<()> {
        tables.extend(self.classes.borrow().values().flatten().cloned());
        for table in tables {
            table.for_each(|key: Value, value: Value| {
                match value.as_function().map(|function| self.newest(function)).transpose()? {
                    Some(Cow::Owned(newest)) => table.raw_set(key, newest),
                    _ => Ok(()),
                }
            })?;
        }
        Ok(())
    }
}
