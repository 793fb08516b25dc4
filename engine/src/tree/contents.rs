//! Giving nodes visuals and states, reaching those, and taking in their changes.

use super::columns::Fill;
use super::{Flags, Tree};
use crate::base::NONE;
use crate::draw::{Resources, Sizing};
use crate::drawable::Drawable;

impl Tree {
    /// The types of the node's state and visual, as far as it has them.
    pub fn type_names(&self, index: u32) -> impl Iterator<Item = &'static str> {
        let links = self.links[index as usize];
        [links.state, links.visual]
            .into_iter()
            .filter_map(|cell| Some(self.columns.columns.get(cell.column as usize)?.type_name()))
    }

    /// Has every visual measured and drawn again.
    #[cfg(hot_reload)]
    pub fn refresh_visuals(&mut self) {
        for index in 0..self.links.len() as u32 {
            if !self.has(index, Flags::REMOVED) && self.links[index as usize].visual.column != NONE {
                self.visual_changed(index);
            }
        }
    }

    /// Gives the way to ask the visuals of a type what they draw, which is cheaper than having them draw.
    pub fn set_fill<V: Drawable>(&mut self, fill: Fill<V>) {
        let column = self.columns.find_or_add::<V>(Some((V::draw, V::measure)));
        self.columns.at_mut(column).expect("a column holds its own type").fill = Some(fill);
    }

    pub fn set_visual<V: Drawable>(&mut self, index: u32, visual: V) {
        self.set(index, Flags::HAS_VISUAL, true);
        self.links[index as usize].visual = self.columns.push(index, Some(visual), Some((V::draw, V::measure)));
    }

    /// Gives a node a state, or the room for one, and returns the state's column.
    pub fn set_state<S: 'static>(&mut self, index: u32, state: Option<S>) -> u32 {
        let cell = self.columns.push(index, state, None);
        self.links[index as usize].state = cell;
        cell.column
    }

    /// The column of a type that some node has had.
    pub fn column_of<T: 'static>(&self) -> Option<u32> {
        self.columns.position::<T>()
    }

    #[inline]
    pub fn state_column(&self, index: u32) -> Option<u32> {
        let column = self.links[index as usize].state.column;
        (column != NONE).then_some(column)
    }

    /// Where a node keeps its state, if that is an `S`.
    #[inline]
    pub fn state_place<S: 'static>(&mut self, index: u32) -> Option<&mut Option<S>> {
        let cell = self.links[index as usize].state;
        self.columns.at_mut(cell.column)?.values.get_mut(cell.row as usize)
    }

    /// Where a node keeps its state or its visual, whichever is a `T`.
    #[inline]
    pub fn content<T: 'static>(&self, index: u32) -> Option<&Option<T>> {
        let links = &self.links[index as usize];
        [links.state, links.visual]
            .into_iter()
            .find_map(|cell| self.columns.at(cell.column)?.values.get(cell.row as usize))
    }

    #[inline]
    pub fn content_mut<T: 'static>(&mut self, index: u32) -> Option<&mut T> {
        let links = self.links[index as usize];
        if self.columns.at::<T>(links.visual.column).is_none() {
            return self.state_place(index)?.as_mut();
        }
        self.visual_changed(index);
        self.visual_unmarked(index)
    }

    /// A node's visual, for a change that does not show.
    #[inline]
    pub fn visual_unmarked<T: 'static>(&mut self, index: u32) -> Option<&mut T> {
        let cell = self.links[index as usize].visual;
        self.columns.at_mut(cell.column)?.values[cell.row as usize].as_mut()
    }

    pub(super) fn visual_changed(&mut self, index: u32) {
        if !self.has(index, Flags::UNMEASURED) {
            self.set(index, Flags::UNMEASURED, true);
            self.unmeasured.push(self.id(index));
        }
        self.note_contents(index);
        if self.has(index, Flags::PLAIN_SPRITE) {
            // Whether it must be drawn again is settled when it is measured.
            self.lists.note_moved(self.run_of(index));
        } else {
            self.redraw(index);
        }
    }

    /// Lets a node's visual set its size.
    pub fn measure(&mut self, index: u32, resources: &mut Resources) {
        self.set(index, Flags::UNMEASURED, false);
        let cell = self.links[index as usize].visual;
        let Some(column) = self.columns.columns.get_mut(cell.column as usize) else { return };
        if let Some(size) = column.measure(cell.row as usize, &mut Sizing(&mut resources.text)) {
            self.nodes[index as usize].size = size;
        }
        if self.is_plain_sprite(index) {
            let filling = self.columns.columns[cell.column as usize].fill(cell.row as usize, &mut resources.textures);
            let filling = filling.map(|filling| self.number_of_filling(filling));
            self.show_filling(index, filling);
        }
        if std::mem::take(&mut resources.text.met_links) {
            self.with_links.push(self.id(index));
        }
        if std::mem::take(&mut resources.text.met_sway) {
            self.swaying.entry(self.id(index)).or_default();
        }
    }

    pub(super) fn drop_contents(&mut self, index: u32) {
        let links = self.links[index as usize];
        for cell in [links.visual, links.state] {
            let Some(column) = self.columns.columns.get_mut(cell.column as usize) else { continue };
            for (&moved, row) in column.remove(cell.row as usize).iter().zip(0..) {
                let moved = &mut self.links[moved as usize];
                let place = if moved.visual.column == cell.column { &mut moved.visual } else { &mut moved.state };
                place.row = row;
            }
        }
    }
}
