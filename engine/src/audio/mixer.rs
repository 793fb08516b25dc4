//! kira's side of things: the buses, and starting voices on them.

use super::Source;
use super::decode::Decoder;
use super::limiter::Limiter;
use super::player::{Channel, Cue, Tape, decibels, over};
use super::sound::Manner;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Easing};

#[cfg(target_os = "linux")]
type Backend = super::pulse::Pulse;
#[cfg(not(target_os = "linux"))]
type Backend = kira::backend::cpal::CpalBackend;

pub(super) struct Mixer {
    /// The last is the master, and the others are below it.
    buses: [TrackHandle; 3],
    _manager: AudioManager<Backend>,
}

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
        let (tape, rate) = match source {
            Source::Sound(sound) => (Tape::Whole(sound.clip.data.clone()), sound.clip.rate),
            Source::Music(music) => {
                let decoder = Decoder::open(music.clip.data.clone()).ok()?;
                (Tape::Streamed(music.clip.data.clone(), decoder, Vec::new()), music.clip.rate)
            }
        };

        self.buses[source.bus() as usize].play(Cue { tape, rate, manner }).ok()
    }
}
