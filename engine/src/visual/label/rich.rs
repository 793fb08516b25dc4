//! A label's spans, its links, and how much of it is revealed.

use super::Label;
use crate::base::Color;
use crate::text::{Cell, Markup, Span, SpanStyle};
use crate::visual::NodeBuilder;
use glam::Vec2;
use std::sync::Arc;
use unicode_segmentation::UnicodeSegmentation;

/// # Rich text
impl Label {
    /// A node that shows `markup`, with the styles that its tags give. See [`Markup`].
    pub fn markup(markup: &Markup) -> NodeBuilder<Self> {
        Self::new("").visual(|label| label.set_markup(markup))
    }

    /// Replaces the text and its spans with those of `markup`. The same again costs no shaping.
    pub fn set_markup(&mut self, markup: &Markup) {
        let (spans, warning) = markup.read();
        let old_text = std::mem::take(&mut self.text);
        let old_spans = std::mem::replace(&mut self.spans, vec![(0, SpanStyle::default())]);
        let was_shaped = self.shaped;
        for span in spans {
            self.push(span);
        }
        self.shaped = was_shaped && self.lays_out_as(&old_text, &old_spans);
        self.warning = warning;
    }

    /// Adds a span at the end: text with a look of its own, a link or an image.
    pub fn push(&mut self, span: Span) {
        self.spans.push((self.text.len(), span.style));
        self.text.push_str(&span.text);
        self.shaped = false;
    }

    /// Changes the colour of the text that has none of its own. The default is white. Unlike the node's colour, which
    /// multiplies it, it leaves the outline, the shadow and images alone.
    pub fn set_text_color(&mut self, color: Color) {
        self.text_color = color;
    }

    /// How many graphemes the text has: what a reader takes for one character each, spaces and line breaks included.
    pub fn grapheme_count(&self) -> usize {
        self.text.graphemes(true).count()
    }

    /// How many graphemes show, or `None` if that is not limited.
    pub fn revealed(&self) -> Option<usize> {
        self.revealed
    }

    /// Shows only the first `count` graphemes in reading order, or all of them with `None`. Each stays where it is in the
    /// whole text, which is not shaped again. The limit also holds for a text that is set later.
    pub fn set_revealed(&mut self, count: impl Into<Option<usize>>) {
        self.revealed = count.into();
        self.reveals = self.reveals.wrapping_add(1);
    }

    /// Changes with every call of [`set_revealed`](Self::set_revealed).
    pub(crate) fn reveals(&self) -> u32 {
        self.reveals
    }

    /// The x at which what shows of `cell` starts and ends, if anything does. A ligature is shared out evenly.
    pub(super) fn shown(&self, cell: &Cell) -> Option<[f32; 2]> {
        let count = self.revealed.unwrap_or(usize::MAX).checked_sub(cell.graphemes.start).filter(|&count| count > 0)?;
        let [from, to] = cell.ends;
        if count >= cell.graphemes.len() {
            return Some(cell.ends);
        }
        (from != to).then(|| [from, from + (to - from) * count as f32 / cell.graphemes.len() as f32])
    }

    /// The target of the link that shows at `point`, which is measured from the top left of the text, y down.
    pub(crate) fn link_at(&self, point: Vec2) -> Option<&Arc<str>> {
        let point = point / self.layout.unit;
        let mut in_row = self.layout.marked.iter().filter(|marked| (marked.row[0]..marked.row[1]).contains(&point.y));
        in_row.find_map(|marked| {
            let [from, to] = self.shown(&marked.cell)?;
            let link = self.spans.get(marked.cell.span)?.1.link.as_ref();
            link.filter(|_| (from.min(to)..=from.max(to)).contains(&point.x))
        })
    }

    pub(crate) fn has_links(&self) -> bool {
        self.spans.iter().any(|(_, style)| style.link.is_some())
    }

    /// Whether the layout of `text` in `spans` would serve for this label's.
    pub(super) fn lays_out_as(&self, text: &str, spans: &[(usize, SpanStyle)]) -> bool {
        self.text == text
            && self.spans.len() == spans.len()
            && self.spans.iter().zip(spans).all(|(a, b)| a.0 == b.0 && a.1.lays_out_as(&b.1))
    }
}
