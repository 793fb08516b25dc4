//! The images that a project names, as LDtk sees them.

use crate::asset::aseprite::{Document, has_aseprite_name};
use crate::asset::{Asset, Assets, Image};
use crate::base::Result;

/// All frames of an Aseprite file. LDtk lays them out row by row in a square, and counts its tiles across that.
#[derive(Clone)]
struct FrameGrid(Image);

impl Asset for FrameGrid {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        let document = Document::read(path, &assets.read(path)?)?;
        Ok(Self(Image::new(document.grid(document.frames.len())?)))
    }

    fn is_shared(&self) -> bool {
        self.0.is_shared()
    }

    fn reload(&self, newer: &Self) {
        self.0.reload(&newer.0);
    }
}

/// The image at `path`, or why there is none.
pub(super) fn load_image(assets: &Assets, path: &str) -> Result<Image, String> {
    let frames = || Ok(Document::read(path, &assets.read(path)?)?.frames.len());
    // A single frame is the `Image` that the game gets too, so that it can be given a normal map.
    let is_grid = has_aseprite_name(path) && matches!(frames(), Result::<usize>::Ok(2..));
    let image = if is_grid { assets.load(path).map(|FrameGrid(image)| image) } else { assets.load(path) };
    image.map_err(|cause| cause.to_string())
}
