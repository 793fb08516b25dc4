//! What the Director does with a skeleton's node. Points are in the world. A node that has been removed is left alone.

use super::{Skeleton, hanging};
use crate::{Director, Error, Id, Result, Vec2};

/// The handle of a skeleton, or `None` if its node has been removed.
fn skeleton(d: &Director, id: Id) -> Result<Option<Id<Skeleton>>> {
    match d.cast(id) {
        None if d.get(id).is_some() => {
            Err(Error::Invalid("the node has no bones: its visual is not a Skeleton".into()))
        }
        found => Ok(found),
    }
}

pub(crate) fn bone_position(d: &Director, id: Id, bone: &str) -> Result<Vec2> {
    let Some(skeleton) = skeleton(d, id)?.and_then(|me| d.content(me)) else {
        return Err(Error::Invalid(format!("the skeleton of the bone {bone:?} has been removed")));
    };
    Ok(d.to_world(id, skeleton.bone(bone)?.translation))
}

pub(crate) fn aim_bone(d: &mut Director, id: Id, bone: &str, point: Option<Vec2>) -> Result<()> {
    steer(d, id, point, |skeleton, point, weight| skeleton.aim_bone(bone, point, weight))
}

pub(crate) fn place_bone(d: &mut Director, id: Id, bone: &str, point: Option<Vec2>) -> Result<()> {
    steer(d, id, point, |skeleton, point, weight| skeleton.place_bone(bone, point, weight))
}

/// Gives `change` a point in the node's space and a weight, which is 0 if there is no such point.
fn steer(
    d: &mut Director,
    id: Id,
    point: Option<Vec2>,
    change: impl FnOnce(&mut Skeleton, Vec2, f32) -> Result<()>,
) -> Result<()> {
    let Some(me) = skeleton(d, id)? else { return Ok(()) };
    let point = point.and_then(|point| d.to_local(me, point));
    if let Some(skeleton) = d.content_mut(me) {
        change(skeleton, point.unwrap_or_default(), f32::from(point.is_some()))?;
    }
    hanging::place_hung(d, me);
    Ok(())
}

pub(crate) fn hang_on_bone(d: &mut Director, id: Id, bone: &str, node: Id) -> Result<()> {
    let Some(me) = skeleton(d, id)? else { return Ok(()) };
    match d.content(me).map(|skeleton| skeleton.find_bone(bone)) {
        Some(bone) => hanging::hang(d, me, bone?, node),
        None => Ok(()),
    }
}

pub(crate) fn take_off_bone(d: &mut Director, node: Id) {
    hanging::take_down(d, node);
}
