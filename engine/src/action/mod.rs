//! Actions: immutable descriptions of change over time, and the machinery that plays them.
//!
//! A callback's context is passed as `dyn Any`, so that `Action` needs no type parameter and this
//! module need not know the Director.

mod curve;
mod ease;
mod extent;
mod flipbook;
mod keys;
mod line;
mod lineup;
mod manager;
mod paces;
mod pass;
pub(crate) mod ramp;
mod reverse;
mod rewind;
mod roll;
mod timeline;
mod track;
mod tracks;
pub(crate) mod verbs;
mod warp;

pub use ease::Ease;
pub use keys::{Keys, Lerp};
pub(crate) use manager::Actions;
pub(crate) use timeline::Host;

use crate::tree::Id;
use curve::Curve;
use extent::Extent;
use glam::Vec3;
use line::NodeProperty;
use std::any::Any;
use std::rc::Rc;

/// Something that happens to a node over time. Start one with [`Director::run`](crate::Director::run).
///
/// It is only a description: clones are cheap, and one can run on many nodes at once. Its result
/// does not depend on how time is cut into frames. A negative or NaN duration counts as zero, which
/// ends at once; with an infinite one it never gets anywhere.
///
/// ```
/// # use proscenium::prelude::*;
/// let hop = jump_by(0.5, [40.0, 0.0], 30.0, 1).with(rotate_by(0.5, -1.0));
/// let patrol = hop.clone().then(delay(1.0)).then(hop.reverse()?).forever();
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
#[must_use = "an action does nothing until it is given to `Director::run`"]
pub struct Action(Rc<Step>);

#[derive(Clone)]
struct Step {
    duration: f64,
    /// How many leaves it plays, laps counted.
    leaves: u64,
    extent: Extent,
    kind: Kind,
}

/// Called with the context and the node that the action aims at.
pub(crate) type Call = dyn Fn(&mut dyn Any, Id);
/// Called likewise when a game's own action starts. What it returns is called with each progress.
pub(crate) type Start = dyn Fn(&mut dyn Any, Id) -> Box<Advance>;
pub(crate) type Advance = dyn FnMut(&mut dyn Any, f32);

#[derive(Clone)]
enum Kind {
    Leaf(Verb, Ease),
    Call(Rc<Call>),
    Frames(flipbook::Frames),
    Sequence(Vec<Action>),
    Together(Vec<Action>),
    /// `None` is for ever.
    Repeat(Action, Option<u32>),
    Speed(Action, f32),
    Eased(Action, Ease),
    On(Action, Id),
    Rewind(Action),
}

/// What a leaf does to its node.
#[derive(Clone)]
enum Verb {
    Wait,
    To(NodeProperty, Vec3),
    By(NodeProperty, Vec3),
    Path {
        curve: Rc<Curve>,
        relative: bool,
    },
    Blink(u32),
    /// `None` toggles.
    Visible(Option<bool>),
    Custom(Rc<Start>),
}

/// `a` times `b`, where none of an endless thing is still nothing.
fn product(a: f64, b: f64) -> f64 {
    if a == 0.0 || b == 0.0 { 0.0 } else { a * b }
}

impl Action {
    fn new(duration: f64, leaves: u64, kind: Kind) -> Self {
        Self(Rc::new(Step { duration, leaves, extent: Extent::of(&kind, leaves), kind }))
    }

    fn leaf(duration: f32, verb: Verb) -> Self {
        Self::new(duration.max(0.0).into(), 1, Kind::Leaf(verb, Ease::Linear))
    }

    pub(crate) fn from_call(call: Rc<Call>) -> Self {
        Self::new(0.0, 1, Kind::Call(call))
    }

    pub(crate) fn from_start(duration: f32, start: Rc<Start>) -> Self {
        Self::leaf(duration, Verb::Custom(start))
    }

    /// An action as long as this one, of another kind.
    fn wrap(&self, kind: Kind) -> Self {
        Self::new(self.0.duration, self.0.leaves, kind)
    }

    /// How long the action takes, in seconds. That is infinite if it never ends.
    pub fn duration(&self) -> f32 {
        self.0.duration as f32
    }

    /// Plays this action, and then `next`.
    pub fn then(mut self, next: Self) -> Self {
        // Growing a sequence in place keeps a long chain flat.
        if let Some(Step { duration, leaves, extent, kind: Kind::Sequence(members) }) = Rc::get_mut(&mut self.0) {
            *duration += next.0.duration;
            *leaves = leaves.saturating_add(next.0.leaves);
            *extent = extent.then(&next);
            members.push(next);
            return self;
        }
        verbs::sequence([self, next])
    }

    /// Plays this action and `other` at once, until both have ended.
    pub fn with(self, other: Self) -> Self {
        verbs::together([self, other])
    }

    /// Plays this action `laps` times over.
    pub fn times(self, laps: u32) -> Self {
        let duration = product(self.0.duration, laps.into());
        let leaves = self.0.leaves.saturating_mul(laps.into());
        Self::new(duration, leaves, Kind::Repeat(self, Some(laps)))
    }

    /// Plays this action over and over. If it takes no time, it makes one lap a frame.
    pub fn forever(self) -> Self {
        Self::new(f64::INFINITY, u64::MAX, Kind::Repeat(self, None))
    }

    /// Plays this action with its time bent by `ease`. An action that never ends is left as it is.
    ///
    /// Around a sequence, each member starts once and ends once, even if the ease overshoots.
    pub fn ease(self, ease: Ease) -> Self {
        match &self.0.kind {
            _ if self.0.duration == 0.0 || self.0.duration.is_infinite() => self,
            Kind::Leaf(verb, Ease::Linear) => self.wrap(Kind::Leaf(verb.clone(), ease)),
            _ => self.wrap(Kind::Eased(self.clone(), ease)),
        }
    }

    /// Plays this action `speed` times as fast. A negative or NaN speed counts as zero.
    ///
    /// [`set_speed`](crate::Director::set_speed) changes the speed of a running action.
    pub fn speed(self, speed: f32) -> Self {
        let speed = if speed > 0.0 { speed.min(1e6) } else { 0.0 };
        let duration = product(self.0.duration, f64::from(speed).recip());
        Self::new(duration, self.0.leaves, Kind::Speed(self, speed))
    }

    /// Plays this action on `target`, in place of the node that runs it. If the target is gone, it only takes its time.
    pub fn on(self, target: Id<impl Sized>) -> Self {
        self.wrap(Kind::On(self.clone(), target.untyped()))
    }
}

impl std::fmt::Debug for Action {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Action({} s)", self.duration())
    }
}
