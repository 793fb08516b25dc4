//! Describing bodies and their colliders.

use super::{FREE, misfit};
use crate::physics::body::BodyKind::{self, Character, Dynamic};
use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::{Body, Collider, ColliderId, Director, Vec2};
use mlua::Value;

/// What the engine is taken to need for each collider of a body.
const COLLIDER_BYTES: usize = 2048;

object!(Body);
object!(Collider);

/// A bit for each of 32 layers. It may be negative, as Lua's `~2` is.
#[derive(Clone, Copy)]
pub(super) struct Layers(pub u32);

impl Typed for Layers {
    const KIND: Kind = Kind::Named("integer");
}

impl FromScript for Layers {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let is_bits = |bits: &f64| bits.fract() == 0.0 && (-4_294_967_296.0..4_294_967_296.0).contains(bits);
        let bits = f64::from_script(value, cx).ok().filter(is_bits);
        bits.map(|bits| Self(bits as i64 as u32))
            .ok_or_else(|| expected("a bit for each of 32 layers, such as 1 | 4", value))
    }
}

/// The collider, once there is room for it in a body.
fn admitted(d: &Director, collider: Collider) -> Fallible<Collider> {
    reserve(d, COLLIDER_BYTES).map(|()| collider)
}

/// The body, if it is of one of these kinds.
fn only(body: Body, kinds: &[BodyKind]) -> Fallible<Body> {
    if kinds.contains(&body.kind) { Ok(body) } else { Err(misfit(kinds, Some(body.kind))) }
}

pub(super) fn copy_of(d: &Director, id: ColliderId) -> Fallible<Option<Collider>> {
    let Some(collider) = d.collider(id) else { return Ok(None) };
    reserve(d, collider.bytes()).map(|()| Some(collider.clone()))
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Body with d {
        fn dynamic(collider: Collider) -> Self = Self::dynamic(admitted(d, collider)?);
        fn fixed(collider: Collider) -> Self = Self::fixed(admitted(d, collider)?);
        fn kinematic(collider: Collider) -> Self = Self::kinematic(admitted(d, collider)?);
        fn character(collider: Collider) -> Self = Self::character(admitted(d, collider)?);
        fn and_(this: Self, collider: Collider) -> Self = this.and(admitted(d, collider)?);
        fn velocity(this: Self, velocity: Vec2) -> Self = only(this, FREE)?.velocity(velocity);
        fn gravity_scale(this: Self, scale: f32) -> Self = only(this, FREE)?.gravity_scale(scale);
        fn mass(this: Self, mass: f32) -> Self = only(this, FREE)?.mass(mass);
        fn damping(this: Self, damping: f32) -> Self = only(this, &[Dynamic])?.damping(damping);
        fn upright(this: Self) -> Self = only(this, FREE)?.upright();
        fn max_slope(this: Self, radians: f32) -> Self = only(this, &[Character])?.max_slope(radians);
        fn top_down(this: Self) -> Self = only(this, &[Character])?.top_down();
    });
    bind!(api, Collider {
        fn rect(size: Pair) -> Self;
        fn circle(radius: f32) -> Self;
        fn capsule(size: Pair) -> Self;
        fn polygon(points: Vec<Vec2>) -> Self;
        fn line(points: Vec<Vec2>) -> Self;
        fn at(this: Self, offset: Vec2) -> Self;
        fn rotation(this: Self, radians: f32) -> Self;
        fn friction(this: Self, friction: f32) -> Self;
        fn bounce(this: Self, bounce: f32) -> Self;
        fn density(this: Self, density: f32) -> Self;
        fn sensor(this: Self) -> Self;
        fn one_way(this: Self) -> Self;
        fn layers(this: Self, on: Layers, meets: Layers) -> Self = this.layers(on.0, meets.0);
        fn named(this: Self, name: String) -> Self;
        fn name(this: &Self) -> &str;
        fn class(this: &Self) -> &str;
        fn object(this: &Self) -> Option<u32>;
    });
}
