//! rapier's colliders for a map. They have no parent, since changing one of a body's costs as much as it has.

use super::super::Collider;
use super::super::world::World;
use super::draft::{Draft, Kinship};
use super::source::Source;
use crate::tiled::MapData;
use crate::{Director, Id, TileLayer, TileMap};
use glam::IVec2;
use rapier2d::prelude::{self as rapier, ColliderHandle, Pose};
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};

/// The cells along a chunk's side.
const CHUNK: i32 = 32;
/// How many cells beyond a chunk can bury its edges.
const BORDER: i32 = 2;

/// The column and row of a chunk of tiles, or `None` for all objects.
type Chunk = Option<[i32; 2]>;

pub(in super::super) struct MapParts {
    key: usize,
    source: Source,
    /// The index of the collider for each.
    kinships: FxHashMap<Kinship, usize>,
    /// Each part as it lies in the map, and its handle while the body has a seat.
    chunks: BTreeMap<Chunk, Vec<(rapier::Collider, Option<ColliderHandle>)>>,
    /// For one that follows its map: the address of the map's data, and the node of each of the source's tile layers.
    shown: (usize, Vec<Id<TileLayer>>),
}

fn chunk_of(cell: IVec2) -> [i32; 2] {
    cell.div_euclid(IVec2::splat(CHUNK)).to_array()
}

impl MapParts {
    /// Adds the map's colliders to `colliders`. Errors here are causes, to follow a colon.
    pub fn new(
        d: &Director,
        node: Id,
        key: usize,
        source: Source,
        colliders: &mut Vec<Collider>,
    ) -> Result<Self, String> {
        let mut parts =
            Self { key, source, kinships: FxHashMap::default(), chunks: BTreeMap::new(), shown: (0, Vec::new()) };
        if parts.follows() {
            parts.follow(d, node, colliders, None)?;
        } else {
            parts.rebuild(parts.all_chunks(), colliders, None)?;
        }
        Ok(parts)
    }

    pub fn follows(&self) -> bool {
        self.source.follows
    }

    pub fn handles(&self) -> impl Iterator<Item = ColliderHandle> {
        self.chunks.values().flatten().filter_map(|&(_, handle)| handle)
    }

    pub fn seat(&mut self, world: &mut World, pose: Pose) {
        for (part, handle) in self.chunks.values_mut().flatten() {
            *handle = Some(insert(world, part, pose));
        }
    }

    pub fn unseat(&mut self, world: &mut World) {
        for handle in self.chunks.values_mut().flatten().filter_map(|(_, handle)| handle.take()) {
            world.rapier.remove_collider(handle);
        }
    }

    pub fn put(&self, world: &mut World, pose: Pose) {
        for (part, handle) in self.chunks.values().flatten() {
            if let Some(handle) = *handle {
                world.put_collider(handle, pose * *part.position());
            }
        }
    }

    /// Builds again what has been edited in the map that `node` shows, or all if that has been reloaded.
    pub fn follow(
        &mut self,
        d: &Director,
        node: Id,
        colliders: &mut Vec<Collider>,
        seat: Option<(&mut World, Pose)>,
    ) -> Result<(), String> {
        let shown = d.cast::<TileMap>(node).and_then(|node| d.content(node));
        let shown = shown.ok_or("only the body of a TileMap can follow edits")?;
        let map: &MapData = shown.map();
        let mut stale = BTreeSet::new();
        if self.shown.0 != std::ptr::from_ref(map).addr() {
            let Source { tiles, objects, .. } = Source::read(map, &self.source.layer)?;
            let nodes: Vec<_> = shown.layers().map(|(_, node)| node).collect();
            let layers = tiles.iter().map_while(|tiles| d.cast(*nodes.get(tiles.number)?));
            self.shown = (std::ptr::from_ref(map).addr(), layers.collect());
            self.source.tiles = tiles;
            self.source.objects = objects;
            stale = self.all_chunks();
        }
        for (tiles, &layer) in self.source.tiles.iter_mut().zip(&self.shown.1) {
            let Some(TileLayer { cells, .. }) = d.content(layer) else { continue };
            let mut edited = cells.changed_since(&tiles.cells).peekable();
            tiles.cells.clone_from(cells);
            if edited.peek().is_none() {
                continue;
            }
            let layer = map.all_layers()[tiles.number].0;
            for cell in edited {
                if let Some(tile) = cells.get(cell) {
                    tiles.learn(map, layer, tile);
                }
                let corners = [[-1, -1], [-1, 1], [1, -1], [1, 1]].map(|corner| cell + IVec2::from(corner) * BORDER);
                stale.extend(corners.map(|corner| Some(chunk_of(corner))));
            }
        }
        self.rebuild(stale, colliders, seat)
    }

    fn all_chunks(&self) -> BTreeSet<Chunk> {
        let cells = self.source.tiles.iter().flat_map(|tiles| tiles.cells.iter());
        let mut all: BTreeSet<_> = self.chunks.keys().copied().chain([None]).collect();
        for (cell, _) in cells {
            all.insert(Some(chunk_of(cell)));
        }
        all
    }

    fn rebuild(
        &mut self,
        stale: BTreeSet<Chunk>,
        colliders: &mut Vec<Collider>,
        mut seat: Option<(&mut World, Pose)>,
    ) -> Result<(), String> {
        for chunk in stale {
            let mut parts: Vec<_> = self.build(chunk, colliders)?.into_iter().map(|part| (part, None)).collect();
            if let Some((world, pose)) = &mut seat {
                for handle in self.chunks.get(&chunk).into_iter().flatten().filter_map(|&(_, handle)| handle) {
                    world.rapier.remove_collider(handle);
                }
                for (part, handle) in &mut parts {
                    *handle = Some(insert(world, part, *pose));
                }
            }
            self.chunks.insert(chunk, parts);
        }
        Ok(())
    }

    fn build(&mut self, chunk: Chunk, colliders: &mut Vec<Collider>) -> Result<Vec<rapier::Collider>, String> {
        let mut draft = Draft {
            key: self.key,
            source: &self.source,
            kinships: &mut self.kinships,
            colliders,
            pieces: Vec::new(),
            parts: Vec::new(),
        };
        let Some(chunk) = chunk else {
            for (solid, shift) in &self.source.objects {
                let (index, pieces) = draft.cut(solid)?;
                draft.add(solid, index, &pieces, *shift, true)?;
            }
            return Ok(draft.finish());
        };
        let first = IVec2::from(chunk) * CHUNK;
        for tiles in &self.source.tiles {
            let mut cuts = FxHashMap::default();
            for (cell, tile) in tiles.cells.between(first - BORDER, first + CHUNK - 1 + BORDER) {
                let (solids, shift) = tiles.solids(cell, tile);
                if let std::collections::hash_map::Entry::Vacant(place) = cuts.entry(tile) {
                    place.insert(solids.iter().map(|solid| draft.cut(solid)).collect::<Result<Vec<_>, _>>()?);
                }
                for (solid, (index, pieces)) in solids.iter().zip(&cuts[&tile]) {
                    draft.add(solid, *index, pieces, shift, chunk_of(cell) == chunk)?;
                }
            }
        }
        Ok(draft.finish())
    }
}

fn insert(world: &mut World, part: &rapier::Collider, pose: Pose) -> ColliderHandle {
    let mut placed = part.clone();
    placed.set_position(pose * *part.position());
    let handle = world.rapier.insert_collider(placed, None);
    world.unsorted.push(handle);
    handle
}
