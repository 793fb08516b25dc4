//! LDtk levels, as they are drawn.

mod corpus;
mod reload;
#[path = "../logic/ldtk/write.rs"]
pub mod write;

use super::*;
use proscenium::ldtk;
use proscenium_tests::programs::example;
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use write::*;

/// The level `A`, on black.
fn picture(project: &ldtk::Project) -> Pixels {
    Studio::new(32, 24).alone(TileMap::new(project.level("A").unwrap().map()).filter(Filter::Nearest))
}

/// The colours along a row, which is counted from the top as LDtk does, as a letter for each pixel.
fn row(picture: &Pixels, y: u32) -> String {
    let letter = |x| match rgb(picture, x, picture.height() - 1 - y) {
        0x000000 => '.',
        0xff0000 => 'r',
        0x00ff00 => 'g',
        0x0000ff => 'b',
        0xffff00 => 'y',
        0xffffff => 'w',
        _ => '?',
    };
    (0..picture.width()).map(letter).collect()
}

/// What the viewer draws of a file.
fn view(file: &Path, arguments: &[&str]) -> Result<Pixels> {
    let out = tempfile::Builder::new().suffix(".png").tempfile()?;
    let run = example("view").arg(file).args(arguments).arg("--screenshot").arg(out.path()).output()?;
    if !run.status.success() {
        return Err(String::from_utf8_lossy(&run.stderr).into_owned().into());
    }
    Pixels::decode("the screenshot", &fs::read(out.path())?)
}

#[test]
fn tiles_flip_four_ways() {
    let placed = [0, 1, 2, 3].map(|flips| with(tile(QUARTERS, flips * 8, 0), json!({"f": flips})));
    let drawn = picture(&load(&one_level([tiles("Ground", placed)])));
    assert_eq!(row(&drawn, 0), "rrrrggggggggrrrrbbbbyyyyyyyybbbb");
    assert_eq!(row(&drawn, 7), "bbbbyyyyyyyybbbbrrrrggggggggrrrr");
}

#[test]
fn stacked_translucent_and_shifted_tiles_are_drawn_in_the_files_order() {
    let mut random = oorandom::Rand32::new(16);
    let sheet = Pixels::decode("a.png", &sheet()).unwrap();
    for _ in 0..12 {
        let mut wanted = Pixels::from_fn(32, 24, |_, _| Color::BLACK).unwrap();
        let mut placed = Vec::new();
        for _ in 0..30 {
            let (id, flips) = (random.rand_range(0..5), random.rand_range(0..4));
            let step = [8, 8, 1][random.rand_range(0..3) as usize];
            let [x, y] = [40, 32].map(|side| (random.rand_range(0..side) / step * step) as i32 - 8);
            let alpha = [1.0, 1.0, 0.5][random.rand_range(0..3) as usize];
            placed.push(with(tile(id, x, y), json!({"f": flips, "a": alpha})));
            for (across, down) in (0..64u32).map(|index| (index % 8, index / 8)) {
                let over = sheet.get(id * 8 + (across ^ (flips % 2 * 7)), down ^ (flips / 2 * 7)).unwrap();
                let (x, y) = (across.wrapping_add_signed(x), down.wrapping_add_signed(y));
                if let Some(under) = wanted.get(x, y) {
                    wanted.set(x, y, under.lerp(over.with_alpha(1.0), over.a * alpha));
                }
            }
        }
        assert_same("ldtk-stacks", &picture(&load(&one_level([auto_layer("Rules", placed)]))), &wanted);
    }
}

#[test]
fn layers_are_moved_faded_and_hidden_and_neither_values_nor_entities_are_drawn() {
    let hero =
        with(entity("Hero", "hero", json!([])), json!({"__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 8, "h": 8}}));
    let drawn = picture(&load(&one_level([
        entities([hero]),
        int_grid("Walls", [1; 12]),
        with(tiles("Hidden", [tile(BLUE, 0, 0), tile(BLUE, 0, 0)]), json!({"visible": false})),
        with(tiles("Moved", [tile(GREEN, 0, 0)]), json!({"__pxTotalOffsetX": 3, "__pxTotalOffsetY": 5})),
        with(tiles("Faded", [tile(RED, 24, 16)]), json!({"__opacity": 0.5})),
    ])));
    assert_eq!([4, 13].map(|y| row(&drawn, y)), [".".repeat(32), ".".repeat(32)]);
    assert_eq!(row(&drawn, 5), "...gggggggg.....................");
    assert_rgb(&drawn, [28, 4], 0x800000);
}

#[test]
fn a_tile_of_another_size_than_its_cell_is_placed_by_the_layers_pivot() {
    let first_row = |grid: u32, pivot: f32, flips: u32| {
        let placed = [with(tile(QUARTERS, 16, 0), json!({"f": flips}))];
        let mut file = one_level([with(tiles("Props", placed), json!({"__gridSize": grid}))]);
        file["defs"]["layers"][0] = json!({"uid": 10, "tilePivotX": pivot, "tilePivotY": pivot});
        row(&picture(&load(&file)), 0)
    };
    assert_eq!(first_row(4, 0.0, 0), "................rrrrgggg........");
    assert_eq!(first_row(4, 0.0, 1), "............ggggrrrr............");
    assert_eq!(first_row(4, 1.0, 0), "............bbbbyyyy............");
    assert_eq!(first_row(16, 0.0, 0), "................rrrrgggg........");
}

#[test]
fn an_actor_walks_behind_and_in_front_of_a_stack_of_tiles() {
    let trees = with(tiles("Trees", [tile(GREEN, 8, 8), tile(HALF, 8, 8)]), json!({"__pxTotalOffsetY": 2}));
    let project = load(&one_level([trees]));
    let mut studio = Studio::new(32, 24);
    let map = studio.add(TileMap::new(project.level("A").unwrap().map()).filter(Filter::Nearest));
    let actors = studio.d.sort_layers_by_y(map, &["Trees"]).unwrap();
    let feet = studio.d.to_local(actors, [6.0, 7.0]).unwrap();
    let hero = studio.d.add(actors, Sprite::new(plain(8, Color::RED)).anchor([0.0, 0.0]).at(feet));
    assert_eq!(row(&studio.shoot(), 13), "......rrwwwwgggg................");
    studio.d[hero].position.y -= 2.0;
    assert_eq!(row(&studio.shoot(), 13), "......rrrrrrrrgg................");
}

#[test]
fn a_sheet_is_cut_by_its_padding_and_spacing() {
    let mut file = one_level([tiles("Ground", [with(tile(RED, 0, 0), json!({"src": [12, 12]}))])]);
    file["defs"]["tilesets"][0] =
        with(tileset(1, "b.png"), json!({"pxWid": 21, "pxHei": 21, "padding": 1, "spacing": 3}));
    let sheet = png(21, 21, |x, y| if x.min(y) >= 12 && x.max(y) < 20 { Color::GREEN } else { Color::RED });
    let drawn = picture(&load_with(&file, &[("b.png", sheet)]).unwrap());
    assert_eq!([0, 7].map(|y| row(&drawn, y)), ["gggggggg........................"; 2]);
}

#[test]
fn a_background_is_cropped_scaled_and_placed_or_repeats_from_its_pivot() {
    let drawn = |background: Value| {
        let file = project([with(with(level("A", json!([])), json!({"bgRelPath": "a.png"})), background)]);
        assert_eq!(load(&file).level("A").unwrap().map().objects().count(), 0);
        picture(&load(&file))
    };
    let place = json!({"topLeftPx": [2, 4], "scale": [2, 0.5], "cropRect": [6.5, 0, 11, 8]});
    let cropped = drawn(json!({"bgPos": "CoverDirty", "__bgPos": place}));
    assert_eq!([4, 7].map(|y| row(&cropped, y)), ["..rrrggggggggggggggggbbb........"; 2]);
    assert_eq!([3, 8].map(|y| row(&cropped, y)), [".".repeat(32), ".".repeat(32)]);

    let place = json!({"topLeftPx": [0, 0], "scale": [1, 1], "cropRect": [24, 0, 8, 8]});
    let repeated = drawn(json!({"bgPos": "Repeat", "bgPivotX": 1, "bgPivotY": 0, "pxWid": 22, "__bgPos": place}));
    assert_eq!([0, 16].map(|y| row(&repeated, y)), ["rrggggrrrrggggrrrrgggg.........."; 2]);
}

#[test]
fn parallax_lines_up_at_the_levels_middle_and_scales_about_the_camera() {
    let seen = |scaling: bool, camera: [f32; 2], y: u32| {
        let mut file = one_level([tiles("Far", [tile(RED, 8, 8)])]);
        file["defs"]["layers"][0] =
            json!({"uid": 10, "parallaxFactorX": 0.5, "parallaxFactorY": 0.5, "parallaxScaling": scaling});
        let mut studio = Studio::new(32, 24);
        studio.add(Camera::new().at(camera));
        row(&studio.alone(TileMap::new(load(&file).level("A").unwrap().map()).filter(Filter::Nearest)), y)
    };
    assert_eq!(seen(false, [16.0, 12.0], 8), "........rrrrrrrr................");
    assert_eq!(seen(false, [24.0, 20.0], 19), "....rrrrrrrr....................");
    assert_eq!(seen(true, [16.0, 12.0], 10), "............rrrr................");
    assert_eq!(seen(true, [16.0, 12.0], 9), "................................");
    assert_eq!(seen(true, [24.0, 12.0], 13), "........rrrr....................");
}

#[test]
fn a_layer_that_scales_but_has_parallax_only_along_y_lines_up_at_the_levels_top() {
    let mut file = one_level([tiles("Far", [tile(RED, 8, 8)])]);
    file["defs"]["layers"][0] = json!({"uid": 10, "parallaxFactorY": 0.5, "parallaxScaling": true});
    let drawn = picture(&load(&file));
    assert_eq!([14, 21].map(|y| row(&drawn, y)), ["........rrrrrrrr................"; 2]);
    assert_eq!([13, 22].map(|y| row(&drawn, y)), [".".repeat(32), ".".repeat(32)]);
}

#[test]
fn a_level_in_its_own_file_may_give_a_layer_another_tileset() {
    let layer = with(tiles("Ground", [tile(RED, 0, 0)]), json!({"__tilesetDefUid": 2, "overrideTilesetUid": 2}));
    let saved = level("A", [layer, tiles("Back", [tile(RED, 8, 0)])]).to_string().into_bytes();
    let mut file = project([external("A", "p/A.ldtkl")]);
    file["defs"]["tilesets"] = json!([tileset(1, "a.png"), tileset(2, "snow.png")]);
    file["defs"]["layers"][0] = json!({"uid": 10, "tilesetDefUid": 1});
    let others = [("p/A.ldtkl", saved), ("snow.png", png(40, 8, |_, _| Color::WHITE))];
    assert_eq!(row(&picture(&load_with(&file, &others).unwrap()), 0), "wwwwwwwwrrrrrrrr................");
}

#[test]
fn the_viewer_draws_a_levels_tiles_at_its_size_on_a_transparent_ground() {
    let layers = [int_grid("Walls", [1; 12]), tiles("Far", [tile(GREEN, 24, 16)])];
    let ragged = with(level("B", layers), json!({"pxWid": 30, "pxHei": 21, "worldX": 40, "bgRelPath": "a.png"}));
    let mut file = project([level("A", json!([])), ragged]);
    file["defs"]["layers"][0] = json!({"uid": 10, "parallaxFactorX": 0.5, "parallaxScaling": true});
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("p.ldtk");
    fs::write(&path, file.to_string()).unwrap();
    fs::write(folder.path().join("a.png"), sheet()).unwrap();
    let wanted = Pixels::from_fn(30, 21, |x, y| if x >= 24 && y >= 16 { Color::GREEN } else { Color::TRANSPARENT });
    assert_same("ldtk-view", &view(&path, &["--level", "B"]).unwrap(), &wanted.unwrap());

    let world = view(&path, &[]).unwrap();
    assert_eq!((world.width(), world.height()), (70, 24));
    assert_eq!([4, 44].map(|x| rgb(&world, x, 8)), [0x204060, 0x102030]);
    assert!(view(&path, &["--level", "C"]).unwrap_err().to_string().contains("it has A, B"));
    assert!(view(&folder.path().join("a.png"), &["--level", "A"]).unwrap_err().to_string().contains("no levels"));
}
