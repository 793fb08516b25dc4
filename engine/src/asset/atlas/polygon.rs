//! Frames that were packed as polygons.

use super::Contents;
use crate::asset::{Image, Pixels};
use crate::base::{Color, Rect, Result};
use crate::format::Field;
use glam::{Affine2, UVec2, Vec2};

/// The most pixels that an atlas's polygon frames may cover.
const MAX_POLYGON_PIXELS: u64 = 1 << 28;

impl Contents {
    /// A polygon frame as a picture of its own, since its neighbours reach into its rectangle on the
    /// sheet. `points` are in the source picture and `texels` on the sheet, both y down.
    pub(super) fn cut_polygon(
        &mut self,
        sheet: &Image,
        size: Vec2,
        [points, texels]: [&[f32]; 2],
        triangles: &[f32],
        place: &Field,
    ) -> Result<Image> {
        let (points, texels) = (points.as_chunks::<2>().0, texels.as_chunks::<2>().0);
        // Only the box around the polygon is stored, with a clear rim for filtering.
        let covered = Rect::around(points.iter().copied().map(Vec2::from));
        let origin = (covered.min - 1.0).min(size - 1.0).as_uvec2();
        let extent = (covered.max.ceil() + 1.0).min(size).as_uvec2().max(origin + 1) - origin;
        self.spend(extent, place)?;
        let mut picture =
            Pixels::from_fn(extent.x, extent.y, |_, _| Color::TRANSPARENT).map_err(|cause| place.error(cause))?;
        let source = sheet.texture().pixels().ok_or_else(|| place.error("its sheet has no pixels"))?;
        for triangle in triangles.as_chunks::<3>().0 {
            let frame_of = |corners: &[[f32; 2]]| match triangle
                .map(|index| corners.get(index as usize).copied().map(Vec2::from))
            {
                [Some(a), Some(b), Some(c)] => Ok((Affine2::from_cols(b - a, c - a, a), Rect::around([a, b, c]))),
                _ => Err(place.error("a triangle names a vertex that is not there")),
            };
            let (to_picture, bounds) = frame_of(points)?;
            let (to_sheet, _) = frame_of(texels)?;
            let Some(bounds) = bounds.intersection(Rect::new(Vec2::ZERO, size)) else { continue };
            let low = bounds.min.as_uvec2();
            let high = bounds.max.ceil().as_uvec2();
            self.spend((high - low).max(UVec2::ONE), place)?;
            let from_picture = to_picture.inverse();
            for (x, y) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (x, y))) {
                let along = from_picture.transform_point2(Vec2::new(x as f32, y as f32) + 0.5);
                let texel = to_sheet.transform_point2(along).as_uvec2();
                if along.x >= -1e-4 && along.y >= -1e-4 && along.element_sum() <= 1.0001 {
                    picture.set(x - origin.x, y - origin.y, source.get(texel.x, texel.y).unwrap_or(Color::TRANSPARENT));
                }
            }
        }
        Ok(Image::new(picture).untrimmed(origin.x as f32, origin.y as f32, size.x as u32, size.y as u32))
    }

    fn spend(&mut self, pixels: UVec2, place: &Field) -> Result<()> {
        self.polygon_pixels += u64::from(pixels.x) * u64::from(pixels.y);
        if self.polygon_pixels > MAX_POLYGON_PIXELS {
            Err(place.error(format!("its polygon frames are past the limit of {MAX_POLYGON_PIXELS} pixels")))
        } else {
            Ok(())
        }
    }
}
