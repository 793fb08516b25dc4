//! Which saves there are, and when each was written.

use super::{Place, Saves, file_name, store};
use crate::asset::lock;
use crate::base::{Error, Result};
use std::time::Duration;

/// A save that [`Director::list_saves`](crate::Director::list_saves) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SaveInfo {
    /// The name that it was saved under.
    pub name: String,
    /// When it was last written, as the time since 1970 in UTC, or zero if that is not known.
    /// In [`Saves::memory`] the first write is at one second, the next at two, and so on.
    pub modified: Duration,
}

/// The name of the save that has a file of this name, if one can.
fn save_name(file: &str) -> Option<&str> {
    file.strip_suffix(".ron").filter(|name| file_name(name).is_ok())
}

impl Saves {
    /// All the saves, in the order of their names.
    pub(crate) fn list(&self) -> Result<Vec<SaveInfo>> {
        let files = match &self.place {
            Place::Memory(memory) => {
                lock(memory).files.iter().map(|(file, (_, modified))| (file.clone(), *modified)).collect()
            }
            Place::Folder(Some(folder)) => store::list(folder).map_err(|cause| Error::file(folder.display(), cause))?,
            Place::Folder(None) => Vec::new(),
        };
        let info = |(file, modified): (String, _)| Some(SaveInfo { name: save_name(&file)?.into(), modified });
        let mut saves: Vec<SaveInfo> = files.into_iter().filter_map(info).collect();
        saves.sort_unstable_by(|a, b| a.name.cmp(&b.name));
        Ok(saves)
    }
}
