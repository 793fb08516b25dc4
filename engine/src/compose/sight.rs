//! One look at a list: through a camera, or into a render target.

use super::View;
use crate::base::{NONE, Rect, largest_scale};
use crate::draw::{Look, Space};
use crate::tree::Id;
use glam::{Affine2, Vec2};

/// Which of a list's contents are drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Share {
    All,
    World,
    /// All that is fixed to the screen.
    Fixed,
    /// The world, and what is fixed to the screen behind all of it.
    WorldAndBackdrop,
    /// What that leaves.
    Hud,
}

#[derive(Clone, Copy)]
pub(super) struct Sight {
    pub list: u32,
    /// The scene, or the node whose subtree is drawn into a target.
    pub root: Id,
    pub view: View,
    /// From screen units to the target's pixels.
    pub to_pixels: Affine2,
    /// The pixels that may be drawn on.
    pub area: Rect,
    /// The branch whose subtree this draws into a render target, or `NONE`.
    pub target: u32,
    pub share: Share,
}

/// Rounds as a GPU does with the edge of a quad: a half, or what its 8 bits of fraction take for one, goes down.
fn to_pixel(place: Vec2) -> Vec2 {
    (place - (0.5 + 1.0 / 512.0)).ceil()
}

impl Sight {
    pub fn to_pixels(self, space: Space, pixel_art: bool) -> Affine2 {
        let mut view = self.to_pixels * self.view.to_screen(space);
        if pixel_art {
            // The whole picture then moves by whole pixels, so still sprites cannot wobble against each other. The point that
            // the camera carries along is rounded apart, which keeps it on one pixel of the window.
            let carried = if space.is_plain() { view.matrix2 * self.view.carried } else { Vec2::ZERO };
            let apart = to_pixel(view.translation + carried) - to_pixel(carried);
            view.translation = Vec2::select(carried.cmpeq(Vec2::ZERO), view.translation.round(), apart);
        }
        view
    }

    /// Pixels to a screen unit.
    pub fn scale(&self) -> f32 {
        largest_scale(self.to_pixels)
    }

    pub fn shows(&self, look: &Look) -> bool {
        let is_wanted = match look.space {
            Space::Screen => self.share != Share::World,
            _ => self.share != Share::Fixed && look.layers & self.view.layers != 0,
        };
        is_wanted && look.mask == NONE && look.target == self.target
    }
}
