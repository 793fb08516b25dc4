//! Reads the maps and problems of the Moving AI path benchmarks.

use proscenium::paths::PathGrid;
use proscenium::{Error, IVec2, Result, ivec2};
use std::path::Path;

/// A map with its problems.
pub struct Benchmark {
    /// The columns and rows.
    pub size: IVec2,
    /// Whether each cell can be entered, row by row.
    pub open: Vec<bool>,
    /// The ways to find.
    pub problems: Vec<Problem>,
}

/// Two cells, and the length of the shortest way between them.
#[derive(Clone, Copy, Debug)]
pub struct Problem {
    /// The first cell of the way.
    pub start: IVec2,
    /// The last cell of the way.
    pub goal: IVec2,
    /// `None` if there is no way.
    pub length: Option<f64>,
}

impl Benchmark {
    /// Reads the `.map` and the `.scen` file in a folder.
    pub fn read(folder: &Path) -> Result<Self> {
        let map = read_file(folder, "map")?;
        let rows: Vec<&str> = map.lines().skip(4).collect();
        let size = ivec2(rows.first().map_or(0, |row| row.len() as i32), rows.len() as i32);
        let open = rows.concat().chars().map(|letter| matches!(letter, '.' | 'G')).collect();
        let problems = read_file(folder, "scen")?.lines().skip(1).map(Problem::parse).collect::<Result<_>>()?;
        Ok(Self { size, open, problems })
    }

    /// Whether a cell is on the map and can be entered.
    #[inline]
    pub fn is_open(&self, cell: IVec2) -> bool {
        let is_inside = cell.x >= 0 && cell.y >= 0 && cell.x < self.size.x && cell.y < self.size.y;
        is_inside && self.open[(cell.y * self.size.x + cell.x) as usize]
    }

    /// The map, with cells of one pixel.
    pub fn grid(&self) -> Result<PathGrid> {
        let mut grid = PathGrid::new(self.size.as_uvec2(), [1.0, 1.0])?;
        for cell in grid.cells() {
            grid.set_wall(cell, !self.is_open(cell));
        }
        Ok(grid)
    }

    /// Whether `way` is a shortest way for a problem: by open cells, cutting no corner, and as long as the file says.
    pub fn is_solved_by(&self, problem: Problem, way: Option<&[IVec2]>) -> bool {
        let (Some(way), Some(wanted)) = (way, problem.length) else { return way.is_none() && problem.length.is_none() };
        let mut length = 0.0;
        for pair in way.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            let is_step = (to - from).abs().max_element() == 1;
            if !is_step || ![to, from.with_x(to.x), from.with_y(to.y)].into_iter().all(|cell| self.is_open(cell)) {
                return false;
            }
            length += f64::from(from.distance_squared(to)).sqrt();
        }
        // Some files give only six digits.
        let is_shortest = (length - wanted).abs() < 1e-3;
        is_shortest && way.first() == Some(&problem.start) && way.last() == Some(&problem.goal)
    }
}

impl Problem {
    fn parse(line: &str) -> Result<Self> {
        let numbers: Vec<f64> = line.split('\t').skip(4).filter_map(|word| word.trim().parse().ok()).collect();
        let [x, y, goal_x, goal_y, length] = numbers[..] else {
            return Err(Error::Invalid(format!("{line:?} is not a problem")));
        };
        let (start, goal) = (ivec2(x as i32, y as i32), ivec2(goal_x as i32, goal_y as i32));
        Ok(Self { start, goal, length: (length > 0.0 || start == goal).then_some(length) })
    }
}

fn read_file(folder: &Path, extension: &str) -> Result<String> {
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.extension().is_some_and(|found| found == extension) {
            return Ok(std::fs::read_to_string(path)?);
        }
    }
    Err(Error::Invalid(format!("{} has no .{extension} file", folder.display())))
}
