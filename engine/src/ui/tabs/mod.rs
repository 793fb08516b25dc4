//! Tabs: pages, of which one is shown under a row of their titles.

mod page;
mod strip;

pub use page::TabPage;

use super::registry::lineage;
use super::{Chosen, Element, Flow, Role, WidgetBase, focus, focused, register_widget, widget};
use crate::{AnyButton, Canvas, Director, Drawable, Id, Key, NodeBuilder, Owner, PadButton, Result};
use strip::{Strip, Tab};

/// Shows one of its [`TabPage`] children, under a row of their titles. It sends [`Chosen`] when the player turns to
/// another. The shoulder buttons, Page Up and Page Down do that from anywhere inside it.
///
/// ```
/// # use proscenium::prelude::*;
/// fn settings(d: &mut Director, panel: Id<Panel>) {
///     let tabs = d.add(panel, Tabs::new());
///     let video = d.add(tabs, TabPage::new("Video"));
///     d.add(video, Toggle::new("Full screen", false));
///     let sound = d.add(tabs, TabPage::new("Sound"));
///     d.add(sound, Slider::new(0.0..=1.0, 0.7));
/// }
/// ```
#[derive(Clone)]
pub struct Tabs {
    base: WidgetBase,
    selected: usize,
    /// The page at `selected`, which stays selected as others come and go. It is `None` after `select`.
    shown: Option<Id>,
    strip: Option<Id<Strip>>,
    /// Whether the selected title can take the focus.
    takes_focus: bool,
}

impl Tabs {
    /// Tabs with no pages yet. The first that is added is selected.
    pub fn new() -> NodeBuilder<Self> {
        let mut base = WidgetBase::container(Flow { padding: Some(0.0), ..Flow::column() });
        base.solid = false;
        // This is for the builder to change. `on_added` passes it on to the titles.
        base.focusable = true;
        NodeBuilder::of(Self { base, selected: 0, shown: None, strip: None, takes_focus: true })
    }

    /// The page that is shown, counting from 0.
    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Shows a page, or the last if there are too few. This sends nothing.
    pub fn select(&mut self, index: usize) {
        self.selected = index;
        self.shown = None;
    }
}

fn pages(d: &Director, tabs: Id<Tabs>) -> Vec<Id> {
    d.children(tabs).filter(|&child| d.cast::<TabPage>(child).is_some()).collect()
}

fn is_enabled(d: &Director, id: Id) -> bool {
    widget(d, id).is_some_and(|base| base.enabled)
}

/// Turns to a page as the player would.
fn choose(d: &mut Director, me: Id<Tabs>, index: usize) {
    let Some(tabs) = d.content_mut(me) else { return };
    let is_new = tabs.selected != index;
    tabs.select(index);
    if let Some(tab) = arrange(d, me) {
        focus(d, tab);
    }
    if is_new {
        d.emit_from(me, Chosen::new(index));
    }
}

/// Turns to the next page that is enabled, forwards or backwards. Returns whether there was one.
fn turn(d: &mut Director, me: Id<Tabs>, forwards: bool, wraps: bool) -> bool {
    let (pages, Some(now)) = (pages(d, me), d.content(me).map(Tabs::selected)) else { return false };
    let count = pages.len();
    let now = now.min(count.saturating_sub(1));
    let mut onward = (1..count).map(|steps| if forwards { now + steps } else { now + count - steps } % count);
    let next = onward.find(|&index| is_enabled(d, pages[index]) && (wraps || (index > now) == forwards));
    if let Some(next) = next {
        choose(d, me, next);
    }
    next.is_some()
}

/// Brings the titles in line with the pages, and shows the selected page alone. Returns the title of that.
fn arrange(d: &mut Director, me: Id<Tabs>) -> Option<Id> {
    let pages = pages(d, me);
    let tabs = d.content(me)?;
    let (enabled, takes_focus, autofocus) = (tabs.base.enabled, tabs.takes_focus, tabs.base.autofocus);
    let kept = pages.iter().position(|&page| Some(page) == tabs.shown);
    let selected = kept.unwrap_or(tabs.selected.min(pages.len().checked_sub(1).unwrap_or(usize::MAX)));
    let shown = pages.get(selected).copied();
    let is_changed = (tabs.selected, tabs.shown) != (selected, shown);

    let strip = strip(d, me)?;
    let is_left = |id: Id| Some(id) != shown && (id == strip || pages.contains(&id));
    let loses_focus = is_changed && focused(d).is_some_and(|id| lineage(d, id).any(is_left));
    let titles = strip::titles(d, me, strip, pages.len());
    for (index, (&page, &title)) in pages.iter().zip(&titles).enumerate() {
        Tab::show(d, title, page, index == selected, enabled, takes_focus);
        if d[page].visible != (index == selected) {
            d[page].visible = index == selected;
        }
    }

    let title = titles.get(selected).map(|title| title.untyped());
    if is_changed {
        let tabs = d.content_mut(me)?;
        tabs.selected = selected;
        tabs.shown = shown;
        tabs.base.autofocus &= title.is_none();
    }
    if let Some(title) = title.filter(|_| loses_focus || autofocus) {
        focus(d, title);
    }
    title
}

/// The row of titles. It is made again if the game has removed all the children.
fn strip(d: &mut Director, me: Id<Tabs>) -> Option<Id> {
    if let Some(strip) = d.content(me)?.strip.filter(|&strip| d.get(strip).is_some()) {
        return Some(strip.untyped());
    }
    let others: Vec<Id> = d.children(me).filter(|&child| d[child].z == 0).collect();
    let strip = d.add(me, Strip::new());
    for other in others {
        d.reorder(other, 0);
    }
    d.content_mut(me)?.strip = Some(strip);
    Some(strip.untyped())
}

impl Owner for Tabs {
    type State = ();
}

impl Drawable for Tabs {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        if let Some(tabs) = d.content_mut(me) {
            tabs.takes_focus = std::mem::take(&mut tabs.base.focusable);
        }
        register_widget(d, me);
        strip(d, me);
        Ok(())
    }

    fn draw(&mut self, _: &mut Canvas) {}
}

impl Element for Tabs {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::Group
    }

    fn take_button(d: &mut Director, me: Id<Self>, button: AnyButton, _: bool) -> bool {
        match button {
            AnyButton::Key(Key::PageDown) | AnyButton::Pad(PadButton::RightBumper) => turn(d, me, true, true),
            AnyButton::Key(Key::PageUp) | AnyButton::Pad(PadButton::LeftBumper) => turn(d, me, false, true),
            _ => false,
        }
    }

    fn laid_out(d: &mut Director, me: Id<Self>) {
        arrange(d, me);
    }
}
