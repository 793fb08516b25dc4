//! What the runner needs of a desktop. `web.rs` is its twin.

use super::runner::Runner;
use crate::base::{Error, Result};
use crate::director::Director;
use winit::dpi::LogicalSize;
use winit::event_loop::EventLoop;
use winit::window::WindowAttributes;

pub(super) fn start_logging() {
    _ = env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("warn,wgpu=off")).try_init();
}

pub(super) fn run(mut runner: Runner) -> Result<()> {
    #[cfg(target_os = "linux")]
    check_desktop()?;
    let event_loop = EventLoop::new().map_err(|cause| {
        // Winit's messages start with a place in its own source.
        let cause = cause.to_string();
        let cause = cause.rsplit(": ").next().unwrap_or(&cause);
        Error::Window(format!("{cause}; check that DISPLAY or WAYLAND_DISPLAY names a running desktop"))
    })?;
    event_loop.run_app(&mut runner).map_err(|cause| Error::Window(cause.to_string()))?;
    runner.result
}

/// Finds what winit would only panic over, or explain poorly.
#[cfg(target_os = "linux")]
fn check_desktop() -> Result<()> {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let cause = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        return Ok(());
    } else if !is_set("DISPLAY") {
        "there is no display, since neither DISPLAY nor WAYLAND_DISPLAY is set; start the game from a desktop, or under xvfb-run"
    } else if xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        "libxkbcommon-x11 is missing; install it (on Debian and Ubuntu, libxkbcommon-x11-0)"
    } else {
        return Ok(());
    };
    Err(Error::Window(cause.into()))
}

pub(super) fn sized(attributes: WindowAttributes, size: glam::UVec2) -> WindowAttributes {
    attributes.with_inner_size(LogicalSize::new(size.x, size.y))
}

pub(super) fn spawn(work: impl Future<Output = ()>) {
    pollster::block_on(work);
}

/// What the system offers apart from the window.
#[derive(Default)]
pub(super) struct Services {
    /// It is kept, since on X11 the copied text goes with it.
    #[cfg(feature = "ui")]
    clipboard: Option<arboard::Clipboard>,
}

impl Services {
    /// Runs before each frame.
    #[cfg_attr(not(feature = "ui"), allow(unused_variables, reason = "the clipboard comes with the UI"))]
    pub fn poll(&mut self, d: &mut Director) {
        #[cfg(feature = "ui")]
        if (d.clipboard.copied || d.clipboard.wanted) && !d.is_replaying() {
            let opened = self.clipboard.take().map_or_else(arboard::Clipboard::new, Ok);
            self.clipboard =
                opened.inspect_err(|cause| log::warn!("only the game's own text can be pasted: {cause}")).ok();
            let copied = std::mem::take(&mut d.clipboard.copied);
            match &mut self.clipboard {
                Some(system) if copied => _ = system.set_text(&d.clipboard.text),
                Some(system) => d.clipboard.text = system.get_text().unwrap_or_default(),
                None => {}
            }
        }
    }
}
