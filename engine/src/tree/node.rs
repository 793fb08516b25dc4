//! The properties that every node has.

use crate::base::{Color, Rect};
use crate::drawable::Owner;
use crate::math;
use glam::{Affine2, Mat2, Vec2, Vec4};

/// A node's place and colour. Reach it with `d[id]`; whatever is written shows in the next frame.
///
/// ```
/// # use proscenium::prelude::*;
/// # fn add(d: &mut Director, scene: Id) -> Result<()> {
/// let squad = d.add(scene, Node::group().at([100.0, 50.0]));
/// d[squad].rotation += 0.5;
/// d[squad].visible = false;
/// # Ok(()) }
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// Where the node's anchor lies, measured from its parent's anchor. y is up.
    pub position: Vec2,
    /// The node's turn about its anchor, in radians, anticlockwise.
    pub rotation: f32,
    /// The node's stretch about its anchor. The default is 1, and a negative one mirrors.
    pub scale: Vec2,
    /// The angles, in radians, by which the node leans along x and along y.
    pub skew: Vec2,
    /// The point of the node's box that lies at `position`: (0, 0) is the bottom left, (1, 1) the top right. The
    /// default is the centre.
    pub anchor: Vec2,
    /// The size of the node's box, before scaling. A sprite is stretched over it.
    pub size: Vec2,
    /// The tint that multiplies the node's colours and its children's. The default is white, which changes nothing.
    pub color: Color,
    /// How solid the node is, from 0, clear, to 1, the default. It multiplies its children's opacity too.
    pub opacity: f32,
    /// Siblings are drawn by z, then by arrival. A negative z goes behind the parent. A change puts
    /// the node last among its new equals.
    pub z: i32,
    /// Whether the node and its children are drawn and can be hit. Their callbacks run either way.
    pub visible: bool,
}

impl Default for Node {
    fn default() -> Self {
        Self {
            position: Vec2::ZERO,
            rotation: 0.0,
            scale: Vec2::ONE,
            skew: Vec2::ZERO,
            anchor: Vec2::splat(0.5),
            size: Vec2::ZERO,
            color: Color::WHITE,
            opacity: 1.0,
            z: 0,
            visible: true,
        }
    }
}

impl Owner for Node {
    type State = ();
}

impl Node {
    /// The transform from the node's space to its parent's: skew, then scale, then rotation, then position.
    #[inline]
    pub fn transform(&self) -> Affine2 {
        let mut axes = Mat2::from_diagonal(self.scale);
        if self.rotation != 0.0 {
            axes = Mat2::from_scale_angle(self.scale, self.rotation);
        }
        if self.skew != Vec2::ZERO {
            axes *= Mat2::from_cols_array(&[1.0, math::tan(self.skew.y), math::tan(self.skew.x), 1.0]);
        }
        Affine2::from_mat2_translation(axes, self.position)
    }

    /// The node's box in its own space, whose origin is the anchor.
    #[inline]
    pub fn rect(&self) -> Rect {
        Rect::new(-self.anchor * self.size, self.size)
    }

    /// The smallest upright rectangle around the node's box, in its parent's space.
    pub fn bounds(&self) -> Rect {
        self.rect().transformed(self.transform())
    }

    #[inline]
    pub(crate) fn tint(&self) -> Vec4 {
        Vec4::from(self.color) * Vec4::new(1.0, 1.0, 1.0, self.opacity)
    }
}
