//! Saves in a browser's local storage, with their paths as keys. Where that is blocked, they last for the visit.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{Error, Result};
use std::path::{Path, PathBuf};
use std::sync::Once;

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

pub(super) fn put(file: &Path, bytes: Option<&[u8]>) -> Result<()> {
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
