//! Placing the quads of plain sprites straight from their nodes.

use super::fillings::Fillings;
use super::placer::Placer;
use super::survey::Survey;
use super::{Branch, Node, Tree};
use crate::base::{Ahead, NONE, prefetch, prefetch_whole};
use crate::draw::{Geometry, Texturing};
use crate::draw_list::{Entry, PlainSprites};
use slab::Slab;

/// How many entries ahead of the one that is being placed a node is fetched.
const AHEAD: usize = 24;

/// The part of the tree that placing reads, which threads can share.
pub(super) struct Sprites<'a> {
    nodes: &'a [Node],
    branches: &'a Slab<Branch>,
    fillings: &'a Fillings,
    survey: &'a Survey,
}

impl Tree {
    #[inline]
    pub(super) fn sprites(&self) -> Sprites<'_> {
        Sprites { nodes: &self.nodes, branches: &self.branches, fillings: &self.fillings, survey: &self.survey }
    }
}

impl PlainSprites for Sprites<'_> {
    #[inline(always)]
    fn place(
        &self,
        entries: &[Entry],
        geometry: &mut [Geometry],
        texturing: Option<&mut [Texturing]>,
        ahead: Ahead,
    ) -> usize {
        let mut branch = entries[0].sprite_parent;
        let Fillings { by_node, table, .. } = self.fillings;
        if let Some(surveyed) = self.survey.quads(branch)
            && let Some(texturing) = texturing
        {
            let texturing = &mut texturing[..geometry.len()];
            return gather(surveyed, entries, geometry, ahead, |place, entry, quad| {
                prefetch(texturing, place + AHEAD);
                let filling = table.get(quad.filling as usize).filter(|_| entry.sprite_parent == branch)?;
                texturing[place] = filling.texturing;
                Some(quad.geometry)
            });
        }
        let mut placer = Placer::new(&self.branches[branch as usize].heritage, self.fillings);
        let placed = gather(
            self.nodes,
            entries,
            geometry,
            ahead,
            #[inline(always)]
            |_, entry, node| {
                if entry.sprite_parent != branch {
                    branch = entry.sprite_parent;
                    placer.move_under(&self.branches.get(branch as usize)?.heritage);
                }
                if node.visible { Some(placer.place(entry.node as usize, node)) } else { None }
            },
        );
        for (entry, texturing) in entries[..placed].iter().zip(texturing.unwrap_or_default()) {
            if let Some(&filling) = by_node.get(entry.node as usize) {
                *texturing = table[filling as usize].texturing;
            }
        }
        placed
    }

    #[inline(never)]
    fn place_row(&self, first: u32, parent: u32, geometry: &mut [Geometry], ahead: Ahead) -> bool {
        let mut placer = Placer::new(&self.branches[parent as usize].heritage, self.fillings);
        let nodes = &self.nodes[first as usize..];
        for (number, (node, quad)) in nodes.iter().zip(geometry).enumerate() {
            prefetch(nodes, number + 2 * AHEAD);
            ahead.fetch::<Geometry>(number);
            if !node.visible {
                return false;
            }
            *quad = placer.place(first as usize + number, node);
        }
        true
    }

    #[inline(always)]
    fn fetch_first(&self, entries: &[Entry]) {
        let surveyed = entries.first().and_then(|first| self.survey.quads(first.sprite_parent));
        for entry in entries.iter().take(AHEAD) {
            match surveyed {
                Some(quads) => prefetch(quads, entry.node as usize),
                None => prefetch_whole(self.nodes, entry.node as usize),
            }
        }
    }
}

/// Places as [`PlainSprites::place`] does. `place` is given an entry, its number, and its node's item in `by_node`.
#[inline(always)]
fn gather<T>(
    by_node: &[T],
    entries: &[Entry],
    quads: &mut [Geometry],
    ahead: Ahead,
    mut place: impl FnMut(usize, &Entry, &T) -> Option<Geometry>,
) -> usize {
    let mut placed = 0;
    while placed < entries.len().min(quads.len()) {
        if let Some(coming) = entries.get(placed + AHEAD) {
            prefetch_whole(by_node, coming.node as usize);
        }
        prefetch(quads, placed + AHEAD);
        ahead.fetch::<Entry>(placed);
        let entry = &entries[placed];
        if let Some(item) = by_node.get(entry.node as usize) {
            let Some(geometry) = place(placed, entry, item) else { break };
            quads[placed] = geometry;
        } else if entry.sprite_parent == NONE {
            break;
        } else {
            quads[placed] = Geometry { points: [quads[placed - 1].points[0]; 3], color: 0 };
        }
        placed += 1;
    }
    placed
}
