//! The shadow map. Each light in view has part of a row, with a bin for each direction that holds how far it gets.
//!
//! A row is kept from frame to frame, and only drawn again when its light, or an occluder that this reaches, has changed.

use super::row::RowDrawing;
use super::{Composer, Sight, plain_state};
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

/// All of a light that its row depends on.
#[derive(Clone, Copy, PartialEq)]
struct Source {
    root: Id,
    /// The view layers that its camera sees.
    layers: u32,
    center: Vec2,
    reach: f32,
}

struct Held {
    row: Row,
    source: Source,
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
    /// What is being lit, and the most bins that its lights may have.
    sight: Option<(Sight, u32)>,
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
    pub fn begin_sight(&mut self, sight: &Sight, lights: u32) {
        let most = (SHADOW_WIDTH * MOST_ROWS / 4 / lights.next_power_of_two()).clamp(FEWEST_BINS, SHADOW_WIDTH);
        self.sight = Some((*sight, most));
    }

    /// The row of a light that reaches so many `pixels`, unless the map is full.
    pub fn row_for(&mut self, light: Id, center: Vec2, reach: f32, pixels: f32) -> Option<Row> {
        let (Sight { root, view, .. }, most) = self.sight.as_ref()?;
        let (camera, most) = (view.camera, *most);
        let source = Source { root: *root, layers: view.layers, center, reach };
        let bins = ((pixels * TAU).min(most as f32) as u32).next_power_of_two().max(FEWEST_BINS);
        if let Some(held) = self.held.get_mut(&(light, camera))
            && held.row.bins == bins
        {
            held.drawn.take_if(|_| held.source != source);
            *held = Held { source, is_in_view: true, ..*held };
            return Some(held.row);
        }
        let free = &mut self.free[size_of(bins)];
        if free.is_empty() && self.rows < MOST_ROWS {
            free.extend((0..SHADOW_WIDTH).step_by(bins as usize).map(|column| Row { column, row: self.rows, bins }));
            self.rows += 1;
        }
        let row = free.pop()?;
        if let Some(old) = self.held.insert((light, camera), Held { row, source, drawn: None, is_in_view: true }) {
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
                .filter(|&(root, _)| root == held.source.root)
                .or_else(|| Some((held.source.root, lights.world(held.source.root)?)));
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
        Rect::new(self.source.center, Vec2::ZERO).grow(self.source.reach)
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
        let Source { center, reach, layers, .. } = self.source;
        let mut row = RowDrawing::begin(shades, self.row, center, reach);
        let mut found = (0, 0);
        world.pieces.near(self.area(), |key, piece| {
            found = (found.0 + 1, found.1 + piece.stamp);
            if piece.layers & layers != 0 {
                row.add(piece, face_number(key, piece));
            }
        });
        row.finish();
        self.drawn = Some((world.stamp, found));
    }
}
