//! Reading a level, from the project's file or from its own.

use super::instance::Instance;
use super::tilesets::Tilesets;
use super::values::{MAX_SIDE, color, iid, list, pair_in, required, size_in};
use super::{Reader, parse};
use crate::asset::beside;
use crate::base::{Rect, Result};
use crate::format::Field;
use crate::ldtk::draft::Draft;
use crate::ldtk::{Direction, Entity, Level};
use crate::tiled::{Grid, Layer, MapData};
use glam::{UVec2, Vec2};

const DIRECTIONS: [(&str, Direction); 11] = [
    ("n", Direction::North),
    ("ne", Direction::NorthEast),
    ("e", Direction::East),
    ("se", Direction::SouthEast),
    ("s", Direction::South),
    ("sw", Direction::SouthWest),
    ("w", Direction::West),
    ("nw", Direction::NorthWest),
    (">", Direction::Above),
    ("<", Direction::Below),
    ("o", Direction::Overlapping),
];

impl Reader<'_> {
    /// `entry` is the level in the project's file.
    pub(super) fn level(&mut self, entry: &Field, world: &str) -> Result<Level> {
        let source = entry.get("externalRelPath");
        if !source.exists() || entry.get("layerInstances").exists() {
            return self.whole_level(entry, world);
        }
        let path = beside(self.path, source.text()?);
        let data = parse(self.assets, &path).map_err(|cause| source.error(cause))?;
        let saved = Field::root(&path, &data);
        if iid(&saved, ["iid", "uid"])? != iid(entry, ["iid", "uid"])? {
            return Err(source.error(format!("{path} holds another level; save the project again")));
        }
        self.whole_level(&saved, world)
    }

    fn whole_level(&mut self, level: &Field, world: &str) -> Result<Level> {
        let iid = iid(level, ["iid", "uid"])?;
        let pixels = size_in(level, ["pxWid", "pxHei"], 1..=MAX_SIDE)?;
        let size = pixels.as_vec2();
        let corner = pair_in(level, ["worldX", "worldY"], i32::MIN as f32..=i32::MAX as f32, 0.0)?;
        let mut instances = Vec::new();
        for layer in list(&required(level.get("layerInstances"))?)? {
            instances.push(Instance::read(layer, size, self.definitions)?);
        }
        // The file has the layer in front first.
        instances.reverse();
        let mut entities = Vec::new();
        for instance in &instances {
            entities.push(self.entities(instance, &iid)?);
        }
        let cell_size = self.definitions.grid_size as f32;
        let fields = self.fields(level, |cell| {
            let middle = (cell.as_vec2() + 0.5) * cell_size;
            Vec2::new(middle.x, size.y - middle.y)
        })?;
        let mut draft = |scales: bool| -> Result<Draft> {
            let (mut map, tilesets) = self.map(level, pixels, &instances, &entities, scales)?;
            map.properties = fields.clone();
            Ok(Draft::new(map, tilesets.sources))
        };
        let map = draft(true)?;
        let flat_map = if instances.iter().any(Instance::is_scaled) { Some(draft(false)?) } else { None };
        Ok(Level {
            name: level.get("identifier").text()?.into(),
            iid,
            world: world.into(),
            bounds: Rect::new([corner.x, -corner.y - size.y], size),
            depth: level.get("worldDepth").whole_or(0)?,
            fields,
            entities: entities.into_iter().flatten().collect(),
            neighbors: neighbors(level)?,
            map,
            flat_map,
        })
    }

    /// `entities` has those of each of `instances`. `scales` is whether parallax may scale a layer.
    fn map(
        &mut self,
        level: &Field,
        pixels: UVec2,
        instances: &[Instance],
        entities: &[Vec<Entity>],
        scales: bool,
    ) -> Result<(MapData, Tilesets)> {
        // The map's own grid must span the level exactly, and a level need not be a whole number of cells.
        let cell_size = pixels.map(|side| greatest_common_divisor(side, self.definitions.grid_size));
        let mut map = MapData::new(Grid::orthogonal(pixels / cell_size, cell_size));
        map.background = color(&level.get("__bgColor"))?;
        map.parallax_origin = pixels.as_vec2() / 2.0;
        let mut tilesets = Tilesets::default();
        map.layers.extend(self.background(level, pixels.as_vec2(), &mut tilesets)?);
        for (instance, entities) in instances.iter().zip(entities) {
            if instance.kind == "Entities" {
                let objects = entities.iter().map(|entity| entity.object.clone());
                map.layers.push(instance.dress(Layer::objects(instance.name, objects)));
                continue;
            }
            map.layers.extend(self.tiles(instance, scales, &mut tilesets)?);
            if instance.kind == "IntGrid" {
                map.layers.push(self.int_grid(instance, &mut tilesets)?);
            }
        }
        Ok((map, tilesets))
    }
}

fn neighbors(level: &Field) -> Result<Vec<(Direction, String)>> {
    let mut neighbors = Vec::new();
    for neighbor in list(&level.get("__neighbours"))? {
        let direction = required(neighbor.get("dir"))?.one_of(&DIRECTIONS)?;
        neighbors.push((direction, iid(&neighbor, ["levelIid", "levelUid"])?));
    }
    Ok(neighbors)
}

fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
