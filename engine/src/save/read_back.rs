//! Finding what a save would change, by comparing a value with the copy that is read back from it.
//!
//! The file does not name the variants of untagged enums, the types of numbers, or what was flattened or left out. Reading
//! guesses them, and a wrong guess gives the same data as another type. A game that clamps, sorts or resets what it reads
//! gives other data of the same type. So both values are counted as [`Mark`]s, which have no order, and the fault is a slot
//! where the copy has lost one type and gained another.

use super::marks::{Counts, Mark, Marker, Role};
use serde::Serialize;
use std::fmt;

type Value<'a> = &'a dyn Fn(&mut Marker) -> fmt::Result;

/// Where `copy` was misread, how, and what to do about it.
pub(super) fn misreading<T: Serialize>(value: &T, copy: &T) -> Option<String> {
    compare(&|marker| value.serialize(marker), &|marker| copy.serialize(marker))
}

fn compare(value: Value, copy: Value) -> Option<String> {
    // How many more of each mark the value has than the copy.
    let mut surplus = Counts::default();
    for (side, step) in [(value, 1), (copy, -1)] {
        // A copy that cannot be serialised is the game's own work, and cannot be compared.
        side(&mut Marker::new(false, &mut |mark, _| *surplus.at(mark.key()) += step)).ok()?;
    }
    if surplus.are_zero() {
        return None;
    }

    // For each slot, the number from 1 in `gains` of a type that the copy has gained there.
    let (mut gained, mut gains) = (Counts::default(), Vec::new());
    let mut note_gain = |mark: Mark, _: &str| {
        let count = *surplus.at(mark.key());
        // In a set, a key that is misread as one that is there already leaves no gain.
        if count < 0 || (count == 0 && mark.role == Role::Key) {
            gains.push(mark.what);
            *gained.at(mark.slot) = gains.len() as i32;
        }
    };
    copy(&mut Marker::new(false, &mut note_gain)).ok()?;

    let mut fault = None;
    let mut blame = |mark: Mark, path: &str| {
        if fault.is_none() && mark.role != Role::Written && *surplus.at(mark.key()) > 0 {
            let gain = (*gained.at(mark.slot) as usize).checked_sub(1);
            fault = gain.map(|index| explain(path, mark, gains[index]));
        }
    };
    value(&mut Marker::new(true, &mut blame)).ok()?;
    fault
}

fn explain(path: &str, mark: Mark, read: &str) -> String {
    if mark.role == Role::LeftOut {
        return format!(
            "`value{path}` is left out by `skip_serializing_if`, and would read back as something else; \
             give it a `default` that is the value left out"
        );
    }
    let other = if read == mark.what { "another " } else { "" };
    format!(
        "`value{path}` would read back as {other}`{read}`, not as this `{}`, because the file does not say which it is; \
         tag the enum in place of `untagged`, or use a plain field in place of `flatten` or `skip_serializing_if`",
        mark.what
    )
}
