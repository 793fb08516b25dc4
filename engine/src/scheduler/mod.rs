//! Updates, timers and posted functions, generic over the type of their callbacks.
//!
//! A pass never calls anything itself. It hands out each callback that is due and takes it back
//! afterwards, so that a callback is free to add or cancel any other.

mod fixed;
mod mailbox;
mod timer;
mod timers;
mod updates;

pub(crate) use fixed::FixedSteps;
pub(crate) use mailbox::Mailbox;
pub use timer::Timer;
pub(crate) use timers::Timers;
pub(crate) use updates::Updates;
