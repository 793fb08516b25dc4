//! Sounds and music, as assets.

use super::decode::Decoder;
use crate::asset::{Asset, Assets};
use crate::base::{Error, Reloadable, Result};
use kira::Frame;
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
}

impl Manner {
    pub(super) const PLAIN: Self = Self { volume: 1.0, pitch: 1.0, pan: 0.0, looped: false, fade_in: 0.0 };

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
        decoder.read_all(MAX_SOUND, |packet| frames.extend_from_slice(packet)).map_err(failed)?;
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
        // Going through it once finds any damage now, and its true length.
        let mut decoder = Decoder::open(data.clone()).map_err(failed)?;
        let frames = decoder.read_all(MAX_MUSIC, |_| {}).map_err(failed)?;
        let clip = Reloadable::new(Recorded { name: path.into(), rate: decoder.rate, frames, data });
        Ok(Self { clip, manner: Manner { looped: true, ..Manner::PLAIN } })
    }

    fn is_shared(&self) -> bool {
        self.clip.is_shared()
    }

    fn reload(&self, newer: &Self) {
        self.clip.replace(&newer.clip);
    }
}
