//! Carrying out the plan of a frame: unpacking its cels, and blending them.

use super::plan::{Coat, Paint, Plan, area_of};
use super::{Area, Data, Depth, Document, Drawing, Palette, Rgba, TileFormat, Tileset, pixels_in};
use crate::asset::Pixels;
use crate::base::Result;
use crate::format;
use flate2::bufread::ZlibDecoder;
use glam::{IVec2, UVec2};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

const CLEAR: Rgba = [0; 4];

/// The pixels of a part of a frame.
pub(crate) struct Canvas {
    pub area: Area,
    pixels: Vec<Rgba>,
}

impl Canvas {
    pub fn clear(area: Area) -> Self {
        Self { area, pixels: vec![CLEAR; area.pixels() as usize] }
    }

    pub fn into_pixels(self) -> Result<Pixels> {
        let size = self.area.size();
        Pixels::new(size.x, size.y, self.pixels.into_flattened())
    }

    /// The box around all that is not clear.
    pub fn inked(&self) -> Area {
        let rows = self.pixels.chunks(self.area.size().x.max(1) as usize).zip(0..);
        Area::around(rows.filter_map(|(row, y)| {
            let first = row.iter().position(|pixel| pixel[3] > 0)? as i32;
            let last = row.iter().rposition(|pixel| pixel[3] > 0)? as i32;
            Some(Area { min: self.area.min + IVec2::new(first, y), max: self.area.min + IVec2::new(last + 1, y + 1) })
        }))
    }

    /// Copies what fits of `other`, moved by `shift`.
    pub fn paste(&mut self, other: &Self, shift: IVec2) {
        let shared = Area::new(other.area.min + shift, other.area.size()).intersection(self.area);
        let width = shared.size().x as usize;
        for y in shared.min.y..shared.max.y {
            let start = IVec2::new(shared.min.x, y);
            let row = &other.pixels[other.area.index_of(start - shift)..][..width];
            self.pixels[self.area.index_of(start)..][..width].copy_from_slice(row);
        }
    }

    /// Blends the colour at each point of `area` as `coat` says.
    fn lay(&mut self, area: Area, coat: &Coat, color_at: impl Fn(IVec2) -> Rgba) {
        for y in area.min.y..area.max.y {
            let row = &mut self.pixels[self.area.index_of(IVec2::new(area.min.x, y))..];
            for (x, pixel) in (area.min.x..area.max.x).zip(row) {
                *pixel = coat.blend.lay(*pixel, color_at(IVec2 { x, y }), coat.opacity);
            }
        }
    }
}

/// Turns stored pixels into colours.
struct Colors {
    depth: Depth,
    palette: Palette,
}

impl Colors {
    #[inline]
    fn at(&self, bytes: &[u8], index: usize) -> Rgba {
        match self.depth {
            Depth::Indexed => self.palette[usize::from(bytes[index])],
            Depth::Grey => [bytes[index * 2], bytes[index * 2], bytes[index * 2], bytes[index * 2 + 1]],
            Depth::Rgba => bytes.as_chunks().0[index],
        }
    }
}

pub(crate) struct Painter<'a> {
    document: &'a Document,
    /// The pixels of the tilesets that have been needed.
    tilesets: BTreeMap<u32, Cow<'a, [u8]>>,
}

impl<'a> Painter<'a> {
    pub fn new(document: &'a Document) -> Self {
        Self { document, tilesets: BTreeMap::new() }
    }

    pub fn paint(&mut self, plan: &Plan) -> Result<Canvas> {
        self.paint_coats(&plan.coats, plan.frame)
    }

    fn paint_coats(&mut self, coats: &[Coat], frame: usize) -> Result<Canvas> {
        let document = self.document;
        let mut canvas = Canvas::clear(area_of(coats));
        for coat in coats {
            match &coat.paint {
                Paint::Group(members) => {
                    let group = self.paint_coats(members, frame)?;
                    canvas.lay(coat.area, coat, |point| group.pixels[group.area.index_of(point)]);
                }
                &Paint::Cel { drawing, corner } => {
                    let layer = &document.layers[coat.layer];
                    let mut palette = document.palettes[document.frames[frame].palette];
                    if !layer.is_background {
                        palette[usize::from(document.clear_index)] = CLEAR;
                    }
                    let colors = Colors { depth: document.depth, palette };
                    self.paint_cel(&mut canvas, coat, &document.drawings[drawing], corner, &colors)
                        .map_err(|cause| document.error(format!("frame {frame}, layer {:?}: {cause}", layer.path)))?;
                }
            }
        }
        Ok(canvas)
    }

    fn paint_cel(
        &mut self,
        canvas: &mut Canvas,
        coat: &Coat,
        drawing: &Drawing,
        corner: IVec2,
        colors: &Colors,
    ) -> Result<(), String> {
        let whole = Area::new(corner, drawing.size);
        let Some(format) = drawing.tiles else {
            let bytes = drawing.data.unpack(whole.pixels(), colors.depth as usize)?;
            canvas.lay(coat.area, coat, |point| colors.at(&bytes, whole.index_of(point)));
            return Ok(());
        };
        let tileset = &self.document.tilesets[&format.tileset];
        let bytes = self.pixels_of(format.tileset, tileset)?;
        let map = drawing.data.unpack(whole.pixels(), format.bytes)?;
        for (stored, place) in map.chunks(format.bytes).zip(0..) {
            let cell = UVec2::new(place % drawing.size.x, place / drawing.size.x);
            let tile = format.tile(stored, tileset).map_err(|cause| format!("the tile at {cell} {cause}"))?;
            if let Some(tile) = tile {
                let area = Area::new(corner.saturating_add_unsigned(cell * tileset.tile_size), tileset.tile_size);
                let color_at = |point| tile.source(point - area.min).map_or(CLEAR, |index| colors.at(bytes, index));
                canvas.lay(area.intersection(coat.area), coat, color_at);
            }
        }
        Ok(())
    }

    fn pixels_of(&mut self, id: u32, tileset: &'a Tileset) -> Result<&[u8], String> {
        let entry = match self.tilesets.entry(id) {
            Entry::Occupied(known) => return Ok(known.into_mut()),
            Entry::Vacant(entry) => entry,
        };
        let data = tileset.data.as_ref().ok_or("its tileset is in another file; convert it to an ordinary layer")?;
        let pixels = pixels_in(tileset.tile_size) * u64::from(tileset.count);
        let bytes = data.unpack(pixels, self.document.depth as usize).map_err(|cause| format!("tileset {id}: {cause}"));
        Ok(entry.insert(bytes?))
    }
}

impl Data {
    /// The bytes of `count` values of `each` bytes.
    fn unpack(&self, count: u64, each: usize) -> Result<Cow<'_, [u8]>, String> {
        let needed = count as usize * each;
        let bytes = match self {
            Self::Raw(bytes) => Cow::Borrowed(&**bytes),
            Self::Zlib(bytes) => Cow::Owned(format::unpack(ZlibDecoder::new(&**bytes), needed)?),
        };
        if bytes.len() < needed {
            return Err(format!("it unpacks to {} bytes, but its size needs {needed}", bytes.len()));
        }
        Ok(bytes)
    }
}

struct Tile {
    id: u32,
    size: IVec2,
    flip_x: bool,
    flip_y: bool,
    transpose: bool,
}

impl TileFormat {
    /// `None` for an empty cell.
    fn tile(self, stored: &[u8], tileset: &Tileset) -> Result<Option<Tile>, String> {
        let bits = stored.iter().rfold(0, |bits, &byte| bits << 8 | u32::from(byte));
        let id = (bits & self.id).unbounded_shr(self.id.trailing_zeros());
        if bits == u32::MAX || id == 0 && tileset.is_zero_empty {
            return Ok(None);
        }
        if id >= tileset.count {
            return Err(format!("is number {id}, but its tileset has only {}; erase it", tileset.count));
        }
        let [flip_x, flip_y, transpose] = [self.flip_x, self.flip_y, self.transpose].map(|mask| bits & mask != 0);
        Ok(Some(Tile { id, size: tileset.tile_size.as_ivec2(), flip_x, flip_y, transpose }))
    }
}

impl Tile {
    /// Which pixel of the tileset shows at `point` of its cell. Of a transposed tile that is not square, only a square does.
    #[inline]
    fn source(&self, point: IVec2) -> Option<usize> {
        let x = if self.flip_x { self.size.x - 1 - point.x } else { point.x };
        let y = if self.flip_y { self.size.y - 1 - point.y } else { point.y };
        let (x, y) = if self.transpose { (y, x) } else { (x, y) };
        (x < self.size.x && y < self.size.y).then(|| ((self.id as i32 * self.size.y + y) * self.size.x + x) as usize)
    }
}
