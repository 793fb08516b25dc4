//! Aseprite's own files, as they are drawn.

mod corpus;
#[path = "../logic/aseprite/write.rs"]
pub mod write;

use super::ldtk::write as ldtk;
use super::*;
use serde_json::json;
use write::*;

/// A picture of one node, whose bottom left is the picture's, on a clear ground.
fn drawn<V: Drawable>(studio: &mut Studio, node: NodeBuilder<V>, size: Vec2) -> Pixels {
    studio.d.set_background(Color::TRANSPARENT);
    studio.d.set_design_size(size, Resolution::Fit);
    studio.d.feed(InputEvent::Resized(size.as_uvec2()));
    studio.d.step(0.1).unwrap();
    studio.alone(node.anchor([0.0, 0.0]))
}

fn drawn_image(studio: &mut Studio, image: &Image) -> Pixels {
    drawn(studio, Sprite::new(image.clone()), image.size())
}

#[test]
fn trimmed_frames_and_their_slices_lie_where_they_do_on_the_canvas() {
    let first = [layer("ink"), slice("eye", 0, &[&[1, 3, 2, 3, 2]]), cel(0, "rg").at(1, 0)];
    let atlas = ase([6, 4], first).then([cel(0, "b/y").at(4, 2)]).then([]).atlas();
    let mut studio = Studio::new(8, 8);
    let frames: Vec<_> = atlas.images().map(|(_, image)| letters(&drawn_image(&mut studio, image))).collect();
    assert_eq!(frames, [".rg.../....../....../......", "....../....../....b./....y.", "....../....../....../......"]);
    assert_eq!(letters(&drawn_image(&mut studio, &atlas.slices()[0].image)), ".b./.y.");
}

#[test]
fn a_trimmed_frame_is_smoothed_as_the_whole_canvas_is() {
    let file = ase([8, 8], [layer("ink"), cel(0, "rg/by").at(2, 3)]);
    let mut studio = Studio::on_slate(40, 40);
    let images = [file.atlas().image("0").unwrap(), file.load().unwrap()];
    let [trimmed, whole] = images.map(|image| studio.alone(Sprite::new(image).scale(5.0).at([20.0, 20.0])));
    assert_same("trimmed frame", &trimmed, &whole);
}

#[test]
fn a_tiled_map_takes_its_tiles_from_the_first_frame() {
    let map = r#"<map width="2" height="1" tilewidth="1" tileheight="1"><tileset firstgid="1" tilewidth="1" tileheight="1">
        <image source="a.ase"/></tileset><layer><data encoding="csv">2,1</data></layer></map>"#;
    let tiles = ase([2, 1], [layer("ink"), cel(0, "rg")]).then([cel(0, "by")]);
    let map = Assets::new(Files::memory([("a.tmx", map.into()), ("a.ase", tiles.bytes())])).load("a.tmx").unwrap();
    assert_eq!(letters(&drawn(&mut Studio::new(8, 8), TileMap::new(map), vec2(2.0, 1.0))), "gr");
}

#[test]
fn an_ldtk_tileset_has_all_frames_in_a_square() {
    let mut studio = Studio::new(8, 8);
    for (colors, columns) in [("r", 1), ("rg", 2), ("rgby", 2), ("rgbyw", 3)] {
        let mut frames = colors.chars().map(|letter| packed_cel(0, [8, 8], &rgba(letter).repeat(64)));
        let first = ase([8, 8], [layer("ink"), frames.next().unwrap()]);
        let file = frames.fold(first, |file, cel| file.then([cel]));
        let last = colors.len() as u32 - 1;
        let tile = ldtk::with(ldtk::tile(last, 0, 0), json!({"src": [last % columns * 8, last / columns * 8]}));
        let mut project = ldtk::one_level([ldtk::tiles("Ground", [tile])]);
        let size = json!({"pxWid": columns * 8, "pxHei": columns * 8});
        project["defs"]["tilesets"][0] = ldtk::with(ldtk::tileset(1, "a.aseprite"), size);
        let map = ldtk::load_with(&project, &[("a.aseprite", file.bytes())]).unwrap().level("A").unwrap().map();
        let picture = drawn(&mut studio, TileMap::new(map), vec2(32.0, 24.0));
        assert_eq!(picture.get(4, 4).unwrap().to_bytes(), rgba(colors.chars().last().unwrap()), "{colors}");
    }
}
