//! Asking for memory ahead of its use. A frame starts with little in the cache, and many loops wait on that alone.

/// Has `items[index]` brought to the cache, without waiting for it. An index past the end does no harm.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    prefetch_index::prefetch_index(items, index);
}

/// Has all of `items[index]` brought to the cache, for an item that may span several cache lines.
#[inline(always)]
pub(crate) fn prefetch_whole<T>(items: &[T], index: usize) {
    // The crate takes any offset from any slice, and an empty slice of bytes lets that be counted in bytes.
    let bytes: &[u8] = &[];
    let start = items.as_ptr().wrapping_add(index).addr().wrapping_sub(bytes.as_ptr().addr());
    for offset in (0..size_of::<T>() + 63).step_by(64) {
        prefetch(bytes, start.wrapping_add(offset.min(size_of::<T>() - 1)));
    }
}
