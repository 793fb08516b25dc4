//! A stick and a button on the screen, which feed input as a gamepad does.

mod grips;

use crate::{
    Canvas, Color, Director, Drawable, Id, Image, NodeBuilder, Owner, PadButton, Rect, Result, Shape, Stick, Vec2,
};
use grips::Part;

/// A stick on the screen. A finger that lands on its box pushes a gamepad's stick, from the next frame on and until it
/// is lifted, or the node is hidden, paused or removed.
///
/// ```
/// # use proscenium::prelude::*;
/// fn steer(d: &mut Director, scene: Id, hero: Id) {
///     d.add(scene, TouchStick::new(Stick::Left, 70.0).at([110.0, 110.0]).fixed_to_screen());
///     d.schedule_update(hero, move |_, d, dt| d.translate(hero, d.input().arrows() * 200.0 * dt));
/// }
/// ```
#[derive(Clone)]
pub struct TouchStick {
    /// The number of the gamepad that it stands for. The default is `u32::MAX`, which no real one has.
    pub pad: u32,
    /// What fills the node's box, in place of a pale disc.
    pub base: Option<Image>,
    /// What follows the finger, at half that size, in place of a pale disc.
    pub knob: Option<Image>,
    stick: Stick,
    push: Vec2,
}

impl TouchStick {
    /// A stick that is pushed all the way when the finger is `radius` from its middle.
    pub fn new(stick: Stick, radius: f32) -> NodeBuilder<Self> {
        let visual = Self { pad: u32::MAX, base: None, knob: None, stick, push: Vec2::ZERO };
        NodeBuilder::of(visual).size(Vec2::splat(radius * 2.0))
    }
}

impl Owner for TouchStick {
    type State = ();
}

impl Drawable for TouchStick {
    fn draw(&mut self, canvas: &mut Canvas) {
        let base = canvas.rect();
        let knob = Rect::centered(base.center() + self.push * base.size() / 2.0, base.size() / 2.0);
        draw_part(canvas, self.base.as_ref(), base, 0.2, Color::WHITE);
        draw_part(canvas, self.knob.as_ref(), knob, 0.5, Color::WHITE);
    }

    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        grips::listen(d, me.untyped(), move |d| d.content(me).map(|own| Part::Stick(own.pad, own.stick)));
        Ok(())
    }
}

/// A button on the screen. While any finger that landed on its box is down, it holds a gamepad's button, from the next
/// frame on. It lets go if the node is hidden, paused or removed. Give it a [`Label`](crate::Label) as a child for a caption.
#[derive(Clone)]
pub struct TouchButton {
    /// The number of the gamepad that it stands for. The default is `u32::MAX`, which no real one has.
    pub pad: u32,
    /// What fills the node's box, in place of a pale disc. It is darker while the button is held.
    pub image: Option<Image>,
    button: PadButton,
    held: bool,
}

impl TouchButton {
    /// A button whose box is twice `radius` on each side.
    pub fn new(button: PadButton, radius: f32) -> NodeBuilder<Self> {
        NodeBuilder::of(Self { pad: u32::MAX, image: None, button, held: false }).size(Vec2::splat(radius * 2.0))
    }
}

impl Owner for TouchButton {
    type State = ();
}

impl Drawable for TouchButton {
    fn draw(&mut self, canvas: &mut Canvas) {
        let (alpha, tint) = if self.held { (0.6, Color::GRAY) } else { (0.3, Color::WHITE) };
        let rect = canvas.rect();
        draw_part(canvas, self.image.as_ref(), rect, alpha, tint);
    }

    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        grips::listen(d, me.untyped(), move |d| d.content(me).map(|own| Part::Button(own.pad, own.button)));
        Ok(())
    }
}

/// Draws `image` with `tint`, or else a white disc with `alpha`.
fn draw_part(canvas: &mut Canvas, image: Option<&Image>, rect: Rect, alpha: f32, tint: Color) {
    match image {
        Some(image) => canvas.image(image, rect, tint),
        None => {
            let disc = Shape::circle(rect.size().min_element() / 2.0).fill(Color::WHITE.with_alpha(alpha));
            canvas.shape(disc.at(rect.center()));
        }
    }
}
