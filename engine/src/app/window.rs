//! The window, kept as the game wants it.

use super::placement::Placement;
use super::platform;
use crate::base::{Error, Result};
use crate::director::{Cursor, Director, WindowSettings};
use crate::input::InputEvent;
use glam::UVec2;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::error::ExternalError;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorGrabMode, CursorIcon, CustomCursor, Icon, Window};

pub(super) struct GameWindow {
    // It hooks into the window, and must go first.
    #[cfg(readers)]
    reader: super::reader::Reader,
    pub raw: Arc<Window>,
    pub placement: Placement,
    applied: WindowSettings,
    insets: [u32; 4],
    cannot_confine: bool,
    /// What follows the title, while the game catches up.
    percent: Option<u64>,
    occluded: bool,
    pub minimized: bool,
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
        let attributes = platform::sized(Window::default_attributes().with_title(&d.window.title), size);
        // A screen reader must be linked to a window before that is first shown.
        let attributes = attributes.with_visible(!cfg!(readers));
        let raw = Arc::new(event_loop.create_window(attributes).map_err(|cause| Error::Window(cause.to_string()))?);
        let mut window = Self {
            #[cfg(readers)]
            reader: super::reader::Reader::open(event_loop, &raw),
            raw,
            placement: Placement::default(),
            applied: WindowSettings { title: d.window.title.clone(), ..Default::default() },
            insets: [0; 4],
            cannot_confine: false,
            percent: None,
            occluded: false,
            minimized: false,
            hidden: false,
            watch_until: None,
        };
        #[cfg(readers)]
        window.raw.set_visible(true);
        window.placement.look(&window.raw);
        Ok(window)
    }

    /// Notes what an event says of the window itself.
    pub fn notice(&mut self, event: &WindowEvent) {
        #[cfg(readers)]
        self.reader.window_event(&self.raw, event);
        match event {
            WindowEvent::Occluded(occluded) => self.occluded = *occluded,
            WindowEvent::Moved(_) | WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.placement.may_have_changed();
            }
            WindowEvent::Focused(gained) => {
                // Some desktops minimise a window without a word, but for taking its focus.
                self.watch_until = Some(Instant::now() + Duration::from_secs(1));
                self.placement.may_have_changed();
                if self.applied.confines_pointer {
                    self.confine_pointer(*gained);
                }
            }
            _ => {}
        }
    }

    /// Tells the game what has become of its window. It runs before each frame.
    pub fn poll(&mut self, d: &mut Director) {
        #[cfg(readers)]
        self.reader.poll(d);
        if let Some(fullscreen) = self.placement.poll(&self.raw, d)
            && fullscreen != self.applied.fullscreen
            && !self.minimized
            && !d.is_replaying()
        {
            d.feed(InputEvent::Fullscreen(fullscreen));
        }
        if let Some(insets) = platform::insets(&self.raw).filter(|&insets| insets != self.insets) {
            self.insets = insets;
            d.feed(InputEvent::Insets(insets));
        }
    }

    fn confine_pointer(&mut self, confined: bool) {
        let mode = if confined { CursorGrabMode::Confined } else { CursorGrabMode::None };
        // Any other failure is of a window that is not shown yet, and it is tried again when that gains the focus.
        if let Err(ExternalError::NotSupported(_)) = self.raw.set_cursor_grab(mode)
            && confined
            && !std::mem::replace(&mut self.cannot_confine, true)
        {
            log::warn!("the pointer cannot be confined on this platform");
        }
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

    /// Tells in the title how far a game that shows nothing meanwhile has come, or with `None` that it is there.
    pub fn show_progress(&mut self, percent: Option<u64>) {
        if std::mem::replace(&mut self.percent, percent) != percent {
            let progress = percent.map(|percent| format!(" (catching up: {percent}%)"));
            self.raw.set_title(&(self.applied.title.clone() + &progress.unwrap_or_default()));
        }
    }

    /// Does what the game has asked for. It runs after each frame.
    pub fn apply(&mut self, event_loop: &ActiveEventLoop, d: &mut Director) {
        #[cfg(readers)]
        self.reader.tell(d);
        let monitor = d.window.monitor.take();
        if self.applied != d.window {
            self.apply_settings(event_loop, d);
        }
        if let Some(index) = monitor.filter(|_| !cfg!(any(web, phone))) {
            self.placement.move_to(&self.raw, index, self.applied.fullscreen);
        }
    }

    fn apply_settings(&mut self, event_loop: &ActiveEventLoop, d: &Director) {
        let old = std::mem::replace(&mut self.applied, d.window.clone());
        let new = &d.window;
        if old.title != new.title {
            self.raw.set_title(&new.title);
        }
        if old.fullscreen != new.fullscreen {
            platform::set_fullscreen(&self.raw, new.fullscreen);
            self.placement.may_have_changed();
        }
        if old.borderless != new.borderless {
            self.raw.set_decorations(!new.borderless);
        }
        if old.confines_pointer != new.confines_pointer {
            self.confine_pointer(new.confines_pointer && self.raw.has_focus());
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
