//! What the runner needs of a browser. `desktop.rs` is its twin.

use super::runner::Runner;
use crate::base::{Error, Result};
use crate::director::Director;
use crate::input::InputEvent;
use glam::Vec3;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, closure::Closure};
pub(super) use wasm_bindgen_futures::spawn_local as spawn;
use web_sys::DeviceMotionEvent;
use winit::event_loop::EventLoop;
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::WindowAttributes;

/// In metres a second, each second.
const GRAVITY: f32 = 9.806_65;

pub(super) fn start_logging() {
    console_error_panic_hook::set_once();
    _ = console_log::init_with_level(log::Level::Warn);
}

pub(super) fn run(runner: Runner) -> Result<()> {
    EventLoop::new().map_err(|cause| Error::Window(cause.to_string()))?.spawn_app(runner);
    Ok(())
}

/// The page's style sheet sizes the canvas.
pub(super) fn sized(attributes: WindowAttributes, _: glam::UVec2) -> WindowAttributes {
    attributes.with_append(true)
}

/// What the browser offers apart from the canvas.
pub(super) struct Services {
    motion: Rc<Cell<Option<Vec3>>>,
}

impl Default for Services {
    fn default() -> Self {
        let motion = Rc::new(Cell::new(None));
        let latest = motion.clone();
        let listener = Closure::<dyn Fn(DeviceMotionEvent)>::new(move |event: DeviceMotionEvent| {
            // A browser reports the force that holds the device up, and the event is of the pull on it.
            let pull = |force: web_sys::DeviceAcceleration| {
                Some(glam::vec3(force.x()? as f32, force.y()? as f32, force.z()? as f32) / -GRAVITY)
            };
            latest.set(event.acceleration_including_gravity().and_then(pull));
        });
        let listener = listener.into_js_value();
        if let Some(page) = web_sys::window() {
            _ = page.add_event_listener_with_callback("devicemotion", listener.unchecked_ref());
        }
        Self { motion }
    }
}

impl Services {
    /// Runs before each frame.
    pub fn poll(&mut self, d: &mut Director) {
        if let Some(value) = self.motion.take() {
            d.feed(InputEvent::Acceleration(value));
        }
        // A page that is not served securely has no clipboard.
        if std::mem::take(&mut d.clipboard.copied)
            && let Some(clipboard) =
                web_sys::window().map(|page| page.navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())
        {
            _ = clipboard.write_text(&d.clipboard.text);
        }
    }
}
