//! Reading a tileset's terrain sets, in the forms of today and of before Tiled 1.5.

use super::list;
use super::tileset::local_id;
use crate::base::Result;
use crate::format::{Data, Field};
use crate::tiled::terrain::Marks;
use crate::tiled::{Terrain, TerrainSet};

pub(super) fn read(tileset: &Field) -> Result<Vec<TerrainSet>> {
    let mut sets = Vec::from_iter(terrain_types(tileset)?);
    let holder = if tileset.is_element() { tileset.get("wangsets") } else { tileset.clone() };
    for set in list(&holder, "wangsets", "wangset") {
        sets.push(wang_set(&set)?);
    }
    let allowed = |key| tileset.get("transformations").get(key).flag_or(false);
    for set in &mut sets {
        set.flips[0] |= allowed("hflip")?;
        set.flips[1] |= allowed("vflip")?;
        set.rotates |= allowed("rotate")?;
        set.prefers_untransformed |= allowed("preferuntransformed")?;
    }
    Ok(sets)
}

/// The numbers in a list, or in text with commas between them. One that is left out is -1.
fn numbers(field: &Field) -> Result<Vec<i32>> {
    let Data::Text(text) = field.data else { return field.members().map(|number| number.whole()).collect() };
    let parse = |word: &str| if word.is_empty() { Some(-1) } else { word.parse().ok() };
    let numbers: Option<_> = text.split(',').map(|word| parse(word.trim())).collect();
    numbers.ok_or_else(|| field.error("it is not a list of terrains"))
}

/// The one set of corners that the oldest tilesets have, in which each tile names its own four terrains.
fn terrain_types(tileset: &Field) -> Result<Option<TerrainSet>> {
    let holder = if tileset.is_element() { tileset.get("terraintypes") } else { tileset.clone() };
    let names = list(&holder, "terrains", "terrain").map(|terrain| terrain.get("name").text_or_empty());
    let mut set = TerrainSet::new("Terrains", names, []);
    if set.terrains.is_empty() {
        return Ok(None);
    }
    for tile in list(tileset, "tiles", "tile") {
        // Tiled passes over a tile that does not name four terrains that there are.
        let mark = |index: i32| {
            u8::try_from(index.saturating_add(1)).ok().filter(|&mark| usize::from(mark) <= set.terrains.len())
        };
        let corners: Option<Vec<u8>> = numbers(&tile.get("terrain"))?.into_iter().map(mark).collect();
        if let Some(&[top_left, top_right, bottom_left, bottom_right]) = corners.as_deref() {
            set.tiles.push((local_id(&tile, "id")?, [0, top_right, 0, bottom_right, 0, bottom_left, 0, top_left]));
        }
    }
    set.check().map_err(|cause| holder.error(cause))?;
    Ok(Some(set))
}

fn wang_set(field: &Field) -> Result<TerrainSet> {
    let mut set = TerrainSet::new(field.get("name").text_or_empty(), [""; 0], []);
    for color in list(field, "colors", "wangcolor") {
        set.terrains.push(terrain(&color)?);
    }
    // Sides and corners once had a list each. Those of one name become one terrain.
    let mut old_lists = [Vec::new(), Vec::new()];
    for (old, (key, tag)) in
        old_lists.iter_mut().zip([("edgecolors", "wangedgecolor"), ("cornercolors", "wangcornercolor")])
    {
        for color in list(field, key, tag).take(usize::from(u8::MAX) + 1) {
            let new = terrain(&color)?;
            let known = set.terrains.iter().position(|known| !new.name.is_empty() && known.name == new.name);
            old.push(known.unwrap_or(set.terrains.len()) + 1);
            if known.is_none() {
                set.terrains.push(new);
            }
        }
    }
    let counts = match field.get("type").text_or_empty() {
        "edge" => [true, false],
        "corner" => [false, true],
        _ if old_lists.iter().any(|old| !old.is_empty()) => old_lists.each_ref().map(|old| !old.is_empty()),
        _ => [true, true],
    };
    for tile in list(field, "wangtiles", "wangtile") {
        // A tile was once listed again for each way in which it could be flipped.
        let [flip_x, flip_y, diagonal] = ["hflip", "vflip", "dflip"].map(|key| tile.get(key).flag_or(false));
        let (flip_x, flip_y, diagonal) = (flip_x?, flip_y?, diagonal?);
        if flip_x || flip_y || diagonal {
            set.flips[0] |= flip_x;
            set.flips[1] |= flip_y;
            set.rotates |= diagonal;
            set.prefers_untransformed = true;
            continue;
        }
        let mut marks = wang_id(&tile.get("wangid"))?;
        for (index, mark) in marks.iter_mut().enumerate().filter(|(_, mark)| **mark != 0) {
            let renumbered = old_lists[index % 2].get(usize::from(*mark) - 1).map_or(*mark, |&number| number as u8);
            *mark = if counts[index % 2] { renumbered } else { 0 };
        }
        set.tiles.push((local_id(&tile, "tileid")?, marks));
    }
    set.check().map_err(|cause| field.error(cause))?;
    Ok(set)
}

fn terrain(color: &Field) -> Result<Terrain> {
    Ok(Terrain {
        name: color.get("name").text_or_empty().into(),
        probability: color.get("probability").number_or(1.0)?.max(0.0),
    })
}

/// Eight numbers, or as XML once had them, eight hexadecimal digits with the top side last.
fn wang_id(field: &Field) -> Result<Marks> {
    let marks = match field.data {
        Data::Text(text) if !text.contains(',') => {
            let digits = u32::from_str_radix(text.trim().trim_start_matches("0x"), 16).ok();
            digits.map(|digits| std::array::from_fn(|index| (digits >> (4 * index) & 0xf) as u8))
        }
        _ => {
            let marks: Option<Vec<u8>> = numbers(field)?.into_iter().map(|mark| mark.try_into().ok()).collect();
            marks.and_then(|marks| marks.try_into().ok())
        }
    };
    marks.ok_or_else(|| field.error("it does not name eight terrains"))
}
