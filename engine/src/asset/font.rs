//! Font files.

use super::{Asset, Assets, Image};
use crate::base::{Error, Reloadable, Result};
use cosmic_text::fontdb::{Database, FaceInfo, Source};
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A TrueType, OpenType or BMFont font. Of a collection, the first face is used. Clones are cheap.
#[derive(Clone, Debug)]
pub struct Font(pub(crate) Reloadable<FontKind>);

#[derive(Debug)]
pub(crate) enum FontKind {
    /// The typesetter watches it, to let go of the font when the game has.
    Outline(Arc<FaceInfo>),
    #[cfg_attr(not(feature = "bitmap-font"), allow(dead_code, reason = "only that feature loads one"))]
    Bitmap(BitmapFont),
}

#[derive(Debug)]
pub(crate) struct BitmapFont {
    pub size: f32,
    pub line_height: f32,
    /// From the top of the line to the baseline.
    pub base: f32,
    /// Whether the file has a glyph for the characters that it lacks.
    pub has_own_replacement: bool,
    /// The replacement character is always among them.
    pub glyphs: FxHashMap<char, BitmapGlyph>,
    pub kerning: FxHashMap<(char, char), f32>,
}

#[derive(Debug)]
pub(crate) struct BitmapGlyph {
    pub image: Image,
    /// From the pen, at the top of the line, to the image's top left. y is down.
    pub offset: Vec2,
    pub advance: f32,
}

impl Font {
    /// A TrueType or OpenType font from the bytes of its file. `name` is for error messages.
    pub fn decode(name: &str, bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self> {
        let damaged = || Error::file(name, "not a TTF, OTF or BMFont font, or a damaged one; get the file again");
        if !is_whole(bytes.as_ref()) {
            return Err(damaged());
        }
        let mut faces = Database::new();
        faces.load_font_source(Source::Binary(Arc::new(bytes)));
        let face = faces.faces().next().ok_or_else(damaged)?.clone();
        // Shaping panics on a face that the shaper cannot open, so try that now.
        cosmic_text::Font::new(&faces, face.id, face.weight).ok_or_else(damaged)?;
        Ok(Self(Reloadable::new(FontKind::Outline(Arc::new(face)))))
    }

    /// The characters that it has glyphs for, in order.
    pub fn characters(&self) -> Vec<char> {
        use cosmic_text::skrifa::{FontRef, MetadataProvider};
        let mut all: Vec<char> = match &*self.0 {
            FontKind::Bitmap(font) => {
                font.glyphs.keys().copied().filter(|&character| character != char::REPLACEMENT_CHARACTER).collect()
            }
            FontKind::Outline(face) => {
                let Source::Binary(bytes) = &face.source else { return Vec::new() };
                let font = FontRef::from_index((**bytes).as_ref(), 0);
                font.iter()
                    .flat_map(|font| font.charmap().mappings())
                    .filter_map(|(code, _)| char::from_u32(code))
                    .collect()
            }
        };
        all.sort_unstable();
        all
    }

    pub(crate) fn bitmap(&self) -> Option<&BitmapFont> {
        if let FontKind::Bitmap(font) = &*self.0 { Some(font) } else { None }
    }
}

/// Whether every table lies within the file, and the ones that text cannot do without are there.
fn is_whole(bytes: &[u8]) -> bool {
    use cosmic_text::skrifa::{FontRef, raw::TableProvider};
    FontRef::from_index(bytes, 0).is_ok_and(|font| {
        let mut tables = font.table_directory.table_records().iter();
        tables.all(|table| table.offset() as usize + table.length() as usize <= bytes.len())
            && font.head().is_ok_and(|head| head.units_per_em() > 0)
            && font.cmap().is_ok()
            && font.hmtx().is_ok()
    })
}

impl Asset for Font {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        let bytes = assets.read(path)?;
        #[cfg(feature = "bitmap-font")]
        if !is_whole(&bytes)
            && let Some(font) = super::bmfont::load(assets, path, &bytes)
        {
            return font.map(|font| Self(Reloadable::new(FontKind::Bitmap(font))));
        }
        Self::decode(path, bytes.into_owned())
    }

    fn is_shared(&self) -> bool {
        self.0.is_shared()
    }

    fn reload(&self, newer: &Self) {
        self.0.replace(&newer.0);
    }
}
