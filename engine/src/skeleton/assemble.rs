//! Putting an armature together, for the file reader and for the builder. Its bones come first.

use super::limits::{Budget, MAX_NAMES};
use super::model::{
    AllNames, Animation, Armature, Bone, Channel, Content, Display, Ignores, Ik, Mesh, Mixing, Slot, Weight,
};
use super::names::{Checked, Names};
use super::order::dependencies_first;
use super::track::Curves;
use crate::{Affine2, Color, Image, Outlines, PreparedMesh, Vec2};

impl Armature {
    pub fn new() -> Self {
        Self {
            bones: Vec::new(),
            order: Vec::new(),
            iks: Vec::new(),
            slots: Vec::new(),
            skins: Vec::new(),
            displays: Vec::new(),
            meshes: Vec::new(),
            animations: Vec::new(),
            curves: Curves::default(),
            rest: Vec::new(),
            channels: Vec::new(),
            order_channel: None,
            draw_orders: Vec::new(),
            cues: Names::new("nested animation", MAX_NAMES),
            default_animation: 0,
            names: AllNames::default(),
            outlines: Outlines::default(),
            radius: 0.0,
            bounds: None,
        }
    }

    pub fn add_channel(&mut self, rest: Vec2, mixing: Mixing, bone: Option<usize>) -> usize {
        self.rest.push(rest);
        self.channels.push(Channel { mixing, bone });
        self.rest.len() - 1
    }

    /// Its parent is set once every bone has its number.
    pub fn add_bone(&mut self, name: &str, rest: [Vec2; Bone::CHANNELS], length: f32, ignores: Ignores) -> Checked<()> {
        let bone = self.names.bones.add(name)?;
        self.bones.push(Bone { length, ignores, ..Bone::default() });
        for (value, mixing) in rest.into_iter().zip([Mixing::Evenly, Mixing::Angles, Mixing::Evenly]) {
            self.add_channel(value, mixing, Some(bone));
        }
        Ok(())
    }

    /// Has `bone` reach for `target`: with its parent, if it `bends` and has one. That says whether it bends clockwise.
    pub fn add_ik(&mut self, name: &str, [bone, target]: [usize; 2], bends: Option<bool>, weight: f32) -> Checked<()> {
        check_weight(weight)?;
        let number = self.names.iks.add(name)?;
        let upper = self.bones[bone].parent.filter(|_| bends.is_some());
        self.bones[upper.unwrap_or(bone)].iks.push(number);
        self.bones[bone].is_lower |= upper.is_some();
        let channel = self.add_channel(Vec2::X * weight, Mixing::Evenly, Some(bone));
        self.add_channel(Vec2::X * f32::from(bends == Some(true)), Mixing::Choice, Some(bone));
        self.iks.push(Ik { lower: upper.map(|_| bone), target, channel });
        Ok(())
    }

    /// Called once the parents and the IK constraints are known.
    pub fn sort_bones(&mut self) -> Checked<()> {
        let needs =
            |bone: &Bone| bone.parent.into_iter().chain(bone.iks.iter().map(|&ik| self.iks[ik].target)).collect();
        self.order = dependencies_first(&self.names.bones, &self.bones.iter().map(needs).collect::<Vec<_>>())?;
        Ok(())
    }

    pub fn add_slot(
        &mut self,
        name: &str,
        bone: usize,
        display: f32,
        color: Color,
        is_additive: bool,
    ) -> Checked<usize> {
        let number = self.names.slots.add(name)?;
        let channel = self.add_channel(Vec2::X * display, Mixing::Choice, Some(bone));
        for half in color_channels(color) {
            self.add_channel(half, Mixing::Evenly, Some(bone));
        }
        self.slots.push(Slot { bone, is_additive, channel, cue_channel: None });
        Ok(number)
    }

    /// Called once every slot is known.
    pub fn add_skin(&mut self, name: &str, budget: &mut Budget) -> Checked<usize> {
        budget.spend(self.slots.len() * 6)?;
        let number = self.names.skins.add(name)?;
        self.skins.push(vec![None; self.slots.len()]);
        Ok(number)
    }

    pub fn set_displays(&mut self, skin: usize, slot: usize, displays: Vec<Display>) {
        let nests = displays.iter().any(|display| matches!(display.content, Content::Armature { .. }));
        if nests && self.slots[slot].cue_channel.is_none() {
            let channel = self.add_channel(Vec2::X * Slot::UNCUED, Mixing::Choice, Some(self.slots[slot].bone));
            self.slots[slot].cue_channel = Some(channel);
        }
        let first = self.displays.len();
        self.displays.extend(displays);
        self.skins[skin][slot] = Some(first..self.displays.len());
    }

    /// What shows `image` over the mesh numbered `mesh`.
    pub fn mesh_content(&self, mesh: usize, image: Image, deforms: bool, budget: &mut Budget) -> Checked<Content> {
        let Mesh { uvs, triangles, weights, .. } = &self.meshes[mesh];
        budget.spend(uvs.len() * 2 + triangles.len() * 16 + weights.len())?;
        Ok(Content::Mesh { mesh, prepared: PreparedMesh::new(image, uvs, triangles), deforms })
    }

    /// The number of the name of an animation that a nested armature is told to play.
    pub fn cue(&mut self, name: &str) -> Checked<usize> {
        self.cues.get(name).map_or_else(|| self.cues.add(name), Ok)
    }

    pub fn add_animation(&mut self, name: &str, mut animation: Animation) -> Checked<()> {
        self.names.animations.add(name)?;
        animation.deforms.sort_by_key(|deform| deform.track.target);
        // Of two tracks for one channel, the later counts.
        animation.tracks.reverse();
        animation.tracks.sort_by_key(|track| track.target);
        animation.tracks.dedup_by_key(|track| track.target);
        self.animations.push(animation);
        Ok(())
    }
}

impl Mesh {
    /// A mesh that follows its slot's bone.
    pub fn new(vertices: Vec<Vec2>, uvs: Vec<Vec2>, triangles: Vec<[u32; 3]>) -> Checked<Self> {
        let count = vertices.len();
        if uvs.len() != count {
            return Err(format!("it has {count} vertices but {} places in its image", uvs.len()));
        }
        for (number, triangle) in triangles.iter().enumerate() {
            if let Some(index) = triangle.iter().find(|&&index| index as usize >= count) {
                return Err(format!("triangle {number} names vertex {index}, but there are only {count}"));
            }
        }
        Ok(Self { vertices, uvs, triangles, binds: Vec::new(), weights: Vec::new() })
    }

    /// Binds it to `bone`. Both transforms lead to the armature's space, in the pose in which it is bound.
    pub fn bind(&mut self, bone: usize, bone_pose: Affine2, own_pose: Affine2) -> Checked<()> {
        let to_bone = bone_pose.inverse() * own_pose;
        if !to_bone.is_finite() {
            return Err("it is bound to a bone that is scaled to nothing".into());
        }
        self.binds.push((bone, to_bone));
        Ok(())
    }

    pub fn add_weight(&mut self, vertex: usize, bind: usize, weight: f32) -> Checked<()> {
        check_weight(weight)?;
        self.weights.push(Weight { vertex: vertex as u32, bind: bind as u32, weight });
        Ok(())
    }
}

/// Editors round weights, so one may be a little over.
pub(super) fn check_weight(weight: f32) -> Checked<()> {
    if (0.0..=1.01).contains(&weight) { Ok(()) } else { Err(format!("the weight {weight} is not from 0 to 1")) }
}

pub(super) fn color_channels(color: Color) -> [Vec2; 2] {
    [Vec2::new(color.r, color.g), Vec2::new(color.b, color.a)]
}
