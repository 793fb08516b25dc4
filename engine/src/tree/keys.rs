//! Sorting many nodes by one number each, in about half the time of a comparison sort or a radix sort.
//!
//! The keys are dealt into buckets by their values, about two to a bucket, which leaves little for an insertion sort.

use crate::base::prefetch;

const SIGN: u32 = 1 << 31;
/// Fewer keys than this are not worth dealing.
const FEW: usize = 256;
/// A bucket with more keys is sorted alone, so that no clump can make the insertion sort slow.
const CROWDED: u32 = 24;

/// One number that sorts by `value` and then by `place`, which is its low half.
#[inline(always)]
pub(super) fn key(value: i32, place: u32) -> u64 {
    u64::from(value as u32 ^ SIGN) << 32 | u64::from(place)
}

#[inline(always)]
pub(super) fn value(key: u64) -> i32 {
    ((key >> 32) as u32 ^ SIGN) as i32
}

/// Buffers kept so that a steady frame allocates nothing.
#[derive(Default)]
pub(super) struct Sorter {
    /// For each key.
    buckets: Vec<u32>,
    /// By bucket: first how many keys it has, and then where the next goes.
    counts: Vec<u32>,
    crowded: Vec<(u32, u32)>,
    dealt: Vec<u64>,
}

impl Sorter {
    /// Sorts `keys`. `measure` gives the quantity that a value stands for, and must not fall as the value rises.
    #[inline(never)]
    pub fn sort(&mut self, keys: &mut [u64], measure: impl Fn(i32) -> f32) {
        if keys.len() < FEW {
            keys.sort_unstable();
            return;
        }
        // Whatever lies beyond the range of a sample goes to the bucket at that end.
        let sample = keys.iter().step_by(keys.len() / FEW).copied();
        let (low, high) = sample.fold((u64::MAX, 0), |(low, high), key| (low.min(key), high.max(key)));
        let (low, last) = (measure(value(low)), (keys.len() / 2).min(1 << 22));
        let scale = last as f32 / (measure(value(high)) - low);
        if !scale.is_normal() {
            keys.sort_unstable();
            return;
        }
        let bucket = |&key: &u64| {
            let place = (measure(value(key)) - low) * scale;
            // NaN goes last. Adding 2^23 leaves the rounded value in the low bits, with no slow conversion.
            let place = if place < last as f32 { place } else { last as f32 };
            (if place > 0.0 { place } else { 0.0 } + 8_388_608.0).to_bits() & 0x7f_ffff
        };
        self.buckets.clear();
        self.buckets.extend(keys.iter().map(bucket));

        self.counts.clear();
        self.counts.resize(last + 1, 0);
        let counts = &mut self.counts[..];
        for &bucket in &self.buckets {
            counts[bucket as usize] += 1;
        }
        self.crowded.reserve(keys.len() / CROWDED as usize);
        let mut end = 0;
        for count in &mut *counts {
            if *count > CROWDED {
                self.crowded.push((end, end + *count));
            }
            end += std::mem::replace(count, end);
        }
        self.dealt.resize(self.dealt.len().max(keys.len()), 0);
        let dealt = &mut self.dealt[..keys.len()];
        for (place, (&key, &bucket)) in keys.iter().zip(&self.buckets).enumerate() {
            // Keys mostly stay near where they were.
            prefetch(dealt, dealt.len().min(place + 4096));
            let next = &mut counts[bucket as usize];
            dealt[*next as usize] = key;
            *next += 1;
        }
        for (start, end) in self.crowded.drain(..) {
            dealt[start as usize..end as usize].sort_unstable();
        }
        insert_all(dealt, keys);
    }
}

/// An insertion sort of at least two keys into `to`. The greatest two so far are held back, so that a key which belongs
/// no further back than that takes no branch.
fn insert_all(from: &[u64], to: &mut [u64]) {
    let (mut second, mut greatest) = (from[0].min(from[1]), from[0].max(from[1]));
    let mut written = 0;
    for (mut place, &key) in from[2..].iter().enumerate() {
        let (least, other) = (second.min(key), second.max(key));
        (second, greatest) = (greatest.min(other), greatest.max(other));
        if least < written {
            while place > 0 && to[place - 1] > least {
                to[place] = to[place - 1];
                place -= 1;
            }
        } else {
            written = least;
        }
        to[place] = least;
    }
    to[from.len() - 2..].copy_from_slice(&[second, greatest]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_come_out_in_order_however_their_values_are_spread() {
        let noise = |place: u32| place.wrapping_mul(0x9e37_79b9).rotate_left(13).wrapping_mul(0x85eb_ca6b) as i32;
        let spreads: [&dyn Fn(u32) -> i32; 7] = [
            &noise,
            &|place| noise(place) % 1000,
            &|place| noise(place) % 3,
            &|place| noise(place) >> (place % 32),
            &|place| if place == 9 { i32::MIN } else { noise(place) % 5000 },
            &|place| -(place as i32),
            &|_| 7,
        ];
        let mut sorter = Sorter::default();
        for (spread, count) in spreads.into_iter().flat_map(|spread| [0, 1, 255, 256, 5000].map(|n| (spread, n))) {
            let mut keys: Vec<u64> = (0..count).map(|place| key(spread(place), place)).collect();
            let mut expected = keys.clone();
            expected.sort_by_key(|&key| value(key));
            sorter.sort(&mut keys, |value| value as f32);
            assert_eq!(keys, expected);
        }
    }
}
