//! Which view takes a drag, and where what it cannot use goes.

use super::{Touch, following};
use crate::ui;
use crate::ui::scroll::{scroller, scroller_mut};
use crate::{Director, Id, Pointer, Vec2};

impl Touch {
    /// The view that takes a drag. On the axis that the drag mostly follows, and failing that on the other, it is the
    /// innermost that has more to show that way, or else the innermost that scrolls at all.
    pub(super) fn taker(&self, d: &Director, pointer: &Pointer) -> Option<usize> {
        let rank = |view: Id, across: bool| {
            let (own, way) = (scroller(d, view)?, following(d, view, self.place, self.place - pointer.start));
            let axis = usize::from((way.y.abs() >= way.x.abs()) != across);
            let along = &own.axes[axis];
            let is_far = way[axis].abs() > ui::widget(d, view)?.theme().gap;
            let can = self.may_hold(d, view, axis) && (along.reach > 0.0 || own.plain);
            can.then_some(((across, !along.has_room(way[axis].into()), along.reach <= 0.0), is_far))
        };
        let places = (0..self.views.len()).flat_map(|at| [(at, false), (at, true)]);
        let (_, at, is_far) =
            places.filter_map(|(at, across)| rank(self.views[at], across).map(|(rank, far)| (rank, at, far))).min()?;
        is_far.then_some(at)
    }

    /// Moves the taker with the pointer. What is left at its end moves the views around it, and then stretches it.
    /// Pages neither pass a part of a drag on nor take one, since they would be left half turned.
    pub(super) fn drag(&mut self, d: &mut Director, taker: usize, axis: usize, way: Vec2) {
        let first = self.views[taker];
        let whole = f64::from(following(d, first, self.place, way)[axis]);
        if whole == 0.0 || !self.may_hold(d, first, axis) {
            return;
        }
        let is_free = |d: &Director, view: Id| scroller(d, view).is_some_and(|scroller| !scroller.paged);
        let mut share = 1.0;
        for at in taker..self.views.len() {
            let view = self.views[at];
            let distance = f64::from(following(d, view, self.place, way)[axis]) * share;
            let has_room = scroller(d, view).is_some_and(|scroller| scroller.axes[axis].has_room(distance));
            if view != first && !(has_room && is_free(d, first) && is_free(d, view) && self.may_hold(d, view, axis)) {
                continue;
            }
            self.hold(d, view, axis);
            let Some(scroller) = scroller_mut(d, view) else { return };
            let left = scroller.axes[axis].drag(distance);
            scroller.round(axis);
            self.moved[axis] = Some(view);
            if left == 0.0 {
                return;
            }
            share *= left / distance;
        }
        self.moved[axis] = Some(first);
        if let Some(scroller) = scroller_mut(d, first).filter(|scroller| scroller.axes[axis].reach > 0.0) {
            scroller.axes[axis].overdraw(whole * share);
        }
    }

    pub(super) fn drag_bar(&mut self, d: &mut Director, axis: usize, gearing: f64, way: Vec2) {
        let view = self.views[0];
        let distance = -f64::from(following(d, view, self.place, way)[axis]) * gearing;
        self.hold(d, view, axis);
        if let Some(scroller) = scroller_mut(d, view) {
            scroller.axes[axis].drag(if scroller.plain { f64::from(distance as f32) } else { distance });
            scroller.round(axis);
        }
    }
}
