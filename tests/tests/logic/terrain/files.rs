//! Terrain sets as each version of Tiled writes them.

use super::*;
use crate::formats::{assert_refused, files};

fn tmx(inside: &str) -> String {
    format!(
        r#"<map width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="sheet.png"/>{inside}</tileset></map>"#
    )
}

fn json(inside: &str) -> String {
    format!(
        r#"{{"width":1,"height":1,"tilewidth":8,"tileheight":8,
        "tilesets":[{{"firstgid":1,"tilewidth":8,"tileheight":8,"image":"sheet.png",{inside}}}]}}"#
    )
}

fn load(source: String) -> TiledMap {
    files([("a.tmx", source)]).load("a.tmx").unwrap()
}

#[test]
fn every_spelling_gives_the_same_set() {
    let sources = [
        tmx(r#"<wangsets><wangset name="Terrains" type="corner"><wangcolor name="grass"/><wangcolor name="sand"/>
            <wangtile tileid="3" wangid="2,1,0,2,0,0,0,1"/></wangset></wangsets>"#),
        tmx(r#"<wangsets><wangset name="Terrains"><wangcornercolor name="grass"/><wangcornercolor name="sand"/>
            <wangtile tileid="3" wangid="0x10002010"/></wangset></wangsets>"#),
        tmx(r#"<terraintypes><terrain name="grass"/><terrain name="sand"/></terraintypes>
            <tile id="3" terrain="0,0,,1"/><tile id="4" type="rock"/>"#),
        json(
            r#""wangsets":[{"name":"Terrains","type":"corner","colors":[{"name":"grass"},{"name":"sand"}],
            "wangtiles":[{"tileid":3,"wangid":[0,1,0,2,0,0,0,1]}]}]"#,
        ),
        json(r#""terrains":[{"name":"grass"},{"name":"sand"}],"tiles":{"3":{"terrain":[0,0,-1,1]}}"#),
    ];
    let wanted = [TerrainSet::new("Terrains", ["grass", "sand"], [(3, [0, 1, 0, 2, 0, 0, 0, 1])])];
    for source in sources {
        assert_eq!(load(source.clone()).tilesets[0].terrain_sets, wanted, "{source}");
    }
}

#[test]
fn probabilities_and_allowed_transformations_are_read() {
    let map = load(tmx(r#"<transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/>
        <tile id="2" probability="0.5"/><wangsets><wangset><wangcolor probability="0.25"/></wangset></wangsets>"#));
    let set = &map.tilesets[0].terrain_sets[0];
    assert_eq!((set.flips, set.rotates, set.prefers_untransformed), ([true, false], false, true));
    assert_eq!((set.terrains[0].probability, map.tile(Tile(3)).unwrap().probability), (0.25, 0.5));
}

#[test]
fn a_damaged_set_is_an_error_that_names_the_place() {
    let set = |id: &str| {
        tmx(&format!(
            r#"<wangsets><wangset name="a"><wangcolor/><wangtile tileid="5" wangid="{id}"/></wangset></wangsets>"#
        ))
    };
    assert_refused::<TiledMap>("a.tmx", set("0,1,0"), &["a.tmx:2", "wangid", "eight"]);
    assert_refused::<TiledMap>("a.tmx", set("0,1,0,2,0,1,0,1"), &["a.tmx:2", "tile 5"]);
}

#[test]
#[cfg_attr(not(corpus), ignore = "CORPUS_DIR is not set")]
fn the_editors_own_examples_can_be_painted_without_new_seams() {
    let corpus = std::path::PathBuf::from(std::env::var_os("CORPUS_DIR").expect("CORPUS_DIR is set"));
    let assets = Assets::new(Files::folder(corpus.join("maps/tiled-examples")));
    for name in ["desert.tmx", "orthogonal-outside.tmx", "isometric_grass_and_water.tmx"] {
        let map: TiledMap = assets.load(name).unwrap();
        let terrains = &map.tilesets[0].terrain_sets[0].terrains;
        let size = map.grid.size.as_ivec2();
        let mut cells = Cells::default();
        let everywhere = (0..size.element_product()).map(|at| [at % size.x, at / size.x]);
        cells.terrain(&map, &terrains[0].name).unwrap().paint(everywhere);
        let mut random = oorandom::Rand32::new(1);
        for terrain in terrains.iter().cycle().take(12) {
            let spots = (0..30).map(|_| [size.x, size.y].map(|side| random.rand_range(0..side as u32) as i32));
            cells.terrain(&map, &terrain.name).unwrap().paint(spots);
            assert_eq!(seams(&map, &cells), [[0; 2]; 0], "after {} in {name}", terrain.name);
        }
    }
}
