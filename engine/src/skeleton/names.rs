//! The names of a rig's bones, slots and so on, and the errors that list them.

use std::collections::BTreeMap;

/// How many names an error lists.
const LISTED: usize = 60;

/// What went wrong, short of the file and the place.
pub(super) type Checked<T> = Result<T, String>;

/// Names of one kind, numbered in the order of their arrival.
#[derive(Clone)]
pub(super) struct Names {
    kind: &'static str,
    most: usize,
    list: Vec<String>,
    numbers: BTreeMap<String, usize>,
}

impl Names {
    pub fn new(kind: &'static str, most: usize) -> Self {
        Self { kind, most, list: Vec::new(), numbers: BTreeMap::new() }
    }

    /// Numbers a name that is new.
    pub fn add(&mut self, name: &str) -> Checked<usize> {
        if self.numbers.contains_key(name) {
            return Err(format!("there is already a {} named {name:?}; rename one", self.kind));
        }
        if self.list.len() == self.most {
            return Err(format!("it is past the limit of {} {}s", self.most, self.kind));
        }
        self.numbers.insert(name.to_owned(), self.list.len());
        self.list.push(name.to_owned());
        Ok(self.list.len() - 1)
    }

    pub fn get(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    pub fn find(&self, name: &str) -> Checked<usize> {
        self.get(name).ok_or_else(|| unknown(self.kind, name, self.iter()))
    }

    pub fn name(&self, number: usize) -> &str {
        &self.list[number]
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.list.iter().map(String::as_str)
    }
}

/// Says that `name` is not among the `known` of its kind.
pub(super) fn unknown<'a>(kind: &str, name: &str, mut known: impl Iterator<Item = &'a str>) -> String {
    let listed = known.by_ref().take(LISTED).map(|name| format!("{name:?}")).collect::<Vec<_>>().join(", ");
    match known.count() {
        0 if listed.is_empty() => format!("there is no {kind} {name:?}; there are none"),
        0 => format!("there is no {kind} {name:?}; there are {listed}"),
        more => format!("there is no {kind} {name:?}; there are {listed} and {more} more"),
    }
}
