//! One property of one node, and the blending of the tracks that move it.

use crate::{Director, Id, Keys, Lerp, Result};
use std::any::{Any, TypeId};
use std::rc::Rc;

/// How a property is reached, and how two animations' values of it are blended.
pub(super) struct Property<V> {
    pub name: String,
    /// Gives `None` if the property cannot be read back.
    pub get: Box<Getter<V>>,
    pub set: Box<Setter<V>>,
    pub mix: fn(&V, &V, f32) -> V,
    /// Gives the name of what a node lacks to have the property.
    pub lack: fn(&Director, Id) -> Option<&'static str>,
}

type Getter<V> = dyn Fn(&mut Director, Id) -> Option<V>;
type Setter<V> = dyn Fn(&mut Director, Id, V) -> Result<()>;

/// The keys of a property of a named node.
pub(super) struct KeyedTrack<V> {
    pub target: String,
    pub property: Rc<Property<V>>,
    pub keys: Keys<V>,
}

/// A [`KeyedTrack`] of any type.
pub(super) trait Track: Any {
    /// The node's name, the property's, and its type. Tracks that agree in these blend.
    fn subject(&self) -> (&str, &str, TypeId);
    fn lack(&self, d: &Director, node: Id) -> Option<&'static str>;
    fn channel(&self) -> Box<dyn Channel>;
}

impl<V: Lerp> Track for KeyedTrack<V> {
    fn subject(&self) -> (&str, &str, TypeId) {
        (&self.target, &self.property.name, TypeId::of::<V>())
    }

    fn lack(&self, d: &Director, node: Id) -> Option<&'static str> {
        (self.property.lack)(d, node)
    }

    fn channel(&self) -> Box<dyn Channel> {
        Box::new(Blender { property: self.property.clone(), rest: None, below: None, layer: None })
    }
}

/// Gathers the values that tracks give one property, and writes their blend.
pub(super) trait Channel {
    /// Adds the value of a track with this channel's subject. They come by layer.
    fn add(&mut self, d: &mut Director, node: Id, track: &dyn Track, time: f32, weight: f32, layer: u32);

    /// Writes what has been added. If that is nothing, it puts back the value from before the property was animated.
    fn write(&mut self, d: &mut Director, node: Id) -> Result<()>;

    /// Forgets what has been added.
    fn clear(&mut self);
}

struct Blender<V> {
    property: Rc<Property<V>>,
    /// The value from before it was animated, while it is.
    rest: Option<V>,
    /// The blend of the layers that are complete.
    below: Option<V>,
    /// The number of the layer that is being added, its blend so far, and its weight.
    layer: Option<(u32, V, f32)>,
}

impl<V: Lerp> Blender<V> {
    fn complete_layer(&mut self) {
        let Some((_, value, weight)) = self.layer.take() else { return };
        self.below = Some(match self.below.as_ref().or(self.rest.as_ref()) {
            Some(below) if weight < 1.0 => (self.property.mix)(below, &value, weight),
            _ => value,
        });
    }
}

impl<V: Lerp> Channel for Blender<V> {
    fn add(&mut self, d: &mut Director, node: Id, track: &dyn Track, time: f32, weight: f32, layer: u32) {
        let track = (track as &dyn Any).downcast_ref::<KeyedTrack<V>>();
        let Some(value) = track.and_then(|track| track.keys.at(time)).filter(|_| weight > 0.0) else { return };
        if self.rest.is_none() {
            self.rest = (self.property.get)(d, node);
        }
        match &mut self.layer {
            Some((number, blend, total)) if *number == layer => {
                *total += weight;
                *blend = (self.property.mix)(blend, &value, weight / *total);
            }
            _ => {
                self.complete_layer();
                self.layer = Some((layer, value, weight));
            }
        }
    }

    fn write(&mut self, d: &mut Director, node: Id) -> Result<()> {
        self.complete_layer();
        match self.below.take().or_else(|| self.rest.take()) {
            Some(value) => (self.property.set)(d, node, value),
            None => Ok(()),
        }
    }

    fn clear(&mut self) {
        self.below = None;
        self.layer = None;
    }
}

/// A value that has nothing between two keys. It changes at a key, and half way through a fade.
#[derive(Clone)]
pub(super) struct Stepped<T>(pub T);

impl<T: Clone + 'static> Lerp for Stepped<T> {
    fn lerp_to(&self, _: &Self, _: f32) -> Self {
        self.clone()
    }
}

impl<T: Clone> Stepped<T> {
    pub fn nearer(&self, other: &Self, share: f32) -> Self {
        if share < 0.5 { self.clone() } else { other.clone() }
    }
}
