//! Joints.

use super::{is_sane, theirs};
use glam::Vec2;
use rapier2d::prelude::{
    FixedJointBuilder, GenericJoint, JointAxis, MotorModel, Pose, PrismaticJointBuilder, RevoluteJointBuilder,
    RopeJointBuilder, SpringJointBuilder,
};

/// Names a joint that [`join`](crate::Director::join) has made. Commands for one that is gone do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct JointId(pub(super) u64);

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

impl Joint {
    /// The way in which it lets the bodies move, if that can be limited and driven.
    pub(super) fn free_axis(self) -> Option<JointAxis> {
        match self {
            Self::Hinge(_) | Self::Motor(..) => Some(JointAxis::AngX),
            Self::Rail(_) => Some(JointAxis::LinX),
            Self::Weld | Self::Rope(_) | Self::Spring(..) => None,
        }
    }

    /// `None` if one of its numbers makes no sense.
    pub(super) fn build(self, first: &Pose, second: &Pose) -> Option<GenericJoint> {
        // Both bodies share one frame now, so that limits are measured from how they stand.
        let framed = |mut joint: GenericJoint, frame: Pose| {
            joint.set_local_frame1(first.inverse() * frame).set_local_frame2(second.inverse() * frame);
            *joint.set_contacts_enabled(false)
        };
        let hinge = |point: Vec2| {
            is_sane(point.to_array()).then(|| framed(RevoluteJointBuilder::new().into(), Pose::new(theirs(point), 0.0)))
        };
        Some(match self {
            Self::Weld => framed(FixedJointBuilder::new().into(), *second),
            Self::Hinge(point) => hinge(point)?,
            Self::Motor(point, speed) if is_sane([speed]) => {
                *hinge(point)?.set_motor_velocity(JointAxis::AngX, speed, 100.0)
            }
            Self::Rail(way) => {
                let frame = Pose::new(second.translation, way.try_normalize()?.to_angle());
                framed(PrismaticJointBuilder::new(theirs(Vec2::X)).into(), frame)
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
