//! Actors among tall tiles, in layers that are sorted by y.

use super::*;
use proscenium_tests::desktop::wait_for;

/// The colour of an actor.
const RED: u32 = 0xff0000;

const ORIENTATIONS: [&str; 6] = [
    r#"orientation="orthogonal""#,
    r#"orientation="isometric""#,
    r#"orientation="staggered" staggeraxis="y""#,
    r#"orientation="staggered" staggeraxis="x" staggerindex="even""#,
    r#"orientation="hexagonal" staggeraxis="y" hexsidelength="8""#,
    r#"orientation="hexagonal" staggeraxis="x" hexsidelength="8""#,
];

/// As `showing`, with some layers sorted, and the node that takes actors.
fn sorted(attributes: &str, layers: &str, names: &[&str]) -> (Studio, Id<TileMap>, Id) {
    let (mut s, map) = showing(tmx(attributes, TILES, layers));
    let actors = s.d.sort_layers_by_y(map, names).unwrap();
    (s, map, actors)
}

/// An actor so large that it fills the screen, wherever its feet are.
fn giant(s: &mut Studio, actors: Id) -> Id<Sprite> {
    s.d.add(actors, Sprite::new(plain(4, Color::hex(RED))).size([2000.0, 2000.0]))
}

/// Asserts that what has `color` at a point of the screen hides an actor just above `foot`, and not one on it.
#[track_caller]
fn assert_stands(s: &mut Studio, actors: Id, point: impl Into<Vec2>, color: u32, foot: f32) {
    let point = point.into();
    let actor = giant(s, actors);
    for (y, wanted) in [(foot + 0.5, color), (foot - 0.5, RED), (foot + 40.0, color), (foot, RED)] {
        s.d[actor].position.y = y;
        assert_eq!(color_at(s, point), wanted, "with the actor at {y}");
    }
    s.d.remove(actor);
}

#[test]
fn layers_with_different_grids_sort_together() {
    let tiles = vec![image(16, 32, |_, _| Color::hex(GREEN)), image(8, 32, |_, _| Color::hex(BLUE))];
    let (mut s, map) = made_in_code(tiles, |map, tree| {
        map.layers.push(one_tile("trees", map.grid, [3, 4], tree));
        map.layers.push(one_tile("posts", Grid::orthogonal([16, 16], [8, 8]), [6, 8], tree + 1));
    });
    assert_eq!(color_at(&mut s, [52.0, 70.0]), BLUE);
    let actors = s.d.sort_layers_by_y(map, &["trees", "posts"]).unwrap();
    assert_stands(&mut s, actors, [52.0, 70.0], GREEN, 48.0);
    assert_stands(&mut s, actors, [52.0, 84.0], BLUE, 56.0);
}

#[test]
fn an_actor_passes_behind_and_in_front_of_a_tall_tile_in_every_orientation() {
    for orientation in ORIENTATIONS {
        let (mut s, map, actors) = sorted(orientation, &layer(r#"name="trees""#, &[([3, 4], TREE)]), &["trees"]);
        let cell = s.d.content(map).unwrap().map().grid.cell_rect([3, 4]);
        let foot = if orientation.contains("orthogonal") { cell.min.y } else { cell.center().y };
        assert_stands(&mut s, actors, cell.min + vec2(8.0, 28.0), GREEN, foot);
    }
}

#[test]
fn one_tree_stands_between_two_actors_with_all_their_parts() {
    let (mut s, _, actors) = sorted("", &layer(r#"name="trees""#, &[([3, 4], TREE)]), &["trees"]);
    let front = s.d.add(actors, Node::group().at([52.0, 40.0]));
    s.d.add(front, Sprite::new(plain(8, Color::hex(YELLOW))).at([0.0, 30.0]).z(-1));
    let back = s.d.add(actors, Node::group().at([56.0, 60.0]));
    s.d.add(back, Sprite::new(plain(40, Color::hex(RED))).at([0.0, -5.0]).z(1));
    let picture = s.shoot();
    assert_eq!([52, 60, 70].map(|x| rgb(&picture, x, 70)), [YELLOW, GREEN, RED]);
}

#[test]
fn stacked_tiles_stand_where_the_foot_of_each_or_of_its_layer_says() {
    let upstairs = layer(r#"name="upstairs" offsety="-32""#, &[([3, 4], TRUNK)])
        .replace("<data", r#"<properties><property name="foot" type="float" value="-32"/></properties><data"#);
    let layers = layer(r#"name="trees""#, &[([3, 3], TOP), ([3, 4], TRUNK)]) + &upstairs;
    let (mut s, _, actors) = sorted("", &layers, &["trees", "upstairs"]);
    for (y, color) in [(56.0, BLUE), (72.0, YELLOW), (88.0, BLUE)] {
        assert_stands(&mut s, actors, [56.0, y], color, 48.0);
    }
}

#[test]
fn a_tile_object_stands_on_its_foot_whatever_its_alignment() {
    for (alignment, x, y) in [("bottomleft", 48, 80), ("center", 56, 64), ("topright", 64, 48)] {
        let layers = format!(
            r#"<objectgroup name="props"><object gid="1" x="{x}" y="{y}" width="16" height="32"/>
            <object gid="3" x="{}" y="{y}" width="16" height="32"/>
            <object gid="2" x="{}" y="{y}" width="16" height="32">
            <properties><property name="foot" type="int" value="5"/></properties></object></objectgroup>"#,
            x + 20,
            x + 40
        );
        let source = tmx("", TILES, &layers).replace("columns", &format!(r#"objectalignment="{alignment}" columns"#));
        let (mut s, map) = showing(source);
        let unsorted = s.shoot();
        let actors = s.d.sort_layers_by_y(map, &["props"]).unwrap();
        assert_same(alignment, &s.shoot(), &unsorted);
        assert_stands(&mut s, actors, [56.0, 70.0], GREEN, 48.0);
        assert_stands(&mut s, actors, [76.0, 70.0], YELLOW, 16.0);
        assert_stands(&mut s, actors, [96.0, 70.0], BLUE, 53.0);
    }
}

/// Three layers, the last two of them in a group, between a floor and a roof.
fn village() -> String {
    let props = r#"<objectgroup name="props" offsetx="4" offsety="-2"><object gid="1" x="12" y="82"/></objectgroup>"#;
    [
        layer(r#"name="floor""#, &[([6, 6], TRUNK)]),
        layer(r#"name="trees""#, &[([3, 4], TREE), ([5, 4], TREE)]),
        format!(
            r#"<group name="town" offsetx="-16">{}{props}</group>"#,
            layer(r#"name="walls""#, &[([4, 3], TRUNK), ([6, 4], TRUNK)])
        ),
        layer(r#"name="roof""#, &[([6, 1], TRUNK)]),
    ]
    .concat()
}

#[test]
fn several_layers_sort_together_between_those_around_them() {
    for names in [&["trees", "walls", "props"][..], &["town", "trees"]] {
        let (mut s, _, actors) = sorted("", &village(), names);
        assert_stands(&mut s, actors, [56.0, 72.0], GREEN, 48.0);
        assert_stands(&mut s, actors, [8.0, 72.0], GREEN, 48.0);
        // In one cell, the later layer is in front.
        assert_stands(&mut s, actors, [88.0, 56.0], BLUE, 48.0);
        let actor = giant(&mut s, actors);
        for y in [-500.0, 500.0] {
            s.d[actor].position.y = y;
            assert_eq!([color_at(&mut s, [104.0, 24.0]), color_at(&mut s, [104.0, 104.0])], [RED, BLUE]);
        }
    }
}

#[test]
fn a_group_sorts_its_layers_over_its_pictures() {
    let layers =
        village().replace("</group>", r#"<imagelayer offsety="40"><image source="wide.png"/></imagelayer></group>"#);
    let (mut s, _, actors) = sorted("", &layers, &["town"]);
    assert_eq!(color_at(&mut s, [4.0, 84.0]), BLUE);
    assert_stands(&mut s, actors, [4.0, 78.0], GREEN, 48.0);
    assert_stands(&mut s, actors, [56.0, 72.0], BLUE, 64.0);
}

#[test]
fn each_of_several_layers_keeps_its_own_tint_place_and_visibility() {
    let (mut s, map, actors) = sorted("", &village(), &["trees", "town"]);
    let [trees, town, props] = ["trees", "town", "props"].map(|name| node_of(&s, map, name));
    s.d[trees].visible = false;
    s.d[town].opacity = 0.5;
    s.d[props].color = Color::rgb(1.0, 0.5, 1.0);
    let picture = s.shoot();
    assert_rgb(&picture, [56, 56], 0);
    assert_rgb(&picture, [56, 72], 0x000080);
    assert_rgb(&picture, [8, 72], 0x004000);

    s.d[trees].visible = true;
    s.d[town].visible = false;
    assert_eq!(inked(&s.shoot()).min.x, 48.0);

    s.d[town].visible = true;
    s.d[town].opacity = 1.0;
    s.d[props].color = Color::WHITE;
    s.d.translate(town, [16.0, -32.0]);
    assert_stands(&mut s, actors, [24.0, 40.0], GREEN, 16.0);
    assert_stands(&mut s, actors, [72.0, 40.0], BLUE, 32.0);
}

#[test]
fn a_sorted_layer_keeps_its_blend_mode() {
    let layers = layer(r#"name="trees""#, &[([3, 4], TREE)]) + &layer(r#"name="glow" mode="add""#, &[([3, 4], TRUNK)]);
    let (mut s, _, actors) = sorted("", &layers, &["trees", "glow"]);
    assert_stands(&mut s, actors, [56.0, 56.0], GREEN | BLUE, 48.0);
}

#[test]
fn sorted_tiles_can_be_edited_and_are_animated() {
    let (mut s, map, actors) = sorted("", &layer(r#"name="trees""#, &[([3, 4], TREE)]), &["trees"]);
    s.d.step(0.01).unwrap();
    let trees = node_of(&s, map, "trees");
    let cells = &mut s.d.visual_mut::<TileLayer>(trees).unwrap().cells;
    cells.set([3, 4], None);
    cells.set([1, 2], Tile(BLINKER));
    assert_eq!(inked(&s.shoot()), Rect::new([16.0, 80.0], [16.0, 32.0]));
    for color in [GREEN, WHITE, GREEN, WHITE] {
        assert_stands(&mut s, actors, [24.0, 100.0], color, 80.0);
        s.d.step(0.21).unwrap();
    }
}

#[test]
fn an_actor_who_walks_has_a_part_of_the_view_sent_and_a_still_frame_nothing() {
    let (mut s, map, actors) = sorted("", &layer(r#"name="trees""#, &[]), &["trees"]);
    let trees = node_of(&s, map, "trees");
    s.d.visual_mut::<TileLayer>(trees).unwrap().cells = Cells::from_fn([200, 200], |_| Tile(TREE));
    let middle = vec2(1600.0, -1480.0);
    let hero = s.d.add(actors, Sprite::new(plain(8, Color::hex(RED))).at(middle));
    let camera = s.add(Camera::new().at(middle));
    s.d[camera].scale = Vec2::splat(0.125);
    let sent = |s: &mut Studio| {
        s.shoot();
        s.d.stats().quads_sent
    };
    let in_view = sent(&mut s);
    assert!((64 * 64..100 * 100).contains(&in_view), "{in_view}");
    assert_eq!(sent(&mut s), 0);
    let mut total = 0;
    for _ in 0..32 {
        s.d.translate(hero, [0.0, -2.0]);
        total += sent(&mut s);
    }
    assert!((1..in_view / 4).contains(&(total / 32)), "{} of {in_view}", total / 32);
    assert_eq!((sent(&mut s), s.d.stats().draw_calls), (0, 1));
}

#[test]
fn tiles_sort_above_below_and_beside_the_maps_own_area() {
    let (mut s, map, actors) = sorted(r#"infinite="1""#, r#"<layer name="trees"><data/></layer>"#, &["trees"]);
    let trees = node_of(&s, map, "trees");
    let camera = s.add(Camera::new());
    for cell in [ivec2(-40, -30), ivec2(50, 70)] {
        let layer = s.d.visual_mut::<TileLayer>(trees).unwrap();
        layer.cells.set(cell, Tile(TREE));
        let place = layer.grid().cell_rect(cell);
        s.d[camera].position = place.center();
        assert_stands(&mut s, actors, [64.0, 64.0], GREEN, place.min.y);
    }
}

#[test]
fn sorting_changes_nothing_in_a_map_whose_order_was_right_from_wherever_it_is_seen() {
    for orientation in ORIENTATIONS {
        for (parallax, names) in
            [("", &["a"][..]), (r#"parallaxx="0.5" parallaxy="0.25""#, &["a"]), (r#"parallaxy="2""#, &["a", "b"])]
        {
            let pictures = [false, true].map(|sorts| {
                let layers = layer(&format!(r##"name="a" opacity="0.8" offsety="3" {parallax}"##), &[])
                    + &layer(&format!(r#"name="b" {parallax}"#), &[]);
                let (mut s, map) = showing(tmx(orientation, TILES, &layers));
                let node = node_of(&s, map, "a");
                for cell in (0..3600).map(|at| ivec2(at % 60 - 30, at / 60 - 30)) {
                    let tile = Tile([0, TREE, TRUNK, 5][s.d.random(0..4)] | s.d.random(0..8u32) << 29);
                    s.d.visual_mut::<TileLayer>(node).unwrap().cells.set(cell, tile);
                }
                if sorts {
                    s.d.sort_layers_by_y(map, names).unwrap();
                }
                let camera = s.add(Camera::new());
                strip(&[[64.0, 64.0], [-80.0, 160.0], [-72.0, 148.0]].map(|place| {
                    s.d[camera].position = place.into();
                    s.d.step(0.1).unwrap();
                    s.shoot()
                }))
            });
            assert_same("sorted", &pictures[1], &pictures[0]);
        }
    }
}

#[test]
fn actors_move_with_the_parallax_of_their_layers() {
    let layers = layer(r#"name="a" parallaxy="0.5""#, &[([3, 4], TREE)]) + &layer(r#"name="b" parallaxy="0.5""#, &[]);
    for names in [&["a"][..], &["a", "b"]] {
        let (mut s, _, actors) = sorted("", &layers, names);
        s.d.add(actors, Sprite::new(plain(8, Color::hex(RED))).anchor(Vec2::ZERO).at([64.0, 48.0]));
        let camera = s.add(Camera::new().at([64.0, 64.0]));
        let before = inked(&s.shoot());
        assert_eq!(before.size(), vec2(24.0, 32.0));
        s.d.translate(camera, [0.0, 20.0]);
        assert_eq!(inked(&s.shoot()), Rect::new(before.min - vec2(0.0, 10.0), before.size()));
    }
}

#[test]
fn layers_draw_themselves_again_once_their_sort_is_removed() {
    let (mut s, _, actors) = sorted("", &village(), &["trees", "walls"]);
    assert_eq!(color_at(&mut s, [56.0, 72.0]), GREEN);
    s.d.remove(actors);
    assert_eq!([color_at(&mut s, [56.0, 72.0]), color_at(&mut s, [56.0, 56.0])], [BLUE, GREEN]);
}

#[test]
fn a_sorted_layer_keeps_its_clip_and_an_actor_its_z() {
    let (mut s, map, actors) = sorted("", &layer(r#"name="trees""#, &[([3, 4], TREE)]), &["trees"]);
    s.d.set_clip(node_of(&s, map, "trees"), Clip::Rect(Rect::new([0.0, 0.0], [56.0, 128.0])));
    assert_stands(&mut s, actors, [52.0, 72.0], GREEN, 48.0);
    let actor = giant(&mut s, actors);
    for (y, z, colors) in [(90.0, 0, [GREEN, RED]), (90.0, 1, [RED, RED]), (0.0, -1, [GREEN, RED])] {
        s.d[actor].position.y = y;
        s.d[actor].z = z;
        assert_eq!([52.0, 60.0].map(|x| color_at(&mut s, [x, 72.0])), colors);
    }
}

#[test]
fn an_actor_level_with_a_tile_stays_in_front_however_the_map_is_moved() {
    let (mut s, map, actors) = sorted("", &layer(r#"name="trees""#, &[([3, 4], TREE)]), &["trees"]);
    let actor = giant(&mut s, actors);
    s.d[actor].position.y = 48.0;
    for _ in 0..20 {
        s.d[map].position.y = s.d.random(-3.0..3.0);
        s.d[map].scale = Vec2::splat(s.d.random(0.95..1.05));
        s.d[map].rotation = s.d.random(-0.03..0.03);
        assert_eq!(color_at(&mut s, [56.0, 64.0]), RED);
    }
}

#[test]
fn new_tiles_and_objects_sort_among_the_actors_after_a_reload() {
    let folder = tempfile::tempdir().unwrap();
    Pixels::from_fn(16, 32, |_, _| Color::hex(GREEN)).unwrap().save(folder.path().join("green.png")).unwrap();
    let save = |row: usize| {
        let props = format!(r#"<objectgroup name="props"><object gid="1" y="{}"/></objectgroup>"#, row * 20);
        let layers = layer(r#"name="trees""#, &[([3, row], TREE)]) + &props;
        let source = tmx(&format!(r#"class="{row}""#), TILES.lines().next().unwrap(), &layers);
        std::fs::write(folder.path().join("draft~"), source).unwrap();
        std::fs::rename(folder.path().join("draft~"), folder.path().join("map.tmx")).unwrap();
    };
    save(2);
    let _turn = turn();
    let app = App::new("").design_size(128, 128).files(Files::folder(folder.path())).dev_tools(true);
    let mut game = app.test(|_, _| Ok(())).unwrap();
    let (scene, level) = (game.scene().unwrap(), game.load("map.tmx").unwrap());
    let map = game.add(scene, TileMap::new(level));
    let actors = game.sort_layers_by_y(map, &["trees", "props"]).unwrap();
    let actor = game.add(actors, Sprite::new(plain(4, Color::hex(RED))).size([2000.0, 2000.0]));
    game.frames(1).unwrap();
    save(5);
    wait_for("the reload", || {
        game.frames(1).unwrap();
        (game.content(map).unwrap().map().class == "5").then_some(())
    });
    for (y, colors) in [(33.0, [GREEN, GREEN]), (30.0, [RED, GREEN]), (27.0, [RED, RED])] {
        game[actor].position.y = y;
        let picture = game.screenshot().unwrap();
        assert_eq!([56, 8].map(|x| rgb(&picture, x, 40)), colors);
    }
}

/// Four stripes from left to right. The second stands at 20 among the children of a node, and the third at 60.
struct Stripes(Id);

impl Owner for Stripes {
    type State = ();
}

impl Drawable for Stripes {
    fn draw(&mut self, canvas: &mut Canvas) {
        let stripe = |canvas: &mut Canvas, x: f32| canvas.color(Rect::new([x, 0.0], [8.0, 8.0]), Color::hex(BLUE));
        stripe(canvas, 0.0);
        canvas.among(self.0, [0.0, 20.0], |canvas| canvas.among(self.0, [0.0, 99.0], |canvas| stripe(canvas, 8.0)));
        canvas.among(self.0, [0.0, 0.0], |_| {});
        canvas.among(self.0, [0.0, 60.0], |canvas| stripe(canvas, 16.0));
        stripe(canvas, 24.0);
    }
}

#[test]
fn any_visual_can_stand_its_parts_among_the_children_of_a_node() {
    let mut s = Studio::new(32, 8);
    let actors = s.add(Node::group().at([0.0, 100.0]));
    s.d.set_sort_by_y(actors, true);
    let actor = giant(&mut s, actors);
    s.add(NodeBuilder::of(Stripes(actors)));
    let colors = |s: &mut Studio| [4.0, 12.0, 20.0, 28.0].map(|x| color_at(s, [x, 4.0]));
    for (y, wanted) in [(70.0, [BLUE; 4]), (40.0, [BLUE, BLUE, RED, BLUE]), (10.0, [BLUE, RED, RED, BLUE])] {
        s.d[actor].position.y = y - 100.0;
        assert_eq!(colors(&mut s), wanted);
        s.d.check_invariants().unwrap();
    }
    s.d.detach(actors);
    assert_eq!(colors(&mut s), [BLUE; 4]);
}

/// Has a crowd mill about in a forest before two cameras, and gives a picture of each frame. The trees are sorted tiles
/// and tile objects, or else sprites among the crowd.
fn film_of_crowd(count: usize, trees_are_sprites: bool) -> Pixels {
    let tree = image(16, 32, |x, y| Color::rgb(x as f32 / 16.0, 1.0 - y as f32 / 40.0, 0.0));
    let has_tree = |cell: IVec2| (cell.x * 7 + cell.y * 3) % 4 == 0;
    let props = || (0..30).map(|at| vec2((at * 37 % 300) as f32, (at * 53 % 300) as f32 - 180.0));
    let (mut s, map) = made_in_code(vec![tree.clone()], |map, tile| {
        if !trees_are_sprites {
            let objects = props().map(|corner| Object::tile(tile, Rect::new(corner, tree.size())));
            map.layers.push(Layer::tiles("trees", Cells::from_fn([20, 20], |cell| has_tree(cell).then_some(tile))));
            map.layers.push(Layer::objects("props", objects));
        }
    });
    let actors = if trees_are_sprites {
        let actors = s.d.add(map, Node::group());
        s.d.set_sort_by_y(actors, true);
        let grid = s.d.content(map).unwrap().map().grid;
        let cells = (0..400).map(|at| ivec2(at % 20, at / 20)).filter(|&cell| has_tree(cell));
        for corner in cells.map(|cell| grid.cell_rect(cell).min).chain(props()) {
            s.d.add(actors, Sprite::new(tree.clone()).anchor(Vec2::ZERO).at(corner));
        }
        actors
    } else {
        s.d.sort_layers_by_y(map, &["trees", "props"]).unwrap()
    };
    let dot = plain(6, Color::WHITE);
    // No actor is level with a tree, where the order of arrival would decide between sprites.
    let add = |d: &mut Director| {
        let place = [d.random(0..320) as f32, d.random(-190..130) as f32 + 0.25];
        let color = Color::rgb(d.random(0.0..1.0), 0.0, 1.0);
        let actor = d.add(actors, Sprite::new(dot.clone()).at(place).color(color).z(d.random(-10..11) / 10));
        if d.random(0..8) == 0 {
            d.add(actor, Sprite::new(dot.clone()).at([2.0, 8.0]).z(d.random(-1..1)));
        }
        actor
    };
    let mut crowd: Vec<_> = (0..count).map(|_| add(&mut s.d)).collect();
    let cameras = [0.0, 0.5].map(|left| s.add(Camera::new().viewport(Rect::new([left, 0.0], [0.5, 1.0]))));
    let frames = (0..24).map(|frame| {
        for _ in 0..[0, 1, 3, count][frame % 4] {
            let at = s.d.random(0..count);
            match s.d.random(0..12) {
                0 => {
                    s.d.remove(crowd[at]);
                    crowd[at] = add(&mut s.d);
                }
                1 => s.d[crowd[at]].visible ^= true,
                _ => s.d.translate(crowd[at], [0.0, s.d.random(-9..10) as f32]),
            }
        }
        if frame % 6 == 0 {
            for camera in cameras {
                s.d[camera].position = vec2(s.d.random(30..290) as f32, s.d.random(-130..70) as f32);
            }
        }
        let picture = s.shoot();
        s.d.check_invariants().unwrap();
        picture
    });
    strip(&frames.collect::<Vec<_>>())
}

#[test]
fn a_crowd_in_a_sorted_map_looks_as_it_does_among_sprites() {
    for count in [1, 40, 1500] {
        assert_same("crowd", &film_of_crowd(count, false), &film_of_crowd(count, true));
    }
}
