//! Scrolling a view by carrying a node to its edge.

use super::super::registry::{self, methods};
use super::super::scroll::free_axes;
use super::super::theme_of;
use super::carry::{Hand, carry, carry_mut};
use super::targets::{is_covered, is_usable, modal};
use crate::{Director, Id, Vec2};

/// The seconds that a pointer must stay at an edge, so that passing over one scrolls nothing.
const PAUSE: f32 = 0.25;
/// The lines a second at the very edge.
const SPEED: f32 = 12.0;

pub(super) fn scroll(d: &mut Director, seconds: f32) -> Option<()> {
    let Hand::Pointer { position, has_moved: true, .. } = carry(d)?.hand else { return None };
    let modal = modal(d);
    let is_under = |&view: &Id| free_axes(d, view) != [false; 2] && d.hit_test(view, position);
    let mut views: Vec<Id> = registry::unordered(d).filter(is_under).collect();
    views.retain(|&view| is_usable(d, view, modal) && !is_covered(d, view, position));
    d.sort_by_draw_order(&mut views);
    let pushes: Vec<(Id, Vec2)> =
        views.into_iter().rev().filter_map(|view| Some((view, push(d, view, position)?))).collect();

    let carry = carry_mut(d)?;
    carry.at_edge = if pushes.is_empty() { 0.0 } else { carry.at_edge + seconds };
    let seconds = seconds.min(carry.at_edge - PAUSE);
    // The innermost view that has room takes it.
    for (view, push) in pushes {
        if seconds <= 0.0 || (methods(d, view)?.take_wheel)(d, view, push * SPEED * seconds) {
            break;
        }
    }
    Some(())
}

/// How deep a point is in the margins of a view, from -1 to 1 on each axis that scrolls.
fn push(d: &Director, view: Id, point: Vec2) -> Option<Vec2> {
    let (rect, local) = (d.get(view)?.rect(), d.screen_to_node(view, point)?);
    let margin = (rect.size() / 4.0).min(Vec2::splat(theme_of(d, view).height));
    let depth = (local - (rect.max - margin)).max(Vec2::ZERO) + (local - (rect.min + margin)).min(Vec2::ZERO);
    let push = Vec2::select(free_axes(d, view).into(), depth / margin, Vec2::ZERO);
    (push != Vec2::ZERO && push.is_finite()).then_some(push)
}
