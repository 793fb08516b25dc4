//! The node that runs a particle effect.

use super::frames::Reel;
use super::particle::{Looks, Orbit, Particle, travel};
use super::{Effect, Motion, ParticleFrames, Spread, over_life};
use crate::{
    Blend, Canvas, Color, Director, Drawable, Filter, Id, Image, NodeBuilder, Owner, Pixels, Result, Stamp, Timer, math,
};
use glam::{Affine2, Vec2, Vec4};
use oorandom::Rand32;
use std::sync::LazyLock;

/// Pre-warming goes in steps of this length, for at most so many.
const WARM_STEP: f32 = 1.0 / 30.0;
const MAX_WARM_STEPS: f32 = 900.0;

/// Closing up moves every particle, so a large emitter waits until one in so many has died.
const DEAD_SHARE: usize = 16;
const LARGE: usize = 4096;

static SOFT_DOT: LazyLock<Option<Image>> = LazyLock::new(|| {
    let color = |x: u32, y: u32| {
        Color::WHITE.with_alpha(math::powi(
            (1.0 - (Vec2::new(x as f32, y as f32) / 16.0 - 31.0 / 32.0).length_squared()).max(0.0),
            2,
        ))
    };
    Some(Image::new(Pixels::from_fn(32, 32, color).ok()?).with_filter(Filter::Linear))
});

/// A node that gives off particles, which are not nodes and are cheap. Their randomness comes from the Director's seed.
///
/// ```
/// # use proscenium::prelude::*;
/// # fn add(d: &mut Director, scene: Id) -> Result<()> {
/// let sparks = Effect::new().burst(30).colors(Color::YELLOW, Color::TRANSPARENT);
/// d.add(scene, Emitter::new(sparks).at([400.0, 300.0]).remove_when_finished());
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct Emitter {
    /// The effect that is emitted. A change holds for the particles born after it, but one to the image, the frames,
    /// the curves, the pull, the drag or `local` holds for all. `blend` is only read when the node is made; use [`Director::set_blend`] later.
    pub effect: Effect,
    /// The oldest comes first, since they are drawn in this order.
    particles: Vec<Particle>,
    looks: Vec<Looks>,
    orbits: Vec<Orbit>,
    /// For each particle, a number from 0 to 1 that picks its frame. It is empty until frames are picked at random.
    lots: Vec<f32>,
    /// How many of those have died, and are drawn with no size until they are buried.
    dead: usize,
    random: Rand32,
    /// Spins and frames have a generator of their own, so that adding them changes nothing else of an effect.
    extra_random: Rand32,
    reel: Reel,
    elapsed: f32,
    /// The fraction of a particle that the stream owes, and the particles that bursts do.
    owed: f32,
    bursting: u32,
    warm_up: f32,
    removes_itself: bool,
    /// From the node's space to the particles', at the last step.
    last_frame: Option<Affine2>,
}

impl Emitter {
    /// A node that starts `effect` at once.
    pub fn new(effect: Effect) -> NodeBuilder<Self> {
        let blend = effect.blend;
        let node = NodeBuilder::of(Self {
            bursting: effect.burst,
            effect,
            particles: Vec::new(),
            looks: Vec::new(),
            orbits: Vec::new(),
            lots: Vec::new(),
            dead: 0,
            random: Rand32::new(0),
            extra_random: Rand32::new(0),
            reel: Reel::default(),
            elapsed: 0.0,
            owed: 0.0,
            warm_up: 0.0,
            removes_itself: false,
            last_frame: None,
        });
        if blend == Blend::Normal { node } else { node.blend(blend) }
    }

    /// How many particles are alive.
    pub fn count(&self) -> usize {
        self.particles.len() - self.dead
    }

    /// Gives birth to `count` more particles in the next frame, even after the effect's duration.
    pub fn burst(&mut self, count: u32) {
        self.bursting = self.bursting.saturating_add(count);
    }

    /// Ends the stream. The particles live out their lives.
    pub fn stop(&mut self) {
        self.elapsed = f32::INFINITY;
    }

    /// Starts the effect again, beside the particles that are alive.
    pub fn restart(&mut self) {
        self.elapsed = 0.0;
        self.burst(self.effect.burst);
    }

    /// Whether no particle is alive, and none is to come.
    pub fn is_finished(&self) -> bool {
        self.particles.is_empty() && self.bursting == 0 && self.elapsed >= self.effect.duration
    }

    /// How many particles it has, with those that bursts owe.
    #[cfg(feature = "lua")]
    pub(crate) fn promised(&self) -> usize {
        self.particles.len().saturating_add(self.bursting as usize)
    }

    pub(crate) fn set_prewarm(&mut self, seconds: f32) {
        self.warm_up = seconds.max(0.0);
    }

    pub(crate) fn set_remove_when_finished(&mut self) {
        self.removes_itself = true;
    }

    /// Seeds the emitter, makes its first burst, and warms it up.
    fn begin(d: &mut Director, id: Id<Self>) {
        let seed = d.random(0..u64::MAX);
        let Some(emitter) = d.content_mut(id) else { return };
        emitter.random = Rand32::new(seed);
        emitter.extra_random = Rand32::new(!seed);
        let steps = (emitter.warm_up / WARM_STEP).min(MAX_WARM_STEPS) as u32;
        Self::tick(d, id, 0.0);
        for _ in 0..steps {
            Self::tick(d, id, WARM_STEP);
        }
    }

    fn tick(d: &mut Director, id: Id<Self>, dt: f32) {
        if let Some(newer) = d.content(id).and_then(|emitter| emitter.effect.reloaded())
            && let Some(emitter) = d.content_mut(id)
        {
            let blend = newer.blend;
            let older = std::mem::replace(&mut emitter.effect, newer);
            if blend != older.blend {
                d.set_blend(id, (blend != Blend::Normal).then_some(blend));
            }
        }
        let Some(emitter) = d.content(id) else { return };
        if emitter.is_finished() {
            if emitter.removes_itself {
                d.remove(id);
            }
            return;
        }
        let frame = if emitter.effect.local { Affine2::IDENTITY } else { d.world_transform(id) };
        if let Some(emitter) = d.content_mut(id) {
            emitter.step(dt, frame);
        }
    }

    fn step(&mut self, dt: f32, frame: Affine2) {
        let scale = frame.matrix2.determinant().abs().sqrt();
        travel(&mut self.particles, &self.orbits, &self.effect, dt, scale);
        self.dead = self.particles.iter().filter(|particle| particle.age >= 1.0).count();
        if self.particles.len() < LARGE || self.dead * DEAD_SHARE > self.particles.len() {
            let mut particles = self.particles.iter();
            self.lots.retain(|_| !particles.next().is_some_and(|particle| particle.age >= 1.0));
            self.bury(0);
            self.dead = 0;
        }
        let streaming =
            (self.effect.duration - self.elapsed).min(dt).max(0.0) * f32::from(self.elapsed < self.effect.duration);
        self.elapsed += dt;
        self.owed += (self.effect.rate * streaming).max(0.0).min(Effect::MAX_PARTICLES as f32);
        let stream = self.owed as u32;
        let burst = std::mem::take(&mut self.bursting);
        self.owed = self.owed.fract();
        let room = (self.effect.capacity.min(Effect::MAX_PARTICLES) as usize).saturating_sub(self.count()) as u32;
        let from = match self.last_frame.replace(frame) {
            Some(last) if last.is_finite() && self.count() > 0 => last.translation,
            _ => frame.translation,
        };
        let older = self.particles.len();
        for _ in 0..burst.min(room) {
            self.give_birth(frame, scale);
        }
        let of_burst = self.particles.len() - older;
        // A stream's births are spread over the frame and along the emitter's way, so that a trail has no clumps.
        let born = stream.min(room.saturating_sub(burst));
        for number in 0..born {
            let early = (number as f32 + 0.5) / born as f32;
            let first = self.particles.len();
            self.give_birth(Affine2 { translation: frame.translation.lerp(from, early), ..frame }, scale);
            self.advance(first, dt - streaming * (1.0 - early), scale);
        }
        put_oldest_first(&mut self.particles[older..], of_burst);
        put_oldest_first(&mut self.looks[older..], of_burst);
        put_oldest_first(&mut self.orbits[older..], of_burst);
        if !self.lots.is_empty() || matches!(self.effect.frames, Some((_, ParticleFrames::Random))) {
            self.lots.resize_with(self.particles.len(), || self.extra_random.rand_float());
        }
    }

    fn give_birth(&mut self, frame: Affine2, scale: f32) {
        let effect = &self.effect;
        let random = &mut self.random;
        let mut roll = |spread: Spread| spread.base + spread.variance * (random.rand_float() * 2.0 - 1.0);
        let life = roll(effect.life);
        let angle = roll(effect.angle);
        let [first, last] = effect.colors.map(|Spread { base, variance }| {
            (Vec4::from(base) + Vec4::from_array(Vec4::from(variance).to_array().map(|by| roll(Spread::new(0.0, by)))))
                .clamp(Vec4::ZERO, Vec4::ONE)
        });
        let mut change = |start: Spread, end: Option<Spread>, least: f32| {
            let first = roll(start).max(least);
            [first * scale, (end.map_or(first, &mut roll).max(least) - first) * scale]
        };
        let size = change(effect.start_size, effect.end_size, 0.0);
        let heading = frame.transform_vector2(Vec2::from_angle(angle));
        let (position, velocity, orbit) = match effect.motion {
            Motion::Gravity { speed, radial, tangential, .. } => {
                let place = Vec2::from_array(effect.area.to_array().map(|reach| roll(Spread::new(0.0, reach))));
                (
                    frame.transform_point2(place),
                    heading * roll(speed),
                    Vec2::new(roll(radial), roll(tangential)) * scale,
                )
            }
            Motion::Radius { start, end, spin } => {
                // A negative radius is on the far side of the emitter.
                let radius = Vec2::from(change(start, end, f32::MIN));
                (
                    frame.translation + heading.normalize_or_zero() * radius.x,
                    Vec2::new(heading.to_angle(), roll(spin)),
                    radius,
                )
            }
        };
        let mut turns = effect.rotation.map(&mut roll);
        if effect.spin != Spread::default() {
            turns[1] += (effect.spin.base + effect.spin.variance * (self.extra_random.rand_float() * 2.0 - 1.0)) * life;
        }
        let facing = if effect.aligned { heading.to_angle() } else { 0.0 };
        if life > 0.0 {
            self.particles.push(Particle { position, velocity, age: 0.0, aging: life.recip() });
            self.looks.push(Looks {
                color: [first, last - first],
                size,
                rotation: [turns[0] + facing, turns[1] - turns[0]],
            });
            self.orbits.push((frame.translation, orbit));
        }
    }

    /// Moves the newborn particles from `first` on, and buries those that die.
    fn advance(&mut self, first: usize, dt: f32, scale: f32) {
        travel(&mut self.particles[first..], &self.orbits[first..], &self.effect, dt, scale);
        self.bury(first);
    }

    /// Closes up over the dead from `first` on. The living keep their order, since they are drawn in it.
    fn bury(&mut self, first: usize) {
        let mut kept = first;
        let mut next = first;
        while next < self.particles.len() {
            let rest = &self.particles[next..];
            let living = rest.iter().position(|particle| particle.age >= 1.0).unwrap_or(rest.len());
            if living > 0 && kept < next {
                self.particles.copy_within(next..next + living, kept);
                self.looks.copy_within(next..next + living, kept);
                self.orbits.copy_within(next..next + living, kept);
            }
            kept += living;
            next += living + 1;
        }
        self.particles.truncate(kept);
        self.looks.truncate(kept);
        self.orbits.truncate(kept);
    }
}

/// Sorts one step's births: those of its burst, which are the youngest, and then its stream's from young to old.
fn put_oldest_first<T>(newborn: &mut [T], of_burst: usize) {
    newborn[of_burst..].reverse();
    newborn.rotate_left(of_burst);
}

impl Owner for Emitter {
    type State = ();
}

impl Drawable for Emitter {
    fn draw(&mut self, canvas: &mut Canvas) {
        let Some(image) = self.effect.image.as_ref().or(SOFT_DOT.as_ref()) else { return };
        let effect = &self.effect;
        let (particles, looks) = (&self.particles[..], &self.looks[..]);
        let stamp = move |number: usize| {
            let Particle { position, age, .. } = particles[number];
            let looks = &looks[number];
            let size = Vec2::splat(if age >= 1.0 { 0.0 } else { looks.size[0] + looks.size[1] * age });
            let rotation = looks.rotation[0] + looks.rotation[1] * age;
            Stamp::new(position, size, rotation, (looks.color[0] + looks.color[1] * age).into())
        };
        let curved = move |number: usize| over_life::stamp(effect, &particles[number], &looks[number]);
        let mut draw = |canvas: &mut Canvas| match &effect.frames {
            Some((animation, order)) if !animation.frames().is_empty() => {
                self.reel.draw(canvas, animation, *order, particles, &self.lots, curved);
            }
            _ if over_life::has_curves(effect) => canvas.stamps(image, particles.len(), curved),
            // This is kept apart, so that the plain case is one tight loop.
            _ => canvas.stamps(image, particles.len(), stamp),
        };
        if effect.local { draw(canvas) } else { canvas.in_world(draw) }
    }

    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        d.schedule(me, Timer::every(0.0), move |_, d| Self::tick(d, me, d.dt()));
        // The game may still move the node, or give it a parent, before its callback returns.
        d.send(me, move |_, d| Self::begin(d, me));
        Ok(())
    }
}
