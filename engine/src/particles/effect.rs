//! The description of a particle effect.

use super::ParticleFrames;
use super::source::Source;
use crate::{Animation, Blend, Color, Curve, Gradient, Image};
use glam::Vec2;
use std::f32::consts::PI;

/// A value that differs from particle to particle, by up to `variance` either way. A plain value converts into one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spread<T = f32> {
    /// The value in the middle of the range.
    pub base: T,
    /// The most that is added or taken away. For a colour or a vector, each part varies by itself.
    pub variance: T,
}

impl<T> Spread<T> {
    /// `base`, give or take `variance`.
    pub const fn new(base: T, variance: T) -> Self {
        Self { base, variance }
    }
}

impl From<f32> for Spread {
    fn from(base: f32) -> Self {
        Self::new(base, 0.0)
    }
}

impl From<Color> for Spread<Color> {
    fn from(base: Color) -> Self {
        Self::new(base, Color::TRANSPARENT)
    }
}

/// How particles move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Motion {
    /// Particles are thrown, and then pulled.
    Gravity {
        /// A particle's speed at birth, in units a second.
        speed: Spread,
        /// The acceleration of every particle, in units a second squared.
        gravity: Vec2,
        /// A particle's acceleration away from where the emitter was at its birth.
        radial: Spread,
        /// A particle's acceleration anticlockwise around where the emitter was at its birth.
        tangential: Spread,
    },
    /// Particles circle the emitter.
    Radius {
        /// A particle's distance from the emitter at birth. A negative one is on the far side.
        start: Spread,
        /// A particle's distance from the emitter at death. With `None` it keeps its first.
        end: Option<Spread>,
        /// How fast a particle circles, in radians a second, anticlockwise.
        spin: Spread,
    },
}

/// What an [`Emitter`](crate::Emitter) emits. Build one, or load a Particle Designer plist.
///
/// ```
/// # use proscenium::prelude::*;
/// let sparks = Effect::new().burst(40).speed(Spread::new(150.0, 50.0)).gravity([0.0, -300.0]).colors(Color::YELLOW, Color::RED.with_alpha(0.0));
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
#[must_use]
pub struct Effect {
    /// What each particle shows. `None` is a soft dot.
    pub image: Option<Image>,
    /// How the particles blend with what is behind them.
    pub blend: Blend,
    /// The most particles that live at once, up to two million. The default is 10,000.
    pub capacity: u32,
    /// How many particles are born in a second. The default is 50.
    pub rate: f32,
    /// How many particles are born at the very start.
    pub burst: u32,
    /// For how many seconds particles are born. The default is infinite.
    pub duration: f32,
    /// The seconds that each particle lives. The default is 1.
    pub life: Spread,
    /// How far from the emitter particles can be born, on each axis.
    pub area: Vec2,
    /// The direction, in radians, in which particles are thrown or start to circle. The default is any.
    pub angle: Spread,
    /// How the particles move.
    pub motion: Motion,
    /// A particle's width and height at birth. The default is 12.
    pub start_size: Spread,
    /// A particle's width and height at death. With `None` it keeps its first size.
    pub end_size: Option<Spread>,
    /// A particle's turn at birth and at death, in radians.
    pub rotation: [Spread; 2],
    /// Whether `rotation` is counted from the direction in which a particle is thrown.
    pub aligned: bool,
    /// A particle's colour at birth and at death.
    pub colors: [Spread<Color>; 2],
    /// Whether particles move with the emitter. If not, they are left behind in the world.
    pub local: bool,
    /// How fast thrown particles slow down: a second leaves `(-drag).exp()` of their speed. The default is 0.
    pub drag: f32,
    /// How fast a particle turns about its middle besides its `rotation`, in radians a second, anticlockwise.
    pub spin: Spread,
    /// What multiplies a particle's size at birth as it ages. It takes the place of `end_size`.
    pub size_over_life: Option<Curve>,
    /// What multiplies a particle's colour at birth as it ages. It takes the place of the colour at death.
    pub color_over_life: Option<Gradient>,
    /// What multiplies a particle's alpha at birth as it ages. It takes the place of the alpha at death.
    pub opacity_over_life: Option<Curve>,
    /// The frames that particles show in place of `image`, and which one each shows when.
    pub frames: Option<(Animation, ParticleFrames)>,
    /// Its file, if it came from one.
    pub(super) file: Option<Source>,
}

impl Effect {
    /// The most particles of one emitter.
    pub(crate) const MAX_PARTICLES: u32 = 2_000_000;

    /// Fifty white dots a second, in all directions, that fade within a second.
    pub fn new() -> Self {
        Self {
            image: None,
            blend: Blend::Normal,
            capacity: 10_000,
            rate: 50.0,
            burst: 0,
            duration: f32::INFINITY,
            life: 1.0.into(),
            area: Vec2::ZERO,
            angle: Spread::new(0.0, PI),
            motion: Motion::Gravity {
                speed: 100.0.into(),
                gravity: Vec2::ZERO,
                radial: 0.0.into(),
                tangential: 0.0.into(),
            },
            start_size: 12.0.into(),
            end_size: None,
            rotation: Default::default(),
            aligned: false,
            colors: [Color::WHITE.into(), Color::WHITE.with_alpha(0.0).into()],
            local: false,
            drag: 0.0,
            spin: Spread::default(),
            size_over_life: None,
            color_over_life: None,
            opacity_over_life: None,
            frames: None,
            file: None,
        }
    }

    /// Sets the [image](field@Self::image) that each particle shows, in place of a soft dot.
    pub fn image(self, image: Image) -> Self {
        Self { image: Some(image), ..self }
    }

    /// Sets how the particles [blend](field@Self::blend) with what is behind them.
    pub fn blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    /// Gives birth to `rate` particles a second for `duration` seconds, which may be infinite.
    pub fn stream(self, rate: f32, duration: f32) -> Self {
        Self { rate, duration, ..self }
    }

    /// Gives birth to `count` particles at once, and to no more.
    pub fn burst(self, count: u32) -> Self {
        Self { burst: count, capacity: self.capacity.max(count), ..self.stream(0.0, 0.0) }
    }

    /// Sets each particle's [life](field@Self::life), in seconds. The default is 1.
    pub fn life(self, seconds: impl Into<Spread>) -> Self {
        Self { life: seconds.into(), ..self }
    }

    /// Sets the [area](field@Self::area) in which particles are born: how far from the emitter, on each axis.
    pub fn area(self, reach: impl Into<Vec2>) -> Self {
        Self { area: reach.into(), ..self }
    }

    /// Sets the [direction](field@Self::angle) in which particles are thrown or start to circle. Zero is to the right.
    pub fn angle(self, radians: impl Into<Spread>) -> Self {
        Self { angle: radians.into(), ..self }
    }

    /// Sets a particle's speed at birth, in units a second. The default is 100. It only applies to [`Motion::Gravity`].
    pub fn speed(mut self, first: impl Into<Spread>) -> Self {
        if let Motion::Gravity { speed, .. } = &mut self.motion {
            *speed = first.into();
        }
        self
    }

    /// Sets the acceleration of every particle, in units a second squared. It only applies to [`Motion::Gravity`].
    pub fn gravity(mut self, pull: impl Into<Vec2>) -> Self {
        if let Motion::Gravity { gravity, .. } = &mut self.motion {
            *gravity = pull.into();
        }
        self
    }

    /// Sets the [drag](field@Self::drag) that slows particles down. One that nothing pulls comes to rest after
    /// `speed / drag` units. It only applies to [`Motion::Gravity`].
    pub fn drag(self, drag: f32) -> Self {
        Self { drag, ..self }
    }

    /// Has each particle turn about its middle, at so many radians a second, anticlockwise.
    pub fn spin(self, spin: impl Into<Spread>) -> Self {
        Self { spin: spin.into(), ..self }
    }

    /// Has particles circle the emitter at `spin` radians a second, from the distance `start` at birth to `end` at
    /// death. See [`Motion::Radius`].
    pub fn circling(self, start: impl Into<Spread>, end: impl Into<Spread>, spin: impl Into<Spread>) -> Self {
        Self { motion: Motion::Radius { start: start.into(), end: Some(end.into()), spin: spin.into() }, ..self }
    }

    /// Sets a particle's width and height, which it keeps unless there is a [curve](Self::size_over_life).
    pub fn size(self, size: impl Into<Spread>) -> Self {
        Self { start_size: size.into(), end_size: None, ..self }
    }

    /// Sets a particle's width and height at birth and at death.
    pub fn sizes(self, start: impl Into<Spread>, end: impl Into<Spread>) -> Self {
        Self { start_size: start.into(), end_size: Some(end.into()), ..self }
    }

    /// Sets a particle's [colours](field@Self::colors) at birth and at death.
    pub fn colors(self, start: impl Into<Spread<Color>>, end: impl Into<Spread<Color>>) -> Self {
        Self { colors: [start.into(), end.into()], ..self }
    }

    /// Makes the particles move with the emitter, in place of being left behind in the world.
    pub fn local(self) -> Self {
        Self { local: true, ..self }
    }
}

impl Default for Effect {
    fn default() -> Self {
        Self::new()
    }
}
