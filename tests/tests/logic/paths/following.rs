//! Walking a route, by an action or by steering, and walking a flow field.

use super::{drawn, end_of};
use crate::{assert_near, game_with_node, steps};
use proscenium::paths::Route;
use proscenium::prelude::*;

const BEND: [[f32; 2]; 4] = [[0.0, 0.0], [30.0, 0.0], [30.0, 0.0], [30.0, 90.0]];

#[test]
fn the_action_keeps_an_even_speed_at_any_frame_rate_and_passes_on_its_leftover_time() {
    for rate in [2, 30, 144] {
        let (mut d, node, _) = game_with_node();
        d.run(node, follow_path(50.0, BEND).then(move_by(1.0, [10.0, 0.0])));
        // The action starts at the time of the coming frame.
        steps(&mut d, 1, 0.25);
        for wanted in [[25.0, 0.0], [30.0, 20.0], [30.0, 45.0], [30.0, 70.0], [31.0, 90.0]] {
            steps(&mut d, rate / 2, 1.0 / rate as f32);
            assert_near(d[node].position, wanted);
        }
    }
}

#[test]
fn the_reverse_of_the_action_walks_back() -> Result<()> {
    let (mut d, node, _) = game_with_node();
    let there = follow_path(60.0, BEND);
    d.run(node, there.clone().then(there.reverse()?));
    d.step(0.25)?;
    d.step(3.0)?;
    assert_near(d[node].position, [30.0, 30.0]);
    d.step(3.0)?;
    assert_near(d[node].position, [0.0, 0.0]);
    Ok(())
}

#[test]
fn the_action_takes_any_points_and_any_speed() {
    let outcome = |speed: f32, points: &[[f32; 2]]| {
        let (mut d, node, log) = game_with_node();
        d[node].position = vec2(7.0, 7.0);
        d.run(node, follow_path(speed, points.iter().copied()).then(call(node, log.timer("end"))));
        steps(&mut d, 3, 1.0);
        (d[node].position, log.take() == "end")
    };
    assert_eq!(outcome(60.0, &[]), (vec2(7.0, 7.0), true));
    assert_eq!(outcome(60.0, &[[1.0, 2.0], [f32::NAN, 0.0], [1.0, 2.0]]), (vec2(1.0, 2.0), true));
    assert_eq!(outcome(f32::INFINITY, &BEND), (vec2(30.0, 90.0), true));
    for speed in [0.0, -1.0, f32::NAN] {
        assert_eq!(outcome(speed, &BEND), (Vec2::ZERO, false));
    }
}

#[test]
fn steering_never_overshoots_however_fast_the_walker() {
    for speed in [60.0, 1700.0, 1e6] {
        let (mut route, mut position, mut frames) = (Route::new(BEND), Vec2::ZERO, 0.0);
        while !route.is_finished() {
            position += route.steer(position, speed, 1.0 / 30.0) / 30.0;
            frames += 1.0;
            assert!(position.x < 30.001 && position.y < 90.001 && frames <= 120.0 / speed * 30.0 + 1.0, "{position}");
        }
        assert_near(position, [30.0, 90.0]);
        assert_eq!(route.steer(position, speed, 1.0 / 30.0), Vec2::ZERO);
    }
}

#[test]
fn a_walker_that_is_held_up_or_pushed_still_makes_for_the_next_corner() {
    let mut route = Route::new(BEND);
    for _ in 0..100 {
        assert_near(route.steer(Vec2::ZERO, 60.0, 0.1), [60.0, 0.0]);
    }
    assert_near(route.steer(vec2(30.0, -40.0), 60.0, 0.1), [0.0, 60.0]);
}

#[test]
fn a_body_that_is_steered_gets_round_the_walls_that_its_grid_has() -> Result<()> {
    let grid = drawn(&[".....#...", ".###.#.#.", "...#...#.", "##.#####.", "...#....."]);
    let (mut d, scene) = crate::game();
    d.set_gravity(scene, [0.0, 0.0]);
    for cell in grid.cells().filter(|&cell| grid.is_wall(cell)) {
        let wall = d.add(scene, Node::group().at(grid.center(cell)));
        d.add_body(wall, Body::fixed(Collider::rect([16.0, 16.0])))?;
    }
    let walker = d.add(scene, Node::group().at(grid.center([0, 4])));
    d.add_body(walker, Body::dynamic(Collider::circle(6.0)))?;
    let mut route = grid.agent(6.0).path(d[walker].position, grid.center([4, 4])).unwrap();
    let (goal, seconds) = (end_of(&route), route.length() / 90.0);
    d.schedule_fixed_update(walker, move |_, d, dt| {
        let velocity = route.steer(d[walker].position, 90.0, dt);
        d.set_velocity(walker, velocity);
    });
    steps(&mut d, (seconds * 1.1 * 60.0) as usize, 1.0 / 60.0);
    assert!(d[walker].position.distance(goal) < 2.0, "{}", d[walker].position);
    Ok(())
}

#[test]
fn a_flow_field_gives_what_is_left_to_go_and_stays_as_it_was_made() {
    let mut grid = drawn(&["..3..#."]);
    let field = grid.flow_to(grid.center([0, 0]));
    grid.set_wall([1, 0], true);
    let costs: Vec<_> = grid.cells().map(|cell| field.cost(grid.center(cell))).collect();
    assert_eq!(costs, [Some(0.0), Some(1.0), Some(3.0), Some(5.0), Some(6.0), None, None]);
    assert_near(field.direction(grid.center([3, 0])), [-1.0, 0.0]);
    assert_eq!([[0, 0], [6, 0]].map(|cell| field.direction(grid.center(cell))), [Vec2::ZERO; 2]);
    assert_eq!(grid.flow_to(grid.center([0, 0])).cost(grid.center([3, 0])), None);
}

#[test]
fn a_flow_field_to_a_goal_in_a_wall_leads_beside_it() {
    let grid = drawn(&["...###"]);
    assert_eq!(grid.flow_to(grid.center([5, 0])).goal(), Some(grid.center([2, 0])));
    assert_eq!(drawn(&["##"]).flow_to([8.0, 8.0]).goal(), None);
}

#[test]
fn the_crowd_of_the_benchmark_is_all_in_view_and_keeps_walking() -> Result<()> {
    let scene = |d: &mut Director, me| proscenium_tests::benchmark::Bench::new(d, me, ::scenes::Scene::Crowd, 200);
    let mut game = App::new("").design_size(800, 600).test(scene)?;
    let places = |game: &Tester| game.each::<Sprite>().map(|(id, _)| game[id].position).collect::<Vec<_>>();
    game.frames(130)?;
    let before = places(&game);
    game.frames(10)?;
    let moved = places(&game).into_iter().zip(before).filter(|(now, then)| now.distance(*then) > 2.0).count();
    assert!(moved > 190, "{moved}");
    assert_eq!((game.stats().quads, game.stats().draw_calls), (200, 1));
    Ok(())
}
