//! The Director as the router sees it.

use super::Director;
use crate::base::{Clock, Ticket};
use crate::event::{Audience, Rank};
use crate::input::Input;
use crate::routing::{Answer, Game, Presses, Router};
use crate::tree::{Flags, Tree};
use glam::Vec2;
use smallvec::SmallVec;
use std::any::{Any, TypeId};

pub(super) struct Routed<'a>(&'a mut Director);

impl Director {
    /// Lends the router to `work`. No callback can need it meanwhile, since none can deliver input.
    pub(super) fn with_router(&mut self, work: impl FnOnce(&mut Router, &mut Routed)) {
        let mut router = std::mem::take(&mut self.router);
        work(&mut router, &mut Routed(self));
        self.router = router;
    }
}

impl Game for Routed<'_> {
    fn input(&mut self) -> &mut Input {
        // This brings what is blocked up to date.
        self.0.input();
        &mut self.0.input
    }

    fn tree(&mut self) -> &mut Tree {
        &mut self.0.tree
    }

    fn holds_input(&self) -> bool {
        self.0.holds_input()
    }

    fn presses(&mut self) -> &mut Presses {
        &mut self.0.dispatch.presses
    }

    fn real_time(&self) -> f64 {
        self.0.time.now[Clock::Real as usize]
    }

    fn screen_size(&self) -> Vec2 {
        self.0.screen().size()
    }

    fn hears_within(&self, node: u32) -> bool {
        self.0.listeners.hears_within(node)
    }

    fn is_listened_to(&self, event: TypeId) -> bool {
        self.0.listeners.has_topic(event)
    }

    fn screen_to_world(&self, point: Vec2) -> Vec2 {
        self.0.screen_to_world(point)
    }

    fn sources_at(&self, event: TypeId, point: Vec2) -> SmallVec<[u32; 8]> {
        let d = &*self.0;
        d.listeners.sources(event).filter(|&node| d.tree.has(node, Flags::RUNNING) && d.hits(node, point)).collect()
    }

    fn announce_from(&mut self, sources: &[u32], event: &dyn Any) {
        self.0.announce_from(sources, event);
    }

    fn audience(&mut self, event: TypeId, sources: &[u32]) -> Audience {
        self.0.audience(event, sources)
    }

    fn audience_of(&mut self, listeners: impl Iterator<Item = Ticket>) -> Audience {
        self.0.listeners.audience_of(&self.0.tree.in_order(), listeners)
    }

    fn recycle(&mut self, audience: Audience) {
        self.0.listeners.recycle(audience);
    }

    fn nodes_of(&mut self, listener: Ticket) -> Option<(u32, Option<u32>)> {
        self.0.listeners.all.entry(listener).map(|(owner, listener)| (owner, listener.source))
    }

    fn rank(&mut self, listener: Ticket) -> Rank {
        self.0.listeners.rank(&self.0.tree.in_order(), listener)
    }

    fn can_hear(&mut self, listener: Ticket) -> bool {
        self.0.can_hear(listener)
    }

    fn call(&mut self, listener: Ticket, event: &dyn Any) -> Option<Answer> {
        self.0.tell(listener, event)
    }

    fn flush(&mut self) {
        self.0.flush();
    }

    fn insist(&mut self, listener: Ticket, event: &dyn Any) {
        self.0.call_listener(listener, event);
        self.0.flush();
    }
}
