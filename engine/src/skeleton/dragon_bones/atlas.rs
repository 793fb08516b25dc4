//! Finding and reading the texture atlases that belong to a rig.

use super::values::{filled, list};
use crate::asset::{Assets, Image, beside};
use crate::base::Result;
use crate::format::{self, Data, Field};
use crate::skeleton::names::unknown;
use std::collections::BTreeMap;

/// The most numbered atlases that are looked for.
const MAX_PAGES: usize = 256;

/// One picture of an atlas.
pub(super) struct Texture {
    /// With any border that the packer trimmed.
    pub whole: Image,
    /// Without that. A mesh's places are measured in this.
    pub stored: Image,
    /// Units of the rig to a pixel.
    pub scale: f32,
}

pub(super) struct Atlases {
    textures: BTreeMap<String, Texture>,
    /// Where one was looked for, if none was found.
    missing: Option<String>,
}

impl Atlases {
    /// Reads the atlases that lie within the file of `root`, or else those beside it.
    pub fn find(assets: &Assets, root: &Field) -> Result<Self> {
        let mut atlases = Self { textures: BTreeMap::new(), missing: None };
        for embedded in list(root, "textureAtlas")? {
            atlases.read(assets, &embedded)?;
        }
        if !atlases.textures.is_empty() {
            return Ok(atlases);
        }
        let stems = stems(root);
        let found = stems.iter().map(|stem| pages(assets, root.file, stem)).find(|pages| !pages.is_empty());
        if found.is_none() {
            atlases.missing = Some(format!("{}.json", stems.join(".json, ")));
        }
        for path in found.unwrap_or_default() {
            let data = Data::from_json(&path, &format::text(&path, &assets.read(&path)?)?)?;
            atlases.read(assets, &Field::root(&path, &data))?;
        }
        Ok(atlases)
    }

    fn read(&mut self, assets: &Assets, atlas: &Field) -> Result<()> {
        if !atlas.get("SubTexture").exists() {
            return Err(atlas.error("it has no `SubTexture`, so it is not a DragonBones texture atlas"));
        }
        let sheet: Image = assets.load(&image_path(assets, atlas))?;
        let scale = atlas.get("scale").number_or(1.0)?.recip();
        if !(scale.is_finite() && scale > 0.0) {
            return Err(atlas.get("scale").error("it must be above 0"));
        }
        for frame in list(atlas, "SubTexture")? {
            let texture = texture(&frame, &sheet, scale)?;
            self.textures.entry(frame.get("name").text()?.to_owned()).or_insert(texture);
        }
        Ok(())
    }

    /// The picture that `field` names.
    pub fn texture(&self, field: &Field) -> Result<&Texture> {
        let name = field.text()?;
        self.textures.get(name).ok_or_else(|| match &self.missing {
            Some(tried) => field.error(format!("no texture atlas lies beside the rig; it may be named {tried}")),
            None => field.error(unknown("texture", name, self.textures.keys().map(String::as_str))),
        })
    }
}

/// What the atlas of a rig may be called, without `.json`.
fn stems(root: &Field) -> Vec<String> {
    let file = root.file.rsplit(['/', '\\']).next().unwrap_or_default();
    let stem = file.rsplit_once('.').map_or(file, |parts| parts.0);
    let stem = stem.strip_suffix("_ske").unwrap_or(stem);
    let mut stems = vec![format!("{stem}_tex"), format!("{stem}_texture")];
    // A rig that has been renamed still holds the name under which it was exported.
    stems.extend(filled(&root.get("name")).filter(|&name| name != stem).map(|name| format!("{name}_tex")));
    stems.push("texture".into());
    stems
}

/// The files of an atlas: the one of that name, and those that are numbered after it.
fn pages(assets: &Assets, rig: &str, stem: &str) -> Vec<String> {
    let existing = |name: String| Some(beside(rig, &name)).filter(|path| assets.exists(path));
    let numbered = |number: usize| existing(format!("{stem}_{number}.json"));
    let first = existing(format!("{stem}.json")).into_iter().chain(numbered(0));
    first.chain((1..MAX_PAGES).map_while(numbered)).collect()
}

/// The picture that an atlas names. If files have been moved or renamed since, it is the one that lies beside it.
fn image_path(assets: &Assets, atlas: &Field) -> String {
    let namesake = format!("{}.png", atlas.file.strip_suffix(".json").unwrap_or(atlas.file));
    let Some(written) = filled(&atlas.get("imagePath")) else { return namesake };
    let named = beside(atlas.file, written);
    let moved = beside(atlas.file, written.rsplit(['/', '\\']).next().unwrap_or(written));
    [named.clone(), moved, namesake].into_iter().find(|path| assets.exists(path)).unwrap_or(named)
}

fn texture(frame: &Field, sheet: &Image, scale: f32) -> Result<Texture> {
    // A scaled atlas has fractions of pixels.
    let pixels = |key| frame.get(key).number_or(0.0).map(f32::round);
    let [x, y, width, height] = [pixels("x")?, pixels("y")?, pixels("width")?, pixels("height")?];
    let size = sheet.size();
    if x.min(y).min(width).min(height) < 0.0 || x + width > size.x + 1.0 || y + height > size.y + 1.0 {
        return Err(frame.error(format!("it lies outside the picture, which is {} by {}", size.x, size.y)));
    }
    let [width, height] = [width.min(size.x - x), height.min(size.y - y)];
    let mut stored = sheet.region(x as u32, y as u32, width as u32, height as u32);
    if frame.get("rotated").flag_or(false)? {
        stored = stored.unrotated().map_err(|cause| frame.error(cause))?;
    }
    let [full_width, full_height] = [pixels("frameWidth")?, pixels("frameHeight")?];
    let whole = if full_width > 0.0 && full_height > 0.0 {
        let shift = frame.pair_or(["frameX", "frameY"], 0.0)?;
        stored.untrimmed(-shift.x, -shift.y, full_width as u32, full_height as u32)
    } else {
        stored.clone()
    };
    Ok(Texture { whole, stored, scale })
}
