//! Nodes that follow bones. They are moved as soon as an animation is shown, and again before drawing if the game has
//! changed the skeleton since.

use super::Skeleton;
use super::controls::Hung;
use crate::{Affine2, Director, Id, Moment, Node, Result, Vec2, math};

/// The global that says that the frame hook has been added. It also names the watching of skeletons.
struct Hanging;

pub(super) fn hang(d: &mut Director, me: Id<Skeleton>, bone: usize, node: Id) -> Result<()> {
    let Some(own) = d.get(node).map(Node::transform) else { return Ok(()) };
    let offset = take_down(d, node).unwrap_or(own);
    if d.parent(node) != Some(me.untyped()) {
        d.attach(me, node)?;
    }
    if d.get_global::<Hanging>().is_none() {
        d.set_global(Hanging);
        d.add_frame_hook(Moment::BeforeVisit, place_changed);
    }
    if let Some(skeleton) = d.content_mut(me) {
        skeleton.controls_mut().hung.push(Hung { node, bone, offset });
    }
    d.watch_contents::<Hanging>(me);
    place_hung(d, me);
    Ok(())
}

/// Has a node stop following its bone, and returns the offset that it had from that.
pub(super) fn take_down(d: &mut Director, node: Id) -> Option<Affine2> {
    let me = d.cast::<Skeleton>(d.parent(node)?)?;
    let index = hung(d, me).iter().position(|hung| hung.node == node)?;
    Some(d.content_mut(me)?.controls.as_mut()?.hung.remove(index).offset)
}

fn hung(d: &Director, me: Id<Skeleton>) -> &[Hung] {
    d.content(me).and_then(|skeleton| skeleton.controls.as_ref()).map_or(&[], |controls| &controls.hung)
}

fn place_changed(d: &mut Director) {
    while let Some(changed) = d.next_changed::<Hanging>() {
        if let Some(me) = d.cast(changed) {
            place_hung(d, me);
        }
    }
}

/// Moves the nodes that hang on a skeleton to their bones, and forgets those that have left it.
pub(super) fn place_hung(d: &mut Director, me: Id<Skeleton>) {
    for index in (0..hung(d, me).len()).rev() {
        let Hung { node, bone, offset } = hung(d, me)[index];
        if d.get(node).is_none() || d.parent(node) != Some(me.untyped()) {
            if let Some(controls) = d.content_mut(me).and_then(|skeleton| skeleton.controls.as_mut()) {
                controls.hung.remove(index);
            }
        } else if let Some(skeleton) = d.content(me) {
            let placed = with_transform(&d[node], skeleton.bone_numbered(bone) * offset);
            if d[node] != placed {
                d[node] = placed;
            }
        }
    }
}

/// `node` with the position, rotation, scale and skew that make up `transform`.
fn with_transform(node: &Node, transform: Affine2) -> Node {
    let (x_axis, y_axis) = (transform.matrix2.x_axis, transform.matrix2.y_axis);
    let heading = x_axis.try_normalize().or(y_axis.try_normalize().map(|up| -up.perp())).unwrap_or(Vec2::X);
    let length = x_axis.length();
    let lean = heading.dot(y_axis) / length;
    let mut placed = node.clone();
    placed.position = transform.translation;
    placed.rotation = heading.to_angle();
    placed.scale = Vec2::new(length, heading.perp_dot(y_axis));
    placed.skew = if lean.abs() > 1e-5 && lean.is_finite() { Vec2::X * math::atan(lean) } else { Vec2::ZERO };
    placed
}
