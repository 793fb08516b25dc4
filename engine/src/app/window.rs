//! The window, kept as the game wants it.

use crate::base::{Error, Result};
use crate::director::{Cursor, Director, WindowSettings};
use glam::UVec2;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorIcon, CustomCursor, Fullscreen, Icon, Window};

pub(super) struct GameWindow {
    // It hooks into the window, and must go first.
    #[cfg(readers)]
    pub reader: super::reader::Reader,
    pub raw: Arc<Window>,
    /// The refresh period of the display that it is on.
    pub refresh: Duration,
    applied: WindowSettings,
    pub occluded: bool,
    /// Whether keys are shortcuts and type nothing, as with Ctrl or Cmd. Ctrl with Alt is AltGr, which types.
    pub shortcuts: bool,
    minimized: bool,
    /// Whether the game was last told that it is hidden.
    hidden: bool,
    /// Until when it is worth asking whether it is minimised, which takes a trip to the desktop.
    watch_until: Option<Instant>,
}

impl crate::gpu::Window for Window {
    fn before_present(&self) {
        self.pre_present_notify();
    }
}

impl GameWindow {
    pub fn open(event_loop: &ActiveEventLoop, d: &Director) -> Result<Self> {
        let size = d.output.screen.pixels.min(UVec2::splat(u16::MAX.into()));
        let attributes = super::platform::sized(Window::default_attributes().with_title(&d.window.title), size);
        // A screen reader must be linked to a window before that is first shown.
        let attributes = attributes.with_visible(!cfg!(readers));
        let raw = Arc::new(event_loop.create_window(attributes).map_err(|cause| Error::Window(cause.to_string()))?);
        let mut window = Self {
            #[cfg(readers)]
            reader: super::reader::Reader::open(event_loop, &raw),
            raw,
            refresh: Duration::ZERO,
            applied: d.window.clone(),
            occluded: false,
            shortcuts: false,
            minimized: false,
            hidden: false,
            watch_until: None,
        };
        #[cfg(readers)]
        window.raw.set_visible(true);
        window.find_refresh();
        Ok(window)
    }

    pub fn pixels(&self) -> UVec2 {
        <[u32; 2]>::from(self.raw.inner_size()).into()
    }

    pub fn find_refresh(&mut self) {
        let millihertz = self.raw.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        self.refresh = Duration::from_secs(1000) / millihertz.filter(|&rate| rate >= 10_000).unwrap_or(60_000);
    }

    pub fn watch_minimized(&mut self) {
        self.watch_until = Some(Instant::now() + Duration::from_secs(1));
    }

    /// Whether it is out of sight, if that has changed.
    pub fn hidden_change(&mut self) -> Option<bool> {
        self.watch_until.take_if(|until| *until < Instant::now());
        if self.minimized || self.watch_until.is_some() {
            self.minimized = self.raw.is_minimized().unwrap_or(false);
        }
        let hidden = self.occluded || self.minimized;
        (std::mem::replace(&mut self.hidden, hidden) != hidden).then_some(hidden)
    }

    pub fn apply(&mut self, event_loop: &ActiveEventLoop, d: &Director) {
        if self.applied == d.window {
            return;
        }
        let old = std::mem::replace(&mut self.applied, d.window.clone());
        let new = &d.window;
        if old.title != new.title {
            self.raw.set_title(&new.title);
        }
        if old.fullscreen != new.fullscreen {
            self.raw.set_fullscreen(new.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if old.icon != new.icon
            && let Some(icon) = &new.icon
        {
            self.raw.set_window_icon(Icon::from_rgba(icon.bytes().to_vec(), icon.width(), icon.height()).ok());
        }
        if old.cursor != new.cursor {
            self.raw.set_cursor_visible(new.cursor != Cursor::Hidden);
            self.raw.set_cursor(cursor(event_loop, &new.cursor));
        }
        if old.text_area.is_some() != new.text_area.is_some() {
            self.raw.set_ime_allowed(new.text_area.is_some());
        }
        if let Some(area) = new.text_area.map(|area| area.transformed(d.output.screen.to_pixels())) {
            self.raw.set_ime_cursor_area(
                PhysicalPosition::new(area.min.x, area.min.y),
                PhysicalSize::new(area.size().x, area.size().y),
            );
        }
    }
}

fn cursor(event_loop: &ActiveEventLoop, cursor: &Cursor) -> winit::window::Cursor {
    match cursor {
        Cursor::Arrow | Cursor::Hidden => CursorIcon::Default.into(),
        Cursor::Hand => CursorIcon::Pointer.into(),
        Cursor::Text => CursorIcon::Text.into(),
        Cursor::Crosshair => CursorIcon::Crosshair.into(),
        Cursor::Picture(pixels, [x, y]) => {
            // A picture's sides always fit in 16 bits.
            let source = CustomCursor::from_rgba(pixels.bytes(), pixels.width() as u16, pixels.height() as u16, *x, *y);
            let source = source.inspect_err(|cause| log::warn!("the cursor's picture cannot be used: {cause}"));
            source.map_or(CursorIcon::Default.into(), |source| event_loop.create_custom_cursor(source).into())
        }
    }
}
