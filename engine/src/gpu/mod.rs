//! Carries out a frame's plan. The only user of wgpu.
//!
//! Nothing here is the only copy of anything, so after the device is lost it is all made again.

mod buffers;
mod device;
mod encode;
mod mipmap;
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
    // The surface is dropped before the device that it was configured with.
    surface: Option<Surface>,
    frame: Option<wgpu::SurfaceTexture>,
    device: Device,
    instance: wgpu::Instance,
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
    Err(Error::Graphics("a browser cannot wait for the GPU; if the picture is lost, reload the page".into()))
}

impl Renderer {
    /// Opens the GPU, to draw into a window or offscreen.
    pub async fn open(window: Option<(Arc<dyn Window>, bool)>) -> Result<Self> {
        // GL is slow to start and has fewer features, so it is only tried when all else fails.
        let chosen = wgpu::Backends::from_env();
        let attempt = async |backends: wgpu::Backends| {
            let descriptor = match &window {
                Some((window, _)) => {
                    wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(window.clone()))
                }
                None => wgpu::InstanceDescriptor::new_without_display_handle_from_env(),
            };
            let validate = std::env::var_os("WGPU_VALIDATION").is_some();
            let flags = if validate { descriptor.flags } else { wgpu::InstanceFlags::empty() };
            let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, flags, ..descriptor });
            let surface = window.clone().map(|(window, vsync)| Surface::new(&instance, window, vsync)).transpose()?;
            let device = Device::open(&instance, surface.as_ref()).await?;
            Ok(Self { surface, frame: None, device, instance, waited: Duration::ZERO, skipped: false })
        };
        let opened: Result<Self, String> = match chosen {
            Some(backends) => attempt(backends).await,
            // A canvas that has been offered to WebGPU is of no use to WebGL.
            None if cfg!(web) && !wgpu::util::is_browser_webgpu_supported().await => attempt(wgpu::Backends::GL).await,
            None => match attempt(wgpu::Backends::PRIMARY).await {
                Err(_) => attempt(wgpu::Backends::GL).await,
                opened => opened,
            },
        };
        opened.map_err(|cause| {
            let advice = match chosen {
                Some(_) => "WGPU_BACKEND is set; try without it",
                None if cfg!(web) => "use a browser with WebGPU or WebGL2",
                None => "install a Vulkan or OpenGL driver (on Debian and Ubuntu, mesa-vulkan-drivers and libvulkan1)",
            };
            Error::Graphics(format!("no usable graphics adapter; {advice}. {cause}"))
        })
    }

    pub fn has_window(&self) -> bool {
        self.surface.is_some()
    }

    /// The longest side that a frame can have.
    pub fn max_side(&self) -> u32 {
        self.device.max_side
    }

    pub fn abilities(&self) -> Abilities {
        self.device.abilities
    }

    /// Opens the device again if it was lost. Returns whether it was, in which case the plan's
    /// uploads must start from nothing.
    pub fn recover(&mut self) -> Result<bool> {
        if !self.device.is_lost() {
            return Ok(false);
        }
        log::warn!("the graphics device was lost; opening it again");
        self.frame = None;
        if let Some(surface) = self.surface.take() {
            self.surface = Some(surface.renew(&self.instance).map_err(Error::Graphics)?);
        }
        self.device = wait_for(Device::open(&self.instance, self.surface.as_ref()))?.map_err(Error::Graphics)?;
        Ok(true)
    }

    /// Draws the plan for the window. Of a frame that the window cannot take, only the render targets are drawn.
    pub fn render(&mut self, scene: Scene, size: UVec2) -> Result<()> {
        let Some(mut surface) = self.surface.take() else { return Ok(()) };
        let asked = Instant::now();
        let (frame, lost) = surface.acquire(&self.device, size);
        self.waited += asked.elapsed();
        self.surface = Some(if lost { surface.renew(&self.instance).map_err(Error::Graphics)? } else { surface });
        self.skipped = frame.is_none();
        self.device.draw(scene, frame.as_ref().map(|frame| &frame.texture))?;
        self.frame = frame;
        self.device.check()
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
