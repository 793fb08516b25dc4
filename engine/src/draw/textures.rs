//! Decides where each image lies on the GPU: in a layer of the shared array texture, or in one of its own.

use super::{Quad, Texturing};
use crate::asset::{Notice, Texture, TextureKey};
use etagere::{AllocId, AtlasAllocator, size2};
use glam::{UVec2, Vec2};
use rustc_hash::{FxHashMap, FxHashSet};
use slab::Slab;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};

/// The side of a layer: the most that every WebGL2 device allows.
pub(crate) const LAYER_SIZE: u32 = 2048;
/// Images are padded and aligned to this, so that five mip levels never mix two of them.
pub(crate) const CELL: u32 = 16;
/// The most layers that every device allows. Past it, images get textures of their own.
const MAX_LAYERS: usize = 256;

/// Where a texture's pixels lie.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Place {
    Layer {
        layer: u32,
        origin: UVec2,
        id: AllocId,
    },
    /// In a texture of its own, since it is large or a render target.
    Own {
        slot: u32,
    },
}

/// What a quad needs to know of a [`Place`].
#[derive(Clone, Copy, Default)]
pub(super) struct Address {
    origin: Vec2,
    steps: f32,
    pub flags: u32,
}

impl Address {
    #[inline]
    pub fn pack(&self, texel: Vec2) -> u32 {
        let steps = (self.origin + texel) * self.steps + 0.5;
        u32::from(steps.x as u16) | u32::from(steps.y as u16) << 16
    }
}

/// The texels in one step of a packed coordinate, for a texture of this size.
pub(crate) fn texel_step(size: UVec2) -> f32 {
    size.max_element().next_power_of_two() as f32 / 32_768.0
}

/// A texture that has been given a place.
struct Resident {
    texture: Weak<Texture>,
    place: Place,
    address: Address,
}

pub(crate) struct TextureStore {
    layers: Vec<AtlasAllocator>,
    own: Slab<TextureKey>,
    residents: FxHashMap<TextureKey, Resident>,
    /// The last look-up, since neighbours mostly share an image.
    last: (TextureKey, Address),
    /// Residents whose pixels the GPU lacks.
    pending: FxHashSet<TextureKey>,
    notices: (Sender<Notice>, Receiver<Notice>),
}

impl Default for TextureStore {
    fn default() -> Self {
        Self {
            layers: Vec::new(),
            own: Slab::new(),
            residents: FxHashMap::default(),
            last: Default::default(),
            pending: FxHashSet::default(),
            notices: channel(),
        }
    }
}

impl TextureStore {
    #[inline]
    pub(super) fn address(&mut self, texture: &Arc<Texture>) -> Address {
        let key = texture.key();
        if self.last.0 != key {
            let known = self.residents.get(&key).map(|resident| resident.address);
            self.last = (key, known.unwrap_or_else(|| self.admit(texture)));
        }
        self.last.1
    }

    /// The slot of a render target.
    pub fn own_slot(&mut self, texture: &Arc<Texture>) -> u32 {
        Texturing { flags: self.address(texture).flags, ..Texturing::default() }.own_page()
    }

    #[cold]
    fn admit(&mut self, texture: &Arc<Texture>) -> Address {
        self.read_notices();
        let fits = !texture.is_target() && texture.size.max_element() <= LAYER_SIZE;
        let shared = if fits { self.allocate(texture.size) } else { None };
        let place = shared.unwrap_or_else(|| Place::Own { slot: self.own.insert(texture.key()) as u32 });
        let (origin, size, flags) = match place {
            Place::Layer { layer, origin, .. } => (origin, UVec2::splat(LAYER_SIZE), layer),
            Place::Own { slot } => (UVec2::ZERO, texture.size, slot | Quad::OWN_PAGE),
        };
        let address = Address { origin: origin.as_vec2(), steps: texel_step(size).recip(), flags };
        texture.watch(self.notices.0.clone());
        self.residents.insert(texture.key(), Resident { texture: Arc::downgrade(texture), place, address });
        self.pending.insert(texture.key());
        address
    }

    fn allocate(&mut self, size: UVec2) -> Option<Place> {
        let cells = size2(size.x.div_ceil(CELL) as i32, size.y.div_ceil(CELL) as i32);
        (0..MAX_LAYERS).find_map(|layer| {
            if layer == self.layers.len() {
                let side = (LAYER_SIZE / CELL) as i32;
                self.layers.push(AtlasAllocator::new(size2(side * SHELF, side * SHELF)));
            }
            let room = self.layers[layer].allocate(cells * SHELF)?;
            let corner = room.rectangle.min / SHELF;
            let origin = UVec2::new(corner.x as u32, corner.y as u32) * CELL;
            Some(Place::Layer { layer: layer as u32, origin, id: room.id })
        })
    }

    /// Frees the room of dropped images, and notes which have changed.
    pub fn read_notices(&mut self) {
        while let Ok(notice) = self.notices.1.try_recv() {
            match notice {
                Notice::Changed(key) => drop(self.pending.insert(key)),
                Notice::Dropped(key) => {
                    self.last.0 = 0;
                    self.pending.remove(&key);
                    match self.residents.remove(&key).map(|resident| resident.place) {
                        Some(Place::Layer { layer, id, .. }) => self.layers[layer as usize].deallocate(id),
                        Some(Place::Own { slot }) => drop(self.own.remove(slot as usize)),
                        None => {}
                    }
                }
            }
        }
        while self.layers.last().is_some_and(AtlasAllocator::is_empty) {
            self.layers.pop();
        }
    }

    pub fn layer_count(&self) -> u32 {
        self.layers.len() as u32
    }

    pub fn has_own(&self, slot: u32) -> bool {
        self.own.contains(slot as usize)
    }

    /// The texels that images take, in the layers and outside them.
    pub fn texels(&self) -> u64 {
        let own = self.own.iter().filter_map(|(_, key)| self.residents.get(key)?.texture.upgrade());
        let shared = self.layers.iter().map(|layer| layer.allocated_space() as u64);
        shared.sum::<u64>() * u64::from(CELL / SHELF as u32).pow(2)
            + own.map(|texture| u64::from(texture.size.element_product())).sum::<u64>()
    }

    /// Asks for the pixels of every resident that `wanted` picks to be sent again.
    pub fn resend(&mut self, wanted: impl Fn(Place) -> bool) {
        self.pending.extend(self.residents.iter().filter(|(_, resident)| wanted(resident.place)).map(|(&key, _)| key));
    }

    /// The textures whose pixels the GPU lacks, each once.
    pub fn take_pending(&mut self) -> impl Iterator<Item = (Arc<Texture>, Place)> {
        self.pending.drain().filter_map(|key| {
            let resident = self.residents.get(&key)?;
            Some((resident.texture.upgrade()?, resident.place))
        })
    }
}

/// The allocator's units to a cell. It rounds shelves up to multiples of 8 units, so this keeps
/// them both tight and on whole cells.
const SHELF: i32 = 8;
