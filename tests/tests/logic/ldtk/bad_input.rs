//! Projects that are damaged, too new or too large, or that lack a file.

use super::*;

const SEED: &str = include_str!("../../../fixtures/fuzz/ldtk/seed-1.5.ldtk");

fn sample() -> Value {
    let hero = entity("Hero", "hero", [field("lives", "Int", 3)]);
    one_level([tiles("Ground", [tile(RED, 0, 0)]), int_grid("Walls", VALUES), entities([hero])])
}

#[test]
fn damage_is_an_error_that_names_the_file_and_the_place() {
    let tile = "/levels/0/layerInstances/0/gridTiles/0";
    let field = "/levels/0/layerInstances/2/entityInstances/0/fieldInstances/0";
    let cases = [
        ("/jsonVersion".to_owned(), json!("1.6.0"), "jsonVersion: it is from LDtk 1.6.0, which is newer"),
        ("/jsonVersion".into(), json!("1.10.0"), "newer"),
        ("/jsonVersion".into(), json!("0.6.2"), "save it"),
        ("/jsonVersion".into(), json!("soon"), "is not a version"),
        ("/jsonVersion".into(), Value::Null, "not an LDtk project"),
        ("/worldLayout".into(), json!("Spiral"), "worldLayout: \"Spiral\" is not one of Free"),
        ("/levels".into(), json!(7), "levels: it is not a list"),
        ("/levels".into(), Value::Null, "levels: it is missing"),
        ("/defs/tilesets/0/tileGridSize".into(), json!(0), "tilesets[0].tileGridSize"),
        ("/levels/0/pxWid".into(), json!(-8), "levels[0].pxWid"),
        ("/levels/0/__bgColor".into(), json!("#12345"), "levels[0].__bgColor"),
        ("/levels/0/layerInstances".into(), Value::Null, "levels[0].layerInstances: it is missing"),
        ("/levels/0/layerInstances/0/__type".into(), json!("Mesh"), "layerInstances[0].__type"),
        ("/levels/0/layerInstances/0/__gridSize".into(), json!(0), "layerInstances[0].__gridSize"),
        ("/levels/0/layerInstances/0/__tilesetDefUid".into(), json!(9), "there is no tileset 9"),
        ("/levels/0/layerInstances/0/__tilesetDefUid".into(), Value::Null, "Ground has tiles but no tileset"),
        ("/levels/0/layerInstances/0/gridTiles".into(), json!("none"), "gridTiles: it is not a list"),
        (format!("{tile}/px"), json!([1]), "gridTiles[0].px: it is not a list of 2 numbers"),
        (format!("{tile}/src"), json!([40, 0]), "gridTiles[0].src: Sheet1 has no tile"),
        (format!("{tile}/src"), json!([0, 8]), "gridTiles[0].src: Sheet1 has no tile"),
        (format!("{tile}/src"), json!([3, 0]), "gridTiles[0].src: Sheet1 has no tile"),
        (format!("{tile}/f"), json!(4), "gridTiles[0].f"),
        ("/levels/0/layerInstances/1/intGridCsv".into(), json!([1, 1]), "holds 2 values, where 4 by 3 needs 12"),
        ("/levels/0/layerInstances/1/intGridCsv/5".into(), json!(-1), "intGridCsv[5]"),
        (format!("{field}/__value"), json!("many"), "fieldInstances[0].__value: \"many\" is not a number"),
        (format!("{field}/__type"), json!("Curve"), "\"Curve\" is not a type of field"),
        (format!("{field}/__type"), json!("Array<Int>"), "__value: it is not a list"),
    ];
    for (place, value, message) in cases {
        let mut file = sample();
        *file.pointer_mut(&place).unwrap() = value;
        assert_fails(load_with(&file, &[]), &["p.ldtk", message]);
    }
    let cut_short = sample().to_string().into_bytes()[..300].to_vec();
    assert_fails(load_with(&sample(), &[("p.ldtk", cut_short)]), &["p.ldtk", "damaged JSON", "line 1"]);
    assert_fails(load_with(&project([level("A", json!([])), level("A", json!([]))]), &[]), &["levels[1]", "same iid"]);
}

#[test]
fn a_patch_release_with_new_keys_loads() {
    let project = load(&with(sample(), json!({"jsonVersion": "1.5.9-beta", "novelty": [1, {"a": null}]})));
    assert_eq!(project.level("A").unwrap().entities.len(), 1);
}

#[test]
fn an_external_level_that_is_missing_damaged_or_another_is_named() {
    let file = project([external("A", "p/A.ldtkl")]);
    let with_level = |level: Value| load_with(&file, &[("p/A.ldtkl", level.to_string().into_bytes())]);
    assert_fails(load_with(&file, &[]), &["p.ldtk", "levels[0].externalRelPath", "p/A.ldtkl"]);
    assert_fails(with_level(level("A", [int_grid("Walls", [1])])), &["p/A.ldtkl", "layerInstances[0].intGridCsv"]);
    assert_fails(with_level(level("B", json!([]))), &["p/A.ldtkl", "another level"]);
    assert_fails(with_level(external("A", "p/A.ldtkl")), &["p/A.ldtkl", "layerInstances: it is missing"]);
    assert_fails(load_with(&level("A", json!([])), &[]), &["p.ldtk", "one level", "load its project"]);
}

#[test]
fn a_tileset_with_no_image_is_an_error_only_if_a_cell_uses_it() {
    let icons = with(tileset(2, ""), json!({"relPath": null, "embedAtlas": "LdtkIcons"}));
    let cases = [
        (tileset(2, "lost.png"), "lost.png"),
        (icons, "built into LDtk"),
        (tileset(2, "b.aseprite"), "b.aseprite: the header: this is not an Aseprite file"),
    ];
    for (tileset, cause) in cases {
        let with_tiles = |placed: Value| {
            let icon = json!({"__tile": {"tilesetUid": 2, "x": 0, "y": 0, "w": 8, "h": 8}});
            let hero = with(entity("Hero", "hero", json!([])), icon);
            let mut file = one_level([with(tiles("Ground", placed), json!({"__tilesetDefUid": 2})), entities([hero])]);
            file["defs"]["tilesets"][0] = tileset.clone();
            load_with(&file, &[("b.aseprite", vec![0; 128])])
        };
        assert_eq!(with_tiles(json!([])).unwrap().entity("hero").unwrap().1.image, None);
        assert_fails(with_tiles(json!([tile(RED, 0, 0)])), &["p.ldtk", "gridTiles[0]", "Sheet2", cause]);
    }
}

#[test]
fn tiles_that_outlived_a_larger_tileset_are_left_out() {
    let lost = with(tile(RED, 8, 0), json!({"src": [16, 24], "t": 17}));
    let map = load(&one_level([tiles("Ground", [tile(GREEN, 0, 0), lost])])).level("A").unwrap().map();
    let LayerKind::Tiles(cells) = &map.layers[0].kind else { panic!("it should be a plain layer of tiles") };
    assert_eq!(cells.iter().map(|(cell, tile)| (cell, tile.id())).collect::<Vec<_>>(), [(IVec2::ZERO, 1 + GREEN)]);
}

#[test]
fn a_missing_background_is_left_out() {
    let file = project([with(level("A", [tiles("Ground", json!([]))]), json!({"bgRelPath": "lost.png"}))]);
    assert_eq!(layer_names(&load(&file).level("A").unwrap().map()), ["Ground"]);
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let mut wide = sample();
    wide["levels"][0]["pxWid"] = json!(2_000_000);
    assert_fails(load_with(&wide, &[]), &["levels[0].pxWid", "1048576"]);

    let mut fine = sample();
    fine["defs"]["tilesets"][0] = with(tileset(1, "a.png"), json!({"pxWid": 9000, "pxHei": 9000, "tileGridSize": 1}));
    assert_fails(load_with(&fine, &[]), &["tilesets[0]", "limit"]);

    let heap = one_level([tiles("Ground", vec![tile(RED, 0, 0); 5000])]);
    assert_fails(load_with(&heap, &[]), &["gridTiles[4096]", "limit"]);

    let repeated = json!({"pxWid": 1 << 20, "pxHei": 1 << 20, "bgRelPath": "a.png", "bgPos": "Repeat"});
    assert_fails(load_with(&project([with(level("A", json!([])), repeated)]), &[]), &["levels[0]", "limit"]);
}

#[test]
fn no_wrong_value_anywhere_in_a_project_panics() {
    fn places(value: &Value, path: String, all: &mut Vec<String>) {
        for (key, member) in value.as_object().into_iter().flatten() {
            places(member, format!("{path}/{key}"), all);
        }
        for (index, member) in value.as_array().into_iter().flatten().enumerate().take(4) {
            places(member, format!("{path}/{index}"), all);
        }
        all.push(path);
    }
    let seed: Value = serde_json::from_str(SEED).unwrap();
    let (mut all, mut refused) = (Vec::new(), 0);
    places(&seed, String::new(), &mut all);
    let (mut d, scene) = game();
    for place in &all {
        for wrong in [json!(null), json!(0), json!(-1), json!(1e-30), json!(65535), json!(4294967295u32), json!("é")] {
            let mut file = seed.clone();
            *file.pointer_mut(place).unwrap() = wrong;
            match load_with(&file, &[]) {
                Ok(project) => {
                    for level in project.levels() {
                        d.add(scene, TileMap::new(level.map()));
                    }
                    d.step(0.01).unwrap();
                    d.remove_children(scene);
                }
                Err(error) => {
                    assert!(error.to_string().starts_with("p.ldtk"), "{place}: {error}");
                    refused += 1;
                }
            }
        }
    }
    assert!(refused > all.len(), "{refused} of {} places", all.len());
}
