//! What the runner needs of a desktop or a phone. `web` is its twin.

use super::runner::Runner;
use crate::base::{Error, Result};
use crate::director::Director;
use crate::input::{InputEvent, Key};
use glam::UVec2;
use winit::dpi::LogicalSize;
use winit::event_loop::EventLoop;
use winit::window::{Fullscreen, Window, WindowAttributes};

/// Warnings, and where a game that was asked to resume has got to.
#[cfg(not(target_os = "android"))]
const LOGGED: &str = "warn,wgpu=off,proscenium::replay::resume=info";

pub(super) fn start_logging() {
    #[cfg(target_os = "android")]
    android_logger::init_once(android_logger::Config::default().with_max_level(log::LevelFilter::Warn));
    #[cfg(not(target_os = "android"))]
    let _ = env_logger::Builder::from_env(env_logger::Env::default().default_filter_or(LOGGED)).try_init();
}

/// `run` returns the error, for the game to report.
pub(super) fn report(_: &Error) {}

pub(super) fn run(mut runner: Runner) -> Result<()> {
    #[cfg(target_os = "linux")]
    check_desktop()?;
    let builder = &mut EventLoop::builder();
    // The menu's Quit would end the process without a word to the game.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
    #[cfg(target_os = "android")]
    {
        let lack = || Error::Window("the game's library must name its `main` with `android_main!`".into());
        let app = super::android::APP.get().ok_or_else(lack)?;
        winit::platform::android::EventLoopBuilderExtAndroid::with_android_app(builder, app.clone());
    }
    let event_loop = builder.build().map_err(|cause| {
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

pub(super) fn sized(attributes: WindowAttributes, size: UVec2) -> WindowAttributes {
    if cfg!(phone) { attributes } else { attributes.with_inner_size(LogicalSize::new(size.x, size.y)) }
}

/// The size of what is drawn. On iOS, winit's inner size is that of the safe area.
pub(super) fn pixels(window: &Window) -> UVec2 {
    <[u32; 2]>::from(if cfg!(target_os = "ios") { window.outer_size() } else { window.inner_size() }).into()
}

/// The pixels that are covered at a phone's left, right, bottom and top.
pub(super) fn insets(window: &Window) -> Option<[u32; 4]> {
    #[cfg(target_os = "android")]
    let [left, top, right, bottom] = {
        let free = winit::platform::android::WindowExtAndroid::content_rect(window);
        Some([free.left, free.top, free.right, free.bottom]).filter(|_| free.right > free.left)?
    };
    #[cfg(not(target_os = "android"))]
    let [left, top, right, bottom] = {
        let window = Some(window).filter(|_| cfg!(target_os = "ios"))?;
        let (inner, outer, size) = (window.inner_position().ok()?, window.outer_position().ok()?, window.inner_size());
        let (left, top) = (inner.x - outer.x, inner.y - outer.y);
        [left, top, left + size.width as i32, top + size.height as i32]
    };
    let whole = pixels(window).as_ivec2();
    Some([left, whole.x - right, whole.y - bottom, top].map(|inset| inset.max(0) as u32))
}

pub(super) fn is_fullscreen(window: &Window) -> bool {
    if !is_x11(window) {
        return window.fullscreen().is_some();
    }
    // There winit only remembers what it was asked for.
    let fills = window.current_monitor().is_some_and(|monitor| monitor.size() == window.inner_size());
    fills && (window.fullscreen().is_some() || window.is_decorated())
}

pub(super) fn set_fullscreen(window: &Window, fullscreen: bool) {
    window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
}

fn is_x11(window: &Window) -> bool {
    use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
    window
        .window_handle()
        .is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Xlib(_) | RawWindowHandle::Xcb(_)))
}

pub(super) fn spawn(work: impl Future<Output = ()>) {
    pollster::block_on(work);
}

/// What the system offers apart from the window.
#[derive(Default)]
pub(super) struct Services {
    /// It is kept, since on X11 the copied text goes with it.
    #[cfg(all(feature = "ui", not(phone)))]
    clipboard: Option<arboard::Clipboard>,
    /// The characters of the keys, until the game has been told.
    labels: Vec<(Key, char)>,
}

impl Services {
    /// Takes up a new window.
    #[cfg_attr(not(target_os = "linux"), allow(unused_variables, reason = "only X11 needs it"))]
    pub fn attach(&mut self, window: &Window) {
        #[cfg(target_os = "linux")]
        if is_x11(window) {
            self.labels = super::x11::key_characters().unwrap_or_default();
            super::x11::end_with_server();
        }
    }

    /// wgpu notices that by itself.
    pub fn has_lost_gpu(&self) -> bool {
        false
    }

    /// Runs after each frame.
    pub fn end_frame(&mut self, _: &Director) {}

    /// Runs before each frame.
    pub fn poll(&mut self, d: &mut Director) {
        for (key, character) in self.labels.drain(..) {
            if d.input().labels.is_news(key, character) {
                d.feed(InputEvent::KeyLabel(key, character));
            }
        }
        #[cfg(all(feature = "ui", not(phone)))]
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
