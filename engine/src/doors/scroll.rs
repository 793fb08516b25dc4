//! What can be chosen for a scroll view or a virtual list, as methods of their builders.

use crate::{NodeBuilder, ScrollView, VirtualList};

impl NodeBuilder<ScrollView> {
    /// Makes each child a page, on which the view comes to rest. It sends [`PageTurned`](crate::PageTurned).
    ///
    /// A child is given the length of the view, less the padding. That and the gap are zero unless they are set, and a
    /// padding greater than the gap lets the neighbours show. A view of [`both`](ScrollView::both) axes becomes vertical.
    pub fn paged(self) -> Self {
        self.visual(ScrollView::make_paged)
    }

    /// Sets the space inside the view's edge.
    pub fn padding(self, padding: f32) -> Self {
        self.visual(|view| view.flow_mut().padding = Some(padding.max(0.0)))
    }

    /// Sets the space between the view's children.
    pub fn gap(self, gap: f32) -> Self {
        self.visual(|view| view.flow_mut().gap = Some(gap.max(0.0)))
    }

    /// Sets whether it glides on after a drag. The default is true.
    pub fn inertia(self, inertia: bool) -> Self {
        self.visual(|view| view.scroller.inertia = inertia)
    }

    /// Sets whether it gives at its ends, and springs back. The default is true.
    pub fn bounce(self, bounce: bool) -> Self {
        self.visual(|view| view.scroller.set_bounces(bounce))
    }

    /// Sets whether a bar shows while there is more than fits. The default is true, but for pages.
    pub fn bar(self, bar: bool) -> Self {
        self.visual(|view| view.scroller.bar = bar)
    }

    /// Sets whether it lies on the theme's [`well`](crate::Theme::well). The default is true.
    pub fn background(self, background: bool) -> Self {
        self.visual(|view| view.scroller.background = background)
    }

    /// Lets it take the focus itself, and then be scrolled by the arrows and a gamepad. That suits content
    /// which takes no focus, such as text.
    pub fn focusable(self) -> Self {
        self.visual(|view| view.base.focusable = true)
    }
}

impl NodeBuilder<VirtualList> {
    /// Has the list run from left to right. Each row is then a [`Panel::column`](crate::Panel::column), and its height is its width.
    pub fn horizontal(self) -> Self {
        self.visual(|list| list.scroller.scrolls = [true, false])
    }

    /// Sets the space inside the list's edge.
    pub fn padding(self, padding: f32) -> Self {
        self.visual(|list| list.set_padding(padding))
    }

    /// Sets the space between the list's rows.
    pub fn gap(self, gap: f32) -> Self {
        self.visual(|list| list.set_gap(gap))
    }

    /// Sets whether it glides on after a drag. The default is true.
    pub fn inertia(self, inertia: bool) -> Self {
        self.visual(|view| view.scroller.inertia = inertia)
    }

    /// Sets whether it gives at its ends, and springs back. The default is true.
    pub fn bounce(self, bounce: bool) -> Self {
        self.visual(|view| view.scroller.set_bounces(bounce))
    }

    /// Sets whether a bar shows while there is more than fits. The default is true.
    pub fn bar(self, bar: bool) -> Self {
        self.visual(|view| view.scroller.bar = bar)
    }

    /// Sets whether it lies on the theme's [`well`](crate::Theme::well). The default is true.
    pub fn background(self, background: bool) -> Self {
        self.visual(|view| view.scroller.background = background)
    }

    /// Lets it take the focus itself, and then be scrolled by the arrows and a gamepad. That suits content
    /// which takes no focus, such as text.
    pub fn focusable(self) -> Self {
        self.visual(|view| view.base.focusable = true)
    }
}
