//! Turns the draw lists into the plan of a frame: what is in view, in what order, with what state.

mod clip;
mod frame;
mod gather;
mod groups;
mod lamps;
mod lighting;
mod post;
mod row;
mod scene;
mod screen;
mod shadows;
mod sight;
mod targets;
mod view;

pub(crate) use frame::{Frame, ShownList, subtree_target};
pub use screen::Resolution;
pub(crate) use screen::Screen;
pub(crate) use view::{View, Views};

use crate::base::{Color, NONE, Rect};
use crate::draw::{
    Abilities, Batch, Blend, DrawState, Look, Page, Plan, Program, Quality, Shading, Stencil, TextureStore,
};
use crate::draw_list::{LookKey, SegmentId};
use crate::light::Lights;
use crate::tree::Tree;
use glam::{Affine2, Vec4};
use sight::{Share, Sight};

/// What a frame is composed from.
pub(crate) struct Sources<'a> {
    pub tree: &'a mut Tree,
    pub textures: &'a mut TextureStore,
    pub lights: &'a Lights,
}

#[derive(Default)]
pub(crate) struct Composer {
    pub plan: Plan,
    /// The instances in the plan, without the gaps between them.
    pub quads: u32,
    /// Never `Auto`.
    pub quality: Quality,
    pub abilities: Abilities,
    items: Vec<gather::Item>,
    clips: clip::Clips,
    groups: groups::Groups,
    lighting: lighting::Lighting,
    shadows: shadows::Shadows,
    post: post::Post,
    targets: targets::Targets,
}

fn look_of(tree: &Tree, key: LookKey) -> &Look {
    tree.branches.get(key.branch() as usize).map_or(&Look::PLAIN, |branch| &branch.heritage.look)
}

/// The style of a branch that a [`Look`] names.
fn style_of(tree: &Tree, branch: u32) -> Option<&crate::draw::Style> {
    tree.branches.get(branch as usize)?.style.as_deref()
}

/// `area` with its edges on whole pixels.
fn rounded(area: Rect) -> Rect {
    Rect { min: area.min.round(), max: area.max.round() }
}

fn premultiplied(color: Color) -> Vec4 {
    (Vec4::from(color) * color.a).with_w(color.a)
}

fn plain_state(view: Affine2, area: Rect) -> DrawState {
    let area = rounded(area);
    DrawState {
        view,
        scissor: [area.min.x, area.min.y, area.size().x, area.size().y].map(|pixels| pixels as u32),
        page: Page::Shared,
        blend: Blend::Normal,
        material: None,
        stencil: Stencil::Test,
        stencil_value: 0,
        program: Program::Plain,
        shading: Shading::default(),
    }
}

impl Composer {
    /// Draws what `sight` sees into the innermost open pass.
    fn draw_list(&mut self, from: &mut Sources, sight: &Sight) {
        let mut items = std::mem::take(&mut self.items);
        self.gather(from.tree, sight, &mut items);
        self.begin_lighting(from, sight, &items);
        let mut current: Option<(u32, Option<DrawState>)> = None;
        for item in items.drain(..) {
            let key = from.tree.lists.segment(item.segment).look;
            if current.is_none_or(|(branch, _)| branch != key.branch()) {
                let look = *look_of(from.tree, key);
                self.switch_groups(from, sight, Some(&look));
                current = Some((key.branch(), self.enter_look(from, sight, &look)));
            }
            if let Some((_, Some(state))) = &current {
                self.draw_segment(from.tree, item.segment, state);
            }
        }
        self.items = items;
        self.switch_groups(from, sight, None);
        self.clear_masks(from.tree, sight);
        self.end_lighting(from, sight);
    }

    /// Sets up the clips of `look`. Returns the state to draw it with, unless it cannot show.
    fn enter_look(&mut self, from: &mut Sources, sight: &Sight, look: &Look) -> Option<DrawState> {
        let (area, stencil_value) = self.apply_clips(from.tree, sight, look)?;
        let material = style_of(from.tree, look.material).and_then(|style| style.material.as_ref());
        let mut state = DrawState {
            blend: self.groups.blend_within(look.blend),
            material: material.and_then(|material| self.plan.material(material, from.textures, |_| None)),
            stencil_value,
            ..plain_state(sight.to_pixels(look.space, self.plan.pixel_art), area)
        };
        self.lighting.shade(from.tree, &mut self.plan, look, &mut state);
        self.may_read_inputs(&state).then_some(state)
    }

    fn may_read_inputs(&mut self, state: &DrawState) -> bool {
        state.material.is_none()
            || self.plan.inputs(state).into_iter().flatten().all(|page| self.targets.may_read(page))
    }

    fn draw_segment(&mut self, tree: &mut Tree, id: SegmentId, state: &DrawState) {
        let segment = tree.lists.segment(id);
        let has_turned = segment.has_turned;
        let page = if segment.own_page == NONE { Page::Shared } else { Page::Own(segment.own_page) };
        if self.targets.may_read(page) {
            let program = self.lighting.program_for(state.program, || tree.lists.has_glow_map(id));
            let (instances, len) = tree.lists.pack(id, &mut self.plan.packer);
            self.draw_quads(Batch { instances, state: DrawState { page, program, ..*state }, has_turned }, len);
        }
    }

    /// Draws a batch that holds `len` quads of a list.
    fn draw_quads(&mut self, batch: Batch, len: u32) {
        self.quads += len;
        self.lighting.note(&batch, len);
        self.plan.add(batch);
    }
}
