//! How nodes are drawn: order, blending, clipping, materials and render targets.

use super::Director;
use crate::asset::{Image, Material};
use crate::base::{Error, Result};
use crate::draw::{Blend, Clip, Style};
use crate::tree::Id;
use glam::Affine2;

/// # How nodes are drawn
impl Director {
    pub(super) fn restyle(&mut self, id: Id<impl Sized>, change: impl FnOnce(&mut Style)) {
        let Some(index) = self.tree.live(id) else { return };
        if self.tree.style(index).is_some() {
            change(self.tree.style_mut(index));
            return;
        }
        // A game may take back in every frame what it never set.
        let mut style = Style::default();
        change(&mut style);
        if !style.is_empty() {
            *self.tree.style_mut(index) = style;
        }
    }

    /// Lifts a node out of its parent's order, for drawing and for pointers. The nodes of a scene go by
    /// global z first, where the default is 0, and then by the tree. Children are not lifted with it.
    pub fn set_global_z(&mut self, id: Id<impl Sized>, z: f32) {
        self.restyle(id, |style| style.global_z = if z.is_nan() { 0.0 } else { z });
    }

    /// A node's global z.
    pub fn global_z(&self, id: Id<impl Sized>) -> f32 {
        self.tree.live(id).and_then(|index| self.tree.style(index)).map_or(0.0, |style| style.global_z)
    }

    /// Draws a node and all below it in front of its scene and outside its ancestors' clips, with `to_screen` as the
    /// transform from its space to the screen. `None` ends that.
    ///
    /// The node does not move: layout, actions and pointers find it where it was. [Queries](Self::nodes_at) leave it
    /// out, as they do all that is fixed to the screen. It has no effect inside a render target.
    pub fn set_overlay(&mut self, id: Id<impl Sized>, to_screen: impl Into<Option<Affine2>>) {
        let to_screen = to_screen.into();
        if self.overlay(id) != to_screen {
            self.restyle(id, |style| style.overlay = to_screen);
        }
    }

    /// From a node's space to the screen, if it is drawn as an [overlay](Self::set_overlay), as a dragged node is.
    pub fn overlay(&self, id: Id<impl Sized>) -> Option<Affine2> {
        self.tree.style(self.tree.live(id)?)?.overlay
    }

    /// Keeps a node's children sorted by y among those of equal z, so that what stands lower is in front.
    pub fn set_sort_by_y(&mut self, id: Id<impl Sized>, sorted: bool) {
        if let Some(index) = self.tree.live(id) {
            self.tree.set_sorted_by_y(index, sorted);
        }
    }

    /// Sets how a node and all below it blend with what is behind. With `None` it does as its parent does.
    pub fn set_blend(&mut self, id: Id<impl Sized>, blend: impl Into<Option<Blend>>) {
        self.restyle(id, |style| style.blend = blend.into());
    }

    /// Colours a node and all below it with a material. With `None` it does as its parent does, and with
    /// [`Material::none`] it has none.
    pub fn set_material(&mut self, id: Id<impl Sized>, material: impl Into<Option<Material>>) {
        self.restyle(id, |style| style.material = material.into());
    }

    /// The material that was set on a node, to change its parameters.
    pub fn material_mut(&mut self, id: Id<impl Sized>) -> Option<&mut Material> {
        let index = self.tree.live(id).filter(|&index| self.tree.style(index).is_some())?;
        self.tree.style_mut(index).material.as_mut()
    }

    /// The materials that the whole picture of the scenes goes through, in order. The notification node is drawn after them.
    pub fn screen_materials_mut(&mut self) -> &mut Vec<Material> {
        &mut self.output.materials
    }

    /// Puts a node and all below it on these view layers, as bits. A camera draws it, and lets pointers reach it, if it
    /// [sees](crate::Camera::sees) one of them. With `None` it is where its parent is, and a scene is on layer `1`.
    /// What is fixed to the screen always shows.
    pub fn set_view_layers(&mut self, id: Id<impl Sized>, layers: impl Into<Option<u32>>) {
        self.restyle(id, |style| style.layers = layers.into());
    }

    /// Cuts a node and all below it to a rectangle, for drawing and for pointers. Clips nest.
    pub fn set_clip(&mut self, id: Id<impl Sized>, clip: impl Into<Option<Clip>>) {
        self.restyle(id, |style| style.clip = clip.into());
    }

    /// Has the nodes below a [clipped](Self::set_clip) node draw nothing while their boxes lie outside the clip by more
    /// than a quarter of its longer side. That makes them cheap to move. A node with no size is always drawn.
    pub fn set_culling(&mut self, id: Id<impl Sized>, culling: bool) {
        self.restyle(id, |style| style.culls = culling);
    }

    /// Cuts a node and all below it to wherever `mask`, with its children, is at least half solid.
    /// Masks nest. The mask is any node of the same scene, and is no longer drawn itself. Remove it to
    /// end the clipping.
    pub fn mask(&mut self, id: Id<impl Sized>, mask: Id<impl Sized>) {
        self.restyle(id, |style| style.masked_by = Some((mask.index(), mask.generation())));
        self.restyle(mask, |style| style.is_mask = true);
        self.output.painting.add_masked(&self.tree, id.untyped());
    }

    /// Draws a node and all below it into a [render target](Image::render_target) in every frame, in
    /// place of the screen. The node's position is then measured from the image's bottom left, and it
    /// inherits nothing but visibility. While it is hidden or gone, the image keeps its last picture.
    ///
    /// The image is drawn while the window is hidden too, and a game with no window opens the GPU for it, if there is one.
    pub fn draw_into(&mut self, id: Id<impl Sized>, target: &Image) -> Result<()> {
        if !target.texture().is_target() {
            return Err(Error::Invalid("only an image from `Image::render_target` can be drawn into".into()));
        }
        self.restyle(id, |style| style.target = Some(target.clone()));
        self.output.add_target(id.untyped());
        Ok(())
    }
}
