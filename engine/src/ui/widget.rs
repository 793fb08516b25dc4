//! What every widget has: a state, a caption, ways to draw, and an answer to the pointer.

use super::layout::Flow;
use super::{Button, Dialog, List, Panel, Plate, ProgressBar, Slider, TextField, Theme, Toggle, Toggled, Ui};
use crate::base::{Color, Rect};
use crate::director::{Claim, Director, Moment};
use crate::draw::{Canvas, Drawable, Sizing};
use crate::event::types::{Click, Hover, Pointer, Wheel};
use crate::input::Phase;
use crate::tree::{Flags, Id};
use crate::visual::{Label, NodeBuilder, Shape, Sprite, SpriteMode};
use glam::Vec2;
use std::fmt::Display;
use std::rc::Rc;

/// The visual of any widget. Their builders share some methods.
pub trait Widget: Drawable + Part {}

/// The side of a widget that only the engine sees.
pub trait Part {
    fn core(&mut self) -> &mut Core;
}

/// The colours of a shape and of its border, its radius, and the border's width.
type Outfit = ([Color; 2], [f32; 2]);

pub struct Core {
    pub(super) theme: Rc<Theme>,
    pub(super) label: Label,
    /// The size of the caption, and the size that the widget would like for it.
    pub(super) text_size: Vec2,
    pub(super) natural: Vec2,
    /// The size that the game asked for. Zero leaves a side to the layout.
    pub(super) wanted: Vec2,
    pub(super) grow: f32,
    /// How it lays out its children, if it does.
    pub(super) flow: Option<Flow>,
    pub(super) solid: bool,
    pub(super) enabled: bool,
    pub(super) focusable: bool,
    /// Only a click gives it the focus.
    pub(super) out_of_turn: bool,
    pub(super) focused: bool,
    pub(super) hovered: bool,
    pub(super) pressed: bool,
    autofocus: bool,
    /// The shapes of the last drawing, in order, with their colours and measures, and how many have been drawn again.
    shapes: Vec<(Outfit, Shape)>,
    drawn: usize,
}

impl Core {
    pub(super) fn new(text: impl Display, focusable: bool) -> Self {
        Self {
            theme: Rc::default(),
            label: Label::new(text).visual,
            text_size: Vec2::ZERO,
            natural: Vec2::ZERO,
            wanted: Vec2::ZERO,
            grow: 0.0,
            flow: None,
            solid: true,
            enabled: true,
            focusable,
            out_of_turn: false,
            focused: false,
            hovered: false,
            pressed: false,
            autofocus: false,
            shapes: Vec::new(),
            drawn: 0,
        }
    }

    fn set_theme(&mut self, theme: Rc<Theme>) {
        self.label.set_font(theme.font.clone());
        self.label.set_font_size(theme.font_size);
        self.theme = theme;
    }

    /// Measures the caption, and has `width` say how wide a control that makes.
    pub(super) fn measure(&mut self, sizing: &mut Sizing, width: impl FnOnce(f32, &Theme) -> f32) -> Option<Vec2> {
        self.text_size = self.label.measure(sizing).unwrap_or_default();
        self.natural = Vec2::new(width(self.text_size.x, &self.theme), self.theme.height.max(self.text_size.y)).ceil();
        None
    }

    /// Begins a drawing. Returns the box and the theme.
    pub(super) fn begin(&mut self, canvas: &mut Canvas) -> (Rect, Rc<Theme>) {
        self.drawn = 0;
        canvas.stance.tint.w *= if self.enabled { 1.0 } else { 0.4 };
        (canvas.rect(), self.theme.clone())
    }

    /// Draws a rounded rectangle with a border inside its edge.
    pub(super) fn round(&mut self, canvas: &mut Canvas, rect: Rect, colors: [Color; 2], radius: f32, border: f32) {
        let key = (colors, [radius, if colors[1].a > 0.0 { border } else { 0.0 }]);
        if self.shapes.get(self.drawn).is_none_or(|(old, _)| *old != key) {
            self.shapes.truncate(self.drawn);
            self.shapes.push((
                key,
                Shape::rounded_rect(Vec2::ZERO, radius).fill(colors[0]).stroke(colors[1], key.1[1]).visual,
            ));
        }
        canvas.stance.rect = rect.grow(-key.1[1] / 2.0);
        self.shapes[self.drawn].1.draw(canvas);
        self.drawn += 1;
    }

    pub(super) fn pill(&mut self, canvas: &mut Canvas, rect: Rect, color: Color) {
        self.round(canvas, rect, [color, Color::TRANSPARENT], rect.size().min_element() / 2.0, 0.0);
    }

    pub(super) fn plate(&mut self, canvas: &mut Canvas, rect: Rect, plate: &Plate, radius: f32) {
        match plate {
            Plate::Flat(fill, border) => self.round(canvas, rect, [*fill, *border], radius, self.theme.border),
            Plate::NineSlice(image, borders) => {
                canvas.stance.rect = rect;
                Sprite::new(image.clone()).mode(SpriteMode::NineSlice(*borders)).visual.draw(canvas);
            }
        }
    }

    /// Draws the caption, with the middle of its left edge at `start`.
    pub(super) fn caption(&mut self, canvas: &mut Canvas, start: Vec2, color: Color) {
        let tint = canvas.stance.tint;
        canvas.stance.rect = Rect::new(start - Vec2::Y * self.text_size.y / 2.0, self.text_size);
        canvas.stance.tint *= glam::Vec4::from(color);
        self.label.draw(canvas);
        canvas.stance.tint = tint;
    }

    pub(super) fn focus_ring(&mut self, canvas: &mut Canvas, rect: Rect) {
        if self.focused {
            self.round(
                canvas,
                rect,
                [Color::TRANSPARENT, self.theme.focus],
                self.theme.radius,
                self.theme.border * 2.0,
            );
        }
    }
}

macro_rules! widgets {
    ($($Type:ident),*) => {
        $(
            impl crate::draw::Owner for $Type {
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

        /// As [`core`], and has the widget drawn again.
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
    NodeBuilder::of(widget).on_made(|context, id| _ = adopt(Director::from_any(context), id))
}

impl<W: Widget> NodeBuilder<W> {
    /// Gives it this share of the room that is left over in its row or column.
    pub fn grow(self, share: f32) -> Self {
        self.visual(|widget| widget.core().grow = share.max(0.0))
    }

    /// See [`Director::set_enabled`].
    pub fn disabled(self) -> Self {
        self.visual(|widget| widget.core().enabled = false)
    }

    /// Gives it the focus as soon as it is shown.
    pub fn focused(self) -> Self {
        self.visual(|widget| widget.core().autofocus = true)
    }

    /// Leaves it to the pointer, as a button over a game that is steered by the arrows must be.
    pub fn unfocusable(self) -> Self {
        self.visual(|widget| widget.core().focusable = false)
    }

    /// Leaves it out when keys move the focus, so that a tool does not take the game's keys.
    pub(crate) fn out_of_turn(self) -> Self {
        self.visual(|widget| widget.core().out_of_turn = true)
    }
}

/// Sets up a widget that has just been made.
fn adopt(d: &mut Director, id: Id) -> Option<()> {
    if !std::mem::replace(&mut d.plugin_mut::<Ui>().started, true) {
        super::focus::listen(d);
        d.call_at(Moment::BeforeVisit, |d| {
            super::layout::update(d);
            super::focus::update(d);
        });
    }
    let mut widgets = std::mem::take(&mut d.plugin_mut::<Ui>().widgets);
    if widgets.len() == widgets.capacity() {
        widgets.retain(|&widget| d.get(widget).is_some());
        widgets.reserve(widgets.len());
    }
    widgets.push(id);
    d.plugin_mut::<Ui>().widgets = widgets;

    let (theme, wanted) = (d.plugin_mut::<Ui>().theme.clone(), d[id].size);
    let own = core_mut(d, id)?;
    own.wanted = wanted;
    let (solid, flows, autofocus) = (own.solid, own.flow.is_some(), own.autofocus);
    dress(d, id, theme);
    if flows {
        d.plugin_mut::<Ui>().layouts.containers.push(id);
    } else {
        d.tree.set(id.index(), Flags::CLICKS, true);
    }
    if autofocus {
        d.focus(id);
    }
    if solid {
        d.listen_to(id, id, move |_, d, pointer: &Pointer| _ = point(d, id, pointer));
        d.listen_to(id, id, move |_, d, hover: &Hover| {
            core_mut(d, id).into_iter().for_each(|core| core.hovered = hover.entered)
        });
        d.listen_to(id, id, move |_, d, wheel: &Wheel| super::list::turn(d, id, wheel.delta.y));
    }
    d.cast(id).into_iter().for_each(|dialog| super::dialog::furnish(d, dialog));
    d.cast(id).into_iter().for_each(|field| super::editing::listen(d, field));
    Some(())
}

fn dress(d: &mut Director, id: Id, theme: Rc<Theme>) -> Option<()> {
    core_mut(d, id)?.set_theme(theme);
    d.tree.measure(id.index(), &mut d.resources);
    d[id].size = core(d, id).map(|core| Vec2::select(core.wanted.cmpgt(Vec2::ZERO), core.wanted, core.natural))?;
    Some(())
}

fn point(d: &mut Director, id: Id, pointer: &Pointer) -> Option<()> {
    if let Some(list) = d.cast(id) {
        return super::list::drag(d, list, pointer);
    }
    let (slider, field) = (d.cast::<Slider>(id), d.cast::<TextField>(id));
    if slider.is_none() && field.is_none() && super::list::around(d, id).is_some() {
        d.claim(Claim::Share);
    }
    if pointer.phase == Phase::Down {
        d.plugin_mut::<Ui>().scrolled = false;
    }
    let focusable = core(d, id).filter(|core| core.enabled && core.flow.is_none() && pointer.is_primary())?.focusable;
    let on_it = d.hit_test(id, pointer.position) && !d.plugin_mut::<Ui>().scrolled;
    core_mut(d, id)?.pressed = on_it && matches!(pointer.phase, Phase::Down | Phase::Move);
    if pointer.phase == Phase::Down && focusable {
        d.focus(id);
    }
    let local = d.screen_to_node(id, pointer.position)?;
    match (pointer.phase, slider, field) {
        (Phase::Down | Phase::Move, Some(slider), _) => Slider::point(d, slider, local),
        (Phase::Down | Phase::Move, _, Some(field)) => {
            super::editing::point(d, field, local, pointer.phase == Phase::Move)
        }
        (Phase::Up, ..) if on_it => activate(d, id),
        _ => None,
    }
}

/// Does what a click does.
pub(super) fn activate(d: &mut Director, id: Id) -> Option<()> {
    if let Some(toggle) = d.visual_mut::<Toggle>(id) {
        toggle.on ^= true;
        let on = toggle.on;
        d.emit_from(id, Toggled { on });
    }
    d.emit_from(id, Click {});
    Some(())
}

impl Director {
    /// Changes the look of all widgets, those that exist too.
    pub fn set_theme(&mut self, theme: Theme) {
        let (ui, theme) = (self.plugin_mut::<Ui>(), Rc::new(theme));
        ui.theme = theme.clone();
        ui.layouts.forget();
        ui.widgets.clone().into_iter().for_each(|widget| _ = dress(self, widget, theme.clone()));
    }

    /// Turns a widget on or off. One that is off is dimmed, takes no focus, and only swallows the pointer.
    pub fn set_enabled(&mut self, widget: Id<impl Sized>, enabled: bool) {
        core_mut(self, widget.untyped()).into_iter().for_each(|core| (core.enabled, core.pressed) = (enabled, false));
    }

    /// Has the widgets that `build` makes take another theme than the game's.
    pub(crate) fn with_theme<T>(&mut self, theme: Theme, build: impl FnOnce(&mut Self) -> T) -> T {
        let own = std::mem::replace(&mut self.plugin_mut::<Ui>().theme, Rc::new(theme));
        let built = build(self);
        self.plugin_mut::<Ui>().theme = own;
        built
    }
}
