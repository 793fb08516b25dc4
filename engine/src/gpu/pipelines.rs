//! Shaders and pipelines, made when first needed.

use crate::asset::Shader;
use crate::draw::{Blend, Geometry, Stencil, Texturing};
use proscenium_shaders as shaders;
use rustc_hash::FxHashMap;
use std::sync::{Arc, Weak};
use wgpu::{BindingType, BlendFactor, ShaderStages};

pub(super) const STENCIL_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Stencil8;

/// All that tells two pipelines of one shader apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Variant {
    pub format: wgpu::TextureFormat,
    pub blend: Blend,
    /// `None` in a pass that has no stencil.
    pub stencil: Option<Stencil>,
}

struct Program {
    module: wgpu::ShaderModule,
    variants: FxHashMap<Variant, wgpu::RenderPipeline>,
}

pub(super) struct Pipelines {
    pub batch_layout: wgpu::BindGroupLayout,
    pub page_layout: wgpu::BindGroupLayout,
    layout: wgpu::PipelineLayout,
    plain: Program,
    materials: Vec<(Weak<Shader>, Program)>,
}

impl Program {
    fn new(device: &wgpu::Device, name: &str, source: &str) -> Self {
        let source = wgpu::ShaderSource::Wgsl(source.into());
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(name), source });
        Self { module, variants: FxHashMap::default() }
    }
}

impl Pipelines {
    pub fn new(device: &wgpu::Device) -> Self {
        let group = |[first, second]: [BindingType; 2]| {
            let entry = |binding, ty| wgpu::BindGroupLayoutEntry {
                binding,
                visibility: ShaderStages::VERTEX_FRAGMENT,
                ty,
                count: None,
            };
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                label: None,
                entries: &[entry(0, first), entry(1, second)],
            })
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
        let batch_layout = group([uniform, uniform]);
        let page_layout = group([texture, BindingType::Sampler(wgpu::SamplerBindingType::Filtering)]);
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&batch_layout), Some(&page_layout)],
            ..Default::default()
        });
        let plain = Program::new(device, "quad", &[shaders::QUAD, shaders::PLAIN].concat());
        Self { batch_layout, page_layout, layout, plain, materials: Vec::new() }
    }

    pub fn get(
        &mut self,
        device: &wgpu::Device,
        shader: Option<&Arc<Shader>>,
        variant: Variant,
    ) -> &wgpu::RenderPipeline {
        let program = match shader {
            None => &mut self.plain,
            Some(shader) => {
                self.materials.retain(|(known, _)| known.strong_count() > 0);
                let known = self.materials.iter().position(|(known, _)| known.as_ptr() == Arc::as_ptr(shader));
                let index = known.unwrap_or_else(|| {
                    self.materials.push((Arc::downgrade(shader), Program::new(device, &shader.name, &shader.source)));
                    self.materials.len() - 1
                });
                &mut self.materials[index].1
            }
        };
        program.variants.entry(variant).or_insert_with(|| build(device, &self.layout, &program.module, variant))
    }
}

fn build(
    device: &wgpu::Device,
    layout: &wgpu::PipelineLayout,
    module: &wgpu::ShaderModule,
    variant: Variant,
) -> wgpu::RenderPipeline {
    let geometry = wgpu::VertexBufferLayout {
        array_stride: size_of::<Geometry>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 4 => Unorm8x4],
    };
    let texturing = wgpu::VertexBufferLayout {
        array_stride: size_of::<Texturing>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![3 => Uint32x3, 5 => Uint32],
    };
    let is_mask = matches!(variant.stencil, Some(Stencil::Push | Stencil::Pop));
    let target = wgpu::ColorTargetState {
        format: variant.format,
        blend: Some(blend_state(variant.blend)),
        write_mask: if is_mask { wgpu::ColorWrites::empty() } else { wgpu::ColorWrites::ALL },
    };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: Some(layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("pr_vertex"),
            compilation_options: Default::default(),
            buffers: &[Some(geometry), Some(texturing)],
        },
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: variant.stencil.map(stencil_state),
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(if is_mask { "pr_mask" } else { "pr_fragment" }),
            compilation_options: Default::default(),
            targets: &[Some(target)],
        }),
        multiview_mask: None,
        cache: None,
    })
}

/// Colours are premultiplied.
fn blend_state(blend: Blend) -> wgpu::BlendState {
    let (src_factor, dst_factor) = match blend {
        Blend::Normal => (BlendFactor::One, BlendFactor::OneMinusSrcAlpha),
        Blend::Add => (BlendFactor::One, BlendFactor::One),
        Blend::Multiply => (BlendFactor::Dst, BlendFactor::OneMinusSrcAlpha),
        Blend::Screen => (BlendFactor::One, BlendFactor::OneMinusSrc),
    };
    let color = wgpu::BlendComponent { src_factor, dst_factor, operation: wgpu::BlendOperation::Add };
    wgpu::BlendState { color, alpha: wgpu::BlendComponent::OVER }
}

fn stencil_state(stencil: Stencil) -> wgpu::DepthStencilState {
    let pass_op = match stencil {
        Stencil::Test => wgpu::StencilOperation::Keep,
        Stencil::Push => wgpu::StencilOperation::IncrementClamp,
        Stencil::Pop => wgpu::StencilOperation::DecrementClamp,
    };
    let face =
        wgpu::StencilFaceState { compare: wgpu::CompareFunction::Equal, pass_op, ..wgpu::StencilFaceState::IGNORE };
    wgpu::DepthStencilState {
        format: STENCIL_FORMAT,
        depth_write_enabled: None,
        depth_compare: None,
        stencil: wgpu::StencilState { front: face, back: face, read_mask: 0xff, write_mask: 0xff },
        bias: Default::default(),
    }
}
