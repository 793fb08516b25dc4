//! A frame that is kept to be shown again, on a display that refreshes more often than the game draws.

use super::device::Device;
use glam::UVec2;
use wgpu::util::TextureBlitter;
use wgpu::{Texture, TextureUsages};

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
        let texture = device.raw.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: output.size(),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: output.format(),
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        Self { texture, blitter }
    }

    pub fn texture(&self) -> &Texture {
        &self.texture
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.texture.width(), self.texture.height())
    }

    pub fn copy_to(&self, device: &Device, output: &Texture) {
        let mut encoder = device.raw.create_command_encoder(&Default::default());
        let [from, to] = [&self.texture, output].map(|texture| texture.create_view(&Default::default()));
        self.blitter.copy(&device.raw, &mut encoder, &from, &to);
        device.queue.submit([encoder.finish()]);
    }
}
