//! The outlines of images.

use super::outline::Outline;
use crate::asset::{Image, Texture, TextureKey};
use crate::visual::Path;
use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::sync::{Arc, Weak};

/// A larger image is read at only so many places along a side.
const MOST_SAMPLES: f32 = 256.0;
/// How far an outline may stray from the steps between those places, so that a slope is one edge.
const TOLERANCE: f32 = 0.9;

/// An image's texture, where three of its points lie there, and the part of it that has pixels.
type Key = (TextureKey, [[u32; 2]; 5]);

/// The outlines that have been traced, so that an animation traces each frame once.
#[derive(Default)]
pub(super) struct Tracings {
    known: FxHashMap<Key, Arc<Outline>>,
    /// The textures that those are of, with their versions.
    sources: FxHashMap<TextureKey, (Weak<Texture>, u64)>,
}

impl Tracings {
    /// The outline of all that is at least half solid, in the image's pixels, y up. A render target has none.
    pub fn of(&mut self, image: &Image) -> Option<Arc<Outline>> {
        let texture = image.texture();
        let kept = image.kept();
        let places = [Vec2::ZERO, Vec2::X, Vec2::Y].map(|point| image.texel(point));
        let places = [places[0], places[1], places[2], kept.min, kept.max];
        let key = (texture.key(), places.map(|place| place.to_array().map(f32::to_bits)));
        if let Some(outline) = self.known.get(&key) {
            return Some(outline.clone());
        }
        let outline = Arc::new(trace(image)?);
        self.known.insert(key, outline.clone());
        self.sources.entry(texture.key()).or_insert_with(|| (Arc::downgrade(texture), texture.version()));
        Some(outline)
    }

    /// Forgets the outlines of pictures that have been edited or dropped. Returns whether any was edited.
    pub fn weed(&mut self) -> bool {
        let before = self.sources.len();
        let mut was_edited = false;
        self.sources.retain(|_, (texture, version)| {
            let is_same = texture.upgrade().map(|texture| texture.version() == *version);
            was_edited |= is_same == Some(false);
            is_same == Some(true)
        });
        if self.sources.len() < before {
            self.known.retain(|key, _| self.sources.contains_key(&key.0));
        }
        was_edited
    }
}

fn trace(image: &Image) -> Option<Outline> {
    let pixels = image.texture().pixels()?;
    let kept = image.kept();
    let cells = kept.size().min(Vec2::splat(MOST_SAMPLES)).round().as_ivec2();
    let place = |point: Vec2| kept.point(point / cells.as_vec2());
    let is_solid = |cell: IVec2| {
        let texel = image.texel(place(cell.as_vec2() + 0.5)).as_uvec2();
        let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(cells).all();
        is_inside && pixels.get(texel.x, texel.y).is_some_and(|color| color.a >= 0.5)
    };
    // Each side of a solid cell that faces a clear one, as its start and its direction.
    let mut steps = BTreeSet::new();
    for cell in (0..cells.y).flat_map(|y| (0..cells.x).map(move |x| IVec2::new(x, y))).filter(|&cell| is_solid(cell)) {
        let mut corner = cell;
        for way in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            if !is_solid(cell - way.perp()) {
                steps.insert((corner.to_array(), way.to_array()));
            }
            corner += way;
        }
    }
    let mut path = Path::default();
    while let Some((start, way)) = steps.pop_first() {
        let corners = simplified(&walk(&mut steps, start.into(), way.into()));
        path = corners[1..].iter().fold(path.move_to(place(corners[0])), |path, &to| path.line_to(place(to))).close();
    }
    Some(Outline::filled(&path))
}

/// Follows steps, and takes them, until it is back at `start`. Returns the corners, with `start` at both ends.
fn walk(steps: &mut BTreeSet<([i32; 2], [i32; 2])>, start: IVec2, mut way: IVec2) -> Vec<Vec2> {
    let mut corners = vec![start.as_vec2()];
    let mut at = start + way;
    // Turning right first joins cells that meet at a corner, so no light passes a thin diagonal line.
    while let Some(next) =
        [-way.perp(), way, way.perp()].into_iter().find(|next| steps.remove(&(at.into(), (*next).into())))
    {
        if next != way {
            corners.push(at.as_vec2());
        }
        way = next;
        at += way;
    }
    corners.push(at.as_vec2());
    corners
}

/// The Douglas-Peucker simplification of a loop, unless that would leave it no area.
fn simplified(corners: &[Vec2]) -> Vec<Vec2> {
    let mut kept = vec![corners[0]];
    let mut spans = vec![(0, corners.len() - 1)];
    while let Some((first, last)) = spans.pop() {
        let along = corners[last] - corners[first];
        let distance = |&index: &usize| {
            let offset = corners[index] - corners[first];
            offset.distance(along * (offset.dot(along) / along.length_squared().max(1.0)).clamp(0.0, 1.0))
        };
        match (first + 1..last).max_by(|a, b| distance(a).total_cmp(&distance(b))) {
            Some(farthest) if distance(&farthest) > TOLERANCE => spans.extend([(farthest, last), (first, farthest)]),
            _ => kept.push(corners[last]),
        }
    }
    if kept.len() > 4 { kept } else { corners.to_vec() }
}
