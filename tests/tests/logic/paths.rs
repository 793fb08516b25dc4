//! Finding the way on grids made in code.

mod corpus;
mod following;
mod maps;
mod properties;

use crate::{assert_fails, assert_near};
use proscenium::paths::{Hexagons, PathGrid, Route};
use proscenium::prelude::*;

/// A grid of cells of 16 pixels. `#` is a wall, `~` cannot be crossed, and a digit is a cost.
fn drawn(rows: &[&str]) -> PathGrid {
    let mut grid = PathGrid::new([rows[0].len() as u32, rows.len() as u32], [16.0, 16.0]).unwrap();
    for cell in grid.cells() {
        match rows[cell.y as usize].as_bytes()[cell.x as usize] {
            b'#' => grid.set_wall(cell, true),
            b'~' => grid.set_cost(cell, f32::INFINITY),
            digit @ b'1'..=b'9' => grid.set_cost(cell, f32::from(digit - b'0')),
            _ => {}
        }
    }
    grid
}

fn end_of(route: &Route) -> Vec2 {
    *route.points().last().unwrap()
}

/// How many cells `query` has the grid look at.
fn work(grid: &PathGrid, query: impl FnOnce()) -> u64 {
    let before = grid.cells_searched();
    query();
    grid.cells_searched() - before
}

#[test]
fn cells_count_from_the_top_left_and_points_from_the_bottom_left() -> Result<()> {
    let grid = PathGrid::new([4, 3], [10.0, 20.0])?.at([100.0, -50.0]);
    assert_near(grid.center([0, 0]), [105.0, 0.0]);
    assert_eq!([grid.cell_at([139.0, -49.0]), grid.cell_at([99.0, 11.0])], [ivec2(3, 2), ivec2(-1, -1)]);
    assert!(grid.is_wall([-1, 0]) && grid.is_wall([0, 3]) && !grid.is_wall([3, 2]));

    let pointy = PathGrid::hexagons([3, 2], [20.0, 24.0], Hexagons::PointyTop)?;
    assert_near(pointy.center([0, 0]), [10.0, 30.0]);
    assert_near(pointy.center([0, 1]), [20.0, 12.0]);
    let flat = PathGrid::hexagons([3, 2], [24.0, 20.0], Hexagons::FlatTop)?;
    assert_near(flat.center([0, 1]), [12.0, 20.0]);
    assert_near(flat.center([1, 1]), [30.0, 10.0]);
    Ok(())
}

#[test]
fn a_way_across_open_ground_is_straight() -> Result<()> {
    let grid = PathGrid::new([30, 30], [16.0, 16.0])?;
    assert_eq!(grid.path([3.0, 5.0], [401.0, 170.0]).unwrap().points(), [vec2(3.0, 5.0), vec2(401.0, 170.0)]);
    assert_eq!(grid.cell_path([0, 4], [7, 4]).unwrap(), (0..8).map(|x| ivec2(x, 4)).collect::<Vec<_>>());
    assert_eq!(grid.path([3.0, 5.0], [3.0, 5.0]).unwrap().points(), [vec2(3.0, 5.0)]);
    assert_eq!(grid.cell_path([2, 2], [2, 2]).unwrap(), [ivec2(2, 2)]);
    Ok(())
}

#[test]
fn nothing_passes_or_is_seen_between_walls_that_touch_at_a_corner() {
    let grid = drawn(&[".#", "#."]);
    let (from, to) = (grid.center([0, 0]), grid.center([1, 1]));
    assert!(grid.path(from, to).is_none() && grid.cell_path([0, 0], [1, 1]).is_none());
    assert!(!grid.line_of_sight(from, to));
    assert_eq!(grid.flow_to(to).direction(from + vec2(3.0, -3.0)), Vec2::ZERO);
    assert_eq!(drawn(&[".#", ".."]).cell_path([0, 0], [1, 1]).unwrap(), [ivec2(0, 0), ivec2(0, 1), ivec2(1, 1)]);
}

#[test]
fn without_diagonals_a_route_goes_along_rows_and_columns() {
    let grid = drawn(&["....", ".##.", "...."]).without_diagonals();
    let route = grid.path(grid.center([0, 0]), grid.center([3, 2])).unwrap();
    assert_eq!(route.length(), 80.0);
    assert!(route.points().windows(2).all(|leg| leg[0].x == leg[1].x || leg[0].y == leg[1].y));
}

#[test]
fn a_smoothed_route_keeps_out_of_mud_unless_going_round_is_dearer() {
    let crosses_mud = |mud: &str| {
        let grid = drawn(&[".......", mud, mud, mud, "......."]);
        grid.path(grid.center([0, 2]), grid.center([6, 2])).unwrap().length() < 97.0
    };
    assert!(!crosses_mud("..999.."));
    assert!(crosses_mud("...2..."));
}

#[test]
fn a_road_that_costs_less_than_one_is_worth_a_detour() {
    let mut grid = drawn(&["............"; 4]);
    for column in 0..12 {
        grid.set_cost([column, 0], 0.1);
    }
    assert!(grid.cell_path([0, 3], [11, 3]).unwrap().contains(&ivec2(6, 0)));
}

#[test]
fn water_stops_a_walker_but_not_the_eye() {
    let grid = drawn(&[".~."]);
    let (from, to) = (grid.center([0, 0]), grid.center([2, 0]));
    assert!(grid.line_of_sight(from, to) && !grid.is_wall([1, 0]));
    assert!(grid.path(from, to).is_none() && !grid.agent(0.0).can_walk(from, to));
}

#[test]
fn an_agent_fits_a_gap_of_its_own_width_and_no_less() -> Result<()> {
    for gap in 1..=5 {
        let mut grid = PathGrid::new([15, 15], [16.0, 16.0])?;
        for column in (0..5).chain(5 + gap..15) {
            grid.set_wall([column, 7], true);
        }
        let passes = |radius: f32| grid.agent(radius).path([50.0, 50.0], [190.0, 190.0]).is_some();
        assert!(passes(gap as f32 * 8.0) && passes(gap as f32 * 8.0 - 5.0), "{gap}");
        assert!(!passes(gap as f32 * 8.0 + 0.5), "{gap}");
    }
    Ok(())
}

#[test]
fn a_walker_steps_out_of_a_wall_but_is_not_sent_into_one() {
    let grid = drawn(&["#####..", "#####..", "#####..", "#####.."]);
    let open = grid.center([6, 0]);
    assert_eq!(end_of(&grid.path([78.0, 24.0], open).unwrap()), open);
    assert!(grid.path([8.0, 24.0], open).is_none());
    assert!(grid.path(open, [78.0, 24.0]).is_none());
    let short = end_of(&grid.agent(6.0).path(open, [81.0, 24.0]).unwrap());
    assert!(short.abs_diff_eq(vec2(86.0, 24.0), 0.2), "{short}");
}

#[test]
fn a_route_towards_a_goal_out_of_reach_ends_at_the_nearest_cell_by_the_cheapest_way() {
    for middle in ["..#.#..", "..###.."] {
        let grid = drawn(&[".......", ".......", "..###..", middle, "..###..", ".......", "......."]);
        for (start, end) in [([0, 3], [1, 3]), ([6, 3], [5, 3]), ([3, 0], [3, 1]), ([3, 6], [3, 5])] {
            let route = grid.path_towards(grid.center(start), grid.center([3, 3])).unwrap();
            assert_eq!(end_of(&route), grid.center(end));
        }
        assert_eq!(end_of(&grid.path_towards([8.0, 8.0], [5000.0, 8.0]).unwrap()), grid.center([6, 6]));
    }
}

#[test]
fn obstacles_may_overlap_and_each_is_taken_away_alone() {
    let mut grid = drawn(&["....."]);
    let is_open = |grid: &PathGrid| grid.path([8.0, 8.0], [72.0, 8.0]).is_some();
    let areas = [Rect::new([32.0, 0.0], [16.0, 16.0]), Rect::new([31.0, -1e30], [2.0, 2e30])];
    for order in [[0, 1], [1, 0], [0, 0], [1, 1]] {
        for area in order {
            grid.add_obstacle(areas[area]);
        }
        for area in order {
            assert!(!is_open(&grid));
            grid.remove_obstacle(areas[area]);
        }
        assert!(is_open(&grid));
    }
    grid.set_wall([2, 0], true);
    grid.add_obstacle(areas[0]);
    grid.remove_obstacle(areas[0]);
    assert!(!is_open(&grid));
}

#[test]
fn an_unreachable_goal_costs_a_few_looks_at_each_cell() -> Result<()> {
    for side in [40, 160] {
        // Each tooth of the comb on the left is a corner from which the whole field is in view.
        let mut grid = PathGrid::new([side as u32; 2], [16.0, 16.0])?;
        for row in 0..side {
            grid.set_wall([1, row], row % 3 == 1);
            grid.set_wall([side - 2, row], true);
        }
        for cost in [1.0, 2.0] {
            grid.set_cost([5, 5], cost);
            let looks = work(&grid, || assert!(grid.cell_path([0, 0], [side - 1, side - 1]).is_none()));
            assert!(looks <= 7 * (side * side) as u64, "{looks} on a side of {side}");
        }
    }
    Ok(())
}

#[test]
fn a_short_way_costs_little_on_a_vast_grid() -> Result<()> {
    let mut grid = PathGrid::new([1000, 1000], [16.0, 16.0])?;
    grid.set_wall([502, 500], true);
    let (from, wall, beyond) = (grid.center([500, 500]), grid.center([502, 500]), grid.center([505, 500]));
    assert!(work(&grid, || assert!(grid.path(from, beyond).is_some())) < 300);
    assert!(work(&grid, || assert!(grid.path_towards(from, wall).is_some())) < 300);
    assert_eq!(work(&grid, || assert!(grid.path(from, wall).is_none())), 0);
    Ok(())
}

#[test]
fn a_grid_past_its_limits_is_an_error() {
    assert_fails(PathGrid::new([0, 5], [16.0, 16.0]), &["8192", "0 by 5"]);
    assert_fails(PathGrid::new([u32::MAX; 2], [16.0, 16.0]), &["8192"]);
    assert_fails(PathGrid::hexagons([8192, 8192], [16.0, 16.0], Hexagons::FlatTop), &["16777216"]);
    for side in [0.0, -1.0, f32::NAN, f32::INFINITY, 0.01] {
        assert_fails(PathGrid::new([5, 5], [16.0, side]), &["cells are from"]);
    }
}

#[test]
fn numbers_that_make_no_sense_find_no_way_and_harm_nothing() -> Result<()> {
    let hexagons = PathGrid::hexagons([5, 5], [16.0, 16.0], Hexagons::PointyTop)?;
    for mut grid in [PathGrid::new([5, 5], [16.0, 16.0])?, PathGrid::new([1, 1], [64.0, 64.0])?, hexagons] {
        let good = vec2(30.0, 30.0);
        for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1e12] {
            for point in [vec2(bad, 30.0), vec2(30.0, bad), Vec2::splat(bad)] {
                assert!(grid.path(good, point).is_none() && grid.path_towards(point, good).is_none());
                assert_eq!(grid.path_towards(good, point).is_some(), bad.is_finite());
                assert!(!grid.line_of_sight(good, point) && grid.is_wall(grid.cell_at(point)));
                assert_eq!((grid.flow_to(point).goal(), grid.flow_to(point).direction(good)), (None, Vec2::ZERO));
                assert_eq!((grid.flow_to(good).cost(point), grid.flow_to(good).direction(point)), (None, Vec2::ZERO));
                grid.add_obstacle(Rect::new(point, [1.0, 1.0]));
            }
            assert_eq!(grid.agent(bad).path(good, good).is_none(), bad > 0.0);
        }
        for cell in [IVec2::MIN, IVec2::MAX] {
            grid.set_wall(cell, true);
            grid.set_cost(cell, 2.0);
            assert!(grid.is_wall(cell) && grid.cell_path(cell, [0, 0]).is_none());
        }
        for (cost, kept) in [(f32::NAN, 1.0), (-3.0, 0.01), (0.0, 0.01), (1e30, 1000.0)] {
            grid.set_cost([0, 0], cost);
            assert_eq!(grid.cost([0, 0]), kept);
            assert!(grid.path(good, grid.center([0, 0])).is_some());
        }
    }
    Ok(())
}
