//! The bodies of maps.

use super::*;

const SQUARE: &str = r#"<objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>"#;

/// A map of 16 px cells with the layer "solid". `#` is a plain tile, `=` has a collision square, `/` is a slope, `i` is
/// of the class "ice", and `-` is one-way.
fn text(rows: &[&str], objects: &str) -> String {
    let id = |cell: char| "#=/i-".find(cell).map_or(0, |index| index + 1).to_string();
    let cells: Vec<_> = rows.iter().flat_map(|row| row.chars().map(id)).collect();
    let (width, height) = (rows[0].len(), rows.len());
    format!(
        r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/><tile id="1">{SQUARE}</tile>
        <tile id="2"><objectgroup><object x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile>
        <tile id="3" type="ice"/><tile id="4"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
        </tileset><group name="solid"><layer name="tiles" width="{width}" height="{height}"><data encoding="csv">{}</data></layer>
        <objectgroup name="things">{objects}</objectgroup></group></map>"#,
        cells.join(",")
    )
}

fn with_map(map: String, [width, height]: [u32; 2], finish: fn(Body) -> Body) -> Result<(Tester, Id<TileMap>)> {
    let tiles = Pixels::from_fn(width, height, |_, _| Color::WHITE)?.to_png()?;
    let (mut game, scene) =
        tested(App::new("").files(Files::memory([("map.tmx", map.into_bytes()), ("tiles.png", tiles)])));
    let map: TiledMap = game.load("map.tmx")?;
    let node = game.add(scene, TileMap::new(map.clone()));
    game.add_body(node, finish(Body::from_map(&map, "solid")?))?;
    Ok((game, node))
}

fn level(rows: &[&str], objects: &str, finish: fn(Body) -> Body) -> Result<(Tester, Id<TileMap>)> {
    with_map(text(rows, objects), [80, 16], finish)
}

fn top(game: &mut Tester, x: f32) -> Option<f32> {
    game.cast_ray([x, 999.0], [x, -99.0], u32::MAX).map(|hit| (hit.point.y * 10.0).round() / 10.0)
}

#[test]
fn crates_and_balls_slide_over_the_seams_of_tiles_classes_chunks_and_objects() -> Result<()> {
    let objects = r#"<object id="1" x="1120" y="0" width="200" height="16"/><object id="2" x="1300" y="0" width="3000" height="9"/>"#;
    let tiled = ["==##ii=i#=".repeat(7), "#  # ## = ".repeat(7)];
    for (shape, speed) in [Collider::rect([14.0, 14.0]), Collider::circle(7.0)]
        .iter()
        .flat_map(|shape| [40.0, 150.0, 700.0].map(|speed| (shape, speed)))
    {
        for (rows, objects) in [([&*tiled[0], &*tiled[1]], ""), ([" ", " "], objects)] {
            let (mut game, _) = level(&rows, objects, |body| body.adjust(|collider| collider.friction(0.0)))?;
            let start = if objects.is_empty() { 420.0 } else { 1200.0 };
            let slider = body(&mut game, [start, 39.0], Body::dynamic(shape.clone().friction(0.0)).upright());
            game.seconds(0.4)?;
            drive(&mut game, slider, speed);
            game.frames(1)?;
            let mut x = start;
            watch(&mut game, 60, (600.0 / speed).min(4.0), |game| {
                x += speed / 60.0;
                assert_at(game, slider, [x, 39.0], 0.3);
            });
        }
    }
    Ok(())
}

#[test]
fn a_crate_slides_over_separate_blocks() -> Result<()> {
    let (mut game, _) = tested(App::new(""));
    for block in 0..40u8 {
        body(&mut game, [f32::from(block) * 16.0, -8.0], Body::fixed(Collider::rect([16.0, 16.0]).friction(0.0)));
    }
    let load = body(&mut game, [0.0, 7.0], Body::dynamic(Collider::rect([14.0, 14.0]).friction(0.0)).upright());
    drive(&mut game, load, 100.0);
    game.frames(301)?;
    assert_at(&game, load, [500.0, 7.0], 1.0);
    Ok(())
}

#[test]
fn a_ball_rolls_down_a_slope_of_tiles_and_a_character_walks_up_it() -> Result<()> {
    let rows = ["         /###", "        /####", "       /#####", "      /######", "#############"];
    let (mut game, _) = level(&rows, "", |body| body)?;
    let roller = body(&mut game, [150.0, 81.5], Body::dynamic(Collider::circle(8.0)));
    while game[roller].position.x > 105.0 {
        game.frames(1)?;
        let above = (game[roller].position - vec2(96.0, 16.0)).dot(vec2(-1.0, 1.0).normalize());
        assert!((above - 8.0).abs() < 0.4 && game.time() < 2.0, "{above}");
    }
    game.remove(roller);
    let climber = hero(&mut game, [40.0, 30.0]);
    assert!(walk(&mut game, climber, 90.0, 101));
    assert_at(&game, climber, [190.0, 90.0], 0.2);
    Ok(())
}

#[test]
fn what_is_inside_a_wall_is_found_by_queries_and_pushed_out() -> Result<()> {
    let (mut game, map) = level(&["######", "####  ", "######"], "", |body| body)?;
    assert_eq!(game.colliders_at([20.0, 20.0], 1).iter().map(|id| id.node).collect::<Vec<_>>(), [map]);
    assert_eq!(game.cast_ray([20.0, 40.0], [20.0, -40.0], 1), None);
    assert_eq!(game.cast_ray([80.0, 40.0], [80.0, -40.0], 1).map(|hit| hit.point.y), Some(16.0));
    let buried = body(&mut game, [30.0, 44.0], Body::dynamic(Collider::circle(3.0)));
    game.seconds(2.0)?;
    assert_at(&game, buried, [30.0, 51.0], 0.6);
    Ok(())
}

#[test]
fn each_row_of_one_way_tiles_is_a_platform() -> Result<()> {
    for kind in [Body::dynamic, Body::character] {
        let (mut game, _) = level(&["---", "---", "   ", "###"], "", |body| body)?;
        let jumper = body(&mut game, [24.0, 21.0], kind(Collider::circle(5.0)).velocity([0.0, 280.0]));
        game.seconds(1.5)?;
        assert_at(&game, jumper, [24.0, 53.0], 0.6);
    }
    Ok(())
}

#[test]
fn a_door_knows_its_name_though_the_map_is_touched_already() -> Result<()> {
    let door = |id: u32, name: &str, x: u32| {
        format!(
            r#"<object id="{id}" name="{name}" type="door" x="{x}" y="0" width="8" height="16">
            <properties><property name="sensor" type="bool" value="true"/></properties></object>"#
        )
    };
    let (mut game, _) =
        level(&["          ", "##########"], &(door(7, "cellar", 50) + &door(9, "attic", 100)), |body| body)?;
    let (walker, log) = (hero(&mut game, [20.0, 27.0]), Log::default());
    let (entered, left) = (log.clone(), log.clone());
    game.listen_to(walker, walker, move |_, d, overlap: &Overlap| {
        let door = d.collider(overlap.other_collider).unwrap();
        entered.push(format!("{} {} {:?}", door.class(), door.name(), door.object()));
    });
    game.listen_to(walker, walker, move |_, _, _: &OverlapEnded| left.push("-"));
    assert!(walk(&mut game, walker, 60.0, 120));
    assert_eq!(log.take(), "door cellar Some(7) - door attic Some(9) -");
    Ok(())
}

#[test]
fn colliders_are_adjusted_by_their_class() -> Result<()> {
    let icy = |body: Body| {
        body.adjust(|collider| if collider.class() == "ice" { collider.friction(0.0).layers(2, 1) } else { collider })
    };
    let (mut game, _) = level(&["iiiiiiiiii##########"], "", icy)?;
    assert_eq!([80.0, 240.0].map(|x| game.cast_ray([x, 50.0], [x, 0.0], 2).is_some()), [true, false]);
    let puck =
        body(&mut game, [20.0, 21.0], Body::dynamic(Collider::rect([10.0, 10.0]).friction(0.0)).velocity([100.0, 0.0]));
    game.seconds(2.5)?;
    assert!((165.0..195.0).contains(&game[puck].position.x) && game.velocity(puck).x < 1.0, "{}", game[puck].position);
    assert_fails(level(&["#"], "", |body| body.adjust(|collider| collider.bounce(-1.0))), &["bounce"]);
    Ok(())
}

#[test]
fn collision_follows_edited_cells_only_if_it_is_asked_to() -> Result<()> {
    for (finish, follows) in [(Body::follow_edits as fn(_) -> _, true), (|body| body, false)] {
        let (mut game, map) = level(&[&" ".repeat(70), &"#".repeat(70)], "", finish)?;
        let [sleeper, bystander] =
            [520.0, 480.0].map(|x| body(&mut game, [x, 22.0], Body::dynamic(Collider::rect([12.0, 12.0]))));
        game.seconds(2.0)?;
        let ended = events::<ContactEnded>(&mut game, bystander);
        let layer = game.content(map).and_then(|map| map.layer("tiles")).unwrap();
        let cells = &mut game.visual_mut::<TileLayer>(layer).unwrap().cells;
        cells.set([32, 1], None);
        cells.set([5, 0], tiled::Tile(3));
        assert_eq!(
            [527.0, 84.0].map(|x| top(&mut game, x)),
            if follows { [None, Some(20.0)] } else { [Some(16.0); 2] }
        );
        game.seconds(1.0)?;
        assert_eq!((game[sleeper].position.y < -100.0, ended.borrow().len()), (follows, 0));
        assert_at(&game, bystander, [480.0, 22.0], 0.3);
    }
    let (mut game, map) = level(&["#"], "", |body| body)?;
    let follower = Body::from_map(game.content(map).unwrap().map(), "solid")?.follow_edits();
    let plain = game.add(map, Node::group());
    assert_fails(game.add_body(plain, follower), &["TileMap"]);
    Ok(())
}

#[test]
fn a_maps_body_moves_and_leaves_the_stage_with_its_node() -> Result<()> {
    let (mut game, map) = level(&["##"], "", |body| body)?;
    let (scene, _kept) = (game.scene().unwrap(), game.retain(map));
    game.frames(1)?;
    game[map].position = vec2(100.0, 5.0);
    assert_eq!([8.0, 108.0].map(|x| top(&mut game, x)), [None, Some(21.0)]);
    game.detach(map);
    assert_eq!(top(&mut game, 108.0), None);
    game.attach(scene, map)?;
    let lander = body(&mut game, [116.0, 60.0], ball());
    game.seconds(1.0)?;
    assert_at(&game, lander, [116.0, 31.0], 0.5);
    Ok(())
}

#[test]
fn only_the_trunk_of_a_tree_that_is_a_tile_object_is_solid() -> Result<()> {
    let map = r#"<map orientation="orthogonal" width="8" height="4" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="t" tilewidth="32" tileheight="48"><image source="tiles.png"/>
        <tile id="0"><objectgroup><object id="1" x="4" y="38" width="8" height="10"/></objectgroup></tile></tileset>
        <objectgroup name="solid" offsetx="3"><object id="1" gid="2147483649" x="20" y="64" width="32" height="48"/></objectgroup></map>"#;
    let (mut game, _) = with_map(map.into(), [32, 48], |body| body)?;
    assert_eq!([30.0, 42.0, 44.0, 50.0, 52.0].map(|x| top(&mut game, x)), [None, None, Some(10.0), Some(10.0), None]);
    Ok(())
}

#[test]
fn collision_shapes_on_an_isometric_grid_lie_along_the_diamond() -> Result<()> {
    let map = format!(
        r#"<map orientation="isometric" width="2" height="1" tilewidth="32" tileheight="16">
        <tileset firstgid="1" name="t" tilewidth="32" tileheight="16"><grid orientation="isometric" width="32" height="16"/>
        <image source="tiles.png"/><tile id="0">{SQUARE}</tile></tileset>
        <layer name="solid" width="2" height="1"><data encoding="csv">1,1</data></layer></map>"#
    );
    let (mut game, _) = with_map(map, [32, 16], |body| body)?;
    assert_eq!([4.0, 12.0, 28.0, 44.0].map(|x| top(&mut game, x)), [18.0, 22.0, 18.0, 10.0].map(Some));
    Ok(())
}
