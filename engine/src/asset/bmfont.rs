//! BMFont files, as text, XML and binary.

mod channels;
mod charset;
mod spellings;

use super::files::beside;
use super::font::{BitmapFont, BitmapGlyph};
use super::{Assets, Image, Pixels};
use crate::base::{Color, Result};
use crate::format::Field;
use channels::Channels;
use charset::Charset;
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// `None` if `bytes` are no BMFont file.
pub(super) fn load(assets: &Assets, path: &str, bytes: &[u8]) -> Option<Result<BitmapFont>> {
    Some(spellings::parse(path, bytes)?.and_then(|data| {
        let root = Field::root(path, &data);
        read(assets, &root.get("font").present().unwrap_or(root))
    }))
}

/// Declared counts are often wrong, so the records that are there count.
fn read(assets: &Assets, root: &Field) -> Result<BitmapFont> {
    let all = |group, tag| root.get(group).each(tag).chain(root.each(tag));
    let line_height = root.get("common").get("lineHeight").number()?;
    let declared = root.get("info").get("size").number_or(0.0)?.abs();
    let size = if declared > 0.0 { declared } else { line_height };
    if line_height <= 0.0 {
        return Err(root.get("common").get("lineHeight").error("it must be more than 0"));
    }
    let mut pages = FxHashMap::default();
    for page in all("pages", "page") {
        let path = beside(root.file, page.get("file").text()?);
        let image: Image = assets.load(&path).map_err(|cause| page.error(cause))?;
        pages.insert(page.get("id").whole_or(0u32)?, image);
    }
    let ids = all("chars", "char").map(|glyph| glyph.get("id").whole()).collect::<Result<Vec<i64>>>()?;
    let charset = Charset::of(&root.get("info"), &ids);
    let channels = Channels::of(root);
    let (mut sheets, mut glyphs) = (FxHashMap::default(), FxHashMap::default());
    for (glyph, id) in all("chars", "char").zip(ids) {
        let number = glyph.get("page").whole_or(0u32)?;
        let page = pages.get(&number).ok_or_else(|| glyph.error(format!("there is no page {number}")))?;
        let channel = Channels::only(glyph.get("chnl").whole_or(15)?);
        // Many pages may name one file, which must not be copied for each.
        let sheet = match sheets.entry((page.texture().key(), channel)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(channels.sheet(page, channel)?),
        };
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| glyph.get(key).number());
        let (corner, size) = (Vec2::new(x?, y?), Vec2::new(width?, height?));
        if size.min_element() > 0.0 && corner.cmpge(sheet.size()).any() {
            return Err(glyph.error(format!("the glyph at {corner} lies outside its page of {}", sheet.size())));
        }
        let image = sheet.region(corner.x as u32, corner.y as u32, size.x as u32, size.y as u32);
        let offset = glyph.pair_or(["xoffset", "yoffset"], 0.0)?;
        let advance = glyph.get("xadvance").number()?;
        if let Some(character) = charset.character(id) {
            glyphs.insert(character, BitmapGlyph { image, offset, advance });
        }
    }
    if glyphs.is_empty() {
        return Err(root.error("it has no glyphs"));
    }
    let mut kerning = FxHashMap::default();
    for pair in all("kernings", "kerning") {
        let character = |key| pair.get(key).whole().map(|id| charset.character(id));
        let (first, second) = (character("first")?, character("second")?);
        let amount = pair.get("amount").number()?;
        if let (Some(first), Some(second)) = (first, second) {
            kerning.insert((first, second), amount);
        }
    }
    let side = size.clamp(4.0, 256.0) as u32;
    let (width, height) = (side / 2, side * 3 / 4);
    let rim = Pixels::from_fn(width, height, |x, y| {
        if x % (width - 1) == 0 || y % (height - 1) == 0 { Color::WHITE } else { Color::TRANSPARENT }
    })?;
    let base = root.get("common").get("base").number_or(size)?;
    let offset = Vec2::new(1.0, (base - height as f32).max(0.0));
    let has_own_replacement = glyphs.contains_key(&char::REPLACEMENT_CHARACTER);
    glyphs.entry(char::REPLACEMENT_CHARACTER).or_insert(BitmapGlyph {
        image: Image::new(rim),
        offset,
        advance: width as f32 + 2.0,
    });
    Ok(BitmapFont { size, line_height, base: base.max(0.0).min(line_height), has_own_replacement, glyphs, kerning })
}
