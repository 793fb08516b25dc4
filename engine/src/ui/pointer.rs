//! What the pointer and the wheel do to any widget.

use super::registry::{lineage, methods};
use super::{widget, widget_mut};
use crate::{Director, Hover, Id, Phase, Pointer, Vec2, Wheel};

pub(super) fn listen(d: &mut Director, id: Id) {
    let Some(base) = widget(d, id) else { return };
    let (solid, clickable) = (base.solid, base.clickable);
    if clickable {
        d.set_sends_clicks(id, true);
    }
    if !solid {
        return;
    }
    d.listen_to(id, id, move |_, d, pointer: &Pointer| {
        if pointer.phase == Phase::Down {
            d.consume_pointer(pointer.id);
        }
        if clickable {
            point(d, id, pointer);
        }
    });
    d.listen_to(id, id, move |_, d, hover: &Hover| {
        if let Some(base) = widget_mut(d, id) {
            base.hovered = hover.entered;
        }
    });
    d.listen_to(id, id, move |_, d, wheel: &Wheel| turn(d, id, wheel.delta));
}

fn point(d: &mut Director, id: Id, pointer: &Pointer) {
    if !pointer.is_primary() {
        return;
    }
    let (on_it, is_click) = (d.hit_test(id, pointer.position), d.is_click_on(id, pointer));
    let Some(base) = widget_mut(d, id) else { return };
    base.pressed = base.enabled && on_it && matches!(pointer.phase, Phase::Down | Phase::Move);
    match pointer.phase {
        Phase::Down if base.enabled && base.focusable => super::focus(d, id),
        Phase::Up if base.enabled && is_click => super::listing::click(d, id),
        _ => {}
    }
}

/// Offers the wheel to a widget and to those around it. Nothing behind hears it, whether or not one has a use for it.
fn turn(d: &mut Director, id: Id, lines: Vec2) {
    d.stop_propagation();
    d.consume_wheel();
    for above in lineage(d, id).collect::<Vec<_>>() {
        let Some(base) = widget(d, above) else { continue };
        let is_last = base.modal;
        if methods(d, above).is_some_and(|methods| (methods.take_wheel)(d, above, lines)) || is_last {
            return;
        }
    }
}
