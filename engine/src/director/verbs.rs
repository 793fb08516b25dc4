//! The actions that need the Director: calls, tweens, animations, and a game's own.

use super::{Director, Outcome};
use crate::action::verbs::{delay, sequence};
use crate::action::{Action, Lerp};
use crate::asset::Animation;
use crate::drawable::Owner;
use crate::tree::Id;
use std::rc::Rc;

pub(super) fn instant(act: impl Fn(&mut Director, Id) + 'static) -> Action {
    Action::from_call(Rc::new(move |context, target| act(Director::from_any(context), target)))
}

/// Calls `callback` with the state of `owner`, which need not be the node that runs the action.
pub fn call<T: Owner, R: Outcome>(
    owner: Id<T>,
    callback: impl Fn(&mut T::State, &mut Director) -> R + 'static,
) -> Action {
    instant(move |d, _| d.lend(owner, &callback))
}

/// Calls `callback` with the node that the action aims at, so that one action can serve many nodes.
pub fn call_with_node<R: Outcome>(callback: impl Fn(&mut Director, Id) -> R + 'static) -> Action {
    instant(move |d, node| {
        if d.get(node).is_some() {
            let outcome = callback(d, node);
            d.note(outcome);
        }
    })
}

/// Removes the node, which also ends whatever it was to do next.
pub fn remove_self() -> Action {
    instant(Director::remove)
}

/// Goes from one value to another, giving each on the way to `set`, with the state of `owner`.
pub fn tween<T: Owner, V: Lerp, R: Outcome>(
    owner: Id<T>,
    duration: f32,
    from: V,
    to: V,
    set: impl Fn(&mut T::State, &mut Director, V) -> R + 'static,
) -> Action {
    let set = Rc::new(move |d: &mut Director, t: f32| {
        d.lend(owner, |state, d| set(state, d, if t == 1.0 { to.clone() } else { from.lerp_to(&to, t) }));
    });
    custom(duration, move |_, _| {
        let set = set.clone();
        move |d: &mut Director, t: f32| set(d, t)
    })
}

/// An action of the game's own. Each time it begins, `start` is given the node that it aims at, and
/// returns the function that is then given the progress, ending with exactly 1.
///
/// ```
/// # use proscenium::prelude::*;
/// fn resize_to(duration: f32, size: Vec2) -> Action {
///     custom(duration, move |d, node| {
///         let from = d[node].size;
///         move |d: &mut Director, t: f32| d[node].size = from.lerp(size, t)
///     })
/// }
/// ```
pub fn custom<F, R: Outcome>(duration: f32, start: impl Fn(&mut Director, Id) -> F + 'static) -> Action
where
    F: FnMut(&mut Director, f32) -> R + 'static,
{
    Action::from_start(
        duration,
        Rc::new(move |context, target| {
            let mut advance = start(Director::from_any(context), target);
            Box::new(move |context, progress| {
                let d = Director::from_any(context);
                let outcome = advance(d, progress);
                d.note(outcome);
            })
        }),
    )
}

/// Shows each frame of `animation` on a sprite, and stays on the last. Loop it with
/// [`forever`](Action::forever) or [`times`](Action::times).
///
/// It is fastest as an action of its own, looped or [sped up](Action::speed) or not, or as the endless loop that one ends in.
pub fn animate(animation: &Animation) -> Action {
    Action::from_frames(animation.clone(), spell_out)
}

fn spell_out(animation: &Animation) -> Action {
    sequence(animation.frames().iter().cloned().flat_map(|(image, seconds)| {
        let show = instant(move |d, sprite| d.set_image(sprite, image.clone()));
        // Showing it at both ends of its time makes it right in reversed time too.
        [show.clone(), delay(seconds), show]
    }))
}
