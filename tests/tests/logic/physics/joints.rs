//! Joints by their handles.

use super::*;

/// A post, and a ball of mass 2 that is 100 px from it in a direction.
fn post_and_ball(game: &mut Tester, direction: Vec2) -> (Id, Id) {
    (
        body(game, Vec2::ZERO, Body::fixed(Collider::circle(1.0).sensor())),
        body(game, direction * 100.0, ball().mass(2.0)),
    )
}

#[test]
fn limits_are_measured_from_how_the_bodies_stood() -> Result<()> {
    let (mut game, _) = tested(App::new(""));
    let (post, arm) = post_and_ball(&mut game, Vec2::X);
    game[arm].rotation = 2.0;
    let hinge = game.join(post, arm, Joint::Hinge(Vec2::ZERO))?;
    game.set_joint_limits(hinge, -0.5..=0.1);
    let slider = body(&mut game, [-100.0, 0.0], ball());
    let rail = game.join(post, slider, Joint::Rail(Vec2::Y))?;
    game.set_joint_limits(rail, -30.0..=f32::INFINITY);
    game.set_joint_limits(rail, f32::NAN..=0.0);
    game.seconds(2.0)?;
    assert_at(&game, arm, Vec2::from_angle(-0.5) * 100.0, 1.0);
    assert_at(&game, slider, [-100.0, -30.0], 1.0);
    game.remove_joint(rail);
    game.until(1.0, |d| d[slider].position.y < -200.0)?;
    assert!((game[arm].rotation - 1.5).abs() < 0.01);
    Ok(())
}

#[test]
fn a_motor_drives_within_its_force_brakes_and_lets_go() -> Result<()> {
    let (mut game, _) = tested(App::new(""));
    let (post, car) = post_and_ball(&mut game, Vec2::X);
    let rail = game.join(post, car, Joint::Rail(Vec2::Y))?;
    let weight = 2.0 * 980.0;
    for (speed, force, wanted) in
        [(50.0, weight * 3.0, 50.0), (0.0, f32::INFINITY, 0.0), (50.0, weight / 2.0, -490.0), (0.0, 0.0, -1470.0)]
    {
        game.set_joint_motor(rail, speed, force);
        game.seconds(1.0)?;
        assert!((game.velocity(car).y - wanted).abs() < 1.0, "{} and not {wanted}", game.velocity(car));
    }
    Ok(())
}

#[test]
fn a_joint_of_any_kind_breaks_just_past_its_strength() -> Result<()> {
    for joint in
        [Joint::Weld, Joint::Hinge(Vec2::ZERO), Joint::Rail(Vec2::X), Joint::Rope(100.0), Joint::Spring(100.0, 5.0)]
    {
        let (mut game, _) = tested(App::new(""));
        let (post, load) = post_and_ball(&mut game, Vec2::NEG_Y);
        let id = game.join(post, load, joint)?;
        let broken = events::<JointBroken>(&mut game, load);
        game.seconds(2.0)?;
        game.set_joint_strength(id, 2.0 * 980.0 * 1.1);
        game.seconds(1.0)?;
        assert!(broken.borrow().is_empty(), "{joint:?}");
        game.set_joint_strength(id, 2.0 * 980.0 * 0.9);
        game.until(1.0, |d| d[load].position.y < -300.0)?;
        assert_eq!(*broken.borrow(), [JointBroken::new(id, load, post)]);
        game.set_joint_motor(id, 1.0, 1.0);
    }
    Ok(())
}

#[test]
fn a_joint_and_its_settings_go_off_stage_and_come_back_with_their_bodies() -> Result<()> {
    let (mut game, scene) = weightless();
    let cart = game.create(Node::group());
    let _kept = game.retain(cart);
    let [axle, wheel] = [(); 2].map(|()| game.add(cart, Node::group()));
    game.add_body(axle, Body::fixed(Collider::circle(1.0)))?;
    game.add_body(wheel, ball())?;
    let hinge = game.join(axle, wheel, Joint::Hinge(Vec2::ZERO))?;
    game.set_joint_motor(hinge, 3.0, f32::INFINITY);
    for _ in 0..2 {
        game.set_spin(wheel, 0.0);
        game.attach(scene, cart)?;
        game.seconds(0.5)?;
        assert!((game.spin(wheel) - 3.0).abs() < 0.01);
        game.detach(cart);
        game.frames(2)?;
    }
    let stranger = body(&mut game, Vec2::ZERO, ball());
    assert_fails(game.join(stranger, wheel, Joint::Weld), &["one scene"]);
    Ok(())
}

#[test]
fn a_blow_breaks_a_joint_as_a_force_for_one_step_would_and_the_rest_of_it_goes_on() -> Result<()> {
    for joint in [Joint::Weld, Joint::Hinge(Vec2::ZERO), Joint::Rope(100.0)] {
        for (kick, breaks) in [(60.0, false), (200.0, true), (4000.0, true), (30_000.0, true)] {
            let (mut game, _) = weightless();
            let (post, load) = post_and_ball(&mut game, vec2(0.6, -0.8));
            let id = game.join(post, load, joint)?;
            game.set_joint_strength(id, 100.0 * 60.0);
            game.seconds(1.0)?;
            let broken = events::<JointBroken>(&mut game, load);
            game.apply_impulse(load, vec2(0.6, -0.8) * kick);
            game.frames(5)?;
            let wanted = vec2(0.6, -0.8) * (kick - 100.0).max(0.0) / 2.0;
            assert_eq!(broken.borrow().len(), usize::from(breaks), "{joint:?} {kick}");
            assert!(
                game.velocity(load).distance(wanted) < 2.0 + kick / 100.0,
                "{joint:?} {kick}: {}",
                game.velocity(load)
            );
        }
    }
    Ok(())
}

#[test]
fn a_long_fall_breaks_a_slack_rope_of_any_length() -> Result<()> {
    for length in (0..12u8).map(|more| 600.0 + f32::from(more) * 1.3) {
        let (mut game, _) = tested(App::new(""));
        let (post, load) = post_and_ball(&mut game, Vec2::NEG_Y);
        let rope = game.join(post, load, Joint::Rope(length))?;
        game.set_joint_strength(rope, 2.0 * 980.0 * 5.0);
        game.until(2.0, |d| d[load].position.y < -1000.0)?;
    }
    Ok(())
}

#[test]
fn a_heavy_character_comes_to_rest_on_a_bridge_of_light_planks() -> Result<()> {
    for mass in [0.2, 2.0, 5.0] {
        let (mut game, _) = tested(App::new(""));
        let mut chain = vec![wall(&mut game, [-50.0, -7.0], [100.0, 20.0])];
        let plank = Body::dynamic(Collider::rect([20.0, 6.0]));
        chain.extend((0..10u8).map(|number| body(&mut game, [10.0 + f32::from(number) * 20.0, 0.0], plank.clone())));
        chain.push(wall(&mut game, [250.0, -7.0], [100.0, 20.0]));
        for (pair, number) in chain.windows(2).zip(0u8..) {
            game.join(pair[0], pair[1], Joint::Hinge(vec2(f32::from(number) * 20.0, 0.0)))?;
        }
        let stander = body(&mut game, [110.0, 14.0], Body::character(Collider::capsule([12.0, 20.0])).mass(mass));
        game.seconds(10.0)?;
        let rest = game[stander].position;
        assert!(rest.y > -25.0, "{mass}: {rest}");
        watch(&mut game, 60, 1.0, |game| assert_at(game, stander, rest, 1.5));
    }
    Ok(())
}

#[test]
fn each_of_many_slanted_brackets_bears_just_its_own_load() -> Result<()> {
    for (share, breaks) in [(1.1, false), (0.9, true)] {
        let (mut game, _) = tested(App::new(""));
        let mut brackets = Vec::new();
        for x in (0..250u8).map(|number| f32::from(number) * 200.0) {
            let post = body(&mut game, [x, 0.0], Body::fixed(Collider::circle(1.0)));
            let load = body(&mut game, [x, 0.0], Body::dynamic(Collider::circle(10.0).at([30.0, 20.0])).mass(2.0));
            brackets.push((load, game.join(post, load, Joint::Weld)?));
        }
        game.frames(20)?;
        for &(_, weld) in &brackets {
            game.set_joint_strength(weld, 2.0 * 980.0 * share);
        }
        game.seconds(2.0)?;
        assert!(brackets.iter().all(|&(load, _)| (game[load].position.y < -50.0) == breaks), "{share}");
    }
    Ok(())
}
