//! The body of a map.

use super::bodies::Layers;
use crate::script::api::maps::{count_shapes, settings};
use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::{Body, Collider, Director, TiledMap};

/// What a body is taken to need for each shape of a map. Neighbours are joined, so most take far less than a collider.
const SHAPE_BYTES: usize = 128;

settings!(ColliderChanges {
    friction: Option<f32>,
    bounce: Option<f32>,
    sensor: Option<bool>,
    one_way: Option<bool>,
    layers: Option<[Layers; 2]>,
});

impl ColliderChanges {
    fn apply(&self, mut collider: Collider) -> Collider {
        if let Some(friction) = self.friction {
            collider = collider.friction(friction);
        }
        if let Some(bounce) = self.bounce {
            collider = collider.bounce(bounce);
        }
        if let Some([on, meets]) = self.layers {
            collider = collider.layers(on.0, meets.0);
        }
        collider.sensor = self.sensor.unwrap_or(collider.sensor);
        collider.one_way = self.one_way.unwrap_or(collider.one_way);
        collider
    }
}

fn from_map(d: &Director, map: &TiledMap, layer: &str) -> Fallible<Body> {
    reserve(d, count_shapes(map, layer).saturating_mul(SHAPE_BYTES))?;
    Ok(Body::from_map(map, layer)?)
}

fn of_map(body: Body) -> Fallible<Body> {
    if body.is_of_map() { Ok(body) } else { Err("that is for a `Body.from_map`".into()) }
}

/// Physics asks again whenever an edit brings a new class, where no script can run. So this takes data, not a function.
fn adjust(body: Body, which: String, changes: ColliderChanges) -> Body {
    body.adjust(move |collider| {
        let is_meant = which == "*" || collider.class() == which || collider.name() == which;
        if is_meant { changes.apply(collider) } else { collider }
    })
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Body with d {
        fn from_map(map: &TiledMap, layer: &str) -> Self = from_map(d, map, layer)?;
        fn follow_edits(this: Self) -> Self = of_map(this)?.follow_edits();
        /// Changes the colliders of a map's body that have this class or name, or with `"*"` all of them.
        fn adjust(this: Self, which: String, changes: ColliderChanges) -> Self = adjust(of_map(this)?, which, changes);
    });
}
