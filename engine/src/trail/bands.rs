//! Lays the cross sections of a ribbon along a smooth line through its track.

use super::Trail;
use super::track::Point;
use crate::Color;
use glam::{FloatExt, Vec2, Vec4};

/// The cosine of the sharpest turn that is taken for part of a curve, about 80°. A sharper one is a corner.
const SHARPEST_CURVE: f32 = 0.17;
/// The most that one band turns, in radians.
const TURN_STEP: f32 = 0.2;
/// The fewest bands over a lifetime. An image takes one tint a band, so it needs more.
const PLAIN_BANDS: f32 = 24.0;
const IMAGE_BANDS: f32 = 64.0;
/// A band whose width or colour would be off by more than this is made into so many.
const STRAY: f32 = 0.02;
const FINE_BANDS: usize = 8;

/// A cross section of the ribbon.
#[derive(Clone, Copy)]
pub(super) struct Rib {
    pub center: Vec2,
    /// The way that the node was going, as a unit vector.
    pub heading: Vec2,
    /// Half the width.
    pub reach: f32,
    pub age: f32,
    pub color: Color,
}

/// The ribbon between two ribs, of which the older comes first.
pub(super) type Band = [Rib; 2];

/// The line between two neighbouring points of the track.
#[derive(Clone, Copy)]
struct Leg {
    from: Point,
    to: Point,
    chord: Vec2,
    /// Whether it is a head too short to have a heading of its own. It then keeps that of the leg before.
    is_stub: bool,
}

impl Leg {
    /// The one that ends at the point `end`.
    fn ending_at(trail: &Trail, end: usize) -> Option<Self> {
        let points = trail.track.points();
        let to = *points.get(end).filter(|point| !point.starts)?;
        let from = *points.get(end.checked_sub(1)?)?;
        let chord = to.place.position - from.place.position;
        let is_stub = end > 1 && !from.starts && chord.length() < trail.spacing * to.place.scale / 2.0;
        chord.try_normalize().map(|_| Self { from, to, chord, is_stub })
    }

    /// The heading at the point that it shares with `other`, if they form a curve.
    fn curve_with(&self, other: Option<Self>) -> Option<Vec2> {
        let other = other.filter(|other| !other.is_stub)?;
        let is_gentle = self.chord.normalize().dot(other.chord.normalize()) > SHARPEST_CURVE;
        is_gentle.then(|| (self.chord + other.chord).normalize())
    }

    /// The headings at its two ends.
    fn headings(&self, before: Option<Self>, after: Option<Self>) -> [Vec2; 2] {
        let straight = self.chord.normalize();
        // At a free end, this makes the leg an arc of a circle.
        let mirrored = |heading: Vec2| straight * (2.0 * heading.dot(straight)) - heading;
        let is_free = |neighbour: Option<Self>| neighbour.is_none_or(|leg| leg.is_stub);
        match [self.curve_with(before), self.curve_with(after)] {
            [Some(first), None] if is_free(after) => [first, mirrored(first)],
            [None, Some(last)] if is_free(before) => [mirrored(last), last],
            ends => ends.map(|heading| heading.unwrap_or(straight)),
        }
    }

    /// The offset from its start and the heading, at a share of the way along a Hermite curve.
    fn along(&self, headings: [Vec2; 2], share: f32) -> (Vec2, Vec2) {
        if self.is_stub {
            return (self.chord * share, headings[0]);
        }
        let [first, last] = headings.map(|heading| heading * self.chord.length() - self.chord);
        let rest = 1.0 - share;
        let offset = self.chord * share + (first * rest - last * share) * (share * rest);
        let velocity = self.chord + first * (rest * (1.0 - 3.0 * share)) + last * (share * (3.0 * share - 2.0));
        (offset, velocity.normalize_or(headings[0]))
    }
}

/// Adds the bands of all that is alive, from old to new, measured from `origin`.
pub(super) fn lay(trail: &Trail, origin: Vec2, bands: &mut Vec<Band>) {
    let mut before = None;
    let mut current = Leg::ending_at(trail, 1);
    let mut arriving = None;
    for end in 1..trail.track.points().len() {
        let after = Leg::ending_at(trail, end + 1);
        arriving = current.map(|leg| {
            let headings = match arriving {
                Some(heading) if leg.is_stub => [heading; 2],
                _ => leg.headings(before, after),
            };
            lay_leg(trail, &leg, headings, arriving, origin, bands);
            headings[1]
        });
        before = current;
        current = after;
    }
}

/// `arriving` is the heading in which the leg before ends.
fn lay_leg(trail: &Trail, leg: &Leg, headings: [Vec2; 2], arriving: Option<Vec2>, origin: Vec2, bands: &mut Vec<Band>) {
    let [oldest, youngest] = [leg.from.left, leg.to.arrived].map(|time| trail.track.age(time, trail.lifetime));
    if youngest >= 1.0 {
        return;
    }
    let rib_at = |share: f32| {
        let (offset, heading) = leg.along(headings, share);
        let age = (oldest * (1.0 - share) + youngest * share).min(1.0);
        let width = trail.width * trail.width_over_life.at(age) * leg.from.place.scale.lerp(leg.to.place.scale, share);
        // Neighbours must find the very same point, or a crack shows between them.
        let center =
            if share < 1.0 { leg.from.place.position - origin + offset } else { leg.to.place.position - origin };
        let heading = if share == 0.0 || share == 1.0 { headings[share as usize] } else { heading };
        Rib { center, heading, reach: width.max(0.0) / 2.0, age, color: trail.color_over_life.at(age) }
    };
    // The tail ends exactly where the lifetime does, so it glides from point to point.
    let dead = if oldest > 1.0 { (oldest - 1.0) / (oldest - youngest) } else { 0.0 };
    let first = rib_at(dead);
    if let Some(heading) = arriving.filter(|&heading| heading != headings[0] && dead == 0.0) {
        round_corner(heading, first, bands);
    }
    let straight = leg.chord.normalize();
    let turn = if leg.is_stub { 0.0 } else { headings[0].distance(straight) + headings[1].distance(straight) };
    let over_life = if trail.image.is_some() { IMAGE_BANDS } else { PLAIN_BANDS };
    let count = ((first.age - youngest) * over_life).max(turn / TURN_STEP).ceil().max(1.0);
    let rib_after = |steps: f32| rib_at(1.0 - (1.0 - dead) * (1.0 - steps / count));
    let mut older = first;
    for step in 0..count as usize {
        let newer = rib_after(step as f32 + 1.0);
        if bends_between(trail, older.age, newer.age) {
            join(older, FINE_BANDS, |part| rib_after(step as f32 + part as f32 / FINE_BANDS as f32), bands);
        } else {
            bands.push([older, newer]);
        }
        older = newer;
    }
}

/// Whether the width or the colour strays from a straight line between two ages, as at a round head or a step.
fn bends_between(trail: &Trail, older: f32, newer: f32) -> bool {
    let ages = [older, (older + newer) / 2.0, newer];
    let widths = ages.map(|age| trail.width_over_life.at(age));
    let colors = ages.map(|age| trail.color_over_life.at(age)).map(|color| Vec4::from(color.with_alpha(1.0)) * color.a);
    (widths[0].midpoint(widths[2]) - widths[1]).abs() > STRAY
        || !colors[0].midpoint(colors[2]).abs_diff_eq(colors[1], STRAY)
}

/// Turns a rib about its centre from `heading` to its own. Unlike a mitre, that never reaches beyond the width.
fn round_corner(heading: Vec2, rib: Rib, bands: &mut Vec<Band>) {
    let turn = heading.angle_to(rib.heading);
    let count = (turn.abs() / TURN_STEP / 2.0).ceil() as usize;
    let turned =
        |step: usize| Rib { heading: Vec2::from_angle(turn * step as f32 / count as f32).rotate(heading), ..rib };
    join(Rib { heading, ..rib }, count, |step| if step < count { turned(step) } else { rib }, bands);
}

/// Adds `count` bands from `first` on. `rib` gives the end of each, counting from 1.
fn join(first: Rib, count: usize, rib: impl Fn(usize) -> Rib, bands: &mut Vec<Band>) {
    let mut older = first;
    for step in 1..=count {
        let newer = rib(step);
        bands.push([older, newer]);
        older = newer;
    }
}
