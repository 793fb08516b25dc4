//! One page of a set of tabs.

use super::super::{Element, Flow, Role, WidgetBase, register_widget};
use super::Tabs;
use crate::{Canvas, Director, Drawable, Id, NodeBuilder, Owner, Result};
use std::fmt::Display;

/// A column that is a page of the [`Tabs`] that it is added to, which shows and hides it. Its caption is its title. The
/// player cannot turn to one that is disabled.
#[derive(Clone)]
pub struct TabPage {
    base: WidgetBase,
}

impl TabPage {
    /// An empty page with this title.
    pub fn new(title: impl Display) -> NodeBuilder<Self> {
        let mut base = WidgetBase::container(Flow { padding: Some(0.0), ..Flow::column() });
        base.set_caption(title);
        base.solid = false;
        base.grow = 1.0;
        NodeBuilder::of(Self { base })
    }
}

impl Owner for TabPage {
    type State = ();
}

impl Drawable for TabPage {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        register_widget(d, me);
        Ok(())
    }

    fn draw(&mut self, _: &mut Canvas) {}
}

impl Element for TabPage {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::Group
    }

    fn laid_out(d: &mut Director, me: Id<Self>) {
        // Its title may have changed. Marking the tabs has them look.
        if let Some(tabs) = d.parent(me) {
            d.visual_mut::<Tabs>(tabs);
        }
    }
}
