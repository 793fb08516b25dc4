//! The textures of images: the shared one, large images and render targets.

#[cfg(test)]
mod tests;
mod transfer;

use super::FORMAT;
use super::mipmap::{LEVELS, padded_size};
use super::variant::STENCIL_FORMAT;
use crate::base::{Error, Result};
use crate::draw::{LAYER_SIZE, Page, Place, TextureStore, texel_step};
use glam::UVec2;
use rustc_hash::FxHashMap;
use wgpu::{TextureUsages, TextureViewDimension};

/// A texture that shaders can read.
pub(super) struct Sheet {
    pub texture: wgpu::Texture,
    pub binding: wgpu::BindGroup,
    pub texel_step: f32,
}

pub(super) struct Pages {
    layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    shared: Option<Sheet>,
    own: FxHashMap<u32, Sheet>,
    /// One for each size that a recent pass has needed.
    stencils: Vec<(UVec2, wgpu::TextureView)>,
}

impl Pages {
    pub fn new(device: &wgpu::Device, layout: wgpu::BindGroupLayout) -> Self {
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            ..Default::default()
        });
        Self { layout, sampler, shared: None, own: FxHashMap::default(), stencils: Vec::new() }
    }

    pub fn sheet(&self, page: Page) -> Option<&Sheet> {
        match page {
            Page::Shared => self.shared.as_ref(),
            Page::Own(slot) => self.own.get(&slot),
            Page::Scratch(_) | Page::Shadows => None,
        }
    }

    pub fn own_texture(&self, slot: u32) -> Option<&wgpu::Texture> {
        self.own.get(&slot).map(|sheet| &sheet.texture)
    }

    /// Sends the pixels that the GPU lacks, and drops textures that nothing uses.
    pub fn sync(&mut self, device: &wgpu::Device, queue: &wgpu::Queue, textures: &mut TextureStore) -> Result<()> {
        self.make_room(device, queue, textures)?;
        self.own.retain(|&slot, _| textures.has_own(slot));
        for delivery in textures.take_pending() {
            let (page, origin, layer) = match delivery.place {
                Place::Layer(room) => (Page::Shared, room.origin, room.layer),
                Place::Own { slot } => {
                    if delivery.is_new {
                        let texture = &delivery.texture;
                        self.own
                            .insert(slot, self.new_sheet(device, texture.size, delivery.depth, texture.is_target())?);
                    }
                    (Page::Own(slot), UVec2::ZERO, 0)
                }
            };
            let Some(sheet) = self.sheet(page) else { continue };
            for patch in &delivery.patches {
                if let Some(pixels) = patch.source.pixels() {
                    transfer::write(queue, &sheet.texture, origin, layer + patch.layer, &pixels, patch.area.clone());
                }
            }
        }
        Ok(())
    }

    /// Gives the shared texture enough layers, and not many more. What those hold is kept.
    fn make_room(&mut self, device: &wgpu::Device, queue: &wgpu::Queue, textures: &mut TextureStore) -> Result<()> {
        let needed = textures.layer_count().max(1);
        let layers = self.shared.as_ref().map_or(0, |sheet| sheet.texture.depth_or_array_layers());
        if needed > layers || needed * 4 <= layers {
            let new = self.new_sheet(device, UVec2::splat(LAYER_SIZE), needed.next_power_of_two(), false)?;
            match &self.shared {
                Some(old) => transfer::copy_layers(device, queue, &old.texture, &new.texture, layers.min(needed)),
                None => textures.resend(),
            }
            self.shared = Some(new);
        }
        Ok(())
    }

    pub fn stencil(&mut self, device: &wgpu::Device, size: UVec2) -> Result<wgpu::TextureView> {
        if let Some((_, view)) = self.stencils.iter().find(|stencil| stencil.0 == size) {
            return Ok(view.clone());
        }
        let view = self.attachment(device, size, STENCIL_FORMAT)?.create_view(&Default::default());
        self.stencils.truncate(3);
        self.stencils.insert(0, (size, view.clone()));
        Ok(view)
    }

    /// A texture that is drawn into, and that no shader reads.
    pub fn attachment(&self, device: &wgpu::Device, size: UVec2, format: wgpu::TextureFormat) -> Result<wgpu::Texture> {
        let read_back = if format == FORMAT { TextureUsages::COPY_SRC } else { TextureUsages::empty() };
        let usage = TextureUsages::RENDER_ATTACHMENT | read_back;
        Ok(device.create_texture(&wgpu::TextureDescriptor { format, usage, ..descriptor(device, size, 1)? }))
    }

    fn new_sheet(&self, device: &wgpu::Device, size: UVec2, layers: u32, is_target: bool) -> Result<Sheet> {
        let (stored, mip_level_count, usage) = if is_target {
            (size, 1, TextureUsages::RENDER_ATTACHMENT)
        } else {
            (padded_size(size), LEVELS, TextureUsages::COPY_DST)
        };
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            mip_level_count,
            usage: usage | TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC,
            texture_binding_view_dimension: Some(TextureViewDimension::D2Array),
            ..descriptor(device, stored, layers)?
        });
        Ok(self.sheet_of(device, texture, size))
    }

    /// Binds an array texture for shaders to read. `size` is that of its picture, without any padding.
    pub fn sheet_of(&self, device: &wgpu::Device, texture: wgpu::Texture, size: UVec2) -> Sheet {
        let view = array_view(&texture);
        let entries = [
            wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&view) },
            wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&self.sampler) },
        ];
        let binding = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.layout,
            entries: &entries,
        });
        Sheet { texture, binding, texel_step: texel_step(size) }
    }
}

pub(super) fn array_view(texture: &wgpu::Texture) -> wgpu::TextureView {
    let dimension = Some(TextureViewDimension::D2Array);
    texture.create_view(&wgpu::TextureViewDescriptor { dimension, ..Default::default() })
}

fn extent(size: UVec2, layers: u32) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: layers }
}

pub(super) fn descriptor(device: &wgpu::Device, size: UVec2, layers: u32) -> Result<wgpu::TextureDescriptor<'static>> {
    let limit = device.limits().max_texture_dimension_2d;
    if size.max_element() > limit {
        return Err(Error::Graphics(format!(
            "a {}x{} image is past this GPU's limit of {limit} pixels a side",
            size.x, size.y
        )));
    }
    Ok(wgpu::TextureDescriptor {
        label: None,
        size: extent(size, layers),
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: FORMAT,
        usage: TextureUsages::empty(),
        view_formats: &[],
        texture_binding_view_dimension: Some(TextureViewDimension::D2),
    })
}
