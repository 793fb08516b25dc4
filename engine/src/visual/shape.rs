//! Shapes: paths that are filled, stroked or both.

use super::{NodeBuilder, Paint, Path, tessellate};
use crate::base::{Color, Rect};
use crate::draw::Canvas;
use crate::drawable::{Drawable, Owner};
use glam::Vec2;
use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Figure {
    Path(Path),
    /// The node's box, with this radius at the corners.
    Box(f32),
    Ellipse,
}

impl Figure {
    /// Its path in a node whose box is `rect`.
    pub fn path(&self, rect: Rect) -> Cow<'_, Path> {
        match self {
            Self::Path(path) => Cow::Borrowed(path),
            Self::Box(radius) => Cow::Owned(Path::rect(rect, *radius)),
            Self::Ellipse => Cow::Owned(Path::ellipse(rect)),
        }
    }
}

/// A figure with smooth edges at any zoom. Shapes batch with sprites and text.
///
/// It starts out filled with white, so the node's colour is enough to colour it.
///
/// ```
/// # use proscenium::prelude::*;
/// # fn add(d: &mut Director, scene: Id) -> Result<()> {
/// d.add(scene, Shape::circle(30.0).fill(Color::BLUE).stroke(Color::WHITE, 2.0));
/// # Ok(()) }
/// ```
#[derive(Clone, Debug)]
pub struct Shape {
    figure: Figure,
    fill: Option<Paint>,
    stroke: Option<(Paint, f32)>,
    round: bool,
    triangles: Vec<([Vec2; 3], [Color; 3])>,
    /// The box and the pixel scale that the triangles were made for.
    made_for: Option<(Rect, f32)>,
}

impl Shape {
    fn build(figure: Figure) -> NodeBuilder<Self> {
        NodeBuilder::of(Self {
            figure,
            fill: Some(Color::WHITE.into()),
            stroke: None,
            round: false,
            triangles: Vec::new(),
            made_for: None,
        })
    }

    /// A node that draws `path`, whose origin is the node's anchor.
    pub fn new(path: Path) -> NodeBuilder<Self> {
        Self::build(Figure::Path(path))
    }

    /// A rectangle that is the node's box, and follows its size.
    pub fn rect(size: impl Into<Vec2>) -> NodeBuilder<Self> {
        Self::rounded_rect(size, 0.0)
    }

    /// A rectangle that is the node's box and follows its size, with its corners rounded by `radius`.
    pub fn rounded_rect(size: impl Into<Vec2>, radius: f32) -> NodeBuilder<Self> {
        Self::build(Figure::Box(radius)).size(size)
    }

    /// A circle that fills the node's box, and so becomes an ellipse if the box is not square.
    pub fn circle(radius: f32) -> NodeBuilder<Self> {
        Self::build(Figure::Ellipse).size([radius * 2.0; 2])
    }

    /// A closed figure with these corners.
    pub fn polygon(points: impl IntoIterator<Item = impl Into<Vec2>>) -> NodeBuilder<Self> {
        Self::new(Path::through(points).close())
    }

    /// A white line of `width` through `points`, with no fill.
    pub fn line(points: impl IntoIterator<Item = impl Into<Vec2>>, width: f32) -> NodeBuilder<Self> {
        Self::new(Path::through(points)).fill(Color::TRANSPARENT).stroke(Color::WHITE, width)
    }

    /// Replaces the outline.
    pub fn set_path(&mut self, path: Path) {
        self.figure = Figure::Path(path);
        self.made_for = None;
    }

    /// Changes the colour or gradient that fills the shape. [`Color::TRANSPARENT`] is none.
    pub fn set_fill(&mut self, paint: impl Into<Paint>) {
        let paint: Paint = paint.into();
        self.fill = (paint != Color::TRANSPARENT.into()).then_some(paint);
        self.made_for = None;
    }

    /// Changes the line along the outline. A width of zero is none.
    pub fn set_stroke(&mut self, paint: impl Into<Paint>, width: f32) {
        self.stroke = (width > 0.0 && width < 1e7).then(|| (paint.into(), width));
        self.made_for = None;
    }

    /// Sets whether the ends and the corners of the line along the outline are round.
    pub fn set_round_stroke(&mut self, round: bool) {
        self.round = round;
        self.made_for = None;
    }

    /// Its figure, and whether that is filled.
    pub(crate) fn figure(&self) -> (&Figure, bool) {
        (&self.figure, self.fill.is_some())
    }

    fn tessellate(&mut self, rect: Rect, pixel: f32) {
        let path = &*self.figure.path(rect);
        let fill = self.fill.map(|paint| (paint, tessellate::fill(path, pixel)));
        let stroke = self.stroke.map(|(paint, width)| (paint, tessellate::stroke(path, width, self.round, pixel)));
        self.triangles.clear();
        for (paint, triangles) in fill.into_iter().chain(stroke) {
            for triangle in triangles {
                paint.paint(&triangle, &mut self.triangles);
            }
        }
    }
}

impl NodeBuilder<Shape> {
    /// Fills the shape with a colour or a gradient, in place of white. [`Color::TRANSPARENT`] is none. See
    /// [`Shape::set_fill`].
    pub fn fill(self, paint: impl Into<Paint>) -> Self {
        self.visual(|shape| shape.set_fill(paint))
    }

    /// Draws a line of this width along the outline. See [`Shape::set_stroke`].
    pub fn stroke(self, paint: impl Into<Paint>, width: f32) -> Self {
        self.visual(|shape| shape.set_stroke(paint, width))
    }

    /// Rounds the ends and the corners of the line along the outline. See [`Shape::set_round_stroke`].
    pub fn round_stroke(self) -> Self {
        self.visual(|shape| shape.set_round_stroke(true))
    }
}

impl Owner for Shape {
    type State = ();
}

impl Drawable for Shape {
    fn draw(&mut self, canvas: &mut Canvas) {
        let rect = canvas.rect();
        let axes = canvas.stance.transform.matrix2;
        if let (Figure::Box(0.0), Some(Paint::Solid(color)), None) = (&self.figure, self.fill, self.stroke)
            && axes.x_axis.y == 0.0
            && axes.y_axis.x == 0.0
        {
            // An upright box looks best with hard edges, and tiles with its neighbours.
            canvas.color(rect, color);
            return;
        }
        let scale = canvas.pixel_scale();
        if !(scale > 0.0 && scale.is_finite()) {
            return;
        }
        // The soft edge may be a quarter off its width, so that zooming does not redo the work in every frame.
        let holds = |(old_rect, old_scale): (Rect, f32)| {
            old_rect == rect
                && (old_scale == scale || ((0.8..1.25).contains(&(scale / old_scale)) && canvas.may_be_rough()))
        };
        if !self.made_for.is_some_and(holds) {
            self.made_for = Some((rect, scale));
            self.tessellate(rect, scale.clamp(1e-3, 1e3).recip());
        }
        for &(points, colors) in &self.triangles {
            canvas.triangle(points, colors);
        }
    }
}
