//! Records and submits the passes of a plan.

use super::Scene;
use super::buffers::{SLOT, Slot};
use super::device::Device;
use super::pipelines::Variant;
use crate::base::{Color, Result};
use crate::draw::{Pass, Plan};

impl Device {
    pub fn draw(&mut self, Scene { plan, lists, textures }: Scene, output: &wgpu::Texture) -> Result<()> {
        self.pages.sync(&self.raw, &self.queue, textures)?;
        let mut encoder = self.raw.create_command_encoder(&Default::default());
        for pass in &plan.passes {
            if let Some(page) = pass.target {
                self.pages.target(&self.raw, page, pass.size)?;
            }
        }
        self.fill_slots(plan);
        self.buffers.send_slots(&self.raw, &mut encoder);
        self.buffers.send_quads(&self.raw, &mut encoder, plan, lists)?;
        for pass in &plan.passes {
            let target =
                pass.target.map_or(Ok(Some(output.clone())), |page| self.pages.target(&self.raw, page, pass.size))?;
            if let Some(target) = target {
                self.encode(&mut encoder, plan, pass, &target)?;
            }
        }
        self.buffers.belt.finish();
        self.queue.submit([encoder.finish()]);
        self.buffers.belt.recall();
        plan.sent = true;
        Ok(())
    }

    /// A slot for each batch, laid out as `PrBatch`, and then one for each material's parameters.
    fn fill_slots(&mut self, plan: &Plan) {
        let slot = |values: &[f32]| -> Slot { std::array::from_fn(|index| values.get(index).copied().unwrap_or(0.0)) };
        let slots = &mut self.buffers.slots;
        slots.clear();
        for pass in &plan.passes {
            slots.extend(plan.batches[pass.batches.clone()].iter().map(|batch| {
                let [a, b, c, d, x, y] = batch.state.view.to_cols_array();
                let step = self.pages.sheet(batch.state.page).map_or(0.0, |sheet| sheet.texel_step);
                let (margin, time) =
                    batch.state.material.map_or((0.0, 0.0), |index| (plan.materials[index].margin, plan.time));
                let size = pass.size.as_vec2();
                slot(&[a, b, c, d, x, y, size.x, size.y, step, f32::from(plan.pixel_art), margin, time])
            }));
        }
        slots.extend(plan.materials.iter().map(|material| slot(&material.values)));
    }

    fn encode(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        plan: &Plan,
        pass: &Pass,
        target: &wgpu::Texture,
    ) -> Result<()> {
        let view = target.create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(wgpu::TextureViewDimension::D2),
            ..Default::default()
        });
        let stencil = pass.uses_stencil.then(|| self.pages.stencil(&self.raw, pass.size)).transpose()?;
        let Color { r, g, b, a } = pass.clear;
        let [r, g, b, a] = [r * a, g * a, b * a, a].map(f64::from);
        let ops =
            wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }), store: wgpu::StoreOp::Store };
        let mut commands = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })],
            depth_stencil_attachment: stencil.as_ref().map(|view| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: None,
                stencil_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(0), store: wgpu::StoreOp::Discard }),
            }),
            ..Default::default()
        });
        commands.set_vertex_buffer(0, self.buffers.geometry.buffer.slice(..));
        commands.set_vertex_buffer(1, self.buffers.texturing.buffer.slice(..));
        for index in pass.batches.clone() {
            let quads = plan.batches[index].quads.clone();
            let state = &plan.batches[index].state;
            let Some(sheet) = self.pages.sheet(state.page) else { continue };
            let variant = Variant {
                format: target.format(),
                blend: state.blend,
                stencil: pass.uses_stencil.then_some(state.stencil),
            };
            let shader = state.material.map(|index| plan.materials[index].shader());
            let params = state.material.map_or(0, |material| plan.batches.len() + material);
            let [x, y, width, height] = state.scissor;
            commands.set_pipeline(self.pipelines.get(&self.raw, shader, variant));
            commands.set_bind_group(0, &self.buffers.binding, &[index, params].map(|slot| slot as u32 * SLOT as u32));
            commands.set_bind_group(1, &sheet.binding, &[]);
            commands.set_scissor_rect(x, y, width, height);
            commands.set_stencil_reference(state.stencil_value);
            commands.draw(0..4, quads);
        }
        Ok(())
    }
}
