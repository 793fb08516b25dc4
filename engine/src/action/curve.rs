//! The paths that a node can follow.

use glam::Vec2;

pub(super) enum Curve {
    Jump {
        end: Vec2,
        height: f32,
        jumps: u32,
    },
    Bezier([Vec2; 3]),
    Spline {
        points: Vec<Vec2>,
        tension: f32,
    },
    /// Straight lines at an even speed. Each point comes with its distance from the first, along them.
    Lines(Vec<(Vec2, f64)>),
}

/// A cubic Bézier curve at `t`.
pub(super) fn bezier<T: Copy + std::ops::Mul<f32, Output = T> + std::ops::Add<Output = T>>(
    [a, b, c, d]: [T; 4],
    t: f32,
) -> T {
    let rest = 1.0 - t;
    a * (rest * rest * rest) + b * (3.0 * rest * rest * t) + c * (3.0 * rest * t * t) + d * (t * t * t)
}

impl Curve {
    /// The straight lines through `points`, and their length.
    pub fn lines(points: impl Iterator<Item = Vec2>) -> (Self, f64) {
        let mut marks: Vec<(Vec2, f64)> = Vec::new();
        let mut length = 0.0;
        for point in points.filter(|point| point.is_finite()) {
            if let Some(&(last, _)) = marks.last() {
                length += f64::from(last.distance(point));
            }
            marks.push((point, length));
        }
        marks.dedup_by_key(|mark| mark.1);
        (Self::Lines(marks), length)
    }

    /// The point at `progress`, for a node that set out from `start`.
    pub fn at(&self, start: Vec2, progress: f32) -> Vec2 {
        match *self {
            Self::Jump { end, height, jumps } => {
                let arc = (progress * jumps as f32).fract();
                start.lerp(end, progress) + Vec2::Y * height * 4.0 * arc * (1.0 - arc)
            }
            Self::Bezier([first, second, end]) => bezier([start, first, second, end], progress),
            Self::Spline { ref points, tension } => {
                let Some(last) = points.len().checked_sub(1) else { return start };
                let along = progress * last as f32;
                let piece = (along as usize).min(last.saturating_sub(1));
                let [before, from, to, after] =
                    [piece.saturating_sub(1), piece, piece + 1, piece + 2].map(|at| points[at.min(last)]);
                let pull = (1.0 - tension) / 6.0;
                bezier([from, from + (to - before) * pull, to - (after - from) * pull, to], along - piece as f32)
            }
            Self::Lines(ref marks) => {
                let Some(&(end, length)) = marks.last() else { return start };
                if marks.len() == 1 || progress == 1.0 {
                    return end;
                }
                let along = f64::from(progress) * length;
                let next = marks.partition_point(|mark| mark.1 <= along).clamp(1, marks.len() - 1);
                let [(from, begins), (to, ends)] = [marks[next - 1], marks[next]];
                from + (to - from) * ((along - begins) / (ends - begins)) as f32
            }
        }
    }

    pub fn reverse(&self, relative: bool) -> Option<Self> {
        Some(match *self {
            Self::Jump { end, height, jumps } if relative => Self::Jump { end: -end, height, jumps },
            Self::Bezier([first, second, end]) if relative => Self::Bezier([second - end, first - end, -end]),
            Self::Spline { ref points, tension } => {
                let ends = if relative { points.first().zip(points.last()) } else { None };
                let shift = ends.map_or(Vec2::ZERO, |(first, last)| first + last);
                Self::Spline { points: points.iter().rev().map(|point| point - shift).collect(), tension }
            }
            Self::Lines(ref marks) => Self::lines(marks.iter().rev().map(|mark| mark.0)).0,
            _ => return None,
        })
    }
}
