//! Building and removing the rows of a virtual list.

mod plan;

use super::VirtualList;
use crate::ui::{self, Panel};
use crate::{Director, Id};
use plan::Plan;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The focus can pass over this many rows in a run that have nothing to take it.
const MAX_SKIPPED: usize = 64;

type Fill = dyn FnMut(&mut Director, Id<VirtualList>, Id<Panel>, usize);

pub(super) struct Rows {
    /// Shared with the clones of the list.
    fill: Rc<RefCell<Fill>>,
    /// Those that exist, by rising index.
    built: RefCell<Vec<(usize, Id<Panel>)>>,
    /// Whether their nodes have been made in another order than that.
    out_of_order: Cell<bool>,
    pub in_view: Cell<[usize; 2]>,
    /// Whether they are to be filled afresh.
    pub stale: Cell<bool>,
    /// A row that is to have the focus, and which of its widgets.
    pub to_focus: Cell<Option<(usize, usize)>>,
}

impl Rows {
    pub fn new(fill: impl FnMut(&mut Director, Id<VirtualList>, Id<Panel>, usize) + 'static) -> Self {
        Self::filled_by(Rc::new(RefCell::new(fill)))
    }

    /// Rows for another list, which are filled as these are.
    pub fn fresh(&self) -> Self {
        Self::filled_by(self.fill.clone())
    }

    fn filled_by(fill: Rc<RefCell<Fill>>) -> Self {
        Self {
            fill,
            built: RefCell::default(),
            out_of_order: Cell::new(false),
            in_view: Cell::default(),
            stale: Cell::new(false),
            to_focus: Cell::new(None),
        }
    }

    pub fn get(&self, index: usize) -> Option<Id<Panel>> {
        let built = self.built.borrow();
        built.binary_search_by_key(&index, |&(index, _)| index).ok().map(|at| built[at].1)
    }

    /// The index of the row that is or holds a node.
    fn around(&self, d: &Director, list: Id<VirtualList>, node: Id) -> Option<usize> {
        let mut outward = std::iter::successors(Some(node), |&node| d.parent(node));
        let row = outward.find(|&node| d.parent(node) == Some(list.untyped()))?;
        self.built.borrow().iter().find(|(_, built)| built.untyped() == row).map(|&(index, _)| index)
    }

    fn remove_unless(&self, d: &mut Director, keep: impl Fn(usize) -> bool) {
        let mut built = self.built.take();
        let gone: Vec<_> = built.extract_if(.., |&mut (index, row)| !keep(index) || d.get(row).is_none()).collect();
        self.built.replace(built);
        for (_, row) in gone {
            d.remove(row);
        }
    }
}

/// Brings a list's rows up to date with its count, its size, its offset and the focus.
pub(super) fn update(d: &mut Director, list: Id<VirtualList>) {
    let Some(plan) = Plan::of(d, list) else { return };
    let rows = plan.rows.clone();
    // A row that asks for a layout while it is being filled gets no rows within rows.
    let Ok(mut fill) = rows.fill.try_borrow_mut() else { return };
    super::fit(d, list.untyped(), [plan.content(); 2], 0.0);

    let stale = rows.stale.take();
    let asked = rows.to_focus.take().filter(|_| plan.count > 0).map(|(index, nth)| (index.min(plan.count - 1), nth));
    if let Some((index, _)) = asked {
        plan.bring(d, index);
        if let Some(scroller) = super::scroller_mut(d, list.untyped()) {
            scroller.axes[plan.axis].finish();
        }
    }
    let had = plan.focused(d);
    let lost = had.filter(|&(index, _)| plan.count > 0 && (stale || index >= plan.count));
    let to_focus = asked.or(lost.map(|(index, nth)| (index.min(plan.count - 1), nth)));
    rows.remove_unless(d, |index| !stale && index < plan.count);

    let focus = to_focus.or(had).map(|(index, _)| index).filter(|&index| index < plan.count);
    let (offset, in_view) = (plan.offset(d), plan.in_view(d));
    let mut build =
        |d: &mut Director, index: usize| rows.get(index).unwrap_or_else(|| plan.build(d, index, &mut *fill));
    for index in in_view.clone() {
        build(d, index);
    }
    // The focus goes from widget to widget, so the next on each side must exist.
    let mut near = 0..0;
    if let Some(focus) = focus {
        build(d, focus);
        let mut is_stop = |index: &usize| {
            let row = build(d, *index);
            nth_focusable(d, row, 0).is_some()
        };
        let (first, end) =
            (focus.saturating_sub(MAX_SKIPPED + 1), focus.saturating_add(MAX_SKIPPED + 2).min(plan.count));
        near.start = (first..focus).rev().find(&mut is_stop).unwrap_or(first);
        near.end = (focus + 1..end).find(&mut is_stop).map_or(end, |last| last + 1);
    }
    rows.remove_unless(d, |index| in_view.contains(&index) || near.contains(&index));
    rows.in_view.set([in_view.start, in_view.end]);
    plan.place(d, &in_view, focus);

    if let Some((row, nth)) = to_focus.and_then(|(index, nth)| Some((rows.get(index)?, nth)))
        && let Some(widget) = nth_focusable(d, row, nth).or_else(|| nth_focusable(d, row, 0))
    {
        ui::focus(d, widget);
    }

    // A row may have changed the list while it was being filled, as one that fetches more rows does.
    let is_changed = |list: &VirtualList| list.count != plan.count || list.offset() != offset;
    if (d.content(list).is_some_and(is_changed) || rows.stale.get() || rows.to_focus.get().is_some())
        && let Some(scroller) = super::scroller_mut(d, list.untyped())
    {
        scroller.lay_out_again();
    }
}

/// Scrolls a list so that the row around a node shows.
pub(super) fn reveal(d: &mut Director, list: Id<VirtualList>, inner: Id) {
    let Some(plan) = Plan::of(d, list) else { return };
    if let Some(index) = plan.rows.around(d, list, inner) {
        plan.bring(d, index);
        update(d, list);
    }
}

/// The first widget in a row, in the order of the tree, that can take the focus and passes a test.
fn find_focusable(d: &Director, row: Id<Panel>, mut test: impl FnMut(Id) -> bool) -> Option<Id> {
    let mut waiting = vec![row.untyped()];
    while let Some(node) = waiting.pop() {
        if d.get(node).is_some_and(|node| node.visible) {
            if ui::widget(d, node).is_some_and(|widget| widget.focusable && widget.enabled) && test(node) {
                return Some(node);
            }
            let first = waiting.len();
            waiting.extend(d.children(node));
            waiting[first..].reverse();
        }
    }
    None
}

fn nth_focusable(d: &Director, row: Id<Panel>, nth: usize) -> Option<Id> {
    let mut places = 0..;
    find_focusable(d, row, |_| places.next() == Some(nth))
}
