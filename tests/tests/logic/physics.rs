use super::*;

mod characters;
mod contacts;
mod joints;
mod maps;
mod nodes;
mod random;
mod speed;

const RATES: [u16; 3] = [30, 60, 144];

/// A game with no gravity.
fn weightless() -> (Tester, Id) {
    let (mut game, scene) = tested(App::new(""));
    game.set_gravity(scene, Vec2::ZERO);
    (game, scene)
}

fn wall(game: &mut Tester, at: impl Into<Vec2>, size: impl Into<Vec2>) -> Id {
    body(game, at, Body::fixed(Collider::rect(size)))
}

/// Keeps a body going sideways.
fn drive(game: &mut Tester, node: Id, speed: f32) -> Token {
    game.schedule_fixed_update(node, move |_, d, _| d.set_velocity(node, [speed, d.velocity(node).y]))
}

/// Keeps a body going at one velocity.
fn steer(game: &mut Tester, node: Id, velocity: impl Into<Vec2>) -> Token {
    let velocity = velocity.into();
    game.schedule_fixed_update(node, move |_, d, _| d.set_velocity(node, velocity))
}

/// Plays some seconds at a frame rate, with a look after each frame.
fn watch(game: &mut Tester, rate: u16, seconds: f32, mut look: impl FnMut(&mut Tester)) {
    for _ in 0..(seconds * f32::from(rate)).round() as u32 {
        game.step(1.0 / f32::from(rate)).unwrap();
        look(game);
    }
}

/// Every `E` that a node sends from now on.
fn events<E: Clone + 'static>(game: &mut Tester, node: Id) -> Rc<RefCell<Vec<E>>> {
    let heard = Rc::new(RefCell::new(Vec::new()));
    let (list, scene) = (heard.clone(), game.scene().unwrap());
    game.listen_to(node, scene, move |_, _, event: &E| list.borrow_mut().push(event.clone()));
    heard
}

#[track_caller]
fn assert_at(game: &Tester, node: Id, wanted: impl Into<Vec2>, within: f32) {
    let (got, wanted) = (game.to_world(node, Vec2::ZERO), wanted.into());
    assert!(got.abs_diff_eq(wanted, within), "it is at {got}, and not at {wanted}");
}

/// A game with a floor whose top is at y = 0.
fn with_floor() -> (Tester, Id, Id) {
    let (mut game, scene) = tested(App::new(""));
    let floor = body(&mut game, [0.0, -10.0], Body::fixed(Collider::rect([4000.0, 20.0])));
    (game, scene, floor)
}

fn body(game: &mut Tester, at: impl Into<Vec2>, body: Body) -> Id {
    let scene = game.scene().unwrap();
    let node = game.add(scene, Node::group().at(at));
    game.add_body(node, body).unwrap();
    node
}

fn ball() -> Body {
    Body::dynamic(Collider::circle(10.0))
}

fn hero(game: &mut Tester, at: impl Into<Vec2>) -> Id {
    let hero = body(game, at, Body::character(Collider::capsule([10.0, 20.0])));
    game.until(2.0, |d| d.is_on_ground(hero)).unwrap();
    hero
}

fn walk(game: &mut Tester, hero: Id, speed: f32, frames: u32) -> bool {
    let step = |_: &u32| {
        let rise = game.velocity(hero).y;
        game.set_velocity(hero, [speed, rise]);
        game.frames(1).unwrap();
        !game.is_on_ground(hero)
    };
    (0..frames).filter(step).count() == 0
}

#[test]
fn a_ball_falls_through_a_sensor_lands_and_takes_its_body_when_it_goes() -> Result<()> {
    let (mut game, scene, floor) = with_floor();
    let (ball, log) = (body(&mut game, [0.0, 200.0], ball()), Log::default());
    body(&mut game, [0.0, 100.0], Body::fixed(Collider::rect([50.0, 10.0]).sensor()));
    let (begin, end) = (log.clone(), log.clone());
    game.listen_to(ball, scene, move |_, _, contact: &Contact| {
        begin.push(format!("+{}", contact.normal.y.round() + 0.0))
    });
    log.hear(&mut game, scene, move |ended: &ContactEnded| {
        format!("-{}", if ended.node == floor { "floor" } else { "" })
    });
    game.seconds(2.0)?;
    assert_eq!(end.take(), "+0 - - +1");
    assert!((game[ball].position.y - 10.0).abs() < 0.5);
    assert_eq!(game.cast_ray([0.0, 300.0], [0.0, -300.0], 1).map(|hit| hit.node), Some(ball));
    game.remove(ball);
    game.frames(2)?;
    let hit = game.cast_ray([0.0, 300.0], [0.0, -300.0], 1).unwrap();
    assert_eq!((hit.node, hit.normal, log.take()), (floor, Vec2::Y, "-floor".into()));
    assert_near(hit.point, [0.0, 0.0]);
    Ok(())
}

#[test]
fn nodes_move_evenly_between_fixed_steps() -> Result<()> {
    let (mut game, scene) = tested(App::new("").fixed_dt(1.0 / 144.0));
    game.set_gravity(scene, [0.0, 0.0]);
    let ball = body(&mut game, [0.0, 0.0], ball().velocity([144.0, 0.0]));
    game.frames(10)?;
    for _ in 0..50 {
        let before = game[ball].position;
        game.frames(1)?;
        assert_near(game[ball].position - before, [1.0, 0.0]);
    }
    Ok(())
}

#[test]
fn layers_choose_what_touches_and_what_a_ray_meets() -> Result<()> {
    let (mut game, _, floor) = with_floor();
    let ghost = body(&mut game, [0.0, 50.0], Body::dynamic(Collider::circle(10.0).layers(2, 2)));
    assert_eq!(
        [1, 2, 4].map(|layer| game.cast_ray([0.0, 99.0], [0.0, -99.0], layer).map(|hit| hit.node)),
        [Some(floor), Some(ghost), None]
    );
    game.until(1.0, |d| d[ghost].position.y < -100.0)
}

#[test]
fn impulses_spin_damping_and_gravity_scale_act_in_pixels() -> Result<()> {
    let (mut game, _) = tested(App::new(""));
    let block = body(
        &mut game,
        [0.0, 0.0],
        Body::dynamic(Collider::rect([32.0, 32.0]).density(2.0)).gravity_scale(0.0).damping(1.0),
    );
    game.apply_impulse(block, [200.0, 0.0]);
    game.set_spin(block, 1.0);
    assert_near(game.velocity(block), [100.0, 0.0]);
    game.seconds(1.0)?;
    assert!(game.velocity(block).abs_diff_eq(vec2(37.0, 0.0), 1.0) && (game.spin(block) - 0.37).abs() < 0.01);
    Ok(())
}

#[test]
fn each_joint_holds_until_it_is_removed() -> Result<()> {
    type Test = fn(&Node) -> bool;
    let cases: [(Joint, Test); 6] = [
        (Joint::Weld, |bob| bob.position.distance(vec2(100.0, 0.0)) < 2.0),
        (Joint::Hinge(Vec2::ZERO), |bob| (bob.position.length() - 100.0).abs() < 2.0 && bob.rotation != 0.0),
        (Joint::Motor(vec2(100.0, 0.0), 2.0), |bob| (bob.rotation - 10.0).abs() < 0.5),
        (Joint::Rail(Vec2::X), |bob| bob.position.y.abs() < 2.0),
        (Joint::Rope(150.0), |bob| (140.0..152.0).contains(&bob.position.length())),
        (Joint::Spring(50.0, 2.0), |bob| (45.0..75.0).contains(&bob.position.length())),
    ];
    for (joint, holds) in cases {
        let (mut game, _) = tested(App::new(""));
        let (post, bob) = (
            body(&mut game, [0.0, 0.0], Body::fixed(Collider::circle(1.0).sensor())),
            body(&mut game, [100.0, 0.0], ball()),
        );
        game.add_joint(post, bob, joint)?;
        game.seconds(5.0)?;
        assert!(holds(&game[bob]), "{joint:?}: {:?}", game[bob]);
        game.remove_joints(post, bob);
        game.until(3.0, |d| d[bob].position.y < -500.0)?;
    }
    Ok(())
}

#[test]
fn a_character_keeps_to_gentle_slopes_stands_still_on_them_and_is_stopped_by_steep_ones() -> Result<()> {
    let (mut game, _, _) = with_floor();
    body(&mut game, [50.0, 0.0], Body::fixed(Collider::polygon([[0.0, 0.0], [100.0, 0.0], [50.0, 40.0]])));
    body(&mut game, [250.0, 0.0], Body::fixed(Collider::line([[0.0, 0.0], [20.0, 100.0]])));
    let hero = hero(&mut game, [0.0, 30.0]);
    assert!(walk(&mut game, hero, 100.0, 50) && walk(&mut game, hero, 0.0, 3));
    let on_slope = game[hero].position;
    assert!(
        on_slope.y > 20.0 && walk(&mut game, hero, 0.0, 60) && game[hero].position.distance(on_slope) < 0.1,
        "{on_slope} {}",
        game[hero].position
    );
    assert!(walk(&mut game, hero, 100.0, 240));
    assert!(game[hero].position.abs_diff_eq(vec2(246.0, 10.0), 2.5), "{}", game[hero].position);
    Ok(())
}

#[test]
fn a_one_way_platform_stops_only_what_comes_from_above() -> Result<()> {
    let (mut game, _, _) = with_floor();
    body(&mut game, [0.0, 48.0], Body::fixed(Collider::rect([400.0, 4.0]).one_way()));
    let (hero, ball) = (hero(&mut game, [0.0, 12.0]), body(&mut game, [100.0, 12.0], ball().velocity([0.0, 400.0])));
    game.set_velocity(hero, [0.0, 400.0]);
    game.seconds(2.0)?;
    assert_eq!([hero, ball].map(|node| game[node].position.y.round()), [60.0; 2]);
    game.drop_through(hero);
    game.seconds(1.0)?;
    assert_eq!(game[hero].position.y.round(), 10.0);
    Ok(())
}

#[test]
fn a_character_rides_a_moving_platform() -> Result<()> {
    let (mut game, _) = tested(App::new(""));
    let platform = body(&mut game, [0.0, 0.0], Body::kinematic(Collider::rect([60.0, 10.0])));
    let hero = hero(&mut game, [0.0, 20.0]);
    game.run(platform, move_by(1.0, [100.0, 50.0]).then(move_by(1.0, [100.0, -80.0])));
    game.seconds(2.5)?;
    assert!(game[hero].position.abs_diff_eq(vec2(200.0, -15.0), 4.0), "{}", game[hero].position);
    Ok(())
}

#[test]
fn a_tiled_map_gives_its_colliders() -> Result<()> {
    let map = r#"<map width="3" height="2" tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16">
        <image source="tiles.png"/><tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile>
        </tileset><layer name="ground"><data encoding="csv">0,0,2,1,1,1</data></layer></map>"#;
    let files =
        Files::memory([("map.tmx", map.into()), ("tiles.png", Pixels::from_fn(32, 16, |_, _| Color::RED)?.to_png()?)]);
    let (mut game, _) = tested(App::new("").files(files));
    let map: TiledMap = game.load("map.tmx")?;
    body(&mut game, [0.0, 0.0], Body::from_map(&map, "ground")?);
    assert_eq!(
        [8.0, 40.0, 60.0].map(|x| game.cast_ray([x, 99.0], [x, -9.0], 1).map(|hit| hit.point.y.round())),
        [Some(16.0), Some(24.0), None]
    );
    assert_fails(Body::from_map(&map, "walls"), &["walls"]);
    Ok(())
}

#[test]
fn a_degenerate_shape_or_a_nan_is_an_error() -> Result<()> {
    let (mut game, scene, floor) = with_floor();
    let node = game.add(scene, Node::group());
    let shapes = [
        Collider::circle(0.0),
        Collider::circle(f32::NAN),
        Collider::rect([5.0, -1.0]),
        Collider::capsule([f32::INFINITY, 1.0]),
        Collider::line([[1.0, 1.0]; 3]),
        Collider::polygon([[0.0, 0.0], [1.0, 1.0], [2.0, 2.0]]),
        Collider::polygon([[0.0, 0.0], [9.0, 9.0], [9.0, 0.0], [0.0, 5.0]]),
        Collider::circle(1.0).density(0.0),
        Collider::circle(1.0).at(Vec2::NAN),
    ];
    shapes
        .into_iter()
        .for_each(|shape| assert_fails(game.add_body(node, Body::dynamic(shape)), &["cannot have this body"]));
    game.add_body(node, ball())?;
    assert_fails(game.add_joint(floor, node, Joint::Rope(f32::NAN)), &["NaN"]);
    game.set_velocity(node, Vec2::NAN);
    game.frames(2)?;
    game[node].position.x = f32::NAN;
    assert_fails(game.frames(2), &["cannot be at", "NaN"]);
    Ok(())
}

#[test]
fn bodies_come_go_jump_and_leave_the_stage_in_any_order() -> Result<()> {
    let (mut game, scene, floor) = with_floor();
    let (field, mut guards) = (Rect::new([-100.0, 0.0], [200.0, 200.0]), vec![game.retain(floor)]);
    for _ in 0..20_000 {
        let (at, [a, b]) = (game.random(field), [(); 2].map(|()| guards[game.random(0..guards.len())].id()));
        match game.random(0..12) {
            0..3 if guards.len() < 40 => {
                let kind = [Body::dynamic, Body::fixed, Body::kinematic, Body::character][game.random(0..4)];
                let node = body(&mut game, at, kind(Collider::circle(12.0)));
                guards.push(game.retain(node));
            }
            3 if a != floor => {
                game.remove(a);
                guards.retain(|guard| guard.id() != a);
            }
            4 => game.remove_body(a),
            5 => game[a].position = at,
            6 => game.detach(a),
            7 => game.attach(scene, a)?,
            8 => _ = game.add_joint(a, b, Joint::Rope(300.0)),
            9 => assert!(game.cast_ray(at, [0.0, -50.0], 1).is_none_or(|hit| game.is_running(hit.node))),
            _ => game.frames(1)?,
        }
    }
    Ok(())
}
