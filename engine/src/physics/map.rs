//! A body for a layer of a Tiled map.

use super::body::BodyKind;
use super::{Body, Collider};
use crate::tiled::{Cells, LayerKind, Object, ObjectShape, Orientation, Properties, Tile, TiledMap};
use crate::{Error, Rect, Result};
use glam::{Affine2, IVec2, Mat2, Vec2};
use std::collections::BTreeMap;

/// Whether it is a sensor, and whether it is one-way.
type Traits = [bool; 2];

fn traits(sources: &[&Properties]) -> Traits {
    ["sensor", "one_way"].map(|name| sources.iter().any(|properties| properties.flag(name)))
}

fn finish(collider: Collider, [sensor, one_way]: Traits) -> Collider {
    let collider = if sensor { collider.sensor() } else { collider };
    if one_way { collider.one_way() } else { collider }
}

fn of_object(object: &Object, transform: Affine2) -> Option<Collider> {
    let points: Vec<Vec2> = object.points().map(|point| transform.transform_point2(point)).collect();
    match (&object.shape, &points[..]) {
        (ObjectShape::Polyline, _) => Some(Collider::line(points)),
        (ObjectShape::Polygon, _) => Some(Collider::polygon(points)),
        (ObjectShape::Text(_), _) => None,
        _ if object.size.min_element() <= 0.0 => None,
        (ObjectShape::Ellipse, &[a, b, c, _]) => {
            let rim = |step: u8| Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 24.0) / 2.0;
            Some(Collider::polygon((0..24).map(|step| a.midpoint(c) + Mat2::from_cols(b - a, c - b) * rim(step))))
        }
        (ObjectShape::Capsule, &[a, b, c, _]) => {
            Some(Collider::capsule([a.distance(b), b.distance(c)]).at(a.midpoint(c)).rotation((b - a).to_angle()))
        }
        _ => Some(Collider::polygon(points)),
    }
}

fn of_tiles(map: &TiledMap, cells: &Cells, layer: &Properties, offset: Vec2) -> Vec<Collider> {
    // The cells that are solid all over, by row and column.
    let (mut colliders, mut whole) = (Vec::new(), BTreeMap::new());
    for (cell, tile) in cells.iter() {
        let Some(info) = map.tile(tile) else { continue };
        let (place, own) = (map.grid.cell_rect(cell), traits(&[layer, &info.properties]));
        let half = info.image.as_ref().map_or(place.size(), |image| image.size()) / 2.0;
        let sign = |flag: u32| {
            if tile.has(flag) { -1.0 } else { 1.0 }
        };
        let (swap, middle) = if tile.has(Tile::FLIP_DIAGONAL) {
            (Mat2::from_cols(-Vec2::Y, -Vec2::X), Vec2::new(half.y, half.x))
        } else {
            (Mat2::IDENTITY, half)
        };
        let axes = Mat2::from_diagonal(Vec2::new(sign(Tile::FLIP_X), sign(Tile::FLIP_Y))) * swap;
        let transform = Affine2::from_mat2_translation(axes, offset + place.min + middle - axes * half);
        for object in &info.collision {
            if let Some(collider) = of_object(object, transform) {
                colliders.push(finish(collider, traits(&[layer, &info.properties, &object.properties])));
            }
        }
        if info.collision.is_empty() && map.grid.orientation == Orientation::Orthogonal {
            whole.insert((cell.y, cell.x), own);
        } else if info.collision.is_empty() {
            let diamond = [[0.5, 0.0], [1.0, 0.5], [0.5, 1.0], [0.0, 0.5]].map(|corner| place.point(corner) + offset);
            colliders.push(finish(Collider::polygon(diamond), own));
        }
    }
    // Neighbours are joined into boxes, so that nothing catches on the seams.
    while let Some(((row, first), own)) = whole.pop_first() {
        let mut last = IVec2::new(first, row);
        while whole.get(&(row, last.x + 1)) == Some(&own) {
            last.x += 1;
            whole.remove(&(row, last.x));
        }
        while !own[1] && (first..=last.x).all(|column| whole.get(&(last.y + 1, column)) == Some(&own)) {
            last.y += 1;
            for column in first..=last.x {
                whole.remove(&(last.y, column));
            }
        }
        let area = Rect::union(map.grid.cell_rect([first, row]), map.grid.cell_rect(last));
        colliders.push(finish(Collider::rect(area.size()).at(area.center() + offset), own));
    }
    colliders
}

impl Body {
    /// A fixed body for the node of a [`TileMap`](crate::TileMap), from the layer with this name.
    ///
    /// Each tile brings its collision shapes, or else fills its cell. In an object layer, each shape counts. The
    /// custom properties `one_way` and `sensor` are read from the layer, the tile and the shape.
    pub fn from_map(map: &TiledMap, layer: &str) -> Result<Self> {
        let colliders = match map
            .all_layers()
            .into_iter()
            .find(|found| found.0.name == layer)
            .map(|(layer, offset)| (&layer.kind, &layer.properties, offset))
        {
            Some((LayerKind::Tiles(cells), shared, offset)) => of_tiles(map, cells, shared, offset),
            Some((LayerKind::Objects(objects), shared, offset)) => {
                let convert = |object: &Object| {
                    Some(finish(
                        of_object(object, Affine2::from_translation(offset))?,
                        traits(&[shared, &object.properties]),
                    ))
                };
                objects.iter().filter_map(convert).collect()
            }
            _ => return Err(Error::Invalid(format!("the map has no layer of tiles or objects named {layer:?}"))),
        };
        Ok(Self::of(BodyKind::Fixed, colliders))
    }
}
