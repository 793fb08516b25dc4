//! One particle, and how it moves.

use super::{Effect, Motion, Spread};
use crate::math;
use glam::{Vec2, Vec4};
use std::ops::RangeInclusive;

/// Less drag than this counts as none, and more stops a particle as soon.
const DRAG: RangeInclusive<f32> = 1e-4..=1e6;

/// What changes in every frame.
#[derive(Clone, Copy)]
pub(super) struct Particle {
    pub position: Vec2,
    /// While circling: the angle, and its change in a second.
    pub velocity: Vec2,
    /// From 0 at birth to 1 at death, and its change in a second.
    pub age: f32,
    pub aging: f32,
}

/// What is fixed at birth: each a first value and its change over a life.
#[derive(Clone, Copy)]
pub(super) struct Looks {
    pub color: [Vec4; 2],
    pub size: [f32; 2],
    pub rotation: [f32; 2],
}

/// Where the emitter was, with the radial and tangential accelerations, or the radius and its change.
pub(super) type Orbit = (Vec2, Vec2);

/// Moves and ages particles by `dt` seconds.
pub(super) fn travel(particles: &mut [Particle], orbits: &[Orbit], effect: &Effect, dt: f32, scale: f32) {
    match effect.motion {
        Motion::Gravity { gravity, .. } if effect.drag >= *DRAG.start() => {
            travel_against(effect.drag.min(*DRAG.end()), particles, orbits, gravity * scale, dt);
        }
        motion => travel_freely(particles, orbits, motion, dt, scale),
    }
}

/// This solves the motion under a steady pull exactly, so it is the same at any frame rate.
fn travel_against(drag: f32, particles: &mut [Particle], orbits: &[Orbit], gravity: Vec2, dt: f32) {
    let drag = f64::from(drag);
    let lost = -math::exp_m1(-drag * f64::from(dt));
    let kept = (1.0 - lost) as f32;
    let glide = (lost / drag) as f32;
    let fall = ((f64::from(dt) - lost / drag) / drag) as f32;
    for (particle, &(center, push)) in particles.iter_mut().zip(orbits) {
        let mut pull = gravity;
        if push != Vec2::ZERO {
            pull += (particle.position - center).normalize_or_zero().rotate(push);
        }
        particle.position += particle.velocity * glide + pull * fall;
        particle.velocity = particle.velocity * kept + pull * glide;
        particle.age += particle.aging * dt;
    }
}

fn travel_freely(particles: &mut [Particle], orbits: &[Orbit], motion: Motion, dt: f32, scale: f32) {
    let fall = |particle: &mut Particle, pull: Vec2| {
        particle.position += (particle.velocity + pull * (dt / 2.0)) * dt;
        particle.velocity += pull * dt;
        particle.age += particle.aging * dt;
    };
    match motion {
        Motion::Gravity { gravity, radial, tangential, .. } if [radial, tangential] == [Spread::default(); 2] => {
            particles.iter_mut().for_each(|particle| fall(particle, gravity * scale))
        }
        Motion::Gravity { gravity, .. } => particles.iter_mut().zip(orbits).for_each(|(particle, &(center, push))| {
            fall(particle, gravity * scale + (particle.position - center).normalize_or_zero().rotate(push))
        }),
        Motion::Radius { .. } => particles.iter_mut().zip(orbits).for_each(|(particle, &(center, radius))| {
            particle.age += particle.aging * dt;
            particle.velocity.x += particle.velocity.y * dt;
            particle.position = center + Vec2::from_angle(particle.velocity.x) * (radius.x + radius.y * particle.age);
        }),
    }
}
