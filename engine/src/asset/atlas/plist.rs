//! cocos2d's property lists of frames, formats 0 to 3.

use super::{Contents, Packed, sheet_path};
use crate::asset::{Assets, Image, Pixels};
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
        let name = sheet_name(assets, &about);
        let path = sheet_path(assets, &name);
        let sheet = if about.get("premultiplyAlpha").flag_or(false)? {
            premultiplied_sheet(assets, &path).map(Image::new)
        } else {
            assets.load(&path)
        };
        let sheet = sheet.map_err(|cause| name.error(cause))?;
        let format = about.get("format");
        let mut aliases = Vec::new();
        for frame in frames.members() {
            let packed = packed(&frame, &format)?;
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
                aliases.push((alias.text()?, self.frames.len()));
            }
            self.by_name.remove(frame.key);
            self.add_frame(frame.key, image, &frame)?;
        }
        // As in cocos2d-x, a frame's own name comes before any alias, and a later alias before an earlier one.
        for (alias, index) in aliases.into_iter().rev() {
            self.by_name.entry(alias.into()).or_insert(index);
        }
        Ok(())
    }
}

/// `textureFileName` may lack a suffix such as `-hd`, and then names the sheet of another resolution.
fn sheet_name<'a>(assets: &Assets, about: &Field<'a>) -> Field<'a> {
    let (plain, real) = (about.get("textureFileName"), about.get("realTextureFileName"));
    let has_suffix = plain.text_or_empty().split_once('.').is_some_and(|(stem, extension)| {
        real.text_or_empty().strip_prefix(stem).is_some_and(|rest| rest.ends_with(extension))
    });
    if has_suffix && assets.exists(&sheet_path(assets, &real)) { real } else { plain }
}

fn premultiplied_sheet(assets: &Assets, path: &str) -> Result<Pixels> {
    let bytes = assets.read(path)?;
    #[cfg(feature = "pvr")]
    if let Some(decoded) = crate::asset::pvr::decode_as(&bytes, true) {
        return decoded.map_err(|cause| crate::Error::file(path, cause));
    }
    Pixels::decode(path, &bytes).map(Pixels::unmultiplied)
}

fn packed(frame: &Field, format: &Field) -> Result<Packed> {
    let pair = |key| frame.get(key).present().map_or(Ok(Vec2::ZERO), |pair| braced::<2>(pair).map(Vec2::from));
    let rect =
        |key| braced::<4>(frame.get(key)).map(|[x, y, width, height]| (Vec2::new(x, y), Vec2::new(width, height)));
    let both = |x, y| Ok::<_, crate::Error>(Vec2::new(frame.get(x).number()?, frame.get(y).number()?));
    let ((corner, size), offset, source_size, rotated) = match format.whole_or(0u32)? {
        0 => (
            (both("x", "y")?, both("width", "height")?),
            frame.pair_or(["offsetX", "offsetY"], 0.0)?,
            frame.pair_or(["originalWidth", "originalHeight"], 0.0)?.abs(),
            false,
        ),
        1 => (rect("frame")?, pair("offset")?, pair("sourceSize")?, false),
        2 => (rect("frame")?, pair("offset")?, pair("sourceSize")?, frame.get("rotated").flag_or(false)?),
        3 => {
            let (corner, size) = rect("textureRect")?;
            let size = if frame.get("spriteSize").exists() { pair("spriteSize")? } else { size };
            let rotated = frame.get("textureRotated").flag_or(false)?;
            ((corner, size), pair("spriteOffset")?, pair("spriteSourceSize")?, rotated)
        }
        other => return Err(format.error(format!("format {other} is not one of 0 to 3"))),
    };
    let source_size = Vec2::select(source_size.cmpeq(Vec2::ZERO), size, source_size);
    // The offset runs from centre to centre, y up.
    let trim = (source_size - size) / 2.0 + Vec2::new(offset.x, -offset.y);
    Ok(Packed { corner, size, rotated, trim, source_size })
}
