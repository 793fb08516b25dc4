//! Opening the device, and hearing of its errors.

use super::scratch::{HALF_FLOATS, ScratchPages};
use super::{buffers::Buffers, pages::Pages, pipelines::Pipelines, surface::Surface};
use crate::base::{Error, Result};
use crate::draw::Abilities;
use std::sync::{Arc, OnceLock};

/// A device and all that lives on it.
pub(super) struct Device {
    pub adapter: wgpu::Adapter,
    pub raw: wgpu::Device,
    pub queue: wgpu::Queue,
    pub max_side: u32,
    pub abilities: Abilities,
    pub pipelines: Pipelines,
    pub pages: Pages,
    pub scratch: ScratchPages,
    pub buffers: Buffers,
    lost: Arc<OnceLock<()>>,
    error: Arc<OnceLock<String>>,
}

fn abilities(adapter: &wgpu::Adapter) -> Abilities {
    let features = adapter.get_texture_format_features(HALF_FLOATS);
    let needed = wgpu::TextureFormatFeatureFlags::FILTERABLE | wgpu::TextureFormatFeatureFlags::BLENDABLE;
    Abilities {
        half_floats: features.allowed_usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT)
            && features.flags.contains(needed),
        is_software: adapter.get_info().device_type == wgpu::DeviceType::Cpu,
    }
}

impl Device {
    pub async fn open(instance: &wgpu::Instance, surface: Option<&Surface>) -> Result<Self, String> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance),
            compatible_surface: surface.map(|surface| &surface.raw),
            ..Default::default()
        };
        let adapter = instance.request_adapter(&options).await.map_err(|cause| cause.to_string())?;
        let about = adapter.get_info();
        log::info!("drawing with {} on {:?}", about.name, about.backend);
        let limits = wgpu::Limits {
            max_buffer_size: adapter.limits().max_buffer_size,
            ..wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits())
        };
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: limits,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (raw, queue) = adapter.request_device(&descriptor).await.map_err(|cause| cause.to_string())?;

        let (lost, error) = (Arc::new(OnceLock::new()), Arc::new(OnceLock::new()));
        let (on_loss, on_error) = (lost.clone(), error.clone());
        raw.set_device_lost_callback(move |_, _| _ = on_loss.set(()));
        raw.on_uncaptured_error(Arc::new(move |cause: wgpu::Error| _ = on_error.set(cause.to_string())));
        Ok(Self::empty(adapter, raw, queue, lost, error))
    }

    /// The same device, with nothing on it.
    #[cfg(travel)]
    pub fn sibling(&self) -> Self {
        Self::empty(self.adapter.clone(), self.raw.clone(), self.queue.clone(), self.lost.clone(), self.error.clone())
    }

    fn empty(
        adapter: wgpu::Adapter,
        raw: wgpu::Device,
        queue: wgpu::Queue,
        lost: Arc<OnceLock<()>>,
        error: Arc<OnceLock<String>>,
    ) -> Self {
        let pipelines = Pipelines::new(&raw);
        let pages = Pages::new(&raw, pipelines.page_layout.clone());
        let buffers = Buffers::new(&raw, pipelines.batch_layout.clone());
        Self {
            max_side: raw.limits().max_texture_dimension_2d,
            abilities: abilities(&adapter),
            scratch: ScratchPages::new(&raw),
            adapter,
            raw,
            queue,
            pipelines,
            pages,
            buffers,
            lost,
            error,
        }
    }

    pub fn is_lost(&self) -> bool {
        self.lost.get().is_some()
    }

    /// The first error that wgpu has reported. Those that follow from a loss do not count.
    pub fn check(&self) -> Result<()> {
        match self.error.get() {
            Some(cause) if !self.is_lost() => Err(Error::Graphics(cause.clone())),
            _ => Ok(()),
        }
    }
}
