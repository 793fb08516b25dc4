//! Decides where each image lies on the GPU: in a layer of the shared array texture, or in one of its own.

mod layers;
mod pending;
#[cfg(test)]
mod tests;

use super::{Quad, Texturing};
use crate::asset::{Notice, Pixels, Texture, TextureKey};
use glam::{UVec2, Vec2, Vec4};
use layers::{Layers, Room};
use pending::{Delivery, Lack};
use rustc_hash::FxHashMap;
use slab::Slab;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};

/// The side of a layer: the most that every WebGL2 device allows.
pub(crate) const LAYER_SIZE: u32 = 2048;
/// Images are padded and aligned to this, so that five mip levels never mix two of them.
pub(crate) const CELL: u32 = Pixels::CELL;

/// Where a texture's pixels lie. One that has a map takes a layer for each of its [planes](Texture::planes).
#[derive(Clone, Copy, Debug)]
pub(crate) enum Place {
    Layer(Room),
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

    /// As [`Self::pack`], for the three corners of a quad, which must lie within the texture.
    #[inline]
    pub fn pack_within(&self, [x, y]: [Vec4; 2]) -> [u32; 3] {
        // Adding 2^23 leaves the rounded value in the low bits of the float, with no slow conversion.
        let x = (x + self.origin.x) * self.steps + 8_388_608.0;
        let y = (y + self.origin.y) * self.steps + 8_388_608.0;
        std::array::from_fn(|corner| x[corner].to_bits() & 0xffff | y[corner].to_bits() << 16)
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

impl Resident {
    /// The flags of the maps that its place was chosen for.
    fn maps(&self) -> u32 {
        self.address.flags & (Quad::NORMAL_MAP | Quad::GLOW_MAP)
    }
}

/// The flags of the maps that a texture has now.
fn maps_of(texture: &Arc<Texture>) -> u32 {
    let planes = texture.planes();
    let flag = |plane: usize, flag: u32| if planes[plane].is_some() { flag } else { 0 };
    flag(Texture::NORMAL_MAP, Quad::NORMAL_MAP) | flag(Texture::GLOW_MAP, Quad::GLOW_MAP)
}

/// How many layers a texture with these maps takes.
fn depth_for(maps: u32) -> u32 {
    if maps == 0 { 1 } else { Texture::PLANES as u32 }
}

pub(crate) struct TextureStore {
    layers: Layers,
    own: Slab<TextureKey>,
    residents: FxHashMap<TextureKey, Resident>,
    /// The last look-up, since neighbours mostly share an image.
    last: (TextureKey, Address),
    /// Residents whose pixels the GPU lacks.
    pending: FxHashMap<TextureKey, Lack>,
    /// Residents whose maps have changed. They keep their places until the next visit, since quads point there.
    remapped: Vec<TextureKey>,
    /// How many residents have a normal map, and how many a glow map.
    normal_maps: usize,
    glow_maps: usize,
    notices: (Sender<Notice>, Receiver<Notice>),
}

impl Default for TextureStore {
    fn default() -> Self {
        Self {
            layers: Layers::default(),
            own: Slab::new(),
            residents: FxHashMap::default(),
            last: Default::default(),
            pending: FxHashMap::default(),
            remapped: Vec::new(),
            normal_maps: 0,
            glow_maps: 0,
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
        texture.watch(self.notices.0.clone());
        self.settle(texture)
    }

    /// Gives a place to a texture that has none.
    fn settle(&mut self, texture: &Arc<Texture>) -> Address {
        let maps = maps_of(texture);
        let room = if texture.is_target() { None } else { self.layers.allocate(texture.size, depth_for(maps)) };
        let place = room.map_or_else(|| Place::Own { slot: self.own.insert(texture.key()) as u32 }, Place::Layer);
        let (origin, size, flags) = match place {
            Place::Layer(room) => (room.origin, UVec2::splat(LAYER_SIZE), room.layer),
            Place::Own { slot } => (UVec2::ZERO, texture.size, slot | Quad::OWN_PAGE),
        };
        let address = Address { origin: origin.as_vec2(), steps: texel_step(size).recip(), flags: flags | maps };
        self.residents.insert(texture.key(), Resident { texture: Arc::downgrade(texture), place, address });
        self.pending.insert(texture.key(), Lack::everything());
        self.normal_maps += usize::from(maps & Quad::NORMAL_MAP != 0);
        self.glow_maps += usize::from(maps & Quad::GLOW_MAP != 0);
        address
    }

    fn evict(&mut self, key: TextureKey) {
        let Some(resident) = self.residents.remove(&key) else { return };
        self.last.0 = 0;
        self.pending.remove(&key);
        self.normal_maps -= usize::from(resident.maps() & Quad::NORMAL_MAP != 0);
        self.glow_maps -= usize::from(resident.maps() & Quad::GLOW_MAP != 0);
        match resident.place {
            Place::Layer(room) => self.layers.free(room),
            Place::Own { slot } => drop(self.own.remove(slot as usize)),
        }
    }

    /// Frees the room of dropped images, and notes which have changed.
    pub fn read_notices(&mut self) {
        while let Ok(notice) = self.notices.1.try_recv() {
            match notice {
                Notice::Changed { key, plane, cells } => {
                    self.pending.entry(key).or_default().add(plane, cells.as_deref())
                }
                Notice::Remapped(key) => self.remapped.push(key),
                Notice::Dropped(key) => self.evict(key),
            }
        }
    }

    /// Moves the textures that have gained or lost a map. Returns whether any has, and then no quad made before holds.
    pub fn relocate(&mut self) -> bool {
        self.read_notices();
        let mut moved = false;
        for key in std::mem::take(&mut self.remapped) {
            let Some(resident) = self.residents.get(&key) else { continue };
            let Some(texture) = resident.texture.upgrade() else { continue };
            if maps_of(&texture) == resident.maps() {
                for plane in Texture::MAPS {
                    self.pending.entry(key).or_default().add(plane, None);
                }
            } else {
                self.evict(key);
                self.settle(&texture);
                moved = true;
            }
        }
        moved
    }

    /// Whether any texture that has a place has a normal map.
    pub fn has_normal_maps(&self) -> bool {
        self.normal_maps > 0
    }

    pub fn has_glow_maps(&self) -> bool {
        self.glow_maps > 0
    }

    pub fn layer_count(&self) -> u32 {
        self.layers.count()
    }

    pub fn has_own(&self, slot: u32) -> bool {
        self.own.contains(slot as usize)
    }

    /// The texels that images take, in the layers and outside them.
    pub fn texels(&self) -> u64 {
        let mut texels = self.layers.texels();
        for resident in self.own.iter().filter_map(|(_, key)| self.residents.get(key)) {
            if let Some(texture) = resident.texture.upgrade() {
                texels += u64::from(texture.size.element_product()) * u64::from(depth_for(resident.maps()));
            }
        }
        texels
    }

    /// Asks for the pixels of every resident to be sent again, as a new device needs.
    pub fn resend(&mut self) {
        self.pending.extend(self.residents.keys().map(|&key| (key, Lack::everything())));
    }

    /// The pixels that the GPU lacks, each texture once.
    pub fn take_pending(&mut self) -> impl Iterator<Item = Delivery> {
        self.pending.drain().filter_map(|(key, lack)| {
            let resident = self.residents.get(&key)?;
            Some(Delivery::new(resident.texture.upgrade()?, resident.place, depth_for(resident.maps()), lack))
        })
    }
}
