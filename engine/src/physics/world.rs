//! The physics of one scene: a node that steps rapier, and keeps bodies and nodes in the same places.

use super::body::BodyKind;
use super::character::Character;
use super::contacts::{Contacts, OneWay};
use super::{Body, is_sane, ours, theirs};
use crate::{Behavior, Color, Director, Error, Id, Node, Result};
use glam::Vec2;
use rapier2d::prelude::{
    DebugColor, DebugRenderBackend, DebugRenderObject, DebugRenderPipeline, PhysicsWorld, Pose, RigidBodyHandle, Vector,
};
use rustc_hash::FxHashMap;
use slab::Slab;

/// A position and a rotation.
type Place = (Vec2, f32);

pub(super) struct Link {
    pub node: Id,
    pub handle: RigidBodyHandle,
    pub kind: BodyKind,
    pub character: Option<Character>,
    /// Where the body was before the last step, and where it is.
    places: [Place; 2],
    /// The node's own place as it was last seen or written. If it differs, the game has moved the node.
    written: Place,
}

pub(super) struct World {
    pub rapier: PhysicsWorld,
    /// The user data of a body and of its colliders is an index into these.
    pub links: Slab<Link>,
    pub by_node: FxHashMap<Id, usize>,
    pub ties: Vec<super::joint::Tie>,
    pub contacts: Contacts,
    pub outlines: Option<DebugRenderPipeline>,
    /// The bodies that have come or jumped since rapier last sorted them for queries.
    unsorted: Vec<RigidBodyHandle>,
}

impl Behavior for World {}

/// A node, its parent, and so on up to the root.
fn lineage(d: &Director, node: Id) -> impl Iterator<Item = Id> {
    std::iter::successors(d.get(node).map(|_| node), |&node| d.parent(node))
}

fn world_rotation(d: &Director, node: Id) -> f32 {
    lineage(d, node).map(|node| d[node].rotation).sum()
}

fn place_in_world(d: &Director, node: Id) -> Result<Place> {
    let turn = world_rotation(d, node);
    let position = d.to_world(node, Vec2::ZERO);
    if is_sane([position.x, position.y, turn]) {
        Ok((position, turn))
    } else {
        Err(Error::Invalid(format!("{node:?} has a body, and cannot be at {position} turned by {turn}")))
    }
}

fn their_place((position, turn): Place) -> Pose {
    Pose::new(theirs(position), turn)
}

impl World {
    /// The world of the scene that holds `node`.
    pub fn of(d: &Director, node: Id) -> Option<Id<Self>> {
        let top = lineage(d, node).last()?;
        d.each::<Self>().map(|(id, _)| id).find(|&id| d.parent(id) == Some(top))
    }

    /// The world of the scene that holds `node`, which is made if there is none.
    pub fn make(d: &mut Director, node: Id) -> Option<Id<Self>> {
        Self::of(d, node).or_else(|| {
            let top = lineage(d, node).last()?;
            let mut rapier = PhysicsWorld::new();
            rapier.gravity = Vector::new(0.0, -980.0);
            rapier.integration_parameters.length_unit = 100.0;
            let world = Self {
                rapier,
                links: Slab::new(),
                by_node: FxHashMap::default(),
                ties: Vec::new(),
                contacts: Contacts::default(),
                outlines: None,
                unsorted: Vec::new(),
            };
            let id = d.add(top, Node::group().with(world));
            // The game's fixed updates come before the step, and all its other updates after the nodes have moved.
            let step = d.schedule_fixed_update(id, Self::step);
            let show = d.schedule_update(id, Self::show);
            d.set_priority(step, i32::MAX);
            d.set_priority(show, i32::MIN);
            Some(id)
        })
    }

    pub fn add(d: &mut Director, node: Id, body: &Body) -> Result<()> {
        let refused = |cause: String| Error::Invalid(format!("{node:?} cannot have this body: {cause}"));
        let Some(written) = d.get(node).map(|own| (own.position, own.rotation)) else { return Ok(()) };
        let place = place_in_world(d, node)?;
        let builder = body.build().map_err(refused)?;
        let colliders =
            body.colliders.iter().map(|collider| collider.build()).collect::<Result<Vec<_>, _>>().map_err(refused)?;
        super::commands::remove_body(d, node);
        let Some(world) = Self::make(d, node).and_then(|id| d.content_mut(id)) else { return Ok(()) };
        let key = world.links.vacant_key();
        let handle = world.rapier.insert_body(builder.pose(their_place(place)).user_data(key as u128));
        for mut collider in colliders {
            collider.user_data = key as u128;
            world.rapier.insert_collider(collider, Some(handle));
        }
        // An impulse may come before the first step, and needs the mass.
        world.rapier.bodies[handle].recompute_mass_properties_from_colliders(&world.rapier.colliders);
        let character = (body.kind == BodyKind::Character).then(|| Character::new(body));
        world.links.insert(Link { node, handle, kind: body.kind, character, places: [place; 2], written });
        world.by_node.insert(node, key);
        world.unsorted.push(handle);
        Ok(())
    }

    pub fn remove(&mut self, node: Id) {
        if let Some(key) = self.by_node.remove(&node) {
            self.rapier.remove_body(self.links.remove(key).handle);
            self.contacts.forget(node);
        }
    }

    /// Makes bodies that have come or jumped known to ray casts and to characters.
    pub fn sort(&mut self) {
        // `detect_collisions` would do this too, but leaves new bodies out of the next step.
        let PhysicsWorld { bodies, colliders, broad_phase, integration_parameters, .. } = &mut self.rapier;
        if !self.unsorted.is_empty() {
            bodies.propagate_modified_body_positions_to_colliders(colliders);
        }
        for &handle in self.unsorted.drain(..).filter_map(|body| bodies.get(body)).flat_map(|body| body.colliders()) {
            broad_phase.set_aabb(integration_parameters, handle, colliders[handle].compute_aabb());
        }
    }

    /// Takes up what the game has done to the nodes.
    fn follow_nodes(&mut self, d: &Director) -> Result<()> {
        let gone: Vec<Id> =
            self.links.iter().map(|(_, link)| link.node).filter(|&node| d.get(node).is_none()).collect();
        for node in gone {
            self.remove(node);
        }
        for (_, link) in &mut self.links {
            let own = (d[link.node].position, d[link.node].rotation);
            let running = d.is_running(link.node);
            if self.rapier.bodies[link.handle].is_enabled() != running {
                self.rapier.bodies[link.handle].set_enabled(running);
            }
            let led = matches!(link.kind, BodyKind::Fixed | BodyKind::Kinematic);
            let seen = std::mem::replace(&mut link.written, own);
            if !running || (!led && seen == own) {
                continue;
            }
            let mut place = place_in_world(d, link.node)?;
            // A game that only turns a body, as it might to show a tilt, does not hold it back.
            if !led && seen.0 == own.0 {
                place.0 = link.places[1].0;
            }
            match link.kind {
                _ if place == link.places[1] => {}
                BodyKind::Kinematic => self.rapier.bodies[link.handle].set_next_kinematic_position(their_place(place)),
                BodyKind::Character if seen.0 == own.0 => continue,
                _ => {
                    self.rapier.bodies[link.handle].set_position(
                        their_place(if link.kind == BodyKind::Character { (place.0, 0.0) } else { place }),
                        true,
                    );
                    self.unsorted.push(link.handle);
                }
            }
            link.places = [place; 2];
        }
        Ok(())
    }

    fn step(&mut self, d: &mut Director, dt: f32) -> Result<()> {
        self.follow_nodes(d)?;
        self.ties.retain_mut(|tie| tie.follow_bodies(&mut self.rapier));
        self.rapier.integration_parameters.dt = dt;
        if self.links.iter().any(|(_, link)| link.character.is_some()) {
            self.sort();
        }
        for (_, link) in &mut self.links {
            if let Some(character) = &mut link.character {
                character.walk(&mut self.rapier, link.handle, dt);
            }
        }
        self.rapier.step_with_events(&OneWay, &self.contacts.inbox);
        self.unsorted.clear();
        for (_, link) in
            self.links.iter_mut().filter(|(_, link)| matches!(link.kind, BodyKind::Dynamic | BodyKind::Character))
        {
            let (body, last) = (&self.rapier.bodies[link.handle], link.places[1]);
            // The angle keeps counting past a whole turn, so that it can be interpolated.
            let turned = Vec2::from_angle(last.1).angle_to(Vec2::from_angle(body.rotation().angle()));
            link.places = [last, (ours(body.translation()), last.1 + if body.is_sleeping() { 0.0 } else { turned })];
        }
        self.contacts.report(d, &self.rapier, &self.links);
        Ok(())
    }

    /// Puts each node between the last two places of its body.
    fn show(&mut self, d: &mut Director, _: f32) {
        for (_, link) in
            self.links.iter_mut().filter(|(_, link)| matches!(link.kind, BodyKind::Dynamic | BodyKind::Character))
        {
            let [from, to] = link.places;
            let t = d.fixed_fraction();
            let Some(parent) = d.parent(link.node) else { continue };
            let own = (d[link.node].position, d[link.node].rotation);
            let outer: f32 = world_rotation(d, parent);
            // What the game has set is left for the next step to take up.
            if own.0 == link.written.0 {
                link.written.0 = d.to_local(parent, from.0.lerp(to.0, t)).unwrap_or(own.0);
                if own.0 != link.written.0 {
                    d[link.node].position = link.written.0;
                }
            }
            if own.1 == link.written.1 && link.kind == BodyKind::Dynamic {
                link.written.1 = from.1 + (to.1 - from.1) * t - outer;
                if own.1 != link.written.1 {
                    d[link.node].rotation = link.written.1;
                }
            }
        }
        if let Some(outlines) = &mut self.outlines {
            self.rapier.debug_render(outlines, &mut Outliner(d));
        }
    }
}

struct Outliner<'a>(&'a mut Director);

impl DebugRenderBackend for Outliner<'_> {
    fn draw_line(&mut self, object: DebugRenderObject, from: Vector, to: Vector, _: DebugColor) {
        let color = match object {
            DebugRenderObject::Collider(_, collider) if collider.is_sensor() => Color::YELLOW,
            DebugRenderObject::Collider(..) => Color::GREEN,
            _ => Color::WHITE,
        };
        self.0.debug_line(ours(from), ours(to), color);
    }
}
