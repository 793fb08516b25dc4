//! Saves as files.

use super::MAX_BYTES;
use std::io::{Error, ErrorKind, Result, Write};
use std::path::{Path, PathBuf};

pub(super) fn data_folder() -> Option<PathBuf> {
    dirs::data_dir()
}

fn unless_missing<T>(result: Result<T>) -> Result<Option<T>> {
    result.map(Some).or_else(|cause| if cause.kind() == ErrorKind::NotFound { Ok(None) } else { Err(cause) })
}

pub(super) fn get(file: &Path) -> Result<Option<Vec<u8>>> {
    if unless_missing(file.metadata())?.is_some_and(|about| !about.is_file() || about.len() > MAX_BYTES as u64) {
        return Err(Error::other(format!("it is not a file of up to {} MiB", MAX_BYTES >> 20)));
    }
    unless_missing(std::fs::read(file))
}

/// The bytes reach the disk under another name, and then take the file's place in one step.
pub(super) fn put(file: &Path, bytes: Option<&[u8]>) -> Result<()> {
    let Some(bytes) = bytes else { return unless_missing(std::fs::remove_file(file)).map(drop) };
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(file)?;
    Ok(())
}
