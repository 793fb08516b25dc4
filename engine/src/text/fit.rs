//! Keeping a text within a box.

use super::Face;
use super::rows::{Paragraph, Row, rows};
use super::shaping::{Setting, Shaper, span_at};
use cosmic_text::LayoutGlyph;
use glam::Vec2;
use std::ops::Range;

/// By how much rounding may take a text beyond a box that was made to its measure.
const SLACK: f32 = 1.0 + 1e-5;
/// The search for the size of a wrapped text looks between this share of its size and the whole, to within 1%.
const SMALLEST: f32 = 1e-3;
const HALVINGS: u32 = 10;

/// What a label does when its text is too large for the box that it must [fit](crate::Label::set_fit).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overflow {
    /// It breaks lines. If they are too many, the last that fits ends in an ellipsis.
    #[default]
    Wrap,
    /// It is made smaller, and all of it shows.
    Shrink,
    /// Each line that is too long ends in an ellipsis, as does the last that fits if they are too many.
    Ellipsis,
}

impl Shaper<'_> {
    /// The rows that fit `room`, and the scale at which they do. `wrap` is no wider than the room.
    pub(super) fn fit(
        &mut self,
        paragraphs: &[Paragraph],
        settings: &[Setting],
        wrap: Option<f32>,
        (room, overflow): (Vec2, Overflow),
    ) -> (Vec<Row>, f32) {
        let mut all = rows(paragraphs, wrap);
        if self.fits(&all, room) {
            return (all, 1.0);
        }
        let mut scale = 1.0;
        match (overflow, wrap) {
            (Overflow::Shrink, None) => {}
            (Overflow::Shrink, Some(wrap)) => {
                let mut too_large = scale;
                scale = SMALLEST;
                for _ in 0..HALVINGS {
                    let middle = (scale * too_large).sqrt();
                    if self.fits(&rows(paragraphs, Some(wrap / middle)), room / middle) {
                        scale = middle;
                    } else {
                        too_large = middle;
                    }
                }
                all = rows(paragraphs, Some(wrap / scale));
            }
            (Overflow::Wrap | Overflow::Ellipsis, _) => {
                let width = wrap.or(Some(room.x).filter(|width| overflow == Overflow::Wrap && width.is_finite()));
                all = rows(paragraphs, width);
                if all[0].height > room.y {
                    scale = room.y / all[0].height;
                    all = rows(paragraphs, width.map(|width| width / scale));
                }
                self.cut(&mut all, settings, room / scale);
            }
        }
        if !self.fits(&all, room / scale) {
            scale = (room / self.needs(&all)).min_element();
        }
        (all, scale)
    }

    fn needs(&self, rows: &[Row]) -> Vec2 {
        let width = rows.iter().map(|row| row.reach(&self.faces)).fold(0.0, f32::max);
        Vec2::new(width, rows.iter().map(|row| row.height).sum())
    }

    fn fits(&self, rows: &[Row], room: Vec2) -> bool {
        self.needs(rows).cmple(room * SLACK).all()
    }

    /// Drops the rows that lie below `room`, but never the first, and cuts those that reach beyond it.
    fn cut(&mut self, rows: &mut Vec<Row>, settings: &[Setting], room: Vec2) {
        let mut bottom = 0.0;
        let fitting = rows.iter().take_while(|row| {
            bottom += row.height;
            bottom <= room.y * SLACK
        });
        let count = fitting.count().max(1);
        let has_more = rows.drain(count..).any(|row| row.reach(&self.faces) > 0.0);
        for (place, row) in rows.iter_mut().enumerate() {
            if (has_more && place + 1 == count) || row.reach(&self.faces) > room.x * SLACK {
                self.end_in_ellipsis(row, settings, room.x);
            }
        }
    }

    fn end_in_ellipsis(&mut self, row: &mut Row, settings: &[Setting], width: f32) {
        let near_the_cut = self.last_within(row, width).map_or(row.start, |cluster| cluster.start);
        let mut ellipsis = self.ellipsis(settings[span_at(settings, near_the_cut)]);
        let last = self.last_within(row, width - ellipsis.iter().map(|glyph| glyph.w).sum::<f32>());
        row.glyphs.retain(|glyph| last.as_ref().is_some_and(|last| glyph.start <= last.start));
        // It is coloured and revealed with the last that is left.
        let bytes = last.unwrap_or(row.start..row.start);
        for glyph in &mut ellipsis {
            glyph.start = bytes.start;
            glyph.end = bytes.end;
        }
        row.glyphs.append(&mut ellipsis);
        let mut pen = 0.0;
        for glyph in &mut row.glyphs {
            glyph.x = if row.rtl { -pen - glyph.w } else { pen };
            pen += glyph.w;
        }
        if row.ascent == 0.0 {
            row.ascent = settings[span_at(settings, row.start)].size * 0.8;
        }
    }

    /// The bytes of the last cluster, in reading order and not a space, up to which `row` is no wider than `width`.
    fn last_within(&self, row: &Row, width: f32) -> Option<Range<usize>> {
        let mut glyphs: Vec<&LayoutGlyph> = row.glyphs.iter().collect();
        glyphs.sort_by_key(|glyph| glyph.start);
        let (mut taken, mut last) = (0.0, None);
        for cluster in glyphs.chunk_by(|a, b| a.start == b.start) {
            taken += cluster.iter().map(|glyph| glyph.w).sum::<f32>();
            if taken > width {
                break;
            }
            if !matches!(self.faces[cluster[0].metadata], Face::Blank) {
                last = Some(cluster[0].start..cluster[0].end);
            }
        }
        last
    }

    fn ellipsis(&mut self, mut setting: Setting) -> Vec<LayoutGlyph> {
        if setting.image.take().is_some() {
            setting.size = self.base.size;
        }
        let has_only_dots = setting.bitmap.is_some_and(|font| !font.covers("…") && font.covers("."));
        let paragraphs = self.paragraphs(if has_only_dots { "..." } else { "…" }, &[setting]);
        rows(&paragraphs, None).into_iter().flat_map(|row| row.glyphs).collect()
    }
}
