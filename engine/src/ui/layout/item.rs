//! All that the layout needs to know of one node.

use super::super::flow::Kind;
use super::super::raising::slot_z;
use super::super::{Flow, widget};
use crate::{Align, Director, Id, Vec2};
use taffy::prelude::{auto, length};
use taffy::{AlignItems, FlexDirection, JustifyContent, Size, Style};

/// Containers below this many others do not lay out their children, since taffy recurses.
const MAX_DEPTH: usize = 32;

/// The longest length, which keeps sums finite.
const MAX_LENGTH: f32 = 1e6;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Item {
    pub is_widget: bool,
    /// Whether its place is its parent's business, even while it is hidden.
    pub is_inner: bool,
    pub visible: bool,
    pub too_deep: bool,
    pub anchor: Vec2,
    /// Zero on a side that is left to the layout.
    pub size: Vec2,
    pub least: Vec2,
    pub grow: f32,
    /// If it may be made narrower than it would like, how narrow.
    pub narrowest: Option<f32>,
    /// With the theme's gap and padding filled in.
    pub flow: Option<Flow>,
}

fn tame(length: f32) -> f32 {
    if length > 0.0 { length.min(MAX_LENGTH) } else { 0.0 }
}

pub(super) fn tamed(size: Vec2) -> Vec2 {
    size.map(tame)
}

/// A value that is not a number would never equal itself, and so would seem to change for ever.
pub(super) fn finite(point: Vec2) -> Vec2 {
    point.map(|part| if part.is_finite() { part } else { 0.0 })
}

/// The parent that lays a node out, if it has one.
fn container_of(d: &Director, id: Id) -> Option<Id> {
    d.parent(id).filter(|&parent| slot_z(d, id) >= 0 && widget(d, parent).is_some_and(|base| base.flow.is_some()))
}

impl Item {
    pub fn of(d: &Director, id: Id, wanted: Vec2, natural: Vec2) -> Self {
        let node = &d[id];
        let container = container_of(d, id);
        let plain = Self {
            is_inner: container.is_some(),
            visible: node.visible,
            anchor: finite(node.anchor),
            size: tamed(node.size * node.scale.abs()),
            ..Self::default()
        };
        let Some(base) = widget(d, id) else { return plain };
        let flow = base.flow.map(|flow| Flow {
            gap: Some(tame(flow.gap.unwrap_or(base.theme.gap))),
            padding: Some(tame(flow.padding.unwrap_or(base.theme.padding))),
            pin: flow.pin.map(finite),
            cover: tamed(flow.cover),
            ..flow
        });
        let covered = flow.map_or(Vec2::ZERO, |flow| flow.cover * d.screen().size());
        let size = tamed(Vec2::select(covered.cmpgt(Vec2::ZERO), covered, wanted));
        let has_text = flow.is_some() || !base.caption().is_empty();
        let gives_way = size.x == 0.0 && (base.overflow.is_some() || has_text && base.theme.captions.is_some());
        let mut above = std::iter::successors(container, |&id| container_of(d, id));
        Self {
            is_widget: true,
            too_deep: flow.is_some() && above.nth(MAX_DEPTH - 1).is_some(),
            size,
            least: natural,
            grow: tame(base.grow),
            narrowest: gives_way.then(|| natural.x.min(tame(base.theme.height * 2.0))),
            flow,
            ..plain
        }
    }

    pub fn scrolls(&self) -> [bool; 2] {
        self.flow.map_or([false; 2], |flow| flow.scrolls)
    }

    pub fn padding(&self) -> f32 {
        self.flow.and_then(|flow| flow.padding).unwrap_or(0.0)
    }

    /// The size that it may not go below.
    pub fn floor(&self) -> Vec2 {
        let least = Vec2::new(self.narrowest.filter(|_| self.flow.is_none()).unwrap_or(self.least.x), self.least.y);
        Vec2::select(self.size.cmpgt(Vec2::ZERO), self.size, least)
    }

    /// What taffy is to make of it, within a container that has the flow `outer`.
    pub fn style(&self, outer: Option<Flow>) -> Style {
        let flow = self.flow.unwrap_or_else(Flow::column);
        let outer = outer.unwrap_or_else(Flow::column);
        let side = |wanted: f32| if wanted > 0.0 || !self.is_widget { length(wanted) } else { auto() };
        let floor = self.floor();
        let shrinks = self.narrowest.is_some() && outer.kind == Kind::Row && !outer.scrolls[0];
        // A container that shrinks stops at what its children need.
        let holds_out = shrinks && self.flow.is_some() && floor.x == 0.0;
        let is_row = flow.kind == Kind::Row;
        Style {
            size: Size {
                width: side(self.size.x),
                height: if flow.scrolls[1] { length(floor.y) } else { side(self.size.y) },
            },
            min_size: Size { width: if holds_out { auto() } else { length(floor.x) }, height: length(floor.y) },
            flex_grow: self.grow,
            flex_shrink: f32::from(shrinks),
            flex_direction: if is_row { FlexDirection::Row } else { FlexDirection::Column },
            gap: length(flow.gap.unwrap_or(0.0)),
            padding: length(self.padding()),
            justify_content: match flow.align {
                Some(Align::Center) if is_row && !flow.scrolls[0] => JustifyContent::CENTER,
                Some(Align::Right) if is_row && !flow.scrolls[0] => JustifyContent::END,
                _ => JustifyContent::START,
            },
            align_self: Some(self.alignment(outer)),
            ..Style::default()
        }
    }

    /// Where it lies across a row or a column.
    fn alignment(&self, outer: Flow) -> AlignItems {
        let in_row = outer.kind == Kind::Row;
        // What is centred and too large would begin where no scrolling reaches.
        if outer.scrolls[usize::from(in_row)] {
            return AlignItems::START;
        }
        match (in_row, outer.align) {
            (false, _) if self.is_widget && self.size.x == 0.0 => AlignItems::STRETCH,
            (true, _) if self.flow.is_some() && self.size.y == 0.0 => AlignItems::STRETCH,
            (false, Some(Align::Start | Align::Left)) => AlignItems::START,
            (false, Some(Align::Right)) => AlignItems::END,
            _ => AlignItems::CENTER,
        }
    }
}
