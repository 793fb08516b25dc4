//! kira's side of things: the buses, and a channel for each voice.

use super::Source;
use super::decode::Decoder;
use super::limiter::Limiter;
use super::sound::{Manner, Music};
use kira::sound::Region;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Easing, Frame, Tween};
use std::sync::Arc;
use std::time::Duration;

#[cfg(target_os = "linux")]
type Backend = super::pulse::Pulse;
#[cfg(not(target_os = "linux"))]
type Backend = kira::backend::cpal::CpalBackend;

pub(super) struct Mixer {
    /// The last is the master, and the others are below it.
    buses: [TrackHandle; 3],
    _manager: AudioManager<Backend>,
}

pub(super) enum Channel {
    Whole(StaticSoundHandle),
    #[cfg(not(web))]
    Streamed(kira::sound::streaming::StreamingSoundHandle<String>),
}

/// kira's two kinds of handle have the same methods, and no trait for them.
macro_rules! either {
    ($channel:expr, $handle:ident => $work:expr) => {
        match $channel {
            Channel::Whole($handle) => $work,
            #[cfg(not(web))]
            Channel::Streamed($handle) => $work,
        }
    };
}

fn decibels(volume: f32) -> Decibels {
    Decibels((20.0 * volume.log10()).max(Decibels::SILENCE.0))
}

/// Even "at once" takes a moment, or it would click.
fn over(seconds: f32, easing: Easing) -> Tween {
    Tween {
        duration: Duration::from_secs_f32(if seconds > 0.01 { seconds.min(3600.0) } else { 0.01 }),
        easing,
        ..Tween::default()
    }
}

/// kira fades in decibels. These curves keep the sum of a cross-fade from dipping in the middle.
const RISE: Easing = Easing::OutPowi(4);
const FALL: Easing = Easing::InPowi(4);

impl Mixer {
    pub fn open() -> Result<Self, String> {
        let main_track_builder = MainTrackBuilder::new().with_built_effect(Box::new(Limiter(1.0)));
        let mut manager = AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() })
            .map_err(|cause| format!("{cause}"))?;
        let mut master = manager.add_sub_track(TrackBuilder::new()).map_err(|cause| cause.to_string())?;
        let mut bus =
            || master.add_sub_track(TrackBuilder::new().sound_capacity(256)).map_err(|cause| cause.to_string());
        Ok(Self { buses: [bus()?, bus()?, master], _manager: manager })
    }

    pub fn set_bus(&mut self, bus: usize, volume: f32, paused: bool) {
        let (track, moment) = (&mut self.buses[bus], over(0.0, Easing::Linear));
        track.set_volume(decibels(volume), moment);
        if paused { track.pause(moment) } else { track.resume(moment) }
    }

    /// Starts a voice, unless kira has no room for it.
    pub fn start(&mut self, source: &Source, manner: Manner) -> Option<Channel> {
        let track = &mut self.buses[source.bus() as usize];
        match source {
            Source::Sound(sound) => whole(track, sound.clip.rate, sound.clip.data.clone(), manner),
            Source::Music(music) => stream(track, music, manner),
        }
    }
}

macro_rules! in_manner {
    ($data:expr, $manner:expr) => {
        $data
            .volume(decibels($manner.volume))
            .playback_rate(f64::from($manner.pitch))
            .panning($manner.pan)
            .loop_region($manner.looped.then(Region::default))
            .fade_in_tween(($manner.fade_in > 0.0).then(|| over($manner.fade_in, RISE)))
    };
}

fn whole(track: &mut TrackHandle, sample_rate: u32, frames: Arc<[Frame]>, manner: Manner) -> Option<Channel> {
    let data = Some(StaticSoundData { sample_rate, frames, settings: Default::default(), slice: None });
    track.play(in_manner!(data.filter(|data| !data.frames.is_empty())?, manner)).ok().map(Channel::Whole)
}

#[cfg(not(web))]
fn stream(track: &mut TrackHandle, music: &Music, manner: Manner) -> Option<Channel> {
    let (bytes, frames) = (music.clip.data.clone(), music.clip.frames);
    let stream = super::decode::Stream { decoder: Decoder::open(bytes.clone()).ok()?, bytes, frames };
    track
        .play(in_manner!(kira::sound::streaming::StreamingSoundData::from_decoder(stream), manner))
        .ok()
        .map(Channel::Streamed)
}

/// A browser has no thread to stream on.
#[cfg(web)]
fn stream(track: &mut TrackHandle, music: &Music, manner: Manner) -> Option<Channel> {
    let (mut decoder, mut frames) = (Decoder::open(music.clip.data.clone()).ok()?, Vec::new());
    while decoder.read(&mut frames).ok()? {}
    whole(track, decoder.rate, frames.into(), manner)
}

impl Channel {
    /// Goes from one manner to another in `seconds`.
    pub fn change(&mut self, old: Manner, new: Manner, seconds: f32) {
        if old.volume != new.volume {
            let tween = over(seconds, if new.volume > old.volume { RISE } else { FALL });
            either!(self, handle => handle.set_volume(decibels(new.volume), tween));
        }
        if old.pitch != new.pitch {
            either!(self, handle => handle.set_playback_rate(f64::from(new.pitch), over(seconds, Easing::Linear)));
        }
        if old.pan != new.pan {
            either!(self, handle => handle.set_panning(new.pan, over(seconds, Easing::Linear)));
        }
    }

    pub fn stop(&mut self, fade: f32) {
        either!(self, handle => handle.stop(over(fade, FALL)));
    }
}
