//! Shaders and pipelines, made when first needed.

use super::variant::{Instances, Variant};
use crate::asset::{IMAGES, Shader, with_deep_stack};
use proscenium_shaders as shaders;
use rustc_hash::FxHashMap;
use std::sync::{Arc, Weak};
use wgpu::{BindingType, ShaderStages};

struct Module {
    raw: wgpu::ShaderModule,
    variants: FxHashMap<Variant, wgpu::RenderPipeline>,
}

pub(super) struct Pipelines {
    pub batch_layout: wgpu::BindGroupLayout,
    pub page_layout: wgpu::BindGroupLayout,
    pub inputs_layout: wgpu::BindGroupLayout,
    /// Without the inputs, and with them.
    layouts: [wgpu::PipelineLayout; 2],
    own: FxHashMap<Instances, Module>,
    materials: Vec<(Weak<Shader>, Module)>,
}

impl Module {
    fn new(device: &wgpu::Device, name: &str, source: &str) -> Self {
        let source = wgpu::ShaderSource::Wgsl(source.into());
        let raw = device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(name), source });
        Self { raw, variants: FxHashMap::default() }
    }
}

impl Pipelines {
    pub fn new(device: &wgpu::Device) -> Self {
        let group = |visibility: ShaderStages, types: &[BindingType]| {
            let entry = |(&ty, binding)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
            let entries: Vec<_> = types.iter().zip(0..).map(entry).collect();
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: None,
        };
        let texture = BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2Array,
            multisampled: false,
        };
        let sampler = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let batch_layout = group(ShaderStages::VERTEX_FRAGMENT, &[uniform, uniform]);
        let page_layout = group(ShaderStages::VERTEX_FRAGMENT, &[texture, sampler]);
        let inputs_layout = group(ShaderStages::FRAGMENT, &[texture; IMAGES + 1]);
        let groups = [&batch_layout, &page_layout, &inputs_layout].map(Some);
        let layouts = [2, 3].map(|count| {
            device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &groups[..count],
                ..Default::default()
            })
        });
        Self { batch_layout, page_layout, inputs_layout, layouts, own: FxHashMap::default(), materials: Vec::new() }
    }

    pub fn get(
        &mut self,
        device: &wgpu::Device,
        shader: Option<&Arc<Shader>>,
        variant: Variant,
    ) -> &wgpu::RenderPipeline {
        let module = match shader {
            None => self.own.entry(Instances::of(variant.program)).or_insert_with_key(|instances| match instances {
                Instances::Quads => Module::new(device, "quad", &[shaders::QUAD, shaders::PLAIN].concat()),
                Instances::Lamps => Module::new(device, "light", shaders::LIGHT),
                Instances::Shades => Module::new(device, "shadow", shaders::SHADOW),
            }),
            Some(shader) => {
                self.materials.retain(|(known, _)| known.strong_count() > 0);
                let known = self.materials.iter().position(|(known, _)| known.as_ptr() == Arc::as_ptr(shader));
                let index = known.unwrap_or_else(|| {
                    let module = with_deep_stack(|| Module::new(device, &shader.name, &shader.source));
                    self.materials.push((Arc::downgrade(shader), module));
                    self.materials.len() - 1
                });
                &mut self.materials[index].1
            }
        };
        let layout = &self.layouts[usize::from(variant.reads_inputs(shader.is_some()))];
        let build = |variant: &Variant| match shader {
            Some(_) => with_deep_stack(|| variant.build(device, layout, &module.raw, true)),
            None => variant.build(device, layout, &module.raw, false),
        };
        module.variants.entry(variant.canonical()).or_insert_with_key(build)
    }
}
