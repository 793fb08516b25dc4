//! Curves and gradients over a particle's life.

use super::Effect;
use super::particle::{Looks, Particle};
use crate::{Curve, Gradient, Stamp};
use glam::{Vec2, Vec4};

/// # Over a particle's life
///
/// Each of these runs from 0 at birth to 1 at death, and multiplies what the particle was born with.
///
/// ```
/// # use proscenium::prelude::*;
/// let smoke = Effect::new().size(40.0).size_over_life([0.3, 1.0]).opacity_over_life([0.0, 0.6, 0.0]);
/// ```
impl Effect {
    /// Has a particle's size follow `curve`, in place of running to its size at death.
    pub fn size_over_life(self, curve: impl Into<Curve>) -> Self {
        Self { size_over_life: Some(curve.into()), ..self }
    }

    /// Has a particle's colour and alpha follow `gradient`, in place of running to its colour at death.
    pub fn color_over_life(self, gradient: impl Into<Gradient>) -> Self {
        Self { color_over_life: Some(gradient.into()), ..self }
    }

    /// Has a particle's alpha follow `curve`, in place of running to its alpha at death. A gradient's alpha still counts.
    pub fn opacity_over_life(self, curve: impl Into<Curve>) -> Self {
        Self { opacity_over_life: Some(curve.into()), ..self }
    }
}

pub(super) fn has_curves(effect: &Effect) -> bool {
    effect.size_over_life.is_some() || effect.color_over_life.is_some() || effect.opacity_over_life.is_some()
}

/// How a particle looks at its age.
#[inline]
pub(super) fn stamp(effect: &Effect, &Particle { position, age, .. }: &Particle, looks: &Looks) -> Stamp {
    let size = match &effect.size_over_life {
        _ if age >= 1.0 => 0.0,
        Some(curve) => looks.size[0] * curve.at(age).max(0.0),
        None => looks.size[0] + looks.size[1] * age,
    };
    let mut color = match &effect.color_over_life {
        Some(gradient) => looks.color[0] * Vec4::from(gradient.at(age)),
        None => looks.color[0] + looks.color[1] * age,
    };
    if let Some(curve) = &effect.opacity_over_life {
        let alpha = if effect.color_over_life.is_some() { color.w } else { looks.color[0].w };
        color.w = alpha * curve.at(age);
    }
    Stamp::new(position, Vec2::splat(size), looks.rotation[0] + looks.rotation[1] * age, color.into())
}
