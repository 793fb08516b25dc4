//! What is solid in a map, and where.

use super::*;

fn corners(solid: &Solid) -> &[Vec2] {
    let (SolidShape::Polygon(points) | SolidShape::Line(points)) = &solid.shape else { panic!("{solid:?} is round") };
    points
}

fn sides(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// How many times an outline goes round a point, anticlockwise.
fn winding(corners: &[Vec2], point: Vec2) -> i32 {
    let angle: f32 = sides(corners).map(|(a, b)| (a - point).angle_to(b - point)).sum();
    (angle / std::f32::consts::TAU).round() as i32
}

pub(super) fn contains(solid: &Solid, point: Vec2) -> bool {
    winding(corners(solid), point) == 1
}

pub(super) fn area_of(solid: &Solid) -> Rect {
    corners(solid).iter().map(|&corner| Rect::new(corner, Vec2::ZERO)).reduce(Rect::union).unwrap()
}

pub(super) fn boxes(map: &MapData, layer: &str) -> Vec<Rect> {
    map.solids(layer).unwrap().iter().map(area_of).collect()
}

/// A map of 4 by 4 cells of 8 px. Its tile is 32 px square, with a box that is 4 by 6 and 2 from its left and bottom.
fn with_post(map: &str, tileset: &str, in_tileset: &str, layer: &str) -> TiledMap {
    load(format!(
        r#"<map width="4" height="4" tilewidth="8" tileheight="8" {map}>
        <tileset firstgid="1" tilewidth="32" tileheight="32" {tileset}>{in_tileset}<image source="sheet.png"/>
        <tile id="0"><objectgroup><object x="2" y="24" width="4" height="6"/></objectgroup></tile></tileset>{layer}</map>"#
    ))
}

fn shapes(object: Object) -> Vec<Solid> {
    let (map, _) = blank();
    map.object_solids(&Layer::objects("", []), &object)
}

#[test]
fn a_shape_follows_its_tile_through_every_flip_and_offset() {
    for flags in (0..8).map(|bits| bits * Tile::FLIP_DIAGONAL) {
        let map = load(format!(
            r#"<map width="2" height="3" tilewidth="8" tileheight="8"><tileset firstgid="1" tilewidth="16" tileheight="32">
            <tileoffset x="3" y="5"/><image source="sheet.png"/><tile id="0"><objectgroup><object x="1" y="2">
            <polygon points="0,0 6,1 2,20"/></object></objectgroup></tile></tileset><group offsetx="100">
            <layer name="walls" offsety="-200"><data encoding="csv">0,0,0,{},0,0</data></layer></group></map>"#,
            flags | 1
        ));
        let [solid] = &map.solids("walls").unwrap()[..] else { panic!("there is not just one") };
        let tile = solid.tile.unwrap();
        // As the format has it, y down: the axes swap first, and then each is mirrored.
        for drawn in [vec2(1.0, 2.0), vec2(7.0, 3.0), vec2(3.0, 22.0)] {
            let swap = |pair: Vec2| if tile.has(Tile::FLIP_DIAGONAL) { vec2(pair.y, pair.x) } else { pair };
            let (at, size) = (swap(drawn), swap(vec2(16.0, 32.0)));
            let x = if tile.has(Tile::FLIP_X) { size.x - at.x } else { at.x };
            let height = if tile.has(Tile::FLIP_Y) { at.y } else { size.y - at.y };
            let wanted = vec2(100.0 + 8.0 + 3.0 + x, 200.0 + 8.0 - 5.0 + height);
            assert!(corners(solid).contains(&wanted), "{wanted} is not in {solid:?}");
        }
        assert!(contains(solid, corners(solid).iter().sum::<Vec2>() / 3.0), "{solid:?} is clockwise");
        assert_eq!((solid.cell, tile, solid.object), (Some(ivec2(1, 1)), Tile(flags | 1), None));
    }
}

#[test]
fn a_tile_that_is_fitted_to_the_grid_shrinks_its_shapes() {
    let layer = r#"<layer name="a" width="1" height="1"><data encoding="csv">1</data></layer>"#;
    let map = with_post("", r#"tilerendersize="grid""#, "", layer);
    assert_eq!(boxes(&map, "a"), [Rect::new([0.5, 24.5], [1.0, 1.5])]);
}

#[test]
fn a_tile_object_is_solid_where_its_tiles_shapes_are_drawn() {
    let post = |map: &str, tileset: &str, in_tileset: &str, object: &str| {
        let layer = format!(r#"<objectgroup name="a"><object id="9" x="16" y="16" {object}/></objectgroup>"#);
        let [area] = boxes(&with_post(map, tileset, in_tileset, &layer), "a")[..] else { panic!("not just one") };
        [area.min, area.size()].map(|pair| (pair * 100.0).round() / 100.0).map(<[f32; 2]>::from)
    };
    let wide = r#"gid="1" width="64" height="32""#;
    assert_eq!(post("", "", "", r#"gid="1""#), [[18.0, 18.0], [4.0, 6.0]]);
    assert_eq!(post("", "", "", wide), [[20.0, 18.0], [8.0, 6.0]]);
    assert_eq!(post("", "", "", r#"gid="2147483649""#), [[42.0, 18.0], [4.0, 6.0]]);
    assert_eq!(post("", "", "", r#"gid="1" rotation="90""#), [[18.0, 10.0], [6.0, 4.0]]);
    assert_eq!(post("", "", r#"<tileoffset x="1" y="3"/>"#, wide), [[22.0, 15.0], [8.0, 6.0]]);
    assert_eq!(post("", r#"objectalignment="center""#, "", r#"gid="1""#), [[2.0, 2.0], [4.0, 6.0]]);
    assert_eq!(post("", r#"fillmode="preserve-aspect-fit""#, "", wide), [[34.0, 18.0], [4.0, 6.0]]);
    assert_eq!(post(r#"orientation="isometric""#, "", "", r#"gid="1""#), [[2.0, 18.0], [4.0, 6.0]]);
}

#[test]
fn the_tilesets_grid_and_not_the_maps_says_whether_shapes_are_isometric() {
    let solid = |grid: &str| {
        let map = load(format!(
            r#"<map orientation="isometric" width="1" height="1" tilewidth="32" tileheight="16">
            <tileset firstgid="1" tilewidth="32" tileheight="32">{grid}<image source="sheet.png"/><tile id="0"><objectgroup>
            <object width="16" height="8"/></objectgroup></tile></tileset>
            <layer name="a"><data encoding="csv">1</data></layer></map>"#
        ));
        map.solids("a").unwrap().remove(0)
    };
    assert_eq!(area_of(&solid("")), Rect::new([0.0, 24.0], [16.0, 8.0]));
    let slanted = solid(r#"<grid orientation="isometric" width="32" height="16"/>"#);
    assert_eq!(corners(&slanted), [vec2(8.0, 12.0), vec2(24.0, 4.0), vec2(32.0, 8.0), vec2(16.0, 16.0)]);
}

#[test]
fn a_rectangle_over_a_cell_of_an_isometric_map_is_that_cells_diamond() {
    let map = load(
        r#"<map orientation="isometric" width="3" height="2" tilewidth="32" tileheight="16"><objectgroup name="a">
        <object x="32" y="16" width="16" height="16"/></objectgroup></map>"#,
    );
    assert_eq!(boxes(&map, "a"), [map.grid.cell_rect([2, 1])]);
}

#[test]
fn each_solid_names_what_it_is_from_and_takes_the_flags_on_the_way() {
    let (mut map, first) = blank();
    let area = Rect::new([0.0, 0.0], [4.0, 4.0]);
    let tree = map.tile_mut(first).unwrap();
    tree.class = "tree".into();
    tree.collision = vec![Object::rect(area).name("trunk"), Object::rect(area).class("shade").property("sensor", true)];
    map.tile_mut(first + 1).unwrap().properties.set("one_way", true);
    let objects = [
        Object::rect(area).name("north").class("door").property("sensor", true),
        Object::point([1.0, 1.0]),
        Object::tile(first, area).name("oak"),
        Object::tile(first + 1, area).class("plank").property("one_way", false),
    ];
    let mut hidden = Layer::tiles("cells", Cells::from_fn([2, 1], |cell| first + cell.x as u32));
    hidden.visible = false;
    map.layers.push(Layer::group("level", [hidden, Layer::objects("things", objects)]));
    let ledge = Layer::objects("", [Object::polyline([[0.0, 0.0], [8.0, 0.0]])]).property("one_way", true);
    map.layers.push(Layer::group("zones", [ledge]).property("sensor", true));
    let map = TiledMap::new(map).unwrap();

    let all = [map.solids("level").unwrap(), map.solids("zones").unwrap()].concat();
    let told: Vec<_> = all
        .iter()
        .map(|it| (&*it.name, &*it.class, it.sensor, it.one_way, it.object, it.cell.map(|at| at.x)))
        .collect();
    let wanted = [
        ("trunk", "tree", false, false, None, Some(0)),
        ("", "shade", true, false, None, Some(0)),
        ("", "", false, true, None, Some(1)),
        ("north", "door", true, false, Some(1), None),
        ("oak", "tree", false, false, Some(3), None),
        ("oak", "shade", true, false, Some(3), None),
        ("", "plank", false, false, Some(4), None),
        ("", "", true, true, Some(5), None),
    ];
    assert_eq!(told, wanted);
    assert_fails(map.solids("wall"), &["\"wall\"", "\"things\""]);
}

#[test]
fn round_shapes_stay_round_unless_they_are_stretched() {
    let capsule =
        |from: [f32; 2], to: [f32; 2], radius| SolidShape::Capsule { from: from.into(), to: to.into(), radius };
    let area = |size: [f32; 2]| Rect::new([10.0, 20.0], size);
    assert_eq!(shapes(Object::ellipse(area([8.0, 8.0])))[0].shape, capsule([14.0, 24.0], [14.0, 24.0], 4.0));
    assert_eq!(shapes(Object::capsule(area([4.0, 12.0])))[0].shape, capsule([12.0, 22.0], [12.0, 30.0], 2.0));
    for size in [vec2(12.0, 6.0), vec2(300.0, 900.0)] {
        let oval = shapes(Object::ellipse(Rect::centered(Vec2::ZERO, size))).remove(0);
        assert!(area_of(&oval).size().abs_diff_eq(size, 0.01));
        for way in (0..200u8).map(|step| Vec2::from_angle(f32::from(step))) {
            assert!(contains(&oval, way * (size / 2.0 - 0.3)) && !contains(&oval, way * (size / 2.0 + 0.01)));
        }
    }
}

#[test]
fn a_shape_without_an_area_is_not_solid() {
    let flat = Rect::new([1.0, 1.0], [8.0, 0.0]);
    let empty = [
        Object::rect(flat),
        Object::ellipse(flat),
        Object::capsule(flat),
        Object::polygon([Vec2::ZERO; 0]),
        Object::polygon([[0.0, 0.0], [4.0, 4.0], [8.0, 8.0]]),
        Object::polyline([[3.0, 3.0], [3.0, 3.0]]),
        Object::polygon([[0.0, 0.0], [f32::INFINITY, 4.0], [8.0, 0.0]]),
    ];
    for object in empty {
        assert_eq!(shapes(object.clone()), [], "{object:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// On so coarse a lattice, points repeat and sides cross, touch and double back.
    #[test]
    fn any_polygon_is_solid_just_where_the_editor_fills_it(points in prop::collection::vec((0..6u8, 0..6u8), 3..10)) {
        let points: Vec<Vec2> = points.iter().map(|&(x, y)| vec2(x.into(), y.into()) * 10.0).collect();
        let solids = shapes(Object::polygon(points.clone()));
        for sample in 0..49u8 {
            let point = vec2((sample % 7).into(), (sample / 7).into()) * 7.5 + vec2(1.37, 2.11);
            let count: i32 = solids.iter().map(|solid| winding(corners(solid), point)).sum();
            prop_assert_eq!(count, winding(&points, point).rem_euclid(2), "at {}", point);
        }
    }
}
