//! Where the slices of a sprite's frame are, and the hit boxes and anchors that follow them.

use super::Animations;
use crate::{Affine2, Director, Id, Moment, Rect, Result, Sprite, Vec2};

/// The names of the slices that a node's hit box and anchor follow.
#[derive(Clone, Default)]
pub(super) struct Followed {
    pub hit_box: Option<String>,
    pub pivot: Option<String>,
}

/// A box that nothing overlaps. An empty one would still be found by a query around it.
const NOWHERE: Rect = Rect { min: Vec2::NAN, max: Vec2::NAN };

/// Stands for the system that keeps those right when a sprite is flipped between two frames.
struct Flips;

pub(crate) fn slice_bounds(d: &Director, node: Id, name: &str) -> Result<Option<Rect>> {
    Ok(in_world(d, node, name)?.map(|((bounds, _), transform)| bounds.transformed(transform)))
}

pub(crate) fn slice_pivot(d: &Director, node: Id, name: &str) -> Result<Option<Vec2>> {
    Ok(in_world(d, node, name)?.map(|((_, pivot), transform)| transform.transform_point2(pivot)))
}

/// A slice of the frame that shows, and the transform from the frame's pixels to the world.
fn in_world(d: &Director, node: Id, name: &str) -> Result<Option<((Rect, Vec2), Affine2)>> {
    let Some(animations) = d.animations::<Animations>(node) else { return Ok(None) };
    animations.require_slice(name)?;
    let pivot = Places::of(animations).and_then(|places| places.pivot);
    Ok(animations.shown_slice(name).zip(to_node(d, node, pivot).map(|to_node| d.world_transform(node) * to_node)))
}

/// The transform from the pixels of a sprite's image to fractions of its box.
fn to_box(d: &Director, node: Id) -> Option<Affine2> {
    let sprite = d.content(d.cast::<Sprite>(node)?)?;
    let flip = Vec2::from(sprite.flip().map(f32::from));
    let scale = (1.0 - 2.0 * flip) / sprite.image().size();
    scale.is_finite().then(|| Affine2::from_translation(flip) * Affine2::from_scale(scale))
}

/// The transform from those pixels to the node's space. The anchor is about to follow `pivot`, if it has not yet.
fn to_node(d: &Director, node: Id, pivot: Option<Vec2>) -> Option<Affine2> {
    let to_box = to_box(d, node)?;
    let anchor = pivot.map_or(d[node].anchor, |pivot| to_box.transform_point2(pivot));
    Some(Affine2::from_scale(d[node].size) * Affine2::from_translation(-anchor) * to_box)
}

/// Puts the node's anchor and hit box where the frame that shows has them.
pub(super) fn follow(d: &mut Director, node: Id, animations: &Animations) {
    let Some(places) = Places::of(animations) else { return };
    if d.get_global::<Flips>().is_none() {
        d.set_global(Flips);
        for moment in [Moment::AfterFixedStep, Moment::AfterScheduler, Moment::BeforeVisit] {
            d.add_frame_hook(moment, follow_flips);
        }
    }
    d.watch_contents::<Flips>(node);
    places.apply(d, node);
}

fn follow_flips(d: &mut Director) {
    while let Some(node) = d.next_changed::<Flips>() {
        if let Some(places) = d.animations(node).and_then(Places::of) {
            places.apply(d, node);
        }
    }
}

/// What a node follows in one frame, in that frame's pixels.
struct Places {
    pivot: Option<Vec2>,
    /// The inner `None` is a frame without the slice.
    hit_box: Option<Option<Rect>>,
}

impl Places {
    /// `None` if the node follows no slice.
    fn of(animations: &Animations) -> Option<Self> {
        let Followed { hit_box, pivot } = animations.followed();
        let slice = |name: &String| animations.shown_slice(name);
        (hit_box.is_some() || pivot.is_some()).then(|| Self {
            pivot: pivot.as_ref().and_then(slice).map(|(_, pivot)| pivot),
            hit_box: hit_box.as_ref().map(|name| slice(name).map(|(bounds, _)| bounds)),
        })
    }

    fn apply(self, d: &mut Director, node: Id) {
        if let Some(anchor) = self.pivot.zip(to_box(d, node)).map(|(pivot, to_box)| to_box.transform_point2(pivot))
            && d[node].anchor != anchor
        {
            d[node].anchor = anchor;
        }
        if let Some(bounds) = self.hit_box {
            let bounds = bounds.zip(to_node(d, node, self.pivot)).map(|(bounds, to_node)| bounds.transformed(to_node));
            d.set_hit_box(node, bounds.unwrap_or(NOWHERE));
        }
    }
}
