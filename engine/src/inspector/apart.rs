//! The inspector in a Director of its own, over a game that is recorded or played back. Its nodes, its focus and the input
//! that is meant for it then leave no trace in the game, and it stays as it is while the game starts over.

use super::Inspector;
use crate::base::{Color, Result};
use crate::compose::Resolution;
use crate::director::Director;
use crate::input::{InputEvent, Key, Phase};
use crate::replay::Playhead;
use glam::{Affine2, UVec2, Vec2};

/// A global of the inspector's Director. It has the real ones during that one's frames.
#[derive(Default)]
pub(super) struct Lent {
    pub game: Director,
    pub playhead: Playhead,
}

pub(crate) struct Apart {
    d: Director,
    mouse: Vec2,
    /// The fingers that have landed on it.
    fingers: Vec<u64>,
}

impl Apart {
    /// `install` is [`super::install`], which a release build only links if it is asked for.
    pub fn new(pixels: UVec2, install: impl FnOnce(&mut Director)) -> Self {
        let mut d = Director::new();
        d.set_design_size(Vec2::new(800.0, 600.0), Resolution::FixedHeight);
        d.output.screen.pixels = pixels;
        d.output.overlay.key = None;
        d.set_background(Color::TRANSPARENT);
        d.set_painting(false);
        d.set_global(Lent::default());
        install(&mut d);
        Self { d, mouse: Vec2::NEG_ONE, fingers: Vec::new() }
    }

    pub fn is_open(&self) -> bool {
        self.d.each::<Inspector>().next().is_some()
    }

    fn covers(&self, point: Vec2) -> bool {
        self.d.each::<Inspector>().any(|(_, inspector)| inspector.covers(&self.d, point))
    }

    /// Hears an event that was fed to `game`. Returns whether the game is to hear it too. Releases always go to both.
    pub fn share(&mut self, event: &InputEvent, game: &Director) -> bool {
        let to_own: Affine2 = self.d.output.screen.to_pixels().inverse() * game.output.screen.to_pixels();
        let mut event = event.clone();
        if let InputEvent::MouseMove(point) | InputEvent::Touch(_, _, point) = &mut event {
            *point = to_own.transform_point2(*point);
        }
        let is_typing = self.d.focused().is_some();
        let (for_own, for_game) = match event {
            InputEvent::KeyDown(Key::F4) | InputEvent::KeyRepeat(Key::F4) | InputEvent::KeyUp(Key::F4) => (true, false),
            InputEvent::KeyDown(_) | InputEvent::KeyRepeat(_) | InputEvent::Text(_) | InputEvent::Composing(..) => {
                (is_typing, !is_typing)
            }
            InputEvent::MouseMove(point) => {
                self.mouse = point;
                (true, !self.covers(point))
            }
            InputEvent::MouseDown(_) | InputEvent::Wheel(_) => (true, !self.covers(self.mouse)),
            InputEvent::Touch(finger, phase, point) => (true, !self.has_finger(finger, phase, point)),
            InputEvent::KeyUp(_)
            | InputEvent::KeyLetter(..)
            | InputEvent::MouseUp(_)
            | InputEvent::MouseLeave
            | InputEvent::Focus(_)
            | InputEvent::Resized(_) => (true, true),
            _ => (false, true),
        };
        if for_own {
            self.d.feed(event);
        }
        for_game
    }

    fn has_finger(&mut self, finger: u64, phase: Phase, point: Vec2) -> bool {
        if phase == Phase::Down {
            self.fingers.retain(|&other| other != finger);
            self.fingers.extend(self.covers(point).then_some(finger));
        }
        self.fingers.contains(&finger)
    }

    /// Runs one of its frames, and lays that over the game's next.
    pub fn step(&mut self, game: &mut Director, playhead: &mut Playhead, dt: f32) -> Result<()> {
        self.exchange(game, playhead);
        let stepped = self.d.step(dt);
        self.exchange(game, playhead);
        stepped?;
        let Some(renderer) = &mut game.output.renderer else { return Ok(()) };
        if self.is_open() {
            // The game's last frame stays on show while it seeks.
            renderer.keeps_frames = true;
            self.d.draw_as_cover(renderer)
        } else {
            renderer.remove_cover();
            Ok(())
        }
    }

    fn exchange(&mut self, game: &mut Director, playhead: &mut Playhead) {
        let lent = self.d.global_mut::<Lent>();
        std::mem::swap(&mut lent.game, game);
        std::mem::swap(&mut lent.playhead, playhead);
    }
}
