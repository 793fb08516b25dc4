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

    /// Called when a file has changed and `newer` was loaded from it. It should have all clones of this value
    /// show as `newer` does. If it does nothing, only later loads give the new one.
    fn reload(&self, newer: &Self) {
        let _ = newer;
    }
}

trait Cached: Any + Send {
    fn in_use(&self) -> bool;

    /// Something that loads this again from a path, with no lock held.
    #[cfg(hot_reload)]
    fn reloader(&self) -> Box<Reloader>;
}

#[cfg(hot_reload)]
type Reloader = dyn FnOnce(&Assets, &str) -> Result<Box<dyn Cached>>;

impl<A: Asset> Cached for A {
    fn in_use(&self) -> bool {
        self.is_shared()
    }

    #[cfg(hot_reload)]
    fn reloader(&self) -> Box<Reloader> {
        let old = self.clone();
        Box::new(move |assets, path| {
            let new = A::load(assets, path)?;
            old.reload(&new);
            Ok(Box::new(new))
        })
    }
}

struct Entry {
    asset: Box<dyn Cached>,
    /// Every file that went into it.
    sources: Vec<String>,
    /// Whether it has gone unused and unasked for since idle assets were last evicted.
    idle: bool,
    /// Whether it was preloaded, and the game has yet to ask for it.
    awaited: bool,
}

type Cache = FxHashMap<TypeId, FxHashMap<String, Entry>>;

/// [`Files`] with a cache of what was loaded from them. Clones share the cache, across threads too.
#[derive(Clone, Default)]
pub struct Assets {
    pub(crate) files: Files,
    cache: Arc<Mutex<Cache>>,
    /// While an asset is being loaded, the files that it has asked for.
    sources: Option<Arc<Mutex<Vec<String>>>>,
    /// Every file that has been asked for since this was last emptied, if someone is watching them.
    pub(crate) asked: Arc<Mutex<Option<Vec<String>>>>,
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Assets {
    /// An empty cache over `files`.
    pub fn new(files: Files) -> Self {
        Self { files, ..Self::default() }
    }

    /// The bytes of a file.
    pub fn read(&self, path: &str) -> Result<Cow<'_, [u8]>> {
        if let Some(sources) = &self.sources {
            lock(sources).push(normalize(path));
        }
        if let Some(asked) = lock(&self.asked).as_mut() {
            asked.push(normalize(path));
        }
        self.files.read(path)
    }

    /// Runs `load`, and also returns the files that it asked for.
    fn tracing<T>(&self, load: impl FnOnce(&Self) -> T) -> (T, Vec<String>) {
        let sources = Arc::default();
        let loaded = load(&Self { sources: Some(Arc::clone(&sources)), ..self.clone() });
        let sources = std::mem::take(&mut *lock(&sources));
        if let Some(outer) = &self.sources {
            lock(outer).extend_from_slice(&sources);
        }
        (loaded, sources)
    }

    /// Loads again all that was made from one of the `changed` files, the parts before the wholes. Returns the
    /// path of each, and how that went. One that fails stays as it was.
    #[cfg(hot_reload)]
    pub(crate) fn reload(&self, changed: &[String]) -> Vec<(String, Result<()>)> {
        let mut stale = Vec::new();
        for (&kind, entries) in self.lock().iter() {
            let affected =
                entries.iter().filter(|(_, entry)| entry.sources.iter().any(|source| changed.contains(source)));
            stale.extend(
                affected.map(|(path, entry)| ((entry.sources.len(), path.clone()), kind, entry.asset.reloader())),
            );
        }
        stale.sort_by(|a, b| a.0.cmp(&b.0));
        let reload = |((_, path), kind, reloader): ((usize, String), TypeId, Box<Reloader>)| {
            let (loaded, sources) = self.tracing(|assets| reloader(assets, &path));
            let mut cache = self.lock();
            let mut entry = cache.get_mut(&kind).and_then(|entries| entries.get_mut(&path));
            if let Some(entry) = &mut entry {
                entry.sources.extend_from_slice(&sources);
                entry.sources.sort_unstable();
                entry.sources.dedup();
            }
            (path, loaded.map(|asset| entry.map_or((), |entry| entry.asset = asset)))
        };
        stale.into_iter().map(reload).collect()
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
        let (asset, sources) = self.tracing(|assets| A::load(assets, path));
        // A loader may have done without a file that is only late, and what it made must not be kept.
        #[cfg(web)]
        self.files.check_fetched(&sources)?;
        let asset = asset?;
        let entry = Entry { asset: Box::new(asset.clone()), sources, idle: false, awaited: false };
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
        if let Some(entry) = cache.get_mut(&TypeId::of::<A>()).and_then(|entries| entries.get_mut(&normalize(path))) {
            entry.awaited = true;
        }
        Ok(())
    }

    fn cached<A: Asset>(&self, name: &str) -> Option<A> {
        let mut cache = self.lock();
        let entry = cache.get_mut(&TypeId::of::<A>())?.get_mut(name)?;
        entry.idle = false;
        entry.awaited = false;
        if let Some(sources) = &self.sources {
            lock(sources).extend_from_slice(&entry.sources);
        }
        (&*entry.asset as &dyn Any).downcast_ref().cloned()
    }

    /// Drops what has been idle both now and at the last call, so that a bullet's image outlives a lull.
    pub(crate) fn evict_idle(&self) {
        for entries in self.lock().values_mut() {
            entries.retain(|_, entry| {
                let was_idle = std::mem::replace(&mut entry.idle, !entry.awaited && !entry.asset.in_use());
                !(was_idle && entry.idle)
            });
        }
    }

    fn lock(&self) -> MutexGuard<'_, Cache> {
        lock(&self.cache)
    }
}
