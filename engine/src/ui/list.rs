//! Scrolling lists.

use super::Ui;
use super::layout::Flow;
use super::widget::{Core, build};
use crate::base::Rect;
use crate::director::Director;
use crate::draw::{Canvas, Clip, Sizing};
use crate::drawable::Drawable;
use crate::event::types::Pointer;
use crate::input::Phase;
use crate::tree::Id;
use crate::visual::NodeBuilder;
use glam::Vec2;

/// A column that shows a part of its children. It scrolls by the wheel, by a drag, and to wherever the focus goes.
pub struct List {
    pub(super) core: Core,
    /// How far it can scroll.
    reach: f32,
    /// How far the pointer that is down has been dragged, and whether it landed on the bar.
    dragged: f32,
    on_bar: bool,
}

impl List {
    /// An empty list, five controls high unless it is given a size.
    pub fn new() -> NodeBuilder<Self> {
        let mut core = Core::new("", false);
        core.flow = Some(Flow { scroll: Some(0.0), ..Flow::default() });
        build(Self { core, reach: f32::INFINITY, dragged: 0.0, on_bar: false }).clip(Clip::Bounds)
    }

    /// How far the list is scrolled from the top.
    pub fn scroll(&self) -> f32 {
        self.core.flow.and_then(|flow| flow.scroll).unwrap_or(0.0).min(self.reach)
    }

    /// Scrolls the list to `distance` from the top, or as far as it goes. Infinity keeps it at the bottom.
    pub fn set_scroll(&mut self, distance: f32) {
        self.core.flow.get_or_insert_default().scroll = Some(distance.max(0.0));
    }

    pub(super) fn set_reach(&mut self, reach: f32) {
        self.reach = reach.max(0.0);
    }
}

impl Drawable for List {
    fn measure(&mut self, _: &mut Sizing) -> Option<Vec2> {
        self.core.natural = Vec2::new(6.0, 5.0) * self.core.theme.height;
        None
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (rect, theme) = self.core.begin(canvas);
        self.core.plate(canvas, rect, &theme.well, theme.radius);
        if self.reach > 0.0 && self.reach.is_finite() {
            let (track, width) = (rect.grow(-theme.padding / 3.0), theme.padding / 3.0);
            let length = (track.size().y * rect.size().y / (rect.size().y + self.reach)).max(width * 3.0);
            let top = track.max - Vec2::Y * (track.size().y - length) * self.scroll() / self.reach;
            self.core.pill(canvas, Rect { min: top - Vec2::new(width, length), max: top }, theme.text.with_alpha(0.35));
        }
    }
}

/// The nearest list that is or holds a node.
pub(super) fn around(d: &Director, id: Id) -> Option<Id<List>> {
    std::iter::successors(Some(id), |&id| d.parent(id)).find_map(|id| d.cast(id))
}

fn scroll_by(d: &mut Director, list: Id<List>, distance: f32) {
    if let Some(list) = d.content_mut(list) {
        list.set_scroll((list.scroll() + distance).min(list.reach));
    }
}

/// Answers the wheel over any widget.
pub(super) fn turn(d: &mut Director, widget: Id, lines: f32) {
    d.stop_propagation();
    if let Some((list, line)) = around(d, widget).and_then(|list| Some((list, d.content(list)?.core.theme.height))) {
        scroll_by(d, list, -lines * line);
    }
}

pub(super) fn drag(d: &mut Director, id: Id<List>, pointer: &Pointer) {
    let Some(at) = d.screen_to_node(id, pointer.position) else { return };
    let Some(before) = d.screen_to_node(id, pointer.position - pointer.delta) else { return };
    let moved = at.y - before.y;
    let rect = d[id].rect();
    let Some(list) = d.content_mut(id) else { return };
    if pointer.phase == Phase::Down {
        list.dragged = 0.0;
        list.on_bar = at.x > rect.max.x - list.core.theme.padding;
    }
    list.dragged += moved;
    // A finger that taps moves a little too.
    if list.on_bar || list.dragged.abs() > list.core.theme.gap {
        let distance = if list.on_bar { -moved * (1.0 + list.reach / rect.size().y) } else { moved };
        list.dragged = f32::INFINITY;
        d.global_or_default::<Ui>().scrolled = true;
        scroll_by(d, id, distance);
    }
}

/// Scrolls a widget into view.
pub(super) fn reveal(d: &mut Director, widget: Id) {
    let Some(list) = around(d, widget) else { return };
    let Some(padding) = d.content(list).map(|list| list.core.theme.padding) else { return };
    let inside = d[widget].rect().transformed(d.world_transform(list).inverse() * d.world_transform(widget));
    let view = d[list].rect().grow(-padding);
    scroll_by(d, list, (view.min.y - inside.min.y).max(0.0).min(view.max.y - inside.max.y));
}
