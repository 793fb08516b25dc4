//! A recording that is kept in memory, within a size, and made into a file when the game fails.

use super::line::{Crash, Header, Line};
use super::recording::MAX_TOTAL;
use flate2::{Compression, Crc, write::GzEncoder};
use serde::Serialize;
use std::io::Write;

/// The least size that a box is given.
pub(crate) const MIN_BYTES: usize = 16 << 10;
/// The room that is kept for the last line, which has the error's text.
const LAST_LINE: usize = 8 << 10;
/// The room that is kept for what gzip puts round that line.
const WRAPPING: usize = 32;
/// How many times the box's size the lines of one frame may be, before they are packed.
const BEST_RATIO: usize = 8;

pub(crate) struct BlackBox {
    packer: GzEncoder<Vec<u8>>,
    checksum: Crc,
    /// How many packed bytes it may have.
    room: usize,
    /// How many bytes have gone into the packer since it was last flushed.
    unflushed: usize,
    /// The lines of the latest frame. They are kept whole or not at all, since half a frame would not replay.
    latest: Vec<u8>,
    /// How many frames have begun.
    frames: u64,
    /// How many frames the packer has.
    packed_frames: u64,
    is_full: bool,
}

fn push_line(text: &mut Vec<u8>, line: &impl Serialize) {
    serde_json::to_writer(&mut *text, line).expect("every line is plain data");
    text.push(b'\n');
}

/// The most that packing can make of this many bytes.
fn at_worst(bytes: usize) -> usize {
    bytes + bytes / 8 + 64
}

impl BlackBox {
    /// One whose file has at most `max_bytes`, which is [`MIN_BYTES`] or more.
    pub fn new(header: &Header, max_bytes: usize) -> Self {
        let mut black_box = Self {
            packer: GzEncoder::new(Vec::with_capacity(max_bytes.min(1 << 20)), Compression::default()),
            checksum: Crc::new(),
            room: max_bytes - LAST_LINE - WRAPPING,
            unflushed: 0,
            latest: Vec::new(),
            frames: 0,
            packed_frames: 0,
            is_full: false,
        };
        push_line(&mut black_box.latest, header);
        black_box.pack_latest();
        black_box
    }

    /// Adds a line. Returns whether there is room for more.
    pub fn write(&mut self, line: &Line) -> bool {
        if matches!(line, Line::Frame(..) | Line::Poll(_) | Line::Edit(_)) {
            self.pack_latest();
        }
        self.frames += u64::from(matches!(line, Line::Frame(..)));
        if !self.is_full {
            push_line(&mut self.latest, line);
        }
        if self.latest.len() / BEST_RATIO > self.room {
            self.stop(None);
        }
        !self.is_full
    }

    fn pack_latest(&mut self) {
        if self.is_full {
            return;
        }
        if u64::from(self.checksum.amount()) + (self.latest.len() + LAST_LINE) as u64 > MAX_TOTAL {
            return self.stop(None);
        }
        // A flush costs bytes, so the true size is only looked at when the box may overflow.
        let is_close = self.packer.get_ref().len() + at_worst(self.unflushed + self.latest.len()) > self.room;
        let length_before = is_close.then(|| self.flush());
        self.packer.write_all(&self.latest).expect("a vector takes any bytes");
        self.unflushed += self.latest.len();
        if is_close && self.flush() > self.room {
            return self.stop(length_before);
        }
        self.checksum.update(&self.latest);
        self.latest.clear();
        self.packed_frames = self.frames;
    }

    /// Returns how many packed bytes there are.
    fn flush(&mut self) -> usize {
        if std::mem::take(&mut self.unflushed) > 0 {
            self.packer.flush().expect("a vector takes any bytes");
        }
        self.packer.get_ref().len()
    }

    /// Records no more, and goes back to the `length` of an earlier flush.
    fn stop(&mut self, length: Option<usize>) {
        let now = self.flush();
        self.packer.get_mut().truncate(length.unwrap_or(now));
        self.latest = Vec::new();
        self.is_full = true;
    }

    /// A whole file of what it has. It can go on recording.
    pub fn file(&mut self, error: Option<&str>) -> Vec<u8> {
        self.pack_latest();
        self.flush();
        let last = error.map(|error| self.last_line(error)).unwrap_or_default();
        let mut checksum = Crc::new();
        checksum.update(&last);
        let mut whole = Crc::new();
        whole.combine(&self.checksum);
        whole.combine(&checksum);
        // A flush ends on a whole byte, so deflate's last block can follow as one that is stored as it is.
        let length = last.len() as u16;
        let block = [&[1][..], &length.to_le_bytes(), &(!length).to_le_bytes(), &last].concat();
        [self.packer.get_ref(), &block[..], &whole.sum().to_le_bytes(), &whole.amount().to_le_bytes()].concat()
    }

    /// A text that is too long loses its end.
    fn last_line(&self, error: &str) -> Vec<u8> {
        let mut length = error.len().min(LAST_LINE);
        loop {
            let kept = &error[..error.floor_char_boundary(length)];
            let error = if kept.len() < error.len() { format!("{kept}…") } else { kept.into() };
            let mut line = Vec::new();
            push_line(&mut line, &Line::Crash(Crash { error, frame: self.frames, recorded: self.packed_frames }));
            if line.len() <= LAST_LINE {
                return line;
            }
            length = length * 7 / 8;
        }
    }
}
