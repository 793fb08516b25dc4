//! Turns text into placed glyphs, and glyphs into images. The only user of the shaper.

mod bitmap;
mod glyphs;
mod shaping;

pub(crate) use glyphs::Ink;
pub use shaping::Align;
pub(crate) use shaping::{Glyph, Layout, TextStyle};

use crate::asset::{Font, FontKind};
use crate::base::Reloadable;
use cosmic_text::FontSystem;
use cosmic_text::fontdb::{self, Database, FaceInfo, Language};
use std::sync::Arc;

/// The fonts that have been used, and the glyphs drawn from them.
#[derive(Default)]
pub(crate) struct Typesetter {
    /// Built on first use, so that a game without text does not pay for it.
    system: Option<FontSystem>,
    /// Each font with the family name that it goes by here.
    fonts: Vec<(Reloadable<FontKind>, String)>,
    glyphs: glyphs::GlyphCache,
    /// How many texts have been shaped.
    pub shaped: u64,
    /// How often a font has been reloaded.
    pub epoch: u32,
}

impl Typesetter {
    fn system(system: &mut Option<FontSystem>) -> &mut FontSystem {
        system.get_or_insert_with(|| {
            // No system font is read, so a game looks the same on every machine.
            let mut fonts = Database::new();
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(notosans::REGULAR_TTF)));
            let family = fonts.faces().flat_map(|face| &face.families).next().map(|(name, _)| name.clone());
            fonts.set_sans_serif_family(family.unwrap_or_default());
            FontSystem::new_with_locale_and_db("en-US".into(), fonts)
        })
    }

    /// Makes `font` known, as a fallback too, and returns its place in `fonts`. A bitmap font has none.
    pub fn register(&mut self, font: &Font) -> Option<usize> {
        let FontKind::Outline(face) = &*font.0 else { return None };
        let place =
            self.fonts.iter().position(|(known, _)| std::ptr::eq(known.original(), &*font.0)).unwrap_or_else(|| {
                // A name of its own and a plain style make the shaper pick this very file, and not a relative.
                let family = format!("font {}", self.fonts.len());
                Self::system(&mut self.system).db_mut().push_face_info(FaceInfo {
                    families: vec![(family.clone(), Language::English_UnitedStates)],
                    style: fontdb::Style::Normal,
                    weight: fontdb::Weight::NORMAL,
                    stretch: fontdb::Stretch::Normal,
                    ..face.clone()
                });
                self.fonts.push((font.0.newest().clone(), family));
                self.fonts.len() - 1
            });
        Some(place)
    }
}
