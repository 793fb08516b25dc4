//! How maps look: tiles and text as Tiled draws them.

mod sorting;
mod split_screen;

use super::*;
use proscenium::tiled::{Cells, Grid, Layer, MapData, Object, Stagger, Tileset};

const GREEN: u32 = 0x00ff00;
const BLUE: u32 = 0x0000ff;
const YELLOW: u32 = 0xffff00;
const WHITE: u32 = 0xffffff;

/// A tree of 16 by 32, a trunk, a treetop that belongs one cell above that, a tree that turns white, and its other frame.
const TREE: u32 = 1;
const TRUNK: u32 = 2;
const TOP: u32 = 3;
const BLINKER: u32 = 4;
const TILES: &str = r#"<tile id="0"><image source="green.png"/></tile>
    <tile id="1"><image source="blue.png"/></tile>
    <tile id="2"><properties><property name="foot" type="int" value="-16"/></properties><image source="yellow.png"/></tile>
    <tile id="3"><image source="green.png"/>
        <animation><frame tileid="3" duration="200"/><frame tileid="4" duration="200"/></animation></tile>
    <tile id="4"><image source="white.png"/></tile>"#;

/// A map of 8 by 8 cells of 16 pixels.
fn tmx(attributes: &str, tileset: &str, layers: &str) -> String {
    format!(
        r#"<map width="8" height="8" tilewidth="16" tileheight="16" {attributes}>
        <tileset firstgid="1" columns="0">{tileset}</tileset>{layers}</map>"#
    )
}

fn layer(attributes: &str, tiles: &[([usize; 2], u32)]) -> String {
    let mut ids = vec![String::from("0"); 64];
    for &([column, row], tile) in tiles {
        ids[row * 8 + column] = tile.to_string();
    }
    format!(r#"<layer {attributes}><data encoding="csv">{}</data></layer>"#, ids.join(","))
}

/// A screen of 128 by 128 that shows a map.
fn showing(source: String) -> (Studio, Id<TileMap>) {
    let png =
        |width, height, color| Pixels::from_fn(width, height, |_, _| Color::hex(color)).unwrap().to_png().unwrap();
    let files = Files::memory([
        ("map.tmx", source.into_bytes()),
        ("green.png", png(16, 32, GREEN)),
        ("white.png", png(16, 32, WHITE)),
        ("blue.png", png(16, 16, BLUE)),
        ("yellow.png", png(16, 16, YELLOW)),
        ("small.png", png(8, 8, WHITE)),
        ("wide.png", png(24, 12, BLUE)),
        ("strip.png", png(1, 64, BLUE)),
        ("thin.png", png(2, 64, BLUE)),
    ]);
    let mut s = Studio::of(App::new("").design_size(128, 128).files(files));
    let map = s.add(TileMap::new(s.d.load("map.tmx").unwrap()));
    (s, map)
}

fn color_at(s: &mut Studio, point: impl Into<Vec2>) -> u32 {
    let point = point.into();
    rgb(&s.shoot(), point.x as u32, point.y as u32)
}

fn node_of(s: &Studio, map: Id<TileMap>, name: &str) -> Id {
    s.d.content(map).unwrap().layer(name).unwrap()
}

fn text(object: &str, text: &str, words: &str) -> String {
    let text = format!(r##"<text color="#ffffff" {text}>{words}</text>"##);
    tmx("", "", &format!("<objectgroup><object {object}>{text}</object></objectgroup>"))
}

#[test]
fn text_is_cut_to_its_box_however_it_is_aligned() {
    let its_box = Rect::new([34.0, 64.0], [60.0, 20.0]);
    for style in [r#"wrap="1""#, r#"wrap="1" valign="bottom""#, r#"halign="center""#, r#"halign="right""#] {
        let (mut s, _) = showing(text(r#"x="34" y="44" width="60" height="20""#, style, "one two three four"));
        let ink = inked(&s.shoot());
        assert_eq!(ink.union(its_box), its_box, "{style}");
    }
    let turned = r#"x="64" y="34" width="60" height="20" rotation="90""#;
    let ink = inked(&showing(text(turned, r#"wrap="1""#, "one two three four")).0.shoot());
    let its_box = Rect::new([44.0, 34.0], [20.0, 60.0]);
    assert_eq!(ink.union(its_box), its_box);
}

#[test]
fn text_that_fits_or_has_no_box_is_whole_and_takes_no_draw_call_of_its_own() {
    for object in [r#"x="4" y="4" width="100" height="30""#, r#"x="4" y="4""#] {
        let (mut s, _) = showing(text(object, "", "one two"));
        assert!(inked(&s.shoot()).size().x > 40.0);
        s.add(Sprite::new(plain(4, Color::WHITE)));
        s.d.step(0.1).unwrap();
        assert_eq!(s.d.stats().draw_calls, 1);
    }
}

#[test]
fn each_frame_is_stretched_to_the_tile_that_it_animates_and_its_offset_with_it() {
    let tiles = r#"<tile id="0"><image source="small.png"/>
        <animation><frame tileid="1" duration="200"/><frame tileid="0" duration="200"/></animation></tile>
        <tile id="1"><image source="wide.png"/></tile>"#;
    for (offset, first, second) in
        [("", [16.0, 96.0], [16.0, 96.0]), (r#"<tileoffset x="12" y="6"/>"#, [20.0, 92.0], [28.0, 90.0])]
    {
        let (mut s, _) = showing(tmx("", &format!("{offset}{tiles}"), &layer("", &[([1, 1], 1)])));
        assert_eq!(inked(&s.shoot()), Rect::new(first, [8.0, 8.0]));
        s.d.step(0.01).unwrap();
        s.d.step(0.25).unwrap();
        assert_eq!(inked(&s.shoot()), Rect::new(second, [8.0, 8.0]));
    }
}

#[test]
fn an_animation_stays_on_a_frame_that_has_no_duration() {
    let tiles = TILES.replace(r#"tileid="4" duration="200""#, r#"tileid="4" duration="0""#);
    let (mut s, _) = showing(tmx("", &tiles, &layer("", &[([1, 1], BLINKER)])));
    s.d.step(0.01).unwrap();
    assert_eq!(color_at(&mut s, [24.0, 100.0]), GREEN);
    for _ in 0..4 {
        s.d.step(0.23).unwrap();
        assert_eq!(color_at(&mut s, [24.0, 100.0]), WHITE);
    }
}

#[test]
fn a_tile_that_its_stretched_offset_brings_into_view_is_drawn() {
    let tiles = r#"<tileoffset x="-100" y="0"/><tile id="0"><image source="small.png"/></tile>"#;
    let source = tmx("", tiles, &layer("", &[([0, 1], 1)])).replace("columns", r#"tilerendersize="grid" columns"#);
    let (mut s, map) = showing(source);
    s.d[map].position.x = 300.0;
    assert_eq!(inked(&s.shoot()), Rect::new([100.0, 96.0], [16.0, 16.0]));
}

#[test]
fn a_narrow_image_repeats_across_a_wide_view() {
    for image in ["strip.png", "thin.png"] {
        let (mut s, map) =
            showing(tmx("", "", &format!(r#"<imagelayer repeatx="1"><image source="{image}"/></imagelayer>"#)));
        s.d[map].scale.x = 0.03;
        assert_eq!(inked(&s.shoot()), Rect::new([0.0, 64.0], [128.0, 64.0]), "{image}");
    }
}

/// A screen of 128 by 128 that shows a map of 8 by 8 cells, which `fill` is given with the first of `tiles`.
fn made_in_code(tiles: Vec<Image>, fill: impl FnOnce(&mut MapData, Tile)) -> (Studio, Id<TileMap>) {
    let mut data = MapData::new(Grid::orthogonal([8, 8], [16, 16]));
    let first = data.add_tileset(Tileset::new("tiles", tiles));
    fill(&mut data, first);
    let mut s = Studio::new(128, 128);
    let map = s.add(TileMap::new(TiledMap::new(data).unwrap()));
    (s, map)
}

fn one_tile(name: &str, grid: Grid, cell: [i32; 2], tile: Tile) -> Layer {
    let mut cells = Cells::default();
    cells.set(cell, tile);
    let mut layer = Layer::tiles(name, cells);
    layer.grid = Some(grid);
    layer
}

#[test]
fn a_map_made_in_code_looks_like_the_same_one_from_a_file() {
    let layers = format!(
        r#"<imagelayer repeatx="1"><image source="yellow.png"/></imagelayer><group offsetx="3">{}</group>
        <objectgroup><object gid="2" x="70" y="100" width="30" height="10"/></objectgroup>"#,
        layer("", &[([1, 1], TREE), ([2, 5], BLINKER)])
    );
    let film = |(mut s, _): (Studio, Id<TileMap>)| {
        strip(&[0.01, 0.25].map(|dt| {
            s.d.step(dt).unwrap();
            s.shoot()
        }))
    };
    let from_file = film(showing(tmx("", TILES, &layers)));
    let tall = |color| image(16, 32, |_, _| Color::hex(color));
    let tiles = vec![tall(GREEN), plain(16, Color::hex(BLUE)), tall(GREEN), tall(WHITE)];
    let from_code = film(made_in_code(tiles, |map, tree| {
        map.tile_mut(tree + 2).unwrap().animation = vec![(tree + 2, 0.2), (tree + 3, 0.2)];
        let trees = [one_tile("", map.grid, [1, 1], tree), one_tile("", map.grid, [2, 5], tree + 2)];
        map.layers = vec![
            Layer::image("", plain(16, Color::hex(YELLOW)), [true, false]),
            Layer::group("", trees),
            Layer::objects("", [Object::tile(tree + 1, Rect::new([70.0, 28.0], [30.0, 10.0]))]),
        ];
        map.layers[1].offset.x = 3.0;
    }));
    assert_eq!([24, 40, 169].map(|x| rgb(&from_code, x, 40)), [0, GREEN, WHITE]);
    assert_same("made in code", &from_code, &from_file);
}

#[test]
fn a_layer_with_a_grid_of_its_own_draws_on_that_from_its_offset() {
    for (grid, corner) in [
        (Grid::orthogonal([3, 3], [8, 8]), [8.0, 8.0]),
        (Grid::orthogonal([2, 4], [40, 24]), [40.0, 48.0]),
        (Grid::isometric([3, 3], [32, 16]), [32.0, 16.0]),
        (Grid::hexagonal([3, 3], [16, 16], Stagger::OddRows, 8), [24.0, 12.0]),
        (Grid::oblique([3, 3], [16, 16], [4.0, 0.0]), [24.0, 16.0]),
    ] {
        for fits_grid in [false, true] {
            let (mut s, _) = made_in_code(vec![plain(8, Color::WHITE)], |map, tile| {
                map.tilesets[0].fits_grid = fits_grid;
                map.layers.push(one_tile("", grid, [1, 1], tile));
                map.layers[0].offset = vec2(5.0, 7.0);
            });
            let size = if fits_grid { grid.cell_size } else { Vec2::splat(8.0) };
            assert_eq!(inked(&s.shoot()), Rect::new(Vec2::from(corner) + vec2(5.0, 7.0), size), "{grid:?}");
        }
    }
}

#[test]
fn a_huge_tile_shows_from_a_cell_far_out_of_view_whenever_it_was_put_there() {
    for later in [false, true] {
        let (mut s, map) = made_in_code(vec![plain(16, Color::WHITE), plain(700, Color::hex(BLUE))], |map, small| {
            map.layers.push(one_tile("ground", map.grid, [-40, 7], if later { small } else { small + 1 }));
        });
        s.d.step(0.1).unwrap();
        if later {
            let ground = node_of(&s, map, "ground");
            s.d.visual_mut::<TileLayer>(ground).unwrap().cells.set([-40, 7], Tile(2));
        }
        assert_eq!(inked(&s.shoot()), Rect::new([0.0, 0.0], [60.0, 128.0]));
    }
}
