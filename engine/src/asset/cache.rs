//! Loading each file once, and letting go of it when nothing uses it.

use super::files::{Files, normalize};
use crate::base::Result;
use rustc_hash::FxHashMap;
use std::any::{Any, TypeId};
use std::borrow::Cow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Something that can be loaded from a file. Clones share their data.
pub trait Asset: Clone + Send + 'static {
    /// Reads the file at `path`, and any that it names, from `assets`.
    fn load(assets: &Assets, path: &str) -> Result<Self>;

    /// Whether a clone of this value exists. The cache drops those that have none.
    fn is_shared(&self) -> bool {
        false
    }
}

trait Cached: Any + Send {
    fn in_use(&self) -> bool;
}

impl<A: Asset> Cached for A {
    fn in_use(&self) -> bool {
        self.is_shared()
    }
}

struct Entry {
    asset: Box<dyn Cached>,
    /// Whether it has gone unused and unasked for since the last sweep.
    idle: bool,
    /// Whether it was preloaded, and the game has yet to ask for it.
    awaited: bool,
}

type Cache = FxHashMap<TypeId, FxHashMap<String, Entry>>;

/// [`Files`] with a cache of what was loaded from them. Clones share the cache, across threads too.
#[derive(Clone, Default)]
pub struct Assets {
    files: Files,
    cache: Arc<Mutex<Cache>>,
}

impl Assets {
    /// An empty cache over `files`.
    pub fn new(files: Files) -> Self {
        Self { files, cache: Arc::default() }
    }

    /// The bytes of a file.
    pub fn read(&self, path: &str) -> Result<Cow<'_, [u8]>> {
        self.files.read(path)
    }

    /// Loads a file, or returns what was loaded from it before.
    pub fn load<A: Asset>(&self, path: &str) -> Result<A> {
        if let Some(asset) = self.cached(path) {
            return Ok(asset);
        }
        let name = normalize(path);
        if let Some(asset) = self.cached(&name) {
            return Ok(asset);
        }
        let asset = A::load(self, path)?;
        let entry = Entry { asset: Box::new(asset.clone()), idle: false, awaited: false };
        self.lock().entry(TypeId::of::<A>()).or_default().insert(name, entry);
        Ok(asset)
    }

    /// Whether there is a file at `path`.
    pub fn exists(&self, path: &str) -> bool {
        self.files.exists(path)
    }

    /// Loads a file, and keeps it until it is asked for.
    pub(crate) fn preload<A: Asset>(&self, path: &str) -> Result<()> {
        self.load::<A>(path)?;
        let mut cache = self.lock();
        cache
            .get_mut(&TypeId::of::<A>())
            .and_then(|entries| entries.get_mut(&normalize(path)))
            .into_iter()
            .for_each(|entry| entry.awaited = true);
        Ok(())
    }

    fn cached<A: Asset>(&self, name: &str) -> Option<A> {
        let mut cache = self.lock();
        let entry = cache.get_mut(&TypeId::of::<A>())?.get_mut(name)?;
        (entry.idle, entry.awaited) = (false, false);
        (&*entry.asset as &dyn Any).downcast_ref().cloned()
    }

    /// Drops what has been idle for two sweeps running, so that a bullet's image outlives a lull.
    pub(crate) fn sweep(&self) {
        for entries in self.lock().values_mut() {
            entries.retain(|_, entry| {
                let was_idle = std::mem::replace(&mut entry.idle, !entry.awaited && !entry.asset.in_use());
                !(was_idle && entry.idle)
            });
        }
    }

    fn lock(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
