//! Ordering functions so that each is like those just before it, since gzip only finds what repeats within 32 KB.

use std::collections::HashMap;

/// The length of the stretches of bytes by which functions are compared.
const PHRASE: usize = 6;
/// A phrase that more functions have is always within reach, and says nothing.
const COMMON: usize = 400;
/// How much a function still counts with each that is placed after it.
const FADE: f32 = 0.9;

/// The places of all `functions`, in their new order.
pub fn by_likeness(functions: &[&[u8]]) -> Vec<usize> {
    let phrases: Vec<Vec<u64>> = functions.iter().map(|function| phrases(function)).collect();
    let mut holders: HashMap<u64, Vec<usize>> = HashMap::new();
    for (place, own) in phrases.iter().enumerate() {
        for &phrase in own {
            holders.entry(phrase).or_default().push(place);
        }
    }
    holders.retain(|_, places| (2..=COMMON).contains(&places.len()));

    // How much each function shares with the last ones placed. A rare phrase counts for more.
    let mut shared = vec![0.0; functions.len()];
    let mut waiting: Vec<usize> = (0..functions.len()).collect();
    let mut order = Vec::new();
    let mut next = 0;
    while !waiting.is_empty() {
        let placed = waiting.remove(next);
        order.push(placed);
        for places in phrases[placed].iter().filter_map(|phrase| holders.get(phrase)) {
            let weight = (places.len() as f32).sqrt().recip();
            for &place in places {
                shared[place] += weight;
            }
        }
        let mut best = 0.0;
        next = 0;
        for (index, &place) in waiting.iter().enumerate() {
            let likeness = shared[place] / (phrases[place].len() + phrases[placed].len() + 1) as f32;
            if likeness > best {
                best = likeness;
                next = index;
            }
            // Numbers that fade for ever become subnormal, which is slow.
            shared[place] = if shared[place] > 1e-6 { shared[place] * FADE } else { 0.0 };
        }
    }
    order
}

/// Each phrase of a function, once.
fn phrases(function: &[u8]) -> Vec<u64> {
    let number = |phrase: &[u8]| phrase.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
    let mut phrases: Vec<u64> = function.windows(PHRASE).map(number).collect();
    phrases.sort_unstable();
    phrases.dedup();
    phrases
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn functions_that_are_alike_become_neighbours() {
        let functions = ["sort the apples", "draw a circle", "sort the pears", "play music", "draw a square"];
        assert_eq!(by_likeness(&functions.map(str::as_bytes)), [0, 2, 1, 4, 3]);
    }

    #[test]
    fn functions_with_nothing_to_compare_keep_their_order() {
        assert!(by_likeness(&[]).is_empty());
        assert_eq!(by_likeness(&[b"", b"end", b""]), [0, 1, 2]);
    }
}
