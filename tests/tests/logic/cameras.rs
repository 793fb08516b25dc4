use crate::*;

#[test]
fn each_resolution_policy_shows_its_part_of_the_design() {
    let policies = [
        (Resolution::Fit, [0.0, 0.0], [800.0, 600.0]),
        (Resolution::WholeMultiples, [0.0, 0.0], [800.0, 600.0]),
        (Resolution::Stretch, [0.0, 0.0], [800.0, 600.0]),
        (Resolution::Fill, [0.0, 100.0], [800.0, 400.0]),
        (Resolution::FixedWidth, [0.0, 0.0], [800.0, 400.0]),
        (Resolution::FixedHeight, [0.0, 0.0], [1200.0, 600.0]),
    ];
    for (policy, corner, size) in policies {
        assert_eq!(
            App::new("").resolution(policy).window_size(2000, 1000).director().screen(),
            Rect::new(corner, size),
            "{policy:?}"
        );
    }
}

#[test]
fn screen_and_world_convert_through_position_zoom_and_rotation() {
    let (mut d, scene) = game();
    assert_near(d.screen_to_world([1.0, 2.0]), [1.0, 2.0]);
    d.add(scene, Camera::new().at([1000.0, 0.0]).scale(2.0).rotation(std::f32::consts::FRAC_PI_2));
    assert_near(d.screen_to_world([500.0, 300.0]), [1000.0, 50.0]);
    assert_near(d.world_to_screen([1000.0, 50.0]), [500.0, 300.0]);
}

#[test]
fn split_screen_converts_through_the_camera_under_the_point() {
    let (mut d, scene) = game();
    let half = |left: f32| Camera::new().viewport(Rect::new([left, 0.0], [0.5, 1.0])).at([left * 1000.0, 0.0]);
    let [_, right] = [0.0, 0.5].map(|left| d.add(scene, half(left)));
    assert_near(d.screen_to_world([200.0, 300.0]), [0.0, 0.0]);
    assert_near(d.screen_to_world([600.0, 300.0]), [500.0, 0.0]);
    assert_near(d.camera_transform(right).unwrap().transform_point2(vec2(500.0, 0.0)), [600.0, 300.0]);
}

#[test]
fn a_camera_follows_outside_its_dead_zone_and_within_its_bounds() {
    let (mut d, hero, _) = game_with_node();
    let bounds = Rect::centered([0.0, 0.0], [2000.0, 500.0]);
    let camera = d.add(d.scene().unwrap(), Camera::new().follow(hero).dead_zone([100.0, 100.0]).bounds(bounds));
    for (hero_at, camera_at) in [([40.0, 0.0], [0.0, 0.0]), ([80.0, 200.0], [30.0, 0.0]), ([5000.0, 0.0], [600.0, 0.0])]
    {
        d[hero].position = hero_at.into();
        steps(&mut d, 1, 0.1);
        assert_near(d[camera].position, camera_at);
    }
}

#[test]
fn lag_does_not_depend_on_the_frame_rate() {
    for frames in [1, 50] {
        let (mut d, hero, _) = game_with_node();
        let camera = d.add(d.scene().unwrap(), Camera::new().follow(hero).lag(0.5).at([100.0, 0.0]));
        steps(&mut d, frames, 0.5 / frames as f32);
        assert_near(d[camera].position, [100.0 / std::f32::consts::E, 0.0]);
    }
}

#[test]
fn a_shake_moves_the_view_and_not_the_node_and_dies_away() {
    let (mut d, scene) = game();
    let camera = d.add(scene, Camera::new());
    d.content_mut(camera).unwrap().shake(10.0, 0.5);
    let offsets: Vec<f32> =
        (0..12).map(|_| d.step(0.05).map(|()| d.screen_to_world([400.0, 300.0]).length()).unwrap()).collect();
    assert!(offsets.iter().any(|&offset| offset > 3.0) && offsets.iter().all(|&offset| offset < 15.0), "{offsets:?}");
    assert_eq!((offsets[11], d[camera].position), (0.0, Vec2::ZERO));
}

#[test]
fn a_camera_with_lag_starts_at_what_it_follows_unless_it_was_given_a_place() {
    let (mut d, scene) = game();
    let hero = d.add(scene, Node::group().at([3000.0, 900.0]));
    let [unplaced, placed] = [0.0, 100.0].map(|x| d.add(scene, Camera::new().follow(hero).lag(0.3).at([x, 0.0])));
    steps(&mut d, 1, 0.1);
    assert!(d[unplaced].position == d[hero].position && d[placed].position.x < 1000.0);
    d[hero].position = Vec2::ZERO;
    d[unplaced].position = Vec2::ZERO;
    steps(&mut d, 1, 0.1);
    d[hero].position.x = 100.0;
    steps(&mut d, 1, 0.1);
    assert!(d[unplaced].position.x < 50.0);
}

#[test]
fn a_shake_keeps_within_the_bounds_and_still_shows_beside_them() {
    let (mut d, scene) = game();
    let bounds = Rect::new([0.0, 0.0], [2000.0, 600.0]);
    let camera = d.add(scene, Camera::new().bounds(bounds));
    d.content_mut(camera).unwrap().shake(20.0, 1.0);
    let mut farthest = 0.0;
    for _ in 0..30 {
        steps(&mut d, 1, 0.02);
        let corner = d.screen_to_world([0.0, 0.0]);
        assert!(corner.x > -1e-3 && corner.y.abs() < 1e-3, "{corner}");
        farthest = corner.x.max(farthest);
    }
    assert!(farthest > 5.0);
}

#[test]
fn pointers_reach_only_the_layers_that_the_camera_on_the_screen_sees() {
    let (mut d, scene) = game();
    let log = Log::default();
    let mark = d.add(scene, Shape::circle(20.0).view_layers(2));
    d.on_click(mark, scene, log.timer("click"));
    let camera = d.add(scene, Camera::new().sees(1));
    d.add(scene, Camera::new().at([900.0, 0.0]).target(&Image::render_target(8, 8).unwrap()));
    for (sees, heard) in [(1, ""), (3, "click")] {
        d.content_mut(camera).unwrap().sees = sees;
        click(&mut d, [400.0, 300.0]);
        assert_eq!(log.frames(&mut d, 1, 0.1), heard);
    }
}
