//! Running and stopping actions.

use super::{Director, Token, TokenKind};
use crate::action::{Action, Host};
use crate::base::{Tick, Ticket};
use crate::tree::{Id, Tree};
use std::any::Any;
use std::borrow::Cow;

/// The Director, as one action sees it.
struct Stage<'a> {
    d: &'a mut Director,
    ticket: Ticket,
    /// The dt and the time of the action's clock, and the action's speed.
    clock: (f32, f64),
    speed: f32,
}

impl Host for Stage<'_> {
    fn tree(&mut self) -> &mut Tree {
        &mut self.d.tree
    }

    fn call(&mut self, lag: f64, callback: &mut dyn FnMut(&mut dyn Any)) {
        if !self.is_stopped() {
            let lag = if self.speed > 0.0 { lag / f64::from(self.speed) } else { 0.0 };
            (self.d.actions.lag, self.d.time.call) = (Some(lag), Some((self.clock.0, self.clock.1 - lag)));
            self.d.shielded(|d| callback(d));
            (self.d.actions.lag, self.d.time.call) = (None, None);
        }
    }

    fn is_stopped(&self) -> bool {
        self.d.error.is_some() || !self.d.actions.is_running(self.ticket)
    }
}

impl Director {
    /// Starts `action` on a node. It only counts time after now: started between frames or from input,
    /// it begins at the coming frame's time, and started in another action's call, at that call's.
    pub fn run(&mut self, id: Id<impl Sized>, action: Action) -> Token {
        self.register(id, TokenKind::Action, |d, node| d.actions.run(&d.tree, node, &action, None))
    }

    /// As [`run`](Self::run), with a tag to find it by. Tags need not be unique.
    pub fn run_tagged(&mut self, id: Id<impl Sized>, tag: impl Into<Cow<'static, str>>, action: Action) -> Token {
        self.register(id, TokenKind::Action, |d, node| d.actions.run(&d.tree, node, &action, Some(tag.into())))
    }

    /// The node's oldest running action with this tag.
    pub fn tagged(&self, id: Id<impl Sized>, tag: &str) -> Option<Token> {
        let mut running = self.actions.running.values_of(self.tree.live(id)?);
        running
            .find(|(_, action)| action.tag.as_deref() == Some(tag))
            .map(|(ticket, _)| Token::new(TokenKind::Action, ticket))
    }

    /// Stops all of the node's actions that have this tag. The node stays as they left it.
    pub fn stop_tagged(&mut self, id: Id<impl Sized>, tag: &str) {
        while let Some(token) = self.tagged(id, tag) {
            self.cancel(token);
        }
    }

    /// Stops all of the node's actions.
    pub fn stop_actions(&mut self, id: Id<impl Sized>) {
        self.cancel_all(id, TokenKind::Action);
    }

    /// How many actions the node is running.
    pub fn action_count(&self, id: Id<impl Sized>) -> usize {
        self.tree.live(id).map_or(0, |node| self.tickets(node, TokenKind::Action).len())
    }

    /// Changes the speed of a running action, replacing its outermost [`speed`](Action::speed). A
    /// negative one rewinds the steps that are under way, as far as their start. NaN or infinity is ignored.
    pub fn set_speed(&mut self, action: Token, speed: f32) {
        if speed.is_finite() {
            self.actions.set_speed(action.of(TokenKind::Action), speed);
        }
    }

    pub(super) fn run_actions(&mut self, tick: Tick) {
        self.actions.begin_pass();
        while let Some(mut turn) = self.actions.next_turn(&mut self.tree, tick) {
            let clock = (tick[turn.clock as usize].unwrap_or(0.0), self.time.now[turn.clock as usize]);
            let ended =
                turn.timeline.advance(&mut Stage { d: self, ticket: turn.ticket, clock, speed: turn.speed }, turn.now);
            self.actions.end_turn(&mut self.tree, turn, ended);
        }
        self.actions.stepped = true;
    }
}
