//! The fingers that are on sticks and buttons, and the input that they feed.

use super::{TouchButton, TouchStick};
use crate::{Claim, Director, Id, InputEvent, Moment, PadButton, Phase, Pointer, PointerId, Stick, Vec2};

/// A part of the gamepad with this number.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Stick(u32, Stick),
    Button(u32, PadButton),
}

#[derive(Clone, Copy)]
struct Grip {
    node: Id,
    pointer: PointerId,
    part: Part,
}

/// A global, since a node that is removed under a finger can no longer let go itself.
#[derive(Default)]
struct Grips(Vec<Grip>);

/// Has `node` work the part that `part_of` names.
pub(super) fn listen(d: &mut Director, node: Id, part_of: impl Fn(&Director) -> Option<Part> + 'static) {
    if d.get_global::<Grips>().is_none() {
        d.set_global(Grips::default());
        d.add_frame_hook(Moment::AfterScheduler, let_go_of_lost);
    }
    d.listen_to(node, node, move |_, d, pointer: &Pointer| {
        if pointer.phase == Phase::Down
            && let Some(part) = part_of(d)
        {
            take_hold(d, Grip { node, pointer: pointer.id, part }, pointer);
        }
        let grips = &d.global::<Grips>().0;
        let Some(place) = grips.iter().position(|grip| grip.node == node && grip.pointer == pointer.id) else { return };
        match (pointer.phase, grips[place].part) {
            (Phase::Down | Phase::Move, Part::Stick(pad, stick)) => {
                if let Some(push) = push_at(d, node, pointer.position) {
                    d.feed(InputEvent::PadStick(pad, stick, push));
                    show(d, node, Some(push));
                }
            }
            (Phase::Down, Part::Button(pad, button)) => {
                d.feed(InputEvent::PadButton(pad, button, 1.0));
                show(d, node, Some(Vec2::ZERO));
            }
            (Phase::Move, _) => {}
            _ => let_go(d, place),
        }
    });
}

fn take_hold(d: &mut Director, grip: Grip, pointer: &Pointer) {
    if !pointer.is_primary() {
        return d.claim(Claim::Ignore);
    }
    d.capture_pointer();
    d.consume_pointer(pointer.id);
    let grips = &mut d.global_mut::<Grips>().0;
    // A stick stays with its first finger.
    if matches!(grip.part, Part::Button(..)) || grips.iter().all(|other| other.part != grip.part) {
        grips.push(grip);
    }
}

/// How far a finger at a point of the screen pushes a stick.
fn push_at(d: &Director, node: Id, point: Vec2) -> Option<Vec2> {
    let rect = d.get(node)?.rect();
    let push = (d.screen_to_node(node, point)? - rect.center()) / (rect.size() / 2.0);
    push.is_finite().then(|| push.clamp_length_max(1.0))
}

/// Draws a node as pushed, or with `None` at rest.
fn show(d: &mut Director, node: Id, push: Option<Vec2>) {
    if let Some(stick) = d.visual_mut::<TouchStick>(node) {
        stick.push = push.unwrap_or_default();
    }
    if let Some(button) = d.visual_mut::<TouchButton>(node) {
        button.held = push.is_some();
    }
}

fn let_go(d: &mut Director, place: usize) {
    let grips = &mut d.global_mut::<Grips>().0;
    let Grip { node, part, .. } = grips.remove(place);
    let is_node_free = grips.iter().all(|other| other.node != node);
    if grips.iter().all(|other| other.part != part) {
        d.feed(match part {
            Part::Stick(pad, stick) => InputEvent::PadStick(pad, stick, Vec2::ZERO),
            Part::Button(pad, button) => InputEvent::PadButton(pad, button, 0.0),
        });
    }
    if is_node_free {
        show(d, node, None);
    }
}

/// Lets go of what has been hidden, paused or taken off the stage.
fn let_go_of_lost(d: &mut Director) {
    while let Some(place) = d.global::<Grips>().0.iter().position(|grip| !is_usable(d, grip.node)) {
        let_go(d, place);
    }
}

fn is_usable(d: &Director, node: Id) -> bool {
    d.is_running(node) && !d.is_node_paused(node) && d.is_shown(node)
}
