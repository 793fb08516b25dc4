//! Asking for memory ahead of its use. A frame starts with little in the cache, and many loops wait on that alone.

/// Has `items[index]` brought to the cache, without waiting for it. An index past the end does no harm,
/// but asking for an address that is not mapped is slow.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    prefetch_index::prefetch_index(items, index);
}

/// Has all of `items[index]` brought to the cache, for an item that may span several cache lines.
#[inline(always)]
pub(crate) fn prefetch_whole<T>(items: &[T], index: usize) {
    let start = Ahead::of(items).skip::<T>(index);
    let last = size_of::<T>().saturating_sub(align_of::<T>());
    let mut offset = 0;
    // A line hardly ever lies wholly between the last two.
    while offset + 8 <= last {
        start.fetch::<u8>(offset);
        offset += 64;
    }
    start.fetch::<u8>(last);
}

/// The address of items that are to be fetched later. It borrows nothing, and can do no harm if they are gone by then.
#[derive(Clone, Copy)]
pub(crate) struct Ahead(usize);

impl Ahead {
    #[inline(always)]
    pub fn of<T>(items: &[T]) -> Self {
        Self(items.as_ptr().addr())
    }

    #[inline(always)]
    pub fn at<T: ?Sized>(item: *const T) -> Self {
        Self(item.addr())
    }

    #[inline(always)]
    pub fn skip<T>(self, count: usize) -> Self {
        Self(self.0.wrapping_add(count.wrapping_mul(size_of::<T>())))
    }

    #[inline(always)]
    pub fn fetch<T>(self, index: usize) {
        // The crate takes any offset from any slice, and an empty slice of bytes lets that be counted in bytes.
        let bytes: &[u8] = &[];
        prefetch(bytes, self.skip::<T>(index).0.wrapping_sub(bytes.as_ptr().addr()));
    }
}
