//! Records and submits the passes of a plan.

use super::Scene;
use super::buffers::{SLOT, Slot};
use super::device::Device;
use super::variant::{Instances, Variant};
use crate::base::Result;
use crate::draw::{Page, Pass, Plan};

/// Where the uniforms of what is being drawn lie.
struct Slots {
    next_batch: u32,
    /// The first slot of each material's parameters.
    materials: Vec<u32>,
}

impl Device {
    /// With no `output`, this runs only the passes that last.
    pub fn draw(&mut self, Scene { plan, lists, textures }: Scene, output: Option<&wgpu::Texture>) -> Result<()> {
        self.pages.sync(&self.raw, &self.queue, textures)?;
        self.scratch.prepare(&self.raw, &self.pages, plan);
        let mut encoder = self.raw.create_command_encoder(&Default::default());
        let passes = plan.in_order().filter(|pass| pass.lasts || output.is_some());
        let mut slots = self.fill_slots(plan, passes.clone());
        self.buffers.send_slots(&self.raw, &mut encoder);
        self.buffers.send_instances(&self.raw, &mut encoder, plan, lists)?;
        for pass in passes {
            let sheet = |page: Page| self.scratch.sheet(&self.pages, page).map(|sheet| &sheet.texture);
            if let Some(target) = pass.target.map_or(output, sheet).cloned() {
                self.encode(&mut encoder, plan, pass, &target, &slots)?;
            }
            slots.next_batch += pass.batches.len() as u32;
        }
        self.buffers.material_slots = slots.materials;
        self.buffers.belt.finish();
        self.queue.submit([encoder.finish()]);
        self.buffers.belt.recall();
        plan.sent = true;
        Ok(())
    }

    /// A slot for each batch, laid out as `PrBatch`, and then as many as each material's parameters take.
    fn fill_slots<'a>(&mut self, plan: &Plan, passes: impl Iterator<Item = &'a Pass>) -> Slots {
        let slot = |words: &[u32]| -> Slot { std::array::from_fn(|index| words.get(index).copied().unwrap_or(0)) };
        let slots = &mut self.buffers.slots;
        slots.clear();
        for pass in passes {
            slots.extend(pass.batches.iter().map(|batch| {
                let state = &batch.state;
                let [a, b, c, d, x, y] = state.view.to_cols_array();
                let step = self.scratch.sheet(&self.pages, state.page).map_or(0.0, |sheet| sheet.texel_step);
                let (margin, time) =
                    state.material.map_or((0.0, 0.0), |index| (plan.materials[index].margin, plan.time));
                let size = pass.size.as_vec2();
                let values = [
                    [a, b, c, d],
                    [x, y, size.x, size.y],
                    [step, f32::from(plan.pixel_art), margin, time],
                    state.shading.to_map,
                    state.shading.glow.extend(state.shading.range).into(),
                ];
                slot(bytemuck::cast_slice(&values))
            }));
        }
        let mut materials = std::mem::take(&mut self.buffers.material_slots);
        materials.clear();
        for material in &plan.materials {
            materials.push(slots.len() as u32);
            slots.extend(plan.words[material.words.clone()].chunks(SLOT as usize / 4).map(slot));
        }
        Slots { next_batch: 0, materials }
    }

    fn encode(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        plan: &Plan,
        pass: &Pass,
        target: &wgpu::Texture,
        slots: &Slots,
    ) -> Result<()> {
        let mut commands = self.begin(encoder, pass, target)?;
        let mut bound = None;
        for (batch, slot) in pass.batches.iter().zip(slots.next_batch..) {
            let state = &batch.state;
            let Some(sheet) = self.scratch.sheet(&self.pages, state.page) else { continue };
            let params = state.material.map_or(0, |material| slots.materials[material]);
            commands.set_bind_group(0, &self.buffers.binding, &[slot, params].map(|slot| slot * SLOT as u32));
            commands.set_bind_group(1, &sheet.binding, &[]);
            let variant = Variant {
                program: state.program,
                format: target.format(),
                blend: state.blend,
                has_turned: batch.has_turned,
                is_layer: pass.is_layer,
                stencil: pass.uses_stencil.then_some(state.stencil),
            };
            let shader = state.material.map(|index| &plan.materials[index].shader);
            if variant.reads_inputs(shader.is_some()) {
                commands.set_bind_group(
                    2,
                    self.scratch.binding(&self.raw, &self.pipelines, &self.pages, plan.inputs(state)),
                    &[],
                );
            }
            commands.set_pipeline(self.pipelines.get(&self.raw, shader, variant));
            let instances = Instances::of(state.program);
            if bound.replace(instances) != Some(instances) {
                self.buffers.bind(&mut commands, instances);
            }
            let [x, y, width, height] = state.scissor;
            commands.set_scissor_rect(x, y, width, height);
            commands.set_stencil_reference(state.stencil_value);
            commands.draw(0..4, batch.instances.clone());
        }
        Ok(())
    }

    fn begin<'a>(
        &mut self,
        encoder: &'a mut wgpu::CommandEncoder,
        pass: &Pass,
        target: &wgpu::Texture,
    ) -> Result<wgpu::RenderPass<'a>> {
        let view = target.create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(wgpu::TextureViewDimension::D2),
            ..Default::default()
        });
        let load = pass.clear.map_or(wgpu::LoadOp::Load, |color| {
            let [r, g, b, a] = color.to_array().map(f64::from);
            wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a })
        });
        let store = wgpu::StoreOp::Discard;
        let stencil = pass.uses_stencil.then(|| self.pages.stencil(&self.raw, pass.size)).transpose()?;
        let depth = self.scratch.shadow_depth().filter(|_| pass.target == Some(Page::Shadows));
        Ok(encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
            })],
            depth_stencil_attachment: stencil.as_ref().or(depth).map(|view| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: depth.map(|_| wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store }),
                stencil_ops: pass.uses_stencil.then_some(wgpu::Operations { load: wgpu::LoadOp::Clear(0), store }),
            }),
            ..Default::default()
        }))
    }
}
