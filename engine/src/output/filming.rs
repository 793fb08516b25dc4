//! Drawing frames for a film, in place of a window.

use super::Output;
use crate::asset::Pixels;
use crate::base::Result;
use crate::draw::Resources;
use crate::tree::Tree;
use glam::UVec2;

/// A frame is filmed as part of itself. A screenshot would visit it again, and call the game's hooks once too often.
pub(crate) struct Filming {
    pub(super) size: UVec2,
    is_wanted: bool,
    picture: Option<Pixels>,
}

impl Output {
    /// Has frames drawn at `size` from now on. Returns the longest side that they can have.
    pub fn begin_film(&mut self, size: UVec2) -> Result<u32> {
        self.open_gpu()?;
        self.filming = Some(Filming { size, is_wanted: false, picture: None });
        Ok(self.max_side())
    }

    /// Says whether the coming frame is to be drawn, for [`Self::take_picture`].
    pub fn want_picture(&mut self, is_wanted: bool) {
        if let Some(filming) = &mut self.filming {
            filming.is_wanted = is_wanted;
        }
    }

    pub fn take_picture(&mut self) -> Option<Pixels> {
        self.filming.as_mut()?.picture.take()
    }

    pub(super) fn wants_picture(&self) -> bool {
        self.filming.as_ref().is_some_and(|filming| filming.is_wanted)
    }

    /// Carries out the plan, and keeps the picture.
    pub(super) fn film(&mut self, tree: &Tree, resources: &mut Resources) -> Result<()> {
        let picture = self.capture(tree, resources, None)?;
        if let Some(filming) = &mut self.filming {
            filming.picture = Some(picture);
        }
        Ok(())
    }
}
