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
        if has_focus(d)
            && let Some(field) = d.content_mut(id)
        {
            field.compose(&unfinished.text);
        }
    });
    d.schedule(id, Timer::every(0.5).once_a_frame(), move |_, d| {
        if has_focus(d)
            && let Some(field) = d.content_mut(id)
        {
            field.caret_lit ^= true;
        }
    });
}

fn insert(d: &mut Director, id: Id<TextField>, text: &str) {
    let Some(field) = d.content_mut(id) else { return };
    field.compose("");
    field.caret_lit = true;
    if field.insert(text) {
        let text = field.text().into();
        d.emit_from(id, Edited { text });
    }
}

fn place_caret(d: &mut Director, id: Id<TextField>, offset: usize, selecting: bool) {
    let Some(field) = d.content_mut(id) else { return };
    field.caret = offset;
    if !selecting {
        field.mark = offset;
    }
    field.caret_lit = true;
}

pub(super) fn point(d: &mut Director, id: Id<TextField>, local: Vec2, dragging: bool) {
    let Some(field) = d.content(id).filter(|field| field.composing.is_empty()) else { return };
    let offset = field.offset_at(local.x - d[id].rect().min.x);
    place_caret(d, id, offset, dragging || shift(d));
}

/// Returns whether the field takes the key. One that it does not is left to move the focus.
pub(super) fn press(d: &mut Director, id: Id<TextField>, key: Key) -> bool {
    let Some(field) = d.content(id) else { return false };
    let (selecting, command) = (shift(d), command(d));
    let text = field.text().to_owned();
    let caret = field.caret;
    let selection = field.selection();
    let (before, after) = if command {
        (text[..caret].unicode_word_indices().next_back(), text[caret..].unicode_word_indices().next())
    } else {
        (text[..caret].grapheme_indices(true).next_back(), text[caret..].grapheme_indices(true).next())
    };
    let before = before.map_or(0, |part| part.0);
    let after = after.map_or(text.len(), |part| caret + part.0 + part.1.len());
    match key {
        _ if !field.composing.is_empty() => {}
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
            insert(d, id, "");
        }
        Key::A if command => {
            place_caret(d, id, 0, false);
            place_caret(d, id, text.len(), true);
        }
        Key::C | Key::X if command && !selection.is_empty() => {
            d.copy_text(&text[selection]);
            if key == Key::X {
                insert(d, id, "");
            }
        }
        Key::V if command => d.paste_text(),
        Key::Enter | Key::NumpadEnter => d.emit_from(id, Submitted { text }),
        Key::Tab | Key::Up | Key::Down | Key::Escape => return false,
        _ => {}
    }
    true
}
