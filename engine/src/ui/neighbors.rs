//! Finding the widget that the focus moves to.

use super::focus::{can_focus, modal};
use super::listing::screen_bounds;
use super::registry::{self, lineage, methods};
use super::{Intent, Role, focused, widget};
use crate::{Director, Id, Vec2};

/// The widget that an intent takes the focus to. It is the one that has it if there is none that way.
pub(super) fn next_focus(d: &Director, intent: Intent) -> Option<Id> {
    let (modal, now) = (modal(d), focused(d));
    let out_of_turn = |id: Id| widget(d, id).is_some_and(|base| base.out_of_turn);
    let among_those = now.is_some_and(out_of_turn);
    let mut all: Vec<Id> =
        registry::unordered(d).filter(|&id| can_focus(d, id, modal) && out_of_turn(id) == among_those).collect();
    super::raising::sort_for_reading(d, &mut all);
    if intent == Intent::Previous {
        all.reverse();
    }
    let next = match (now, intent.direction()) {
        (None, _) => *all.first()?,
        (Some(now), None) => all[(all.iter().position(|&id| id == now)? + 1) % all.len()],
        (Some(now), Some(way)) => neighbor(d, now, way, &all).unwrap_or(now),
    };
    Some(next)
}

/// The nearest widget around a node that scrolls.
pub(super) fn scroller_around(d: &Director, id: Id) -> Option<Id> {
    lineage(d, id).skip(1).find(|&above| {
        let role = methods(d, above).and_then(|methods| (methods.role)(d, above));
        let flow = widget(d, above).and_then(|base| base.flow);
        matches!(role, Some(Role::List | Role::ScrollView)) || flow.is_some_and(|flow| flow.scrolls.contains(&true))
    })
}

/// A widget that the focus could move to.
struct Candidate {
    id: Id,
    leaves_list: bool,
    cost: f32,
}

/// The nearest widget in a direction. Those in line are preferred, and then those of the same list.
fn neighbor(d: &Director, from: Id, way: Vec2, all: &[Id]) -> Option<Id> {
    let own = screen_bounds(d, from)?;
    let list = scroller_around(d, from);
    let rate = |&id: &Id| {
        let other = screen_bounds(d, id)?;
        let apart = (other.min - own.max).max(own.min - other.max);
        let ahead =
            (other.center() - own.center()).dot(way) > 0.0 && apart.dot(way.abs()) > -own.size().dot(way.abs()) / 2.0;
        let cost = apart.dot(way.abs()).max(0.0) + apart.dot(way.perp().abs()).max(0.0) * 4.0;
        let inside = scroller_around(d, id);
        // What is scrolled out of another list is not where it seems to be.
        let hidden = inside.is_some_and(|inside| {
            !lineage(d, from).any(|above| above == inside)
                && screen_bounds(d, inside).is_some_and(|view| !view.overlaps(other))
        });
        let leaves_list = list.is_some_and(|list| !lineage(d, id).any(|above| above == list));
        (ahead && !hidden).then_some(Candidate { id, leaves_list, cost })
    };
    let best =
        all.iter().filter_map(rate).min_by(|a, b| a.leaves_list.cmp(&b.leaves_list).then(a.cost.total_cmp(&b.cost)));
    best.map(|best| best.id)
}
