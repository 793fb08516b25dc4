//! What a screen reader asks for.

use serde::{Deserialize, Serialize};

/// What a screen reader does to a widget for the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ReaderAction {
    /// Gives it the focus.
    Focus,
    /// Does what a click does.
    Press,
    /// Raises its number by a step.
    Increase,
    /// Lowers its number by a step.
    Decrease,
    /// Sets its number.
    SetNumber(f32),
    /// Replaces its text.
    SetText(String),
    /// Scrolls it into view.
    Reveal,
}
