//! Getting pixels into a texture, from memory or from another texture.

use super::extent;
use crate::asset::Pixels;
use crate::draw::LAYER_SIZE;
use crate::gpu::mipmap::{LEVELS, Level};
use glam::UVec2;
use std::ops::Range;

/// Sends an area of a picture, with its mip levels. The picture's top left lies at `origin`.
pub(super) fn write(
    queue: &wgpu::Queue,
    texture: &wgpu::Texture,
    origin: UVec2,
    layer: u32,
    pixels: &Pixels,
    area: Range<UVec2>,
) {
    let origin = origin + area.start;
    let levels = std::iter::successors(Some(Level::first(pixels, area)), |level| Some(level.halved()));
    for (mip_level, level) in (0..LEVELS).zip(levels) {
        let origin = wgpu::Origin3d { x: origin.x >> mip_level, y: origin.y >> mip_level, z: layer };
        let rows =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(level.size.x * 4), rows_per_image: None };
        let place = wgpu::TexelCopyTextureInfo { mip_level, origin, ..texture.as_image_copy() };
        queue.write_texture(place, level.texels.as_flattened(), rows, extent(level.size, 1));
    }
}

/// Copies the first `layers` of one shared texture to another, with their mip levels.
pub(super) fn copy_layers(
    device: &wgpu::Device,
    queue: &wgpu::Queue,
    from: &wgpu::Texture,
    to: &wgpu::Texture,
    layers: u32,
) {
    let mut encoder = device.create_command_encoder(&Default::default());
    for mip_level in 0..LEVELS {
        let [from, to] = [from, to].map(|texture| wgpu::TexelCopyTextureInfo { mip_level, ..texture.as_image_copy() });
        encoder.copy_texture_to_texture(from, to, extent(UVec2::splat(LAYER_SIZE >> mip_level), layers));
    }
    // Writes to the queue go before the commands that are submitted with them, so this cannot wait for the frame's.
    queue.submit([encoder.finish()]);
}
