//! What an editor shows: a label for each paragraph, so that an edit shapes only those that it touches.

use crate::asset::Font;
use crate::base::Rect;
use crate::draw::{Canvas, Sizing};
use crate::drawable::Drawable;
use crate::text::editor::{Cells, Lean};
use crate::visual::Label;
use glam::Vec2;
use std::ops::Range;

#[derive(Clone)]
struct Paragraph {
    label: Label,
    cells: Cells,
    from_right: bool,
    /// Where it begins, in the bytes and the rows of the whole text.
    start: usize,
    first_row: usize,
    /// The label's box.
    rect: Rect,
}

/// Rows count from the top of the whole text. All but `set_text` and `shape` need both to be up to date.
#[derive(Clone)]
pub(super) struct Sheet {
    pub wraps: bool,
    font: Option<Font>,
    font_size: f32,
    width: Option<f32>,
    /// An empty label in the font, and so one row high.
    blank: Label,
    row_height: f32,
    /// There is at least one, unless the sheet is stale.
    paragraphs: Vec<Paragraph>,
    stale: bool,
}

/// # Keeping up with the text
impl Sheet {
    pub fn new(wraps: bool) -> Self {
        Self {
            wraps,
            font: None,
            font_size: 24.0,
            width: None,
            blank: Label::new("").visual,
            row_height: 0.0,
            paragraphs: Vec::new(),
            stale: true,
        }
    }

    pub fn set_font(&mut self, font: Option<&Font>, size: f32) {
        if font.map(|font| &font.0) == self.font.as_ref().map(|font| &font.0) && size == self.font_size {
            return;
        }
        self.font = font.cloned();
        self.font_size = size;
        self.blank.set_font(font.cloned());
        self.blank.set_font_size(size);
        self.paragraphs.clear();
        self.stale = true;
    }

    pub fn set_width(&mut self, width: f32) {
        self.width = width.is_finite().then_some(width.max(0.0));
    }

    pub fn mark_stale(&mut self) {
        self.stale = true;
    }

    pub fn is_stale(&self) -> bool {
        self.stale
    }

    /// Keeps the paragraphs before and after those that differ.
    pub fn set_text(&mut self, text: &str) {
        self.stale = false;
        let lines: Vec<&str> = text.split('\n').collect();
        let same = |(old, new): &(&Paragraph, &&str)| old.label.text() == **new;
        let head = self.paragraphs.iter().zip(&lines).take_while(same).count();
        let tail = self.paragraphs[head..].iter().rev().zip(lines[head..].iter().rev()).take_while(same).count();
        let changed = lines[head..lines.len() - tail].iter().map(|line| {
            let mut label = self.blank.clone();
            label.set_text(line);
            label.keep_carets();
            Paragraph {
                label,
                cells: Cells::default(),
                from_right: false,
                start: 0,
                first_row: 0,
                rect: Rect::default(),
            }
        });
        let end = self.paragraphs.len() - tail;
        self.paragraphs.splice(head..end, changed);
    }

    pub fn row_height(&mut self, sizing: &mut Sizing) -> f32 {
        self.row_height = self.blank.measure(sizing).unwrap_or_default().y;
        self.row_height
    }

    pub fn shape(&mut self, sizing: &mut Sizing) {
        let row_height = self.row_height(sizing);
        let (mut start, mut row) = (0, 0);
        for paragraph in &mut self.paragraphs {
            let label = &mut paragraph.label;
            label.set_wrap(self.width.filter(|_| self.wraps));
            // A label knows when it must be shaped again, as after a font is reloaded.
            let shaped = sizing.0.shaped;
            let size = label.measure(sizing).unwrap_or_default();
            if sizing.0.shaped != shaped {
                paragraph.cells = Cells::new(label.text(), label.clusters());
                paragraph.from_right = label.runs_from_right();
            }
            let left = self.width.filter(|_| paragraph.from_right).map_or(0.0, |width| width - size.x);
            paragraph.rect = Rect::new([left, row as f32 * -row_height - size.y], size);
            paragraph.start = start;
            paragraph.first_row = row;
            start += label.text().len() + 1;
            row += paragraph.cells.rows();
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, view: Rect) {
        for Paragraph { label, rect, .. } in &mut self.paragraphs {
            if rect.min.y < view.max.y && view.min.y < rect.max.y {
                canvas.with_rect(*rect, |canvas| label.draw(canvas));
            }
        }
    }
}

/// # Where things lie
impl Sheet {
    fn at_offset(&self, offset: usize) -> &Paragraph {
        &self.paragraphs[self.paragraphs.partition_point(|paragraph| paragraph.start <= offset) - 1]
    }

    fn at_row(&self, row: usize) -> &Paragraph {
        &self.paragraphs[self.paragraphs.partition_point(|paragraph| paragraph.first_row <= row) - 1]
    }

    pub fn rows(&self) -> usize {
        self.paragraphs.last().map_or(1, |last| last.first_row + last.cells.rows())
    }

    pub fn bounds(&self) -> Rect {
        let least = Rect::new([0.0, 0.0], [self.width.unwrap_or(0.0), 0.0]);
        self.paragraphs.iter().map(|paragraph| paragraph.rect).fold(least, Rect::union)
    }

    pub fn runs_from_right(&self, offset: usize) -> bool {
        self.at_offset(offset).from_right
    }

    /// The row that is nearest to `y`.
    pub fn row_at(&self, y: f32) -> usize {
        ((-y / self.row_height) as usize).min(self.rows() - 1)
    }

    pub fn row_box(&self, row: usize, [left, right]: [f32; 2]) -> Rect {
        let top = row as f32 * -self.row_height;
        Rect { min: Vec2::new(left, top - self.row_height), max: Vec2::new(right, top) }
    }

    pub fn row_bytes(&self, row: usize) -> Range<usize> {
        let paragraph = self.at_row(row);
        let bytes = paragraph.cells.row_bytes(row - paragraph.first_row);
        paragraph.start + bytes.start..paragraph.start + bytes.end
    }

    /// The row and the x of a caret.
    pub fn caret(&self, offset: usize, lean: Lean) -> (usize, f32) {
        let paragraph = self.at_offset(offset);
        let (row, x) = paragraph.cells.caret(offset - paragraph.start, lean);
        (paragraph.first_row + row, paragraph.rect.min.x + x)
    }

    /// The place for a caret in a row that is nearest to `x`.
    pub fn hit(&self, row: usize, x: f32) -> (usize, Lean) {
        let paragraph = self.at_row(row);
        let (offset, lean) = paragraph.cells.hit(row - paragraph.first_row, x - paragraph.rect.min.x);
        (paragraph.start + offset, lean)
    }

    /// The boxes that cover `bytes`. A line break gets a narrow one, so that an empty line shows as selected.
    pub fn boxes(&self, bytes: Range<usize>) -> Vec<Rect> {
        let mut boxes = Vec::new();
        for Paragraph { label, cells, from_right, start, first_row, rect } in &self.paragraphs {
            let end = start + label.text().len();
            if bytes.is_empty() || end < bytes.start || bytes.end <= *start {
                continue;
            }
            let mut stretches = cells.stretches(bytes.start.saturating_sub(*start)..bytes.end - start);
            if end < bytes.end {
                let [left, right] = cells.row_sides(cells.rows() - 1);
                let width = self.row_height / 4.0;
                stretches
                    .push((cells.rows() - 1, if *from_right { [left - width, left] } else { [right, right + width] }));
            }
            let place = |(row, sides): (usize, [f32; 2])| self.row_box(first_row + row, sides.map(|x| rect.min.x + x));
            boxes.extend(stretches.into_iter().map(place));
        }
        boxes
    }
}
