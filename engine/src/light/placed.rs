//! Lights and occluders as they stand in the world.

use super::outline::{Edge, Outline, winding};
use super::{Kind, Light};
use crate::base::Rect;
use crate::draw::{Look, Space};
use crate::math;
use crate::tree::{Id, Tree};
use glam::{Affine2, Vec2, Vec3, Vec4};
use std::f32::consts::{PI, TAU};

/// A longer radius counts as this.
const MOST_RADIUS: f32 = 1e7;
/// No light is brighter, so that many of them still add up within a half float.
const MOST_INTENSITY: f32 = 100.0;

/// What a node's ancestors make of it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Standing {
    /// Its scene, or the node above it that is drawn into a render target.
    pub root: Id,
    pub transform: Affine2,
    pub tint: Vec4,
    pub space: Space,
    pub layers: u32,
}

impl Standing {
    /// `None` if the node is hidden, or its numbers make no place.
    pub fn of(tree: &Tree, index: u32) -> Option<Self> {
        let mut root = index;
        let mut transform = Affine2::IDENTITY;
        let mut tint = Vec4::ONE;
        let mut is_styled = false;
        for above in tree.lineage(index) {
            let node = tree.node(above);
            if !node.visible {
                return None;
            }
            root = above;
            transform = node.transform() * transform;
            tint *= node.tint();
            let style = tree.style(above);
            is_styled |= style.is_some();
            if style.is_some_and(|style| style.target.is_some()) {
                break;
            }
        }
        let Look { space, layers, .. } = if is_styled { tree.look(index) } else { Look::PLAIN };
        transform.is_finite().then_some(Self { root: tree.id(root), transform, tint, space, layers })
    }
}

/// A light with its node's transform and colour, and with numbers that can be drawn.
#[derive(Clone)]
pub(crate) struct PlacedLight {
    pub node: Id,
    pub kind: Kind,
    pub space: Space,
    pub layers: u32,
    pub color: Vec3,
    pub center: Vec2,
    /// To the world from the unit circle, or for an image from the unit square. For a directional light, the x axis is
    /// the length and the direction of its shadows.
    pub shape: Affine2,
    /// The distance of the farthest point that it lights, or the length of a directional light's shadows.
    pub reach: f32,
    pub height: f32,
    pub falloff: f32,
    /// The cosine of the angle at which the cone ends, and the strength gained for each unit of cosine within that.
    pub cone: Vec2,
    /// The softness of its shadows, if it has any.
    pub shadows: Option<f32>,
}

impl PlacedLight {
    /// The light and its bounds, or `None` if it lights nothing. `rect` is its node's box.
    pub(super) fn new(node: Id, light: &Light, rect: Rect, standing: &Standing) -> Option<(Self, Rect)> {
        let within = |value: f32, most: f32| if value > 0.0 { value.min(most) } else { 0.0 };
        let color = (standing.tint.truncate() * standing.tint.w * light.intensity).map(|c| within(c, MOST_INTENSITY));
        let radius = within(light.radius, MOST_RADIUS);
        let (transform, center) = (standing.transform, standing.transform.translation);
        let everywhere = Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY };
        let (shape, reach, bounds) = match light.kind {
            Kind::Ambient => (Affine2::IDENTITY, 1.0, everywhere),
            Kind::Directional => {
                let shape = transform * Affine2::from_scale(Vec2::splat(radius.max(1e-3)));
                (shape, shape.matrix2.x_axis.length(), everywhere)
            }
            Kind::Round => {
                let shape = transform * Affine2::from_scale(Vec2::splat(radius));
                let (x, y) = (shape.matrix2.x_axis, shape.matrix2.y_axis);
                let reach = (x.length_squared().max(y.length_squared()) + x.dot(y).abs()).sqrt();
                (shape, reach, Rect::around_circle(shape))
            }
            Kind::Image(_) => {
                let corners = rect.corners().map(|corner| transform.transform_point2(corner));
                let reach = corners.iter().map(|corner| corner.distance(center)).fold(0.0, f32::max);
                (transform * Rect::UNIT.onto(rect), reach, Rect::around(corners))
            }
        };
        let is_dark = color == Vec3::ZERO && light.kind != Kind::Ambient;
        if is_dark || !shape.matrix2.determinant().is_normal() || !reach.is_normal() {
            return None;
        }
        let outer = within(light.cone, TAU) / 2.0;
        let inner = outer * (1.0 - within(light.cone_fade, 1.0));
        let cone = match outer < PI {
            true => Vec2::new(math::cos(outer), (math::cos(inner) - math::cos(outer)).max(1e-5).recip()),
            false => Vec2::new(-2.0, 1.0),
        };
        let placed = Self {
            node,
            kind: light.kind.clone(),
            space: standing.space,
            layers: standing.layers,
            color,
            center,
            shape,
            reach,
            height: within(light.height, MOST_RADIUS).max(reach * 1e-3),
            falloff: within(light.falloff, 64.0),
            cone,
            shadows: light.shadows.then(|| within(light.softness, 0.5)),
        };
        Some((placed, if standing.space.is_plain() { bounds } else { everywhere }))
    }
}

/// The occluder of one node, or a few cells of a map's.
pub(crate) struct Piece {
    pub edges: Vec<Edge>,
    pub face: Vec<[Vec2; 3]>,
    pub depth: Option<f32>,
    pub bounds: Rect,
    pub layers: u32,
    /// Whether it is part of a map, and so shuts in a light that is inside it.
    pub is_wall: bool,
    /// The count of changes to any occluder, as of its own last one.
    pub stamp: u64,
}

impl Piece {
    pub(super) fn new(is_wall: bool) -> Self {
        Self { edges: Vec::new(), face: Vec::new(), depth: None, layers: 0, bounds: Rect::default(), is_wall, stamp: 0 }
    }

    pub(super) fn lay_out(&mut self, outline: &Outline, transform: Affine2, layers: u32, stamp: u64) {
        let is_mirrored = transform.matrix2.determinant() < 0.0;
        let place = |point: Vec2| transform.transform_point2(point);
        self.edges.clear();
        self.edges.extend(outline.edges.iter().map(|&[a, b]| if is_mirrored { [b, a] } else { [a, b] }.map(place)));
        self.face.clear();
        self.face.extend(outline.face.iter().map(|triangle| triangle.map(place)));
        self.bounds = Rect::around(self.edges.as_flattened().iter().copied());
        self.depth = outline.depth.map(|depth| depth * transform.matrix2.determinant().abs().sqrt());
        self.layers = layers;
        self.stamp = stamp;
    }

    /// Whether it is a node's occluder that has `point` inside, and so blocks nothing from or to there.
    #[inline]
    pub fn holds(&self, point: Vec2) -> bool {
        !self.is_wall && self.bounds.touches(Rect { min: point, max: point }) && winding(&self.edges, point) != 0
    }
}
