//! Turns text into placed glyphs, and glyphs into images. The only user of the shaper.

mod bitmap;
#[cfg(feature = "ui")]
pub(crate) mod editor;
mod fit;
mod fonts;
mod glyphs;
mod layout;
mod markup;
mod rows;
mod shaping;
mod span;
mod style;

pub use fit::Overflow;
pub(crate) use glyphs::Ink;
pub(crate) use layout::{Cell, Face, Glyph, Layout};
pub use markup::Markup;
pub use span::Span;
pub(crate) use span::SpanStyle;
pub use style::Align;
pub(crate) use style::TextStyle;

use cosmic_text::FontSystem;
use cosmic_text::fontdb::{self, FaceInfo};
use rustc_hash::FxHashSet;
use std::sync::Weak;

/// How many warnings are remembered, so as not to be given twice.
const MAX_WARNINGS: usize = 1024;

/// The fonts that are in use, and the glyphs drawn from them.
#[derive(Default)]
pub(crate) struct Typesetter {
    /// Built on first use, so that a game without text does not pay for it.
    system: Option<FontSystem>,
    /// Each outline font that a text has asked for, with the family name and the id that it goes by here.
    fonts: Vec<(Weak<FaceInfo>, String, fontdb::ID)>,
    /// How many family names have been given out.
    named: u64,
    /// In the order in which they were offered.
    fallbacks: Vec<fonts::Offered>,
    /// What tidies the fonts, once the game has brought one. A game without text is then linked without the built-in font.
    tidy: Option<fn(&mut Self)>,
    glyphs: glyphs::GlyphCache,
    warnings: FxHashSet<String>,
    /// How many texts have been shaped.
    pub shaped: u64,
    /// How often a font has been reloaded.
    pub epoch: u32,
    /// Set when a text with links is measured, for whoever knows its node.
    pub met_links: bool,
    /// The same for a text that shakes or waves.
    pub met_sway: bool,
}

impl Typesetter {
    /// Logs `warning` unless it has been, since a text may be built anew in every frame.
    pub fn warn_once(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            log::warn!("{warning}");
            if self.warnings.len() == MAX_WARNINGS {
                self.warnings.clear();
            }
            self.warnings.insert(warning);
        }
    }
}
