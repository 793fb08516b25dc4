//! Values by small keys. Unlike a slab, it can have a value fetched ahead, and keep the key of one that is lent out.

use super::prefetch_whole;

pub(crate) struct Shelf<T> {
    /// By key.
    pub all: Vec<Option<T>>,
    free: Vec<u32>,
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self { all: Vec::new(), free: Vec::new() }
    }
}

impl<T> Shelf<T> {
    /// How many keys are in use.
    pub fn len(&self) -> usize {
        self.all.len() - self.free.len()
    }

    /// The key that the next value will get.
    pub fn next_key(&self) -> u32 {
        self.free.last().copied().unwrap_or(self.all.len() as u32)
    }

    pub fn insert(&mut self, value: T) -> u32 {
        let key = self.next_key();
        match self.free.pop() {
            Some(_) => self.all[key as usize] = Some(value),
            None => self.all.push(Some(value)),
        }
        self.prefetch(self.next_key());
        key
    }

    /// Frees a key that is in use, and returns its value unless that is lent out.
    pub fn remove(&mut self, key: u32) -> Option<T> {
        self.free.push(key);
        self.all[key as usize].take()
    }

    #[inline]
    pub fn get(&self, key: u32) -> Option<&T> {
        self.all.get(key as usize)?.as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, key: u32) -> Option<&mut T> {
        self.all.get_mut(key as usize)?.as_mut()
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u32) {
        prefetch_whole(&self.all, key as usize);
    }
}
