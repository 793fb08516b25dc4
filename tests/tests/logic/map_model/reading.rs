//! The corners of Tiled's format: files that are gone, older spellings, and templates.

use super::*;
use crate::formats::assert_refused;

fn tmx(inside: &str) -> String {
    format!("<map width=\"1\" height=\"1\" tilewidth=\"8\" tileheight=\"8\">\n{inside}</map>")
}

/// Tile 1 is whole, 2 has lost its image, 3 has 2 as a frame, and 10 to 13 have lost their sheet.
fn with_losses(layer: &str) -> String {
    tmx(&format!(
        r#"<tileset firstgid="1"><tile id="0"><image source="sheet.png"/></tile><tile id="1"><image source="gone.png"/></tile>
        <tile id="2"><image source="sheet.png"/><animation><frame tileid="1" duration="9"/></animation></tile></tileset>
        <tileset firstgid="10" tilewidth="8" tileheight="8" tilecount="4"><image source="lost.png"/></tileset>{layer}"#
    ))
}

#[test]
fn a_missing_image_is_an_error_only_if_a_cell_or_an_object_needs_it() {
    let cell = |id: u32| with_losses(&format!(r#"<layer><data encoding="csv">{id}</data></layer>"#));
    let map = load(cell(1));
    assert_eq!([1, 2, 13].map(|id| map.tile(Tile(id)).unwrap().image.is_some()), [true, false, false]);
    let backdrop = load(with_losses(r#"<imagelayer><image source="sky.png"/></imagelayer>"#));
    assert!(matches!(backdrop.layers[0].kind, LayerKind::Image(None, _)));

    assert_refused::<TiledMap>("a.tmx", cell(2 | Tile::FLIP_Y), &["a.tmx:2", "gone.png"]);
    assert_refused::<TiledMap>("a.tmx", cell(3), &["gone.png"]);
    assert_refused::<TiledMap>("a.tmx", cell(12), &["a.tmx:4", "lost.png"]);
    assert_refused::<TiledMap>("a.tmx", with_losses(r#"<objectgroup><object gid="2"/></objectgroup>"#), &["gone.png"]);
    assert_fails(
        files([("a.tmx", cell(1)), ("gone.png", "no picture".into())]).load::<TiledMap>("a.tmx"),
        &["gone.png"],
    );
}

#[test]
fn an_instance_takes_from_its_template_what_it_leaves_empty() {
    let template = r#"<template><object name="pond" type="water" width="6" height="4" rotation="90"><ellipse/>
        <properties><property name="depth" type="int" value="3"/></properties></object></template>"#;
    let map = tmx(r#"<tileset firstgid="1"><tile id="0"><image source="sheet.png"/>
        <objectgroup><object template="pond.tx" x="1" y="2"/></objectgroup></tile></tileset>
        <objectgroup><object id="1" template="pond.tx" name="" class="" width="0" height="0"/>
        <object id="2" template="pond.tx" rotation="0"><polyline points="0,0 5,0"/></object></objectgroup>"#);
    let map: TiledMap = files([("a.tmx", &*map), ("pond.tx", template)]).load("a.tmx").unwrap();
    for pond in [map.object(1).unwrap(), &map.tile(Tile(1)).unwrap().collision[0]] {
        assert_eq!((&*pond.name, &*pond.class, pond.size), ("pond", "water", vec2(6.0, 4.0)));
        assert_eq!((&pond.shape, pond.properties.number("depth")), (&ObjectShape::Ellipse, Some(3.0)));
    }
    let line = map.object(2).unwrap();
    assert_eq!((&line.shape, line.points().last()), (&ObjectShape::Polyline, Some(vec2(5.0, 8.0))));
}

#[test]
fn a_missing_template_is_an_error_for_an_object_but_not_for_a_collision_shape() {
    let group = r#"<objectgroup><object template="gone.tx" width="3" height="2"/></objectgroup>"#;
    assert_refused::<TiledMap>("a.tmx", tmx(group), &["a.tmx:2", "gone.tx"]);
    let map = load(tmx(&format!(r#"<tileset firstgid="1"><tile id="0">{group}</tile></tileset>"#)));
    assert_eq!(map.tile(Tile(1)).unwrap().collision[0].size, vec2(3.0, 2.0));
}

#[test]
fn json_from_before_version_1_2_keeps_its_typed_properties() {
    let map = load(
        r##"{"width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[],
        "properties":{"sky":"#ff0000ff","next":"b.tmx"},"propertytypes":{"sky":"color","next":"file"},
        "tilesets":[{"firstgid":1,"tilewidth":8,"tileheight":8,"image":"sheet.png","tiles":{"2":{"type":"lava"}},
        "tileproperties":{"2":{"harm":4}},"tilepropertytypes":{"2":{"harm":"int"}}}]}"##,
    );
    assert_eq!(map.properties.get("sky"), Some(&Property::Color(Some(Color::hex(0x0000ff)))));
    assert_eq!(map.properties.get("next"), Some(&Property::File("b.tmx".into())));
    let lava = map.tile(Tile(3)).unwrap();
    assert_eq!((&*lava.class, lava.properties.number("harm")), ("lava", Some(4.0)));
}

#[test]
fn what_the_editor_lets_pass_is_read_as_it_reads_it() {
    let map = load(tmx(r##"<tileset firstgid="1" source="" tilewidth="8" tileheight="8"><image source="sheet.png"/>
        <tile id="0" class="" type="ice"><objectgroup><properties><property name="slippery" type="bool" value="true"/>
        </properties></objectgroup></tile></tileset><layer name="bare" tintcolor="#f80">
        <properties><property name="count" type="int" value=""/></properties></layer>"##));
    let (ice, bare) = (map.tile(Tile(1)).unwrap(), map.layer("bare").unwrap());
    assert_eq!((&*ice.class, ice.properties.flag("slippery")), ("ice", true));
    assert_eq!((bare.tint, bare.properties.number("count")), (Color::hex(0xff8800), Some(0.0)));
    assert_eq!(cells_of(&map, "bare").iter().count(), 0);

    let map = load(
        r#"{"width":1,"height":1,"tilewidth":8,"tileheight":8,"infinite":true,"tilesets":[{"firstgid":1}],
        "layers":[{"type":"tilelayer","name":"far","startx":-16,"starty":32,"width":2,"height":1,"data":[0,1]}]}"#,
    );
    assert!(cells_of(&map, "far").iter().eq([(ivec2(-15, 32), Tile(1))]));
    let odd = tmx(r#"<objectgroup><object><polygon points="0,0 4,4 8"/></object></objectgroup>"#);
    assert_refused::<TiledMap>("a.tmx", odd, &["a.tmx:2", "points"]);
}

#[test]
fn objects_on_an_isometric_map_go_by_their_height_on_screen_and_text_stands_upright() {
    let map = load(
        r#"<map orientation="isometric" width="4" height="4" tilewidth="32" tileheight="16"><objectgroup>
        <object id="1" x="60" y="0"/><object id="2" x="0" y="20" width="30" height="10"><text>Inn</text></object>
        </objectgroup></map>"#,
    );
    assert!(map.objects().map(|object| object.id).eq([2, 1]));
    assert_eq!(map.object(2).unwrap().bounds(), Rect::new([44.0, 44.0], [30.0, 10.0]));
}
