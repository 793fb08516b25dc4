//! Writes small LDtk projects. Cells and tiles are 8 pixels a side, and a level is 4 by 3 cells.
#![allow(dead_code, reason = "the logic tests and the pixel tests each use a part")]

use proscenium::prelude::*;
use serde_json::{Value, json};

pub const RED: u32 = 0;
pub const GREEN: u32 = 1;
pub const BLUE: u32 = 2;
/// Red and green above blue and yellow.
pub const QUARTERS: u32 = 3;
/// White on the left, and clear on the right.
pub const HALF: u32 = 4;

/// The image of tileset 1: those five tiles in a row.
pub fn sheet() -> Vec<u8> {
    let colors = [Color::RED, Color::GREEN, Color::BLUE, Color::YELLOW];
    png(40, 8, |x, y| match x / 8 {
        QUARTERS => colors[(x % 8 / 4 + y / 4 * 2) as usize],
        HALF if x % 8 < 4 => Color::WHITE,
        HALF => Color::TRANSPARENT,
        tile => colors[tile as usize],
    })
}

pub fn png(width: u32, height: u32, color: impl FnMut(u32, u32) -> Color) -> Vec<u8> {
    Pixels::from_fn(width, height, color).unwrap().to_png().unwrap()
}

/// `base`, with the entries of `changes` over its own.
pub fn with(mut base: Value, changes: Value) -> Value {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base
}

pub fn tileset(uid: u32, path: &str) -> Value {
    json!({"uid": uid, "identifier": format!("Sheet{uid}"), "relPath": path, "pxWid": 40, "pxHei": 8, "tileGridSize": 8,
        "spacing": 0, "padding": 0, "enumTags": [], "customData": []})
}

/// Layer definition 10 is for tiles, 11 for an IntGrid and 12 for entities.
pub fn project(levels: impl Into<Value>) -> Value {
    let values = json!([
        {"value": 1, "identifier": "wall", "color": "#102030", "groupUid": 1},
        {"value": 5, "identifier": "ledge", "color": "#405060", "groupUid": 2},
        {"value": 2, "identifier": null, "color": "#708090", "groupUid": 0},
    ]);
    let groups = json!([{"uid": 1, "identifier": "solid"}, {"uid": 2, "identifier": "One_way"}]);
    json!({
        "jsonVersion": "1.5.3", "worldLayout": "Free", "defaultGridSize": 8, "dummyWorldIid": "only-world", "worlds": [],
        "defs": {
            "tilesets": [tileset(1, "a.png")],
            "layers": [{"uid": 10}, {"uid": 11, "intGridValues": values, "intGridValuesGroups": groups}, {"uid": 12}],
            "entities": [{"uid": 20, "width": 6, "height": 10, "color": "#FF8000", "fieldDefs": []}],
            "levelFields": [],
        },
        "levels": levels.into(),
    })
}

/// The first of `layers` is in front.
pub fn level(name: &str, layers: impl Into<Value>) -> Value {
    json!({"identifier": name, "iid": format!("{name}-iid"), "uid": 0, "worldX": 0, "worldY": 0, "worldDepth": 0,
        "pxWid": 32, "pxHei": 24, "__bgColor": "#204060", "bgRelPath": null, "__bgPos": null, "externalRelPath": null,
        "fieldInstances": [], "__neighbours": [], "layerInstances": layers.into()})
}

/// What a project holds of a level that is saved at `path`.
pub fn external(name: &str, path: &str) -> Value {
    with(level(name, Value::Null), json!({"externalRelPath": path}))
}

/// A project whose one level is named `A`.
pub fn one_level(layers: impl Into<Value>) -> Value {
    project([level("A", layers)])
}

fn layer(name: &str, kind: &str, definition: u32) -> Value {
    json!({"__identifier": name, "__type": kind, "__cWid": 4, "__cHei": 3, "__gridSize": 8, "__opacity": 1,
        "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0, "__tilesetDefUid": 1, "layerDefUid": definition, "visible": true,
        "intGridCsv": [], "autoLayerTiles": [], "gridTiles": [], "entityInstances": []})
}

pub fn tiles(name: &str, tiles: impl Into<Value>) -> Value {
    with(layer(name, "Tiles", 10), json!({"gridTiles": tiles.into()}))
}

pub fn auto_layer(name: &str, tiles: impl Into<Value>) -> Value {
    with(layer(name, "AutoLayer", 10), json!({"autoLayerTiles": tiles.into()}))
}

pub fn int_grid(name: &str, values: impl Into<Value>) -> Value {
    with(layer(name, "IntGrid", 11), json!({"intGridCsv": values.into(), "__tilesetDefUid": null}))
}

pub fn entities(entities: impl Into<Value>) -> Value {
    with(layer("Things", "Entities", 12), json!({"entityInstances": entities.into(), "__tilesetDefUid": null}))
}

/// A tile whose top left is `x` and `y` pixels from the layer's.
pub fn tile(id: u32, x: i32, y: i32) -> Value {
    json!({"px": [x, y], "src": [id * 8, 0], "f": 0, "t": id, "a": 1})
}

pub fn entity(class: &str, iid: &str, fields: impl Into<Value>) -> Value {
    json!({"__identifier": class, "iid": iid, "defUid": 20, "px": [12, 16], "__pivot": [0.5, 1], "width": 8, "height": 12,
        "__tags": [], "__tile": null, "__smartColor": "#00FF00", "fieldInstances": fields.into()})
}

pub fn field(name: &str, kind: &str, value: impl Into<Value>) -> Value {
    json!({"__identifier": name, "__type": kind, "__value": value.into(), "defUid": 30})
}

/// Loads `project` as `p.ldtk`, beside the sheet `a.png` and any other files.
pub fn load_with(project: &Value, others: &[(&str, Vec<u8>)]) -> Result<ldtk::Project> {
    let own = [("p.ldtk", project.to_string().into_bytes()), ("a.png", sheet())];
    Assets::new(Files::memory(own.iter().chain(others).cloned())).load("p.ldtk")
}

pub fn load(project: &Value) -> ldtk::Project {
    load_with(project, &[]).unwrap()
}
