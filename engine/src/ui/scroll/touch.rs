//! A pointer on views, from when it lands until they glide on without it.

mod drag;

use super::trail::Trail;
use super::{Scrolling, dt_of, scroller, scroller_mut, views_from};
use crate::ui;
use crate::{Director, Id, Phase, Pointer, PointerId, Vec2};

/// A pointer that stops a view which is faster than this does nothing else: it presses no row.
const CATCH: f64 = 60.0;

#[derive(Clone, Copy)]
enum Grip {
    /// It has yet to go anywhere.
    Waiting,
    /// It drags the content of the view at this place in the list.
    Content(usize),
    /// It drags the bar of an axis of the innermost view. The last is what a unit of its way scrolls by.
    Bar(usize, f64),
}

/// A pointer that has landed on a view. All the views around that hear it too, and share this.
pub(super) struct Touch {
    pointer: PointerId,
    /// Those views, from the inside out.
    views: Vec<Id>,
    /// The one that has captured it.
    captor: Option<Id>,
    grip: Grip,
    /// The axes of views that it holds still.
    held: Vec<(Id, usize)>,
    /// The view that it last moved on each axis, which glides on.
    moved: [Option<Id>; 2],
    place: Vec2,
    trail: Trail,
    ended: Option<Phase>,
}

/// How far a view scrolls on each axis if its content follows a pointer that has come by `way` to `place`.
fn following(d: &Director, view: Id, place: Vec2, way: Vec2) -> Vec2 {
    let (Some(to), Some(from)) = (d.screen_to_node(view, place), d.screen_to_node(view, place - way)) else {
        return Vec2::ZERO;
    };
    Vec2::new(from.x - to.x, to.y - from.y)
}

pub(super) fn hear(d: &mut Director, view: Id, pointer: &Pointer) {
    let touches = &mut d.global_or_default::<Scrolling>().touches;
    let known = touches.iter().position(|touch| touch.pointer == pointer.id && touch.ended.is_none());
    let mut touch = match known {
        Some(at) => touches.remove(at),
        None if pointer.phase == Phase::Down => Touch::new(d, view, pointer),
        None => return,
    };
    // The others hear `Cancel` when one captures.
    if touch.captor.is_none_or(|captor| captor == view) {
        match pointer.phase {
            Phase::Down => touch.land(d, view, pointer),
            Phase::Move => touch.follow(d, view, pointer),
            phase => touch.ended = Some(phase),
        }
    }
    if pointer.phase == Phase::Up && !matches!(touch.grip, Grip::Waiting) {
        touch.follow(d, view, pointer);
    }
    d.global_or_default::<Scrolling>().touches.push(touch);
}

/// Notes where the pointers are at the end of this frame's time, and lets go for those that have ended.
pub(super) fn end_frame(d: &mut Director) {
    let mut touches = std::mem::take(&mut d.global_or_default::<Scrolling>().touches);
    touches.retain_mut(|touch| {
        // A view that has been removed hears no end.
        let hearing = touch.captor.or(touch.views.iter().copied().find(|&view| d.get(view).is_some()));
        let hearing = hearing.filter(|&view| d.get(view).is_some());
        touch.trail.note(hearing.map_or(0.0, |view| dt_of(d, view)), touch.place);
        let is_over = touch.ended.is_some() || hearing.is_none();
        if is_over {
            touch.let_go(d);
        }
        !is_over
    });
    d.global_or_default::<Scrolling>().touches = touches;
}

/// Whether a pointer is down on a view.
pub(super) fn is_on(d: &Director, view: Id) -> bool {
    let on_it = |touch: &Touch| touch.ended.is_none() && touch.views.contains(&view);
    d.get_global::<Scrolling>().is_some_and(|scrolling| scrolling.touches.iter().any(on_it))
}

impl Touch {
    fn new(d: &Director, view: Id, pointer: &Pointer) -> Self {
        let views = views_from(d, view).filter(|(_, scroller)| scroller.plain || pointer.is_primary());
        Self {
            pointer: pointer.id,
            views: views.map(|(view, _)| view).collect(),
            captor: None,
            grip: Grip::Waiting,
            held: Vec::new(),
            moved: [None; 2],
            place: pointer.position,
            trail: Trail::default(),
            ended: None,
        }
    }

    fn capture(&mut self, d: &mut Director, view: Id) {
        if self.captor.replace(view).is_none() {
            d.capture_pointer();
        }
    }

    /// Whether a view scrolls on an axis, and no other pointer holds that.
    fn may_hold(&self, d: &Director, view: Id, axis: usize) -> bool {
        scroller(d, view).is_some_and(|scroller| {
            scroller.scrolls[axis] && (!scroller.axes[axis].is_held() || self.held.contains(&(view, axis)))
        })
    }

    fn hold(&mut self, d: &mut Director, view: Id, axis: usize) {
        if let Some(scroller) = scroller_mut(d, view) {
            scroller.axes[axis].hold();
        }
        if !self.held.contains(&(view, axis)) {
            self.held.push((view, axis));
        }
    }

    fn land(&mut self, d: &mut Director, view: Id, pointer: &Pointer) {
        if !self.views.contains(&view) {
            return;
        }
        for axis in 0..2 {
            let Some(along) = scroller(d, view).map(|scroller| scroller.axes[axis]) else { return };
            if along.is_moving() {
                self.hold(d, view, axis);
            }
            if along.speed().abs() > CATCH {
                self.capture(d, view);
            }
            if self.views[0] == view && self.may_hold(d, view, axis) {
                self.take_bar(d, view, axis, pointer);
            }
        }
    }

    /// The mouse takes a bar anywhere, and brings the thumb there. A finger takes only the thumb, so that a swipe along
    /// the edge is a swipe.
    fn take_bar(&mut self, d: &mut Director, view: Id, axis: usize, pointer: &Pointer) -> Option<()> {
        let (own, at) = (scroller(d, view)?, d.screen_to_node(view, pointer.position)?);
        let bar = own.bar(axis, d[view].rect(), &ui::widget(d, view)?.theme()).filter(|bar| bar.zone.contains(at))?;
        let along = own.axes[axis];
        let on_thumb = (bar.thumb.min[axis]..=bar.thumb.max[axis]).contains(&at[axis]);
        let (gearing, leap) = match pointer.id {
            _ if own.plain => (f64::from(1.0 + along.reach as f32 / along.view as f32), 0.0),
            _ if on_thumb => (bar.gearing, 0.0),
            PointerId::Mouse(_) => (bar.gearing, ((at - bar.thumb.center()) * Vec2::new(1.0, -1.0))[axis]),
            _ => return None,
        };
        self.grip = Grip::Bar(axis, gearing);
        self.capture(d, view);
        self.hold(d, view, axis);
        scroller_mut(d, view)?.axes[axis].drag(f64::from(leap) * gearing);
        Some(())
    }

    fn follow(&mut self, d: &mut Director, view: Id, pointer: &Pointer) {
        let mut way = pointer.delta;
        self.place = pointer.position;
        if matches!(self.grip, Grip::Waiting)
            && pointer.is_drag()
            && let Some(taker) = self.taker(d, pointer)
            && (self.views[taker] == view || self.captor.is_some())
        {
            self.grip = Grip::Content(taker);
            self.capture(d, view);
            if scroller(d, self.views[taker]).is_some_and(|scroller| !scroller.plain) {
                way = pointer.position - pointer.start;
            }
        }
        match self.grip {
            Grip::Waiting => {}
            Grip::Content(taker) => {
                for axis in 0..2 {
                    self.drag(d, taker, axis, way);
                }
            }
            Grip::Bar(axis, gearing) => self.drag_bar(d, axis, gearing, way),
        }
    }

    fn let_go(&self, d: &mut Director) {
        let velocity = if self.ended == Some(Phase::Up) { self.trail.velocity() } else { Vec2::ZERO };
        for &(view, axis) in &self.held {
            let speed =
                if self.moved[axis] == Some(view) { following(d, view, self.place, velocity)[axis] } else { 0.0 };
            // The game may have sent it elsewhere meanwhile.
            if let Some(scroller) = scroller_mut(d, view).filter(|scroller| scroller.axes[axis].is_held()) {
                scroller.release(axis, speed.into());
            }
        }
    }
}
