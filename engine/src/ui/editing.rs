//! What keys, the pointer and input methods do to a text field.

use super::{Edited, Submitted, TextField};
use crate::director::Director;
use crate::event::types::{TextComposing, TextInput};
use crate::input::Key;
use crate::scheduler::Timer;
use crate::tree::Id;
use glam::Vec2;
use unicode_segmentation::UnicodeSegmentation;

pub(super) fn shift(d: &Director) -> bool {
    d.input().down(Key::ShiftLeft) || d.input().down(Key::ShiftRight)
}

/// Whether Ctrl or Cmd is down. With Alt as well it is AltGr, which types.
fn command(d: &Director) -> bool {
    let down = |keys: &[Key]| keys.iter().any(|&key| d.input().down(key));
    down(&[Key::ControlLeft, Key::ControlRight, Key::SuperLeft, Key::SuperRight])
        && !down(&[Key::AltLeft, Key::AltRight])
}

pub(super) fn listen(d: &mut Director, id: Id<TextField>) {
    let has_focus = move |d: &Director| d.focused() == Some(id.untyped());
    d.listen(id, move |_, d, typed: &TextInput| {
        if has_focus(d) {
            d.stop_propagation();
            insert(d, id, &typed.text);
        }
    });
    d.listen(id, move |_, d, unfinished: &TextComposing| {
        if has_focus(d) {
            d.content_mut(id).into_iter().for_each(|field| field.compose(&unfinished.text));
        }
    });
    d.schedule(id, Timer::every(0.5).once_a_frame(), move |_, d| {
        if has_focus(d) {
            d.content_mut(id).into_iter().for_each(|field| field.caret_lit ^= true);
        }
    });
}

fn insert(d: &mut Director, id: Id<TextField>, text: &str) -> Option<()> {
    let field = d.content_mut(id)?;
    field.compose("");
    field.caret_lit = true;
    if field.insert(text) {
        let text = field.text().into();
        d.emit_from(id, Edited { text });
    }
    Some(())
}

fn place_caret(d: &mut Director, id: Id<TextField>, offset: usize, selecting: bool) -> Option<()> {
    let field = d.content_mut(id)?;
    (field.caret, field.mark, field.caret_lit) = (offset, if selecting { field.mark } else { offset }, true);
    Some(())
}

pub(super) fn point(d: &mut Director, id: Id<TextField>, local: Vec2, dragging: bool) -> Option<()> {
    let offset = d.content(id).filter(|field| field.composing.is_empty())?.offset_at(local.x - d[id].rect().min.x);
    place_caret(d, id, offset, dragging || shift(d))
}

/// Gives `None` for a key that is left to move the focus.
pub(super) fn press(d: &mut Director, id: Id<TextField>, key: Key) -> Option<()> {
    let (field, selecting, command) = (d.content(id)?, shift(d), command(d));
    let (text, caret, selection) = (field.text().to_owned(), field.caret, field.selection());
    let (before, after) = match command {
        true => (text[..caret].unicode_word_indices().next_back(), text[caret..].unicode_word_indices().next()),
        false => (text[..caret].grapheme_indices(true).next_back(), text[caret..].grapheme_indices(true).next()),
    };
    let (before, after) =
        (before.map_or(0, |part| part.0), after.map_or(text.len(), |part| caret + part.0 + part.1.len()));
    match key {
        _ if !field.composing.is_empty() => Some(()),
        Key::Left if !selecting && !selection.is_empty() => place_caret(d, id, selection.start, false),
        Key::Right if !selecting && !selection.is_empty() => place_caret(d, id, selection.end, false),
        Key::Left => place_caret(d, id, before, selecting),
        Key::Right => place_caret(d, id, after, selecting),
        Key::Home => place_caret(d, id, 0, selecting),
        Key::End => place_caret(d, id, text.len(), selecting),
        Key::Backspace | Key::Delete => {
            if selection.is_empty() {
                place_caret(d, id, if key == Key::Delete { after } else { before }, true);
            }
            insert(d, id, "")
        }
        Key::A if command => place_caret(d, id, 0, false).and_then(|()| place_caret(d, id, text.len(), true)),
        Key::C | Key::X if command && !selection.is_empty() => {
            d.copy_text(&text[selection]);
            if key == Key::X { insert(d, id, "") } else { Some(()) }
        }
        Key::Tab | Key::Up | Key::Down | Key::Escape => None,
        _ => {
            match key {
                Key::V if command => d.paste_text(),
                Key::Enter | Key::NumpadEnter => d.emit_from(id, Submitted { text }),
                _ => {}
            }
            Some(())
        }
    }
}
