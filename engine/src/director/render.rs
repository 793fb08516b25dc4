//! Visiting, composing and rendering.

use super::{Director, Moment};
use crate::asset::{Image, Pixels};
use crate::base::{Clock, Color, Result};
use crate::tree::Id;

/// # The picture
impl Director {
    /// Sets the colour behind the scenes. The default is black.
    pub fn set_background(&mut self, color: Color) {
        self.output.background = color;
    }

    /// Draws images with crisp pixels at any scale, and moves cameras by whole pixels of the window,
    /// so that scrolling is smooth and nothing wobbles. Text, and images with [`Filter::Linear`](crate::Filter), stay smooth.
    pub fn set_pixel_art(&mut self, pixel_art: bool) {
        self.output.set_pixel_art(pixel_art);
    }

    /// The game as it would be drawn now, at the window's size. Without a window, this opens the GPU.
    ///
    /// Text and shapes are drawn for their exact scale, even during a zoom, for which the window shows a near one.
    pub fn screenshot(&mut self) -> Result<Pixels> {
        self.capture(None)
    }

    /// The whole picture that `image` is cut from. For a render target, that is as it would be drawn now.
    pub fn read_pixels(&mut self, image: &Image) -> Result<Pixels> {
        let kept = image.texture().pixels().map(|pixels| pixels.clone());
        kept.map_or_else(|| self.capture(Some(image)), Ok)
    }

    /// Takes the GPU away, if it is open, as a crash of its driver does. It is for testing: the next frame opens it again,
    /// and only the pictures in render targets are lost.
    pub fn lose_gpu(&mut self) {
        if let Some(renderer) = &self.output.renderer {
            renderer.lose_device();
        }
    }

    /// The visible nodes of the scenes on show and of the notification node, from back to front,
    /// whether or not they are in view.
    pub fn draw_order(&mut self) -> Vec<Id> {
        self.visit();
        self.output.draw_order(&self.tree)
    }

    /// Sets whether frames are painted. While they are not, the game goes on exactly as it would have, and the window is
    /// left alone. Render targets are still filled, and a screenshot still shows everything.
    pub(crate) fn set_painting(&mut self, paints: bool) {
        self.output.painting.is_off = !paints;
    }

    /// Shows the game as it is, with no frame passing, even if its recording has its window hidden.
    #[cfg(travel)]
    pub(crate) fn redraw(&mut self) {
        let covered = std::mem::take(&mut self.output.covered);
        let sizeless = std::mem::take(&mut self.output.sizeless);
        self.visit();
        self.compose(false);
        self.render();
        self.output.present();
        self.output.covered = covered;
        self.output.sizeless = sizeless;
    }

    /// Has `renderer`, which is another game's, lay this one's picture over all that it presents.
    #[cfg(all(travel, feature = "ui"))]
    pub(crate) fn draw_as_cover(&mut self, renderer: &mut crate::gpu::Renderer) -> Result<()> {
        if !renderer.has_cover() {
            self.output.forget_gpu();
        }
        self.visit_for(true);
        self.compose(true);
        self.output.render_cover(&self.tree, &mut self.resources, renderer)
    }

    fn capture(&mut self, target: Option<&Image>) -> Result<Pixels> {
        self.output.open_gpu()?;
        // The game must get the size that it got when it was recorded.
        #[cfg(films)]
        let filming = self.output.filming.take();
        self.visit_for(true);
        self.compose(true);
        let pixels = self.output.capture(&self.tree, &mut self.resources, target);
        #[cfg(films)]
        {
            self.output.filming = filming;
        }
        pixels
    }

    /// Brings the draw lists of all that is on show up to date. It costs only as much as has changed.
    pub(super) fn visit(&mut self) {
        self.visit_for(false);
    }

    fn visit_for(&mut self, is_captured: bool) {
        self.resources.now = self.time.now;
        self.call_frame_hooks(Moment::BeforeVisit);
        self.output.visit(&mut self.tree, &mut self.resources, &self.scenes.showing(self.notification), is_captured);
    }

    /// Plans the frame that has just been visited, if there is anything to render. Returns whether there is.
    pub(super) fn plan_frame(&mut self) -> bool {
        let needs_plan = self.output.needs_plan(&self.tree);
        if needs_plan {
            self.compose(false);
        } else {
            self.output.skip_plan(&mut self.tree);
        }
        needs_plan
    }

    /// Plans the frame. No node may have changed since the last visit.
    fn compose(&mut self, is_captured: bool) {
        let recovered = self.output.recover_gpu();
        self.note(recovered);
        let time = self.time.now[Clock::Game as usize];
        self.output.compose(&mut self.tree, &mut self.resources, self.scenes.current, time, is_captured);
    }

    pub(super) fn render(&mut self) {
        let rendered = self.output.render(&self.tree, &mut self.resources);
        self.note(rendered);
    }
}
