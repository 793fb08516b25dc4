//! The passes of a frame: render targets, scenes, screen materials, and what lies over them all.

use super::{Composer, Screen, Sources, View, Views, plain_state, premultiplied};
use crate::asset::{Image, Material};
use crate::base::{Color, Rect};
use crate::draw::{Canvas, DrawState, Picture, Quad, Resources, Stance};
use crate::draw_list::{ListView, Outlook};
use crate::tree::{Id, Tree};
use glam::{Affine2, Vec4};

/// One draw list as it appears in a frame.
#[derive(Clone)]
pub(crate) struct ShownList {
    pub list: u32,
    pub root: Id,
    pub views: Views,
    /// Those of its cameras that draw into render targets.
    pub target_views: Views,
    /// Moves its whole picture on the screen, for a transition.
    pub transform: Affine2,
    /// Whether it belongs to the picture that is being cross-faded in.
    pub fading_in: bool,
    /// Whether no scene shows through it, so that the background is part of its picture.
    pub is_bottom: bool,
    /// Whether it hides what is behind it with the background colour.
    pub backed: bool,
}

/// All that a frame shows.
pub(crate) struct Frame<'a> {
    pub screen: Screen,
    pub background: Color,
    /// From back to front. The last is the notification node, which transitions and screen materials leave alone.
    pub lists: &'a [ShownList],
    /// How far the lists that are fading in have come.
    pub cross_fade: f32,
    /// What those lists are drawn through, in place of fading.
    pub reveal: Option<&'a Material>,
    /// A colour over the scenes.
    pub veil: Color,
    pub materials: &'a [Material],
    /// The nodes that are drawn into images, innermost first.
    pub targets: &'a [u32],
    /// Whether there is a GPU, and whether that is to draw the whole frame.
    pub has_gpu: bool,
    pub is_drawn: bool,
}

/// The list of a node that is drawn into an image in a frame that shows `lists`, and that image.
pub(crate) fn subtree_target<'a>(tree: &'a Tree, lists: &[ShownList], node: u32) -> Option<(u32, &'a Image)> {
    let list = tree.list_of(node).filter(|&list| lists.iter().any(|shown| shown.list == list))?;
    let branch = tree.branch(node).filter(|branch| branch.heritage.visible)?;
    Some((list, branch.style.as_ref()?.target.as_ref()?))
}

impl Composer {
    /// Ends a visit by bringing the quads up to date, for showing as `lists`.
    pub fn paint(tree: &mut Tree, resources: &mut Resources, screen: Screen, lists: &[ShownList]) {
        for shown in lists {
            let zoom = |views: &Views| views.iter().map(|view| view.zoom.abs().max_element()).fold(0.0, f32::max);
            let outlook = |view: &View| Outlook { seen: view.seen(), from_home: view.center - view.home };
            // A camera that sees no layer leaves the world to those with targets.
            let views: Views = shown.views.iter().copied().filter(|view| view.layers != 0).collect();
            let view = ListView {
                pixel_scales: [(screen.scale() * zoom(&views)).max(zoom(&shown.target_views)), screen.scale()],
                outlooks: shown.views.iter().chain(&shown.target_views).map(outlook).collect(),
                screen: screen.visible(),
            };
            tree.lists.set_view(shown.list, view);
        }
        tree.paint(resources);
        for shown in lists {
            tree.focus_on_view(shown.list, resources);
        }
    }

    /// Makes the plan, and leaves the output's pass open. The tree must have been visited since it last changed.
    pub fn compose(&mut self, from: &mut Sources, frame: &Frame) {
        from.textures.read_notices();
        self.shadows.begin(self.plan.sent);
        self.plan.begin();
        self.quads = 0;
        self.draw_targets(from, frame);
        let Some((front, scenes)) = frame.lists.split_last() else { return };
        let screen = frame.screen;
        let whole = plain_state(Affine2::IDENTITY, screen.area());

        let mut picture = self.begin_screen(frame, !frame.materials.is_empty(), frame.background);
        for shown in scenes.iter().filter(|shown| !shown.fading_in) {
            self.draw_shown(from, frame, shown);
        }
        if scenes.iter().any(|shown| shown.fading_in)
            && let Some(fading) = self.begin_screen(frame, true, frame.background)
        {
            for shown in scenes.iter().filter(|shown| shown.fading_in) {
                self.draw_shown(from, frame, shown);
            }
            self.plan.end_pass();
            let material = frame.reveal.and_then(|reveal| self.plan.material(reveal, from.textures, |_| None));
            self.blit(fading, fading.rect, frame.cross_fade, &DrawState { material, ..whole });
        }
        self.cover(screen, screen.visible(), frame.veil);

        let mut spent = None;
        for (material, number) in frame.materials.iter().zip(1..) {
            let Some(input) = picture else { break };
            self.plan.end_pass();
            if let Some(spent) = spent.replace(input) {
                self.plan.release(spent);
            }
            picture =
                self.begin_screen(frame, number < frame.materials.len(), Color::BLACK.with_alpha(frame.background.a));
            let material = self.plan_for_picture(material, from.textures, |_| None);
            self.blit(input, input.rect, 1.0, &DrawState { material, ..whole });
        }
        self.draw_shown(from, frame, front);
        self.draw_shadows(from.lights, frame.has_gpu && (frame.is_drawn || self.fills_targets()));
    }

    /// Draws over the frame so far, for this frame only. `view` takes the canvas's units to the screen's.
    pub fn sketch(&mut self, resources: &mut Resources, screen: Screen, view: Affine2, draw: impl FnOnce(&mut Canvas)) {
        let first = self.plan.quads.len();
        let view = screen.to_pixels() * view;
        let view_scale = view.matrix2.x_axis.length();
        let stance = Stance {
            transform: Affine2::IDENTITY,
            tint: Vec4::ONE,
            rect: Rect::default(),
            view_scale,
            near: screen.visible(),
        };
        draw(&mut Canvas::new(&mut self.plan.quads, resources, stance));
        self.plan.draw_own(first, &plain_state(view, screen.area()));
    }

    /// Begins a pass as large as the output, with `color` inside the bars. Returns its picture, if it is `offscreen`.
    fn begin_screen(&mut self, frame: &Frame, offscreen: bool, color: Color) -> Option<Picture> {
        let screen = frame.screen;
        let picture = offscreen.then(|| Picture { rect: screen.area(), ..self.plan.new_picture(screen.pixels, false) });
        let bars = Color::BLACK.with_alpha(frame.background.a);
        let has_bars = screen.area().size() != screen.pixels.as_vec2() && color != bars;
        let clear = premultiplied(if has_bars { bars } else { color });
        self.plan.begin_pass(picture.map(|picture| picture.page), screen.pixels, Some(clear));
        if has_bars {
            self.cover(screen, screen.visible(), color);
        }
        picture
    }

    pub(super) fn cover(&mut self, screen: Screen, rect: Rect, color: Color) {
        if color.a > 0.0 {
            self.plan.quads.push(Quad::solid(Quad::points_of(rect), color.into()));
            self.plan.draw_own(self.plan.quads.len() - 1, &plain_state(screen.to_pixels(), screen.area()));
        }
    }
}
