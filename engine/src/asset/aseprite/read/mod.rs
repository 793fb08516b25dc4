//! The outline of a file: a header, and frames that are made of chunks.

mod bytes;
mod layers;
mod notes;
mod palettes;

use super::{Depth, Document, Frame, check_canvas};
use crate::base::{Error, Result};
use bytes::Bytes;
use std::collections::BTreeMap;

pub(super) const FILE_MARK: u16 = 0xa5e0;
pub(super) const FRAME_MARK: u16 = 0xf1fa;

/// The most cels, tags, slices, keys of slices and tilesets, all counted together.
const MAX_PARTS: usize = 1 << 20;

/// What the user data that comes next belongs to, if that is kept.
enum Owner {
    /// The cel of this layer, in the frame that is being read.
    Cel(usize),
    Slice(usize),
}

struct Reader {
    /// Its last frame is the one that is being read.
    document: Document,
    frame_count: usize,
    /// The milliseconds of a frame that gives none.
    default_duration: u16,
    has_layer_opacity: bool,
    has_new_palette: bool,
    owner: Option<Owner>,
    parts: usize,
    tileset_pixels: u64,
}

impl Document {
    /// `path` is for error messages.
    pub fn read(path: &str, file: &[u8]) -> Result<Self> {
        let mut bytes = Bytes(file);
        let mut reader =
            Reader::new(path, &mut bytes).map_err(|cause| Error::file(path, format!("the header: {cause}")))?;
        for number in 0..reader.frame_count {
            reader.frame(&mut bytes).map_err(|cause| Error::file(path, format!("frame {number}: {cause}")))?;
        }
        Ok(reader.document)
    }
}

impl Reader {
    fn new(path: &str, file: &mut Bytes) -> Result<Self, String> {
        let mut header = Bytes(file.take(128)?);
        // The file's length adds nothing to those of its frames.
        header.skip(4)?;
        if header.word()? != FILE_MARK {
            return Err("this is not an Aseprite file".into());
        }
        let frame_count = header.word()?.into();
        if frame_count == 0 {
            return Err("there are no frames".into());
        }
        let size = header.size()?;
        check_canvas(size)?;
        let depth = match header.word()? {
            8 => Depth::Indexed,
            16 => Depth::Grey,
            32 => Depth::Rgba,
            bits => return Err(format!("a pixel has {bits} bits, not 8, 16 or 32")),
        };
        let flags = header.dword()?;
        let default_duration = header.word()?;
        header.skip(8)?;
        let document = Document {
            path: path.into(),
            size,
            depth,
            clear_index: header.byte()?,
            composes_groups: flags & 2 != 0,
            layers: Vec::new(),
            frames: Vec::new(),
            drawings: Vec::new(),
            palettes: vec![[[0; 4]; 256]],
            tilesets: BTreeMap::new(),
            tags: Vec::new(),
            slices: Vec::new(),
        };
        Ok(Self {
            document,
            frame_count,
            default_duration,
            has_layer_opacity: flags & 1 != 0,
            has_new_palette: false,
            owner: None,
            parts: 0,
            tileset_pixels: 0,
        })
    }

    fn frame(&mut self, file: &mut Bytes) -> Result<(), String> {
        let mut frame = file.block()?;
        if frame.word()? != FRAME_MARK {
            return Err("it does not start as a frame does".into());
        }
        let old_count = frame.word()?;
        let duration = frame.word()?;
        frame.skip(2)?;
        let new_count = frame.dword()?;

        let milliseconds = if duration > 0 { duration } else { self.default_duration.max(1) };
        let palette = self.document.palettes.len() - 1;
        self.document.frames.push(Frame { seconds: f32::from(milliseconds) / 1000.0, palette, cels: BTreeMap::new() });
        self.owner = None;
        for number in 0..if new_count > 0 { new_count } else { old_count.into() } {
            self.chunk(&mut frame).map_err(|cause| format!("chunk {number}: {cause}"))?;
        }
        Ok(())
    }

    /// What is not read of a chunk is skipped, as is a chunk of any other kind.
    fn chunk(&mut self, frame: &mut Bytes) -> Result<(), String> {
        let chunk = &mut frame.block()?;
        let (name, read): (_, fn(&mut Self, &mut Bytes) -> _) = match chunk.word()? {
            0x0004 => ("palette", |reader, chunk| reader.old_palette(chunk, |level| level)),
            0x0011 => ("palette", |reader, chunk| reader.old_palette(chunk, |level| level << 2 | level >> 4)),
            0x2004 => ("layer", Self::layer),
            0x2005 => ("cel", Self::cel),
            0x2018 => ("tags", Self::tags),
            0x2019 => ("palette", Self::palette),
            0x2020 => return self.user_data(chunk).map_err(|cause| format!("user data: {cause}")),
            0x2022 => ("slice", Self::slice),
            0x2023 => ("tileset", Self::tileset),
            _ => return Ok(()),
        };
        self.owner = None;
        read(self, chunk).map_err(|cause: String| format!("{name}: {cause}"))
    }

    fn this_frame(&mut self) -> &mut Frame {
        self.document.frames.last_mut().expect("a frame is added before its chunks are read")
    }

    fn count(&mut self, parts: usize) -> Result<(), String> {
        self.parts = self.parts.saturating_add(parts);
        if self.parts > MAX_PARTS {
            return Err(format!("the file is past the limit of {MAX_PARTS} cels, tags, slice keys and tilesets"));
        }
        Ok(())
    }
}
