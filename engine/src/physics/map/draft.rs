//! Making the parts of one chunk of a map from its solids. Errors here are causes, to follow a colon.

use super::super::body::BodyKind;
use super::super::form::{Form, convex_pieces, convex_shape};
use super::super::part::{Part, Role};
use super::super::{Collider, is_sane, theirs};
use super::outline::outlines;
use super::pieces::{Piece, merge};
use super::source::Source;
use crate::tiled::{Solid, SolidShape};
use glam::Vec2;
use rapier2d::prelude::{self as rapier, Pose, SharedShape};
use rustc_hash::FxHashMap;

/// What the solids of one collider share: the object, the name, the class, and being a sensor and being one-way.
pub(super) type Kinship = (Option<u32>, String, String, [bool; 2]);

pub(super) struct Draft<'a> {
    /// The key of the body's link.
    pub key: usize,
    pub source: &'a Source,
    pub kinships: &'a mut FxHashMap<Kinship, usize>,
    pub colliders: &'a mut Vec<Collider>,
    pub pieces: Vec<Piece>,
    pub parts: Vec<rapier::Collider>,
}

fn refused(solid: &Solid) -> String {
    let what = match (solid.object, solid.tile) {
        (Some(id), _) => format!("the object {id}"),
        (None, tile) => format!("a shape of the tile {}", tile.map_or(0, |tile| tile.id())),
    };
    format!("{what} has more than 1,000 corners, crosses itself, or is out of range")
}

impl Draft<'_> {
    /// The index of a solid's collider, which is added if it is new, and the convex pieces of a polygon.
    pub fn cut(&mut self, solid: &Solid) -> Result<(usize, Vec<Vec<Vec2>>), String> {
        let pieces = match &solid.shape {
            SolidShape::Polygon(corners) => convex_pieces(corners).ok_or_else(|| refused(solid))?,
            _ => Vec::new(),
        };
        let kinship = (solid.object, solid.name.clone(), solid.class.clone(), [solid.sensor, solid.one_way]);
        if let Some(&index) = self.kinships.get(&kinship) {
            return Ok((index, pieces));
        }
        let mut collider = Collider::of(Form::OfMap).named(solid.name.clone());
        collider.class.clone_from(&solid.class);
        collider.object = solid.object;
        collider.sensor = solid.sensor;
        collider.one_way = solid.one_way;
        let collider = self.source.adjustments.0.iter().fold(collider, |collider, change| change(collider));
        collider.check()?;
        self.kinships.insert(kinship, self.colliders.len());
        self.colliders.push(collider);
        Ok((self.colliders.len() - 1, pieces))
    }

    /// Adds a solid that has been [cut](Self::cut), moved by `shift`. One of a neighbouring chunk is not `own`.
    pub fn add(
        &mut self,
        solid: &Solid,
        collider: usize,
        pieces: &[Vec<Vec2>],
        shift: Vec2,
        own: bool,
    ) -> Result<(), String> {
        if !is_sane(shift.to_array()) {
            return Err(refused(solid));
        }
        let moved = |points: &[Vec2]| points.iter().map(|&point| point + shift).collect();
        self.pieces.extend(pieces.iter().map(|corners| Piece { corners: moved(corners), collider, own }));
        let shape = match solid.shape {
            SolidShape::Line(ref points) if own => Form::Line(points.clone()).shape().map_err(|_| refused(solid))?,
            SolidShape::Capsule { from, to, radius } if own => {
                if !is_sane([from.x, from.y, to.x, to.y, radius]) {
                    return Err(refused(solid));
                }
                if from == to {
                    self.add_part(collider, Role::Whole, SharedShape::ball(radius), shift + from);
                    return Ok(());
                }
                SharedShape::capsule(theirs(from), theirs(to), radius)
            }
            _ => return Ok(()),
        };
        self.add_part(collider, Role::Whole, shape, shift);
        Ok(())
    }

    fn add_part(&mut self, index: usize, role: Role, shape: SharedShape, at: Vec2) {
        let collider = &self.colliders[index];
        let part = Part { key: self.key, index, role, one_way: collider.one_way };
        let pose = collider.pose() * Pose::new(theirs(at), 0.0);
        self.parts.push(collider.build(shape, part, BodyKind::Fixed).position(pose).build());
    }

    pub fn finish(mut self) -> Vec<rapier::Collider> {
        // Each row of one-way tiles is a platform.
        let mut pieces = merge(std::mem::take(&mut self.pieces), |index| !self.colliders[index].one_way);
        for piece in pieces.iter().filter(|piece| piece.own) {
            let role = if self.colliders[piece.collider].sensor { Role::Whole } else { Role::Filling };
            let (center, half) = (piece.bounds().center(), piece.bounds().size() / 2.0);
            let corners: Vec<_> = piece.corners.iter().map(|&corner| corner - center).collect();
            let shape = if piece.is_box() { Some(SharedShape::cuboid(half.x, half.y)) } else { convex_shape(&corners) };
            if let Some(shape) = shape {
                self.add_part(piece.collider, role, shape, center);
            }
        }
        pieces.retain(|piece| !self.colliders[piece.collider].sensor);
        for (index, shape) in outlines(&pieces, self.colliders) {
            self.add_part(index, Role::Outline, shape, Vec2::ZERO);
        }
        self.parts
    }
}
