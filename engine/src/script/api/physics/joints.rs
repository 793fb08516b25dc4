//! Joints.

use crate::physics::ties;
use crate::script::bind::*;
use crate::{Director, Id, Joint, JointBroken, JointId, Vec2};

/// Scripts can add no joint while the game has this many.
const MAX_JOINTS: usize = 100_000;

object!(Joint: eq);
object!(JointId: eq);
record!(JointBroken { joint: JointId, node: Id, other: Id });

fn join(d: &mut Director, first: Id, second: Id, joint: Joint) -> Fallible<JointId> {
    if ties::count(d) >= MAX_JOINTS {
        return Err(format!("the game is at the limit of {MAX_JOINTS} joints for scripts").into());
    }
    Ok(d.join(first, second, joint)?)
}

/// The joint, if it can be limited and driven. One that is gone passes, and commands do nothing to it.
fn movable(d: &Director, joint: JointId) -> Fallible<JointId> {
    if ties::has_free_axis(d, joint) == Some(false) {
        return Err("that is for a `Joint.Hinge`, a `Joint.Motor` or a `Joint.Rail`".into());
    }
    Ok(joint)
}

fn set_limits(d: &mut Director, joint: JointId, low: f32, high: f32) -> Fallible<()> {
    let range = Some(low..=high).filter(|range| !range.is_empty());
    d.set_joint_limits(movable(d, joint)?, range.ok_or("a joint's limits are two numbers, the lower first")?);
    Ok(())
}

pub(super) fn declare(api: &mut Api) {
    heard!(api, JointBroken);
    bind!(api, Joint {
        /// The two bodies move as one.
        fn Weld() -> Self = Self::Weld;
        /// The two bodies turn about this point of the world.
        fn Hinge(point: Vec2) -> Self;
        /// The two bodies turn about this point of the world, and the second is driven round.
        fn Motor(point: Vec2, radians_a_second: f32) -> Self;
        /// The two bodies slide along this direction.
        fn Rail(direction: Vec2) -> Self;
        /// The anchors of the two bodies stay within this distance.
        fn Rope(length: f32) -> Self;
        /// The anchors of the two bodies are drawn to this distance.
        fn Spring(length: f32, swings_a_second: f32) -> Self;
    });
    bind!(api, Director as d {
        fn join(first: Id, second: Id, joint: Joint) -> JointId = join(d, first, second, joint)?;
        fn remove_joint(joint: JointId);
        fn remove_joints(first: Id, second: Id);
        fn set_joint_limits(joint: JointId, low: f32, high: f32) = set_limits(d, joint, low, high)?;
        fn set_joint_motor(joint: JointId, speed: f32, max_force: Option<f32>) =
            d.set_joint_motor(movable(d, joint)?, speed, max_force.unwrap_or(f32::INFINITY));
        fn set_joint_strength(joint: JointId, force: f32);
    });
}
