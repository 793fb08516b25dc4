//! The selected node's fields, bounds and duties.

use super::{Inspector, caption, edit, game};
use crate::director::Director;
use crate::director::edits::{PROPERTIES, Property};
use crate::tree::Id;
use crate::ui::{Edited, Panel, TextField, Toggle, Toggled};
use crate::visual::Label;

/// The most updates, timers, actions and listeners that are listed.
const DUTIES: usize = 6;

/// The title of each row, and how many of the [`PROPERTIES`] it has.
const ROWS: [(&str, usize); 7] =
    [("Position", 2), ("Scale", 2), ("Size", 2), ("Anchor", 2), ("Skew", 2), ("Rotation, z", 2), ("RGB, opacity", 4)];

pub(super) struct PropertyEditor {
    fields: Vec<(Id<TextField>, &'static Property)>,
    visible: Id<Toggle>,
    details: Id<Label>,
}

impl PropertyEditor {
    pub fn new(d: &mut Director, me: Id<Inspector>, panel: Id<Panel>, unit: f32) -> Self {
        let mut fields = Vec::new();
        let mut properties = PROPERTIES.iter();
        for (title, count) in ROWS {
            let row = d.add(panel, Panel::row());
            d.add(row, caption(title, unit).wrap(130.0 * unit));
            for field in properties.by_ref().take(count) {
                let input = TextField::new("").base(|base| base.out_of_turn = true).size([60.0 * unit, 0.0]).grow(1.0);
                let input = d.add(row, input.name(format!("inspector {}", field.name)));
                d.listen_to(input, me, move |this, d, edited: &Edited| {
                    let number = edited.text.trim().parse::<f32>().ok().filter(|number| number.is_finite());
                    if let Some(number) = number {
                        edit(d, this.selected, field.name, number);
                    }
                });
                fields.push((input, field));
            }
        }
        let visible = d.add(panel, Toggle::new("Visible", true).unfocusable().name("inspector visible"));
        d.listen_to(visible, me, |this, d, toggled: &Toggled| edit(d, this.selected, "visible", toggled.on.into()));
        Self { fields, visible, details: d.add(panel, caption("", unit).wrap(410.0 * unit).name("inspector details")) }
    }

    /// Takes the focus from the fields, so that what is being typed does not reach another node.
    pub fn let_go(&self, d: &mut Director) {
        if d.focused().is_some_and(|focused| self.fields.iter().any(|field| field.0 == focused)) {
            d.clear_focus();
        }
    }

    pub fn show(&self, d: &mut Director, selected: Id) {
        let (Some(node), Some(bounds), focused) =
            (game(d).get(selected).cloned(), game(d).world_bounds(selected), d.focused())
        else {
            return;
        };
        for &(input, field) in self.fields.iter().filter(|field| Some(field.0.untyped()) != focused) {
            if let Some(input) = d.content_mut(input) {
                input.set_text(((field.read)(&node) * 100.0).round() / 100.0);
            }
        }
        if let Some(toggle) = d.content_mut(self.visible) {
            toggle.on = node.visible;
        }
        let mut duties = game(d).duties(selected);
        if duties.len() > DUTIES {
            let rest = duties.split_off(DUTIES - 1);
            duties.push(format!("and {} more", rest.len()));
        }
        d.set_text(self.details, format_args!("Bounds {:.0} to {:.0}\n{}", bounds.min, bounds.max, duties.join("\n")));
    }
}
