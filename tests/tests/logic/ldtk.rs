//! LDtk projects: their worlds, levels and layers.

mod bad_input;
mod fields;
pub mod write;

use super::*;
use proscenium::ldtk::{Direction, Layout, Project};
use proscenium::tiled::{LayerKind, Property};
use serde_json::{Value, json};
use write::*;

/// A wall along the bottom, a ledge at the top left, and a nameless value at the top right.
const VALUES: [u32; 12] = [5, 0, 0, 2, 0, 0, 0, 0, 1, 1, 1, 1];

fn placed(name: &str, [x, y]: [i32; 2], [width, height]: [u32; 2]) -> Value {
    with(level(name, json!([])), json!({"worldX": x, "worldY": y, "pxWid": width, "pxHei": height}))
}

fn neighbors<'a>(project: &'a Project, name: &str) -> Vec<(Direction, &'a str)> {
    project.neighbors(project.level(name).unwrap()).map(|(direction, level)| (direction, &*level.name)).collect()
}

fn layer_names(map: &TiledMap) -> Vec<&str> {
    map.all_layers().iter().map(|(layer, _)| &*layer.name).collect()
}

#[test]
fn a_level_is_found_by_name_or_iid_and_a_wrong_name_lists_the_right_ones() {
    let project = load(&project([level("Cave", json!([])), level("Tower", json!([]))]));
    assert_eq!(project.level("Tower").unwrap().iid, "Tower-iid");
    assert_eq!(project.level("Cave-iid").unwrap().name, "Cave");
    assert_fails(project.level("cave"), &["p.ldtk", "\"cave\"", "Cave, Tower"]);
    let [world] = project.worlds() else { panic!("there should be one world") };
    assert_eq!((&*world.name, &*world.iid, world.layout), ("World", "only-world", Layout::Free));
}

#[test]
fn levels_lie_in_their_world_with_y_up() {
    let cellar = with(placed("Cellar", [-16, 40], [32, 24]), json!({"worldDepth": -1}));
    let project = load(&project([placed("Hall", [-16, 40], [64, 24]), cellar]));
    assert_eq!(project.level("Hall").unwrap().bounds, Rect::new([-16.0, -64.0], [64.0, 24.0]));
    let at = |point: [f32; 2], depth| project.worlds()[0].level_at(point, depth).map(|level| &*level.name);
    assert_eq!(at([0.0, -50.0], 0), Some("Hall"));
    assert_eq!(at([0.0, -50.0], -1), Some("Cellar"));
    assert_eq!(at([0.0, 50.0], 0), None);
}

#[test]
fn linear_worlds_lay_their_levels_end_to_end_as_neighbours() {
    let world = |name: &str, layout: &str| {
        let sizes = [(1, [32, 24]), (2, [16, 40]), (3, [8, 8])];
        let levels = sizes.map(|(number, size)| placed(&format!("{name}{number}"), [-1, -1], size));
        json!({"identifier": name, "iid": name, "worldLayout": layout, "levels": levels})
    };
    let worlds = [world("Row", "LinearHorizontal"), world("Pit", "LinearVertical")];
    let project = load(&with(project(json!([])), json!({"worldLayout": null, "worlds": worlds})));
    let corners: Vec<[f32; 2]> = project.levels().map(|level| level.bounds.point([0.0, 1.0]).into()).collect();
    assert_eq!(corners, [[0.0, 0.0], [32.0, 0.0], [48.0, 0.0], [0.0, 0.0], [0.0, -24.0], [0.0, -64.0]]);
    assert_eq!(neighbors(&project, "Row2"), [(Direction::West, "Row1"), (Direction::East, "Row3")]);
    assert_eq!(neighbors(&project, "Pit1"), [(Direction::South, "Pit2")]);
    assert_eq!(project.level("Pit3").unwrap().world, "Pit");
}

#[test]
fn neighbours_lie_in_eleven_directions_and_a_deleted_one_is_left_out() {
    use Direction::*;
    let words = ["n", "ne", "e", "se", "s", "sw", "w", "nw", ">", "<", "o"];
    let mut list = words.map(|word| json!({"levelIid": "B-iid", "dir": word})).to_vec();
    list.push(json!({"levelIid": "gone", "dir": "n"}));
    let project = load(&project([with(level("A", json!([])), json!({"__neighbours": list})), level("B", json!([]))]));
    let wanted = [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest, Above, Below, Overlapping];
    assert_eq!(neighbors(&project, "A"), wanted.map(|direction| (direction, "B")));
}

#[test]
fn a_name_that_two_worlds_share_asks_for_an_iid() {
    let world = |iid: &str| json!({"identifier": iid, "iid": iid, "worldLayout": "GridVania", "levels": [with(level("A", json!([])), json!({"iid": iid}))]});
    let project = load(&with(project(json!([])), json!({"worlds": [world("north"), world("south")]})));
    assert_fails(project.level("A"), &["several", "north or south"]);
    assert_eq!(project.level("south").unwrap().world, "south");
}

#[test]
fn an_external_level_names_its_files_from_the_projects_folder() {
    let mut saved = level("A", [tiles("Ground", [tile(RED, 0, 0)])]);
    saved["fieldInstances"] = json!([field("music", "FilePath", "../sound/a.ogg")]);
    let files = [
        ("maps/p.ldtk", project([external("A", "p\\A.ldtkl")]).to_string().into_bytes()),
        ("maps/p/A.ldtkl", format!("\u{feff}{saved:#}").replace('\n', "\r\n").into_bytes()),
        ("maps/a.png", sheet()),
    ];
    let project: Project = Assets::new(Files::memory(files)).load("maps/p.ldtk").unwrap();
    let level = project.level("A").unwrap();
    assert_eq!((layer_names(&level.map()), level.fields.text("music")), (vec!["Ground"], Some("sound/a.ogg")));
}

#[test]
fn layers_keep_their_order_opacity_and_visibility_and_are_nodes_by_name() {
    let walls = with(int_grid("Walls", VALUES), json!({"__tilesetDefUid": 1, "autoLayerTiles": [tile(RED, 0, 16)]}));
    let sky = with(auto_layer("Sky", json!([])), json!({"__opacity": 0.25, "visible": false}));
    let map = load(&one_level([entities(json!([])), walls, sky])).level("A").unwrap().map();
    assert_eq!(layer_names(&map), ["Sky", "Walls tiles", "Walls", "Things"]);
    assert_eq!((map.background, map.grid.pixel_size()), (Some(Color::hex(0x204060)), vec2(32.0, 24.0)));
    let (mut d, scene) = game();
    let node = d.add(scene, TileMap::new(map));
    let sky = d.find(node, "Sky").unwrap();
    assert_eq!((d[sky].opacity, d[sky].visible), (0.25, false));
    let walls = d.find(node, "Walls").unwrap();
    assert_eq!(d.visual_mut::<TileLayer>(walls).unwrap().tile_at([4.0, 4.0]).unwrap().class, "wall");
}

#[test]
fn int_grid_values_are_tiles_with_a_class_and_a_group() {
    let project = load(&one_level([int_grid("Walls", VALUES)]));
    let (level, map) = (project.level("A").unwrap(), project.level("A").unwrap().map());
    let walls = level.int_grid("Walls").unwrap();
    assert_eq!([[0, 0], [3, 0], [1, 2], [1, 1], [4, 0], [-1, 1]].map(|cell| walls.get(cell)), [5, 2, 1, 0, 0, 0]);
    assert_eq!([[4.0, 20.0], [4.0, 4.0], [4.0, -4.0]].map(|point| walls.at(point)), [5, 1, 0]);
    let wall = map.tile(walls.tile(1).unwrap()).unwrap();
    assert_eq!((&*wall.class, wall.properties.text("group"), &wall.image), ("wall", Some("solid"), &None));
    assert_eq!(wall.properties.get("color"), Some(&Property::Color(Some(Color::hex(0x102030)))));
    assert_eq!(walls.tile(3), None);
    assert_fails(level.int_grid("walls"), &["level A", "\"walls\"", "it has Walls"]);
}

#[test]
fn a_value_that_the_layer_no_longer_defines_is_kept() {
    let project = load(&one_level([int_grid("Walls", [9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1])]));
    let walls = project.level("A").unwrap().int_grid("Walls").unwrap();
    assert_eq!((walls.get([0, 0]), walls.get([3, 2])), (9, 1));
}

#[test]
fn an_int_grid_is_solid_where_it_has_values_and_not_where_its_rules_put_tiles() {
    let walls = with(int_grid("Walls", VALUES), json!({"__tilesetDefUid": 1, "autoLayerTiles": [tile(GREEN, 8, 8)]}));
    let map = load(&one_level([walls])).level("A").unwrap().map();
    let solids = map.solids("Walls").unwrap();
    let mut found: Vec<_> = solids.iter().map(|solid| (&*solid.class, solid.one_way)).collect();
    found.sort();
    found.dedup();
    assert_eq!(found, [("", false), ("ledge", true), ("wall", false)]);

    let (mut d, scene) = game();
    let node = d.add(scene, TileMap::new(map.clone()));
    d.add_body(node, Body::from_map(&map, "Walls").unwrap()).unwrap();
    steps(&mut d, 2, 1.0 / 60.0);
    assert_near(d.cast_ray([12.0, 22.0], [12.0, -10.0], u32::MAX).unwrap().point, [12.0, 8.0]);
}

#[test]
fn each_layer_has_its_own_grid_which_hangs_from_the_top_left_of_a_level_of_any_size() {
    let coarse = json!({"__gridSize": 16, "__cWid": 2, "__cHei": 2, "__pxTotalOffsetX": 3, "__pxTotalOffsetY": 1});
    let layers = [with(int_grid("Coarse", [1, 0, 0, 2]), coarse), int_grid("Fine", VALUES)];
    let project = load(&project([with(level("A", layers), json!({"pxWid": 30, "pxHei": 21}))]));
    let level = project.level("A").unwrap();
    assert_eq!(level.map().grid.pixel_size(), vec2(30.0, 21.0));
    let (coarse, fine) = (level.int_grid("Coarse").unwrap(), level.int_grid("Fine").unwrap());
    assert_eq!(coarse.cell_rect([1, 1]), Rect::new([19.0, -12.0], [16.0, 16.0]));
    assert_eq!(fine.cell_rect([0, 0]), Rect::new([0.0, 13.0], [8.0, 8.0]));
    assert_eq!([[2.5, 10.0], [3.5, 10.0], [3.5, 20.5], [20.0, 3.0]].map(|point| coarse.at(point)), [0, 1, 0, 2]);
}

#[test]
fn tags_and_custom_data_reach_their_tiles_on_a_sheet_whose_last_column_is_cut_short() {
    let placed = [0, 8].map(|x| with(tile(RED, x, 0), json!({"src": [0, x]})));
    let mut file = one_level([tiles("Ground", placed)]);
    let marks = json!({"pxWid": 20, "pxHei": 16, "customData": [{"tileId": 3, "data": "hp=2\nhot"}],
        "enumTags": [{"enumValueId": "Ice", "tileIds": [3]}, {"enumValueId": "Sensor", "tileIds": [3, 1]}]});
    file["defs"]["tilesets"][0] = with(tileset(1, "b.png"), marks);
    let map = load_with(&file, &[("b.png", png(20, 16, |_, _| Color::RED))]).unwrap().level("A").unwrap().map();
    let LayerKind::Tiles(cells) = &map.layers[0].kind else { panic!("it should be a plain layer of tiles") };
    let [plain, marked] = [0, 1].map(|column| map.tile(cells.get([column, 0]).unwrap()).unwrap());
    assert_eq!((&*plain.class, plain.properties.iter().count()), ("", 0));
    assert_eq!((&*marked.class, marked.properties.text("customData")), ("Ice", Some("hp=2\nhot")));
    assert!(["Ice", "Sensor", "sensor"].iter().all(|tag| marked.properties.flag(tag)));
}

#[test]
fn stacked_tiles_make_a_group_that_is_only_as_deep_as_the_stacks() {
    // Grass that sways off the grid overlaps its neighbours all along the row.
    let ground = (0..200).map(|column| tile(RED, column * 8, 8));
    let grass = (0..200).map(|column| tile(GREEN, column * 8 + column % 5 - 2, 8 + column % 3 - 1));
    let map = load(&one_level([auto_layer("Lawn", ground.chain(grass).collect::<Vec<_>>())])).level("A").unwrap().map();
    assert_eq!(layer_names(&map), ["Lawn", "Lawn 1", "Lawn 2"]);
}

#[test]
fn a_project_from_0_7_has_no_iids_and_counts_its_values_from_zero() {
    let old = |name: &str, uid: u32, x: u32, layers: Value, neighbors: Value| {
        json!({"identifier": name, "uid": uid, "worldX": x, "worldY": 0, "pxWid": 32, "pxHei": 24, "__bgColor": "#000000",
            "layerInstances": layers, "__neighbours": neighbors})
    };
    let walls = with(int_grid("Walls", Value::Null), json!({"intGrid": [{"coordId": 6, "v": 1}], "visible": null}));
    let bird = json!({"__identifier": "Bird", "defUid": 20, "px": [8, 8], "__pivot": [0, 0], "fieldInstances": [],
        "__tile": {"tilesetUid": 1, "srcRect": [8, 0, 16, 8]}});
    let first = old("A", 3, 0, json!([entities([bird.clone(), bird]), walls]), json!([{"levelUid": 4, "dir": "e"}]));
    let mut file = project([first, old("B", 4, 64, json!([]), json!([]))]);
    file = with(file, json!({"jsonVersion": "0.7.2", "worldLayout": "LinearHorizontal"}));
    file["defs"]["layers"][1] = json!({"uid": 11, "intGridValues": [{"identifier": "wall"}, {"identifier": "water"}]});
    let project = load(&file);
    let level = project.level("A").unwrap();
    let walls = level.int_grid("Walls").unwrap();
    assert_eq!((walls.get([2, 1]), &*level.map().tile(walls.tile(2).unwrap()).unwrap().class), (2, "water"));
    assert_eq!(neighbors(&project, "A"), [(Direction::East, "B")]);
    assert_eq!(project.level("4").unwrap().bounds.min.x, 64.0);
    let [bird, other] = &level.entities[..] else { panic!("there should be two birds") };
    assert_eq!((bird.bounds(), bird.color), (Rect::new([8.0, 6.0], [6.0, 10.0]), Color::hex(0xff8000)));
    assert_eq!(bird.image.as_ref().map(Image::size), Some(vec2(16.0, 8.0)));
    assert_ne!(bird.id, other.id);
}
