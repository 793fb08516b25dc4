//! The chunks that describe frames without drawing: tags, slices and user data.

use super::{Bytes, Owner, Reader};
use crate::asset::aseprite::{Slice, SliceShape, Tag};
use glam::Vec2;

impl Reader {
    pub(super) fn tags(&mut self, chunk: &mut Bytes) -> Result<(), String> {
        let count = chunk.word()?;
        self.count(count.into())?;
        chunk.skip(8)?;
        for _ in 0..count {
            let (first, last) = (usize::from(chunk.word()?), usize::from(chunk.word()?));
            let direction = chunk.byte()?.into();
            let repeat = chunk.word()?.into();
            chunk.skip(10)?;
            let name = chunk.string()?;
            if last < first {
                return Err(format!("{name:?} ends at frame {last}, before it starts at {first}"));
            }
            if direction > 3 {
                return Err(format!("{name:?} has the unknown direction {direction}"));
            }
            // A tag may outlive its frames.
            let frames = first..self.frame_count.min(last + 1);
            if !frames.is_empty() {
                self.document.tags.push(Tag { name, frames, direction, repeat });
            }
        }
        Ok(())
    }

    pub(super) fn slice(&mut self, chunk: &mut Bytes) -> Result<(), String> {
        let (count, flags) = (chunk.dword()? as usize, chunk.dword()?);
        self.count(count.max(1))?;
        chunk.skip(4)?;
        let name = chunk.string()?;
        let mut keys = Vec::new();
        for _ in 0..count {
            keys.push(SliceShape {
                frame: chunk.dword()? as usize,
                corner: chunk.point()?,
                size: chunk.point()?.max(Vec2::ZERO),
                center: if flags & 1 != 0 { Some((chunk.point()?, chunk.point()?)) } else { None },
                pivot: if flags & 2 != 0 { Some(chunk.point()?) } else { None },
            });
        }
        self.owner = Some(Owner::Slice(self.document.slices.len()));
        self.document.slices.push(Slice { name, text: String::new(), keys });
        Ok(())
    }

    /// The text comes first, so the colour and the properties need not be read.
    pub(super) fn user_data(&mut self, chunk: &mut Bytes) -> Result<(), String> {
        let owner = self.owner.take();
        if chunk.dword()? & 1 == 0 {
            return Ok(());
        }
        let text = chunk.string()?;
        match owner {
            Some(Owner::Cel(layer)) => {
                _ = self.this_frame().cels.entry(layer).and_modify(|cel| cel.text = Some(text.into()))
            }
            Some(Owner::Slice(index)) => self.document.slices[index].text = text,
            None => {}
        }
        Ok(())
    }
}
