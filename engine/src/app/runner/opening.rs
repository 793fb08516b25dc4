//! Opening the window and the GPU, and again after either is lost.

use super::Runner;
use crate::app::platform;
use crate::app::window::GameWindow;
use crate::base::Result;
use crate::gpu::Renderer;
use std::time::Duration;
use web_time::Instant;
use winit::event_loop::ActiveEventLoop;

/// How often a browser is asked for a GPU again after one was lost, and how long apart.
const REOPENINGS: u32 = 10;
const REOPEN_AFTER: Duration = Duration::from_secs(1);

impl Runner {
    pub(super) fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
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

    pub(super) fn start_if_open(&mut self) -> Result<()> {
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
        #[cfg(travel)]
        self.start_travel(pixels);
        Ok(())
    }

    #[cfg(travel)]
    fn start_travel(&mut self, pixels: glam::UVec2) {
        let tape = self.d.tape.get_mut();
        let inspects_black_box = tape.black_box.is_some() && tape.recorder.is_none() && self.app.has_tools();
        if self.restart.is_none() && self.app.resume.is_none() && !inspects_black_box {
            return;
        }
        let resumed = tape.playback.as_ref().filter(|_| tape.is_catching_up());
        if let (Some(window), Some(size)) = (&self.window, resumed.and_then(|playback| playback.recording.resized)) {
            let size = size.min(glam::UVec2::splat(crate::asset::Pixels::MAX_SIDE));
            _ = window.raw.request_inner_size(winit::dpi::PhysicalSize::new(size.x, size.y));
        }
        let languages = self.app.system_languages.clone().unwrap_or_default();
        #[cfg_attr(not(feature = "ui"), allow(unused_mut, reason = "there is no inspector"))]
        let mut travel = super::travel::Travel::new(&mut self.d, self.restart.take(), pixels, languages);
        #[cfg(feature = "ui")]
        if self.app.has_tools() {
            let install = |d: &mut _| (self.app.install_tools)(d, crate::app::launch::Tool::Inspector);
            travel.inspector = Some(crate::inspector::Apart::new(pixels, install));
        }
        self.travel = Some(travel);
    }

    /// A browser cannot wait for a new GPU, and a canvas that has lost its own is of no more use. So the game stands still
    /// until there is another of each.
    pub(super) fn notice_loss(&mut self) {
        if cfg!(web) && self.d.output.renderer.take_if(|gpu| gpu.is_lost() || self.services.has_lost_gpu()).is_some() {
            log::warn!("the graphics device was lost; opening it again");
            self.reopening.1 = Some(Instant::now());
        }
    }

    /// A phone takes the window's surface away while the game is out of sight.
    pub(super) fn set_suspended(&mut self, suspended: bool) {
        if let Some(renderer) = self.d.output.renderer.as_mut().filter(|_| !cfg!(web)) {
            renderer.set_suspended(suspended);
        }
    }
}
