//! Describing a rig in a script.

use super::super::animation::keys::{Steps, Track};
use super::super::drawing::Triangles;
use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::skeleton::{Bone, Ik, Part, RigBuilder, Timeline};
use crate::{Color, Director, Image, Rig, Vec2, Vertex};
use mlua::Value;

/// What a rig is taken to need for each thing that is added to it, beyond what that was made from.
const ITEM_BYTES: usize = 512;
/// The same for the mesh that an image is cut into, so that it bends.
const BENDING_BYTES: usize = 32 << 10;

object!(RigBuilder);
object!(Bone);
object!(Ik);
object!(Part);
object!(Timeline);

/// The bones that move a vertex, with their weights, by name.
struct Weights(Vec<(String, f32)>);

impl Typed for Weights {
    const KIND: Kind = Kind::Named("table<string,number>");
}

impl FromScript for Weights {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let wrong = || expected("weights by the names of bones, such as {arm = 0.5, hand = 0.5}", value);
        let mut weights = Vec::new();
        for pair in value.as_table().ok_or_else(wrong)?.pairs::<Value, Value>() {
            let (bone, weight) = pair?;
            let weight = f32::from_script(&weight, cx).ok().filter(|_| bone.is_string()).ok_or_else(wrong)?;
            cx.vm.limits.weigh(size_of::<(String, f32)>())?;
            weights.push((String::from_script(&bone, cx)?, weight));
        }
        weights.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(Self(weights))
    }
}

fn weighted(part: Part, vertices: &[Weights]) -> Part {
    part.weights(vertices.iter().map(|own| own.0.iter().map(|(bone, weight)| (bone.as_str(), *weight))))
}

fn grown(d: &Director, builder: RigBuilder) -> Fallible<RigBuilder> {
    reserve(d, ITEM_BYTES).map(|()| builder)
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Rig {
        fn builder() -> RigBuilder;
    });
    bind!(api, RigBuilder with d {
        fn bone(this: Self, bone: Bone) -> Self = grown(d, this.bone(bone))?;
        fn ik(this: Self, ik: Ik) -> Self = grown(d, this.ik(ik))?;
        fn part(this: Self, part: Part) -> Self = grown(d, this.part(part))?;
        fn animation(this: Self, timeline: Timeline) -> Self = grown(d, this.animation(timeline))?;
        fn build(this: Self) -> crate::Result<Rig>;
    });
    bones(api);
    parts(api);
    timelines(api);
}

fn bones(api: &mut Api) {
    bind!(api, Bone {
        fn new(name: String) -> Self;
        fn parent(this: Self, parent: String) -> Self;
        fn at(this: Self, position: Vec2) -> Self;
        fn rotation(this: Self, radians: f32) -> Self;
        fn scale(this: Self, scale: Pair) -> Self = this.scale(scale.0);
        fn length(this: Self, length: f32) -> Self;
        fn ignore_rotation(this: Self) -> Self;
        fn ignore_scale(this: Self) -> Self;
    });
    bind!(api, Ik {
        fn one_bone(bone: String, target: String) -> Self;
        fn two_bones(bone: String, target: String) -> Self;
        fn clockwise(this: Self) -> Self;
        fn weight(this: Self, weight: f32) -> Self;
    });
}

fn parts(api: &mut Api) {
    bind!(api, Part with d {
        fn image(bone: String, image: Image) -> Self;
        /// An image laid over `triangles`, each of which is three places in `vertices`, counted from 1.
        fn mesh(bone: String, image: Image, vertices: &[Vertex], triangles: Triangles) -> Self =
            Self::mesh(bone, image, vertices, &triangles.among(vertices)?);
        fn hit_shape(bone: String, corners: Vec<Vec2>) -> Self;
        fn name(this: Self, name: String) -> Self;
        fn at(this: Self, position: Vec2) -> Self;
        fn rotation(this: Self, radians: f32) -> Self;
        fn scale(this: Self, scale: Pair) -> Self = this.scale(scale.0);
        fn anchor(this: Self, anchor: Pair) -> Self;
        fn color(this: Self, color: Color) -> Self;
        fn additive(this: Self) -> Self;
        fn display(this: Self, name: String, image: Image) -> Self;
        fn bend(this: Self, bones: Vec<String>) -> Self = reserve(d, BENDING_BYTES).map(|()| this.bend(bones))?;
        /// Binds a mesh to bones. For each vertex it takes a table such as `{arm = 0.5, hand = 0.5}`, which adds up to 1.
        fn weights(this: Self, weights: &[Weights]) -> Self = weighted(this, weights);
    });
}

fn timelines(api: &mut Api) {
    bind!(api, Timeline {
        fn once(name: String, seconds: f32) -> Self;
        fn looping(name: String, seconds: f32) -> Self;
        fn translate(this: Self, bone: &str, keys: Track<Vec2>) -> Self = this.translate(bone, keys.0);
        fn rotate(this: Self, bone: &str, keys: Track<f32>) -> Self = this.rotate(bone, keys.0);
        fn scale(this: Self, bone: &str, keys: Track<Pair>) -> Self = this.scale(bone, keys.vectors());
        fn ik_weight(this: Self, bone: &str, keys: Track<f32>) -> Self = this.ik_weight(bone, keys.0);
        fn tint(this: Self, part: &str, keys: Track<Color>) -> Self = this.tint(part, keys.0);
        fn show(this: Self, part: &str, keys: Steps<String>) -> Self =
            this.show(part, keys.0.iter().map(|(time, display)| (*time, display.as_str())));
        fn event(this: Self, seconds: f32, name: String) -> Self;
    });
}
