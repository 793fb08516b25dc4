//! Reloadable data that can be given a successor, which is how an asset is reloaded under those who hold it.

use std::sync::{Arc, OnceLock};

/// Shared data that hot reload can replace under all who hold it. It is like an `Arc`, but every clone reads the newest
/// value. Older values stay until their last clone goes.
///
/// An [`Asset`](crate::Asset) of your own reloads as the engine's do if it keeps its data in one:
///
/// ```
/// # use proscenium::prelude::*;
/// #[derive(Clone)]
/// struct Speech(Reloadable<String>);
///
/// impl Asset for Speech {
///     fn load(assets: &Assets, path: &str) -> Result<Self> {
///         let text = String::from_utf8(assets.read(path)?.into()).map_err(|cause| Error::file(path, cause))?;
///         Ok(Self(Reloadable::new(text)))
///     }
///     fn is_shared(&self) -> bool { self.0.is_shared() }
///     fn reload(&self, newer: &Self) { self.0.replace(&newer.0) }
/// }
/// ```
pub struct Reloadable<T>(Arc<Link<T>>);

struct Link<T> {
    value: T,
    next: OnceLock<Reloadable<T>>,
}

impl<T> Reloadable<T> {
    /// Shares `value`.
    pub fn new(value: T) -> Self {
        Self(Arc::new(Link { value, next: OnceLock::new() }))
    }

    /// Whether the value has been replaced since this clone, or the one that it was cloned from, was made.
    pub fn is_replaced(&self) -> bool {
        self.0.next.get().is_some()
    }

    /// The handle of the newest value, which has yet to be replaced.
    #[inline]
    pub fn newest(&self) -> &Self {
        let mut newest = self;
        while let Some(next) = newest.0.next.get() {
            newest = next;
        }
        newest
    }

    /// The value that this very clone was made with.
    #[inline]
    pub(crate) fn original(&self) -> &T {
        &self.0.value
    }

    /// Has every clone read the value of `newer` from now on.
    pub fn replace(&self, newer: &Self) {
        if self != newer {
            _ = self.newest().0.next.set(newer.clone());
        }
    }

    pub(crate) fn holders(&self) -> usize {
        Arc::strong_count(&self.0)
    }

    /// Whether another clone of this handle exists.
    pub fn is_shared(&self) -> bool {
        self.holders() > 1
    }
}

impl<T> std::ops::Deref for Reloadable<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.newest().original()
    }
}

impl<T> Clone for Reloadable<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// Two are equal if they read the same value in memory.
impl<T> PartialEq for Reloadable<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.newest().0, &other.newest().0)
    }
}

impl<T: std::fmt::Debug> std::fmt::Debug for Reloadable<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        T::fmt(self, f)
    }
}
