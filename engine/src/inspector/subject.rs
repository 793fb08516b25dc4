//! The game that is inspected: the inspector's own Director, or the one that it is lent while it stands [apart](super::apart).

#[cfg(travel)]
use super::apart::Lent;
use crate::director::Director;
use glam::Affine2;

pub(super) fn game(d: &Director) -> &Director {
    #[cfg(travel)]
    if let Some(lent) = d.get_global::<Lent>() {
        return &lent.game;
    }
    d
}

pub(super) fn game_mut(d: &mut Director) -> &mut Director {
    #[cfg(travel)]
    if d.get_global::<Lent>().is_some() {
        return &mut d.global_mut::<Lent>().game;
    }
    d
}

/// From the game's screen to the inspector's.
pub(super) fn from_game(d: &Director) -> Affine2 {
    d.output.drawn_screen().to_pixels().inverse() * game(d).output.drawn_screen().to_pixels()
}

/// Whether the game is on its way to another frame, and so not worth looking at.
#[cfg_attr(not(travel), allow(unused_variables, reason = "no game seeks"))]
pub(super) fn is_seeking(d: &Director) -> bool {
    #[cfg(travel)]
    return d.get_global::<Lent>().is_some_and(|lent| lent.playhead.goal.is_some());
    #[cfg(not(travel))]
    false
}

pub(super) fn is_paused(d: &Director) -> bool {
    #[cfg(travel)]
    if let Some(lent) = d.get_global::<Lent>() {
        return lent.playhead.is_held;
    }
    d.is_paused()
}

/// A game that is recorded is given no frames at all, since a pause of its own would be part of its history.
pub(super) fn set_paused(d: &mut Director, paused: bool) {
    #[cfg(travel)]
    if d.get_global::<Lent>().is_some() {
        d.global_mut::<Lent>().playhead.is_held = paused;
        return;
    }
    if paused { d.pause() } else { d.resume() }
}

/// Has the game run one frame. Returns whether it must be paused after that.
pub(super) fn step(d: &mut Director) -> bool {
    #[cfg(travel)]
    if d.get_global::<Lent>().is_some() {
        let Lent { game, playhead } = d.global_mut();
        playhead.step(game.position(), game.length());
        return false;
    }
    d.resume();
    true
}
