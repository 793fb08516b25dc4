//! Visuals and states, each type in a dense column of its own.

use crate::base::{NONE, prefetch_whole};
use crate::draw::{Canvas, Filling, Sizing, TextureStore};
use glam::Vec2;
use std::any::{Any, TypeId};

/// Where a node's visual or state is kept.
#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub column: u32,
    pub row: u32,
}

impl Cell {
    pub const EMPTY: Self = Self { column: NONE, row: NONE };
}

pub(super) type Draw<T> = fn(&mut T, &mut Canvas);
/// What a visual draws, if that only fills its box.
pub(crate) type Fill<T> = fn(&T, &mut TextureStore) -> Option<Filling>;
pub(super) type Measure<T> = fn(&mut T, &mut Sizing) -> Option<Vec2>;

pub(crate) struct Column<T> {
    /// `None` while a value is lent to a callback, or its constructor is running.
    pub values: Vec<Option<T>>,
    /// `NONE` in a vacant row.
    pub nodes: Vec<u32>,
    /// A bit for each row that is not vacant. A walk by these does not stumble at each hole.
    pub taken: Vec<u64>,
    /// Rows are reused as node indices are, so a walk down a column stays a walk along the nodes.
    vacant: Vec<u32>,
    visual: Option<(Draw<T>, Measure<T>)>,
    pub fill: Option<Fill<T>>,
}

impl<T> Column<T> {
    pub fn is_visual(&self) -> bool {
        self.visual.is_some()
    }

    fn take(&mut self, row: usize) {
        self.taken.resize(self.taken.len().max(row / 64 + 1), 0);
        self.taken[row / 64] |= 1 << (row % 64);
    }
}

pub(super) trait AnyColumn: Any {
    fn type_name(&self) -> &'static str;
    /// Drops a row. If that leaves the column sparse, it is closed up, and the nodes are returned in their new rows.
    fn remove(&mut self, row: usize) -> &[u32];
    fn prefetch(&self, row: usize);
    fn prefetch_row(&self, row: usize);
    fn draw(&mut self, row: usize, canvas: &mut Canvas);
    fn measure(&mut self, row: usize, sizing: &mut Sizing) -> Option<Vec2>;
    fn fill(&self, row: usize, textures: &mut TextureStore) -> Option<Filling>;
}

impl<T: 'static> AnyColumn for Column<T> {
    fn type_name(&self) -> &'static str {
        std::any::type_name::<T>()
    }

    fn remove(&mut self, row: usize) -> &[u32] {
        self.values[row] = None;
        self.nodes[row] = NONE;
        self.taken[row / 64] &= !(1 << (row % 64));
        self.vacant.push(row as u32);
        if self.vacant.len() * 2 <= self.nodes.len() {
            return &[];
        }
        let mut nodes = self.nodes.iter();
        self.values.retain(|_| nodes.next() != Some(&NONE));
        self.nodes.retain(|&node| node != NONE);
        self.vacant.clear();
        self.taken.clear();
        (0..self.nodes.len()).for_each(|row| self.take(row));
        &self.nodes
    }

    fn prefetch(&self, row: usize) {
        prefetch_whole(&self.values, row);
    }

    fn prefetch_row(&self, row: usize) {
        self.prefetch(row);
        prefetch_whole(&self.nodes, row);
    }

    fn draw(&mut self, row: usize, canvas: &mut Canvas) {
        if let (Some((draw, _)), Some(value)) = (self.visual, &mut self.values[row]) {
            draw(value, canvas);
        }
    }

    fn measure(&mut self, row: usize, sizing: &mut Sizing) -> Option<Vec2> {
        let (_, measure) = self.visual?;
        measure(self.values[row].as_mut()?, sizing)
    }

    fn fill(&self, row: usize, textures: &mut TextureStore) -> Option<Filling> {
        self.fill?(self.values[row].as_ref()?, textures)
    }
}

#[derive(Default)]
pub(crate) struct Columns {
    types: Vec<TypeId>,
    pub(super) columns: Vec<Box<dyn AnyColumn>>,
}

impl Columns {
    pub(super) fn position<T: 'static>(&self) -> Option<u32> {
        self.types.iter().position(|&kind| kind == TypeId::of::<T>()).map(|column| column as u32)
    }

    #[inline]
    pub(super) fn at<T: 'static>(&self, column: u32) -> Option<&Column<T>> {
        (&**self.columns.get(column as usize)? as &dyn Any).downcast_ref()
    }

    #[inline]
    pub(super) fn at_mut<T: 'static>(&mut self, column: u32) -> Option<&mut Column<T>> {
        (&mut **self.columns.get_mut(column as usize)? as &mut dyn Any).downcast_mut()
    }

    pub fn of<T: 'static>(&self) -> Option<&Column<T>> {
        self.at(self.position::<T>()?)
    }

    pub(super) fn of_mut<T: 'static>(&mut self) -> Option<&mut Column<T>> {
        self.at_mut(self.position::<T>()?)
    }

    pub(super) fn find_or_add<T: 'static>(&mut self, visual: Option<(Draw<T>, Measure<T>)>) -> u32 {
        self.position::<T>().unwrap_or_else(|| {
            let (values, nodes, taken, vacant) = Default::default();
            self.types.push(TypeId::of::<T>());
            self.columns.push(Box::new(Column { values, nodes, taken, vacant, visual, fill: None }));
            self.columns.len() as u32 - 1
        })
    }

    pub(super) fn push<T: 'static>(
        &mut self,
        node: u32,
        value: Option<T>,
        visual: Option<(Draw<T>, Measure<T>)>,
    ) -> Cell {
        let column = self.find_or_add(visual);
        let rows = self.at_mut::<T>(column).expect("a column holds its own type");
        if let Some(row) = rows.vacant.pop() {
            rows.values[row as usize] = value;
            rows.nodes[row as usize] = node;
            rows.take(row as usize);
            if let Some(&next) = rows.vacant.last() {
                rows.prefetch_row(next as usize);
            }
            return Cell { column, row };
        }
        rows.values.push(value);
        rows.take(rows.nodes.len());
        rows.nodes.push(node);
        Cell { column, row: rows.nodes.len() as u32 - 1 }
    }

    #[inline]
    pub(super) fn prefetch(&self, cell: Cell) {
        if let Some(column) = self.columns.get(cell.column as usize) {
            column.prefetch(cell.row as usize);
        }
    }

    #[inline]
    pub(super) fn draw(&mut self, cell: Cell, canvas: &mut Canvas) {
        if let Some(column) = self.columns.get_mut(cell.column as usize) {
            column.draw(cell.row as usize, canvas);
        }
    }
}
