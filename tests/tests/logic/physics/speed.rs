//! Nothing passes through what should stop it.

use super::*;

#[test]
fn a_fast_ball_is_stopped_by_a_plank_of_any_kind() -> Result<()> {
    for (number, kind) in [Body::fixed, Body::kinematic, Body::dynamic, Body::character].into_iter().enumerate() {
        for shot in 0..20u8 {
            let (mut game, _) = weightless();
            let plank = body(&mut game, [300.0, 0.0], kind(Collider::rect([10.0, 200.0])));
            let speed = 600.0 * 1.2f32.powi(shot.into());
            let bullet = body(&mut game, Vec2::ZERO, Body::dynamic(Collider::circle(4.0)).velocity([speed, 0.0]));
            game.seconds(0.7)?;
            assert!(game[bullet].position.x < game[plank].position.x, "kind {number} at {speed}");
        }
    }
    Ok(())
}

#[test]
fn two_fast_balls_meet_head_on() -> Result<()> {
    for shot in 0..20u8 {
        let (mut game, _) = weightless();
        let speed = 600.0 + 170.0 * f32::from(shot);
        let [left, right] = [-1.0, 1.0].map(|side| {
            body(
                &mut game,
                [side * 200.0, 0.0],
                Body::dynamic(Collider::circle(4.0).bounce(1.0)).velocity([-side * speed, 0.0]),
            )
        });
        game.seconds(0.5)?;
        assert!(
            game.velocity(left).x < -0.9 * speed && game.velocity(right).x > 0.9 * speed,
            "{speed}: {}",
            game.velocity(left)
        );
    }
    Ok(())
}

#[test]
fn a_swung_bat_and_a_flipper_strike_a_ball_at_rest() -> Result<()> {
    for (rate, start) in RATES.into_iter().flat_map(|rate| [0.0, 7.0, 19.0, 31.0].map(|start| (rate, start))) {
        for swing in [move_by(0.2, [0.0, 600.0]), rotate_by(0.08, 1.5)] {
            let (mut game, _) = weightless();
            let bat = body(&mut game, Vec2::ZERO, Body::kinematic(Collider::rect([160.0, 6.0]).at([80.0, 0.0])));
            let target = body(&mut game, [120.0, 40.0 + start], Body::dynamic(Collider::circle(4.0)));
            game.frames(60)?;
            game.run(bat, swing);
            watch(&mut game, rate, 0.3, |_| {});
            assert!(game.velocity(target).length() > 1500.0, "{rate} Hz from {start}: {}", game.velocity(target));
        }
    }
    Ok(())
}

#[test]
fn a_thin_sensor_hears_whatever_passes_through_it_within_a_step() -> Result<()> {
    for (number, kind) in [Body::dynamic, Body::character, Body::kinematic].into_iter().enumerate() {
        let (mut game, _) = weightless();
        let line = body(&mut game, [325.0, 0.0], Body::fixed(Collider::rect([2.0, 200.0]).sensor()));
        let (entered, left) = (events::<Overlap>(&mut game, line), events::<OverlapEnded>(&mut game, line));
        let runner = body(&mut game, Vec2::ZERO, kind(Collider::circle(3.0)).velocity([3000.0, 0.0]));
        if number == 2 {
            game.run(runner, move_by(0.2, [600.0, 0.0]));
        }
        game.seconds(0.3)?;
        assert_eq!((number, entered.borrow().len(), left.borrow().len()), (number, 1, 1));
    }
    Ok(())
}

#[test]
fn a_fast_ball_rises_through_a_one_way_platform_without_a_hitch() -> Result<()> {
    let (mut game, _) = weightless();
    body(&mut game, [0.0, 110.0], Body::fixed(Collider::rect([100.0, 4.0]).one_way()));
    let [under, beside] =
        [0.0, 200.0].map(|x| body(&mut game, [x, 0.0], Body::dynamic(Collider::circle(4.0)).velocity([0.0, 1500.0])));
    game.seconds(0.3)?;
    assert_eq!(game[under].position.y, game[beside].position.y);
    game.set_velocity(under, [0.0, -1500.0]);
    game.seconds(0.5)?;
    assert_at(&game, under, [0.0, 116.0], 0.6);
    Ok(())
}
