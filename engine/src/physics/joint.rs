//! Joints.

use super::{is_sane, theirs};
use glam::Vec2;
use rapier2d::prelude::{
    FixedJointBuilder, GenericJoint, ImpulseJointHandle, MotorModel, PhysicsWorld, Pose, PrismaticJointBuilder,
    RevoluteJointBuilder, RigidBodyHandle, RopeJointBuilder, SpringJointBuilder,
};

/// A tie between two bodies, made as they stand now. Points and directions are in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Joint {
    /// The two bodies move as one.
    Weld,
    /// The two bodies turn about this point.
    Hinge(Vec2),
    /// The two bodies turn about this point, and the second is driven round at this many radians a second.
    Motor(Vec2, f32),
    /// The two bodies slide along this direction.
    Rail(Vec2),
    /// The anchors of the two bodies stay within this distance.
    Rope(f32),
    /// The anchors of the two bodies are drawn to this distance, swinging this many times a second.
    Spring(f32, f32),
}

/// A joint that a game has added. rapier only has it while both bodies are on stage, since it panics otherwise.
pub(super) struct Tie {
    pub bodies: [RigidBodyHandle; 2],
    pub joint: GenericJoint,
    pub handle: Option<ImpulseJointHandle>,
}

impl Tie {
    /// Gives the joint to rapier or takes it back. Returns whether both bodies still exist.
    pub fn follow_bodies(&mut self, rapier: &mut PhysicsWorld) -> bool {
        match self.bodies.map(|body| rapier.bodies.get(body).map(|body| body.is_enabled())) {
            [Some(true), Some(true)] => {
                _ = self
                    .handle
                    .get_or_insert_with(|| rapier.insert_impulse_joint(self.bodies[0], self.bodies[1], self.joint))
            }
            [Some(_), Some(_)] => self.undo(rapier),
            _ => return false,
        }
        true
    }

    pub fn undo(&mut self, rapier: &mut PhysicsWorld) {
        if let Some(joint) = self.handle.take() {
            rapier.remove_impulse_joint(joint);
        }
    }
}

impl Joint {
    /// `None` if one of its numbers makes no sense.
    pub(super) fn build(self, first: &Pose, second: &Pose) -> Option<GenericJoint> {
        let hinge = |point: Vec2| {
            let [a, b] = [first, second].map(|place| place.inverse() * theirs(point));
            is_sane(point.to_array())
                .then(|| RevoluteJointBuilder::new().local_anchor1(a).local_anchor2(b).contacts_enabled(false))
        };
        Some(match self {
            Self::Weld => {
                FixedJointBuilder::new().local_frame1(first.inverse() * *second).contacts_enabled(false).into()
            }
            Self::Hinge(point) => hinge(point)?.into(),
            Self::Motor(point, speed) if is_sane([speed]) => hinge(point)?.motor_velocity(speed, 100.0).into(),
            Self::Rail(way) => {
                let frame = Pose::new(second.translation, way.try_normalize()?.to_angle());
                let mut joint: GenericJoint =
                    PrismaticJointBuilder::new(theirs(Vec2::X)).contacts_enabled(false).into();
                *joint.set_local_frame1(first.inverse() * frame).set_local_frame2(second.inverse() * frame)
            }
            Self::Rope(length) if length > 0.0 && is_sane([length]) => RopeJointBuilder::new(length).into(),
            Self::Spring(length, rate) if length >= 0.0 && rate > 0.0 && is_sane([length, rate]) => {
                let radians = rate * std::f32::consts::TAU;
                SpringJointBuilder::new(length, radians * radians, radians * 0.3)
                    .spring_model(MotorModel::AccelerationBased)
                    .into()
            }
            _ => return None,
        })
    }
}
