//! The window's link to the system's screen reader. The only user of AccessKit.

mod nodes;

use crate::access;
use crate::director::Director;
use crate::input::{InputEvent, ReaderAction};
use crate::tree::Id;
use accesskit::{Action, ActionData, ActionRequest, TreeUpdate};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;
use web_time::Instant;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

/// How often the game is looked over. What the player is waiting for is told at once.
const PERIOD: Duration = Duration::from_millis(100);

/// Takes what the system asks for, on any thread, to the next frame.
#[derive(Clone)]
struct Post(Sender<InputEvent>);

impl accesskit::ActivationHandler for Post {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        _ = self.0.send(InputEvent::ScreenReader(true));
        None
    }
}

impl accesskit::DeactivationHandler for Post {
    fn deactivate_accessibility(&mut self) {
        _ = self.0.send(InputEvent::ScreenReader(false));
    }
}

impl accesskit::ActionHandler for Post {
    fn do_action(&mut self, request: ActionRequest) {
        let action = match (request.action, request.data) {
            (Action::Focus, _) => ReaderAction::Focus,
            (Action::Click, _) => ReaderAction::Press,
            (Action::Increment, _) => ReaderAction::Increase,
            (Action::Decrement, _) => ReaderAction::Decrease,
            (Action::ScrollIntoView, _) => ReaderAction::Reveal,
            (Action::SetValue, Some(ActionData::Value(text))) => ReaderAction::SetText(text.into()),
            // A recording cannot hold a number that is not finite.
            (Action::SetValue, Some(ActionData::NumericValue(number))) if (number as f32).is_finite() => {
                ReaderAction::SetNumber(number as f32)
            }
            _ => return,
        };
        _ = self.0.send(InputEvent::Reader(request.target_node.0, action));
    }
}

/// What a reader that listens has been told.
#[derive(Default)]
struct Told {
    tree: Option<TreeUpdate>,
    focus: Option<Id>,
    /// When the game was last looked over, unless that is due again.
    when: Option<Instant>,
    speech: nodes::Speech,
}

pub(super) struct Reader {
    adapter: accesskit_winit::Adapter,
    requests: Receiver<InputEvent>,
    /// `None` while no reader listens.
    told: Option<Told>,
}

impl Reader {
    /// The window must not have been shown yet.
    pub fn open(event_loop: &ActiveEventLoop, window: &Window) -> Self {
        let (sender, requests) = channel();
        let post = Post(sender);
        let adapter =
            accesskit_winit::Adapter::with_direct_handlers(event_loop, window, post.clone(), post.clone(), post);
        Self { adapter, requests, told: None }
    }

    pub fn window_event(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    /// Runs before each frame.
    pub fn poll(&mut self, d: &mut Director) {
        for event in self.requests.try_iter() {
            match (&event, &mut self.told) {
                (&InputEvent::ScreenReader(listens), told) => *told = listens.then(Told::default),
                (_, Some(told)) => told.when = None,
                (_, None) => {}
            }
            d.feed(event);
        }
    }

    /// Runs after each frame.
    pub fn tell(&mut self, d: &mut Director) {
        let Some(told) = &mut self.told else { return };
        let speech = access::take_speech(d);
        if speech.is_empty() && told.focus == d.focused() && told.when.is_some_and(|when| when.elapsed() < PERIOD) {
            return;
        }
        told.speech.add(speech);
        told.focus = d.focused();
        told.when = Some(Instant::now());
        let tree = nodes::tree(d, &told.speech);
        if told.tree.as_ref() != Some(&tree) {
            self.adapter.update_if_active(|| tree.clone());
            told.tree = Some(tree);
        }
    }
}
