//! Entities, and the values of fields that only LDtk has.

use crate::asset::Image;
use crate::base::Color;
use crate::tiled::{Object, Property};
use glam::Vec2;

/// An entity of an LDtk level. It dereferences to its [`Object`] in the level's map, whose `class` is the entity's
/// identifier, whose `name` is its iid, and whose `properties` are its fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entity {
    /// The entity as an object of the level's map.
    pub object: Object,
    /// The name of the layer that the entity is on.
    pub layer: String,
    /// The tags of the entity's definition.
    pub tags: Vec<String>,
    /// The colour that the editor shows the entity in.
    pub color: Color,
    /// The tile that the editor shows for the entity, if it has one.
    pub image: Option<Image>,
}

impl std::ops::Deref for Entity {
    type Target = Object;

    fn deref(&self) -> &Object {
        &self.object
    }
}

impl Property {
    /// The position that an LDtk point field names: the middle of its cell, in the map's pixels. Any other class with
    /// the numbers `x` and `y` counts too.
    pub fn point(&self) -> Option<Vec2> {
        let Self::Class(point) = self else { return None };
        Some(Vec2::new(point.number("x")? as f32, point.number("y")? as f32))
    }

    /// Whether this is an LDtk field, or an item of one, that has no value. That is a class with no members.
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Class(members) if members.iter().next().is_none())
    }
}
