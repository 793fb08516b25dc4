//! The shapes of a body.

use super::{is_sane, theirs};
use glam::Vec2;
use rapier2d::prelude as rapier;
use rapier2d::prelude::{
    ActiveCollisionTypes, ActiveEvents, ActiveHooks, CoefficientCombineRule, ColliderBuilder, Group,
};

/// The area, in square pixels, that has a mass of 1 at a density of 1.
const UNIT_AREA: f32 = 32.0 * 32.0;
/// The least width of a shape.
const THINNEST: f32 = 0.01;

#[derive(Clone, Debug)]
enum Form {
    Rect(Vec2),
    Circle(f32),
    Capsule(Vec2),
    Polygon(Vec<Vec2>),
    Line(Vec<Vec2>),
}

/// One shape of a [`Body`](crate::Body), and what it is made of. It is in pixels from the node's anchor, and is
/// not scaled with the node.
#[derive(Clone, Debug)]
#[must_use]
pub struct Collider {
    form: Form,
    offset: Vec2,
    rotation: f32,
    friction: f32,
    bounce: f32,
    density: f32,
    sensor: bool,
    one_way: bool,
    layers: [u32; 2],
}

impl Collider {
    fn of(form: Form) -> Self {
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

    /// Has the collider stop nothing, and only report [`Contact`](crate::Contact).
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

    pub(super) fn build(&self) -> Result<rapier::Collider, String> {
        let numbers = [self.friction, self.bounce, self.density - 1e-6];
        if !is_sane(numbers)
            || numbers.iter().any(|&number| number < 0.0)
            || !is_sane([self.offset.x, self.offset.y, self.rotation])
        {
            return Err("a collider's place, friction, bounce or density is NaN or out of range".into());
        }
        let shape = self.shape().ok_or_else(|| {
            format!("the collider {:.200} has no area, crosses itself, or is out of range", format!("{:?}", self.form))
        })?;
        let builder = shape
            .translation(theirs(self.offset))
            .rotation(self.rotation)
            .friction(self.friction)
            .density(self.density / UNIT_AREA);
        Ok(builder
            .restitution(self.bounce)
            .restitution_combine_rule(CoefficientCombineRule::Max)
            .sensor(self.sensor)
            .collision_groups(groups(self.layers[0], self.layers[1]))
            .active_events(ActiveEvents::COLLISION_EVENTS)
            .active_collision_types(ActiveCollisionTypes::all() - ActiveCollisionTypes::FIXED_FIXED)
            .active_hooks(if self.one_way { ActiveHooks::MODIFY_SOLVER_CONTACTS } else { ActiveHooks::empty() })
            .build())
    }

    fn shape(&self) -> Option<ColliderBuilder> {
        let has_room = |size: Vec2| size.min_element() >= THINNEST && is_sane(size.to_array());
        match self.form {
            Form::Rect(size) => has_room(size).then(|| ColliderBuilder::cuboid(size.x / 2.0, size.y / 2.0)),
            Form::Circle(radius) => has_room(Vec2::splat(radius)).then(|| ColliderBuilder::ball(radius)),
            Form::Capsule(size) => has_room(size).then(|| match (size.y - size.x) / 2.0 {
                half if half >= THINNEST => ColliderBuilder::capsule_y(half, size.x / 2.0),
                half if half <= -THINNEST => ColliderBuilder::capsule_x(-half, size.y / 2.0),
                _ => ColliderBuilder::ball(size.x / 2.0),
            }),
            Form::Line(ref points) => distinct(points)
                .filter(|points| points.len() >= 2)
                .map(|points| ColliderBuilder::polyline(points, None)),
            Form::Polygon(ref points) => polygon(distinct(points)?),
        }
    }
}

pub(super) fn groups(on: u32, meets: u32) -> rapier::InteractionGroups {
    rapier::InteractionGroups::all()
        .with_memberships(Group::from_bits_retain(on))
        .with_filter(Group::from_bits_retain(meets))
}

pub(super) fn is_one_way(collider: &rapier::Collider) -> bool {
    !collider.active_hooks().is_empty()
}

fn distinct(points: &[Vec2]) -> Option<Vec<rapier::Vector>> {
    let mut points = is_sane(points.iter().flat_map(Vec2::to_array)).then(|| points.to_vec())?;
    points.dedup_by(|a, b| a.distance(*b) < THINNEST);
    Some(points.into_iter().map(theirs).collect())
}

fn polygon(mut points: Vec<rapier::Vector>) -> Option<ColliderBuilder> {
    if points.len() > 1 && points[0].distance(points[points.len() - 1]) < THINNEST {
        points.pop();
    }
    let count = points.len();
    if !(3..=1000).contains(&count) {
        return None;
    }
    let side = |at: usize| (points[at], points[(at + 1) % count]);
    let splits = |(a, b): (rapier::Vector, rapier::Vector), (c, d): (rapier::Vector, rapier::Vector)| {
        (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
    };
    let crosses = (0..count).any(|a| (0..a).any(|b| splits(side(a), side(b)) && splits(side(b), side(a))));
    let area: f32 = (0..count).map(side).map(|(a, b)| (a - points[0]).perp_dot(b - points[0])).sum();
    if crosses || area.abs() < THINNEST {
        return None;
    } else if area < 0.0 {
        points.reverse();
    }
    let mesh = rapier::TriMesh::from_polygon(points)?;
    let pieces = rapier2d::parry::transformation::hertel_mehlhorn(mesh.vertices(), mesh.indices());
    let mut shapes: Vec<_> = pieces
        .into_iter()
        .filter_map(rapier::SharedShape::convex_polyline)
        .map(|shape| (rapier::Pose::IDENTITY, shape))
        .collect();
    if shapes.len() > 1 {
        Some(ColliderBuilder::compound(shapes))
    } else {
        shapes.pop().map(|(_, shape)| ColliderBuilder::new(shape))
    }
}
