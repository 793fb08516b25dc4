//! Laying out a grid: columns as wide as their widest cells, and rows as high as their highest.

use super::solver::{Solver, question};
use crate::{Align, Vec2};
use taffy::{AvailableSpace, LayoutInput, LayoutOutput, RunMode, Size};

impl Solver<'_> {
    pub(super) fn grid(&mut self, key: usize, columns: usize, inputs: LayoutInput) -> LayoutOutput {
        let (item, slots) = (self.entries[key].item, self.entries[key].slots.clone());
        let (padding, floor) = (item.padding(), item.floor());
        let gap = item.flow.and_then(|flow| flow.gap).unwrap_or(0.0);
        let around = |count: usize| padding * 2.0 + gap * (count - 1) as f32;

        let most = self.column_widths(&slots, columns, AvailableSpace::MaxContent);
        let least = self.column_widths(&slots, columns, AvailableSpace::MinContent);
        let needed = if inputs.available_space.width == AvailableSpace::MinContent { &least } else { &most };
        let own_width =
            if item.size.x > 0.0 { floor.x } else { floor.x.max(needed.iter().sum::<f32>() + around(columns)) };
        let width = inputs.known_dimensions.width.unwrap_or(own_width);
        let widths = share(width - around(columns), if item.scrolls()[0] { &most } else { &least }, &most);

        let across = match item.flow.and_then(|flow| flow.align) {
            Some(Align::Start | Align::Left) => 0.0,
            Some(Align::Right) => 1.0,
            _ => 0.5,
        };
        let mut top = padding;
        for row in slots.chunks(columns) {
            let sizes: Vec<Vec2> = row.iter().zip(&widths).map(|(&slot, &width)| self.cell_size(slot, width)).collect();
            let height = sizes.iter().fold(0.0, |height, size| size.y.max(height));
            if inputs.run_mode == RunMode::PerformLayout {
                let mut left = padding;
                for ((&slot, size), &width) in row.iter().zip(sizes).zip(&widths) {
                    self.fill_cell(slot, size, Vec2::new(left, top), Vec2::new(width, height), across);
                    left += width + gap;
                }
            }
            top += height + gap;
        }
        let own_height =
            if item.size.y > 0.0 || item.scrolls()[1] { floor.y } else { floor.y.max(top - gap + padding) };
        LayoutOutput::from_outer_size(Size { width, height: inputs.known_dimensions.height.unwrap_or(own_height) })
    }

    fn column_widths(&mut self, slots: &[usize], columns: usize, room: AvailableSpace) -> Vec<f32> {
        let mut question = question(RunMode::ComputeSize, [None; 2]);
        question.available_space.width = room;
        let mut widths = vec![0.0f32; columns];
        for (at, &slot) in slots.iter().enumerate() {
            widths[at % columns] = widths[at % columns].max(self.ask(slot, question).x);
        }
        widths
    }

    /// The size of a child in a column of this width. A widget with no width of its own is stretched.
    fn cell_size(&mut self, slot: usize, width: f32) -> Vec2 {
        let item = self.entries[slot].item;
        let width = if item.is_widget && item.size.x == 0.0 { Some(width) } else { None };
        self.ask(slot, question(RunMode::ComputeSize, [width, None]))
    }

    fn fill_cell(&mut self, slot: usize, mut size: Vec2, corner: Vec2, cell: Vec2, across: f32) {
        let item = self.entries[slot].item;
        if item.flow.is_some() && item.size.y == 0.0 {
            size.y = cell.y;
        }
        self.ask(slot, question(RunMode::PerformLayout, [Some(size.x), Some(size.y)]));
        let entry = &mut self.entries[slot];
        entry.size = size;
        entry.corner = corner + (cell - size) * Vec2::new(across, 0.5);
    }
}

/// The widths of the columns in this much room. They share what is left over equally, and what is lacking by how far
/// each can give way.
fn share(room: f32, least: &[f32], most: &[f32]) -> Vec<f32> {
    let spare = room - most.iter().sum::<f32>();
    if spare >= 0.0 {
        return most.iter().map(|width| width + spare / most.len() as f32).collect();
    }
    let give = most.iter().sum::<f32>() - least.iter().sum::<f32>();
    let squeeze = if give > 0.0 { (-spare / give).min(1.0) } else { 0.0 };
    least.iter().zip(most).map(|(least, most)| most - (most - least) * squeeze).collect()
}
