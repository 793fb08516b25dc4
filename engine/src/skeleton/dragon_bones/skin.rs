//! Reading the skins of an armature, and the displays in them.

use super::values::{self, filled, list, named};
use super::{At, File, actions, mesh};
use crate::base::{Rect, Result};
use crate::format::Field;
use crate::skeleton::model::{Armature, Content, Display};
use crate::skeleton::names::unknown;
use crate::skeleton::pose::local;
use glam::{Affine2, Vec2};
use std::collections::BTreeMap;
use std::f32::consts::TAU;

/// The sides of the polygon that stands for an ellipse.
const ELLIPSE_SIDES: usize = 32;

/// The number of each mesh, by its skin, its name and its slot.
pub(super) type Meshes<'a> = BTreeMap<(usize, &'a str, usize), usize>;

/// The entry of one slot in one skin.
struct Entry<'a> {
    skin: usize,
    slot: usize,
    field: Field<'a>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Image,
    Armature,
    Mesh,
    Shape,
    Path,
}

pub(super) fn read_all<'a>(field: &Field<'a>, armature: &mut Armature, file: &mut File) -> Result<Meshes<'a>> {
    let mut skins: Vec<Field> = list(field, "skin")?.collect();
    skins.sort_by_key(|skin| skin_name(&skin.get("name")) != "default");
    let mut entries = Vec::new();
    for one in skins {
        let skin = armature.add_skin(skin_name(&one.get("name")), &mut file.budget).at(&one)?;
        for field in list(&one, "slot")? {
            entries.push(Entry { skin, slot: named(&field.get("name"), &armature.names.slots)?, field });
        }
    }
    // A mesh may be shared by one that comes before it.
    let mut meshes = Meshes::new();
    for entry in &entries {
        for display in list(&entry.field, "display")? {
            if kind(&display)? == Kind::Mesh && filled(&display.get("share")).is_none() {
                meshes.entry((entry.skin, display.get("name").text()?, entry.slot)).or_insert(armature.meshes.len());
                armature.meshes.push(mesh::read(&display, armature.bones.len())?);
            }
        }
    }
    let slots: Vec<Field> = list(field, "slot")?.collect();
    let mut reader = Reader { armature, file, meshes: &meshes, meshes_met: 0 };
    for entry in &entries {
        reader.read_entry(entry, &slots[entry.slot])?;
    }
    Ok(meshes)
}

pub(super) fn skin_name<'a>(field: &Field<'a>) -> &'a str {
    filled(field).unwrap_or("default")
}

/// The mesh that `name` names in a skin: in `slot` if that has it, and otherwise in any.
pub(super) fn find_mesh<'a>(meshes: &Meshes<'a>, skin: usize, name: &Field<'a>, slot: usize) -> Result<usize> {
    let text = name.text()?;
    let anywhere = || meshes.range((skin, text, 0)..=(skin, text, usize::MAX)).next().map(|found| found.1);
    let known = meshes.keys().filter(|key| key.0 == skin).map(|key| key.1);
    meshes.get(&(skin, text, slot)).or_else(anywhere).copied().ok_or_else(|| name.error(unknown("mesh", text, known)))
}

/// The skin that `field` names, or the default.
pub(super) fn find_skin(field: &Field, armature: &Armature) -> Result<usize> {
    match skin_name(field) {
        "default" => Ok(0),
        name => armature.names.skins.find(name).at(field),
    }
}

fn kind(display: &Field) -> Result<Kind> {
    let kinds = [
        ("image", Kind::Image),
        ("armature", Kind::Armature),
        ("mesh", Kind::Mesh),
        ("boundingBox", Kind::Shape),
        ("path", Kind::Path),
    ];
    values::choice(&display.get("type"), &kinds)
}

struct Reader<'a, 'f> {
    armature: &'a mut Armature,
    file: &'a mut File,
    meshes: &'a Meshes<'f>,
    /// How many meshes that share no other have come so far, which is the number of the next.
    meshes_met: usize,
}

impl<'f> Reader<'_, 'f> {
    /// `slot` is where the armature lists the entry's slot.
    fn read_entry(&mut self, entry: &Entry<'f>, slot: &Field<'f>) -> Result<()> {
        let mut displays = Vec::new();
        for (index, field) in list(&entry.field, "display")?.enumerate() {
            let mut display = self.read_display(&field, entry.slot)?;
            if let Content::Armature { cue, .. } = &mut display.content {
                // Version 4.5 says at the slot what the armature that it starts with plays.
                let is_first_shown = slot.get("displayIndex").whole_or(0_i64)? == index as i64;
                let of_slot = actions::first_played(slot, "actions")?.filter(|_| is_first_shown);
                let played = actions::first_played(&field, "actions")?.or(of_slot);
                *cue = played.map(|name| self.armature.cue(name)).transpose().at(&field)?;
            }
            displays.push(display);
        }
        self.armature.set_displays(entry.skin, entry.slot, displays);
        Ok(())
    }

    fn read_display(&mut self, field: &Field<'f>, slot: usize) -> Result<Display> {
        let name = field.get("name");
        let path = Some(field.get("path")).filter(|path| filled(path).is_some()).unwrap_or(name.clone());
        let mut transform = local(values::channels(&field.get("transform"))?);
        let content = match kind(field)? {
            _ if !field.exists() => Content::Nothing,
            Kind::Path => Content::Nothing,
            Kind::Image => {
                let texture = self.file.atlases.texture(&path)?;
                let pivot = field.get("pivot");
                let pivot = pivot.pair_or(["x", "y"], if pivot.exists() { 0.0 } else { 0.5 })?;
                let to_middle = (0.5 - pivot) * values::FLIP * texture.whole.size() * texture.scale;
                transform *= Affine2::from_scale_angle_translation(Vec2::splat(texture.scale), 0.0, to_middle);
                Content::image(texture.whole.clone())
            }
            Kind::Armature => Content::Armature { armature: named(&path, &self.file.armatures)?, cue: None },
            Kind::Mesh => self.read_mesh(field, &path, slot)?,
            Kind::Shape => Content::Shape(shape(field)?),
        };
        Ok(Display { name: name.text_or_empty().to_owned(), transform, content })
    }

    fn read_mesh(&mut self, field: &Field<'f>, path: &Field, slot: usize) -> Result<Content> {
        let share = field.get("share");
        let mesh = if filled(&share).is_some() {
            find_mesh(self.meshes, find_skin(&field.get("skin"), self.armature)?, &share, slot)?
        } else {
            self.meshes_met += 1;
            self.meshes_met - 1
        };
        let deforms = field.get("inheritDeform").flag_or(field.get("inheritFFD").flag_or(true)?)?;
        let image = self.file.atlases.texture(path)?.stored.clone();
        self.armature.mesh_content(mesh, image, deforms, &mut self.file.budget).at(field)
    }
}

fn shape(field: &Field) -> Result<Vec<Vec2>> {
    let size = field.pair_or(["width", "height"], 0.0)?;
    let on_ellipse = |side: usize| Vec2::from_angle(side as f32 * TAU / ELLIPSE_SIDES as f32) * size / 2.0;
    match values::choice(&field.get("subType"), &[("rectangle", 0), ("ellipse", 1), ("polygon", 2)])? {
        0 => Ok(Rect::centered(Vec2::ZERO, size).corners().to_vec()),
        1 => Ok((0..ELLIPSE_SIDES).map(on_ellipse).collect()),
        _ => values::points(field, "vertices"),
    }
}
