//! Working out sizes and corners, through taffy's flexbox over the entries.

use super::super::flow::Kind;
use super::super::registry::methods;
use super::Entry;
use super::item::tamed;
use crate::{Director, Vec2};
use slab::Slab;
use taffy::prelude::TaffyMaxContent;
use taffy::{AvailableSpace, CacheTree, Layout, LayoutFlexboxContainer, LayoutInput, LayoutOutput, LayoutPartialTree};
use taffy::{NodeId, RunMode, Size, SizingMode, Style, TraversePartialTree};

pub(super) struct Solver<'a> {
    pub entries: &'a mut Slab<Entry>,
    pub d: &'a mut Director,
    /// The containers whose children have been given new sizes and corners, inner ones first.
    pub arranged: Vec<usize>,
}

/// A question about a node that has all the room that it likes, but for the sides that are `known`.
pub(super) fn question(run_mode: RunMode, known: [Option<f32>; 2]) -> LayoutInput {
    LayoutInput {
        run_mode,
        sizing_mode: SizingMode::InherentSize,
        known_dimensions: Size { width: known[0], height: known[1] },
        available_space: Size::MAX_CONTENT,
        ..LayoutInput::HIDDEN
    }
}

impl Solver<'_> {
    pub fn ask(&mut self, key: usize, question: LayoutInput) -> Vec2 {
        let Size { width, height } = self.compute_child_layout(key.into(), question).size;
        Vec2::new(width, height)
    }

    fn style(&self, node: NodeId) -> Style {
        let entry = &self.entries[node.into()];
        entry.item.style(entry.holder.and_then(|holder| self.entries[holder].item.flow))
    }

    fn work_out(&mut self, node: NodeId, mut inputs: LayoutInput) -> LayoutOutput {
        let key = usize::from(node);
        let item = self.entries[key].item;
        let Some(flow) = item.flow else { return self.leaf(node, inputs) };
        if flow.scrolls[0] {
            inputs.known_dimensions.width.get_or_insert(item.floor().x);
        }
        let output = match flow.kind {
            _ if self.entries[key].slots.is_empty() => {
                taffy::compute_leaf_layout(inputs, &self.style(node), |_, _| 0.0, |_, _| Size::ZERO)
            }
            Kind::Grid(columns) => self.grid(key, columns, inputs),
            Kind::Row | Kind::Column => taffy::compute_flexbox_layout(self, node, inputs),
        };
        if inputs.run_mode == RunMode::PerformLayout {
            self.arranged.push(key);
        }
        output
    }

    /// One that does not give way has no content but its least size, so that it grows from nothing as a spacer does.
    fn leaf(&mut self, node: NodeId, inputs: LayoutInput) -> LayoutOutput {
        let Entry { id, item, .. } = self.entries[node.into()];
        let mut content = Size::ZERO;
        if let Some(narrowest) = item.narrowest {
            let is_squeezed = inputs.available_space.width == AvailableSpace::MinContent;
            let width = inputs.known_dimensions.width.unwrap_or(if is_squeezed { narrowest } else { item.least.x });
            content = Size { width, height: item.least.y };
            if width < item.least.x
                && let Some(methods) = methods(self.d, id)
            {
                content.height = tamed((methods.natural_size)(self.d, id, Some(width)).unwrap_or_default()).y;
            }
        }
        taffy::compute_leaf_layout(inputs, &self.style(node), |_, _| 0.0, |_, _| content)
    }
}

impl TraversePartialTree for Solver<'_> {
    type ChildIter<'a>
        = std::iter::Map<std::slice::Iter<'a, usize>, fn(&usize) -> NodeId>
    where
        Self: 'a;

    fn child_ids(&self, node: NodeId) -> Self::ChildIter<'_> {
        self.entries[node.into()].slots.iter().map(|&slot| slot.into())
    }

    fn child_count(&self, node: NodeId) -> usize {
        self.entries[node.into()].slots.len()
    }

    fn get_child_id(&self, node: NodeId, at: usize) -> NodeId {
        self.entries[node.into()].slots[at].into()
    }
}

impl LayoutPartialTree for Solver<'_> {
    type CoreContainerStyle<'a>
        = Style
    where
        Self: 'a;
    type CustomIdent = <Style as taffy::CoreStyle>::CustomIdent;

    fn get_core_container_style(&self, node: NodeId) -> Style {
        self.style(node)
    }

    fn set_unrounded_layout(&mut self, node: NodeId, layout: &Layout) {
        let entry = &mut self.entries[node.into()];
        entry.size = Vec2::new(layout.size.width, layout.size.height);
        entry.corner = Vec2::new(layout.location.x, layout.location.y);
    }

    fn compute_child_layout(&mut self, node: NodeId, inputs: LayoutInput) -> LayoutOutput {
        taffy::compute_cached_layout(self, node, inputs, Self::work_out)
    }
}

impl LayoutFlexboxContainer for Solver<'_> {
    type FlexboxContainerStyle<'a>
        = Style
    where
        Self: 'a;
    type FlexboxItemStyle<'a>
        = Style
    where
        Self: 'a;

    fn get_flexbox_container_style(&self, node: NodeId) -> Style {
        self.style(node)
    }

    fn get_flexbox_child_style(&self, node: NodeId) -> Style {
        self.style(node)
    }
}

impl CacheTree for Solver<'_> {
    fn cache_get(&self, node: NodeId, input: &LayoutInput) -> Option<LayoutOutput> {
        self.entries[node.into()].cache.get(input)
    }

    fn cache_store(&mut self, node: NodeId, input: &LayoutInput, output: LayoutOutput) {
        self.entries[node.into()].cache.store(input, output);
    }

    fn cache_clear(&mut self, node: NodeId) {
        self.entries[node.into()].cache.clear();
    }
}
