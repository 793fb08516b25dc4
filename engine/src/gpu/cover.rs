//! A picture that lies over every frame as it is presented. It comes from another Director, the inspector's.

use super::device::Device;
use super::{FORMAT, Renderer, Scene};
use crate::base::Result;
use glam::UVec2;
use wgpu::util::{TextureBlitter, TextureBlitterBuilder};
use wgpu::{BlendState, Texture, TextureFormat};

pub(super) struct Cover {
    /// The window's device, with textures and buffers of its own.
    device: Device,
    picture: Option<Texture>,
    blitter: Option<(TextureFormat, TextureBlitter)>,
}

impl Cover {
    pub fn lay_over(&mut self, output: &Texture) {
        let Some(picture) = &self.picture else { return };
        let (device, format) = (&self.device, output.format());
        self.blitter.take_if(|(made_for, _)| *made_for != format);
        let (_, blitter) = self.blitter.get_or_insert_with(|| {
            let builder = TextureBlitterBuilder::new(&device.raw, format);
            (format, builder.blend_state(BlendState::PREMULTIPLIED_ALPHA_BLENDING).build())
        });
        device.blit(blitter, picture, output);
    }
}

impl Renderer {
    pub fn has_cover(&self) -> bool {
        self.cover.is_some()
    }

    /// Draws the plan as the cover, until [`Self::remove_cover`].
    pub fn draw_cover(&mut self, scene: Scene, size: UVec2) -> Result<()> {
        let Cover { device, picture, .. } =
            self.cover.get_or_insert_with(|| Cover { device: self.device.sibling(), picture: None, blitter: None });
        if picture.as_ref().is_none_or(|picture| UVec2::new(picture.width(), picture.height()) != size) {
            *picture = Some(device.readable_target(size, FORMAT)?);
        }
        device.draw(scene, picture.as_ref())
    }

    pub fn remove_cover(&mut self) {
        self.cover = None;
    }
}
