//! One voice, on the game's side.

use super::Voice;
use super::buses::Buses;
use super::glide::{Dials, Glide};
use super::mixer::Mixer;
use super::player::{Channel, Cue};
use super::sound::{Manner, Music, Sound};
use super::tape::{Stream, Tape};
use crate::tree::Id;
use glam::Vec2;

pub(crate) enum Source {
    Sound(Sound),
    Music(Music),
}

impl Source {
    /// Every copy of one file gives the very same text, so its address tells files apart.
    pub(super) fn name(&self) -> &str {
        match self {
            Self::Sound(sound) => &sound.clip.name,
            Self::Music(music) => &music.clip.name,
        }
    }

    fn rate_and_frames(&self) -> (u32, usize) {
        match self {
            Self::Sound(sound) => (sound.clip.rate, sound.clip.frames),
            Self::Music(music) => (music.clip.rate, music.clip.frames),
        }
    }

    fn tape(&self, from: usize) -> Option<Tape> {
        Some(match self {
            Self::Sound(sound) => Tape::Whole(sound.clip.data.clone()),
            Self::Music(music) => Tape::Streamed(Box::new(Stream::open(music.clip.data.clone(), from)?)),
        })
    }
}

/// What a sound comes from.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    Node(Id),
    Point(Vec2),
}

/// Where a place is, to the listener.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub pan: f32,
    pub distance: f32,
}

pub(super) struct Playing {
    pub voice: Voice,
    pub source: Source,
    /// What the dials are heading for.
    pub manner: Manner,
    pub dials: Dials,
    pub place: Option<Place>,
    /// Seconds into the file.
    pub position: f64,
    /// Whether it was asked for in this frame.
    pub fresh: bool,
    /// Whether it was put at its position in this frame, and so has had no time to play from there.
    is_cued: bool,
    /// There is none while there is no mixer, or while it is out of range.
    channel: Option<Channel>,
}

impl Playing {
    pub fn new(voice: Voice, source: Source, place: Option<Place>) -> Self {
        let manner = match &source {
            Source::Sound(sound) => sound.manner,
            Source::Music(music) => music.manner,
        };
        let dials = Dials::new(&manner);
        Self { voice, source, manner, dials, place, position: 0.0, fresh: true, is_cued: true, channel: None }
    }

    pub fn is_music(&self) -> bool {
        matches!(self.source, Source::Music(_))
    }

    pub fn is_in_range(&self) -> bool {
        self.dials.carry > 0.0
    }

    pub fn is_over(&self) -> bool {
        let (rate, frames) = self.source.rate_and_frames();
        !self.manner.looped && self.position >= frames as f64 / f64::from(rate)
    }

    /// Goes to another manner in `seconds`. A voice that has yet to be heard starts in it.
    pub fn change(&mut self, seconds: f32, change: impl FnOnce(&mut Manner)) {
        let old = self.manner;
        change(&mut self.manner);
        self.manner = self.manner.tamed();
        let seconds = if self.fresh { 0.0 } else { seconds };
        let (new, dials) = (self.manner, &mut self.dials);
        let mut turn = |dial: &mut Glide, from: f32, to: f32, send: fn(&mut Channel, &Glide)| {
            *dial = Glide::new(from, to, seconds);
            if let Some(channel) = &mut self.channel {
                send(channel, dial);
            }
        };
        let Dials { volume, pitch, pan, .. } = *dials;
        if new.volume != old.volume {
            turn(&mut dials.volume, volume.loudness(), new.volume, Channel::set_volume);
        }
        if new.pitch != old.pitch {
            turn(&mut dials.pitch, pitch.value(), new.pitch, Channel::set_pitch);
        }
        if new.pan != old.pan {
            turn(&mut dials.pan, pan.value(), new.pan, Channel::set_pan);
        }
    }

    pub fn move_to(&mut self, spot: Spot, seconds: f32) {
        self.change(seconds, |manner| manner.pan = spot.pan);
        let carry = self.manner.carry(spot.distance);
        let old = std::mem::replace(&mut self.dials.carry, carry);
        if !self.is_in_range() {
            self.silence(seconds);
        } else if let Some(channel) = self.channel.as_mut().filter(|_| carry != old) {
            channel.set_carry(carry, seconds);
        }
    }

    /// Gives up its channel. If it goes on playing, it gets another at its position.
    pub fn silence(&mut self, fade: f32) {
        if let Some(channel) = self.channel.take() {
            channel.stop(fade);
        }
    }

    pub fn seek(&mut self, seconds: f64) {
        self.silence(0.0);
        self.set_position(seconds);
        self.is_cued = true;
    }

    fn set_position(&mut self, seconds: f64) {
        self.position = seconds;
        let (rate, frames) = self.source.rate_and_frames();
        if let Some(lap) = self.manner.lap(rate, frames) {
            let [start, end] = [lap.start, lap.end].map(|frame| frame as f64 / f64::from(rate));
            if seconds >= end {
                self.position = start + (seconds - start) % (end - start);
            }
        }
    }

    pub fn advance(&mut self, dt: f32) {
        let played = self.dials.advance(if self.fresh { 0.0 } else { dt });
        if !self.is_cued {
            self.set_position(self.position + played);
        }
    }

    /// Gives it a channel if it lacks one and can be heard.
    pub fn sound(&mut self, mixer: &mut Mixer, buses: &Buses) {
        if self.channel.is_some() || !self.is_in_range() {
            return;
        }
        let (rate, frames) = self.source.rate_and_frames();
        let lap = self.manner.lap(rate, frames);
        let from = (self.position * f64::from(rate)).round() as usize;
        let from = lap.as_ref().filter(|lap| from >= lap.end).map_or(from, |lap| lap.start);
        let cue = |held| Some(Cue { tape: self.source.tape(from)?, rate, from, lap, dials: self.dials, held });
        self.channel = mixer.start(self.manner.bus, buses, cue);
    }

    pub fn end_frame(&mut self) {
        self.fresh = false;
        self.is_cued = false;
    }
}
