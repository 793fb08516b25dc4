//! Writing what has been worked out to the nodes. Only what differs is written, so the rest is not drawn again.

use super::super::registry::methods;
use super::super::{widget, widget_mut};
use super::item::finite;
use super::solver::{Solver, question};
use super::{Layouts, tidied};
use crate::{Director, Id, Vec2};
use taffy::RunMode;

impl Layouts {
    /// Works out all that is marked, and gives widgets their sizes. Returns the widgets that are to be told, and those
    /// whose children may have to move.
    pub(super) fn solve(&mut self, d: &mut Director) -> (Vec<Id>, Vec<Id>) {
        let mut changed = Vec::new();
        for root in tidied(std::mem::take(&mut self.unsolved)) {
            let Some(&key) = self.keys.get(&root) else { continue };
            let item = self.entries[key].item;
            if item.is_widget && !item.is_inner && d.get(root).is_some() {
                self.solve_root(d, key, &mut changed);
            }
        }
        let mut to_place = std::mem::take(&mut self.edited);
        // A widget that changes itself whenever it is told would otherwise be told for ever.
        let is_untold = |id: &Id| self.keys.get(id).is_some_and(|&key| self.entries[key].told_in != self.updates);
        changed.extend(to_place.iter().copied().filter(is_untold));
        let to_tell = tidied(changed);
        for id in &to_tell {
            self.entries[self.keys[id]].told_in = self.updates;
        }
        to_place.extend(&to_tell);
        (to_tell, tidied(to_place))
    }

    fn solve_root(&mut self, d: &mut Director, root: usize, changed: &mut Vec<Id>) {
        let mut solver = Solver { entries: &mut self.entries, d, arranged: Vec::new() };
        let size = solver.ask(root, question(RunMode::PerformLayout, [None; 2]));
        let arranged = solver.arranged;
        self.entries[root].size = size;
        self.resize(d, root, changed);
        let item = self.entries[root].item;
        if let Some(pin) = item.flow.and_then(|flow| flow.pin) {
            // What covers a share of the screen is measured by all of it.
            let covers = item.flow.map_or(Vec2::ZERO, |flow| flow.cover).cmpgt(Vec2::ZERO);
            self.place(d, root, Vec2::select(covers, self.screen.point(pin), self.safe_area.point(pin)) - size * pin);
        }
        for key in arranged {
            let padding = self.entries[key].item.padding();
            let mut end = Vec2::ZERO;
            for at in 0..self.entries[key].slots.len() {
                let slot = self.entries[key].slots[at];
                self.resize(d, slot, changed);
                end = end.max(self.entries[slot].corner + self.entries[slot].size);
            }
            let entry = &mut self.entries[key];
            entry.offset = None;
            changed.push(entry.id);
            if widget(d, entry.id).is_some_and(|base| base.content_size != end + padding)
                && let Some(base) = widget_mut(d, entry.id)
            {
                base.content_size = end + padding;
            }
        }
    }

    fn resize(&mut self, d: &mut Director, key: usize, changed: &mut Vec<Id>) {
        let entry = &mut self.entries[key];
        if entry.item.is_widget && d[entry.id].size != entry.size {
            entry.seen = entry.size;
            d[entry.id].size = entry.size;
            changed.push(entry.id);
        }
    }

    /// Moves the children of those of `containers` that have been laid out or scrolled.
    pub(super) fn place_children(&mut self, d: &mut Director, containers: &[Id]) {
        for &id in containers {
            let Some(&key) = self.keys.get(&id) else { continue };
            let Some(offset) = methods(d, id).and_then(|methods| (methods.content_offset)(d, id)) else { continue };
            let offset = finite(offset);
            let before = self.entries[key].offset.replace(offset);
            if before != Some(offset) && !before.is_some_and(|before| self.place_near(d, key, before)) {
                self.place_slots(d, key, 0..self.entries[key].slots.len());
            }
        }
    }

    /// Moves some of a container's children to where its offset puts them.
    pub(super) fn place_slots(&mut self, d: &mut Director, key: usize, slots: std::ops::Range<usize>) {
        let entry = &self.entries[key];
        let Some(offset) = entry.offset else { return };
        let top_left = crate::Rect::new(-entry.item.anchor * entry.size, entry.size).point([0.0, 1.0]);
        for at in slots {
            let slot = self.entries[key].slots[at];
            let child = &self.entries[slot];
            let inside = Vec2::new(offset.x + child.corner.x, offset.y - child.corner.y - child.size.y);
            self.place(d, slot, top_left + inside);
        }
    }

    /// Puts a node's bottom left corner at a point, but for what the game has added to its position.
    fn place(&mut self, d: &mut Director, key: usize, corner: Vec2) {
        let entry = &mut self.entries[key];
        let place = corner + entry.size * entry.item.anchor;
        let old = std::mem::replace(&mut entry.placed, place);
        if place != old {
            d.translate(entry.id, place - old);
        }
    }
}
