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
    picture: Option<Pixels>,
}

impl Output {
    /// Has each frame that is painted from now on drawn at `size`, for [`Self::take_picture`]. Returns the longest side that they can have.
    pub fn begin_film(&mut self, size: UVec2) -> Result<u32> {
        self.open_gpu()?;
        self.filming = Some(Filming { size, picture: None });
        Ok(self.max_side())
    }

    pub fn take_picture(&mut self) -> Option<Pixels> {
        self.filming.as_mut()?.picture.take()
    }

    pub(super) fn wants_picture(&self) -> bool {
        self.filming.is_some() && !self.painting.is_off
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
