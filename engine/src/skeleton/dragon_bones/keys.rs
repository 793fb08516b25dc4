//! Reading a list of keyframes: when each comes, and the curve that leads on from it.

use super::At;
use super::values::{self, amount, list};
use crate::base::Result;
use crate::format::Field;
use crate::math;
use crate::skeleton::limits::Budget;
use crate::skeleton::track::{CURVE_PIECES, Curve, Curves, Key, Retiming, Track};
use glam::Vec2;
use std::f32::consts::PI;

/// The pieces of a curve that `tweenEasing` stands for.
const EASING_PIECES: usize = 32;

/// The time of an animation.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    /// In frames.
    pub length: f32,
    pub frame_rate: f32,
}

impl Timing {
    pub fn duration(self) -> f32 {
        self.length / self.frame_rate
    }
}

pub(super) struct Frame<'a> {
    pub field: Field<'a>,
    /// When it starts and when the next does, in seconds.
    pub span: [f32; 2],
    /// The same, in frames.
    length: f32,
    curve: Curve,
}

/// The keyframes of one timeline, but for any that start after the animation's end.
pub(super) struct Frames<'a> {
    pub frames: Vec<Frame<'a>>,
    retiming: Option<Retiming>,
}

impl<'a> Frames<'a> {
    /// Reads the list under `key`. Each frame holds until the next.
    pub fn held(timeline: &Field<'a>, key: &'a str, timing: Timing) -> Result<Self> {
        let mut frames = Vec::new();
        let mut start = 0.0;
        let mut fields = list(timeline, key)?.peekable();
        while let Some(field) = fields.next().filter(|_| start <= timing.length) {
            let own_end = start + amount(&field.get("duration"), 1.0)?;
            let end = if fields.peek().is_some() { own_end } else { timing.length };
            let span = [start, end].map(|frame| frame / timing.frame_rate);
            frames.push(Frame { field, span, length: end - start, curve: Curve::HOLD });
            start = end;
        }
        Ok(Self { frames, retiming: None })
    }

    /// As [`Self::held`], with the frames' curves, and the timeline's own pace and start.
    pub fn tweened(
        timeline: &Field<'a>,
        key: &'a str,
        timing: Timing,
        curves: &mut Curves,
        budget: &mut Budget,
    ) -> Result<Self> {
        let mut read = Self::held(timeline, key, timing)?;
        for frame in read.frames.iter_mut().filter(|frame| frame.length > 0.0) {
            frame.curve = curve(frame, curves, budget)?;
        }
        let scale = amount(&timeline.get("scale"), 1.0)?;
        let pace = if scale > 0.0 { scale.recip() } else { 1.0 };
        let shift = timeline.get("offset").number_or(0.0)? * timing.duration();
        read.retiming = ((pace != 1.0 || shift != 0.0) && timing.length > 0.0).then_some(Retiming { pace, shift });
        Ok(read)
    }

    /// The track of what `read` finds in each frame. The last leads back to the first.
    pub fn track(&self, target: usize, mut read: impl FnMut(&Field<'a>) -> Result<Vec2>) -> Result<Option<Track>> {
        let mut values = self.frames.iter().map(|frame| read(&frame.field)).collect::<Result<Vec<_>>>()?;
        values.extend(values.first().copied());
        Ok(self.track_through(target, &values))
    }

    /// A track of angles, added to `rest`. Each frame turns the shorter way to the next, unless `turns` says otherwise.
    pub fn angle_track(
        &self,
        target: usize,
        rest: Vec2,
        turns: &'a str,
        read: impl Fn(&Field<'a>) -> Result<Vec2>,
    ) -> Result<Option<Track>> {
        let written = self.frames.iter().map(|frame| read(&frame.field)).collect::<Result<Vec<_>>>()?;
        let Some(&first) = written.first() else { return Ok(None) };
        let mut rotation = first.x;
        let mut values = vec![rest + values::radians(first)];
        for (index, frame) in self.frames.iter().enumerate() {
            let next = written[(index + 1) % written.len()];
            rotation += turn(next.x - written[index].x, frame.field.get(turns).whole_or(0)?);
            values.push(rest + values::radians(next.with_x(rotation)));
        }
        Ok(self.track_through(target, &values))
    }

    /// `values` has one for each frame, and then the one that the last leads to.
    pub fn track_through(&self, target: usize, values: &[Vec2]) -> Option<Track> {
        let key = |(frame, pair): (&Frame, &[Vec2])| Key::new(frame.span, [pair[0], pair[1]], frame.curve);
        let keys: Vec<Key> = self.frames.iter().zip(values.windows(2)).map(key).collect();
        (!keys.is_empty()).then(|| Track::new(target, keys, self.retiming))
    }

    /// The same frames, each of which holds until the next.
    pub fn without_curves(mut self) -> Self {
        for frame in &mut self.frames {
            frame.curve = Curve::HOLD;
        }
        self
    }
}

/// The degrees that are turned to make up `difference`. `turns` is 0 for the shorter way, 1 for clockwise, 2 for
/// that and a whole turn more, and likewise below 0 for anticlockwise.
fn turn(difference: f32, turns: i16) -> f32 {
    let (way, extra) = (f32::from(turns.signum()), f32::from(turns.unsigned_abs()) - 1.0);
    if turns == 0 {
        180.0 - (180.0 - difference).rem_euclid(360.0)
    } else {
        way * ((difference * way).rem_euclid(360.0) + extra * 360.0)
    }
}

fn curve(frame: &Frame, curves: &mut Curves, budget: &mut Budget) -> Result<Curve> {
    let field = &frame.field;
    let mut points: Vec<Vec2> = values::groups(field, "curve", Field::number)?.into_iter().map(Vec2::from).collect();
    if !points.is_empty() {
        // The two ends are usually left out.
        if points.len() % 3 == 2 {
            points.insert(0, Vec2::ZERO);
            points.push(Vec2::ONE);
        }
        if points.len() % 3 != 1 || points.len() < 4 {
            return Err(field.get("curve").error("it needs 4 numbers, and 6 more for each further segment"));
        }
        // The editor plays a curve as this many straight pieces, so that is how its author saw it.
        let pieces = (frame.length as usize).saturating_add(2).min(CURVE_PIECES);
        let mut rest = &points[..];
        return curves.add(pieces, budget, |time| bezier_at(&mut rest, time)).at(field);
    }
    let easing = field.get("tweenEasing");
    if !easing.exists() || easing.text_or_empty() == "NaN" {
        return Ok(Curve::HOLD);
    }
    let (shape, strength): (fn(f32) -> f32, f32) = match easing.number()? {
        0.0 => return Ok(Curve::LINEAR),
        -2.0 => return Ok(Curve::HOLD),
        easing @ ..0.0 => (|time| time * time, -easing),
        easing @ ..=1.0 => (|time| time * (2.0 - time), easing),
        easing => (|time| (1.0 - math::cos(time * PI)) / 2.0, easing - 1.0),
    };
    curves.add(EASING_PIECES, budget, |time| time + (shape(time) - time) * strength.min(1.0)).at(field)
}

/// The height of a chain of cubic Bézier curves at `time`. The segments that end before then are dropped from `points`.
fn bezier_at(points: &mut &[Vec2], time: f32) -> f32 {
    if time <= 0.0 || time >= 1.0 {
        return time;
    }
    while points.len() > 4 && points[3].x < time {
        *points = &points[3..];
    }
    let at = |along: f32| {
        let [a, b, c] = [0, 1, 2].map(|first| points[first].lerp(points[first + 1], along));
        a.lerp(b, along).lerp(b.lerp(c, along), along)
    };
    let mut along = 0.5;
    for halving in 2..18 {
        along += (time - at(along).x).signum() / (1 << halving) as f32;
    }
    at(along).y
}
