//! What holds on any grid, checked on seeded random ones against plain geometry and the `pathfinding` crate.

use super::end_of;
use proscenium::paths::{Hexagons, PathGrid};
use proscenium::prelude::*;

const CASES: u64 = 150;

/// A random grid of 14 by 12 cells, with what is needed to check it.
struct World {
    random: oorandom::Rand32,
    grid: PathGrid,
    empty: PathGrid,
    is_hexagonal: bool,
    has_diagonals: bool,
    cell_size: Vec2,
    walls: Vec<IVec2>,
    costs: Vec<(IVec2, f32)>,
    obstacles: Vec<Rect>,
}

impl World {
    fn new(seed: u64) -> Self {
        let (kind, size) = (seed % 5, [14, 12]);
        let cell_size =
            Vec2::from([[16.0, 16.0], [16.0, 16.0], [24.0, 16.0], [17.32, 20.0], [20.0, 17.32]][kind as usize]);
        let empty = match kind {
            1 => PathGrid::new(size, cell_size).map(PathGrid::without_diagonals),
            3 => PathGrid::hexagons(size, cell_size, Hexagons::PointyTop),
            4 => PathGrid::hexagons(size, cell_size, Hexagons::FlatTop),
            _ => PathGrid::new(size, cell_size),
        };
        let empty = empty.unwrap().at([-70.5, 300.0]);
        let mut world = Self {
            random: oorandom::Rand32::new(seed),
            grid: empty.clone(),
            empty,
            is_hexagonal: kind >= 3,
            has_diagonals: kind != 1,
            cell_size,
            walls: Vec::new(),
            costs: Vec::new(),
            obstacles: Vec::new(),
        };
        for _ in 0..world.random.rand_range(0..45) {
            world.add_wall();
        }
        for _ in 0..seed % 2 * 40 {
            world.add_cost();
        }
        world
    }

    /// In two cases of three there are obstacles, which do not line up with the cells.
    fn cluttered(seed: u64) -> Self {
        let mut world = Self::new(seed);
        for _ in 0..seed % 3 * 3 {
            world.add_obstacle();
        }
        world
    }

    fn cell(&mut self) -> IVec2 {
        uvec2(self.random.rand_range(0..14), self.random.rand_range(0..12)).as_ivec2()
    }

    fn fractions(&mut self) -> Vec2 {
        vec2(self.random.rand_float(), self.random.rand_float())
    }

    fn point(&mut self) -> Vec2 {
        let cell = self.cell();
        self.grid.center(cell) + (self.fractions() - 0.5) * self.cell_size
    }

    fn radius(&mut self) -> f32 {
        [0.0, 3.0, 7.0, 11.0][self.random.rand_range(0..4) as usize]
    }

    /// A point with room for a walker, unless none is found.
    fn open_point(&mut self, radius: f32) -> Option<Vec2> {
        let points: Vec<Vec2> = (0..20).map(|_| self.point()).collect();
        points.into_iter().find(|&point| self.grid.agent(radius).can_walk(point, point))
    }

    fn add_wall(&mut self) {
        let cell = self.cell();
        self.grid.set_wall(cell, true);
        self.walls.push(cell);
    }

    fn add_cost(&mut self) {
        let (cell, cost) = (self.cell(), [0.25, 2.0, 7.0, 1000.0][self.random.rand_range(0..4) as usize]);
        self.grid.set_cost(cell, cost);
        self.costs.push((cell, cost));
    }

    fn add_obstacle(&mut self) {
        let area = Rect::centered(self.point(), self.fractions().powf(2.0) * 50.0 + 1.0);
        self.grid.add_obstacle(area);
        self.obstacles.push(area);
    }

    fn is_open(&self, cell: IVec2) -> bool {
        cell.cmpge(IVec2::ZERO).all() && cell.cmplt(ivec2(14, 12)).all() && !self.walls.contains(&cell)
    }

    /// Whether a circle is clear of walls and obstacles. For walls, its middle and 16 points of its rim are tried.
    fn has_room(&self, point: Vec2, radius: f32) -> bool {
        let rim = (0..16).map(|step| point + Vec2::from_angle(step as f32 * std::f32::consts::TAU / 16.0) * radius);
        rim.chain([point]).all(|point| self.is_open(self.grid.cell_at(point)))
            && self.obstacles.iter().all(|area| point.clamp(area.min, area.max).distance(point) > radius)
    }

    fn has_room_along(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        let count = from.distance(to) as u32 + 1;
        (0..=count).all(|step| self.has_room(from.lerp(to, step as f32 / count as f32), radius))
    }

    /// The cells that are one step from a cell, each with the cost in millionths.
    fn steps(&self, from: IVec2) -> Vec<(IVec2, u64)> {
        let mut steps = Vec::new();
        for to in (0..9).map(|near| from + ivec2(near % 3 - 1, near / 3 - 1)).filter(|&to| to != from) {
            let length = self.grid.center(from).distance(self.grid.center(to));
            let (is_step, length) = if self.is_hexagonal {
                (length < 18.0, 1.0)
            } else {
                let corners_are_open = self.is_open(from.with_x(to.x)) && self.is_open(from.with_y(to.y));
                let is_straight = from.x == to.x || from.y == to.y;
                (is_straight || self.has_diagonals && corners_are_open, length / self.cell_size.max_element())
            };
            if is_step && self.is_open(to) {
                steps.push((to, (length * (self.grid.cost(from) + self.grid.cost(to)) * 5e5) as u64));
            }
        }
        steps
    }
}

#[test]
fn a_way_and_a_flow_field_cost_what_dijkstras_search_says() {
    let mut ways = 0;
    for seed in 0..CASES {
        let mut world = World::new(seed);
        for _ in 0..4 {
            let (start, goal) = (world.cell(), world.cell());
            let way = world.grid.cell_path(start, goal);
            if !world.is_open(start) || !world.is_open(goal) {
                assert_eq!(way, None);
                continue;
            }
            let best = pathfinding::prelude::dijkstra(&start, |&cell| world.steps(cell), |&cell| cell == goal);
            let left = world.grid.flow_to(world.grid.center(goal)).cost(world.grid.center(start));
            assert_eq!([way.is_some(), left.is_some()], [best.is_some(); 2], "seed {seed}");
            let (Some(way), Some(left), Some((_, best))) = (way, left, best) else { continue };
            let cost_of = |leg: &[IVec2]| world.steps(leg[0]).into_iter().find(|step| step.0 == leg[1]).unwrap().1;
            assert_eq!([way[0], way[way.len() - 1]], [start, goal]);
            for cost in [way.windows(2).map(cost_of).sum(), (left * 1e6) as u64] {
                assert!(u64::abs_diff(cost, best) <= best / 10_000, "seed {seed}: {cost} for {best}");
            }
            ways += 1;
        }
    }
    assert!(ways > CASES * 2);
}

#[test]
fn a_route_has_room_for_its_walker_all_the_way_and_smoothing_shortens_it() {
    let (mut routes, mut lengths) = (0, Vec2::ZERO);
    for seed in 0..CASES * 2 {
        let mut world = World::cluttered(seed);
        let radius = world.radius();
        let (Some(from), Some(to)) = (world.open_point(radius), world.open_point(radius)) else { continue };
        let agent = world.grid.agent(radius);
        let Some(route) = agent.path(from, to) else { continue };
        let rough = agent.unsmoothed().path(from, to).unwrap();
        assert_eq!([route.points()[0], end_of(&route)], [from, to], "seed {seed}");
        lengths += vec2(route.length(), rough.length());
        for leg in route.points().windows(2).chain(rough.points().windows(2)) {
            assert!(world.has_room_along(leg[0], leg[1], (radius - 0.1).max(0.0)), "seed {seed}: {leg:?}");
        }
        routes += 1;
    }
    assert!(routes > CASES && lengths.x < lengths.y * 0.95, "{routes}, {lengths}");
}

#[test]
fn a_walker_that_asks_the_way_again_in_every_frame_arrives() {
    let mut arrivals = 0;
    for seed in 0..CASES {
        let mut world = World::cluttered(seed);
        let radius = world.radius();
        let (Some(mut here), Some(goal)) = (world.open_point(radius), world.open_point(radius)) else { continue };
        let agent = world.grid.agent(radius);
        let Some(first) = agent.unsmoothed().path(here, goal) else { continue };
        for _ in 0..first.length() as u32 + 10 {
            let mut route = agent.path(here, goal).unwrap_or_else(|| panic!("seed {seed}: lost at {here}"));
            here += route.steer(here, 120.0, 1.0 / 60.0) / 60.0;
        }
        assert!(here.distance(end_of(&first)) < 0.01, "seed {seed}: stuck at {here}");
        arrivals += 1;
    }
    assert!(arrivals > CASES / 2);
}

#[test]
fn walkers_on_a_flow_field_keep_out_of_walls_and_come_to_rest_at_the_goal() {
    let mut arrivals = 0;
    for seed in 0..CASES {
        let mut world = World::cluttered(seed);
        let (radius, goal) = (world.radius(), world.point());
        let field = world.grid.agent(radius).flow_to(goal);
        for stride in [0.5, 2.0, 5.0] {
            let Some(mut here) = world.open_point(radius).filter(|&point| field.cost(point).is_some()) else {
                continue;
            };
            for _ in 0..(1200.0 / stride) as u32 {
                here += field.direction(here) * stride;
                let is_there = here.distance(field.goal().unwrap()) < 0.5;
                assert!(is_there || world.has_room(here, 0.0), "seed {seed}, stride {stride}: in a wall at {here}");
            }
            assert!(here.distance(field.goal().unwrap()) < 0.1, "seed {seed}, stride {stride}: stuck at {here}");
            arrivals += 1;
        }
    }
    assert!(arrivals > CASES * 2);
}

#[test]
fn a_line_of_sight_is_the_same_both_ways_and_meets_no_wall() {
    let mut counts = [0; 2];
    for seed in 0..CASES {
        let mut world = World::cluttered(seed);
        for _ in 0..6 {
            let (from, to) = (world.point(), world.point());
            let is_seen = world.grid.line_of_sight(from, to);
            assert_eq!(world.grid.line_of_sight(to, from), is_seen);
            // A line that only grazes a wall may count either way.
            let inner = (from.move_towards(to, 0.5), to.move_towards(from, 0.5));
            let is_clear = world.has_room_along(inner.0, inner.1, if is_seen { 0.0 } else { 1.0 });
            assert_eq!(is_seen, is_clear, "seed {seed}: {from} to {to}");
            counts[usize::from(is_seen)] += 1;
        }
    }
    assert!(counts[0] > CASES && counts[1] > CASES);
}

#[test]
fn a_grid_that_is_edited_between_queries_answers_as_a_new_one_does() {
    for seed in 0..CASES / 3 {
        let mut world = World::new(seed);
        let radius = world.radius();
        for _ in 0..10 {
            match world.random.rand_range(0..5) {
                0 => world.add_wall(),
                1 => world.add_cost(),
                2 | 3 => world.add_obstacle(),
                _ if !world.obstacles.is_empty() => world.grid.remove_obstacle(world.obstacles.remove(0)),
                _ => {
                    let cell = world.walls.first().copied().unwrap_or_default();
                    world.walls.retain(|&wall| wall != cell);
                    world.grid.set_wall(cell, false);
                }
            }
            let mut fresh = world.empty.clone();
            for &cell in &world.walls {
                fresh.set_wall(cell, true);
            }
            for &(cell, cost) in &world.costs {
                fresh.set_cost(cell, cost);
            }
            for &area in &world.obstacles {
                fresh.add_obstacle(area);
            }
            let (from, to) = (world.point(), world.point());
            let answers = |grid: &PathGrid| {
                let field = grid.agent(radius).flow_to(to);
                let costs: Vec<_> = grid.cells().map(|cell| field.cost(grid.center(cell))).collect();
                (grid.agent(radius).path_towards(from, to), costs)
            };
            assert!(answers(&world.grid) == answers(&fresh), "seed {seed}");
        }
    }
}
