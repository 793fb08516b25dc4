//! The chunks that set the palette, from their frame on.

use super::{Bytes, Reader};
use crate::asset::aseprite::{Depth, Palette};

impl Reader {
    pub(super) fn palette(&mut self, chunk: &mut Bytes) -> Result<(), String> {
        let (size, first, last) = (chunk.dword()? as usize, chunk.dword()? as usize, chunk.dword()? as usize);
        chunk.skip(8)?;
        let mut palette = self.latest_palette();
        // A pixel may outlive its entry, and is then clear.
        if size > 0 {
            palette[size.min(256)..].fill([0; 4]);
        }
        for entry in palette.iter_mut().take(last.saturating_add(1)).skip(first) {
            let has_name = chunk.word()? & 1 != 0;
            *entry = chunk.array()?;
            if has_name {
                chunk.string()?;
            }
        }
        self.has_new_palette = true;
        self.set_palette(palette);
        Ok(())
    }

    /// It has no alpha, and is only there for old readers if the file also has the new kind.
    pub(super) fn old_palette(&mut self, chunk: &mut Bytes, to_byte: fn(u8) -> u8) -> Result<(), String> {
        if self.has_new_palette {
            return Ok(());
        }
        let mut palette = self.latest_palette();
        let mut index = 0;
        for _ in 0..chunk.word()? {
            index += usize::from(chunk.byte()?);
            // A count of 0 stands for 256.
            for _ in 0..=chunk.byte()?.wrapping_sub(1) {
                let [red, green, blue] = chunk.array()?.map(to_byte);
                if let Some(entry) = palette.get_mut(index) {
                    *entry = [red, green, blue, 255];
                }
                index += 1;
            }
        }
        self.set_palette(palette);
        Ok(())
    }

    fn latest_palette(&self) -> Palette {
        self.document.palettes[self.document.palettes.len() - 1]
    }

    /// A frame adds one palette at most, and only if it changes how cels look.
    fn set_palette(&mut self, palette: Palette) {
        if self.document.depth != Depth::Indexed || palette == self.latest_palette() {
            return;
        }
        let in_use = self.document.frames.iter().nth_back(1).map_or(0, |before| before.palette + 1);
        self.document.palettes.truncate(in_use);
        self.document.palettes.push(palette);
        self.this_frame().palette = in_use;
    }
}
