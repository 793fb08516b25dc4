//! The description of a particle effect.

use crate::{Blend, Color, Image, Reloadable};
use glam::Vec2;
use std::f32::consts::PI;

/// A value that differs from particle to particle, by up to `variance` either way. A plain value converts into one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spread<T = f32> {
    /// The middle.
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
    /// They are thrown, and then pulled.
    Gravity {
        /// Their first speed.
        speed: Spread,
        /// The pull on them all.
        gravity: Vec2,
        /// Their acceleration away from where the emitter was.
        radial: Spread,
        /// Their acceleration anticlockwise around that.
        tangential: Spread,
    },
    /// They circle the emitter.
    Radius {
        /// Their distance at birth.
        start: Spread,
        /// And at death. `None` is the same.
        end: Option<Spread>,
        /// In radians a second.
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
    /// How they blend.
    pub blend: Blend,
    /// The most that live at once, up to two million.
    pub capacity: u32,
    /// How many are born in a second.
    pub rate: f32,
    /// How many are born at the very start.
    pub burst: u32,
    /// For how many seconds they are born. It may be infinite.
    pub duration: f32,
    /// The seconds that each lives.
    pub life: Spread,
    /// How far from the emitter they can be born, on each axis.
    pub area: Vec2,
    /// The direction in which they are thrown, or in which they start to circle.
    pub angle: Spread,
    /// How they move.
    pub motion: Motion,
    /// Their side at birth.
    pub start_size: Spread,
    /// And at death. `None` is the same.
    pub end_size: Option<Spread>,
    /// Their turn at birth and at death.
    pub rotation: [Spread; 2],
    /// Whether that is counted from the direction in which they are thrown.
    pub aligned: bool,
    /// Their colour at birth and at death.
    pub colors: [Spread<Color>; 2],
    /// Whether they move with the emitter. If not, they are left behind in the world.
    pub local: bool,
    /// What was in its file, if it came from one.
    pub(super) file: Option<Reloadable<Self>>,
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
            file: None,
        }
    }

    /// What its file holds now, if that has been loaded again since.
    pub(super) fn reloaded(&self) -> Option<Self> {
        let newest = self.file.as_ref().filter(|file| file.is_replaced())?.newest();
        Some(Self { file: Some(newest.clone()), ..Self::clone(newest) })
    }

    /// Sets [`image`](field@Self::image).
    pub fn image(self, image: Image) -> Self {
        Self { image: Some(image), ..self }
    }

    /// Sets [`blend`](field@Self::blend).
    pub fn blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    /// Gives birth to `rate` a second for `duration` seconds, which may be infinite.
    pub fn stream(self, rate: f32, duration: f32) -> Self {
        Self { rate, duration, ..self }
    }

    /// Gives birth to `count` at once, and to no more.
    pub fn burst(self, count: u32) -> Self {
        Self { burst: count, capacity: self.capacity.max(count), ..self.stream(0.0, 0.0) }
    }

    /// Sets [`life`](field@Self::life).
    pub fn life(self, seconds: impl Into<Spread>) -> Self {
        Self { life: seconds.into(), ..self }
    }

    /// Sets [`area`](field@Self::area).
    pub fn area(self, reach: impl Into<Vec2>) -> Self {
        Self { area: reach.into(), ..self }
    }

    /// Sets [`angle`](field@Self::angle).
    pub fn angle(self, radians: impl Into<Spread>) -> Self {
        Self { angle: radians.into(), ..self }
    }

    /// Sets the speed of [`Motion::Gravity`].
    pub fn speed(mut self, first: impl Into<Spread>) -> Self {
        if let Motion::Gravity { speed, .. } = &mut self.motion {
            *speed = first.into();
        }
        self
    }

    /// Sets the pull of [`Motion::Gravity`].
    pub fn gravity(mut self, pull: impl Into<Vec2>) -> Self {
        if let Motion::Gravity { gravity, .. } = &mut self.motion {
            *gravity = pull.into();
        }
        self
    }

    /// Changes to [`Motion::Radius`].
    pub fn circling(self, start: impl Into<Spread>, end: impl Into<Spread>, spin: impl Into<Spread>) -> Self {
        Self { motion: Motion::Radius { start: start.into(), end: Some(end.into()), spin: spin.into() }, ..self }
    }

    /// Sets their side at birth and at death.
    pub fn sizes(self, start: impl Into<Spread>, end: impl Into<Spread>) -> Self {
        Self { start_size: start.into(), end_size: Some(end.into()), ..self }
    }

    /// Sets [`colors`](field@Self::colors).
    pub fn colors(self, start: impl Into<Spread<Color>>, end: impl Into<Spread<Color>>) -> Self {
        Self { colors: [start.into(), end.into()], ..self }
    }

    /// Makes them move with the emitter.
    pub fn local(self) -> Self {
        Self { local: true, ..self }
    }
}

impl Default for Effect {
    fn default() -> Self {
        Self::new()
    }
}
