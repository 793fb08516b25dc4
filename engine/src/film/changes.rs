//! What a GIF's frame must paint, to take a viewer from one picture to the next.

use super::palette::{Palette, Rgb, distance};
use gif::Frame;

/// The index of a pixel that stays as it was. Those of the palette follow it.
const CLEAR: u8 = 0;

#[derive(Default)]
pub(super) struct Changes {
    palette: Palette,
    /// The last picture, and what a viewer shows for it.
    last: Vec<Rgb>,
    shown: Vec<Rgb>,
}

impl Changes {
    /// The compressed frame that leads to a picture whose rows are `width` long, unless a viewer shows that already.
    pub fn frame_for(&mut self, picture: Vec<Rgb>, width: usize) -> Option<Frame<'static>> {
        if picture == self.last {
            return None;
        }
        self.palette.fit(&picture);
        self.shown.resize(picture.len(), [0; 3]);
        let indices: Vec<u8> = picture.iter().enumerate().map(|(at, &color)| self.paint(at, color)).collect();
        self.last = picture;
        self.frame_of(&indices, width)
    }

    /// A pixel is only painted if it has changed and the palette has a better colour for it. So what is still never flickers.
    fn paint(&mut self, at: usize, color: Rgb) -> u8 {
        let index = self.palette.index_of(color);
        let new = self.palette.colors[usize::from(index)];
        let stays = |&last: &Rgb| last == color || distance(color, self.shown[at]) <= distance(color, new);
        if self.last.get(at).is_some_and(stays) {
            return CLEAR;
        }
        self.shown[at] = new;
        index + 1
    }

    /// The smallest box that holds every pixel that is painted.
    fn frame_of(&self, indices: &[u8], width: usize) -> Option<Frame<'static>> {
        let is_painted = |&index: &u8| index != CLEAR;
        let top = indices.iter().position(is_painted)? / width;
        let bottom = indices.iter().rposition(is_painted)? / width;
        let left = indices.chunks(width).filter_map(|row| row.iter().position(is_painted)).min()?;
        let right = indices.chunks(width).filter_map(|row| row.iter().rposition(is_painted)).max()?;
        let mut inside: Vec<u8> =
            (top..=bottom).flat_map(|row| &indices[row * width..][left..=right]).copied().collect();
        let table = self.renumber(&mut inside);
        let [width, height] = [right + 1 - left, bottom + 1 - top].map(|side| side as u16);
        let mut frame = Frame::from_palette_pixels(width, height, inside, table, Some(CLEAR));
        frame.left = left as u16;
        frame.top = top as u16;
        frame.make_lzw_pre_encoded();
        Some(frame)
    }

    /// Returns a table of just the colours that are used, since a whole one is larger than most small changes.
    fn renumber(&self, indices: &mut [u8]) -> Vec<u8> {
        let mut table = vec![[0; 3]];
        let mut places = [None; 256];
        for index in indices.iter_mut().filter(|index| **index != CLEAR) {
            *index = *places[usize::from(*index)].get_or_insert_with(|| {
                table.push(self.palette.colors[usize::from(*index - 1)]);
                (table.len() - 1) as u8
            });
        }
        table.into_flattened()
    }
}
