//! Which fonts the shaper knows, and which of them it may fall back on.

use super::Typesetter;
use crate::asset::{Font, FontKind};
use cosmic_text::fontdb::{self, Database, FaceInfo, Language, Weight};
use cosmic_text::{Fallback, FontSystem};
use std::ops::RangeInclusive;
use std::sync::Arc;

const BUILT_IN: &str = "Noto Sans";
/// A second family name of each font that a text has asked for. No fallback is taken from that family.
const NOT_OFFERED: &str = "not offered";
/// The shaper tries fallbacks by nearness of weight. So each is filed as heavier than any real font, and than the last.
const FIRST_OFFERED: usize = 2000;

/// A font that the game has offered as a fallback.
pub(super) struct Offered {
    pub font: Font,
    /// A bitmap font has none.
    id: Option<fontdb::ID>,
}

/// The built-in font, and then those that were offered. The shaper's own lists differ between platforms.
struct Order;

impl Fallback for Order {
    fn common_fallback(&self) -> &[&'static str] {
        &[BUILT_IN]
    }

    fn forbidden_fallback(&self) -> &[&'static str] {
        &[NOT_OFFERED]
    }

    fn script_fallback(&self, _: unicode_script::Script, _: &str) -> &[&'static str] {
        &[]
    }
}

impl Typesetter {
    pub(super) fn system(system: &mut Option<FontSystem>) -> &mut FontSystem {
        system.get_or_insert_with(|| {
            // No system font is read, so a game looks the same on every machine.
            let mut fonts = Database::new();
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(notosans::REGULAR_TTF)));
            fonts.set_sans_serif_family(BUILT_IN);
            FontSystem::new_with_locale_and_db_and_fallback("en-US".into(), fonts, Order)
        })
    }

    /// Makes `font` known to the texts that ask for it, and returns its place in `fonts`. That holds until the next
    /// [`tidy_fonts`](Self::tidy_fonts). A bitmap font has none.
    pub(super) fn register(&mut self, font: &Font) -> Option<usize> {
        let FontKind::Outline(face) = &*font.0 else { return None };
        let known = self.fonts.iter().position(|(known, ..)| known.as_ptr() == Arc::as_ptr(face));
        known.or_else(|| {
            // A name of its own and a plain style make the shaper pick this very file, and not a relative.
            self.named += 1;
            self.tidy = Some(Self::drop_and_follow_fonts);
            let family = format!("font {}", self.named);
            let id = self.add_face(face, &[&family, NOT_OFFERED], Weight::NORMAL);
            self.fonts.push((Arc::downgrade(face), family, id));
            Some(self.fonts.len() - 1)
        })
    }

    /// Makes `font` the last of the fallbacks, unless it is one.
    pub fn offer(&mut self, font: &Font) {
        if self.fallbacks.iter().any(|offered| offered.font.0 == font.0) {
            return;
        }
        self.tidy = Some(Self::drop_and_follow_fonts);
        let weight = Weight(u16::try_from(FIRST_OFFERED + self.fallbacks.len()).unwrap_or(u16::MAX));
        let id = match &*font.0 {
            FontKind::Outline(face) => Some(self.add_face(face, &["offered"], weight)),
            FontKind::Bitmap(_) => None,
        };
        self.fallbacks.push(Offered { font: Font(font.0.newest().clone()), id });
    }

    fn add_face(&mut self, face: &FaceInfo, families: &[&str], weight: Weight) -> fontdb::ID {
        Self::system(&mut self.system).db_mut().push_face_info(FaceInfo {
            families: families.iter().map(|&name| (name.into(), Language::English_UnitedStates)).collect(),
            style: fontdb::Style::Normal,
            weight,
            stretch: fontdb::Stretch::Normal,
            ..face.clone()
        })
    }

    /// Lets go of the fonts that the game has dropped, and follows the fallbacks that were reloaded.
    pub fn tidy_fonts(&mut self) {
        if let Some(tidy) = self.tidy {
            tidy(self);
        }
    }

    fn drop_and_follow_fonts(&mut self) {
        let mut gone: Vec<fontdb::ID> =
            self.fonts.extract_if(.., |(face, ..)| face.strong_count() == 0).map(|(.., id)| id).collect();
        if self.fallbacks.iter().any(|offered| offered.font.0.is_replaced()) {
            for offered in std::mem::take(&mut self.fallbacks) {
                gone.extend(offered.id);
                self.offer(&offered.font);
            }
        }
        // A system never forgets a font that it has opened, so only its database is kept. The other ids stay good.
        if let Some(system) = self.system.take_if(|_| !gone.is_empty()) {
            let (locale, mut fonts) = system.into_locale_and_db();
            for id in gone {
                fonts.remove_face(id);
            }
            self.system = Some(FontSystem::new_with_locale_and_db_and_fallback(locale, fonts, Order));
        }
    }

    /// The weights of a variable font.
    pub(super) fn weights(&mut self, font: fontdb::ID) -> Option<RangeInclusive<u16>> {
        let font = Self::system(&mut self.system).get_font(font, Weight::NORMAL)?;
        let axis = font.as_swash().variations().find_by_tag(swash::tag_from_bytes(b"wght"))?;
        Some(axis.min_value().ceil() as u16..=axis.max_value() as u16).filter(|weights| !weights.is_empty())
    }

    /// Whether one of the outline fonts that were offered has `character`.
    pub(super) fn is_offered(&mut self, character: char) -> bool {
        let system = Self::system(&mut self.system);
        let mut fonts = self.fallbacks.iter().filter_map(|offered| system.get_font(offered.id?, Weight::NORMAL));
        fonts.any(|font| font.as_swash().charmap().map(character) != 0)
    }
}
