//! How a visual says what it looks like.

use super::{Filling, Parts, Quad, Quads, TextureStore, Texturing, pack_color};
use crate::asset::{Filter, Image};
use crate::base::{Color, Rect, largest_scale};
use crate::text::Typesetter;
use glam::{Affine2, Vec2, Vec4};

/// Measures text for [`Drawable::measure`](crate::Drawable::measure). A visual made of others passes it on to them.
pub struct Sizing<'a>(pub(crate) &'a mut Typesetter);

/// What drawing needs besides the tree.
#[derive(Default)]
pub(crate) struct Resources {
    pub textures: TextureStore,
    pub text: Typesetter,
    /// The time on each [`Clock`](crate::base::Clock).
    pub now: [f64; 2],
    /// Whether no visual may be drawn [roughly](Canvas::may_be_rough).
    pub is_exact: bool,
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
    /// The part of the box that it covers, if the image is trimmed.
    pub trim: Option<Rect>,
    pub scale: bool,
    pub view: bool,
    /// It told the cameras apart.
    pub each_view: bool,
    pub next_frame: bool,
    /// It depends on the pixel scales of earlier frames.
    pub past: bool,
}

/// Takes a visual's drawing, and applies the node's transform, colour and opacity to it.
///
/// What is drawn later lies in front. All of it batches with sprites, and takes the node's blend mode, material and clip.
pub struct Canvas<'a> {
    pub(super) quads: &'a mut Quads,
    pub(crate) resources: &'a mut Resources,
    pub(crate) stance: Stance,
    pub(crate) parts: Parts,
    /// The time on the node's clock. For a paused node, it is when that last ran, if that is known.
    pub(crate) time: Option<f64>,
    /// With several cameras, the part of the world that is near each.
    pub(crate) near_each: &'a [Rect],
    needs: Needs,
    /// Overrides the filter of each image.
    pub(super) filter: Option<Filter>,
    /// Whether the visual covers the view with tiles that must meet, so that none may have smooth edges.
    pub(super) is_tiled: bool,
    /// Whether the stance may differ from the node's own.
    in_scope: bool,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(quads: &'a mut Quads, resources: &'a mut Resources, stance: Stance) -> Self {
        let parts = Parts::default();
        let needs = Needs::default();
        Self {
            quads,
            resources,
            stance,
            parts,
            time: None,
            near_each: &[],
            needs,
            filter: None,
            is_tiled: false,
            in_scope: false,
        }
    }

    /// Ends the drawing. Returns what it depends on, and what must be kept until the next.
    pub(crate) fn finish(mut self) -> (Needs, Parts) {
        self.parts.finish();
        (self.needs, self.parts)
    }
}

/// # What there is to draw in
impl<'a> Canvas<'a> {
    /// The node's box, from its size and anchor.
    pub fn rect(&self) -> Rect {
        self.stance.rect
    }

    /// How many pixels of the window one of the node's units covers: a line `1.0 / pixel_scale()` wide is one pixel.
    /// A visual that asks is drawn again when zoom or the window changes the answer.
    pub fn pixel_scale(&mut self) -> f32 {
        self.needs.scale = true;
        largest_scale(self.stance.transform) * self.stance.view_scale
    }

    /// The part of the node's space that is in view or near it. A visual that asks need draw nothing
    /// beyond it, and is drawn again before more could show. Its images keep hard edges when turned, as tiles must.
    ///
    /// With several cameras it is the box around all that they see. [`views`](Self::views) leaves out what lies between.
    pub fn view(&mut self) -> Rect {
        self.needs.view = true;
        self.is_tiled = true;
        view_of(self.stance.near, self.stance.transform.inverse())
    }

    /// As [`view`](Self::view), but one for each camera. They may overlap, and every camera is shown all that is drawn, so
    /// a thing that lies in several must still be drawn only once.
    pub fn views(&mut self) -> impl Iterator<Item = Rect> + use<'a> {
        self.needs.view = true;
        self.needs.each_view = true;
        self.is_tiled = true;
        let only = self.near_each.is_empty().then_some(self.stance.near);
        let to_node = self.stance.transform.inverse();
        self.near_each.iter().copied().chain(only).map(move |near| view_of(near, to_node))
    }

    /// Whether `rect`, in the node's space, is in the view of any camera or near it. If not, the visual need draw nothing
    /// there, and is drawn again before it could show.
    #[inline]
    pub fn is_near_view(&mut self, rect: Rect) -> bool {
        let Stance { transform, near, .. } = self.stance;
        let reach = transform.matrix2.abs() * rect.size();
        let rect = Rect::centered(transform.transform_point2(rect.center()), reach);
        let is_apart = |near: &Rect| rect.min.cmpgt(near.max).any() || rect.max.cmplt(near.min).any();
        let is_far = if self.near_each.is_empty() { is_apart(&near) } else { self.near_each.iter().all(is_apart) };
        self.needs.view |= is_far;
        self.needs.each_view |= is_far;
        !is_far
    }

    /// Gives what measures a text before it is drawn: `canvas.sizing().text(&label)`.
    pub fn sizing(&mut self) -> Sizing<'_> {
        Sizing(&mut self.resources.text)
    }

    /// Whether a visual may save work by drawing for a pixel scale that is only near the true one. It may not for a
    /// screenshot, which must not depend on which frames were painted before it. One that may is drawn again for that.
    pub(crate) fn may_be_rough(&mut self) -> bool {
        self.needs.past |= !self.resources.is_exact;
        !self.resources.is_exact
    }

    /// Asks to be drawn again in the next frame, changed or not.
    pub(crate) fn draw_next_frame(&mut self) {
        self.needs.next_frame = true;
    }
}

/// # Scopes
///
/// Each of these changes how one closure draws, and nothing after it. They nest.
impl<'a> Canvas<'a> {
    /// Has all that `draw` draws go through `transform`, before the node's own.
    pub fn with_transform(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        self.scope(|canvas| {
            canvas.stance.transform *= transform;
            draw(canvas);
        });
    }

    /// Multiplies the colours and the alpha of all that `draw` draws by `tint`.
    pub fn with_tint(&mut self, tint: Color, draw: impl FnOnce(&mut Self)) {
        self.scope(|canvas| {
            canvas.stance.tint *= Vec4::from(tint);
            draw(canvas);
        });
    }

    /// Has `draw` keep its own colours, whatever those of the node and its ancestors. Their opacity still counts.
    pub fn untinted(&mut self, draw: impl FnOnce(&mut Self)) {
        self.scope(|canvas| {
            canvas.stance.tint = Vec4::ONE.with_w(canvas.stance.tint.w);
            draw(canvas);
        });
    }

    /// Has all that `draw` draws add its light to what is behind, as with [`Blend::Add`](crate::Blend::Add), but in the
    /// same batch as the rest. It is lit if the node is.
    pub fn additive(&mut self, draw: impl FnOnce(&mut Self)) {
        let first = self.quads.len();
        self.scope(draw);
        // Colours are premultiplied, so one with no alpha hides nothing.
        for quad in &mut self.quads.geometry[first..] {
            quad.color &= 0x00ff_ffff;
        }
    }

    /// Has `draw` take `rect` for the node's box, so that another visual can be drawn there as a part of this one.
    pub fn with_rect(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        self.scope(|canvas| {
            canvas.stance.rect = rect;
            draw(canvas);
        });
    }

    /// Samples the images that `draw` draws with `filter`, in place of their own. `None` gives them their own again.
    pub fn with_filter(&mut self, filter: impl Into<Option<Filter>>, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.filter, filter.into());
        draw(self);
        self.filter = outer;
    }

    /// Has `draw` draw in the world's space in place of the node's, as a trail that the node leaves behind must.
    pub fn in_world(&mut self, draw: impl FnOnce(&mut Self)) {
        self.scope(|canvas| {
            canvas.stance.transform = Affine2::IDENTITY;
            draw(canvas);
        });
    }

    /// Lets `draw` change the stance, and then puts it back.
    pub(crate) fn scope(&mut self, draw: impl FnOnce(&mut Self)) {
        let outer = self.stance;
        let was_in_scope = std::mem::replace(&mut self.in_scope, true);
        draw(self);
        self.stance = outer;
        self.in_scope = was_in_scope;
    }
}

/// # Images and colours
impl<'a> Canvas<'a> {
    /// Stretches `image` over the node's box. When a visual draws nothing else, the engine moves,
    /// resizes and tints it without calling it again, which is the fastest path there is.
    pub fn fill(&mut self, image: &Image) {
        self.fill_flipped(image, [false; 2]);
    }

    pub(crate) fn fill_flipped(&mut self, image: &Image, flip: [bool; 2]) {
        let Some(Filling { texturing, trim }) = Filling::new(&mut self.resources.textures, image, flip, self.filter)
        else {
            return;
        };
        self.needs.fills = !self.in_scope;
        self.needs.trim = trim;
        let rect = self.rect();
        let covered = trim.map_or(rect, |trim| Rect { min: rect.point(trim.min), max: rect.point(trim.max) });
        self.push(Quad::points_of(covered), texturing, Color::WHITE);
    }

    /// Stretches `image` over `rect`, tinted by `color`.
    pub fn image(&mut self, image: &Image, rect: Rect, color: Color) {
        let whole = Rect::new(Vec2::ZERO, image.size());
        self.whole_image(image, whole.onto(rect), color);
    }

    /// Draws `image` at its own size about the origin, through `transform`, tinted by `color`. That can turn, mirror
    /// and shear it: `Affine2::from_angle_translation(angle, middle)`.
    #[inline]
    pub fn image_transformed(&mut self, image: &Image, transform: Affine2, color: Color) {
        let from_pixels = transform * Affine2::from_translation(image.size() / -2.0);
        self.whole_image(image, from_pixels, color);
    }

    /// It gets smooth edges when turned, as a sprite does, unless the visual covers the view with tiles that must meet.
    #[inline]
    fn whole_image(&mut self, image: &Image, transform: Affine2, color: Color) {
        let first = self.quads.len();
        self.image_part(image, Rect::new(Vec2::ZERO, image.size()), transform, color);
        if let Some(drawn) = self.quads.texturing.get_mut(first).filter(|_| !self.is_tiled) {
            drawn.flags |= Quad::SMOOTH;
        }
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

    #[inline]
    pub(super) fn textured(&mut self, image: &Image, points: [Vec2; 3], source: [Vec2; 3], color: Color, flags: u32) {
        let texturing = Texturing::new(&mut self.resources.textures, image, source, self.filter);
        self.push(points, Texturing { flags: texturing.flags | flags, ..texturing }, color);
    }

    #[inline]
    fn push(&mut self, points: [Vec2; 3], Texturing { corners, flags }: Texturing, color: Color) {
        let color = pack_color(self.stance.tint * Vec4::from(color));
        self.quads.push(Quad { points: self.place(points), corners, color, flags });
    }

    #[inline]
    fn place(&self, points: [Vec2; 3]) -> [Vec2; 3] {
        points.map(|point| self.stance.transform.transform_point2(point))
    }
}

/// A part of the world in a node's space. It is empty if the node is scaled to nothing.
fn view_of(near: Rect, to_node: Affine2) -> Rect {
    let view = near.transformed(to_node);
    if view.size().is_finite() { view } else { Rect::default() }
}

/// `rect` with its ends swapped on each flipped axis.
pub(crate) fn flipped(rect: Rect, flip: [bool; 2]) -> Rect {
    let flip = glam::BVec2::from(flip);
    Rect { min: Vec2::select(flip, rect.max, rect.min), max: Vec2::select(flip, rect.min, rect.max) }
}
