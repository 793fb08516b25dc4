//! The nodes of a map's layers: finding them, editing and reloading them, and what sorting by y costs.

use super::formats::files;
use super::*;
use proscenium::tiled::{Cells, Grid, Layer, MapData, Stagger, TerrainSet, Tileset};
use proscenium_tests::desktop::wait_for;

/// A map whose tile 1 is 32 pixels high, in cells of 16, and whose tile 2 is animated.
fn tmx(side: usize, attributes: &str, layers: &str) -> String {
    format!(
        r#"<map width="{side}" height="{side}" tilewidth="16" tileheight="16" {attributes}><tileset firstgid="1">
        <tile id="0"><image source="sheet.png"/></tile><tile id="1"><image source="sheet.png"/>
        <animation><frame tileid="0" duration="500"/><frame tileid="1" duration="500"/></animation></tile>
        </tileset>{layers}</map>"#
    )
}

/// A layer of 2 by 2.
fn layer(name: &str, ids: &str) -> String {
    format!(r#"<layer name="{name}"><data encoding="csv">{ids}</data></layer>"#)
}

fn showing(source: String) -> (Director, Id<TileMap>) {
    let (mut d, scene) = game();
    let map = d.add(scene, TileMap::new(files([("a.tmx", source)]).load("a.tmx").unwrap()));
    (d, map)
}

fn node_of(d: &Director, map: Id<TileMap>, name: &str) -> Id {
    d.content(map).unwrap().layer(name).unwrap()
}

fn names(d: &Director, parent: Id<impl Sized>) -> String {
    d.children(parent).map(|child| d.name(child).unwrap_or("?")).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_layer_is_found_within_groups_and_past_objects_of_its_name() {
    let layers = format!(
        r#"<objectgroup name="props"><object name="walls" gid="1"/></objectgroup><group name="town">{}{}</group>"#,
        layer("walls", "1,0,0,0"),
        layer("walls", "0,0,0,1")
    );
    let (d, map) = showing(tmx(2, "", &layers));
    let town: Vec<Id> = d.children(node_of(&d, map, "town")).collect();
    assert_eq!(node_of(&d, map, "walls"), town[0]);
    assert_eq!(d.content(map).unwrap().layer("roof"), None);
    let all: Vec<(&str, Id)> = d.content(map).unwrap().layers().map(|(layer, node)| (&*layer.name, node)).collect();
    assert_eq!(all[2..], [("walls", town[0]), ("walls", town[1])]);
}

/// A map of 10 by 10 whose one layer is empty and has `grid`. The bits of a tile's number are its corners with water.
fn pond(grid: Grid) -> TiledMap {
    let mut tileset = Tileset::new("water", vec![white(8); 16]);
    let marks = |bits: u8| [0, bits & 1, 0, bits >> 1 & 1, 0, bits >> 2 & 1, 0, bits >> 3];
    tileset.terrain_sets.push(TerrainSet::new("shores", ["water"], (1..16).map(|bits| (bits.into(), marks(bits)))));
    let mut map = MapData::new(Grid::orthogonal([10, 10], [16, 16]));
    map.add_tileset(tileset);
    map.layers.push(Layer::tiles("ground", Cells::default()));
    map.layers[0].grid = Some(grid);
    TiledMap::new(map).unwrap()
}

#[test]
fn terrain_is_painted_on_the_grid_of_a_shown_layer_and_on_that_node_alone() {
    for grid in [Grid::orthogonal([20, 20], [8, 8]), Grid::staggered([20, 20], [8, 8], Stagger::OddRows)] {
        let (mut d, scene) = game();
        let level = pond(grid);
        let maps = [(); 2].map(|()| d.add(scene, TileMap::new(level.clone())));
        let [ground, other] = maps.map(|map| d.cast::<TileLayer>(node_of(&d, map, "ground")).unwrap());
        d.step(0.1).unwrap();
        let before = d.content(ground).unwrap().cells.clone();

        let layer = d.content_mut(ground).unwrap();
        assert_fails(layer.terrain("lava"), &["\"lava\"", "shores/water"]);
        layer.terrain("water").unwrap().paint([[15, 15]]);
        d.step(0.1).unwrap();
        assert_eq!(d.stats().quads, 9);
        let layer = d.content(ground).unwrap();
        let middle = grid.cell_rect([15, 15]).center();
        assert!(layer.tile_at(middle).is_some());
        let changed: Vec<IVec2> = layer.cells.changed_since(&before).collect();
        assert_eq!(changed.len(), 9);
        assert!(changed.iter().all(|&cell| (grid.cell_rect(cell).center() - middle).abs().max_element() <= 8.0));
        assert_eq!(d.content(other).unwrap().cells.iter().count(), 0);

        d.content_mut(ground).unwrap().terrain("water").unwrap().erase([[15, 15]]);
        d.step(0.1).unwrap();
        assert_eq!(d.stats().quads, 0);
    }
}

#[test]
fn a_huge_picture_in_the_map_costs_only_the_layers_that_hold_it() {
    let [plain, with_picture] = [16, 1000].map(|side| {
        let (mut d, scene) = game();
        let mut map = MapData::new(Grid::orthogonal([300, 300], [16, 16]));
        let grass = map.add_tileset(Tileset::new("all", [white(16), white(side)]));
        map.layers.push(Layer::tiles("ground", Cells::from_fn([300, 300], |_| grass)));
        d.add(scene, TileMap::new(TiledMap::new(map).unwrap()).at([-2000.0, -2000.0]));
        d.step(0.1).unwrap();
        d.stats().quads
    });
    assert!(plain > 800 * 600 / 256);
    assert_eq!(with_picture, plain);
}

#[test]
fn layers_that_cannot_sort_are_an_error_that_says_why() {
    let far = layer("far", "0,0,0,0").replace("name", r#"parallaxx="0.5" name"#);
    let layers = format!(r#"{}{}<group name="all">{far}</group>"#, layer("a", "1,0,0,0"), layer("b", "1,0,0,0"));
    let (mut d, map) = showing(tmx(2, "", &layers));
    assert_fails(d.sort_layers_by_y(map, &["a", "tress"]), &["\"tress\"", "\"far\""]);
    assert_fails(d.sort_layers_by_y(map, &[]), &["at least one"]);
    assert_fails(d.sort_layers_by_y(d.scene().unwrap(), &["a"]), &["not a TileMap"]);
    assert_fails(d.sort_layers_by_y(map, &["a", "far"]), &["\"far\"", "parallax"]);
    assert_fails(d.sort_layers_by_y(map, &["all", "b"]), &["\"far\"", "parallax"]);
    assert_eq!(names(&d, map), "a, b, all");

    let actors = d.sort_layers_by_y(map, &["a", "b"]).unwrap();
    assert_eq!(d.sort_layers_by_y(map, &["a", "b"]).unwrap(), actors);
    assert_fails(d.sort_layers_by_y(map, &["b"]), &["\"b\"", "already"]);
    assert_eq!(names(&d, map), "a, b, among a and b, all");
    d.remove(actors);
    d.sort_layers_by_y(map, &["b"]).unwrap();
    assert_eq!(names(&d, map), "a, b, among b, all");
}

#[test]
fn sorting_adds_no_node_but_the_one_that_it_returns_and_moves_none() {
    let props = r#"<objectgroup name="props"><object name="well" gid="1" x="3" y="30"/></objectgroup>"#;
    let (mut d, map) = showing(tmx(2, "", &(layer("trees", "1,1,1,0") + props)));
    d.step(0.1).unwrap();
    let well = d.find(map, "well").unwrap();
    let before = (d.stats().nodes + 1, d.parent(well), d[well].position, d[well].anchor);
    let actors = d.sort_layers_by_y(map, &["trees", "props"]).unwrap();
    d.step(0.1).unwrap();
    assert_eq!((d.stats().nodes, d.parent(well), d[well].position, d[well].anchor), before);

    d.add(actors, Sprite::new(white(4)).at([8.0, 8.0]).name("hero"));
    d.step(0.1).unwrap();
    assert_eq!((&*names(&d, actors), d.stats().quads), ("hero", 5));
    d.remove_children(actors);
    d.step(0.1).unwrap();
    assert_eq!((&*names(&d, actors), d.stats().quads), ("", 4));
    d.remove(map);
    steps(&mut d, 2, 0.1);
    assert_eq!(d.stats().nodes, 1);
}

#[test]
fn the_state_of_a_sorted_map_does_not_depend_on_how_much_is_in_view() {
    let [narrow, wide] = [200, 900].map(|side| {
        let (mut game, scene) = tested(App::new("").design_size(side, side).seed(1));
        let map = game.add(scene, TileMap::new(pond(Grid::orthogonal([50, 50], [16, 16]))));
        let ground = node_of(&game, map, "ground");
        game.visual_mut::<TileLayer>(ground).unwrap().cells = Cells::from_fn([50, 50], |_| Tile(1));
        game.sort_layers_by_y(map, &["ground"]).unwrap();
        game.frames(2).unwrap();
        (game.stats().quads, game.state_hash())
    });
    assert!(narrow.0 < wide.0);
    assert_eq!(narrow.1, wide.1);
}

/// A sorted map that is full of one tile, with an actor in the middle whom the camera looks at.
fn forest(side: i32, attributes: &str, tile: u32) -> (Director, Id<Sprite>, Id<Camera>) {
    let (mut d, map) = showing(tmx(side as usize, &format!(r#"infinite="1" {attributes}"#), &layer("trees", "")));
    let actors = d.sort_layers_by_y(map, &["trees"]).unwrap();
    let trees = node_of(&d, map, "trees");
    let layer = d.visual_mut::<TileLayer>(trees).unwrap();
    for at in 0..side * side {
        layer.cells.set([at % side, at / side], Tile(tile));
    }
    let middle = layer.grid().cell_rect([side / 2, side / 2]).center();
    let hero = d.add(actors, Sprite::new(white(8)).at(middle));
    let camera = d.add(d.scene().unwrap(), Camera::new().at(middle));
    d.step(0.01).unwrap();
    (d, hero, camera)
}

#[test]
fn a_huge_sorted_map_takes_the_nodes_quads_and_calls_of_a_small_one() {
    for attributes in ["", r#"orientation="isometric""#, r#"orientation="hexagonal" hexsidelength="8""#] {
        let [small, huge] = [200, 600].map(|side| {
            let (mut d, _, camera) = forest(side, attributes, 1);
            [0.0, 130.0, -190.0].map(|step| {
                d.translate(camera, [step, step]);
                d.step(0.01).unwrap();
                let stats = d.stats();
                assert!(stats.quads > 800 * 600 / 256 && stats.nodes == 6, "{stats:?}");
                (stats.nodes, stats.quads, stats.draw_calls)
            })
        });
        assert_eq!(huge, small, "{attributes}");
        assert!(huge.iter().all(|&(_, _, calls)| calls == 1), "{huge:?}");
    }
}

#[test]
fn a_steady_frame_of_a_sorted_map_allocates_nothing() {
    let (mut d, hero, _) = forest(100, "", 2);
    let mut pace = |frames: usize| {
        for frame in 0..frames {
            d.translate(hero, [0.0, if frame % 20 < 10 { 4.0 } else { -4.0 }]);
            d.step(0.01).unwrap();
        }
    };
    pace(900);
    assert_eq!(allocation_counter::measure(|| pace(100)).count_total, 0);
}

#[test]
fn thousands_of_children_keep_the_order_of_a_stable_sort_through_any_changes() {
    let (mut d, parent, _) = game_with_node();
    d.set_seed(3);
    let image = white(2);
    let add = |d: &mut Director| {
        let node =
            Sprite::new(image.clone()).at([0.0, d.random(0..900) as f32]).z(d.random(-1..9) / 4 - d.random(0..9) / 8);
        let child = d.add(parent, node).untyped();
        for _ in 0..[0, 0, 0, 2][d.random(0..4)] + 600 * i32::from(d.random(0..1500) == 0) {
            d.add(child, Node::group().z(d.random(-1..1)));
        }
        child
    };
    let mut children: Vec<Id> = (0..4000).map(|_| add(&mut d)).collect();
    d.step(0.1).unwrap();
    d.set_sort_by_y(parent, true);
    for _ in 0..80 {
        for _ in 0..d.random(0..6) {
            let at = d.random(0..children.len());
            let child = children[at];
            match d.random(0..8) {
                0 => d[child].position.y = d.random(0..900) as f32,
                1 => d[child].z = d.random(-1..3),
                2 => {
                    d.remove(child);
                    children[at] = add(&mut d);
                }
                _ => d.translate(child, [0.0, d.random(-40..40) as f32]),
            }
        }
        let mut wanted: Vec<Id> = d.children(parent).collect();
        wanted.sort_by_key(|&child| (d[child].z, -d[child].position.y as i32));
        d.step(0.1).unwrap();
        assert!(d.children(parent).eq(wanted));
        d.check_invariants().unwrap();
    }
}

/// A game that shows a map of 2 by 2 from a folder, and follows its file.
struct Editor {
    game: Tester,
    map: Id<TileMap>,
    folder: tempfile::TempDir,
}

impl Editor {
    fn new(layers: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Pixels::from_fn(32, 32, |_, _| Color::RED).unwrap().save(folder.path().join("sheet.png")).unwrap();
        std::fs::write(folder.path().join("a.tmx"), tmx(2, "", layers)).unwrap();
        let (mut game, scene) = tested(App::new("").files(Files::folder(folder.path())).dev_tools(true));
        let level = game.load("a.tmx").unwrap();
        let map = game.add(scene, TileMap::new(level));
        game.frames(1).unwrap();
        Self { game, map, folder }
    }

    /// Saves the map, and plays until the game has it.
    fn save(&mut self, layers: &str) {
        let version = format!("frame {}", self.game.frame_count());
        std::fs::write(self.folder.path().join("draft~"), tmx(2, &format!(r#"class="{version}""#), layers)).unwrap();
        std::fs::rename(self.folder.path().join("draft~"), self.folder.path().join("a.tmx")).unwrap();
        wait_for("the reload", || {
            self.game.frames(1).unwrap();
            (self.game.content(self.map).unwrap().map().class == version).then_some(())
        });
    }
}

#[test]
fn actors_outlive_a_reload_and_stay_just_in_front_of_their_layers() {
    let mut editor = Editor::new(&layer("trees", "1,0,0,0"));
    let actors = editor.game.sort_layers_by_y(editor.map, &["trees"]).unwrap();
    editor.game.add(actors, Node::group().name("hero"));
    editor.save(&format!(r#"<group name="new">{}</group>{}"#, layer("trees", "0,0,1,1"), layer("roof", "1,0,0,0")));
    assert_eq!(names(&editor.game, editor.map), "new, among trees, roof");
    assert_eq!((&*names(&editor.game, actors), editor.game.stats().quads), ("hero", 3));
    assert_eq!(editor.game.parent(node_of(&editor.game, editor.map, "trees")), editor.game.node("new").ok());
}

#[test]
fn a_reload_puts_layers_in_the_files_order_around_the_games_nodes() {
    let layers = |names: &str| names.split(' ').map(|name| layer(name, "0,0,0,0")).collect::<String>();
    let mut editor = Editor::new(&layers("a b c"));
    let map = editor.map;
    editor.game.add(map, Node::group().name("hero"));
    let roof = node_of(&editor.game, map, "c");
    editor.game.reorder(roof, 0);
    editor.game.add(map, Node::group().name("rain"));
    editor.save(&layers("under b a c over"));
    assert_eq!(names(&editor.game, map), "under, b, a, hero, c, over, rain");
    assert_eq!(node_of(&editor.game, map, "c"), roof);
}
