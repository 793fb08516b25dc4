//! One of kira's effects on a bus, which costs nothing and changes nothing until it is turned up.

use super::glide::over;
use kira::command::ValueChangeCommand as Change;
use kira::effect::{Effect, EffectBuilder};
use kira::{Easing, Frame, Parameter, info::Info};

/// Far too quiet to hear. It keeps a dying echo out of the subnormal numbers, on which processors are slow.
const FLOOR: f32 = 1e-20;

kira::command_writers_and_readers! {
    share: Change<f32>,
}

/// The game's end: the effect's own handle, and how much of it is heard.
pub(super) struct Knob<H> {
    pub effect: H,
    commands: CommandWriters,
}

impl<H> Knob<H> {
    pub fn set_share(&mut self, share: f32, seconds: f32) {
        self.commands.share.write(Change { target: share.into(), tween: over(seconds, Easing::Linear) });
    }
}

pub(super) fn insert<B: EffectBuilder>(builder: B, share: f32) -> (Box<dyn Effect>, Knob<B::Handle>) {
    let (effect, handle) = builder.build();
    let (remote, commands) = command_writers_and_readers();
    let insert = Insert { effect, commands, share: Parameter::new(share.into(), share), wet: Vec::new() };
    (Box::new(insert), Knob { effect: handle, commands: remote })
}

struct Insert {
    effect: Box<dyn Effect>,
    commands: CommandReaders,
    share: Parameter<f32>,
    wet: Vec<Frame>,
}

impl Effect for Insert {
    fn init(&mut self, rate: u32, frames: usize) {
        self.wet.reserve(frames);
        self.effect.init(rate, frames);
    }

    fn on_change_sample_rate(&mut self, rate: u32) {
        self.effect.on_change_sample_rate(rate);
    }

    fn on_start_processing(&mut self) {
        self.share.read_command(&mut self.commands.share);
        self.effect.on_start_processing();
    }

    fn process(&mut self, frames: &mut [Frame], dt: f64, info: &Info) {
        let mut share = self.share.value();
        self.share.update(dt * frames.len() as f64, info);
        if share == 0.0 && self.share.value() == 0.0 {
            return;
        }
        self.wet.clear();
        self.wet.extend(frames.iter().map(|&frame| frame + Frame::from_mono(FLOOR)));
        self.effect.process(&mut self.wet, dt, info);
        let step = (self.share.value() - share) / frames.len() as f32;
        for (frame, &wet) in frames.iter_mut().zip(&self.wet) {
            share += step;
            *frame += (wet - *frame) * share;
        }
        if self.share.value() == 0.0 {
            // This empties a reverb, whose old echoes would be heard when it is next turned up.
            self.effect.on_change_sample_rate(dt.recip().round() as u32);
        }
    }
}
