//! Drop-downs: a button that shows one choice, and opens a list of all.

mod menu;
mod row;

use super::{Chosen, Element, Role, Theme, Value, WidgetBase, register_widget};
use crate::{Align, Canvas, Director, Drawable, Id, NodeBuilder, Owner, Rect, Result, Sizing, Vec2};
use std::cmp::Reverse;
use std::fmt::Display;
use std::rc::Rc;

/// Only this many of the longest choices are measured, since shaping thousands would stall a frame.
const MEASURED: usize = 32;

/// Shows one choice, and opens a list of all when it is pressed. It sends [`Chosen`] when the player picks another.
///
/// The list lies in front of the scene, outside any clip and within the screen. It is modal while it is open.
///
/// ```
/// # use proscenium::prelude::*;
/// fn difficulty(d: &mut Director, panel: Id<Panel>) {
///     let level = d.add(panel, DropDown::new(["Easy", "Fair", "Cruel"], 1));
///     d.listen_to(level, panel, |_, _, chosen: &Chosen| println!("level {}", chosen.index));
/// }
/// ```
#[derive(Clone)]
pub struct DropDown {
    base: WidgetBase,
    choices: Rc<[String]>,
    selected: usize,
    /// The size of the largest choice, and the theme that it was measured in.
    largest: Option<(Vec2, Rc<Theme>)>,
}

impl DropDown {
    /// A drop-down that shows the choice at `selected`, counting from 0. It is as wide as the widest.
    pub fn new(choices: impl IntoIterator<Item = impl Display>, selected: usize) -> NodeBuilder<Self> {
        let mut drop_down = Self { base: WidgetBase::new(""), choices: Rc::default(), selected, largest: None };
        drop_down.set_choices(choices);
        NodeBuilder::of(drop_down)
    }

    /// What there is to choose from.
    pub fn choices(&self) -> &[String] {
        &self.choices
    }

    /// Replaces the choices, and closes the list. The selection keeps its place, or goes to the last if there are too
    /// few. This sends nothing.
    pub fn set_choices(&mut self, choices: impl IntoIterator<Item = impl Display>) {
        self.choices = choices.into_iter().map(|choice| choice.to_string()).collect();
        self.largest = None;
        self.select(self.selected);
    }

    /// The place of the choice that is shown, counting from 0. That is 0 if there are none.
    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Shows a choice, or the last if there are too few. This sends nothing.
    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.choices.len().saturating_sub(1));
        self.base.set_caption(self.choices.get(self.selected).map_or("", String::as_str));
    }

    fn measure_choices(&mut self, sizing: &mut Sizing) -> Vec2 {
        let mut longest: Vec<&String> = self.choices.iter().collect();
        longest.sort_by_key(|choice| Reverse(choice.len()));
        let mut largest = Vec2::ZERO;
        for choice in longest.into_iter().take(MEASURED) {
            self.base.set_caption(choice);
            largest = largest.max(self.base.caption_size(sizing, None));
        }
        self.select(self.selected);
        largest
    }

    /// Takes a choice as the player's.
    fn choose(d: &mut Director, me: Id<Self>, index: usize) {
        menu::close(d, me);
        if let Some(drop_down) = d.content_mut(me).filter(|drop_down| drop_down.selected != index) {
            drop_down.select(index);
            d.emit_from(me, Chosen::new(index));
        }
    }
}

/// The room for a choice's text. The rest is for the arrow, or for the mark in the list.
fn text_room(rect: Rect, theme: &Theme) -> Rect {
    Rect { min: rect.min + Vec2::X * theme.gap, max: rect.max - Vec2::X * theme.height * 0.8 }
}

fn mark_place(rect: Rect, theme: &Theme) -> Vec2 {
    rect.point([1.0, 0.5]) - Vec2::X * theme.height * 0.45
}

impl Owner for DropDown {
    type State = ();
}

impl Drawable for DropDown {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        register_widget(d, me);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, theme, base) = (canvas.rect(), self.base.theme(), &mut self.base);
        let plate = if base.is_pressed() {
            &theme.pressed
        } else if base.is_hovered() && base.enabled {
            &theme.hovered
        } else {
            &theme.button
        };
        base.draw_plate(canvas, rect, plate, theme.radius);
        base.draw_caption(canvas, text_room(rect, &theme), Align::Left, theme.text);
        let arrow = Rect::centered(mark_place(rect, &theme), Vec2::new(0.32, 0.2) * theme.height);
        if theme.arrow.is_some() {
            base.draw_part(canvas, Rect::centered(arrow.center(), [theme.height / 2.0; 2]), &theme.arrow, theme.text);
        } else {
            let corners = [[0.0, 1.0], [1.0, 1.0], [0.5, 0.0]].map(|corner| arrow.point(corner));
            canvas.with_tint(base.tint(), |canvas| canvas.triangle(corners, [theme.text; 3]));
        }
        base.draw_focus(canvas, rect);
    }
}

impl Element for DropDown {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::DropDown
    }

    fn value(&self) -> Value {
        Value::Text(self.base.caption().to_owned())
    }

    fn natural_size(&mut self, sizing: &mut Sizing, _: Option<f32>) -> Vec2 {
        let theme = self.base.theme();
        let text = match &self.largest {
            Some((size, measured_in)) if Rc::ptr_eq(measured_in, &theme) => *size,
            _ => self.measure_choices(sizing),
        };
        self.largest = Some((text, theme.clone()));
        Vec2::new(text.x + theme.gap * 2.0 + theme.height, theme.height.max(text.y)).ceil()
    }

    fn activate(d: &mut Director, me: Id<Self>) {
        menu::open(d, me);
    }

    fn enter_value(d: &mut Director, me: Id<Self>, value: Value) {
        let (Some(drop_down), Value::Text(text)) = (d.content(me), value) else { return };
        if let Some(index) = drop_down.choices.iter().position(|choice| *choice == text) {
            Self::choose(d, me, index);
        }
    }
}
