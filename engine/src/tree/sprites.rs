//! Placing the quads of plain sprites straight from their nodes. This is the engine's hottest code.

use super::{Branch, Heritage, Node, Tree};
use crate::draw::{Geometry, pack_color};
use crate::draw_list::PlainSprites;
use glam::{Mat2, Vec2, Vec2Swizzles, Vec4, Vec4Swizzles};
use slab::Slab;

/// The part of the tree that placing reads, which threads can share.
pub(super) struct Sprites<'a> {
    nodes: &'a [Node],
    branches: &'a Slab<Branch>,
}

impl Tree {
    #[inline]
    pub(super) fn sprites(&self) -> Sprites<'_> {
        Sprites { nodes: &self.nodes, branches: &self.branches }
    }
}

impl PlainSprites for Sprites<'_> {
    #[inline(always)]
    fn place_row(&self, first: u32, parent: u32, quads: &mut [Geometry]) -> usize {
        place_siblings(self.nodes[first as usize..].iter(), &self.branches[parent as usize].heritage, quads)
    }

    #[inline(always)]
    fn place(&self, nodes: impl Iterator<Item = u32>, parent: u32, quads: &mut [Geometry]) -> usize {
        place_siblings(nodes.map(|node| &self.nodes[node as usize]), &self.branches[parent as usize].heritage, quads)
    }

    #[inline(always)]
    fn warm(&self, nodes: impl Iterator<Item = u32>) {
        // These reads do not wait for each other, so the nodes reach the cache together and not one by one.
        let read = |node: &Node| node.color.r.to_bits() ^ node.position.x.to_bits() ^ u32::from(node.visible);
        let nodes = nodes.filter_map(|node| self.nodes.get(node as usize));
        std::hint::black_box(nodes.fold(0, |sum, node| sum ^ read(node)));
    }
}

/// Stretches each quad over its node's box, up to the first node that is hidden. Returns how many that was.
#[inline(always)]
pub(super) fn place_siblings<'a>(
    nodes: impl Iterator<Item = &'a Node>,
    above: &Heritage,
    quads: &mut [Geometry],
) -> usize {
    let origin = above.transform.translation.xyxy();
    let parent = Vec4::from_array(above.transform.matrix2.to_cols_array());
    let twice = |pair: Vec2| Vec4::new(pair.x, pair.x, pair.y, pair.y);
    // Neighbours are mostly of one colour, which is then only worked out once.
    let mut color = Vec4::ONE;
    let mut opacity = 1.0f32.to_bits();
    let mut packed = pack_color(above.tint);
    let mut placed = 0;
    for (node, quad) in nodes.zip(quads) {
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
            color = node.color.into();
            opacity = node.opacity.to_bits();
            packed = pack_color(above.tint * node.tint());
        }
        *quad = Geometry { points: [corner.xy(), ends.xy(), ends.zw()], color: packed };
        placed += 1;
    }
    placed
}

#[cold]
fn turned(parent: Mat2, node: &Node) -> Vec4 {
    Vec4::from_array((parent * node.transform().matrix2).to_cols_array())
}
