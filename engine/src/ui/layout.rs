//! Placing the children of panels, through taffy. It runs only when something that it depends on has changed.

use super::widget::core;
use super::{List, Ui};
use crate::base::Rect;
use crate::director::Director;
use crate::text::Align;
use crate::tree::Id;
use glam::Vec2;
use rustc_hash::FxHashMap;
use taffy::prelude::{TaffyMaxContent, auto, length};
use taffy::{AlignItems, FlexDirection, JustifyContent, NodeId, Size, Style, TaffyResult, TaffyTree};

/// Panels below this many others are not laid out, since taffy recurses.
const MAX_DEPTH: u32 = 32;

/// How a container lays out its children. Where it says nothing, the theme does.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Flow {
    pub row: bool,
    pub gap: Option<f32>,
    pub padding: Option<f32>,
    pub align: Option<Align>,
    pub pin: Option<Vec2>,
    pub cover: Vec2,
    /// How far a list has scrolled.
    pub scroll: Option<f32>,
}

/// All that the layout needs to know of a node.
#[derive(Clone, Copy, PartialEq)]
struct Item {
    id: Id,
    /// An index into the items, and how many are above it.
    parent: usize,
    depth: u32,
    anchor: Vec2,
    /// Zero on a side that is left to the layout.
    size: Vec2,
    least: Vec2,
    grow: f32,
    is_widget: bool,
    flow: Option<Flow>,
}

#[derive(Default)]
pub(super) struct Layouts {
    pub containers: Vec<Id>,
    /// What each outermost container was last laid out from.
    done: FxHashMap<Id, Vec<Item>>,
    /// What the layout has added to each node's position, and the scale that the node came with.
    placed: FxHashMap<Id, (Vec2, Vec2)>,
    screen: Rect,
    items: Vec<Item>,
}

impl Layouts {
    pub fn forget(&mut self) {
        self.done.clear();
    }

    fn describe(&mut self, d: &Director, id: Id, parent: usize, depth: u32) -> Item {
        let node = &d[id];
        let tame = |size: Vec2| size.map(|side| if side > 0.0 { side.min(1e6) } else { 0.0 });
        let scale = self.placed.entry(id).or_insert((Vec2::ZERO, node.scale.abs())).1;
        let plain = Item {
            id,
            parent,
            depth,
            anchor: node.anchor,
            size: tame(node.size * scale),
            least: Vec2::ZERO,
            grow: 0.0,
            is_widget: false,
            flow: None,
        };
        let Some(core) = core(d, id) else { return plain };
        let (gap, padding) = (Some(core.theme.gap), Some(core.theme.padding));
        let flow = core.flow.map(|flow| Flow { gap: flow.gap.or(gap), padding: flow.padding.or(padding), ..flow });
        let covered = flow.map_or(Vec2::ZERO, |flow| flow.cover * self.screen.size());
        let size = tame(Vec2::select(covered.cmpgt(Vec2::ZERO), covered, core.wanted));
        Item { size, least: tame(core.natural), grow: core.grow, is_widget: true, flow, ..plain }
    }

    fn lay_out(&mut self, d: &mut Director, root: Id) {
        let mut items = std::mem::take(&mut self.items);
        items.clear();
        items.push(self.describe(d, root, 0, 0));
        let mut at = 0;
        while let Some(&item) = items.get(at) {
            if item.flow.is_some() && item.depth < MAX_DEPTH {
                let children = d.children(item.id).filter(|&child| d[child].visible && d[child].z >= 0);
                items.extend(children.map(|child| self.describe(d, child, at, item.depth + 1)));
            }
            at += 1;
        }
        if self.done.get(&root) != Some(&items) {
            if let Err(cause) = self.apply(d, &items) {
                log::warn!("a panel cannot be laid out: {cause}");
            }
            self.placed.retain(|&id, _| d.get(id).is_some());
            self.done.retain(|&id, _| d.get(id).is_some());
            self.done.entry(root).or_default().clone_from(&items);
        }
        self.items = items;
    }

    fn apply(&mut self, d: &mut Director, items: &[Item]) -> TaffyResult<()> {
        let mut tree = TaffyTree::<()>::with_capacity(items.len());
        let mut nodes = Vec::<NodeId>::new();
        tree.disable_rounding();
        for item in items {
            nodes.push(tree.new_leaf(style(item, items[item.parent].flow.unwrap_or_default()))?);
            if item.depth > 0 {
                tree.add_child(nodes[item.parent], nodes[nodes.len() - 1])?;
            }
        }
        tree.compute_layout(nodes[0], Size::MAX_CONTENT)?;
        for (item, &node) in items.iter().zip(&nodes) {
            let layout = tree.layout(node)?;
            let size = Vec2::new(layout.size.width, layout.size.height);
            if item.is_widget {
                d[item.id].size = size;
            }
            if d.cast::<List>(item.id).is_some() {
                let last = tree.children(node)?.last().map(|&last| tree.layout(last)).transpose()?;
                let end = last.map_or(0.0, |last| last.location.y + last.size.height) + layout.padding.bottom;
                if let Some(list) = d.visual_mut::<List>(item.id) {
                    list.set_reach(end - size.y);
                }
            }
            let corner = match item.flow.and_then(|flow| flow.pin) {
                _ if item.depth > 0 => {
                    let parent = items[item.parent].id;
                    let scroll = d.content::<List>(parent.typed()).map_or(0.0, List::scroll);
                    d[parent].rect().point([0.0, 1.0])
                        + Vec2::new(layout.location.x, scroll - layout.location.y - size.y)
                }
                Some(pin) => self.screen.point(pin) - size * pin,
                None => continue,
            };
            let place = corner + size * item.anchor;
            let old = &mut self.placed.entry(item.id).or_default().0;
            d[item.id].position += place - std::mem::replace(old, place);
        }
        Ok(())
    }
}

fn style(item: &Item, outer: Flow) -> Style {
    let flow = item.flow.unwrap_or_default();
    let side = |wanted: f32| if wanted > 0.0 || !item.is_widget { length(wanted) } else { auto() };
    let least = Vec2::select(item.size.cmpgt(Vec2::ZERO), item.size, item.least);
    let mut style = Style {
        size: Size { width: side(item.size.x), height: side(item.size.y) },
        min_size: Size { width: length(least.x), height: length(least.y) },
        flex_grow: item.grow,
        flex_shrink: 0.0,
        flex_direction: if flow.row { FlexDirection::Row } else { FlexDirection::Column },
        gap: length(flow.gap.unwrap_or(0.0)),
        padding: length(flow.padding.unwrap_or(0.0)),
        justify_content: match flow.align {
            Some(Align::Center) if flow.row => JustifyContent::CENTER,
            Some(Align::Right) if flow.row => JustifyContent::END,
            _ => JustifyContent::START,
        },
        align_self: Some(match (outer.row, outer.align) {
            (false, _) if item.is_widget && item.size.x == 0.0 => AlignItems::STRETCH,
            (true, _) if item.flow.is_some() && item.size.y == 0.0 => AlignItems::STRETCH,
            (false, Some(Align::Start | Align::Left)) => AlignItems::START,
            (false, Some(Align::Right)) => AlignItems::END,
            _ => AlignItems::CENTER,
        }),
        ..Style::default()
    };
    // A list is as high as it is told to be, whatever it holds.
    if flow.scroll.is_some() {
        style.size.height = length(least.y);
    }
    style
}

pub(super) fn update(d: &mut Director) {
    let mut layouts = std::mem::take(&mut d.global_or_default::<Ui>().layouts);
    if std::mem::replace(&mut layouts.screen, d.screen()) != d.screen() {
        layouts.forget();
    }
    layouts.containers.retain(|&id| d.get(id).is_some());
    for at in 0..layouts.containers.len() {
        let id = layouts.containers[at];
        let is_inner =
            d[id].z >= 0 && d.parent(id).and_then(|parent| core(d, parent)).is_some_and(|parent| parent.flow.is_some());
        if !is_inner && d.tree.is_staged(id.index()) {
            d.tree.measure_changed(&mut d.resources);
            if !layouts.done.contains_key(&id) || d.tree.in_order().may_have_moved(id.index()) {
                layouts.lay_out(d, id);
            }
        }
    }
    d.global_or_default::<Ui>().layouts = layouts;
}
