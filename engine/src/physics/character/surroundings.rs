//! What lies around a character. Points are measured from where it began the step, which keeps them exact.

use super::super::body::BodyKind;
use super::super::link::{Link, Links};
use super::super::part::{Part, Role};
use super::super::speed::aabb;
use super::super::theirs;
use super::obstacle::{self, Edge, Hull, REST, Rounded};
use crate::Rect;
use glam::Vec2;
use rapier2d::prelude::{Collider, ColliderHandle, PhysicsWorld, Pose, QueryFilter, Shape};
use std::ops::Range;

/// A one-way platform stops a character that is no deeper in it than this, and only with a side that faces up by this much.
const ONE_WAY_DEPTH: f32 = 0.3;
const ONE_WAY_NORMAL: f32 = 0.5;

/// What a character needs to know of a part that is in its way.
#[derive(Clone, Copy)]
pub(super) struct Owner {
    pub part: ColliderHandle,
    pub key: usize,
    /// A paused body counts as fixed.
    pub kind: BodyKind,
    /// Whether it is dynamic and no heavier than the character, and so cannot push it.
    pub light: bool,
    pub one_way: bool,
    /// How far it has moved in this step, where the character is.
    pub moved: Vec2,
}

pub(super) struct Obstacle {
    pub owner: Owner,
    edges: Range<usize>,
    radius: f32,
}

/// An obstacle's side, as it is met or as it lies near.
#[derive(Clone, Copy)]
pub(super) struct Surface {
    pub owner: Owner,
    pub normal: Vec2,
    /// How far off it is: along the way for one that is met, and along the normal for one that lies near.
    pub distance: f32,
}

/// Room that all characters reuse.
#[derive(Default)]
pub(in super::super) struct Buffers {
    obstacles: Vec<Obstacle>,
    edges: Vec<Edge>,
    corners: Vec<Vec2>,
    /// What has stopped or pushed the character in this step, and what it ends up near.
    pub(super) met: Vec<Surface>,
}

pub(super) struct Surroundings<'a> {
    pub rapier: &'a PhysicsWorld,
    pub links: &'a Links,
    pub link: &'a Link,
    pub own: &'a Collider,
    pub hull: &'a Hull,
    pub dropping: bool,
    /// The obstacles are all those that the character could touch from within this area.
    pub known: Option<Rect>,
    pub buffers: &'a mut Buffers,
}

impl Surroundings<'_> {
    /// Makes sure that all is known that could be touched from within `reach` of a point.
    pub fn survey(&mut self, point: Vec2, reach: f32) {
        let area = Rect::new(point, Vec2::ZERO).grow(reach);
        if self.known.is_some_and(|known| known.union(area) == known) {
            return;
        }
        self.known = Some(area.grow(1.0));
        self.buffers.obstacles.clear();
        self.buffers.edges.clear();
        let origin = self.link.places[1].position;
        let bounds = aabb(Rect::new(origin + point, Vec2::ZERO).grow(reach + 2.0 + self.link.radius));
        let filter = QueryFilter::new().exclude_sensors().groups(self.own.collision_groups());
        for (handle, collider) in self.rapier.query_pipeline_with_filter(filter).intersect_aabb_conservative(bounds) {
            let Some(owner) = self.owner(handle, collider) else { continue };
            let mut pose = self.pose_of(collider);
            let local = bounds.transform_by(&pose.inverse());
            pose.translation -= theirs(origin);
            if let Some(line) = collider.shape().as_polyline() {
                for index in line.bvh().intersect_aabb(&local) {
                    self.add(owner, &line.segment(index), &pose);
                }
            } else if let Some(compound) = collider.shape().as_compound() {
                for index in compound.bvh().intersect_aabb(&local) {
                    self.add(owner, &*compound.shapes()[index as usize].1.0, &pose);
                }
            } else {
                self.add(owner, collider.shape(), &pose);
            }
        }
    }

    /// A character whose turn is yet to come is taken to be where its floor will carry it.
    fn pose_of(&self, collider: &Collider) -> Pose {
        let other = self.links.owner(collider);
        let (Some(character), Some(own)) = (&other.character, collider.position_wrt_parent()) else {
            return *collider.position();
        };
        let mut place = other.places[1];
        if let Some((_, carry)) = character.carry(self.links).filter(|_| !other.paused) {
            place.position += carry;
        }
        place.pose() * *own
    }

    /// `None` if the part is nothing to the character.
    fn owner(&self, handle: ColliderHandle, collider: &Collider) -> Option<Owner> {
        let (part, other) = (Part::of(collider), self.links.owner(collider));
        let is_own = other.node == self.link.node || other.carrier == Some(self.link.node);
        let rides = other.character.as_ref().is_some_and(|other| other.floor() == Some(self.link.node));
        if is_own || rides || part.role == Role::Outline || (part.one_way && self.dropping) {
            return None;
        }
        let kind = if other.paused && other.kind.is_free() { BodyKind::Fixed } else { other.kind };
        let moved = match kind {
            BodyKind::Kinematic | BodyKind::Dynamic => {
                -other.places[1].motion_at(other.places[0], self.link.places[1].position)
            }
            BodyKind::Fixed | BodyKind::Character => Vec2::ZERO,
        };
        let light = kind == BodyKind::Dynamic && other.mass.mass() <= self.link.mass.mass();
        Some(Owner { part: handle, key: part.key, kind, light, one_way: part.one_way, moved })
    }

    fn add(&mut self, owner: Owner, shape: &dyn Shape, pose: &Pose) {
        let Buffers { obstacles, edges, corners, .. } = &mut *self.buffers;
        let first = edges.len();
        let radius = obstacle::corners(shape, pose, corners) + self.hull.grow(corners, edges);
        obstacles.push(Obstacle { owner, edges: first..edges.len(), radius });
    }

    fn shapes(&self) -> impl Iterator<Item = (Owner, Rounded<'_>)> {
        let shape = |obstacle: &Obstacle| Rounded {
            edges: &self.buffers.edges[obstacle.edges.clone()],
            radius: obstacle.radius,
        };
        self.buffers.obstacles.iter().map(move |obstacle| (obstacle.owner, shape(obstacle)))
    }

    /// The first that a move meets, of the obstacles that `counts` accepts when given each with its gap at the start.
    pub fn first_met(&mut self, from: Vec2, motion: Vec2, counts: impl Fn(&Owner, f32) -> bool) -> Option<Surface> {
        let (direction, reach) = (motion.try_normalize()?, motion.length());
        self.survey(from + motion / 2.0, reach / 2.0);
        let met = self.shapes().filter_map(|(owner, shape)| {
            let surface = meet(owner, shape, from, direction, reach)?;
            let gap = shape.gap(from).0;
            counts(&owner, gap).then_some((surface, gap))
        });
        met.min_by(|a, b| a.0.distance.total_cmp(&b.0.distance).then(a.1.total_cmp(&b.1))).map(|(surface, _)| surface)
    }

    /// Of the moving bodies but one, the side that has run furthest past a point. Its distance is how far.
    pub fn pusher(&self, point: Vec2, except: Option<usize>) -> Option<Surface> {
        let pushes = self.shapes().filter(|(owner, _)| !owner.light && Some(owner.key) != except).filter_map(
            |(owner, shape)| {
                let (direction, reach) = ((-owner.moved).try_normalize()?, owner.moved.length());
                let met = meet(owner, shape, point + owner.moved, direction, reach)?;
                Some(Surface { distance: (reach - met.distance) * -direction.dot(met.normal), ..met })
            },
        );
        pushes.max_by(|a, b| a.distance.total_cmp(&b.distance))
    }

    /// The sides that lie within `gap` of a point, or that it is behind.
    pub fn near(&self, point: Vec2, gap: f32) -> impl Iterator<Item = Surface> {
        self.shapes().filter_map(move |(owner, shape)| {
            let (distance, normal) = shape.gap(point);
            let is_open = owner.one_way && (distance < -ONE_WAY_DEPTH || normal.y < ONE_WAY_NORMAL);
            (distance < gap && !is_open).then_some(Surface { owner, normal, distance })
        })
    }

    /// The sides that a point touches, without the corners that are buried in a nearer side.
    pub fn touching(&self, point: Vec2) -> impl Iterator<Item = Surface> {
        self.near(point, REST * 1.5).filter(move |surface| {
            let foot = point - surface.normal * surface.distance;
            let buries = |(owner, shape): (Owner, Rounded)| {
                !owner.one_way && shape.gap(foot).0 < 1e-3 && shape.gap(point).0 < surface.distance
            };
            surface.distance < 0.0 || !self.shapes().any(buries)
        })
    }
}

fn meet(owner: Owner, shape: Rounded, from: Vec2, direction: Vec2, reach: f32) -> Option<Surface> {
    let (distance, normal) = shape.stops(from, direction, reach)?;
    let is_open = owner.one_way && (normal.y < ONE_WAY_NORMAL || shape.gap(from).0 < -ONE_WAY_DEPTH);
    (!is_open).then_some(Surface { owner, normal, distance })
}
