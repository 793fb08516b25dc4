//! The event loop.

use super::pacing::{Pacer, period};
use super::window::GameWindow;
use super::{App, translate};
use crate::base::{Error, Result};
use crate::director::Director;
use crate::gpu::Renderer;
use crate::input::InputEvent;
use std::time::Duration;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

type Start = Box<dyn FnOnce(&mut Director)>;

struct Runner {
    // The Director holds the surface, and must go before the window.
    d: Director,
    window: Option<GameWindow>,
    app: App,
    start: Option<Start>,
    pacer: Pacer,
    result: Result<()>,
    #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
    gamepads: Option<super::gamepads::Gamepads>,
}

pub(super) fn run(app: App, d: Director, start: Start) -> Result<()> {
    #[cfg(target_os = "linux")]
    check_desktop()?;
    let event_loop = EventLoop::new().map_err(|cause| {
        // Winit's messages start with a place in its own source.
        let cause = cause.to_string();
        Error::Window(format!(
            "{}; check that DISPLAY or WAYLAND_DISPLAY names a running desktop",
            cause.rsplit(": ").next().unwrap_or(&cause)
        ))
    })?;
    let mut runner = Runner {
        d,
        window: None,
        app,
        start: Some(start),
        pacer: Pacer::default(),
        result: Ok(()),
        #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
        gamepads: super::gamepads::Gamepads::open(),
    };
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

impl Runner {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let window = GameWindow::open(event_loop, &self.d)?;
        self.d.output.screen.pixels = window.pixels().max(glam::UVec2::ONE);
        self.d.output.renderer = Some(Renderer::open(Some((window.raw.clone(), self.app.vsync)))?);
        self.window = Some(window);
        self.start.take().into_iter().for_each(|start| start(&mut self.d));
        Ok(())
    }

    /// Whether nothing will ask for a redraw, or wait for vsync.
    fn is_idle(&self) -> bool {
        self.d.output.is_hidden() || !self.d.is_animating()
    }

    fn period(&self, refresh: Duration) -> Duration {
        let skipped = self.d.output.renderer.as_ref().is_some_and(|renderer| renderer.skipped);
        period(self.d.window.frame_rate, refresh, self.is_idle()).max(if skipped { refresh } else { Duration::ZERO })
    }

    fn frame(&mut self, event_loop: &ActiveEventLoop) {
        let Some(refresh) = self.window.as_ref().map(|window| window.refresh) else { return };
        #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
        self.gamepads.iter_mut().for_each(|gamepads| gamepads.poll(&mut self.d));
        let measured = self.pacer.begin(Instant::now(), self.period(refresh), refresh);
        if !self.d.is_animating() {
            self.d.poll_input();
            self.pacer.rest();
        }
        self.step(self.app.fixed_dt.unwrap_or(measured));
        self.window.iter_mut().for_each(|window| window.apply(event_loop, &self.d));
        if self.d.is_ending() || self.d.has_ended() {
            event_loop.exit();
        }
    }

    fn step(&mut self, dt: f32) {
        let stepped = self.d.step(dt);
        if self.result.is_ok() {
            self.result = stepped;
        }
    }
}

impl ApplicationHandler for Runner {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_some() {
            self.d.feed(InputEvent::Hidden(false));
        } else if let Err(error) = self.open(event_loop) {
            self.d.fail(error);
            event_loop.exit();
        }
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.d.feed(InputEvent::Hidden(true));
        self.d.poll_input();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = &mut self.window else { return };
        match event {
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                // The system asks for redraws too, and must not push the game past its frame rate.
                let refresh = window.refresh;
                if self.pacer.due(self.period(refresh)).is_none_or(|due| due <= Instant::now()) {
                    self.frame(event_loop);
                }
            }
            WindowEvent::Occluded(occluded) => window.occluded = occluded,
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => window.find_refresh(),
            _ => {
                // Some desktops minimise a window without a word, but for taking its focus.
                if let WindowEvent::Focused(_) = event {
                    window.watch_minimized();
                }
                translate::window_event(event, &mut self.d);
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(window) = self.window.as_mut().filter(|_| !event_loop.exiting()) else { return };
        let (refresh, raw) = (window.refresh, window.raw.clone());
        window.hidden_change().into_iter().for_each(|hidden| self.d.feed(InputEvent::Hidden(hidden)));
        let overdue = |runner: &Self| {
            runner.pacer.due(runner.period(refresh)).map(|due| Instant::now().checked_duration_since(due))
        };
        match overdue(self) {
            Some(None) => {}
            // A compositor sends no redraws to a window that it does not show, and the game must go on.
            Some(Some(late)) if self.is_idle() || late > PATIENCE => self.frame(event_loop),
            _ => {
                raw.request_redraw();
                return event_loop.set_control_flow(ControlFlow::wait_duration(PATIENCE));
            }
        }
        event_loop
            .set_control_flow(self.pacer.due(self.period(refresh)).map_or(ControlFlow::Poll, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.d.end();
        self.step(0.0);
        // The GPU must let go of the window while the connection to the desktop is still open.
        self.d.output.renderer = None;
        self.window = None;
    }
}

/// How long a frame waits for the redraw that it asked for.
const PATIENCE: Duration = Duration::from_millis(100);
