//! Spreading a large loop over all cores. Each item is worked out alone, so the result is the same on any number.

#[cfg(threads)]
use rayon::prelude::*;

/// With fewer sprites than this, waking other threads costs about what it saves.
pub(crate) const MANY: usize = 500_000;

/// The threads, if `work` sprites are worth them and there is more than one.
#[cfg(threads)]
fn pool(work: usize) -> Option<&'static rayon::ThreadPool> {
    static POOL: std::sync::LazyLock<Option<rayon::ThreadPool>> = std::sync::LazyLock::new(|| {
        rayon::ThreadPoolBuilder::new().thread_name(|number| format!("worker {number}")).build().ok()
    });
    if work < MANY { None } else { POOL.as_ref().filter(|pool| pool.current_num_threads() > 1) }
}

/// Calls `change` with pieces of `items` that together cover them all, on all cores if that is worth it. Each item costs
/// as much as `weight` sprites.
#[cfg_attr(not(threads), allow(unused_variables, reason = "there is nothing to decide"))]
#[inline]
pub(crate) fn for_pieces<T: Send>(items: &mut [T], weight: usize, change: impl Fn(&mut [T]) + Sync) {
    #[cfg(threads)]
    if let Some(pool) = pool(items.len() * weight) {
        pool.install(|| items.par_chunks_mut(8192usize.div_ceil(weight)).for_each(&change));
        return;
    }
    change(items);
}
