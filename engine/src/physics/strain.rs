//! What a joint bears.

use super::{ours, theirs};
use glam::Vec2;
use rapier2d::prelude::{GenericJoint, ImpulseJoint, ImpulseJointHandle, JointAxesMask, PhysicsWorld, Pose};

/// Keeps a joint out of the batches that rapier makes of many, in which its axes come in another order than
/// [`impulse`] expects. A limit on a rotation that is locked anyway does that, and nothing else.
pub(super) fn make_measurable(joint: &mut GenericJoint) {
    if joint.locked_axes.contains(JointAxesMask::ANG_X) {
        joint.coupled_axes |= JointAxesMask::ANG_X;
        joint.limit_axes |= JointAxesMask::ANG_X;
    }
}

/// Where a joint is fixed to each of its bodies, in the world.
fn frames(rapier: &PhysicsWorld, joint: &ImpulseJoint) -> [Pose; 2] {
    [(joint.body1(), joint.data.local_frame1), (joint.body2(), joint.data.local_frame2)]
        .map(|(body, frame)| *rapier.bodies[body].position() * frame)
}

/// The impulse that a joint gave its first body in the solver's last pass.
pub(super) fn impulse(rapier: &PhysicsWorld, joint: &ImpulseJoint) -> Vec2 {
    let [first, second] = frames(rapier, joint);
    let mut along = joint.impulses[0] + joint.data.limits[0].impulse + joint.data.motors[0].impulse;
    if joint.data.coupled_axes.contains(JointAxesMask::LIN_X) {
        return ours(second.translation - first.translation).normalize_or_zero() * along;
    }
    let (axis, across) = (ours(first.rotation * theirs(Vec2::X)), joint.impulses[1]);
    if joint.data.locked_axes.contains(JointAxesMask::LIN_X) {
        along -= across * skew(rapier, joint, ours(second.translation), axis);
    }
    axis * along + axis.perp() * across
}

/// rapier makes a joint's second axis independent of the first, by taking this much of the first from it.
fn skew(rapier: &PhysicsWorld, joint: &ImpulseJoint, point: Vec2, axis: Vec2) -> f32 {
    let (mut own, mut shared, mut turning, mut levers) = (0.0, 0.0, 0.0, Vec2::ZERO);
    for body in [joint.body1(), joint.body2()].map(|body| &rapier.bodies[body]) {
        let (mass, arm) = (body.mass_properties(), point - ours(body.center_of_mass()));
        let (lever, give) =
            (Vec2::new(arm.perp_dot(axis), arm.perp_dot(axis.perp())), mass.effective_world_inv_inertia);
        own += mass.effective_inv_mass.x + give * lever.x * lever.x;
        shared += give * lever.x * lever.y;
        turning += give;
        levers += give * lever;
    }
    // Before that, it has made both independent of a locked rotation.
    if joint.data.locked_axes.contains(JointAxesMask::ANG_X) && turning > 0.0 {
        own -= levers.x * levers.x / turning;
        shared -= levers.x * levers.y / turning;
    }
    if own > 0.0 { shared / own } else { 0.0 }
}

/// Undoes an impulse that a joint has given, so that a blow which breaks it goes on.
pub(super) fn give_back(rapier: &mut PhysicsWorld, handle: ImpulseJointHandle, impulse: Vec2) {
    let Some(joint) = rapier.impulse_joints.get(handle) else { return };
    let ([first, second], bodies) = (frames(rapier, joint), [joint.body1(), joint.body2()]);
    rapier.bodies[bodies[0]].apply_impulse_at_point(theirs(-impulse), first.translation, true);
    rapier.bodies[bodies[1]].apply_impulse_at_point(theirs(impulse), second.translation, true);
}
