//! The Director as the router sees it.

use super::Director;
use crate::base::Ticket;
use crate::event::Audience;
use crate::input::Input;
use crate::routing::{Answer, Game, Router};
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
        &mut self.0.input
    }

    fn tree(&mut self) -> &mut Tree {
        &mut self.0.tree
    }

    fn holds_input(&self) -> bool {
        self.0.holds_input()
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

    fn is_aimed(&self, listener: Ticket) -> bool {
        self.0.listeners.all.get(listener).is_some_and(|listener| listener.source.is_some())
    }

    fn tell(&mut self, listener: Ticket, event: &dyn Any) -> Option<Answer> {
        let answer = self.0.tell(listener, event);
        self.0.flush();
        answer
    }
}
