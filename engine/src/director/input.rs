//! Polling input: each event from outside updates the state, and goes to its listeners.

use super::Director;
use crate::event::types::*;
use crate::input::{AnyButton, Bindings, Change, Input, InputEvent, Key, Phase, PointerId};
use glam::Vec2;
use smallvec::SmallVec;
use std::collections::VecDeque;

type Bot = dyn FnMut(&Director, &mut Vec<InputEvent>);

#[derive(Default)]
pub(super) struct Inbox {
    pub events: VecDeque<InputEvent>,
    /// Those among them that came from outside, while recording.
    pub unrecorded: Vec<InputEvent>,
    bot: Option<Box<Bot>>,
    close_refused: bool,
}

impl Director {
    /// The keyboard, mouse and gamepads, as they are now.
    pub fn input(&self) -> &Input {
        &self.input
    }

    /// The input map, to change.
    pub fn bindings_mut(&mut self) -> &mut Bindings {
        &mut self.input.bindings
    }

    /// Queues an event for the next frame, just as the window does. This is how a test plays.
    /// During a replay, only what the game's own callbacks feed is taken.
    pub fn feed(&mut self, event: InputEvent) {
        if !self.queue.is_busy() && self.is_replaying() {
            return match event {
                InputEvent::CloseRequested => self.end(),
                InputEvent::Resized(pixels) if pixels.min_element() > 0 => self.output.replay_window = Some(pixels),
                _ => {}
            };
        }
        if !self.queue.is_busy() && self.is_recording() {
            self.inbox.unrecorded.push(event.clone());
        }
        self.inbox.events.push_back(event);
    }

    /// Has `bot` look at the game before each frame, and add input as a player would. It leaves no trace but
    /// that input, even if it draws random numbers, so a recording of it replays without it.
    pub fn set_bot(&mut self, bot: impl FnMut(&Director, &mut Vec<InputEvent>) + 'static) {
        self.inbox.bot = Some(Box::new(bot));
    }

    /// Whether the game is being played back from a recording.
    pub fn is_replaying(&self) -> bool {
        #[cfg(feature = "replay")]
        return matches!(*self.tape.borrow(), crate::replay::Tape::Playing(..));
        #[cfg(not(feature = "replay"))]
        false
    }

    pub(crate) fn is_recording(&self) -> bool {
        #[cfg(feature = "replay")]
        return matches!(*self.tape.borrow(), crate::replay::Tape::Recording(..));
        #[cfg(not(feature = "replay"))]
        false
    }

    /// Keeps the game going after the [`CloseRequested`] that is being heard.
    pub fn refuse_close(&mut self) {
        self.inbox.close_refused = true;
    }

    /// Delivers what has been [fed](Self::feed). Every frame begins with this; call it yourself only
    /// to deliver input between frames. From a callback it does nothing.
    pub fn poll_input(&mut self) {
        if !self.queue.is_busy() && !self.is_replaying() {
            self.gather_input(None);
            self.deliver_input();
        }
    }

    /// Takes in the rest of what comes from outside, for a frame of `dt` or for a poll.
    pub(super) fn gather_input(&mut self, dt: Option<f32>) {
        self.collect_loads();
        self.collect_paste();
        if let Some(mut bot) = self.inbox.bot.take_if(|_| dt.is_some()) {
            let (random, mut events) = (self.random.get(), Vec::new());
            bot(self, &mut events);
            self.random.set(random);
            self.inbox.bot = Some(bot);
            events.into_iter().for_each(|event| self.feed(event));
        }
        #[cfg(feature = "replay")]
        self.record_input(dt);
    }

    pub(super) fn deliver_input(&mut self) {
        // What listeners feed meanwhile waits for the next poll.
        let mut left = self.inbox.events.len();
        while left > 0
            && let Some(event) = self.inbox.events.pop_front()
        {
            left -= 1;
            let InputEvent::Touch(finger, phase, position) = event else {
                self.deliver(event);
                continue;
            };
            let mut fingers: SmallVec<[(PointerId, Vec2); 4]> =
                smallvec::smallvec![(PointerId::Touch(finger), position)];
            while let Some(&InputEvent::Touch(finger, next, position)) = self.inbox.events.front().filter(|_| left > 0)
                && next == phase
                && fingers.iter().all(|known| known.0 != PointerId::Touch(finger))
            {
                fingers.push((PointerId::Touch(finger), position));
                self.inbox.events.pop_front();
                left -= 1;
            }
            self.deliver_pointers(phase, &fingers);
        }
        self.update_hover();
    }

    /// While a scene switch is pending or under way, presses reach nobody, or two quick ones would
    /// switch twice. Releases still do, and what is down is still known.
    pub(crate) fn holds_input(&self) -> bool {
        self.scenes.is_switching()
    }

    fn deliver(&mut self, event: InputEvent) {
        let open = !self.holds_input();
        match event {
            InputEvent::KeyDown(key) => {
                if self.meter.overlay.key == Some(key) && !self.input.down(key) {
                    self.meter.overlay.toggle(self.input.down(Key::ShiftLeft) || self.input.down(Key::ShiftRight));
                }
                self.set_button(key.into(), None, 1.0);
            }
            InputEvent::KeyUp(key) => self.set_button(key.into(), None, 0.0),
            InputEvent::KeyRepeat(code) if open => self.announce(&KeyRepeat { code }),
            InputEvent::MouseMove(position) => {
                (self.input.mouse, self.pointers.mouse_inside) = (position, true);
                if open {
                    self.announce(&MouseMove { position });
                }
                self.sweep_pointers(Phase::Move, |id, _| matches!(id, PointerId::Mouse(_)).then_some(position));
            }
            InputEvent::MouseLeave => self.pointers.mouse_inside = false,
            InputEvent::MouseDown(button) | InputEvent::MouseUp(button) => {
                let (phase, value) =
                    if matches!(event, InputEvent::MouseDown(_)) { (Phase::Down, 1.0) } else { (Phase::Up, 0.0) };
                self.set_button(button.into(), None, value);
                self.deliver_pointers(phase, &[(PointerId::Mouse(button), self.input.mouse)]);
            }
            InputEvent::Wheel(delta) if open => {
                self.input.wheel += delta;
                self.deliver_wheel(delta);
            }
            InputEvent::Text(mut text) if open => {
                text.retain(|character| !character.is_control());
                if !text.is_empty() {
                    self.announce(&TextInput { text });
                }
            }
            InputEvent::Composing(text, cursor) if open => self.announce(&TextComposing { text, cursor }),
            InputEvent::PadConnected(pad, name) if !self.input.pads.contains(&pad) => {
                self.input.pads.push(pad);
                self.announce(&PadConnected { pad, name });
            }
            InputEvent::PadDisconnected(pad) => {
                self.input.pads.retain(|&known| known != pad);
                self.release_buttons(|on| on == Some(pad));
                self.announce(&PadDisconnected { pad });
            }
            InputEvent::PadButton(pad, button, value) => self.set_button(button.into(), Some(pad), value),
            InputEvent::PadStick(pad, stick, position) => {
                self.input
                    .stick_values(stick, position)
                    .into_iter()
                    .for_each(|(way, value)| self.set_button(way.into(), Some(pad), value));
            }
            InputEvent::Acceleration(value) => self.announce(&Acceleration { value }),
            InputEvent::Focus(gained) => {
                if !gained {
                    self.cancel_pointers();
                    self.release_buttons(|_| true);
                }
                self.announce(&Focus { gained });
            }
            InputEvent::Hidden(hidden) => self.set_hidden(hidden, self.output.sizeless),
            InputEvent::Resized(pixels) => {
                let sizeless = pixels.min_element() == 0;
                if !sizeless && std::mem::replace(&mut self.output.screen.pixels, pixels) != pixels {
                    self.announce(&Resized { pixels });
                }
                self.set_hidden(self.output.covered, sizeless);
            }
            InputEvent::Loaded(path, error) => self.finish_load(path, error),
            InputEvent::CloseRequested => {
                self.inbox.close_refused = false;
                self.announce(&CloseRequested {});
                if !self.inbox.close_refused {
                    self.end();
                }
            }
            _ => {}
        }
    }

    fn set_hidden(&mut self, covered: bool, sizeless: bool) {
        let was_hidden = self.output.is_hidden();
        (self.output.covered, self.output.sizeless) = (covered, sizeless);
        match (was_hidden, self.output.is_hidden()) {
            (false, true) => self.announce(&Background {}),
            (true, false) => self.announce(&Foreground {}),
            _ => {}
        }
    }

    fn release_buttons(&mut self, on: impl Fn(Option<u32>) -> bool) {
        self.input
            .held()
            .into_iter()
            .filter(|held| on(held.1))
            .for_each(|(button, pad)| self.set_button(button, pad, 0.0));
    }

    fn set_button(&mut self, button: AnyButton, pad: Option<u32>, value: f32) {
        for change in self.input.set(button, pad, value, self.holds_input()) {
            match change {
                Change::Button(button, pad, down) => {
                    match (button, down) {
                        (AnyButton::Key(code), true) => self.announce(&KeyDown { code }),
                        (AnyButton::Key(code), false) => self.announce(&KeyUp { code }),
                        _ => {}
                    }
                    if down {
                        self.announce(&ButtonDown { button, pad })
                    } else {
                        self.announce(&ButtonUp { button, pad })
                    }
                }
                Change::Control(name, true) if !self.holds_input() => self.announce(&ControlDown { name }),
                Change::Control(_, true) => {}
                Change::Control(name, false) => self.announce(&ControlUp { name }),
            }
        }
    }
}
