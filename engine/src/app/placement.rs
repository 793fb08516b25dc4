//! Where the window is: its monitor, and whether it fills that.

use super::platform;
use crate::director::Director;
use crate::input::{InputEvent, Monitor};
use std::time::Duration;
use web_time::Instant;
use winit::dpi::PhysicalPosition;
use winit::window::{Fullscreen, Window};

/// How long a desktop may take to move a window or to animate it into fullscreen.
const SETTLING: Duration = Duration::from_millis(if cfg!(target_os = "macos") { 1500 } else { 500 });

#[derive(Default)]
pub(super) struct Placement {
    /// The refresh rate of the display that the window is on, if the system tells.
    pub millihertz: Option<u32>,
    /// What the game has yet to be told.
    monitors: Option<Vec<Monitor>>,
    /// When the window will have come to rest, if it may have moved. Asking where it is takes a trip to the desktop.
    settles: Option<Instant>,
}

impl Placement {
    pub fn look(&mut self, window: &Window) {
        let current = window.current_monitor();
        self.millihertz = current.as_ref().and_then(|monitor| monitor.refresh_rate_millihertz());
        let describe = |monitor: winit::monitor::MonitorHandle| Monitor {
            name: monitor.name().unwrap_or_default(),
            pixels: <[u32; 2]>::from(monitor.size()).into(),
            hertz: monitor.refresh_rate_millihertz().unwrap_or(0) as f32 / 1000.0,
            has_window: current.as_ref() == Some(&monitor),
        };
        self.monitors = (!cfg!(any(web, phone))).then(|| window.available_monitors().map(describe).collect());
    }

    pub fn may_have_changed(&mut self) {
        self.settles = Some(Instant::now() + SETTLING);
    }

    /// Tells the game what has changed. Returns whether the window is in fullscreen, if that has just been found out.
    pub fn poll(&mut self, window: &Window, d: &mut Director) -> Option<bool> {
        let has_settled = self.settles.take_if(|settles| *settles <= Instant::now()).is_some();
        if has_settled {
            self.look(window);
        }
        if let Some(monitors) = self.monitors.take().filter(|monitors| monitors != d.monitors()) {
            d.feed(InputEvent::Monitors(monitors));
        }
        (has_settled && !cfg!(phone)).then(|| platform::is_fullscreen(window))
    }

    pub fn move_to(&mut self, window: &Window, index: usize, is_fullscreen: bool) {
        let Some(monitor) = window.available_monitors().nth(index) else { return };
        self.may_have_changed();
        if is_fullscreen {
            window.set_fullscreen(Some(Fullscreen::Borderless(Some(monitor))));
            return;
        }
        let (corner, room, size) = (monitor.position(), monitor.size(), window.outer_size());
        let margin = |room: u32, size: u32| (room.saturating_sub(size) / 2) as i32;
        let x = corner.x + margin(room.width, size.width);
        window.set_outer_position(PhysicalPosition::new(x, corner.y + margin(room.height, size.height)));
    }
}
