//! Playing sounds and music.

use super::Director;
use crate::action::Action;
use crate::audio::{Bus, Music, Sound, Source, Voice};
use crate::draw::Space;
use crate::tree::Id;
use glam::Vec2;

/// How far to one side a node at the edge of the screen sounds. All the way is harsh in headphones.
const EDGE_PAN: f32 = 0.8;

/// Plays `sound` as [`Director::play`] does, and takes no time. It outlasts the node that runs the action.
pub fn play(sound: &Sound) -> Action {
    let sound = sound.clone();
    super::verbs::instant(move |d, _| _ = d.play(&sound))
}

/// # Sound
impl Director {
    /// Plays a sound. It runs on real time, whatever the time scale and through a [pause](Self::pause).
    ///
    /// Up to 32 play at once, and then the oldest gives way. Of one sound, two start in a frame.
    pub fn play(&mut self, sound: &Sound) -> Voice {
        self.audio.play(Source::Sound(sound.clone()), None)
    }

    /// Plays a sound that pans with a node's place on the screen, and ends when the node is removed. It has the limits
    /// of [`play`](Self::play).
    pub fn play_on(&mut self, node: Id<impl Sized>, sound: &Sound) -> Voice {
        self.audio.play(Source::Sound(sound.clone()), Some(node.untyped()))
    }

    /// Cross-fades from any music that is playing to this, over `fade` seconds. If this is playing already, it goes on.
    pub fn play_music(&mut self, music: &Music, fade: f32) -> Voice {
        self.audio.play_music(music, fade)
    }

    /// Whether a voice has neither ended nor been stopped. The answer does not depend on the device.
    pub fn is_playing(&self, voice: Voice) -> bool {
        self.audio.is_playing(voice)
    }

    /// Fades a voice out over `fade` seconds.
    pub fn stop_voice(&mut self, voice: Voice, fade: f32) {
        self.audio.stop(voice, fade);
    }

    /// Takes a voice to another [volume](Sound::volume) over `seconds`.
    pub fn set_voice_volume(&mut self, voice: Voice, volume: f32, seconds: f32) {
        self.audio.set_volume(voice, volume, seconds);
    }

    /// Takes a voice to another [pitch](Sound::pitch) over `seconds`.
    pub fn set_voice_pitch(&mut self, voice: Voice, pitch: f32, seconds: f32) {
        self.audio.set_pitch(voice, pitch, seconds);
    }

    /// Takes a voice to another [pan](Sound::pan) over `seconds`.
    pub fn set_voice_pan(&mut self, voice: Voice, pan: f32, seconds: f32) {
        self.audio.set_pan(voice, pan, seconds);
    }

    /// Fades out all that is playing on a bus, over `fade` seconds.
    pub fn stop_bus(&mut self, bus: Bus, fade: f32) {
        self.audio.stop_bus(bus, fade);
    }

    /// What a bus multiplies the amplitude of its voices by.
    pub fn bus_volume(&self, bus: Bus) -> f32 {
        self.audio.bus_volume(bus)
    }

    /// Sets what a bus multiplies the amplitude of its voices by, from 0 to 4. The default is 1.
    pub fn set_bus_volume(&mut self, bus: Bus, volume: f32) {
        self.audio.set_bus(bus, Some(volume), None);
    }

    /// Holds all that is on a bus where it is, or lets it go on.
    pub fn set_bus_paused(&mut self, bus: Bus, paused: bool) {
        self.audio.set_bus(bus, None, Some(paused));
    }

    pub(super) fn mix_sound(&mut self, dt: f32) {
        let mut audio = std::mem::take(&mut self.audio);
        audio.advance(dt, |node| {
            let space = self.tree.look(self.tree.live(node)?).space;
            let place = self.to_world(node, Vec2::ZERO);
            let x = if space == Space::Screen { place.x } else { self.world_to_screen(place).x };
            let screen = self.screen();
            Some((x - screen.center().x) / screen.size().x * 2.0 * EDGE_PAN)
        });
        self.audio = audio;
    }
}
