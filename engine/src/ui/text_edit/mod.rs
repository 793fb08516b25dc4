//! What a text field and a text area share: the text in its well, and its answers to keys and pointers.

mod area;
mod keys;
mod page;
mod pointer;

pub use area::TextArea;
pub(super) use keys::take_button;
pub(super) use page::Page;

use super::{Edited, Element, Value, focused};
use crate::{Director, Id, Pasted, Sizing, TextComposing, TextEditor, TextInput, Timer};

/// A widget that shows a [`Page`].
pub(super) trait Editable: Element {
    fn page(&self) -> &Page;
    fn page_mut(&mut self) -> &mut Page;
}

/// Sets up a widget that has just been made.
pub(super) fn listen<W: Editable>(d: &mut Director, me: Id<W>) {
    let has_focus = move |d: &Director| focused(d) == Some(me.untyped());
    let insert = move |d: &mut Director, text: &str| {
        if has_focus(d) {
            d.stop_propagation();
            edit(d, me, |editor, _| editor.insert(text));
        }
    };
    d.listen(me, move |_, d, typed: &TextInput| insert(d, &typed.text));
    d.listen(me, move |_, d, pasted: &Pasted| insert(d, &pasted.text));
    d.listen(me, move |_, d, unfinished: &TextComposing| {
        if has_focus(d) {
            steer(d, me, |editor, _| editor.compose(&unfinished.text, unfinished.cursor.map(|(_, end)| end)));
        }
    });
    d.schedule(me, Timer::every(0.5).once_a_frame(), move |_, d| {
        if has_focus(d)
            && let Some(widget) = d.content_mut(me)
        {
            widget.page_mut().caret_lit ^= true;
        }
    });
    pointer::listen(d, me);
}

pub(super) fn drop_unfinished<W: Editable>(d: &mut Director, me: Id<W>) {
    if let Some(widget) = d.content_mut(me) {
        widget.page_mut().editor.compose("", None);
    }
}

/// Takes a text as if the player had typed it over all that was there.
pub(super) fn enter_value<W: Editable>(d: &mut Director, me: Id<W>, value: Value) {
    if let Value::Text(text) = value {
        edit(d, me, |editor, _| {
            editor.select(0, usize::MAX);
            editor.insert(&text)
        });
    }
}

/// Lends `work` the page, fitted to the widget as that is now, and what measures its text.
fn with_page<W: Editable, T>(d: &mut Director, me: Id<W>, work: impl FnOnce(&mut Page, &mut Sizing) -> T) -> Option<T> {
    let rect = d.get(me)?.rect();
    // Reaching the widget to change it has it drawn again.
    let base = d.content_mut(me)?.base();
    let (theme, is_focused) = (base.theme(), base.is_focused());
    d.measure_with(me, |widget: &mut W, sizing| {
        let page = widget.page_mut();
        page.fit(sizing, rect, &theme, is_focused);
        work(page, sizing)
    })
}

/// Has the player work the editor, and then shows the caret.
fn steer<W: Editable, T>(
    d: &mut Director,
    me: Id<W>,
    work: impl FnOnce(&mut TextEditor, &mut Sizing) -> T,
) -> Option<T> {
    with_page(d, me, |page, sizing| {
        let result = work(&mut page.editor, sizing);
        page.show_caret();
        result
    })
}

/// As [`steer`], for `work` that returns whether it changed the text.
fn edit<W: Editable>(d: &mut Director, me: Id<W>, work: impl FnOnce(&mut TextEditor, &mut Sizing) -> bool) {
    let changed = steer(d, me, |editor, sizing| work(editor, sizing).then(|| editor.text().to_owned()));
    if let Some(text) = changed.flatten() {
        d.emit_from(me, Edited { text });
    }
}
