//! The event loop.

use super::launch::Start;
use super::pacing::{Demand, Pacer, Turn};
use super::translate::Translator;
use super::window::GameWindow;
use super::{App, platform};
use crate::base::{Error, Result};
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

/// How long a frame waits for the redraw that it asked for.
const PATIENCE: Duration = Duration::from_millis(100);
/// How often a browser is asked for a GPU again after one was lost, and how long apart.
const REOPENINGS: u32 = 10;
const REOPEN_AFTER: Duration = Duration::from_secs(1);

pub(super) struct Runner {
    // The Director holds the surface, and must go before the window.
    d: Director,
    window: Option<GameWindow>,
    /// Where the GPU turns up once it is open, which in a browser takes a while.
    opened: Rc<Cell<Option<Result<Renderer>>>>,
    /// How often opening it again has failed in a row, and when it is next tried.
    reopening: (u32, Option<Instant>),
    app: App,
    start: Option<Start>,
    pacer: Pacer,
    /// When the redraw that has yet to come was asked for.
    asked: Option<Instant>,
    /// Whether the loop has come to rest since the last redraw.
    has_waited: bool,
    translator: Translator,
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
        reopening: (0, None),
        // A browser only ever draws at a refresh.
        pacer: Pacer::new(app.vsync || cfg!(web)),
        app,
        start: Some(start),
        asked: None,
        has_waited: true,
        translator: Translator::default(),
        services: Default::default(),
        result: Ok(()),
        #[cfg(gamepads)]
        gamepads: super::gamepads::Gamepads::open(),
        #[cfg(feature = "languages")]
        languages: sys_locale::get_locales().collect(),
    })
}

/// # The window and the GPU
impl Runner {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        self.window = None;
        let window = GameWindow::open(event_loop, &self.d)?;
        self.services.attach(&window.raw);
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
        let renderer = match renderer {
            Err(_) if self.start.is_none() && self.reopening.0 < REOPENINGS => {
                self.reopening = (self.reopening.0 + 1, Some(Instant::now() + REOPEN_AFTER));
                return Ok(());
            }
            renderer => renderer?,
        };
        let d = &mut self.d;
        d.output.set_renderer(renderer);
        self.reopening = (0, None);
        self.pacer.rest();
        let Some(start) = self.start.take() else { return Ok(()) };
        let pixels = platform::pixels(&window.raw).max(glam::UVec2::ONE);
        if d.is_replaying() {
            d.output.replay_window = Some(pixels)
        } else {
            d.output.screen.pixels = pixels
        }
        #[cfg(feature = "audio")]
        {
            d.audio.audible = true;
        }
        start(d);
        Ok(())
    }

    /// A browser cannot wait for a new GPU, and a canvas that has lost its own is of no more use. So the game stands still
    /// until there is another of each.
    fn notice_loss(&mut self) {
        if cfg!(web) && self.d.output.renderer.take_if(|gpu| gpu.is_lost() || self.services.has_lost_gpu()).is_some() {
            log::warn!("the graphics device was lost; opening it again");
            self.reopening.1 = Some(Instant::now());
        }
    }

    /// A phone takes the window's surface away while the game is out of sight.
    fn set_suspended(&mut self, suspended: bool) {
        if let Some(renderer) = self.d.output.renderer.as_mut().filter(|_| !cfg!(web)) {
            renderer.set_suspended(suspended);
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Error) {
        self.d.fail(error);
        event_loop.exit();
    }
}

/// # Frames
impl Runner {
    fn demand(&self) -> Demand {
        Demand {
            rate: self.d.window.frame_rate,
            is_idle: self.d.output.is_hidden() || !self.d.is_animating(),
            was_skipped: self.d.output.renderer.as_ref().is_some_and(|renderer| renderer.skipped),
        }
    }

    fn is_due(&self) -> bool {
        self.pacer.due(self.demand()).is_none_or(|due| due <= Instant::now())
    }

    fn take_turn(&mut self, event_loop: &ActiveEventLoop) {
        self.notice_loss();
        let demand = self.demand();
        let (Some(window), Some(renderer)) = (&self.window, &mut self.d.output.renderer) else { return };
        self.pacer.set_display(window.placement.millihertz);
        // A browser keeps showing a canvas by itself.
        renderer.keeps_frames = self.pacer.repeats(demand) && !cfg!(web);
        match self.pacer.turn(Instant::now(), demand) {
            Turn::Frame(dt) => self.frame(event_loop, dt),
            Turn::Repeat if self.d.output.withheld => {}
            Turn::Repeat => renderer.repeat(),
        }
    }

    fn frame(&mut self, event_loop: &ActiveEventLoop, measured: f32) {
        let Some(window) = &mut self.window else { return };
        #[cfg(gamepads)]
        if let Some(gamepads) = &mut self.gamepads {
            gamepads.poll(&mut self.d, self.translator.has_focus());
        }
        self.services.poll(&mut self.d);
        window.poll(&mut self.d);
        // A game in a hidden tab or in a phone's background stands still.
        let sleeps = cfg!(any(web, phone)) && self.d.output.is_hidden();
        if sleeps || !self.d.is_animating() {
            self.d.poll_input();
            self.pacer.rest();
        }
        self.hush();
        let stands_still = self.d.output.is_hidden() && (sleeps || !self.d.is_animating());
        self.step(if stands_still { 0.0 } else { self.app.fixed_dt.unwrap_or(measured) });
        if let Some(window) = &mut self.window {
            window.apply(event_loop, &mut self.d);
        }
        self.services.end_frame(&self.d);
        if self.d.is_ending() || self.d.has_ended() {
            event_loop.exit();
        }
    }

    /// Holds all sound while the game sleeps.
    fn hush(&mut self) {
        #[cfg(all(any(web, phone), feature = "audio"))]
        self.d.audio.set_asleep(self.d.output.is_hidden());
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) {
        self.asked = None;
        // While a window is dragged on Windows, the loop never comes to rest, and only one redraw can lead to the next.
        let is_held = cfg!(windows) && !std::mem::take(&mut self.has_waited);
        if is_held && let Some(due) = self.pacer.due(self.demand()) {
            std::thread::sleep(due.saturating_duration_since(Instant::now()).min(PATIENCE));
        }
        // The system asks for redraws too, and must not push the game past its frame rate.
        if self.is_due() {
            self.take_turn(event_loop);
        }
        if let Some(window) = &self.window
            && (is_held || (cfg!(windows) && self.pacer.follows(self.demand())))
        {
            window.raw.request_redraw();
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

    /// Takes a turn if the timer says so and no redraw will come. Returns until when the loop may sleep.
    fn wait_for_turn(&mut self, event_loop: &ActiveEventLoop) -> ControlFlow {
        if self.is_due() && self.demand().is_idle {
            self.take_turn(event_loop);
        } else if self.is_due() {
            // A compositor sends no redraws to a window that it does not show. The game must go on, and must
            // not present, which would wait for it.
            if self.asked.take_if(|asked| asked.elapsed() >= PATIENCE).is_some() {
                self.d.output.withheld = true;
                self.take_turn(event_loop);
                self.d.output.withheld = false;
            }
            if let Some(window) = &self.window {
                window.raw.request_redraw();
            }
            return ControlFlow::WaitUntil(*self.asked.get_or_insert_with(Instant::now) + PATIENCE);
        }
        self.pacer.due(self.demand()).map_or(ControlFlow::Poll, ControlFlow::WaitUntil)
    }
}

impl ApplicationHandler for Runner {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_some() {
            self.set_suspended(false);
            self.d.feed(InputEvent::Hidden(false));
        } else if let Err(error) = self.open(event_loop) {
            self.fail(event_loop, error);
        }
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        // This may be the game's last chance to save.
        self.d.feed(InputEvent::Hidden(true));
        self.d.poll_input();
        self.hush();
        self.set_suspended(true);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if let Err(error) = self.start_if_open() {
            self.fail(event_loop, error);
        }
        #[cfg(feature = "languages")]
        if event == WindowEvent::Focused(true) {
            self.look_at_languages();
        }
        if matches!(event, WindowEvent::Focused(true) | WindowEvent::Occluded(false)) {
            self.pacer.try_display_again();
        }
        let Some(window) = self.window.as_mut().filter(|window| window.raw.id() == id) else { return };
        window.notice(&event);
        match event {
            WindowEvent::RedrawRequested if !event_loop.exiting() && self.start.is_none() => self.redraw(event_loop),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Moved(_) | WindowEvent::Resized(_) if cfg!(windows) => {
                window.raw.request_redraw();
                self.translator.translate(event, &window.raw, &mut self.d);
            }
            _ => self.translator.translate(event, &window.raw, &mut self.d),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.has_waited = true;
        if self.reopening.1.take_if(|due| *due <= Instant::now()).is_some()
            && let Err(error) = self.open(event_loop)
        {
            self.fail(event_loop, error);
        }
        let Some(window) = self.window.as_mut().filter(|_| !event_loop.exiting() && self.start.is_none()) else {
            return;
        };
        if self.d.output.renderer.is_none() {
            return event_loop.set_control_flow(self.reopening.1.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        }
        if let Some(hidden) = window.hidden_change() {
            self.d.feed(InputEvent::Hidden(hidden));
            // A minimised window gives up its surface as a phone's does, which frees its pictures.
            let is_minimized = window.minimized;
            if !cfg!(phone) {
                self.set_suspended(is_minimized);
            }
        }
        let flow = self.wait_for_turn(event_loop);
        event_loop.set_control_flow(flow);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.d.end();
        self.step(0.0);
        // The GPU must let go of the window while the connection to the desktop is still open.
        self.d.output.renderer = None;
        self.window = None;
        if let Err(error) = &self.result {
            platform::report(error);
        }
    }
}
