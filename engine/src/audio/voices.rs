//! What is playing. It is reckoned by the game's clock, so it is the same with any device or none.

use super::buses::{Bus, Buses};
use super::mixer::Mixer;
use super::playing::{Place, Playing, Source, Spot};
use super::recorder::Recorder;
use super::sound::{Manner, Music};
use super::{Output, RATE};
use crate::tree::Id;

/// The most sounds that play at once.
const MAX_VOICES: usize = 32;
/// The most sounds out of range, which only keep time.
const MAX_DISTANT: usize = 1024;
/// The most copies of one sound that start in one frame. More would only be louder.
const MAX_TWINS: usize = 2;

/// Names one playing of a sound or a piece of music. Once that is over, commands to it do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Voice(u64);

#[derive(Default)]
pub(crate) struct Audio {
    /// Whether there may be a device to open. Only a game in a window has one.
    pub audible: bool,
    /// The name of each voice that is started, if a test is listening.
    pub heard: Option<Vec<String>>,
    pub buses: Buses,
    pub listener: Option<Id>,
    /// Oldest first.
    playing: Vec<Playing>,
    voices: u64,
    mixer: Option<Mixer>,
    output: Output,
    recorder: Option<Recorder>,
    asleep: bool,
    /// [`Self::mix`], once there is anything to mix. A silent game is then linked without the decoders.
    mix: Option<fn(&mut Self, f32)>,
}

impl Audio {
    pub fn play(&mut self, source: Source, place: Option<Place>, spot: Option<Spot>) -> Voice {
        self.mix = Some(Self::mix);
        self.voices += 1;
        let voice = Voice(self.voices);
        if let Some(heard) = &mut self.heard {
            heard.push(source.name().into());
        }
        let mut new = Playing::new(voice, source, place);
        if !self.buses.has(new.manner.bus) {
            new.manner.bus = if new.is_music() { Bus::Music } else { Bus::Sounds };
        }
        if let Some(spot) = spot {
            new.move_to(spot, 0.0);
        }
        if self.make_room(&new) {
            self.playing.push(new);
        }
        voice
    }

    /// Stops whatever must give way to `new`. Returns false if `new` itself must.
    fn make_room(&mut self, new: &Playing) -> bool {
        let is_twin = |other: &&Playing| {
            other.fresh && other.manner.bus == new.manner.bus && std::ptr::eq(other.source.name(), new.source.name())
        };
        let twins = || self.playing.iter().filter(is_twin);
        if !new.manner.looped && twins().count() >= MAX_TWINS {
            let farther = twins().filter(|twin| !twin.manner.looped && twin.dials.carry < new.dials.carry);
            let Some(farthest) = farther.min_by(|a, b| a.dials.carry.total_cmp(&b.dials.carry)) else { return false };
            self.stop(farthest.voice, 0.0);
        }
        let rivals =
            || self.playing.iter().filter(|other| !other.is_music() && other.is_in_range() == new.is_in_range());
        if !new.is_music() && rivals().count() >= if new.is_in_range() { MAX_VOICES } else { MAX_DISTANT } {
            // Loops are missed most, so they go last. A hail of shots must not cut off speech on another bus.
            if let Some(oldest) = rivals().min_by_key(|other| (other.manner.looped, other.manner.bus != new.manner.bus))
            {
                self.stop(oldest.voice, 0.0);
            }
        }
        true
    }

    /// Plays `music` in place of any other on its bus, unless it is playing there already.
    pub fn play_music(&mut self, music: &Music, fade: f32) -> Voice {
        let is_rival = |playing: &Playing| playing.is_music() && playing.manner.bus == music.manner.bus;
        let is_same = |playing: &Playing| std::ptr::eq(playing.source.name(), music.clip.name.as_str());
        if let Some(playing) = self.playing.iter_mut().find(|playing| is_rival(playing) && is_same(playing)) {
            playing.change(fade, |manner| {
                manner.volume = music.manner.volume;
                manner.pitch = music.manner.pitch;
            });
            if playing.manner.loop_points != music.manner.loop_points {
                playing.manner.loop_points = music.manner.loop_points;
                playing.manner.looped = music.manner.looped;
                playing.silence(0.0);
            }
            return playing.voice;
        }
        stop_where(&mut self.playing, fade, is_rival);
        let manner = Manner { fade_in: fade, ..music.manner }.tamed();
        self.play(Source::Music(Music { manner, ..music.clone() }), None, None)
    }

    fn find(&self, voice: Voice) -> Option<&Playing> {
        self.playing.iter().find(|playing| playing.voice == voice)
    }

    fn edit(&mut self, voice: Voice, edit: impl FnOnce(&mut Playing)) {
        if let Some(playing) = self.playing.iter_mut().find(|playing| playing.voice == voice) {
            edit(playing);
        }
    }

    pub fn is_playing(&self, voice: Voice) -> bool {
        self.find(voice).is_some()
    }

    pub fn position(&self, voice: Voice) -> Option<f32> {
        self.find(voice).filter(|playing| !playing.is_over()).map(|playing| playing.position as f32)
    }

    pub fn newest(&self, name: &str) -> Option<Voice> {
        self.playing.iter().rfind(|playing| playing.source.name() == name).map(|playing| playing.voice)
    }

    /// All that a voice's amplitude is multiplied by.
    pub fn gain(&self, voice: Voice) -> Option<f32> {
        let Playing { dials, manner, .. } = self.find(voice)?;
        let buses: f32 = self.buses.route(manner.bus).map(|bus| self.buses.gain(bus)).product();
        let own = dials.volume.loudness() * dials.fade.loudness() * dials.carry;
        Some(if self.buses.is_held(manner.bus) { 0.0 } else { own * buses })
    }

    pub fn pan(&self, voice: Voice) -> Option<f32> {
        self.find(voice).map(|playing| playing.dials.pan.value())
    }

    pub fn stop(&mut self, voice: Voice, fade: f32) {
        stop_where(&mut self.playing, fade, |playing| playing.voice == voice);
    }

    pub fn stop_bus(&mut self, bus: Bus, fade: f32) {
        stop_where(&mut self.playing, fade, |playing| self.buses.feeds(playing.manner.bus, bus));
    }

    pub fn seek(&mut self, voice: Voice, seconds: f32) {
        if !seconds.is_nan() {
            self.edit(voice, |playing| playing.seek(seconds.clamp(0.0, f32::MAX).into()));
        }
    }

    pub fn set_volume(&mut self, voice: Voice, volume: f32, seconds: f32) {
        self.edit(voice, |playing| playing.change(seconds, |manner| manner.volume = volume));
    }

    pub fn set_pitch(&mut self, voice: Voice, pitch: f32, seconds: f32) {
        self.edit(voice, |playing| playing.change(seconds, |manner| manner.pitch = pitch));
    }

    pub fn set_pan(&mut self, voice: Voice, pan: f32, seconds: f32) {
        self.edit(voice, |playing| playing.change(seconds, |manner| manner.pan = pan));
    }

    /// Holds all sound, whatever the game has set, while it is in the background or seeks. It needs no frame to take effect.
    #[allow(dead_code, reason = "a desktop with no replays never puts a game to sleep")]
    pub fn set_asleep(&mut self, asleep: bool) {
        if std::mem::replace(&mut self.asleep, asleep) != asleep
            && let Some(mixer) = &mut self.mixer
        {
            mixer.follow(&self.buses, asleep, 0.0);
            // As under a pause, each voice starts again from its position.
            for playing in self.playing.iter_mut().filter(|_| asleep) {
                playing.silence(0.0);
            }
        }
    }

    /// Has each frame from now on mixed for a test, and exchanges the list that the samples are added to.
    pub fn record(&mut self, samples: Option<Vec<[f32; 2]>>) -> Option<Vec<[f32; 2]>> {
        self.mix = Some(Self::mix);
        if self.mixer.is_none() {
            let (mixer, renderer) = Mixer::new(RATE)?;
            self.mixer = Some(mixer);
            self.recorder = Some(Recorder::new(renderer));
        }
        std::mem::replace(&mut self.recorder.as_mut()?.samples, samples)
    }

    /// Sends all sound from now on to a recorder that the caller draws on, as a device would.
    #[cfg(films)]
    pub fn divert(&mut self, rate: u32) -> Option<Recorder> {
        let (mixer, renderer) = Mixer::new(rate)?;
        self.mixer = Some(mixer);
        Some(Recorder::new(renderer))
    }

    /// Ends a frame: lets time pass, and starts what was asked for. `spot_of` gives `None` for a node that is gone.
    pub fn advance(&mut self, dt: f32, spot_of: impl Fn(Place) -> Option<Spot>) {
        self.playing.retain_mut(|playing| {
            if let Some(place) = playing.place {
                let Some(spot) = spot_of(place) else {
                    playing.silence(0.05);
                    return false;
                };
                playing.move_to(spot, dt);
            }
            if !self.buses.is_held(playing.manner.bus) {
                playing.advance(dt);
            }
            playing.end_frame();
            !playing.is_over()
        });
        let mut sounding = 0u64;
        for playing in
            self.playing.iter().filter(|playing| playing.is_in_range() && !self.buses.is_held(playing.manner.bus))
        {
            sounding = self.buses.route(playing.manner.bus).fold(sounding, |set, bus| set | 1 << bus as u32);
        }
        self.buses.advance(dt, |bus| sounding & 1 << bus as u32 != 0);
        #[cfg(web)]
        if self.audible {
            self.output.listen();
        }
        if let Some(mix) = self.mix {
            mix(self, dt);
        }
    }

    fn mix(&mut self, dt: f32) {
        if self.audible && self.mixer.is_none() {
            self.mixer = self.output.open(!self.playing.is_empty());
        }
        let Some(mixer) = &mut self.mixer else { return };
        mixer.follow(&self.buses, self.asleep, dt);
        if !self.asleep {
            for playing in &mut self.playing {
                // A pause fades out over a moment, so a channel that was kept would run ahead of the position each time.
                if self.buses.is_held(playing.manner.bus) {
                    playing.silence(0.0);
                } else {
                    playing.sound(mixer, &self.buses);
                }
            }
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.mix(dt);
        }
        #[cfg(web)]
        self.output.pump();
    }

    /// Starts again each loop that was loaded from `path`, so that a new file is heard.
    #[cfg(hot_reload)]
    pub fn restart(&mut self, path: &str) {
        for playing in self.playing.iter_mut().filter(|playing| playing.manner.looped && playing.source.name() == path)
        {
            playing.seek(0.0);
        }
    }
}

fn stop_where(all: &mut Vec<Playing>, fade: f32, test: impl Fn(&Playing) -> bool) {
    for mut playing in all.extract_if(.., |playing| test(playing)) {
        playing.silence(fade);
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        stop_where(&mut self.playing, 0.0, |_| true);
    }
}
