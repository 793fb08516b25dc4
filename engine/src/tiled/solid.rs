//! What is solid in a map: the collision shapes of its tiles and objects, where the editor shows them.

use super::{Layer, LayerKind, MapData, Object, ObjectShape, Properties, Tile, TileInfo, figure};
use crate::base::{Error, Rect, Result};
use glam::{Affine2, IVec2, Vec2};

/// One solid shape of a map, with the cell or the object that it is from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solid {
    /// The solid's outline.
    pub shape: SolidShape,
    /// Whether its layer, object, tile or collision shape has the property `sensor`.
    pub sensor: bool,
    /// Whether its layer, object, tile or collision shape has the property `one_way`.
    pub one_way: bool,
    /// The name of its object, or for a tile in a cell, of the collision shape.
    pub name: String,
    /// The class of its object, or else of the collision shape, or else of the tile.
    pub class: String,
    /// The id of the object that it is from.
    pub object: Option<u32>,
    /// The cell that it is from.
    pub cell: Option<IVec2>,
    /// The tile of its cell or its object.
    pub tile: Option<Tile>,
}

/// The outline of a [`Solid`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum SolidShape {
    /// The corners of a figure, anticlockwise. It has an area, and its sides do not cross.
    Polygon(Vec<Vec2>),
    /// The points of a line, which has no inside.
    Line(Vec<Vec2>),
    /// All that lies within `radius` of a straight line. It is a circle if the line's ends are the same.
    Capsule {
        /// The middle of one round end.
        from: Vec2,
        /// The middle of the other round end.
        to: Vec2,
        /// Half of its width.
        radius: f32,
    },
}

impl Solid {
    /// A solid with what its collision shape and its tile say of it.
    fn new(shape: SolidShape, drawn: Option<&Object>, info: Option<&TileInfo>) -> Self {
        let class = drawn.map(|drawn| &drawn.class).filter(|class| !class.is_empty()).or(info.map(|info| &info.class));
        let has = |flag| drawn.is_some_and(|drawn| drawn.properties.flag(flag));
        Self {
            shape,
            sensor: has("sensor"),
            one_way: has("one_way"),
            name: drawn.map(|drawn| drawn.name.clone()).unwrap_or_default(),
            class: class.cloned().unwrap_or_default(),
            object: None,
            cell: None,
            tile: None,
        }
    }

    fn take_flags(&mut self, properties: &Properties) {
        self.sensor |= properties.flag("sensor");
        self.one_way |= properties.flag("one_way");
    }

    fn shift(&mut self, offset: Vec2) {
        match &mut self.shape {
            SolidShape::Polygon(points) | SolidShape::Line(points) => {
                for point in points {
                    *point += offset;
                }
            }
            SolidShape::Capsule { from, to, .. } => {
                *from += offset;
                *to += offset;
            }
        }
    }
}

/// The collision shapes of a tile whose picture is put in place by `placement`.
fn drawn_solids(info: &TileInfo, placement: Affine2) -> Vec<Solid> {
    let mut solids = Vec::new();
    for drawn in &info.collision {
        let shapes = figure::shapes(drawn, placement);
        solids.extend(shapes.into_iter().map(|shape| Solid::new(shape, Some(drawn), Some(info))));
    }
    solids
}

impl MapData {
    /// What is solid of a tile in a cell, in the layer's own pixels: its collision shapes, or if it has none, the whole cell.
    pub fn cell_solids(&self, layer: &Layer, cell: IVec2, tile: Tile) -> Vec<Solid> {
        let Some((tileset, info)) = self.tileset_and_tile(tile) else { return Vec::new() };
        let grid = self.grid_of(layer);
        let mut solids = if info.collision.is_empty() {
            vec![Solid::new(SolidShape::Polygon(grid.outline(cell)), None, Some(info))]
        } else {
            let picture = info.image.as_ref().map_or(grid.cell_size, |image| image.size());
            let place = Rect::new(grid.tile_rect(cell).min, if tileset.fits_grid { grid.cell_size } else { picture });
            drawn_solids(info, tileset.placement(tile, picture, place, grid.orientation))
        };
        for solid in &mut solids {
            solid.cell = Some(cell);
            solid.tile = Some(tile);
            solid.take_flags(&layer.properties);
            solid.take_flags(&info.properties);
        }
        solids
    }

    /// What is solid of an object, in the layer's own pixels: its tile's collision shapes, or if there are none, its own
    /// shape. Points, text and shapes without an area are not solid.
    pub fn object_solids(&self, layer: &Layer, object: &Object) -> Vec<Solid> {
        let tile = if let ObjectShape::Tile(tile) = object.shape { Some(tile) } else { None };
        let own_shape = |transform: Affine2, info: Option<&TileInfo>| {
            figure::shapes(object, transform).into_iter().map(|shape| Solid::new(shape, None, info)).collect()
        };
        let mut solids = match tile.and_then(|tile| Some((tile, self.tileset_and_tile(tile)?))) {
            Some((tile, (tileset, info))) => {
                let grid = self.grid_of(layer);
                let picture = info.image.as_ref().map_or(grid.cell_size, |image| image.size());
                if info.collision.is_empty() {
                    let offset = object.transform().transform_vector2(tileset.offset * object.size / picture);
                    own_shape(Affine2::from_translation(offset), Some(info))
                } else {
                    let placement = tileset.placement(tile, picture, object.area(), grid.orientation);
                    drawn_solids(info, object.transform() * placement)
                }
            }
            None => own_shape(Affine2::IDENTITY, None),
        };
        for solid in &mut solids {
            solid.object = Some(object.id);
            solid.tile = tile;
            solid.name.clone_from(&object.name);
            if !object.class.is_empty() && !object.has_class_of_tile {
                solid.class.clone_from(&object.class);
            }
            solid.take_flags(&layer.properties);
            // These hold the tile's too, where the object does not say otherwise.
            solid.take_flags(&object.properties);
        }
        solids
    }

    /// All that is solid in the first layer or group with this name, shown or not, in the map's pixels. It is an error
    /// if there is no layer of tiles, objects or layers with the name.
    pub fn solids(&self, layer: &str) -> Result<Vec<Solid>> {
        let mut layers = self.all_layers();
        layers.retain(|(layer, _)| !matches!(layer.kind, LayerKind::Image(..)));
        let Some(&(found, offset)) = layers.iter().find(|(found, _)| found.name == layer) else {
            let names: Vec<_> = layers.iter().map(|(layer, _)| &layer.name).collect();
            return Err(Error::Invalid(format!(
                "the map has no layer of tiles or objects named {layer:?}; it has {names:?}"
            )));
        };
        let mut solids = Vec::new();
        self.gather_solids(found, offset, &mut solids);
        Ok(solids)
    }

    fn gather_solids(&self, layer: &Layer, offset: Vec2, solids: &mut Vec<Solid>) {
        let first = solids.len();
        match &layer.kind {
            LayerKind::Tiles(cells) => {
                solids.extend(cells.iter().flat_map(|(cell, tile)| self.cell_solids(layer, cell, tile)));
            }
            LayerKind::Objects(objects) => {
                solids.extend(objects.iter().flat_map(|object| self.object_solids(layer, object)));
            }
            LayerKind::Image(..) => {}
            LayerKind::Group(members) => {
                for member in members {
                    self.gather_solids(member, offset + member.offset, solids);
                }
                for solid in &mut solids[first..] {
                    solid.take_flags(&layer.properties);
                }
                return;
            }
        }
        for solid in &mut solids[first..] {
            solid.shift(offset);
        }
    }
}
