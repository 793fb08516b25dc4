//! Modal dialogs.

use super::{Answered, Button, Element, Flow, Intent, Panel, Role, Theme, WidgetBase};
use crate::{Align, Canvas, Director, Drawable, Hover, Id, Label, NodeBuilder, Owner, Pointer, Rect, Result, Shape};
use crate::{Vec2, Wheel};
use std::fmt::Display;
use std::rc::Rc;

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
#[derive(Clone)]
pub struct Dialog {
    base: WidgetBase,
    choices: Vec<String>,
    answered: bool,
    furniture: Option<Furniture>,
}

/// The nodes that show the question and cover the game, and what they were last made to suit.
#[derive(Clone)]
struct Furniture {
    question: Id<Label>,
    backdrop: Id<Shape>,
    text: String,
    theme: Rc<Theme>,
    screen: Rect,
}

impl Dialog {
    /// A dialog with a button for each choice. The first has the focus.
    pub fn new(question: impl Display, choices: impl IntoIterator<Item = impl Display>) -> NodeBuilder<Self> {
        let mut base = WidgetBase::container(Flow { pin: Some(Vec2::splat(0.5)), ..Flow::column() });
        base.set_caption(question);
        base.modal = true;
        let choices = choices.into_iter().map(|choice| choice.to_string()).collect();
        NodeBuilder::of(Self { base, choices, answered: false, furniture: None }).fixed_to_screen().z(i32::MAX)
    }

    /// Makes the question and the backdrop suit the dialog's caption and theme, and the screen.
    fn furnish(d: &mut Director, me: Id<Self>, question: Id<Label>, backdrop: Id<Shape>) {
        let Some(Self { base, .. }) = d.content(me) else { return };
        let (text, theme, screen) = (base.caption().to_owned(), base.theme(), d.screen());
        let label = Label::new(&text).font_size(theme.font_size).align(Align::Center);
        let label = label.visual(|label| label.set_font(theme.font.clone()));
        let widest = (theme.height * 12.0).min(screen.size().x * 0.8);
        let label = if d.measure(&label).x > widest { label.wrap(widest) } else { label };
        if let Some(shown) = d.content_mut(question) {
            *shown = label.into_visual();
            d[question].color = theme.text;
        }
        if let Some(node) = d.get_mut(backdrop) {
            node.color = theme.backdrop;
        }
        if let Some(dialog) = d.content_mut(me) {
            dialog.furniture = Some(Furniture { question, backdrop, text, theme, screen });
        }
        d.measure_changed();
    }

    fn answer(d: &mut Director, me: Id<Self>, choice: Option<usize>) {
        if d.content_mut(me).is_some_and(|dialog| !std::mem::replace(&mut dialog.answered, true)) {
            d.emit_from(me, Answered { choice });
            d.send(me, move |_, d| d.remove(me));
        }
    }
}

impl Owner for Dialog {
    type State = ();
}

impl Drawable for Dialog {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        super::register_widget(d, me);
        d.set_real_time(me, true);
        let question = d.add(me, Label::new(""));
        let backdrop = d.add(me, Shape::rect(d.screen().size() * 20.0).z(-1));
        d.listen_to(backdrop, backdrop, |_, _, _: &Pointer| {});
        d.listen_to(backdrop, backdrop, |_, _, _: &Hover| {});
        d.listen_to(backdrop, backdrop, |_, d, _: &Wheel| d.stop_propagation());
        Self::furnish(d, me, question, backdrop);

        let choices = d.content_mut(me).map(|dialog| std::mem::take(&mut dialog.choices)).unwrap_or_default();
        let row = d.add(me, Panel::row().z(1));
        for (choice, text) in choices.into_iter().enumerate() {
            let button = Button::new(text).visual(|button| {
                button.base_mut().grow = 1.0;
                button.base_mut().autofocus = choice == 0;
            });
            let button = d.add(row, button);
            d.on_click(button, me, move |_, d| Self::answer(d, me, Some(choice)));
        }
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, theme) = (canvas.rect(), self.base.theme());
        if let (Some(curtain), Some(furniture)) = (&theme.curtain, &self.furniture) {
            canvas.in_world(|canvas| self.base.draw_plate(canvas, furniture.screen, curtain, 0.0));
        }
        self.base.draw_plate(canvas, rect, &theme.panel, theme.radius * 1.5);
    }
}

impl Element for Dialog {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::Dialog
    }

    fn take_intent(d: &mut Director, me: Id<Self>, intent: Intent) -> bool {
        if intent == Intent::Cancel {
            Self::answer(d, me, None);
        }
        intent == Intent::Cancel
    }

    fn laid_out(d: &mut Director, me: Id<Self>) {
        let Some(Self { base, furniture: Some(old), .. }) = d.content(me) else { return };
        if old.text != base.caption() || !Rc::ptr_eq(&old.theme, &base.theme) || old.screen != d.screen() {
            Self::furnish(d, me, old.question, old.backdrop);
        }
    }
}
