//! Building a trail's node.

use crate::{Curve, Gradient, Id, Image, NodeBuilder, Trail};

impl NodeBuilder<Trail> {
    /// Sets what multiplies the ribbon's [width](Trail::width_over_life), from the head to the tail.
    pub fn width_over_life(self, curve: impl Into<Curve>) -> Self {
        self.visual(|trail| trail.width_over_life = curve.into())
    }

    /// Sets the ribbon's [colour](Trail::color_over_life), from the head to the tail.
    pub fn color_over_life(self, gradient: impl Into<Gradient>) -> Self {
        self.visual(|trail| trail.color_over_life = gradient.into())
    }

    /// Stretches an [image](Trail::image) along the ribbon, with its right edge at the head.
    pub fn image(self, image: Image) -> Self {
        self.visual(|trail| trail.image = Some(image))
    }

    /// Sets the least [distance](Trail::spacing) between the points that the ribbon runs through.
    pub fn spacing(self, distance: f32) -> Self {
        self.visual(|trail| trail.spacing = distance)
    }

    /// Leaves the ribbon in the space of one of the node's ancestors, in place of the world's. It then moves with that
    /// ancestor, as it must in a level that scrolls by being moved.
    pub fn left_in(self, ancestor: Id<impl Sized>) -> Self {
        self.visual(|trail| trail.set_space(ancestor.untyped()))
    }

    /// Has the trail leave nothing until it is [started](Trail::start).
    pub fn stopped(self) -> Self {
        self.visual(Trail::stop)
    }

    /// Removes the node once its trail [is finished](Trail::is_finished).
    pub fn remove_when_finished(self) -> Self {
        self.visual(Trail::set_remove_when_finished)
    }
}
