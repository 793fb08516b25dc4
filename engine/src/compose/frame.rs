//! The passes of a frame: render targets, scenes, screen materials, and what lies over them all.

use super::{Composer, Screen, Sight, View, Views, plain_state};
use crate::asset::Material;
use crate::base::{Color, NONE, Rect};
use crate::draw::{Canvas, DrawState, Page, Quad, Resources, Stance, flipped, pack_color, texel_step};
use crate::draw_list::{ListView, Outlook};
use crate::tree::Tree;
use glam::{Affine2, Vec2, Vec4};

/// One draw list as it appears in a frame.
#[derive(Clone)]
pub(crate) struct ShownList {
    pub list: u32,
    pub views: Views,
    /// Moves its whole picture on the screen, for a transition.
    pub transform: Affine2,
    /// Whether it belongs to the picture that is being cross-faded in.
    pub fading_in: bool,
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
    /// A colour over the scenes.
    pub veil: Color,
    pub materials: &'a [Material],
    /// The nodes that are drawn into images, innermost first.
    pub targets: &'a [u32],
}

/// Screen materials go back and forth between the first two scratch pages.
const FADING: Page = Page::Scratch(2);

impl Composer {
    /// Brings the draw lists up to date, for showing as `lists`.
    pub fn visit(tree: &mut Tree, resources: &mut Resources, screen: Screen, lists: &[ShownList]) {
        for shown in lists {
            let zoom = shown.views.iter().map(|view| view.zoom.abs().max_element()).fold(0.0, f32::max);
            let outlook = |view: &View| Outlook { seen: view.seen(), from_home: view.center - view.home };
            let view = ListView {
                pixel_scales: [screen.scale() * zoom, screen.scale()],
                outlooks: shown.views.iter().map(outlook).collect(),
                screen: screen.visible(),
            };
            tree.lists.set_view(shown.list, view);
        }
        tree.in_order().visit(resources);
        for shown in lists {
            tree.focus_on_view(shown.list, resources);
        }
    }

    /// Makes the plan. The tree must have been visited since it last changed.
    pub fn compose(&mut self, tree: &mut Tree, resources: &mut Resources, frame: &Frame) {
        resources.textures.read_notices();
        self.plan.begin();
        self.quads = 0;
        for &node in frame.targets {
            self.draw_target(tree, resources, frame, node);
        }
        let Some((front, scenes)) = frame.lists.split_last() else { return };
        let fading = scenes.iter().any(|shown| shown.fading_in);
        if fading {
            self.begin_screen(Some(FADING), frame);
            for shown in scenes.iter().filter(|shown| shown.fading_in) {
                self.draw_shown(tree, frame, shown);
            }
        }
        let page_before =
            |material: usize| (material < frame.materials.len()).then_some(Page::Scratch(material as u32 % 2));
        self.begin_screen(page_before(0), frame);
        for shown in scenes.iter().filter(|shown| !shown.fading_in) {
            self.draw_shown(tree, frame, shown);
        }
        if fading {
            self.blit(frame.screen, FADING, frame.cross_fade, None);
        }
        self.cover(frame.screen, frame.screen.visible(), frame.veil);
        for (index, material) in frame.materials.iter().enumerate() {
            let bars = Color::BLACK.with_alpha(frame.background.a);
            self.plan.begin_pass(page_before(index + 1), frame.screen.pixels, bars);
            let material = self.plan.material(&material.clone().with_margin(0.0));
            self.blit(frame.screen, Page::Scratch(index as u32 % 2), 1.0, Some(material));
        }
        self.draw_shown(tree, frame, front);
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

    fn begin_screen(&mut self, page: Option<Page>, frame: &Frame) {
        if frame.screen.area().size() == frame.screen.pixels.as_vec2() {
            self.plan.begin_pass(page, frame.screen.pixels, frame.background);
        } else {
            self.plan.begin_pass(page, frame.screen.pixels, Color::BLACK.with_alpha(frame.background.a));
            self.cover(frame.screen, frame.screen.visible(), frame.background);
        }
    }

    fn cover(&mut self, screen: Screen, rect: Rect, color: Color) {
        if color.a > 0.0 {
            self.plan.quads.push(Quad::solid(Quad::points_of(rect), color.into()));
            self.plan.draw_own(self.plan.quads.len() - 1, &plain_state(screen.to_pixels(), screen.area()));
        }
    }

    /// Draws a scratch page over the same pixels of the current one.
    fn blit(&mut self, screen: Screen, page: Page, opacity: f32, material: Option<usize>) {
        let points = Quad::points_of(flipped(screen.area(), [false, true]));
        let corners =
            points.map(|point| (point / texel_step(screen.pixels)).as_uvec2()).map(|steps| steps.x | steps.y << 16);
        self.plan.quads.push(Quad {
            points,
            corners,
            color: pack_color(Vec4::ONE.with_w(opacity)),
            flags: Quad::LINEAR,
        });
        let state = DrawState { page, material, ..plain_state(Affine2::IDENTITY, screen.area()) };
        self.plan.draw_own(self.plan.quads.len() - 1, &state);
    }

    fn draw_shown(&mut self, tree: &mut Tree, frame: &Frame, shown: &ShownList) {
        let screen = frame.screen;
        if shown.backed {
            self.cover(screen, screen.visible().transformed(shown.transform), frame.background);
        }
        let to_pixels = screen.to_pixels() * shown.transform;
        let mut draw = |view: View, world: bool, fixed: bool| {
            if let Some(area) = view.viewport.transformed(to_pixels).intersection(screen.area()) {
                let sight = Sight {
                    list: shown.list,
                    view,
                    to_pixels,
                    area,
                    target: NONE,
                    target_slot: NONE,
                    world,
                    screen: fixed,
                };
                self.draw_list(tree, &sight);
            }
        };
        match shown.views[..] {
            [view] if view.viewport == screen.visible() => draw(view, true, true),
            // With viewports, what is fixed to the screen is drawn once, over them all.
            _ => {
                for &view in &shown.views {
                    draw(view, true, false);
                }
                draw(View::plain(screen.visible()), false, true);
            }
        }
    }

    fn draw_target(&mut self, tree: &mut Tree, resources: &mut Resources, frame: &Frame, node: u32) {
        let Some(list) = tree.list_of(node) else { return };
        let is_on_show = frame.lists.iter().any(|shown| shown.list == list);
        let is_visible = tree.branch(node).is_some_and(|branch| branch.heritage.visible);
        if !is_on_show || !is_visible {
            return;
        }
        let Some(image) = tree.style(node).and_then(|style| style.target.as_ref()) else { return };
        let texture = image.texture();
        let target_slot = resources.textures.own_slot(texture);
        let area = Rect::new(Vec2::ZERO, texture.size.as_vec2());
        self.plan.begin_pass(Some(Page::Own(target_slot)), texture.size, Color::TRANSPARENT);
        let to_pixels = area.onto(flipped(area, [false, true]));
        let target = tree.branch_index(node);
        let sight =
            Sight { list, view: View::plain(area), to_pixels, area, target, target_slot, world: true, screen: true };
        self.draw_list(tree, &sight);
    }
}
