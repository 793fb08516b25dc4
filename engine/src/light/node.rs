//! The visual of a light's node.

use crate::asset::Image;
use crate::visual::NodeBuilder;
use glam::Vec2;
use std::f32::consts::TAU;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    Ambient,
    /// A point light or a spot light.
    Round,
    Directional,
    Image(Image),
}

/// A node that lights its scene. Its colour is the light's, its opacity dims it, its scale widens it, and its rotation
/// aims it, so actions animate it like any other node.
///
/// ```
/// # use proscenium::prelude::*;
/// # fn add(d: &mut Director, scene: Id, hero: Id) -> Result<()> {
/// d.add(scene, Light::ambient().color(Color::hex(0x202840)));
/// let torch = d.add(hero, Light::point(160.0).color(Color::hex(0xffc080)).shadows());
/// d.run(torch, fade_to(0.1, 0.8).then(fade_in(0.2)).forever());
/// # Ok(()) }
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Light {
    pub(crate) kind: Kind,
    /// How far a point or spot light reaches, before scaling. For a directional light, the length of its shadows.
    pub radius: f32,
    /// What the node's colour is multiplied by. At 1, the default, a white light shows things in their own colours.
    pub intensity: f32,
    /// How far it is above the ground, which only normal maps show: a low light brings out more relief. It starts as
    /// half of the radius, or of an image's longer side.
    pub height: f32,
    /// How a point or spot light fades: its strength is `(1 - distance / radius)` to this power. The default is 1.5,
    /// and 0 is an even disc.
    pub falloff: f32,
    /// The whole angle of a spot light, in radians. A full turn makes it a point light.
    pub cone: f32,
    /// The share of the cone, at its sides, over which it fades. The default is 0.25.
    pub cone_fade: f32,
    /// Whether [occluders](crate::Director::set_occluder) block it. At first they do not.
    pub shadows: bool,
    /// The angle, in radians, by which the edge of a shadow spreads to each side. 0 is hard, and the most is 0.5.
    pub softness: f32,
}

impl Light {
    fn build(kind: Kind, radius: f32) -> NodeBuilder<Self> {
        NodeBuilder::of(Self {
            kind,
            radius,
            intensity: 1.0,
            height: radius / 2.0,
            falloff: 1.5,
            cone: TAU,
            cone_fade: 0.25,
            shadows: false,
            softness: 0.0,
        })
    }

    /// The light that is everywhere. Several add up. A scene that has none is lit as by a white one, so other lights
    /// can only brighten it.
    pub fn ambient() -> NodeBuilder<Self> {
        Self::build(Kind::Ambient, 0.0)
    }

    /// A light that shines all round, and fades to nothing at `radius`.
    pub fn point(radius: f32) -> NodeBuilder<Self> {
        Self::build(Kind::Round, radius)
    }

    /// A light that shines along the node's x axis, in a cone whose whole angle is `cone`.
    pub fn spot(radius: f32, cone: f32) -> NodeBuilder<Self> {
        Self::point(radius).visual(|light| light.cone = cone)
    }

    /// A light, such as the sun, that shines evenly along the node's x axis wherever the node is.
    pub fn directional(shadow_length: f32) -> NodeBuilder<Self> {
        Self::build(Kind::Directional, shadow_length)
    }

    /// A light with the shape and the colours of `image`, stretched over the node's box. It shines from the anchor.
    pub fn image(image: Image) -> NodeBuilder<Self> {
        let size = image.size();
        let anchor = image.anchor().unwrap_or(Vec2::splat(0.5));
        Self::build(Kind::Image(image), size.max_element()).size(size).anchor(anchor)
    }
}

impl NodeBuilder<Light> {
    /// Multiplies the light's colour. See [`Light::intensity`].
    pub fn intensity(self, intensity: f32) -> Self {
        self.visual(|light| light.intensity = intensity)
    }

    /// Sets how far the light is above the ground, for normal maps. See [`Light::height`].
    pub fn height(self, height: f32) -> Self {
        self.visual(|light| light.height = height)
    }

    /// Sets how quickly the light fades with distance. See [`Light::falloff`].
    pub fn falloff(self, power: f32) -> Self {
        self.visual(|light| light.falloff = power)
    }

    /// Has the light throw hard shadows.
    pub fn shadows(self) -> Self {
        self.soft_shadows(0.0)
    }

    /// Has the light throw shadows whose edges spread by `angle`, in radians: 0.1 suits a torch.
    pub fn soft_shadows(self, angle: f32) -> Self {
        self.visual(|light| {
            light.shadows = true;
            light.softness = angle;
        })
    }
}
