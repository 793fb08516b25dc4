//! Rasterising glyphs, and keeping a bounded number of them.

use super::shaping::Face;
use super::{Glyph, TextStyle, Typesetter};
use crate::asset::{Asset, Filter, Image, Pixels};
use cosmic_text::fontdb;
use glam::Vec2;
use rustc_hash::FxHashMap;
use swash::scale::{Render, ScaleContext, Source, StrikeWith, image::Content};
use swash::zeno::{Join, Stroke, Vector};

/// Unused glyphs are dropped after this many texels have been added: a quarter of a layer of the shared texture.
const BUDGET: usize = 1 << 20;
/// What the smallest glyph takes in the shared texture.
const CELL: usize = 256;
/// Positions between two pixels at which small glyphs are drawn, to keep their spacing even.
const PHASES: f32 = 4.0;

/// A glyph ready to draw, in pixels from the top left of its text, y down.
#[derive(Clone, Debug)]
pub(crate) struct Ink {
    pub image: Image,
    pub top_left: Vec2,
    /// Whether it brings its own colours, as an emoji does.
    pub colored: bool,
}

#[derive(PartialEq, Eq, Hash)]
struct GlyphKey {
    font: fontdb::ID,
    id: u16,
    phase: u8,
    size: u32,
    outline: u32,
}

#[derive(Default)]
pub(super) struct GlyphCache {
    inks: FxHashMap<GlyphKey, Option<Ink>>,
    added: usize,
    context: ScaleContext,
}

impl Typesetter {
    /// The image of `glyph`, at `scale` pixels to a unit.
    /// With an `outline` width, it is the line around the glyph.
    pub fn ink(&mut self, glyph: &Glyph, style: &TextStyle, scale: f32, outline: f32) -> Option<Ink> {
        let (font, id) = match glyph.face {
            Face::Outline(font, id) => (font, id),
            Face::Bitmap(character) => {
                let own = style.bitmap()?.glyph(character).filter(|own| own.image.size().min_element() > 0.0)?;
                return Some(Ink { image: own.image.clone(), top_left: glyph.position + own.offset, colored: false });
            }
        };
        let size = style.size() * scale;
        let outline = outline * scale;
        let position = glyph.position * scale;
        let phases = if size < 48.0 { PHASES } else { 1.0 };
        let x = (position.x * phases).round() / phases;
        let phase = x - x.floor();
        let key =
            GlyphKey { font, id, phase: (phase * PHASES) as u8, size: size.to_bits(), outline: outline.to_bits() };
        let cache = &mut self.glyphs;
        if cache.added > BUDGET {
            cache.added = 0;
            cache.inks.retain(|_, ink| ink.as_ref().is_some_and(|ink| ink.image.is_shared()));
        }
        let ink = cache.inks.entry(key).or_insert_with(|| {
            let font = Self::system(&mut self.system).get_font(font, fontdb::Weight::NORMAL)?;
            let mut scaler = cache.context.builder(font.as_swash()).size(size).hint(false).build();
            let filled = [Source::ColorOutline(0), Source::ColorBitmap(StrikeWith::BestFit), Source::Outline];
            let mut render = Render::new(if outline > 0.0 { &[Source::Outline] } else { &filled });
            let mut stroke = Stroke::new(outline * 2.0);
            if outline > 0.0 {
                render.style(*stroke.join(Join::Round));
            }
            let ink = render.offset(Vector::new(phase, 0.0)).render(&mut scaler, id).and_then(padded);
            cache.added += ink.as_ref().map_or(0, |ink| ink.image.size().element_product() as usize).max(CELL);
            ink
        });
        let ink = ink.as_ref()?;
        Some(Ink { top_left: ink.top_left + Vec2::new(x.floor(), position.y.round()), ..ink.clone() })
    }
}

/// Adds a clear border, so that the edges stay soft when the text is turned or scaled.
fn padded(raster: swash::scale::image::Image) -> Option<Ink> {
    let place = raster.placement;
    let colored = raster.content == Content::Color;
    let (width, depth) = (place.width as usize, if colored { 4 } else { 1 });
    if raster.data.is_empty() || width == 0 {
        return None;
    }
    let mut rgba = vec![0; (width + 2) * (place.height as usize + 2) * 4];
    for (row, source) in rgba.chunks_exact_mut((width + 2) * 4).skip(1).zip(raster.data.chunks_exact(width * depth)) {
        for (pixel, source) in row[4..].chunks_exact_mut(4).zip(source.chunks_exact(depth)) {
            match *source {
                [alpha] => pixel.copy_from_slice(&[255, 255, 255, alpha]),
                _ => pixel.copy_from_slice(source),
            }
        }
    }
    let image = Image::new(Pixels::new(place.width + 2, place.height + 2, rgba).ok()?).with_filter(Filter::Linear);
    Some(Ink { image, top_left: Vec2::new((place.left - 1) as f32, (-place.top - 1) as f32), colored })
}
