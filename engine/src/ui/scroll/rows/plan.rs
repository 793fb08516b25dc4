//! Where the rows of a virtual list lie.

use super::{Fill, Rows, find_focusable};
use crate::ui;
use crate::ui::Panel;
use crate::ui::scroll::{VirtualList, spacing, steer};
use crate::{Director, Id, Vec2};
use std::ops::Range;
use std::rc::Rc;

/// No more rows than this are built for the view, however low they are.
const MAX_IN_VIEW: usize = 4096;
/// The row with the focus is kept however far it is scrolled away, but no further off than an `f32` is exact.
const FAR: f64 = 1e6;

/// A list's measures, and the means to build its rows.
pub(super) struct Plan {
    list: Id<VirtualList>,
    pub rows: Rc<Rows>,
    pub axis: usize,
    pub count: usize,
    padding: f32,
    length: f32,
    /// From the start of one row to that of the next.
    pitch: f64,
}

impl Plan {
    pub fn of(d: &Director, list: Id<VirtualList>) -> Option<Self> {
        let (own, [padding, gap]) = (d.content(list)?, spacing(d, list.untyped()));
        let pitch = (f64::from(own.length) + f64::from(gap)).max(1.0);
        let (rows, axis) = (own.rows.clone(), own.scroller.main());
        Some(Self { list, rows, axis, count: own.count, padding, length: own.length, pitch })
    }

    /// The length of all the rows, with the padding.
    pub fn content(&self) -> f64 {
        f64::from(self.padding * 2.0 + self.length) + (self.count as f64 - 1.0) * self.pitch
    }

    pub fn offset(&self, d: &Director) -> f64 {
        d.content(self.list).map_or(0.0, VirtualList::offset)
    }

    pub fn bring(&self, d: &mut Director, index: usize) {
        steer::bring(d, self.list.untyped(), self.axis, index as f64 * self.pitch, self.length.into());
    }

    /// The row that has the focus, and which of its widgets that is.
    pub fn focused(&self, d: &Director) -> Option<(usize, usize)> {
        let focused = ui::focused(d)?;
        let index = self.rows.around(d, self.list, focused)?;
        let mut before = 0;
        find_focusable(d, self.rows.get(index)?, |widget| {
            before += usize::from(widget != focused);
            widget == focused
        });
        Some((index, before))
    }

    pub fn in_view(&self, d: &Director) -> Range<usize> {
        let start = self.offset(d) - f64::from(self.padding);
        let view = d.get(self.list).map_or(0.0, |list| f64::from(list.size[self.axis]));
        let first = (((start - f64::from(self.length)) / self.pitch).floor() + 1.0) as usize;
        let end =
            (((start + view) / self.pitch).ceil() as usize).min(self.count).min(first.saturating_add(MAX_IN_VIEW));
        first.min(end)..end
    }

    fn row_size(&self, d: &Director) -> Vec2 {
        let mut size = (d.get(self.list).map_or(Vec2::ZERO, |list| list.size) - self.padding * 2.0).max(Vec2::ONE);
        size[self.axis] = self.length;
        size
    }

    pub fn build(&self, d: &mut Director, index: usize, fill: &mut Fill) -> Id<Panel> {
        let panel = if self.axis == 1 { Panel::row() } else { Panel::column() };
        let row = d.add(self.list, panel.size(self.row_size(d)));
        let mut built = self.rows.built.borrow_mut();
        let at = built.partition_point(|&(other, _)| other < index);
        if at < built.len() {
            self.rows.out_of_order.set(true);
        }
        built.insert(at, (index, row));
        drop(built);
        fill(d, self.list, row, index);
        row
    }

    /// Each row is placed from its own index, in `f64`, so nothing adds up and nothing far off is rounded.
    pub fn place(&self, d: &mut Director, in_view: &Range<usize>, focus: Option<usize>) {
        let Some(frame) = d.get(self.list).map(|list| list.rect().grow(-self.padding)) else { return };
        let (offset, size) = (self.offset(d), self.row_size(d));
        let to_focus = focus.map_or(0.0, |index| index as f64 * self.pitch - offset);
        let too_far = to_focus - to_focus.clamp(-FAR, FAR);
        let built = self.rows.built.take();
        // Tab and screen readers go by the order of the children.
        let reorder = self.rows.out_of_order.take();
        for &(index, row) in &built {
            let start = index as f64 * self.pitch - offset - if in_view.contains(&index) { 0.0 } else { too_far };
            let along = start as f32 + self.length / 2.0;
            let position = match self.axis {
                0 => Vec2::new(frame.min.x + along, frame.center().y),
                _ => Vec2::new(frame.center().x, frame.max.y - along),
            };
            if d.get(row).is_some_and(|node| (node.position, node.size) != (position, size)) {
                d[row].position = position;
                d[row].size = size;
            }
            if reorder {
                d.reorder(row, 0);
            }
        }
        self.rows.built.replace(built);
    }
}
