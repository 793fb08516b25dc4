//! The plainest widget that scrolls.

use super::scroll::{self, Scroller};
use super::{Element, Flow, Role, WidgetBase};
use crate::ui;
use crate::{Canvas, Clip, Director, Drawable, Id, NodeBuilder, Owner, Result, Sizing, Vec2};

/// A column that shows a part of its children. It scrolls by the wheel, by a drag, and to wherever the focus goes.
///
/// It stops where it is let go. A [`ScrollView`](crate::ScrollView) glides on and bounces, and a
/// [`VirtualList`](crate::VirtualList) suits thousands of rows.
#[derive(Clone)]
pub struct List {
    base: WidgetBase,
    pub(super) scroller: Scroller,
}

impl List {
    /// An empty list, five controls high unless it is given a size.
    pub fn new() -> NodeBuilder<Self> {
        let mut flow = Flow::column();
        flow.scrolls = [false, true];
        NodeBuilder::of(Self { base: WidgetBase::container(flow), scroller: Scroller::plain() }).clip(Clip::Bounds)
    }

    /// How far the list is scrolled from the top.
    pub fn scroll(&self) -> f32 {
        self.scroller.offset(1) as f32
    }

    /// Scrolls the list to `distance` from the top, or as far as it goes. Infinity keeps it at the bottom.
    pub fn set_scroll(&mut self, distance: f32) {
        self.scroller.jump(1, distance.into());
    }
}

impl Owner for List {
    type State = ();
}

impl Drawable for List {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        ui::register_widget(d, me);
        scroll::adopt(d, me.untyped());
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.scroller.draw(&mut self.base, canvas);
    }
}

impl Element for List {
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

    fn take_wheel(d: &mut Director, me: Id<Self>, lines: Vec2) -> bool {
        scroll::take_wheel(d, me.untyped(), lines)
    }

    fn reveal(d: &mut Director, me: Id<Self>, inner: Id) {
        scroll::reveal(d, me.untyped(), inner);
    }

    fn laid_out(d: &mut Director, me: Id<Self>) {
        if let Some(list) = d.content(me) {
            let content = list.base.content_size().to_array().map(f64::from);
            scroll::fit(d, me.untyped(), content, 0.0);
        }
    }

    fn content_offset(&self) -> Vec2 {
        self.scroller.shift()
    }
}
