//! Ages trails, and tells them where their nodes are. A trail that is at rest and has faded out costs nothing.

use super::Trail;
use super::track::Place;
use crate::{Director, Id, Moment};
use glam::Affine2;

/// The trails that have changed lately, or have yet to fade out, in the order of their ids.
#[derive(Default)]
struct Awake(Vec<Id<Trail>>);

pub(super) fn adopt(d: &mut Director, id: Id<Trail>) {
    if d.get_global::<Awake>().is_none() {
        d.set_global(Awake::default());
        d.add_frame_hook(Moment::AfterScheduler, |d| {
            d.with_global(|awake: &mut Awake, d| awake.0.retain(|&id| pass_time(d, id)));
        });
        // Only now have physics, late updates and cameras all had their turn, so the head never lags.
        d.add_frame_hook(Moment::BeforeVisit, |d| d.with_global(Awake::follow_nodes));
    }
    d.watch::<Awake>(id);
    d.watch_contents::<Awake>(id);
    d.global_mut::<Awake>().0.push(id);
}

impl Awake {
    fn follow_nodes(&mut self, d: &mut Director) {
        while let Some(id) = d.next_changed::<Self>() {
            self.0.extend(d.cast::<Trail>(id));
        }
        self.0.sort_unstable();
        self.0.dedup();
        for &id in &self.0 {
            follow(d, id);
        }
    }
}

/// Returns whether the trail must stay awake.
fn pass_time(d: &mut Director, id: Id<Trail>) -> bool {
    let dt = dt_of(d, id);
    let Some(trail) = d.content(id) else { return false };
    if trail.removes_itself && trail.is_finished() {
        d.remove(id);
        return false;
    }
    // The end of a pause wakes a node, and so does its scene's return.
    if trail.track.is_still() || !d.is_running(id) || d.is_node_paused(id) {
        return false;
    }
    if dt > 0.0
        && let Some(trail) = d.content_mut(id)
    {
        trail.track.pass_time(dt, trail.lifetime);
    }
    true
}

fn dt_of(d: &Director, id: Id<Trail>) -> f32 {
    if d.is_node_paused(id) { 0.0 } else { d.dt_of(id) }
}

/// It only reaches for the visual if something differs, since that has it drawn again.
fn follow(d: &mut Director, id: Id<Trail>) {
    let Some(trail) = d.content(id) else { return };
    let to_world = match trail.space {
        Some(space) if d.get(space).is_some() => d.world_transform(space),
        _ => trail.to_world,
    };
    let is_shown = d.is_shown(id);
    let place = if trail.is_emitting && is_shown { place_of(to_world.inverse() * d.world_transform(id)) } else { None };
    let is_stranded = !is_shown && !trail.track.points().is_empty() && d.node_to_screen(id).is_none();
    if !is_stranded && to_world == trail.to_world && !trail.track.differs_from(place, trail.spacing) {
        return;
    }
    let dt = dt_of(d, id);
    let Some(trail) = d.content_mut(id) else { return };
    trail.to_world = to_world;
    match place {
        _ if is_stranded => trail.track.clear(),
        Some(place) => trail.track.move_pen(place, dt, trail.spacing, trail.lifetime),
        None => trail.track.lift_pen(),
    }
}

fn place_of(transform: Affine2) -> Option<Place> {
    let scale = transform.matrix2.determinant().abs().sqrt();
    (transform.is_finite() && scale.is_finite()).then_some(Place { position: transform.translation, scale })
}
