//! The buffers of quads and of uniforms, and getting changes into them.

use crate::base::{Error, Result};
use crate::draw::{Change, Geometry, Plan, Quads, Source, Texturing, Upload};
use crate::draw_list::DrawLists;
use wgpu::{BufferSize, BufferUsages, util::StagingBelt};

/// Staging memory is reused in pieces of this size.
const CHUNK: u64 = 1 << 20;

/// One batch's uniforms, or one material's. Every device can bind at a multiple of its size.
pub(super) type Slot = [f32; 64];
pub(super) const SLOT: u64 = size_of::<Slot>() as u64;

pub(super) struct Buffers {
    pub geometry: Stream<Geometry>,
    pub texturing: Stream<Texturing>,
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
        Self {
            geometry: Stream::new(device, Change::Geometry, |quads| &quads.geometry),
            texturing: Stream::new(device, Change::All, |quads| &quads.texturing),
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
        let Some(size) = BufferSize::new(bytes.len() as u64) else { return };
        if self.slots == self.sent {
            return;
        }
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
        self.geometry.make_room(device, encoder, plan.packer.len)?;
        self.texturing.make_room(device, encoder, plan.packer.len)?;
        self.geometry.send(&mut self.belt, encoder, plan, lists);
        self.texturing.send(&mut self.belt, encoder, plan, lists);
        Ok(())
    }
}

/// The vertex buffer for one half of every quad.
pub(super) struct Stream<T> {
    pub buffer: wgpu::Buffer,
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
