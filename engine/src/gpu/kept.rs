//! A frame that is kept to be shown again, on a display that refreshes more often than the game draws.

use super::device::Device;
use super::pages::descriptor;
use crate::base::Result;
use glam::UVec2;
use wgpu::util::TextureBlitter;
use wgpu::{Texture, TextureFormat, TextureUsages};

pub(super) struct Kept {
    texture: Texture,
    blitter: TextureBlitter,
}

impl Kept {
    /// One with the size and the format of `output`. That is `old`, if it has them.
    pub fn like(device: &Device, output: &Texture, old: Option<Self>) -> Result<Self> {
        let blitter = match old.filter(|old| old.texture.format() == output.format()) {
            Some(old) if old.texture.size() == output.size() => return Ok(old),
            Some(old) => old.blitter,
            None => TextureBlitter::new(&device.raw, output.format()),
        };
        let texture = device.readable_target(UVec2::new(output.width(), output.height()), output.format())?;
        Ok(Self { texture, blitter })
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
    pub fn readable_target(&self, size: UVec2, format: TextureFormat) -> Result<Texture> {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        Ok(self.raw.create_texture(&wgpu::TextureDescriptor { format, usage, ..descriptor(&self.raw, size, 1)? }))
    }

    pub fn blit(&self, blitter: &TextureBlitter, from: &Texture, to: &Texture) {
        let mut encoder = self.raw.create_command_encoder(&Default::default());
        let [from, to] = [from, to].map(|texture| texture.create_view(&Default::default()));
        blitter.copy(&self.raw, &mut encoder, &from, &to);
        self.queue.submit([encoder.finish()]);
    }
}
