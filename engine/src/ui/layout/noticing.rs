//! Learning what has changed, and marking what must be worked out again.

use super::super::raising::{slot_order, slot_z};
use super::super::registry::{self, methods};
use super::super::{focus, theming};
use super::item::{Item, tamed};
use super::{Children, Contents, Entry, Layouts, Writes, tidied};
use crate::{Director, Id, Vec2};

impl Layouts {
    /// The key of a node's entry, which is made if it has none.
    pub(super) fn entry(&mut self, d: &mut Director, id: Id) -> usize {
        if let Some(&key) = self.keys.get(&id) {
            return key;
        }
        d.watch::<Writes>(id);
        d.watch_contents::<Contents>(id);
        d.watch_children::<Children>(id);
        let key = self.entries.insert(Entry {
            id,
            item: Item::of(d, id, Vec2::ZERO, Vec2::ZERO),
            holder: None,
            slots: Vec::new(),
            wanted: Vec2::ZERO,
            natural: Vec2::ZERO,
            seen: d[id].size,
            size: Vec2::ZERO,
            corner: Vec2::ZERO,
            placed: Vec2::ZERO,
            offset: None,
            told_in: 0,
            cache: taffy::Cache::new(),
        });
        self.keys.insert(id, key);
        key
    }

    /// Takes in every change since the last time. Returns whether there was any.
    pub(super) fn notice(&mut self, d: &mut Director) -> bool {
        let mut noticed = self.notice_screen(d);
        let mut gone = Vec::new();
        while let Some(id) = d.next_changed::<Writes>() {
            noticed = true;
            match self.keys.get(&id) {
                Some(&key) if d.get(id).is_some() => {
                    let has_new_theme = theming::dress(d, id);
                    self.refresh(d, key, has_new_theme);
                }
                _ => gone.push(id),
            }
        }
        while let Some(id) = d.next_changed::<Contents>() {
            let Some(&key) = self.keys.get(&id).filter(|_| d.get(id).is_some()) else { continue };
            noticed = true;
            self.refresh(d, key, true);
            if self.entries[key].item.is_widget {
                focus::follow(d, id);
                self.edited.push(id);
            }
        }
        while let Some(id) = d.next_changed::<Children>() {
            self.unlisted.extend(self.keys.get(&id).and_then(|&key| self.entries[key].item.flow).map(|_| id));
        }
        for id in gone {
            self.forget(d, id);
        }
        while !self.unlisted.is_empty() {
            for id in tidied(std::mem::take(&mut self.unlisted)) {
                self.list_children(d, id);
            }
        }
        noticed || !self.unsolved.is_empty() || !self.edited.is_empty()
    }

    fn notice_screen(&mut self, d: &mut Director) -> bool {
        let new = [d.screen(), d.safe_area()];
        if [std::mem::replace(&mut self.screen, new[0]), std::mem::replace(&mut self.safe_area, new[1])] == new {
            return false;
        }
        let follows_screen = |entry: &Entry| {
            d.get(entry.id).is_some()
                && entry.item.flow.is_some_and(|flow| flow.pin.is_some() || flow.cover != Vec2::ZERO)
        };
        let keys: Vec<usize> =
            self.entries.iter().filter(|(_, entry)| follows_screen(entry)).map(|(key, _)| key).collect();
        for key in keys {
            self.refresh(d, key, false);
            self.invalidate(key);
        }
        true
    }

    /// Reads a node again, and has a widget measure itself if it was `edited`.
    pub(super) fn refresh(&mut self, d: &mut Director, key: usize, edited: bool) {
        let entry = &mut self.entries[key];
        let id = entry.id;
        let mut is_stale = false;
        if let Some(methods) = methods(d, id) {
            let size = d[id].size;
            for axis in 0..2 {
                if size[axis].to_bits() != entry.seen[axis].to_bits() {
                    entry.wanted[axis] = size[axis];
                    is_stale = true;
                }
            }
            entry.seen = size;
            if edited || is_stale {
                let width = Some(tamed(entry.wanted).x).filter(|&width| width > 0.0);
                entry.natural = tamed((methods.natural_size)(d, id, width).unwrap_or_default());
            }
        }
        let item = Item::of(d, id, entry.wanted, entry.natural);
        let old = std::mem::replace(&mut entry.item, item);
        // Two texts of one width can wrap to different heights.
        is_stale |= edited && item.narrowest.is_some() && item.flow.is_none();
        if let Some(holder) = entry.holder
            && d.parent(id) != Some(self.entries[holder].id)
        {
            self.vacate(holder);
        }
        if (old.visible, old.is_inner) != (item.visible, item.is_inner) {
            self.unlisted.extend(d.parent(id));
        }
        if (old.flow.is_some(), old.too_deep) != (item.flow.is_some(), item.too_deep) {
            self.unlisted.push(id);
            // Whether they are laid out has changed, and nothing else tells of that.
            for child in d.children(id).collect::<Vec<_>>() {
                d.get_mut(child);
            }
        }
        if is_stale || old != item {
            self.invalidate(key);
        }
    }

    /// Drops what has been worked out for a node, and for the containers around it.
    pub(super) fn invalidate(&mut self, key: usize) {
        let mut next = Some(key);
        while let Some(key) = next {
            let entry = &mut self.entries[key];
            entry.cache.clear();
            next = entry.holder;
            if !entry.item.is_inner {
                self.unsolved.push(entry.id);
            }
        }
    }

    fn list_children(&mut self, d: &mut Director, id: Id) {
        let Some(&key) = self.keys.get(&id).filter(|_| d.get(id).is_some()) else { return };
        let item = self.entries[key].item;
        let mut slots = Vec::new();
        if item.flow.is_some() && !item.too_deep {
            for child in slot_order(d, id) {
                // A hidden child has an entry too, so that it is watched.
                let slot = self.entry(d, child);
                if d[child].visible && slot_z(d, child) >= 0 {
                    slots.push(slot);
                }
            }
        }
        if slots == self.entries[key].slots {
            return;
        }
        self.release_slots(key);
        for &slot in &slots {
            self.entries[slot].holder = Some(key);
        }
        self.entries[key].slots = slots;
        self.invalidate(key);
    }

    fn release_slots(&mut self, key: usize) {
        for slot in std::mem::take(&mut self.entries[key].slots) {
            self.entries[slot].holder.take_if(|holder| *holder == key);
        }
    }

    /// Has a container do without its slots until its children are listed again.
    fn vacate(&mut self, key: usize) {
        self.release_slots(key);
        self.invalidate(key);
        self.unlisted.push(self.entries[key].id);
    }

    fn forget(&mut self, d: &mut Director, id: Id) {
        registry::forget(d, id);
        focus::follow(d, id);
        let Some(key) = self.keys.remove(&id) else { return };
        if let Some(holder) = self.entries[key].holder {
            self.vacate(holder);
        }
        self.release_slots(key);
        self.entries.remove(key);
    }
}
