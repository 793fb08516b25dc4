//! Finding what there is to read. It changes nothing, so a game runs the same with a reader and without.

use crate::base::Rect;
use crate::director::Director;
use crate::tree::Id;
use crate::ui::{self, Role, Value, WidgetInfo};
use crate::visual::Label;
use rustc_hash::FxHashMap;

/// A widget or a label, as a reader meets it.
#[cfg_attr(not(readers), allow(dead_code, reason = "only a desktop has a screen reader to tell"))]
pub(crate) struct Item {
    pub id: Id,
    /// The place in the survey of the item around it, which is an earlier one.
    pub parent: Option<usize>,
    pub role: Role,
    pub name: String,
    pub value: Value,
    pub enabled: bool,
    pub focusable: bool,
    pub pressable: bool,
    #[cfg_attr(web, allow(dead_code, reason = "only the system's reader is told"))]
    pub modal: bool,
    /// In screen units.
    #[cfg_attr(web, allow(dead_code, reason = "only the system's reader is told"))]
    pub bounds: Rect,
}

/// Everything that can be read, in reading order.
pub(crate) fn survey(d: &Director) -> Vec<Item> {
    let widgets = d.widgets().into_iter().filter_map(|info| widget(d, info));
    let labels = d.each::<Label>().filter_map(|(id, shown)| label(d, id.untyped(), shown));
    let mut found: Vec<Item> = widgets.chain(labels).collect();
    if let Some(modal) = ui::modal(d) {
        found.retain(|item| item.id == modal || ancestors(d, item.id).any(|above| above == modal));
    }
    let mut order: Vec<Id> = found.iter().map(|item| item.id).collect();
    ui::sort_for_reading(d, &mut order);

    let mut waiting: FxHashMap<Id, Item> = found.into_iter().map(|item| (item.id, item)).collect();
    let mut survey = Survey::default();
    for id in order {
        // A child with a negative z is drawn before its parent, but is read within it.
        let unread: Vec<Id> = ancestors(d, id).filter(|above| waiting.contains_key(above)).collect();
        for id in unread.into_iter().rev().chain([id]) {
            if let Some(item) = waiting.remove(&id) {
                survey.add(d, item);
            }
        }
    }
    survey.items
}

fn ancestors(d: &Director, id: Id) -> impl Iterator<Item = Id> {
    std::iter::successors(d.parent(id), |&above| d.parent(above))
}

fn widget(d: &Director, info: WidgetInfo) -> Option<Item> {
    let WidgetInfo { id, role, name, value, enabled, focusable, modal, bounds, .. } = info;
    let clickable = d.widget(id)?.clickable && !matches!(role, Role::Slider | Role::TextField | Role::TextArea);
    if role == Role::Group && name.is_empty() && !clickable && !focusable && !modal {
        return None;
    }
    let (name, pressable) = (spoken(&name), clickable && enabled);
    Some(Item { id, parent: None, role, name, value, enabled, focusable, pressable, modal, bounds })
}

fn label(d: &Director, id: Id, label: &Label) -> Option<Item> {
    if !d.is_running(id) || !d.is_shown(id) || d.world_color(id)?.a <= 0.0 {
        return None;
    }
    let bounds = d[id].rect().transformed(d.node_to_screen(id)?);
    // One that is scrolled out of view can be scrolled back.
    if !bounds.overlaps(d.screen()) && ancestors(d, id).all(|above| d.widget(above).is_none()) {
        return None;
    }
    let name = Some(spoken(label.text())).filter(|name| !name.is_empty())?;
    Some(Item {
        id,
        parent: None,
        role: Role::Text,
        name,
        value: Value::None,
        enabled: true,
        focusable: false,
        pressable: false,
        modal: false,
        bounds,
    })
}

/// Text without what stands for its images, and without marks of direction.
fn spoken(text: &str) -> String {
    text.replace(['\u{fffc}', '\u{2068}', '\u{2069}'], "").trim().into()
}

#[derive(Default)]
struct Survey {
    items: Vec<Item>,
    /// The place of each item, and whether it came without a name.
    places: FxHashMap<Id, (usize, bool)>,
}

impl Survey {
    fn add(&mut self, d: &Director, mut item: Item) {
        let around = ancestors(d, item.id).find_map(|above| self.places.get(&above).copied());
        if let (Role::Text, Some((place, true))) = (item.role, around) {
            let outer = &mut self.items[place];
            if d.widget(outer.id).is_some_and(|base| base.clickable) && d.widget(item.id).is_none() {
                if !outer.name.is_empty() {
                    outer.name.push(' ');
                }
                outer.name += &item.name;
                return;
            }
            if outer.role == Role::Dialog && outer.name.is_empty() {
                outer.name.clone_from(&item.name);
            }
        }
        if item.name.is_empty()
            && item.value != Value::None
            && let Some(before) = self.items.last()
            && before.role == Role::Text
            && d.parent(before.id) == d.parent(item.id)
            && d.children(item.id).len() == 0
        {
            item.name.clone_from(&before.name);
        }
        item.parent = around.map(|(place, _)| place);
        self.places.insert(item.id, (self.items.len(), item.name.is_empty()));
        self.items.push(item);
    }
}
