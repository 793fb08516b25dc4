//! The engine's own events, and the table of who listens to what.

mod listeners;
pub(crate) mod types;

pub(crate) use listeners::{Audience, Listeners, Rank};
