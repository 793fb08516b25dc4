//! Panels, rows, columns and grids.

use super::{Element, Flow, Role, WidgetBase};
use crate::{Canvas, Director, Drawable, Id, NodeBuilder, Owner, Result};

/// Lays out its children, in their order, and takes the size that they need unless it is given one.
///
/// Any node can be a child. One that is hidden, or has a negative z, takes no room. The layout only adds to a
/// child's position, so actions can move it.
#[derive(Clone)]
pub struct Panel {
    base: WidgetBase,
}

impl Panel {
    fn bare(flow: Flow) -> NodeBuilder<Self> {
        let base = WidgetBase::container(Flow { padding: Some(0.0), ..flow });
        NodeBuilder::of(Self { base: WidgetBase { solid: false, ..base } })
    }

    /// A padded column on a background, which swallows the pointer.
    pub fn new() -> NodeBuilder<Self> {
        NodeBuilder::of(Self { base: WidgetBase::container(Flow::column()) })
    }

    /// A column with no background, from top to bottom.
    pub fn column() -> NodeBuilder<Self> {
        Self::bare(Flow::column())
    }

    /// A row with no background, from left to right.
    pub fn row() -> NodeBuilder<Self> {
        Self::bare(Flow::row())
    }

    /// A grid with no background, which is filled row by row. See [`Flow::grid`].
    pub fn grid(columns: usize) -> NodeBuilder<Self> {
        Self::bare(Flow::grid(columns))
    }

    /// Empty space that takes the room left over, and so pushes its neighbours apart.
    pub fn spacer() -> NodeBuilder<Self> {
        Self::row().visual(|panel| panel.base.grow = 1.0)
    }

    /// How the panel lays out its children, to change.
    pub fn flow_mut(&mut self) -> &mut Flow {
        self.base.flow.get_or_insert_with(Flow::column)
    }
}

impl Owner for Panel {
    type State = ();
}

impl Drawable for Panel {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        super::register_widget(d, me);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        if self.base.solid {
            let (rect, theme) = (canvas.rect(), self.base.theme());
            self.base.draw_plate(canvas, rect, &theme.panel, theme.radius * 1.5);
        }
    }
}

impl Element for Panel {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::Group
    }
}
