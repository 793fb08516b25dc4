//! The buffers of quads and of uniforms, and getting changes into them.

use super::variant::Instances;
use crate::asset::PARAMS_BYTES;
use crate::base::{Error, Result};
use crate::draw::{Change, Geometry, Plan, Quads, Source, Texturing, Upload};
use crate::draw_list::DrawLists;
use wgpu::{BufferSize, BufferUsages, util::StagingBelt};

/// Staging memory is reused in pieces of this size.
const CHUNK: u64 = 1 << 20;

/// One batch's uniforms, or some of a material's. Every device can bind at a multiple of its size.
pub(super) type Slot = [u32; 64];
pub(super) const SLOT: u64 = size_of::<Slot>() as u64;

pub(super) struct Buffers {
    geometry: Stream<Geometry>,
    texturing: Stream<Texturing>,
    /// These two are sent whole in every frame.
    lamps: wgpu::Buffer,
    shades: wgpu::Buffer,
    pub binding: wgpu::BindGroup,
    /// What the uniform buffer is to hold.
    pub slots: Vec<Slot>,
    /// A buffer for where each material starts among those.
    pub material_slots: Vec<u32>,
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
    // Parameters are always bound at their largest size, even in the last slot.
    let uniforms = buffer(device, slots as u64 * SLOT + PARAMS_BYTES as u64, BufferUsages::UNIFORM);
    let entries = [(0, SLOT), (1, PARAMS_BYTES as u64)].map(|(binding, size)| {
        let part = wgpu::BufferBinding { buffer: &uniforms, offset: 0, size: BufferSize::new(size) };
        wgpu::BindGroupEntry { binding, resource: wgpu::BindingResource::Buffer(part) }
    });
    let binding = device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries });
    (uniforms, binding)
}

impl Buffers {
    pub fn new(device: &wgpu::Device, layout: wgpu::BindGroupLayout) -> Self {
        let (uniforms, binding) = uniforms(device, &layout, 16);
        Self {
            geometry: Stream::new(device, Change::Geometry, |quads| &quads.geometry),
            texturing: Stream::new(device, Change::All, |quads| &quads.texturing),
            lamps: buffer(device, SLOT, BufferUsages::VERTEX),
            shades: buffer(device, SLOT, BufferUsages::VERTEX),
            binding,
            slots: Vec::new(),
            material_slots: Vec::new(),
            belt: StagingBelt::new(device.clone(), CHUNK),
            uniforms,
            sent: Vec::new(),
            layout,
        }
    }

    pub fn send_slots(&mut self, device: &wgpu::Device, encoder: &mut wgpu::CommandEncoder) {
        let bytes: &[u8] = bytemuck::cast_slice(self.slots.as_flattened());
        let Some(size) = BufferSize::new(bytes.len() as u64) else { return };
        if self.slots == self.sent {
            return;
        }
        if size.get() + PARAMS_BYTES as u64 > self.uniforms.size() {
            (self.uniforms, self.binding) = uniforms(device, &self.layout, self.slots.len().next_power_of_two());
        }
        self.belt.write_buffer(encoder, &self.uniforms, 0, size).copy_from_slice(bytes);
        self.sent.clone_from(&self.slots);
    }

    pub fn send_instances(
        &mut self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        plan: &Plan,
        lists: &DrawLists,
    ) -> Result<()> {
        self.geometry.make_room(device, encoder, plan.packer.len)?;
        self.texturing.make_room(device, encoder, plan.packer.len)?;
        self.geometry.send(&mut self.belt, encoder, plan, lists);
        self.texturing.send(&mut self.belt, encoder, plan, lists);
        send_whole(device, &mut self.belt, encoder, &mut self.lamps, bytemuck::cast_slice(&plan.lamps))?;
        send_whole(device, &mut self.belt, encoder, &mut self.shades, bytemuck::cast_slice(&plan.shades))
    }

    pub fn bind(&self, commands: &mut wgpu::RenderPass, instances: Instances) {
        match instances {
            Instances::Quads => {
                commands.set_vertex_buffer(0, self.geometry.buffer.slice(..));
                commands.set_vertex_buffer(1, self.texturing.buffer.slice(..));
            }
            Instances::Lamps => commands.set_vertex_buffer(0, self.lamps.slice(..)),
            Instances::Shades => commands.set_vertex_buffer(0, self.shades.slice(..)),
        }
    }
}

fn send_whole(
    device: &wgpu::Device,
    belt: &mut StagingBelt,
    encoder: &mut wgpu::CommandEncoder,
    to: &mut wgpu::Buffer,
    bytes: &[u8],
) -> Result<()> {
    let (needed, limit) = (bytes.len() as u64, device.limits().max_buffer_size);
    if needed > limit {
        return Err(Error::Graphics(format!("the lights in view take {needed} bytes, and this GPU takes {limit}")));
    }
    if needed > to.size() {
        *to = buffer(device, (needed * 2).min(limit), BufferUsages::VERTEX);
    }
    for (chunk, start) in bytes.chunks(CHUNK as usize).zip((0..).step_by(CHUNK as usize)) {
        if let Some(size) = BufferSize::new(chunk.len() as u64) {
            belt.write_buffer(encoder, to, start, size).copy_from_slice(chunk);
        }
    }
    Ok(())
}

/// The vertex buffer for one half of every quad.
struct Stream<T> {
    buffer: wgpu::Buffer,
    /// The least change that touches this half.
    touched_by: Change,
    half: fn(&Quads) -> &[T],
}

impl<T: bytemuck::Pod> Stream<T> {
    const ITEM: u64 = size_of::<T>() as u64;

    fn new(device: &wgpu::Device, touched_by: Change, half: fn(&Quads) -> &[T]) -> Self {
        Self { buffer: buffer(device, 1024 * Self::ITEM, BufferUsages::VERTEX), touched_by, half }
    }

    fn make_room(&mut self, device: &wgpu::Device, encoder: &mut wgpu::CommandEncoder, quads: u32) -> Result<()> {
        let needed = u64::from(quads);
        if needed * Self::ITEM > self.buffer.size() {
            let limit = device.limits().max_buffer_size / Self::ITEM;
            if needed > limit {
                return Err(Error::Graphics(format!("{needed} quads are in view, and this GPU takes {limit}")));
            }
            let larger = buffer(device, (needed * 3 / 2).min(limit) * Self::ITEM, BufferUsages::VERTEX);
            encoder.copy_buffer_to_buffer(&self.buffer, 0, &larger, 0, self.buffer.size());
            self.buffer = larger;
        }
        Ok(())
    }

    fn send(&self, belt: &mut StagingBelt, encoder: &mut wgpu::CommandEncoder, plan: &Plan, lists: &DrawLists) {
        let wanted = |upload: &Upload| upload.change >= self.touched_by;
        let bytes = |quads: u32| u64::from(quads) * Self::ITEM;
        let mut uploads = &plan.packer.uploads[..];
        while let Some(skipped) = uploads.iter().position(wanted) {
            // Neighbours travel together, as far as a chunk allows.
            let start = uploads[skipped].to.start;
            let follows = |pair: &&[Upload]| {
                wanted(&pair[1]) && pair[0].to.end == pair[1].to.start && bytes(pair[1].to.end - start) <= CHUNK
            };
            let more = uploads[skipped..].windows(2).take_while(follows).count();
            let (group, rest) = uploads[skipped..].split_at(more + 1);
            uploads = rest;
            let Some(size) = BufferSize::new(bytes(group[more].to.end - start)) else { continue };
            let mut staged = belt.write_buffer(encoder, &self.buffer, bytes(start), size);
            for Upload { to, source, .. } in group {
                let mut place = staged.slice(bytes(to.start - start) as usize..bytes(to.end - start) as usize);
                let (quads, first) = match *source {
                    Source::Run(run, first) => (lists.quads_of_run(run), first),
                    Source::Plan(first) => (&plan.quads, first),
                    Source::Empty => {
                        place.fill(0);
                        continue;
                    }
                };
                place.copy_from_slice(bytemuck::cast_slice(&(self.half)(quads)[first as usize..][..to.len()]));
            }
        }
    }
}
