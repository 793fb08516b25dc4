//! Calling a system at a moment of every frame.

use super::{Callback, Director, Outcome, Token, TokenKind};
use crate::base::{Registry, Ticket};

/// A point in the frame at which a [frame hook](Director::add_frame_hook) is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moment {
    /// Once a frame, after input has been delivered and before time moves on.
    AfterInput,
    /// Before the fixed updates of each [fixed step](Director::set_fixed_step). Game time and real time each have
    /// steps of their own, which [`dt_of`](Director::dt_of) tells apart.
    BeforeFixedStep,
    /// After the fixed updates of each fixed step, of game time or of real time.
    AfterFixedStep,
    /// Once a frame, after its fixed steps, even if it had none, and before actions.
    BeforeActions,
    /// Once a frame, after all actions, tasks, updates and timers, and before any scene switch.
    AfterScheduler,
    /// Just before nodes are visited to be drawn, when all else has moved, the cameras too.
    ///
    /// That happens twice in a frame, around [`AfterVisit`](crate::AfterVisit), and again for a screenshot or
    /// [`draw_order`](Director::draw_order). So it suits work that only brings nodes up to date, such as layout.
    BeforeVisit,
}

/// Each is filed under its moment, in place of a node. It is `None` while it runs.
pub(super) type FrameHooks = Registry<Option<Callback>>;

/// # Frame hooks
impl Director {
    /// Calls `hook` at one [`Moment`] of every frame, until the token is [cancelled](Self::cancel).
    ///
    /// It is for a system that belongs to no node: it runs in every scene, and while the game is paused. Hooks run in
    /// the order in which they were added. Keep the system's state in a [global](Self::set_global).
    pub fn add_frame_hook<R: Outcome>(
        &mut self,
        moment: Moment,
        mut hook: impl FnMut(&mut Director) -> R + 'static,
    ) -> Token {
        let callback = move |d: &mut Director| {
            let outcome = hook(d);
            d.note(outcome);
        };
        Token::new(TokenKind::FrameHook, self.frame_hooks.insert(moment as u32, Some(Box::new(callback))))
    }

    /// A hook that is added meanwhile waits for the next time.
    pub(super) fn call_frame_hooks(&mut self, moment: Moment) {
        let Some(newest) = self.frame_hooks.of(moment as u32).last() else { return };
        let mut last = Ticket::VOID;
        while last < newest && self.error.is_none() {
            let next = self.frame_hooks.of(moment as u32).after(last);
            let Some(ticket) = next.filter(|&ticket| ticket <= newest) else { return };
            last = ticket;
            if let Some(mut hook) = self.frame_hooks.get_mut(ticket).and_then(Option::take) {
                self.shielded(&mut hook);
                if let Some(place) = self.frame_hooks.get_mut(ticket) {
                    *place = Some(hook);
                }
            }
        }
    }
}
