//! Handles to nodes.

use super::Node;
use std::marker::PhantomData;
use std::num::NonZeroU32;

/// A handle to a node whose state, or else whose visual, is a `T`. A plain `Id` is any node.
///
/// It is cheap to copy and owns nothing. Once its node is gone it never names another.
pub struct Id<T = Node> {
    index: u32,
    generation: NonZeroU32,
    kind: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    pub(crate) fn new(index: u32, generation: NonZeroU32) -> Self {
        Self { index, generation, kind: PhantomData }
    }

    /// The same handle without its type. [`Director::cast`](crate::Director::cast) gives one back.
    pub fn untyped(self) -> Id {
        self.typed()
    }

    pub(crate) fn typed<U>(self) -> Id<U> {
        Id::new(self.index, self.generation)
    }

    pub(crate) fn index(self) -> u32 {
        self.index
    }

    pub(crate) fn generation(self) -> NonZeroU32 {
        self.generation
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T, U> PartialEq<Id<U>> for Id<T> {
    fn eq(&self, other: &Id<U>) -> bool {
        (self.index, self.generation) == (other.index, other.generation)
    }
}

impl<T> Eq for Id<T> {}

/// An order that is the same in every run of a game, and means nothing else.
impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.index, self.generation).cmp(&(other.index, other.generation))
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> std::hash::Hash for Id<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.index, self.generation).hash(state);
    }
}

impl<T> std::fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Id({}v{})", self.index, self.generation)
    }
}

/// The one key of the map that a handle is to serde.
#[cfg(scripts)]
pub(crate) const NODE_KEY: &str = "$node";

/// With the feature `lua`, so that a handle can pass to a script inside any value. It names nothing in another run, so
/// do not save it.
#[cfg(scripts)]
impl<T> serde::Serialize for Id<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(NODE_KEY, (self.index, self.generation))])
    }
}

/// With the feature `lua`, so that a handle can come from a script. [`Director::cast`](crate::Director::cast) gives it a type.
#[cfg(scripts)]
impl<'de> serde::Deserialize<'de> for Id {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(expecting = "a node")]
        struct Written {
            #[serde(rename = "$node", default)]
            parts: (u32, u32),
        }
        let (index, generation) = Written::deserialize(deserializer)?.parts;
        let generation = NonZeroU32::new(generation).ok_or_else(|| serde::de::Error::custom("expected a node"))?;
        Ok(Self::new(index, generation))
    }
}
