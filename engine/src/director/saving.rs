//! Saving values, and reading them back.

use super::Director;
use crate::base::Result;
use crate::save::SaveInfo;
use serde::{Serialize, de::DeserializeOwned};

/// # Saves
impl Director {
    /// Saves `value` under `name`, which may have letters, digits, spaces, `-` and `_`.
    ///
    /// Whatever goes wrong, the file is then wholly the old one or wholly the new one. An old one that
    /// is damaged, or from a newer version, is first copied to a file beside it. A value that would read back as
    /// another, such as a variant of an untagged enum that an earlier one also fits, is refused.
    ///
    /// ```
    /// # use proscenium::prelude::*;
    /// # let mut d = Director::new();
    /// let best: u32 = d.saved("best")?.unwrap_or(0);
    /// d.save("best", &best.max(1200))?;
    /// # assert_eq!(d.saved("best")?, Some(1200));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn save<T: Serialize + DeserializeOwned>(&self, name: &str, value: &T) -> Result<()> {
        let text = self.saves.encode(name, value)?;
        if self.is_replaying() { Ok(()) } else { self.saves.write::<T>(name, &text) }
    }

    /// The value that was saved under `name`, if any. One that is damaged, or from a newer version, is an error.
    pub fn saved<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let fetched = self.saves.fetch(name)?;
        #[cfg(feature = "replay")]
        let fetched = self.tape.borrow_mut().pass_save(name, fetched, self.frame_count())?;
        self.saves.parse(name, fetched)
    }

    /// All the saves, in the order of their names, with the times that they were written. Damaged ones are among them.
    pub fn list_saves(&self) -> Result<Vec<SaveInfo>> {
        self.saves.list()
    }

    /// Removes the save with this name, if there is one.
    pub fn delete_save(&self, name: &str) -> Result<()> {
        if self.is_replaying() { Ok(()) } else { self.saves.delete(name) }
    }
}
