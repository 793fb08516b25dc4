//! The window's surface, and getting a frame from it.

use super::device::Device;
use glam::UVec2;
use std::sync::Arc;
use wgpu::{CurrentSurfaceTexture as Acquired, PresentMode, rwh};

/// What the renderer needs of a window.
pub(crate) trait Window:
    rwh::HasWindowHandle + rwh::HasDisplayHandle + std::fmt::Debug + Send + Sync + 'static
{
    fn before_present(&self);
}

pub(super) struct Surface {
    pub raw: wgpu::Surface<'static>,
    pub window: Arc<dyn Window>,
    vsync: bool,
    /// The size that it is configured for, or `None` if it must be configured before the next frame.
    configured: Option<UVec2>,
}

/// What to do about the outcome of asking for a frame.
#[derive(Debug, PartialEq)]
enum Remedy {
    None,
    /// Before the next frame, and so after this one is presented.
    Configure,
    Renew,
}

fn judge(acquired: Acquired) -> (Option<wgpu::SurfaceTexture>, Remedy) {
    match acquired {
        Acquired::Success(frame) => (Some(frame), Remedy::None),
        Acquired::Suboptimal(frame) => (Some(frame), Remedy::Configure),
        Acquired::Timeout | Acquired::Occluded => (None, Remedy::None),
        Acquired::Outdated | Acquired::Validation => (None, Remedy::Configure),
        Acquired::Lost => (None, Remedy::Renew),
    }
}

impl Surface {
    pub fn new(instance: &wgpu::Instance, window: Arc<dyn Window>, vsync: bool) -> Result<Self, String> {
        let raw = instance.create_surface(window.clone()).map_err(|cause| cause.to_string())?;
        Ok(Self { raw, window, vsync, configured: None })
    }

    /// The next frame if there is one, and whether the surface must be renewed.
    pub fn acquire(&mut self, device: &Device, size: UVec2) -> (Option<wgpu::SurfaceTexture>, bool) {
        if self.configured != Some(size) && !self.configure(device, size) {
            return (None, true);
        }
        let (frame, remedy) = judge(self.raw.get_current_texture());
        self.configured = (remedy == Remedy::None).then_some(size);
        (frame, remedy == Remedy::Renew)
    }

    /// Returns whether it succeeded.
    fn configure(&mut self, device: &Device, size: UVec2) -> bool {
        let Some(mut config) = self.raw.get_default_config(&device.adapter, size.x, size.y) else { return false };
        let offered = self.raw.get_capabilities(&device.adapter);
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        config.format = offered.formats.into_iter().find(|format| plain.contains(format)).unwrap_or(config.format);
        config.present_mode = if self.vsync { PresentMode::Fifo } else { PresentMode::AutoNoVsync };
        // The window may have changed again since it reported its size. The next frame tries anew.
        let scope = device.raw.push_error_scope(wgpu::ErrorFilter::Validation);
        self.raw.configure(&device.raw, &config);
        if let Ok(Some(cause)) = super::wait_for(scope.pop()) {
            log::warn!("{cause}");
            return false;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_that_cannot_be_had_is_skipped_with_the_right_remedy() {
        let cases = [
            (Acquired::Timeout, Remedy::None),
            (Acquired::Occluded, Remedy::None),
            (Acquired::Outdated, Remedy::Configure),
            (Acquired::Lost, Remedy::Renew),
        ];
        for (acquired, expected) in cases {
            let (frame, remedy) = judge(acquired);
            assert!(frame.is_none());
            assert_eq!(remedy, expected);
        }
    }
}
