//! Reading the values of an IntGrid layer.

use super::Reader;
use super::instance::Instance;
use super::planes::cells_taken;
use super::tilesets::Tilesets;
use super::values::{list, whole_in};
use crate::base::Result;
use crate::tiled::{Cells, Layer, TileInfo};
use glam::{IVec2, UVec2};
use std::collections::BTreeSet;

impl Reader<'_> {
    /// The values of an IntGrid, as tiles that have no pictures.
    pub(super) fn int_grid(&mut self, layer: &Instance, tilesets: &mut Tilesets) -> Result<Layer> {
        self.spend(cells_taken(layer.size), &layer.field)?;
        let filled = filled_cells(layer)?;
        let defined = &layer.definition.values;
        let values: BTreeSet<u32> = defined.keys().copied().chain(filled.iter().map(|&(_, value)| value)).collect();
        let values: Vec<u32> = values.into_iter().collect();
        let describe = |value: &u32| {
            let (class, mut properties) = defined.get(value).cloned().unwrap_or_default();
            properties.set("value", f64::from(*value));
            TileInfo { class, properties, ..TileInfo::default() }
        };
        // Each level repeats these, so they count too.
        self.spend(values.len() as u64 * 256, &layer.field)?;
        let first = tilesets.add_tiles(layer.name, values.iter().map(describe).collect(), false, &layer.field)?;
        let mut cells = Cells::default();
        for (cell, value) in filled {
            cells.set(cell, first + values.partition_point(|&other| other < value) as u32);
        }
        Ok(layer.with_cells(cells))
    }
}

/// Each cell of an IntGrid that has a value.
fn filled_cells(layer: &Instance) -> Result<Vec<(IVec2, u32)>> {
    let UVec2 { x: width, y: height } = layer.size;
    let cell = |index: u32| UVec2::new(index % width, index / width).as_ivec2();
    let mut filled = Vec::new();
    let (all, sparse) = (layer.field.get("intGridCsv"), layer.field.get("intGrid"));
    // Before 0.8 only the filled cells were listed, and values counted from 0.
    if !all.exists() && sparse.exists() {
        for entry in list(&sparse)? {
            let index: u32 = entry.get("coordId").whole()?;
            if index >= width * height {
                return Err(entry.error(format!("the cell {index} is outside a layer of {width} by {height}")));
            }
            filled.push((cell(index), whole_in(&entry.get("v"), 0..=u32::MAX - 1)? + 1));
        }
        return Ok(filled);
    }
    let (count, needed) = (list(&all)?.count(), width * height);
    if count != needed as usize {
        return Err(all.error(format!("it holds {count} values, where {width} by {height} needs {needed}")));
    }
    for (value, index) in all.members().zip(0..) {
        match value.whole()? {
            0 => {}
            value => filled.push((cell(index), value)),
        }
    }
    Ok(filled)
}
