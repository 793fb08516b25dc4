//! The event loop.

use super::launch::Start;
use super::pacing::{Pacer, period};
use super::window::GameWindow;
use super::{App, platform, translate};
use crate::base::Result;
use crate::director::Director;
use crate::gpu::Renderer;
use crate::input::InputEvent;
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

pub(super) struct Runner {
    // The Director holds the surface, and must go before the window.
    d: Director,
    window: Option<GameWindow>,
    /// Where the GPU turns up once it is open, which in a browser takes a while.
    opened: Rc<Cell<Option<Result<Renderer>>>>,
    app: App,
    start: Option<Start>,
    pacer: Pacer,
    /// When the redraw that has yet to come was asked for.
    asked: Option<Instant>,
    services: platform::Services,
    pub result: Result<()>,
    #[cfg(gamepads)]
    gamepads: Option<super::gamepads::Gamepads>,
    /// What the system asked for when it was last looked at.
    #[cfg(feature = "languages")]
    languages: Vec<String>,
}

pub(super) fn run(app: App, d: Director, start: Start) -> Result<()> {
    platform::run(Runner {
        d,
        window: None,
        opened: Rc::default(),
        app,
        start: Some(start),
        pacer: Pacer::default(),
        asked: None,
        services: Default::default(),
        result: Ok(()),
        #[cfg(gamepads)]
        gamepads: super::gamepads::Gamepads::open(),
        #[cfg(feature = "languages")]
        languages: sys_locale::get_locales().collect(),
    })
}

impl Runner {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let window = GameWindow::open(event_loop, &self.d)?;
        let raw = window.raw.clone();
        let vsync = self.app.vsync;
        let opened = self.opened.clone();
        platform::spawn(async move {
            opened.set(Some(Renderer::open(Some((raw.clone(), vsync))).await));
            raw.request_redraw();
        });
        self.window = Some(window);
        self.start_if_open()
    }

    fn start_if_open(&mut self) -> Result<()> {
        let (Some(window), Some(renderer)) = (&self.window, self.opened.take()) else { return Ok(()) };
        let (d, pixels) = (&mut self.d, window.pixels().max(glam::UVec2::ONE));
        if d.is_replaying() {
            d.output.replay_window = Some(pixels)
        } else {
            d.output.screen.pixels = pixels
        }
        d.output.set_renderer(renderer?);
        #[cfg(feature = "audio")]
        {
            d.audio.audible |= !cfg!(web);
        }
        if let Some(start) = self.start.take() {
            start(d);
        }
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
        #[cfg(gamepads)]
        if let Some(gamepads) = &mut self.gamepads {
            gamepads.poll(&mut self.d);
        }
        self.services.poll(&mut self.d);
        #[cfg(readers)]
        if let Some(window) = &mut self.window {
            window.reader.poll(&mut self.d);
        }
        let measured = self.pacer.begin(Instant::now(), self.period(refresh), refresh);
        // A game in a hidden tab stands still.
        let rests = !self.d.is_animating() || (cfg!(web) && self.d.output.is_hidden());
        if rests {
            self.d.poll_input();
            self.pacer.rest();
        }
        #[cfg(all(web, feature = "audio"))]
        self.d.audio.set_asleep(self.d.output.is_hidden());
        self.step(if rests && self.d.output.is_hidden() { 0.0 } else { self.app.fixed_dt.unwrap_or(measured) });
        if let Some(window) = &mut self.window {
            window.apply(event_loop, &self.d);
            #[cfg(readers)]
            window.reader.tell(&mut self.d);
        }
        if self.d.is_ending() || self.d.has_ended() {
            event_loop.exit();
        }
    }

    /// A player changes the system's language in another window, so this is done when the focus comes back.
    #[cfg(feature = "languages")]
    fn look_at_languages(&mut self) {
        let languages: Vec<String> = sys_locale::get_locales().collect();
        if languages != self.languages {
            self.d.feed(InputEvent::SystemLanguages(languages.clone()));
            self.languages = languages;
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
        if let Err(error) = self.start_if_open() {
            self.d.fail(error);
            event_loop.exit();
        }
        // A browser allows sound once the player has done something.
        #[cfg(all(web, feature = "audio"))]
        if let WindowEvent::KeyboardInput { .. }
        | WindowEvent::MouseInput { .. }
        | WindowEvent::Touch(winit::event::Touch { phase: winit::event::TouchPhase::Ended, .. }) = event
        {
            self.d.audio.audible = true;
        }
        #[cfg(feature = "languages")]
        if event == WindowEvent::Focused(true) {
            self.look_at_languages();
        }
        let Some(window) = &mut self.window else { return };
        #[cfg(readers)]
        window.reader.window_event(&window.raw, &event);
        match event {
            WindowEvent::RedrawRequested if !event_loop.exiting() && self.start.is_none() => {
                self.asked = None;
                // The system asks for redraws too, and must not push the game past its frame rate.
                let refresh = window.refresh;
                if self.pacer.due(self.period(refresh)).is_none_or(|due| due <= Instant::now()) {
                    self.frame(event_loop);
                }
            }
            WindowEvent::Occluded(occluded) => window.occluded = occluded,
            WindowEvent::ModifiersChanged(held) => {
                window.shortcuts = (held.state().control_key() || held.state().super_key()) && !held.state().alt_key();
            }
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => window.find_refresh(),
            _ => {
                // Some desktops minimise a window without a word, but for taking its focus.
                if let WindowEvent::Focused(_) = event {
                    window.watch_minimized();
                }
                translate::window_event(event, window.shortcuts, &mut self.d);
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if event_loop.exiting() || self.start.is_some() {
            return;
        }
        let Some(window) = &mut self.window else { return };
        let (refresh, raw) = (window.refresh, window.raw.clone());
        if let Some(hidden) = window.hidden_change() {
            self.d.feed(InputEvent::Hidden(hidden));
        }
        let overdue = |runner: &Self| {
            runner.pacer.due(runner.period(refresh)).map(|due| Instant::now().checked_duration_since(due))
        };
        match overdue(self) {
            Some(None) => {}
            Some(Some(_)) if self.is_idle() => self.frame(event_loop),
            _ => {
                // A compositor sends no redraws to a window that it does not show. The game must go on, and must
                // not present, which would wait for it.
                if self.asked.take_if(|asked| asked.elapsed() >= PATIENCE).is_some() {
                    self.d.output.withheld = true;
                    self.frame(event_loop);
                    self.d.output.withheld = false;
                }
                raw.request_redraw();
                return event_loop
                    .set_control_flow(ControlFlow::WaitUntil(*self.asked.get_or_insert_with(Instant::now) + PATIENCE));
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
        #[cfg(web)]
        if let Err(error) = &self.result {
            log::error!("{error}");
        }
    }
}

/// How long a frame waits for the redraw that it asked for.
const PATIENCE: Duration = Duration::from_millis(100);
