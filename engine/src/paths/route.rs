//! A way from point to point, and walking it a step at a time.

use glam::Vec2;

/// A way in straight lines from point to point, in pixels.
///
/// Give it to [`follow_path`](crate::follow_path) to move a node along it, or [`steer`](Self::steer) a body by it.
/// The default has no points, and is finished.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    points: Vec<Vec2>,
    /// How many points `steer` has passed.
    passed: usize,
}

impl Route {
    /// A route of the game's own, such as a patrol. Points that are NaN or infinite, or repeat the last, are left out.
    pub fn new(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        let mut points: Vec<Vec2> = points.into_iter().map(Into::into).filter(|point| point.is_finite()).collect();
        points.dedup();
        Self { points, passed: 0 }
    }

    /// A route whose walker is at its first point, and so is never sent back to it.
    pub(super) fn under_way(points: Vec<Vec2>) -> Self {
        Self { passed: 1, ..Self::new(points) }
    }

    /// The route's points, from its start to its end.
    pub fn points(&self) -> &[Vec2] {
        &self.points
    }

    /// The length of the whole route, in pixels.
    pub fn length(&self) -> f32 {
        self.points.windows(2).map(|leg| f64::from(leg[0].distance(leg[1]))).sum::<f64>() as f32
    }

    /// The velocity that takes a walker at `position` along the route at `speed` for the next `dt` seconds.
    ///
    /// Call it once a step. It notes the points that the walker passes, so one that is held up or pushed aside goes on
    /// to the point that it was making for. It never overshoots, and is zero once the route is finished.
    pub fn steer(&mut self, position: Vec2, speed: f32, dt: f32) -> Vec2 {
        if !(speed > 0.0 && dt > 0.0 && position.is_finite()) {
            return Vec2::ZERO;
        }
        let mut aim = position;
        let mut stride = speed * dt;
        while let Some(&next) = self.points.get(self.passed) {
            let distance = aim.distance(next);
            if distance > stride {
                aim += (next - aim) * (stride / distance);
                break;
            }
            aim = next;
            stride -= distance;
            self.passed += 1;
        }
        (aim - position) / dt
    }

    /// Whether [`steer`](Self::steer) has led its walker to the route's end.
    pub fn is_finished(&self) -> bool {
        self.passed >= self.points.len()
    }
}

impl<'a> IntoIterator for &'a Route {
    type Item = Vec2;
    type IntoIter = std::iter::Copied<std::slice::Iter<'a, Vec2>>;

    fn into_iter(self) -> Self::IntoIter {
        self.points.iter().copied()
    }
}
