//! Taking in what comes from outside, and handing it to the router.

use super::Director;
use crate::event::types::{Background, CloseRequested, Foreground, Resized};
use crate::input::{Blocked, InputEvent, Key};
use crate::routing::{Delivery, Inbox};
use crate::tree::Id;
use glam::UVec2;

type Bot = dyn FnMut(&Director, &mut Vec<InputEvent>);

/// What comes from outside, on its way in.
#[derive(Default)]
pub(super) struct Intake {
    pub inbox: Inbox,
    /// The events in the inbox that came from outside, while recording.
    pub unrecorded: Vec<InputEvent>,
    /// The nodes that hide something from polled input while they are shown.
    pub blocks: Vec<(Id, Blocked)>,
    /// What has been fed, where the app decides whether that is for the game or the inspector.
    pub diverted: Option<Vec<InputEvent>>,
    pub bot: Option<Box<Bot>>,
    close_refused: bool,
}

/// # Input
impl Director {
    /// Queues an event for the next frame, just as the window does. This is how a test plays.
    /// During a replay, only what the game's own callbacks feed is taken.
    pub fn feed(&mut self, event: InputEvent) {
        match &mut self.intake.diverted {
            // A replay runs the callback again.
            _ if self.queue.is_busy() => self.intake.inbox.push(event),
            Some(diverted) => diverted.push(event),
            None => self.admit(event),
        }
    }

    /// Takes in an event from outside, unless the recording has the player's place.
    pub(crate) fn admit(&mut self, event: InputEvent) {
        match event {
            _ if !self.is_replaying() => self.take_in(event),
            InputEvent::CloseRequested => self.stop(),
            InputEvent::Resized(pixels) if pixels.min_element() > 0 => self.output.replay_window = Some(pixels),
            _ => {}
        }
    }

    pub(super) fn take_in(&mut self, event: InputEvent) {
        if self.is_recording() {
            self.intake.unrecorded.push(event.clone());
        }
        self.intake.inbox.push(event);
    }

    /// Has what is [fed](Self::feed) from outside wait here from now on, and returns what has been waiting.
    #[cfg(travel)]
    pub(crate) fn divert_input(&mut self) -> Vec<InputEvent> {
        self.intake.diverted.replace(Vec::new()).unwrap_or_default()
    }

    /// Has `bot` look at the game before each frame, and add input as a player would. It leaves no trace but
    /// that input, even if it draws random numbers, so a recording of it replays without it. It finds the buttons that
    /// it holds to be down, even those that a widget has used.
    pub fn set_bot(&mut self, bot: impl FnMut(&Director, &mut Vec<InputEvent>) + 'static) {
        self.intake.bot = Some(Box::new(bot));
    }

    /// Whether the game is being played back from a recording: in a replay, or while it is resumed or rewound.
    pub fn is_replaying(&self) -> bool {
        #[cfg(feature = "replay")]
        return self.tape.borrow().playback.is_some();
        #[cfg(not(feature = "replay"))]
        false
    }

    pub(crate) fn is_recording(&self) -> bool {
        #[cfg(feature = "replay")]
        return self.tape.borrow().is_recording();
        #[cfg(not(feature = "replay"))]
        false
    }

    /// Keeps the game going after the [`CloseRequested`] that is being heard.
    pub fn refuse_close(&mut self) {
        self.intake.close_refused = true;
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
        self.collect_loads(dt.is_some());
        self.collect_paste();
        if dt.is_some()
            && let Some(mut bot) = self.intake.bot.take()
        {
            let random = self.random.get();
            let mut events = Vec::new();
            self.input.for_bot = true;
            bot(self, &mut events);
            self.input.for_bot = false;
            self.random.set(random);
            self.intake.bot = Some(bot);
            for event in events {
                self.admit(event);
            }
        }
        #[cfg(feature = "replay")]
        self.record_input(dt);
    }

    pub(super) fn deliver_input(&mut self) {
        self.intake.inbox.begin_delivery();
        while let Some(delivery) = self.intake.inbox.take() {
            match delivery {
                Delivery::Event(event) => self.deliver(event),
                Delivery::Fingers(phase, fingers) => {
                    self.with_router(|router, game| router.route_pointers(game, phase, &fingers))
                }
            }
        }
        self.with_router(|router, game| router.update_hover(game));
    }

    /// While a scene switch is pending or under way, presses reach nobody, or two quick ones would
    /// switch twice. Releases still do, and what is down is still known.
    pub(crate) fn holds_input(&self) -> bool {
        self.scenes.is_switching()
    }

    /// Acts on an event of the window or the loader, and routes any other.
    fn deliver(&mut self, event: InputEvent) {
        if let InputEvent::KeyDown(key) = event
            && self.output.overlay.key == Some(key)
            && !self.input.raw_down(key)
        {
            self.output.overlay.toggle(self.input.raw_down(Key::ShiftLeft) || self.input.raw_down(Key::ShiftRight));
        }
        match event {
            InputEvent::Hidden(hidden) => self.set_hidden(hidden, self.output.sizeless),
            InputEvent::Resized(pixels) => self.resize(pixels),
            InputEvent::Insets(insets) => self.set_insets(insets),
            InputEvent::Fullscreen(fullscreen) => self.window.fullscreen = fullscreen,
            InputEvent::Monitors(monitors) => self.devices.monitors = monitors,
            InputEvent::Loaded(path, error) => self.finish_load(path, error),
            InputEvent::SystemLanguages(tags) => self.system_languages = tags,
            #[cfg(feature = "screen-reader")]
            InputEvent::ScreenReader(_) | InputEvent::Reader(..) => (self.hear_reader)(self, event),
            InputEvent::CloseRequested => {
                self.intake.close_refused = false;
                self.announce(&CloseRequested {});
                if !self.intake.close_refused {
                    self.end();
                }
            }
            _ => self.with_router(|router, game| router.route(game, event)),
        }
    }

    fn resize(&mut self, pixels: UVec2) {
        let sizeless = pixels.min_element() == 0;
        if !sizeless && self.output.screen.pixels != pixels {
            self.output.screen.pixels = pixels;
            self.announce(&Resized { pixels });
        }
        self.set_hidden(self.output.covered, sizeless);
    }

    fn set_hidden(&mut self, covered: bool, sizeless: bool) {
        let was_hidden = self.output.is_hidden();
        self.output.covered = covered;
        self.output.sizeless = sizeless;
        match (was_hidden, self.output.is_hidden()) {
            (false, true) => self.announce(&Background {}),
            (true, false) => self.announce(&Foreground {}),
            _ => {}
        }
    }
}
