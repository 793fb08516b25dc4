//! Playing sounds and music.

use super::Director;
use crate::action::Action;
use crate::audio::{Bus, Music, Place, Sound, Source, Spot, Voice};
use crate::base::Result;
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
        self.audio.play(Source::Sound(sound.clone()), None, None)
    }

    /// Plays a sound that pans with a node's place on the screen, and ends when the node is removed. It has the limits
    /// of [`play`](Self::play). With a [range](Sound::range), it also fades with distance.
    pub fn play_on(&mut self, node: Id<impl Sized>, sound: &Sound) -> Voice {
        self.play_from(Place::Node(node.untyped()), sound)
    }

    /// Plays a sound as [`play_on`](Self::play_on) does, but at a point of the world, so that it can outlast its cause.
    pub fn play_at(&mut self, point: impl Into<Vec2>, sound: &Sound) -> Voice {
        self.play_from(Place::Point(point.into()), sound)
    }

    /// Has sounds that are on nodes or at points heard from this node. By default, or once the node is removed, they are
    /// heard from the middle of the screen.
    pub fn set_sound_listener(&mut self, node: Id<impl Sized>) {
        self.audio.listener = Some(node.untyped());
    }

    /// Has sounds heard from the middle of the screen again.
    pub fn clear_sound_listener(&mut self) {
        self.audio.listener = None;
    }

    /// Cross-fades to this over `fade` seconds, from any music that is playing on the same [bus](Music::bus). If this
    /// is playing there already, it goes on.
    pub fn play_music(&mut self, music: &Music, fade: f32) -> Voice {
        self.audio.play_music(music, fade)
    }

    /// Whether a voice has neither ended nor been stopped. The answer does not depend on the device.
    pub fn is_playing(&self, voice: Voice) -> bool {
        self.audio.is_playing(voice)
    }

    /// How many seconds into its file a voice is, or `None` if it is over. It goes by the game's clock, not the device's.
    pub fn voice_position(&self, voice: Voice) -> Option<f32> {
        self.audio.position(voice)
    }

    /// Has a voice go on from `seconds` into its file. Past the end, a loop wraps round and any other voice ends.
    pub fn seek_voice(&mut self, voice: Voice, seconds: f32) {
        self.audio.seek(voice, seconds);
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

    /// Makes a bus that feeds into `parent`, and so takes its volume, pause and effects too. If there is one of this
    /// name already, that is returned. It is an error if that has another parent, or if there are 32.
    pub fn add_bus(&mut self, name: &str, parent: Bus) -> Result<Bus> {
        self.audio.buses.add(name, parent)
    }

    /// Fades out all that is playing on a bus and those that feed it, over `fade` seconds.
    pub fn stop_bus(&mut self, bus: Bus, fade: f32) {
        self.audio.stop_bus(bus, fade);
    }

    /// What a bus multiplies the amplitude of its voices by.
    pub fn bus_volume(&self, bus: Bus) -> f32 {
        self.audio.buses.volume(bus)
    }

    /// Sets what a bus multiplies the amplitude of its voices by, from 0 to 4. The default is 1.
    pub fn set_bus_volume(&mut self, bus: Bus, volume: f32) {
        self.audio.buses.set_volume(bus, volume);
    }

    /// Holds all that is on a bus where it is, or lets it go on.
    pub fn set_bus_paused(&mut self, bus: Bus, paused: bool) {
        self.audio.buses.set_paused(bus, paused);
    }

    /// Muffles a bus, by taking the cutoff of its low-pass filter to `hertz` over `seconds`. `None` opens it again.
    pub fn set_bus_low_pass(&mut self, bus: Bus, hertz: impl Into<Option<f32>>, seconds: f32) {
        self.audio.buses.set_low_pass(bus, hertz.into(), seconds);
    }

    /// Takes the share of a bus that is reverb to `mix`, from 0 to 1, over `seconds`. The reverb dies away in `decay`
    /// seconds, from 0.1 to 30: about 0.5 for a room, 2 for a hall and 5 for a cave.
    pub fn set_bus_reverb(&mut self, bus: Bus, mix: f32, decay: f32, seconds: f32) {
        self.audio.buses.set_reverb(bus, mix, decay, seconds);
    }

    /// Turns a bus down to `volume` times its own whenever something plays on `under`, as music makes room for speech.
    /// Going down and coming back each take `fade` seconds. A volume of 1 undoes it. Of several, the lowest holds.
    pub fn set_bus_ducking(&mut self, bus: Bus, under: Bus, volume: f32, fade: f32) {
        self.audio.buses.set_ducking(bus, under, volume, fade);
    }

    fn play_from(&mut self, place: Place, sound: &Sound) -> Voice {
        let spot = self.spot_of(place, self.audio.listener);
        self.audio.play(Source::Sound(sound.clone()), Some(place), spot)
    }

    /// A place in the world and on the screen. It is `None` for a node that is gone.
    fn locate_sound(&self, place: Place) -> Option<(Vec2, Vec2)> {
        let (point, is_on_screen) = match place {
            Place::Point(point) => (point, false),
            Place::Node(node) => {
                let space = self.tree.look(self.tree.live(node)?).space;
                (self.to_world(node, Vec2::ZERO), space == Space::Screen)
            }
        };
        Some(if is_on_screen { (self.middle_of_view(), point) } else { (point, self.world_to_screen(point)) })
    }

    /// The point of the world that the first camera puts in the middle of the screen.
    fn middle_of_view(&self) -> Vec2 {
        let to_screen = self.cameras().first_transform(self.scenes.current);
        let middle = self.screen().center();
        if to_screen.matrix2.determinant().is_normal() { to_screen.inverse().transform_point2(middle) } else { middle }
    }

    fn spot_of(&self, place: Place, listener: Option<Id>) -> Option<Spot> {
        let screen = self.screen();
        let (in_world, on_screen) = self.locate_sound(place)?;
        let listener = listener.and_then(|node| self.locate_sound(Place::Node(node)));
        let (ear_in_world, ear_on_screen) = listener.unwrap_or_else(|| (self.middle_of_view(), screen.center()));
        let pan = (on_screen.x - ear_on_screen.x) / screen.size().x * 2.0 * EDGE_PAN;
        Some(Spot { pan, distance: in_world.distance(ear_in_world) })
    }

    pub(super) fn mix_sound(&mut self, dt: f32) {
        let mut audio = std::mem::take(&mut self.audio);
        let listener = audio.listener;
        audio.advance(dt, |place| self.spot_of(place, listener));
        self.audio = audio;
    }
}
