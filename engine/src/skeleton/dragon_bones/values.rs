//! The values that occur all over a file: lists, names, points, transforms and colours.

use super::At;
use crate::base::{Color, Result};
use crate::format::{Data, Field};
use crate::skeleton::mix::shortest;
use crate::skeleton::names::Names;
use glam::{Affine2, Vec2};

/// Turns a point over, between y down and y up.
pub(super) const FLIP: Vec2 = Vec2::new(1.0, -1.0);

/// The items of the list under `key`, which may be absent.
pub(super) fn list<'a>(outer: &Field<'a>, key: &'a str) -> Result<impl Iterator<Item = Field<'a>> + use<'a>> {
    let field = outer.get(key);
    if matches!(field.data, Data::Null | Data::List(_)) {
        Ok(field.members())
    } else {
        Err(field.error("it is not a list"))
    }
}

/// The list under `key`, with each item as `read` takes it.
pub(super) fn all<'a, T>(outer: &Field<'a>, key: &'a str, read: impl Fn(&Field<'a>) -> Result<T>) -> Result<Vec<T>> {
    list(outer, key)?.map(|item| read(&item)).collect()
}

/// A list of numbers that come in groups of `N`.
pub(super) fn groups<'a, T: Copy, const N: usize>(
    outer: &Field<'a>,
    key: &'a str,
    read: impl Fn(&Field<'a>) -> Result<T>,
) -> Result<Vec<[T; N]>> {
    let numbers = all(outer, key, read)?;
    match numbers.as_chunks() {
        (groups, []) => Ok(groups.to_vec()),
        _ => Err(outer.get(key).error(format!("it has {} numbers, which is not a multiple of {N}", numbers.len()))),
    }
}

pub(super) fn points<'a>(outer: &Field<'a>, key: &'a str) -> Result<Vec<Vec2>> {
    Ok(groups(outer, key, Field::number)?.into_iter().map(|point| Vec2::from(point) * FLIP).collect())
}

/// The number of the name that `field` holds.
pub(super) fn named(field: &Field, names: &Names) -> Result<usize> {
    names.find(field.text()?).at(field)
}

/// The text of `field`, unless it is absent or empty.
pub(super) fn filled<'a>(field: &Field<'a>) -> Option<&'a str> {
    Some(field.text_or_empty()).filter(|text| !text.is_empty())
}

/// A number that may not be negative.
pub(super) fn amount(field: &Field, default: f32) -> Result<f32> {
    let number = field.number_or(default)?;
    if number < 0.0 { Err(field.error(format!("{number} is negative"))) } else { Ok(number) }
}

pub(super) fn frame_rate(outer: &Field, default: f32) -> Result<f32> {
    let rate = amount(&outer.get("frameRate"), 0.0)?;
    Ok(if rate == 0.0 { default } else { rate })
}

pub(super) fn position(field: &Field) -> Result<Vec2> {
    Ok(field.pair_or(["x", "y"], 0.0)? * FLIP)
}

/// The rotation and the skew of a transform, in degrees, clockwise.
pub(super) fn degrees(transform: &Field) -> Result<Vec2> {
    if transform.get("rotate").exists() || transform.get("skew").exists() {
        return transform.pair_or(["rotate", "skew"], 0.0);
    }
    let Vec2 { x: of_y_axis, y: of_x_axis } = transform.pair_or(["skX", "skY"], 0.0)?;
    Ok(Vec2::new(of_x_axis, shortest((of_y_axis - of_x_axis).to_radians()).to_degrees()))
}

/// Angles as they are kept, from those of the file.
pub(super) fn radians(degrees: Vec2) -> Vec2 {
    -degrees.map(f32::to_radians)
}

pub(super) fn scale(transform: &Field) -> Result<Vec2> {
    transform.pair_or(["scX", "scY"], 1.0)
}

/// The channels of a bone, from a transform.
pub(super) fn channels(transform: &Field) -> Result<[Vec2; 3]> {
    Ok([position(transform)?, radians(degrees(transform)?), scale(transform)?])
}

pub(super) fn matrix([a, b, c, d, x, y]: [f32; 6]) -> Affine2 {
    Affine2::from_cols_array(&[a, -b, -c, d, x, -y])
}

/// The multipliers of a colour. Its offsets are left out, since a tint cannot add.
pub(super) fn color(field: &Field) -> Result<Color> {
    let [red, green, blue, alpha] = ["rM", "gM", "bM", "aM"].map(|key| field.get(key).number_or(100.0));
    Ok(Color::rgb(red? / 100.0, green? / 100.0, blue? / 100.0).with_alpha(alpha? / 100.0))
}

/// One of `choices`, which is written by its name or by its number. If it is absent, it is the first.
pub(super) fn choice<T: Copy>(field: &Field, choices: &[(&str, T)]) -> Result<T> {
    let numbered = if let Data::Number(_) = field.data { choices.get(field.whole::<usize>()?) } else { None };
    let found = numbered.or_else(|| choices.iter().find(|own| own.0.eq_ignore_ascii_case(field.text_or_empty())));
    found.map_or_else(|| field.one_of(choices), |found| Ok(found.1))
}
