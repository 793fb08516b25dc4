//! One voice, on the mixer's thread.

use super::glide::{Dials, FALL, Glide, MOMENT, RISE, decibels, over};
use super::tape::Tape;
use kira::command::ValueChangeCommand as Change;
use kira::sound::{Sound, SoundData};
use kira::{Decibels, Easing, Frame, Panning, Parameter, Tween, info::Info};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

kira::command_writers_and_readers! {
    volume: Change<Decibels>,
    carry: Change<f32>,
    pitch: Change<f64>,
    pan: Change<Panning>,
    stop: Tween,
}

/// The game's end of a voice. Each command has it follow what is left of a glide.
pub(super) struct Channel(CommandWriters);

impl Channel {
    pub fn set_volume(&mut self, volume: &Glide) {
        let tween = over(volume.left(), volume.loudness_curve());
        self.0.volume.write(Change { target: decibels(volume.to).into(), tween });
    }

    pub fn set_carry(&mut self, carry: f32, seconds: f32) {
        self.0.carry.write(Change { target: carry.into(), tween: over(seconds, Easing::Linear) });
    }

    pub fn set_pitch(&mut self, pitch: &Glide) {
        self.0.pitch.write(Change { target: f64::from(pitch.to).into(), tween: over(pitch.left(), Easing::Linear) });
    }

    pub fn set_pan(&mut self, pan: &Glide) {
        self.0.pan.write(Change { target: pan.to.into(), tween: over(pan.left(), Easing::Linear) });
    }

    pub fn stop(mut self, fade: f32) {
        self.0.stop.write(over(fade, FALL));
    }
}

/// A voice that has yet to be handed to kira.
pub(super) struct Cue {
    pub tape: Tape,
    pub rate: u32,
    /// The frame to start at.
    pub from: usize,
    /// The frames that repeat.
    pub lap: Option<Range<usize>>,
    pub dials: Dials,
    /// Whether its bus is paused. kira's own pause loses to a resume that was sent before it, within one buffer.
    pub held: Arc<AtomicBool>,
}

impl SoundData for Cue {
    type Error = ();
    type Handle = Channel;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Channel), ()> {
        let Self { tape, rate, from, lap, dials, held } = self;
        let (remote, commands) = command_writers_and_readers();
        let faded = decibels(dials.fade.loudness());
        let mut fade = Parameter::new(faded.into(), faded);
        fade.set(Decibels::IDENTITY.into(), over(dials.fade.left(), RISE));
        let player = Player {
            tape,
            rate: rate.into(),
            lap,
            commands,
            volume: Parameter::new(decibels(dials.volume.loudness()).into(), Decibels::IDENTITY),
            carry: Parameter::new(dials.carry.into(), 1.0),
            pitch: Parameter::new(f64::from(dials.pitch.value()).into(), 1.0),
            pan: Parameter::new(dials.pan.value().into(), Panning::CENTER),
            fade,
            // Starting at full volume in the middle of a wave would click.
            gate: if from > 0 || held.load(Ordering::Relaxed) { 0.0 } else { 1.0 },
            held,
            stopping: false,
            next: from,
            around: [Frame::ZERO; 4],
            // This reads on until the first frame is the second of the four.
            past: 3.0,
            overrun: 0,
        };
        let mut channel = Channel(remote);
        channel.set_volume(&dials.volume);
        channel.set_pitch(&dials.pitch);
        channel.set_pan(&dials.pan);
        Ok((Box::new(player), channel))
    }
}

struct Player {
    tape: Tape,
    rate: f64,
    lap: Option<Range<usize>>,
    commands: CommandReaders,
    volume: Parameter<Decibels>,
    carry: Parameter<f32>,
    pitch: Parameter<f64>,
    pan: Parameter<Panning>,
    fade: Parameter<Decibels>,
    held: Arc<AtomicBool>,
    /// A gain that closes while it is held.
    gate: f32,
    stopping: bool,
    /// The first of the tape's frames that has not been read.
    next: usize,
    /// The last frames read, and how far past the second of them it is playing.
    around: [Frame; 4],
    past: f64,
    /// The silent frames read since the end.
    overrun: usize,
}

impl Player {
    #[inline]
    fn read(&mut self) -> Frame {
        if let Some(lap) = &self.lap
            && self.next >= lap.end
        {
            self.next = lap.start;
        }
        let frame = if self.overrun == 0 { self.tape.frame(self.next, &self.lap) } else { None };
        self.next += 1;
        self.overrun += usize::from(frame.is_none());
        frame.unwrap_or(Frame::ZERO)
    }

    /// What each channel is multiplied by.
    fn gains(&self) -> Frame {
        let volume = self.volume.value().as_amplitude() * self.fade.value().as_amplitude();
        Frame::from_mono(volume * self.carry.value() * self.gate).panned(self.pan.value())
    }
}

impl Sound for Player {
    fn on_start_processing(&mut self) {
        self.volume.read_command(&mut self.commands.volume);
        self.carry.read_command(&mut self.commands.carry);
        self.pitch.read_command(&mut self.commands.pitch);
        self.pan.read_command(&mut self.commands.pan);
        if let Some(tween) = self.commands.stop.read() {
            self.fade.set(Decibels::SILENCE.into(), tween);
            self.stopping = true;
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, info: &Info) {
        let (seconds, mut gains) = (dt * out.len() as f64, self.gains());
        let held = self.held.load(Ordering::Relaxed);
        self.carry.update(seconds, info);
        if held && self.gate == 0.0 {
            // What is stopped during a pause must not keep its place in the mixer until the pause ends.
            if self.stopping {
                self.fade.update(seconds, info);
            }
            out.fill(Frame::ZERO);
            return;
        }
        self.gate = (self.gate + seconds as f32 / if held { -MOMENT } else { MOMENT }).clamp(0.0, 1.0);
        self.volume.update(seconds, info);
        self.pitch.update(seconds, info);
        self.pan.update(seconds, info);
        self.fade.update(seconds, info);
        let ramp = (self.gains() - gains) / out.len() as f32;
        let step = self.rate * self.pitch.value() * dt;
        for frame in out {
            while self.past >= 1.0 {
                self.around = [self.around[1], self.around[2], self.around[3], self.read()];
                self.past -= 1.0;
            }
            let [before, from, to, after] = self.around;
            let sample = kira::interpolate_frame(before, from, to, after, self.past as f32);
            gains += ramp;
            self.past += step;
            *frame = Frame::new(sample.left * gains.left, sample.right * gains.right);
        }
    }

    fn finished(&self) -> bool {
        self.overrun >= self.around.len() || (self.stopping && self.fade.value().0 <= Decibels::SILENCE.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::sound::Manner;
    use crate::audio::tape::Stream;
    use kira::info::MockInfoBuilder;

    const RATE: u32 = 8000;

    /// A ramp of 3,000 frames, whole and as a WAV file.
    fn tapes() -> [Tape; 2] {
        let samples: Vec<i16> = (1..=3000).collect();
        let header = [
            36 + 6000,
            u32::from_le_bytes(*b"WAVE"),
            u32::from_le_bytes(*b"fmt "),
            16,
            0x1_0001,
            RATE,
            RATE * 2,
            0x10_0002,
        ];
        let words = header.into_iter().flat_map(u32::to_le_bytes);
        let data = samples.iter().flat_map(|sample| sample.to_le_bytes());
        let file: Arc<[u8]> =
            b"RIFF".iter().copied().chain(words).chain(*b"data").chain(6000u32.to_le_bytes()).chain(data).collect();
        let whole = samples.iter().map(|&sample| Frame::from_mono(f32::from(sample) / 32768.0)).collect();
        [Tape::Whole(whole), Tape::Streamed(Box::new(Stream::open(file, 0).unwrap()))]
    }

    fn start(tape: Tape, manner: Manner) -> (Box<dyn Sound>, Channel) {
        let frames = if let Tape::Whole(frames) = &tape { frames.len() } else { 3000 };
        let lap = manner.lap(RATE, frames);
        Cue { tape, rate: RATE, from: 0, lap, dials: Dials::new(&manner), held: Arc::default() }.into_sound().unwrap()
    }

    /// The left channel, in steps of the ramp.
    fn hear(sound: &mut Box<dyn Sound>, frames: usize) -> Vec<i32> {
        let mut out = vec![Frame::ZERO; frames];
        sound.on_start_processing();
        for chunk in out.chunks_mut(100) {
            sound.process(chunk, 1.0 / f64::from(RATE), &MockInfoBuilder::new().build());
        }
        out.iter().map(|frame| (frame.left * 32768.0).round() as i32).collect()
    }

    #[test]
    fn a_tape_plays_every_frame_once_and_ends() {
        for tape in tapes() {
            let (mut sound, _) = start(tape, Manner::PLAIN);
            assert_eq!(hear(&mut sound, 2900), (1..=2900).collect::<Vec<_>>());
            assert!(!sound.finished());
            assert_eq!(hear(&mut sound, 200), (2901..=3000).chain([0; 100]).collect::<Vec<_>>());
            assert!(sound.finished());
        }
    }

    #[test]
    fn a_loop_has_no_gap_at_any_pitch() {
        for pitch in [1, 3] {
            for tape in tapes() {
                let (mut sound, _) = start(tape, Manner { looped: true, pitch: pitch as f32, ..Manner::PLAIN });
                assert_eq!(hear(&mut sound, 7000), (1..=3000).cycle().step_by(pitch).take(7000).collect::<Vec<_>>());
                assert!(!sound.finished());
            }
        }
    }

    #[test]
    fn a_voice_fades_in_follows_its_volume_and_ends_when_it_has_faded_out() {
        let manner = Manner { looped: true, fade_in: 0.1, ..Manner::PLAIN };
        let steady = Tape::Whole([Frame::from_mono(1000.0 / 32768.0)].into());
        let (mut sound, mut channel) = start(steady, manner);
        let rise = hear(&mut sound, 1000);
        assert!(rise.is_sorted() && rise[0] == 0 && rise[200] < 200 && rise[999] == 1000);
        channel.set_volume(&Glide::new(1.0, 0.5, 0.1));
        assert_eq!(hear(&mut sound, 1000)[999], 500);
        channel.stop(0.1);
        assert!(hear(&mut sound, 400)[399] > 0 && !sound.finished());
        assert!(hear(&mut sound, 600)[599] == 0 && sound.finished());
    }
}
