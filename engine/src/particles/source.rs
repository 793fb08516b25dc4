//! How an effect follows its file through a hot reload.

use super::Effect;
use crate::Reloadable;
use std::sync::Arc;

/// The file that an effect came from.
#[derive(Clone, Debug)]
pub(super) struct Source {
    /// What it holds now.
    pub latest: Reloadable<Arc<Effect>>,
    /// What it held when the effect was made. Whatever differs from this, the game has set.
    read: Arc<Effect>,
}

impl Source {
    #[cfg(feature = "particles")]
    pub fn new(effect: Effect) -> Self {
        let read = Arc::new(effect);
        Self { latest: Reloadable::new(read.clone()), read }
    }
}

impl Effect {
    /// If its file has been loaded again since: what that holds now, but for what the game has set.
    pub(super) fn reloaded(&self) -> Option<Self> {
        let Source { latest, read } = self.file.as_ref().filter(|file| file.latest.is_replaced())?;
        let file = Source { latest: latest.newest().clone(), read: Arc::clone(latest) };
        macro_rules! merged {
            ($($field:ident)*) => {
                Self {
                    $($field: Clone::clone(if self.$field == read.$field { &latest.$field } else { &self.$field }),)*
                    file: Some(file),
                    ..self.clone()
                }
            };
        }
        // These are the fields that a file can set.
        Some(merged!(
            image blend capacity rate duration life area angle motion start_size end_size rotation aligned colors local
        ))
    }
}
