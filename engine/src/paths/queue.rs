//! The cells that a search has yet to look at, cheapest first.

/// A radix heap. It needs keys that are never less than the last one taken, and in return pushes in constant time.
/// Among equals the newest comes first, which drives a search on towards its goal.
#[derive(Clone)]
pub(super) struct Queue {
    last: u64,
    /// Keys with their cells, by the highest bit in which they differ from `last`.
    buckets: [Vec<(u64, u32)>; 64],
    /// A bit for each bucket that may hold something.
    filled: u64,
}

impl Default for Queue {
    fn default() -> Self {
        Self { last: 0, buckets: std::array::from_fn(|_| Vec::new()), filled: 0 }
    }
}

impl Queue {
    pub fn clear(&mut self) {
        while self.filled != 0 {
            self.buckets[self.filled.trailing_zeros() as usize].clear();
            self.filled &= self.filled - 1;
        }
        self.last = 0;
    }

    #[inline]
    pub fn push(&mut self, key: u64, index: usize) {
        let key = key.max(self.last);
        let bucket = (u64::BITS - (key ^ self.last).leading_zeros()) as usize;
        self.buckets[bucket].push((key, index as u32));
        self.filled |= 1 << bucket;
    }

    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        if self.buckets[0].is_empty() {
            self.advance()?;
        }
        self.buckets[0].pop().map(|(_, index)| index as usize)
    }

    /// Moves on to the least key that is left, and spreads its bucket over the lower ones.
    fn advance(&mut self) -> Option<()> {
        self.filled &= !1;
        let lowest = self.filled.trailing_zeros() as usize;
        let mut bucket = std::mem::take(self.buckets.get_mut(lowest)?);
        self.filled &= self.filled - 1;
        self.last = bucket.iter().map(|entry| entry.0).min()?;
        for &(key, index) in &bucket {
            self.push(key, index as usize);
        }
        bucket.clear();
        self.buckets[lowest] = bucket;
        Some(())
    }
}
