//! Shared data that can be given a successor, which is how an asset is reloaded under those who hold it.

use std::sync::{Arc, OnceLock};

/// As an `Arc`, but every clone reads the newest value. Older ones stay until their last clone goes.
pub(crate) struct Shared<T>(Arc<Link<T>>);

struct Link<T> {
    value: T,
    next: OnceLock<Shared<T>>,
}

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(Link { value, next: OnceLock::new() }))
    }

    #[inline]
    pub fn newest(&self) -> &Self {
        let mut newest = self;
        while let Some(next) = newest.0.next.get() {
            newest = next;
        }
        newest
    }

    /// The value that this very clone was made with.
    pub fn original(&self) -> &T {
        &self.0.value
    }

    /// Has every clone read `newer` from now on.
    pub fn replace(&self, newer: &Self) {
        if self != newer {
            _ = self.newest().0.next.set(newer.clone());
        }
    }

    pub fn holders(&self) -> usize {
        Arc::strong_count(&self.0)
    }

    pub fn is_shared(&self) -> bool {
        self.holders() > 1
    }
}

impl<T> std::ops::Deref for Shared<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.newest().original()
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// Two are equal if they read the same value in memory.
impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.newest().0, &other.newest().0)
    }
}

impl<T: std::fmt::Debug> std::fmt::Debug for Shared<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        T::fmt(self, f)
    }
}
