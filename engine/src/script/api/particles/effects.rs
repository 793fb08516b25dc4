//! Particle effects. An emitter has its own copy, so a script's `Effect` has no fields to set, and each gets a method.

use crate::script::bind::*;
use crate::{Animation, Blend, Color, Curve, Effect, Gradient, Image, Motion, ParticleFrames, Spread, Vec2};

object!(Effect);
choice!(ParticleFrames { OverLife, Looping, Random });

fn changed(mut effect: Effect, change: impl FnOnce(&mut Effect)) -> Effect {
    change(&mut effect);
    effect
}

/// The effect, if its particles are thrown.
fn thrown(effect: Effect) -> Fallible<Effect> {
    match effect.motion {
        Motion::Gravity { .. } => Ok(effect),
        Motion::Radius { .. } => {
            Err("this is for particles that are thrown, and those of this effect are `circling`".into())
        }
    }
}

fn accelerate(effect: &mut Effect, outward: Spread, around: Spread) {
    if let Motion::Gravity { radial, tangential, .. } = &mut effect.motion {
        *radial = outward;
        *tangential = around;
    }
}

pub(super) fn declare(api: &mut Api) {
    #[cfg(feature = "particles")]
    api.asset::<Effect>(&["effect"]);
    births(api);
    motion(api);
    looks(api);
}

fn births(api: &mut Api) {
    bind!(api, Effect {
        fn new() -> Self;
        /// Gives birth to `rate` particles a second, for `duration` seconds or else for ever.
        fn stream(this: Self, rate: f32, duration: Option<f32>) -> Self =
            this.stream(rate, duration.unwrap_or(f32::INFINITY));
        fn burst(this: Self, count: u32) -> Self;
        /// Sets the most particles that live at once. The default is 10,000.
        fn capacity(this: Self, count: u32) -> Self = changed(this, |effect| effect.capacity = count);
        fn life(this: Self, seconds: Spread) -> Self;
        fn area(this: Self, reach: Pair) -> Self;
    });
}

fn motion(api: &mut Api) {
    bind!(api, Effect {
        fn angle(this: Self, radians: Spread) -> Self;
        /// Sets a particle's speed at birth, in units a second. The default is 100.
        fn speed(this: Self, first: Spread) -> Self = thrown(this)?.speed(first);
        /// Sets the acceleration of every particle, in units a second squared.
        fn gravity(this: Self, pull: Vec2) -> Self = thrown(this)?.gravity(pull);
        /// Slows particles down. One that nothing pulls comes to rest after `speed / drag` units.
        fn drag(this: Self, drag: f32) -> Self = thrown(this)?.drag(drag);
        /// Sets a particle's acceleration away from where the emitter was at its birth, and anticlockwise around that.
        fn acceleration(this: Self, radial: Spread, tangential: Spread) -> Self =
            changed(thrown(this)?, |effect| accelerate(effect, radial, tangential));
        /// Has particles circle the emitter at `spin` radians a second, from the distance `start` to `finish`.
        fn circling(this: Self, start: Spread, finish: Spread, spin: Spread) -> Self;
        fn local_(this: Self) -> Self = this.local();
    });
}

fn looks(api: &mut Api) {
    bind!(api, Effect {
        /// Sets the image that each particle shows, in place of a soft dot.
        fn image(this: Self, image: Image) -> Self;
        fn frames(this: Self, animation: Animation, order: ParticleFrames) -> Self;
        fn blend(this: Self, blend: Blend) -> Self;
        fn size(this: Self, size: Spread) -> Self;
        fn sizes(this: Self, start: Spread, finish: Spread) -> Self;
        fn colors(this: Self, start: Spread<Color>, finish: Spread<Color>) -> Self;
        /// Sets a particle's turn at birth and at death, in radians.
        fn rotation(this: Self, start: Spread, finish: Spread) -> Self =
            changed(this, |effect| effect.rotation = [start, finish]);
        /// Has a particle's rotation count from the direction in which it is thrown.
        fn aligned(this: Self) -> Self = changed(this, |effect| effect.aligned = true);
        fn spin(this: Self, spin: Spread) -> Self;
        fn size_over_life(this: Self, curve: Curve) -> Self;
        fn color_over_life(this: Self, gradient: Gradient) -> Self;
        fn opacity_over_life(this: Self, curve: Curve) -> Self;
    });
}
