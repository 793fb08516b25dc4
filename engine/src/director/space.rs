//! Where nodes are.

use super::Director;
use crate::base::{Color, NONE, Rect};
use crate::draw::{Look, Space};
use crate::tree::Id;
use glam::{Affine2, Vec2};

/// Where `point` came from under `transform`, unless that flattens everything.
fn undo(transform: Affine2, point: Vec2) -> Option<Vec2> {
    let local = transform.matrix2.inverse() * (point - transform.translation);
    (transform.matrix2.determinant() != 0.0 && local.is_finite()).then_some(local)
}

/// # Where nodes are
impl Director {
    /// Adds `offset` to a node's position.
    #[inline]
    pub fn translate(&mut self, id: Id<impl Sized>, offset: impl Into<Vec2>) {
        if let Some(node) = self.get_mut(id) {
            node.position += offset.into();
        }
    }

    /// From a node's space to the world. For a removed node, it changes nothing.
    pub fn world_transform(&self, id: Id<impl Sized>) -> Affine2 {
        self.tree.live(id).map_or(Affine2::IDENTITY, |index| self.tree.world_transform(index))
    }

    /// A point of a node's space, whose origin is its anchor, in the world.
    pub fn to_world(&self, id: Id<impl Sized>, point: impl Into<Vec2>) -> Vec2 {
        self.world_transform(id).transform_point2(point.into())
    }

    /// A point of the world in a node's space. It is `None` if a scale of zero has flattened that.
    pub fn to_local(&self, id: Id<impl Sized>, point: impl Into<Vec2>) -> Option<Vec2> {
        undo(self.tree.world_transform(self.tree.live(id)?), point.into())
    }

    /// The smallest upright rectangle of the world around a node's box.
    pub fn world_bounds(&self, id: Id<impl Sized>) -> Option<Rect> {
        Some(self.get(id)?.rect().transformed(self.world_transform(id)))
    }

    /// A node's colour times all its ancestors', with their opacities in the alpha.
    pub fn world_color(&self, id: Id<impl Sized>) -> Option<Color> {
        Some(self.tree.world_tint(self.tree.live(id)?).into())
    }

    /// Whether a point of the screen lies on a node's box as it is shown: through any transform and
    /// camera, inside every clip, and not hidden.
    pub fn hit_test(&self, id: Id<impl Sized>, point: impl Into<Vec2>) -> bool {
        self.tree.live(id).is_some_and(|index| self.hits(index, point.into()))
    }

    /// Whether a node is on stage, and neither it nor any above it is hidden.
    pub fn is_shown(&self, id: Id<impl Sized>) -> bool {
        self.tree.live(id).is_some_and(|index| self.tree.is_shown(index))
    }

    /// Sorts nodes from back to front, across scenes and with global z. Those that are off stage or removed come first.
    /// A write to a node's z counts once another node has been written to, or the frame has been drawn.
    pub fn sort_by_draw_order(&self, nodes: &mut [Id]) {
        nodes.sort_by_cached_key(|&id| self.tree.live(id).map(|index| self.tree.draw_key(index)));
    }

    /// From a node's space to the screen, through its scene's first camera. It is `None` off stage.
    pub fn node_to_screen(&self, id: Id<impl Sized>) -> Option<Affine2> {
        let index = self.tree.live(id)?;
        let view = self.cameras().views(self.tree.list_of(index)?)[0];
        Some(view.to_screen(self.tree.look(index).space) * self.tree.world_transform(index))
    }

    /// A point of the screen in a node's space, through its scene's first camera. It is `None` off stage, or if a
    /// scale of zero has flattened that space.
    pub fn screen_to_node(&self, id: Id<impl Sized>, point: impl Into<Vec2>) -> Option<Vec2> {
        undo(self.node_to_screen(id)?, point.into())
    }

    pub(super) fn hits(&self, index: u32, point: Vec2) -> bool {
        let tree = &self.tree;
        let Some(list) = tree.list_of(index) else { return false };
        let view = self.cameras().view_at(list, point);
        let in_world = |index: u32| match tree.look(index).space {
            Space::Screen => Some(point),
            space => undo(view?.to_screen(space), point),
        };
        let is_inside = |index: u32, rect: Rect| {
            let local = in_world(index).and_then(|point| undo(tree.world_transform(index), point));
            local.is_some_and(|local| rect.contains(local))
        };
        let passes_clips = |above: u32| {
            let is_covered = |mask: u32| in_world(mask).is_some_and(|point| tree.covers(mask, point));
            tree.clip_rect(above).is_none_or(|rect| is_inside(above, rect))
                && tree.mask_of(above).is_none_or(is_covered)
        };
        let rect = tree.node(index).rect();
        // A camera that sees no layer only says where pointers are, over a picture that another draws.
        let is_seen = |look: Look| {
            let sees = view.map_or(0, |view| view.layers);
            look.target == NONE && (look.space == Space::Screen || sees == 0 || sees & look.layers != 0)
        };
        is_inside(index, rect)
            && rect.min.cmplt(rect.max).all()
            && tree.is_shown(index)
            && is_seen(tree.look(index))
            && tree.lineage(index).all(passes_clips)
    }
}
