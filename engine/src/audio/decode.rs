//! Decoding a sound file, a packet at a time.

use kira::Frame;
use std::io::{Cursor, ErrorKind};
use std::sync::Arc;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error as Fault;
use symphonia::core::formats::{FormatReader, TrackType, probe::Hint};
use symphonia::core::io::MediaSourceStream;

pub(super) struct Decoder {
    reader: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    samples: Vec<f32>,
    pub rate: u32,
    /// The frames that the header promises.
    pub promised: Option<u64>,
}

/// Symphonia panics on some damaged files, which must be errors like any other.
fn guarded<T>(work: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).unwrap_or_else(|_| Err(damaged("impossible values")))
}

fn damaged(cause: impl std::fmt::Display) -> String {
    format!("not a WAV, Ogg Vorbis, MP3 or FLAC sound, or a damaged one ({cause})")
}

impl Decoder {
    pub fn open(bytes: Arc<[u8]>) -> Result<Self, String> {
        guarded(|| {
            let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
            let probe = symphonia::default::get_probe();
            let reader = probe.probe(&Hint::new(), stream, Default::default(), Default::default()).map_err(damaged)?;
            let track = reader.default_track(TrackType::Audio).ok_or_else(|| damaged("no track"))?;
            let Some(CodecParameters::Audio(about)) = &track.codec_params else { return Err(damaged("no codec")) };
            let rate = about.sample_rate.filter(|rate| (1000..=768_000).contains(rate));
            let rate = rate.ok_or_else(|| damaged("its sample rate is not from 1 to 768 kHz"))?;
            let codec =
                symphonia::default::get_codecs().make_audio_decoder(about, &Default::default()).map_err(damaged)?;
            let (track, promised) = (track.id, track.num_frames);
            Ok(Self { reader, codec, track, samples: Vec::new(), rate, promised })
        })
    }

    /// Appends the next packet to `frames`. Returns false at the end of the file.
    pub fn read(&mut self, frames: &mut Vec<Frame>) -> Result<bool, String> {
        guarded(|| {
            let packet = match self.reader.next_packet() {
                Ok(Some(packet)) if packet.track_id == self.track => packet,
                Ok(other) => return Ok(other.is_some()),
                Err(Fault::IoError(cause)) if cause.kind() == ErrorKind::UnexpectedEof => return Ok(false),
                Err(cause) => return Err(damaged(cause)),
            };
            let decoded = self.codec.decode(&packet).map_err(damaged)?;
            decoded.copy_to_vec_interleaved(&mut self.samples);
            if !self.samples.iter().all(|sample| sample.abs() < 1e3) {
                return Err(damaged("a sample is far out of range"));
            }
            let channels = decoded.spec().channels().count().max(1);
            frames.extend(self.samples.chunks_exact(channels).map(|frame| match *frame {
                [left, right] => Frame::new(left, right),
                _ => Frame::from_mono(frame.iter().sum::<f32>() / (channels as f32).sqrt()),
            }));
            Ok(true)
        })
    }

    /// Decodes the whole file, of up to `minutes`, handing each packet to `take`. Returns how many frames it had.
    pub fn read_all(&mut self, minutes: u64, mut take: impl FnMut(&[Frame])) -> Result<usize, String> {
        let limit = minutes * 60 * u64::from(self.rate.min(96_000));
        let mut frames = Vec::new();
        let mut count = 0;
        // A WAV file that was written to a pipe promises the most that it can.
        let promised = self.promised.filter(|&promised| promised < 1 << 28).unwrap_or(0);
        while count.max(promised) <= limit && self.read(&mut frames)? {
            count += frames.len() as u64;
            take(&frames);
            frames.clear();
        }
        if count.max(promised) > limit {
            return Err(format!("it is past the limit of {minutes} minutes"));
        }
        // The length of an MP3 file is often a guess.
        let slack = if self.reader.format_info().short_name.starts_with("mp") { promised / 4 } else { 0 };
        if count == 0 || count + slack + 1152 < promised {
            Err(damaged(format!("it ends after {count} of {promised} frames")))
        } else {
            Ok(count as usize)
        }
    }
}
