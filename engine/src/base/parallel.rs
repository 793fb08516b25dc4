//! Spreading a large loop over all cores. Each item is worked out alone, so the result is the same on any number.

#[cfg(threads)]
use rayon::prelude::*;

/// With fewer sprites or particles than this, waking other threads costs about what it saves.
pub(crate) const MANY: usize = 500_000;

/// The threads, if `work` sprites or particles are worth them and there is more than one.
#[cfg(threads)]
fn pool(work: usize) -> Option<&'static rayon::ThreadPool> {
    static POOL: std::sync::LazyLock<Option<rayon::ThreadPool>> = std::sync::LazyLock::new(|| {
        rayon::ThreadPoolBuilder::new().thread_name(|number| format!("worker {number}")).build().ok()
    });
    if work < MANY { None } else { POOL.as_ref().filter(|pool| pool.current_num_threads() > 1) }
}

/// Calls `change` with pieces of `items` that together cover them all, each with the index at which it starts.
///
/// From 500,000 items up, the pieces are spread over all cores, which is where that begins to pay for work as light as
/// moving a particle. With fewer, or without the feature `threads`, there is one piece. Work out each item alone, so
/// that a game plays the same on any number of cores.
#[inline]
pub fn in_parallel<T: Send>(items: &mut [T], change: impl Fn(usize, &mut [T]) + Sync) {
    for_pieces(items, 1, change);
}

/// As [`in_parallel`], for items that each cost as much as `weight` sprites.
#[cfg_attr(not(threads), allow(unused_variables, reason = "there is nothing to decide"))]
#[inline]
pub(crate) fn for_pieces<T: Send>(items: &mut [T], weight: usize, change: impl Fn(usize, &mut [T]) + Sync) {
    #[cfg(threads)]
    if let Some(pool) = pool(items.len() * weight) {
        let length = 8192usize.div_ceil(weight);
        pool.install(|| {
            items.par_chunks_mut(length).enumerate().for_each(|(piece, items)| change(piece * length, items))
        });
        return;
    }
    change(0, items);
}

/// Appends what `make` gives for each number below `count`.
#[inline]
pub(crate) fn extend<T: Send>(items: &mut Vec<T>, count: usize, make: impl Fn(usize) -> T + Sync) {
    #[cfg(threads)]
    if let Some(pool) = pool(count) {
        pool.install(|| items.par_extend((0..count).into_par_iter().with_min_len(8192).map(&make)));
        return;
    }
    items.extend((0..count).map(make));
}
