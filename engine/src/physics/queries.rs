//! What the Director's methods that look for bodies do. `doors/physics.rs` documents each.

use super::commands::link_of;
use super::link::Links;
use super::part::{Part, Role};
use super::system::Physics;
use super::touch::Touch;
use super::world::World;
use super::{Collider, ColliderId, Contact, accept, ours, theirs};
use crate::{Director, Id};
use glam::Vec2;
use rapier2d::parry::query::{self, ShapeCastOptions};
use rapier2d::prelude::{self as rapier, ColliderHandle, Pose, QueryFilter, Ray, SharedShape};

/// What a ray or a cast shape met first.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The node of the body.
    pub node: Id,
    /// Where it met the body, in the world.
    pub point: Vec2,
    /// The direction in which the body's surface faces there.
    pub normal: Vec2,
    /// The collider that it met.
    pub collider: ColliderId,
    /// How far it went until then, in pixels.
    pub distance: f32,
}

/// The bodies of the running scene, as a query for some layers sees them.
struct View<'a> {
    world: &'a World,
    links: &'a Links,
    layers: u32,
}

/// The part that a cast met, the share of its way that it went, the point and the normal.
type Met = (ColliderHandle, f32, rapier::Vector, rapier::Vector);

impl View<'_> {
    fn with<R>(d: &mut Director, layers: u32, look: impl FnOnce(&View) -> Option<R>) -> Option<R> {
        let scene = d.scene().or(d.scenes().last().copied())?;
        d.get_global::<Physics>()?;
        Physics::with(d, |physics, _d| {
            #[cfg(feature = "tiled")]
            physics.follow_maps(_d);
            let Physics { links, worlds, .. } = physics;
            let world = worlds.get_mut(scene)?;
            world.sort();
            for index in 0..world.led.len() {
                if let Some(link) = links.at(world.led[index]).filter(|link| link.previewed != Some(link.drawn)) {
                    link.previewed = Some(link.drawn);
                    world.put_colliders(link, link.drawn);
                }
            }
            look(&View { world, links, layers })
        })
    }

    fn sees(&self, part: &rapier::Collider) -> bool {
        part.collision_groups().memberships.bits() & self.layers != 0 && Part::of(part).role != Role::Outline
    }

    /// The first that `cast` meets of the solid parts that it does not start in.
    fn first_hit(
        &self,
        length: f32,
        starts_in: impl Fn(&rapier::Collider) -> bool,
        cast: impl Fn(QueryFilter) -> Option<Met>,
    ) -> Option<RayHit> {
        let mut passed = Vec::new();
        loop {
            let counts =
                |handle, part: &rapier::Collider| self.sees(part) && !passed.contains(&handle) && !starts_in(part);
            let (handle, share, point, normal) = cast(QueryFilter::new().exclude_sensors().predicate(&counts))?;
            let part = &self.world.rapier.colliders[handle];
            let collider = self.links.id(part);
            // A cast that began inside a map's wall does not stop where one piece of that meets the next.
            let queries = self.world.rapier.query_pipeline();
            let is_same = |(other, part)| other != handle && self.sees(part) && self.links.id(part) == collider;
            if Part::of(part).role != Role::Filling || !queries.intersect_point(point + normal * 0.05).any(is_same) {
                let (point, normal) = (ours(point), ours(normal));
                return Some(RayHit { node: collider.node, point, normal, collider, distance: share * length });
            }
            passed.push(handle);
        }
    }

    fn ids<'a>(&self, parts: impl Iterator<Item = (ColliderHandle, &'a rapier::Collider)>) -> Vec<ColliderId> {
        let mut ids: Vec<_> = parts.filter(|(_, part)| self.sees(part)).map(|(_, part)| self.links.id(part)).collect();
        ids.sort();
        ids.dedup();
        ids
    }
}

/// `None`, with a warning, if the collider or the place makes no sense.
fn probe(collider: &Collider, at: Vec2) -> Option<(SharedShape, Pose)> {
    let shape = collider.check().and_then(|()| collider.form.shape());
    let shape = shape.inspect_err(|cause| log::warn!("a query is ignored: {cause}")).ok()?;
    accept("place", at).then(|| (shape, Pose::new(theirs(at), 0.0) * collider.pose()))
}

pub(crate) fn cast_ray(d: &mut Director, from: impl Into<Vec2>, to: impl Into<Vec2>, layers: u32) -> Option<RayHit> {
    let (from, to) = (from.into(), to.into());
    if from == to || !accept("ray", from) || !accept("ray", to) {
        return None;
    }
    let ray = Ray::new(theirs(from), theirs(to - from));
    View::with(d, layers, |view| {
        let starts_in = |part: &rapier::Collider| part.shape().contains_point(part.position(), ray.origin);
        view.first_hit(from.distance(to), starts_in, |filter| {
            let (handle, hit) = view.world.rapier.cast_ray_and_get_normal(&ray, 1.0, true, filter)?;
            Some((handle, hit.time_of_impact, theirs(from.lerp(to, hit.time_of_impact)), hit.normal))
        })
    })
}

pub(crate) fn cast_shape(
    d: &mut Director,
    shape: &Collider,
    from: impl Into<Vec2>,
    to: impl Into<Vec2>,
    layers: u32,
) -> Option<RayHit> {
    let (from, to) = (from.into(), to.into());
    let (shape, pose) = probe(shape, from).filter(|_| from != to && accept("place", to))?;
    View::with(d, layers, |view| {
        let starts_in = |part: &rapier::Collider| {
            query::intersection_test(&pose, &*shape, part.position(), part.shape()).is_ok_and(|test| test.intersecting)
        };
        view.first_hit(from.distance(to), starts_in, |filter| {
            let options = ShapeCastOptions::with_max_time_of_impact(1.0);
            let queries = view.world.rapier.query_pipeline_with_filter(filter);
            let (handle, hit) = queries.cast_shape(&pose, theirs(to - from), &*shape, options)?;
            Some((handle, hit.time_of_impact, hit.witness1, hit.normal1))
        })
    })
}

pub(crate) fn colliders_at(d: &mut Director, point: impl Into<Vec2>, layers: u32) -> Vec<ColliderId> {
    let point = point.into();
    if !accept("place", point) {
        return Vec::new();
    }
    let point = theirs(point);
    View::with(d, layers, |view| Some(view.ids(view.world.rapier.query_pipeline().intersect_point(point))))
        .unwrap_or_default()
}

pub(crate) fn colliders_in(d: &mut Director, shape: &Collider, at: impl Into<Vec2>, layers: u32) -> Vec<ColliderId> {
    let Some((shape, pose)) = probe(shape, at.into()) else { return Vec::new() };
    View::with(d, layers, |view| Some(view.ids(view.world.rapier.query_pipeline().intersect_shape(pose, &*shape))))
        .unwrap_or_default()
}

pub(crate) fn contacts(d: &Director, node: Id<impl Sized>) -> Vec<Contact> {
    let Some((link, Some(world))) = link_of(d, node) else { return Vec::new() };
    let (links, rapier) = (&d.global::<Physics>().links, &world.rapier);
    let mut touches: Vec<Touch> = Vec::new();
    if let Some(character) = &link.character {
        touches.extend(&character.touches);
    } else {
        let characters = world.characters.iter().filter_map(|entry| links.all.get(entry.key)?.character.as_ref());
        touches.extend(characters.flat_map(|other| &other.touches).filter(|touch| touch.colliders[1].node == node));
    }
    for part in world.parts(link) {
        touches
            .extend(rapier.narrow_phase.contact_pairs_with(part).flat_map(|pair| Touch::all_of(pair, rapier, links)));
        for (a, b, overlap) in rapier.narrow_phase.intersection_pairs_with(part) {
            if let (Some(a), Some(b), true) = (rapier.colliders.get(a), rapier.colliders.get(b), overlap) {
                touches.push(Touch::of_overlap([a, b], links));
            }
        }
    }
    touches.retain(|touch| touch.colliders.iter().all(|collider| link_of(d, collider.node).is_some()));
    for touch in touches.iter_mut().filter(|touch| touch.colliders[0].node != node) {
        *touch = touch.reversed();
    }
    touches.sort_by(|a, b| a.colliders.cmp(&b.colliders).then(a.normal.to_angle().total_cmp(&b.normal.to_angle())));
    touches.dedup_by(|a, b| a.is_like(b));
    touches.iter().map(Contact::of).collect()
}
