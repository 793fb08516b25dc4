//! Which theme holds for each widget, and for the labels that follow one.

use super::registry::{self, lineage};
use super::{Theme, widget, widget_mut};
use crate::{Director, Id, Label};
use rustc_hash::FxHashMap;
use std::rc::Rc;

#[derive(Default)]
struct Themes {
    game: Rc<Theme>,
    /// By the top of the subtree.
    local: FxHashMap<Id, Rc<Theme>>,
    /// The labels that follow a theme, each with the one that it has taken.
    labels: FxHashMap<Id, Rc<Theme>>,
}

pub(crate) fn theme_of(d: &Director, id: Id) -> Rc<Theme> {
    let Some(themes) = d.get_global::<Themes>() else { return Rc::default() };
    if themes.local.is_empty() {
        return themes.game.clone();
    }
    lineage(d, id).find_map(|above| themes.local.get(&above)).unwrap_or(&themes.game).clone()
}

pub(crate) fn set_theme(d: &mut Director, theme: Theme) {
    let themes = d.global_or_default::<Themes>();
    themes.game = Rc::new(theme);
    let mut all: Vec<Id> = themes.labels.keys().copied().collect();
    all.extend(registry::unordered(d));
    all.sort();
    for id in all {
        dress_and_size(d, id);
    }
}

pub(crate) fn set_theme_of(d: &mut Director, top: Id, theme: Option<Theme>) {
    if d.get(top).is_none() {
        return;
    }
    registry::start(d);
    d.watch::<Themes>(top);
    let local = &mut d.global_or_default::<Themes>().local;
    match theme {
        Some(theme) => local.insert(top, Rc::new(theme)),
        None => local.remove(&top),
    };
    let mut waiting = vec![top];
    while let Some(id) = waiting.pop() {
        dress_and_size(d, id);
        waiting.extend(d.children(id));
    }
}

pub(crate) fn follow_theme(d: &mut Director, label: Id) {
    if d.cast::<Label>(label).is_some() {
        registry::start(d);
        d.watch::<Themes>(label);
        d.global_or_default::<Themes>().labels.insert(label, Rc::default());
        dress(d, label);
        d.measure_changed();
    }
}

fn dress_and_size(d: &mut Director, id: Id) {
    if dress(d, id) {
        super::layout::size_alone(d, id);
    }
}

/// Gives a widget, or a label that follows a theme, the one that holds for it. Returns whether a widget has changed.
pub(super) fn dress(d: &mut Director, id: Id) -> bool {
    let is_label = d.global_or_default::<Themes>().labels.contains_key(&id);
    let Some(old) = widget(d, id).map(|base| &base.theme).or(d.global::<Themes>().labels.get(&id)) else {
        return false;
    };
    let theme = theme_of(d, id);
    if Rc::ptr_eq(old, &theme) {
        return false;
    }
    if let Some(base) = widget_mut(d, id) {
        base.caption.set_theme(&theme);
        base.theme = theme;
    } else if let Some(label) = d.visual_mut::<Label>(id) {
        label.set_font(theme.font.clone());
        label.set_font_size(theme.font_size);
        d.global_mut::<Themes>().labels.insert(id, theme);
    }
    !is_label
}

/// Follows the labels that may have moved under another theme, and forgets the nodes that have gone.
pub(super) fn update(d: &mut Director) {
    while let Some(id) = d.next_changed::<Themes>() {
        if d.get(id).is_some() {
            dress(d, id);
        } else {
            let themes = d.global_or_default::<Themes>();
            themes.local.remove(&id);
            themes.labels.remove(&id);
        }
    }
}
