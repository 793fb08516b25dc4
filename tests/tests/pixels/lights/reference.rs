//! A ray tracer that knows nothing of the engine's, and a scene that is built for both.

use super::floor;
use crate::*;
use std::f32::consts::TAU;

#[derive(Clone, Copy)]
pub struct Lamp {
    pub at: Vec2,
    /// For a sun, the length of its shadows.
    pub radius: f32,
    pub color: Color,
    pub falloff: f32,
    pub cone: f32,
    pub angle: f32,
    pub is_sun: bool,
}

impl Lamp {
    pub fn point(at: impl Into<Vec2>, radius: f32, color: Color) -> Self {
        Self { at: at.into(), radius, color, falloff: 1.5, cone: TAU, angle: 0.0, is_sun: false }
    }

    pub fn strength(&self, point: Vec2) -> f32 {
        let way = point - self.at;
        if self.is_sun {
            return 1.0;
        } else if way.length() >= self.radius {
            return 0.0;
        }
        let [outer, inner] = [0.5, 0.375].map(|share| (self.cone * share).cos());
        let along = way.normalize().dot(Vec2::from_angle(self.angle));
        let in_cone = if self.cone < TAU { ((along - outer) / (inner - outer)).clamp(0.0, 1.0) } else { 1.0 };
        (1.0 - way.length() / self.radius).powf(self.falloff) * in_cone
    }
}

fn sides(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

fn crosses((a, b): (Vec2, Vec2), (c, d): (Vec2, Vec2)) -> bool {
    let side = |from: Vec2, to: Vec2, point: Vec2| (to - from).perp_dot(point - from) > 0.0;
    side(a, b, c) != side(a, b, d) && side(c, d, a) != side(c, d, b)
}

fn is_inside(corners: &[Vec2], point: Vec2) -> bool {
    sides(corners).filter(|&side| crosses(side, (point, point + vec2(0.37, 1e4)))).count() % 2 == 1
}

/// Whether a ray meets a figure that neither of its ends is inside. A sun's may start inside.
pub fn is_blocked(blocks: &[Vec<Vec2>], from: Vec2, to: Vec2, is_sun: bool) -> bool {
    let is_in_the_way = |corners: &Vec<Vec2>| {
        sides(corners).any(|side| crosses(side, (from, to)))
            && !is_inside(corners, to)
            && (is_sun || !is_inside(corners, from))
    };
    blocks.iter().any(is_in_the_way)
}

pub struct Stage {
    pub s: Studio,
    pub lamps: Vec<Lamp>,
    pub blocks: Vec<Vec<Vec2>>,
    ambient: Color,
}

impl Stage {
    pub fn new(width: u32, height: u32, ambient: Color) -> Self {
        let mut s = Studio::new(width, height);
        floor(&mut s);
        s.add(Light::ambient().color(ambient));
        Self { s, lamps: Vec::new(), blocks: Vec::new(), ambient }
    }

    pub fn lamp(&mut self, lamp: Lamp) -> Id<Light> {
        self.lamps.push(lamp);
        let light = if lamp.is_sun { Light::directional(lamp.radius) } else { Light::spot(lamp.radius, lamp.cone) };
        self.s.add(light.at(lamp.at).rotation(lamp.angle).color(lamp.color).falloff(lamp.falloff).shadows())
    }

    pub fn block(&mut self, corners: Vec<Vec2>) -> Id {
        let node = self.s.add(Node::group());
        self.s.d.set_occluder(node, Occluder::polygon(corners.clone()));
        self.blocks.push(corners);
        node
    }

    /// The least and the most light at `point`, if the edges of shadows may be off by `blur`.
    fn range_at(&self, point: Vec2, blur: f32) -> [Vec3; 2] {
        let mut range = [Vec4::from(self.ambient).truncate(); 2];
        for lamp in &self.lamps {
            let light = Vec4::from(lamp.color).truncate() * lamp.strength(point);
            if light == Vec3::ZERO {
                continue;
            }
            let around = (0..8).map(|step| point + Vec2::from_angle(step as f32 * TAU / 8.0) * blur).chain([point]);
            let source = |to: Vec2| if lamp.is_sun { to - Vec2::from_angle(lamp.angle) * lamp.radius } else { lamp.at };
            let blocked = around.filter(|&to| is_blocked(&self.blocks, source(to), to, lamp.is_sun)).count();
            // The tip of a shadow can lie between those rays.
            let is_at_tip = self.blocks.iter().flatten().any(|corner| corner.distance(point) < blur);
            range[0] += if blocked == 0 && !is_at_tip { light } else { Vec3::ZERO };
            range[1] += if blocked < 9 { light } else { Vec3::ZERO };
        }
        range
    }

    #[track_caller]
    pub fn check(&mut self, name: &str) {
        self.check_within(name, 1.6, 3);
    }

    /// Compares each pixel with the reference, and with what the game is told when it asks.
    #[track_caller]
    pub fn check_within(&mut self, name: &str, blur: f32, tolerance: u8) {
        let picture = self.s.shoot();
        let slack = Vec3::splat(f32::from(tolerance) / 255.0);
        let mut exact = 0;
        for (x, y) in (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| (x, y))) {
            let point = self.s.d.screen_to_world([x as f32 + 0.5, (picture.height() - y) as f32 - 0.5]);
            let [least, most] = self.range_at(point, blur);
            exact += u32::from(least == most);
            // Too much light is scaled down as a whole.
            let [low, high] = [least / most.max_element().max(1.0), most / least.max_element().max(1.0)];
            let drawn = Vec4::from(picture.get(x, y).unwrap()).truncate();
            let told = Vec4::from(self.s.d.light_at(self.s.scene, point)).truncate();
            for (source, light) in [("drawn", drawn), ("told", told / told.max_element().max(1.0))] {
                if light.cmplt(low - slack).any() || light.cmpgt(high + slack).any() {
                    let file = format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR"));
                    picture.save(&file).unwrap();
                    panic!("{name}: at {point}, {light} was {source}, and not from {low} to {high}; see {file}");
                }
            }
        }
        assert!(exact > picture.width() * picture.height() / 8, "{name} leaves too much open");
    }
}
