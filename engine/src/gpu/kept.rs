//! A frame that is kept to be shown again, on a display that refreshes more often than the game draws.

use super::device::Device;
use glam::UVec2;
use wgpu::util::TextureBlitter;
use wgpu::{Texture, TextureFormat, TextureUsages};

pub(super) struct Kept {
    texture: Texture,
    blitter: TextureBlitter,
}

impl Kept {
    /// One with the size and the format of `output`. That is `old`, if it has them.
    pub fn like(device: &Device, output: &Texture, old: Option<Self>) -> Self {
        let blitter = match old.filter(|old| old.texture.format() == output.format()) {
            Some(old) if old.texture.size() == output.size() => return old,
            Some(old) => old.blitter,
            None => TextureBlitter::new(&device.raw, output.format()),
        };
        let texture = device.readable_target(UVec2::new(output.width(), output.height()), output.format());
        Self { texture, blitter }
    }

    pub fn texture(&self) -> &Texture {
        &self.texture
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.texture.width(), self.texture.height())
    }

    pub fn copy_to(&self, device: &Device, output: &Texture) {
        device.blit(&self.blitter, &self.texture, output);
    }
}

impl Device {
    /// A texture to draw into, and then to [blit](Self::blit).
    pub fn readable_target(&self, size: UVec2, format: TextureFormat) -> Texture {
        self.raw.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
            texture_binding_view_dimension: None,
        })
    }

    pub fn blit(&self, blitter: &TextureBlitter, from: &Texture, to: &Texture) {
        let mut encoder = self.raw.create_command_encoder(&Default::default());
        let [from, to] = [from, to].map(|texture| texture.create_view(&Default::default()));
        blitter.copy(&self.raw, &mut encoder, &from, &to);
        self.queue.submit([encoder.finish()]);
    }
}
