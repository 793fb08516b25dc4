//! Projects that LDtk wrote, against their `expected.json` and LDtk's own pictures, under `CORPUS_DIR`.

use super::*;
use proscenium::tiled::{Layer, LayerKind};
use std::path::PathBuf;

fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn corpus() -> PathBuf {
    Path::new(&std::env::var_os("CORPUS_DIR").expect("CORPUS_DIR is set")).join("ldtk")
}

fn read_json(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

fn read_picture(file: &Path) -> Pixels {
    Pixels::decode("LDtk's picture", &fs::read(file).unwrap()).unwrap()
}

#[test]
#[cfg_attr(not(corpus), ignore = "CORPUS_DIR is not set")]
fn projects_hold_what_is_expected_and_look_as_ldtk_draws_them() {
    let mut pictures = 0;
    for folder in corpus().read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()) {
        let all = read_json(&folder.join("expected.json"));
        for (name, expected) in all.as_object().unwrap() {
            println!("{}", folder.join(name).display());
            let project: ldtk::Project = Assets::new(Files::folder(&folder)).load(name).unwrap();
            assert_eq!(project.levels().count(), items(&expected["levels"]).len());
            for (level, wanted) in project.levels().zip(items(&expected["levels"])) {
                check_level(level, wanted);
                for reference in items(&wanted["references"]) {
                    check_picture(&folder, name, level, reference);
                    pictures += 1;
                }
            }
        }
    }
    assert!(pictures > 0);
}

#[test]
#[cfg_attr(not(corpus), ignore = "CORPUS_DIR is not set")]
fn backgrounds_lie_where_ldtk_draws_them() {
    let folder = corpus().join("level-backgrounds");
    let project: ldtk::Project = Assets::new(Files::folder(&folder)).load("levelBgs.ldtk").unwrap();
    assert_eq!(project.levels().count(), 4);
    for level in project.levels() {
        let wanted = read_picture(&folder.join(format!("levelBgs/png/{}_bg.png", level.name)));
        let drawn = draw(level, level.map().background.unwrap(), |name| name == "Background image");
        assert_eq!(share_differing(&drawn, &wanted, |_, _| true), 0.0, "{}", level.name);
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "CORPUS_DIR is not set")]
fn values_entities_and_neighbours_are_those_of_ldtks_simplified_export() {
    let folder = corpus().join("top-down-simplified");
    let project: ldtk::Project = Assets::new(Files::folder(&folder)).load("top-down.ldtk").unwrap();
    assert_eq!(project.levels().count(), 3);
    for level in project.levels() {
        let export = folder.join("top-down/simplified").join(&level.name);
        let walls = level.int_grid("Colliders").unwrap();
        for (line, row) in fs::read_to_string(export.join("Colliders.csv")).unwrap().lines().zip(0..) {
            for (value, column) in line.split_terminator(',').zip(0..) {
                assert_eq!(walls.get([column, row]).to_string(), value);
            }
        }
        let data = read_json(&export.join("data.json"));
        let neighbors: Vec<_> = items(&data["neighbourLevels"]).iter().map(|next| &next["levelIid"]).collect();
        assert_eq!(json!(project.neighbors(level).map(|(_, next)| &next.iid).collect::<Vec<_>>()), json!(neighbors));
        let entities: Vec<_> = data["entities"].as_object().unwrap().values().flat_map(items).collect();
        assert_eq!(level.entities.len(), entities.len());
        for wanted in entities {
            let (_, entity) = project.entity(wanted["iid"].as_str().unwrap()).unwrap();
            let from_top = vec2(entity.position.x, level.bounds.size().y - entity.position.y);
            assert_eq!(json!(from_top.as_ivec2()), json!([wanted["x"], wanted["y"]]));
            assert_eq!(json!(entity.size.as_ivec2()), json!([wanted["width"], wanted["height"]]));
            for (name, value) in wanted["customFields"].as_object().unwrap() {
                assert_eq!(entity.properties.number(name), value.as_f64(), "{name}");
                assert_eq!(entity.properties.flag(name), *value == true, "{name}");
            }
        }
    }
}

fn count_tiles(layer: &Layer) -> usize {
    match &layer.kind {
        LayerKind::Tiles(cells) => cells.iter().count(),
        LayerKind::Group(members) => members.iter().map(count_tiles).sum(),
        _ => 0,
    }
}

fn check_level(level: &ldtk::Level, wanted: &Value) {
    let map = level.map();
    assert_eq!(json!([level.name, level.world]), json!([wanted["name"], wanted["world"].as_str().unwrap_or("World")]));
    assert_eq!(json!(map.grid.pixel_size().as_ivec2()), wanted["size"]);
    // The file of a linear world has no positions.
    if wanted["position"] != json!([-1, -1]) {
        assert_eq!(json!([level.bounds.min.x as i32, -level.bounds.max.y as i32]), wanted["position"]);
    }
    let describe = |layer: &Layer| {
        let (tiles, values) = match &*layer.class {
            "IntGrid" => (map.layer(&format!("{} tiles", layer.name)).map_or(0, count_tiles), count_tiles(layer)),
            _ => (count_tiles(layer), 0),
        };
        let objects = if let LayerKind::Objects(objects) = &layer.kind { &objects[..] } else { &[] };
        let fields: usize = objects.iter().map(|object| object.properties.iter().count()).sum();
        json!({"name": layer.name, "type": layer.class, "tiles": tiles, "int_cells": values, "entities": objects.len(),
            "fields": fields})
    };
    let layers: Vec<Value> = map.layers.iter().rev().filter(|layer| !layer.name.contains(' ')).map(describe).collect();
    assert_eq!(layers, items(&wanted["layers"]), "{}", level.name);
}

/// The level with just the outermost layers whose names pass.
fn draw(level: &ldtk::Level, ground: Color, is_shown: impl Fn(&str) -> bool) -> Pixels {
    let (map, size) = (level.flat_map(), level.bounds.size().as_uvec2());
    let mut studio = Studio::new(size.x, size.y);
    studio.d.set_background(ground);
    let node = studio.add(TileMap::new(map.clone()).filter(Filter::Nearest).without_parallax());
    for layer in &map.layers {
        let child = studio.d.find(node, &layer.name).unwrap();
        studio.d[child].visible = is_shown(&layer.name);
    }
    studio.shoot()
}

fn check_picture(folder: &Path, name: &str, level: &ldtk::Level, reference: &Value) {
    let file = reference["file"].as_str().unwrap();
    let wanted = read_picture(&folder.join(file));
    if let Some(layer) = reference["shows"].as_str().unwrap().strip_prefix("layer ") {
        let drawn = draw(level, Color::TRANSPARENT, |name| name.split(' ').next() == Some(layer));
        return assert_eq!(share_differing(&drawn, &wanted, |_, _| true), 0.0, "{file}");
    }
    // LDtk 1.5 exports a background image without its scale, so only the tiles over one can be compared.
    if level.map().layer("Background image").is_none() {
        let whole = draw(level, level.map().background.unwrap(), |_| true);
        assert_eq!(share_differing(&whole, &wanted, |_, _| true), 0.0, "{file}");
    }

    let viewed = view(&folder.join(name), &["--level", &level.name]).unwrap();
    assert_eq!(share_differing(&viewed, &wanted, |x, y| viewed.get(x, y).unwrap().a == 1.0), 0.0, "{file}");
    let tiles = draw(level, Color::TRANSPARENT, |name| name != "Background image");
    assert_eq!(share_differing(&viewed, &tiles, |_, _| true), 0.0, "{file}");
}

fn share_differing(drawn: &Pixels, wanted: &Pixels, counts: impl Fn(u32, u32) -> bool) -> f32 {
    assert_eq!((drawn.width(), drawn.height()), (wanted.width(), wanted.height()));
    let on_black = |picture: &Pixels, x, y| {
        let color: Color = picture.get(x, y).unwrap();
        (Vec4::from(color) * color.a).with_w(color.a) * 255.0
    };
    let all = (0..drawn.height()).flat_map(|y| (0..drawn.width()).map(move |x| (x, y)));
    let differs = |&(x, y): &(u32, u32)| (on_black(drawn, x, y) - on_black(wanted, x, y)).abs().max_element() > 3.001;
    all.filter(differs).filter(|&(x, y)| counts(x, y)).count() as f32 / (drawn.width() * drawn.height()) as f32
}
