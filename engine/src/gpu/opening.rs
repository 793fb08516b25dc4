//! Choosing among the system's ways to draw.

use super::device::Device;
use super::surface::Surface;
use super::{Renderer, Window};
use crate::base::{Error, Result};
use std::sync::Arc;
use std::time::Duration;
use wgpu::Backends;

/// A window, and whether it waits for vsync.
type Target = Option<(Arc<dyn Window>, bool)>;

impl Renderer {
    /// Opens the GPU, to draw into a window or offscreen.
    pub async fn open(window: Target) -> Result<Self> {
        let chosen = Backends::from_env();
        let opened = match chosen {
            Some(backends) => Self::open_on(backends, &window).await,
            // A canvas that has been offered to WebGPU is of no use to WebGL.
            None if cfg!(web) && !wgpu::util::is_browser_webgpu_supported().await => {
                Self::open_on(Backends::GL, &window).await
            }
            None => Self::open_best(&window).await,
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

    /// GL is slow to start and has fewer features, so it is only tried when the others fail or draw in software, as they do
    /// on a GPU that is too old for them.
    async fn open_best(window: &Target) -> Result<Self, String> {
        let Ok(primary) = Self::open_on(Backends::PRIMARY, window).await else {
            return Self::open_on(Backends::GL, window).await;
        };
        if cfg!(web) || !primary.abilities().is_software || !has_hardware(Backends::GL, window).await {
            return Ok(primary);
        }
        // A window may only have one surface at a time.
        drop(primary);
        match Self::open_on(Backends::GL, window).await {
            Err(_) => Self::open_on(Backends::PRIMARY, window).await,
            opened => opened,
        }
    }

    async fn open_on(backends: Backends, window: &Target) -> Result<Self, String> {
        let instance = instance(backends, window);
        let surface = window.clone().map(|(window, vsync)| Surface::new(&instance, window, vsync)).transpose()?;
        let device = Device::open(&instance, surface.as_ref()).await?;
        Ok(Self {
            frame: None,
            surface,
            kept: None,
            #[cfg(all(travel, feature = "ui"))]
            cover: None,
            device,
            instance,
            window: window.clone(),
            is_suspended: false,
            keeps_frames: false,
            waited: Duration::ZERO,
            skipped: false,
        })
    }
}

fn instance(backends: Backends, window: &Target) -> wgpu::Instance {
    let descriptor = match window {
        Some((window, _)) => wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(window.clone())),
        None => wgpu::InstanceDescriptor::new_without_display_handle_from_env(),
    };
    let validate = std::env::var_os("WGPU_VALIDATION").is_some();
    let flags = if validate { descriptor.flags } else { wgpu::InstanceFlags::empty() };
    wgpu::Instance::new(wgpu::InstanceDescriptor { backends, flags, ..descriptor })
}

async fn has_hardware(backends: Backends, window: &Target) -> bool {
    let adapters = instance(backends, window).enumerate_adapters(backends).await;
    adapters.iter().any(|adapter| adapter.get_info().device_type != wgpu::DeviceType::Cpu)
}
