//! Scroll views.

use super::Scroller;
use crate::ui::{self, Element, Flow, Intent, Role, WidgetBase};
use crate::{Canvas, Clip, Director, Drawable, Id, NodeBuilder, Owner, Result, Sizing, Vec2};

/// Lays out its children as a [`Panel`](crate::Panel) does, and shows a part of them. It scrolls by a drag, by its bar,
/// by the wheel and to wherever the focus goes. It glides on after a drag, and bounces at its ends.
///
/// Offsets count from the left and from the top. It sends [`Scrolled`](crate::Scrolled).
///
/// ```
/// # use proscenium::prelude::*;
/// fn levels(d: &mut Director, scene: Id) {
///     let view = d.add(scene, ScrollView::vertical().size([300.0, 400.0]).at([400.0, 300.0]));
///     for level in 1..=30 {
///         d.add(view, Button::new(format!("Level {level}")));
///     }
/// }
/// ```
#[derive(Clone)]
pub struct ScrollView {
    pub(crate) base: WidgetBase,
    pub(crate) scroller: Scroller,
}

impl ScrollView {
    fn of(mut flow: Flow, scrolls: [bool; 2]) -> NodeBuilder<Self> {
        flow.scrolls = scrolls;
        NodeBuilder::of(Self { base: WidgetBase::container(flow), scroller: Scroller::new(scrolls) }).clip(Clip::Bounds)
    }

    /// A column that scrolls up and down. It is five controls high unless it is given a size.
    pub fn vertical() -> NodeBuilder<Self> {
        Self::of(Flow::column(), [false, true])
    }

    /// A column with no spacing, background or bounce, to be a part of another widget.
    pub(in crate::ui) fn bare() -> NodeBuilder<Self> {
        let flow = Flow { padding: Some(0.0), gap: Some(0.0), ..Flow::column() };
        Self::of(flow, [false, true]).visual(|view| {
            view.scroller.background = false;
            view.scroller.set_bounces(false);
        })
    }

    /// A row that scrolls sideways. It is six controls' heights wide unless it is given a size.
    pub fn horizontal() -> NodeBuilder<Self> {
        Self::of(Flow::row(), [true, false])
    }

    /// A column that scrolls both ways, as suits a large map.
    pub fn both() -> NodeBuilder<Self> {
        Self::of(Flow::column(), [true, true])
    }

    /// How far it is scrolled. During a bounce that is below zero, or past the [`reach`](Self::reach).
    pub fn offset(&self) -> Vec2 {
        Vec2::from([0, 1].map(|axis| self.scroller.offset(axis) as f32))
    }

    /// How far it can scroll. That is zero until it has been laid out.
    pub fn reach(&self) -> Vec2 {
        Vec2::from(self.scroller.axes.map(|axis| if axis.reach.is_finite() { axis.reach as f32 } else { 0.0 }))
    }

    /// Scrolls to `offset` at once, or as far as it goes. Infinity keeps it at the end while the content grows.
    pub fn set_offset(&mut self, offset: impl Into<Vec2>) {
        let offset = offset.into();
        self.scroller.jump(0, offset.x.into());
        self.scroller.jump(1, offset.y.into());
    }

    /// Eases to `offset`, or as far as it goes, in about half a second.
    pub fn scroll_to(&mut self, offset: impl Into<Vec2>) {
        let offset = offset.into();
        self.scroller.ease(0, offset.x.into());
        self.scroller.ease(1, offset.y.into());
    }

    /// Whether it is gliding, bouncing or easing by itself.
    pub fn is_moving(&self) -> bool {
        self.scroller.is_moving()
    }

    /// The page that it is on, is nearest to or is turning to, counting from 0. A view that is not paged has one.
    pub fn page(&self) -> usize {
        self.scroller.page()
    }

    /// Shows a page at once, or the last if there are too few.
    pub fn set_page(&mut self, page: usize) {
        self.scroller.turn(page, false);
    }

    /// Eases to a page, or to the last if there are too few.
    pub fn turn_to(&mut self, page: usize) {
        self.scroller.turn(page, true);
    }

    pub(crate) fn flow_mut(&mut self) -> &mut Flow {
        self.base.flow.get_or_insert_with(Flow::column)
    }

    pub(crate) fn make_paged(&mut self) {
        let vertical = self.scroller.scrolls[1];
        self.scroller.paged = true;
        self.scroller.bar = false;
        self.scroller.scrolls[0] = !vertical;
        let flow = self.flow_mut();
        flow.scrolls[0] = !vertical;
        flow.padding.get_or_insert(0.0);
        flow.gap.get_or_insert(0.0);
    }
}

impl Owner for ScrollView {
    type State = ();
}

impl Drawable for ScrollView {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        ui::register_widget(d, me);
        super::adopt(d, me.untyped());
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.scroller.draw(&mut self.base, canvas);
    }
}

impl Element for ScrollView {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::ScrollView
    }

    fn natural_size(&mut self, _: &mut Sizing, _: Option<f32>) -> Vec2 {
        Vec2::new(6.0, if self.scroller.scrolls[1] { 5.0 } else { 0.0 }) * self.base.theme().height
    }

    fn take_intent(d: &mut Director, me: Id<Self>, intent: Intent) -> bool {
        super::take_intent(d, me.untyped(), intent)
    }

    fn take_wheel(d: &mut Director, me: Id<Self>, lines: Vec2) -> bool {
        super::take_wheel(d, me.untyped(), lines)
    }

    fn reveal(d: &mut Director, me: Id<Self>, inner: Id) {
        super::reveal(d, me.untyped(), inner);
    }

    fn laid_out(d: &mut Director, me: Id<Self>) {
        let Some(view) = d.content(me) else { return };
        if view.scroller.paged {
            let axis = view.scroller.main();
            size_pages(d, me.untyped(), axis);
        } else {
            let content = view.base.content_size().to_array().map(f64::from);
            super::fit(d, me.untyped(), content, 0.0);
        }
    }

    fn content_offset(&self) -> Vec2 {
        self.scroller.shift()
    }
}

fn size_pages(d: &mut Director, view: Id, axis: usize) {
    let [padding, gap] = super::spacing(d, view);
    let length = (d[view].size[axis] - padding * 2.0).max(1.0);
    let is_page = |d: &Director, child: Id| d[child].visible && d[child].z >= 0;
    let misfits: Vec<Id> =
        d.children(view).filter(|&child| is_page(d, child) && d[child].size[axis] != length).collect();
    for page in misfits {
        d[page].size[axis] = length;
    }
    let count = d.children(view).filter(|&child| is_page(d, child)).count();
    let pitch = f64::from(length) + f64::from(gap);
    let content = f64::from(d[view].size[axis]) + count.saturating_sub(1) as f64 * pitch;
    super::fit(d, view, [content; 2], pitch);
}
