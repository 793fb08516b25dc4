//! Tests the invariants that tie the tree to its draw lists. It is slow, and only the engine's tests call it.
//!
//! | Name | Statement |
//! |---|---|
//! | Order | The list of a root holds exactly its subtree, in drawing order |
//! | Seats | A node knows the run that holds it, and its index there unless the run knows otherwise. One that no run holds is off stage |
//! | Kept entries | On stage, a node that keeps its entry through a change is a plain sprite or awaits its visual |
//! | Sprites | In a clean run, each plain sprite's quad is where its node and its parent's heritage put it |
//! | Heritage | On stage, a branch's heritage follows from its node and its parent's, or it is queued as stale |
//! | Plain children | A branch that says its children are all plain sprites with no children is right |

use super::{Flags, InOrder, Tree};
use crate::base::require;
use crate::draw_list::Seat;

impl InOrder<'_> {
    /// Names the first invariant, of these or of the draw lists' own, that does not hold.
    pub fn check(&self) -> Result<(), String> {
        self.lists.check()?;
        self.check_entries()?;
        let misplaced = self.lists.misplaced_sprite(&self.sprites());
        require(misplaced.is_none(), "Sprites", misplaced)?;
        self.check_branches()
    }
}

impl Tree {
    fn check_entries(&self) -> Result<(), String> {
        let mut listed = 0;
        for (node, seat, is_exact) in self.lists.all_nodes() {
            listed += 1;
            let known = self.slots[node as usize].seat;
            require(known == seat || (!is_exact && known.run() == seat.run()), "Seats", node)?;
            let may_keep = self.has(node, Flags::PLAIN_SPRITE) || !self.lists.is_drawn(seat);
            require(may_keep || !self.has(node, Flags::KEEPS_ENTRY), "Kept entries", node)?;
            if let (None, Some(list)) = (self.parent(node), self.list_of(node)) {
                let drawn = std::iter::successors(Some(self.first_drawn(node)), |&index| self.next_drawn(index, node));
                require(drawn.eq(self.lists.nodes_of_list(list)), "Order", list)?;
            }
        }
        let staged = self.slots.iter().filter(|slot| slot.seat != Seat::NONE).count();
        require(staged == listed, "Seats", "a node names a run that does not hold it")
    }

    fn check_branches(&self) -> Result<(), String> {
        for (id, branch) in self.branches.iter().filter(|(_, branch)| self.is_staged(branch.node)) {
            let index = branch.node;
            let is_right = if branch.stale {
                self.stale_branches.contains(&(id as u32))
            } else {
                let style = self.style(index).map(|style| (style, id as u32));
                let fresh = self.heritage_above(index).through(self.node(index), style);
                // NaN equals nothing.
                fresh == branch.heritage || fresh.transform.is_nan() || fresh.tint.is_nan()
            };
            require(is_right, "Heritage", index)?;
            let mut children = std::iter::successors(self.first_child(index), |&child| self.next_sibling(child));
            let all_plain = children.all(|child| self.flags(child).is_plain_leaf());
            require(all_plain || !branch.plain_children, "Plain children", index)?;
        }
        Ok(())
    }
}
