//! Reading and editing the cells of a layer, and painting terrain on them.

use crate::script::bind::*;
use crate::script::limits::{Charge, reserve};
use crate::tiled::{self, Grid, Tile};
use crate::{Director, IVec2, Id, TileLayer, TileMap, TiledMap, UVec2};
use mlua::{Function, Value};
use std::cell::RefCell;
use std::rc::Rc;

/// What the engine is taken to need for a cell in a list, and for one that a brush paints, with those around it.
const CELL_BYTES: usize = 128;

#[derive(Clone)]
pub(in crate::script::api) enum Cells {
    /// The script's own, with the charge for their memory once they have been edited.
    Own(Rc<RefCell<(tiled::Cells, Option<Charge>)>>),
    /// Those that a node shows, so that `layer.cells:set(...)` edits the layer and not a copy.
    Shown(Id),
}

/// A terrain, and where to paint it.
#[derive(Clone)]
pub(super) struct Brush {
    cells: Cells,
    map: TiledMap,
    name: String,
    grid: Grid,
}

struct FilledCell {
    cell: IVec2,
    tile: Tile,
}

object!(Cells);
object!(Brush);
record!(FilledCell { cell: IVec2, tile: Tile });

const GONE: &str = "the layer that had these cells has been freed";

pub(super) fn layer(d: &Director, node: Id) -> Fallible<&TileLayer> {
    Ok(d.tree.held(node).and_then(|index| d.tree.content(index)?.as_ref()).ok_or(GONE)?)
}

/// The map of the nearest `TileMap` above a layer.
pub(super) fn map_of(d: &Director, layer: Id) -> Option<&TiledMap> {
    let mut above = std::iter::successors(Some(layer), |&node| d.parent(node));
    above.find_map(|node| d.content(d.cast::<TileMap>(node)?)).map(TileMap::map)
}

impl Cells {
    pub fn of(cells: tiled::Cells) -> Self {
        Self::Own(Rc::new(RefCell::new((cells, None))))
    }

    /// The cells as they now are. It is cheap.
    pub fn read(&self, d: &Director) -> Fallible<tiled::Cells> {
        Ok(match self {
            Self::Own(own) => own.borrow().0.clone(),
            &Self::Shown(node) => layer(d, node)?.cells.clone(),
        })
    }

    /// Changes the cells, and charges them or their node with all of their memory, since an edit ends the sharing.
    pub(super) fn edit(
        &self,
        d: &mut Director,
        change: impl FnOnce(&mut tiled::Cells) -> Fallible<()>,
    ) -> Fallible<()> {
        let limits = &Vm::running(d)?.limits;
        match self {
            Self::Own(own) => {
                let (cells, charge) = &mut *own.borrow_mut();
                change(cells)?;
                limits.weigh(cells.bytes())?;
                *charge = Some(limits.charge_given(0));
            }
            &Self::Shown(node) => {
                let layer = d.tree.held(node).and_then(|index| d.tree.content_mut::<TileLayer>(index)).ok_or(GONE)?;
                change(&mut layer.cells)?;
                limits.weigh(layer.cells.bytes())?;
                limits.keep(d, Some(node), "cells", false);
            }
        }
        Ok(())
    }

    fn set(&self, d: &mut Director, cell: IVec2, tile: Option<Tile>) -> Fallible<()> {
        if !tiled::Cells::can_hold(cell) {
            return Err(format!("the cell {cell} is too far outside any map").into());
        }
        if let (&Self::Shown(node), Some(tile)) = (self, tile.filter(|tile| tile.id() != 0))
            && map_of(d, node).is_some_and(|map| map.tile(tile).is_none())
        {
            return Err(format!("the tile {} belongs to no tileset of the map", tile.id()).into());
        }
        self.edit(d, |cells| {
            cells.set(cell, tile);
            Ok(())
        })
    }

    /// New cells with the same tiles.
    fn holding(d: &mut Director, cells: tiled::Cells) -> Fallible<Self> {
        let own = Self::of(cells);
        own.edit(d, |_| Ok(())).map(|()| own)
    }

    fn between(&self, d: &Director, first: IVec2, last: IVec2) -> Fallible<Vec<FilledCell>> {
        let cells = self.read(d)?;
        reserve(d, cells.between(first, last).count() * CELL_BYTES)?;
        let mut filled: Vec<_> = cells.between(first, last).map(|(cell, tile)| FilledCell { cell, tile }).collect();
        filled.sort_unstable_by_key(|filled| (filled.cell.y, filled.cell.x));
        Ok(filled)
    }

    pub(super) fn terrain(&self, d: &Director, map: TiledMap, name: String) -> Fallible<Brush> {
        self.read(d)?.terrain(&map, &name).map(drop)?;
        let grid = if let &Self::Shown(node) = self { *layer(d, node)?.grid() } else { map.grid };
        Ok(Brush { cells: self.clone(), map, name, grid })
    }
}

fn from_fn(d: &mut Director, size: UVec2, tile: &Function) -> Fallible<Cells> {
    let vm = Vm::running(d)?;
    let mut cells = tiled::Cells::default();
    let chunks = u64::from(size.x.div_ceil(16)) * u64::from(size.y.div_ceil(16));
    let bytes = usize::try_from(chunks.saturating_mul(1024)).unwrap_or(usize::MAX);
    reserve(d, bytes)?;
    // The cells will be charged with what they really take.
    drop(vm.limits.charge_given(0));
    for row in (0..size.y as i32).take_while(|_| size.x > 0) {
        for column in 0..size.x as i32 {
            vm.limits.check_time()?;
            let answer: Value = vm.enter(d, || tile.call((column, row)))?;
            let answer = if answer == Value::Boolean(false) { Value::Nil } else { answer };
            let found = Option::<Tile>::from_script(&answer, Cx { vm: &vm, d });
            cells.set(
                [column, row],
                found.map_err(|fault| format!("bad result for the cell {column}, {row}: {fault}"))?,
            );
        }
    }
    Cells::holding(d, cells)
}

fn from_rows(d: &mut Director, rows: Vec<Vec<Tile>>) -> Fallible<Cells> {
    let mut cells = tiled::Cells::default();
    for (row, tiles) in (0..).zip(rows) {
        for (column, tile) in (0..).zip(tiles) {
            cells.set([column, row], tile);
        }
    }
    drop(Vm::running(d)?.limits.charge_given(0));
    Cells::holding(d, cells)
}

impl Brush {
    fn stroke(&self, d: &mut Director, cells: Vec<IVec2>, way: fn(&mut tiled::Brush, Vec<IVec2>)) -> Fallible<()> {
        // Cells that lie far apart each take a chunk.
        let apart: rustc_hash::FxHashSet<IVec2> = cells.iter().map(|&cell| cell >> 4).collect();
        reserve(d, cells.len() * CELL_BYTES + apart.len() * 4096)?;
        drop(Vm::running(d)?.limits.charge_given(0));
        self.cells.edit(d, |layer| {
            way(&mut layer.terrain(&self.map, &self.name)?.on(self.grid), cells);
            Ok(())
        })
    }
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Cells with d {
        /// Cells with no tiles yet.
        fn new() -> Self = Self::of(tiled::Cells::default());
        /// So many columns and rows, with the tile that `tile(column, row)` gives for each, counted from 0.
        fn from_fn(size: UVec2, tile: Function) -> Self = from_fn(d, size, &tile)?;
        /// The cells of a list of rows from the top, each a list of tiles in which 0 is none.
        fn from_rows(rows: Vec<Vec<Tile>>) -> Self = from_rows(d, rows)?;
        /// A copy that later edits leave alone. It is cheap.
        fn clone(this: &Self) -> Self = Self::holding(d, this.read(d)?)?;
        fn get(this: &Self, cell: IVec2) -> Option<Tile> = this.read(d)?.get(cell);
        fn set(this: &Self, cell: IVec2, tile: Option<Tile>) = this.set(d, cell, tile)?;
        /// A list of each cell that has a tile, row by row.
        fn iter(this: &Self) -> Vec<FilledCell> = this.between(d, IVec2::MIN, IVec2::MAX)?;
        /// A list of each cell that has a tile, from the column and row of `first` to those of `last`, row by row.
        fn between(this: &Self, first: IVec2, last: IVec2) -> Vec<FilledCell> = this.between(d, first, last)?;
        fn changed_since(this: &Self, earlier: &Self) -> Vec<IVec2> =
            this.read(d)?.changed_since(&earlier.read(d)?).collect();
        fn terrain(this: &Self, map: TiledMap, name: String) -> Brush = this.terrain(d, map, name)?;
    });
    bind!(api, Brush with d {
        fn on(this: Self, grid: Grid) -> Self = Self { grid, ..this };
        fn paint(this: &Self, cells: Vec<IVec2>) = this.stroke(d, cells, |brush, cells| brush.paint(cells))?;
        fn erase(this: &Self, cells: Vec<IVec2>) = this.stroke(d, cells, |brush, cells| brush.erase(cells))?;
        fn connect(this: &Self, cells: Vec<IVec2>) = this.stroke(d, cells, |brush, cells| brush.connect(cells))?;
        fn disconnect(this: &Self, cells: Vec<IVec2>) = this.stroke(d, cells, |brush, cells| brush.disconnect(cells))?;
    });
}
