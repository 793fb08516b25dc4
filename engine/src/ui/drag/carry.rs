//! The drag that is under way, from picking up to letting go.
//!
//! The state is always changed before an event is sent, since a listener may end the drag or begin another.

use super::super::listing::screen_bounds;
use super::{DragAimed, DragEnded, DragOver, DragStarted, Drags, Landing, flight, keys, targets};
use crate::{Director, Id, PointerId, Vec2};

#[derive(Clone, Copy)]
pub(super) struct Carry {
    pub source: Id,
    /// The point of the source's space by which it is held.
    pub grip: Vec2,
    pub hand: Hand,
    pub over: Option<Over>,
    /// How long the pointer has been at the edge of a scroll view.
    pub at_edge: f32,
}

#[derive(Clone, Copy)]
pub(super) enum Hand {
    Pointer {
        id: PointerId,
        position: Vec2,
        has_moved: bool,
    },
    /// With the widget that has the focus in the target's place.
    Keys {
        ring: Option<Id>,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Over {
    pub target: Id,
    pub willing: bool,
}

impl Carry {
    pub fn new(source: Id, grip: Vec2, hand: Hand) -> Self {
        Self { source, grip, hand, over: None, at_edge: 0.0 }
    }

    pub fn ring(&self) -> Option<Id> {
        match self.hand {
            Hand::Keys { ring } => ring,
            Hand::Pointer { .. } => None,
        }
    }

    /// The target that would take it.
    pub fn aim(&self) -> Option<Id> {
        self.over.filter(|over| over.willing).map(|over| over.target)
    }
}

pub(super) fn carry(d: &Director) -> Option<Carry> {
    d.get_global::<Drags>()?.carry
}

pub(super) fn carry_mut(d: &mut Director) -> Option<&mut Carry> {
    d.global_mut::<Drags>().carry.as_mut()
}

pub(crate) fn dragged(d: &Director) -> Option<Id> {
    carry(d).map(|carry| carry.source)
}

fn can_carry(d: &Director, source: Id) -> bool {
    d.get_global::<Drags>().is_some_and(|drags| drags.sources.contains_key(&source))
        && targets::is_usable(d, source, targets::modal(d))
}

/// Picks a node up, and returns whether that could be done. Keys need a target to go to.
pub(super) fn begin(d: &mut Director, new: Carry) -> bool {
    if carry(d).is_some() || !can_carry(d, new.source) {
        return false;
    }
    d.global_mut::<Drags>().carry = Some(new);
    if matches!(new.hand, Hand::Keys { .. }) && targets::willing_targets(d).is_empty() {
        d.global_mut::<Drags>().carry = None;
        return false;
    }
    flight::set_off(d, new.source);
    d.emit_from(new.source, DragStarted::new(new.source));
    check(d);
    true
}

/// Cancels a drag that cannot go on, and otherwise finds what it is over.
pub(super) fn check(d: &mut Director) {
    let Some(carry) = carry(d) else { return };
    if !can_carry(d, carry.source) {
        return cancel_drag(d);
    }
    match carry.hand {
        Hand::Pointer { position, .. } => come_over(d, targets::under(d, position)),
        Hand::Keys { .. } => keys::keep_aim(d, carry),
    }
}

pub(super) fn come_over(d: &mut Director, over: Option<Over>) {
    let Some(carry) = carry_mut(d).filter(|carry| carry.over != over) else { return };
    let old = *carry;
    carry.over = over;
    let (source, aim) = (carry.source, carry.aim());
    // They are sent together, so that no listener can come between them.
    d.send(d.notification_node(), move |_, d| {
        tell_target(d, source, old.over, false);
        tell_target(d, source, over, true);
        if aim != old.aim() {
            d.emit_from(source, DragAimed::new(source, aim));
        }
    });
}

fn tell_target(d: &mut Director, source: Id, over: Option<Over>, entered: bool) {
    if let Some(Over { target, willing }) = over {
        d.emit_from(target, DragOver::new(source, target, entered, willing));
    }
}

pub(crate) fn cancel_drag(d: &mut Director) {
    end(d, None);
}

/// Lets go, which drops the item if it is over a target that is still willing.
pub(super) fn let_go(d: &mut Director) {
    let aim = carry(d).and_then(|carry| carry.aim());
    check(d);
    let Some(carry) = carry(d) else { return };
    // Keys move on from a target that has just refused, and the player has not seen the next.
    if carry.ring().is_none() || carry.aim() == aim {
        end(d, landing(d, carry));
    }
}

fn landing(d: &Director, carry: Carry) -> Option<Landing> {
    let (source, target) = (carry.source, carry.aim()?);
    let position = match carry.hand {
        Hand::Pointer { position, .. } => position,
        Hand::Keys { .. } => screen_bounds(d, target)?.center(),
    };
    let from_screen = d[source].transform() * d.node_to_screen(source)?.inverse();
    let place = from_screen.transform_point2(flight::held_at(d, carry, position)?.translation);
    Some(Landing { source, target, position, place: if place.is_finite() { place } else { d[source].position } })
}

fn end(d: &mut Director, landing: Option<Landing>) {
    let Some(carry) = carry(d) else { return };
    let drags = d.global_mut::<Drags>();
    drags.carry = None;
    let item = drags.sources.get(&carry.source).map(|source| source.draggable.item.clone());
    let deliver = landing.and_then(|landing| drags.targets.get(&landing.target)).map(|target| target.deliver);
    flight::set_off(d, carry.source);
    if let Some(ring) = carry.ring() {
        d.remove(ring);
    }
    d.send(d.notification_node(), move |_, d| {
        tell_target(d, carry.source, carry.over, false);
        d.emit_from(carry.source, DragEnded::new(carry.source, landing.map(|landing| landing.target)));
        if let (Some(landing), Some(deliver), Some(item)) = (landing, deliver, item) {
            deliver(d, &*item, landing);
        }
    });
}
