//! What a task is given: its way to the game, and the things that it can wait for.

mod animation;
mod dock;
mod wait;

pub(super) use dock::Dock;
pub use wait::Wait;

use super::{Director, TokenKind};
use crate::action::Action;
use crate::asset::Asset;
use crate::base::{Result, Ticket};
use crate::drawable::Owner;
use crate::event::types::{Click, Pointer};
use crate::task::{Branches, Cause, Either, Ending, Line, both, either};
use crate::tree::{Flags, Id};
use std::any::{Any, TypeId};
use std::panic::Location;
use std::rc::Rc;

/// A wait or an action shorter than this takes no time.
const INSTANT: f32 = 1e-5;

/// A running task's way to the game, by custom named `co`. Its node's state or visual is a `T`. See [`Director::start`].
///
/// ```
/// # use proscenium::prelude::*;
/// struct Room { hero: Id<Sprite>, is_open: bool }
/// impl Behavior for Room {}
///
/// #[derive(Clone)]
/// struct Knocked;
///
/// async fn enter(co: &Task<Room>) -> Result<()> {
///     let hero = co.with(|room, _| room.hero);
///     co.run(hero, move_to(1.0, [400.0, 300.0])).await;
///     if let Either::Left(Knocked) = co.either(co.event(), co.seconds(5.0)).await {
///         co.with(|room, _| room.is_open = true);
///     }
///     Ok(())
/// }
/// # fn start(d: &mut Director, room: Id<Room>) { d.start(room, enter); }
/// ```
///
/// From one wait to the next, a task is a callback: nothing else runs, and what it sets off follows when it waits.
/// It goes on as of the exact moment at which its wait ended, so what it does next does not depend on the frame rate.
///
/// A wait that needs no time ends at once. But a task that comes round to the same one with no time gone by is held
/// until the next frame, so a loop of them makes one lap a frame.
pub struct Task<T> {
    dock: Rc<Dock>,
    owner: Id<T>,
    ticket: Ticket,
}

/// # Reaching the game
impl<T: Owner> Task<T> {
    pub(super) fn new(dock: Rc<Dock>, owner: Id<T>, ticket: Ticket) -> Self {
        Self { dock, owner, ticket }
    }

    /// The node that the task belongs to.
    pub fn node(&self) -> Id<T> {
        self.owner
    }

    /// Calls `work` at once with the state of the task's node and the Director, and returns what it does. It may
    /// borrow the task's locals.
    ///
    /// # Panics
    ///
    /// If `work` uses this `co` itself, or if it is called from a destructor when the task is cancelled.
    #[track_caller]
    pub fn with<R>(&self, work: impl FnOnce(&mut T::State, &mut Director) -> R) -> R {
        let result = self.dock.director().with_state(self.owner, work);
        result.expect("a task's node keeps its state until the end of the frame in which it is removed")
    }
}

/// # Waiting for one thing
impl<T: Owner> Task<T> {
    /// Waits for `seconds` on the clock of the task's node. A time that is zero, negative or NaN waits for one
    /// [frame](Self::frame), and an infinite one for ever.
    #[track_caller]
    pub fn seconds(&self, seconds: f32) -> Wait<'_, ()> {
        if seconds.is_nan() || seconds < INSTANT {
            return self.frame();
        }
        let d = &mut *self.dock.director();
        let wait = d.tasks.begin_wait(self.ticket, Cause::Time, Location::caller(), true);
        d.tasks.book_after(wait, d.present_moment(), seconds.into(), d.now());
        Wait::new(&self.dock, wait, drop)
    }

    /// Waits for the next frame in which the clock of the task's node runs. `d.dt()` is then that frame's.
    #[track_caller]
    pub fn frame(&self) -> Wait<'_, ()> {
        self.next_frame(Location::caller(), true, drop)
    }

    /// Runs `action` on a node, and waits for it. It gives `true` if the action finished, and `false` if it was
    /// stopped first or its node has gone.
    ///
    /// The action belongs to that node, as any other does. It goes on if the wait is given up or the task ends.
    #[track_caller]
    pub fn run(&self, node: Id<impl Sized>, action: Action) -> Wait<'_, bool> {
        let line = Location::caller();
        let has_finished = |ending: Ending| matches!(ending, Ending::Done);
        if self.dock.director().get(node).is_none() {
            return self.lost(line, has_finished);
        }
        let d = &mut *self.dock.director();
        let takes_time = action.duration() >= INSTANT;
        let is_held = !takes_time && !d.tasks.may_pass_at_once(self.ticket, line);
        // With no lag to make up, an action is first played by the next pass.
        let lag = if is_held { d.actions.lag.take() } else { None };
        let running = d.run(node, action).of(TokenKind::Action);
        d.actions.lag = d.actions.lag.or(lag);
        d.actions.report_end_of(running);
        Wait::new(&self.dock, d.tasks.begin_wait(self.ticket, Cause::Action(running), line, takes_time), has_finished)
    }

    /// Waits for the next event of type `E`, and gives a copy of it.
    ///
    /// The task hears as a [listener](Director::listen) of its node does, and goes on at once. So a loop that waits for
    /// nothing else misses no event, and `d.stop_propagation()` works.
    #[track_caller]
    pub fn event<E: Clone + 'static>(&self) -> Wait<'_, E> {
        let wait = self.listen::<E>(None, Location::caller(), |_, _| true);
        Wait::new(&self.dock, wait, |ending| heard(ending).expect("only its event ends such a wait"))
    }

    /// Waits for the next event of type `E` from one node, as [`Director::listen_to`] hears them, and gives a copy of
    /// it. It gives `None` if that node has gone, or goes first.
    #[track_caller]
    pub fn event_from<E: Clone + 'static>(&self, source: Id<impl Sized>) -> Wait<'_, Option<E>> {
        let line = Location::caller();
        let Some(source) = self.dock.director().tree.live(source) else { return self.lost(line, heard) };
        Wait::new(&self.dock, self.listen::<E>(Some(source), line, |_, _| true), heard)
    }

    /// Waits for a click on a node or a widget, as [`Director::on_click`] hears one. It gives `false` if the node has
    /// gone, or goes first.
    #[track_caller]
    pub fn click(&self, node: Id<impl Sized>) -> Wait<'_, bool> {
        let line = Location::caller();
        let node = node.untyped();
        let was_heard = |ending: Ending| matches!(ending, Ending::Heard(_));
        let Some(source) = self.dock.director().tree.live(node) else { return self.lost(line, was_heard) };
        let is_widget = self.dock.director().tree.has(source, Flags::CLICKS);
        let wait = if is_widget {
            self.listen::<Click>(Some(source), line, |_, _| true)
        } else {
            self.listen::<Pointer>(Some(source), line, move |d, pointer| d.is_click_on(node, pointer))
        };
        Wait::new(&self.dock, wait, was_heard)
    }

    /// Waits until `condition` holds. It is asked when this is awaited, and then once a frame.
    #[track_caller]
    pub fn until(&self, mut condition: impl FnMut(&mut T::State, &mut Director) -> bool) -> impl Future<Output = ()> {
        let line = Location::caller();
        async move {
            while !(self.with(&mut condition) && self.may_pass_at_once(line)) {
                self.next_frame(line, true, drop).await;
            }
        }
    }

    /// Loads an asset on another thread, as [`Director::preload`] does, and gives it or the reason why it failed.
    #[track_caller]
    pub fn load<'a, A: Asset>(&'a self, path: &str) -> impl Future<Output = Result<A>> + use<'a, A, T> {
        let path = path.to_owned();
        let d = &mut *self.dock.director();
        d.preload::<A>(&path);
        let wait = d.tasks.begin_wait(self.ticket, Cause::Load(path.clone()), Location::caller(), true);
        let wait = Wait::new(&self.dock, wait, drop);
        async move {
            wait.await;
            self.dock.director().load(&path)
        }
    }

    /// Begins a wait that only [`Director::signal`] ends, given the ticket.
    #[cfg(scripts)]
    #[track_caller]
    pub(crate) fn signal(&self) -> (Ticket, Wait<'_, ()>) {
        let cause = Cause::Event("a script's event");
        let wait = self.dock.director().tasks.begin_wait(self.ticket, cause, Location::caller(), true);
        (wait, Wait::new(&self.dock, wait, drop))
    }

    /// Begins a wait for the first event that is `wanted`.
    fn listen<E: Clone + 'static>(
        &self,
        source: Option<u32>,
        line: Line,
        wanted: impl Fn(&Director, &E) -> bool + 'static,
    ) -> Ticket {
        let d = &mut *self.dock.director();
        let wait = d.tasks.begin_wait(self.ticket, Cause::Event(std::any::type_name::<E>()), line, true);
        if wait == Ticket::VOID {
            return wait;
        }
        let hear = move |d: &mut Director, event: &dyn Any| {
            if let Some(event) = event.downcast_ref::<E>().filter(|event| wanted(d, event)) {
                d.end_wait(wait, Ending::Heard(Box::new(event.clone())));
            }
        };
        if let Some(source) = source {
            d.tree.set(source, Flags::EXTRAS, true);
        }
        let spent = d.tasks.spent_listener.and_then(|ticket| Some((ticket, d.listeners.all.get_mut(ticket)?)));
        let listener = match spent {
            Some((ticket, spent)) if (spent.event, spent.source) == (TypeId::of::<E>(), source) => {
                spent.wait = Some(wait);
                spent.callback = Some(Box::new(hear));
                d.tasks.spent_listener = None;
                ticket
            }
            _ => d.listeners.add::<E>(self.owner.index(), source, Some(wait), Box::new(hear)),
        };
        d.tasks.set_listener(wait, listener);
        wait
    }

    fn next_frame<O>(&self, line: Line, takes_time: bool, result: fn(Ending) -> O) -> Wait<'_, O> {
        let tasks = &mut self.dock.director().tasks;
        let wait = tasks.begin_wait(self.ticket, Cause::Frame, line, takes_time);
        tasks.book_next_frame(wait);
        Wait::new(&self.dock, wait, result)
    }

    /// The wait for something of a node that has already gone.
    fn lost<O>(&self, line: Line, result: fn(Ending) -> O) -> Wait<'_, O> {
        if self.may_pass_at_once(line) { Wait::lost(&self.dock, result) } else { self.next_frame(line, false, result) }
    }

    fn may_pass_at_once(&self, line: Line) -> bool {
        self.dock.director().tasks.may_pass_at_once(self.ticket, line)
    }
}

/// # Waiting for several things
///
/// These take waits, or `async` blocks that await several in turn. They nest.
impl<T: Owner> Task<T> {
    /// Waits for the first of two to end, and gives up the other. If both are over, the left one counts.
    pub async fn either<A: Future, B: Future>(&self, left: A, right: B) -> Either<A::Output, B::Output> {
        either(left, right).await
    }

    /// Waits until both of two have ended, and gives both results.
    pub async fn both<A: Future, B: Future>(&self, left: A, right: B) -> (A::Output, B::Output) {
        both(left, right).await
    }

    /// Waits for the first of any number to end, and gives up the others. It gives that one's index and its result, or
    /// `None` if there are none.
    #[track_caller]
    pub fn first<F: Future>(
        &self,
        waits: impl IntoIterator<Item = F>,
    ) -> impl Future<Output = Option<(usize, F::Output)>> {
        let line = Location::caller();
        let mut branches = Branches::new(waits);
        async move {
            if branches.len() == 0 {
                self.lost(line, drop).await;
                return None;
            }
            Some(branches.next().await)
        }
    }

    /// Waits until all of any number have ended, and gives their results in the order of `waits`.
    #[track_caller]
    pub fn all<F: Future>(&self, waits: impl IntoIterator<Item = F>) -> impl Future<Output = Vec<F::Output>> {
        let line = Location::caller();
        let mut branches = Branches::new(waits);
        async move {
            if branches.len() == 0 {
                self.lost(line, drop).await;
            }
            let mut results = Vec::with_capacity(branches.len());
            while results.len() < branches.len() {
                results.push(branches.next().await);
            }
            results.sort_unstable_by_key(|&(index, _)| index);
            results.into_iter().map(|(_, result)| result).collect()
        }
    }
}

fn heard<E: 'static>(ending: Ending) -> Option<E> {
    let Ending::Heard(event) = ending else { return None };
    event.downcast().ok().map(|event| *event)
}

impl<T> std::fmt::Debug for Task<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Task({:?})", self.owner)
    }
}
