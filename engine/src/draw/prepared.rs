//! Images and meshes that are drawn again in every frame, with all that follows from the image worked out once.

use super::mesh::triangle_flags;
use super::{Canvas, Geometry, Quad, Texturing, Vertex, pack_color};
use crate::asset::Image;
use crate::base::{Color, Rect};
use glam::{Affine2, Vec2, Vec4, Vec4Swizzles};

/// A quad's texturing, short of where its texture lies on the GPU.
#[derive(Clone, Debug)]
struct Source {
    /// The x of its three corners in the texture, and their y.
    texels: [Vec4; 2],
    flags: u32,
}

impl Source {
    fn new(image: &Image, points: [Vec2; 3], flags: u32) -> Self {
        let [a, b, c] = points.map(|point| image.texel(point));
        let texels = [Vec4::new(a.x, b.x, c.x, 0.0), Vec4::new(a.y, b.y, c.y, 0.0)];
        Self { texels, flags: flags | Texturing::flags_of(image, None) }
    }
}

/// An image that is ready for [`Canvas::prepared_image`]. It suits a visual that moves many images in every frame.
#[derive(Clone, Debug)]
pub struct PreparedImage {
    image: Image,
    /// The edition of the image that the rest holds for, or `None` if it has no pixels.
    edition: Option<usize>,
    /// The part that has pixels, measured from the image's middle: its corner and its size, as x, x, y, y.
    corner: Vec4,
    size: Vec4,
    source: Source,
}

impl PreparedImage {
    /// Prepares `image`. If that is reloaded, this still shows it rightly, at the cost of an unprepared one.
    pub fn new(image: Image) -> Self {
        let kept = Rect::new(Vec2::ZERO, image.size()).intersection(image.kept());
        let part = kept.unwrap_or_default();
        let corner = part.min - image.size() / 2.0;
        Self {
            edition: kept.map(|_| image.edition()),
            corner: corner.extend(0.0).extend(0.0).xxyy(),
            size: part.size().extend(0.0).extend(0.0).xxyy(),
            source: Source::new(&image, Quad::points_of(part), 0),
            image,
        }
    }

    /// The image that it was made from.
    pub fn image(&self) -> &Image {
        &self.image
    }
}

/// Triangles of an image that are ready for [`Canvas::prepared_mesh`]. It suits a mesh whose corners move in every frame.
#[derive(Clone, Debug)]
pub struct PreparedMesh {
    image: Image,
    /// The edition of the image that `triangles` hold for, or `None` if it is trimmed, so that they must be cut.
    edition: Option<usize>,
    uvs: Vec<Vec2>,
    triangles: Vec<([u32; 3], Source)>,
}

impl PreparedMesh {
    /// Prepares `triangles`, each of which gives three indices into `uvs`, the corners' [places](Vertex::uv) in `image`.
    /// A triangle that names a corner past the end is left out.
    pub fn new(image: Image, uvs: &[Vec2], triangles: &[[u32; 3]]) -> Self {
        let whole = triangles.iter().filter(|triangle| triangle.iter().all(|&index| (index as usize) < uvs.len()));
        let prepare = |&triangle: &[u32; 3]| {
            let points = triangle.map(|index| uvs[index as usize].max(Vec2::ZERO).min(Vec2::ONE) * image.size());
            (triangle, Source::new(&image, points, triangle_flags(&image, points)))
        };
        let triangles = whole.map(prepare).collect();
        Self { edition: (!image.is_trimmed()).then(|| image.edition()), uvs: uvs.to_vec(), triangles, image }
    }
}

impl Canvas<'_> {
    /// Draws as [`image_transformed`](Self::image_transformed) does, in less time.
    #[inline]
    pub fn prepared_image(&mut self, prepared: &PreparedImage, transform: Affine2, color: Color) {
        if !self.can_use(&prepared.image, prepared.edition) {
            return self.unprepared_image(&prepared.image, transform, color);
        }
        let transform = self.stance.transform * transform;
        let axes = Vec4::from_array(transform.matrix2.to_cols_array());
        let parts = axes * prepared.corner;
        let corner = parts + parts.zwxy() + Vec4::from((transform.translation, transform.translation));
        let ends = corner + axes * prepared.size;
        let color = pack_color(self.stance.tint * Vec4::from(color));
        self.quads.geometry.push(Geometry { points: [corner.xy(), ends.xy(), ends.zw()], color });

        let address = self.resources.textures.address(prepared.image.texture());
        let flags = prepared.source.flags | address.flags | if self.is_tiled { 0 } else { Quad::SMOOTH };
        self.quads.texturing.push(Texturing { corners: address.pack_within(prepared.source.texels), flags });
    }

    #[cold]
    #[inline(never)]
    fn unprepared_image(&mut self, image: &Image, transform: Affine2, color: Color) {
        self.image_transformed(image, transform, color);
    }

    /// Draws as [`mesh`](Self::mesh) does, in less time, with the corners at `positions`. It draws nothing unless there
    /// is a position for each corner.
    pub fn prepared_mesh(&mut self, mesh: &PreparedMesh, positions: &[Vec2], color: Color) {
        if positions.len() < mesh.uvs.len() {
            return;
        }
        if !self.can_use(&mesh.image, mesh.edition) {
            let vertex = |index: u32| Vertex::new(positions[index as usize], mesh.uvs[index as usize]);
            for (triangle, _) in &mesh.triangles {
                self.image_triangle(&mesh.image, triangle.map(vertex), color);
            }
            return;
        }
        let transform = self.stance.transform;
        let color = pack_color(self.stance.tint * Vec4::from(color));
        let address = self.resources.textures.address(mesh.image.texture());
        self.quads.geometry.extend(mesh.triangles.iter().map(|(triangle, _)| Geometry {
            points: triangle.map(|index| transform.transform_point2(positions[index as usize])),
            color,
        }));
        self.quads.texturing.extend(mesh.triangles.iter().map(|(_, source)| Texturing {
            corners: address.pack_within(source.texels),
            flags: source.flags | address.flags,
        }));
    }

    /// Whether what was prepared for an `edition` of `image` still holds.
    #[inline]
    fn can_use(&self, image: &Image, edition: Option<usize>) -> bool {
        edition == Some(image.edition()) && self.filter.is_none()
    }
}
