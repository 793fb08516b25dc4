//! What the runner needs of a browser. `native.rs` is its twin.

mod keyboard;
mod page;
#[cfg(black_box)]
pub(super) mod replays;
mod stats;

use super::runner::Runner;
use crate::base::{Error, Result};
use crate::director::Director;
use crate::input::InputEvent;
use glam::{UVec2, Vec3};
use page::{call, document, listen, property};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
pub(super) use wasm_bindgen_futures::spawn_local as spawn;
use web_sys::{DeviceMotionEvent, HtmlCanvasElement};
use winit::event_loop::EventLoop;
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys, WindowExtWebSys};
use winit::window::{Window, WindowAttributes};

/// In metres a second, each second.
const GRAVITY: f32 = 9.806_65;

/// What the page's listeners have heard since the last frame.
type Heard = Rc<RefCell<Vec<InputEvent>>>;

pub(super) fn start_logging() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        call(&js_sys::global(), "prosceniumFailed", &[panic.to_string().into()]);
    }));
    _ = console_log::init_with_level(log::Level::Warn);
}

/// Nothing is left to return an error to, so the page shows it.
pub(super) fn report(error: &Error) {
    log::error!("{error}");
    call(&js_sys::global(), "prosceniumFailed", &[error.to_string().into()]);
}

pub(super) fn report_end(d: &Director) {
    call(&js_sys::global(), "prosceniumEnded", &[(d.frame_count() as f64).into()]);
}

pub(super) fn run(runner: Runner) -> Result<()> {
    EventLoop::new().map_err(|cause| Error::Window(cause.to_string())).inspect_err(report)?.spawn_app(runner);
    Ok(())
}

/// The page's style sheet sizes the canvas.
pub(super) fn sized(attributes: WindowAttributes, _: UVec2) -> WindowAttributes {
    attributes.with_append(true)
}

pub(super) fn pixels(window: &Window) -> UVec2 {
    <[u32; 2]>::from(window.inner_size()).into()
}

/// [`Services`] reports them, since they also follow the on-screen keyboard.
pub(super) fn insets(_: &Window) -> Option<[u32; 4]> {
    None
}

pub(super) fn is_fullscreen(_: &Window) -> bool {
    document().is_some_and(|document| property(&document, "fullscreenElement").is_truthy())
}

/// The whole page is asked for, so that the field for typing stays within it. An iPhone has no such call, and a browser
/// refuses it unless the player has just done something.
pub(super) fn set_fullscreen(window: &Window, fullscreen: bool) {
    let Some(document) = document().filter(|_| fullscreen != is_fullscreen(window)) else { return };
    if !fullscreen {
        call(&document, "exitFullscreen", &[]);
    } else if let Some(root) = document.document_element() {
        call(&root, "requestFullscreen", &[]);
    }
}

/// What the browser offers apart from the canvas.
pub(super) struct Services {
    heard: Heard,
    motion: Rc<Cell<Option<Vec3>>>,
    canvas: Option<HtmlCanvasElement>,
    keyboard: Option<keyboard::Keyboard>,
    safe_area: Option<page::SafeArea>,
    stats: stats::Words,
    has_focus: Option<bool>,
    title: Option<String>,
    has_started: bool,
}

impl Default for Services {
    fn default() -> Self {
        let heard = Heard::default();
        let motion = Rc::new(Cell::new(None));
        let latest = motion.clone();
        listen(&js_sys::global(), "devicemotion", move |event: DeviceMotionEvent| {
            // A browser reports the force that holds the device up, and the event is of the pull on it.
            let pull = |force: web_sys::DeviceAcceleration| {
                Some(glam::vec3(force.x()? as f32, force.y()? as f32, force.z()? as f32) / -GRAVITY)
            };
            latest.set(event.acceleration_including_gravity().and_then(pull));
        });
        let keyboard = keyboard::Keyboard::new(&heard);
        let safe_area = page::SafeArea::new();
        Self {
            heard,
            motion,
            canvas: None,
            keyboard,
            safe_area,
            stats: Default::default(),
            has_focus: None,
            title: None,
            has_started: false,
        }
    }
}

impl Services {
    /// Takes up a new window, whose canvas takes the place of any other.
    pub fn attach(&mut self, window: &Window) {
        if let Some(old) = std::mem::replace(&mut self.canvas, window.canvas()) {
            old.remove();
        }
        if let Some(canvas) = &self.canvas {
            _ = canvas.focus();
        }
        if let Some(keyboard) = &self.keyboard {
            keyboard.attach(self.canvas.clone());
        }
    }

    /// wgpu does not notice when WebGL loses its context.
    pub fn has_lost_gpu(&self) -> bool {
        let context = self.canvas.as_ref().and_then(|canvas| canvas.get_context("webgl2").ok()?);
        context.and_then(|context| call(&context, "isContextLost", &[])).is_some_and(|lost| lost.is_truthy())
    }

    /// Runs before each frame.
    pub fn poll(&mut self, d: &mut Director) {
        for event in self.heard.take() {
            match event {
                InputEvent::KeyLabel(key, character) if !d.input().labels.is_news(key, character) => {}
                event => d.feed(event),
            }
        }
        if let Some(value) = self.motion.take() {
            d.feed(InputEvent::Acceleration(value));
        }
        if let Some(insets) = self.safe_area.as_mut().and_then(page::SafeArea::change) {
            d.feed(InputEvent::Insets(insets));
        }
        // winit would report a loss whenever the field for typing takes the focus from the canvas.
        let has_focus = self.keyboard.as_ref().is_none_or(keyboard::Keyboard::has_focus);
        if self.has_focus.replace(has_focus).is_some_and(|had| had != has_focus) {
            d.feed(InputEvent::Focus(has_focus));
        }
        // A page that is not served securely has no clipboard.
        if std::mem::take(&mut d.clipboard.copied) && !d.is_replaying() {
            let clipboard = property(&property(&js_sys::global(), "navigator"), "clipboard");
            call(&clipboard, "writeText", &[d.clipboard.text.as_str().into()]);
        }
    }

    /// Runs after each frame.
    pub fn end_frame(&mut self, d: &Director) {
        if let Some(keyboard) = &self.keyboard {
            keyboard.set_area(d.window.text_area.map(|area| area.transformed(d.output.screen.to_pixels())));
        }
        self.stats.show(d.output.overlay.words(d.output.screen));
        if let Some(document) = document().filter(|_| self.title.as_ref() != Some(&d.window.title)) {
            document.set_title(self.title.insert(d.window.title.clone()));
        }
        if !d.is_ending() && !std::mem::replace(&mut self.has_started, true) {
            call(&js_sys::global(), "prosceniumStarted", &[]);
        }
    }
}
