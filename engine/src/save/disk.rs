//! Saves as files.

use super::MAX_BYTES;
use std::io::{Error, ErrorKind, Result, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

/// The waits between tries at a file that is held, in milliseconds. They come to about half a second.
const WAITS: [u64; 9] = [1, 2, 4, 8, 16, 32, 64, 128, 256];

pub(super) fn data_folder() -> Option<PathBuf> {
    #[cfg(target_os = "android")]
    return crate::base::Package::get()?.data_folder.clone();
    #[cfg(not(target_os = "android"))]
    dirs::data_dir()
}

fn unless_missing<T>(result: Result<T>) -> Result<Option<T>> {
    result.map(Some).or_else(|cause| if cause.kind() == ErrorKind::NotFound { Ok(None) } else { Err(cause) })
}

/// On Windows, virus scanners, indexers and sync clients open each new file for a moment, and lock others out.
fn is_held(cause: &Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows) && matches!(cause.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

/// Tries again for as long as another program holds the file, up to the last of [`WAITS`].
fn patiently<T>(mut attempt: impl FnMut() -> Result<T>) -> Result<T> {
    for wait in WAITS {
        match attempt() {
            Err(cause) if is_held(&cause) => std::thread::sleep(Duration::from_millis(wait)),
            result => return result,
        }
    }
    attempt()
}

pub(super) fn get(file: &Path) -> Result<Option<Vec<u8>>> {
    let about = unless_missing(patiently(|| file.metadata()))?;
    if about.is_some_and(|about| !about.is_file() || about.len() > MAX_BYTES as u64) {
        return Err(Error::other(format!("it is not a file of up to {} MiB", MAX_BYTES >> 20)));
    }
    unless_missing(patiently(|| std::fs::read(file)))
}

/// The names of the files in a folder, with their times. A file that cannot be asked has a time of zero.
pub(super) fn list(folder: &Path) -> Result<Vec<(String, Duration)>> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let mut files = Vec::new();
    for entry in unless_missing(folder.read_dir())?.into_iter().flatten() {
        let entry = entry?;
        let Ok(name) = entry.file_name().into_string() else { continue };
        // The path follows links, as reading does, and the entry would not.
        let modified = match unless_missing(entry.path().metadata()) {
            Ok(Some(about)) if about.is_file() => about.modified().unwrap_or(UNIX_EPOCH),
            Ok(_) => continue,
            Err(_) => UNIX_EPOCH,
        };
        files.push((name, modified.duration_since(UNIX_EPOCH).unwrap_or_default()));
    }
    Ok(files)
}

/// The bytes reach the disk under another name, and then take the file's place in one step.
pub(super) fn put(file: &Path, bytes: Option<&[u8]>) -> Result<()> {
    let Some(bytes) = bytes else { return unless_missing(patiently(|| std::fs::remove_file(file))).map(drop) };
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    let mut draft = Some(draft);
    patiently(|| {
        let moved = draft.take().expect("a failed try gives it back").persist(file);
        moved.map(drop).map_err(|failure| {
            draft = Some(failure.file);
            failure.error
        })
    })
}
