//! What the visuals of plain sprites last drew, kept by node so that it need not follow them around the draw list.
//!
//! Many sprites show the same, so a node has only a number in a table of those that differ.

use super::{Flags, Tree};
use crate::base::{NONE, Rect};
use crate::draw::{Filling, Texturing};
use rustc_hash::FxHashMap;

/// Those that no node has are dropped from the table once it has this many more than twice the nodes.
const SPARE: usize = 1024;

#[derive(Default)]
pub(super) struct Fillings {
    /// As far as the last plain sprite. A node that has never been one has `NONE`.
    pub by_node: Vec<u32>,
    pub table: Vec<Filling>,
    numbers: FxHashMap<[u64; 4], u32>,
    /// Whether any in the table is trimmed.
    has_trims: bool,
    /// The table before it was last weeded.
    old: Vec<Filling>,
}

impl Fillings {
    /// The part of its box that a plain sprite covers, if that is not all.
    #[inline(always)]
    pub fn trim_of(&self, index: usize) -> Option<Rect> {
        if self.has_trims { self.table.get(*self.by_node.get(index)? as usize)?.trim } else { None }
    }

    #[inline]
    pub fn set(&mut self, index: u32, filling: Filling) -> u32 {
        if index as usize >= self.by_node.len() {
            self.by_node.resize(index as usize + 1, NONE);
        }
        let number = self.number(filling);
        self.by_node[index as usize] = number;
        number
    }

    #[inline]
    fn number(&mut self, filling: Filling) -> u32 {
        let Rect { min, max } = filling.trim.unwrap_or(Rect::UNIT);
        let [texturing, trim]: [[u64; 2]; 2] =
            [bytemuck::cast::<Texturing, _>(filling.texturing), bytemuck::cast([min, max])];
        *self.numbers.entry([texturing[0], texturing[1], trim[0], trim[1]]).or_insert_with(|| {
            self.has_trims |= filling.trim.is_some();
            self.table.push(filling);
            self.table.len() as u32 - 1
        })
    }

    /// Gives the fillings new numbers, if most of the table is no node's.
    pub fn weed(&mut self) {
        if self.table.len() <= self.by_node.len() * 2 + SPARE {
            return;
        }
        std::mem::swap(&mut self.table, &mut self.old);
        self.table.clear();
        self.numbers.clear();
        self.has_trims = false;
        for index in 0..self.by_node.len() {
            if let Some(&filling) = self.old.get(self.by_node[index] as usize) {
                self.by_node[index] = self.number(filling);
            }
        }
    }
}

impl Tree {
    /// Whether a node is on stage, and was a plain sprite when it was last drawn.
    pub fn is_plain_sprite(&self, index: u32) -> bool {
        self.has(index, Flags::PLAIN_SPRITE) && self.is_staged(index)
    }

    pub fn number_of_filling(&mut self, filling: Filling) -> u32 {
        self.fillings.number(filling)
    }

    /// Takes in that a node's visual has changed. A plain sprite is not drawn again if `filling` is the number of what it
    /// now draws, and that is from the same texture.
    #[inline(always)]
    pub fn refill(&mut self, index: u32, filling: Option<u32>) {
        self.note_contents(index);
        self.show_filling(index, filling);
    }

    #[inline(always)]
    pub(super) fn show_filling(&mut self, index: u32, filling: Option<u32>) {
        let (slot, Fillings { by_node, table, .. }) = (&self.slots[index as usize], &mut self.fillings);
        let page = |filling: u32| table[filling as usize].texturing.own_page();
        if let Some(filling) = filling
            && slot.flags.contains(Flags::PLAIN_SPRITE)
            && page(filling) == page(by_node[index as usize])
        {
            by_node[index as usize] = filling;
            self.lists.note_retextured(slot.seat.run());
        } else {
            self.redraw(index);
        }
    }
}
