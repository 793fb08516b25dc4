//! Carries out a frame's plan. The only user of wgpu.
//!
//! Nothing here is the only copy of anything, so after the device is lost it is all made again.

mod buffers;
#[cfg(all(travel, feature = "ui"))]
mod cover;
mod device;
mod encode;
mod kept;
mod mipmap;
mod opening;
mod pages;
mod pipelines;
mod readback;
mod scratch;
mod surface;
mod variant;

pub(crate) use surface::Window;

use crate::asset::{Image, Pixels};
use crate::base::{Error, Result};
use crate::draw::{Abilities, Plan, TextureStore};
use crate::draw_list::DrawLists;
use device::Device;
use glam::UVec2;
use kept::Kept;
use std::sync::Arc;
use std::time::Duration;
use surface::Surface;
use web_time::Instant;

/// The format of every texture but the window's and those of half floats. It is not sRGB, so blending is done in gamma space.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// All that a frame is drawn from.
pub(crate) struct Scene<'a> {
    pub plan: &'a mut Plan,
    pub lists: &'a DrawLists,
    pub textures: &'a mut TextureStore,
}

pub(crate) struct Renderer {
    // A frame is dropped before its surface, and that before the device that it was configured with.
    frame: Option<wgpu::SurfaceTexture>,
    surface: Option<Surface>,
    kept: Option<Kept>,
    #[cfg(all(travel, feature = "ui"))]
    cover: Option<cover::Cover>,
    device: Device,
    instance: wgpu::Instance,
    /// With whether it waits for vsync.
    window: Option<(Arc<dyn Window>, bool)>,
    is_suspended: bool,
    /// Whether each frame is kept, so that it can be [repeated](Self::repeat).
    pub keeps_frames: bool,
    /// The time spent waiting for the display since it was last taken.
    pub waited: Duration,
    /// Whether the last frame could not be shown, and so did not wait for vsync.
    pub skipped: bool,
}

/// Waits for the GPU, which a browser does not allow.
#[cfg_attr(web, allow(unused_variables, reason = "the work cannot be done"))]
pub(crate) fn wait_for<T>(work: impl Future<Output = T>) -> Result<T> {
    #[cfg(not(web))]
    return Ok(pollster::block_on(work));
    #[cfg(web)]
    Err(Error::Graphics("a browser cannot wait for the GPU".into()))
}

impl Renderer {
    pub fn has_window(&self) -> bool {
        self.window.is_some() && !self.is_suspended
    }

    /// Gives up the window's surface, or has the next frame make a new one.
    pub fn set_suspended(&mut self, suspended: bool) {
        self.is_suspended = suspended;
        if suspended {
            self.frame = None;
            self.surface = None;
            self.kept = None;
        }
    }

    /// The longest side that a frame can have.
    pub fn max_side(&self) -> u32 {
        self.device.max_side
    }

    pub fn abilities(&self) -> Abilities {
        self.device.abilities
    }

    pub fn is_lost(&self) -> bool {
        self.device.is_lost()
    }

    /// Opens the GPU again after it was lost. All of the old one goes first, since Direct3D would hand out the same.
    pub fn reopen(self) -> Result<Self> {
        log::warn!("the graphics device was lost; opening it again");
        let window = self.window.clone();
        drop(self);
        wait_for(Self::open(window))?
    }

    /// Drops a game's textures and buffers, to draw another.
    #[cfg(travel)]
    pub fn forget_game(&mut self) {
        self.device = self.device.sibling();
    }

    /// The window's next picture, if it can take one.
    fn acquire(&mut self, size: UVec2) -> Result<Option<wgpu::SurfaceTexture>> {
        if let (None, Some((window, vsync))) = (&self.surface, self.window.clone()) {
            self.surface = Some(Surface::new(&self.instance, window, vsync).map_err(Error::Graphics)?);
        }
        let Some(surface) = &mut self.surface else { return Ok(None) };
        let asked = Instant::now();
        let (frame, is_lost) = surface.acquire(&self.device, size);
        self.waited += asked.elapsed();
        self.skipped = frame.is_none();
        if is_lost {
            self.surface = None;
        }
        Ok(frame)
    }

    /// Draws the plan for the window. Of a frame that the window cannot take, only the render targets are drawn.
    pub fn render(&mut self, scene: Scene, size: UVec2) -> Result<()> {
        let frame = self.acquire(size)?;
        let output = frame.as_ref().map(|frame| &frame.texture);
        let old = self.kept.take();
        self.kept =
            output.filter(|_| self.keeps_frames).map(|output| Kept::like(&self.device, output, old)).transpose()?;
        self.device.draw(scene, self.kept.as_ref().map(Kept::texture).or(output))?;
        if let (Some(kept), Some(output)) = (&self.kept, output) {
            kept.copy_to(&self.device, output);
        }
        self.frame = frame;
        self.device.check()
    }

    /// Shows the last frame for another refresh, if it was kept. A failure is left for the next frame to meet.
    pub fn repeat(&mut self) {
        let Some(kept) = self.kept.take().filter(|_| !self.is_lost()) else { return };
        let waited = self.waited;
        self.frame = self.acquire(kept.size()).ok().flatten();
        if let Some(frame) = &self.frame {
            kept.copy_to(&self.device, &frame.texture);
        }
        self.present();
        // This wait is no part of any frame.
        self.waited = waited;
        self.kept = Some(kept);
    }

    /// Draws only the plan's render targets.
    pub fn fill_targets(&mut self, scene: Scene) -> Result<()> {
        self.device.draw(scene, None)?;
        // With no window to wait for, frames would pile up on the GPU.
        #[cfg(not(web))]
        let _ = self.device.raw.poll(wgpu::PollType::wait_indefinitely());
        self.device.check()
    }

    /// Shows what [`Self::render`] drew.
    pub fn present(&mut self) {
        if let (Some(frame), Some(surface)) = (self.frame.take(), &self.surface) {
            #[cfg(all(travel, feature = "ui"))]
            if let Some(cover) = &mut self.cover {
                cover.lay_over(&frame.texture);
            }
            let asked = Instant::now();
            surface.window.before_present();
            self.device.queue.present(frame);
            self.waited += asked.elapsed();
        }
    }

    /// Draws the plan offscreen, and reads back either it or one of its render targets.
    pub fn capture(&mut self, scene: Scene, size: UVec2, target: Option<&Image>) -> Result<Pixels> {
        let slot = target.map(|image| scene.textures.own_slot(image.texture()));
        let output = self.device.pages.attachment(&self.device.raw, size, FORMAT)?;
        self.device.draw(scene, Some(&output))?;
        let texture = slot.and_then(|slot| self.device.pages.own_texture(slot)).unwrap_or(&output);
        let pixels = self.device.read(texture);
        self.device.check().and(pixels)
    }

    pub fn lose_device(&self) {
        self.device.raw.destroy();
        let _ = self.device.raw.poll(wgpu::PollType::wait_indefinitely());
    }
}
