//! Running and stopping actions.

use super::{Director, Token, TokenKind};
use crate::action::{Action, Host};
use crate::asset::Image;
use crate::base::{Clock, Lag, Tick, Ticket};
use crate::tree::{Id, Tree};
use crate::visual::ImageChanger;
use std::any::Any;
use std::borrow::Cow;

/// The Director, as one action sees it.
struct Hosted<'a> {
    d: &'a mut Director,
    ticket: Ticket,
    clock: Clock,
    speed: f32,
}

impl Host for Hosted<'_> {
    fn tree(&mut self) -> &mut Tree {
        &mut self.d.tree
    }

    fn call(&mut self, lag: f64, callback: &mut dyn FnMut(&mut dyn Any)) {
        if self.is_stopped() {
            return;
        }
        let seconds = if self.speed > 0.0 { lag / f64::from(self.speed) } else { 0.0 };
        self.d.as_of(Lag { seconds, clock: self.clock }, |d| d.shielded(|d| callback(d)));
    }

    fn is_stopped(&self) -> bool {
        self.d.error.is_some() || !self.d.actions.is_running(self.ticket)
    }
}

/// # Actions
impl Director {
    /// Starts `action` on a node. It only counts time after now: started between frames or from input,
    /// it begins at the coming frame's time, and started in another action's call, at that call's.
    pub fn run(&mut self, id: Id<impl Sized>, action: Action) -> Token {
        self.register(id, TokenKind::Action, |d, node| d.actions.run(&d.tree, node, &action, None))
    }

    /// Starts `action` on a node, as [`run`](Self::run) does, with a tag to find it by. Tags need not be unique.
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
        let Some(node) = self.tree.live(id) else { return };
        let mut last = Ticket::VOID;
        while let Some(ticket) = self.actions.running.of(node).after(last) {
            if self.actions.running.get(ticket).is_some_and(|action| action.tag.as_deref() == Some(tag)) {
                self.actions.stop(&mut self.tree, ticket);
            }
            last = ticket;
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

    /// How many actions all nodes have.
    #[cfg(scripts)]
    pub(crate) fn running_actions(&self) -> usize {
        self.actions.running.len()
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
        self.play_actions(tick);
        self.actions.stepped = true;
    }

    /// Plays what is left of the pass, and the actions that have been started with time to make up.
    pub(super) fn play_actions(&mut self, tick: Tick) {
        loop {
            let mut changer = ImageChanger::new(&mut self.resources.textures, &mut self.image_changes);
            let show = |tree: &mut Tree, node, images: [Option<&Image>; 2]| changer.show(tree, node, images);
            let Some(mut turn) = self.actions.next_turn(&mut self.tree, tick, show) else { return };
            let mut host = Hosted { d: self, ticket: turn.ticket, clock: turn.clock, speed: turn.speed };
            let ended = turn.timeline.advance(&mut host, turn.now);
            self.actions.end_turn(&mut self.tree, turn, ended);
        }
    }

    /// Runs `work` as of an earlier moment in this frame. The actions and waits that it starts count from then.
    pub(super) fn as_of(&mut self, lag: Lag, work: impl FnOnce(&mut Self)) {
        let clock = lag.clock as usize;
        let outer_lag = self.actions.lag.replace(lag);
        let outer_call =
            self.time.call.replace((self.time.tick[clock].unwrap_or(0.0), self.time.now[clock] - lag.seconds));
        work(self);
        self.actions.lag = outer_lag;
        self.time.call = outer_call;
    }
}
