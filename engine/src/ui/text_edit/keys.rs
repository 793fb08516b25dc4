//! What keys do to text.

use super::{Editable, edit, steer, with_page};
use crate::ui::{Submitted, focused};
use crate::{AnyButton, CaretMove, Director, Id, Key};

fn any_down(d: &Director, keys: &[Key]) -> bool {
    keys.iter().any(|&key| d.input().raw_down(key))
}

pub(super) fn shift(d: &Director) -> bool {
    any_down(d, &[Key::ShiftLeft, Key::ShiftRight])
}

/// Whether Ctrl or Cmd is down. With Alt as well it is AltGr, which types.
fn command(d: &Director) -> bool {
    any_down(d, &[Key::ControlLeft, Key::ControlRight, Key::SuperLeft, Key::SuperRight])
        && !any_down(d, &[Key::AltLeft, Key::AltRight])
}

/// Returns whether the widget takes the button. One that it does not is left to move the focus.
pub(in crate::ui) fn take_button<W: Editable>(d: &mut Director, me: Id<W>, button: AnyButton) -> bool {
    let (AnyButton::Key(key), Some(page)) = (button, d.content(me).map(W::page)) else { return false };
    let (many_lines, selecting, command) = (page.many_lines, shift(d), command(d));
    if focused(d) != Some(me.untyped()) {
        return false;
    }
    if page.editor.is_composing() {
        return true;
    }
    let either = |plain: CaretMove, with_command: CaretMove| if command { with_command } else { plain };
    let go = |d: &mut Director, how: CaretMove| {
        steer(d, me, |editor, sizing| editor.move_caret(sizing, how, selecting));
    };
    let delete = |d: &mut Director, how: CaretMove| edit(d, me, |editor, sizing| editor.delete(sizing, how));
    match key {
        Key::Left => go(d, either(CaretMove::Left, CaretMove::WordLeft)),
        Key::Right => go(d, either(CaretMove::Right, CaretMove::WordRight)),
        Key::Home => go(d, either(CaretMove::RowStart, CaretMove::Start)),
        Key::End => go(d, either(CaretMove::RowEnd, CaretMove::End)),
        Key::Up if many_lines => go(d, CaretMove::Rows(-1)),
        Key::Down if many_lines => go(d, CaretMove::Rows(1)),
        Key::PageUp | Key::PageDown if many_lines => {
            let rows = turn_page(d, me, if key == Key::PageUp { -1 } else { 1 });
            go(d, CaretMove::Rows(rows));
        }
        Key::Backspace => delete(d, either(CaretMove::Back, CaretMove::WordBack)),
        Key::Delete => delete(d, either(CaretMove::Forward, CaretMove::WordForward)),
        Key::Enter | Key::NumpadEnter if many_lines && !command => edit(d, me, |editor, _| editor.insert("\n")),
        Key::Enter | Key::NumpadEnter => {
            let text = page.editor.text().to_owned();
            d.emit_from(me, Submitted { text });
        }
        Key::Tab | Key::Up | Key::Down | Key::Escape => return false,
        _ if command => shortcut(d, me, key),
        _ => {}
    }
    true
}

/// Scrolls by the rows that are in view, and returns that number with the sign of `way`.
fn turn_page<W: Editable>(d: &mut Director, me: Id<W>, way: i32) -> i32 {
    let turned = with_page(d, me, |page, _| {
        let rows = page.rows_in_view() * way;
        page.scroll_by(rows as f32 * page.row_height);
        rows
    });
    turned.unwrap_or(way)
}

fn shortcut<W: Editable>(d: &mut Director, me: Id<W>, key: Key) {
    let (Some(letter), Some(page)) = (d.input().letter(key), d.content(me).map(W::page)) else { return };
    let selection = page.editor.selection();
    match letter {
        'a' => _ = steer(d, me, |editor, _| editor.select(0, usize::MAX)),
        'c' | 'x' if !selection.is_empty() => {
            let text = page.editor.text()[selection].to_owned();
            d.copy_text(text);
            if letter == 'x' {
                edit(d, me, |editor, _| editor.insert(""));
            }
        }
        'v' if page.many_lines => d.paste_lines(),
        'v' => d.paste_text(),
        'z' if !shift(d) => edit(d, me, |editor, _| editor.undo()),
        'z' | 'y' => edit(d, me, |editor, _| editor.redo()),
        _ => {}
    }
}
