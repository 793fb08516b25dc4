//! Decoding a sound file, a packet at a time.

use super::tags::{Untagged, is_container};
use kira::Frame;
use std::io::{Cursor, ErrorKind};
use std::sync::Arc;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error as Fault;
use symphonia::core::formats::well_known::{FORMAT_ID_FLAC, FORMAT_ID_MP3, FORMAT_ID_WAVE};
use symphonia::core::formats::{FormatId, FormatReader, SeekMode, SeekTo, TrackType, probe::Hint};
use symphonia::core::io::{MediaSource, MediaSourceStream, ReadOnlySource};
use symphonia::core::packet::Packet;
use symphonia::core::units::Timestamp;

/// The frames that are decoded ahead of a place that is sought. MP3 and Vorbis packets build on those before them, and
/// after this many the samples are the same as if the file had been played from its start.
const RUN_UP: usize = 32_768;

pub(super) struct Decoder {
    reader: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    samples: Vec<f32>,
    pub rate: u32,
    /// The frames that the header promises.
    promised: Option<u64>,
    /// The frames that come before the next packet.
    pub position: usize,
    /// Whether the codec has missed the packet before the next.
    is_cold: bool,
}

/// Symphonia panics on some damaged files, which must be errors like any other.
fn guarded<T>(work: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).unwrap_or_else(|_| Err(damaged("impossible values")))
}

fn damaged(cause: impl std::fmt::Display) -> String {
    format!("not a WAV, Ogg Vorbis, MP3 or FLAC sound, or a damaged one ({cause})")
}

/// The number, sample rate and codec of the track to play.
fn choose_track(reader: &dyn FormatReader) -> Result<(u32, u32, Box<dyn AudioDecoder>), String> {
    let track = reader.default_track(TrackType::Audio).ok_or_else(|| damaged("no track"))?;
    let Some(CodecParameters::Audio(about)) = &track.codec_params else { return Err(damaged("no codec")) };
    let rate = about.sample_rate.filter(|rate| (1000..=768_000).contains(rate));
    let rate = rate.ok_or_else(|| damaged("its sample rate is not from 1 to 768 kHz"))?;
    let codec = symphonia::default::get_codecs().make_audio_decoder(about, &Default::default()).map_err(damaged)?;
    Ok((track.id, rate, codec))
}

impl Decoder {
    pub fn open(file: Arc<[u8]>) -> Result<Self, String> {
        guarded(|| {
            let bytes = Cursor::new(Untagged::new(file));
            // If symphonia can seek in an MP3 file that states no length, it guesses one and cuts the sound off there.
            let may_seek = is_container(bytes.get_ref().as_ref());
            let source: Box<dyn MediaSource> =
                if may_seek { Box::new(bytes) } else { Box::new(ReadOnlySource::new(bytes)) };
            let stream = MediaSourceStream::new(source, Default::default());
            let probe = symphonia::default::get_probe();
            let reader = probe.probe(&Hint::new(), stream, Default::default(), Default::default()).map_err(damaged)?;
            let (track, rate, codec) = choose_track(&*reader)?;
            let promised = reader.default_track(TrackType::Audio).and_then(|track| track.num_frames);
            Ok(Self { reader, codec, track, samples: Vec::new(), rate, promised, position: 0, is_cold: false })
        })
    }

    fn format(&self) -> FormatId {
        self.reader.format_info().format
    }

    /// Whether it is a WAV file that is not compressed.
    fn is_plain(&self) -> bool {
        self.format() == FORMAT_ID_WAVE && self.codec.codec_params().frames_per_block.is_none_or(|frames| frames == 1)
    }

    fn next_packet(&mut self) -> Result<Option<Packet>, String> {
        loop {
            match self.reader.next_packet() {
                Ok(Some(packet)) if packet.track_id != self.track => {}
                Ok(packet) => return Ok(packet),
                Err(Fault::IoError(cause)) if cause.kind() == ErrorKind::UnexpectedEof => return Ok(None),
                // Ogg files that were joined end to end are one file, with a new track for each.
                Err(Fault::ResetRequired) => {
                    let (track, rate, codec) = choose_track(&*self.reader)?;
                    if rate != self.rate {
                        return Err(format!("its sample rate changes from {} to {rate} Hz", self.rate));
                    }
                    self.track = track;
                    self.codec = codec;
                }
                Err(cause) => return Err(damaged(cause)),
            }
        }
    }

    /// The frames that a packet decodes to.
    fn length_of(&self, packet: &Packet) -> usize {
        if self.format() != FORMAT_ID_MP3 {
            return packet.dur.get() as usize;
        }
        // The duration of an MP3 packet still has the encoder's padding in it.
        let whole: u64 = if self.rate >= 32_000 { 1152 } else { 576 };
        whole.saturating_sub(packet.trim_start.get()).saturating_sub(packet.trim_end.get()) as usize
    }

    fn decode(&mut self, packet: &Packet, frames: &mut Vec<Frame>) -> Result<(), String> {
        let decoded = self.codec.decode(packet).map_err(damaged)?;
        decoded.copy_to_vec_interleaved(&mut self.samples);
        if !self.samples.iter().all(|sample| sample.abs() < 1e3) {
            return Err(damaged("a sample is far out of range"));
        }
        let channels = decoded.spec().channels().count().max(1);
        frames.extend(self.samples.chunks_exact(channels).map(|frame| match *frame {
            [left, right] => Frame::new(left, right),
            _ => Frame::from_mono(frame.iter().sum::<f32>() / (channels as f32).sqrt()),
        }));
        Ok(())
    }

    /// Appends the next packet to `frames`. Returns false at the end of the file. A packet that cannot be decoded is an
    /// error, and is appended as silence for whoever wants to go on.
    pub fn read(&mut self, frames: &mut Vec<Frame>) -> Result<bool, String> {
        let Some(packet) = guarded(|| self.next_packet())? else { return Ok(false) };
        let before = frames.len();
        let decoded = guarded(|| self.decode(&packet, frames));
        if std::mem::take(&mut self.is_cold) || decoded.is_err() {
            frames.resize(before + self.length_of(&packet).min(1 << 16), Frame::ZERO);
        }
        self.position += frames.len() - before;
        decoded.map(|()| true)
    }

    /// Passes over the next packet. Returns false at the end of the file.
    pub fn skip(&mut self) -> Result<bool, String> {
        // The first sound shows that the codec works. Plain samples are cheap to read, and may be cut short.
        if self.position == 0 || self.is_plain() {
            return self.read(&mut Vec::new());
        }
        let Some(packet) = guarded(|| self.next_packet())? else { return Ok(false) };
        self.position = self.position.saturating_add(self.length_of(&packet));
        if !std::mem::replace(&mut self.is_cold, true) {
            self.codec.reset();
        }
        Ok(true)
    }

    /// Gets closer to `frame`, by up to `packets`, stopping where decoding must begin if `frame` is to be exact.
    /// Symphonia seeks exactly in plain WAV and in FLAC. In the others, packets are counted.
    pub fn approach(&mut self, frame: usize, packets: usize) {
        let start = frame.saturating_sub(RUN_UP);
        if self.position == 0 && start > 0 && (self.is_plain() || self.format() == FORMAT_ID_FLAC) {
            let to = SeekTo::Timestamp { ts: Timestamp::new(start as i64), track_id: self.track };
            if let Ok(reached) = guarded(|| self.reader.seek(SeekMode::Accurate, to).map_err(damaged)) {
                self.position = reached.actual_ts.get().max(0) as usize;
            }
        }
        for _ in 0..packets {
            if self.position >= start || self.skip() != Ok(true) {
                break;
            }
        }
    }

    /// Goes through the whole file, of up to `minutes`, with `step`. Returns how many frames it had.
    pub fn measure(
        &mut self,
        minutes: u64,
        mut step: impl FnMut(&mut Self) -> Result<bool, String>,
    ) -> Result<usize, String> {
        let limit = minutes * 60 * u64::from(self.rate.min(96_000));
        // A WAV file that was written to a pipe promises the most that it can.
        let promised = self.promised.filter(|&promised| promised < 1 << 28).unwrap_or(0);
        while promised.max(self.position as u64) <= limit && step(self)? {}
        let count = self.position as u64;
        if count.max(promised) > limit {
            return Err(format!("it is past the limit of {minutes} minutes"));
        }
        // Tools that cut an MP3 file often leave its header as it was.
        let slack = if self.format() == FORMAT_ID_MP3 { promised / 4 } else { 0 };
        if count == 0 || count + slack + 1152 < promised {
            Err(damaged(format!("it ends after {count} of {promised} frames")))
        } else {
            Ok(self.position)
        }
    }
}
