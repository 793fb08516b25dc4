//! The textures that only passes fill, and the bindings through which a batch reads further pages.

use super::FORMAT;
use super::pages::{Pages, Sheet, array_view};
use super::pipelines::Pipelines;
use crate::asset::IMAGES;
use crate::draw::{Inputs, Page, Plan, SHADOW_WIDTH, Scratch};
use glam::UVec2;
use rustc_hash::FxHashMap;
use wgpu::{TextureFormat, TextureUsages, TextureViewDimension};

pub(super) const HALF_FLOATS: TextureFormat = TextureFormat::Rgba16Float;
pub(super) const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth16Unorm;

/// A page that no plan has asked for is kept for this many frames, in case what used it comes back. Only a few are, since
/// a window that is being resized leaves some behind in every frame.
const IDLE_FRAMES: u32 = 120;
const MOST_IDLE: usize = 8;

struct Pooled {
    scratch: Scratch,
    sheet: Sheet,
    idle: u32,
}

pub(super) struct ScratchPages {
    /// Those of the plan, in its order, and then the idle ones, longest idle last.
    pool: Vec<Pooled>,
    /// The shadow map, and the depth buffer that picks the nearest edge while that is drawn.
    shadows: Option<(Sheet, wgpu::TextureView)>,
    /// One clear texel, for inputs that are not in use.
    blank: wgpu::Texture,
    /// Each with whether this frame has used it.
    bindings: FxHashMap<[wgpu::Texture; IMAGES + 1], (wgpu::BindGroup, bool)>,
}

fn texture(device: &wgpu::Device, size: UVec2, format: TextureFormat) -> wgpu::Texture {
    let is_read = format != DEPTH_FORMAT;
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: TextureUsages::RENDER_ATTACHMENT
            | if is_read { TextureUsages::TEXTURE_BINDING } else { TextureUsages::empty() },
        view_formats: &[],
        texture_binding_view_dimension: Some(if is_read {
            TextureViewDimension::D2Array
        } else {
            TextureViewDimension::D2
        }),
    })
}

impl ScratchPages {
    pub fn new(device: &wgpu::Device) -> Self {
        let blank = texture(device, UVec2::ONE, FORMAT);
        Self { pool: Vec::new(), shadows: None, blank, bindings: FxHashMap::default() }
    }

    /// Makes the pages that `plan` names, and drops what has been idle.
    pub fn prepare(&mut self, device: &wgpu::Device, pages: &Pages, plan: &Plan) {
        let new_sheet = |size: UVec2, format| pages.sheet_of(device, texture(device, size, format), size);
        self.bindings.retain(|_, (_, was_used)| std::mem::take(was_used));
        for (index, &scratch) in plan.scratch.iter().enumerate() {
            let pooled = match self.pool[index..].iter().position(|pooled| pooled.scratch == scratch) {
                Some(place) => self.pool.remove(index + place),
                None => {
                    let format = if scratch.half_floats { HALF_FLOATS } else { FORMAT };
                    Pooled { scratch, sheet: new_sheet(scratch.size, format), idle: 0 }
                }
            };
            self.pool.insert(index, Pooled { idle: 0, ..pooled });
        }
        self.pool.truncate(plan.scratch.len() + MOST_IDLE);
        for pooled in &mut self.pool[plan.scratch.len()..] {
            pooled.idle += 1;
        }
        self.pool.retain(|pooled| pooled.idle < IDLE_FRAMES);

        let rows = self.shadows.as_ref().map(|(sheet, _)| sheet.texture.height());
        if plan.shadow_rows > 0 && rows != Some(plan.shadow_rows) {
            let size = UVec2::new(SHADOW_WIDTH, plan.shadow_rows);
            let depth = texture(device, size, DEPTH_FORMAT).create_view(&Default::default());
            self.shadows = Some((new_sheet(size, FORMAT), depth));
        }
    }

    /// Any page's texture, if it has one.
    pub fn sheet<'a>(&'a self, pages: &'a Pages, page: Page) -> Option<&'a Sheet> {
        match page {
            Page::Scratch(index) => self.pool.get(index as usize).map(|pooled| &pooled.sheet),
            Page::Shadows => self.shadows.as_ref().map(|(sheet, _)| sheet),
            Page::Shared | Page::Own(_) => pages.sheet(page),
        }
    }

    pub fn shadow_depth(&self) -> Option<&wgpu::TextureView> {
        self.shadows.as_ref().map(|(_, depth)| depth)
    }

    pub fn binding(
        &mut self,
        device: &wgpu::Device,
        pipelines: &Pipelines,
        pages: &Pages,
        inputs: Inputs,
    ) -> &wgpu::BindGroup {
        let texture = |page: Option<Page>| {
            page.and_then(|page| self.sheet(pages, page)).map_or(&self.blank, |sheet| &sheet.texture)
        };
        let textures = inputs.map(|page| texture(page).clone());
        let (binding, was_used) = self.bindings.entry(textures).or_insert_with_key(|textures| {
            let views = textures.each_ref().map(array_view);
            let entries: [_; IMAGES + 1] = std::array::from_fn(|input| wgpu::BindGroupEntry {
                binding: input as u32,
                resource: wgpu::BindingResource::TextureView(&views[input]),
            });
            let layout = &pipelines.inputs_layout;
            (device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries }), true)
        });
        *was_used = true;
        binding
    }
}
