//! One scene on the screen: its cameras, its HUD, and the post effects around them.

use super::{Composer, Frame, Share, ShownList, Sight, Sources, View, plain_state, premultiplied, rounded};
use crate::base::{Color, NONE};
use crate::draw::{Picture, PostEffect};
use glam::{Affine2, Vec4};

/// Picks among the effects of a scene or a camera.
type Choice = fn(&PostEffect) -> bool;

const ALL: Choice = |_| true;
const OVER_HUD: Choice = |effect| effect.over_hud;
const UNDER_HUD: Choice = |effect| !effect.over_hud;

impl Composer {
    pub(super) fn draw_shown(&mut self, from: &mut Sources, frame: &Frame, shown: &ShownList) {
        let screen = frame.screen;
        if shown.backed {
            self.cover(screen, screen.visible().transformed(shown.transform), frame.background);
        }
        let to_pixels = screen.to_pixels() * shown.transform;
        let sight = |view: View, share: Share| {
            let area = view.viewport.transformed(to_pixels).intersection(screen.area())?;
            Some(Sight { list: shown.list, root: shown.root, view, to_pixels, area, target: NONE, share })
        };
        let Some(whole) = sight(View::plain(screen.visible()), Share::Fixed) else { return };
        let background = shown.is_bottom.then_some(frame.background);
        let scene = shown.root.index();
        match shown.views[..] {
            [view] if view.viewport == screen.visible() => {
                let whole = Sight { view, share: Share::All, ..whole };
                let owners = [view.camera, scene];
                self.with_effects(from, &whole, owners, OVER_HUD, background, |this, from| {
                    if !this.has_effects(from, owners, UNDER_HUD) {
                        return this.draw_list(from, &whole);
                    }
                    this.with_effects(from, &whole, owners, UNDER_HUD, background, |this, from| {
                        this.draw_list(from, &Sight { share: Share::WorldAndBackdrop, ..whole });
                    });
                    this.draw_list(from, &Sight { share: Share::Hud, ..whole });
                });
            }
            // With viewports, what is fixed to the screen is drawn once, over them all.
            _ => self.with_effects(from, &whole, [NONE, scene], OVER_HUD, background, |this, from| {
                this.with_effects(from, &whole, [NONE, scene], UNDER_HUD, background, |this, from| {
                    for (place, &view) in shown.views.iter().enumerate() {
                        let lies_over = shown.views[..place].iter().any(|under| under.viewport.overlaps(view.viewport));
                        if let Some(sight) = sight(view, Share::World) {
                            this.draw_view(from, &sight, background.filter(|_| !lies_over));
                        }
                    }
                });
                this.draw_list(from, &whole);
            }),
        }
    }

    /// Draws what one of several cameras sees, through its effects.
    pub(super) fn draw_view(&mut self, from: &mut Sources, sight: &Sight, background: Option<Color>) {
        let owners = [sight.view.camera, NONE];
        self.with_effects(from, sight, owners, ALL, background, |this, from| this.draw_list(from, sight));
    }

    fn has_effects(&self, from: &Sources, owners: [u32; 2], chosen: Choice) -> bool {
        owners.into_iter().any(|node| self.effects_of(from.tree, node).any(chosen))
    }

    /// Takes all that `draw` draws through the chosen effects of two nodes, either of which may be `NONE`.
    fn with_effects(
        &mut self,
        from: &mut Sources,
        sight: &Sight,
        owners: [u32; 2],
        chosen: Choice,
        background: Option<Color>,
        draw: impl FnOnce(&mut Self, &mut Sources),
    ) {
        if !self.has_effects(from, owners, chosen) {
            return draw(self, from);
        }
        // A clear background is on the screen already, and must not be laid there twice.
        let background = background.filter(|color| color.a >= 1.0);
        let picture = Picture { rect: rounded(sight.area), ..self.plan.new_picture(self.plan.size(), false) };
        let clear = background.map_or(Vec4::ZERO, premultiplied);
        self.plan.begin_pass(Some(picture.page), picture.page_size, Some(clear)).is_layer = true;
        draw(self, from);
        self.plan.end_pass();
        let effects = owners.map(|node| self.effects_of(from.tree, node)).into_iter().flatten();
        let state = plain_state(Affine2::IDENTITY, sight.area);
        self.apply_effects(from.textures, effects.filter(|&effect| chosen(effect)), picture, sight.scale(), &state);
    }
}
