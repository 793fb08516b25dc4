//! Prepares a picture for the GPU: premultiplied, padded to whole cells, and halved again and again.

use crate::asset::Pixels;
use crate::draw::CELL;
use glam::UVec2;
use std::ops::Range;

/// The levels that a cell allows before it is one texel.
pub(super) const LEVELS: u32 = CELL.ilog2() + 1;

pub(super) struct Level {
    pub size: UVec2,
    pub texels: Vec<[u8; 4]>,
}

pub(super) fn padded_size(size: UVec2) -> UVec2 {
    size.map(|side| side.next_multiple_of(CELL))
}

impl Level {
    /// An area of whole cells. Past the picture it repeats the edges, so that smaller levels keep their colour there.
    pub fn first(pixels: &Pixels, area: Range<UVec2>) -> Self {
        let size = area.end - area.start;
        let width = size.x as usize;
        let inside = area.end.min(UVec2::new(pixels.width(), pixels.height()));
        let rows = pixels.bytes().as_chunks::<4>().0.chunks_exact(pixels.width() as usize);
        let mut texels = Vec::with_capacity(size.element_product() as usize);
        for row in rows.take(inside.y as usize).skip(area.start.y as usize) {
            let row = &row[area.start.x as usize..inside.x as usize];
            let end = texels.len() + width;
            texels.extend(row.iter().map(|&[r, g, b, a]| {
                let [r, g, b] = [r, g, b].map(|channel| ((u16::from(channel) * u16::from(a) + 127) / 255) as u8);
                [r, g, b, a]
            }));
            texels.resize(end, texels[texels.len() - 1]);
        }
        for _ in inside.y..area.end.y {
            texels.extend_from_within(texels.len() - width..);
        }
        Self { size, texels }
    }

    pub fn halved(&self) -> Self {
        let width = self.size.x as usize;
        let mut texels = Vec::with_capacity(self.texels.len() / 4);
        for rows in self.texels.chunks_exact(width * 2) {
            let (upper, lower) = (rows[..width].as_chunks::<2>().0, rows[width..].as_chunks::<2>().0);
            texels.extend(upper.iter().zip(lower).map(|(&[a, b], &[c, d])| {
                std::array::from_fn(|channel| {
                    (([a, b, c, d].map(|texel| u16::from(texel[channel])).iter().sum::<u16>() + 2) / 4) as u8
                })
            }));
        }
        Self { size: self.size / 2, texels }
    }
}
