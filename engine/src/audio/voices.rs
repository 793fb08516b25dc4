//! What is playing. It is reckoned by the game's clock, so it is the same with any device or none.

use super::mixer::Mixer;
use super::player::Channel;
use super::sound::{Manner, Music, Sound};
use crate::tree::Id;

/// The most sounds that play at once.
const MAX_VOICES: usize = 32;
/// The most copies of one sound that start in one frame. More would only be louder.
const MAX_TWINS: usize = 2;

/// Names one playing of a sound or a piece of music. Once that is over, commands to it do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Voice(u64);

/// A group of voices with a volume of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bus {
    /// Every [`Sound`].
    Sounds,
    /// All [`Music`].
    Music,
    /// All sounds and music together.
    Master,
}

pub(crate) enum Source {
    Sound(Sound),
    Music(Music),
}

impl Source {
    pub(super) fn bus(&self) -> Bus {
        if let Self::Sound(_) = self { Bus::Sounds } else { Bus::Music }
    }

    fn name(&self) -> &str {
        match self {
            Self::Sound(sound) => &sound.clip.name,
            Self::Music(music) => &music.clip.name,
        }
    }

    fn duration(&self) -> f32 {
        match self {
            Self::Sound(sound) => sound.duration(),
            Self::Music(music) => music.duration(),
        }
    }

    fn manner(&self) -> Manner {
        match self {
            Self::Sound(sound) => sound.manner,
            Self::Music(music) => music.manner,
        }
    }
}

struct Playing {
    voice: Voice,
    source: Source,
    manner: Manner,
    node: Option<Id>,
    /// The seconds of the file that are left.
    left: f32,
    /// Whether it was asked for in this frame.
    fresh: bool,
    channel: Option<Channel>,
}

#[derive(Default)]
pub(crate) struct Audio {
    /// Whether there may be a device to open. Only a game in a window has one.
    pub audible: bool,
    /// The name of each voice that is started, if a test is listening.
    pub heard: Option<Vec<String>>,
    /// Oldest first.
    playing: Vec<Playing>,
    voices: u64,
    buses: [Level; 3],
    mixer: Option<Mixer>,
    #[cfg(web)]
    asleep: bool,
}

#[derive(Clone, Copy)]
struct Level {
    volume: f32,
    paused: bool,
}

impl Default for Level {
    fn default() -> Self {
        Self { volume: 1.0, paused: false }
    }
}

impl Audio {
    pub fn play(&mut self, source: Source, node: Option<Id>) -> Voice {
        self.voices += 1;
        let voice = Voice(self.voices);
        let (name, left, manner) = (source.name(), source.duration(), source.manner());
        if let Some(heard) = &mut self.heard {
            heard.push(name.into());
        }
        let is_twin = |other: &&Playing| other.fresh && std::ptr::eq(other.source.name(), name);
        if !manner.looped && self.playing.iter().filter(is_twin).count() >= MAX_TWINS {
            return voice;
        }
        let sounds = || self.playing.iter().filter(|other| other.source.bus() == Bus::Sounds);
        if source.bus() == Bus::Sounds && sounds().count() >= MAX_VOICES {
            // Loops are missed most, so they go last.
            let oldest = sounds().min_by_key(|other| other.manner.looped).map(|other| other.voice);
            if let Some(oldest) = oldest {
                self.stop(oldest, 0.0);
            }
        }
        self.playing.push(Playing { voice, source, manner, node, left, fresh: true, channel: None });
        voice
    }

    /// Plays `music` in place of any other, unless it is playing already.
    pub fn play_music(&mut self, music: &Music, fade: f32) -> Voice {
        let same = |playing: &&Playing| std::ptr::eq(playing.source.name(), music.clip.name.as_str());
        if let Some(voice) = self.playing.iter().find(same).map(|playing| playing.voice) {
            self.change(voice, fade, |manner| {
                manner.volume = music.manner.volume;
                manner.pitch = music.manner.pitch;
            });
            return voice;
        }
        self.stop_bus(Bus::Music, fade);
        self.play(
            Source::Music(Music { manner: Manner { fade_in: fade, ..music.manner }.tamed(), ..music.clone() }),
            None,
        )
    }

    pub fn is_playing(&self, voice: Voice) -> bool {
        self.playing.iter().any(|playing| playing.voice == voice)
    }

    fn stop_where(&mut self, fade: f32, test: impl Fn(&Playing) -> bool) {
        for mut channel in self.playing.extract_if(.., |playing| test(playing)).filter_map(|playing| playing.channel) {
            channel.stop(fade);
        }
    }

    pub fn stop(&mut self, voice: Voice, fade: f32) {
        self.stop_where(fade, |playing| playing.voice == voice);
    }

    pub fn stop_bus(&mut self, bus: Bus, fade: f32) {
        self.stop_where(fade, |playing| [Bus::Master, playing.source.bus()].contains(&bus));
    }

    fn change(&mut self, voice: Voice, seconds: f32, change: impl FnOnce(&mut Manner)) {
        if let Some(playing) = self.playing.iter_mut().find(|playing| playing.voice == voice) {
            playing.change(seconds, change);
        }
    }

    pub fn set_volume(&mut self, voice: Voice, volume: f32, seconds: f32) {
        self.change(voice, seconds, |manner| manner.volume = volume);
    }

    pub fn set_pitch(&mut self, voice: Voice, pitch: f32, seconds: f32) {
        self.change(voice, seconds, |manner| manner.pitch = pitch);
    }

    pub fn set_pan(&mut self, voice: Voice, pan: f32, seconds: f32) {
        self.change(voice, seconds, |manner| manner.pan = pan);
    }

    /// Holds all sound, whatever the game has set, while its tab is hidden.
    #[cfg(web)]
    pub fn set_asleep(&mut self, asleep: bool) {
        let Level { volume, paused } = self.buses[Bus::Master as usize];
        if std::mem::replace(&mut self.asleep, asleep) != asleep
            && let Some(mixer) = &mut self.mixer
        {
            mixer.set_bus(Bus::Master as usize, volume, paused || asleep);
        }
    }

    pub fn bus_volume(&self, bus: Bus) -> f32 {
        self.buses[bus as usize].volume
    }

    pub fn set_bus(&mut self, bus: Bus, volume: Option<f32>, paused: Option<bool>) {
        let level = &mut self.buses[bus as usize];
        level.volume = volume.filter(|volume| !volume.is_nan()).map_or(level.volume, |volume| volume.clamp(0.0, 4.0));
        level.paused = paused.unwrap_or(level.paused);
        if let Some(mixer) = &mut self.mixer {
            mixer.set_bus(bus as usize, level.volume, level.paused);
        }
    }

    /// Ends a frame: starts what was asked for, and lets time pass. `pan_of` gives `None` for a node that is gone.
    pub fn advance(&mut self, dt: f32, pan_of: impl Fn(Id) -> Option<f32>) {
        if self.audible && self.mixer.is_none() && !self.playing.is_empty() {
            self.mixer = Mixer::open().inspect_err(|cause| log::warn!("there is no sound: {cause}")).ok();
            self.audible = self.mixer.is_some();
            for bus in [Bus::Sounds, Bus::Music, Bus::Master] {
                self.set_bus(bus, None, None);
            }
        }
        self.stop_where(0.05, |playing| playing.node.is_some_and(|node| pan_of(node).is_none()));
        self.playing.retain_mut(|playing| {
            if let Some(pan) = playing.node.and_then(&pan_of) {
                playing.change(dt, |manner| manner.pan = pan);
            }
            let fresh = std::mem::take(&mut playing.fresh);
            // What began before there was a device starts late, unless it is a short sound.
            if playing.channel.is_none() && (fresh || playing.manner.looped) {
                playing.channel = self.mixer.as_mut().and_then(|mixer| mixer.start(&playing.source, playing.manner));
            }
            if !fresh && ![playing.source.bus(), Bus::Master].iter().any(|&bus| self.buses[bus as usize].paused) {
                playing.left -= dt * playing.manner.pitch;
            }
            playing.manner.looped || playing.left > 0.0
        });
    }

    /// Starts again each loop that was loaded from `path`, so that a new file is heard.
    #[cfg(hot_reload)]
    pub fn restart(&mut self, path: &str) {
        let loops = self.playing.iter_mut().filter(|playing| playing.manner.looped && playing.source.name() == path);
        for mut channel in loops.filter_map(|playing| playing.channel.take()) {
            channel.stop(0.0);
        }
    }
}

impl Playing {
    fn change(&mut self, seconds: f32, change: impl FnOnce(&mut Manner)) {
        let old = self.manner;
        change(&mut self.manner);
        self.manner = self.manner.tamed();
        if let Some(channel) = &mut self.channel {
            channel.change(old, self.manner, seconds);
        }
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        self.stop_bus(Bus::Master, 0.0);
    }
}
