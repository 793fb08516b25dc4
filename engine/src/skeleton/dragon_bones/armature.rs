//! Reading one armature: its bones, IK constraints and slots.

use super::values::{self, filled, list, named};
use super::{At, File, actions, animation, skin};
use crate::base::Result;
use crate::format::{Data, Field};
use crate::skeleton::model::{Armature, Ignores, Slot};

pub(super) fn read(field: &Field, frame_rate: f32, file: &mut File) -> Result<Armature> {
    if let Some(constraint) = list(field, "path")?.next() {
        return Err(constraint.error("path constraints are not supported; key the bones instead"));
    }
    let mut armature = Armature::new();
    read_bones(field, &mut armature)?;
    for ik in list(field, "ik")? {
        read_ik(&ik, &mut armature)?;
    }
    armature.sort_bones().at(&field.get("bone"))?;
    for slot in list(field, "slot")? {
        read_slot(&slot, &mut armature)?;
    }
    let meshes = skin::read_all(field, &mut armature, file)?;
    let display_counts = display_counts(&armature);
    for (index, slot) in list(field, "slot")?.enumerate() {
        let channel = armature.slots[index].channel + Slot::DISPLAY;
        armature.rest[channel].x = display_index(&slot.get("displayIndex"), display_counts[index])?;
    }

    let frame_rate = values::frame_rate(field, frame_rate)?;
    let known = animation::Known { meshes, display_counts, frame_rate };
    for one in list(field, "animation")? {
        animation::read(&one, &known, &mut armature, &mut file.budget)?;
    }
    // Editors leave the name of a deleted animation here.
    let default = actions::first_played(field, "defaultActions")?;
    armature.default_animation = default.and_then(|name| armature.names.animations.get(name)).unwrap_or(0);
    Ok(armature)
}

fn read_bones(field: &Field, armature: &mut Armature) -> Result<()> {
    for bone in list(field, "bone")? {
        let kind = bone.get("type");
        if kind.text_or_empty() == "surface" || matches!(kind.data, Data::Number(1.0)) {
            return Err(kind.error("surfaces are not supported; use a mesh"));
        }
        let ignores = |key| bone.get(key).flag_or(true).map(|inherits| !inherits);
        let ignores = Ignores {
            position: ignores("inheritTranslation")?,
            rotation: ignores("inheritRotation")?,
            scale: ignores("inheritScale")?,
            mirroring: ignores("inheritReflection")?,
        };
        let rest = values::channels(&bone.get("transform"))?;
        armature.add_bone(bone.get("name").text()?, rest, bone.get("length").number_or(0.0)?, ignores).at(&bone)?;
    }
    for (index, bone) in list(field, "bone")?.enumerate() {
        let parent = bone.get("parent");
        if filled(&parent).is_some() {
            armature.bones[index].parent = Some(named(&parent, &armature.names.bones)?);
        }
    }
    Ok(())
}

fn read_ik(ik: &Field, armature: &mut Armature) -> Result<()> {
    let bones = [named(&ik.get("bone"), &armature.names.bones)?, named(&ik.get("target"), &armature.names.bones)?];
    // The editor only makes chains of two bones, and its own runtime takes any longer one as that.
    let bends = (ik.get("chain").whole_or(0_u32)? > 0).then_some(ik.get("bendPositive").flag_or(true)?);
    let name = filled(&ik.get("name")).unwrap_or(ik.get("bone").text()?);
    armature.add_ik(name, bones, bends, ik.get("weight").number_or(1.0)?).at(ik)
}

fn read_slot(slot: &Field, armature: &mut Armature) -> Result<()> {
    let bone = named(&slot.get("parent"), &armature.names.bones)?;
    let blend = slot.get("blendMode");
    // Of the modes that only lighten, adding is the one that needs no batch of its own.
    let is_additive = matches!(&*blend.text_or_empty().to_lowercase(), "add" | "lighten" | "screen")
        || matches!(blend.data, Data::Number(1.0 | 9.0 | 12.0));
    let color = values::color(&slot.get("color"))?;
    armature.add_slot(slot.get("name").text()?, bone, 0.0, color, is_additive).at(slot)?;
    Ok(())
}

/// For each slot, the most displays that a skin gives it.
fn display_counts(armature: &Armature) -> Vec<usize> {
    let of = |slot: usize| armature.skins.iter().filter_map(|skin| Some(skin[slot].as_ref()?.len())).max();
    (0..armature.slots.len()).map(|slot| of(slot).unwrap_or(0)).collect()
}

/// Which of `count` displays `field` names, or -1 for none. An empty slot is written as showing its first.
pub(super) fn display_index(field: &Field, count: usize) -> Result<f32> {
    match field.whole_or(0_i32)? {
        ..0 => Ok(-1.0),
        index if (index as usize) < count.max(1) => Ok(index as f32),
        index => Err(field.error(format!("it names display {index}, but the slot has only {count}"))),
    }
}
