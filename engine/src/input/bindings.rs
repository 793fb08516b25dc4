//! The input map.

use super::AnyButton;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A game's own names for what the player can do, and the buttons that do it. It serialises, so a
/// player's choices can be saved.
///
/// ```
/// # use proscenium::prelude::*;
/// # let mut d = Director::new();
/// d.bindings_mut()
///     .bind("left", Key::A)
///     .bind("left", PadButton::StickLeft(Stick::Left))
///     .bind("right", Key::D)
///     .bind("right", PadButton::StickRight(Stick::Left))
///     .bind_axis("run", "left", "right");
/// let speed = d.input().axis("run") * 200.0;
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    controls: BTreeMap<String, Vec<AnyButton>>,
    axes: BTreeMap<String, (String, String)>,
    dead_zone: f32,
}

impl Default for Bindings {
    fn default() -> Self {
        Self { controls: BTreeMap::new(), axes: BTreeMap::new(), dead_zone: 0.15 }
    }
}

impl Bindings {
    /// Adds `button` to those of the control `name`.
    pub fn bind(&mut self, name: &str, button: impl Into<AnyButton>) -> &mut Self {
        let buttons = self.controls.entry(name.into()).or_default();
        let button = button.into();
        if !buttons.contains(&button) {
            buttons.push(button);
        }
        self
    }

    /// Takes `button` from the control `name`.
    pub fn unbind(&mut self, name: &str, button: impl Into<AnyButton>) -> &mut Self {
        let button = button.into();
        if let Some(buttons) = self.controls.get_mut(name) {
            buttons.retain(|&bound| bound != button);
        }
        self
    }

    /// Makes `button` the control's only one on its device, and leaves the other devices alone.
    pub fn rebind(&mut self, name: &str, button: impl Into<AnyButton>) -> &mut Self {
        let button = button.into();
        let same_device = |bound: &AnyButton| std::mem::discriminant(bound) == std::mem::discriminant(&button);
        self.controls.entry(name.into()).or_default().retain(|bound| !same_device(bound));
        self.bind(name, button)
    }

    /// Makes an axis, which runs from -1 with the control `negative` to 1 with `positive`.
    pub fn bind_axis(&mut self, name: &str, negative: &str, positive: &str) -> &mut Self {
        self.axes.insert(name.into(), (negative.into(), positive.into()));
        self
    }

    /// Sets how far a stick can stray before it counts, from 0 to 0.9. The default is 0.15.
    pub fn set_dead_zone(&mut self, radius: f32) -> &mut Self {
        self.dead_zone = radius;
        self
    }

    /// The buttons of a control.
    pub fn buttons(&self, name: &str) -> &[AnyButton] {
        self.controls.get(name).map_or(&[], Vec::as_slice)
    }

    /// The names of the controls, in alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.controls.keys().map(String::as_str)
    }

    #[cfg(scripts)]
    pub(crate) fn has_control(&self, name: &str) -> bool {
        self.controls.contains_key(name)
    }

    #[cfg(scripts)]
    pub(crate) fn axis_names(&self) -> impl Iterator<Item = &str> {
        self.axes.keys().map(String::as_str)
    }

    /// About how much memory it holds.
    #[cfg(scripts)]
    pub(crate) fn bytes(&self) -> usize {
        const ENTRY: usize = 256;
        let controls = self.controls.iter().map(|(name, buttons)| name.len() + size_of_val(&buttons[..]));
        let axes = self.axes.iter().map(|(name, (negative, positive))| name.len() + negative.len() + positive.len());
        controls.chain(axes).map(|bytes| bytes + ENTRY).sum()
    }

    /// Takes all that `other` has, and keeps the controls and axes that it lacks.
    #[cfg(scripts)]
    pub(crate) fn take_over(&mut self, other: Self) -> &mut Self {
        self.controls.extend(other.controls);
        self.axes.extend(other.axes);
        self.dead_zone = other.dead_zone;
        self
    }

    pub(crate) fn axis(&self, name: &str) -> Option<&(String, String)> {
        self.axes.get(name)
    }

    pub(super) fn dead_zone(&self) -> f32 {
        if self.dead_zone > 0.0 { self.dead_zone.min(0.9) } else { 0.0 }
    }
}
