//! Where a body is, and the space that its node lies in.

use super::{is_sane, theirs};
use crate::{Director, Id, Node};
use glam::{Affine2, Vec2};
use rapier2d::prelude::Pose;
use std::f32::consts::TAU;

/// A position and a rotation. The rotation keeps counting past a whole turn, so that it can be interpolated.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Place {
    pub position: Vec2,
    pub rotation: f32,
}

/// The angle that looks like `angle` and is within half a turn of `near`.
pub(super) fn nearest_angle(angle: f32, near: f32) -> f32 {
    angle + ((near - angle) / TAU).round() * TAU
}

impl Place {
    pub fn of(node: &Node) -> Self {
        Self { position: node.position, rotation: node.rotation }
    }

    pub fn pose(self) -> Pose {
        Pose::new(theirs(self.position), self.rotation)
    }

    pub fn lerp(self, to: Self, share: f32) -> Self {
        Self {
            position: self.position + (to.position - self.position) * share,
            rotation: self.rotation + (to.rotation - self.rotation) * share,
        }
    }

    /// How far a point of the world moves if it is fixed to a body that goes from here to there.
    pub fn motion_at(self, to: Self, point: Vec2) -> Vec2 {
        let arm = point - self.position;
        let swing = Vec2::from_angle(to.rotation - self.rotation).rotate(arm) - arm;
        to.position - self.position + swing
    }

    pub fn is_finite(self) -> bool {
        self.position.is_finite() && self.rotation.is_finite()
    }

    pub fn is_in_range(self) -> bool {
        is_sane(self.position.to_array()) && self.rotation.is_finite()
    }
}

/// The space in which a node's own position and rotation are measured.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Space {
    pub parent: Option<Id>,
    /// The topmost of the node and its ancestors.
    pub root: Id,
    transform: Affine2,
    rotation: f32,
}

impl Space {
    pub fn around(d: &Director, node: Id) -> Self {
        let parent = d.parent(node);
        let transform = parent.map_or(Affine2::IDENTITY, |parent| d.world_transform(parent));
        let mut space = Self { parent, root: node, transform, rotation: 0.0 };
        for ancestor in ancestors(d, node) {
            space.root = ancestor;
            space.rotation += d[ancestor].rotation;
        }
        space
    }

    pub fn to_world(self, own: Place) -> Place {
        Place { position: self.transform.transform_point2(own.position), rotation: own.rotation + self.rotation }
    }

    /// `None` if a scale of zero has flattened the space.
    pub fn to_local(self, place: Place) -> Option<Place> {
        let Affine2 { matrix2, translation } = self.transform;
        let position = matrix2.try_inverse()? * (place.position - translation);
        position.is_finite().then_some(Place { position, rotation: place.rotation - self.rotation })
    }
}

/// A node's parent, and so on up to the root.
pub(super) fn ancestors(d: &Director, node: Id) -> impl Iterator<Item = Id> {
    std::iter::successors(d.parent(node), |&node| d.parent(node))
}
