//! The node that leaves a ribbon behind it.

use super::bands::{self, Band};
use super::ribbon::{Brush, Ribbon};
use super::system;
use super::track::Track;
use crate::{Canvas, Color, Curve, Director, Drawable, Gradient, Id, Image, NodeBuilder, Owner, Result};
use glam::Affine2;

/// A ribbon that a node leaves behind in the world, and that fades with age. Add it as a child of what moves.
///
/// The ribbon starts where the node is first drawn. It is never blended with itself, at a turn or at a crossing. A
/// hidden node leaves none, and one that leaves the stage loses what it has left.
///
/// ```
/// # use proscenium::prelude::*;
/// # fn add(d: &mut Director, ship: Id) {
/// let flame = [Color::YELLOW, Color::RED, Color::TRANSPARENT];
/// d.add(ship, Trail::new(12.0, 0.5).color_over_life(flame).at([-20.0, 0.0]).z(-1));
/// # }
/// ```
#[derive(Clone)]
pub struct Trail {
    /// How wide the ribbon is, in the node's units.
    pub width: f32,
    /// The seconds for which each part of the ribbon lasts.
    pub lifetime: f32,
    /// What multiplies the width, from 0 at the head to 1 at the end of the lifetime. The default tapers to a point.
    pub width_over_life: Curve,
    /// The colour, from 0 at the head to 1 at the end of the lifetime. The default is a white that fades out.
    pub color_over_life: Gradient,
    /// What is stretched over the lifetime, with its right edge at the head. `None` is plain colour.
    pub image: Option<Image>,
    /// The least distance between the points that the ribbon runs through, in the node's units. The default is a quarter
    /// of the first width, and at most 4. The head is always at the node.
    pub spacing: f32,
    pub(super) track: Track,
    pub(super) is_emitting: bool,
    pub(super) removes_itself: bool,
    /// The node in whose space the track lies, if that is not the world's, and the way from there to the world.
    pub(super) space: Option<Id>,
    pub(super) to_world: Affine2,
    /// These are only kept so that drawing need not allocate.
    bands: Vec<Band>,
    ribbon: Ribbon,
}

impl Trail {
    /// A node that leaves a ribbon `width` wide, of which each part lasts `lifetime` seconds.
    pub fn new(width: f32, lifetime: f32) -> NodeBuilder<Self> {
        NodeBuilder::of(Self {
            width,
            lifetime,
            width_over_life: [1.0, 0.0].into(),
            color_over_life: [Color::WHITE, Color::TRANSPARENT].into(),
            image: None,
            spacing: (width / 4.0).min(4.0),
            track: Track::default(),
            is_emitting: true,
            removes_itself: false,
            space: None,
            to_world: Affine2::IDENTITY,
            bands: Vec::new(),
            ribbon: Ribbon::default(),
        })
    }

    /// Ends the ribbon where the node was last drawn. What is there fades out.
    pub fn stop(&mut self) {
        self.is_emitting = false;
        self.cut();
    }

    /// If the trail is stopped, starts a new ribbon where the node is next drawn.
    pub fn start(&mut self) {
        self.is_emitting = true;
    }

    /// Breaks the ribbon between where the node was last drawn and where it is next, as a teleport needs.
    pub fn cut(&mut self) {
        self.track.lift_pen();
    }

    /// As [`cut`](Self::cut), but what has been left so far goes at once.
    pub fn clear(&mut self) {
        self.track.clear();
    }

    /// Whether the trail is not [stopped](Self::stop).
    pub fn is_emitting(&self) -> bool {
        self.is_emitting
    }

    /// Whether the trail is stopped, and has faded out.
    pub fn is_finished(&self) -> bool {
        !self.is_emitting && self.track.points().is_empty()
    }

    pub(crate) fn set_space(&mut self, ancestor: Id) {
        self.space = Some(ancestor);
    }

    pub(crate) fn set_remove_when_finished(&mut self) {
        self.removes_itself = true;
    }
}

impl Owner for Trail {
    type State = ();
}

impl Drawable for Trail {
    fn draw(&mut self, canvas: &mut Canvas) {
        let Some(head) = self.track.points().back() else { return };
        // Measured from the head, the cuts are as exact far from the world's origin as near it.
        let origin = head.place.position;
        let mut bands = std::mem::take(&mut self.bands);
        bands.clear();
        bands::lay(self, origin, &mut bands);
        canvas.in_world(|canvas| {
            canvas.with_transform(self.to_world * Affine2::from_translation(origin), |canvas| {
                let brush = match &self.image {
                    Some(image) => Brush::Image(image),
                    None => Brush::Plain { pixel: canvas.pixel_scale().recip() },
                };
                self.ribbon.draw(canvas, &bands, brush);
            });
        });
        self.bands = bands;
    }

    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        system::adopt(d, me);
        Ok(())
    }
}
