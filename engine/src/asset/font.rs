//! Font files.

use super::{Asset, Assets};
use crate::base::{Error, Result};
use cosmic_text::fontdb::{Database, FaceInfo, Source};
use std::sync::Arc;

/// A TrueType or OpenType font. Of a collection, the first face is used. Clones are cheap.
#[derive(Clone, Debug)]
pub struct Font(pub(crate) Arc<FaceInfo>);

impl Font {
    /// A font from the bytes of its file. `name` is for error messages.
    pub fn decode(name: &str, bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self> {
        let damaged = || Error::file(name, "not a TTF or OTF font, or a damaged one; get the file again");
        if !is_whole(bytes.as_ref()) {
            return Err(damaged());
        }
        let mut faces = Database::new();
        faces.load_font_source(Source::Binary(Arc::new(bytes)));
        let face = faces.faces().next().ok_or_else(damaged)?.clone();
        // Shaping panics on a face that the shaper cannot open, so try that now.
        cosmic_text::Font::new(&faces, face.id, face.weight).ok_or_else(damaged)?;
        Ok(Self(Arc::new(face)))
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
        Self::decode(path, assets.read(path)?.into_owned())
    }

    fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}
