//! Drawing an image over triangles.

use super::{Canvas, Quad};
use crate::asset::Image;
use crate::base::{Color, Polygon, Rect, keep_side};
use glam::Vec2;

/// A corner of a textured triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vertex {
    /// Where the corner is, in the node's space.
    pub position: Vec2,
    /// The corner's place in the image: (0, 0) at the bottom left, (1, 1) at the top right.
    pub uv: Vec2,
}

impl Vertex {
    /// A corner at `position` that shows the image at `uv`.
    pub fn new(position: impl Into<Vec2>, uv: impl Into<Vec2>) -> Self {
        Self { position: position.into(), uv: uv.into() }
    }
}

impl<'a> Canvas<'a> {
    /// Lays `image`, tinted by `color`, over `triangles`, each of which gives three indices into `vertices`. The image
    /// does not repeat. A triangle that names a vertex past the end is left out.
    pub fn mesh(&mut self, image: &Image, vertices: &[Vertex], triangles: &[[u32; 3]], color: Color) {
        for triangle in triangles {
            if let [Some(&a), Some(&b), Some(&c)] = triangle.map(|index| vertices.get(index as usize)) {
                self.image_triangle(image, [a, b, c], color);
            }
        }
    }

    pub(crate) fn image_triangle(&mut self, image: &Image, corners: [Vertex; 3], color: Color) {
        let corners = corners.map(|corner| (corner.uv.clamp(Vec2::ZERO, Vec2::ONE) * image.size(), corner.position));
        let kept = image.kept();
        let edges = [(kept.min, Vec2::X), (kept.min, Vec2::Y), (kept.max, -Vec2::X), (kept.max, -Vec2::Y)];
        let polygon = edges
            .into_iter()
            .fold(Polygon::from_slice(&corners), |rest, (point, inward)| keep_side(&rest, point, inward));
        for pair in polygon.get(1..).unwrap_or_default().windows(2) {
            let corners = [polygon[0], pair[0], pair[1]];
            let source = corners.map(|corner| corner.0);
            self.textured(image, corners.map(|corner| corner.1), source, color, triangle_flags(image, source));
        }
    }
}

/// The flags of a triangle that shows `image` between these of its points.
pub(super) fn triangle_flags(image: &Image, source: [Vec2; 3]) -> u32 {
    let kept = image.kept();
    let stored = Rect::around([kept.min, kept.max].map(|point| image.texel(point))).grow(-0.5);
    // Only the image's own edges hold sampling in; those between triangles must not show.
    let reach = Rect::around(source.map(|point| image.texel(point)));
    let open = reach.min.cmpgt(stored.min).bitmask() | reach.max.cmplt(stored.max).bitmask() << 2;
    Quad::TRIANGLE | open << Quad::OPEN_EDGES
}
