//! BMFont files, as text, XML and binary.

use super::files::beside;
use super::font::{BitmapFont, BitmapGlyph};
use super::{Assets, Image, Pixels};
use crate::base::{Color, Error, Result};
use crate::format::{Data, Field};
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// `None` if `bytes` are no BMFont file.
pub(super) fn load(assets: &Assets, path: &str, bytes: &[u8]) -> Option<Result<BitmapFont>> {
    // Face names come in any encoding and are not used, so bytes that are not UTF-8 do no harm.
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let data = match text.trim_start() {
        _ if bytes.starts_with(b"BMF") => from_binary(bytes)
            .ok_or_else(|| Error::file(path, "it is cut short, or is not version 3 of BMFont's binary format")),
        start if start.starts_with('<') => Data::from_xml(path, &text),
        start if start.starts_with("info") || start.starts_with("common") => Ok(from_text(&text)),
        _ => return None,
    };
    Some(data.and_then(|data| {
        let root = Field::root(path, &data);
        read(assets, &root.get("font").present().unwrap_or(root))
    }))
}

fn from_text(text: &str) -> Data {
    let lines = text.split(['\n', '\r']).scan((0, 0), |(number, at), line| {
        // A line feed after a carriage return ends no further line.
        *number += usize::from(!(line.is_empty() && text[..*at].ends_with('\r')));
        *at = (*at + line.len() + 1).min(text.len());
        Some((*number, line))
    });
    let records = lines.filter_map(|(number, line)| {
        let (tag, mut rest) = line.trim().split_once(char::is_whitespace)?;
        let mut fields = vec![("#line".into(), Data::Number(number as f64))];
        while let Some((key, after)) = rest.split_once('=') {
            let (value, after) = match after.strip_prefix('"') {
                Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                None => after.split_once(char::is_whitespace).unwrap_or((after, "")),
            };
            fields
                .push((key.split_whitespace().last().unwrap_or_default().to_owned().into(), Data::Text(value.into())));
            rest = after;
        }
        Some((tag.to_owned().into(), Data::Map(fields)))
    });
    Data::Map(records.collect())
}

fn from_binary(bytes: &[u8]) -> Option<Data> {
    /// A record of little-endian fields, each with its size in bytes, which is negative if it is signed.
    fn record(mut bytes: &[u8], layout: &[(&'static str, i8)]) -> Option<Data> {
        let fields = layout.iter().map(|&(name, size)| {
            let field = bytes.split_off(..size.unsigned_abs().into())?;
            let value = field.iter().rev().fold(0i64, |value, &byte| value << 8 | i64::from(byte));
            Some((name.into(), Data::Number(if size < 0 { f64::from(value as i16) } else { value as f64 })))
        });
        fields.collect::<Option<_>>().map(Data::Map)
    }
    const GLYPH: [(&str, i8); 10] = [
        ("id", 4),
        ("x", 2),
        ("y", 2),
        ("width", 2),
        ("height", 2),
        ("xoffset", -2),
        ("yoffset", -2),
        ("xadvance", -2),
        ("page", 1),
        ("chnl", 1),
    ];
    let mut rest = bytes.strip_prefix(b"BMF\x03")?;
    let mut records = Vec::new();
    while let Some(&kind) = rest.split_off_first() {
        let size = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
        let block = rest.split_off(..size as usize)?;
        let mut add = |tag: &'static str, size: usize, layout: &[(&'static str, i8)]| {
            block
                .chunks(size.max(1))
                .try_for_each(|bytes| record(bytes, layout).map(|data| records.push((tag.into(), data))))
        };
        match kind {
            1 => add("info", block.len(), &[("size", -2)])?,
            2 => add("common", block.len(), &[("lineHeight", 2), ("base", 2)])?,
            3 => records.extend(block.split(|&byte| byte == 0).filter(|name| !name.is_empty()).zip(0..).map(
                |(name, id)| {
                    (
                        "page".into(),
                        Data::Map(vec![
                            ("id".into(), Data::Number(id.into())),
                            ("file".into(), Data::Text(String::from_utf8_lossy(name).into())),
                        ]),
                    )
                },
            )),
            4 => add("char", 20, &GLYPH)?,
            5 => add("kerning", 10, &[("first", 4), ("second", 4), ("amount", -2)])?,
            _ => {}
        }
    }
    Some(Data::Map(records))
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
        let image: Image =
            assets.load(&beside(root.file, page.get("file").text()?)).map_err(|cause| page.error(cause))?;
        pages.insert(page.get("id").whole_or(0u32)?, image);
    }
    let (mut sheets, mut glyphs) = (FxHashMap::default(), FxHashMap::default());
    for glyph in all("chars", "char") {
        let (page, channel) = (glyph.get("page").whole_or(0u32)?, glyph.get("chnl").whole_or(15u32)?);
        let sheet = match sheets.entry((page, channel & 15)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(sheet(
                pages.get(&page).ok_or_else(|| glyph.error(format!("there is no page {page}")))?,
                channel & 15,
            )?),
        };
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| glyph.get(key).number());
        let (corner, size) = (Vec2::new(x?, y?), Vec2::new(width?, height?));
        if size.min_element() > 0.0 && corner.cmpge(sheet.size()).any() {
            return Err(glyph.error(format!("the glyph at {corner} lies outside its page of {}", sheet.size())));
        }
        let image = sheet.region(corner.x as u32, corner.y as u32, size.x as u32, size.y as u32);
        let offset = glyph.pair_or(["xoffset", "yoffset"], 0.0)?;
        let advance = glyph.get("xadvance").number()?;
        // An id that is no character, usually -1, is the glyph for those that the font lacks.
        let character = u32::try_from(glyph.get("id").whole::<i64>()?)
            .ok()
            .and_then(char::from_u32)
            .unwrap_or(char::REPLACEMENT_CHARACTER);
        glyphs.insert(character, BitmapGlyph { image, offset, advance });
    }
    if glyphs.is_empty() {
        return Err(root.error("it has no glyphs"));
    }
    let mut kerning = FxHashMap::default();
    for pair in all("kernings", "kerning") {
        let character = |key| pair.get(key).whole::<i64>().map(|id| char::from_u32(id as u32));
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
    let offset = Vec2::new(1.0, (root.get("common").get("base").number_or(size)? - height as f32).max(0.0));
    glyphs.entry(char::REPLACEMENT_CHARACTER).or_insert(BitmapGlyph {
        image: Image::new(rim),
        offset,
        advance: width as f32 + 2.0,
    });
    Ok(BitmapFont { size, line_height, glyphs, kerning })
}

/// A page as glyphs are drawn from it. Where they lie in one channel, or are light on a solid black, that becomes white with alpha.
fn sheet(page: &Image, channel: u32) -> Result<Image> {
    let Some(pixels) = page.texture().pixels() else { return Ok(page.clone()) };
    let texels = pixels.bytes().as_chunks::<4>().0;
    let source = match channel {
        1 => 2,
        2 => 1,
        4 => 0,
        8 => 3,
        _ if texels.iter().all(|&[r, g, b, a]| a == 255 && r == g && g == b) => 0,
        _ => return Ok(page.clone()),
    };
    Pixels::new(
        pixels.width(),
        pixels.height(),
        texels.iter().flat_map(|texel| [255, 255, 255, texel[source]]).collect(),
    )
    .map(Image::new)
}
