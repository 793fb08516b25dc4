//! Shares out the room in the layers of the array texture.

use super::{CELL, LAYER_SIZE};
use etagere::{AllocId, AtlasAllocator, size2};
use glam::UVec2;

/// The most layers that every device allows. Past it, images get textures of their own.
const MAX_LAYERS: u32 = 256;
/// The allocator's units to a cell. It rounds shelves up to multiples of 8 units, so this keeps
/// them both tight and on whole cells.
const SHELF: i32 = 8;

/// The same rectangle in each layer of a group.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    /// The group's first.
    pub layer: u32,
    pub origin: UVec2,
    id: AllocId,
}

/// Consecutive layers that are shared out as one.
struct Group {
    first: u32,
    depth: u32,
    allocator: AtlasAllocator,
}

#[derive(Default)]
pub(super) struct Layers {
    /// In the order of their layers. None is empty, so the layers between them are free for a group of any depth.
    groups: Vec<Group>,
}

impl Layers {
    /// Room for a picture in `depth` consecutive layers.
    pub fn allocate(&mut self, size: UVec2, depth: u32) -> Option<Room> {
        if size.max_element() > LAYER_SIZE {
            return None;
        }
        let mut alike = self.groups.iter_mut().filter(|group| group.depth == depth);
        alike.find_map(|group| group.allocate(size)).or_else(|| self.add_group(depth)?.allocate(size))
    }

    pub fn free(&mut self, room: Room) {
        let index = self.groups.partition_point(|group| group.first < room.layer);
        let allocator = &mut self.groups[index].allocator;
        allocator.deallocate(room.id);
        if allocator.is_empty() {
            self.groups.remove(index);
        }
    }

    /// How many layers the array texture needs.
    pub fn count(&self) -> u32 {
        self.groups.last().map_or(0, |group| group.first + group.depth)
    }

    /// The texels that are taken.
    pub fn texels(&self) -> u64 {
        let units = self.groups.iter().map(|group| group.allocator.allocated_space() as u64 * u64::from(group.depth));
        units.sum::<u64>() * u64::from(CELL / SHELF as u32).pow(2)
    }

    /// Starts a group in the lowest layers that are free.
    fn add_group(&mut self, depth: u32) -> Option<&mut Group> {
        let mut first = 0;
        let mut index = 0;
        while let Some(next) = self.groups.get(index).filter(|next| next.first < first + depth) {
            first = next.first + next.depth;
            index += 1;
        }
        if first + depth > MAX_LAYERS {
            return None;
        }
        let side = (LAYER_SIZE / CELL) as i32 * SHELF;
        self.groups.insert(index, Group { first, depth, allocator: AtlasAllocator::new(size2(side, side)) });
        self.groups.get_mut(index)
    }
}

impl Group {
    fn allocate(&mut self, size: UVec2) -> Option<Room> {
        let cells = size2(size.x.div_ceil(CELL) as i32, size.y.div_ceil(CELL) as i32);
        let allocation = self.allocator.allocate(cells * SHELF)?;
        let corner = allocation.rectangle.min / SHELF;
        let origin = UVec2::new(corner.x as u32, corner.y as u32) * CELL;
        Some(Room { layer: self.first, origin, id: allocation.id })
    }
}
