//! Laying out text in a bitmap font.

use super::shaping::Face;
use super::{Align, Glyph, Layout, TextStyle};
use crate::asset::BitmapFont;
use glam::Vec2;

/// A character, its span, and where its pen starts and ends on the line.
type Placed = (char, usize, f32, f32);

/// Positions are in the font's own pixels, and the size in the label's units.
pub(super) fn lay_out<'a>(
    font: &BitmapFont,
    spans: impl Iterator<Item = &'a str>,
    style: &TextStyle,
    layout: &mut Layout,
) {
    let scale = style.size() / font.size;
    let (limit, step) = (style.wrap().map(|width| width / scale), style.line_height() / scale);
    let characters = spans.enumerate().flat_map(|(span, text)| text.chars().map(move |character| (character, span)));
    let mut lines: Vec<Vec<Placed>> = vec![Vec::new()];
    for (character, span) in characters.filter(|&(character, _)| character != '\r') {
        if character == '\n' {
            lines.push(Vec::new());
            continue;
        }
        let Some(line) = lines.last_mut() else { continue };
        append(font, line, character, span);
        if line.len() > 1 && !character.is_whitespace() && limit.is_some_and(|limit| line[line.len() - 1].3 > limit) {
            // After the last space, or else within the word.
            let start =
                line.iter().rposition(|placed| placed.0.is_whitespace()).map_or(line.len() - 1, |space| space + 1);
            let mut next = Vec::new();
            line.drain(start..).for_each(|(character, span, ..)| append(font, &mut next, character, span));
            lines.push(next);
        }
    }
    let end = |line: &[Placed]| line.last().map_or(0.0, |last| last.3);
    let width = limit.unwrap_or_else(|| lines.iter().map(|line| end(line)).fold(0.0, f32::max));
    layout.size = Vec2::new(width, step * lines.len() as f32) * scale;
    if let Some(clusters) = &mut layout.clusters {
        for &(character, _, left, right) in &lines[0] {
            let start = clusters.last().map_or(0, |last| last.0.end);
            clusters.push((start..start + character.len_utf8(), [left * scale, right * scale]));
        }
    }
    for (row, line) in lines.iter_mut().enumerate() {
        line.retain(|placed| !placed.0.is_whitespace());
        let shift = match style.align {
            Align::Start | Align::Left => 0.0,
            Align::Center => ((width - end(line) - line.first().map_or(0.0, |first| first.2)) / 2.0).floor(),
            Align::Right => width - end(line),
        };
        let glyph = |&(character, span, x, _): &Placed| Glyph {
            face: Face::Bitmap(character),
            position: Vec2::new(x + shift, row as f32 * step),
            span,
        };
        layout.glyphs.extend(line.iter().map(glyph));
    }
}

fn append(font: &BitmapFont, line: &mut Vec<Placed>, character: char, span: usize) {
    let start = line.last().map_or(0.0, |last| last.3 + font.kerning.get(&(last.0, character)).unwrap_or(&0.0));
    let advance = match font.glyphs.get(&character) {
        None if character.is_whitespace() => font.glyphs.get(&' ').map_or(font.size / 3.0, |space| space.advance),
        _ => font.glyph(character).map_or(0.0, |glyph| glyph.advance),
    };
    line.push((character, span, start, start + advance));
}
