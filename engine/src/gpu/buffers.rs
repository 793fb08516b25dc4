//! The buffers of quads and of uniforms, and getting changes into them.

use crate::base::{Error, Result};
use crate::draw::{DrawLists, Plan, Quad, Source, Upload};
use wgpu::{BufferSize, BufferUsages, util::StagingBelt};

const QUAD: u64 = size_of::<Quad>() as u64;
/// Staging memory is reused in pieces of this size.
const CHUNK: u64 = 1 << 20;

/// One batch's uniforms, or one material's. Every device can bind at a multiple of its size.
pub(super) type Slot = [f32; 64];
pub(super) const SLOT: u64 = size_of::<Slot>() as u64;

pub(super) struct Buffers {
    pub quads: wgpu::Buffer,
    pub binding: wgpu::BindGroup,
    /// What the uniform buffer is to hold.
    pub slots: Vec<Slot>,
    pub belt: StagingBelt,
    uniforms: wgpu::Buffer,
    sent: Vec<Slot>,
    layout: wgpu::BindGroupLayout,
}

fn buffer(device: &wgpu::Device, size: u64, usage: BufferUsages) -> wgpu::Buffer {
    let usage = usage | BufferUsages::COPY_DST | BufferUsages::COPY_SRC;
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
}

fn uniforms(device: &wgpu::Device, layout: &wgpu::BindGroupLayout, slots: usize) -> (wgpu::Buffer, wgpu::BindGroup) {
    let uniforms = buffer(device, slots as u64 * SLOT, BufferUsages::UNIFORM);
    let slot = wgpu::BufferBinding { buffer: &uniforms, offset: 0, size: BufferSize::new(SLOT) };
    let entries =
        [0, 1].map(|binding| wgpu::BindGroupEntry { binding, resource: wgpu::BindingResource::Buffer(slot.clone()) });
    let binding = device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries });
    (uniforms, binding)
}

impl Buffers {
    pub fn new(device: &wgpu::Device, layout: wgpu::BindGroupLayout) -> Self {
        let (uniforms, binding) = uniforms(device, &layout, 16);
        let quads = buffer(device, 1024 * QUAD, BufferUsages::VERTEX);
        Self {
            quads,
            binding,
            slots: Vec::new(),
            belt: StagingBelt::new(device.clone(), CHUNK),
            uniforms,
            sent: Vec::new(),
            layout,
        }
    }

    pub fn send_slots(&mut self, device: &wgpu::Device, encoder: &mut wgpu::CommandEncoder) {
        let bytes: &[u8] = bytemuck::cast_slice(self.slots.as_flattened());
        let Some(size) = BufferSize::new(bytes.len() as u64).filter(|_| self.slots != self.sent) else { return };
        if size.get() > self.uniforms.size() {
            (self.uniforms, self.binding) = uniforms(device, &self.layout, self.slots.len().next_power_of_two());
        }
        self.belt.write_buffer(encoder, &self.uniforms, 0, size).copy_from_slice(bytes);
        self.sent.clone_from(&self.slots);
    }

    pub fn send_quads(
        &mut self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        plan: &Plan,
        lists: &DrawLists,
    ) -> Result<()> {
        let needed = u64::from(plan.packer.len) * QUAD;
        if needed > self.quads.size() {
            let limit = device.limits().max_buffer_size / QUAD * QUAD;
            if needed > limit {
                return Err(Error::Graphics(format!(
                    "{} quads are in view, and this GPU takes {}",
                    plan.packer.len,
                    limit / QUAD
                )));
            }
            let larger = buffer(device, (needed / QUAD * 3 / 2 * QUAD).min(limit), BufferUsages::VERTEX);
            encoder.copy_buffer_to_buffer(&self.quads, 0, &larger, 0, self.quads.size());
            self.quads = larger;
        }
        let mut uploads = &plan.packer.uploads[..];
        while let Some(first) = uploads.first() {
            // Neighbours travel together, as far as a chunk allows.
            let fits = |upload: &Upload| u64::from(upload.to.end - first.to.start) * QUAD <= CHUNK;
            let more =
                uploads.windows(2).take_while(|pair| pair[0].to.end == pair[1].to.start && fits(&pair[1])).count();
            let (group, rest) = uploads.split_at(more + 1);
            uploads = rest;
            let Some(size) = BufferSize::new(u64::from(group[more].to.end - first.to.start) * QUAD) else { continue };
            let mut staged = self.belt.write_buffer(encoder, &self.quads, u64::from(first.to.start) * QUAD, size);
            for Upload { to, source } in group {
                let offset = (to.start - first.to.start) as usize * QUAD as usize;
                let mut place = staged.slice(offset..offset + to.len() * QUAD as usize);
                let quads = match *source {
                    Source::Run(run, start) => &lists.runs[run as usize].quads[start as usize..],
                    Source::Plan(start) => &plan.quads[start as usize..],
                    Source::Empty => {
                        place.fill(0);
                        continue;
                    }
                };
                place.copy_from_slice(bytemuck::cast_slice(&quads[..to.len()]));
            }
        }
        Ok(())
    }
}
