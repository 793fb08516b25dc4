//! Saves in a browser's local storage, with their paths as keys.

use std::io::{Error, Result};
use std::path::{Path, PathBuf};

pub(super) fn data_folder() -> Option<PathBuf> {
    Some(PathBuf::new())
}

fn storage() -> Result<web_sys::Storage> {
    web_sys::window()
        .and_then(|window| window.local_storage().ok()?)
        .ok_or_else(|| Error::other("local storage is turned off"))
}

pub(super) fn get(file: &Path) -> Result<Option<Vec<u8>>> {
    let text = storage()?.get_item(&file.to_string_lossy()).map_err(|cause| Error::other(format!("{cause:?}")))?;
    Ok(text.map(String::into_bytes))
}

pub(super) fn put(file: &Path, bytes: Option<&[u8]>) -> Result<()> {
    let storage = storage()?;
    let key = file.to_string_lossy();
    let done = bytes
        .map_or_else(|| storage.remove_item(&key), |bytes| storage.set_item(&key, &String::from_utf8_lossy(bytes)));
    done.map_err(|cause| Error::other(format!("{cause:?}")))
}
