//! Rasterising glyphs, and keeping a bounded number of them.

use super::{Face, Glyph, Typesetter};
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

/// A glyph ready to draw, in its own pixels from the top left of its text, y down.
#[derive(Clone, Debug)]
pub(crate) struct Ink {
    pub image: Image,
    pub top_left: Vec2,
    /// Whether it brings its own colours, as an emoji does.
    pub colored: bool,
    /// How many of its pixels make one unit of the layout.
    pub density: f32,
}

impl Ink {
    /// Glyphs are rasterised at up to this font size, and stretched beyond it.
    pub const MAX_PIXELS: f32 = 512.0;
}

#[derive(PartialEq, Eq, Hash)]
struct GlyphKey {
    font: fontdb::ID,
    id: u16,
    weight: fontdb::Weight,
    thickening: u32,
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
    pub fn ink(&mut self, glyph: &Glyph, scale: f32, outline: f32) -> Option<Ink> {
        let (font, id, weight, thickening) = match glyph.face {
            Face::Outline { font, id, weight, thickening } => (font, id, weight, thickening),
            Face::Bitmap { ref image, offset, .. } if image.size().min_element() > 0.0 => {
                let top_left = glyph.position / glyph.size + offset;
                return Some(Ink { image: image.clone(), top_left, colored: false, density: glyph.size.recip() });
            }
            Face::Bitmap { .. } | Face::Image | Face::Blank => return None,
        };
        let scale = scale.min(Ink::MAX_PIXELS / glyph.size);
        let size = glyph.size * scale;
        // To the rasteriser, no size means the font's own units.
        if !size.is_normal() {
            return None;
        }
        let outline = outline.min(glyph.size) * scale;
        let position = glyph.position * scale;
        let phases = if size < 48.0 { PHASES } else { 1.0 };
        let x = (position.x * phases).round() / phases;
        // A glyph that is infinitely far along has no phase, and NaN overflows the rasteriser.
        if !x.is_finite() {
            return None;
        }
        let phase = x - x.floor();
        let key = GlyphKey {
            font,
            id,
            weight,
            thickening: thickening.to_bits(),
            phase: (phase * PHASES) as u8,
            size: size.to_bits(),
            outline: outline.to_bits(),
        };
        let cache = &mut self.glyphs;
        if cache.added > BUDGET {
            cache.added = 0;
            cache.inks.retain(|_, ink| ink.as_ref().is_some_and(|ink| ink.image.is_shared()));
        }
        let ink = cache.inks.entry(key).or_insert_with(|| {
            let font = Self::system(&mut self.system).get_font(font, fontdb::Weight::NORMAL)?;
            // The context remembers the last font's variation, unless that is cleared.
            let scaler = cache.context.builder(font.as_swash()).normalized_coords([0; 0]).size(size).hint(false);
            let mut scaler = scaler.variations([("wght", f32::from(weight.0))]).build();
            let filled = [Source::ColorOutline(0), Source::ColorBitmap(StrikeWith::BestFit), Source::Outline];
            let mut render = Render::new(if outline > 0.0 { &[Source::Outline] } else { &filled });
            let mut stroke = Stroke::new(outline * 2.0);
            if outline > 0.0 {
                render.style(*stroke.join(Join::Round));
            }
            // It grows by this on each side, and moves right and up by as much.
            let growth = thickening * size / 2.0;
            let ink =
                render.embolden(growth).offset(Vector::new(phase, -growth)).render(&mut scaler, id).and_then(padded);
            cache.added += ink.as_ref().map_or(0, |ink| ink.image.size().element_product() as usize).max(CELL);
            ink
        });
        let ink = ink.as_ref()?;
        Some(Ink { top_left: ink.top_left + Vec2::new(x.floor(), position.y.round()), density: scale, ..ink.clone() })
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
    Some(Ink { image, top_left: Vec2::new((place.left - 1) as f32, (-place.top - 1) as f32), colored, density: 1.0 })
}
