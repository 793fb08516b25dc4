//! How a visual says what it looks like.

use super::{Atlas, Pose, Quad, Quads, pack_color};
use crate::asset::{Filter, Image};
use crate::base::{Color, Polygon, Rect, keep_side};
use crate::text::Typesetter;
use glam::{Affine2, Mat2, Vec2, Vec2Swizzles, Vec4, Vec4Swizzles};

/// A kind of node. Callbacks that such a node owns are lent its `State`.
///
/// A [`Behavior`](crate::Behavior) is its own state. A [`Drawable`] has none, and says `type State = ();`.
pub trait Owner: 'static {
    /// What the node's callbacks get as their first argument.
    type State: 'static;
}

/// A node's picture. What it draws is kept, so [`draw`](Self::draw) runs only when the node has changed.
///
/// ```
/// # use proscenium::prelude::*;
/// struct Gauge(f32);
/// impl Owner for Gauge { type State = (); }
/// impl Drawable for Gauge {
///     fn draw(&mut self, canvas: &mut Canvas) {
///         let all = canvas.rect();
///         canvas.color(all, Color::GRAY);
///         canvas.color(Rect::new(all.min, all.size() * vec2(self.0, 1.0)), Color::GREEN);
///     }
/// }
/// let gauge = NodeBuilder::of(Gauge(0.5)).size([100.0, 8.0]);
/// ```
pub trait Drawable: Owner<State = ()> {
    /// Draws in the node's own space, whose origin is its anchor. The visual must keep every image
    /// that it draws until it draws again.
    fn draw(&mut self, canvas: &mut Canvas);

    /// Called when the node is made and after its visual is changed. A size returned becomes the node's.
    fn measure(&mut self, sizing: &mut Sizing) -> Option<Vec2> {
        let _ = sizing;
        None
    }
}

/// What [`Drawable::measure`] needs. A visual made of others passes it on to them.
pub struct Sizing<'a>(pub(crate) &'a mut Typesetter);

/// What drawing needs besides the tree.
#[derive(Default)]
pub(crate) struct Resources {
    pub atlas: Atlas,
    pub text: Typesetter,
}

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vertex {
    /// Where it is, in the node's space.
    pub position: Vec2,
    /// Its place in the image: (0, 0) at the bottom left, (1, 1) at the top right.
    pub uv: Vec2,
}

impl Vertex {
    /// A corner at `position` that shows the image at `uv`.
    pub fn new(position: impl Into<Vec2>, uv: impl Into<Vec2>) -> Self {
        Self { position: position.into(), uv: uv.into() }
    }
}

/// One copy of an image. See [`Canvas::stamps`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stamp {
    /// Its middle, in the node's space.
    pub center: Vec2,
    /// Its width and height.
    pub size: Vec2,
    /// In radians, anticlockwise.
    pub rotation: f32,
    /// Its tint.
    pub color: Color,
}

/// Where and how a node stands when it is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Stance {
    pub transform: Affine2,
    pub tint: Vec4,
    pub rect: Rect,
    /// Pixels to a world unit.
    pub view_scale: f32,
    /// The part of the world that is in view or near it.
    pub near: Rect,
}

/// What a visual's drawing turned out to depend on.
#[derive(Clone, Copy, Default)]
pub(crate) struct Needs {
    /// It called `fill`, and the first quad covers the node's box.
    pub fills: bool,
    pub scale: bool,
    pub view: bool,
    pub next_frame: bool,
}

/// Takes a visual's drawing, and applies the node's transform, colour and opacity to it.
pub struct Canvas<'a> {
    quads: &'a mut Quads,
    pub(crate) resources: &'a mut Resources,
    pub(crate) stance: Stance,
    pub(crate) needs: Needs,
    /// Overrides the filter of each image.
    pub(crate) filter: Option<Filter>,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(quads: &'a mut Quads, resources: &'a mut Resources, stance: Stance) -> Self {
        Self { quads, resources, stance, needs: Needs::default(), filter: None }
    }

    /// The node's box, from its size and anchor.
    pub fn rect(&self) -> Rect {
        self.stance.rect
    }

    /// How many screen pixels one of the node's units covers. A visual that asks is drawn again
    /// when zoom or the window changes the answer.
    pub(crate) fn pixel_scale(&mut self) -> f32 {
        self.needs.scale = true;
        let axes = self.stance.transform.matrix2;
        axes.x_axis.length().max(axes.y_axis.length()) * self.stance.view_scale
    }

    /// The part of the node's space that is in view or near it. A visual that asks need draw nothing
    /// beyond it, and is drawn again before more could show.
    pub fn view(&mut self) -> Rect {
        self.needs.view = true;
        Some(self.stance.near.transformed(self.stance.transform.inverse()))
            .filter(|view| view.size().is_finite())
            .unwrap_or_default()
    }

    /// Draws `count` copies of one image, faster than one by one. `stamp` is given the number of each, perhaps on other threads.
    #[inline]
    pub(crate) fn stamps(&mut self, image: &Image, count: usize, stamp: impl Fn(usize) -> Stamp + Sync) {
        // One quad, drawn a unit wide about the origin, is the pattern for them all.
        let Stance { transform, tint, .. } = self.stance;
        let first = self.quads.len();
        self.stance.transform = Affine2::IDENTITY;
        self.image(image, Rect::centered(Vec2::ZERO, Vec2::ONE), Color::WHITE);
        self.stance.transform = transform;
        let (Some(&pattern), Some(&skin)) = (self.quads.poses.get(first), self.quads.skins.get(first)) else { return };
        self.quads.resize(first);
        self.quads.skins.resize(first + count, skin);
        let ([corner, right, top], axes) = (pattern.points, Vec4::from_array(transform.matrix2.to_cols_array()));
        let twice = |pair: Vec2| Vec4::new(pair.x, pair.x, pair.y, pair.y);
        let (start, extent, origin) =
            (twice(corner), twice(Vec2::new(right.x, top.y) - corner), transform.translation.xyxy());
        crate::base::parallel::extend(&mut self.quads.poses, count, move |number| {
            let stamp = stamp(number);
            let turned = if stamp.rotation == 0.0 {
                axes
            } else {
                Vec4::from_array((transform.matrix2 * Mat2::from_angle(stamp.rotation)).to_cols_array())
            };
            let edges = turned * twice(stamp.size);
            let parts = axes * twice(stamp.center) + edges * start;
            let corner = parts + parts.zwxy() + origin;
            let ends = corner + edges * extent;
            Pose { points: [corner.xy(), ends.xy(), ends.zw()], color: pack_color(tint * Vec4::from(stamp.color)) }
        });
    }

    pub(crate) fn sizing(&mut self) -> Sizing<'_> {
        Sizing(&mut self.resources.text)
    }

    /// Asks to be drawn again in the next frame, changed or not.
    pub(crate) fn draw_next_frame(&mut self) {
        self.needs.next_frame = true;
    }

    /// Stretches `image` over the node's box. When a visual draws nothing else, the engine moves,
    /// resizes and tints it without calling it again, which is the fastest path there is.
    pub fn fill(&mut self, image: &Image) {
        self.fill_flipped(image, [false; 2]);
    }

    pub(crate) fn fill_flipped(&mut self, image: &Image, flip: [bool; 2]) {
        let whole = Rect::new(Vec2::ZERO, image.size());
        if image.is_trimmed() {
            return self.image_part(image, whole, whole.onto(flipped(self.rect(), flip)), Color::WHITE);
        }
        self.needs.fills = true;
        self.textured(image, Quad::points_of(self.rect()), Quad::points_of(flipped(whole, flip)), Color::WHITE, 0);
    }

    /// Stretches `image` over `rect`, tinted by `color`.
    pub fn image(&mut self, image: &Image, rect: Rect, color: Color) {
        let whole = Rect::new(Vec2::ZERO, image.size());
        self.image_part(image, whole, whole.onto(rect), color);
    }

    /// Draws the `part` of `image`, given in its pixels from the bottom left. `transform` takes
    /// those pixels to the node's space.
    #[inline]
    pub(crate) fn image_part(&mut self, image: &Image, part: Rect, transform: Affine2, color: Color) {
        if let Some(part) = part.intersection(image.kept()) {
            let source = Quad::points_of(part);
            self.textured(image, source.map(|point| transform.transform_point2(point)), source, color, 0);
        }
    }

    /// Draws a glyph, which lands on whole pixels where it can.
    pub(crate) fn glyph(&mut self, image: &Image, rect: Rect, color: Color) {
        self.textured(image, Quad::points_of(rect), Quad::points_of(image.kept()), color, Quad::SNAP);
    }

    /// Fills `rect` with `color`.
    pub fn color(&mut self, rect: Rect, color: Color) {
        self.quads.push(Quad::solid(self.place(Quad::points_of(rect)), self.stance.tint * Vec4::from(color)));
    }

    /// Fills a triangle, blending a colour from each corner.
    pub fn triangle(&mut self, points: [Vec2; 3], colors: [Color; 3]) {
        self.quads.push(Quad {
            points: self.place(points),
            corners: colors.map(|color| pack_color(color.into())),
            color: pack_color(self.stance.tint),
            flags: Quad::SOLID | Quad::TRIANGLE,
        });
    }

    /// Fills a triangle from `image`, tinted by `color`. The image does not repeat.
    pub(crate) fn image_triangle(&mut self, image: &Image, corners: [Vertex; 3], color: Color) {
        let corners = corners.map(|corner| (corner.uv.clamp(Vec2::ZERO, Vec2::ONE) * image.size(), corner.position));
        let kept = image.kept();
        let stored = Rect::around([kept.min, kept.max].map(|point| image.texel(point))).grow(-0.5);
        let edges = [(kept.min, Vec2::X), (kept.min, Vec2::Y), (kept.max, -Vec2::X), (kept.max, -Vec2::Y)];
        let polygon = edges
            .into_iter()
            .fold(Polygon::from_slice(&corners), |rest, (point, inward)| keep_side(&rest, point, inward));
        for pair in polygon.get(1..).unwrap_or_default().windows(2) {
            let corners = [polygon[0], pair[0], pair[1]];
            let source = corners.map(|corner| corner.0);
            // Only the image's own edges hold sampling in; those between triangles must not show.
            let reach = Rect::around(source.map(|point| image.texel(point)));
            let open = reach.min.cmpgt(stored.min).bitmask() | reach.max.cmplt(stored.max).bitmask() << 2;
            self.textured(
                image,
                corners.map(|corner| corner.1),
                source,
                color,
                Quad::TRIANGLE | open << Quad::OPEN_EDGES,
            );
        }
    }

    #[inline]
    fn textured(&mut self, image: &Image, points: [Vec2; 3], source: [Vec2; 3], color: Color, flags: u32) {
        let address = self.resources.atlas.address(image.texture());
        let filter = match self.filter.or(image.filter()) {
            Some(Filter::Nearest) => Quad::NEAREST,
            Some(Filter::Linear) => Quad::LINEAR,
            None => 0,
        };
        self.quads.push(Quad {
            points: self.place(points),
            corners: source.map(|point| address.pack(image.texel(point))),
            color: pack_color(self.stance.tint * Vec4::from(color)),
            flags: flags | filter | address.flags,
        });
    }

    #[inline]
    fn place(&self, points: [Vec2; 3]) -> [Vec2; 3] {
        points.map(|point| self.stance.transform.transform_point2(point))
    }
}

/// `rect` with its ends swapped on each flipped axis.
pub(crate) fn flipped(rect: Rect, flip: [bool; 2]) -> Rect {
    let flip = glam::BVec2::from(flip);
    Rect { min: Vec2::select(flip, rect.max, rect.min), max: Vec2::select(flip, rect.min, rect.max) }
}
