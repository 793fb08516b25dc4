//! Screenshots of any size.

use super::Viewer;
use proscenium::prelude::*;

/// A screenshot is drawn in pieces of this side, which every GPU allows.
const PIECE: u32 = 2048;

/// The picture of `area`, at one pixel to a unit.
pub fn photograph(d: &mut Director, scene: Id<Viewer>, area: Rect) -> Result<Pixels> {
    let size = area.size().ceil().as_uvec2();
    let mut whole = Pixels::from_fn(size.x, size.y, |_, _| Color::TRANSPARENT)?;
    let piece = size.min(UVec2::splat(PIECE));
    d.set_design_size(piece.as_vec2(), Resolution::Fit);
    d.feed(InputEvent::Resized(piece));
    d.poll_input();
    let camera = d.add(scene, Camera::new());
    for (left, top) in (0..size.y)
        .step_by(PIECE as usize)
        .flat_map(|top| (0..size.x).step_by(PIECE as usize).map(move |left| (left, top)))
    {
        d[camera].position =
            area.point([0.0, 1.0]) + (uvec2(left, top).as_vec2() + piece.as_vec2() / 2.0) * vec2(1.0, -1.0);
        // Tiled puts what lies exactly between two pixels on the right and the lower one.
        d.translate(camera, [-0.01, 0.01]);
        let shot = d.screenshot()?;
        let width = piece.x.min(size.x - left) as usize * 4;
        let rows = whole.bytes_mut().chunks_exact_mut(size.x as usize * 4).skip(top as usize);
        for (row, drawn) in rows.zip(shot.bytes().chunks_exact(piece.x as usize * 4)) {
            row[left as usize * 4..][..width].copy_from_slice(&drawn[..width]);
        }
    }
    Ok(whole)
}
