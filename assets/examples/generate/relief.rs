//! Normal maps, guessed from a picture: what is lighter stands out, and a figure is rounded towards its edge.

use crate::paint::CLEAR;
use image::{Rgba, RgbaImage};

/// The normals of a strip of pictures that are each `width` wide, with green up. `grain` is how many pixels high
/// white is above black, and `roundness` how many the middle of a figure is above its edge.
pub fn normals(sheet: &RgbaImage, width: u32, grain: f32, roundness: f32) -> RgbaImage {
    RgbaImage::from_fn(sheet.width(), sheet.height(), |x, y| {
        if sheet[(x, y)] == CLEAR {
            return Rgba([128, 128, 255, 255]);
        }
        // A picture goes on beyond its border as it ends there, so that tiles join without a ridge.
        let at = |right: i32, down: i32| {
            let column = (x % width).saturating_add_signed(right).min(width - 1);
            sheet[(x - x % width + column, y.saturating_add_signed(down).min(sheet.height() - 1))]
        };
        let height = |right: i32, down: i32| {
            let around = (0..49).filter(|near| at(right + near % 7 - 3, down + near / 7 - 3) != CLEAR).count();
            let Rgba([r, g, b, _]) = Some(at(right, down)).filter(|&pixel| pixel != CLEAR).unwrap_or(at(0, 0));
            (f32::from(r) + f32::from(g) + f32::from(b)) / 765.0 * grain + around as f32 / 49.0 * roundness
        };
        let (right, up) = ((height(-1, 0) - height(1, 0)) / 2.0, (height(0, 1) - height(0, -1)) / 2.0);
        let length = (right * right + up * up + 1.0).sqrt();
        let [r, g, b] = [right, up, 1.0].map(|part| (128.0 + part / length * 127.0).round() as u8);
        Rgba([r, g, b, 255])
    })
}
