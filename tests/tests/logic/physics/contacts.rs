//! Events, forces and queries.

use super::*;

#[test]
fn a_contact_has_its_point_normal_impulse_and_colliders() -> Result<()> {
    for speed in [100.0, 400.0, 2500.0] {
        let (mut game, _) = weightless();
        let post = wall(&mut game, [110.0, 0.0], [20.0, 400.0]);
        let head = Collider::circle(5.0).at([20.0, 0.0]).named("head").bounce(0.5);
        let hammer = Body::dynamic(Collider::rect([20.0, 4.0])).and(head).mass(3.0).velocity([speed, 0.0]);
        let hammer = body(&mut game, [0.0, 30.0], hammer);
        let [own, other] = [hammer, post].map(|node| events::<Contact>(&mut game, node));
        game.seconds(1.0)?;
        let (own, other) = (&own.borrow()[0], &other.borrow()[0]);
        assert!(own.point.distance(vec2(100.0, 30.0)) < 0.6 && own.normal == Vec2::NEG_X, "{own:?}");
        assert!((own.impulse / (3.0 * speed * 1.5) - 1.0).abs() < 0.01, "{own:?}");
        assert!((game.velocity(hammer).x / speed + 0.5).abs() < 0.02, "{}", game.velocity(hammer));
        assert_eq!(
            (game.collider(own.collider).map(Collider::name), own.other_collider),
            (Some("head"), ColliderId::first(post))
        );
        assert_eq!((other.collider, other.normal, other.impulse), (own.other_collider, Vec2::X, own.impulse));
    }
    Ok(())
}

#[test]
fn a_near_miss_is_no_contact() -> Result<()> {
    let (mut game, _) = weightless();
    wall(&mut game, [100.0, 21.2], [20.0, 20.0]);
    let passer = body(&mut game, Vec2::ZERO, ball().velocity([40.0, 0.0]));
    let contacts = events::<Contact>(&mut game, passer);
    game.seconds(5.0)?;
    assert!(contacts.borrow().is_empty() && game[passer].position.x > 190.0);
    Ok(())
}

#[test]
fn striking_the_wall_of_a_room_whose_floor_is_touched_is_one_impact() -> Result<()> {
    for kind in [Body::dynamic, Body::character] {
        let (mut game, _) = tested(App::new(""));
        body(
            &mut game,
            Vec2::ZERO,
            Body::fixed(Collider::line([[-100.0, 0.0], [200.0, 0.0], [200.0, 100.0]]).friction(0.0)),
        );
        let runner = body(&mut game, [0.0, 10.0], kind(Collider::circle(10.0).friction(0.0)));
        let (contacts, impacts) = (events::<Contact>(&mut game, runner), events::<Impact>(&mut game, runner));
        drive(&mut game, runner, 150.0);
        game.seconds(3.0)?;
        assert_eq!((contacts.borrow().len(), impacts.borrow().len()), (1, 1), "{impacts:?}");
        let Impact { contact, speed, .. } = &impacts.borrow()[0];
        assert!(
            (speed - 150.0).abs() < 1.0 && (contact.impulse / game.mass(runner) - 150.0).abs() < 1.0,
            "{impacts:?}"
        );
        assert!(contact.normal == Vec2::NEG_X && contact.point.distance(vec2(200.0, 10.0)) < 0.6, "{impacts:?}");
    }
    Ok(())
}

#[test]
fn each_bounce_is_an_impact_and_a_resting_stack_has_none() -> Result<()> {
    let (mut game, _, floor) = with_floor();
    body(&mut game, [0.0, 210.0], Body::dynamic(Collider::circle(10.0).bounce(0.5)));
    for level in 0..4u8 {
        body(&mut game, [100.0, 16.0 + 32.0 * f32::from(level)], Body::dynamic(Collider::rect([32.0, 32.0])));
    }
    let impacts = events::<Impact>(&mut game, floor);
    game.seconds(5.0)?;
    let speeds: Vec<f32> = impacts.borrow().iter().map(|impact| impact.speed).collect();
    assert!((4..=6).contains(&speeds.len()) && (speeds[0] - 626.0).abs() < 17.0, "{speeds:?}");
    assert!(speeds.windows(2).all(|pair| pair[1] < pair[0] * 0.7), "{speeds:?}");
    Ok(())
}

#[test]
fn a_listener_finds_the_node_at_the_contact_and_may_remove_it_and_add_others() -> Result<()> {
    let (mut game, scene, floor) = with_floor();
    let egg = body(&mut game, [0.0, 500.0], ball());
    game.listen_to(egg, scene, move |_, d, _: &Contact| {
        assert!(d[egg].position.y < 10.6);
        d.remove(egg);
        let shell = d.add(scene, Node::group().at([0.0, 10.0]));
        d.add_body(shell, ball()).map(|()| d.remove_body(shell))
    });
    let ended = events::<ContactEnded>(&mut game, floor);
    game.seconds(2.0)?;
    assert_eq!(*ended.borrow(), [ContactEnded::new(floor, egg)]);
    assert!(game.collider(ColliderId::first(egg)).is_none() && game.contacts(floor).is_empty());
    Ok(())
}

#[test]
fn a_force_of_its_weight_holds_a_body_up_from_a_step_or_from_a_frame() -> Result<()> {
    for (rate, kind) in
        RATES.into_iter().flat_map(|rate| [(rate, Body::dynamic as fn(_) -> _), (rate, Body::character)])
    {
        let (mut game, _) = tested(App::new(""));
        let [by_step, by_frame] =
            [0.0, 100.0].map(|x| body(&mut game, [x, 0.0], kind(Collider::circle(10.0)).mass(5.0)));
        assert!((game.mass(by_step) - 5.0).abs() < 1e-4);
        game.schedule_fixed_update(by_step, move |_, d, _| d.apply_force(by_step, [0.0, 5.0 * 980.0]));
        game.schedule_update(by_frame, move |_, d, _| d.apply_force(by_frame, [0.0, 5.0 * 980.0]));
        watch(&mut game, rate, 2.0, |game| assert!(game.velocity(by_frame).y.abs() < 34.0));
        assert_at(&game, by_step, Vec2::ZERO, 0.05);
    }
    Ok(())
}

#[test]
fn an_impulse_off_centre_and_a_torque_set_a_body_turning() -> Result<()> {
    let (mut game, _) = weightless();
    let [struck, twisted] = [0.0, 100.0].map(|y| body(&mut game, [50.0, y], ball().mass(2.0)));
    // A disc's moment of inertia is half its mass times its radius squared, which is 100 here.
    game.apply_impulse_at(struck, [0.0, 20.0], [60.0, 0.0]);
    assert_near(game.velocity(struck).with_x(game.spin(struck)), [2.0, 10.0]);
    game.schedule_fixed_update(twisted, move |_, d, _| d.apply_torque(twisted, 300.0));
    game.seconds(1.0)?;
    assert_near(game.velocity(twisted).with_x(game.spin(twisted)), [3.0, 0.0]);
    assert_fails(game.add_body(struck, ball().mass(0.0)), &["mass"]);
    game.apply_force(struck, Vec2::NAN);
    game.apply_impulse_at(struck, Vec2::X, Vec2::INFINITY);
    game.frames(2)?;
    assert_near(game.velocity(struck), [0.0, 10.0]);
    Ok(())
}

#[test]
fn a_cast_shape_meets_what_a_ray_misses_and_overlap_queries_find_sensors() -> Result<()> {
    let (mut game, _) = weightless();
    let caster = body(&mut game, Vec2::ZERO, ball());
    let post = wall(&mut game, [110.0, 15.0], [20.0, 20.0]);
    let pool = body(&mut game, [50.0, 0.0], Body::fixed(Collider::rect([30.0, 30.0]).sensor().layers(2, 0)));
    assert_eq!(game.cast_ray(Vec2::ZERO, [200.0, 0.0], u32::MAX), None);
    let hit = game.cast_shape(&Collider::rect([16.0, 16.0]), Vec2::ZERO, [200.0, 0.0], u32::MAX).unwrap();
    assert_eq!(hit.collider, ColliderId::first(post));
    assert_near(hit.normal, [-1.0, 0.0]);
    assert_near(vec2(hit.distance, hit.point.x), [92.0, 100.0]);
    let ids = [caster, post, pool].map(ColliderId::first);
    assert_eq!(game.colliders_in(&Collider::circle(56.0), [50.0, 0.0], u32::MAX), ids);
    assert_eq!(game.colliders_in(&Collider::circle(56.0), [50.0, 0.0], 2), ids[2..]);
    assert_eq!([45.0, 80.0].map(|x| game.colliders_at([x, 0.0], u32::MAX).len()), [1, 0]);
    assert!(
        game.colliders_in(&Collider::circle(-1.0), Vec2::ZERO, 1).is_empty()
            && game.colliders_at(Vec2::NAN, 1).is_empty()
    );
    Ok(())
}

#[test]
fn a_press_strikes_a_crate_that_cannot_give_way() -> Result<()> {
    for (speed, start) in
        [40.0, 200.0, 600.0].into_iter().flat_map(|speed| [60.0, 60.7, 61.4].map(|start| (speed, start)))
    {
        let (mut game, _, _) = with_floor();
        let load = body(&mut game, [0.0, 16.0], Body::dynamic(Collider::rect([32.0, 32.0])));
        let press = body(&mut game, [0.0, start], Body::kinematic(Collider::rect([60.0, 20.0])));
        game.seconds(1.0)?;
        let impacts = events::<Impact>(&mut game, load);
        game.run(press, move_by(26.0 / speed, [0.0, -26.0]));
        game.seconds(1.0)?;
        assert!(impacts.borrow().iter().any(|impact| impact.contact.other == press), "{speed} from {start}");
    }
    Ok(())
}

#[test]
fn a_first_listener_hears_of_no_contact_that_began_before_it_but_of_its_end() -> Result<()> {
    let (mut game, _, floor) = with_floor();
    let (rester, faller) = (body(&mut game, [0.0, 10.0], ball()), body(&mut game, [50.0, 600.0], ball()));
    game.seconds(0.3)?;
    assert!(!game.has_listeners::<Contact>());
    let (begun, ended) = (events::<Contact>(&mut game, floor), events::<ContactEnded>(&mut game, floor));
    assert!(game.has_listeners::<Contact>());
    game.seconds(1.5)?;
    game.set_velocity(rester, [0.0, 500.0]);
    game.seconds(0.3)?;
    assert_eq!(begun.borrow().iter().map(|contact| contact.other).collect::<Vec<_>>(), [faller]);
    assert_eq!(*ended.borrow(), [ContactEnded::new(floor, rester)]);
    Ok(())
}
