//! Visuals and states, each type in a dense column of its own.

use super::{Flags, Id, Tree};
use crate::base::{NONE, prefetch_whole};
use crate::draw::{Canvas, Filling, Resources, Sizing, TextureStore};
use crate::drawable::Drawable;
use glam::Vec2;
use std::any::{Any, TypeId};

/// Where a node's visual or state is kept.
#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub column: u32,
    row: u32,
}

impl Cell {
    pub const EMPTY: Self = Self { column: NONE, row: NONE };
}

type Draw<T> = fn(&mut T, &mut Canvas);
/// What a visual draws, if that only fills its box.
pub(crate) type Fill<T> = fn(&T, &mut TextureStore) -> Option<Filling>;
type Measure<T> = fn(&mut T, &mut Sizing) -> Option<Vec2>;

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
    fill: Option<Fill<T>>,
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

trait AnyColumn: Any {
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
    columns: Vec<Box<dyn AnyColumn>>,
}

impl Columns {
    fn position<T: 'static>(&self) -> Option<u32> {
        self.types.iter().position(|&kind| kind == TypeId::of::<T>()).map(|column| column as u32)
    }

    #[inline]
    fn at<T: 'static>(&self, column: u32) -> Option<&Column<T>> {
        (&**self.columns.get(column as usize)? as &dyn Any).downcast_ref()
    }

    #[inline]
    fn at_mut<T: 'static>(&mut self, column: u32) -> Option<&mut Column<T>> {
        (&mut **self.columns.get_mut(column as usize)? as &mut dyn Any).downcast_mut()
    }

    pub fn of<T: 'static>(&self) -> Option<&Column<T>> {
        self.at(self.position::<T>()?)
    }

    pub(super) fn of_mut<T: 'static>(&mut self) -> Option<&mut Column<T>> {
        self.at_mut(self.position::<T>()?)
    }

    fn find_or_add<T: 'static>(&mut self, visual: Option<(Draw<T>, Measure<T>)>) -> u32 {
        self.position::<T>().unwrap_or_else(|| {
            let (values, nodes, taken, vacant) = Default::default();
            self.types.push(TypeId::of::<T>());
            self.columns.push(Box::new(Column { values, nodes, taken, vacant, visual, fill: None }));
            self.columns.len() as u32 - 1
        })
    }

    fn push<T: 'static>(&mut self, node: u32, value: Option<T>, visual: Option<(Draw<T>, Measure<T>)>) -> Cell {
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
    fn prefetch(&self, cell: Cell) {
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

impl Tree {
    /// The types of the node's state and visual, as far as it has them.
    pub fn type_names(&self, index: u32) -> impl Iterator<Item = &'static str> {
        let links = self.links[index as usize];
        [links.state, links.visual]
            .into_iter()
            .filter_map(|cell| Some(self.columns.columns.get(cell.column as usize)?.type_name()))
    }

    /// Has every visual measured and drawn again.
    #[cfg(hot_reload)]
    pub fn refresh_visuals(&mut self) {
        for index in 0..self.links.len() as u32 {
            if !self.has(index, Flags::REMOVED) && self.links[index as usize].visual.column != NONE {
                self.visual_changed(index);
            }
        }
    }

    /// Has a node's visual brought to the cache. Its links should be there already.
    #[inline]
    pub fn prefetch_visual(&self, index: u32) {
        self.columns.prefetch(self.links[index as usize].visual);
    }

    /// As [`Self::prefetch_visual`], for all of it that freeing it writes to.
    pub(super) fn prefetch_contents(&self, index: u32) {
        let links = self.links[index as usize];
        for cell in [links.visual, links.state] {
            if let Some(column) = self.columns.columns.get(cell.column as usize) {
                column.prefetch_row(cell.row as usize);
            }
        }
    }

    /// Gives the way to ask the visuals of a type what they draw, which is cheaper than having them draw.
    pub fn set_fill<V: Drawable>(&mut self, fill: Fill<V>) {
        let column = self.columns.find_or_add::<V>(Some((V::draw, V::measure)));
        self.columns.at_mut(column).expect("a column holds its own type").fill = Some(fill);
    }

    pub fn set_visual<V: Drawable>(&mut self, index: u32, visual: V) {
        self.set(index, Flags::HAS_VISUAL, true);
        self.links[index as usize].visual = self.columns.push(index, Some(visual), Some((V::draw, V::measure)));
    }

    /// Gives a node a state, or the room for one, and returns the state's column.
    pub fn set_state<S: 'static>(&mut self, index: u32, state: Option<S>) -> u32 {
        let cell = self.columns.push(index, state, None);
        self.links[index as usize].state = cell;
        cell.column
    }

    /// The column of a type that some node has had.
    pub fn column_of<T: 'static>(&self) -> Option<u32> {
        self.columns.position::<T>()
    }

    #[inline]
    pub fn state_column(&self, index: u32) -> Option<u32> {
        let column = self.links[index as usize].state.column;
        (column != NONE).then_some(column)
    }

    /// Where a node keeps its state, if that is an `S`.
    #[inline]
    pub fn state_place<S: 'static>(&mut self, index: u32) -> Option<&mut Option<S>> {
        let cell = self.links[index as usize].state;
        self.columns.at_mut(cell.column)?.values.get_mut(cell.row as usize)
    }

    /// Where a node keeps its state or its visual, whichever is a `T`.
    #[inline]
    pub fn content<T: 'static>(&self, index: u32) -> Option<&Option<T>> {
        let links = &self.links[index as usize];
        [links.state, links.visual]
            .into_iter()
            .find_map(|cell| self.columns.at(cell.column)?.values.get(cell.row as usize))
    }

    #[inline]
    pub fn content_mut<T: 'static>(&mut self, index: u32) -> Option<&mut T> {
        let links = self.links[index as usize];
        if self.columns.at::<T>(links.visual.column).is_none() {
            return self.state_place(index)?.as_mut();
        }
        self.visual_changed(index);
        self.visual_unmarked(index)
    }

    /// A node's visual, for a change that does not show.
    #[inline]
    pub fn visual_unmarked<T: 'static>(&mut self, index: u32) -> Option<&mut T> {
        let cell = self.links[index as usize].visual;
        self.columns.at_mut(cell.column)?.values[cell.row as usize].as_mut()
    }

    pub(super) fn visual_changed(&mut self, index: u32) {
        if !self.has(index, Flags::UNMEASURED) {
            self.set(index, Flags::UNMEASURED, true);
            self.unmeasured.push(self.id(index));
        }
        self.note_contents(index);
        if self.has(index, Flags::PLAIN_SPRITE) {
            // Whether it must be drawn again is settled when it is measured.
            self.lists.note_moved(self.run_of(index));
        } else {
            self.redraw(index);
        }
    }

    /// Lets a node's visual set its size.
    pub fn measure(&mut self, index: u32, resources: &mut Resources) {
        self.set(index, Flags::UNMEASURED, false);
        let cell = self.links[index as usize].visual;
        let Some(column) = self.columns.columns.get_mut(cell.column as usize) else { return };
        if let Some(size) = column.measure(cell.row as usize, &mut Sizing(&mut resources.text)) {
            self.nodes[index as usize].size = size;
        }
        if self.is_plain_sprite(index) {
            let filling = self.columns.columns[cell.column as usize].fill(cell.row as usize, &mut resources.textures);
            let filling = filling.map(|filling| self.number_of_filling(filling));
            self.show_filling(index, filling);
        }
        if std::mem::take(&mut resources.text.met_links) {
            self.with_links.push(self.id(index));
        }
    }

    pub(super) fn drop_contents(&mut self, index: u32) {
        let links = self.links[index as usize];
        for cell in [links.visual, links.state] {
            let Some(column) = self.columns.columns.get_mut(cell.column as usize) else { continue };
            for (&moved, row) in column.remove(cell.row as usize).iter().zip(0..) {
                let moved = &mut self.links[moved as usize];
                let place = if moved.visual.column == cell.column { &mut moved.visual } else { &mut moved.state };
                place.row = row;
            }
        }
    }
}

/// Every live node that has a `T`, with it. See [`Director::each`](crate::Director::each).
pub struct Each<'a, T> {
    tree: &'a Tree,
    rows: std::iter::Zip<std::slice::Iter<'a, u32>, std::slice::Iter<'a, Option<T>>>,
}

impl<'a, T: 'static> Each<'a, T> {
    pub(crate) fn new(tree: &'a Tree) -> Self {
        let (nodes, values) =
            tree.columns.of::<T>().map_or((&[][..], &[][..]), |column| (&column.nodes, &column.values));
        Self { tree, rows: nodes.iter().zip(values) }
    }
}

impl<'a, T> Iterator for Each<'a, T> {
    type Item = (Id<T>, &'a T);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let tree = self.tree;
        self.rows.find_map(|(&index, value)| {
            let value = value.as_ref()?;
            if tree.has(index, Flags::REMOVED) {
                return None;
            }
            Some((tree.id(index).typed(), value))
        })
    }
}
