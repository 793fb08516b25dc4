//! Saves in a browser's local storage, with their paths as keys. Where that is blocked, they last for the visit.
//!
//! Storage keeps no times, so each is under a key of its own: the path and `.time`, in milliseconds since 1970.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{Error, Result};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

thread_local! {
    /// What storage has not taken, because it was blocked. `None` is a save that was deleted.
    static UNSTORED: RefCell<BTreeMap<PathBuf, Option<Vec<u8>>>> = const { RefCell::new(BTreeMap::new()) };
}

pub(super) fn data_folder() -> Option<PathBuf> {
    Some(PathBuf::new())
}

/// It is asked for each time, since the player may allow it during the visit.
fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub(super) fn get(file: &Path) -> Result<Option<Vec<u8>>> {
    if let Some(bytes) = UNSTORED.with_borrow(|unstored| unstored.get(file).cloned()) {
        return Ok(bytes);
    }
    let Some(storage) = storage() else { return Ok(None) };
    let text = storage.get_item(&file.to_string_lossy()).map_err(|cause| Error::other(format!("{cause:?}")))?;
    Ok(text.map(String::into_bytes))
}

fn time_key(file: &Path) -> PathBuf {
    format!("{}.time", file.display()).into()
}

/// The names of the keys in a folder, with their times. One that has none has a time of zero.
pub(super) fn list(folder: &Path) -> Result<Vec<(String, Duration)>> {
    let mut keys: BTreeSet<PathBuf> = UNSTORED.with_borrow(|unstored| unstored.keys().cloned().collect());
    if let Some(storage) = storage() {
        let length = storage.length().map_err(|cause| Error::other(format!("{cause:?}")))?;
        keys.extend((0..length).filter_map(|index| storage.key(index).ok()?.map(PathBuf::from)));
    }
    let mut files = Vec::new();
    for key in keys {
        let name = key.file_name().unwrap_or_default().to_string_lossy();
        if key == folder.join(&*name) && get(&key)?.is_some() {
            let time = get(&time_key(&key))?.and_then(|time| String::from_utf8(time).ok()?.parse().ok());
            files.push((name.into(), Duration::from_millis(time.unwrap_or(0))));
        }
    }
    Ok(files)
}

pub(super) fn put(file: &Path, bytes: Option<&[u8]>) -> Result<()> {
    set(file, bytes)?;
    let now = (js_sys::Date::now() as u64).to_string();
    // The save is stored, so it is no failure if there is no room left for its time.
    _ = set(&time_key(file), bytes.and(Some(now.as_bytes())));
    Ok(())
}

fn set(file: &Path, bytes: Option<&[u8]>) -> Result<()> {
    let Some(storage) = storage() else {
        static WARNING: Once = Once::new();
        WARNING.call_once(|| log::warn!("local storage is blocked, so saves last only until the page is closed"));
        UNSTORED.with_borrow_mut(|unstored| unstored.insert(file.into(), bytes.map(Vec::from)));
        return Ok(());
    };
    let key = file.to_string_lossy();
    let done = match bytes {
        Some(bytes) => storage.set_item(&key, &String::from_utf8_lossy(bytes)),
        None => storage.remove_item(&key),
    };
    done.map_err(|cause| Error::other(format!("{cause:?}")))?;
    UNSTORED.with_borrow_mut(|unstored| unstored.remove(file));
    Ok(())
}
