//! What a text field and a text area share: the text in its well, and its answers to keys and pointers.

mod area;
mod keys;
mod page;
mod pointer;

pub use area::TextArea;
pub(super) use keys::take_button;
pub(super) use page::Page;

use super::{Edited, Element, Value, focused};
use crate::{Director, Id, Moment, Pasted, Sizing, TextComposing, TextEditor, TextInput, Timer};
use std::marker::PhantomData;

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
    keep_fitted(d, me);
}

/// Stands for the system that fits the pages of one type of widget.
struct Fitting<W>(PhantomData<W>);

/// Has the page fitted before each visit in which the widget has changed and is shown.
fn keep_fitted<W: Editable>(d: &mut Director, me: Id<W>) {
    d.watch::<Fitting<W>>(me);
    d.watch_contents::<Fitting<W>>(me);
    if d.get_global::<Fitting<W>>().is_some() {
        return;
    }
    d.set_global(Fitting::<W>(PhantomData));
    d.add_frame_hook(Moment::BeforeVisit, |d| {
        while let Some(id) = d.next_changed::<Fitting<W>>() {
            if let Some(me) = d.cast::<W>(id).filter(|&me| d.is_shown(me)) {
                read_page(d, me, |_, _| ());
            }
        }
    });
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
    // Reaching the widget to change it has it drawn again.
    d.content_mut(me)?;
    read_page(d, me, work)
}

/// As [`with_page`], for `work` that changes nothing that shows.
fn read_page<W: Editable, T>(d: &mut Director, me: Id<W>, work: impl FnOnce(&mut Page, &mut Sizing) -> T) -> Option<T> {
    let rect = d.get(me)?.rect();
    let base = d.content(me)?.base();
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
