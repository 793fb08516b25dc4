//! Lights, shadows and post-processing.

use super::Director;
use crate::base::{Color, Result};
use crate::draw::{Canvas, Lighting, PostEffect, Quality};
use crate::drawable::{Drawable, Owner};
use crate::light::{Light, Occluder, World};
use crate::tree::Id;
use glam::{Vec2, Vec3};

impl Owner for Light {
    type State = ();
}

impl Drawable for Light {
    fn draw(&mut self, _: &mut Canvas) {}

    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        d.output.lights.follow(&mut d.tree, me.index());
        Ok(())
    }
}

/// # Light and shadow
impl Director {
    /// Sets how a node and all below it take [light](Light). With `None` it does as its parent does. On a camera it
    /// also holds for all that this sees: a minimap should be `Unlit`.
    pub fn set_lighting(&mut self, id: Id<impl Sized>, lighting: impl Into<Option<Lighting>>) {
        self.restyle(id, |style| style.lighting = lighting.into());
    }

    /// Has a node block sight, and the lights that have shadows, while it is visible. `None` ends that.
    ///
    /// The occluder's own face stays lit, and a light that is inside it shines out as if it were not there. A node that
    /// has parallax or is fixed to the screen blocks nothing.
    pub fn set_occluder(&mut self, id: Id<impl Sized>, occluder: impl Into<Option<Occluder>>) {
        if let Some(index) = self.tree.live(id) {
            self.output.lights.set_occluder(&mut self.tree, index, occluder.into());
        }
    }

    #[cfg(feature = "tiled")]
    pub(crate) fn set_walls(&mut self, map: Id, walls: Box<dyn crate::light::Walls>) {
        if let Some(index) = self.tree.live(map) {
            self.output.lights.set_walls(&mut self.tree, index, walls);
        }
    }

    fn world_around(&mut self, node: Id<impl Sized>) -> Option<&World> {
        self.output.lights.world_around(&mut self.tree, node.untyped())
    }

    /// The light at a point of the world, ambient light included: what a colour there is multiplied by. `scene` is any
    /// node of the scene that is meant.
    ///
    /// This and the three methods after it need no GPU, and do not depend on cameras, view layers or quality. To them every shadow is
    /// hard and every surface flat.
    pub fn light_at(&mut self, scene: Id<impl Sized>, point: impl Into<Vec2>) -> Color {
        self.world_around(scene).map_or(Vec3::ONE, |world| world.total_at(point.into())).extend(1.0).into()
    }

    /// Whether any light but the ambient reaches a point of the world. `scene` is any node of the scene that is meant.
    pub fn is_lit(&mut self, scene: Id<impl Sized>, point: impl Into<Vec2>) -> bool {
        self.world_around(scene).is_some_and(|world| world.light_at(point.into()).1 != Vec3::ZERO)
    }

    /// Whether one light reaches a point of the world, as a guard's torch may.
    pub fn is_lit_by(&mut self, light: Id<impl Sized>, point: impl Into<Vec2>) -> bool {
        self.output.lights.update(&mut self.tree);
        let found = self.output.lights.light(light.untyped());
        found.is_some_and(|(world, light)| world.light_from(light, point.into()) != Vec3::ZERO)
    }

    /// Whether no occluder stands between two points of the world. `scene` is any node of the scene that is meant.
    ///
    /// An occluder that has either point inside it does not count, so a guard sees out of his own and into a thief's.
    /// The walls of a map do shut in `from`.
    pub fn is_in_sight(&mut self, scene: Id<impl Sized>, from: impl Into<Vec2>, to: impl Into<Vec2>) -> bool {
        self.world_around(scene).is_none_or(|world| world.is_clear(from.into(), to.into()))
    }
}

/// # Post-processing and quality
impl Director {
    /// Takes the picture of a camera, a scene, or any other node with all below it, through these effects in order. They
    /// replace any that it had. What is fixed to the screen is left alone, unless an effect is
    /// [`over_hud`](PostEffect::over_hud).
    pub fn set_post_effects(&mut self, id: Id<impl Sized>, effects: impl IntoIterator<Item = PostEffect>) {
        self.restyle(id, |style| style.effects = effects.into_iter().collect());
    }

    /// The effects of a node, to add one, take one away or [change its parameters](PostEffect::set). It is `None` if the
    /// node has been removed.
    pub fn post_effects_mut(&mut self, id: Id<impl Sized>) -> Option<&mut Vec<PostEffect>> {
        self.tree.live(id).map(|index| &mut self.tree.style_mut(index).effects)
    }

    /// Sets how finely lights and post-processing are drawn. The default is `High`. Nothing but the picture and the
    /// [stats](Self::stats) depends on it.
    pub fn set_quality(&mut self, quality: Quality) {
        self.output.quality = quality;
    }

    /// The quality as it was set, which may be `Auto`. [`Stats::quality`](crate::Stats::quality) is what that comes to.
    pub fn quality(&self) -> Quality {
        self.output.quality
    }
}
