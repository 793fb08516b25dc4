//! What a project defines once for all its levels: tilesets, layers and entities.

use super::image::load_image;
use super::values::{MAX_CELL, MAX_SIDE, color, list, pair_in, required, size_in, whole_in};
use crate::asset::{Assets, Image, beside};
use crate::base::{Color, Result};
use crate::format::Field;
use crate::ldtk::sheet::{Sheet, set_collision_flag};
use crate::tiled::Properties;
use glam::{UVec2, Vec2};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The most tiles in all of a project's tilesets, and in all of a level's.
pub(super) const MAX_TILES: u32 = 1 << 20;

/// Each kind is kept by uid.
#[derive(Default)]
pub(super) struct Definitions {
    /// The side of a cell where no layer says.
    pub grid_size: u32,
    sheets: BTreeMap<i64, Arc<Sheet>>,
    layers: FxHashMap<i64, LayerDefinition>,
    plain_layer: LayerDefinition,
    entities: FxHashMap<i64, EntityDefinition>,
    multiline_fields: FxHashSet<i64>,
}

#[derive(Default)]
pub(super) struct LayerDefinition {
    /// The share of the camera's movement that the layer makes too.
    pub parallax: Vec2,
    pub parallax_scales: bool,
    /// The point of a cell, y down, at which the same point of its tile lies.
    pub pivot: Vec2,
    /// The identifier and the properties of each IntGrid value.
    pub values: BTreeMap<u32, (String, Properties)>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct EntityDefinition {
    pub size: Vec2,
    pub color: Option<Color>,
}

impl Definitions {
    pub fn read(assets: &Assets, root: &Field) -> Result<Self> {
        let all = required(root.get("defs"))?;
        let grid_size = root.get("defaultGridSize").present().map_or(Ok(16), |size| whole_in(&size, 1..=MAX_CELL))?;
        let mut this = Self { grid_size, ..Self::default() };
        let mut tiles_left = MAX_TILES;
        for tileset in list(&all.get("tilesets"))? {
            let sheet = sheet(assets, &tileset, tiles_left)?;
            tiles_left -= sheet.tile_count();
            this.sheets.insert(tileset.get("uid").whole()?, Arc::new(sheet));
        }
        for layer in list(&all.get("layers"))? {
            let definition = LayerDefinition {
                parallax: pair_in(&layer, ["parallaxFactorX", "parallaxFactorY"], -100.0..=100.0, 0.0)?,
                parallax_scales: layer.get("parallaxScaling").flag_or(true)?,
                pivot: pair_in(&layer, ["tilePivotX", "tilePivotY"], -100.0..=100.0, 0.0)?,
                values: int_grid_values(&layer)?,
            };
            this.layers.insert(layer.get("uid").whole()?, definition);
        }
        let mut fields: Vec<Field> = list(&all.get("levelFields"))?.collect();
        for entity in list(&all.get("entities"))? {
            let size = pair_in(&entity, ["width", "height"], 0.0..=MAX_SIDE as f32, 0.0)?;
            let definition = EntityDefinition { size, color: color(&entity.get("color"))? };
            this.entities.insert(entity.get("uid").whole()?, definition);
            fields.extend(list(&entity.get("fieldDefs"))?);
        }
        for field in fields.iter().filter(|field| field.get("type").text_or_empty() == "F_Text") {
            this.multiline_fields.insert(field.get("uid").whole()?);
        }
        Ok(this)
    }

    pub fn sheet(&self, uid: &Field) -> Result<&Arc<Sheet>> {
        let number = uid.whole()?;
        self.sheets.get(&number).ok_or_else(|| uid.error(format!("there is no tileset {number}")))
    }

    /// An instance repeats most of its definition, so one with none can still be read.
    pub fn layer(&self, instance: &Field) -> Result<&LayerDefinition> {
        Ok(self.layers.get(&instance.get("layerDefUid").whole_or(-1)?).unwrap_or(&self.plain_layer))
    }

    pub fn entity(&self, instance: &Field) -> Result<EntityDefinition> {
        Ok(self.entities.get(&instance.get("defUid").whole_or(-1)?).copied().unwrap_or_default())
    }

    /// Unless a project asks otherwise, LDtk gives a multiline field the type `String`.
    pub fn is_multiline(&self, instance: &Field) -> Result<bool> {
        Ok(self.multiline_fields.contains(&instance.get("defUid").whole_or(-1)?))
    }

    /// The images of the tilesets, by path.
    pub fn images(&self) -> BTreeMap<String, Image> {
        self.sheets.values().filter_map(|sheet| Some((sheet.path.clone(), sheet.image.clone().ok()?))).collect()
    }
}

fn sheet(assets: &Assets, tileset: &Field, tiles_left: u32) -> Result<Sheet> {
    let tile_size = whole_in(&tileset.get("tileGridSize"), 1..=MAX_CELL)?;
    let padding = u32::from(tileset.get("padding").whole_or(0u16)?);
    let spacing = u32::from(tileset.get("spacing").whole_or(0u16)?);
    // The ids follow the size that the image had when the project was saved.
    let inside = size_in(tileset, ["pxWid", "pxHei"], 0..=MAX_SIDE)?.saturating_sub(UVec2::splat(padding * 2));
    let count = inside.map(|side| side.div_ceil(tile_size + spacing));
    if count.x.saturating_mul(count.y) > tiles_left {
        return Err(tileset.error(format!("the project is past the limit of {MAX_TILES} different tiles")));
    }
    let (path, image) = match tileset.get("relPath").text_or_empty() {
        "" if tileset.get("embedAtlas").exists() => {
            (String::new(), Err("its icons are built into LDtk, and there is no file of them".into()))
        }
        "" => (String::new(), Err("the project names no file for it".into())),
        written => {
            let path = beside(tileset.file, written);
            let image = load_image(assets, &path);
            (path, image)
        }
    };
    let mut sheet = Sheet {
        name: tileset.get("identifier").text()?.into(),
        path,
        image,
        tile_size,
        padding,
        spacing,
        count,
        tags: BTreeMap::new(),
        custom_data: BTreeMap::new(),
        regions: Vec::new(),
    };
    match &sheet.image {
        Ok(image) => {
            let corners = (0..sheet.tile_count()).map(|id| sheet.corner_of(id));
            sheet.regions = corners.map(|corner| image.region(corner.x, corner.y, tile_size, tile_size)).collect();
        }
        // Most projects have the built-in icons, and no file is missing for those.
        Err(_) if tileset.get("embedAtlas").exists() => {}
        Err(cause) => log::warn!("{}", tileset.error(format!("the tileset {} has no image: {cause}", sheet.name))),
    }
    for tag in list(&tileset.get("enumTags"))? {
        let name = tag.get("enumValueId").text()?;
        for id in list(&tag.get("tileIds"))? {
            sheet.tags.entry(id.whole()?).or_default().push(name.into());
        }
    }
    for entry in list(&tileset.get("customData"))? {
        sheet.custom_data.insert(entry.get("tileId").whole()?, entry.get("data").text()?.into());
    }
    Ok(sheet)
}

fn int_grid_values(layer: &Field) -> Result<BTreeMap<u32, (String, Properties)>> {
    let mut groups = FxHashMap::default();
    for group in list(&layer.get("intGridValuesGroups"))? {
        groups.insert(group.get("uid").whole::<i64>()?, group.get("identifier").text_or_empty());
    }
    let mut values = BTreeMap::new();
    // Before 0.8 a value was known by its place in the list.
    for (value, place) in list(&layer.get("intGridValues"))?.zip(1..) {
        let identifier = value.get("identifier").text_or_empty();
        let mut properties = Properties::default();
        set_collision_flag(&mut properties, identifier);
        if let Some(&group) = groups.get(&value.get("groupUid").whole_or(0)?) {
            properties.set("group", group);
            set_collision_flag(&mut properties, group);
        }
        if let Some(color) = color(&value.get("color"))? {
            properties.set("color", color);
        }
        values.insert(value.get("value").whole_or(place)?, (identifier.into(), properties));
    }
    Ok(values)
}
