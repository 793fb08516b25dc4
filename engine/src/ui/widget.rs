//! Setting up any widget, and its answer to the pointer.

pub(super) use super::core::Core;
use super::{Button, Dialog, List, Panel, ProgressBar, Slider, TextField, Theme, Toggle, Toggled, Ui};
use crate::director::{Director, Moment};
use crate::drawable::Drawable;
use crate::event::types::{Click, Hover, Pointer, Wheel};
use crate::input::Phase;
use crate::routing::Claim;
use crate::tree::{Flags, Id};
use crate::visual::NodeBuilder;
use glam::Vec2;
use std::rc::Rc;

/// The visual of any widget. Their builders share some methods.
pub trait Widget: Drawable + Part {}

/// The side of a widget that only the engine sees.
pub trait Part {
    fn core(&mut self) -> &mut Core;
}

macro_rules! widgets {
    ($($Type:ident),*) => {
        $(
            impl crate::drawable::Owner for $Type {
                type State = ();
            }
            impl Widget for $Type {}
            impl Part for $Type {
                fn core(&mut self) -> &mut Core {
                    &mut self.core
                }
            }
        )*

        pub(super) fn core(d: &Director, id: Id) -> Option<&Core> {
            None$(.or_else(|| d.content::<$Type>(id.typed()).map(|widget| &widget.core)))*
        }

        /// A widget's core, to change. The widget is drawn again.
        pub(super) fn core_mut(d: &mut Director, id: Id) -> Option<&mut Core> {
            $(if let Some(id) = d.cast::<$Type>(id) {
                return d.content_mut(id).map(Part::core);
            })*
            None
        }
    };
}
widgets!(Panel, Button, Toggle, Slider, ProgressBar, TextField, List, Dialog);

pub(super) fn build<W: Widget>(widget: W) -> NodeBuilder<W> {
    NodeBuilder::of(widget).on_made(|context, id| adopt(Director::from_any(context), id))
}

impl<W: Widget> NodeBuilder<W> {
    /// Gives the widget this share of the room that is left over in its row or column.
    pub fn grow(self, share: f32) -> Self {
        self.visual(|widget| widget.core().grow = share.max(0.0))
    }

    /// Starts the widget dimmed and out of use, until [`Director::set_enabled`] turns it on.
    pub fn disabled(self) -> Self {
        self.visual(|widget| widget.core().enabled = false)
    }

    /// Gives the widget the focus as soon as it is shown.
    pub fn focused(self) -> Self {
        self.visual(|widget| widget.core().autofocus = true)
    }

    /// Keeps the focus off the widget, so that only the pointer works it. That suits a button over a game that is
    /// steered by the arrows.
    pub fn unfocusable(self) -> Self {
        self.visual(|widget| widget.core().focusable = false)
    }

    /// Leaves it out when keys move the focus, so that a tool does not take the game's keys.
    pub(crate) fn out_of_turn(self) -> Self {
        self.visual(|widget| widget.core().out_of_turn = true)
    }
}

/// Sets up a widget that has just been made.
fn adopt(d: &mut Director, id: Id) {
    if !std::mem::replace(&mut d.global_or_default::<Ui>().started, true) {
        super::focus::listen(d);
        d.add_frame_hook(Moment::BeforeVisit, |d| {
            super::layout::update(d);
            super::focus::update(d);
        });
    }
    let mut widgets = std::mem::take(&mut d.global_or_default::<Ui>().widgets);
    if widgets.len() == widgets.capacity() {
        widgets.retain(|&widget| d.get(widget).is_some());
        widgets.reserve(widgets.len());
    }
    widgets.push(id);
    d.global_or_default::<Ui>().widgets = widgets;

    let (theme, wanted) = (d.global_or_default::<Ui>().theme.clone(), d[id].size);
    let Some(own) = core_mut(d, id) else { return };
    own.wanted = wanted;
    let (solid, flows, autofocus) = (own.solid, own.flow.is_some(), own.autofocus);
    dress(d, id, theme);
    if flows {
        d.global_or_default::<Ui>().layouts.containers.push(id);
    } else {
        d.tree.set(id.index(), Flags::CLICKS, true);
    }
    if autofocus {
        d.focus(id);
    }
    if solid {
        d.listen_to(id, id, move |_, d, pointer: &Pointer| point(d, id, pointer));
        d.listen_to(id, id, move |_, d, hover: &Hover| {
            if let Some(core) = core_mut(d, id) {
                core.hovered = hover.entered;
            }
        });
        d.listen_to(id, id, move |_, d, wheel: &Wheel| super::list::turn(d, id, wheel.delta.y));
    }
    if let Some(dialog) = d.cast(id) {
        super::dialog::furnish(d, dialog);
    }
    if let Some(field) = d.cast(id) {
        super::editing::listen(d, field);
    }
}

fn dress(d: &mut Director, id: Id, theme: Rc<Theme>) {
    let Some(own) = core_mut(d, id) else { return };
    own.set_theme(theme);
    d.tree.measure(id.index(), &mut d.resources);
    let Some(own) = core(d, id) else { return };
    d[id].size = Vec2::select(own.wanted.cmpgt(Vec2::ZERO), own.wanted, own.natural);
}

fn point(d: &mut Director, id: Id, pointer: &Pointer) {
    if let Some(list) = d.cast(id) {
        return super::list::drag(d, list, pointer);
    }
    let (slider, field) = (d.cast::<Slider>(id), d.cast::<TextField>(id));
    if slider.is_none() && field.is_none() && super::list::around(d, id).is_some() {
        d.claim(Claim::Share);
    }
    if pointer.phase == Phase::Down {
        d.global_or_default::<Ui>().scrolled = false;
    }
    let Some(own) = core(d, id) else { return };
    if !own.enabled || own.flow.is_some() || !pointer.is_primary() {
        return;
    }
    let focusable = own.focusable;
    let on_it = d.hit_test(id, pointer.position) && !d.global_or_default::<Ui>().scrolled;
    let Some(own) = core_mut(d, id) else { return };
    own.pressed = on_it && matches!(pointer.phase, Phase::Down | Phase::Move);
    if pointer.phase == Phase::Down && focusable {
        d.focus(id);
    }
    let Some(local) = d.screen_to_node(id, pointer.position) else { return };
    match (pointer.phase, slider, field) {
        (Phase::Down | Phase::Move, Some(slider), _) => Slider::point(d, slider, local),
        (Phase::Down | Phase::Move, _, Some(field)) => {
            super::editing::point(d, field, local, pointer.phase == Phase::Move)
        }
        (Phase::Up, ..) if on_it => activate(d, id),
        _ => {}
    }
}

/// Does what a click does.
pub(super) fn activate(d: &mut Director, id: Id) {
    if let Some(toggle) = d.visual_mut::<Toggle>(id) {
        toggle.on ^= true;
        let on = toggle.on;
        d.emit_from(id, Toggled { on });
    }
    d.emit_from(id, Click {});
}

/// # Widgets
impl Director {
    /// Changes the look of all widgets, those that exist too.
    pub fn set_theme(&mut self, theme: Theme) {
        let (ui, theme) = (self.global_or_default::<Ui>(), Rc::new(theme));
        ui.theme = theme.clone();
        ui.layouts.forget();
        for widget in ui.widgets.clone() {
            dress(self, widget, theme.clone());
        }
    }

    /// Turns a widget on or off. One that is off is dimmed, takes no focus, and only swallows the pointer.
    pub fn set_enabled(&mut self, widget: Id<impl Sized>, enabled: bool) {
        if let Some(core) = core_mut(self, widget.untyped()) {
            core.enabled = enabled;
            core.pressed = false;
        }
    }

    /// Has the widgets that `build` makes take another theme than the game's.
    pub(crate) fn with_theme<T>(&mut self, theme: Theme, build: impl FnOnce(&mut Self) -> T) -> T {
        let own = std::mem::replace(&mut self.global_or_default::<Ui>().theme, Rc::new(theme));
        let built = build(self);
        self.global_or_default::<Ui>().theme = own;
        built
    }
}
