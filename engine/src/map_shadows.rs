//! Shadows from what is solid in a map.

use crate::base::{Error, Result};
use crate::director::Director;
use crate::light::{Edge, Outline, WallKey, Walls, closed, exposed};
use crate::tile_map::{TileLayer, TileMap};
use crate::tiled::{Cells, Layer, LayerKind, MapData, Solid, SolidShape, Tile};
use crate::tree::{Id, Tree};
use glam::{Affine2, IVec2, Vec2};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::f32::consts::PI;

/// The side of a piece, in cells. An edit makes only the pieces near it again.
const PIECE: i32 = 4;
/// How many cells light gets into a wall. It lights a thin one through at a slant, and does not run on along the next.
const LIT_DEPTH: f32 = 1.5;
/// The straight edges in half a circle.
const HALF_CIRCLE: u8 = 10;

/// # Shadows of maps
impl Director {
    /// Has all that is solid in these layers or groups of a [`TileMap`] block light and sight: the collision shapes of
    /// tiles, whole cells where a tile has none, and objects. Sensors block nothing.
    ///
    /// The shadows follow edits to the cells and reloads of the file, and a hidden layer still throws them. A second call
    /// replaces the first. It is an error if the node is not a map, or a layer is missing.
    pub fn cast_map_shadows(&mut self, map: Id<impl Sized>, layers: &[&str]) -> Result<()> {
        let found = self.cast::<TileMap>(map).and_then(|map| self.content(map));
        let found = found.ok_or_else(|| Error::Invalid(format!("{map:?} is not a TileMap")))?;
        let names: Vec<&str> = found.layers().map(|(layer, _)| layer.name.as_str()).collect();
        if let Some(name) = layers.iter().find(|name| !names.contains(name)) {
            return Err(Error::Invalid(format!("the map has no layer named {name:?}; it has {names:?}")));
        }
        let names = layers.iter().map(|&name| name.into()).collect();
        self.set_walls(map.untyped(), Box::new(MapWalls { names, ..MapWalls::default() }));
        Ok(())
    }
}

#[derive(Default)]
struct MapWalls {
    names: Vec<String>,
    /// The address of the data that `leaves` was made from.
    source: usize,
    leaves: Vec<Leaf>,
    /// The node of each leaf.
    nodes: Vec<Id>,
}

/// A layer of tiles or objects that throws shadows.
#[derive(Default)]
struct Leaf {
    /// Its place among all of the map's layers.
    number: usize,
    /// From its space to the map's, once it has been read.
    transform: Option<Affine2>,
    cells: Cells,
    /// The edges of each tile that is used, if it is in the first cell.
    stencils: FxHashMap<Tile, Vec<Edge>>,
    /// The pieces that have been reported.
    pieces: BTreeSet<[i32; 2]>,
}

impl Walls for MapWalls {
    fn update(&mut self, tree: &Tree, index: u32, changed: &mut dyn FnMut(WallKey, Outline)) {
        let Some(Some(map)) = tree.content::<TileMap>(index) else { return };
        let data: &MapData = map.map();
        let source = std::ptr::from_ref(data).addr();
        if std::mem::replace(&mut self.source, source) != source {
            for leaf in self.leaves.drain(..) {
                for [x, y] in leaf.pieces {
                    changed([leaf.number as i32, x, y], Outline::default());
                }
            }
            self.find_leaves(map);
        }
        for (leaf, &node) in self.leaves.iter_mut().zip(&self.nodes) {
            let Some(node) = tree.live(node) else { continue };
            let between = tree.lineage(node).take_while(|&above| above != index);
            let transform = between.fold(Affine2::IDENTITY, |below, above| tree.node(above).transform() * below);
            let cells = tree.content::<TileLayer>(node).and_then(Option::as_ref).map(|layer| &layer.cells);
            leaf.update(data, cells, transform, changed);
        }
    }

    fn nodes(&self) -> &[Id] {
        &self.nodes
    }
}

impl MapWalls {
    fn find_leaves(&mut self, map: &TileMap) {
        self.nodes.clear();
        // A group's members follow it in the list. For each that is still to come: is it chosen, and is it a sensor?
        let mut waiting = Vec::new();
        for (number, (layer, node)) in map.layers().enumerate() {
            let (is_chosen, is_sensor) = waiting.pop().unwrap_or((false, false));
            let is_chosen = is_chosen || self.names.contains(&layer.name);
            let is_sensor = is_sensor || layer.properties.flag("sensor");
            if let LayerKind::Group(members) = &layer.kind {
                waiting.extend(members.iter().map(|_| (is_chosen, is_sensor)));
            } else if is_chosen && !is_sensor {
                self.leaves.push(Leaf { number, ..Leaf::default() });
                self.nodes.push(node);
            }
        }
    }
}

impl Leaf {
    fn update(
        &mut self,
        map: &MapData,
        cells: Option<&Cells>,
        to_map: Affine2,
        changed: &mut dyn FnMut(WallKey, Outline),
    ) {
        let has_moved = self.transform.replace(to_map) != Some(to_map);
        let mut stale = if has_moved { self.pieces.clone() } else { BTreeSet::new() };
        if let Some(cells) = cells {
            // A change uncovers or hides the edges of its neighbours, which on a staggered grid are two rows away.
            for cell in cells.changed_since(&self.cells) {
                let corners = [[-2, -2], [2, -2], [-2, 2], [2, 2]].map(|step| cell + IVec2::from(step));
                stale.extend(corners.map(|near| near.div_euclid(IVec2::splat(PIECE)).to_array()));
            }
        }
        if stale.is_empty() && !has_moved {
            return;
        }
        let (layer, _) = map.all_layers()[self.number];
        let number = self.number as i32;
        let depth = cells.map(|_| map.grid_of(layer).cell_size.max_element() * LIT_DEPTH);
        let is_mirrored = to_map.matrix2.determinant() < 0.0;
        let mut report = |pieces: &mut BTreeSet<[i32; 2]>, [x, y]: [i32; 2], edges: Vec<Edge>| {
            if edges.is_empty() && !pieces.contains(&[x, y]) {
                return;
            }
            pieces.insert([x, y]);
            let placed = |[a, b]: Edge| if is_mirrored { [b, a] } else { [a, b] }.map(|p| to_map.transform_point2(p));
            changed(
                [number, x, y],
                Outline { edges: edges.into_iter().map(placed).collect(), face: Vec::new(), depth },
            );
        };
        if let LayerKind::Objects(objects) = &layer.kind {
            for (object, place) in objects.iter().zip(0..) {
                report(&mut self.pieces, [place, 0], edges_of(&map.object_solids(layer, object)));
            }
        } else if let Some(cells) = cells {
            self.cells = cells.clone();
            for piece in stale {
                let edges = self.piece(map, layer, IVec2::from(piece) * PIECE);
                report(&mut self.pieces, piece, edges);
            }
        }
    }

    /// The edges of the piece that starts at the cell `first`, without what lies against or inside another solid.
    fn piece(&mut self, map: &MapData, layer: &Layer, first: IVec2) -> Vec<Edge> {
        let grid = map.grid_of(layer);
        let last = first + (PIECE - 1);
        let mut lines = Vec::new();
        let mut own = Vec::new();
        let mut around = Vec::new();
        for (cell, tile) in self.cells.between(first - 2, last + 2) {
            let stencil =
                self.stencils.entry(tile).or_insert_with(|| edges_of(&map.cell_solids(layer, IVec2::ZERO, tile)));
            let shift = grid.cell_rect(cell).min - grid.cell_rect(IVec2::ZERO).min;
            let is_own = cell.cmpge(first).all() && cell.cmple(last).all();
            for &[a, b] in stencil.iter() {
                // A line has both directions, and hides nothing.
                let is_line = stencil.contains(&[b, a]);
                let edge = [a + shift, b + shift];
                if is_own {
                    if is_line { &mut lines } else { &mut own }.push(edge);
                }
                if !is_line {
                    around.push(edge);
                }
            }
        }
        lines.extend(exposed(&own, &around));
        lines
    }
}

fn edges_of(solids: &[Solid]) -> Vec<Edge> {
    let mut edges = Vec::new();
    for solid in solids.iter().filter(|solid| !solid.sensor) {
        match &solid.shape {
            SolidShape::Polygon(corners) => edges.extend(closed(corners)),
            SolidShape::Line(points) => {
                edges.extend(points.windows(2).flat_map(|ends| [[ends[0], ends[1]], [ends[1], ends[0]]]))
            }
            &SolidShape::Capsule { from, to, radius } => {
                let side = (to - from).normalize_or(Vec2::X).perp() * radius;
                let turn = |step: u8| Vec2::from_angle(PI * f32::from(step) / f32::from(HALF_CIRCLE));
                let end =
                    |middle: Vec2, side: Vec2| (0..=HALF_CIRCLE).map(move |step| middle + turn(step).rotate(side));
                edges.extend(closed(&end(from, side).chain(end(to, -side)).collect::<Vec<_>>()));
            }
        }
    }
    edges
}
