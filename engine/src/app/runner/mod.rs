//! The event loop.

mod opening;
#[cfg(travel)]
mod travel;
mod turns;

use super::launch::Start;
use super::pacing::Pacer;
use super::translate::Translator;
use super::window::GameWindow;
use super::{App, platform};
use crate::base::{Error, Result};
use crate::director::Director;
use crate::gpu::Renderer;
use crate::input::InputEvent;
use std::cell::Cell;
use std::rc::Rc;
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
    /// How often opening it again has failed in a row, and when it is next tried.
    reopening: (u32, Option<Instant>),
    app: App,
    start: Option<Start>,
    /// Until the game starts. Then `travel` has it.
    #[cfg(travel)]
    pub restart: Option<crate::director::Restart>,
    /// For a game that is resumed or can be rewound.
    #[cfg(travel)]
    travel: Option<travel::Travel>,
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

impl Runner {
    pub fn new(app: App, d: Director, start: Start) -> Self {
        Self {
            d,
            window: None,
            opened: Rc::default(),
            reopening: (0, None),
            // A browser only ever draws at a refresh.
            pacer: Pacer::new(app.vsync || cfg!(web)),
            app,
            start: Some(start),
            #[cfg(travel)]
            restart: None,
            #[cfg(travel)]
            travel: None,
            asked: None,
            has_waited: true,
            translator: Translator::default(),
            services: Default::default(),
            result: Ok(()),
            #[cfg(gamepads)]
            gamepads: super::gamepads::Gamepads::open(),
            #[cfg(feature = "languages")]
            languages: sys_locale::get_locales().collect(),
        }
    }

    pub fn run(self) -> Result<()> {
        platform::run(self)
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Error) {
        self.d.fail(error);
        event_loop.exit();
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
        self.d.stop();
        self.step(0.0);
        // The GPU must let go of the window while the connection to the desktop is still open.
        self.d.output.renderer = None;
        self.window = None;
        if let Err(error) = &self.result {
            platform::report(error);
        }
        #[cfg(web)]
        platform::report_end(&self.d);
    }
}
