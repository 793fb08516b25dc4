//! The texts and shapes that a visual has drawn as parts of itself, and the parts that stand among other nodes.
//!
//! They are kept until it draws again, since a text holds the images of its glyphs, and need not be shaped anew.

use super::Standing;
use std::any::Any;

#[derive(Default)]
pub(crate) struct Parts {
    /// In the order in which they were drawn. One is `None` while it is being drawn again.
    all: Vec<Option<Box<dyn Any + Send>>>,
    /// How many have been drawn this time.
    drawn: usize,
    /// In the order of their quads.
    pub standing: Vec<Standing>,
}

impl Parts {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty() && self.standing.is_empty()
    }

    /// Starts from the parts that the visual drew last time.
    pub fn reuse(&mut self, old: Self) {
        *self = Self { drawn: 0, ..old };
        self.standing.clear();
    }

    /// The part that was drawn in the next one's place last time, if it was a `T`.
    pub fn take_old<T: 'static>(&mut self) -> Option<Box<T>> {
        self.all.get_mut(self.drawn)?.take()?.downcast().ok()
    }

    pub fn keep(&mut self, part: Box<dyn Any + Send>) {
        match self.all.get_mut(self.drawn) {
            Some(place) => *place = Some(part),
            None => self.all.push(Some(part)),
        }
        self.drawn += 1;
    }

    /// Drops the old parts that have not been drawn again.
    pub fn finish(&mut self) {
        self.all.truncate(self.drawn);
    }
}
