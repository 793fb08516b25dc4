//! Modal dialogs.

use super::layout::Flow;
use super::widget::{Core, build};
use super::{Answered, Button, Panel};
use crate::director::Director;
use crate::draw::Canvas;
use crate::drawable::Drawable;
use crate::event::types::{Hover, Pointer, Wheel};
use crate::text::Align;
use crate::tree::Id;
use crate::visual::{Label, NodeBuilder, Shape};
use glam::Vec2;
use std::fmt::Display;

/// A question in the middle of the screen. Until it is [`Answered`], no pointer or key reaches what is behind it.
/// It runs on real time, and the game's own children go between the question and the buttons.
///
/// ```
/// # use proscenium::prelude::*;
/// fn ask(d: &mut Director, scene: Id) {
///     let dialog = d.add(scene, Dialog::new("Give up?", ["No", "Yes"]));
///     d.listen_to(dialog, scene, |_, d, answer: &Answered| if answer.choice == Some(1) { d.end() });
/// }
/// ```
pub struct Dialog {
    pub(super) core: Core,
    choices: Vec<String>,
    answered: bool,
}

impl Dialog {
    /// A dialog with a button for each choice. The first has the focus.
    pub fn new(question: impl Display, choices: impl IntoIterator<Item = impl Display>) -> NodeBuilder<Self> {
        let mut core = Core::new(question, false);
        let choices = choices.into_iter().map(|choice| choice.to_string()).collect();
        core.flow = Some(Flow { pin: Some(Vec2::splat(0.5)), ..Flow::default() });
        build(Self { core, choices, answered: false }).fixed_to_screen().z(i32::MAX)
    }
}

impl Drawable for Dialog {
    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, theme) = self.core.begin(canvas);
        self.core.plate(canvas, rect, &theme.panel, theme.radius * 1.5);
    }
}

pub(super) fn furnish(d: &mut Director, id: Id<Dialog>) {
    let Some(Dialog { core, choices, .. }) = d.content(id) else { return };
    let (theme, choices) = (core.theme.clone(), choices.clone());
    let mut question = Label::new(core.label.text()).font_size(theme.font_size).color(theme.text).align(Align::Center);
    question.visual.set_font(theme.font.clone());
    let widest = (theme.height * 12.0).min(d.screen().size().x * 0.8);
    let question = if d.measure(&question).x > widest { question.wrap(widest) } else { question };
    d.set_real_time(id, true);
    d.add(id, question);

    let backdrop = d.add(id, Shape::rect(d.screen().size() * 20.0).color(theme.backdrop).z(-1));
    d.listen_to(backdrop, backdrop, |_, _, _: &Pointer| {});
    d.listen_to(backdrop, backdrop, |_, _, _: &Hover| {});
    d.listen_to(backdrop, backdrop, |_, d, _: &Wheel| d.stop_propagation());

    let row = d.add(id, Panel::row().z(1));
    for (choice, text) in choices.into_iter().enumerate() {
        let button = Button::new(text).grow(1.0);
        let button = d.add(row, if choice == 0 { button.focused() } else { button });
        d.on_click(button, id, move |_, d| answer(d, id, Some(choice)));
    }
}

pub(super) fn answer(d: &mut Director, id: Id<Dialog>, choice: Option<usize>) {
    if d.content_mut(id).is_some_and(|dialog| !std::mem::replace(&mut dialog.answered, true)) {
        d.emit_from(id, Answered { choice });
        d.send(id, move |_, d| d.remove(id));
    }
}
