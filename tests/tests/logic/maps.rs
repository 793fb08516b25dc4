//! Tiled maps, from small files of our own.

use super::formats::{assert_refused, files, zlib};
use super::*;
use proscenium::tiled::{LayerKind, ObjectShape};

const TILESET: &str = r#"<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>"#;

fn tmx(attributes: &str, inside: &str) -> String {
    format!("<map width=\"2\" height=\"2\" tilewidth=\"8\" tileheight=\"8\" {attributes}>\n{TILESET}\n{inside}</map>")
}

fn load(source: String) -> TiledMap {
    files([("a.tmx", source)]).load("a.tmx").unwrap()
}

fn tiles(map: &TiledMap) -> Vec<(i32, i32, u32)> {
    let LayerKind::Tiles(cells) = &map.layers[0].kind else { panic!("no tiles") };
    cells.iter().map(|(cell, tile)| (cell.x, cell.y, tile.0)).collect()
}

fn base64(bytes: &[u8]) -> String {
    let letters = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let bit = |at: usize| bytes.get(at / 8).map_or(0, |byte| usize::from(byte >> (7 - at % 8) & 1));
    (0..(bytes.len() * 8).div_ceil(6))
        .map(|sextet| letters[(0..6).fold(0, |value, at| value << 1 | bit(sextet * 6 + at))] as char)
        .collect()
}

#[test]
fn every_encoding_gives_the_same_tiles() {
    let raw: Vec<u8> = [1u32, 0, 0, 2 | Tile::FLIP_X].iter().flat_map(|id| id.to_le_bytes()).collect();
    let zstd = [&[0x28, 0xb5, 0x2f, 0xfd, 0x20, 16, 16 << 3 | 1, 0, 0][..], &raw].concat();
    let layers = [
        r#"<data><tile gid="1"/><tile/><tile/><tile gid="2147483650"/></data>"#.into(),
        "<data encoding=\"csv\">\r\n1,0,\r\n0,2147483650\r\n</data>".into(),
        format!("<data encoding=\"base64\">\n {}\n</data>", base64(&raw)),
        format!(r#"<data encoding="base64" compression="zlib">{}</data>"#, base64(&zlib(&raw))),
        format!(r#"<data encoding="base64" compression="zstd">{}</data>"#, base64(&zstd)),
    ];
    let json = r#"{"width":2,"height":2,"tilewidth":8,"tileheight":8,"layers":[{"type":"tilelayer","data":[1,0,0,2147483650]}],
        "tilesets":[{"firstgid":1,"tilewidth":8,"tileheight":8,"image":"sheet.png"}]}"#;
    for source in layers.map(|data: String| tmx("", &format!("<layer>{data}</layer>"))).into_iter().chain([json.into()])
    {
        assert_eq!(tiles(&load(source)), [(0, 0, 1), (1, 1, 2 | Tile::FLIP_X)]);
    }
    let chunk = r#"<layer><data encoding="csv"><chunk x="-16" y="32" width="2" height="1">0,3</chunk></data></layer>"#;
    assert_eq!(tiles(&load(tmx("infinite=\"1\"", chunk))), [(-15, 32, 3)]);
}

#[test]
fn a_sheet_of_256_with_tiles_of_31_and_a_margin_and_spacing_of_1_has_eight_columns() {
    let sheet = Pixels::from_fn(256, 256, |_, _| Color::RED).unwrap().to_png().unwrap();
    let map = tmx("", "")
        .replace(r#"tilewidth="8" tileheight="8"><"#, r#"tilewidth="31" tileheight="31" margin="1" spacing="1"><"#);
    let map: TiledMap = files([("a.tmx", map.into_bytes()), ("sheet.png", sheet)]).load("a.tmx").unwrap();
    assert_eq!(map.tilesets[0].tiles().count(), 64);
}

#[test]
fn tilesets_and_templates_in_other_folders_resolve_against_their_own_file() {
    let tileset = r#"<tileset name="far"><tile id="4" type="coin"><properties><property name="worth" type="int" value="5"/></properties>
        <image source="sheet.png"/><objectgroup><object x="1" y="2" width="3" height="4"/></objectgroup></tile></tileset>"#;
    let template =
        r#"<template><tileset firstgid="1" source="../sets/far.tsx"/><object name="loot" gid="5"/></template>"#;
    let map = r#"<map width="4" height="4" tilewidth="8" tileheight="8"><tileset firstgid="7" source="..\sets\far.tsx"/>
        <group name="g"><objectgroup><object id="1" template="../things/coin.tx" x="8" y="24"/></objectgroup></group></map>"#;
    let map: TiledMap = files([("maps/a.tmx", map), ("sets/far.tsx", tileset), ("things/coin.tx", template)])
        .load("maps/a.tmx")
        .unwrap();
    let coin = map.objects().next().unwrap();
    assert_eq!((&*coin.name, &*coin.class, &coin.shape), ("loot", "coin", &ObjectShape::Tile(Tile(11))));
    assert_eq!((coin.bounds(), coin.properties.number("worth")), (Rect::new([8.0, 8.0], [32.0, 32.0]), Some(5.0)));
    assert_eq!(map.tile(Tile(11)).unwrap().collision[0].bounds(), Rect::new([1.0, 26.0], [3.0, 4.0]));
}

#[test]
fn cells_and_positions_convert_both_ways_in_every_orientation() {
    let staggers =
        ["x\" staggerindex=\"odd", "x\" staggerindex=\"even", "y\" staggerindex=\"odd", "y\" staggerindex=\"even"];
    for orientation in ["orthogonal", "isometric", "staggered", "hexagonal"] {
        for stagger in staggers {
            let grid =
                load(tmx(&format!(r#"orientation="{orientation}" hexsidelength="4" staggeraxis="{stagger}""#), ""))
                    .grid;
            for cell in (0..49).map(|at| ivec2(at % 7 - 3, at / 7 - 3)) {
                for nudge in [Vec2::ZERO, vec2(1.5, 1.5), vec2(-3.0, 0.2), vec2(0.2, -3.0)] {
                    assert_eq!(grid.cell_at(grid.cell_rect(cell).center() + nudge), cell, "{orientation} {stagger}");
                }
            }
        }
    }
}

#[test]
fn every_tile_in_view_is_drawn_and_no_far_one() {
    let ids: Vec<&str> = (0..500 * 500).map(|cell| ["1", "17"][cell % 2]).collect();
    let collection = r#"<tileset firstgid="17"><tile id="0"><image source="sheet.png"/></tile></tileset>"#;
    let source =
        tmx("", &format!(r#"{collection}<layer name="ground"><data encoding="csv">{}</data></layer>"#, ids.join(",")));
    let (mut d, scene) = game();
    let map = d.add(scene, TileMap::new(load(source.replace("\"2\"", "\"500\""))));
    d.step(0.1).unwrap();
    assert!((7500..15_000).contains(&d.stats().quads) && d.stats().draw_calls == 1, "{:?}", d.stats());

    d[map].scale = Vec2::splat(0.1);
    d.visual_mut::<TileLayer>(d.find(map, "ground").unwrap()).unwrap().cells.set([3, 3], None);
    d.step(0.1).unwrap();
    assert_eq!(d.stats().quads, 500 * 500 - 1);
}

#[test]
fn a_bad_map_is_an_error_that_names_the_line() {
    let refused = |inside: &str, words: &[&str]| assert_refused::<TiledMap>("a.tmx", tmx("", inside), words);
    refused(r#"<layer><data encoding="csv">1,2,3</data></layer>"#, &["a.tmx:3", "3 tiles"]);
    refused(r#"<layer><data encoding="csv">1,2,x,4</data></layer>"#, &["value 3"]);
    refused(r#"<layer width="1000000" height="1000000"><data/></layer>"#, &["limit"]);
    refused(
        &format!(r#"<layer><data encoding="base64" compression="zlib">{}</data></layer>"#, base64(&zlib(&[0; 99_999]))),
        &["more than 16 bytes"],
    );
    refused(r#"<tileset firstgid="99" source="a.tmx"/>"#, &["includes itself"]);
    refused(r#"<tileset firstgid="99" source="gone.tsx"/>"#, &["a.tmx:3", "gone.tsx"]);
    refused(&"<group>".repeat(100_000), &["limit"]);
    assert_refused::<TiledMap>("a.tmx", &tmx("", "")[..100], &["damaged XML"]);
    assert_refused::<TiledMap>("a.tmx", tmx("orientation=\"round\"", ""), &["orientation", "isometric"]);
}
