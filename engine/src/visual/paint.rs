//! Colours and gradients for shapes.

use super::tessellate::Triangle;
use crate::base::{Color, Polygon, keep_side};
use crate::math;
use glam::Vec2;

/// The slices of a radial gradient, and the angle of each. Within one it is off by about a level in 255.
const SECTORS: u8 = 32;
const SECTOR: f32 = std::f32::consts::TAU / SECTORS as f32;

/// What a shape is filled or stroked with. A [`Color`] converts into one. Points are in the node's space.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Paint {
    /// One colour.
    Solid(Color),
    /// From one colour at one point to another at another.
    Linear([(Vec2, Color); 2]),
    /// From one colour at a centre to another at this radius.
    Radial(Vec2, f32, [Color; 2]),
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::Solid(color)
    }
}

impl Paint {
    /// How far along the gradient `point` is, from 0 to 1.
    fn along(self, point: Vec2) -> f32 {
        let along = match self {
            Self::Solid(_) => 0.0,
            Self::Linear([(from, _), (to, _)]) => (point - from).dot(to - from) / from.distance_squared(to),
            Self::Radial(center, radius, _) => point.distance(center) / radius,
        };
        if along > 0.0 { along.min(1.0) } else { 0.0 }
    }

    fn color(self, along: f32) -> Color {
        match self {
            Self::Solid(color) => color,
            Self::Linear([(_, from), (_, to)]) | Self::Radial(_, _, [from, to]) => from.lerp(to, along),
        }
    }

    /// Colours a triangle. It is cut along lines between which the gradient is as good as flat, so that
    /// blending the corners' colours is enough. Neighbours are cut along the same lines, and leave no crack.
    pub(super) fn paint(self, triangle: &Triangle, out: &mut Vec<([Vec2; 3], [Color; 3])>) {
        let mut pieces = vec![Polygon::from_slice(triangle)];
        match self {
            Self::Solid(_) => {}
            Self::Linear([(from, _), (to, _)]) => {
                for end in [from, to] {
                    cut(&mut pieces, |_| (end, to - from));
                }
            }
            Self::Radial(center, radius, _) => {
                let spoke = |number: f32| Vec2::from_angle(number * SECTOR);
                for number in 0..SECTORS / 2 {
                    cut(&mut pieces, |_| (center, spoke(number.into())));
                }
                cut(&mut pieces, |inside| {
                    let middle = spoke(((inside - center).to_angle() / SECTOR).floor() + 0.5);
                    (center + middle * radius * math::cos(SECTOR / 2.0), middle)
                });
            }
        }
        let color = |(point, cover): (Vec2, f32)| {
            let color = self.color(self.along(point));
            color.with_alpha(color.a * cover)
        };
        let fans = pieces.iter().flat_map(|piece| piece[1..].windows(2).map(|pair| [piece[0], pair[0], pair[1]]));
        out.extend(fans.map(|corners| (corners.map(|corner| corner.0), corners.map(color))));
    }
}

/// Cuts each piece in two along a line, which `line` gives as a point and a normal, given a point in the piece.
fn cut(pieces: &mut Vec<Polygon<f32>>, line: impl Fn(Vec2) -> (Vec2, Vec2)) {
    for at in 0..pieces.len() {
        let piece = &pieces[at];
        let (point, normal) = line(piece.iter().map(|corner| corner.0).sum::<Vec2>() / piece.len() as f32);
        let [front, back] = [normal, -normal].map(|normal| keep_side(piece, point, normal));
        if front.len() >= 3 && back.len() >= 3 {
            pieces[at] = front;
            pieces.push(back);
        }
    }
}
