//! Waiting for named animations.

use super::{Task, Wait};
use crate::animator::{Awaited, Cue};
use crate::base::Result;
use crate::drawable::Owner;
use crate::task::{Cause, Ending, Line};
use crate::tree::Id;
use std::panic::Location;

/// # Waiting for animations
impl<T: Owner> Task<T> {
    /// [Plays](crate::Director::play_animation) an animation on a node, and waits for its end. It gives `true` if the
    /// animation got there, and `false` if another cut it short or the node has gone. A loop has no end of its own.
    #[track_caller]
    pub fn play<'a, 'b, C: Into<Cue<'b>>, N>(
        &'a self,
        node: Id<N>,
        cue: C,
    ) -> impl Future<Output = Result<bool>> + use<'a, T, C, N> {
        let cue = cue.into();
        let take = self.dock.director().cue(node.untyped(), &cue, |player, when| player.play(cue, when));
        let line = Location::caller();
        outcome(take.map(|take| self.wait_for_animation(node.untyped(), take.map(Awaited::End), line)))
    }

    /// Waits until an animation of a node reaches the event with this name, and gives `true`.
    ///
    /// If an animation with that event is playing, it gives `false` when that one ends or is cut short first, as a blow
    /// that never lands. It also does when the node goes. It is an error if none of the node's animations has the event.
    #[track_caller]
    pub fn animation_event<'a, N>(
        &'a self,
        node: Id<N>,
        name: &str,
    ) -> impl Future<Output = Result<bool>> + use<'a, T, N> {
        let awaited = {
            let d = self.dock.director();
            let take = d.tree.live(node).map(|index| d.player_of(index)?.take_with_mark(name)).transpose();
            take.map(|take| take.map(|take| Awaited::Mark(name.into(), take)))
                .map_err(|error| d.blame(node.untyped(), error))
        };
        let line = Location::caller();
        outcome(awaited.map(|awaited| self.wait_for_animation(node.untyped(), awaited, line)))
    }

    /// `awaited` is `None` if the node has gone.
    fn wait_for_animation(&self, node: Id, awaited: Option<Awaited>, line: Line) -> Wait<'_, bool> {
        let is_done = |ending: Ending| matches!(ending, Ending::Done);
        let Some(awaited) = awaited else { return self.lost(line, is_done) };
        let d = &mut *self.dock.director();
        let wait = d.tasks.begin_wait(self.ticket, Cause::Animation, line, true);
        d.animator.add_wait(node.index(), wait, awaited, d.present_moment(), |wait| d.tasks.is_waiting(wait));
        Wait::new(&self.dock, wait, is_done)
    }
}

async fn outcome(wait: Result<Wait<'_, bool>>) -> Result<bool> {
    Ok(wait?.await)
}
