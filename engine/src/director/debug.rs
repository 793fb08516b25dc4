//! Debug drawing, which lasts one frame.

use super::Director;
use crate::base::{Color, Error, Rect, Result};
use glam::Vec2;
use std::f32::consts::TAU;

/// # Debug drawing
impl Director {
    /// Draws a thin line in the world, over everything, for one frame.
    pub fn debug_line(&mut self, from: impl Into<Vec2>, to: impl Into<Vec2>, color: Color) {
        self.output.sketches.add_line(from.into(), to.into(), color);
    }

    /// Draws the outline of a rectangle in the world, over everything, for one frame.
    pub fn debug_rect(&mut self, rect: Rect, color: Color) {
        let corners = rect.corners();
        for side in 0..4 {
            self.debug_line(corners[side], corners[(side + 1) % 4], color);
        }
    }

    /// Draws the outline of a circle in the world, over everything, for one frame.
    pub fn debug_circle(&mut self, center: impl Into<Vec2>, radius: f32, color: Color) {
        let center = center.into();
        let rim = |step: u8| center + Vec2::from_angle(f32::from(step) * TAU / 32.0) * radius;
        for step in 0..32 {
            self.debug_line(rim(step), rim(step + 1), color);
        }
    }

    /// Draws small text above and to the right of a point of the world, over everything, for one frame.
    pub fn debug_text(&mut self, at: impl Into<Vec2>, text: impl std::fmt::Display, color: Color) {
        self.output.sketches.add_text(at.into(), text, color);
    }

    /// Tests the invariants of the tree and the draw lists. It is for the engine's own tests, and is no part of the API.
    #[doc(hidden)]
    pub fn check_invariants(&mut self) -> Result<()> {
        self.tree.in_order().check().map_err(Error::Invalid)
    }
}
