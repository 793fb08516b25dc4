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
        self.change_save("save", name, &|| self.saves.write::<T>(name, &text))
    }

    /// The value that was saved under `name`, if any. One that is damaged, or from a newer version, is an error.
    pub fn saved<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let value = self.saves.parse(name, self.fetch_save(name)?);
        // The error names the player's folder, which is another in a replay.
        #[cfg(feature = "replay")]
        self.pass_error("read", name, value.as_ref().err())?;
        value
    }

    /// All the saves, in the order of their names, with the times that they were written. Damaged ones are among them.
    pub fn list_saves(&self) -> Result<Vec<SaveInfo>> {
        let own = self.saves.list();
        #[cfg(feature = "replay")]
        if self.tape.borrow().is_on() {
            let plain = |saves: Vec<SaveInfo>| saves.into_iter().map(|save| (save.name, save.modified)).collect();
            let own = own.map(plain).map_err(|error| (&error).into());
            let listing = self.tape.borrow_mut().pass_listing(own, self.input.for_bot)??;
            return Ok(listing.into_iter().map(|(name, modified)| SaveInfo { name, modified }).collect());
        }
        own
    }

    /// Removes the save with this name, if there is one.
    pub fn delete_save(&self, name: &str) -> Result<()> {
        self.change_save("delete", name, &|| self.saves.delete(name))
    }

    /// Hands out the recording that the [black box](crate::App::black_box) has so far, for a report of a bug that has not
    /// ended the game. It goes where a crash's would. With no black box, or while the game is played back, this does nothing.
    #[cfg(feature = "replay")]
    pub fn save_black_box(&self) {
        if let Some(black_box) = self.tape.borrow().black_box.as_ref().filter(|_| !self.is_replaying()) {
            black_box.leave(None);
        }
    }

    fn fetch_save(&self, name: &str) -> Result<Result<Option<String>, String>> {
        let own = self.saves.fetch(name)?;
        #[cfg(feature = "replay")]
        return match self.tape.borrow_mut() {
            tape if self.input.for_bot => Ok(tape.peek_save(name, own)),
            mut tape => {
                // A test may read when it likes, and a replay may be closed at any frame.
                let is_in_turn = self.queue.is_busy() && self.life == super::frame::Life::Running;
                tape.pass_save(name, own, is_in_turn.then(|| self.frame_count()))
            }
        };
        #[cfg(not(feature = "replay"))]
        Ok(own)
    }

    /// A game that is played back changes no save, and is told what the recorded one was.
    #[cfg_attr(not(feature = "replay"), allow(unused_variables, reason = "only a recording names the change"))]
    fn change_save(&self, deed: &str, name: &str, change: &dyn Fn() -> Result<()>) -> Result<()> {
        #[cfg(feature = "replay")]
        return self.tape.borrow_mut().pass_change(deed, name, change);
        #[cfg(not(feature = "replay"))]
        change()
    }
}
