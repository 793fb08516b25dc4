use crate::*;

fn wall(d: &mut Director, parent: Id, at: [f32; 2]) -> Id<Shape> {
    let wall = d.add(parent, Shape::rect([10.0, 40.0]).at(at));
    d.set_occluder(wall, Occluder::outline());
    wall
}

fn quads_after(d: &mut Director, frames: usize) -> u32 {
    steps(d, frames, 0.1);
    d.stats().quads
}

#[test]
fn a_game_is_told_of_light_and_sight_at_once_and_with_no_gpu() {
    let (mut d, scene) = game();
    assert!(d.light_at(scene, [0.0, 0.0]) == Color::WHITE && !d.is_lit(scene, [0.0, 0.0]));
    d.add(scene, Light::ambient().color(Color::BLUE).opacity(0.25));
    let hero = d.add(scene, Node::group().at([-5000.0, 0.0]));
    let torch = d.add(hero, Light::point(100.0).color(Color::RED).falloff(1.0).shadows());
    assert_eq!(d.light_at(hero, [-4950.0, 0.0]), Color::rgb(0.5, 0.0, 0.25));
    let wall = wall(&mut d, scene, [-4970.0, 0.0]);
    assert_eq!([-4980.0, -4970.0, -4950.0].map(|x| d.is_lit(scene, [x, 0.0])), [true, true, false]);
    assert!(!d.is_in_sight(scene, [-4950.0, 0.0], [-5000.0, 0.0]));
    let lamp = d.add(scene, Light::spot(50.0, 1.0).at([-4960.0, 0.0]));
    assert_eq!([torch, lamp].map(|light| d.is_lit_by(light, [-4950.0, 0.0])), [false, true]);
    assert_eq!([torch, lamp].map(|light| d.is_lit_by(light, [-4980.0, 0.0])), [true, false]);
    d.remove(lamp);
    d.content_mut(torch).unwrap().shadows = false;
    assert!(d.is_lit(scene, [-4950.0, 0.0]));
    d[wall].size.y = 2.0;
    assert!(d.is_in_sight(scene, [-4950.0, 3.0], [-5000.0, 3.0]));
    d[hero].visible = false;
    assert!(!d.is_lit(scene, [-4990.0, 0.0]));
}

#[test]
fn actions_move_aim_widen_dim_and_colour_a_light() {
    let (mut d, scene) = game();
    d.add(scene, Light::ambient().color(Color::BLACK));
    let light = d.add(scene, Light::spot(10.0, 1.0).falloff(0.0));
    let turn = std::f32::consts::FRAC_PI_2;
    d.run(light, together([move_to(1.0, [100.0, 0.0]), rotate_by(1.0, turn), scale_to(1.0, 3.0), fade_to(1.0, 0.5)]));
    d.run(light, tint_to(1.0, Color::GREEN));
    steps(&mut d, 6, 0.25);
    assert_eq!(d.light_at(scene, [100.0, 25.0]), Color::rgb(0.0, 0.5, 0.0));
    assert!(!d.is_lit(scene, [125.0, 0.0]) && !d.is_lit(scene, [100.0, 31.0]));
}

#[test]
fn lights_and_occluders_belong_to_the_scene_that_their_nodes_are_in_now() {
    let (mut d, scene) = game();
    let other = d.create(Node::group());
    let _kept = d.retain(other);
    let camp = d.add(scene, Node::group());
    d.add(camp, Light::point(100.0));
    wall(&mut d, camp, [30.0, 0.0]);
    let seen = |d: &mut Director, root: Id| (d.is_lit(root, [1.0, 0.0]), d.is_in_sight(root, [0.0, 0.0], [50.0, 0.0]));
    assert_eq!([scene, other].map(|root| seen(&mut d, root)), [(true, false), (false, true)]);
    d.detach(camp);
    d.attach(other, camp).unwrap();
    assert_eq!([scene, other].map(|root| seen(&mut d, root)), [(false, true), (true, false)]);
    d.remove(camp);
    assert_eq!(seen(&mut d, other), (false, true));
}

#[test]
fn sight_leaves_and_enters_a_nodes_occluder_and_never_slips_through_a_corner_or_a_line() {
    let (mut d, scene) = game();
    wall(&mut d, scene, [0.0, 0.0]);
    wall(&mut d, scene, [50.0, 0.0]);
    assert!(d.is_in_sight(scene, [0.0, 0.0], [50.0, 0.0]) && !d.is_in_sight(scene, [0.0, 0.0], [60.0, 0.0]));
    let room = d.add(scene, Node::group().at([500.0, 0.0]));
    d.set_occluder(room, Occluder::line([[-9.0, -9.0], [9.0, -9.0], [9.0, 9.0], [-9.0, 9.0], [-9.0, -9.0]]));
    for outside in [[520.0, 20.0], [520.0, 0.0], [480.0, -20.0]] {
        assert!(!d.is_in_sight(scene, [500.0, 0.0], outside) && !d.is_in_sight(scene, outside, [500.0, 0.0]));
    }
    assert!(d.is_in_sight(scene, [f32::NAN, 0.0], [0.0, 0.0]) && d.is_in_sight(scene, [1.0, 1.0], [1.0, 1.0]));
}

#[test]
fn a_traced_outline_has_its_holes_and_its_slopes() {
    let (mut d, scene) = game();
    let is_solid = |x: u32, y: u32| (20.0..31.0).contains(&vec2(x as f32 - 31.5, y as f32 - 31.5).length());
    let ring = Pixels::from_fn(64, 64, |x, y| if is_solid(x, y) { Color::WHITE } else { Color::TRANSPARENT }).unwrap();
    let sprite = d.add(scene, Sprite::new(Image::new(ring)));
    d.set_occluder(sprite, Occluder::outline());
    for way in (0..40).map(|step| Vec2::from_angle(step as f32 * 0.157)) {
        assert!(d.is_in_sight(scene, way * 17.0, way * -17.0) && !d.is_in_sight(scene, Vec2::ZERO, way * 33.0));
        let passes = |d: &mut Director, aside: f32| {
            d.is_in_sight(scene, way * aside + way.perp() * 50.0, way * aside - way.perp() * 50.0)
        };
        assert!(passes(&mut d, 32.5) && !passes(&mut d, 29.0));
    }
}

#[test]
fn lights_out_of_view_and_shadows_round_which_nothing_moved_are_not_drawn() {
    let (mut d, scene) = game();
    d.add(scene, Shape::rect([2000.0, 2000.0]));
    let light = d.add(scene, Light::point(60.0).at([100.0, 100.0]).shadows());
    let [near, far] = [[130.0, 100.0], [600.0, 100.0]].map(|at| wall(&mut d, scene, at));
    let moving = quads_after(&mut d, 1);
    let still = quads_after(&mut d, 1);
    assert_eq!(
        (moving, still),
        (still + 5, 4),
        "one quad clears the row, and the far side of the wall crosses its end"
    );
    for place in 0..5000 {
        d.add(scene, Light::point(60.0).at([place as f32, 900.0]).shadows());
    }
    d[far].position.x += 1.0;
    d[light].color = Color::RED;
    d[near].color = Color::RED;
    assert_eq!(quads_after(&mut d, 1), still);
    d[near].position.x += 1.0;
    assert_eq!([quads_after(&mut d, 1), quads_after(&mut d, 1)], [moving, still]);
}

#[test]
fn more_lights_than_the_shadow_map_has_rows_all_have_shadows_and_steady_frames_allocate_nothing() {
    let (mut d, scene) = game();
    wall(&mut d, scene, [400.0, 300.0]);
    let lights: Vec<_> = (0..5000).map(|_| d.add(scene, Light::point(900.0).at([100.0, 100.0]).shadows())).collect();
    assert_eq!(quads_after(&mut d, 1), 1 + 5000 * (1 + 1 + 2));
    d.set_post_effects(scene, [PostEffect::bloom(0.5, 1.0, 30.0), PostEffect::vignette(0.5)]);
    let mut frame = || {
        for &light in &lights {
            d[light].position.x += 0.1;
        }
        steps(&mut d, 1, 0.1);
    };
    (0..3).for_each(|_| frame());
    assert_eq!(allocation_counter::measure(frame).count_total, 0);
}

#[test]
fn very_many_lights_and_occluders_are_added_asked_about_and_removed_one_at_a_time() {
    let (mut d, scene) = game();
    let block = Occluder::rect(Rect::new([5.0, -5.0], [5.0, 10.0]));
    let mut nodes = Vec::new();
    for place in (0..60_000).map(|cell| uvec2(cell % 250, cell / 250).as_vec2() * 50.0) {
        let light = d.add(scene, Light::point(20.0).at(place).shadows());
        d.set_occluder(light, block.clone());
        assert!(d.is_lit(scene, place - 1.0) && !d.is_lit(scene, place + vec2(12.0, 0.0)));
        nodes.push((light, place));
    }
    for (light, place) in nodes {
        d.remove(light);
        assert!(!d.is_lit(scene, place - 1.0));
    }
}

#[test]
fn quality_leaves_the_state_hash_alone() {
    let hashes = [Quality::Auto, Quality::Low, Quality::Medium, Quality::High].map(|quality| {
        let (mut d, scene) = game();
        d.set_seed(1);
        d.set_quality(quality);
        let wall = wall(&mut d, scene, [100.0, 100.0]);
        d.add(scene, Light::point(200.0).soft_shadows(0.2));
        d.set_post_effects(scene, [PostEffect::blur(4.0).from_quality(Quality::High)]);
        d.schedule_update(wall, move |_, d, _| d[wall].color = d.light_at(scene, [110.0, 90.0]));
        steps(&mut d, 3, 0.1);
        d.state_hash()
    });
    assert_eq!(hashes, [hashes[0]; 4]);
}

/// A wall three cells thick, from x = 32 to 80, in a hidden layer of a group; and a pillar and a sensor.
const CAVE: &str = r#"<map orientation="orthogonal" width="8" height="4" tilewidth="16" tileheight="16">
    <tileset firstgid="1"><tile id="0"><image source="rock.png"/></tile></tileset>
    <group name="solid">
      <layer name="walls" width="8" height="4" visible="0"><data encoding="csv">
        0,0,1,1,1,0,0,0, 0,0,1,1,1,0,0,0, 0,0,1,1,1,0,0,0, 0,0,1,1,1,0,0,0</data></layer>
      <objectgroup name="things">
        <object id="1" x="100" y="4" width="10" height="10"><ellipse/></object>
        <object id="2" x="100" y="50" width="10" height="10"><properties><property name="sensor" type="bool" value="true"/></properties></object>
      </objectgroup>
    </group></map>"#;

fn cave() -> (Director, Id, Id<TileMap>) {
    let (mut d, scene) = game();
    let rock = Pixels::from_fn(16, 16, |_, _| Color::GRAY).unwrap().to_png().unwrap();
    d.set_files(Files::memory([("cave.tmx", CAVE.as_bytes().to_vec()), ("rock.png", rock)]));
    let map = d.add(scene, TileMap::new(d.load("cave.tmx").unwrap()));
    d.cast_map_shadows(map, &["solid"]).unwrap();
    (d, scene, map)
}

#[test]
fn light_gets_a_cell_and_a_half_into_a_maps_wall_which_shuts_in_a_light() {
    let (mut d, scene, map) = cave();
    let light = d.add(scene, Light::point(500.0).at([8.0, 30.0]).shadows());
    assert_eq!([40.0, 54.0, 58.0, 81.0].map(|x| d.is_lit(scene, [x, 30.0])), [true, true, false, false]);
    d[light].position.x = 56.0;
    assert_eq!([20.0, 40.0, 90.0].map(|x| d.is_lit(scene, [x, 40.0])), [false, true, false]);
    assert_eq!([59.0, 9.0].map(|y| d.is_in_sight(scene, [90.0, y], [120.0, y])), [false, true]);
    assert_fails(d.cast_map_shadows(map, &["wals"]), &["wals", "walls"]);
    assert_fails(d.cast_map_shadows(light, &["walls"]), &["not a TileMap"]);
}

#[test]
fn a_maps_shadows_follow_edits_and_moves() {
    let (mut d, scene, map) = cave();
    let walls = d.find(map, "walls").unwrap();
    let open = |d: &mut Director| [8.0, 24.0, 40.0, 56.0].map(|y| d.is_in_sight(scene, [0.0, y], [90.0, y]));
    assert_eq!(open(&mut d), [false; 4]);
    for column in 2..5 {
        d.visual_mut::<TileLayer>(walls).unwrap().cells.set([column, 1], None);
        assert_eq!(open(&mut d), [false, false, column == 4, false]);
    }
    assert!(!d.is_in_sight(scene, [56.0, 24.0], [56.0, 40.0]), "the tunnel has walls");
    d[walls].position.y -= 16.0;
    assert_eq!(open(&mut d), [false, true, false, true]);
    d[map].position.y -= 16.0;
    assert_eq!(open(&mut d), [true, false, true, true]);
    d.set_occluder(map, None);
    assert_eq!(open(&mut d), [true; 4]);
}

#[test]
fn collision_shapes_that_overlap_or_half_touch_are_one_wall_with_no_gap_in_it() {
    let (mut d, scene) = game();
    // A ring of blocks that are 20 high in cells of 16, with a low one beside it.
    let map = r#"<map orientation="orthogonal" width="5" height="4" tilewidth="16" tileheight="16">
        <tileset firstgid="1">
          <tile id="0"><image source="rock.png"/><objectgroup><object x="0" y="-4" width="16" height="20"/></objectgroup></tile>
          <tile id="1"><image source="rock.png"/><objectgroup><object x="0" y="8" width="16" height="8"/></objectgroup></tile>
        </tileset>
        <layer name="walls" width="5" height="4"><data encoding="csv">1,1,1,1,0, 1,0,0,1,0, 1,0,0,1,0, 1,1,1,1,2</data></layer></map>"#;
    let rock = Pixels::from_fn(16, 16, |_, _| Color::GRAY).unwrap().to_png().unwrap();
    d.set_files(Files::memory([("ruin.tmx", map.as_bytes().to_vec()), ("rock.png", rock)]));
    let map = d.add(scene, TileMap::new(d.load("ruin.tmx").unwrap()));
    d.cast_map_shadows(map, &["walls"]).unwrap();
    let middle = vec2(32.0, 34.0);
    for way in (0..720).map(|step| Vec2::from_angle(step as f32 * std::f32::consts::TAU / 720.0)) {
        let on_wall = middle + way / (way.abs() / vec2(26.0, 24.0)).max_element();
        assert!(d.is_in_sight(scene, middle, on_wall) && !d.is_in_sight(scene, middle, middle + way * 90.0), "{way}");
    }
    assert!(d.is_in_sight(scene, [90.0, 4.0], [60.0, 4.0]));
}
