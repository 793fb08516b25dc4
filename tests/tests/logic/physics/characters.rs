//! Characters: sliding, standing, riding and pushing.

use super::*;

/// Each is 20 high.
fn shapes() -> [Collider; 4] {
    let diamond = Collider::polygon([[0.0, -10.0], [6.0, 0.0], [0.0, 10.0], [-6.0, 0.0]]);
    [Collider::capsule([12.0, 20.0]), Collider::rect([12.0, 20.0]), Collider::circle(10.0), diamond]
}

fn standing(game: &mut Tester, at: impl Into<Vec2>, shape: Collider) -> Id {
    let node = body(game, at, Body::character(shape));
    game.seconds(0.5).unwrap();
    assert!(game.is_on_ground(node));
    node
}

fn ramp(game: &mut Tester, foot: impl Into<Vec2>, degrees: f32) -> Id {
    let top = Vec2::from_angle(degrees.to_radians()) * 600.0;
    body(game, foot, Body::fixed(Collider::polygon([Vec2::ZERO, top.with_y(0.0), top])))
}

#[test]
fn a_character_slides_along_a_wall_of_any_angle_and_length() -> Result<()> {
    for (turn, length) in (0..16u8).zip([300.0, 900.0, 9000.0, 100_000.0].into_iter().cycle()) {
        for (shape, way) in shapes().into_iter().zip([1.0, -1.0, -1.0, 1.0]) {
            let (mut game, _) = weightless();
            let into = Vec2::from_angle(f32::from(turn) * std::f32::consts::FRAC_PI_8);
            body(&mut game, into * 21.0, Body::fixed(Collider::rect([16.0, length]).rotation(into.to_angle())));
            let walker = body(&mut game, Vec2::ZERO, Body::character(shape));
            steer(&mut game, walker, (into + into.perp() * way) * 50.0);
            game.seconds(2.0)?;
            let end = game[walker].position;
            assert!((end.dot(into.perp()) * way - 99.2).abs() < 1.0 && end.dot(into) < 8.0, "{into} {length}: {end}");
        }
    }
    Ok(())
}

#[test]
fn pushing_into_a_wall_does_not_slow_a_fall_under_any_gravity() -> Result<()> {
    for down in [Vec2::NEG_Y, Vec2::Y, Vec2::X, vec2(-0.6, 0.8)] {
        let (mut game, scene) = weightless();
        game.set_gravity(scene, down * 980.0);
        body(&mut game, down.perp() * 15.0, Body::fixed(Collider::rect([9000.0, 16.0]).rotation(down.to_angle())));
        let [faller, free] =
            [0.0, -200.0].map(|side| body(&mut game, down.perp() * side, Body::character(Collider::circle(5.0))));
        game.schedule_fixed_update(faller, move |_, d, _| {
            d.set_velocity(faller, d.velocity(faller).project_onto(down) + down.perp() * 50.0)
        });
        game.seconds(1.0)?;
        assert_at(&game, faller, game[free].position + down.perp() * 202.0, 0.2);
        assert!(!game.is_on_ground(faller));
    }
    Ok(())
}

#[test]
fn a_character_stands_and_walks_on_a_ceiling_when_gravity_points_up() -> Result<()> {
    let (mut game, scene, _) = with_floor();
    game.set_gravity(scene, [0.0, 980.0]);
    let walker = standing(&mut game, [0.0, -50.0], Collider::capsule([12.0, 20.0]));
    assert!(walk(&mut game, walker, 60.0, 61));
    assert_at(&game, walker, [60.0, -30.0], 0.1);
    Ok(())
}

#[test]
fn one_seen_from_above_has_no_floor_and_is_not_dragged_by_passers_by() -> Result<()> {
    for (gravity, top_down) in [(0.0, false), (980.0, true)] {
        for side in [10.2, -10.2, -10.03] {
            let (mut game, scene) = weightless();
            game.set_gravity(scene, [0.0, -gravity]);
            let passer = body(&mut game, [-20.0, side], Body::kinematic(Collider::rect([10.0, 10.0])));
            let plain = Body::character(Collider::rect([10.0, 10.0]));
            let stander = body(&mut game, Vec2::ZERO, if top_down { plain.top_down() } else { plain });
            game.run(passer, move_by(2.0, [80.0, 0.0]));
            watch(&mut game, 60, 2.0, |game| assert!(!(top_down && game.is_on_ground(stander))));
            assert_at(&game, stander, Vec2::ZERO, 0.01);
        }
    }
    Ok(())
}

#[test]
fn a_character_passes_the_seams_of_separate_blocks_and_fits_a_gap_of_its_own_height() -> Result<()> {
    for shape in shapes() {
        let (mut game, _) = tested(App::new(""));
        for block in 0..30u8 {
            wall(&mut game, [f32::from(block) * 16.0, -8.0], [16.0, 16.0]);
            wall(&mut game, [f32::from(block) * 16.0 + 64.0, 28.0], [16.0, 16.0]);
        }
        let walker = standing(&mut game, [0.0, 12.0], shape);
        assert!(walk(&mut game, walker, 120.0, 181));
        assert_at(&game, walker, [360.0, 10.0], 0.15);
    }
    Ok(())
}

#[test]
fn one_that_lands_on_a_slope_stays_where_it_landed_and_walks_it_at_full_speed() -> Result<()> {
    for shape in shapes() {
        let (mut game, _, _) = with_floor();
        ramp(&mut game, Vec2::ZERO, 40.0);
        let walker = standing(&mut game, [100.0, 130.0], shape);
        let landed = game[walker].position;
        game.seconds(3.0)?;
        assert_eq!((game[walker].position, landed.x), (landed, 100.0));
        assert!(
            walk(&mut game, walker, 200.0, 60)
                && walk(&mut game, walker, -200.0, 120)
                && walk(&mut game, walker, 0.0, 2)
        );
        assert_at(&game, walker, [-100.0, 10.0], 0.2);
    }
    Ok(())
}

#[test]
fn pushing_against_a_steep_slope_or_into_a_corner_does_not_shake() -> Result<()> {
    for (shape, degrees) in
        shapes().into_iter().flat_map(|shape| [51.0, 70.0, 160.0].map(|degrees| (shape.clone(), degrees)))
    {
        let (mut game, _, _) = with_floor();
        let end = Vec2::from_angle(f32::to_radians(degrees)) * 600.0;
        body(&mut game, [100.0, 0.0], Body::fixed(Collider::line([Vec2::ZERO, end])));
        let walker = standing(&mut game, [0.0, 12.0], shape);
        drive(&mut game, walker, 150.0);
        game.seconds(1.0)?;
        let stopped = game[walker].position;
        watch(&mut game, 60, 1.0, |game| {
            assert!(game[walker].position == stopped && game.is_on_ground(walker), "{degrees}")
        });
        assert!((stopped.y - 10.0).abs() < 0.15 && stopped.x < 100.0, "{degrees}: {stopped}");
    }
    Ok(())
}

#[test]
fn one_that_falls_between_two_steep_slopes_rests_there_and_can_jump_out() -> Result<()> {
    for shape in shapes() {
        let (mut game, _) = tested(App::new(""));
        body(&mut game, Vec2::ZERO, Body::fixed(Collider::line([[-40.0, 100.0], [0.0, 0.0], [40.0, 100.0]])));
        let faller = body(&mut game, [15.0, 90.0], Body::character(shape));
        game.seconds(2.0)?;
        assert_at(&game, faller, game[faller].position.with_x(0.0), 0.1);
        assert!(game.is_on_ground(faller) && game.velocity(faller).length() < 1e-3);
        game.set_velocity(faller, [0.0, 400.0]);
        game.until(1.0, |d| d[faller].position.y > 90.0)?;
    }
    Ok(())
}

#[test]
fn a_ceiling_ends_a_jump_and_contacts_tell_it_from_a_wall() -> Result<()> {
    let (mut game, _, _) = with_floor();
    let (ceiling, side) = (wall(&mut game, [0.0, 50.0], [200.0, 20.0]), wall(&mut game, [16.0, 20.0], [20.0, 40.0]));
    let jumper = standing(&mut game, [-0.5, 12.0], Collider::rect([12.0, 20.0]));
    game.set_velocity(jumper, [60.0, 500.0]);
    game.until(0.5, |d| d.velocity(jumper).y <= 0.0)?;
    let met: Vec<_> = game.contacts(jumper).iter().map(|contact| (contact.other, contact.normal)).collect();
    assert_eq!(met, [(ceiling, Vec2::NEG_Y), (side, Vec2::NEG_X)]);
    game.until(0.3, |d| d.is_on_ground(jumper))
}

#[test]
fn a_box_steps_over_a_ledge_of_less_than_a_pixel_but_no_higher_one() -> Result<()> {
    let (mut game, _, _) = with_floor();
    wall(&mut game, [100.0, 0.0], [100.0, 1.6]);
    wall(&mut game, [250.0, 0.0], [100.0, 6.0]);
    let walker = standing(&mut game, [0.0, 12.0], Collider::rect([12.0, 20.0]));
    assert!(walk(&mut game, walker, 120.0, 180));
    assert_at(&game, walker, [194.0, 10.0], 0.1);
    Ok(())
}

#[test]
fn one_that_starts_inside_a_floor_of_blocks_comes_out_on_top() -> Result<()> {
    for (shape, depth) in shapes().into_iter().zip([0.0, 5.0, -12.0, -3.0]) {
        let (mut game, _) = tested(App::new(""));
        for (column, row) in (-8..8i8).flat_map(|column| (0..6i8).map(move |row| (column, row))) {
            wall(&mut game, [f32::from(column) * 16.0, f32::from(row) * -16.0 - 8.0], [16.0, 16.0]);
        }
        let stander = standing(&mut game, [7.0, depth], shape);
        assert_at(&game, stander, [game[stander].position.x.clamp(-20.0, 30.0), 10.0], 0.15);
    }
    Ok(())
}

#[test]
fn a_rider_is_drawn_on_its_lift_however_that_is_moved() -> Result<()> {
    for (rate, by_action) in RATES.into_iter().flat_map(|rate| [(rate, false), (rate, true)]) {
        let (mut game, _) = tested(App::new(""));
        let lift = body(&mut game, [0.0, -5.0], Body::kinematic(Collider::rect([80.0, 10.0])));
        let rider = standing(&mut game, [0.0, 11.0], Collider::capsule([12.0, 20.0]));
        let upper = standing(&mut game, [0.0, 31.0], Collider::rect([12.0, 20.0]));
        if by_action {
            game.run(lift, move_by(1.0, [100.0, 480.0]).then(move_by(1.0, [-100.0, -480.0])).forever());
        } else {
            let mut speeds = [1.0; 60].into_iter().chain([-1.0; 60]).cycle();
            game.schedule_fixed_update(lift, move |_, d, dt| {
                d.translate(lift, vec2(100.0, 480.0) * speeds.next().unwrap() * dt)
            });
        }
        watch(&mut game, rate, 4.0, |game| {
            assert_at(game, rider, game[lift].position + vec2(0.0, 15.0), 0.1);
            assert_at(game, upper, game[lift].position + vec2(0.0, 35.0), 0.2);
            assert!(game.is_on_ground(rider) && game.is_on_ground(upper));
        });
    }
    Ok(())
}

#[test]
fn riders_who_stand_shoulder_to_shoulder_keep_their_places() -> Result<()> {
    let (mut game, _) = tested(App::new(""));
    let platform = body(&mut game, [0.0, -5.0], Body::kinematic(Collider::rect([80.0, 10.0])));
    let riders = [-12.0, 0.0, 12.0].map(|x| (x, standing(&mut game, [x, 11.0], Collider::rect([12.0, 20.0]))));
    game.run(platform, move_by(0.5, [200.0, 0.0]).then(move_by(0.5, [-200.0, 0.0])).forever());
    watch(&mut game, 60, 3.0, |game| {
        for (x, rider) in riders {
            assert_at(game, rider, game[platform].position + vec2(x, 15.0), 0.1);
        }
    });
    Ok(())
}

#[test]
fn a_wall_stops_a_rider_and_its_platform_goes_on() -> Result<()> {
    let (mut game, _) = tested(App::new(""));
    let platform = body(&mut game, [0.0, -5.0], Body::kinematic(Collider::rect([400.0, 10.0])));
    wall(&mut game, [60.0, 30.0], [20.0, 50.0]);
    let rider = standing(&mut game, [0.0, 11.0], Collider::capsule([12.0, 20.0]));
    game.run(platform, move_by(2.0, [180.0, 0.0]));
    game.seconds(1.0)?;
    watch(&mut game, 60, 1.5, |game| assert_at(game, rider, [44.0, 10.0], 0.1));
    Ok(())
}

#[test]
fn a_turning_platform_carries_its_rider_round() -> Result<()> {
    let (mut game, _) = tested(App::new(""));
    let platform = body(&mut game, Vec2::ZERO, Body::kinematic(Collider::rect([400.0, 10.0])));
    let rider = standing(&mut game, [100.0, 16.0], Collider::circle(10.0));
    game.run(platform, rotate_by(1.0, 0.5));
    watch(&mut game, 60, 1.5, |game| assert!(game.is_on_ground(rider)));
    assert_at(&game, rider, Vec2::from_angle(0.5).rotate(vec2(100.0, 15.0)), 6.0);
    Ok(())
}

#[test]
fn a_rising_one_way_lift_picks_a_character_up_and_one_way_slopes_join_smoothly() -> Result<()> {
    let (mut game, _, _) = with_floor();
    let lift = body(&mut game, [0.0, -40.0], Body::kinematic(Collider::rect([60.0, 2.0]).one_way()));
    let rider = standing(&mut game, [0.0, 11.0], Collider::rect([12.0, 20.0]));
    game.run(lift, move_by(0.25, [0.0, 139.0]));
    game.seconds(0.5)?;
    assert_at(&game, rider, [0.0, 110.0], 0.1);
    for piece in 0..10u8 {
        let slope = Collider::polygon([[0.0, 0.0], [16.0, 0.0], [16.0, 8.0]]).one_way();
        body(&mut game, vec2(30.0, 100.0) + vec2(16.0, 8.0) * f32::from(piece), Body::fixed(slope));
    }
    assert!(walk(&mut game, rider, 120.0, 81));
    assert_at(&game, rider, [160.0, 178.0], 0.2);
    Ok(())
}

#[test]
fn a_character_rides_a_raft_and_weighs_a_seesaw_down() -> Result<()> {
    let (mut game, _, floor) = with_floor();
    let raft = body(&mut game, [0.0, 10.0], Body::dynamic(Collider::rect([300.0, 20.0])));
    let rider = standing(&mut game, [0.0, 31.0], Collider::capsule([12.0, 20.0]));
    drive(&mut game, raft, 60.0);
    game.seconds(1.5)?;
    assert!(game[raft].position.x > 70.0);
    assert_at(&game, rider, game[raft].position + vec2(0.0, 20.0), 0.3);

    let plank = body(&mut game, [-500.0, 30.0], Body::dynamic(Collider::rect([200.0, 6.0])));
    let hinge = game.join(floor, plank, Joint::Hinge(vec2(-500.0, 30.0)))?;
    game.set_joint_limits(hinge, -0.2..=0.2);
    game.seconds(1.0)?;
    let sitter = standing(&mut game, [-420.0, 45.0], Collider::capsule([12.0, 20.0]));
    game.seconds(1.0)?;
    assert!((game[plank].rotation + 0.2).abs() < 0.02 && game.is_on_ground(sitter), "{}", game[plank].rotation);
    Ok(())
}

#[test]
fn a_character_pushes_a_crate_until_that_meets_a_wall_and_does_not_fling_it() -> Result<()> {
    for shape in shapes() {
        let (mut game, _, _) = with_floor();
        wall(&mut game, [210.0, 50.0], [20.0, 100.0]);
        let load = body(&mut game, [50.0, 12.0], Body::dynamic(Collider::rect([24.0, 24.0])));
        let pusher = standing(&mut game, [0.0, 11.0], shape);
        drive(&mut game, pusher, 100.0);
        watch(&mut game, 60, 4.0, |game| assert!(game.velocity(load).length() < 110.0));
        assert_at(&game, load, [188.0, 12.0], 1.0);
        assert!((165.0..171.0).contains(&game[pusher].position.x), "{}", game[pusher].position);
    }
    Ok(())
}

#[test]
fn pistons_and_heavy_bodies_push_a_character_but_never_through_a_wall() -> Result<()> {
    let block = Collider::rect([40.0, 40.0]).friction(0.0);
    for (dynamic, speed) in [(false, 100.0), (false, 3000.0), (true, 100.0)] {
        let (mut game, _, _) = with_floor();
        wall(&mut game, [202.0, 100.0], [4.0, 200.0]);
        let pusher = body(
            &mut game,
            [-100.0, 20.0],
            if dynamic { Body::dynamic(block.clone()).upright() } else { Body::kinematic(block.clone()) },
        );
        let pushed = standing(&mut game, [0.0, 11.0], Collider::capsule([12.0, 20.0]));
        if dynamic {
            drive(&mut game, pusher, speed);
        } else {
            game.run(pusher, move_by(272.0 / speed, [272.0, 0.0]));
        }
        watch(&mut game, 60, 5.0, |game| assert!(game[pushed].position.x < 194.1));
        assert_at(&game, pushed, [194.0, 10.0], 0.2);
    }
    Ok(())
}

#[test]
fn a_light_ball_bounces_off_a_character_and_characters_stop_each_other() -> Result<()> {
    let (mut game, _) = weightless();
    let [left, right] =
        [-50.0, 50.0].map(|x| body(&mut game, [x, 0.0], Body::character(Collider::circle(10.0)).top_down()));
    let pellet =
        body(&mut game, [50.0, 100.0], Body::dynamic(Collider::circle(3.0).bounce(1.0)).velocity([0.0, -200.0]));
    game.seconds(1.0)?;
    assert!(game.velocity(pellet).y > 190.0);
    steer(&mut game, left, [100.0, 0.0]);
    game.seconds(2.0)?;
    assert_at(&game, left, [30.0, 0.0], 0.1);
    assert_at(&game, right, [50.0, 0.0], 0.01);
    Ok(())
}
