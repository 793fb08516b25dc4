//! The joints that a game has made, and what the Director's methods for them do. `doors/physics.rs` documents each.

use super::link::Links;
use super::system::{Physics, Worlds};
use super::world::World;
use super::{Joint, JointId, is_sane, strain};
use crate::{Director, Error, Id, Result};
use glam::Vec2;
use rapier2d::prelude::{GenericJoint, ImpulseJointHandle, JointAxis, Rotation};
use std::collections::{BTreeMap, BTreeSet};
use std::f32::consts::PI;
use std::ops::RangeInclusive;

/// How stiffly a motor keeps to its speed, within its force.
const MOTOR_GRIP: f32 = 10_000.0;

struct Tie {
    nodes: [Id; 2],
    joint: GenericJoint,
    free_axis: Option<JointAxis>,
    /// How its frame was turned in the second body when it was made.
    rest: Rotation,
    strength: f32,
    /// The impulse that it has given its first body in this step.
    load: Vec2,
    /// rapier only has it while both bodies are in one world, whose root this is.
    seat: Option<(Id, ImpulseJointHandle)>,
}

impl Tie {
    fn change(&mut self, worlds: &mut Worlds, change: impl Fn(&mut GenericJoint)) {
        change(&mut self.joint);
        let seated =
            self.seat.and_then(|(root, handle)| worlds.get_mut(root)?.rapier.impulse_joints.get_mut(handle, true));
        if let Some(joint) = seated {
            change(&mut joint.data);
        }
    }
}

#[derive(Default)]
pub(super) struct Ties {
    all: BTreeMap<JointId, Tie>,
    breakable: BTreeSet<JointId>,
    made: u64,
}

impl Ties {
    /// Gives a joint to rapier, if both of its bodies are in this world.
    pub fn seat(&mut self, id: JointId, world: &mut World, links: &Links) {
        let Some(tie) = self.all.get_mut(&id).filter(|tie| tie.seat.is_none()) else { return };
        if let [Some(a), Some(b)] = tie.nodes.map(|node| links.of(node)?.seat.filter(|seat| seat.root == world.root)) {
            tie.seat = Some((world.root, world.rapier.insert_impulse_joint(a.handle, b.handle, tie.joint)));
        }
    }

    /// Takes a joint back from the world of one of its bodies.
    pub fn unseat(&mut self, id: JointId, world: &mut World) {
        if let Some((_, handle)) = self.all.get_mut(&id).and_then(|tie| tie.seat.take()) {
            world.rapier.remove_impulse_joint(handle);
        }
    }

    fn forget(&mut self, id: JointId, links: &mut Links) {
        self.breakable.remove(&id);
        for node in self.all.remove(&id).into_iter().flat_map(|tie| tie.nodes) {
            if let Some(&key) = links.keys.get(&node) {
                links.all[key].joints.retain(|&joint| joint != id);
            }
        }
    }

    /// Starts a step. Returns whether this world has a joint that can break.
    pub fn begin_step(&mut self, world: &World) -> bool {
        let mut any = false;
        for id in &self.breakable {
            if let Some(tie) = self.all.get_mut(id).filter(|tie| tie.seat.is_some_and(|(root, _)| root == world.root)) {
                tie.load = Vec2::ZERO;
                any = true;
            }
        }
        any
    }

    /// Adds up what each joint has borne in one pass of the solver, and breaks those for which that is too much.
    pub fn break_overloaded(&mut self, world: &mut World, links: &mut Links) {
        let mut broken = Vec::new();
        for id in &self.breakable {
            let Some(tie) = self.all.get_mut(id) else { continue };
            let Some((_, handle)) = tie.seat.filter(|&(root, _)| root == world.root) else { continue };
            let Some(joint) = world.rapier.impulse_joints.get(handle) else { continue };
            tie.load += strain::impulse(&world.rapier, joint);
            let bearable = (tie.strength * world.step_length).max(0.0);
            if tie.load.length() > bearable && !tie.strength.is_nan() {
                strain::give_back(&mut world.rapier, handle, tie.load - tie.load.clamp_length_max(bearable));
                broken.push(*id);
            }
        }
        for id in broken {
            world.contacts.report_broken(id, self.all[&id].nodes);
            self.unseat(id, world);
            self.forget(id, links);
        }
    }
}

impl Physics {
    pub fn untie(&mut self, id: JointId) {
        if let Some(world) = self.ties.all.get(&id).and_then(|tie| self.worlds.get_mut(tie.seat?.0)) {
            self.ties.unseat(id, world);
        }
        self.ties.forget(id, &mut self.links);
    }
}

pub(crate) fn join(d: &mut Director, first: Id<impl Sized>, second: Id<impl Sized>, joint: Joint) -> Result<JointId> {
    let refused =
        |cause: &str| Error::Invalid(format!("{first:?} and {second:?} cannot have the joint {joint:?}: {cause}"));
    let nodes = [first.untyped(), second.untyped()];
    Physics::with(d, |Physics { links, worlds, ties, .. }, _| {
        let [a, b] = match nodes.map(|node| links.of(node)) {
            [Some(a), Some(b)] if a.node != b.node && a.space.root == b.space.root => [a, b],
            _ => return Err(refused("it takes two bodies of one scene")),
        };
        let sane = a.places[1].is_in_range() && b.places[1].is_in_range();
        let built = sane.then(|| joint.build(&a.places[1].pose(), &b.places[1].pose())).flatten();
        let built = built.ok_or_else(|| refused("a number is NaN or out of range"))?;
        ties.made += 1;
        let id = JointId(ties.made);
        ties.all.insert(
            id,
            Tie {
                nodes,
                joint: built,
                free_axis: joint.free_axis(),
                rest: built.local_frame2.rotation,
                strength: f32::INFINITY,
                load: Vec2::ZERO,
                seat: None,
            },
        );
        if let Some(world) = worlds.of(a) {
            ties.seat(id, world, links);
        }
        for node in nodes {
            links.all[links.keys[&node]].joints.push(id);
        }
        Ok(id)
    })
}

#[cfg(scripts)]
pub(crate) fn count(d: &Director) -> usize {
    d.get_global::<Physics>().map_or(0, |physics| physics.ties.all.len())
}

/// Whether a joint is a hinge or a rail. It is `None` if the joint is gone.
#[cfg(scripts)]
pub(crate) fn has_free_axis(d: &Director, joint: JointId) -> Option<bool> {
    Some(d.get_global::<Physics>()?.ties.all.get(&joint)?.free_axis.is_some())
}

pub(crate) fn add_joint(d: &mut Director, first: Id<impl Sized>, second: Id<impl Sized>, joint: Joint) -> Result<()> {
    join(d, first, second, joint).map(drop)
}

pub(crate) fn remove_joint(d: &mut Director, joint: JointId) {
    Physics::with(d, |physics, _| physics.untie(joint));
}

pub(crate) fn remove_joints(d: &mut Director, first: Id<impl Sized>, second: Id<impl Sized>) {
    let (first, second) = (first.untyped(), second.untyped());
    Physics::with(d, |physics, _| {
        for id in physics.links.of(first).map(|link| link.joints.clone()).unwrap_or_default() {
            if [[first, second], [second, first]].contains(&physics.ties.all[&id].nodes) {
                physics.untie(id);
            }
        }
    });
}

/// Changes a hinge or a rail. If the change is not `valid`, there is a warning instead.
fn adjust(d: &mut Director, id: JointId, name: &str, valid: bool, change: impl Fn(&mut GenericJoint, JointAxis)) {
    Physics::with(d, |Physics { worlds, ties, .. }, _| {
        let Some(tie) = ties.all.get_mut(&id) else { return };
        let Some(axis) = tie.free_axis.filter(|_| valid) else {
            return log::warn!("{name} for {id:?} is ignored: it takes a hinge or a rail, and numbers in range");
        };
        tie.change(worlds, |joint| change(joint, axis));
    });
}

pub(crate) fn set_joint_limits(d: &mut Director, joint: JointId, range: RangeInclusive<f32>) {
    let (min, max) = range.into_inner();
    let Some(rest) = d.get_global::<Physics>().and_then(|physics| Some(physics.ties.all.get(&joint)?.rest)) else {
        return;
    };
    adjust(d, joint, "a limit", min <= max, |joint, axis| {
        let limits = [min.max(f32::MIN), max.min(f32::MAX)];
        if axis == JointAxis::AngX {
            limit_turning(joint, rest, limits);
        } else {
            joint.set_limits(axis, limits);
        }
    });
}

/// rapier takes the sine of the middle of a hinge's range from the system's library, which differs between platforms.
/// So it is given a range around zero, and the joint's frame is turned to make up for that.
fn limit_turning(joint: &mut GenericJoint, rest: Rotation, [min, max]: [f32; 2]) {
    let half = ((max - min) / 2.0).min(PI);
    // A range of a whole turn is no limit.
    let middle = if half < PI { min + half } else { 0.0 };
    joint.local_frame2.rotation = rest * Rotation::new(-middle);
    joint.set_limits(JointAxis::AngX, [-half, half]);
}

pub(crate) fn set_joint_motor(d: &mut Director, joint: JointId, speed: f32, max_force: f32) {
    adjust(d, joint, "a motor", is_sane([speed]) && max_force >= 0.0, |joint, axis| {
        joint.set_motor_velocity(axis, speed, MOTOR_GRIP).set_motor_max_force(axis, max_force.min(f32::MAX));
    });
}

pub(crate) fn set_joint_strength(d: &mut Director, joint: JointId, force: f32) {
    Physics::with(d, |Physics { worlds, ties, .. }, _| {
        if let Some(tie) = ties.all.get_mut(&joint) {
            tie.strength = force;
            tie.change(worlds, strain::make_measurable);
            ties.breakable.insert(joint);
        }
    });
}
