//! Finding the targets of the drag that is under way.

use super::super::focus::{modal_but, within_reach};
use super::super::registry::{self, lineage};
use super::super::{hotspot, widget};
use super::Drags;
use super::carry::{Over, carry};
use crate::{Director, Id, Vec2};

pub(super) fn is_within(d: &Director, id: Id, top: Id) -> bool {
    lineage(d, id).any(|above| above == top)
}

/// The modal widget that holds for sources and targets. The ring of a drag by keys is modal too, but only for the rest.
pub(super) fn modal(d: &Director) -> Option<Id> {
    modal_but(d, carry(d).and_then(|carry| carry.ring()))
}

/// Whether a source or a target is shown, hears, is enabled, and is not behind a dialog.
pub(super) fn is_usable(d: &Director, id: Id, modal: Option<Id>) -> bool {
    within_reach(d, id, modal) && hotspot::face(d, id).is_none_or(|base| base.enabled)
}

/// Whether a node would take what is carried, or `None` if it is no target for that.
pub(super) fn verdict(d: &Director, id: Id, modal: Option<Id>) -> Option<bool> {
    let (drags, source) = (d.get_global::<Drags>()?, carry(d)?.source);
    let (target, item) = (drags.targets.get(&id)?, &drags.sources.get(&source)?.draggable.item);
    if !within_reach(d, id, modal) || is_within(d, id, source) {
        return None;
    }
    Some((target.judge)(d, &**item)? && is_usable(d, id, modal))
}

/// The targets that `wanted` picks, from back to front. They are sorted before the game is asked about any.
fn listed(d: &Director, wanted: impl Fn(Id) -> bool) -> Vec<Id> {
    let Some(drags) = d.get_global::<Drags>().filter(|drags| drags.carry.is_some()) else { return Vec::new() };
    let mut targets: Vec<Id> = drags.targets.keys().copied().filter(|&id| d.is_shown(id) && wanted(id)).collect();
    d.sort_by_draw_order(&mut targets);
    targets
}

pub(crate) fn willing_targets(d: &Director) -> Vec<Id> {
    let (mut targets, modal) = (listed(d, |_| true), modal(d));
    targets.retain(|&id| verdict(d, id, modal) == Some(true));
    targets
}

/// The front target under a point of the screen, unless a widget covers it there.
pub(super) fn under(d: &Director, point: Vec2) -> Option<Over> {
    let modal = modal(d);
    let mut hit = listed(d, |id| d.hit_test(id, point)).into_iter().rev();
    let over = hit.find_map(|target| Some(Over { target, willing: verdict(d, target, modal)? }))?;
    (!is_covered(d, over.target, point)).then_some(over)
}

/// Whether a solid widget lies in front of a node at a point, other than its own and those of what is carried.
pub(super) fn is_covered(d: &Director, id: Id, point: Vec2) -> bool {
    let is_own = |other: Id| is_within(d, other, id) || carry(d).is_some_and(|carry| is_within(d, other, carry.source));
    let is_solid = |other: Id| widget(d, other).is_some_and(|base| base.solid);
    let in_the_way = |&other: &Id| d.hit_test(other, point) && is_solid(other) && !is_own(other);
    let mut stack: Vec<Id> = registry::unordered(d).filter(in_the_way).chain([id]).collect();
    d.sort_by_draw_order(&mut stack);
    stack.last() != Some(&id)
}
