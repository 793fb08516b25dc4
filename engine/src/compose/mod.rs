//! Turns the draw lists into the plan of a frame: what is in view, in what order, with what state.

mod clip;
mod frame;
mod screen;
mod view;

pub(crate) use frame::{Frame, ShownList};
pub use screen::Resolution;
pub(crate) use screen::Screen;
pub(crate) use view::{View, Views};

use crate::base::{NONE, Rect};
use crate::draw::{Blend, DrawState, Look, Page, Plan, Space, Stencil};
use crate::draw_list::{LookKey, Place, SegmentId};
use crate::tree::{Tree, Usher, sortable};
use glam::{Affine2, Vec2};

/// One segment in view.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Item {
    global_z: i32,
    place: Place,
    /// If it stands among other nodes, what sorts it among the segments that stand in the same place.
    depth: Option<i32>,
    segment: SegmentId,
}

/// How the segments with one look appear to a [`Sight`].
#[derive(Clone, Copy)]
struct Appearance {
    key: LookKey,
    /// The area of their space that is in view, or `None` if they do not show at all.
    seen: Option<Rect>,
    global_z: i32,
}

/// One look at a list: through a camera, or into a render target.
#[derive(Clone, Copy)]
struct Sight {
    list: u32,
    view: View,
    /// From screen units to the target's pixels.
    to_pixels: Affine2,
    /// The pixels that may be drawn on.
    area: Rect,
    /// The branch whose render target this fills, or `NONE`.
    target: u32,
    /// The target's own slot, which cannot be read while it is drawn into.
    target_slot: u32,
    world: bool,
    screen: bool,
}

impl Sight {
    fn to_pixels(self, space: Space, pixel_art: bool) -> Affine2 {
        let mut view = self.to_pixels * self.view.to_screen(space);
        if pixel_art {
            // The whole picture then moves by whole pixels, so still sprites cannot wobble against each other.
            view.translation = view.translation.round();
        }
        view
    }

    fn shows(&self, look: &Look) -> bool {
        look.mask == NONE
            && look.target == self.target
            && if look.space == Space::Screen { self.screen } else { self.world }
    }
}

#[derive(Default)]
pub(crate) struct Composer {
    pub plan: Plan,
    /// The quads in the plan, without the gaps between them.
    pub quads: u32,
    items: Vec<Item>,
    clips: clip::Clips,
}

fn look_of(tree: &Tree, key: LookKey) -> &Look {
    tree.branches.get(key.branch() as usize).map_or(&Look::PLAIN, |branch| &branch.heritage.look)
}

fn scissor(area: Rect) -> [u32; 4] {
    let corner = area.min.round();
    let size = area.max.round() - area.min.round();
    [corner.x, corner.y, size.x, size.y].map(|pixels| pixels as u32)
}

fn plain_state(view: Affine2, area: Rect) -> DrawState {
    DrawState {
        view,
        scissor: scissor(area),
        page: Page::Shared,
        blend: Blend::Normal,
        material: None,
        stencil: Stencil::Test,
        stencil_value: 0,
    }
}

impl Composer {
    fn draw_list(&mut self, tree: &mut Tree, sight: &Sight) {
        let mut items = std::mem::take(&mut self.items);
        self.gather(tree, sight, &mut items);
        let mut current: Option<(u32, Option<DrawState>)> = None;
        for item in items.drain(..) {
            let key = tree.lists.segment(item.segment).look;
            if current.is_none_or(|(branch, _)| branch != key.branch()) {
                current = Some((key.branch(), self.enter_look(tree, sight, *look_of(tree, key))));
            }
            if let Some((_, Some(state))) = current {
                self.draw_segment(tree, sight, item.segment, state);
            }
        }
        self.items = items;
        self.clear_masks(tree, sight);
    }

    /// Lists the segments in view, from back to front.
    fn gather(&self, tree: &mut Tree, sight: &Sight, items: &mut Vec<Item>) {
        Self::list_in_view(tree, sight, items);
        let mut has_cut = false;
        for item in items.iter().filter(|item| item.depth.is_some()) {
            has_cut |= tree.lists.cut_at(item.place);
        }
        if has_cut {
            items.clear();
            Self::list_in_view(tree, sight, items);
        }
        items.sort_unstable();
    }

    fn list_in_view(tree: &Tree, sight: &Sight, items: &mut Vec<Item>) {
        let mut usher = Usher::new(tree, sight.list);
        let mut last: Option<Appearance> = None;
        for (id, segment) in tree.lists.near_segments(sight.list) {
            let known = last.filter(|last| last.key == segment.look);
            let appearance = known.unwrap_or_else(|| Self::appearance(tree, sight, segment.look));
            last = Some(appearance);
            if appearance.seen.is_some_and(|seen| seen.overlaps(segment.bounds)) {
                let (place, depth) = match segment.stand.and_then(|(node, stand)| usher.place(node, stand)) {
                    Some((place, depth)) => (place, Some(depth)),
                    None => (tree.lists.place_of(id), None),
                };
                items.push(Item { global_z: appearance.global_z, place, depth, segment: id });
            }
        }
    }

    fn appearance(tree: &Tree, sight: &Sight, key: LookKey) -> Appearance {
        let look = look_of(tree, key);
        let style = |branch: u32| tree.branches.get(branch as usize)?.style.as_deref();
        let seen = if look.spills {
            Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY }
        } else {
            sight.area.grow(1.0).transformed(sight.to_pixels(look.space, false).inverse())
        };
        let global_z = if key.is_lifted() { style(look.id).map_or(0.0, |style| style.global_z) } else { 0.0 };
        let global_z = if look.overlaid { i32::MAX } else { sortable(global_z) };
        Appearance { key, seen: sight.shows(look).then_some(seen), global_z }
    }

    /// Sets up the clips of `look`. Returns the state to draw it with, unless it is clipped away.
    fn enter_look(&mut self, tree: &mut Tree, sight: &Sight, look: Look) -> Option<DrawState> {
        let (area, stencil_value) = self.apply_clips(tree, sight, &look)?;
        let material =
            tree.branches.get(look.material as usize).and_then(|branch| branch.style.as_ref()?.material.as_ref());
        Some(DrawState {
            blend: look.blend,
            material: material.map(|material| self.plan.material(material)),
            stencil_value,
            ..plain_state(sight.to_pixels(look.space, self.plan.pixel_art), area)
        })
    }

    fn draw_segment(&mut self, tree: &mut Tree, sight: &Sight, segment: SegmentId, state: DrawState) {
        let page = match tree.lists.segment(segment).own_page {
            NONE => Page::Shared,
            slot if slot == sight.target_slot => return,
            slot => Page::Own(slot),
        };
        let (quads, len) = tree.lists.pack(segment, &mut self.plan.packer);
        self.quads += len;
        self.plan.draw(quads, &DrawState { page, ..state });
    }
}
