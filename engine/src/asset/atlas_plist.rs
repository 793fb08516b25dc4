//! cocos2d's property lists of frames, formats 0 to 3.

use super::atlas::{Contents, Packed, sheet_path};
use super::{Assets, Image, Pixels};
use crate::base::Result;
use crate::format::Field;
use glam::Vec2;

/// The `N` numbers of text such as `{{1,2},{3,4}}`.
fn braced<const N: usize>(field: Field) -> Result<[f32; N]> {
    field.numbers()?.try_into().map_err(|_| field.error(format!("it must hold {N} numbers")))
}

impl Contents {
    pub(super) fn read_plist(&mut self, assets: &Assets, root: &Field) -> Result<()> {
        let (about, frames) = (root.get("metadata"), root.get("frames"));
        if !frames.exists() {
            return Err(root.error("it has no `frames`, so it is not a sprite atlas"));
        }
        let name = about.get("textureFileName");
        let path = sheet_path(assets, &name);
        let sheet = if about.get("premultiplyAlpha").flag_or(false)? && !path.contains(".pvr") {
            assets
                .read(&path)
                .and_then(|bytes| Pixels::decode(&path, &bytes))
                .map(|pixels| Image::new(pixels.unmultiplied()))
        } else {
            assets.load(&path)
        };
        let sheet = sheet.map_err(|cause| name.error(cause))?;
        for frame in frames.members() {
            let packed = packed(&frame, &about.get("format"))?;
            let mut image = packed.cut(&sheet, &frame)?;
            if let Some(triangles) = frame.get("triangles").present() {
                let corners = [frame.get("vertices").numbers()?, frame.get("verticesUV").numbers()?];
                image = self.cut_polygon(
                    &sheet,
                    packed.source_size,
                    [&corners[0], &corners[1]],
                    &triangles.numbers()?,
                    &frame,
                )?;
            }
            if let Some(anchor) = frame.get("anchor").present() {
                image = image.with_anchor(braced::<2>(anchor)?);
            }
            for alias in frame.get("aliases").members() {
                self.by_name.entry(alias.text()?.into()).or_insert(self.frames.len());
            }
            self.by_name.remove(frame.key);
            self.add_frame(frame.key, image, &frame)?;
        }
        Ok(())
    }
}

fn packed(frame: &Field, format: &Field) -> Result<Packed> {
    let pair = |key| braced::<2>(frame.get(key)).map(Vec2::from);
    let rect =
        |key| braced::<4>(frame.get(key)).map(|[x, y, width, height]| (Vec2::new(x, y), Vec2::new(width, height)));
    let both = |x, y| Ok::<_, crate::Error>(Vec2::new(frame.get(x).number()?, frame.get(y).number()?));
    let ((corner, size), offset, source_size, rotated) = match format.whole_or(0u32)? {
        0 => {
            let size = both("width", "height")?;
            let original = frame.pair_or(["originalWidth", "originalHeight"], 0.0)?.abs();
            (
                (both("x", "y")?, size),
                frame.pair_or(["offsetX", "offsetY"], 0.0)?,
                if original == Vec2::ZERO { size } else { original },
                "rotated",
            )
        }
        1 | 2 => (rect("frame")?, pair("offset")?, pair("sourceSize")?, "rotated"),
        3 => (
            (rect("textureRect")?.0, pair("spriteSize")?),
            pair("spriteOffset")?,
            pair("spriteSourceSize")?,
            "textureRotated",
        ),
        other => return Err(format.error(format!("format {other} is not one of 0 to 3"))),
    };
    // The offset runs from centre to centre, y up.
    let trim = (source_size - size) / 2.0 + Vec2::new(offset.x, -offset.y);
    Ok(Packed { corner, size, rotated: frame.get(rotated).flag_or(false)?, trim, source_size })
}
