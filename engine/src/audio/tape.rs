//! Where a voice's frames come from.
//!
//! Music is decoded on the mixer's thread, a packet at a time as it is needed. kira's own streams each take a thread
//! that wakes a thousand times a second, and which a browser does not have.

use super::decode::Decoder;
use kira::Frame;
use std::ops::Range;
use std::sync::Arc;

/// A loop of up to this many frames is kept decoded, since finding its start would cost more than playing it.
/// It is well under the decoder's run-up, so the whole loop is exact even after a seek to its end.
const SHORT_LAP: usize = 16_384;
/// The packets by which the next lap's decoder gets closer to its start, for each one that is played.
const STRIDE: usize = 64;

pub(super) enum Tape {
    Whole(Arc<[Frame]>),
    Streamed(Box<Stream>),
}

impl Tape {
    /// The frame numbered `at`, which follows the last that was asked for or is the start of `lap`.
    #[inline]
    pub fn frame(&mut self, at: usize, lap: &Option<Range<usize>>) -> Option<Frame> {
        match self {
            Self::Whole(frames) => frames.get(at).copied(),
            Self::Streamed(stream) => stream.at_hand(at).or_else(|| stream.wind(at, lap)),
        }
    }
}

pub(super) struct Stream {
    file: Arc<[u8]>,
    decoder: Decoder,
    /// The frames that end at the decoder's position.
    window: Vec<Frame>,
    /// The decoder for the next lap. It is wound a little at a time, so that no buffer of the mix is late.
    spare: Option<Decoder>,
}

impl Stream {
    /// Opens a file that is to be played from the frame `from`.
    pub fn open(file: Arc<[u8]>, from: usize) -> Option<Self> {
        let mut decoder = Decoder::open(file.clone()).ok()?;
        decoder.approach(from, usize::MAX);
        Some(Self { file, decoder, window: Vec::new(), spare: None })
    }

    fn first(&self) -> usize {
        self.decoder.position - self.window.len()
    }

    #[inline]
    fn at_hand(&self, at: usize) -> Option<Frame> {
        self.window.get(at.checked_sub(self.first())?).copied()
    }

    /// Takes the spare decoder, up to `packets` closer to `frame`.
    fn wind_spare(&mut self, frame: usize, packets: usize) -> Option<Decoder> {
        let mut spare = self.spare.take().or_else(|| Decoder::open(self.file.clone()).ok())?;
        spare.approach(frame, packets);
        Some(spare)
    }

    #[cold]
    fn wind(&mut self, at: usize, lap: &Option<Range<usize>>) -> Option<Frame> {
        if at < self.first() {
            self.decoder = self.wind_spare(at, usize::MAX)?;
            self.window.clear();
        } else if let Some(lap) = lap {
            self.spare = self.wind_spare(lap.start, STRIDE);
        }
        let kept = lap.as_ref().filter(|lap| lap.len() <= SHORT_LAP);
        while self.decoder.position <= at {
            let before = self.decoder.position;
            if kept.is_none_or(|lap| before <= lap.start) {
                self.window.clear();
            }
            // A damaged packet is a moment of silence.
            let has_more = self.decoder.read(&mut self.window).unwrap_or(self.decoder.position > before);
            if !has_more {
                // A loop keeps time even if the file gives less than was counted.
                return lap.as_ref().map(|_| Frame::ZERO);
            }
        }
        self.at_hand(at)
    }
}
