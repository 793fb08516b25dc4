//! Laying out text in a bitmap font.

use super::shaping::Face;
use super::{Align, Glyph, Layout, TextStyle};
use crate::asset::BitmapFont;
use glam::Vec2;

/// A character on a line.
struct Placed {
    character: char,
    span: usize,
    /// Where its pen starts and ends.
    left: f32,
    right: f32,
}

/// Positions are in the font's own pixels, and the size in the label's units.
pub(super) fn lay_out<'a>(
    font: &BitmapFont,
    spans: impl Iterator<Item = &'a str>,
    style: &TextStyle,
    layout: &mut Layout,
) {
    let scale = style.size() / font.size;
    let limit = style.wrap().map(|width| width / scale);
    let step = style.line_height() / scale;
    let characters = spans.enumerate().flat_map(|(span, text)| text.chars().map(move |character| (character, span)));
    let mut lines: Vec<Vec<Placed>> = vec![Vec::new()];
    for (character, span) in characters.filter(|&(character, _)| character != '\r') {
        if character == '\n' {
            lines.push(Vec::new());
            continue;
        }
        let Some(line) = lines.last_mut() else { continue };
        append(font, line, character, span);
        if line.len() > 1 && !character.is_whitespace() && limit.is_some_and(|limit| line[line.len() - 1].right > limit)
        {
            // After the last space, or else within the word.
            let start = line
                .iter()
                .rposition(|placed| placed.character.is_whitespace())
                .map_or(line.len() - 1, |space| space + 1);
            let mut next = Vec::new();
            for placed in line.drain(start..) {
                append(font, &mut next, placed.character, placed.span);
            }
            lines.push(next);
        }
    }
    let end = |line: &[Placed]| line.last().map_or(0.0, |last| last.right);
    let width = limit.unwrap_or_else(|| lines.iter().map(|line| end(line)).fold(0.0, f32::max));
    layout.size = Vec2::new(width, step * lines.len() as f32) * scale;
    if let Some(clusters) = &mut layout.clusters {
        for &Placed { character, left, right, .. } in &lines[0] {
            let start = clusters.last().map_or(0, |last| last.0.end);
            clusters.push((start..start + character.len_utf8(), [left * scale, right * scale]));
        }
    }
    for (row, line) in lines.iter_mut().enumerate() {
        line.retain(|placed| !placed.character.is_whitespace());
        let shift = match style.align {
            Align::Start | Align::Left => 0.0,
            Align::Center => ((width - end(line) - line.first().map_or(0.0, |first| first.left)) / 2.0).floor(),
            Align::Right => width - end(line),
        };
        let glyph = |&Placed { character, span, left, .. }: &Placed| Glyph {
            face: Face::Bitmap(character),
            position: Vec2::new(left + shift, row as f32 * step),
            span,
        };
        layout.glyphs.extend(line.iter().map(glyph));
    }
}

fn append(font: &BitmapFont, line: &mut Vec<Placed>, character: char, span: usize) {
    let start =
        line.last().map_or(0.0, |last| last.right + font.kerning.get(&(last.character, character)).unwrap_or(&0.0));
    let advance = match font.glyphs.get(&character) {
        None if character.is_whitespace() => font.glyphs.get(&' ').map_or(font.size / 3.0, |space| space.advance),
        _ => font.glyph(character).map_or(0.0, |glyph| glyph.advance),
    };
    line.push(Placed { character, span, left: start, right: start + advance });
}
