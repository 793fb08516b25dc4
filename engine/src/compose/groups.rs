//! Subtrees that have post effects. Each is drawn on a clear page of its own, which its effects then lay over the rest.

use super::{Composer, Sight, Sources, plain_state, rounded};
use crate::base::NONE;
use crate::draw::{Blend, DrawState, Look, Picture, Space};
use crate::tree::Tree;
use crate::visual::Camera;
use glam::{Affine2, Vec4};

#[derive(Default)]
pub(super) struct Groups {
    /// The branches whose pages are being drawn on, outermost first, each with its blend mode.
    open: Vec<(u32, Picture, Blend)>,
    wanted: Vec<u32>,
}

impl Groups {
    /// A group's blend mode is applied to its picture, and there is nothing on its page to multiply or screen.
    pub fn blend_within(&self, blend: Blend) -> Blend {
        let is_the_groups = self.open.last().is_some_and(|&(_, _, outer)| outer == blend);
        if is_the_groups && blend != Blend::Add { Blend::Normal } else { blend }
    }
}

impl Composer {
    /// Ends and begins groups until those that are open are the ones around `look`.
    pub(super) fn switch_groups(&mut self, from: &mut Sources, sight: &Sight, look: Option<&Look>) {
        self.groups.wanted.clear();
        if let Some(look) = look {
            self.list_groups(from.tree, sight, look);
        }
        let Groups { open, wanted } = &self.groups;
        let kept = open.iter().zip(wanted).take_while(|(open, wanted)| open.0 == **wanted).count();
        while self.groups.open.len() > kept {
            self.end_group(from, sight);
        }
        while let Some(&branch) = self.groups.wanted.get(self.groups.open.len()) {
            // Each pass has a stencil of its own.
            self.clear_masks(from.tree, sight);
            let picture = self.plan.new_picture(self.plan.size(), false);
            self.plan.begin_pass(Some(picture.page), picture.page_size, Some(Vec4::ZERO)).is_layer = true;
            let blend = from.tree.branches[branch as usize].heritage.look.blend;
            self.groups.open.push((branch, Picture { rect: rounded(sight.area), ..picture }, blend));
        }
    }

    fn list_groups(&mut self, tree: &Tree, sight: &Sight, look: &Look) {
        let mut next = look.effects;
        while let Some(branch) = tree.branches.get(next as usize) {
            let outer = &branch.heritage.look;
            if (outer.target, outer.overlaid) != (look.target, look.overlaid) {
                break;
            }
            // The effects of scenes and cameras are applied to their whole pictures.
            let is_scene = branch.node == sight.root.index() && sight.target == NONE;
            let is_hud_within = look.space == Space::Screen && outer.space != Space::Screen;
            let mut effects = self.effects_of(tree, branch.node);
            if !is_scene
                && tree.content::<Camera>(branch.node).is_none()
                && effects.any(|it| it.over_hud || !is_hud_within)
            {
                self.groups.wanted.push(next);
            }
            next = tree.heritage_above(branch.node).look.effects;
        }
        self.groups.wanted.reverse();
    }

    fn end_group(&mut self, from: &mut Sources, sight: &Sight) {
        self.clear_masks(from.tree, sight);
        self.plan.end_pass();
        let Some((branch, picture, blend)) = self.groups.open.pop() else { return };
        let branch = &from.tree.branches[branch as usize];
        let (node, look) = (branch.node, branch.heritage.look);
        if let Some((area, stencil_value)) = self.apply_clips(from.tree, sight, &look) {
            let blend = self.groups.blend_within(blend);
            let state = DrawState { blend, stencil_value, ..plain_state(Affine2::IDENTITY, area) };
            let effects = self.effects_of(from.tree, node);
            self.apply_effects(from.textures, effects, picture, sight.scale(), &state);
        }
    }
}
