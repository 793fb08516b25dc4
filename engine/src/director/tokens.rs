//! Finding, changing and cancelling what nodes have registered.

use super::Director;
use super::scheduler_pass::{FIXED, LATE, ORDINARY};
use crate::base::{Ticket, Tickets};
use crate::tree::{Flags, Id};

/// Names one update, timer, action, task, listener or frame hook. Dropping it does nothing, and it never names another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Token {
    kind: TokenKind,
    ticket: Ticket,
}

/// The kinds of thing that a [`Token`] can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TokenKind {
    /// A fixed update, from [`Director::schedule_fixed_update`].
    FixedUpdate,
    /// An update, from [`Director::schedule_update`].
    Update,
    /// A late update, from [`Director::schedule_late_update`].
    LateUpdate,
    /// A timer, from [`Director::schedule`].
    Timer,
    /// A running action, from [`Director::run`].
    Action,
    /// A listener, from [`Director::listen`].
    Listener,
    /// A task, from [`Director::start`].
    Task,
    /// A frame hook, from [`Director::add_frame_hook`]. No node owns one.
    FrameHook,
}

impl TokenKind {
    /// Those that a node can own.
    pub(crate) const OWNED: [Self; 7] =
        [Self::Task, Self::FixedUpdate, Self::Update, Self::LateUpdate, Self::Timer, Self::Action, Self::Listener];

    /// For the three kinds of update, which of the Director's lists holds them.
    fn list(self) -> usize {
        match self {
            Self::FixedUpdate => FIXED,
            Self::LateUpdate => LATE,
            _ => ORDINARY,
        }
    }
}

impl Token {
    pub(super) fn new(kind: TokenKind, ticket: Ticket) -> Self {
        Self { kind, ticket }
    }

    #[cfg(scripts)]
    pub(crate) fn kind(self) -> TokenKind {
        self.kind
    }

    /// The ticket if it is of this kind, and otherwise one that names nothing.
    pub(super) fn of(self, kind: TokenKind) -> Ticket {
        if self.kind == kind { self.ticket } else { Ticket::VOID }
    }
}

/// # Tokens
impl Director {
    /// Calls `add` with the index of `owner`, unless that has been removed.
    pub(super) fn register<T>(
        &mut self,
        owner: Id<T>,
        kind: TokenKind,
        add: impl FnOnce(&mut Self, u32) -> Ticket,
    ) -> Token {
        let ticket = self.tree.live(owner).map_or(Ticket::VOID, |node| {
            self.tree.set(node, Flags::EXTRAS, true);
            add(self, node)
        });
        Token { kind, ticket }
    }

    /// Cancels whatever a token names. It counts at once, even from inside itself; a task then goes on to its next wait.
    pub fn cancel(&mut self, Token { kind, ticket }: Token) {
        match kind {
            TokenKind::Timer => self.timers.remove(ticket),
            TokenKind::Action => self.actions.stop(&mut self.tree, ticket),
            TokenKind::Listener => self.listeners.remove(ticket),
            TokenKind::Task => self.cancel_task(ticket),
            TokenKind::FrameHook => drop(self.frame_hooks.remove(ticket)),
            _ => self.updates[kind.list()].remove(ticket),
        }
    }

    /// Cancels all that the node has of one kind.
    pub fn cancel_all(&mut self, owner: Id<impl Sized>, kind: TokenKind) {
        if let Some(node) = self.tree.live(owner) {
            self.cancel_at(node, kind);
        }
    }

    pub(super) fn cancel_at(&mut self, node: u32, kind: TokenKind) {
        let mut next = self.tickets(node, kind).last();
        while let Some(ticket) = next {
            next = self.tickets(node, kind).before(ticket);
            if !self.is_hidden(kind, ticket) {
                self.cancel(Token { kind, ticket });
            }
        }
    }

    /// Whether it is the listener of a task's wait, which is the task's to cancel.
    fn is_hidden(&self, kind: TokenKind, ticket: Ticket) -> bool {
        kind == TokenKind::Listener && self.listeners.all.get(ticket).is_some_and(|listener| listener.wait.is_some())
    }

    /// Whether what a token names has neither ended nor been cancelled.
    pub fn is_active(&self, Token { kind, ticket }: Token) -> bool {
        match kind {
            TokenKind::Timer => self.timers.running.get(ticket).is_some(),
            TokenKind::Action => self.actions.running.get(ticket).is_some(),
            TokenKind::Listener => self.listeners.all.get(ticket).is_some(),
            TokenKind::Task => self.tasks.running.get(ticket).is_some(),
            TokenKind::FrameHook => self.frame_hooks.get(ticket).is_some(),
            _ => self.updates[kind.list()].all.get(ticket).is_some(),
        }
    }

    /// All that the node has of one kind, oldest first.
    pub fn tokens(&self, owner: Id<impl Sized>, kind: TokenKind) -> Vec<Token> {
        let tickets = self.tree.live(owner).map_or(Tickets::none(), |node| self.tickets(node, kind));
        tickets.iter().filter(|&&ticket| !self.is_hidden(kind, ticket)).map(|&ticket| Token { kind, ticket }).collect()
    }

    #[inline]
    pub(super) fn tickets(&self, node: u32, kind: TokenKind) -> &Tickets {
        match kind {
            TokenKind::Timer => self.timers.running.of(node),
            TokenKind::Action => self.actions.running.of(node),
            TokenKind::Listener => self.listeners.all.of(node),
            TokenKind::Task => self.tasks.running.of(node),
            TokenKind::FrameHook => Tickets::none(),
            _ => self.updates[kind.list()].all.of(node),
        }
    }

    /// Orders an update or a listener: lower goes first, and the default is 0. An update goes last
    /// among its new equals, from the next frame on. Listeners at 0 hear from front to back, and the
    /// others by arrival.
    pub fn set_priority(&mut self, Token { kind, ticket }: Token, priority: i32) {
        match kind {
            TokenKind::Timer | TokenKind::Action | TokenKind::Task | TokenKind::FrameHook => {
                log::warn!("a {kind:?} has no priority")
            }
            TokenKind::Listener => {
                if let Some(listener) = self.listeners.all.get_mut(ticket) {
                    listener.priority = priority;
                }
            }
            _ => self.updates[kind.list()].set_priority(ticket, priority),
        }
    }
}
