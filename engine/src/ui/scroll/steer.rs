//! Scrolling by the wheel, by keys and to the focus.

use super::{scroller, scroller_mut, spacing, touch, views_from};
use crate::ui::{self, Intent};
use crate::{Director, Id, Rect, Vec2};

/// Scrolls a view by a turn of the wheel. Returns false if it is at its end, or the turn suits a view around it better.
pub(in crate::ui) fn take_wheel(d: &mut Director, view: Id, lines: Vec2) -> bool {
    let (Some(own), Some(widget)) = (scroller(d, view), ui::widget(d, view)) else { return false };
    if !widget.enabled || !lines.is_finite() {
        return false;
    }
    let mut lines = Vec2::new(lines.x, -lines.y);
    let most = usize::from(lines.y.abs() >= lines.x.abs());
    if !own.scrolls[most] {
        if views_from(d, view).any(|(_, outer)| outer.scrolls[most] && outer.axes[most].reach > 0.0) {
            return false;
        }
        // Most mice have only the one wheel.
        lines.x = lines.y;
    }
    if own.pitch > 0.0 {
        let lines = lines[own.main()];
        return wheel_pages(d, view, lines);
    }
    let (way, axes) = (lines * widget.theme().height, own.axes);
    let mut used = false;
    for (axis, along) in axes.into_iter().enumerate() {
        let distance = f64::from(way[axis]);
        if along.has_room(distance)
            && let Some(scroller) = scroller_mut(d, view).filter(|scroller| scroller.scrolls[axis])
        {
            scroller.jump(axis, along.within(along.goal() + distance));
            used = true;
        }
    }
    used
}

/// A line turns a page. A trackpad sends many small turns, so those are passed over until the page has nearly arrived.
fn wheel_pages(d: &mut Director, view: Id, lines: f32) -> bool {
    let Some(own) = scroller_mut(d, view) else { return false };
    let along = own.axes[own.main()];
    if along.is_moving() && (along.goal() - along.offset()).abs() > own.pitch / 10.0 {
        return true;
    }
    if !along.has_room(lines.into()) {
        return false;
    }
    own.wheeled = if own.wheeled * lines > 0.0 { own.wheeled + lines } else { lines };
    if own.wheeled.abs() >= 1.0 {
        own.wheeled = 0.0;
        own.turn(own.page().saturating_add_signed(lines.signum() as isize), true);
    }
    true
}

/// Scrolls a view that has the focus itself by a step or a page. Returns false at its end, so that the focus moves on.
pub(in crate::ui) fn take_intent(d: &mut Director, view: Id, intent: Intent) -> bool {
    let (Some(way), Some(own), Some(widget)) = (intent.direction(), scroller(d, view), ui::widget(d, view)) else {
        return false;
    };
    let (axis, sign) = (usize::from(way.y != 0.0), f64::from(way.x - way.y));
    let along = own.axes[axis];
    if ui::focused(d) != Some(view) || !own.scrolls[axis] || !along.has_room(sign) {
        return false;
    }
    let step = if own.pitch > 0.0 { own.pitch } else { f64::from(widget.theme().height * 2.0).min(along.view) };
    if let Some(scroller) = scroller_mut(d, view) {
        scroller.ease(axis, along.within(along.goal() + sign * step));
    }
    true
}

/// Scrolls a view so that a node below it shows.
pub(in crate::ui) fn reveal(d: &mut Director, view: Id, inner: Id) {
    let (Some(rect), Some(own)) = (resting_place(d, view, inner), scroller(d, view)) else { return };
    let frame = d[view].rect().grow(-spacing(d, view)[0]);
    let starts =
        [own.offset(0) + f64::from(rect.min.x - frame.min.x), own.offset(1) + f64::from(frame.max.y - rect.max.y)];
    for (axis, start) in starts.into_iter().enumerate() {
        bring(d, view, axis, start, rect.size()[axis].into());
    }
}

/// Where `inner` lies in a view's space once the views between the two have come to rest, as far as it shows in those.
fn resting_place(d: &Director, view: Id, inner: Id) -> Option<Rect> {
    let (mut node, mut rect) = (inner, d.get(inner)?.rect());
    loop {
        rect = rect.transformed(d[node].transform());
        node = d.parent(node)?;
        if node == view {
            return rect.size().is_finite().then_some(rect);
        }
        if let Some(between) = scroller(d, node) {
            let [x, y] = between.axes.map(|axis| (axis.goal() - axis.offset()) as f32);
            let frame = d[node].rect();
            let [min, max] =
                [rect.min, rect.max].map(|corner| (corner + Vec2::new(-x, y)).max(frame.min).min(frame.max));
            rect = Rect { min, max };
        }
    }
}

/// Scrolls as little as shows a stretch of the content. `start` is the offset that puts it first. Of one that is longer
/// than the view, the start shows.
pub(super) fn bring(d: &mut Director, view: Id, axis: usize, start: f64, length: f64) {
    let Some(own) = scroller(d, view).filter(|own| own.scrolls[axis]) else { return };
    let along = own.axes[axis];
    let room = along.view - f64::from(spacing(d, view)[0]) * 2.0;
    let to = along.within(if own.pitch > 0.0 {
        ((start + length.min(room) / 2.0) / own.pitch).floor() * own.pitch
    } else {
        along.goal().max(start + length - room).min(start)
    });
    // A press gives the focus, and must not move what it has pressed.
    if !own.plain && (touch::is_on(d, view) || (to == along.goal() && !along.is_gliding())) {
        return;
    }
    let is_new = own.first_frame == Some(d.frame_count());
    if let Some(scroller) = scroller_mut(d, view) {
        if is_new { scroller.jump(axis, to) } else { scroller.ease(axis, to) }
    }
}
