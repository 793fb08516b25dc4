//! Finding the segments in view, and putting them in order.

use super::{Composer, Share, Sight, look_of, style_of};
use crate::base::{NONE, Rect};
use crate::draw::Space;
use crate::draw_list::{LookKey, Place, SegmentId};
use crate::tree::{Tree, Usher, sortable};

/// One segment in view.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Item {
    global_z: i32,
    place: Place,
    /// If it stands among other nodes, what sorts it among the segments that stand in the same place.
    depth: Option<i32>,
    pub segment: SegmentId,
    pub is_fixed: bool,
}

/// How the segments with one look appear to a [`Sight`].
#[derive(Clone, Copy)]
struct Appearance {
    key: LookKey,
    /// The area of their space that is in view, or `None` if they do not show at all.
    seen: Option<Rect>,
    /// The image pixels by which their material draws beyond them.
    margin: f32,
    global_z: i32,
    is_fixed: bool,
}

impl Composer {
    /// Lists the segments in view, from back to front.
    pub(super) fn gather(&mut self, tree: &mut Tree, sight: &Sight, items: &mut Vec<Item>) {
        list_in_view(tree, sight, items);
        let mut has_cut = false;
        for item in items.iter().filter(|item| item.depth.is_some()) {
            has_cut |= tree.lists.cut_at(item.place);
        }
        if has_cut {
            items.clear();
            list_in_view(tree, sight, items);
        }
        self.clips.forget_shapes();
        items.sort_unstable();
        if matches!(sight.share, Share::WorldAndBackdrop | Share::Hud) {
            let first_of_world = items.iter().find(|item| !item.is_fixed).copied();
            let is_hud = |item: &Item| item.is_fixed && first_of_world.is_none_or(|first| *item > first);
            items.retain(|item| is_hud(item) == (sight.share == Share::Hud));
        }
    }
}

fn list_in_view(tree: &Tree, sight: &Sight, items: &mut Vec<Item>) {
    let mut usher = Usher::new(tree, sight.list);
    let mut last: Option<Appearance> = None;
    for (id, segment) in tree.lists.near_segments(sight.list) {
        let known = last.filter(|last| last.key == segment.look);
        let appearance = known.unwrap_or_else(|| appearance(tree, sight, segment.look));
        last = Some(appearance);
        let Appearance { seen, margin, global_z, is_fixed, .. } = appearance;
        if seen
            .is_some_and(|seen| seen.overlaps(if margin > 0.0 { segment.bounds_with(margin) } else { segment.bounds }))
        {
            let (place, depth) = match segment.stand.and_then(|(node, stand)| usher.place(node, stand)) {
                Some((place, depth)) => (place, Some(depth)),
                None => (tree.lists.place_of(id), None),
            };
            items.push(Item { global_z, place, depth, segment: id, is_fixed });
        }
    }
}

fn appearance(tree: &Tree, sight: &Sight, key: LookKey) -> Appearance {
    let look = look_of(tree, key);
    let material =
        style_of(tree, if look.spills { look.material } else { NONE }).and_then(|style| style.material.as_ref());
    // The soft edge of a turned sprite reaches a pixel beyond it.
    let seen = sight.area.grow(2.0).transformed(sight.to_pixels(look.space, false).inverse());
    let global_z = if key.is_lifted() { style_of(tree, look.id).map_or(0.0, |style| style.global_z) } else { 0.0 };
    Appearance {
        key,
        seen: sight.shows(look).then_some(seen),
        margin: material.map_or(0.0, |material| material.margin),
        global_z: if look.overlaid { i32::MAX } else { sortable(global_z) },
        is_fixed: look.space == Space::Screen,
    }
}
