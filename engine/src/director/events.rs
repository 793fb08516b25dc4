//! Listening to events, and sending them.

use super::queue::Job;
use super::{Director, Outcome, Token, TokenKind};
use crate::base::Ticket;
use crate::drawable::Owner;
use crate::event::Audience;
use crate::routing::{Answer, Presses};
use crate::tree::{Flags, Id};
use std::any::{Any, TypeId};

#[derive(Default)]
pub(super) struct Dispatch {
    /// What the running listener has said so far.
    pub answer: Answer,
    pub presses: Presses,
    disabled: bool,
}

/// A game's own event, on its way.
pub(super) struct Emission {
    event: Box<dyn Any>,
    pub name: &'static str,
    source: Option<Id>,
    /// Chosen when its turn comes.
    audience: Option<Audience>,
}

/// # Events
impl Director {
    /// Calls `listener` with every event of type `E`, while `owner` is running and not paused.
    /// Listeners hear from front to back, unless they are given a [priority](Self::set_priority).
    pub fn listen<T: Owner, E: 'static, R: Outcome>(
        &mut self,
        owner: Id<T>,
        listener: impl FnMut(&mut T::State, &mut Director, &E) -> R + 'static,
    ) -> Token {
        self.add_listener(None, owner, listener)
    }

    /// Calls `listener` with the events of type `E` from one node: those [emitted from](Self::emit_from) `source`, and
    /// the [`Pointer`](crate::Pointer), [`Hover`](crate::Hover) and [`Wheel`](crate::Wheel) events and the gestures
    /// that hit it. The listener goes when either node does. See also [`listen`](Self::listen).
    pub fn listen_to<T: Owner, E: 'static, R: Outcome>(
        &mut self,
        source: Id<impl Sized>,
        owner: Id<T>,
        listener: impl FnMut(&mut T::State, &mut Director, &E) -> R + 'static,
    ) -> Token {
        let Some(source) = self.tree.live(source) else { return Token::new(TokenKind::Listener, Ticket::VOID) };
        self.tree.set(source, Flags::EXTRAS, true);
        self.add_listener(Some(source), owner, listener)
    }

    fn add_listener<T: Owner, E: 'static, R: Outcome>(
        &mut self,
        source: Option<u32>,
        owner: Id<T>,
        mut listener: impl FnMut(&mut T::State, &mut Director, &E) -> R + 'static,
    ) -> Token {
        let callback = move |d: &mut Director, event: &dyn Any| {
            if let Some(event) = event.downcast_ref() {
                d.lend(owner, |state, d| listener(state, d, event));
            }
        };
        self.register(owner, TokenKind::Listener, |d, node| {
            d.listeners.add::<E>(node, source, None, Box::new(callback))
        })
    }

    /// Sends `event`, of any type, to its listeners as soon as the running callback has returned.
    /// Those added while it is on its way do not hear it.
    pub fn emit<E: 'static>(&mut self, event: E) {
        self.queue_event(None, event);
    }

    /// Sends `event` to those who [listen to](Self::listen_to) `source`, as well as to all whom [`emit`](Self::emit)
    /// reaches.
    pub fn emit_from<E: 'static>(&mut self, source: Id<impl Sized>, event: E) {
        self.queue_event(Some(source.untyped()), event);
    }

    /// Whether any listener or task waits for events of type `E`, even a paused one. If none does, a system need not
    /// work those events out.
    pub fn has_listeners<E: 'static>(&self) -> bool {
        self.listeners.has_any(std::any::TypeId::of::<E>())
    }

    fn queue_event<E: 'static>(&mut self, source: Option<Id>, event: E) {
        self.queue.push(Job::Emit(Box::new(Emission {
            event: Box::new(event),
            name: std::any::type_name::<E>(),
            source,
            audience: None,
        })));
        self.flush();
    }

    /// Keeps the event that is being heard from the listeners after this one.
    pub fn stop_propagation(&mut self) {
        self.dispatch.answer.stop = true;
    }

    /// Turns one listener off or on. It keeps its place.
    pub fn set_listener_enabled(&mut self, listener: Token, enabled: bool) {
        if let Some(listener) = self.listeners.all.get_mut(listener.of(TokenKind::Listener)) {
            listener.enabled = enabled;
        }
    }

    /// Turns all listeners off or on. Events sent meanwhile are lost.
    pub fn set_events_enabled(&mut self, enabled: bool) {
        self.dispatch.disabled = !enabled;
    }

    /// Gives an emission to one listener, and leaves the rest until what that sets off has run.
    pub(super) fn continue_emission(&mut self, mut emission: Box<Emission>) {
        let mut audience = emission.audience.take().unwrap_or_else(|| {
            let source = emission.source.and_then(|source| self.tree.held(source));
            self.audience((*emission.event).type_id(), source.as_slice())
        });
        let answer = audience.pop().and_then(|(_, ticket)| self.tell(ticket, &*emission.event));
        if audience.is_empty() || answer.is_some_and(|answer| answer.stop) {
            self.listeners.recycle(audience);
        } else {
            emission.audience = Some(audience);
            self.queue.resume_later(Job::Emit(emission));
        }
    }

    pub(super) fn audience(&mut self, event: TypeId, sources: &[u32]) -> Audience {
        self.listeners.audience(&self.tree.in_order(), event, sources)
    }

    /// Sends one of the engine's own events, at once. No callback may be running.
    pub(super) fn announce(&mut self, event: &dyn Any) {
        self.announce_from(&[], event);
    }

    pub(super) fn announce_from(&mut self, sources: &[u32], event: &dyn Any) {
        let mut audience = self.audience(event.type_id(), sources);
        while let Some((_, ticket)) = audience.pop() {
            let answer = self.tell(ticket, event);
            self.flush();
            if answer.is_some_and(|answer| answer.stop) {
                break;
            }
        }
        self.listeners.recycle(audience);
    }

    /// Calls one listener, if it is still there and can hear.
    pub(super) fn tell(&mut self, ticket: Ticket, event: &dyn Any) -> Option<Answer> {
        if self.can_hear(ticket) { self.call_listener(ticket, event) } else { None }
    }

    pub(super) fn can_hear(&mut self, ticket: Ticket) -> bool {
        let Some((owner, listener)) = self.listeners.all.entry(ticket) else { return false };
        listener.enabled && !self.dispatch.disabled && self.tree.hears(owner)
    }

    /// Calls one listener, if it is still there, even if it is paused or silenced.
    pub(super) fn call_listener(&mut self, ticket: Ticket, event: &dyn Any) -> Option<Answer> {
        let mut callback = self.listeners.all.get_mut(ticket)?.callback.take()?;
        self.dispatch.answer = Answer::default();
        callback(self, event);
        if let Some(listener) = self.listeners.all.get_mut(ticket) {
            // A task that waits for the same again has given it a new one.
            listener.callback.get_or_insert(callback);
        }
        Some(self.dispatch.answer)
    }
}
