//! Reading a texture back.

use super::device::Device;
use crate::asset::Pixels;
use crate::base::{Error, Result};

impl Device {
    /// Waits for the GPU, and returns the texture with straight alpha.
    pub fn read(&self, texture: &wgpu::Texture) -> Result<Pixels> {
        let failed = |cause: &dyn std::fmt::Display| Error::Graphics(format!("reading pixels back failed: {cause}"));
        let (width, height) = (texture.width(), texture.height());
        let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.raw.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(stride) * u64::from(height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride), rows_per_image: None };
        let mut encoder = self.raw.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        self.queue.submit([encoder.finish()]);
        // A failure to map shows when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.raw.poll(wgpu::PollType::wait_indefinitely()).map_err(|cause| failed(&cause))?;
        let mapped = buffer.get_mapped_range(..).map_err(|cause| failed(&cause))?;
        let mut rgba = Vec::with_capacity(width as usize * height as usize * 4);
        for row in mapped.chunks_exact(stride as usize) {
            rgba.extend_from_slice(&row[..width as usize * 4]);
        }
        Pixels::new(width, height, rgba).map(Pixels::unmultiplied)
    }
}
