//! Lists that build only the rows in view.

use super::Scroller;
use super::rows::{self, Rows};
use crate::ui::{self, Element, Flow, Intent, Panel, Role, WidgetBase};
use crate::{Canvas, Clip, Director, Drawable, Id, NodeBuilder, Outcome, Owner, Result, Sizing, Vec2};
use std::ops::Range;
use std::rc::Rc;

/// More rows than this gives are left out, so that every position is exact.
fn within_limit(count: usize) -> usize {
    u32::try_from(count).unwrap_or(u32::MAX) as usize
}

/// A length from `least` to 100,000. NaN is the least.
fn within(length: f32, least: f32) -> f32 {
    if length >= least { length.min(1e5) } else { least }
}

/// A list of rows of one height, of which only those in view exist. It costs the same however many there are, and
/// scrolls as a [`ScrollView`](crate::ScrollView) does.
///
/// ```
/// # use proscenium::prelude::*;
/// fn leaderboard(d: &mut Director, scene: Id) {
///     let list = VirtualList::new(1_000_000, 38.0, |d, row, index| {
///         d.add(row, Button::new(format!("Player {index}")).grow(1.0));
///     });
///     d.add(scene, list.size([300.0, 400.0]).at([400.0, 300.0]));
/// }
/// ```
pub struct VirtualList {
    pub(crate) base: WidgetBase,
    pub(crate) scroller: Scroller,
    pub(super) count: usize,
    /// A row's side along the list.
    pub(super) length: f32,
    pub(super) padding: Option<f32>,
    pub(super) gap: Option<f32>,
    /// Shared, so that the rows can be built while the Director has the list.
    pub(super) rows: Rc<Rows>,
}

impl VirtualList {
    /// A list of `count` rows, up to 2³² − 1, each `height` high. It is five controls high unless it is given a size.
    ///
    /// When a row comes into view, `fill` is given an empty [`Panel::row`] of the right size and its index, and adds
    /// what the row shows. The row is removed when it leaves, so it must hold nothing that is to last.
    pub fn new<R: Outcome + 'static>(
        count: usize,
        height: f32,
        mut fill: impl FnMut(&mut Director, Id<Panel>, usize) -> R + 'static,
    ) -> NodeBuilder<Self> {
        let mut base = WidgetBase::container(Flow::column());
        base.flow = None;
        let rows = Rows::new(move |d, list, row, index| {
            let outcome = fill(d, row, index);
            // That is how an error comes to end the game.
            d.send(list, move |_, _| outcome);
        });
        let list = Self {
            base,
            scroller: Scroller::new([false, true]),
            count: within_limit(count),
            length: within(height, 1.0),
            padding: None,
            gap: None,
            rows: Rc::new(rows),
        };
        NodeBuilder::of(list).clip(Clip::Bounds)
    }

    /// How many rows there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Changes how many rows there are. The view and the rows in it stay as they are, as far as they still can.
    pub fn set_count(&mut self, count: usize) {
        self.count = within_limit(count);
    }

    /// Has the rows filled afresh, after what they show has changed. The view and the focus stay where they are.
    pub fn refresh(&mut self) {
        self.rows.stale.set(true);
    }

    /// The node of a row, while it exists.
    pub fn row(&self, index: usize) -> Option<Id<Panel>> {
        self.rows.get(index)
    }

    /// The rows that were in view, wholly or partly, when the list was last laid out.
    pub fn rows_in_view(&self) -> Range<usize> {
        let [first, end] = self.rows.in_view.get();
        first..end
    }

    /// How far it is scrolled from its start. During a bounce that is below zero, or past the [`reach`](Self::reach).
    pub fn offset(&self) -> f64 {
        self.scroller.offset(self.scroller.main())
    }

    /// How far it can scroll. That is zero until it has been laid out.
    pub fn reach(&self) -> f64 {
        let reach = self.scroller.axes[self.scroller.main()].reach;
        if reach.is_finite() { reach } else { 0.0 }
    }

    /// Scrolls to `offset` at once, or as far as it goes. Infinity keeps it at the end while rows are added.
    pub fn set_offset(&mut self, offset: f64) {
        self.scroller.jump(self.scroller.main(), offset);
    }

    /// Scrolls at once so that a row is the first in view, or as far as the list goes.
    pub fn show_row(&mut self, index: usize) {
        let gap = self.gap.unwrap_or(self.base.theme().gap);
        self.set_offset(index as f64 * (f64::from(self.length) + f64::from(gap)));
    }

    /// Gives the focus to the first widget of a row that can take it, and brings the row into view. That happens when
    /// the list is next laid out. An index past the end is the last row.
    pub fn focus_row(&mut self, index: usize) {
        self.rows.to_focus.set(Some((index, 0)));
    }

    /// Whether it is gliding, bouncing or easing by itself.
    pub fn is_moving(&self) -> bool {
        self.scroller.is_moving()
    }

    pub(crate) fn set_padding(&mut self, padding: f32) {
        self.padding = Some(within(padding, 0.0));
    }

    pub(crate) fn set_gap(&mut self, gap: f32) {
        self.gap = Some(within(gap, 0.0));
    }
}

/// A clone has rows of its own, which the same function fills.
impl Clone for VirtualList {
    fn clone(&self) -> Self {
        Self { base: self.base.clone(), scroller: self.scroller.clone(), rows: Rc::new(self.rows.fresh()), ..*self }
    }
}

impl Owner for VirtualList {
    type State = ();
}

impl Drawable for VirtualList {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        ui::register_widget(d, me);
        super::adopt(d, me.untyped());
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.scroller.draw(&mut self.base, canvas);
    }
}

impl Element for VirtualList {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::List
    }

    fn natural_size(&mut self, _: &mut Sizing, _: Option<f32>) -> Vec2 {
        Vec2::new(6.0, 5.0) * self.base.theme().height
    }

    fn take_intent(d: &mut Director, me: Id<Self>, intent: Intent) -> bool {
        // The focus may have moved already in this frame, and the rows beyond it must be there to move to.
        rows::update(d, me);
        super::take_intent(d, me.untyped(), intent)
    }

    fn take_wheel(d: &mut Director, me: Id<Self>, lines: Vec2) -> bool {
        super::take_wheel(d, me.untyped(), lines)
    }

    fn reveal(d: &mut Director, me: Id<Self>, inner: Id) {
        rows::reveal(d, me, inner);
    }

    fn laid_out(d: &mut Director, me: Id<Self>) {
        rows::update(d, me);
    }
}
