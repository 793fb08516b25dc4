//! Save files: their format, their versions, and where they are kept.

#[cfg(web)]
mod browser;
#[cfg(not(web))]
mod disk;
mod list;
mod marks;
mod read_back;
mod serializer;

#[cfg(web)]
use browser as store;
#[cfg(not(web))]
use disk as store;

pub use list::SaveInfo;

use crate::asset::lock;
use crate::base::{Error, Result};
use ron::value::RawValue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

const FORMAT: u32 = 1;
const MAX_BYTES: usize = 64 << 20;
const MAX_NAME: usize = 100;

type Migration = dyn Fn(&mut OldSave) -> Result<()> + Send + Sync;

/// Where a game's saves are kept, and which version of them it writes. Give it to [`App::saves`](crate::App::saves).
///
/// ```
/// # use proscenium::prelude::*;
/// // Version 1 kept one score, and version 2 keeps a list.
/// let saves = Saves::for_game("Moon Miner").version(2, |old| match (old.name(), old.version()) {
///     ("scores", 1) => old.convert(|best: u32| vec![best]),
///     _ => Ok(()),
/// });
/// ```
#[derive(Clone)]
#[must_use]
pub struct Saves {
    place: Place,
    version: u32,
    migrate: Arc<Migration>,
}

#[derive(Clone, Debug)]
enum Place {
    /// `None` if the player has no data folder.
    Folder(Option<PathBuf>),
    Memory(Arc<Mutex<Memory>>),
}

#[derive(Debug, Default)]
struct Memory {
    files: BTreeMap<String, (Vec<u8>, Duration)>,
    /// Each write takes it on by a second, so that a test sees the same times in each run.
    clock: Duration,
}

impl Memory {
    fn write(&mut self, file: &str, bytes: &[u8]) {
        self.clock += Duration::from_secs(1);
        self.files.insert(file.into(), (bytes.into(), self.clock));
    }
}

/// A save from an earlier version of the game, on its way to the next. See [`Saves::version`].
#[derive(Debug)]
pub struct OldSave {
    name: String,
    version: u32,
    value: String,
}

#[derive(Serialize, Deserialize)]
struct File<T> {
    format: u32,
    version: u32,
    value: T,
}

impl OldSave {
    /// The name that the old value was saved under.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The version that the save has reached.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Reads the save as an `A`, and makes it the `B` that `convert` returns.
    pub fn convert<A: DeserializeOwned, B: Serialize>(&mut self, convert: impl FnOnce(A) -> B) -> Result<()> {
        self.value = ron::to_string(&convert(ron::from_str(&self.value).map_err(Error::game)?)).map_err(Error::game)?;
        Ok(())
    }
}

/// The name of a save's file. No name that is allowed can lead out of the folder, on any platform.
fn file_name(name: &str) -> Result<String> {
    let allowed = |letter: char| letter.is_alphanumeric() || " -_".contains(letter);
    let (stem, digit) = name.trim_end().split_at_checked(3).unwrap_or_default();
    let devices: &[&str] = if digit.is_empty() { &["con", "prn", "aux", "nul"] } else { &["com", "lpt"] };
    let is_device = digit.chars().count() <= 1
        && digit.chars().all(char::is_numeric)
        && devices.iter().any(|device| stem.eq_ignore_ascii_case(device));
    if name.trim().is_empty() || name.len() > MAX_NAME || !name.chars().all(allowed) || is_device {
        return Err(Error::Invalid(format!(
            "{name:?} cannot name a save: use up to {MAX_NAME} bytes of letters, digits, spaces, `-` and `_`, and no name of a Windows device"
        )));
    }
    Ok(format!("{name}.ron"))
}

impl Saves {
    fn at(place: Place) -> Self {
        Self { place, version: 1, migrate: Arc::new(|_| Ok(())) }
    }

    /// Saves kept in the platform's data folder, under the letters and digits of `name`; in a browser, in local storage.
    /// This is what [`App::run`](crate::App::run) uses, with the game's title.
    pub fn for_game(name: &str) -> Self {
        let words: Vec<&str> =
            name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let folder = if words.is_empty() { "untitled-game".into() } else { words.join("-").to_lowercase() };
        Self::at(Place::Folder(store::data_folder().map(|data| data.join(folder))))
    }

    /// Saves kept in a folder, which is made when it is first needed.
    pub fn folder(folder: impl Into<PathBuf>) -> Self {
        Self::at(Place::Folder(Some(folder.into())))
    }

    /// Saves kept in memory, for tests. Clones share it.
    pub fn memory() -> Self {
        Self::at(Place::Memory(Arc::default()))
    }

    /// Sets the version that the game writes, which is 1 until then. An older save is given to `migrate`
    /// once for each version that it is behind, oldest first. Its file stays as it is until the next save.
    pub fn version(self, version: u32, migrate: impl Fn(&mut OldSave) -> Result<()> + Send + Sync + 'static) -> Self {
        Self { version, migrate: Arc::new(migrate), ..self }
    }

    /// `None` if they are in memory, or the player has no data folder.
    #[cfg(all(black_box, not(web)))]
    pub(crate) fn own_folder(&self) -> Option<&std::path::Path> {
        if let Place::Folder(folder) = &self.place { folder.as_deref() } else { None }
    }

    fn error(&self, name: &str, cause: impl std::fmt::Display) -> Error {
        let folder = if let Place::Folder(Some(folder)) = &self.place { folder.clone() } else { PathBuf::new() };
        Error::file(folder.join(format!("{name}.ron")).display(), cause)
    }

    fn get(&self, file: &str) -> std::io::Result<Option<Vec<u8>>> {
        match &self.place {
            Place::Memory(memory) => Ok(lock(memory).files.get(file).map(|(bytes, _)| bytes.clone())),
            Place::Folder(folder) => folder.as_ref().map_or(Ok(None), |folder| store::get(&folder.join(file))),
        }
    }

    /// With `None`, removes the file.
    fn put(&self, file: &str, bytes: Option<&[u8]>) -> std::io::Result<()> {
        match (&self.place, bytes) {
            (Place::Memory(memory), Some(bytes)) => lock(memory).write(file, bytes),
            (Place::Memory(memory), None) => drop(lock(memory).files.remove(file)),
            (Place::Folder(Some(folder)), _) => store::put(&folder.join(file), bytes)?,
            (Place::Folder(None), _) => return Err(std::io::Error::other("there is no data folder; set HOME")),
        }
        Ok(())
    }

    /// The text of a save's file, if there is one, or why it cannot be had.
    pub(crate) fn fetch(&self, name: &str) -> Result<Result<Option<String>, String>> {
        let text = |bytes: Vec<u8>| {
            crate::format::text(name, &bytes).map(String::from).map_err(|_| "a damaged save: it is not text".to_owned())
        };
        Ok(self.get(&file_name(name)?).map_err(|cause| cause.to_string()).and_then(|bytes| bytes.map(text).transpose()))
    }

    /// The value in what was [fetched](Self::fetch).
    pub(crate) fn parse<T: DeserializeOwned>(
        &self,
        name: &str,
        fetched: Result<Option<String>, String>,
    ) -> Result<Option<T>> {
        let Some(text) = fetched.map_err(|cause| self.error(name, cause))? else { return Ok(None) };
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let damaged = |cause: ron::error::SpannedError| self.error(name, format!("a damaged save: {cause}"));
        let Header { format } = ron::from_str(&text).map_err(damaged)?;
        if format != FORMAT {
            return Err(
                self.error(name, format!("it has the save format {format}, from a newer engine; update the game"))
            );
        }
        let File::<&RawValue> { version, value, .. } = ron::from_str(&text).map_err(damaged)?;
        if version > self.version {
            return Err(self.error(
                name,
                format!("it is of version {version}, from a newer game than this one of {}", self.version),
            ));
        } else if version == self.version {
            return ron::from_str(&text).map(|file: File<T>| Some(file.value)).map_err(damaged);
        }
        let mut old = OldSave { name: name.into(), version, value: value.get_ron().into() };
        for version in version..self.version {
            old.version = version;
            (self.migrate)(&mut old)
                .map_err(|cause| self.error(name, format!("migrating from version {version} failed: {cause}")))?;
        }
        ron::from_str(&old.value).map(Some).map_err(|cause| {
            self.error(name, format!("it does not fit after migration from version {version}: {cause}"))
        })
    }

    /// The text of the file for `value`, once it is known to read back as itself.
    pub(crate) fn encode<T: Serialize + DeserializeOwned>(&self, name: &str, value: &T) -> Result<String> {
        file_name(name)?;
        let unfit = |cause: &dyn std::fmt::Display| self.error(name, format!("the value cannot be saved: {cause}"));
        let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(3).compact_arrays(true);
        let text = ron::ser::to_string_pretty(&File { format: FORMAT, version: self.version, value }, style)
            .map_err(|cause| unfit(&cause))?
            + "\n";
        if text.len() > MAX_BYTES {
            return Err(unfit(&format!("it is past the limit of {} MiB", MAX_BYTES >> 20)));
        }
        let copy = self.parse::<T>(name, Ok(Some(text.clone()))).map_err(|cause| unfit(&cause))?;
        if let Some(fault) = copy.and_then(|copy| read_back::misreading(value, &copy)) {
            return Err(unfit(&fault));
        }
        Ok(text)
    }

    /// Replaces a save with an [encoded](Self::encode) `T`. One that cannot be read as a `T` is copied first.
    pub(crate) fn write<T: DeserializeOwned>(&self, name: &str, text: &str) -> Result<()> {
        let file = file_name(name)?;
        if let Err(fault) = self.parse::<T>(name, self.fetch(name)?) {
            let copy = self.keep_copy(&file).map_err(|cause| {
                self.error(name, format!("it cannot be read or copied, and so is left alone: {cause}"))
            })?;
            log::warn!("{fault}; it is kept as {copy}");
        }
        self.put(&file, Some(text.as_bytes())).map_err(|cause| self.error(name, cause))
    }

    fn keep_copy(&self, file: &str) -> std::io::Result<String> {
        let bytes = self.get(file)?;
        let mut number = 1;
        while self.get(&format!("{file}.kept{number}"))?.is_some_and(|other| Some(other) != bytes) {
            number += 1;
        }
        let copy = format!("{file}.kept{number}");
        self.put(&copy, bytes.as_deref()).map(|()| copy)
    }

    pub(crate) fn delete(&self, name: &str) -> Result<()> {
        self.put(&file_name(name)?, None).map_err(|cause| self.error(name, cause))
    }
}

impl std::fmt::Debug for Saves {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Saves({:?}, version {})", self.place, self.version)
    }
}
