//! What the mouse and fingers do to text.

use super::keys::shift;
use super::{Editable, steer, with_page};
use crate::{Director, DoubleTap, Id, Phase, Pointer, PointerId, Timer, Vec2};

/// The key of the timer that keeps a selection growing while the mouse is held above or below an area.
const SELECTING: &str = "selecting";

pub(super) fn listen<W: Editable>(d: &mut Director, me: Id<W>) {
    let mut scrolling = None;
    d.listen_to(me, me, move |_, d, pointer: &Pointer| {
        if !pointer.is_primary() {
            return;
        }
        if pointer.phase != Phase::Move {
            scrolling.take_if(|finger| *finger == pointer.id);
            d.unschedule(me, SELECTING);
        }
        let Some(widget) = d.content(me).filter(|widget| widget.base().enabled) else { return };
        let many_lines = widget.page().many_lines;
        if many_lines && matches!(pointer.id, PointerId::Touch(_)) {
            scroll(d, me, pointer, &mut scrolling);
        } else {
            select(d, me, pointer, many_lines);
        }
    });
    d.listen_to(me, me, move |_, d, _: &DoubleTap| {
        if d.content(me).is_some_and(|widget| widget.base().enabled) {
            steer(d, me, |editor, _| editor.select_word());
        }
    });
}

fn select<W: Editable>(d: &mut Director, me: Id<W>, pointer: &Pointer, many_lines: bool) {
    match pointer.phase {
        Phase::Down => point(d, me, pointer.position, shift(d)),
        Phase::Move => point(d, me, pointer.position, true),
        _ => return,
    }
    // A finger that goes up or down is left to a list around the widget.
    let way = (pointer.position - pointer.start).abs();
    if pointer.is_drag() && (way.x > way.y || matches!(pointer.id, PointerId::Mouse(_))) {
        d.capture_pointer();
    }
    if many_lines && pointer.is_drag() && !d.is_scheduled(me, SELECTING) {
        d.schedule(me, Timer::every(0.05).once_a_frame().key(SELECTING), move |_, d| {
            let mouse = d.input().mouse();
            if !d.hit_test(me, mouse) {
                point(d, me, mouse, true);
            }
        });
    }
}

/// A finger scrolls an area if that can go its way. Only a tap places the caret.
fn scroll<W: Editable>(d: &mut Director, me: Id<W>, pointer: &Pointer, scrolling: &mut Option<PointerId>) {
    if scrolling.is_some_and(|finger| finger != pointer.id) {
        return;
    }
    if pointer.phase == Phase::Up && !pointer.is_drag() {
        point(d, me, pointer.position, shift(d));
    }
    if pointer.phase != Phase::Move || !pointer.is_drag() {
        return;
    }
    let from = if scrolling.is_some() { pointer.position - pointer.delta } else { pointer.start };
    let (Some(from), Some(to)) = (d.screen_to_node(me, from), d.screen_to_node(me, pointer.position)) else { return };
    let way = to - from;
    let is_ours = scrolling.is_some() || way.y.abs() > way.x.abs();
    if is_ours && with_page(d, me, |page, _| page.scroll_by(way.y)) == Some(true) {
        *scrolling = Some(pointer.id);
        d.capture_pointer();
    }
}

fn point<W: Editable>(d: &mut Director, me: Id<W>, on_screen: Vec2, selecting: bool) {
    let Some(local) = d.screen_to_node(me, on_screen) else { return };
    with_page(d, me, |page, sizing| {
        let in_text = local - page.origin();
        page.editor.point(sizing, in_text, selecting);
        page.show_caret();
    });
}
