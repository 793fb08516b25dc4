//! Rigs, and the skeletons that show them.

mod building;

use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::{Affine2, Director, Id, Image, NodeBuilder, Rect, Result, Rig, Skeleton, Vec2};

/// What a skeleton is taken to need for each bone and slot.
const PART_BYTES: usize = 128;

object!(Rig: shared);

/// A skeleton that is in no node.
struct Pose(Skeleton);

object!(Pose: unique);

/// The rig, once there is room for a skeleton of it.
fn with_room(d: &Director, rig: Rig) -> Fallible<Rig> {
    reserve(d, (rig.bones().len() + rig.slots().len()) * PART_BYTES)?;
    Ok(rig)
}

fn placement(at: Option<Vec2>, radians: Option<f32>, scale: Option<Pair>) -> Affine2 {
    Affine2::from_scale_angle_translation(
        scale.map_or(Vec2::ONE, Vec2::from),
        radians.unwrap_or(0.0),
        at.unwrap_or_default(),
    )
}

pub(super) fn declare(api: &mut Api) {
    building::declare(api);
    rigs(api);
    skeletons(api);
    bones(api);
}

fn rigs(api: &mut Api) {
    api.asset::<Rig>(&["rig"]);
    bind!(api, Rig with d {
        fn name(this: &Self) -> &str;
        fn armatures(this: &Self) -> Vec<&str> = this.armatures().collect();
        fn armature(this: &Self, name: &str) -> Result<Self>;
        fn bones(this: &Self) -> Vec<&str> = this.bones().collect();
        fn slots(this: &Self) -> Vec<&str> = this.slots().collect();
        fn skins(this: &Self) -> Vec<&str> = this.skins().collect();
        fn animations(this: &Self) -> Vec<&str> = this.animations().collect();
        fn bounds(this: &Self) -> Rect;
        /// How a skeleton stands `time` seconds into `animation`, played once. It needs no node.
        fn posed(this: Self, animation: &str, time: f32) -> Pose = Pose(with_room(d, this)?.posed(animation, time)?);
    });
    bind!(api, Pose {
        /// The transform from a bone's space to the rig's.
        fn bone(this: &Self, bone: &str) -> Result<Affine2> = this.0.bone(bone);
        /// The name of the display that a slot shows, if it shows one.
        fn display(this: &Self, slot: &str) -> Result<Option<&str>> = this.0.display(slot);
        /// The vertices of the mesh or the hit shape that a slot shows, or the corners of its image.
        fn vertices(this: &Self, slot: &str) -> Result<Vec<Vec2>> = this.0.vertices(slot);
        /// The box around all that it shows.
        fn bounds(this: &Self) -> Rect = this.0.bounds();
        /// The foremost slot whose hit shape holds `point`.
        fn slot_at(this: &Self, point: Vec2) -> Option<&str> = this.0.slot_at(point);
    });
}

fn skeletons(api: &mut Api) {
    bind!(api, Skeleton with d {
        fn new(rig: Rig) -> NodeBuilder<Self> = Self::new(with_room(d, rig)?);
    });
    bind!(api, node Skeleton as skeleton {
        fn rig() -> Rig = skeleton.rig().clone();
        fn bone(bone: &str) -> Result<Affine2>;
        fn display(slot: &str) -> Result<Option<&str>>;
        fn vertices(slot: &str) -> Result<Vec<Vec2>>;
        /// The box around all that it shows now. Give it to `d:set_hit_box` for queries to follow the pose.
        fn pose_bounds() -> Rect = skeleton.bounds();
        fn slot_at(point: Vec2) -> Option<&str>;
        fn times_posed() -> u64;
    });
    bind!(api, node mut Skeleton as skeleton {
        fn set_skin(skin: &str) -> Result<()>;
        fn set_display(slot: &str, display: Option<String>) = skeleton.set_display(slot, display.as_deref())?;
        /// Has a slot show an image, such as a sword. Its middle is at `at` in the space of the slot's bone.
        fn set_slot_image(slot: &str, image: Image, at: Option<Vec2>, radians: Option<f32>, scale: Option<Pair>) =
            skeleton.set_slot_image(slot, image, placement(at, radians, scale))?;
        fn release_slot(slot: &str) -> Result<()>;
        fn set_mask(layer: u8, bones: &[String]) = skeleton.set_mask(layer.into(), bones.iter().map(String::as_str))?;
        fn aim_bone(bone: &str, point: Vec2, weight: Option<f32>) =
            skeleton.aim_bone(bone, point, weight.unwrap_or(1.0))?;
        fn place_bone(bone: &str, point: Vec2, weight: Option<f32>) =
            skeleton.place_bone(bone, point, weight.unwrap_or(1.0))?;
    });
}

fn bones(api: &mut Api) {
    bind!(api, Director as d {
        fn bone_position(skeleton: Id, bone: &str) -> Result<Vec2>;
        fn aim_bone(skeleton: Id, bone: &str, point: Option<Vec2>) -> Result<()>;
        fn place_bone(skeleton: Id, bone: &str, point: Option<Vec2>) -> Result<()>;
        fn hang_on_bone(skeleton: Id, bone: &str, node: Id) -> Result<()>;
        fn take_off_bone(node: Id);
    });
}
