//! kira's side of things: a track for each bus that has been played on, and starting voices on them.

use super::buses::{Bus, Buses, Setting};
use super::glide::{decibels, over};
use super::insert::{Knob, insert};
use super::limiter::Limiter;
use super::player::{Channel, Cue};
use kira::backend::{Backend, Renderer};
use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::effect::reverb::{ReverbBuilder, ReverbHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Easing, Mix};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The resonance at which kira's filter is flat up to its cutoff.
const FLAT: f64 = 0.31;
/// The mean seconds that an echo takes to come round in kira's reverb.
const ECHO: f64 = 0.031;

/// A back end that only hands over kira's renderer, for an output to drive.
struct Handover(Option<Renderer>);

impl Backend for Handover {
    type Settings = u32;
    type Error = ();

    fn setup(rate: u32, _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

struct Track {
    bus: Bus,
    handle: TrackHandle,
    filter: Knob<FilterHandle>,
    reverb: Knob<ReverbHandle>,
    held: Arc<AtomicBool>,
    sent: Setting,
}

/// What an echo is multiplied by each time round, to fall by 60 dB in `decay` seconds.
#[expect(clippy::disallowed_methods, reason = "it is only heard")]
fn feedback(decay: f32) -> f64 {
    0.001f64.powf(ECHO / f64::from(decay))
}

fn cutoff(setting: Setting) -> f64 {
    setting.low_pass.map_or(20_000.0, f64::from)
}

impl Track {
    fn follow(&mut self, new: Setting, dt: f32) {
        let old = std::mem::replace(&mut self.sent, new);
        let tween = over(dt, Easing::Linear);
        if new.volume != old.volume {
            self.handle.set_volume(decibels(new.volume), tween);
        }
        if new.low_pass != old.low_pass {
            self.filter.effect.set_cutoff(cutoff(new), tween);
            self.filter.set_share(new.low_pass.is_some().into(), dt);
        }
        if (new.reverb, new.decay) != (old.reverb, old.decay) {
            self.reverb.effect.set_feedback(feedback(new.decay), tween);
            self.reverb.set_share(new.reverb, dt);
        }
    }
}

pub(super) struct Mixer {
    tracks: Vec<Track>,
    manager: AudioManager<Handover>,
}

impl Mixer {
    pub fn new(rate: u32) -> Option<(Self, Renderer)> {
        let main_track_builder = MainTrackBuilder::new().with_built_effect(Box::new(Limiter(1.0)));
        let settings = AudioManagerSettings { main_track_builder, backend_settings: rate, ..Default::default() };
        let mut manager = AudioManager::<Handover>::new(settings).ok()?;
        let renderer = manager.backend_mut().0.take()?;
        Some((Self { tracks: Vec::new(), manager }, renderer))
    }

    /// Passes on whatever has changed in the buses, to be reached in `dt`.
    pub fn follow(&mut self, buses: &Buses, asleep: bool, dt: f32) {
        for track in &mut self.tracks {
            track.held.store(asleep || buses.is_held(track.bus), Ordering::Relaxed);
            track.follow(buses.setting(track.bus), dt);
        }
    }

    /// The track of a bus, which is made if need be.
    fn track(&mut self, bus: Bus, buses: &Buses) -> Option<&mut Track> {
        if let Some(index) = self.tracks.iter().position(|track| track.bus == bus) {
            return self.tracks.get_mut(index);
        }
        let sent = buses.setting(bus);
        let (muffle, filter) =
            insert(FilterBuilder::new().cutoff(cutoff(sent)).resonance(FLAT), sent.low_pass.is_some().into());
        let (echo, reverb) =
            insert(ReverbBuilder::new().feedback(feedback(sent.decay)).damping(0.3).mix(Mix::WET), sent.reverb);
        let builder = TrackBuilder::new().sound_capacity(256).volume(decibels(sent.volume));
        let builder = builder.with_built_effect(echo).with_built_effect(muffle);
        let handle = match buses.parent(bus) {
            Some(parent) => self.track(parent, buses)?.handle.add_sub_track(builder),
            None => self.manager.add_sub_track(builder),
        };
        let held = Arc::new(AtomicBool::new(buses.is_held(bus)));
        self.tracks.push(Track { bus, handle: handle.ok()?, filter, reverb, held, sent });
        self.tracks.last_mut()
    }

    /// Starts a voice, unless kira has no room for it. `cue` is given the flag that pauses it.
    pub fn start(
        &mut self,
        bus: Bus,
        buses: &Buses,
        cue: impl FnOnce(Arc<AtomicBool>) -> Option<Cue>,
    ) -> Option<Channel> {
        let track = self.track(bus, buses).filter(|track| track.handle.num_sounds() < track.handle.sound_capacity())?;
        track.handle.play(cue(track.held.clone())?).ok()
    }
}
