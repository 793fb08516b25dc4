//! Dragging by the mouse or a finger.

use super::super::registry::lineage;
use super::super::scroll::free_axes;
use super::Drags;
use super::carry::{self, Carry, Hand, cancel_drag, carry, carry_mut};
use crate::{Claim, Director, Id, LongPress, Phase, Pointer, PointerId, Token, Vec2};

/// What pointers have been doing on a source.
#[derive(Default)]
pub(super) struct Touch {
    /// The pointer that is down on it.
    down: Option<PointerId>,
    /// Whether that has yet to show if it is a drag of the source.
    undecided: bool,
    /// The frame in which the last one left.
    left_in: Option<u64>,
}

fn touch(d: &mut Director, node: Id) -> Option<&mut Touch> {
    d.global_mut::<Drags>().sources.get_mut(&node).map(|source| &mut source.touch)
}

/// Whether a click on a source, if there is one now, is a pointer's.
pub(super) fn is_touched(d: &Director, node: Id) -> bool {
    let touch = d.get_global::<Drags>().and_then(|drags| drags.sources.get(&node)).map(|source| &source.touch);
    touch.is_some_and(|touch| touch.down.is_some() || touch.left_in == Some(d.frame_count()))
}

/// Whether a long press has picked a node up, and has not moved since.
pub(in crate::ui) fn is_held_still(d: &Director) -> bool {
    carry(d).is_some_and(|carry| matches!(carry.hand, Hand::Pointer { has_moved: false, .. }))
}

pub(super) fn listen(d: &mut Director, node: Id) -> [Token; 2] {
    d.hear_pointers_within(node, true);
    let drag = d.listen_to(node, node, move |_, d, pointer: &Pointer| _ = point(d, node, pointer));
    let press = d.listen_to(node, node, move |_, d, press: &LongPress| {
        let must_wait = matches!(press.id, PointerId::Touch(_))
            && lineage(d, node).skip(1).any(|above| free_axes(d, above) != [false; 2]);
        let hand = Hand::Pointer { id: press.id, position: press.position, has_moved: false };
        if !must_wait || !take(d, node, press.position, hand) {
            d.claim(Claim::Ignore);
        } else if let Some(touch) = touch(d, node) {
            touch.undecided = false;
        }
    });
    [drag, press]
}

fn take(d: &mut Director, node: Id, start: Vec2, hand: Hand) -> bool {
    let is_taken = d.screen_to_node(node, start).is_some_and(|grip| carry::begin(d, Carry::new(node, grip, hand)));
    if is_taken {
        d.capture_pointer();
    }
    is_taken
}

fn point(d: &mut Director, node: Id, pointer: &Pointer) -> Option<()> {
    let frame = d.frame_count();
    let own = touch(d, node)?;
    match pointer.phase {
        Phase::Down if !pointer.is_primary() => d.claim(Claim::Ignore),
        Phase::Down if own.down.is_none() => {
            *own = Touch { down: Some(pointer.id), undecided: true, left_in: None };
            d.consume_pointer(pointer.id);
        }
        Phase::Move if own.down == Some(pointer.id) && own.undecided && pointer.is_drag() => {
            own.undecided = false;
            if !is_for_scrolling(d, node, pointer) {
                let hand = Hand::Pointer { id: pointer.id, position: pointer.position, has_moved: true };
                take(d, node, pointer.start, hand);
            }
        }
        Phase::Up | Phase::Cancel if own.down == Some(pointer.id) => {
            *own = Touch { left_in: Some(frame), ..Touch::default() };
        }
        _ => {}
    }
    follow(d, node, pointer)
}

/// Whether a finger goes the way that a view around the node scrolls. The mouse has a wheel for that.
fn is_for_scrolling(d: &Director, node: Id, pointer: &Pointer) -> bool {
    let goes_along = |view: Id| {
        let way = (d.screen_to_node(view, pointer.position)? - d.screen_to_node(view, pointer.start)?).abs();
        Some(free_axes(d, view)[usize::from(way.y >= way.x)])
    };
    matches!(pointer.id, PointerId::Touch(_)) && lineage(d, node).skip(1).any(|view| goes_along(view) == Some(true))
}

/// Has the drag do what its pointer does.
fn follow(d: &mut Director, node: Id, pointer: &Pointer) -> Option<()> {
    let carry = carry_mut(d).filter(|carry| carry.source == node)?;
    let Hand::Pointer { id, position, has_moved } = &mut carry.hand else { return None };
    if *id != pointer.id {
        return None;
    }
    if pointer.position.is_finite() {
        *position = pointer.position;
    }
    *has_moved = pointer.is_drag();
    match pointer.phase {
        Phase::Move => carry::check(d),
        Phase::Up if pointer.is_drag() => carry::let_go(d),
        _ => cancel_drag(d),
    }
    Some(())
}
