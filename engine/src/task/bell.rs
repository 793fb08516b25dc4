//! Wakers that say which of many futures wants to be polled.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Wake, Waker};

struct Board<K> {
    keys: Vec<K>,
    /// Is woken in turn, if the futures are parts of another.
    outer: Option<Waker>,
}

/// The keys of the bells that have rung, in order.
pub(super) struct Rung<K>(Arc<Mutex<Board<K>>>);

impl<K> Default for Rung<K> {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(Board { keys: Vec::new(), outer: None })))
    }
}

impl<K> Rung<K> {
    pub fn take(&self) -> Vec<K> {
        std::mem::take(&mut self.lock().keys)
    }

    /// Has `outer` woken whenever one of the bells rings.
    pub fn forward_to(&self, outer: &Waker) {
        self.lock().outer = Some(outer.clone());
    }

    fn lock(&self) -> MutexGuard<'_, Board<K>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The waker of one future. It rings at most once between two polls.
pub(super) struct Bell<K> {
    key: K,
    has_rung: AtomicBool,
    rung: Rung<K>,
}

impl<K: Copy + Send + Sync + 'static> Bell<K> {
    pub fn new(key: K, rung: &Rung<K>) -> Arc<Self> {
        Arc::new(Self { key, has_rung: AtomicBool::new(false), rung: Rung(rung.0.clone()) })
    }

    pub fn has_rung(&self) -> bool {
        self.has_rung.load(Ordering::SeqCst)
    }

    /// Lets it ring again, and returns the waker to poll its future with.
    pub fn reset(self: &Arc<Self>) -> Waker {
        self.has_rung.store(false, Ordering::SeqCst);
        self.clone().into()
    }

    /// Whether `waker` is this bell's.
    pub fn is_behind(self: &Arc<Self>, waker: &Waker) -> bool {
        std::ptr::addr_eq(waker.data(), Arc::as_ptr(self))
    }
}

impl<K: Copy> Wake for Bell<K> {
    fn wake(self: Arc<Self>) {
        if self.has_rung.swap(true, Ordering::SeqCst) {
            return;
        }
        let mut board = self.rung.lock();
        board.keys.push(self.key);
        let outer = board.outer.clone();
        drop(board);
        if let Some(outer) = outer {
            outer.wake();
        }
    }
}
