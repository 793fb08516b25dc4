//! The JSON of TexturePacker, as a hash, an array or for Phaser 3, and of Aseprite, which extends it.

use super::atlas::{Contents, Packed, Slice, sheet_path};
use super::files::{beside, normalize};
use super::{Animation, Assets, Image};
use crate::base::{Rect, Result};
use crate::format::{self, Data, Field};
use glam::Vec2;

/// The seconds of a frame where the file gives none.
const FRAME_TIME: f32 = 0.1;

fn corner(rect: &Field) -> Result<Vec2> {
    rect.pair_or(["x", "y"], 0.0)
}

fn size(rect: &Field) -> Result<Vec2> {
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
            let (rect, source) = (frame.get("frame"), frame.get("sourceSize"));
            let packed = Packed {
                corner: corner(&rect)?,
                size: size(&rect)?,
                rotated: frame.get("rotated").flag_or(false)?,
                trim: corner(&frame.get("spriteSourceSize"))?,
                source_size: size(if source.exists() { &source } else { &rect })?,
            };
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

    fn read_aseprite(&mut self, root: &Field) -> Result<()> {
        let times = root.get("frames").members().filter_map(|frame| frame.get("duration").present());
        let timed = times
            .zip(&self.frames)
            .map(|(time, frame)| Ok((frame.1.clone(), time.number()? / 1000.0)))
            .collect::<Result<Vec<_>>>()?;
        for tag in root.get("meta").get("frameTags").members() {
            let (from, to) = (tag.get("from").whole::<usize>()?, tag.get("to").whole::<usize>()?);
            let frames = timed.get(from..=to).ok_or_else(|| {
                tag.error(format!("frames {from} to {to} are not among the {} there are", timed.len()))
            })?;
            self.count(frames.len() * 2, &tag)?;
            let directions = [
                ("forward", (false, false)),
                ("reverse", (true, false)),
                ("pingpong", (false, true)),
                ("pingpong_reverse", (true, true)),
            ];
            let (backwards, bounces) = tag.get("direction").one_of(&directions)?;
            let forwards = Animation::timed(frames.iter().cloned());
            let one_way = if backwards { forwards.reversed() } else { forwards };
            self.animations.push((tag.get("name").text()?.into(), if bounces { one_way.ping_pong() } else { one_way }));
        }
        if !timed.is_empty() {
            self.animations.push((String::new(), Animation::timed(timed)));
        }
        for slice in root.get("meta").get("slices").members() {
            for key in slice.get("keys").members() {
                self.slices.push(self.read_slice(&slice, &key)?);
            }
        }
        Ok(())
    }

    fn read_slice(&self, slice: &Field, key: &Field) -> Result<Slice> {
        let frame = key.get("frame").whole_or(0)?;
        // An export of some frames keeps the keys of them all.
        let (_, picture) =
            self.frames.get(frame).or(self.frames.last()).ok_or_else(|| key.error("there are no frames"))?;
        let at = corner(&key.get("bounds"))?;
        let extent = size(&key.get("bounds"))?;
        let whole = picture.untrimmed(-at.x, -at.y, extent.x as u32, extent.y as u32);
        let mut image = whole.region(0, 0, extent.x as u32, extent.y as u32);
        if let Some(pivot) = key.get("pivot").present() {
            image = image
                .with_anchor(corner(&pivot).map(|pivot| pivot.with_y(extent.y - pivot.y) / extent.max(Vec2::ONE))?);
        }
        let borders = key.get("center").present().map(|center| {
            let low = corner(&center)?;
            let inner = size(&center)?;
            Ok::<_, crate::Error>([low.x, extent.x - low.x - inner.x, extent.y - low.y - inner.y, low.y])
        });
        let (name, data) = (slice.get("name").text()?.into(), slice.get("data").text_or_empty().into());
        Ok(Slice {
            name,
            frame,
            bounds: Rect::new(at.with_y(picture.size().y - at.y - extent.y), extent),
            image,
            borders: borders.transpose()?,
            data,
        })
    }
}
