//! The JSON of TexturePacker, as a hash, an array or for Phaser 3, and of Aseprite, which extends it.

use super::{Contents, Packed, sheet_path};
use crate::asset::{Animation, Assets, Image, beside, normalize};
use crate::base::Result;
use crate::format::{self, Data, Field};
use glam::Vec2;

/// The seconds of a frame where the file gives none.
pub(super) const FRAME_TIME: f32 = 0.1;

pub(super) fn corner(rect: &Field) -> Result<Vec2> {
    rect.pair_or(["x", "y"], 0.0)
}

pub(super) fn size(rect: &Field) -> Result<Vec2> {
    Ok(Vec2::new(rect.get("w").number()?, rect.get("h").number()?))
}

impl Contents {
    /// Reads a file, and the other files of its multipack. They all name each other, so that goes no deeper.
    pub(super) fn read_json(&mut self, assets: &Assets, path: &str) -> Result<()> {
        let parse = |path: &str| Data::from_json(path, &format::text(path, &assets.read(path)?)?);
        let mut files = vec![(path.to_owned(), parse(path)?)];
        let mut others = Vec::new();
        for name in Field::root(path, &files[0].1).get("meta").get("related_multi_packs").members() {
            let other = beside(path, name.text()?);
            if other == normalize(path) {
                return Err(name.error("the file includes itself"));
            }
            if !others.iter().any(|(known, _)| *known == other) {
                others.push((other.clone(), parse(&other).map_err(|cause| name.error(cause))?));
            }
        }
        files.append(&mut others);
        let roots: Vec<Field> = files.iter().map(|(path, data)| Field::root(path, data)).collect();
        for root in &roots {
            match root.get("textures").present() {
                Some(sheets) => sheets
                    .members()
                    .try_for_each(|sheet| self.read_frames(assets, &sheet.get("image"), &sheet.get("frames")))?,
                None => self.read_frames(assets, &root.get("meta").get("image"), &root.get("frames"))?,
            }
        }
        for names in roots.iter().flat_map(|root| root.get("animations").members()) {
            let image = |name: Field| {
                Ok(self.frames[*self.by_name.get(name.text()?).ok_or_else(|| name.error("there is no such frame"))?]
                    .1
                    .clone())
            };
            let images = names.members().map(image).collect::<Result<Vec<_>>>()?;
            self.animations.push((names.key.into(), Animation::new(images, FRAME_TIME)));
        }
        self.read_aseprite(&roots[0])
    }

    fn read_frames(&mut self, assets: &Assets, name: &Field, frames: &Field) -> Result<()> {
        if !frames.exists() {
            return Err(frames.error("it is missing, so this is not a sprite atlas"));
        }
        let sheet: Image = assets.load(&sheet_path(assets, name)).map_err(|cause| name.error(cause))?;
        for frame in frames.members() {
            let packed = packed(&frame)?;
            let mut image = packed.cut(&sheet, &frame)?;
            if frame.get("triangles").exists() {
                let flat = |key| {
                    frame
                        .get(key)
                        .members()
                        .flat_map(|group| group.members())
                        .map(|number| number.number())
                        .collect::<Result<Vec<_>>>()
                };
                image = self.cut_polygon(
                    &sheet,
                    packed.source_size,
                    [&flat("vertices")?, &flat("verticesUV")?],
                    &flat("triangles")?,
                    &frame,
                )?;
            }
            if let Some(pivot) = frame.get("pivot").present().or(frame.get("anchor").present()) {
                image = image.with_anchor(corner(&pivot).map(|pivot| pivot.with_y(1.0 - pivot.y))?);
            }
            self.add_frame(
                if frame.key.is_empty() { frame.get("filename").text_or_empty() } else { frame.key },
                image,
                &frame,
            )?;
        }
        Ok(())
    }
}

fn packed(frame: &Field) -> Result<Packed> {
    let (rect, kept, source) = (frame.get("frame"), frame.get("spriteSourceSize"), frame.get("sourceSize"));
    let mut packed = Packed {
        corner: corner(&rect)?,
        size: size(&rect)?,
        rotated: frame.get("rotated").flag_or(false)?,
        trim: corner(&kept)?,
        source_size: size(if source.exists() { &source } else { &rect })?,
    };
    // Aseprite counts its inner padding as part of `frame`, on all four sides.
    let kept_size = kept.pair_or(["w", "h"], 0.0)?;
    let padding = (packed.size - kept_size) / 2.0;
    if kept_size.min_element() > 0.0 && padding.x > 0.0 && padding.x == padding.y && padding.x.fract() == 0.0 {
        packed.corner += padding;
        packed.size = kept_size;
    }
    // A frame that TexturePacker cropped, or a cell of Aseprite's grid, is a whole picture. Its offset only says
    // where it came from, and its pivot allows for that already.
    if packed.size == packed.source_size {
        packed.trim = Vec2::ZERO;
    }
    Ok(packed)
}
