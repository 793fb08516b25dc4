//! A level's background image, as a layer whose cells are the size of the picture.
//!
//! The model's image layers can be neither scaled nor cut off at the level's edge, and its tiles can.

use super::Reader;
use super::image::load_image;
use super::planes::cells_taken;
use super::tilesets::Tilesets;
use super::values::{MAX_SIDE, numbers, pair_in};
use crate::asset::{Image, beside};
use crate::base::{Rect, Result};
use crate::format::Field;
use crate::tiled::{Cells, Grid, Layer, TileInfo};
use glam::{IVec2, UVec2, Vec2};

/// It holds a space, which no identifier in LDtk can.
const NAME: &str = "Background image";

impl Reader<'_> {
    /// The layer, unless the level names no image or it cannot be read. Here y is down, until the layer's offset.
    pub(super) fn background(&mut self, level: &Field, size: Vec2, tilesets: &mut Tilesets) -> Result<Option<Layer>> {
        let Some(source) = level.get("bgRelPath").present() else { return Ok(None) };
        let image = match load_image(self.assets, &beside(self.path, source.text()?)) {
            Ok(image) => image,
            Err(cause) => {
                log::warn!("{}", source.error(format!("the background is left out: {cause}")));
                return Ok(None);
            }
        };
        // LDtk writes no place for an image that it could not find.
        let (mut corner, mut scale, mut crop) = (Vec2::ZERO, Vec2::ONE, Rect::new(Vec2::ZERO, image.size().min(size)));
        let place = level.get("__bgPos");
        if place.exists() {
            corner = numbers(&place.get("topLeftPx"))?.into();
            scale = numbers(&place.get("scale"))?.into();
            let [x, y, width, height] = numbers(&place.get("cropRect"))?;
            crop = Rect::new([x, y], [width, height]);
        }
        if crop.size().min_element() <= 0.0 || scale.min_element() <= 0.0 {
            return Err(place.error("the background has no size"));
        }
        let picture = cut(&image, crop);
        let mut grid = Grid::orthogonal(UVec2::ONE, UVec2::ONE);
        grid.cell_size = (picture.size() * scale).max(Vec2::ONE);
        if grid.cell_size.max_element() > MAX_SIDE as f32 {
            return Err(place.error(format!("the background is past the limit of {MAX_SIDE} pixels a side")));
        }
        let mut pictures = vec![picture];
        if level.get("bgPos").text_or_empty() == "Repeat" {
            // One copy lies at the pivot, and the others run on from it to the level's edges.
            let aligned = (size - grid.cell_size) * pair_in(level, ["bgPivotX", "bgPivotY"], 0.0..=1.0, 0.5)?;
            corner = aligned - (aligned / grid.cell_size).ceil() * grid.cell_size;
            grid.size = ((size - corner) / grid.cell_size).ceil().as_uvec2().clamp(UVec2::ONE, UVec2::splat(MAX_SIDE));
            pictures = edge_pictures(&pictures[0], &grid, Rect::new(-corner, size));
        }
        self.spend(cells_taken(grid.size), level)?;
        let first = tilesets.add_tiles(NAME, pictures.into_iter().map(TileInfo::from).collect(), true, level)?;
        let cells = Cells::from_fn(grid.size, |cell| {
            let third = UVec2::select(cell.cmpeq(IVec2::ZERO), UVec2::ZERO, UVec2::ONE)
                + UVec2::from(cell.cmpgt(IVec2::ZERO) & cell.cmpeq(grid.size.as_ivec2() - 1));
            first + (third.y * 3 + third.x)
        });
        let mut layer = Layer::tiles(NAME, cells);
        layer.grid = Some(grid);
        layer.offset = corner.with_y(size.y - corner.y - grid.pixel_size().y);
        Ok(Some(layer))
    }
}

/// The nine looks of a repeated picture that shows only within `area` of its grid: in the first, a middle and the last
/// column, for each of the same three rows.
fn edge_pictures(picture: &Image, grid: &Grid, area: Rect) -> Vec<Image> {
    let last = (grid.size - 1).as_vec2();
    let scale = picture.size() / grid.cell_size;
    let mut pictures = Vec::new();
    for row in [0.0, 1.0, last.y] {
        for column in [0.0, 1.0, last.x] {
            let corner = Vec2::new(column, row) * grid.cell_size;
            let min = ((area.min - corner) * scale).clamp(Vec2::ZERO, picture.size());
            let max = ((area.max - corner) * scale).clamp(min, picture.size());
            let whole = picture.size().as_uvec2();
            pictures.push(cut(picture, Rect { min, max }).untrimmed(min.x, min.y, whole.x, whole.y));
        }
    }
    pictures
}

/// The `part` of an image, whose edges may lie within pixels. Its size is rounded up, and what that adds is clear.
fn cut(image: &Image, part: Rect) -> Image {
    // A region has whole edges, so the image is moved until first the far edges of the part and then the near ones are whole.
    let whole = part.size().ceil().as_uvec2();
    let moved = |image: &Image, by: Vec2| image.untrimmed(by.x, by.y, whole.x, whole.y).region(0, 0, whole.x, whole.y);
    let slack = whole.as_vec2() - part.size();
    moved(&moved(image, slack - part.min), -slack)
}
