//! Buses, as the game has set them.

use super::glide::{Glide, tamed_seconds};
use crate::base::{Error, Result};
use crate::math;

/// A low-pass filter with this cutoff lets through all that can be heard, and is switched off.
const OPEN_HERTZ: f32 = 20_000.0;

// A game's own buses are variants without fields, because a variant with one would forbid `bus as usize`.
macro_rules! buses {
    ($($Own:ident)*) => {
        /// A group of voices with a volume and effects of its own. [`add_bus`](crate::Director::add_bus) makes more.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Bus {
            /// Every [`Sound`](crate::Sound) that is not given another bus.
            Sounds,
            /// All [`Music`](crate::Music) that is not given another bus.
            Music,
            /// All sounds and music together.
            Master,
            $(#[doc(hidden)] $Own,)*
        }

        const OWN: &[Bus] = &[$(Bus::$Own),*];
    };
}
buses!(Own1 Own2 Own3 Own4 Own5 Own6 Own7 Own8 Own9 Own10 Own11 Own12 Own13 Own14 Own15 Own16
    Own17 Own18 Own19 Own20 Own21 Own22 Own23 Own24 Own25 Own26 Own27 Own28 Own29 Own30 Own31 Own32);

const BUILT_IN: [Bus; 3] = [Bus::Sounds, Bus::Music, Bus::Master];

/// What the mixer is told of a bus.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Setting {
    /// With its ducking.
    pub volume: f32,
    pub low_pass: Option<f32>,
    pub reverb: f32,
    pub decay: f32,
}

struct Strip {
    name: String,
    parent: Option<Bus>,
    volume: f32,
    paused: bool,
    /// The cutoff in octaves below `OPEN_HERTZ`, so that a sweep sounds even.
    muffling: Glide,
    reverb: Glide,
    decay: Glide,
}

impl Strip {
    fn new(name: &str, parent: Option<Bus>) -> Self {
        let none = Glide::at(0.0);
        Self {
            name: name.into(),
            parent,
            volume: 1.0,
            paused: false,
            muffling: none,
            reverb: none,
            decay: Glide::at(1.0),
        }
    }
}

struct Ducking {
    bus: Bus,
    under: Bus,
    volume: f32,
    fade: f32,
    /// What the bus is multiplied by just now.
    gain: f32,
    /// How much `gain` changes in the time of a fade.
    depth: f32,
}

/// The strips are in the order of `Bus`. There are none until the game uses sound, so the default allocates nothing.
#[derive(Default)]
pub(crate) struct Buses {
    strips: Vec<Strip>,
    duckings: Vec<Ducking>,
}

impl Buses {
    /// It is `None` for a bus that another game made.
    fn strip(&mut self, bus: Bus) -> Option<&mut Strip> {
        if self.strips.is_empty() {
            self.strips.extend(BUILT_IN.map(|bus| Strip::new("", (bus != Bus::Master).then_some(Bus::Master))));
        }
        self.strips.get_mut(bus as usize)
    }

    pub(super) fn has(&mut self, bus: Bus) -> bool {
        self.strip(bus).is_some()
    }

    pub fn add(&mut self, name: &str, parent: Bus) -> Result<Bus> {
        let refused = |cause: &str| Error::Invalid(format!("the bus {name:?} cannot be added: {cause}"));
        if !self.has(parent) {
            return Err(refused("its parent belongs to another game"));
        }
        let own = &self.strips[BUILT_IN.len()..];
        if let Some(index) = own.iter().position(|strip| strip.name == name) {
            let is_same = own[index].parent == Some(parent);
            return if is_same {
                Ok(OWN[index])
            } else {
                Err(refused("there is one of that name with another parent"))
            };
        }
        let bus = *OWN.get(own.len()).ok_or_else(|| refused(&format!("the limit is {} buses", OWN.len())))?;
        self.strips.push(Strip::new(name, Some(parent)));
        Ok(bus)
    }

    pub(super) fn parent(&self, bus: Bus) -> Option<Bus> {
        self.strips.get(bus as usize)?.parent
    }

    /// A bus, and each that its sound passes through after it.
    pub(super) fn route(&self, bus: Bus) -> impl Iterator<Item = Bus> {
        std::iter::successors(Some(bus), |&bus| self.parent(bus))
    }

    pub(super) fn feeds(&self, bus: Bus, other: Bus) -> bool {
        self.route(bus).any(|bus| bus == other)
    }

    /// Whether it is paused, or a bus that it feeds is.
    pub(super) fn is_held(&self, bus: Bus) -> bool {
        self.route(bus).any(|bus| self.strips.get(bus as usize).is_some_and(|strip| strip.paused))
    }

    pub fn volume(&self, bus: Bus) -> f32 {
        self.strips.get(bus as usize).map_or(1.0, |strip| strip.volume)
    }

    pub fn set_volume(&mut self, bus: Bus, volume: f32) {
        if let Some(strip) = self.strip(bus).filter(|_| !volume.is_nan()) {
            strip.volume = volume.clamp(0.0, 4.0);
        }
    }

    pub fn set_paused(&mut self, bus: Bus, paused: bool) {
        if let Some(strip) = self.strip(bus) {
            strip.paused = paused;
        }
    }

    pub fn set_low_pass(&mut self, bus: Bus, hertz: Option<f32>, seconds: f32) {
        let hertz = hertz.filter(|&hertz| hertz < OPEN_HERTZ).map_or(OPEN_HERTZ, |hertz| hertz.max(20.0));
        if let Some(strip) = self.strip(bus) {
            steer(&mut strip.muffling, math::log2(OPEN_HERTZ / hertz), seconds);
        }
    }

    pub fn set_reverb(&mut self, bus: Bus, mix: f32, decay: f32, seconds: f32) {
        if let Some(strip) = self.strip(bus).filter(|_| !mix.is_nan() && !decay.is_nan()) {
            let is_heard = strip.reverb.value() > 0.0;
            steer(&mut strip.decay, decay.clamp(0.1, 30.0), if is_heard { seconds } else { 0.0 });
            steer(&mut strip.reverb, mix.clamp(0.0, 1.0), seconds);
        }
    }

    pub fn set_ducking(&mut self, bus: Bus, under: Bus, volume: f32, fade: f32) {
        let volume = if volume < 1.0 { volume.max(0.0) } else { 1.0 };
        let old = self.duckings.iter().position(|ducking| ducking.bus == bus && ducking.under == under);
        let gain = old.map_or(1.0, |index| self.duckings.swap_remove(index).gain);
        self.duckings.push(Ducking {
            bus,
            under,
            volume,
            fade: tamed_seconds(fade),
            gain,
            depth: 1.0 - volume.min(gain),
        });
    }

    /// Lets time pass. `is_busy` tells whether the sound of some voice passes through a bus.
    pub(super) fn advance(&mut self, dt: f32, is_busy: impl Fn(Bus) -> bool) {
        for strip in &mut self.strips {
            for glide in [&mut strip.muffling, &mut strip.reverb, &mut strip.decay] {
                glide.advance(dt);
            }
        }
        for ducking in &mut self.duckings {
            let goal = if is_busy(ducking.under) { ducking.volume } else { 1.0 };
            let step = if ducking.fade > 0.0 { ducking.depth * dt / ducking.fade } else { 1.0 };
            ducking.gain = goal.max(ducking.gain - step).min(ducking.gain + step);
        }
    }

    /// Its volume, with its ducking.
    pub(super) fn gain(&self, bus: Bus) -> f32 {
        let ducked = self.duckings.iter().filter(|ducking| ducking.bus == bus).map(|ducking| ducking.gain);
        self.volume(bus) * ducked.fold(1.0, f32::min)
    }

    pub(super) fn setting(&self, bus: Bus) -> Setting {
        let strip = &self.strips[bus as usize];
        let octaves = strip.muffling.value();
        let low_pass = (octaves > 0.0).then(|| OPEN_HERTZ / math::exp2(octaves));
        Setting { volume: self.gain(bus), low_pass, reverb: strip.reverb.value(), decay: strip.decay.value() }
    }
}

/// Asking again for the same value, as a game may in every frame, does not put off its arrival.
fn steer(glide: &mut Glide, to: f32, seconds: f32) {
    if glide.to != to || seconds < glide.left() {
        *glide = Glide::new(glide.value(), to, seconds);
    }
}
