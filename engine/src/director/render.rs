//! Visiting, composing and rendering.

use super::Director;
use super::debug::Sketches;
use crate::asset::{Image, Material, Pixels};
use crate::base::{Clock, Color, Error, Result};
use crate::compose::{Composer, Frame, Layer, Resolution, Screen};
use crate::gpu::{Renderer, Scene};
use crate::tree::Id;
use glam::{Affine2, UVec2, Vec2};
use smallvec::SmallVec;

pub(crate) struct Output {
    pub screen: Screen,
    pub renderer: Option<Renderer>,
    /// Why the window cannot be seen.
    pub covered: bool,
    pub sizeless: bool,
    /// Whether the window is not ready for this frame.
    pub withheld: bool,
    /// Whether someone is there to read a script's error on the screen and mend it.
    pub shows_errors: bool,
    /// The true size of the window during a replay, in which the game is told the recorded one.
    pub replay_window: Option<UVec2>,
    pub(super) composer: Composer,
    pub(super) materials: Vec<Material>,
    pub(super) targets: Vec<Id>,
    pub(super) sketches: Sketches,
    layers: Vec<Layer>,
    background: Color,
}

impl Default for Output {
    fn default() -> Self {
        Self {
            screen: Screen {
                design: Vec2::new(800.0, 600.0),
                resolution: Resolution::Fit,
                pixels: UVec2::new(800, 600),
            },
            renderer: None,
            covered: false,
            sizeless: false,
            withheld: false,
            shows_errors: false,
            replay_window: None,
            composer: Composer::default(),
            materials: Vec::new(),
            targets: Vec::new(),
            sketches: Sketches::default(),
            layers: Vec::new(),
            background: Color::BLACK,
        }
    }
}

impl Output {
    pub fn is_hidden(&self) -> bool {
        self.covered || self.sizeless
    }

    /// The screen as it is drawn. A window larger than the GPU allows gets a smaller picture.
    pub(super) fn drawn_screen(&self) -> Screen {
        let (limit, pixels) = (
            self.renderer.as_ref().map_or(u32::MAX, Renderer::max_side).min(Pixels::MAX_SIDE),
            self.replay_window.unwrap_or(self.screen.pixels),
        );
        let shrunk = (pixels.as_vec2() * limit as f32 / pixels.max_element() as f32)
            .as_uvec2()
            .clamp(UVec2::ONE, UVec2::splat(limit));
        Screen { pixels: if pixels.max_element() > limit { shrunk } else { pixels }, ..self.screen }
    }
}

impl Director {
    /// Sets the colour behind the scenes. The default is black.
    pub fn set_background(&mut self, color: Color) {
        self.output.background = color;
    }

    /// Draws images with crisp pixels at any scale, and moves cameras by whole pixels of the window,
    /// so that scrolling is smooth and nothing wobbles. Text, and images with [`Filter::Linear`](crate::Filter), stay smooth.
    pub fn set_pixel_art(&mut self, pixel_art: bool) {
        self.output.composer.plan.pixel_art = pixel_art;
    }

    /// The game as it would be drawn now, at the window's size. Without a window, this opens the GPU.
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
        self.output.renderer.iter().for_each(Renderer::lose_device);
    }

    /// The visible nodes of the scenes on show and of the notification node, from back to front,
    /// whether or not they are in view.
    pub fn draw_order(&mut self) -> Vec<Id> {
        self.visit();
        let mut order = Vec::new();
        for layer in &self.output.layers {
            let runs =
                self.tree.lists.lists[layer.list as usize].runs.iter().map(|&run| &self.tree.lists.runs[run as usize]);
            let shown = |&index: &u32| self.tree.heritage_above(index).visible && self.tree.node(index).visible;
            let mut nodes: Vec<u32> = runs.flat_map(|run| &run.entries).map(|entry| entry.node).filter(shown).collect();
            nodes.sort_by_key(|&index| crate::tree::ordered(self.global_z(self.tree.id(index))));
            order.extend(nodes.into_iter().map(|index| self.tree.id(index)));
        }
        order
    }

    fn capture(&mut self, target: Option<&Image>) -> Result<Pixels> {
        if self.output.renderer.is_none() {
            self.output.renderer = Some(crate::gpu::wait_for(Renderer::open(None))??);
        }
        self.compose();
        self.draw_overlay();
        let size = self.output.drawn_screen().pixels;
        self.with_renderer(|renderer, scene| renderer.capture(scene, size, target))
    }

    fn with_renderer<T>(&mut self, draw: impl FnOnce(&mut Renderer, Scene) -> Result<T>) -> Result<T> {
        let renderer = self.output.renderer.as_mut().ok_or_else(|| Error::Graphics("the GPU is not open".into()))?;
        draw(
            renderer,
            Scene { plan: &mut self.output.composer.plan, lists: &self.tree.lists, atlas: &mut self.resources.atlas },
        )
    }

    /// Lists what is on show, and brings its draw lists up to date. Returns any transition's cross-fade and veil.
    pub(super) fn visit(&mut self) -> (f32, Color) {
        self.call_plugins(super::Moment::BeforeVisit);
        let mut layers = std::mem::take(&mut self.output.layers);
        layers.clear();
        let mut effects = (0.0, Color::TRANSPARENT);
        match &self.scenes.switch {
            None => self.add_layers(&mut layers, self.scenes.current, Some(Affine2::IDENTITY), None),
            Some(switch) => {
                let picture = switch.transition.picture(switch.progress(), self.screen());
                let mut scenes = [(switch.outgoing, picture.outgoing), (self.scenes.current, picture.incoming)];
                scenes.rotate_left(usize::from(!picture.incoming_in_front));
                self.add_layers(&mut layers, scenes[0].0, scenes[0].1, None);
                self.add_layers(&mut layers, scenes[1].0, scenes[1].1, picture.cover);
                effects = (picture.cover.unwrap_or(0.0), picture.veil);
            }
        }
        self.add_layers(&mut layers, Some(self.notification), Some(Affine2::IDENTITY), None);
        Composer::visit(&mut self.tree, &mut self.resources, self.output.drawn_screen(), &layers);
        self.output.layers = layers;
        effects
    }

    /// Adds a scene, and those that show through it.
    fn add_layers(&self, layers: &mut Vec<Layer>, scene: Option<Id>, pose: Option<Affine2>, cover: Option<f32>) {
        let (Some(pose), first) = (pose, layers.len()) else { return };
        let beneath = |scene: &Id| {
            let level = |scene: Id| self.tree.draw_key(scene.index()).0;
            self.scenes
                .stack
                .iter()
                .copied()
                .rfind(|&other| self.scenes.see_through.contains(scene) && level(other) < level(*scene))
        };
        for list in std::iter::successors(scene, beneath).filter_map(|scene| self.tree.list_of(self.tree.live(scene)?))
        {
            let fading_in = cover.is_some_and(|opacity| opacity < 1.0);
            layers.insert(first, Layer { list, views: self.views(list), pose, fading_in, backed: false });
        }
        layers.get_mut(first).into_iter().for_each(|layer| layer.backed = cover == Some(1.0));
    }

    /// Visits whatever has changed since the scene was visited, and plans the frame.
    pub(super) fn compose(&mut self) {
        match self.output.renderer.as_mut().map(Renderer::recover) {
            Some(Ok(true)) => self.output.composer.plan.sent = false,
            Some(Err(error)) => self.fail(error),
            _ => {}
        }
        let (cross_fade, veil) = self.visit();
        let (tree, output) = (&mut self.tree, &mut self.output);
        output.targets.retain(|&node| tree.live(node).is_some());
        let mut targets: SmallVec<[u32; 8]> = output.targets.iter().map(|node| node.index()).collect();
        targets.sort_by_key(|&node| std::cmp::Reverse(tree.lineage(node).count()));
        let (screen, background) = (output.drawn_screen(), output.background);
        let frame = Frame {
            screen,
            background,
            layers: &output.layers,
            cross_fade,
            veil,
            materials: &output.materials,
            targets: &targets,
        };
        output.composer.plan.time = (self.time.now[Clock::Game as usize] % 3600.0) as f32;
        output.composer.compose(tree, &mut self.resources, &frame);
        self.draw_sketches();
    }

    pub(super) fn render(&mut self) {
        let size = self.output.drawn_screen().pixels;
        if self.output.renderer.as_ref().is_some_and(Renderer::has_window)
            && !self.output.is_hidden()
            && !self.output.withheld
        {
            let rendered = self.with_renderer(|renderer, scene| renderer.render(scene, size));
            self.note(rendered);
        }
    }

    pub(super) fn present(&mut self) {
        self.output.renderer.iter_mut().for_each(Renderer::present);
    }
}
