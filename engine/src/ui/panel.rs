//! Panels, rows and columns.

use super::layout::Flow;
use super::widget::{Core, build};
use crate::draw::Canvas;
use crate::drawable::Drawable;
use crate::text::Align;
use crate::visual::NodeBuilder;
use glam::Vec2;

/// Lays out its children, in their order, and takes the size that they need unless it is given one.
///
/// Any node can be a child. One that is hidden, or has a negative z, takes no room. The layout only adds to a
/// child's position, so actions can move it.
pub struct Panel {
    pub(super) core: Core,
}

impl Panel {
    fn of(row: bool, solid: bool) -> NodeBuilder<Self> {
        let mut core = Core::new("", false);
        core.flow = Some(Flow { row, padding: (!solid).then_some(0.0), ..Flow::default() });
        core.solid = solid;
        build(Self { core })
    }

    /// A padded column on a background, which swallows the pointer.
    pub fn new() -> NodeBuilder<Self> {
        Self::of(false, true)
    }

    /// A column with no background, from top to bottom.
    pub fn column() -> NodeBuilder<Self> {
        Self::of(false, false)
    }

    /// A row with no background, from left to right.
    pub fn row() -> NodeBuilder<Self> {
        Self::of(true, false)
    }

    /// Empty space that takes the room left over, and so pushes its neighbours apart.
    pub fn spacer() -> NodeBuilder<Self> {
        Self::row().grow(1.0)
    }
}

impl NodeBuilder<Panel> {
    fn flow(self, change: impl FnOnce(&mut Flow)) -> Self {
        self.visual(|panel| change(panel.core.flow.get_or_insert_default()))
    }

    /// Sets the space inside the panel's edge.
    pub fn padding(self, padding: f32) -> Self {
        self.flow(|flow| flow.padding = Some(padding.max(0.0)))
    }

    /// Sets the space between the panel's children.
    pub fn gap(self, gap: f32) -> Self {
        self.flow(|flow| flow.gap = Some(gap.max(0.0)))
    }

    /// Sets where narrower children lie across the panel. By default those of a column are centred, and those of a row
    /// start on the left. In a column, a widget with no width of its own is stretched.
    pub fn align(self, align: Align) -> Self {
        self.flow(|flow| flow.align = Some(align))
    }

    /// Holds the panel against a point of the screen, through any resize and whatever the camera does: `[1.0, 1.0]` is
    /// the top right. Its position is then an offset from there.
    pub fn pin(self, point: impl Into<Vec2>) -> Self {
        self.flow(|flow| flow.pin = Some(point.into())).fixed_to_screen()
    }

    /// Keeps the panel's size at this share of the screen's. Zero leaves a side as it is.
    pub fn cover(self, share: impl Into<Vec2>) -> Self {
        self.flow(|flow| flow.cover = share.into())
    }
}

impl Drawable for Panel {
    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, theme) = self.core.begin(canvas);
        if self.core.solid {
            self.core.plate(canvas, rect, &theme.panel, theme.radius * 1.5);
        }
    }
}
