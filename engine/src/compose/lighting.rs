//! The light map of one sight. Lit quads read it at their own pixels, so they keep their order and their batches.

use super::gather::Item;
use super::lamps::Canopy;
use super::{Composer, Sight, Sources, plain_state, rounded, style_of};
use crate::asset::IMAGES;
use crate::base::Rect;
use crate::draw::{self, Batch, Blend, DrawState, Look, Picture, Plan, Program, Quality, Shading, Space, Stencil};
use crate::light::Kind;
use crate::tree::Tree;
use glam::{Affine2, Vec2, Vec3, Vec4};

/// The light that a 1 stands for in a light map of bytes. Lights that add up to more lose their hue.
const BYTE_RANGE: f32 = 3.0;

#[derive(Default)]
pub(super) struct Lighting {
    /// How lit quads are drawn in the sight that is under way, and its light map. `None` if it has no lights.
    current: Option<(Shading, Picture)>,
    /// The program for glow maps, if any image has one, and whether this sight has drawn one.
    glowing: Option<Program>,
    has_glowed: bool,
    /// A second map, with no shadows, once something has needed it.
    unshadowed: Option<Picture>,
    /// How many passes had ended when it began.
    first_pass: usize,
    ambient: Vec3,
    /// The keys of the other lights in view.
    lights: Vec<u32>,
    /// While normals are wanted: the batches to draw again for them, and their quads.
    wants_normals: bool,
    bumps: Vec<Batch>,
    bump_quads: u32,
}

/// The scale and the offset of a transform that does not turn.
fn upright(transform: Affine2) -> [f32; 4] {
    [transform.matrix2.x_axis.x, transform.matrix2.y_axis.y, transform.translation.x, transform.translation.y]
}

fn least_light(lighting: draw::Lighting) -> Vec3 {
    match lighting {
        draw::Lighting::Glow(color) => (Vec4::from(color).truncate() * color.a).max(Vec3::ZERO),
        _ => Vec3::ZERO,
    }
}

impl Lighting {
    /// Has `state` draw under the light map, if there is one and `look` takes light.
    pub fn shade(&mut self, tree: &Tree, plan: &mut Plan, look: &Look, state: &mut DrawState) {
        let Some((mut shading, map)) = self.current.filter(|_| look.space != Space::Screen) else { return };
        let glow = match style_of(tree, look.lighting).and_then(|style| style.lighting) {
            Some(lighting @ (draw::Lighting::Glow(_) | draw::Lighting::Lit)) => least_light(lighting),
            Some(draw::Lighting::Unshadowed) => {
                let unshadowed = *self.unshadowed.get_or_insert_with(|| plan.picture_like(map));
                shading.inputs[IMAGES] = Some(unshadowed.page);
                Vec3::ZERO
            }
            None if look.blend == Blend::Normal => Vec3::ZERO,
            _ => return,
        };
        state.program = Program::Lit;
        state.shading = Shading { glow: glow.max(shading.glow), ..shading };
    }

    /// Lit quads only pay for reading a glow map from the first that has one on. That spares the ground, and splits one
    /// batch at the most.
    #[inline]
    pub fn program_for(&mut self, program: Program, has_glow_map: impl FnOnce() -> bool) -> Program {
        if program != Program::Lit {
            return program;
        }
        self.has_glowed = self.has_glowed || (self.glowing.is_some() && has_glow_map());
        self.glowing.filter(|_| self.has_glowed).unwrap_or(Program::Lit)
    }

    /// Notes a batch of `len` quads that is being drawn, in case their normals are needed.
    #[inline]
    pub fn note(&mut self, batch: &Batch, len: u32) {
        let state = &batch.state;
        let is_mask = state.stencil != Stencil::Test;
        if self.wants_normals && (is_mask || (state.program != Program::Plain && state.blend == Blend::Normal)) {
            let program = if is_mask { Program::Plain } else { Program::Normals };
            let state = DrawState { program, material: None, shading: Shading::default(), ..*state };
            Batch { state, ..batch.clone() }.join(&mut self.bumps);
            self.bump_quads += len;
        }
    }
}

impl Composer {
    /// Finds the lights in view, and if there are any, a page for the light map.
    pub(super) fn begin_lighting(&mut self, from: &Sources, sight: &Sight, items: &[Item]) {
        let area = rounded(sight.area);
        let is_wanted = sight.view.lighting != draw::Lighting::Unlit
            && items.iter().any(|item| !item.is_fixed)
            && area.size().min_element() >= 1.0;
        let Some(world) = from.lights.world(sight.root).filter(|_| is_wanted) else { return };
        let lighting = &mut self.lighting;
        let seen = area.transformed(sight.to_pixels(Space::World(Vec2::ONE), self.plan.pixel_art).inverse());
        let mut ambient = None;
        lighting.lights.clear();
        world.lights.near(seen, |key, light| match light.kind {
            _ if light.layers & sight.view.layers == 0 => {}
            Kind::Ambient => *ambient.get_or_insert(Vec3::ZERO) += light.color,
            _ => lighting.lights.push(key),
        });
        if ambient.is_none() && lighting.lights.is_empty() {
            return;
        }
        lighting.ambient = ambient.unwrap_or(Vec3::ONE);
        let size = match lighting.lights.is_empty() {
            true => Vec2::ONE,
            false => (area.size() / self.quality.coarseness() as f32).ceil(),
        };
        let map = self.plan.new_picture(size.as_uvec2(), self.abilities.half_floats);
        let range = if self.abilities.half_floats { 1.0 } else { BYTE_RANGE };
        let mut shading = Shading { to_map: upright(area.onto(Rect::UNIT)), range, ..Shading::default() };
        shading.inputs[IMAGES] = Some(map.page);
        shading.glow = least_light(sight.view.lighting);
        lighting.current = Some((shading, map));
        let glowing = if self.quality == Quality::Low { Program::CoarselyGlowing } else { Program::Glowing };
        lighting.glowing = from.textures.has_glow_maps().then_some(glowing);
        lighting.has_glowed = false;
        lighting.first_pass = self.plan.order.len();
        lighting.wants_normals =
            self.quality != Quality::Low && !lighting.lights.is_empty() && from.textures.has_normal_maps();
    }

    /// Draws the light map, and all that it needs.
    pub(super) fn end_lighting(&mut self, from: &mut Sources, sight: &Sight) {
        let Some((Shading { range, .. }, map)) = self.lighting.current.take() else { return };
        let Some(world) = from.lights.world(sight.root) else { return };
        let area = rounded(sight.area);
        let ended = self.plan.order.len();
        let normals = std::mem::take(&mut self.lighting.wants_normals).then(|| self.draw_normals());
        let to_map = area.onto(map.rect) * sight.to_pixels(Space::World(Vec2::ONE), self.plan.pixel_art);
        let mut state = DrawState { blend: Blend::Add, ..plain_state(Affine2::IDENTITY, map.rect) };
        if let Some(normals) = normals {
            state.shading.inputs[1] = Some(normals.page);
            let to_page = Affine2::from_scale(normals.page_size.as_vec2().recip());
            state.shading.to_map = upright(to_page * map.rect.onto(area));
        }
        let lights = std::mem::take(&mut self.lighting.lights);
        let clear = (self.lighting.ambient / range).extend(1.0);
        let unshadowed = self.lighting.unshadowed.take();
        for (map, has_shadows) in [(map, sight.view.lighting != draw::Lighting::Unshadowed)]
            .into_iter()
            .chain(unshadowed.map(|map| (map, false)))
        {
            self.plan.begin_pass(Some(map.page), map.page_size, Some(clear));
            let canopy = Canopy { world, sight, map, to_map, range, has_shadows, state };
            let spent = self.draw_lights(from.textures, canopy, &lights);
            self.plan.end_pass();
            spent.into_iter().for_each(|picture| self.plan.release(picture));
        }
        // Subtrees with effects have ended their passes already, and those read the map too.
        let Lighting { first_pass, .. } = self.lighting;
        self.plan.order[first_pass..].rotate_left(ended - first_pass);
        if let Some(normals) = normals {
            self.plan.release(normals);
        }
        self.lighting.lights = lights;
    }

    /// Draws the lit quads again, on a page as large as the one that they were drawn on.
    fn draw_normals(&mut self) -> Picture {
        let normals = self.plan.new_picture(self.plan.size(), false);
        let flat = Vec4::new(128.0 / 255.0, 128.0 / 255.0, 0.0, 1.0);
        self.plan.begin_pass(Some(normals.page), normals.page_size, Some(flat));
        for batch in self.lighting.bumps.drain(..) {
            self.plan.add(batch);
        }
        self.quads += std::mem::take(&mut self.lighting.bump_quads);
        self.plan.end_pass();
        normals
    }
}
