//! The unseen button by which a screen reader drops what is carried on one target, or puts it back.

use super::super::{Element, Role, WidgetBase, register_widget};
use super::{carry, keys};
use crate::{Canvas, Director, Drawable, Id, Owner, Result};

pub(super) struct Choice {
    pub base: WidgetBase,
    /// A target, or the source itself.
    pub target: Id,
}

impl Owner for Choice {
    type State = ();
}

impl Drawable for Choice {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        register_widget(d, me);
        Ok(())
    }

    fn draw(&mut self, _: &mut Canvas) {}
}

impl Element for Choice {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::Button
    }

    fn activate(d: &mut Director, me: Id<Self>) {
        let Some(target) = d.content(me).map(|choice| choice.target) else { return };
        if carry::dragged(d) == Some(target) {
            carry::cancel_drag(d);
        } else if d.get(target).is_some() {
            keys::aim(d, target);
            carry::let_go(d);
        }
    }
}
