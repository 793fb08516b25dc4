//! Drawing parts of one node among the sorted children of another, as the rows of a map stand among its actors.
//!
//! Such a part stays in its own node's entry, as a segment of its own. Only composing a frame puts it elsewhere.

use super::{Id, Tree, sortable};
use crate::draw::{Canvas, Stand};
use crate::draw_list::{Gap, Place};
use glam::{Affine2, Vec2};

/// # Sorting by y
impl<'a> Canvas<'a> {
    /// Has all that `draw` draws lie among the children of `parent`, which is
    /// [sorted by y](crate::Director::set_sort_by_y), as a child with a z of 0 would if it stood at `foot`.
    /// That is a point in this node's own space. A child that is level with it is in front. With a foot below every child
    /// it lies in front of them all, whether or not they are sorted.
    ///
    /// Only the order of drawing changes: it keeps this node's transform, colour and style, and pointers and queries
    /// go by the tree. While `parent` is not in this node's scene, it is drawn in the usual place.
    pub fn among(&mut self, parent: Id<impl Sized>, foot: impl Into<Vec2>, draw: impl FnOnce(&mut Self)) {
        self.stand(Stand { among: (parent.index(), parent.generation()), foot: foot.into() }, draw);
    }
}

/// Finds where the parts that stand in one list are drawn. It remembers what neighbouring parts tend to share.
pub(crate) struct Usher<'a> {
    tree: &'a Tree,
    list: u32,
    /// The last parent, and the gaps around those of its children that are in front of it.
    parent: Option<(u32, Gap, Gap)>,
    /// The last node, and the transform from its space to that parent's.
    node: Option<(u32, Affine2)>,
}

impl<'a> Usher<'a> {
    pub fn new(tree: &'a Tree, list: u32) -> Self {
        Self { tree, list, parent: None, node: None }
    }

    /// The place of a part of `node`, and what sorts it among others there. It is `None` if the parent is not in the list.
    pub fn place(&mut self, node: u32, Stand { among, foot }: Stand) -> Option<(Place, i32)> {
        let tree = self.tree;
        let parent = tree.live(Id::<()>::new(among.0, among.1)).filter(|&at| tree.list_of(at) == Some(self.list))?;
        if self.parent.is_none_or(|(last, ..)| last != parent) {
            let after = |index: u32| tree.gap_before(index).next();
            self.parent = Some((parent, after(parent), after(tree.last_drawn(parent))));
            self.node = None;
        }
        if self.node.is_none_or(|(last, _)| last != node) {
            self.node = Some((node, tree.transform_between(node, parent)));
        }
        let (_, start, end) = self.parent?;
        let depth = sortable(-self.node?.1.transform_point2(foot).y);
        let is_behind = |index: u32| {
            let child = tree.node(tree.child_above(index, parent).unwrap_or(index));
            child.z == 0 && sortable(-child.position.y) < depth
        };
        Some((tree.lists.place_between(start, end, is_behind), depth))
    }
}

impl Tree {
    /// From one node's space to another's. It leaves out the ancestors that they share, whose rounding would make what
    /// is level flicker as they move.
    fn transform_between(&self, from: u32, to: u32) -> Affine2 {
        let shared = self.lineage(to).find(|&above| self.lineage(from).any(|index| index == above));
        let up = |index: u32| {
            let below_shared = self.lineage(index).take_while(|&above| Some(above) != shared);
            below_shared.fold(Affine2::IDENTITY, |below, above| self.node(above).transform() * below)
        };
        up(to).inverse() * up(from)
    }
}
