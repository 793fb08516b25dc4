//! Aseprite's own files: what they hold, and the pictures of their frames.
//!
//! `read` turns the bytes into a [`Document`], and leaves its pixels packed. `plan` lists what each frame paints, and checks
//! the cost against the limits. Only then does `paint` unpack anything.
#![cfg_attr(not(feature = "atlas"), allow(dead_code, reason = "a map needs only the pictures"))]

mod area;
mod blend;
mod paint;
mod plan;
mod read;

pub(crate) use area::Area;
pub(crate) use paint::{Canvas, Painter};

use super::Pixels;
use crate::base::{Error, Result};
use blend::Blend;
use glam::{IVec2, UVec2, Vec2};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The most pixels in the canvas, in one cel, and in all tilesets together.
const MAX_AREA: u64 = 1 << 26;

/// Straight alpha.
type Rgba = [u8; 4];
type Palette = [Rgba; 256];

pub(crate) struct Document {
    pub path: String,
    pub size: UVec2,
    depth: Depth,
    /// The palette entry that is clear in all layers but the background.
    clear_index: u8,
    /// Whether a group is painted by itself, and then blended as one layer.
    composes_groups: bool,
    /// From the bottom up, each group before its members.
    layers: Vec<Layer>,
    pub frames: Vec<Frame>,
    /// What cels show. Linked cels share one.
    drawings: Vec<Drawing>,
    palettes: Vec<Palette>,
    tilesets: BTreeMap<u32, Tileset>,
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
}

/// Each is as many bytes as a pixel takes.
#[derive(Clone, Copy, PartialEq)]
enum Depth {
    Indexed = 1,
    Grey = 2,
    Rgba = 4,
}

struct Layer {
    /// Its name after those of its groups, as in `armour/helmet`.
    path: String,
    /// The indices of its groups from the outermost in, and then its own.
    lineage: Vec<usize>,
    /// How many layers lie below it in its own group.
    rank: usize,
    kind: LayerKind,
    is_visible: bool,
    is_background: bool,
    blend: Blend,
    opacity: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum LayerKind {
    Image,
    Group,
    Tilemap {
        tileset: u32,
    },
    /// A reference layer, or a kind from a later version.
    Undrawn,
}

pub(crate) struct Frame {
    pub seconds: f32,
    palette: usize,
    /// By layer.
    cels: BTreeMap<usize, Cel>,
}

struct Cel {
    corner: IVec2,
    opacity: u8,
    /// By how many layers it is moved up.
    z: i16,
    drawing: usize,
    /// Its user data.
    text: Option<Arc<str>>,
}

struct Drawing {
    /// In pixels, or for a tilemap in tiles.
    size: UVec2,
    tiles: Option<TileFormat>,
    data: Data,
}

enum Data {
    Raw(Box<[u8]>),
    Zlib(Box<[u8]>),
}

/// How the tiles of a tilemap are stored: the bytes of each, and the masks of its parts.
#[derive(Clone, Copy)]
struct TileFormat {
    tileset: u32,
    bytes: usize,
    id: u32,
    flip_x: u32,
    flip_y: u32,
    transpose: u32,
}

struct Tileset {
    tile_size: UVec2,
    count: u32,
    is_zero_empty: bool,
    /// The tiles, one below the other. `None` if they are in another file.
    data: Option<Data>,
}

pub(crate) struct Tag {
    pub name: String,
    pub frames: std::ops::Range<usize>,
    /// The format's number: forward, reverse, ping-pong, ping-pong in reverse.
    pub direction: usize,
    /// 0 is for ever.
    pub repeat: u32,
}

pub(crate) struct Slice {
    pub name: String,
    pub text: String,
    pub keys: Vec<SliceShape>,
}

/// Where a slice lies from one frame on. y is down, and its centre and pivot count from its own corner.
pub(crate) struct SliceShape {
    pub frame: usize,
    pub corner: Vec2,
    pub size: Vec2,
    /// The corner and the size of the middle of a nine-slice.
    pub center: Option<(Vec2, Vec2)>,
    pub pivot: Option<Vec2>,
}

/// Whether to read this file as Aseprite's. It starts with its length, which may look like the mark of another format.
pub(crate) fn is_aseprite(name: &str, bytes: &[u8]) -> bool {
    let has = |at: usize, mark: u16| bytes.get(at..at + 2) == Some(&mark.to_le_bytes());
    if has_aseprite_name(name) {
        has(4, read::FILE_MARK) || image::guess_format(bytes).is_err()
    } else {
        has(4, read::FILE_MARK) && has(132, read::FRAME_MARK)
    }
}

pub(crate) fn has_aseprite_name(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, end)| ["ase", "aseprite"].iter().any(|ours| end.eq_ignore_ascii_case(ours)))
}

impl Document {
    /// The first `count` frames as Aseprite shows them, row by row in a square of as few cells as hold them.
    pub fn grid(&self, count: usize) -> Result<Pixels> {
        let columns = (count as u32 - 1).isqrt() + 1;
        let size = self.size * columns;
        check_canvas(size).map_err(|cause| self.error(format!("with its frames side by side, {cause}")))?;
        let plans = self.plan(count, &self.visible_layers())?;
        let mut painter = Painter::new(self);
        let mut grid = Canvas::clear(Area::new(IVec2::ZERO, size));
        for (frame, &plan) in (0..).zip(&plans.of_frame) {
            let cell = UVec2::new(frame % columns, frame / columns) * self.size;
            grid.paste(&painter.paint(&plans.distinct[plan])?, cell.as_ivec2());
        }
        grid.into_pixels()
    }

    /// The paths of the layers and groups that can be shown, from the bottom up.
    pub fn layer_paths(&self) -> impl Iterator<Item = &str> {
        self.layers.iter().filter(|layer| layer.kind != LayerKind::Undrawn).map(|layer| layer.path.as_str())
    }

    /// For each layer, whether Aseprite shows it.
    pub fn visible_layers(&self) -> Vec<bool> {
        self.shown_layers(true, |_| false)
    }

    /// For each layer, whether it is chosen, or is visible in a group that shows.
    pub fn chosen_layers(&self, is_chosen: impl Fn(&str) -> bool) -> Vec<bool> {
        self.shown_layers(false, is_chosen)
    }

    fn shown_layers(&self, shows_outermost: bool, is_chosen: impl Fn(&str) -> bool) -> Vec<bool> {
        let mut shown: Vec<bool> = Vec::new();
        for layer in &self.layers {
            let group_shows = layer.lineage.iter().nth_back(1).map_or(shows_outermost, |&group| shown[group]);
            shown.push(is_chosen(&layer.path) || group_shows && layer.is_visible);
        }
        shown
    }

    pub fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::file(&self.path, cause)
    }
}

impl Frame {
    /// The user data of its cels, in all layers.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cels.values().filter_map(|cel| cel.text.as_deref())
    }
}

fn check_canvas(size: UVec2) -> Result<(), String> {
    super::pixels::check_size(size.x, size.y)?;
    check_area("the picture", size)
}

fn check_area(what: &str, size: UVec2) -> Result<(), String> {
    if pixels_in(size) > MAX_AREA {
        return Err(format!("{what} is {}x{}, which is past the limit of {MAX_AREA} pixels", size.x, size.y));
    }
    Ok(())
}

fn pixels_in(size: UVec2) -> u64 {
    u64::from(size.x) * u64::from(size.y)
}
