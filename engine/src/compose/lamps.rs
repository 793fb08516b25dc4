//! Drawing the lights in view into a light map.

use super::shadows::face_number;
use super::{Composer, Sight, plain_state};
use crate::base::{Rect, largest_scale};
use crate::draw::{Blend, DrawState, Lamp, Page, Picture, Program, Quality, Sampled, Shade, Space, TextureStore};
use crate::light::{Kind, Piece, PlacedLight, World};
use crate::math;
use glam::{Affine2, Mat2, Vec2, Vec4};
use smallvec::SmallVec;

/// A soft shadow of a directional light is this many faint ones, fanned out.
const FAN: u8 = 8;
/// Its length counts as no more than this many times the view's.
const LONGEST_SHADOW: f32 = 16.0;

/// What the lights of one light map share.
pub(super) struct Canopy<'a> {
    pub world: &'a World,
    pub sight: &'a Sight,
    pub map: Picture,
    /// From the world to the map's pixels.
    pub to_map: Affine2,
    /// The light that a 1 in the map stands for.
    pub range: f32,
    pub has_shadows: bool,
    pub state: DrawState,
}

impl Canopy<'_> {
    fn seen(&self) -> Rect {
        self.map.rect.transformed(self.to_map.inverse())
    }

    fn pieces_near(&self, area: Rect, mut found: impl FnMut(u32, &Piece)) {
        self.world.pieces.near(area, |key, piece| {
            if piece.layers & self.sight.view.layers != 0 {
                found(key, piece);
            }
        });
    }

    /// A light with parallax, or one that is fixed to the screen, as it now lies over the world.
    fn over_world(&self, light: &PlacedLight) -> PlacedLight {
        let view = self.sight.view;
        let to_world = view.to_screen(Space::World(Vec2::ONE)).inverse() * view.to_screen(light.space);
        let scale = largest_scale(to_world);
        PlacedLight {
            center: to_world.transform_point2(light.center),
            shape: to_world * light.shape,
            reach: light.reach * scale,
            height: light.height * scale,
            ..light.clone()
        }
    }
}

impl Composer {
    /// Draws the lights with these keys into the open pass. Returns the pictures that only that pass reads.
    pub(super) fn draw_lights(
        &mut self,
        textures: &mut TextureStore,
        mut canopy: Canopy,
        keys: &[u32],
    ) -> SmallVec<[Picture; 4]> {
        let mut spent = SmallVec::new();
        let lights = keys.iter().map(|&key| canopy.world.lights.get(key));
        let has_shadows = canopy.has_shadows && !canopy.world.pieces.is_empty();
        let allows_soft = has_shadows && self.quality != Quality::Low;
        let mut is_full = canopy.state.shading.inputs[1].is_some();
        let mut with_shadows = 0;
        for light in lights.clone() {
            is_full |= matches!(light.kind, Kind::Image(_)) || (allows_soft && light.shadows > Some(0.0));
            with_shadows += u32::from(light.shadows.is_some());
        }
        canopy.state.program = if is_full { Program::FullLights } else { Program::SimpleLights };
        canopy.state.shading.inputs[0] = Some(Page::Shadows);
        if has_shadows && with_shadows > 0 {
            spent.extend(self.draw_faces(&canopy));
            canopy.state.shading.inputs[2] = spent.first().map(|faces: &Picture| faces.page);
        }
        self.shadows.begin_sight(canopy.sight, with_shadows);
        let (from_map, seen) = (canopy.to_map.inverse(), canopy.seen());
        let pixels_a_unit = largest_scale(canopy.to_map);
        for light in lights {
            let moved = (!light.space.is_plain()).then(|| canopy.over_world(light));
            let light = moved.as_ref().unwrap_or(light);
            let softness = light.shadows.filter(|_| has_shadows);
            let softness = softness.map(|softness| if allows_soft { softness } else { 0.0 });
            if light.kind == Kind::Directional {
                spent.extend(self.draw_sun(&canopy, light, softness));
                continue;
            }
            let Some(rect) = covered(light, canopy.to_map).intersection(canopy.map.rect) else { continue };
            // Shadows are measured in shares of the reach, so that of a huge light ends soon after the view does.
            let farthest = (seen.max - light.center).max(light.center - seen.min).length();
            let reach =
                if light.reach > farthest * 2.0 { math::exp2(math::log2(farthest).ceil()) } else { light.reach };
            let to_offset = Affine2::from_translation(-light.center) * from_map;
            let mut to_shape = light.shape.inverse() * from_map;
            let mut lamp = lamp(light, rect, canopy.range);
            let mut page = Page::Shared;
            if let Kind::Image(image) = &light.kind {
                let sampled = Sampled::image(textures, image);
                to_shape = sampled.to_texels * to_shape;
                lamp.form[0] = sampled.layer as f32;
                lamp.limits = Vec4::from((sampled.stored.min, sampled.stored.max)).into();
                page = sampled.page;
            }
            lamp.to_offset = (to_offset.matrix2 / reach).to_cols_array();
            lamp.to_shape = to_shape.matrix2.to_cols_array();
            lamp.origins =
                Vec4::from((to_offset.transform_point2(rect.min) / reach, to_shape.transform_point2(rect.min))).into();
            lamp.form[1] = light.height / reach;
            if let Some(softness) = softness
                && let Some(row) = self.shadows.row_for(light.node, light.center, reach, reach * pixels_a_unit)
            {
                lamp.shadow = [row.column as f32, row.row as f32, row.bins as f32, softness];
            }
            if self.targets.may_read(page) {
                self.draw_lamp(lamp, &DrawState { page, ..canopy.state });
            }
        }
        spent
    }

    fn draw_lamp(&mut self, lamp: Lamp, state: &DrawState) {
        let index = self.plan.lamps.len() as u32;
        self.plan.lamps.push(lamp);
        self.plan.draw(index..index + 1, state);
        self.quads += 1;
    }

    /// Draws the shades from `first` on, if there are any, on a page like the light map.
    fn draw_shades(&mut self, canopy: &Canopy, first: usize, program: Program) -> Option<Picture> {
        let shades = first as u32..self.plan.shades.len() as u32;
        if shades.is_empty() {
            return None;
        }
        let picture = self.plan.new_picture(canopy.map.page_size, false);
        let mut state = DrawState { program, blend: Blend::Add, ..plain_state(Affine2::IDENTITY, picture.rect) };
        state.shading.inputs[2] = canopy.state.shading.inputs[2];
        self.quads += shades.len() as u32;
        self.plan.begin_pass(Some(picture.page), picture.page_size, Some(Vec4::ZERO));
        self.plan.draw(shades, &state);
        self.plan.end_pass();
        Some(picture)
    }

    /// Draws the number of each concave occluder in view over its face.
    fn draw_faces(&mut self, canopy: &Canopy) -> Option<Picture> {
        let first = self.plan.shades.len();
        canopy.pieces_near(canopy.seen(), |key, piece| {
            self.plan.shades.extend(piece.face.iter().map(|triangle| {
                let [a, b, c] = triangle.map(|corner| canopy.to_map.transform_point2(corner));
                Shade { place: [a.x, a.y, b.x, b.y], values: [c.x, c.y, 0.0, face_number(key, piece)] }
            }));
        });
        self.draw_shades(canopy, first, Program::Faces)
    }

    /// Draws a directional light. Returns the picture of its shadows, if it has any.
    fn draw_sun(&mut self, canopy: &Canopy, light: &PlacedLight, softness: Option<f32>) -> Option<Picture> {
        let first = self.plan.shades.len();
        let seen = canopy.seen();
        let way = light.shape.matrix2.x_axis / light.reach;
        if let Some(softness) = softness {
            let length = light.reach.min(seen.size().length() * LONGEST_SHADOW);
            let count = if softness > 0.0 { FAN } else { 1 };
            let turn = |step: u8| softness * ((f32::from(step) * 2.0 + 1.0) / f32::from(count) - 1.0);
            for shadow in (0..count).map(|step| Mat2::from_angle(turn(step)) * way * length) {
                let [x, y] = (canopy.to_map.matrix2 * shadow).to_array();
                canopy.pieces_near(seen.union(Rect::new(seen.min - shadow, seen.size())), |key, piece| {
                    let values = [x, y, f32::from(count).recip(), face_number(key, piece)];
                    for edge in piece.edges.iter().filter(|&&[a, b]| (b - a).perp_dot(shadow) < 0.0) {
                        let [a, b] = edge.map(|end| canopy.to_map.transform_point2(end));
                        self.plan.shades.push(Shade { place: [a.x, a.y, b.x, b.y], values });
                    }
                });
            }
        }
        let shadows = self.draw_shades(canopy, first, Program::SunShadows);
        let mut lamp = lamp(light, canopy.map.rect, canopy.range);
        lamp.origins = [way.x, way.y, 0.0, 0.0];
        lamp.form = [-2.0, light.height / light.reach, 0.0, 0.0];
        let mut state = canopy.state;
        if let Some(shadows) = shadows {
            lamp.shadow[2] = 1.0;
            state.shading.inputs[0] = Some(shadows.page);
        }
        self.draw_lamp(lamp, &state);
        shadows
    }
}

/// The pixels that a round or an image light may reach.
fn covered(light: &PlacedLight, to_map: Affine2) -> Rect {
    let shape = to_map * light.shape;
    let rect = match light.kind {
        Kind::Round => Rect::around_circle(shape),
        _ => Rect::UNIT.transformed(shape),
    };
    Rect { min: rect.min.floor(), max: rect.max.ceil() }
}

/// A round lamp over `rect`, with no shadows, and with its place yet to be filled in.
fn lamp(light: &PlacedLight, rect: Rect, range: f32) -> Lamp {
    Lamp {
        rect: Vec4::from((rect.min, rect.max)).into(),
        color_and_falloff: (light.color / range).extend(light.falloff).into(),
        form: [-1.0, 1.0, light.cone.x, light.cone.y],
        ..bytemuck::Zeroable::zeroed()
    }
}
