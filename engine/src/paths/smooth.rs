//! Turning a way from cell to cell into a few straight lines.

use super::room::Room;
use super::terrain::Terrain;
use glam::Vec2;

/// Leaves out the points that a straight line can pass by, with room for the agent and at no greater cost.
pub(super) fn smooth(terrain: &Terrain, room: &Room, points: &[Vec2]) -> Vec<Vec2> {
    // The first pass can stop short of the farthest point in view, and the second has few left to try.
    pull_taut(terrain, room, &pull_taut(terrain, room, points))
}

fn pull_taut(terrain: &Terrain, room: &Room, points: &[Vec2]) -> Vec<Vec2> {
    // The search charges an agent that stands between cells for the cell that it is shifted from.
    let cost = |from: usize, to: usize| {
        if terrain.is_even() { 0.0 } else { terrain.cost_along([points[from], points[to]].map(|end| end - room.shift)) }
    };
    let mut totals = vec![0.0];
    for next in 1..points.len() {
        totals.push(totals[next - 1] + f64::from(cost(next - 1, next)));
    }
    let can_skip = |from: usize, to: usize| {
        terrain.is_clear([points[from], points[to]], room.radius)
            && f64::from(cost(from, to)) <= (totals[to] - totals[from]) * 1.0001
    };
    let last = points.len() - 1;
    if last > 1 && can_skip(0, last) {
        return vec![points[0], points[last]];
    }
    let mut taut = vec![points[0]];
    let mut from = 0;
    while from < last {
        // Doubling and then halving keeps a long straight from costing the square of its length.
        let (mut good, mut bad) = (from + 1, last + 1);
        while good + 1 < bad {
            let trial = if bad > last { (good + good - from).min(last) } else { good.midpoint(bad) };
            if can_skip(from, trial) {
                good = trial;
            } else {
                bad = trial;
            }
        }
        taut.push(points[good]);
        from = good;
    }
    taut
}

/// Leaves out the middle of the first cell and of the last, where going there would mean turning back.
pub(super) fn trim_ends(terrain: &Terrain, room: &Room, mut points: Vec<Vec2>) -> Vec<Vec2> {
    for _ in 0..2 {
        if let [end, middle, next, ..] = points[..]
            && end.distance(next) < middle.distance(next)
            && terrain.is_clear([end, next], room.radius)
        {
            points.remove(1);
        }
        points.reverse();
    }
    points
}
