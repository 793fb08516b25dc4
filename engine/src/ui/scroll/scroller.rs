//! The state of a widget that scrolls. Offsets count from the left and from the top.

use super::Awake;
use super::axis::Axis;
use crate::{Id, Vec2};
use std::cell::Cell;

#[derive(Clone)]
pub(crate) struct Scroller {
    pub(super) axes: [Axis; 2],
    /// Whether it scrolls along x and along y.
    pub scrolls: [bool; 2],
    pub inertia: bool,
    pub bar: bool,
    pub background: bool,
    pub(super) paged: bool,
    /// It is a `List`, whose every position recordings hold: it never eases, and it counts in `f32`.
    pub(super) plain: bool,
    /// How far apart its pages begin, or zero if it has none.
    pub(super) pitch: f64,
    /// The page to open at once the pitch is known.
    first_page: usize,
    /// The lines of the wheel that have yet to add up to a page.
    pub(super) wheeled: f32,
    /// The frame in which it was first laid out.
    pub(super) first_frame: Option<u64>,
    /// Whether its motion has yet to meet a frame.
    fresh: bool,
    pub(super) home: Option<(Id, Awake)>,
    is_awake: Cell<bool>,
    /// The offsets and the page that the game last heard of.
    told: Cell<([f64; 2], usize)>,
}

impl Scroller {
    /// One that glides and bounces.
    pub(super) fn new(scrolls: [bool; 2]) -> Self {
        let mut scroller = Self { scrolls, inertia: true, plain: false, ..Self::plain() };
        scroller.set_bounces(true);
        scroller
    }

    /// That of a `List`.
    pub fn plain() -> Self {
        Self {
            axes: [Axis::default(); 2],
            scrolls: [false, true],
            inertia: false,
            bar: true,
            background: true,
            paged: false,
            plain: true,
            pitch: 0.0,
            first_page: 0,
            wheeled: 0.0,
            first_frame: None,
            fresh: false,
            home: None,
            is_awake: Cell::new(false),
            told: Cell::default(),
        }
    }

    pub fn set_bounces(&mut self, bounces: bool) {
        for axis in &mut self.axes {
            axis.bounces = bounces;
        }
    }

    /// The axis of one that has only one.
    pub(super) fn main(&self) -> usize {
        usize::from(self.scrolls[1])
    }

    pub fn offset(&self, axis: usize) -> f64 {
        self.axes[axis].offset()
    }

    /// How far the content is moved, with y up.
    pub fn shift(&self) -> Vec2 {
        Vec2::new(-self.offset(0) as f32, self.offset(1) as f32)
    }

    pub(super) fn is_moving(&self) -> bool {
        self.axes.iter().any(Axis::is_moving)
    }

    /// Goes straight to an offset.
    pub fn jump(&mut self, axis: usize, to: f64) {
        if self.scrolls[axis] {
            self.axes[axis].jump(to);
            self.round(axis);
            self.wake();
        }
    }

    pub(super) fn round(&mut self, axis: usize) {
        if self.plain {
            self.axes[axis].round_to_f32();
        }
    }

    /// Starts to ease to an offset.
    pub(super) fn ease(&mut self, axis: usize, to: f64) {
        if self.plain || self.first_frame.is_none() {
            self.jump(axis, to);
        } else if self.scrolls[axis] {
            self.axes[axis].ease(to);
            self.fresh = true;
            self.wake();
        }
    }

    /// Lets go of an axis that a pointer has held, at a speed.
    pub(super) fn release(&mut self, axis: usize, speed: f64) {
        if self.pitch > 0.0 {
            self.axes[axis].release_to_page(speed, self.pitch);
        } else {
            self.axes[axis].release(if self.inertia { speed } else { 0.0 });
        }
        self.fresh = true;
    }

    pub(super) fn page(&self) -> usize {
        if self.pitch > 0.0 { (self.axes[self.main()].goal() / self.pitch).round() as usize } else { self.first_page }
    }

    pub(super) fn turn(&mut self, page: usize, eased: bool) {
        let (axis, to) = (self.main(), page as f64 * self.pitch);
        match self.pitch > 0.0 {
            true if eased => self.ease(axis, to),
            true => self.jump(axis, to),
            false if self.paged => self.first_page = page,
            false => {}
        }
    }

    fn fitted(&self, size: Vec2, content: [f64; 2], pitch: f64) -> [Axis; 2] {
        let mut axes = self.axes;
        for (at, axis) in axes.iter_mut().enumerate() {
            axis.view = size[at].into();
            axis.reach = if self.scrolls[at] { (content[at] - axis.view).max(0.0) } else { 0.0 };
            if self.plain {
                axis.reach = f64::from(axis.reach as f32);
            } else {
                axis.trim();
            }
        }
        // A view of another size stays on its page.
        if pitch != self.pitch && (self.pitch > 0.0 || self.first_page > 0) {
            axes[self.main()].jump(self.page() as f64 * pitch);
        }
        axes
    }

    /// Whether [`fit`](Self::fit) would change nothing.
    pub(super) fn fits(&self, size: Vec2, content: [f64; 2], pitch: f64) -> bool {
        !size.is_finite() || (self.pitch == pitch && self.axes == self.fitted(size, content, pitch))
    }

    pub(super) fn fit(&mut self, size: Vec2, content: [f64; 2], pitch: f64) {
        self.axes = self.fitted(size, content, pitch);
        self.pitch = pitch;
    }

    /// Has the next frame look at it.
    pub(super) fn wake(&self) {
        if let Some((id, awake)) = &self.home
            && !self.is_awake.replace(true)
        {
            awake.borrow_mut().push(*id);
        }
    }

    /// Has the next frame lay it out again, whether or not it moves.
    pub(super) fn lay_out_again(&mut self) {
        self.fresh = true;
    }

    /// Whether a frame of this length has any work for it.
    pub(super) fn is_due(&self, seconds: f64) -> bool {
        self.fresh || (self.is_moving() && seconds > 0.0)
    }

    /// Lets a frame pass. A motion that begins while the clock stands still ends at once, so that a view can be used
    /// over a paused game.
    pub(super) fn advance(&mut self, seconds: f64) {
        for axis in &mut self.axes {
            if seconds > 0.0 { axis.advance(seconds) } else { axis.finish() }
        }
        self.fresh = false;
    }

    /// Gives whether it has moved since this was last called, and its page if that is another. It then sleeps, unless
    /// it is moving.
    pub(super) fn take_news(&self) -> (bool, Option<usize>) {
        self.is_awake.set(false);
        if self.is_moving() {
            self.wake();
        }
        if self.first_frame.is_none() {
            return (false, None);
        }
        let (offsets, page) = ([self.offset(0), self.offset(1)], self.page());
        let (old_offsets, old_page) = self.told.replace((offsets, page));
        (offsets != old_offsets, (page != old_page).then_some(page))
    }
}
