//! Settings that change how a node and all below it are drawn. Few nodes have any.

use super::PostEffect;
use crate::asset::{Image, Material};
use crate::base::{Color, NONE, Rect};
use glam::{Affine2, Vec2};

/// How a node's colours combine with what is behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Blend {
    /// Covers what is behind, as far as alpha says.
    #[default]
    Normal,
    /// Adds light, for fire and sparks.
    Add,
    /// Darkens, for shadows.
    Multiply,
    /// Lightens, without passing white.
    Screen,
}

/// What a node and all below it are cut to. See also [`Director::mask`](crate::Director::mask).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Clip {
    /// The node's own box.
    Bounds,
    /// A rectangle in the node's space.
    Rect(Rect),
}

/// How a node takes [light](crate::Light). What is fixed to the screen never does.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Lighting {
    /// Its colours are multiplied by the light on it. This is the default, unless it has a [`Blend`] other than `Normal`.
    Lit,
    /// It is lit, and no shadow falls on it, as suits a tree seen from above. Lights are then drawn a second time.
    Unshadowed,
    /// It keeps its own colours.
    Unlit,
    /// It is lit, but never by less than this colour.
    Glow(Color),
}

/// What a node's coordinates are measured against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Space {
    /// The world, which follows this share of the camera's movement.
    World(Vec2),
    Screen,
    /// The pixels of a render target.
    Target,
}

impl Space {
    /// Whether it is the one in which occluders stand: the world without parallax, or a render target.
    pub fn is_plain(self) -> bool {
        self == Self::World(Vec2::ONE) || self == Self::Target
    }
}

/// What was set on one node.
#[derive(Clone, Debug, Default)]
pub(crate) struct Style {
    pub global_z: f32,
    pub space: Option<Space>,
    pub blend: Option<Blend>,
    pub material: Option<Material>,
    pub lighting: Option<Lighting>,
    pub layers: Option<u32>,
    pub effects: Vec<PostEffect>,
    pub clip: Option<Clip>,
    /// Whether nodes far outside the clip draw nothing, and the area that one must touch, as of the last visit.
    pub culls: bool,
    pub kept: Option<Rect>,
    /// The index and generation of the node whose shape clips this one.
    pub masked_by: Option<(u32, std::num::NonZeroU32)>,
    /// Whether this node only serves as a mask.
    pub is_mask: bool,
    pub target: Option<Image>,
    /// From the node's space to the screen, if it is drawn over its scene in place of where it is.
    pub overlay: Option<Affine2>,
}

impl Style {
    /// Whether all that was set has been taken back.
    pub fn is_empty(&self) -> bool {
        self.effects.is_empty()
            && matches!(
                self,
                Self {
                    global_z: 0.0,
                    space: None,
                    blend: None,
                    material: None,
                    lighting: None,
                    layers: None,
                    effects: _,
                    clip: None,
                    culls: false,
                    kept: None,
                    masked_by: None,
                    is_mask: false,
                    target: None,
                    overlay: None,
                }
            )
    }
}

/// What holds for a node once its ancestors' styles are counted. Each index is that of the branch
/// of the nearest node which set the thing, or `NONE`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    /// The nearest node with any style. Quads are grouped by it.
    pub id: u32,
    pub space: Space,
    pub blend: Blend,
    pub material: u32,
    pub lighting: u32,
    pub effects: u32,
    pub clip: u32,
    pub mask: u32,
    pub target: u32,
    /// The view layers that it is on, as bits.
    pub layers: u32,
    /// Whether it is drawn in an overlay. Only the visit sets this, since an overlay changes nothing but drawing.
    pub overlaid: bool,
    /// Whether its material draws beyond the edges of its quads.
    pub spills: bool,
}

impl Look {
    pub const PLAIN: Self = Self {
        id: NONE,
        space: Space::World(Vec2::ONE),
        blend: Blend::Normal,
        material: NONE,
        lighting: NONE,
        effects: NONE,
        clip: NONE,
        mask: NONE,
        target: NONE,
        layers: 1,
        overlaid: false,
        spills: false,
    };

    /// Whether its quads may show although they lie outside the part of the world that a camera sees.
    pub fn shows_anywhere(&self) -> bool {
        self.space != Space::World(Vec2::ONE) || self.spills
    }

    /// The look below a node that has `style` and the branch `id`.
    pub fn with(self, style: &Style, id: u32) -> Self {
        // A render target starts afresh: what is set outside applies to whichever sprite shows it.
        let outer = match style.target {
            Some(_) => Self { space: Space::Target, target: id, ..Self::PLAIN },
            None => self,
        };
        let pick = |set: bool, inherited: u32| if set { id } else { inherited };
        Self {
            id,
            space: match (outer.space, style.space) {
                (Space::World(outer), Some(Space::World(own))) => Space::World(outer * own),
                (Space::World(_), Some(own)) => own,
                (outer, _) => outer,
            },
            blend: style.blend.unwrap_or(outer.blend),
            material: pick(style.material.is_some(), outer.material),
            lighting: pick(style.lighting.is_some(), outer.lighting),
            effects: pick(!style.effects.is_empty(), outer.effects),
            clip: pick(style.clip.is_some() || style.masked_by.is_some(), outer.clip),
            mask: pick(style.is_mask, outer.mask),
            target: outer.target,
            layers: style.layers.unwrap_or(outer.layers),
            overlaid: outer.overlaid,
            spills: style.material.as_ref().map_or(outer.spills, |material| material.margin > 0.0),
        }
    }
}
