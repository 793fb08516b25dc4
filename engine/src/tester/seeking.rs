//! Going to another frame of the game under test.

use super::Tester;
use crate::base::{Error, Result};

impl Tester {
    /// Takes the game to where it was, or will be, when its [`frame_count`](crate::Director::frame_count) is `frame`.
    ///
    /// A replay can always go forward. Going back needs [`App::test_rewindable`](crate::App::test_rewindable), and simulates
    /// the game again from its start, with the same input. So what the test did to the Director by other means than input
    /// is not done again, and a frame that differs is an error.
    ///
    /// A replay then plays on. Any other game is the test's to play from there, with the buttons down that were down
    /// then. Until its next frame, it can still seek forward again.
    ///
    /// ```
    /// # use proscenium::prelude::*;
    /// let mut game = App::new("Walk").test_rewindable(|d, me| {
    ///     let hero = d.add(me, Node::group().name("hero"));
    ///     d.schedule_update(me, move |_, d, _| d.translate(hero, d.input().arrows()));
    ///     Ok(())
    /// })?;
    /// game.hold(Key::Right)?;
    /// game.frames(98)?;
    /// game.seek(51)?;
    /// assert_eq!(game[game.node("hero")?].position.x, 50.0);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn seek(&mut self, frame: u64) -> Result<()> {
        let (position, length) = (self.d.position(), self.d.length());
        if frame > length {
            return Err(Error::Invalid(format!("the game cannot seek to frame {frame}: it has only {length}")));
        }
        if frame < position || (frame > position && !self.d.is_replaying()) {
            let lack = || Error::Invalid("a game can only go back if it is started with `App::test_rewindable`".into());
            self.restart.as_ref().ok_or_else(lack)?(&mut self.d)?;
        }
        self.d.simulate(frame, None)?;
        self.d.hand_over();
        self.d.set_unheard(false);
        #[cfg(feature = "audio")]
        {
            self.d.audio.heard = Some(Vec::new());
        }
        Ok(())
    }
}
