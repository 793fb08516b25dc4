//! Placing the rows of a text in its box.

use super::rows::{Row, rows};
use super::shaping::{Setting, Shaper, span_at};
use super::{Align, Overflow, SpanStyle, TextStyle, Typesetter};
use crate::asset::Image;
use cosmic_text::fontdb;
use glam::Vec2;
use std::ops::Range;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

/// What a glyph shows.
#[derive(Clone, Debug)]
pub(crate) enum Face {
    Blank,
    /// `thickening` is what is added to the width of its stems, as a share of its size.
    Outline {
        font: fontdb::ID,
        id: u16,
        weight: fontdb::Weight,
        thickening: f32,
    },
    /// `offset` leads from the pen to the image's top left. It and `thickening` are in the font's pixels.
    Bitmap {
        image: Image,
        offset: Vec2,
        thickening: f32,
    },
    /// The image of its span.
    Image,
}

#[derive(Clone, Debug)]
pub(crate) struct Glyph {
    pub face: Face,
    /// Where its pen is on the baseline. For an image, that is its top left.
    pub position: Vec2,
    /// The font size, the size of one pixel of a bitmap font, or the height of an image.
    pub size: f32,
    pub cell: Cell,
}

/// The room that a glyph or a space takes in its row.
#[derive(Clone, Debug)]
pub(crate) struct Cell {
    /// The x at which it starts and ends, in the direction of its script.
    pub ends: [f32; 2],
    /// Which of the spans it belongs to.
    pub span: usize,
    /// The graphemes that it shows. A ligature has several.
    pub graphemes: Range<usize>,
    /// The first of the graphemes that move as one with it.
    pub group: usize,
}

/// A cell that is underlined, or is part of a link.
#[derive(Clone, Debug)]
pub(crate) struct Marked {
    pub cell: Cell,
    /// The top and the bottom of its row.
    pub row: [f32; 2],
    pub baseline: f32,
    pub font_size: f32,
}

/// The bytes of a glyph or a space, its row, and the x at which it starts and ends, in the label's units.
pub(crate) type Cluster = (Range<usize>, usize, [f32; 2]);

/// All but `size` is in the layout's own units, from the top left of the text, y down.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub size: Vec2,
    /// How many of the label's units make one of the layout's. In a bitmap font, those are its pixels.
    pub unit: f32,
    /// The size of the text that is in no span.
    pub font_size: f32,
    pub glyphs: Vec<Glyph>,
    pub marked: Vec<Marked>,
    /// Only if they are asked for.
    pub clusters: Option<Vec<Cluster>>,
    /// Whether the first paragraph runs from right to left.
    pub from_right: bool,
}

impl Typesetter {
    /// Lays out `text` into `layout`. `spans` has the start of each, and the first starts at 0.
    pub fn shape(
        &mut self,
        text: &str,
        spans: &[(usize, SpanStyle)],
        style: &TextStyle,
        fit: Option<(Vec2, Overflow)>,
        layout: &mut Layout,
    ) {
        self.shaped += 1;
        self.tidy_fonts();
        layout.clear();
        let room = fit.map_or(Vec2::INFINITY, |(room, _)| room);
        let line_height = style.line_height();
        if !(style.size() > 0.0 && line_height > 0.0 && line_height.is_finite() && room.min_element() > 0.0) {
            return;
        }
        let unit = style.bitmap().map_or(1.0, |font| style.size() / font.size);
        let plain = SpanStyle::default();
        let base = self.setting(0, &plain, style, unit);
        let settings: Vec<Setting> =
            spans.iter().map(|(start, span)| self.setting(*start, span, style, unit)).collect();
        let mut shaper = Shaper { typesetter: self, base, faces: Vec::new() };
        let paragraphs = shaper.paragraphs(text, &settings);
        let wrap = style.wrap().map(|width| width.min(room.x) / unit);
        let (rows, scale) = match fit {
            Some((room, overflow)) => shaper.fit(&paragraphs, &settings, wrap, (room / unit, overflow)),
            None => (rows(&paragraphs, wrap), 1.0),
        };
        layout.unit = unit * scale;
        layout.font_size = base.size;
        layout.from_right = rows[0].rtl;
        let widest = || rows.iter().map(Row::extent).fold(0.0, |widest, (left, right)| (right - left).max(widest));
        let placing = Placing {
            spans,
            settings: &settings,
            faces: &shaper.faces,
            graphemes: graphemes(text),
            width: wrap.map_or_else(|| widest().min(room.x / layout.unit), |wrap| wrap / scale),
            align: style.align,
        };
        let mut top = 0.0;
        for (number, row) in rows.iter().enumerate() {
            placing.place(row, number, top as f32, layout);
            // Recordings hold the heights of labels, so each kind of font keeps its own rounding.
            top = if row.in_pixels { top + f64::from(row.height) } else { f64::from(top as f32 + row.height) };
        }
        layout.size = (Vec2::new(placing.width, top as f32) * layout.unit).min(room);
    }
}

impl Layout {
    fn clear(&mut self) {
        self.size = Vec2::ZERO;
        self.glyphs.clear();
        self.marked.clear();
        if let Some(clusters) = &mut self.clusters {
            clusters.clear();
        }
    }
}

/// What all the rows of a text are placed by.
struct Placing<'a> {
    spans: &'a [(usize, SpanStyle)],
    settings: &'a [Setting<'a>],
    faces: &'a [Face],
    graphemes: Vec<(usize, usize)>,
    width: f32,
    align: Align,
}

impl Placing<'_> {
    fn place(&self, row: &Row, number: usize, top: f32, layout: &mut Layout) {
        // Spaces left at the end of a line must not push what can be seen off centre.
        let (all, seen) = (row.extent(), row.seen(self.faces));
        let shift = match (self.align, row.rtl) {
            (Align::Start | Align::Left, false) => -all.0,
            (Align::Left, true) => -seen.0,
            (Align::Start | Align::Right, true) => self.width - all.1,
            (Align::Right, false) => self.width - seen.1,
            (Align::Center, _) if row.in_pixels => ((self.width - seen.0 - seen.1) / 2.0).floor(),
            (Align::Center, _) => (self.width - seen.0 - seen.1) / 2.0,
        };
        let margin = if row.in_pixels { 0.0 } else { (row.height - (row.ascent + row.descent)) / 2.0 };
        let baseline = top + margin + row.ascent;
        for glyph in &row.glyphs {
            let (left, right) = (glyph.x + shift, glyph.x + glyph.w + shift);
            let ends = if glyph.level.is_rtl() { [right, left] } else { [left, right] };
            if let Some(clusters) = &mut layout.clusters {
                clusters.push((glyph.start..glyph.end, number, ends.map(|x| x * layout.unit)));
            }
            let first = self.graphemes.partition_point(|&(start, _)| start <= glyph.start).saturating_sub(1);
            let end = self.graphemes.partition_point(|&(start, _)| start < glyph.end).max(first + 1);
            let span = span_at(self.settings, glyph.start);
            let group = self.graphemes.get(first).map_or(0, |&(_, group)| group);
            let cell = Cell { ends, span, graphemes: first..end, group };

            let (face, style) = (&self.faces[glyph.metadata], &self.spans[span].1);
            let is_blank = matches!(face, Face::Blank);
            let is_inside = !is_blank || (seen.0..seen.1).contains(&(glyph.x + glyph.w / 2.0));
            if is_inside && (style.underline || style.link.is_some()) {
                let font_size = if style.image.is_some() { layout.font_size } else { self.settings[span].size };
                layout.marked.push(Marked { cell: cell.clone(), row: [top, top + row.height], baseline, font_size });
            }
            if !is_blank {
                let offset = Vec2::new(glyph.x_offset, -glyph.y_offset) * glyph.font_size;
                let position = Vec2::new(left, baseline + glyph.y) + offset;
                layout.glyphs.push(Glyph { face: face.clone(), position, size: glyph.font_size, cell });
            }
        }
    }
}

/// Where each grapheme starts, and the first of those that it is joined to. Letters that join must move as one.
fn graphemes(text: &str) -> Vec<(usize, usize)> {
    use Script::{Adlam, Arabic, Bengali, Devanagari, Gurmukhi, Mongolian, Nko, Syriac};
    let joins = |letter: char| {
        !letter.is_ascii()
            && matches!(letter.script(), Adlam | Arabic | Bengali | Devanagari | Gurmukhi | Mongolian | Nko | Syriac)
    };
    let mut word = None;
    let with_group = |(place, (start, grapheme)): (usize, (usize, &str))| {
        // The tatweel, which lengthens a join, belongs to no one script.
        word = (grapheme.starts_with(joins) || grapheme.starts_with('\u{640}')).then(|| word.unwrap_or(place));
        (start, word.unwrap_or(place))
    };
    text.grapheme_indices(true).enumerate().map(with_group).collect()
}
