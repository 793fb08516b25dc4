//! Reading entities, and the fields of entities and levels.

use super::Reader;
use super::instance::Instance;
use super::values::{MAX_SIDE, cell, color, list, number_in, numbers};
use crate::asset::beside;
use crate::base::{Color, Rect, Result};
use crate::format::Field;
use crate::ldtk::Entity;
use crate::ldtk::sheet::Sheet;
use crate::tiled::{Object, Properties, Property};
use glam::{IVec2, Vec2};
use rustc_hash::{FxHashMap, FxHashSet};

/// The ids of entities, which are unique in a project. Each comes from its iid, so that it outlasts edits.
#[derive(Default)]
pub(super) struct Ids {
    pub by_iid: FxHashMap<String, u32>,
    taken: FxHashSet<u32>,
    /// The ids whose entities have been read, and not only referred to.
    placed: FxHashSet<u32>,
    /// The last id that was tried in place of one that was taken.
    spare: u32,
}

impl Ids {
    fn of(&mut self, iid: &str) -> u32 {
        if let Some(&id) = self.by_iid.get(iid) {
            return id;
        }
        let id = self.fresh(iid);
        self.by_iid.insert(iid.into(), id);
        id
    }

    fn fresh(&mut self, key: &str) -> u32 {
        let mut hash = flate2::Crc::new();
        hash.update(key.as_bytes());
        let mut id = hash.sum();
        while id == 0 || !self.taken.insert(id) {
            self.spare += 1;
            id = self.spare;
        }
        id
    }
}

impl Reader<'_> {
    /// The entities of a layer. Their positions include the layer's offset.
    pub(super) fn entities(&mut self, layer: &Instance, level_iid: &str) -> Result<Vec<Entity>> {
        let mut entities = Vec::new();
        if layer.kind != "Entities" {
            return Ok(entities);
        }
        for (index, entity) in list(&layer.field.get("entityInstances"))?.enumerate() {
            let mut object = self.object(&entity, layer)?;
            object.id = if object.name.is_empty() { 0 } else { self.ids.of(&object.name) };
            if object.id != 0 && !self.ids.placed.insert(object.id) {
                log::warn!("{}", entity.error("an earlier entity has the same iid, and references lead to that one"));
                object.id = 0;
            }
            if object.id == 0 {
                object.id = self.ids.fresh(&format!("{level_iid} {} {index}", layer.name));
            }
            let mut image = None;
            if let Some(tile) = entity.get("__tile").present() {
                let (sheet, [x, y, width, height]) = self.tile_rect(&tile)?;
                image = sheet.image.as_ref().ok().map(|whole| whole.region(x, y, width, height));
            }
            let tags = list(&entity.get("__tags"))?.map(|tag| tag.text().map(String::from)).collect::<Result<_>>()?;
            let color = color(&entity.get("__smartColor"))?.or(self.definitions.entity(&entity)?.color);
            entities.push(Entity {
                object,
                layer: layer.name.into(),
                tags,
                color: color.unwrap_or(Color::WHITE),
                image,
            });
        }
        Ok(entities)
    }

    fn object(&mut self, entity: &Field, layer: &Instance) -> Result<Object> {
        // Before 0.8 only the definition had a size.
        let usual = self.definitions.entity(entity)?.size;
        let side = |key, usual| number_in(&entity.get(key), 0.0..=MAX_SIDE as f32, usual);
        let [across, down] = numbers(&entity.get("__pivot"))?;
        let mut object = Object::rect(Rect::default())
            .name(entity.get("iid").text_or_empty())
            .class(entity.get("__identifier").text()?);
        object.position = layer.to_map(numbers(&entity.get("px"))?.into());
        object.size = Vec2::new(side("width", usual.x)?, side("height", usual.y)?);
        object.anchor = Vec2::new(across, 1.0 - down);
        object.properties = self.fields(entity, |cell| layer.to_map((cell.as_vec2() + 0.5) * layer.cell_size))?;
        Ok(object)
    }

    /// The fields of an entity or a level. `middle` gives the middle of a cell, in the map's pixels.
    pub(super) fn fields(&mut self, owner: &Field, middle: impl Fn(IVec2) -> Vec2) -> Result<Properties> {
        let mut properties = Properties::default();
        for field in list(&owner.get("fieldInstances"))? {
            let (written, value) = (field.get("__type").text()?, field.get("__value"));
            let item_type = written.strip_prefix("Array<").and_then(|rest| rest.strip_suffix('>'));
            let kind = match item_type.unwrap_or(written) {
                "String" if self.definitions.is_multiline(&field)? => "Multilines",
                kind => kind,
            };
            let mut read = |value: Field| {
                let unknown = || field.get("__type").error(format!("\"{written:.40}\" is not a type of field"));
                self.value(kind, &value, &middle)?.ok_or_else(unknown)
            };
            let property = match item_type {
                Some(_) if value.exists() => Property::List(list(&value)?.map(read).collect::<Result<_>>()?),
                _ => read(value)?,
            };
            properties.set(field.get("__identifier").text()?, property);
        }
        Ok(properties)
    }

    /// A value of this type, if the type is known.
    fn value(&mut self, kind: &str, value: &Field, middle: impl Fn(IVec2) -> Vec2) -> Result<Option<Property>> {
        Ok(Some(match kind {
            _ if !value.exists() => Property::Class(Properties::default()),
            "Int" | "Float" => value.double()?.into(),
            "Bool" => value.flag_or(false)?.into(),
            "String" => value.text()?.into(),
            // LDtk escapes line breaks twice in a field that has just been edited, and undoes that when it loads.
            "Multilines" => value.text()?.replace("\\n", "\n").into(),
            "Color" => Property::Color(color(value)?),
            "FilePath" => Property::File(beside(self.path, value.text()?)),
            "EntityRef" => Property::Object(self.ids.of(value.get("entityIid").text()?)),
            "Point" => {
                let cell = cell(value)?;
                let (point, cell) = (middle(cell), cell.as_vec2());
                Property::Class(
                    [("x", point.x), ("y", point.y), ("column", cell.x), ("row", cell.y)].into_iter().collect(),
                )
            }
            "Tile" => {
                let (sheet, rect) = self.tile_rect(value)?;
                let mut tile: Properties = ["x", "y", "width", "height"].into_iter().zip(rect.map(f64::from)).collect();
                tile.set("image", Property::File(sheet.path.clone()));
                Property::Class(tile)
            }
            _ if kind.starts_with("LocalEnum.") || kind.starts_with("ExternEnum.") => value.text()?.into(),
            _ => return Ok(None),
        }))
    }

    /// A part of a tileset: its left, its top, its width and its height.
    fn tile_rect(&self, tile: &Field) -> Result<(&Sheet, [u32; 4])> {
        let sheet = self.definitions.sheet(&tile.get("tilesetUid"))?;
        // Before 1.0 the four were a list.
        let old = tile.get("srcRect");
        if old.exists() && !tile.get("w").exists() {
            return Ok((sheet, numbers(&old)?.map(|number| number as u32)));
        }
        let [x, y, width, height] = ["x", "y", "w", "h"].map(|key| tile.get(key).whole());
        Ok((sheet, [x?, y?, width?, height?]))
    }
}
