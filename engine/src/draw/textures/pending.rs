//! The pixels that the GPU lacks.

use super::Place;
use crate::asset::Texture;
use std::sync::Arc;

/// What the GPU lacks of one texture.
#[derive(Default)]
pub(super) struct Lack {
    /// Whether the GPU has nothing of it in its place.
    pub is_new: bool,
    pub planes: [bool; Texture::PLANES],
}

impl Lack {
    pub const ALL: Self = Self { is_new: true, planes: [true; Texture::PLANES] };
}

/// What to send of one texture.
pub(crate) struct Delivery {
    pub texture: Arc<Texture>,
    pub place: Place,
    /// How many layers its place has.
    pub depth: u32,
    /// Whether a texture of its own has yet to be made.
    pub is_new: bool,
    pub patches: Vec<Patch>,
}

/// Pixels for one layer of a place.
pub(crate) struct Patch {
    /// Counted from the first of the place.
    pub layer: u32,
    /// The texture itself, or one of its maps.
    pub source: Arc<Texture>,
}

impl Delivery {
    pub(super) fn new(texture: Arc<Texture>, place: Place, depth: u32, lack: Lack) -> Self {
        let mut patches = Vec::new();
        // A map that was set since the last visit may have no layer yet.
        for ((layer, source), lacks) in (0..depth).zip(texture.planes()).zip(lack.planes) {
            if let Some(source) = source.filter(|_| lacks) {
                patches.push(Patch { layer, source });
            }
        }
        Self { texture, place, depth, is_new: lack.is_new, patches }
    }
}
