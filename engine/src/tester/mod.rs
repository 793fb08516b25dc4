//! Playing a game from a test.

mod picture;
#[cfg(feature = "screen-reader")]
mod reader;
#[cfg(travel)]
mod seeking;
#[cfg(feature = "audio")]
mod sound;
mod touch;

use crate::base::{Error, Result};
use crate::director::Director;
use crate::input::{AnyButton, InputEvent, MouseButton};
use crate::tree::Id;
use glam::Vec2;
use std::fmt::Write;
use std::ops::{Deref, DerefMut};

/// A game under test, from [`App::test`](crate::App::test). It derefs to its [`Director`].
///
/// ```
/// # use proscenium::prelude::*;
/// struct Play;
/// impl Behavior for Play {}
///
/// let mut game = App::new("Coins").test(|d, me| {
///     let coin = d.add(me, Shape::circle(20.0).at([400.0, 300.0]).name("coin"));
///     d.on_click(coin, me, move |_, d| _ = d.run(coin, fade_out(0.5).then(remove_self())));
///     Ok(Play)
/// })?;
/// game.click("coin")?;
/// let coin = game.node("coin")?;
/// game.until(1.0, |d| d.get(coin).is_none())?;
/// assert_eq!(game.tree(), "Play\n");
/// # Ok::<(), Error>(())
/// ```
pub struct Tester {
    d: Director,
    dt: f32,
    #[cfg(travel)]
    pub(crate) restart: Option<crate::director::Restart>,
}

/// Steps a game with no window until it has ended.
pub(crate) fn run_to_end(d: &mut Director, dt: f32) -> Result<()> {
    #[cfg(travel)]
    d.finish_resuming()?;
    while !d.has_ended() {
        if !d.is_animating() && !d.is_ending() && !d.is_replaying() {
            d.fail(Error::Invalid("animation was stopped in a headless run, where nothing can start it again".into()));
        }
        d.step(dt)?;
    }
    Ok(())
}

impl Tester {
    pub(crate) fn start(mut d: Director, dt: f32, start: impl FnOnce(&mut Director)) -> Result<Self> {
        #[cfg(feature = "audio")]
        d.audio.heard.get_or_insert_default();
        start(&mut d);
        #[cfg(travel)]
        d.finish_resuming()?;
        if d.frame_count() == 0 {
            d.step(dt)?;
        }
        Ok(Self {
            d,
            dt,
            #[cfg(travel)]
            restart: None,
        })
    }

    /// Runs some frames, of 1/60 s or the [fixed dt](crate::App::fixed_dt).
    pub fn frames(&mut self, count: u32) -> Result<()> {
        (0..count).try_for_each(|_| self.d.step(self.dt))
    }

    /// Runs frames for this much real time of the game's.
    pub fn seconds(&mut self, seconds: f32) -> Result<()> {
        self.frames((seconds / self.dt).round() as u32)
    }

    /// Runs frames until `condition` holds. It is an error if that takes more than `seconds` of the game's time.
    #[track_caller]
    pub fn until(&mut self, seconds: f32, mut condition: impl FnMut(&Director) -> bool) -> Result<()> {
        let mut left = self.frames_within(seconds);
        while !condition(&self.d) {
            if left == 0 || self.d.has_ended() {
                let why = if left == 0 { format!("{seconds} s passed") } else { "the game ended".into() };
                return Err(Error::Invalid(format!(
                    "{why} before the condition at {} held",
                    std::panic::Location::caller()
                )));
            }
            left -= 1;
            self.frames(1)?;
        }
        Ok(())
    }

    /// How many frames a wait of up to `seconds` may run.
    pub(crate) fn frames_within(&self, seconds: f32) -> u64 {
        (seconds / self.dt).ceil() as u64
    }

    /// Runs frames until the game ends, as a replay does when its recording runs out.
    pub fn finish(&mut self) -> Result<()> {
        run_to_end(&mut self.d, self.dt)
    }

    /// Puts a key or button down, and runs a frame.
    pub fn hold(&mut self, button: impl Into<AnyButton>) -> Result<()> {
        self.set_button(button.into(), true)
    }

    /// Lets go of a key or button, and runs a frame.
    pub fn release(&mut self, button: impl Into<AnyButton>) -> Result<()> {
        self.set_button(button.into(), false)
    }

    /// Holds a key or button for one frame, and lets go for another.
    pub fn press(&mut self, button: impl Into<AnyButton>) -> Result<()> {
        let button = button.into();
        self.hold(button).and_then(|()| self.release(button))
    }

    fn set_button(&mut self, button: AnyButton, down: bool) -> Result<()> {
        self.d.feed(match (button, down) {
            (AnyButton::Key(key), true) => InputEvent::KeyDown(key),
            (AnyButton::Key(key), false) => InputEvent::KeyUp(key),
            (AnyButton::Mouse(button), true) => InputEvent::MouseDown(button),
            (AnyButton::Mouse(button), false) => InputEvent::MouseUp(button),
            (AnyButton::Pad(button), _) => InputEvent::PadButton(0, button, down.into()),
        });
        self.frames(1)
    }

    /// Types text, and runs a frame.
    pub fn type_text(&mut self, text: &str) -> Result<()> {
        self.d.feed(InputEvent::Text(text.into()));
        self.frames(1)
    }

    /// Clicks at a point of the screen, over two frames.
    pub fn click_at(&mut self, point: impl Into<Vec2>) -> Result<()> {
        self.d.feed(InputEvent::MouseMove(point.into()));
        self.press(MouseButton::Left)
    }

    /// Clicks the middle of the node with this name, as a player would. So whatever covers it takes the click.
    pub fn click(&mut self, name: &str) -> Result<()> {
        self.click_at(self.middle_of(name, "clicked")?)
    }

    /// The middle of a node on the screen. The error says that it cannot be `done`.
    fn middle_of(&self, name: &str, done: &str) -> Result<Vec2> {
        let id = self.node(name)?;
        let middle = self.d.node_to_screen(id).map(|transform| transform.transform_point2(self.d[id].rect().center()));
        let middle = middle.filter(|&middle| self.d.hit_test(id, middle) && self.d.screen().contains(middle));
        middle.ok_or_else(|| {
            Error::Invalid(format!("{name:?} cannot be {done}: it is hidden, off screen or has no size"))
        })
    }

    /// The first node with this name in the running scene, or else under the notification node.
    pub fn node(&self, name: &str) -> Result<Id> {
        let found = self.tops().find_map(|top| self.d.find(top, name));
        found.ok_or_else(|| Error::Invalid(format!("no node is named {name:?} among these:\n{}", self.tree())))
    }

    fn tops(&self) -> impl Iterator<Item = Id> {
        let top = self.d.notification_node();
        let is_used = self.d.children(top).len() > 0;
        self.d.scene().into_iter().chain(is_used.then_some(top))
    }

    /// The running scene as text, with a line for each node: its types, `#name`, text and position.
    pub fn tree(&self) -> String {
        let mut text = String::new();
        let mut waiting = self.tops().map(|top| (top, 0)).collect::<Vec<_>>();
        waiting.reverse();
        while let Some((id, depth)) = waiting.pop() {
            text += &("  ".repeat(depth) + &self.d.caption(id));
            #[cfg(feature = "ui")]
            if let Some(words) = crate::ui::text_of(&self.d, id) {
                _ = write!(text, " {words:?}");
            }
            let Vec2 { x, y } = (self.d[id].position * 100.0).round() / 100.0 + 0.0;
            let visible = self.d[id].visible;
            if (x, y) != (0.0, 0.0) {
                _ = write!(text, " at {x}, {y}");
            }
            text += if visible { "\n" } else { " hidden\n" };
            let first = waiting.len();
            waiting.extend(self.d.children(id).map(|child| (child, depth + 1)));
            waiting[first..].reverse();
        }
        text
    }

    /// The names of the sounds and music that have been played since the last call.
    #[cfg(feature = "audio")]
    pub fn sounds(&mut self) -> Vec<String> {
        self.d.audio.heard.replace(Vec::new()).unwrap_or_default()
    }
}

impl Deref for Tester {
    type Target = Director;
    fn deref(&self) -> &Director {
        &self.d
    }
}

impl DerefMut for Tester {
    fn deref_mut(&mut self) -> &mut Director {
        &mut self.d
    }
}

impl std::fmt::Debug for Tester {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.tree())
    }
}
