//! What the router needs of the game that it routes input into.

use super::{Claim, Presses};
use crate::base::Ticket;
use crate::event::{Audience, Rank};
use crate::input::Input;
use crate::tree::Tree;
use glam::Vec2;
use smallvec::SmallVec;
use std::any::{Any, TypeId};

/// What a listener has said about its event.
#[derive(Clone, Copy, Default)]
pub(crate) struct Answer {
    /// Whether those after it are not to hear the event.
    pub stop: bool,
    pub claim: Option<Claim>,
    pub capture: bool,
}

/// The game that input is routed into.
pub(crate) trait Game {
    fn input(&mut self) -> &mut Input;

    fn tree(&mut self) -> &mut Tree;

    /// The game keeps these, since removing a node settles what its listeners are owed.
    fn presses(&mut self) -> &mut Presses;

    /// Whether presses are to reach nobody for now. Releases still do, and what is down is still known.
    fn holds_input(&self) -> bool;

    /// The real time at which this frame began.
    fn real_time(&self) -> f64;

    fn screen_size(&self) -> Vec2;

    fn screen_to_world(&self, point: Vec2) -> Vec2;

    /// The running nodes under a point of the screen that are listened to for `event`, in no order.
    fn sources_at(&self, event: TypeId, point: Vec2) -> SmallVec<[u32; 8]>;

    /// Whether a node hears the pointers that land on its descendants.
    fn hears_within(&self, node: u32) -> bool;

    /// False if nobody has ever listened to `event`.
    fn is_listened_to(&self, event: TypeId) -> bool;

    /// Sends an event to all who listen to it from anywhere or from one of `sources`.
    fn announce_from(&mut self, sources: &[u32], event: &dyn Any);

    /// Those who listen to `event` from anywhere or from one of `sources`.
    fn audience(&mut self, event: TypeId, sources: &[u32]) -> Audience;

    /// An audience of just these listeners.
    fn audience_of(&mut self, listeners: impl Iterator<Item = Ticket>) -> Audience;

    fn recycle(&mut self, audience: Audience);

    /// A listener's owner, and the one node that it listens to, if any.
    fn nodes_of(&mut self, listener: Ticket) -> Option<(u32, Option<u32>)>;

    fn rank(&mut self, listener: Ticket) -> Rank;

    fn can_hear(&mut self, listener: Ticket) -> bool;

    /// Calls one listener, if it can hear. What it sets off waits for `flush`.
    fn call(&mut self, listener: Ticket, event: &dyn Any) -> Option<Answer>;

    fn flush(&mut self);

    /// Calls one listener even if it is paused or silenced, and then all that it sets off.
    fn insist(&mut self, listener: Ticket, event: &dyn Any);

    /// Calls one listener, if it can hear, and then all that it sets off.
    fn tell(&mut self, listener: Ticket, event: &dyn Any) -> Option<Answer> {
        let answer = self.call(listener, event);
        self.flush();
        answer
    }

    fn announce(&mut self, event: &dyn Any) {
        self.announce_from(&[], event);
    }
}
