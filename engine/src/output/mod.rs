//! Assembling a frame and sending it out: which scenes show, through which cameras, and what is drawn over them.

mod cameras;
#[cfg(films)]
mod filming;
mod meter;
mod overlay;
mod painting;
mod showing;
mod sketches;
mod targets;
mod transition;

pub(crate) use cameras::Cameras;
pub use meter::Stats;
pub(crate) use meter::{Meter, Step};
pub(crate) use showing::Showing;
pub use transition::{Side, Transition};

use crate::asset::{Image, Material, Pixels};
use crate::base::{Color, Error, Result};
use crate::compose::{Composer, Frame, Resolution, Screen, Sources};
use crate::draw::{Quality, Resources};
use crate::gpu::{Renderer, Scene};
use crate::light::Lights;
use crate::tree::{Id, Tree, sortable};
use glam::{UVec2, Vec2};

/// The window's side of a game: its screen, its GPU, and the frame that is on its way there.
pub(crate) struct Output {
    pub screen: Screen,
    pub renderer: Option<Renderer>,
    /// Whether the window is minimised or covered.
    pub covered: bool,
    /// Whether the window has a size of zero.
    pub sizeless: bool,
    /// Whether the window is not ready for this frame.
    pub withheld: bool,
    /// Whether someone is there to read a script's error on the screen and mend it.
    pub shows_errors: bool,
    /// The true size of the window during a replay, in which the game is told the recorded one.
    pub replay_window: Option<UVec2>,
    #[cfg(films)]
    pub filming: Option<filming::Filming>,
    pub background: Color,
    /// What the whole picture of the scenes goes through.
    pub materials: Vec<Material>,
    pub lights: Lights,
    pub quality: Quality,
    /// Whether opening the GPU for a render target has been tried.
    has_sought_gpu: bool,
    pub sketches: sketches::Sketches,
    pub overlay: overlay::Overlay,
    pub meter: Meter,
    pub painting: painting::Painting,
    composer: Composer,
    targets: targets::Targets,
    /// What the last visit found to be on show.
    shown: showing::Shown,
}

impl Default for Output {
    fn default() -> Self {
        let pixels = UVec2::new(800, 600);
        Self {
            screen: Screen {
                design: pixels.as_vec2(),
                resolution: Resolution::Fit,
                pixels,
                #[cfg(films)]
                filmed: None,
            },
            renderer: None,
            covered: false,
            sizeless: false,
            withheld: false,
            shows_errors: false,
            replay_window: None,
            #[cfg(films)]
            filming: None,
            background: Color::BLACK,
            materials: Vec::new(),
            lights: Lights::default(),
            quality: Quality::default(),
            has_sought_gpu: false,
            sketches: Default::default(),
            overlay: Default::default(),
            meter: Meter::default(),
            painting: Default::default(),
            composer: Composer::default(),
            targets: Default::default(),
            shown: Default::default(),
        }
    }
}

impl Output {
    pub fn is_hidden(&self) -> bool {
        self.covered || self.sizeless
    }

    pub fn set_pixel_art(&mut self, pixel_art: bool) {
        self.composer.plan.pixel_art = pixel_art;
    }

    /// Notes that `node` has been given a render target.
    pub fn add_target(&mut self, node: Id) {
        self.targets.add(node);
    }

    /// The longest side that a frame can have.
    fn max_side(&self) -> u32 {
        self.renderer.as_ref().map_or(u32::MAX, Renderer::max_side).min(Pixels::MAX_SIDE)
    }

    /// The screen as it is drawn. A window larger than the GPU allows gets a smaller picture.
    pub fn drawn_screen(&self) -> Screen {
        #[cfg(films)]
        if let Some(filming) = &self.filming {
            return Screen { pixels: filming.size, filmed: Some(self.screen.pixels), ..self.screen };
        }
        let limit = self.max_side();
        let mut pixels = self.replay_window.unwrap_or(self.screen.pixels);
        if pixels.max_element() > limit {
            let shrunk: Vec2 = pixels.as_vec2() * limit as f32 / pixels.max_element() as f32;
            pixels = shrunk.as_uvec2().clamp(UVec2::ONE, UVec2::splat(limit));
        }
        Screen { pixels, ..self.screen }
    }

    /// Lists what is on show, and brings its draw lists up to date. `is_captured` is whether that is for [`Self::capture`].
    pub fn visit(&mut self, tree: &mut Tree, resources: &mut Resources, showing: &Showing, is_captured: bool) {
        self.shown.list(Cameras::new(tree, &self.screen), showing);
        tree.in_order().arrange(resources);
        self.paint(tree, resources, is_captured);
    }

    /// The visible nodes that the last visit found on show, from back to front.
    pub fn draw_order(&self, tree: &Tree) -> Vec<Id> {
        let mut order = Vec::new();
        for shown in &self.shown.lists {
            let is_visible = |&index: &u32| tree.heritage_above(index).visible && tree.node(index).visible;
            let mut nodes: Vec<u32> = tree.lists.nodes_of_list(shown.list).filter(is_visible).collect();
            nodes.sort_by_key(|&index| {
                let heritage = tree.branch(index).map_or(tree.heritage_above(index), |branch| &branch.heritage);
                let global_z = sortable(tree.style(index).map_or(0.0, |style| style.global_z));
                if heritage.look.overlaid { i32::MAX } else { global_z }
            });
            order.extend(nodes.into_iter().map(|index| tree.id(index)));
        }
        order
    }

    /// Draws with `renderer` from now on.
    pub fn set_renderer(&mut self, renderer: Renderer) {
        self.renderer = Some(renderer);
        self.forget_gpu();
    }

    /// Opens the GPU with no window, unless it is open.
    pub fn open_gpu(&mut self) -> Result<()> {
        if self.renderer.is_none() {
            self.set_renderer(crate::gpu::wait_for(Renderer::open(None))??);
        }
        Ok(())
    }

    /// Opens the GPU again if it has been lost. A browser cannot wait for that, and there the app does it.
    pub fn recover_gpu(&mut self) -> Result<()> {
        if let Some(lost) = self.renderer.take_if(|renderer| renderer.is_lost() && !cfg!(web)) {
            self.set_renderer(lost.reopen()?);
        }
        Ok(())
    }

    /// Whether there is a window that will take this frame.
    fn is_on_show(&self) -> bool {
        !self.painting.is_off
            && !self.is_hidden()
            && !self.withheld
            && self.renderer.as_ref().is_some_and(Renderer::has_window)
    }

    /// A picture that is drawn into a target once is read much later, so even a game with no window must draw it now.
    /// Where there is no GPU, the game goes on without.
    fn seek_gpu(&mut self, tree: &Tree) {
        if self.renderer.is_none() && !self.has_sought_gpu && !self.targets.in_order(tree).is_empty() {
            self.has_sought_gpu = true;
            if let Err(error) = self.open_gpu() {
                log::info!("render targets stay clear: {error}");
            }
        }
    }

    /// Plans the frame that the last visit found, with the debug drawing and the overlay. `time` is for materials, and
    /// `is_captured` is whether the frame is for [`Self::capture`].
    pub fn compose(
        &mut self,
        tree: &mut Tree,
        resources: &mut Resources,
        scene: Option<Id>,
        time: f64,
        is_captured: bool,
    ) {
        #[cfg(films)]
        let is_captured = is_captured || self.wants_picture();
        self.seek_gpu(tree);
        self.lights.update(tree);
        let abilities = self.renderer.as_ref().map(Renderer::abilities).unwrap_or_default();
        self.composer.abilities = abilities;
        self.composer.quality = match self.quality {
            // A film need not keep up.
            #[cfg(films)]
            Quality::Auto if self.filming.is_some() => Quality::High,
            Quality::Auto if abilities.is_software => Quality::Low,
            Quality::Auto => Quality::High,
            chosen => chosen,
        };
        let screen = self.drawn_screen();
        let frame = Frame {
            has_gpu: self.renderer.is_some(),
            is_drawn: is_captured || self.is_on_show(),
            reveal: self.shown.reveal.as_ref(),
            screen,
            background: self.background,
            lists: &self.shown.lists,
            cross_fade: self.shown.cross_fade,
            veil: self.shown.veil,
            materials: &self.materials,
            targets: self.targets.in_order(tree),
        };
        self.composer.plan.time = (time % 3600.0) as f32;
        self.composer.compose(&mut Sources { tree, textures: &mut resources.textures, lights: &self.lights }, &frame);

        let world_to_screen = || Cameras::new(tree, &self.screen).first_transform(scene);
        self.sketches.draw(&mut self.composer, resources, screen, world_to_screen);
        self.meter.count_plan(&self.composer);
        self.overlay.draw_notices(&mut self.composer, resources, screen);
        if self.overlay.visible {
            self.overlay.update_figures(&self.meter, self.meter.stats(tree, resources));
            self.overlay.draw_figures(&mut self.composer, resources, screen, &self.meter);
        }
    }

    /// Carries out the plan in the window, if there is one and it can be seen. Render targets are drawn in any case.
    pub fn render(&mut self, tree: &Tree, resources: &mut Resources) -> Result<()> {
        #[cfg(films)]
        if self.wants_picture() {
            return self.film(tree, resources);
        }
        let size = self.drawn_screen().pixels;
        let is_on_show = self.is_on_show();
        let Some(renderer) = self.renderer.as_mut().filter(|_| is_on_show || self.composer.fills_targets()) else {
            return Ok(());
        };
        let scene = Scene { plan: &mut self.composer.plan, lists: &tree.lists, textures: &mut resources.textures };
        if is_on_show { renderer.render(scene, size) } else { renderer.fill_targets(scene) }
    }

    /// Carries out the plan off screen. Returns the picture of the screen, or that of a render target.
    pub fn capture(&mut self, tree: &Tree, resources: &mut Resources, target: Option<&Image>) -> Result<Pixels> {
        let size = self.drawn_screen().pixels;
        let renderer = self.renderer.as_mut().ok_or_else(|| Error::Graphics("the GPU is not open".into()))?;
        let scene = Scene { plan: &mut self.composer.plan, lists: &tree.lists, textures: &mut resources.textures };
        renderer.capture(scene, size, target)
    }

    /// Carries out the plan as the cover of another game's window.
    #[cfg(all(travel, feature = "ui"))]
    pub fn render_cover(&mut self, tree: &Tree, resources: &mut Resources, renderer: &mut Renderer) -> Result<()> {
        let size = self.drawn_screen().pixels;
        let scene = Scene { plan: &mut self.composer.plan, lists: &tree.lists, textures: &mut resources.textures };
        renderer.draw_cover(scene, size)
    }

    /// Has the next plan send everything again.
    pub fn forget_gpu(&mut self) {
        self.composer.forget_gpu();
    }

    pub fn present(&mut self) {
        if let Some(renderer) = &mut self.renderer {
            renderer.present();
        }
    }
}
