//! The files that a web page has fetched, or will fetch when it is asked to.
//!
//! The page keeps the map `prosceniumFiles`. Under each path it has an `ArrayBuffer` once the file is there, `null`
//! until it is asked for by `prosceniumFetch(path)`, a `Promise` on the way, and a string if the fetch failed.

use crate::base::{Error, Result};
use js_sys::{Function, Map, Promise, Reflect, Uint8Array};
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};

thread_local! {
    /// While [`missed_by`] runs, the files that were read before they had been fetched.
    static MISSED: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

fn global<T: JsCast>(name: &str) -> Option<T> {
    Reflect::get(&js_sys::global(), &name.into()).ok()?.dyn_into().ok()
}

fn entry(key: &str) -> JsValue {
    global::<Map>("prosceniumFiles").map_or(JsValue::UNDEFINED, |files| files.get(&key.into()))
}

/// A folder of the page's files.
#[derive(Debug)]
pub(super) struct Folder(String);

impl Folder {
    /// `None` if the page has no map of files.
    pub fn new(name: String) -> Option<Self> {
        global::<Map>("prosceniumFiles").map(|_| Self(name))
    }

    fn key(&self, path: &str) -> String {
        super::normalize(&format!("{}/{path}", self.0))
    }

    pub fn exists(&self, path: &str) -> bool {
        !entry(&self.key(path)).is_undefined()
    }

    pub fn read(&self, path: &str) -> Result<Vec<u8>> {
        self.check_fetched(path)?;
        let bytes = entry(&self.key(path));
        if bytes.is_undefined() {
            return Err(Error::file(path, format!("not among the page's files in {}; check the name", self.0)));
        }
        Ok(Uint8Array::new(&bytes).to_vec())
    }

    /// An error if the page lists the file, but does not have it yet.
    pub fn check_fetched(&self, path: &str) -> Result<()> {
        let key = self.key(path);
        let entry = entry(&key);
        let cause = match entry.as_string() {
            Some(failure) => format!("it could not be fetched: {failure}"),
            None if entry.is_null() || entry.is_instance_of::<Promise>() => {
                "it is marked to be fetched later, and is not here yet; use `preload` or `co.load` first".into()
            }
            None => return Ok(()),
        };
        MISSED.with_borrow_mut(|missed| {
            if let Some(missed) = missed {
                missed.push(key);
            }
        });
        Err(Error::file(path, cause))
    }
}

/// Runs `load`, and also returns the files that it needed and that have yet to be fetched.
pub(crate) fn missed_by<T>(load: impl FnOnce() -> T) -> (T, Vec<String>) {
    MISSED.set(Some(Vec::new()));
    let loaded = load();
    (loaded, MISSED.take().unwrap_or_default())
}

/// Has the page start to fetch a file that was [missed](missed_by).
pub(crate) fn fetch(key: &str) {
    if let Some(fetch) = global::<Function>("prosceniumFetch") {
        _ = fetch.call1(&JsValue::UNDEFINED, &key.into());
    }
}

pub(crate) fn is_on_its_way(key: &str) -> bool {
    entry(key).is_instance_of::<Promise>()
}
