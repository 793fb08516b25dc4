//! What a level says of each of its layers, whatever the layer holds.

use super::definitions::{Definitions, LayerDefinition};
use super::values::{MAX_CELL, MAX_SIDE, PLACES, number_in, pair_in, required, size_in, whole_in};
use crate::base::Result;
use crate::format::Field;
use crate::tiled::{Cells, Grid, Layer};
use glam::{UVec2, Vec2};

/// A layer of one level. Its pixels count from the top left, y down, as LDtk's do.
pub(super) struct Instance<'a> {
    pub field: Field<'a>,
    pub name: &'a str,
    pub kind: &'static str,
    pub definition: &'a LayerDefinition,
    pub size: UVec2,
    pub cell_size: f32,
    pub offset: Vec2,
    opacity: f32,
    visible: bool,
    pub level_size: Vec2,
}

impl<'a> Instance<'a> {
    pub fn read(field: Field<'a>, level_size: Vec2, definitions: &'a Definitions) -> Result<Self> {
        let kinds = ["Tiles", "AutoLayer", "IntGrid", "Entities"].map(|kind| (kind, kind));
        Ok(Self {
            name: field.get("__identifier").text()?,
            kind: required(field.get("__type"))?.one_of(&kinds)?,
            definition: definitions.layer(&field)?,
            size: size_in(&field, ["__cWid", "__cHei"], 0..=MAX_SIDE)?,
            cell_size: whole_in(&field.get("__gridSize"), 1..=MAX_CELL)? as f32,
            offset: pair_in(&field, ["__pxTotalOffsetX", "__pxTotalOffsetY"], PLACES, 0.0)?,
            opacity: number_in(&field.get("__opacity"), 0.0..=1.0, 1.0)?,
            visible: field.get("visible").flag_or(true)?,
            level_size,
            field,
        })
    }

    /// Whether parallax scales the layer's tiles about the camera. The editor places them otherwise if it does, even
    /// where the scale, which follows only the factor along x, is 1.
    pub fn is_scaled(&self) -> bool {
        self.definition.parallax_scales && self.definition.parallax != Vec2::ZERO
    }

    /// From the layer's pixels to the map's.
    pub fn to_map(&self, point: Vec2) -> Vec2 {
        let point = point + self.offset;
        point.with_y(self.level_size.y - point.y)
    }

    /// Gives a layer of the map all that does not depend on what it holds.
    pub fn dress(&self, mut layer: Layer) -> Layer {
        layer.class = self.kind.into();
        layer.visible = self.visible;
        layer.opacity = self.opacity;
        layer.parallax = 1.0 - self.definition.parallax;
        layer
    }

    /// The layer's grid, and where its bottom left is in the map.
    pub fn grid(&self) -> (Grid, Vec2) {
        let grid = Grid::orthogonal(self.size, UVec2::splat(self.cell_size as u32));
        (grid, self.to_map(Vec2::Y * grid.pixel_size().y))
    }

    /// A layer of the map with these cells on that grid.
    pub fn with_cells(&self, cells: Cells) -> Layer {
        let (grid, offset) = self.grid();
        let mut layer = self.dress(Layer::tiles(self.name, cells));
        layer.grid = Some(grid);
        layer.offset = offset;
        layer
    }
}
