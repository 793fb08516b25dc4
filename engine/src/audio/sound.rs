//! Sounds and music, as assets.

use super::Bus;
use super::decode::Decoder;
use crate::asset::{Asset, Assets};
use crate::base::{Error, Reloadable, Result};
use crate::math;
use kira::Frame;
use std::ops::{Bound, Range, RangeBounds};
use std::sync::Arc;

/// The longest of each kind, in minutes.
const MAX_SOUND: u64 = 10;
const MAX_MUSIC: u64 = 120;

/// A sound effect from a WAV, Ogg Vorbis, MP3 or FLAC file, decoded in memory, with how it is to be played.
/// Clones are cheap, and so are the methods that make a variation.
///
/// ```no_run
/// # use proscenium::prelude::*;
/// # let mut d = Director::new();
/// let hit: Sound = d.load("hit.wav")?;
/// d.play(&hit.volume(0.5).pitch(d.random(0.9..1.1)));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Sound {
    pub(super) clip: Reloadable<Recorded<Frame>>,
    pub(super) manner: Manner,
}

/// A long piece in any of the formats of a [`Sound`]. It stays packed, and is decoded as it plays.
/// It loops unless it is told not to. Clones are cheap.
#[derive(Clone)]
pub struct Music {
    pub(super) clip: Reloadable<Recorded<u8>>,
    pub(super) manner: Manner,
}

pub(super) struct Recorded<T> {
    pub name: String,
    pub rate: u32,
    pub frames: usize,
    pub data: Arc<[T]>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Manner {
    pub volume: f32,
    pub pitch: f32,
    pub pan: f32,
    pub looped: bool,
    pub fade_in: f32,
    pub bus: Bus,
    /// The seconds of the file at which a loop starts and ends.
    pub loop_points: (f64, f64),
    /// The distances at which it starts to fade and is silent.
    pub range: Option<(f32, f32)>,
}

impl Manner {
    pub(super) const PLAIN: Self = Self {
        volume: 1.0,
        pitch: 1.0,
        pan: 0.0,
        looped: false,
        fade_in: 0.0,
        bus: Bus::Sounds,
        loop_points: (0.0, f64::INFINITY),
        range: None,
    };

    /// The frames that repeat, of a file that has `frames`. It is never empty.
    pub fn lap(&self, rate: u32, frames: usize) -> Option<Range<usize>> {
        let frame = |seconds: f64| ((seconds * f64::from(rate)).round() as usize).min(frames);
        let asked = frame(self.loop_points.0)..frame(self.loop_points.1);
        (self.looped && frames > 0).then_some(if asked.is_empty() { 0..frames } else { asked })
    }

    /// The share of its amplitude that carries over `distance`.
    pub fn carry(&self, distance: f32) -> f32 {
        match self.range {
            Some((near, far)) if distance > near && distance < far => {
                math::powi(1.0 - (distance - near) / (far - near), 2)
            }
            Some((near, _)) if distance > near => 0.0,
            _ => 1.0,
        }
    }

    /// With every number in its range. One that is NaN gets its default.
    pub fn tamed(self) -> Self {
        let within =
            |value: f32, low: f32, high: f32, plain: f32| if value.is_nan() { plain } else { value.clamp(low, high) };
        Self {
            volume: within(self.volume, 0.0, 4.0, 1.0),
            pitch: within(self.pitch, 1.0 / 16.0, 16.0, 1.0),
            pan: within(self.pan, -1.0, 1.0, 0.0),
            fade_in: within(self.fade_in, 0.0, 3600.0, 0.0),
            ..self
        }
    }
}

impl Sound {
    /// A sound made by the game: pairs of a left and a right sample, from -1 to 1, at `rate` a second.
    pub fn from_samples(name: &str, rate: u32, samples: impl IntoIterator<Item = [f32; 2]>) -> Self {
        let tame = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
        Self::new(
            name,
            rate.clamp(1000, 768_000),
            samples.into_iter().map(|[left, right]| Frame::new(tame(left), tame(right))).collect(),
        )
    }

    fn new(name: &str, rate: u32, data: Arc<[Frame]>) -> Self {
        Self {
            clip: Reloadable::new(Recorded { name: name.into(), rate, frames: data.len(), data }),
            manner: Manner::PLAIN,
        }
    }

    /// The sound's samples, as pairs of a left and a right one.
    pub fn samples(&self) -> impl ExactSizeIterator<Item = [f32; 2]> {
        self.clip.data.iter().map(|frame| [frame.left, frame.right])
    }

    /// A copy of the sound that is placed from -1 on the left to 1 on the right.
    #[must_use]
    pub fn pan(&self, pan: f32) -> Self {
        self.with(Manner { pan, ..self.manner })
    }

    /// A copy of the sound that rises from silence over `seconds`.
    #[must_use]
    pub fn fade_in(&self, seconds: f32) -> Self {
        self.with(Manner { fade_in: seconds, ..self.manner })
    }

    /// A copy of the sound that fades with its distance from the [listener](crate::Director::set_sound_listener), if it
    /// is played on a node or at a point. It is at full volume up to `near`, a quarter half way, and silent from `far`.
    #[must_use]
    pub fn range(&self, near: f32, far: f32) -> Self {
        self.with(Manner { range: Some((near.max(0.0), far)), ..self.manner })
    }
}

fn point(bound: Bound<&f64>, open: f64) -> f64 {
    match bound {
        Bound::Included(&seconds) | Bound::Excluded(&seconds) if !seconds.is_nan() => seconds,
        _ => open,
    }
}

macro_rules! playable {
    ($($Type:ident),*) => {$(
        impl $Type {
            fn with(&self, manner: Manner) -> Self {
                Self { clip: self.clip.clone(), manner: manner.tamed() }
            }

            /// The seconds that it takes to play once, at its natural pitch.
            pub fn duration(&self) -> f32 {
                self.clip.frames as f32 / self.clip.rate as f32
            }

            /// A copy that plays at `volume` times the file's amplitude, from 0 to 4.
            #[must_use]
            pub fn volume(&self, volume: f32) -> Self {
                self.with(Manner { volume, ..self.manner })
            }

            /// A copy that plays `pitch` times as fast and as high as the file, from 1/16 to 16.
            #[must_use]
            pub fn pitch(&self, pitch: f32) -> Self {
                self.with(Manner { pitch, ..self.manner })
            }

            /// A copy that plays over and over, or with `false`, once.
            #[must_use]
            pub fn looped(&self, looped: bool) -> Self {
                self.with(Manner { looped, ..self.manner })
            }

            /// A copy that plays from its beginning and then repeats these seconds of the file, such as `4.5..` after
            /// an intro. Each end is the nearest sample. If the file has nothing between them, all of it repeats.
            #[must_use]
            pub fn loop_points(&self, seconds: impl RangeBounds<f64>) -> Self {
                let loop_points = (point(seconds.start_bound(), 0.0), point(seconds.end_bound(), f64::INFINITY));
                self.with(Manner { looped: true, loop_points, ..self.manner })
            }

            /// A copy that plays on another bus.
            #[must_use]
            pub fn bus(&self, bus: Bus) -> Self {
                self.with(Manner { bus, ..self.manner })
            }
        }

        impl std::fmt::Debug for $Type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}({:?})", stringify!($Type), self.clip.name)
            }
        }
    )*};
}
playable!(Sound, Music);

impl Asset for Sound {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        let failed = |cause: String| Error::file(path, cause);
        let mut decoder = Decoder::open(assets.read(path)?.into()).map_err(failed)?;
        let mut frames = Vec::new();
        decoder.measure(MAX_SOUND, |decoder| decoder.read(&mut frames)).map_err(failed)?;
        Ok(Self::new(path, decoder.rate, frames.into()))
    }

    fn is_shared(&self) -> bool {
        self.clip.is_shared()
    }

    fn reload(&self, newer: &Self) {
        self.clip.replace(&newer.clip);
    }
}

impl Asset for Music {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        let failed = |cause: String| Error::file(path, cause);
        let data = Arc::<[u8]>::from(assets.read(path)?);
        // Headers guess or leave out the length. Counting packets finds it, in far less time than decoding them.
        let mut decoder = Decoder::open(data.clone()).map_err(failed)?;
        let frames = decoder.measure(MAX_MUSIC, Decoder::skip).map_err(failed)?;
        let clip = Reloadable::new(Recorded { name: path.into(), rate: decoder.rate, frames, data });
        Ok(Self { clip, manner: Manner { looped: true, bus: Bus::Music, ..Manner::PLAIN } })
    }

    fn is_shared(&self) -> bool {
        self.clip.is_shared()
    }

    fn reload(&self, newer: &Self) {
        self.clip.replace(&newer.clip);
    }
}
