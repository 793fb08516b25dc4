//! Sounds, music and buses.

use crate::script::bind::*;
use crate::*;

object!(Sound: shared);
object!(Music: shared);
object!(Voice: eq);

pub(super) fn declare(api: &mut Api) {
    api.asset::<Sound>(&["sound", "wav", "ogg", "mp3", "flac"]);
    api.asset::<Music>(&["music"]);
    bind!(api, Sound {
        fn volume(this: &Self, volume: f32) -> Self;
        fn pitch(this: &Self, pitch: f32) -> Self;
        fn pan(this: &Self, pan: f32) -> Self;
        fn looped(this: &Self, looped: bool) -> Self;
    });
    bind!(api, Globals {
        fn play(sound: &Sound) -> Action;
    });
    bind!(api, Director as d {
        fn play(sound: &Sound) -> Voice;
        fn play_on(node: Id, sound: &Sound) -> Voice;
        fn play_music(music: &Music, fade: f32) -> Voice;
        fn stop_voice(voice: Voice, fade: f32);
    });
}
