//! One voice, on the mixer's thread.
//!
//! Music is decoded here too, a packet at a time as it is needed. kira's own streams each take a thread that wakes
//! a thousand times a second, and which a browser does not have.

use super::decode::Decoder;
use super::sound::Manner;
use kira::command::ValueChangeCommand as Change;
use kira::sound::{Sound, SoundData};
use kira::{Decibels, Easing, Frame, Panning, Parameter, Tween, info::Info};
use std::sync::Arc;
use std::time::Duration;

kira::command_writers_and_readers! {
    volume: Change<Decibels>,
    pitch: Change<f64>,
    pan: Change<Panning>,
    stop: Tween,
}

/// Where a voice's frames come from.
pub(super) enum Tape {
    Whole(Arc<[Frame]>),
    /// A file, its decoder, and the packet that is playing.
    Streamed(Arc<[u8]>, Decoder, Vec<Frame>),
}

impl Tape {
    fn frames(&self) -> &[Frame] {
        match self {
            Self::Whole(frames) => frames,
            Self::Streamed(_, _, packet) => packet,
        }
    }

    /// Moves on to the next frames. Returns whether there are any.
    #[cold]
    fn wind(&mut self, looped: bool) -> bool {
        let Self::Streamed(file, decoder, packet) = self else { return looped };
        let mut may_restart = looped;
        packet.clear();
        while packet.is_empty() {
            let Ok(has_more) = decoder.read(packet) else { return false };
            if !has_more {
                if !std::mem::take(&mut may_restart) {
                    return false;
                }
                // Starting again is exact in every format, which seeking is not, and so a loop has no click.
                let Ok(reopened) = Decoder::open(file.clone()) else { return false };
                *decoder = reopened;
            }
        }
        true
    }
}

pub(super) fn decibels(volume: f32) -> Decibels {
    Decibels((20.0 * volume.log10()).max(Decibels::SILENCE.0))
}

/// The game's end of a voice.
pub(super) struct Channel(CommandWriters);

/// Even "at once" takes a moment, or it would click.
pub(super) fn over(seconds: f32, easing: Easing) -> Tween {
    Tween {
        duration: Duration::from_secs_f32(if seconds > 0.01 { seconds.min(3600.0) } else { 0.01 }),
        easing,
        ..Tween::default()
    }
}

/// kira fades in decibels. These curves keep the sum of a cross-fade from dipping in the middle.
const RISE: Easing = Easing::OutPowi(4);
const FALL: Easing = Easing::InPowi(4);

impl Channel {
    /// Goes from one manner to another in `seconds`.
    pub fn change(&mut self, old: Manner, new: Manner, seconds: f32) {
        let tween = over(seconds, Easing::Linear);
        if old.volume != new.volume {
            let tween = over(seconds, if new.volume > old.volume { RISE } else { FALL });
            self.0.volume.write(Change { target: decibels(new.volume).into(), tween });
        }
        if old.pitch != new.pitch {
            self.0.pitch.write(Change { target: f64::from(new.pitch).into(), tween });
        }
        if old.pan != new.pan {
            self.0.pan.write(Change { target: new.pan.into(), tween });
        }
    }

    pub fn stop(&mut self, fade: f32) {
        self.0.stop.write(over(fade, FALL));
    }
}

/// A voice that has yet to be handed to kira.
pub(super) struct Cue {
    pub tape: Tape,
    pub rate: u32,
    pub manner: Manner,
}

impl SoundData for Cue {
    type Error = ();
    type Handle = Channel;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Channel), ()> {
        let Self { tape, rate, manner } = self;
        let (remote, commands) = command_writers_and_readers();
        let mut fade = Parameter::new(Decibels::IDENTITY.into(), Decibels::IDENTITY);
        if manner.fade_in > 0.0 {
            fade = Parameter::new(Decibels::SILENCE.into(), Decibels::SILENCE);
            fade.set(Decibels::IDENTITY.into(), over(manner.fade_in, RISE));
        }
        let player = Player {
            tape,
            rate: rate.into(),
            looped: manner.looped,
            commands,
            volume: Parameter::new(decibels(manner.volume).into(), Decibels::IDENTITY),
            pitch: Parameter::new(f64::from(manner.pitch).into(), 1.0),
            pan: Parameter::new(manner.pan.into(), Panning::CENTER),
            fade,
            stopping: false,
            next: 0,
            around: [Frame::ZERO; 4],
            // This reads on until the first frame is the second of the four.
            past: 3.0,
            overrun: 0,
        };
        Ok((Box::new(player), Channel(remote)))
    }
}

struct Player {
    tape: Tape,
    rate: f64,
    looped: bool,
    commands: CommandReaders,
    volume: Parameter<Decibels>,
    pitch: Parameter<f64>,
    pan: Parameter<Panning>,
    fade: Parameter<Decibels>,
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
        if self.next >= self.tape.frames().len() && self.overrun == 0 && self.tape.wind(self.looped) {
            self.next = 0;
        }
        let frame = self.tape.frames().get(self.next).copied();
        self.next += 1;
        self.overrun += usize::from(frame.is_none());
        frame.unwrap_or(Frame::ZERO)
    }

    /// What each channel is multiplied by.
    fn gains(&self) -> Frame {
        Frame::from_mono(self.volume.value().as_amplitude() * self.fade.value().as_amplitude()).panned(self.pan.value())
    }
}

impl Sound for Player {
    fn on_start_processing(&mut self) {
        self.volume.read_command(&mut self.commands.volume);
        self.pitch.read_command(&mut self.commands.pitch);
        self.pan.read_command(&mut self.commands.pan);
        if let Some(tween) = self.commands.stop.read() {
            self.fade.set(Decibels::SILENCE.into(), tween);
            self.stopping = true;
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, info: &Info) {
        let (seconds, mut gains) = (dt * out.len() as f64, self.gains());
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
        [Tape::Whole(whole), Tape::Streamed(file.clone(), Decoder::open(file).unwrap(), Vec::new())]
    }

    fn start(tape: Tape, manner: Manner) -> (Box<dyn Sound>, Channel) {
        Cue { tape, rate: RATE, manner }.into_sound().unwrap()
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
        channel.change(manner, Manner { volume: 0.5, ..manner }, 0.1);
        assert_eq!(hear(&mut sound, 1000)[999], 500);
        channel.stop(0.1);
        assert!(hear(&mut sound, 400)[399] > 0 && !sound.finished());
        assert!(hear(&mut sound, 600)[599] == 0 && sound.finished());
    }
}
