//! Sounds, music, voices and buses.

use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::{Action, Bus, Director, Id, Music, Result, Sound, Vec2, Voice, play};
use mlua::Value;

/// What Lua is taken to need for a pair of samples.
const PAIR_BYTES: usize = 112;
const BUSES: [(&str, Bus); 3] = [("Sounds", Bus::Sounds), ("Music", Bus::Music), ("Master", Bus::Master)];

object!(Sound: shared);
object!(Music: shared);
object!(Voice: eq);

impl Class for Bus {
    const NAME: &'static str = "Bus";
    const EQUALS: Option<fn(&Self, &Self) -> bool> = Some(|a, b| a == b);
}

impl Typed for Bus {
    const KIND: Kind = Kind::Alias("Bus", "\"Sounds\"|\"Music\"|\"Master\"|userdata");
}

impl FromScript for Bus {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let own = Borrowed::<Self>::from_script(value, cx).map(|bus| *bus);
        let bus = own.or_else(|_| Call::choose(value, &BUSES.map(|(name, _)| name)).map(|place| BUSES[place].1));
        bus.map_err(|fault| format!("{fault} (for any other bus, pass what `d:add_bus` gave)").into())
    }
}

impl IntoScript for Bus {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        Object::wrap(self, vm)
    }
}

/// A left and a right sample, or one for both.
struct Stereo([f32; 2]);

impl Typed for Stereo {
    const KIND: Kind = Kind::Named("number|number[]");
}

impl FromScript for Stereo {
    fn from_script(value: &Value, _: Cx) -> Fallible<Self> {
        let pair = Pair::read(value).map_err(|_| expected("a number, or {left, right}", value))?;
        Ok(Self(pair.0.to_array()))
    }
}

fn samples(d: &Director, sound: &Sound) -> Fallible<Vec<[f32; 2]>> {
    reserve(d, sound.samples().len().saturating_mul(PAIR_BYTES))?;
    Ok(sound.samples().collect())
}

pub(super) fn declare(api: &mut Api) {
    assets(api);
    voices(api);
    buses(api);
}

/// Declares what sounds and music both have.
macro_rules! playable {
    ($api:ident, $Type:ident) => {
        bind!($api, $Type {
            /// The seconds that it takes to play once, at its natural pitch.
            fn duration(this: &Self) -> f32;
            /// A copy that plays at `volume` times the file's amplitude, from 0 to 4.
            fn volume(this: &Self, volume: f32) -> Self;
            /// A copy that plays `pitch` times as fast and as high as the file, from 1/16 to 16.
            fn pitch(this: &Self, pitch: f32) -> Self;
            /// A copy that plays over and over, or with `false`, once.
            fn looped(this: &Self, looped: bool) -> Self;
            /// A copy that plays from its beginning, and then repeats the seconds from `from` to `to` or to its end.
            fn loop_points(this: &Self, from: f64, to: Option<f64>) -> Self =
                this.loop_points(from..to.unwrap_or(f64::INFINITY));
            /// A copy that plays on another bus.
            fn bus(this: &Self, bus: Bus) -> Self;
        })
    };
}

fn assets(api: &mut Api) {
    api.asset::<Sound>(&["sound", "wav", "ogg", "mp3", "flac"]);
    api.asset::<Music>(&["music"]);
    playable!(api, Sound);
    playable!(api, Music);
    bind!(api, Sound with d {
        /// A sound made by the game, at `rate` samples a second. Each is a number from -1 to 1, or `{left, right}`.
        fn from_samples(name: &str, rate: u32, samples: Vec<Stereo>) -> Self =
            Self::from_samples(name, rate, samples.into_iter().map(|sample| sample.0));
        fn samples(this: &Self) -> Vec<[f32; 2]> = samples(d, this)?;
        fn pan(this: &Self, pan: f32) -> Self;
        fn fade_in(this: &Self, seconds: f32) -> Self;
        fn range(this: &Self, near: f32, far: f32) -> Self;
    });
    bind!(api, Globals {
        fn play(sound: &Sound) -> Action;
    });
}

fn voices(api: &mut Api) {
    bind!(api, Director as d {
        fn play(sound: &Sound) -> Voice;
        fn play_on(node: Id, sound: &Sound) -> Voice;
        fn play_at(point: Vec2, sound: &Sound) -> Voice;
        fn play_music(music: &Music, fade: Option<f32>) -> Voice = d.play_music(music, fade.unwrap_or(0.0));
        fn set_sound_listener(node: Id);
        fn clear_sound_listener();
        fn is_playing(voice: Voice) -> bool;
        fn voice_position(voice: Voice) -> Option<f32>;
        fn seek_voice(voice: Voice, seconds: f32);
        fn stop_voice(voice: Voice, fade: Option<f32>) = d.stop_voice(voice, fade.unwrap_or(0.0));
        fn set_voice_volume(voice: Voice, volume: f32, seconds: Option<f32>) =
            d.set_voice_volume(voice, volume, seconds.unwrap_or(0.0));
        fn set_voice_pitch(voice: Voice, pitch: f32, seconds: Option<f32>) =
            d.set_voice_pitch(voice, pitch, seconds.unwrap_or(0.0));
        fn set_voice_pan(voice: Voice, pan: f32, seconds: Option<f32>) =
            d.set_voice_pan(voice, pan, seconds.unwrap_or(0.0));
    });
}

fn buses(api: &mut Api) {
    bind!(api, Director as d {
        fn add_bus(name: &str, parent: Bus) -> Result<Bus>;
        fn stop_bus(bus: Bus, fade: Option<f32>) = d.stop_bus(bus, fade.unwrap_or(0.0));
        fn bus_volume(bus: Bus) -> f32;
        fn set_bus_volume(bus: Bus, volume: f32);
        fn set_bus_paused(bus: Bus, paused: bool);
        fn set_bus_low_pass(bus: Bus, hertz: Option<f32>, seconds: Option<f32>) =
            d.set_bus_low_pass(bus, hertz, seconds.unwrap_or(0.0));
        fn set_bus_reverb(bus: Bus, mix: f32, decay: f32, seconds: Option<f32>) =
            d.set_bus_reverb(bus, mix, decay, seconds.unwrap_or(0.0));
        fn set_bus_ducking(bus: Bus, under: Bus, volume: f32, fade: f32);
    });
}
