//! A film as a GIF. Each of its frames holds only what has changed, and lasts until something does.

use super::palette::{Palette, Rgb, distance};
use super::schedule::Schedule;
use super::shoot::Reel;
use crate::asset::Pixels;
use crate::base::{Error, Result};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

/// A delay counts hundredths of a second.
const TICKS: u32 = 100;
/// The longest delay that is written when more must follow. It leaves that more than the two ticks that viewers honour.
const LONG_DELAY: u16 = 60_000;
/// The index of a pixel that stays as it was.
const CLEAR: u8 = 0;

pub(super) struct Gif {
    path: PathBuf,
    schedule: Schedule,
    encoder: Option<Encoder<BufWriter<File>>>,
    palette: Palette,
    /// The last picture, and what a viewer shows for it.
    last: Vec<Rgb>,
    shown: Vec<Rgb>,
    /// The last frame, whose delay is not known until the next.
    held: Option<Frame<'static>>,
    /// The ticks that have been written, and those up to the end of the last picture.
    written: u64,
    end: u64,
}

/// The picture over black.
fn opaque(picture: &Pixels) -> Vec<Rgb> {
    let over_black =
        |&[r, g, b, a]: &[u8; 4]| [r, g, b].map(|level| ((u16::from(level) * u16::from(a) + 127) / 255) as u8);
    picture.bytes().as_chunks().0.iter().map(over_black).collect()
}

/// A frame of a single pixel that leaves all as it was.
fn blank() -> Frame<'static> {
    let mut frame = Frame::from_palette_pixels(1, 1, [CLEAR], [0; 3], Some(CLEAR));
    frame.make_lzw_pre_encoded();
    frame
}

impl Gif {
    pub fn new(path: &Path, schedule: Schedule) -> Self {
        let (last, shown, palette) = Default::default();
        Self { path: path.into(), schedule, encoder: None, palette, last, shown, held: None, written: 0, end: 0 }
    }

    fn create(&self, picture: &Pixels) -> Result<Encoder<BufWriter<File>>, EncodingError> {
        if let Some(folder) = self.path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        let file = BufWriter::new(File::create(&self.path)?);
        let mut encoder = Encoder::new(file, picture.width() as u16, picture.height() as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(encoder)
    }

    fn add(&mut self, picture: &Pixels, total: u64) -> Result<(), EncodingError> {
        if self.encoder.is_none() {
            self.encoder = Some(self.create(picture)?);
        }
        let colors = opaque(picture);
        if colors != self.last {
            let changes = self.repaint(colors);
            if let Some(frame) = self.frame_of(&changes, picture.width() as usize) {
                self.write_held()?;
                self.held = Some(frame);
            }
        }
        self.end = self.schedule.length(total, TICKS);
        Ok(())
    }

    /// Brings `shown` up to date. Returns what that does to each pixel.
    ///
    /// A pixel is only painted if it has changed and the palette has a better colour for it. So what is still never flickers.
    fn repaint(&mut self, colors: Vec<Rgb>) -> Vec<Change> {
        self.palette.fit(&colors);
        let is_first = self.shown.is_empty();
        self.shown.resize(colors.len(), [0; 3]);
        let mut changes = Vec::with_capacity(colors.len());
        for (at, (&color, shown)) in colors.iter().zip(&mut self.shown).enumerate() {
            let index = self.palette.index_of(color);
            let new = self.palette.colors[usize::from(index)];
            if is_first || (color != self.last[at] && distance(color, new) < distance(color, *shown)) {
                *shown = new;
                changes.push(Change::Paint(index));
            } else {
                changes.push(if new == *shown { Change::Either(index) } else { Change::Keep });
            }
        }
        self.last = colors;
        changes
    }

    /// The compressed frame that makes the `changes`, if there are any.
    fn frame_of(&self, changes: &[Change], width: usize) -> Option<Frame<'static>> {
        let is_painted = |change: &Change| matches!(change, Change::Paint(_));
        let top = changes.iter().position(is_painted)? / width;
        let bottom = changes.iter().rposition(is_painted)? / width;
        let rows = || changes[top * width..(bottom + 1) * width].chunks(width);
        let left = rows().filter_map(|row| row.iter().position(is_painted)).min()?;
        let right = rows().filter_map(|row| row.iter().rposition(is_painted)).max()?;

        let [width, height] = [right + 1 - left, bottom + 1 - top].map(|side| side as u16);
        let encode = |paints_all: bool| {
            let (indices, colors) = self.indexed(rows().flat_map(|row| &row[left..=right]), paints_all);
            let mut frame = Frame::from_palette_pixels(width, height, indices, colors.as_flattened(), Some(CLEAR));
            frame.left = left as u16;
            frame.top = top as u16;
            frame.make_lzw_pre_encoded();
            frame
        };
        // Holes are cheap around what moves over a still scene, but break up the patterns of one that scrolls.
        [false, true].map(encode).into_iter().min_by_key(|frame| frame.buffer.len())
    }

    /// A frame's pixels, and a table of just the colours that they use.
    fn indexed<'a>(&self, changes: impl Iterator<Item = &'a Change>, paints_all: bool) -> (Vec<u8>, Vec<Rgb>) {
        let mut colors = vec![[0; 3]];
        let mut places = [None; 256];
        let mut place_of = |index: u8| {
            *places[usize::from(index)].get_or_insert_with(|| {
                colors.push(self.palette.colors[usize::from(index)]);
                (colors.len() - 1) as u8
            })
        };
        let indices = changes.map(|change| match *change {
            Change::Paint(index) => place_of(index),
            Change::Either(index) if paints_all => place_of(index),
            _ => CLEAR,
        });
        (indices.collect(), colors)
    }

    /// Writes the frame that is held, to last until the end of the last picture.
    fn write_held(&mut self) -> Result<(), EncodingError> {
        let (Some(encoder), Some(mut frame)) = (&mut self.encoder, self.held.take()) else { return Ok(()) };
        while self.written < self.end {
            frame.delay = u16::try_from(self.end - self.written).unwrap_or(LONG_DELAY);
            frame.dispose = DisposalMethod::Keep;
            encoder.write_lzw_pre_encoded_frame(&frame)?;
            self.written += u64::from(frame.delay);
            frame = blank();
        }
        Ok(encoder.get_mut().flush()?)
    }

    fn close(&mut self) -> Result<(), EncodingError> {
        self.write_held()?;
        if let Some(encoder) = self.encoder.take() {
            encoder.into_inner()?.flush()?;
        }
        Ok(())
    }
}

/// What a frame does to a pixel.
#[derive(Clone, Copy)]
enum Change {
    Keep,
    /// Gives it this colour of the palette.
    Paint(u8),
    /// It has this colour already.
    Either(u8),
}

impl Reel for Gif {
    fn show(&mut self, picture: &Pixels, total: u64) -> Result<()> {
        self.add(picture, total).map_err(|cause| Error::file(self.path.display(), cause))
    }

    fn finish(&mut self) -> Result<()> {
        self.close().map_err(|cause| Error::file(self.path.display(), cause))
    }
}
