//! The small values that an LDtk file is made of.

use crate::base::{Color, Result};
use crate::format::{Data, Field};
use glam::{IVec2, UVec2, Vec2};
use std::ops::RangeInclusive;

/// The most pixels along a side of a level, and the most cells along a side of a layer.
pub(super) const MAX_SIDE: u32 = 1 << 20;
/// The most pixels along a side of a cell or a tile.
pub(super) const MAX_CELL: u32 = 8192;
/// Where anything may lie, in pixels from the corner of its level or layer.
pub(super) const PLACES: RangeInclusive<f32> = -(MAX_SIDE as f32)..=MAX_SIDE as f32;

/// The items of a list, which has none if it is absent.
pub(super) fn list<'a>(field: &Field<'a>) -> Result<impl Iterator<Item = Field<'a>> + use<'a>> {
    match field.data {
        Data::List(_) | Data::Null => Ok(field.members()),
        _ => Err(field.error("it is not a list")),
    }
}

pub(super) fn required(field: Field) -> Result<Field> {
    if field.exists() { Ok(field) } else { Err(field.error("it is missing")) }
}

pub(super) fn whole_in(field: &Field, range: RangeInclusive<u32>) -> Result<u32> {
    let number = field.whole()?;
    if !range.contains(&number) {
        return Err(field.error(format!("{number} is not from {} to {}", range.start(), range.end())));
    }
    Ok(number)
}

pub(super) fn number_in(field: &Field, range: RangeInclusive<f32>, default: f32) -> Result<f32> {
    let number = field.number_or(default)?;
    if !range.contains(&number) {
        return Err(field.error(format!("{number} is not from {} to {}", range.start(), range.end())));
    }
    Ok(number)
}

/// Two entries of `owner` as a pair.
pub(super) fn pair_in(owner: &Field, keys: [&str; 2], range: RangeInclusive<f32>, default: f32) -> Result<Vec2> {
    let [x, y] = keys.map(|key| number_in(&owner.get(key), range.clone(), default));
    Ok(Vec2::new(x?, y?))
}

/// Two entries of `owner` as a size.
pub(super) fn size_in(owner: &Field, keys: [&str; 2], range: RangeInclusive<u32>) -> Result<UVec2> {
    let [x, y] = keys.map(|key| whole_in(&owner.get(key), range.clone()));
    Ok(UVec2::new(x?, y?))
}

/// A list of `N` numbers, each within [`PLACES`].
pub(super) fn numbers<const N: usize>(field: &Field) -> Result<[f32; N]> {
    if !matches!(field.data, Data::List(items) if items.len() == N) {
        return Err(field.error(format!("it is not a list of {N} numbers")));
    }
    let mut numbers = [0.0; N];
    for (number, item) in numbers.iter_mut().zip(field.members()) {
        *number = number_in(&required(item)?, PLACES, 0.0)?;
    }
    Ok(numbers)
}

pub(super) fn cell(point: &Field) -> Result<IVec2> {
    Ok(IVec2::new(point.get("cx").whole()?, point.get("cy").whole()?))
}

/// A colour written `#RRGGBB`, unless it is absent.
pub(super) fn color(field: &Field) -> Result<Option<Color>> {
    if !field.exists() {
        return Ok(None);
    }
    let digits = field.text()?.trim().trim_start_matches('#');
    match u32::from_str_radix(digits, 16) {
        Ok(rgb) if digits.len() == 6 => Ok(Some(Color::hex(rgb))),
        _ => Err(field.error(format!("\"{digits:.20}\" is not a colour"))),
    }
}

/// The iid under the first key, or else the uid under the second, which is all that LDtk had before 1.0.
pub(super) fn iid(owner: &Field, [iid, uid]: [&str; 2]) -> Result<String> {
    match owner.get(iid).present() {
        Some(iid) => Ok(iid.text()?.into()),
        None => Ok(owner.get(uid).whole::<i64>()?.to_string()),
    }
}
