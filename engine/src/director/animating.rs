//! Playing a node's named animations.

use super::Director;
use super::queue::Job;
use crate::animator::{Cue, Outlines, Player, Playing, Sample, When};
use crate::base::{Error, Result};
use crate::tree::{Flags, Id};
use std::any::Any;

/// A set of named animations, and the way to show them on a node. The Director keeps their time and sends their events.
///
/// [`Animations`](crate::Animations) is one, of frames and keyframes, and a skeleton brings its own.
#[allow(unused_variables, reason = "the default methods do nothing")]
pub trait Animated: Any {
    /// The name and the timing of each animation. It is asked when the node is given these, and after each hot reload.
    fn outlines(&mut self) -> Outlines;

    /// Makes ready to show the animation with this number, which has been cued. An error refuses the cue.
    fn prepare(&mut self, d: &mut Director, node: Id, animation: usize) -> Result<()> {
        Ok(())
    }

    /// Shows what it can of a mix at once, within a command, so that the caller's next question is answered rightly. It must
    /// not call the game, whose callback is still running. [`show`](Self::show) follows when that has returned.
    fn preview(&mut self, d: &mut Director, node: Id, samples: &[Sample]) -> Result<()> {
        Ok(())
    }

    /// Makes the node show a mix of its animations. The samples come by layer, and within one the oldest is first.
    ///
    /// It is called after a command, before an event is sent, and in each frame in which the mix has changed. An error ends
    /// the game.
    fn show(&mut self, d: &mut Director, node: Id, samples: &[Sample]) -> Result<()>;
}

/// # Named animations
impl Director {
    /// Gives a node the animations that it can [play](Self::play_animation), such as [`Animations`](crate::Animations).
    ///
    /// If it has some already, whatever is playing or queued goes on under the same name, as for a change of costume.
    pub fn set_animations(&mut self, id: Id<impl Sized>, mut animations: impl Animated) {
        let Some(node) = self.tree.live(id) else { return };
        if let Some(mut old) = self.animator.lend(node) {
            // The new ones must not take what the old ones have moved for the node's own values.
            let shown = self.as_callback(|d| old.show(d, id.untyped(), &[]));
            self.note(shown);
        }
        let outlines = animations.outlines();
        self.tree.set(node, Flags::EXTRAS, true);
        self.animator.set_source(id.untyped(), self.tree.clock(node), Box::new(animations));
        self.command_player(id.untyped(), |player, when| player.set_outlines(outlines, when));
    }

    /// The animations that a node was [given](Self::set_animations), if they are an `A`.
    pub fn animations<A: Animated>(&self, id: Id<impl Sized>) -> Option<&A> {
        let source: &dyn Any = &**self.animator.source(self.tree.live(id)?)?;
        source.downcast_ref()
    }

    /// Plays one of a node's [animations](Self::set_animations), by its name or by a [`Cue`], and drops what was queued.
    ///
    /// If that one is playing already, it goes on, so this can be called in every frame. An animation counts its time as an
    /// [action](Self::run) does. It is an error if the node has none of that name.
    pub fn play_animation<'a>(&mut self, id: Id<impl Sized>, cue: impl Into<Cue<'a>>) -> Result<()> {
        let cue = cue.into();
        self.cue(id.untyped(), &cue, |player, when| player.play(cue, when)).map(drop)
    }

    /// Plays an animation when those before it on its layer have ended, or at once if none is playing. A loop ends with
    /// its lap for that.
    pub fn queue_animation<'a>(&mut self, id: Id<impl Sized>, cue: impl Into<Cue<'a>>) -> Result<()> {
        let cue = cue.into();
        self.cue(id.untyped(), &cue, |player, when| player.enqueue(cue, when)).map(drop)
    }

    /// Moves an animation to `seconds` into its lap, and sends none of the events on the way. One that has ended plays on
    /// from there, and one that the node is not showing is played.
    pub fn seek_animation(&mut self, id: Id<impl Sized>, name: &str, seconds: f32) -> Result<()> {
        let cue = Cue::new(name).start_at(seconds).restart();
        let seek = |player: &mut Player, when| match player.seek(name, seconds, when)? {
            true => Ok(()),
            false => player.play(cue, when).map(drop),
        };
        self.cue(id.untyped(), &cue, seek).map(drop)
    }

    /// Multiplies the speed of all that a node plays, from now on. 0 holds it, and a negative speed turns it round. Fades
    /// keep their length.
    pub fn set_animation_speed(&mut self, id: Id<impl Sized>, speed: f32) {
        self.command_player(id.untyped(), |player, when| player.set_speed(speed, when));
    }

    /// Has a node's animations move only in [fixed steps](Self::set_fixed_step), or again with each frame.
    ///
    /// They then send their events and are shown just before each step's updates. So a game that moves and tests for hits
    /// in fixed steps comes out the same at any frame rate. It is an error if the node has no animations.
    pub fn animate_in_fixed_steps(&mut self, id: Id<impl Sized>, on: bool) -> Result<()> {
        let Some(node) = self.tree.live(id) else { return Ok(()) };
        self.player_of(node).map_err(|error| self.blame(id.untyped(), error))?;
        self.animator.set_stepped(node, on, self.animation_moment(), self.now());
        Ok(())
    }

    /// The animation that a node shows on layer 0.
    pub fn playing(&self, id: Id<impl Sized>) -> Option<Playing<'_>> {
        self.playing_layers(id).next().filter(|&(layer, _)| layer == 0).map(|(_, playing)| playing)
    }

    /// Each [layer](Cue::layer) on which a node shows an animation, from the lowest, with that animation.
    pub fn playing_layers(&self, id: Id<impl Sized>) -> impl Iterator<Item = (u32, Playing<'_>)> {
        let node = self.tree.live(id).unwrap_or(crate::base::NONE);
        self.animator.playing(node, self.animation_moment(), self.now())
    }

    /// Makes ready the animation that a cue names, and runs a command. It gives `None` if the node has been removed.
    pub(super) fn cue<R>(
        &mut self,
        id: Id,
        cue: &Cue,
        work: impl FnOnce(&mut Player, When) -> Result<R>,
    ) -> Result<Option<R>> {
        let Some(node) = self.tree.live(id) else { return Ok(None) };
        let result = self.player_of(node).and_then(|player| player.newcomer(cue)).and_then(|newcomer| {
            if let Some(animation) = newcomer
                && let Some(mut source) = self.animator.lend(node)
            {
                let prepared = self.as_callback(|d| source.prepare(d, id, animation));
                self.animator.give_back(node, source);
                prepared?;
            }
            self.command_player(id, work).transpose()
        });
        result.map_err(|error| self.blame(id, error))
    }

    /// Fails if a node has no animations, unless it has been removed.
    #[cfg(scripts)]
    pub(crate) fn require_animations(&self, id: Id) -> Result<()> {
        let Some(node) = self.tree.live(id) else { return Ok(()) };
        self.player_of(node).map(drop).map_err(|error| self.blame(id, error))
    }

    pub(super) fn player_of(&self, node: u32) -> Result<&Player> {
        let lack = || Error::Invalid("it has no animations; give it some with `set_animations`".into());
        self.animator.player(node).ok_or_else(lack)
    }

    /// Names the node in an error of its animations.
    pub(super) fn blame(&self, id: Id, error: Error) -> Error {
        match error {
            Error::Invalid(cause) => Error::Invalid(format!("cannot animate {}: {cause}", self.caption(id))),
            other => other,
        }
    }

    fn command_player<R>(&mut self, id: Id, work: impl FnOnce(&mut Player, When) -> R) -> Option<R> {
        let (start, now) = (self.animation_moment(), self.now());
        let (result, has_changed) = self.animator.command(self.tree.live(id)?, start, now, work)?;
        if has_changed {
            self.preview_animations(id);
            self.queue.push(Job::Show(id));
        }
        self.flush();
        Some(result)
    }

    /// Has every node take up the animations that a hot reload has brought.
    #[cfg(hot_reload)]
    pub(crate) fn reload_animations(&mut self) {
        for id in self.animator.nodes().collect::<Vec<_>>() {
            if let Some(mut source) = self.animator.lend(id.index()) {
                let outlines = source.outlines();
                self.animator.give_back(id.index(), source);
                self.command_player(id, |player, when| player.set_outlines(outlines, when));
            }
        }
    }
}
