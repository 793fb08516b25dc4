//! Visuals that draw only what is near the view, and when they must draw again.

use super::{Id, Tree};
use crate::base::Rect;
use crate::draw::Space;
use crate::draw_list::{ListView, Outlook};
use smallvec::SmallVec;

/// A part of the world for each camera.
pub(super) type Areas = SmallVec<[Rect; 8]>;

/// A node whose visual has asked what is in view.
pub(super) struct Viewer {
    pub id: Id,
    pub space: Space,
    /// What it has drawn around all cameras.
    pub near: Rect,
    /// What it has drawn for each, if it told them apart.
    pub near_each: Areas,
}

/// What a visual is to draw while `seen` is in view. The margin lasts for some frames of panning.
pub(super) fn near(seen: Rect) -> Rect {
    seen.grow(seen.size().max_element() / 8.0)
}

/// What is [`near`] each of several cameras. There is none where one view is all there is.
#[inline]
pub(super) fn near_each(view: &ListView, space: Space) -> Areas {
    match space {
        Space::World(share) if view.outlooks.len() > 1 => seen_by_each(view, share).map(near).collect(),
        _ => Areas::new(),
    }
}

/// What each camera sees of a layer that moves by `share` of the camera's way.
fn seen_by_each(view: &ListView, share: glam::Vec2) -> impl Iterator<Item = Rect> {
    let shifted = move |&Outlook { seen, from_home }| Rect::new(seen.min + from_home * (share - 1.0), seen.size());
    view.outlooks.iter().map(shifted)
}

/// Whether `seen` lies within what was drawn, and is not a small part of that.
fn suits(drawn: Rect, seen: Rect) -> bool {
    drawn.union(seen) == drawn && drawn.size().max_element() <= seen.size().max_element() * 3.0
}

impl Tree {
    /// The box around all of a node's world that is in view.
    pub(super) fn seen(&self, index: u32, view: &ListView, space: Space) -> Rect {
        match space {
            Space::World(share) => seen_by_each(view, share).reduce(Rect::union).unwrap_or_default(),
            Space::Screen => view.screen,
            Space::Target => {
                let target = self.lineage(index).find_map(|above| self.style(above)?.target.as_ref());
                Rect::new([0.0; 2], target.map(|image| image.texture().size.as_vec2()).unwrap_or_default())
            }
        }
    }

    /// Has those drawn again whose view has left what they drew, or has become a small part of it.
    pub(super) fn wake_viewers(&mut self) {
        let mut viewers = std::mem::take(&mut self.viewers);
        viewers.retain(|_, viewer| {
            let Some(index) = self.held(viewer.id) else { return false };
            let Some(list) = self.list_of(index) else { return false };
            let view = self.lists.view(list);
            let holds = match viewer.space {
                Space::World(share) if !viewer.near_each.is_empty() => {
                    viewer.near_each.len() == view.outlooks.len()
                        && seen_by_each(view, share).zip(&viewer.near_each).all(|(seen, &drawn)| suits(drawn, seen))
                }
                space => suits(viewer.near, self.seen(index, view, space)),
            };
            if !holds {
                self.redraw(index);
            }
            holds
        });
        self.viewers = viewers;
    }
}
