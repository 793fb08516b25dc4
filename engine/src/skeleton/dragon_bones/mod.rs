//! The reader of DragonBones JSON, versions 4.5 to 5.5.
//!
//! There, y points down and angles are degrees, clockwise. Both are turned over as they are read.

mod actions;
mod animation;
mod armature;
mod atlas;
mod keys;
mod mesh;
mod skin;
mod slot_tracks;
mod values;

use super::Rig;
use super::limits::{Budget, MAX_NAMES};
use super::model::Model;
use super::names::{Checked, Names};
use crate::asset::{Asset, Assets};
use crate::base::{Error, Result};
use crate::format::{self, Data, Field};
use atlas::Atlases;

const VERSIONS: [&str; 4] = ["4.0", "4.5", "5.0", "5.5"];
const FROM_SPINE: &str = "it is a Spine skeleton; export it from Spine as JSON, and convert that with `2db -t spine`, \
    from the DragonBones tools";

/// What all armatures of a file share while it is read.
struct File {
    armatures: Names,
    atlases: Atlases,
    budget: Budget,
}

/// Gives a cause its place.
trait At<T> {
    fn at(self, field: &Field) -> Result<T>;
}

impl<T> At<T> for Checked<T> {
    fn at(self, field: &Field) -> Result<T> {
        self.map_err(|cause| field.error(cause))
    }
}

impl Asset for Rig {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        let bytes = assets.read(path)?;
        if bytes.starts_with(b"DBDT") {
            return Err(Error::file(path, "it is binary DragonBones data, which is not read; export it as JSON"));
        }
        if path.to_lowercase().ends_with(".skel") {
            return Err(Error::file(path, FROM_SPINE));
        }
        let data = Data::from_json(path, &format::text(path, &bytes)?)?;
        let root = Field::root(path, &data);
        check_format(&root)?;

        let mut armatures = Names::new("armature", MAX_NAMES);
        for armature in values::list(&root, "armature")? {
            armatures.add(armature.get("name").text_or_empty()).at(&armature)?;
        }
        if armatures.len() == 0 {
            return Err(root.get("armature").error("there is none"));
        }
        let mut file = File { armatures, atlases: Atlases::find(assets, &root)?, budget: Budget::default() };
        let frame_rate = values::frame_rate(&root, 24.0)?;
        let read = values::list(&root, "armature")?.map(|armature| armature::read(&armature, frame_rate, &mut file));
        let armatures = read.collect::<Result<_>>()?;
        Model::new(file.armatures, armatures, &mut file.budget).map(Self::new).at(&root)
    }

    fn is_shared(&self) -> bool {
        self.model.is_shared()
    }

    fn reload(&self, newer: &Self) {
        self.model.replace(&newer.model);
    }
}

fn check_format(root: &Field) -> Result<()> {
    if !root.get("armature").exists() {
        return Err(root.error(if root.get("bones").exists() || root.get("skeleton").exists() {
            FROM_SPINE
        } else if root.get("SubTexture").exists() {
            "it is a rig's texture atlas; load the rig, whose name usually ends in _ske.json"
        } else {
            "it has no `armature`, so it is not DragonBones data"
        }));
    }
    let is_known = |key| match root.get(key).data {
        Data::Number(version) => VERSIONS.contains(&&*format!("{version:.1}")),
        _ => VERSIONS.iter().any(|known| root.get(key).text_or_empty().starts_with(known)),
    };
    if !is_known("version") && !is_known("compatibleVersion") {
        let version = root.get("version");
        return Err(version.error(format!("{:?} is not read; export the data as version 5.5", version.text_or_empty())));
    }
    if root.get("isGlobal").flag_or(false)? {
        return Err(root.get("isGlobal").error("absolute coordinates are not read; export the data as version 5.5"));
    }
    Ok(())
}
