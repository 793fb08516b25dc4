//! Bodies and their nodes agree.

use super::*;

fn block() -> Body {
    Body::dynamic(Collider::rect([32.0, 32.0]))
}

#[test]
fn a_body_that_an_update_shifts_sideways_falls_as_others_do() -> Result<()> {
    for (rate, lead) in RATES.into_iter().zip([0.25, 0.75, 0.5]) {
        for kind in [Body::dynamic, Body::character] {
            let (mut game, _) = tested(App::new(""));
            game.step(lead / 60.0)?;
            let [nudged, free] =
                [0.0, -500.0].map(|x| body(&mut game, [x, 0.0], kind(Collider::circle(8.0)).velocity([60.0, 0.0])));
            game.schedule_update(nudged, move |_, d, dt| d.translate(nudged, [100.0 * dt, 0.0]));
            watch(&mut game, rate, 1.0, |game| assert_eq!(game[nudged].position.y, game[free].position.y));
            assert_at(&game, nudged, game[free].position + vec2(600.0, 0.0), 1.1);
        }
    }
    Ok(())
}

#[test]
fn a_body_that_is_put_somewhere_and_stopped_stays_just_there() -> Result<()> {
    let (mut game, _) = weightless();
    let shot = body(&mut game, Vec2::ZERO, ball().velocity([500.0, 300.0]));
    watch(&mut game, 144, 0.3, |_| {});
    game[shot].position = vec2(7.0, 9.0);
    game.set_velocity(shot, Vec2::ZERO);
    watch(&mut game, 144, 0.3, |game| assert_eq!(game[shot].position, vec2(7.0, 9.0)));
    Ok(())
}

#[test]
fn crates_ride_a_platform_that_an_action_moves_at_any_frame_rate() -> Result<()> {
    for (rate, way) in RATES.into_iter().flat_map(|rate| [(rate, [200.0, 0.0]), (rate, [0.0, 200.0])]) {
        let (mut game, _) = tested(App::new(""));
        let platform = body(&mut game, Vec2::ZERO, Body::kinematic(Collider::rect([200.0, 16.0])));
        let [lower, upper] = [24.0, 56.0].map(|y| body(&mut game, [0.0, y], block()));
        game.seconds(2.0)?;
        let there = move_by(2.0, way).ease(Ease::SineInOut);
        game.run(platform, there.clone().then(there.reverse()?).forever());
        watch(&mut game, rate, 5.0, |game| {
            assert_at(game, lower, game[platform].position + vec2(0.0, 24.0), 1.0);
            assert_at(game, upper, game[platform].position + vec2(0.0, 56.0), 1.5);
        });
    }
    Ok(())
}

#[test]
fn a_kinematic_body_that_is_put_far_away_flings_nothing() -> Result<()> {
    let (mut game, _) = weightless();
    let (door, bystander) = (
        body(&mut game, Vec2::ZERO, Body::kinematic(Collider::rect([20.0, 80.0]))),
        body(&mut game, [300.0, 0.0], ball()),
    );
    game.frames(3)?;
    game[door].position.x = 600.0;
    game.seconds(0.5)?;
    assert_eq!((game[bystander].position, game.velocity(door)), (vec2(300.0, 0.0), Vec2::ZERO));
    Ok(())
}

#[test]
fn a_query_sees_a_move_a_new_body_and_a_removal_at_once() -> Result<()> {
    for kind in [Body::fixed, Body::dynamic, Body::character, Body::kinematic] {
        let (mut game, scene) = weightless();
        let layer = game.add(scene, Node::group());
        let piece = game.add(layer, Node::group().at([100.0, 100.0]));
        game.add_body(piece, kind(Collider::circle(10.0)))?;
        let hits = |game: &mut Tester| [100.0, 130.0].map(|x| game.cast_ray([x, 200.0], [x, 0.0], u32::MAX).is_some());
        assert_eq!(hits(&mut game), [true, false]);
        game.frames(5)?;
        game[piece].position.x = 130.0;
        assert_eq!(hits(&mut game), [false, true]);
        game.frames(5)?;
        assert_eq!(hits(&mut game), [false, true]);
        game.remove(layer);
        assert_eq!(hits(&mut game), [false, false]);
    }
    Ok(())
}

#[test]
fn each_of_thousands_of_new_bodies_is_found_before_any_step() -> Result<()> {
    let (mut game, _) = weightless();
    for number in 0..3000u16 {
        let place = vec2(f32::from(number) * 40.0, 0.0);
        let rock = body(&mut game, place, Body::fixed(Collider::circle(5.0)));
        assert_eq!(game.cast_ray(place + 20.0, place, u32::MAX).map(|hit| hit.node), Some(rock));
    }
    game.frames(1)
}

#[test]
fn physics_is_no_child_of_the_scene_and_outlasts_its_children() -> Result<()> {
    let (mut game, scene) = weightless();
    body(&mut game, Vec2::ZERO, ball());
    game.frames(2)?;
    assert_eq!(game.children(scene).count(), 1);
    game.remove_children(scene);
    game.frames(1)?;
    let drifter = body(&mut game, Vec2::ZERO, ball().velocity([60.0, 0.0]));
    game.frames(61)?;
    assert_at(&game, drifter, [60.0, 0.0], 0.01);
    Ok(())
}

#[test]
fn a_body_can_be_made_and_pushed_before_its_node_is_attached() -> Result<()> {
    let (mut game, scene, _) = with_floor();
    let load = game.create(Node::group().at([0.0, 100.0]));
    game.add_body(load, block())?;
    game.apply_impulse(load, [0.0, 300.0]);
    game.attach(scene, load)?;
    game.until(0.5, |d| d[load].position.y > 140.0)?;
    game.seconds(2.0)?;
    assert_at(&game, load, [0.0, 16.0], 0.5);
    Ok(())
}

#[test]
fn a_body_keeps_its_velocity_off_stage_and_goes_with_its_node_into_another_scene() -> Result<()> {
    let (mut game, first) = weightless();
    let traveller = body(&mut game, Vec2::ZERO, ball().velocity([60.0, 0.0]));
    wall(&mut game, [70.0, 0.0], [20.0, 400.0]);
    let _kept = game.retain(traveller);
    game.frames(11)?;
    game.detach(traveller);
    game.frames(30)?;
    assert_eq!(game.velocity(traveller), vec2(60.0, 0.0));
    let second = game.push_scene(|d, me| {
        d.set_gravity(me, [0.0, 0.0]);
        d.attach(me, traveller).map(|()| Empty)
    })?;
    game.frames(122)?;
    assert_at(&game, traveller, [130.0, 0.0], 1.1);
    assert_eq!((game.scene(), game.is_running(first)), (Some(second.untyped()), false));
    Ok(())
}

#[test]
fn outlines_are_drawn_until_their_scene_gives_way_to_another() -> Result<()> {
    let draw_calls = |is_outlined: bool, fades: bool| -> Result<Vec<u32>> {
        let (mut game, scene) = weightless();
        wall(&mut game, [400.0, 300.0], [20.0, 40.0]);
        game.set_bodies_visible(scene, is_outlined);
        game.frames(2)?;
        let before = game.stats().draw_calls;
        game.replace_scene(|_, _| Ok(Empty))?;
        if fades {
            game.transition(Transition::fade(0.5, Color::BLACK));
        }
        std::iter::once(Ok(before)).chain((0..40).map(|_| game.frames(1).map(|()| game.stats().draw_calls))).collect()
    };
    for fades in [false, true] {
        let (outlined, plain) = (draw_calls(true, fades)?, draw_calls(false, fades)?);
        assert_eq!((outlined[0], &outlined[1..]), (plain[0] + 1, &plain[1..]));
    }
    Ok(())
}

#[test]
fn a_body_in_a_paused_subtree_waits_bears_others_and_then_goes_on() -> Result<()> {
    let (mut game, scene, _) = with_floor();
    let layer = game.add(scene, Node::group());
    let load = game.add(layer, Node::group().at([0.0, 300.0]));
    game.add_body(load, block())?;
    let contacts = events::<Contact>(&mut game, load);
    game.frames(10)?;
    let (place, velocity) = (game[load].position, game.velocity(load));
    game.set_subtree_paused(layer, true);
    let rester = body(&mut game, place + vec2(0.0, 50.0), ball());
    game.seconds(2.0)?;
    assert_eq!((game[load].position, game.velocity(load)), (place, velocity));
    assert_at(&game, rester, place + vec2(0.0, 26.0), 3.5);
    game.remove(rester);
    game.set_subtree_paused(layer, false);
    game.seconds(2.0)?;
    assert_at(&game, load, [0.0, 16.0], 0.5);
    assert_eq!(contacts.borrow().len(), 2);
    Ok(())
}

#[test]
fn a_moved_parent_takes_walls_along_and_leaves_free_bodies_where_they_are() -> Result<()> {
    let (mut game, scene) = weightless();
    let layer = game.add(scene, Node::group().at([10.0, 0.0]).scale(2.0));
    let [post, drifter] = [0.0, 50.0].map(|y| game.add(layer, Node::group().at([0.0, y])));
    game.add_body(post, Body::fixed(Collider::circle(5.0)))?;
    game.add_body(drifter, ball())?;
    game.seconds(2.0)?;
    game[layer].position.x = 200.0;
    game[layer].rotation = 1.0;
    game.frames(1)?;
    assert_at(&game, drifter, [10.0, 100.0], 0.001);
    assert_eq!(game.colliders_at([200.0, 0.0], 1), [ColliderId::first(post)]);
    Ok(())
}

#[test]
fn a_body_under_another_is_drawn_where_it_is_and_a_solid_child_does_not_push_its_carrier() -> Result<()> {
    let (mut game, _) = weightless();
    let carrier = body(&mut game, Vec2::ZERO, ball().velocity([60.0, 0.0]));
    let [shield, dropped] = [[12.0, 0.0], [0.0, 99.0]].map(|at| game.add(carrier, Node::group().at(at)));
    game.add_body(shield, Body::kinematic(Collider::rect([10.0, 40.0])))?;
    game.add_body(dropped, ball())?;
    let target = body(&mut game, [60.0, 15.0], Body::dynamic(Collider::circle(2.0)));
    watch(&mut game, 144, 2.0, |game| assert_at(game, dropped, [0.0, 99.0], 0.01));
    assert!(game.velocity(carrier) == vec2(60.0, 0.0) && game[target].position.x > 130.0);
    Ok(())
}

#[test]
fn a_sleeping_body_falls_when_its_floor_is_removed_or_moved() -> Result<()> {
    for remove in [false, true] {
        let (mut game, _, floor) = with_floor();
        let sleeper = body(&mut game, [0.0, 16.0], block());
        game.seconds(3.0)?;
        if remove {
            game.remove(floor);
        } else {
            game[floor].position.y = -500.0;
        }
        game.until(1.0, |d| d[sleeper].position.y < -100.0)?;
    }
    Ok(())
}

#[test]
fn a_body_that_falls_for_ever_ends_nothing_and_can_be_fetched_back() -> Result<()> {
    let (mut game, scene) = tested(App::new("").fixed_dt(0.25));
    game.set_gravity(scene, [0.0, -100_000.0]);
    game.set_fixed_step(0.25);
    let fallers = [Body::dynamic, Body::character].map(|kind| body(&mut game, Vec2::ZERO, kind(Collider::circle(8.0))));
    for faller in fallers {
        let feeler = game.add(faller, Node::group());
        game.add_body(feeler, Body::kinematic(Collider::circle(20.0).sensor()))?;
        game.schedule_update(faller, move |_, d, dt| {
            d[faller].rotation += dt;
            d[faller].position.x = (d[faller].position.x + 1.0) % 800.0;
        });
    }
    game.seconds(900.0)?;
    for faller in fallers {
        assert!((-1.1e7..-0.9e7).contains(&game[faller].position.y), "{}", game[faller].position);
        game[faller].position.y = 0.0;
        let place = game[faller].position;
        assert!(game.colliders_at(place, 1).contains(&ColliderId::first(faller)));
    }
    game.frames(2)
}

#[test]
fn a_scene_on_real_time_keeps_its_physics_while_the_game_is_paused() -> Result<()> {
    for real_time in [false, true] {
        let (mut game, scene) = weightless();
        game.set_real_time(scene, real_time);
        let drifter = body(&mut game, Vec2::ZERO, ball().velocity([60.0, 0.0]));
        game.pause();
        game.frames(61)?;
        assert_at(&game, drifter, [if real_time { 60.0 } else { 0.0 }, 0.0], 0.01);
    }
    Ok(())
}
