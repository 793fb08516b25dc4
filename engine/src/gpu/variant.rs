//! The fixed state of each kind of pipeline.

use super::scratch::DEPTH_FORMAT;
use crate::draw::{Blend, Geometry, Lamp, Program, Shade, Stencil, Texturing};
use wgpu::{BlendFactor, VertexAttribute, vertex_attr_array};

pub(super) const STENCIL_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Stencil8;

const GEOMETRY: &[VertexAttribute] = &vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 4 => Unorm8x4];
const TEXTURING: &[VertexAttribute] = &vertex_attr_array![3 => Uint32x3, 5 => Uint32];
/// A lamp is all of these, and a shade the first two.
const VECTORS: &[VertexAttribute] = &vertex_attr_array![
    0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x4
];

/// What a program draws.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Instances {
    Quads,
    Lamps,
    Shades,
}

impl Instances {
    pub fn of(program: Program) -> Self {
        match program {
            Program::Plain | Program::Lit | Program::Glowing | Program::CoarselyGlowing | Program::Normals => {
                Self::Quads
            }
            Program::SimpleLights | Program::FullLights => Self::Lamps,
            Program::ShadowRows | Program::Faces | Program::SunShadows => Self::Shades,
        }
    }

    fn buffers(self) -> Vec<Option<wgpu::VertexBufferLayout<'static>>> {
        let buffer = |stride: usize, attributes| {
            Some(wgpu::VertexBufferLayout {
                array_stride: stride as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes,
            })
        };
        match self {
            Self::Quads => vec![buffer(size_of::<Geometry>(), GEOMETRY), buffer(size_of::<Texturing>(), TEXTURING)],
            Self::Lamps => vec![buffer(size_of::<Lamp>(), VECTORS)],
            Self::Shades => vec![buffer(size_of::<Shade>(), &VECTORS[..2])],
        }
    }
}

/// All that tells two pipelines of one shader apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Variant {
    pub program: Program,
    pub format: wgpu::TextureFormat,
    pub blend: Blend,
    pub has_turned: bool,
    /// See [`Pass::is_layer`](crate::draw::Pass::is_layer).
    pub is_layer: bool,
    /// `None` in a pass that has no stencil.
    pub stencil: Option<Stencil>,
}

impl Variant {
    /// Whether it has the third bind group.
    pub fn reads_inputs(self, has_material: bool) -> bool {
        has_material
            || !matches!(self.program, Program::Plain | Program::Normals | Program::ShadowRows | Program::Faces)
    }

    /// The variant with the same pipeline that stands for all such.
    pub fn canonical(self) -> Self {
        let is_layer = self.is_layer && matches!(self.blend, Blend::Add | Blend::Screen);
        Self { is_layer, has_turned: self.has_turned && !self.is_mask(), ..self }
    }

    fn is_mask(self) -> bool {
        matches!(self.stencil, Some(Stencil::Push | Stencil::Pop))
    }

    fn entry_points(self, has_material: bool) -> [&'static str; 2] {
        match self.program {
            Program::Plain if self.is_mask() => ["pr_vertex", "pr_mask"],
            Program::Plain if self.has_turned && !has_material => ["pr_mapped_vertex", "pr_turned_fragment"],
            Program::Lit if self.has_turned && !has_material => ["pr_mapped_vertex", "pr_turned_lit_fragment"],
            Program::Plain => ["pr_vertex", "pr_fragment"],
            Program::Glowing | Program::CoarselyGlowing if !has_material => ["pr_mapped_vertex", "pr_glowing_fragment"],
            Program::Lit | Program::Glowing | Program::CoarselyGlowing => ["pr_vertex", "pr_lit_fragment"],
            Program::Normals => ["pr_normals_vertex", "pr_normals_fragment"],
            Program::SimpleLights => ["pr_vertex", "pr_simple_fragment"],
            Program::FullLights => ["pr_vertex", "pr_full_fragment"],
            Program::ShadowRows => ["pr_row_vertex", "pr_row_fragment"],
            Program::Faces => ["pr_face_vertex", "pr_face_fragment"],
            Program::SunShadows => ["pr_sun_vertex", "pr_sun_fragment"],
        }
    }

    pub fn build(
        self,
        device: &wgpu::Device,
        layout: &wgpu::PipelineLayout,
        module: &wgpu::ShaderModule,
        has_material: bool,
    ) -> wgpu::RenderPipeline {
        let [vertex, fragment] = self.entry_points(has_material).map(Some);
        let switches = [("PR_SMOOTHS", self.has_turned), ("PR_COARSE", self.program == Program::CoarselyGlowing)];
        let constants: Vec<_> = switches.into_iter().filter(|&(_, is_on)| is_on).map(|(name, _)| (name, 1.0)).collect();
        let options = || wgpu::PipelineCompilationOptions { constants: &constants, ..Default::default() };
        let writes_numbers = matches!(self.program, Program::ShadowRows | Program::Faces);
        let target = wgpu::ColorTargetState {
            format: self.format,
            blend: (!writes_numbers).then(|| self.blend_state()),
            write_mask: if self.is_mask() { wgpu::ColorWrites::empty() } else { wgpu::ColorWrites::ALL },
        };
        let nearest = (self.program == Program::ShadowRows).then(|| wgpu::DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: Some(true),
            depth_compare: Some(wgpu::CompareFunction::LessEqual),
            stencil: Default::default(),
            bias: Default::default(),
        });
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: vertex,
                compilation_options: options(),
                buffers: &Instances::of(self.program).buffers(),
            },
            primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
            depth_stencil: self.stencil.map(stencil_state).or(nearest),
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: fragment,
                compilation_options: options(),
                targets: &[Some(target)],
            }),
            multiview_mask: None,
            cache: None,
        })
    }

    /// Colours are premultiplied.
    fn blend_state(self) -> wgpu::BlendState {
        let component = |src_factor, dst_factor| wgpu::BlendComponent {
            src_factor,
            dst_factor,
            operation: wgpu::BlendOperation::Add,
        };
        let color = match self.blend {
            Blend::Normal => wgpu::BlendComponent::OVER,
            Blend::Add => component(BlendFactor::One, BlendFactor::One),
            Blend::Multiply => component(BlendFactor::Dst, BlendFactor::OneMinusSrcAlpha),
            Blend::Screen => component(BlendFactor::One, BlendFactor::OneMinusSrc),
        };
        let alpha =
            if self.is_layer { component(BlendFactor::Zero, BlendFactor::One) } else { wgpu::BlendComponent::OVER };
        wgpu::BlendState { color, alpha }
    }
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
