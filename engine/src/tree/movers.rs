//! Placing the quads of plain sprites straight from their nodes. This is the engine's hottest code.

use super::{Branch, Heritage, Node};
use crate::base::{NONE, prefetch};
use crate::draw::{Entry, Pose, RUN_NODES, Run, Spread, pack_color};
use glam::{Mat2, Vec2, Vec2Swizzles, Vec4, Vec4Swizzles};

/// Places every quad that can be placed without its visual. For so short a run that is cheaper
/// than keeping track of which have moved. Returns whether there is nothing else to do.
#[inline(never)]
pub(super) fn move_sprites(nodes: &[Node], branches: &slab::Slab<Branch>, run: &mut Run) -> bool {
    if run.reshaped {
        // They will be needed next, to be closed up or cut into segments.
        (0..run.quads.len().min(RUN_NODES)).step_by(4).for_each(|quad| prefetch(&run.quads.skins, quad));
    }
    match run.spread {
        Spread::Row { first, mover } if !run.reshaped => {
            let (above, poses) = (&branches[mover as usize].heritage, &mut run.quads.poses);
            if place_siblings(nodes[first as usize..].iter(), above, poses) == poses.len() {
                return true;
            }
        }
        Spread::Scattered => {
            // These reads do not wait for each other, so the nodes reach the cache together and not one by one.
            let ends = run.entries.iter().filter_map(|entry| nodes.get(entry.node as usize));
            let touch = |node: &Node| node.color.r.to_bits() ^ node.position.x.to_bits() ^ u32::from(node.visible);
            std::hint::black_box(ends.fold(0, |sum, node| sum ^ touch(node)));
        }
        _ => {}
    }
    let (mut at, mut quad, mut done) = (0, 0, true);
    while let Some(&entry) = run.entries.get(at) {
        let placed = match entry.mover {
            NONE => 0,
            branch => {
                let siblings = run.entries[at..].iter().take_while(|entry| entry.mover == branch);
                let siblings = siblings.map(|entry| &nodes[entry.node as usize]);
                place_siblings(siblings, &branches[branch as usize].heritage, &mut run.quads.poses[quad..])
            }
        };
        if placed == 0 {
            if entry.mover != NONE {
                // It has been hidden.
                run.entries[at].assign(entry.node);
                run.reshaped = true;
            }
            done &= run.entries[at].look != Entry::UNDRAWN;
            (at, quad) = (at + 1, quad + entry.quads as usize);
        }
        (at, quad) = (at + placed, quad + placed);
    }
    done
}

/// Stretches each quad over its node's box, up to the first node that is hidden. Returns how many that was.
#[inline(always)]
pub(super) fn place_siblings<'a>(nodes: impl Iterator<Item = &'a Node>, above: &Heritage, poses: &mut [Pose]) -> usize {
    let origin = above.transform.translation.xyxy();
    let parent = Vec4::from_array(above.transform.matrix2.to_cols_array());
    let twice = |pair: Vec2| Vec4::new(pair.x, pair.x, pair.y, pair.y);
    // Neighbours are mostly of one colour, which is then only worked out once.
    let (mut color, mut opacity, mut packed) = (Vec4::ONE, 1.0f32.to_bits(), pack_color(above.tint));
    let mut placed = 0;
    for (node, pose) in nodes.zip(poses) {
        if !node.visible {
            break;
        }
        let upright = node.rotation.to_bits() | node.skew.x.to_bits() | node.skew.y.to_bits() == 0;
        let (axes, stretch) =
            if upright { (parent, node.scale * node.size) } else { (turned(above.transform.matrix2, node), node.size) };
        let edges = axes * twice(stretch);
        let parts = parent * twice(node.position) - edges * twice(node.anchor);
        let corner = parts + parts.zwxy() + origin;
        let ends = corner + edges;
        if Vec4::from(node.color) != color || node.opacity.to_bits() != opacity {
            (color, opacity, packed) =
                (node.color.into(), node.opacity.to_bits(), pack_color(above.tint * node.tint()));
        }
        *pose = Pose { points: [corner.xy(), ends.xy(), ends.zw()], color: packed };
        placed += 1;
    }
    placed
}

#[cold]
fn turned(parent: Mat2, node: &Node) -> Vec4 {
    Vec4::from_array((parent * node.transform().matrix2).to_cols_array())
}
