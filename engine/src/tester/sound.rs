//! Ears, for a test to listen with.

use super::Tester;
use crate::audio::Voice;
use crate::base::Result;

impl Tester {
    /// The newest voice that is playing the sound or music of this name.
    pub fn voice(&self, name: &str) -> Option<Voice> {
        self.d.audio.newest(name)
    }

    /// What a voice's amplitude is multiplied by just now: its own volume and fade, its distance, and its buses with
    /// their ducking. It is 0 on a paused bus, and `None` once the voice is over.
    pub fn voice_volume(&self, voice: Voice) -> Option<f32> {
        self.d.audio.gain(voice)
    }

    /// Where a voice is just now, from -1 on the left to 1 on the right. It is `None` once the voice is over.
    pub fn voice_pan(&self, voice: Voice) -> Option<f32> {
        self.d.audio.pan(voice)
    }

    /// Runs frames as [`seconds`](Self::seconds) does, and returns what would go to the speakers: pairs of a left and a
    /// right sample, at 48,000 a second. Mixing begins with the first call, so no echo from before that is heard.
    pub fn record_sound(&mut self, seconds: f32) -> Result<Vec<[f32; 2]>> {
        self.d.audio.record(Some(Vec::new()));
        let ran = self.seconds(seconds);
        let samples = self.d.audio.record(None);
        ran.map(|()| samples.unwrap_or_default())
    }
}
