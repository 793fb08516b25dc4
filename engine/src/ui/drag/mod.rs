//! Drag and drop: which nodes can be picked up, and which take them.

mod carry;
mod choice;
mod edges;
mod events;
mod flight;
mod interruptions;
mod keys;
mod pointer;
mod targets;

pub use events::{DragAimed, DragEnded, DragOver, DragStarted, Dropped};

pub(crate) use carry::{cancel_drag, dragged};
pub(super) use keys::hear_clicks;
pub(crate) use keys::pick_up;
pub(super) use pointer::is_held_still;
pub(crate) use targets::willing_targets;

use super::registry;
use crate::{Director, Id, Moment, Token, Vec2};
use rustc_hash::FxHashMap;
use std::any::Any;
use std::fmt::Display;
use std::rc::Rc;

/// What a node is when it is dragged. Give it to [`Director::set_draggable`].
#[must_use = "this does nothing until it is given to `Director::set_draggable`"]
pub struct Draggable {
    item: Rc<dyn Any>,
    upright: bool,
}

impl Draggable {
    /// A node that carries `item`. The targets for its type are asked about it, and the one that takes it gets a copy.
    pub fn new(item: impl Clone + 'static) -> Self {
        Self { item: Rc::new(item), upright: false }
    }

    /// Has the node drawn upright while it is carried, as suits a card from a fanned hand.
    pub fn upright(self) -> Self {
        Self { upright: true, ..self }
    }
}

/// Says whether a target takes an item, or `None` if that is not of its type.
type Judge = Box<dyn Fn(&Director, &dyn Any) -> Option<bool>>;

/// What a node takes when that is dropped on it. Give it to [`Director::set_drop_target`].
#[must_use = "this does nothing until it is given to `Director::set_drop_target`"]
pub struct DropTarget {
    judge: Judge,
    /// Sends the `Dropped` of its type.
    deliver: fn(&mut Director, &dyn Any, Landing),
    name: Option<String>,
}

/// All of a [`Dropped`] but the item.
#[derive(Clone, Copy)]
struct Landing {
    source: Id,
    target: Id,
    position: Vec2,
    place: Vec2,
}

impl DropTarget {
    /// A target for the items of type `T` to which `accepts` says yes. That is asked often during a drag, and once more
    /// at the drop. Items of other types pass through to whatever is behind.
    pub fn new<T: Clone + 'static>(accepts: impl Fn(&Director, &T) -> bool + 'static) -> Self {
        let deliver = |d: &mut Director, item: &dyn Any, Landing { source, target, position, place }| {
            if let Some(item) = item.downcast_ref::<T>() {
                d.emit_from(target, Dropped::new(item.clone(), source, target, position, place));
            }
        };
        Self { judge: Box::new(move |d, item| Some(accepts(d, item.downcast_ref()?))), deliver, name: None }
    }

    /// Sets what a screen reader calls the target. By default that is the name of its widget or its
    /// [`Hotspot`](super::Hotspot), or else of its node.
    pub fn name(self, name: impl Display) -> Self {
        Self { name: Some(name.to_string()), ..self }
    }
}

struct Source {
    draggable: Draggable,
    listeners: [Token; 3],
    touch: pointer::Touch,
}

#[derive(Default)]
struct Drags {
    sources: FxHashMap<Id, Source>,
    targets: FxHashMap<Id, DropTarget>,
    carry: Option<carry::Carry>,
    /// The nodes that are drawn away from their places: the one that is carried, and those that glide home.
    flights: Vec<flight::Flight>,
}

fn start(d: &mut Director) {
    if d.get_global::<Drags>().is_some() {
        return;
    }
    // The layout's frame hook must come before the one that draws a node on its way to its slot.
    registry::start(d);
    d.set_global(Drags::default());
    interruptions::listen(d);
    d.add_frame_hook(Moment::AfterScheduler, |d| {
        forget_removed(d);
        let seconds = d.dt_of(d.notification_node());
        flight::pass_time(d, seconds);
        edges::scroll(d, seconds);
        carry::check(d);
    });
    d.add_frame_hook(Moment::BeforeVisit, |d| {
        keys::place_ring(d);
        flight::draw(d);
    });
}

fn forget_removed(d: &mut Director) {
    while let Some(id) = d.next_changed::<Drags>() {
        if d.get(id).is_none() {
            let drags = d.global_mut::<Drags>();
            drags.sources.remove(&id);
            drags.targets.remove(&id);
        }
    }
}

pub(crate) fn set_draggable(d: &mut Director, node: Id, draggable: Option<Draggable>) {
    if d.get(node).is_none() {
        return;
    }
    start(d);
    d.watch::<Drags>(node);
    match (d.global_mut::<Drags>().sources.remove(&node), draggable) {
        (Some(old), Some(draggable)) => {
            d.global_mut::<Drags>().sources.insert(node, Source { draggable, ..old });
        }
        (None, Some(draggable)) => {
            let [drag, press] = pointer::listen(d, node);
            let source =
                Source { draggable, listeners: [drag, press, hear_clicks(d, node)], touch: Default::default() };
            d.global_mut::<Drags>().sources.insert(node, source);
        }
        (Some(old), None) => {
            for listener in old.listeners {
                d.cancel(listener);
            }
            carry::check(d);
        }
        (None, None) => {}
    }
}

pub(crate) fn set_drop_target(d: &mut Director, node: Id, target: Option<DropTarget>) {
    if d.get(node).is_none() {
        return;
    }
    start(d);
    d.watch::<Drags>(node);
    let targets = &mut d.global_mut::<Drags>().targets;
    match target {
        Some(target) => targets.insert(node, target),
        None => targets.remove(&node),
    };
}
