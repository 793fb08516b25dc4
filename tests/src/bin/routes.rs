//! `routes FOLDER...` times a path query beside the A* of the `pathfinding` crate, on Moving AI benchmarks.
//!
//! With `EVERY=N` it takes every Nth problem.

use proscenium::{Error, IVec2, Result, ivec2};
use proscenium_tests::moving_ai::{Benchmark, Problem};
use std::path::Path;
use std::time::Instant;

/// The lengths of steps, as the whole numbers that `pathfinding` needs.
const STRAIGHT: u64 = 1 << 23;
const DIAGONAL: u64 = (STRAIGHT as f64 * std::f64::consts::SQRT_2) as u64;
const STEPS: [IVec2; 8] =
    [ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0), ivec2(0, -1), ivec2(1, 1), ivec2(-1, 1), ivec2(-1, -1), ivec2(1, -1)];

type Way = Option<Vec<IVec2>>;

/// A cost of 3 in patches that cover a fifth of the map.
fn muddy(cell: IVec2) -> u64 {
    if ((cell.x >> 2) + (cell.y >> 2) * 2) % 5 == 0 { 3 } else { 1 }
}

fn step_cost(from: IVec2, to: IVec2, cost: impl Fn(IVec2) -> u64) -> u64 {
    let length = if from.x == to.x || from.y == to.y { STRAIGHT } else { DIAGONAL };
    length * (cost(from) + cost(to)) / 2
}

/// A* with the octile distance, and no allocation for a cell's neighbours.
fn plain_a_star(map: &Benchmark, Problem { start, goal, .. }: Problem, cost: impl Fn(IVec2) -> u64 + Copy) -> Way {
    let neighbours = |&from: &IVec2| {
        let is_open =
            move |to: &IVec2| map.is_open(*to) && map.is_open(from.with_x(to.x)) && map.is_open(from.with_y(to.y));
        STEPS.into_iter().map(move |step| from + step).filter(is_open).map(move |to| (to, step_cost(from, to, cost)))
    };
    let estimate = |&cell: &IVec2| {
        let gap = (goal - cell).abs();
        gap.min_element() as u64 * DIAGONAL + (gap.max_element() - gap.min_element()) as u64 * STRAIGHT
    };
    pathfinding::prelude::astar(&start, neighbours, estimate, |&cell| cell == goal).map(|(way, _)| way)
}

/// The way for each problem, and the mean microseconds that one took.
fn timed(problems: &[Problem], solve: impl Fn(Problem) -> Way) -> (Vec<Way>, f64) {
    let started = Instant::now();
    let ways = problems.iter().map(|&problem| solve(problem)).collect();
    (ways, started.elapsed().as_secs_f64() * 1e6 / problems.len() as f64)
}

fn compare(folder: &Path, every: usize) -> Result<()> {
    let map = Benchmark::read(folder)?;
    let problems: Vec<Problem> = map.problems.iter().copied().step_by(every).collect();
    let name = folder.file_name().unwrap_or_default().display();
    let report = |ground: &str, ours: f64, theirs: f64| {
        println!("| {name} | {ground} | {} | {ours:.1} | {theirs:.1} | {:.1} |", problems.len(), theirs / ours);
    };

    let mut grid = map.grid()?;
    let (ours, our_time) = timed(&problems, |problem| grid.cell_path(problem.start, problem.goal));
    let (theirs, their_time) = timed(&problems, |problem| plain_a_star(&map, problem, |_| 1));
    for (&problem, way) in problems.iter().zip(&ours).chain(problems.iter().zip(&theirs)) {
        if !map.is_solved_by(problem, way.as_deref()) {
            return Err(Error::Invalid(format!("{name}: a wrong way for {problem:?}")));
        }
    }
    report("even", our_time, their_time);

    for cell in grid.cells() {
        grid.set_cost(cell, muddy(cell) as f32);
    }
    let (ours, our_time) = timed(&problems, |problem| grid.cell_path(problem.start, problem.goal));
    let (theirs, their_time) = timed(&problems, |problem| plain_a_star(&map, problem, muddy));
    let total = |way: &Way| way.iter().flat_map(|way| way.windows(2)).map(|leg| step_cost(leg[0], leg[1], muddy)).sum();
    if ours.iter().zip(&theirs).any(|(ours, theirs)| u64::abs_diff(total(ours), total(theirs)) > STRAIGHT / 1000) {
        return Err(Error::Invalid(format!("{name}: the two disagree on a cost")));
    }
    report("with costs", our_time, their_time);
    Ok(())
}

fn main() -> Result<()> {
    let folders: Vec<String> = std::env::args().skip(1).collect();
    if folders.is_empty() {
        scenes::fail("usage: routes FOLDER... (each with a .map and a .scen file)");
    }
    let every = std::env::var("EVERY").ok().and_then(|every| every.parse().ok()).unwrap_or(1_usize).max(1);
    println!("| Map | Ground | Queries | `cell_path`, µs | `pathfinding`, µs | Times as fast |");
    println!("|---|---|---:|---:|---:|---:|");
    folders.iter().try_for_each(|folder| compare(Path::new(folder), every))
}
