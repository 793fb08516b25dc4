//! The shadow map. Each light in view has part of a row, with a bin for each direction that holds how far it gets.
//!
//! A row is kept from frame to frame, and only drawn again when its light, or an occluder that this reaches, has changed.

use super::{Composer, plain_state};
use crate::base::Rect;
use crate::draw::{DrawState, Page, Program, SHADOW_WIDTH, Shade};
use crate::light::{Lights, Piece, World};
use crate::tree::Id;
use glam::{Affine2, UVec2, Vec2};
use rustc_hash::FxHashMap;
use std::f32::consts::TAU;

/// The most rows that every device allows.
const MOST_ROWS: u32 = 2048;
const FEWEST_BINS: u32 = 32;
const SIZES: usize = (SHADOW_WIDTH / FEWEST_BINS).ilog2() as usize + 1;

/// One light's share of the map. The bins are a power of two.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub column: u32,
    pub row: u32,
    pub bins: u32,
}

struct Held {
    row: Row,
    root: Id,
    center: Vec2,
    reach: f32,
    /// Its world's stamp when that was last searched, and the count and the sum of the stamps that were found.
    /// `None` if the row has to be drawn.
    drawn: Option<(u64, (u32, u64))>,
    is_in_view: bool,
}

#[derive(Default)]
pub(super) struct Shadows {
    /// By light and camera.
    held: FxHashMap<(Id, u32), Held>,
    /// For each size, the shares that no light has.
    free: [Vec<Row>; SIZES],
    rows: u32,
    /// The scene and the camera that are being lit, and the most bins that their lights may have.
    sight: Option<(Id, u32, u32)>,
    /// Whether the last plan drew any row, and whether the GPU has missed one.
    drew: bool,
    is_stale: bool,
}

fn size_of(bins: u32) -> usize {
    (bins / FEWEST_BINS).ilog2() as usize
}

/// What tells the face of a concave occluder from its neighbours'. It is 0 for any other.
pub(super) fn face_number(key: u32, piece: &Piece) -> f32 {
    if piece.face.is_empty() { 0.0 } else { (key % 0xffff + 1) as f32 }
}

/// A measure of direction from 0 to 1 that needs no arctangent. It matches `light.wgsl`.
#[inline]
fn turn(way: Vec2) -> f32 {
    let rise = way.y / way.abs().element_sum();
    let right = if way.y >= 0.0 { rise } else { 4.0 + rise };
    (if way.x >= 0.0 { right } else { 2.0 - rise }) * 0.25
}

impl Shadows {
    /// Starts a frame. `was_sent` is whether the GPU ran the last one's passes that last.
    pub fn begin(&mut self, was_sent: bool) {
        self.is_stale |= std::mem::take(&mut self.drew) && !was_sent;
        let taken = || self.held.values().map(|held| held.row.bins).sum::<u32>() / SHADOW_WIDTH;
        // Rows are never handed from one size to another, so the map starts afresh once it is mostly gaps.
        if self.held.is_empty() || (self.rows > 64 && self.rows > taken() * 2 + 16) {
            self.held.clear();
            self.free.iter_mut().for_each(Vec::clear);
            self.rows = 0;
        }
    }

    /// With very many lights, each has fewer bins, and together they take no more than a quarter of the map.
    pub fn begin_sight(&mut self, root: Id, camera: u32, lights: u32) {
        let most = (SHADOW_WIDTH * MOST_ROWS / 4 / lights.next_power_of_two()).clamp(FEWEST_BINS, SHADOW_WIDTH);
        self.sight = Some((root, camera, most));
    }

    /// The row of a light that reaches so many `pixels`, unless the map is full.
    pub fn row_for(&mut self, light: Id, center: Vec2, reach: f32, pixels: f32) -> Option<Row> {
        let (root, camera, most) = self.sight?;
        let bins = ((pixels * TAU).min(most as f32) as u32).next_power_of_two().max(FEWEST_BINS);
        if let Some(held) = self.held.get_mut(&(light, camera))
            && held.row.bins == bins
        {
            held.drawn.take_if(|_| (held.root, held.center, held.reach) != (root, center, reach));
            *held = Held { root, center, reach, is_in_view: true, ..*held };
            return Some(held.row);
        }
        let free = &mut self.free[size_of(bins)];
        if free.is_empty() && self.rows < MOST_ROWS {
            free.extend((0..SHADOW_WIDTH).step_by(bins as usize).map(|column| Row { column, row: self.rows, bins }));
            self.rows += 1;
        }
        let row = free.pop()?;
        if let Some(old) =
            self.held.insert((light, camera), Held { row, root, center, reach, drawn: None, is_in_view: true })
        {
            self.free[size_of(old.row.bins)].push(old.row);
        }
        Some(row)
    }
}

impl Composer {
    /// Notes that the GPU has lost all that it held.
    pub fn forget_gpu(&mut self) {
        self.plan.sent = false;
        self.shadows.is_stale = true;
    }

    /// Draws the rows that are out of date, before every other pass. `will_run` is whether a GPU is to do that.
    pub(super) fn draw_shadows(&mut self, lights: &Lights, will_run: bool) {
        let Shadows { held, free, rows, drew, is_stale, .. } = &mut self.shadows;
        let height = if *rows == 0 { 0 } else { rows.next_power_of_two().max(16) };
        let is_new = std::mem::replace(&mut self.plan.shadow_rows, height) != height;
        let draws_all = (will_run && std::mem::take(is_stale)) || is_new;
        let first = self.plan.shades.len() as u32;
        let mut last_world = None;
        held.retain(|_, held| {
            let world = last_world
                .filter(|&(root, _)| root == held.root)
                .or_else(|| Some((held.root, lights.world(held.root)?)));
            last_world = world;
            let Some((_, world)) = world.filter(|_| std::mem::take(&mut held.is_in_view)) else {
                free[size_of(held.row.bins)].push(held.row);
                return false;
            };
            if draws_all || !held.is_current(world) {
                held.draw(world, &mut self.plan.shades);
            }
            true
        });
        let shades = first..self.plan.shades.len() as u32;
        *drew = !shades.is_empty();
        if *drew {
            let size = UVec2::new(SHADOW_WIDTH, height);
            let whole = plain_state(Affine2::IDENTITY, Rect::new(Vec2::ZERO, size.as_vec2()));
            self.quads += shades.len() as u32;
            self.plan.begin_pass(Some(Page::Shadows), size, None).lasts = true;
            self.plan.draw(shades, &DrawState { program: Program::ShadowRows, ..whole });
            self.plan.end_pass();
            self.plan.order.rotate_right(1);
        }
    }
}

impl Held {
    fn area(&self) -> Rect {
        Rect::new(self.center, Vec2::ZERO).grow(self.reach)
    }

    fn is_current(&mut self, world: &World) -> bool {
        let area = self.area();
        let Some((stamp, found)) = &mut self.drawn else { return false };
        if std::mem::replace(stamp, world.stamp) == world.stamp {
            return true;
        }
        // Stamps only rise, so the same count and sum mean the same pieces.
        let mut now = (0, 0);
        world.pieces.near(area, |_, piece| now = (now.0 + 1, now.1 + piece.stamp));
        now == *found
    }

    fn draw(&mut self, world: &World, shades: &mut Vec<Shade>) {
        let [column, row, bins] = [self.row.column, self.row.row, self.row.bins].map(|number| number as f32);
        let mut cover = |from: f32, to: f32, line: Vec2, face: f32| {
            let place = [column + from * bins, column + to * bins, row, column];
            shades.push(Shade { place, values: [line.x, line.y, bins, face] });
        };
        cover(0.0, 1.0, Vec2::ZERO, 0.0);
        let (center, scale) = (self.center, self.reach.recip());
        let mut found = (0, 0);
        world.pieces.near(self.area(), |key, piece| {
            found = (found.0 + 1, found.1 + piece.stamp);
            if piece.holds(center) {
                return;
            }
            let face = face_number(key, piece);
            for &[from, to] in &piece.edges {
                let (a, b, along) = ((from - center) * scale, (to - center) * scale, (to - from) * scale);
                // This is positive if the light is on the solid's side of the edge, which then runs anticlockwise round it.
                let side = a.perp_dot(along);
                let nearest = a + along * (-a.dot(along) / along.length_squared()).clamp(0.0, 1.0);
                if !(side > 1e-12 && nearest.length_squared() < 1.0) {
                    continue;
                }
                let (start, end, line) = (turn(a), turn(b), along.perp() / -side);
                if a.y < 0.0 && b.y >= 0.0 && end < start {
                    cover(start, 1.0, line, face);
                    cover(0.0, end, line, face);
                } else if start < end {
                    cover(start, end, line, face);
                }
            }
        });
        self.drawn = Some((world.stamp, found));
    }
}
