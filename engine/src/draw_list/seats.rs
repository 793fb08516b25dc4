//! Putting a stretch of nodes in another order without moving any entry: each takes another's seat.

use super::run::Entry;
use super::{DrawLists, Gap};
use crate::base::NONE;
use crate::draw::Texturing;

/// A place in a list, and what it held when it was listed.
pub(crate) struct Seat {
    run: u32,
    index: u16,
    first_quad: u32,
    entry: Entry,
    /// That of its quad, if it held a plain sprite.
    texturing: Texturing,
}

impl Seat {
    /// The node that it held.
    #[inline]
    pub fn node(&self) -> u32 {
        self.entry.node
    }

    #[inline]
    pub fn run(&self) -> u32 {
        self.run
    }
}

impl DrawLists {
    /// Fills `seats` with those from `start` up to that of the node `last`. They hold until an entry is inserted or
    /// the lists are refreshed.
    pub fn list_seats(&self, start: Gap, last: u32, seats: &mut Vec<Seat>) {
        seats.clear();
        let first = &self.runs[start.run as usize];
        for &id in &self.lists[first.list as usize].runs[first.rank as usize..] {
            let run = &self.runs[id as usize];
            let mut first_quad = 0;
            for (&entry, index) in run.entries().iter().zip(0..) {
                if entry.node != NONE && (id != start.run || usize::from(index) >= start.index) {
                    let texturing = run.quads().texturing.get(first_quad as usize).copied().unwrap_or_default();
                    seats.push(Seat { run: id, index, first_quad, entry, texturing });
                }
                if entry.node == last {
                    return;
                }
                first_quad += entry.quads;
            }
        }
    }

    /// Gives `seat` to the node that sat in `from`. A plain sprite brings its quad along, unless it `needs_redraw`.
    /// Any other node is drawn again.
    #[inline]
    pub fn reseat(&mut self, seat: &Seat, from: &Seat, needs_redraw: bool) {
        let (entries, quads) = self.edit_run(seat.run);
        let entry = &mut entries[usize::from(seat.index)];
        if entry.quads == 1 && from.entry.sprite_parent != NONE && !needs_redraw {
            *entry = from.entry;
            quads.texturing[seat.first_quad as usize] = from.texturing;
        } else {
            entry.hand_to(from.entry.node);
        }
    }
}
