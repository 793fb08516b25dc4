//! What can be undone and redone, and which edits count as one.

use cosmic_text::Change;
use std::collections::VecDeque;
use unicode_segmentation::UnicodeSegmentation;

/// The most steps that can be undone.
const DEPTH: usize = 200;

/// What one undo takes back.
#[derive(Clone)]
pub(super) struct Step {
    pub change: Change,
    /// The mark and the caret before it, and the caret after it.
    pub before: [usize; 2],
    pub after: usize,
}

/// An edit of one grapheme, which others of its kind can join.
#[derive(Clone, Copy)]
enum Stroke {
    Letter,
    Space,
    Deletion,
}

impl Step {
    fn stroke(&self) -> Option<Stroke> {
        let last = self.change.items.last().filter(|item| item.text.graphemes(true).nth(1).is_none())?;
        match (last.insert, last.text.trim().is_empty()) {
            (true, false) => Some(Stroke::Letter),
            (true, true) => Some(Stroke::Space),
            (false, _) => (!self.had_selection()).then_some(Stroke::Deletion),
        }
    }

    fn had_selection(&self) -> bool {
        self.before[0] != self.before[1]
    }
}

#[derive(Clone, Default)]
pub(super) struct History {
    done: VecDeque<Step>,
    undone: Vec<Step>,
    /// The last edit, while the next may join its step.
    open: Option<Stroke>,
}

impl History {
    /// A typed word is one step with the spaces after it, and so is a run of deletions.
    pub fn push(&mut self, step: Step) {
        use Stroke::{Deletion, Letter, Space};
        self.undone.clear();
        let stroke = step.stroke();
        let last = std::mem::replace(&mut self.open, stroke);
        let joins = matches!(last.zip(stroke), Some((Letter, Letter | Space) | (Space, Space) | (Deletion, Deletion)));
        if joins && let Some(open) = self.done.back_mut() {
            open.change.items.extend(step.change.items);
            open.after = step.after;
            return;
        }
        if self.done.len() == DEPTH {
            self.done.pop_front();
        }
        self.done.push_back(step);
    }

    /// Has the next edit begin a step of its own.
    pub fn close(&mut self) {
        self.open = None;
    }

    pub fn undo(&mut self) -> Option<Step> {
        self.close();
        let step = self.done.pop_back()?;
        self.undone.push(step.clone());
        Some(step)
    }

    pub fn redo(&mut self) -> Option<Step> {
        let step = self.undone.pop()?;
        self.done.push_back(step.clone());
        Some(step)
    }
}
