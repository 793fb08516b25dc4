//! Entering and leaving the stage, pausing, and being freed.

use super::behavior::{Hook, HookCaller};
use super::frame::Life;
use super::queue::Job;
use super::{Director, TokenKind};
use crate::tree::{Flags, Id};

/// # Pausing nodes
impl Director {
    /// Calls `f` on `top` and all below it, parents first. It must not change the links.
    pub(super) fn walk(&mut self, top: u32, mut f: impl FnMut(&mut Self, u32)) {
        let mut next = Some(top);
        while let Some(index) = next {
            f(self, index);
            next = self.tree.in_order().next_below(index, top);
        }
    }

    /// Sets `flag` throughout a subtree, and queues `hook` for each node on which it changes.
    fn pass_stage(&mut self, top: u32, flag: Flags, on: bool, hook: Hook) {
        self.walk(top, |d, index| {
            if d.tree.has(index, flag) == on {
                return;
            }
            d.tree.set(index, flag, on);
            if flag == Flags::RUNNING {
                d.update_clock(index);
            }
            if d.tree.state_column(index).is_some_and(|column| d.hooks.may_act(column)) {
                d.queue.push(Job::Hook(d.tree.id(index), hook));
            }
        });
    }

    pub(super) fn enter(&mut self, top: u32) {
        self.pass_stage(top, Flags::RUNNING, true, Hook::Enter);
    }

    pub(super) fn finish_entering(&mut self, top: u32) {
        self.pass_stage(top, Flags::OUT_OF_TRANSITION, true, Hook::EnterFinished);
    }

    pub(super) fn start_exiting(&mut self, top: u32) {
        self.pass_stage(top, Flags::OUT_OF_TRANSITION, false, Hook::ExitStarted);
    }

    pub(super) fn exit(&mut self, top: u32) {
        self.pass_stage(top, Flags::RUNNING, false, Hook::Exit);
    }

    /// Brings a node that has just been given a parent to the same stage of life.
    pub(super) fn catch_up(&mut self, index: u32, parent: u32) {
        if self.tree.has(parent, Flags::RUNNING) {
            self.enter(index);
        }
        if self.tree.has(parent, Flags::OUT_OF_TRANSITION) {
            self.finish_entering(index);
        }
        self.queue_released_tasks();
    }

    /// Takes a node off the stage and from its parent.
    pub(super) fn leave(&mut self, index: u32) {
        if self.tree.has(index, Flags::RUNNING) {
            self.start_exiting(index);
            self.exit(index);
        }
        self.tree.in_order().detach(index);
    }

    pub(super) fn hook_of(&self, id: Id) -> Option<HookCaller> {
        self.hooks.caller(self.tree.state_column(self.tree.held(id)?)?)
    }

    /// A hook only runs if it is still true and has not run yet, so that hooks stay paired whatever
    /// was done between queueing and now.
    pub(super) fn run_hook(&mut self, id: Id, hook: Hook) {
        let Some((call, _)) = self.hook_of(id) else { return };
        let index = id.index();
        let flags = self.tree.flags(index);
        let (needs, mark, marked) = match hook {
            Hook::Enter => (Flags::RUNNING, Flags::ENTERED, true),
            Hook::EnterFinished => (Flags::OUT_OF_TRANSITION | Flags::ENTERED, Flags::ENTER_FINISHED, true),
            Hook::ExitStarted => (Flags::ENTER_FINISHED, Flags::ENTER_FINISHED, false),
            Hook::Exit => (Flags::ENTERED, Flags::ENTERED, false),
        };
        if !flags.contains(needs) || flags.contains(mark) == marked || (marked && self.error.is_some()) {
            return;
        }
        if hook == Hook::Exit && flags.contains(Flags::ENTER_FINISHED) {
            self.queue.push(Job::Hook(id, Hook::ExitStarted));
            self.queue.push(Job::Hook(id, Hook::Exit));
            return;
        }
        self.tree.set(index, mark, marked);
        call(self, id, hook);
        if hook == Hook::Exit && self.tree.has(index, Flags::RUNNING) {
            self.queue.push(Job::Hook(id, Hook::Enter));
            self.queue.push(Job::Hook(id, Hook::EnterFinished));
        }
    }

    /// Works out what a node inherits from its parent, and tells its actions, timers, tasks and animations.
    fn update_clock(&mut self, index: u32) {
        let above = self.tree.parent(index).map_or(Flags::empty(), |parent| self.tree.flags(parent));
        for (inherited, own) in [(Flags::FROZEN, Flags::FREEZES), (Flags::REAL_TIME, Flags::SETS_REAL_TIME)] {
            self.tree.set(index, inherited, above.contains(inherited) || self.tree.has(index, own));
        }
        self.tree.note_change(index);
        if self.tree.has(index, Flags::EXTRAS) {
            let clock = self.tree.clock(index);
            self.actions.set_clock(index, clock);
            self.timers.set_clock(index, clock);
            self.tasks.set_clock(index, clock, self.now());
            self.animator.set_clock(index, clock, self.animation_moment(), self.now());
        }
    }

    fn set_flags(&mut self, id: Id<impl Sized>, flags: Flags, on: bool) {
        let Some(index) = self.tree.live(id) else { return };
        self.tree.set(index, flags, on);
        if flags.intersects(Flags::FREEZES | Flags::SETS_REAL_TIME) {
            self.walk(index, Self::update_clock);
        } else {
            self.update_clock(index);
        }
        self.queue_released_tasks();
        self.flush();
    }

    /// Pauses or resumes one node's updates, timers, actions, animations, tasks and listeners, those added later too. Its children go on.
    pub fn set_node_paused(&mut self, id: Id<impl Sized>, paused: bool) {
        self.set_flags(id, Flags::PAUSED | Flags::MUTED, paused);
    }

    /// Pauses or resumes the updates, timers, actions, animations, tasks and listeners of a node, and of all that is or comes
    /// to be below it. For one node alone, use [`set_node_paused`](Self::set_node_paused).
    pub fn set_subtree_paused(&mut self, id: Id<impl Sized>, paused: bool) {
        self.set_flags(id, Flags::FREEZES, paused);
    }

    /// Whether a node is paused, by [itself](Self::set_node_paused) or in a [subtree](Self::set_subtree_paused).
    pub fn is_node_paused(&self, id: Id<impl Sized>) -> bool {
        self.tree.live(id).is_some_and(|index| self.tree.has(index, Flags::PAUSED | Flags::FROZEN))
    }

    /// Pauses or resumes only a node's listeners.
    pub fn set_listeners_paused(&mut self, id: Id<impl Sized>, paused: bool) {
        self.set_flags(id, Flags::MUTED, paused);
    }

    /// Has a node and all below it ignore [`pause`](Self::pause) and the time scale, as a pause menu needs.
    pub fn set_real_time(&mut self, id: Id<impl Sized>, real_time: bool) {
        self.set_flags(id, Flags::SETS_REAL_TIME, real_time);
    }

    /// Whether a node is in a scene that has entered, or under the notification node.
    pub fn is_running(&self, id: Id<impl Sized>) -> bool {
        self.tree.live(id).is_some_and(|index| self.tree.has(index, Flags::RUNNING))
    }

    /// Whether a node's listeners hear events: it is [running](Self::is_running), and neither it nor they are paused.
    pub fn is_listening(&self, id: Id<impl Sized>) -> bool {
        self.tree.live(id).is_some_and(|index| self.tree.hears(index))
    }

    /// Says that a node sends [`Click`](crate::Click) events of its own, as a widget does. An
    /// [`on_click`](Self::on_click) that is added afterwards then hears those, in place of the pointer.
    pub fn set_sends_clicks(&mut self, id: Id<impl Sized>, sends: bool) {
        if let Some(index) = self.tree.live(id) {
            self.tree.set(index, Flags::CLICKS, sends);
        }
    }

    /// Removes a node for good, whatever it is.
    pub(super) fn destroy(&mut self, top: u32) {
        self.tree.prefetch_neighbors(top);
        self.actions.prefetch(top);
        self.leave(top);
        self.tree.set(top, Flags::ROOT, false);
        self.walk(top, |d, index| {
            if d.tree.has(index, Flags::EXTRAS) {
                d.release(index);
            }
            d.tree.set(index, Flags::REMOVED, true);
        });
        self.tree.autorelease(top);
    }

    fn release(&mut self, index: u32) {
        for kind in TokenKind::OWNED {
            if !self.tickets(index, kind).is_empty() {
                self.cancel_at(index, kind);
            }
        }
        self.forget_source(index);
        for wait in self.animator.remove(index).into_iter().flatten() {
            self.lose_wait(wait);
        }
    }

    pub(super) fn drain_pool(&mut self) {
        let mut released = std::mem::take(&mut self.released);
        self.tree.in_order().drain(&mut released);
        for index in released.drain(..) {
            self.release(index);
        }
        self.released = released;
        self.flush();
    }

    pub(super) fn shut_down(&mut self) {
        self.life = Life::Ended;
        self.exit_scenes();
        self.shielded(|d| {
            for top in d.tree.tops() {
                d.destroy(top);
            }
        });
        self.drain_pool();
        self.mailbox.close();
    }
}
