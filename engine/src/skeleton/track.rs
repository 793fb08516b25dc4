//! Keys, and the curves that lead from one to the next.

use super::limits::Budget;
use super::names::Checked;
use glam::{Vec2, Vec4};

/// The most straight pieces that a curve is made of.
pub(super) const CURVE_PIECES: usize = 128;

/// How progress follows time between two keys, as a stretch of [`Curves`].
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Curve {
    start: u32,
    pieces: f32,
}

impl Curve {
    /// Stays at one key until the next.
    pub const HOLD: Self = Self { start: 0, pieces: 0.0 };
    pub const LINEAR: Self = Self { start: 0, pieces: 1.0 };
}

/// Every curve of an armature as evenly spaced samples, so that each kind costs one look-up and no branch. The last
/// sample of a curve is there twice.
pub(super) struct Curves(Vec<f32>);

impl Default for Curves {
    fn default() -> Self {
        Self(vec![0.0, 1.0, 1.0])
    }
}

impl Curves {
    /// Samples `progress` from 0 to 1.
    pub fn add(&mut self, pieces: usize, budget: &mut Budget, mut progress: impl FnMut(f32) -> f32) -> Checked<Curve> {
        budget.spend(pieces + 2)?;
        let start = self.0.len() as u32;
        self.0.extend((0..pieces + 2).map(|sample| progress(sample.min(pieces) as f32 / pieces as f32)));
        Ok(Curve { start, pieces: pieces as f32 })
    }

    /// The least and the most progress on a curve.
    pub fn range(&self, curve: Curve) -> [f32; 2] {
        let samples = &self.0[curve.start as usize..][..=curve.pieces as usize];
        samples.iter().fold([0.0, 0.0], |[least, most], &sample| [sample.min(least), sample.max(most)])
    }
}

/// A value at a time, and its way to the next key.
#[derive(Clone, Copy)]
pub(super) struct Key {
    pub time: f32,
    /// Pieces of the curve in a second.
    rate: f32,
    pub curve: Curve,
    pub value: Vec2,
    pub change: Vec2,
}

impl Key {
    /// A key that goes from `from` to `to` between two times.
    pub fn new([time, end]: [f32; 2], [from, to]: [Vec2; 2], curve: Curve) -> Self {
        let rate = curve.pieces / (end - time);
        Self { time, rate: if rate.is_finite() { rate } else { 0.0 }, curve, value: from, change: to - from }
    }

    pub fn held(time: f32, value: Vec2) -> Self {
        Self::new([time; 2], [value; 2], Curve::HOLD)
    }

    /// How far it has got to the next key at `time`.
    #[inline(always)]
    pub fn progress(&self, time: f32, curves: &Curves) -> f32 {
        // Written so, these are one instruction each, and turn a NaN into 0.
        let along = (time - self.time) * self.rate;
        let along = if along > 0.0 { along } else { 0.0 };
        let along = if along < self.curve.pieces { along } else { self.curve.pieces };
        // Adding 1.5 * 2^23 leaves the rounded value in the low bits of the float, with no slow conversion.
        let rounded = (along - 0.5) + 12_582_912.0;
        let piece = self.curve.start as usize + (rounded.to_bits() & 0xffff) as usize;
        let samples = &curves.0[piece..piece + 2];
        samples[0] + (samples[1] - samples[0]) * (along - (rounded - 12_582_912.0))
    }
}

/// A track that runs at a pace or from a start of its own.
#[derive(Clone, Copy)]
pub(super) struct Retiming {
    pub pace: f32,
    pub shift: f32,
}

/// Where an animation is.
#[derive(Clone, Copy)]
pub(super) struct Playhead {
    pub animation: usize,
    /// Within the lap.
    pub time: f32,
    /// Since it began, laps included.
    pub elapsed: f64,
    /// Whether another lap follows, toward whose first keys the last ones then lead.
    pub loops: bool,
    pub weight: f32,
    pub layer: u32,
}

impl Playhead {
    /// That of an animation which is played alone and once.
    pub fn at(animation: usize, time: f32) -> Self {
        Self { animation, time, elapsed: time.into(), loops: false, weight: 1.0, layer: 0 }
    }
}

/// The keys of one value, by time. There is at least one.
pub(super) struct Track {
    /// The channel, or the mesh, that it changes.
    pub target: usize,
    pub keys: Box<[Key]>,
    retiming: Option<Retiming>,
    /// The times at which the second to the ninth stretch of `stride` keys begin. Compared all at once, they find a key
    /// among a few with no search, and shorten that among many.
    signposts: [Vec4; 2],
    stride: usize,
}

impl Track {
    pub fn new(target: usize, keys: Vec<Key>, retiming: Option<Retiming>) -> Self {
        let stride = keys.len().div_ceil(9);
        // No time compares as past a NaN.
        let time = |stretch: usize| keys.get(stretch * stride).map_or(f32::NAN, |key| key.time);
        let signposts = [[1, 2, 3, 4], [5, 6, 7, 8]].map(|stretches| Vec4::from(stretches.map(time)));
        Self { target, keys: keys.into(), retiming, signposts, stride }
    }

    /// The index of the last key that is no later than `time`, or else of the first.
    #[inline(always)]
    fn index_at(&self, time: f32) -> usize {
        let [early, late] = self.signposts.map(|times| times.cmple(Vec4::splat(time)).bitmask());
        let stretch = (early | late << 4).trailing_ones() as usize;
        if self.stride == 1 {
            return stretch;
        }
        let first = stretch * self.stride;
        first + self.keys[first + 1..self.keys.len().min(first + self.stride)].partition_point(|key| key.time <= time)
    }

    /// The key that holds at `playhead`, in an animation of `duration`, and how far it has got to the next.
    #[inline(always)]
    pub fn locate(&self, playhead: &Playhead, duration: f32, curves: &Curves) -> (&Key, f32) {
        let time = self.retiming.map_or(playhead.time, |retiming| retimed(retiming, playhead, duration));
        let index = self.index_at(time);
        let key = &self.keys[index];
        let rests = !playhead.loops && index + 1 == self.keys.len();
        (key, key.progress(if rests { key.time } else { time }, curves))
    }

    #[inline(always)]
    pub fn value(&self, playhead: &Playhead, duration: f32, curves: &Curves) -> Vec2 {
        let (key, progress) = self.locate(playhead, duration, curves);
        key.value + key.change * progress
    }
}

#[cold]
fn retimed(Retiming { pace, shift }: Retiming, playhead: &Playhead, duration: f32) -> f32 {
    let own = if pace == 1.0 { f64::from(playhead.time) } else { playhead.elapsed * f64::from(pace) };
    let time = own + f64::from(shift);
    (if playhead.loops || time < 0.0 { time.rem_euclid(duration.into()) } else { time }) as f32
}
