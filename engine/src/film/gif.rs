//! A film as a GIF. Each of its frames holds only what has changed, and lasts until something does.

use super::changes::Changes;
use super::palette::Rgb;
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

pub(super) struct Gif {
    path: PathBuf,
    schedule: Schedule,
    encoder: Option<Encoder<BufWriter<File>>>,
    changes: Changes,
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

impl Gif {
    pub fn new(path: &Path, schedule: Schedule) -> Self {
        Self { path: path.into(), schedule, encoder: None, changes: Changes::default(), held: None, written: 0, end: 0 }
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
        if let Some(frame) = self.changes.frame_for(opaque(picture), picture.width() as usize) {
            self.write_held()?;
            self.held = Some(frame);
        }
        self.end = self.schedule.length(total, TICKS);
        Ok(())
    }

    /// Writes the frame that is held, to last until the end of the last picture.
    fn write_held(&mut self) -> Result<(), EncodingError> {
        let (Some(encoder), Some(mut frame)) = (&mut self.encoder, self.held.take()) else { return Ok(()) };
        while self.written < self.end {
            frame.delay = u16::try_from(self.end - self.written).unwrap_or(LONG_DELAY);
            frame.dispose = DisposalMethod::Keep;
            encoder.write_lzw_pre_encoded_frame(&frame)?;
            self.written += u64::from(frame.delay);
            // One clear pixel waits out the rest.
            frame = Frame::from_palette_pixels(1, 1, [0], [0; 3], Some(0));
            frame.make_lzw_pre_encoded();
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

impl Reel for Gif {
    fn show(&mut self, picture: &Pixels, total: u64) -> Result<()> {
        self.add(picture, total).map_err(|cause| Error::file(self.path.display(), cause))
    }

    fn finish(&mut self) -> Result<()> {
        self.close().map_err(|cause| Error::file(self.path.display(), cause))
    }
}
