//! The pixels behind images, and what they tell those who keep a copy.

use super::maps::Links;
use crate::asset::{Pixels, lock};
use crate::base::{Error, Result};
use glam::UVec2;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

/// The pixels behind one or more images.
pub(crate) struct Texture {
    pub size: UVec2,
    /// `None` for a render target, whose pixels exist only on the GPU.
    pixels: Option<Mutex<Pixels>>,
    /// A copy of the pixels for the next edit to work on. It is locked before them.
    spare: Mutex<Option<Pixels>>,
    version: AtomicU64,
    pub(super) links: Mutex<Links>,
    watchers: Mutex<Vec<Sender<Notice>>>,
    /// What took its place when its file was loaded again.
    pub(super) successor: OnceLock<Arc<Texture>>,
}

/// A texture's address. Whoever keeps one also keeps a `Weak`, so that it is not reused.
pub(crate) type TextureKey = usize;

/// What a texture tells the stores that hold it.
#[derive(Clone)]
pub(crate) enum Notice {
    /// The pixels of one of its [planes](Texture::planes) were edited.
    Changed {
        key: TextureKey,
        plane: usize,
        /// The column and row of each [cell](Pixels::CELL) that may differ, or `None` for all.
        cells: Option<Arc<[UVec2]>>,
    },
    /// It has gained or lost a map, or has another.
    Remapped(TextureKey),
    Dropped(TextureKey),
}

impl Texture {
    pub(super) fn new(size: UVec2, pixels: Option<Pixels>) -> Self {
        Self {
            size,
            pixels: pixels.map(Mutex::new),
            spare: Mutex::default(),
            version: AtomicU64::new(0),
            links: Mutex::default(),
            watchers: Mutex::default(),
            successor: OnceLock::new(),
        }
    }

    #[inline]
    pub fn key(&self) -> TextureKey {
        std::ptr::from_ref(self).addr()
    }

    pub fn is_target(&self) -> bool {
        self.pixels.is_none()
    }

    pub fn pixels(&self) -> Option<MutexGuard<'_, Pixels>> {
        self.pixels.as_ref().map(lock)
    }

    /// How often its pixels have been edited.
    pub fn version(&self) -> u64 {
        self.version.load(Ordering::Relaxed)
    }

    pub(super) fn edit(&self, change: impl FnOnce(&mut Pixels)) -> Result<()> {
        let Some(shown) = &self.pixels else {
            return Err(Error::Invalid("a render target cannot be edited; draw into it instead".into()));
        };
        // Working on a copy keeps the lock out of the game's hands, and the picture whole after an error.
        let (mut draft, version) = {
            let mut spare = lock(&self.spare);
            (spare.take().unwrap_or_else(|| lock(shown).clone()), self.version())
        };
        let edit = draft.begin_edit();
        change(&mut draft);
        let cells = draft.end_edit(edit);
        if UVec2::new(draft.width(), draft.height()) != self.size {
            return Err(Error::Invalid("an edit cannot change the size of an image".into()));
        }

        let mut spare = lock(&self.spare);
        // After another edit in the meantime, the draft differs in more than its own cells.
        let cells: Option<Arc<[UVec2]>> = cells.filter(|_| self.version() == version).map(Arc::from);
        *spare = match &cells {
            // Many pictures are edited only once, and those need no spare.
            Some(cells) if version > 0 => {
                lock(shown).copy_cells(&draft, cells);
                Some(draft)
            }
            _ => {
                *lock(shown) = draft;
                None
            }
        };
        self.version.fetch_add(1, Ordering::Relaxed);
        drop(spare);

        for (user, plane) in self.users() {
            user.tell(Notice::Changed { key: user.key(), plane, cells: cells.clone() });
        }
        self.tell(Notice::Changed { key: self.key(), plane: Self::COLOR, cells });
        Ok(())
    }

    pub fn watch(&self, watcher: Sender<Notice>) {
        lock(&self.watchers).push(watcher);
    }

    pub(super) fn tell(&self, notice: Notice) {
        lock(&self.watchers).retain(|watcher| watcher.send(notice.clone()).is_ok());
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        // Maps can have maps, and a long chain of them must not take stack for each link.
        let mut orphans: Vec<_> = self.take_maps().collect();
        while let Some(map) = orphans.pop() {
            if Arc::strong_count(&map) == 1 {
                orphans.extend(map.take_maps());
            }
        }
        self.tell(Notice::Dropped(self.key()));
    }
}
