//! A film's sound, as a WAV file that is exactly as long as its pictures.

use super::schedule::Schedule;
use crate::base::{Error, Result};
use crate::director::Director;
use hound::{SampleFormat, WavSpec, WavWriter};
use std::collections::VecDeque;
use std::fs::File;
use std::io::BufWriter;
use std::path::PathBuf;

const RATE: u32 = 48_000;
const SPEC: WavSpec = WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
/// The pairs of samples that are mixed at a time.
const BLOCK: usize = 4096;
/// The pairs of samples that fit in a WAV file, whose length in bytes has 32 bits.
const LONGEST: u64 = (u32::MAX as u64 - 64) / 4;

pub(super) struct Soundtrack {
    path: PathBuf,
    schedule: Schedule,
    /// Without one, the film is silent.
    #[cfg(feature = "audio")]
    recorder: Option<crate::audio::Recorder>,
    /// The pairs of samples since the recording began: those before the film, and all that have been mixed.
    skipped: u64,
    mixed: u64,
    /// What has been mixed, and may yet lie past the last picture.
    waiting: VecDeque<[f32; 2]>,
    written: u64,
    file: Option<WavWriter<BufWriter<File>>>,
}

fn pairs_in(seconds: f64) -> u64 {
    (seconds * f64::from(RATE)).round() as u64
}

impl Soundtrack {
    #[cfg_attr(not(feature = "audio"), allow(unused_variables, reason = "the game has no sound"))]
    pub fn new(path: PathBuf, schedule: Schedule, d: &mut Director) -> Self {
        Self {
            path,
            schedule,
            #[cfg(feature = "audio")]
            recorder: d.audio.divert(RATE),
            skipped: pairs_in(schedule.from),
            mixed: 0,
            waiting: VecDeque::new(),
            written: 0,
            file: None,
        }
    }

    /// Mixes up to this time of the recording. What comes before the film is mixed too, for its fades and echoes.
    pub fn listen(&mut self, time: f64) {
        self.mix_until(pairs_in(time));
    }

    fn mix_until(&mut self, end: u64) {
        let mut buffer = [[0.0; 2]; BLOCK];
        while self.mixed < end {
            let block = &mut buffer[..(end - self.mixed).min(BLOCK as u64) as usize];
            #[cfg(feature = "audio")]
            if let Some(recorder) = &mut self.recorder {
                recorder.fill(block);
            }
            let early = self.skipped.saturating_sub(self.mixed).min(block.len() as u64);
            self.waiting.extend(&block[early as usize..]);
            self.mixed += block.len() as u64;
        }
    }

    /// Writes what has been mixed for the first `pictures`.
    pub fn write(&mut self, pictures: u64) -> Result<()> {
        let length = self.schedule.length(pictures, RATE);
        if length > LONGEST {
            return Err(Error::file(
                self.path.display(),
                "a WAV file holds six hours at most; film the replay in parts",
            ));
        }
        let count = self.waiting.len().min((length - self.written) as usize);
        self.write_pairs(count).map_err(|cause| Error::file(self.path.display(), cause))
    }

    fn write_pairs(&mut self, count: usize) -> hound::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(WavWriter::create(&self.path, SPEC)?),
        };
        self.written += count as u64;
        for sample in self.waiting.drain(..count).flatten() {
            file.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
        }
        // This mends the header too, so the file plays even if the process is killed.
        file.flush()
    }

    /// Lets the sound run on to the end of the last picture.
    pub fn finish(&mut self, pictures: u64) -> Result<()> {
        if pictures == 0 {
            return Ok(());
        }
        self.mix_until(self.skipped + self.schedule.length(pictures, RATE));
        self.write(pictures)
    }
}
