//! The levels of an LDtk project.

use super::Viewer;
use proscenium::prelude::*;
use std::collections::HashSet;

/// A still shows just the level's tiles. In a window it has its background, its parallax and its entities too.
pub fn show_level(d: &mut Director, scene: Id<Viewer>, level: &ldtk::Level, still: bool) -> Rect {
    if still {
        let map = d.add(scene, TileMap::new(level.flat_map()).filter(Filter::Nearest).without_parallax());
        if let Some(background) = d.find(map, "Background image") {
            d[background].visible = false;
        }
    } else {
        let map = d.add(scene, TileMap::new(level.map()));
        sketch(d, map, level);
    }
    Rect::new(Vec2::ZERO, level.bounds.size())
}

/// Lays out the levels of the first world that has any, with the ground floor in front.
pub fn show_world(d: &mut Director, scene: Id<Viewer>, project: &ldtk::Project) -> Option<Rect> {
    let world = project.worlds().iter().find(|world| !world.levels.is_empty())?;
    for level in &world.levels {
        let node = TileMap::new(level.flat_map()).filter(Filter::Nearest).without_parallax();
        let map = d.add(scene, node.at(level.bounds.min).z(-level.depth.saturating_abs()));
        sketch(d, map, level);
    }
    world.levels.iter().map(|level| level.bounds).reduce(Rect::union)
}

/// Adds what the editor shows and a map does not: the level's colour, its entities, and IntGrid values with no tiles.
fn sketch(d: &mut Director, node: Id<TileMap>, level: &ldtk::Level) {
    let map = level.flat_map();
    let block = |area: Rect, color: Color| Shape::rect(area.size()).color(color).at(area.center());
    if let Some(color) = map.background {
        d.add(node, block(Rect::new(Vec2::ZERO, level.bounds.size()), color).z(-1));
    }
    let layers: Vec<Id> = d.content(node).iter().flat_map(|shown| shown.layers()).map(|(_, node)| node).collect();
    let ruled: HashSet<&str> = map.layers.iter().filter_map(|layer| layer.name.strip_suffix(" tiles")).collect();
    for ((layer, _), parent) in map.all_layers().into_iter().zip(layers) {
        let (tiled::LayerKind::Tiles(cells), false) = (&layer.kind, ruled.contains(&*layer.name)) else { continue };
        let grid = map.grid_of(layer);
        for (cell, tile) in cells.iter() {
            let color = map.tile(tile).and_then(|info| info.properties.get("color"));
            if let Some(&tiled::Property::Color(Some(color))) = color {
                d.add(parent, block(grid.cell_rect(cell), color));
            }
        }
    }
    for entity in &level.entities {
        let area = entity.bounds();
        match &entity.image {
            Some(image) => {
                let scale = (area.size() / image.size()).min_element();
                d.add(node, Sprite::new(image.clone()).scale(scale).at(area.center()));
            }
            None => _ = d.add(node, block(area, entity.color.with_alpha(0.6))),
        }
    }
}
