//! Asking what light and sight reach. `light.wgsl` draws by the same rules.

use super::{Kind, Lights, Piece, PlacedLight, World};
use crate::base::Rect;
use crate::math;
use crate::tree::{Id, Tree};
use glam::{Vec2, Vec3, Vec4};

/// The most by which light multiplies a colour. It matches `lit.wgsl`.
const BRIGHTEST: f32 = 2.0;

impl Lights {
    /// The world that a node is in, brought up to date, unless it has neither a light nor an occluder.
    pub fn world_around(&mut self, tree: &mut Tree, id: Id) -> Option<&World> {
        self.update(tree);
        let is_root = |&index: &u32| {
            tree.parent(index).is_none() || tree.style(index).is_some_and(|style| style.target.is_some())
        };
        self.world(tree.id(tree.lineage(tree.live(id)?).find(is_root)?))
    }
}

impl World {
    /// Whether no occluder is between two points. One that either point is inside does not count, unless it is a map's.
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        !self.is_blocked(from, to, true)
    }

    /// A ray with no source is the sun's, which may start inside an occluder, and lights a wall all through.
    fn is_blocked(&self, from: Vec2, to: Vec2, has_source: bool) -> bool {
        // Both ends of an edge count, so that no ray slips between two.
        let leaves = |[a, b]: [Vec2; 2], to: Vec2| {
            (b - a).perp_dot(from - a) > 0.0
                && (b - a).perp_dot(to - a) < 0.0
                && (to - from).perp_dot(a - from) <= 0.0
                && (to - from).perp_dot(b - from) >= 0.0
        };
        let blocks = |piece: &Piece| {
            let short = piece.depth.filter(|_| has_source).map(|depth| to.move_towards(from, depth));
            let stops = |&[a, b]: &[Vec2; 2]| leaves([a, b], to) || short.is_some_and(|short| leaves([b, a], short));
            piece.edges.iter().any(stops) && !piece.holds(to) && !(has_source && piece.holds(from))
        };
        let mut is_blocked = false;
        self.pieces.near(Rect::around([from, to]), |_, piece| is_blocked = is_blocked || blocks(piece));
        is_blocked
    }

    /// What one light adds at `point`.
    pub fn light_from(&self, light: &PlacedLight, point: Vec2) -> Vec3 {
        let color = if light.space.is_plain() { light.unblocked_at(point) } else { Vec3::ZERO };
        let is_sun = light.kind == Kind::Directional;
        let source = if is_sun { point - light.shape.matrix2.x_axis } else { light.center };
        let has_shadows = light.shadows.is_some() && light.kind != Kind::Ambient;
        if color != Vec3::ZERO && has_shadows && self.is_blocked(source, point, !is_sun) { Vec3::ZERO } else { color }
    }

    /// The ambient light, and the sum of all others that reach `point`.
    pub fn light_at(&self, point: Vec2) -> (Vec3, Vec3) {
        let mut near: smallvec::SmallVec<[&PlacedLight; 16]> = smallvec::SmallVec::new();
        self.lights.near(Rect::new(point, Vec2::ZERO), |_, light| near.push(light));
        // The sum must not depend on the order in which they were found.
        near.sort_unstable_by_key(|light| light.node);
        let mut ambient = None;
        let mut direct = Vec3::ZERO;
        for light in near {
            match light.kind {
                Kind::Ambient => *ambient.get_or_insert(Vec3::ZERO) += light.color,
                _ => direct += self.light_from(light, point),
            }
        }
        (ambient.unwrap_or(Vec3::ONE), direct)
    }

    /// What a colour at `point` is multiplied by.
    pub fn total_at(&self, point: Vec2) -> Vec3 {
        let (ambient, direct) = self.light_at(point);
        let total = ambient + direct;
        total * (BRIGHTEST / total.max_element().max(BRIGHTEST))
    }
}

impl PlacedLight {
    fn unblocked_at(&self, point: Vec2) -> Vec3 {
        let local = self.shape.inverse().transform_point2(point);
        match &self.kind {
            Kind::Round if local.length() < 1.0 => {
                let in_cone = ((local.normalize_or(Vec2::X).x - self.cone.x) * self.cone.y).clamp(0.0, 1.0);
                self.color * math::powf(1.0 - local.length(), self.falloff) * in_cone
            }
            Kind::Image(image) if image.kept().contains(local * image.size()) => {
                let inside = image.kept().grow(-0.5);
                let texel = image.texel((local * image.size()).min(inside.max).max(inside.min)).as_uvec2();
                let color = image.texture().pixels().and_then(|pixels| pixels.get(texel.x, texel.y));
                let color = color.map_or(Vec4::ZERO, Vec4::from);
                self.color * color.truncate() * color.w
            }
            Kind::Round | Kind::Image(_) => Vec3::ZERO,
            Kind::Ambient | Kind::Directional => self.color,
        }
    }
}
