//! The shapes of a body.

use super::body::BodyKind;
use super::form::Form;
use super::part::{Part, Role};
use super::{is_sane, theirs};
use crate::Id;
use glam::Vec2;
use rapier2d::prelude::{
    ActiveCollisionTypes, ActiveEvents, ActiveHooks, CoefficientCombineRule, ColliderBuilder, Group, InteractionGroups,
    Pose, SharedShape,
};
use std::borrow::Cow;

/// The area, in square pixels, that has a mass of 1 at a density of 1.
const UNIT_AREA: f32 = 32.0 * 32.0;

/// Names one [`Collider`] of a node's body. [`Director::collider`](crate::Director::collider) looks it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct ColliderId {
    /// The node of the body.
    pub node: Id,
    /// Which of the body's colliders it is: 0 for the first, 1 for the next that [`and`](crate::Body::and) added, and so on.
    pub index: usize,
}

impl ColliderId {
    /// The first collider of a node's body.
    pub fn first(node: Id<impl Sized>) -> Self {
        Self { node: node.untyped(), index: 0 }
    }
}

/// One shape of a [`Body`](crate::Body), and what it is made of. It is in pixels from the node's anchor, and is
/// not scaled with the node.
#[derive(Clone, Debug)]
#[must_use]
pub struct Collider {
    pub(super) form: Form,
    offset: Vec2,
    rotation: f32,
    friction: f32,
    bounce: f32,
    density: f32,
    pub(crate) sensor: bool,
    pub(crate) one_way: bool,
    pub(super) layers: [u32; 2],
    name: Cow<'static, str>,
    pub(super) class: String,
    pub(super) object: Option<u32>,
}

impl Collider {
    pub(super) fn of(form: Form) -> Self {
        Self {
            form,
            offset: Vec2::ZERO,
            rotation: 0.0,
            friction: 0.5,
            bounce: 0.0,
            density: 1.0,
            sensor: false,
            one_way: false,
            layers: [1, u32::MAX],
            name: Cow::Borrowed(""),
            class: String::new(),
            object: None,
        }
    }

    /// A rectangle.
    pub fn rect(size: impl Into<Vec2>) -> Self {
        Self::of(Form::Rect(size.into()))
    }

    /// A circle.
    pub fn circle(radius: f32) -> Self {
        Self::of(Form::Circle(radius))
    }

    /// A rectangle whose shorter sides are half circles. It suits a character.
    pub fn capsule(size: impl Into<Vec2>) -> Self {
        Self::of(Form::Capsule(size.into()))
    }

    /// A solid figure with up to 1,000 corners, convex or not, whose sides do not cross.
    pub fn polygon(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self::of(Form::Polygon(points.into_iter().map(Into::into).collect()))
    }

    /// A line through `points`, with no inside and no mass. It suits terrain.
    pub fn line(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self::of(Form::Line(points.into_iter().map(Into::into).collect()))
    }

    /// Moves the collider from the node's anchor.
    pub fn at(self, offset: impl Into<Vec2>) -> Self {
        Self { offset: offset.into(), ..self }
    }

    /// Turns the collider by `rotation` radians, about the place that [`at`](Self::at) gives it.
    pub fn rotation(self, rotation: f32) -> Self {
        Self { rotation, ..self }
    }

    /// Sets how the collider grips: 0 is ice. The default is 0.5.
    pub fn friction(self, friction: f32) -> Self {
        Self { friction, ..self }
    }

    /// Sets the share of its speed that a collider keeps in a bounce. Of two, the greater counts. The default is 0.
    pub fn bounce(self, bounce: f32) -> Self {
        Self { bounce, ..self }
    }

    /// Sets the mass of a square of 32 pixels. The default is 1.
    pub fn density(self, density: f32) -> Self {
        Self { density, ..self }
    }

    /// Has the collider stop nothing, and only report [`Contact`](crate::Contact) and [`Overlap`](crate::Overlap).
    pub fn sensor(self) -> Self {
        Self { sensor: true, ..self }
    }

    /// Has the collider stop only what comes from above.
    pub fn one_way(self) -> Self {
        Self { one_way: true, ..self }
    }

    /// Sets, a bit for each of 32 layers, which the collider is `on` and which it `meets`. Two touch only if each meets the
    /// other. By default it is on the first and meets all.
    pub fn layers(self, on: u32, meets: u32) -> Self {
        Self { layers: [on, meets], ..self }
    }

    /// Gives the collider a name, by which a listener can tell it from the body's others.
    pub fn named(self, name: impl Into<Cow<'static, str>>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The name that the collider was [given](Self::named), or that its object has in a map. It is empty if there is none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// For a collider of a map, the class of its object, collision shape or tile. It is empty if there is none.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// For a collider that is an object of a map, that object's id in the map.
    pub fn object(&self) -> Option<u32> {
        self.object
    }

    /// About how much memory a clone takes, beyond its own size.
    #[cfg(scripts)]
    pub(crate) fn bytes(&self) -> usize {
        let points = if let Form::Polygon(points) | Form::Line(points) = &self.form { &points[..] } else { &[] };
        size_of_val(points) + self.name.len() + self.class.len()
    }

    /// Where it lies on its body.
    pub(super) fn pose(&self) -> Pose {
        Pose::new(theirs(self.offset), self.rotation)
    }

    /// The error is a cause, to follow a colon.
    pub(super) fn check(&self) -> Result<(), String> {
        let numbers = [self.friction, self.bounce, self.density - 1e-6];
        let is_valid = is_sane(numbers)
            && numbers.iter().all(|&number| number >= 0.0)
            && is_sane([self.offset.x, self.offset.y, self.rotation]);
        if is_valid {
            Ok(())
        } else {
            Err("a collider's place, friction, bounce or density is NaN or out of range".into())
        }
    }

    /// One part of this collider, on a body of this kind.
    pub(super) fn build(&self, shape: SharedShape, part: Part, kind: BodyKind) -> ColliderBuilder {
        let mut hooks = ActiveHooks::empty();
        // A hook keeps rapier from reusing a pair's contacts, so plain dynamic bodies have none.
        if self.one_way || kind != BodyKind::Dynamic {
            hooks |= ActiveHooks::MODIFY_SOLVER_CONTACTS;
        }
        if self.one_way || kind == BodyKind::Kinematic || matches!(part.role, Role::Walker | Role::Filling) {
            hooks |= ActiveHooks::FILTER_CONTACT_PAIRS;
        }
        let [on, meets] = self.layers.map(Group::from_bits_retain);
        ColliderBuilder::new(shape)
            .position(self.pose())
            .friction(self.friction)
            .density(self.density / UNIT_AREA)
            .restitution(self.bounce)
            .restitution_combine_rule(CoefficientCombineRule::Max)
            .sensor(self.sensor)
            .collision_groups(InteractionGroups::all().with_memberships(on).with_filter(meets))
            .active_events(ActiveEvents::COLLISION_EVENTS)
            .active_collision_types(ActiveCollisionTypes::all() - ActiveCollisionTypes::FIXED_FIXED)
            .active_hooks(hooks)
            .user_data(part.user_data())
    }
}
