//! Building an emitter's node.

use crate::{Emitter, NodeBuilder};

impl NodeBuilder<Emitter> {
    /// Starts the emitter as if it had been running for `seconds`, up to 30.
    pub fn prewarm(self, seconds: f32) -> Self {
        self.visual(|emitter| emitter.set_prewarm(seconds))
    }

    /// Removes the node once its emitter [is finished](Emitter::is_finished).
    pub fn remove_when_finished(self) -> Self {
        self.visual(Emitter::set_remove_when_finished)
    }
}
