//! Taking a picture through post effects.

use super::{Composer, plain_state};
use crate::asset::Material;
use crate::base::Rect;
use crate::draw::{
    DrawState, Picture, PostEffect, Quad, Quality, Step, TextureStore, Work, flipped, pack_color, texel_step,
};
use crate::tree::Tree;
use glam::{Affine2, UVec2, Vec2, Vec4};
use proscenium_shaders as shaders;
use smallvec::SmallVec;

/// A picture is halved until a blur reaches no more of its pixels than this.
const WIDEST_BLUR: f32 = 8.0;

#[derive(Default)]
pub(super) struct Post {
    gaussian: Option<Material>,
    /// The pictures that have been made for the effects under way.
    made: Vec<Picture>,
}

/// What one effect is applied with.
struct Run<'a> {
    textures: &'a mut TextureStore,
    /// The size of the picture that the first effect was given, and its pixels to a screen unit.
    size: Vec2,
    scale: f32,
}

impl Composer {
    /// The effects of a node that the quality allows.
    pub(super) fn effects_of<'a>(
        &self,
        tree: &'a Tree,
        node: u32,
    ) -> impl Iterator<Item = &'a PostEffect> + Clone + use<'a> {
        let quality = self.quality;
        let style = (node != crate::base::NONE).then(|| tree.style(node)).flatten();
        style.into_iter().flat_map(|style| &style.effects).filter(move |effect| quality.reaches(effect.least))
    }

    /// Draws `picture` over the same pixels of the innermost open pass, through `effects`, and with `state`.
    pub(super) fn apply_effects<'a>(
        &mut self,
        textures: &mut TextureStore,
        effects: impl Iterator<Item = &'a PostEffect>,
        picture: Picture,
        scale: f32,
        state: &DrawState,
    ) {
        if picture.rect.size().min_element() < 1.0 {
            return;
        }
        let mut run = Run { textures, size: picture.rect.size(), scale };
        let mut effects = effects.peekable();
        let mut latest = picture;
        let mut last_material = None;
        let mut named: SmallVec<[(&str, Picture); 4]> = SmallVec::new();
        while let Some(effect) = effects.next() {
            named.clear();
            named.push(("original", latest));
            for (step, number) in effect.steps.iter().zip(1..) {
                let is_last = number == effect.steps.len() && effects.peek().is_none();
                if let Work::Material(material) = &step.work
                    && is_last
                    && step.scale == 1.0
                {
                    last_material = self.plan_pass(&mut run, material, &named);
                } else {
                    latest = self.run_step(&mut run, step, latest, &named);
                    named.extend(step.name.as_deref().map(|name| (name, latest)));
                }
            }
        }
        self.blit(latest, picture.rect, 1.0, &DrawState { material: last_material, ..*state });
        // The pass that the blit is in stays open, so what it reads must be kept.
        let kept = |made: &Picture| made.page == latest.page || named.iter().any(|(_, read)| read.page == made.page);
        for made in self.post.made.drain(..).chain([picture]).filter(|made| !kept(made)) {
            self.plan.release(made);
        }
    }

    fn plan_pass(&mut self, run: &mut Run, material: &Material, named: &[(&str, Picture)]) -> Option<usize> {
        let find = |name: &str| named.iter().rfind(|(known, _)| *known == name).map(|&(_, picture)| picture);
        self.plan_for_picture(material, run.textures, find)
    }

    /// Plans a material for a whole picture, which has no room for a margin.
    pub(super) fn plan_for_picture(
        &mut self,
        material: &Material,
        textures: &mut TextureStore,
        named: impl Fn(&str) -> Option<Picture>,
    ) -> Option<usize> {
        if material.margin > 0.0 {
            self.plan.material(&material.clone().with_margin(0.0), textures, named)
        } else {
            self.plan.material(material, textures, named)
        }
    }

    fn run_step(&mut self, run: &mut Run, step: &Step, mut input: Picture, named: &[(&str, Picture)]) -> Picture {
        let size = (run.size * step.scale).ceil().max(Vec2::ONE);
        // Sampling skips pixels if it shrinks by more than half.
        while input.rect.size().cmpgt(size * 2.0).any() {
            input = self.halved(input);
        }
        match &step.work {
            Work::Material(material) => {
                let material = self.plan_pass(run, material, named);
                self.pass_through(input, size.as_uvec2(), material)
            }
            &Work::Blur(radius) if radius > 0.0 => self.blurred(run, input, radius),
            Work::Blur(_) => input,
        }
    }

    fn blurred(&mut self, run: &mut Run, mut picture: Picture, radius: f32) -> Picture {
        let reach = |picture: Picture| radius * run.scale * picture.rect.size() / run.size;
        let widest = if self.quality == Quality::Low { WIDEST_BLUR / 2.0 } else { WIDEST_BLUR };
        while reach(picture).max_element() > widest && picture.rect.size().max_element() > 1.0 {
            picture = self.halved(picture);
        }
        for axis in [Vec2::X, Vec2::Y] {
            let gaussian =
                self.post.gaussian.get_or_insert_with(|| Material::built_in("gaussian.wgsl", shaders::GAUSSIAN, &[]));
            _ = gaussian.set("axis", axis);
            _ = gaussian.set("radius", reach(picture).min(Vec2::splat(widest)).dot(axis));
            let material = self.plan.material(gaussian, run.textures, |_| None);
            picture = self.pass_through(picture, picture.rect.size().as_uvec2(), material);
        }
        picture
    }

    fn halved(&mut self, picture: Picture) -> Picture {
        self.pass_through(picture, (picture.rect.size() / 2.0).ceil().as_uvec2(), None)
    }

    fn pass_through(&mut self, input: Picture, size: UVec2, material: Option<usize>) -> Picture {
        let output = self.plan.new_picture(size, self.abilities.half_floats);
        self.plan.begin_pass(Some(output.page), size, Some(Vec4::ZERO));
        self.blit(input, output.rect, 1.0, &DrawState { material, ..plain_state(Affine2::IDENTITY, output.rect) });
        self.plan.end_pass();
        self.post.made.push(output);
        output
    }

    /// Stretches a picture over some pixels of the innermost open pass.
    pub(super) fn blit(&mut self, picture: Picture, onto: Rect, opacity: f32, state: &DrawState) {
        let upright = |rect: Rect| Quad::points_of(flipped(rect, [false, true]));
        let steps = upright(picture.rect).map(|point| (point / texel_step(picture.page_size)).as_uvec2());
        let mut state = DrawState { page: picture.page, ..*state };
        if !self.may_read_inputs(&state) {
            state.material = None;
        }
        self.plan.quads.push(Quad {
            points: upright(onto),
            corners: steps.map(|steps| steps.x | steps.y << 16),
            color: pack_color(Vec4::ONE.with_w(opacity)),
            flags: Quad::LINEAR,
        });
        self.quads += 1;
        self.plan.draw_own(self.plan.quads.len() - 1, &state);
    }
}
