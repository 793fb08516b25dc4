//! Finds nodes by where they are. It is only brought up to date when it is asked, and then only for the runs that changed.
//!
//! A run that has changed is loose: its nodes' boxes are just listed, and a query reads through them. It is filed in the
//! grids once that has cost about what filing does. So a swarm that meets a few queries a frame is never filed at all.

use super::grid::Grids;
use super::placer::edges_of;
use super::{Flags, InOrder, Node, Tree, sortable};
use crate::base::{NONE, Rect, prefetch_whole};
use crate::draw::{Resources, Space};
use crate::draw_list::{Entry, RUN_NODES};
use glam::{Affine2, Vec2Swizzles, Vec4, Vec4Swizzles};

/// What it costs to pass over a loose run, to read through it, and to file it.
const PASSING: u32 = 1;
const READING: u32 = 16;
const FILING: u32 = 512;

/// How many entries ahead of the one that is being boxed a node is fetched.
const AHEAD: usize = 16;

/// Boxes are made larger by this share of their coordinates, so that only a query's own test decides a close call.
const ROUNDING: f32 = 1e-5;

/// The boxes of one run.
#[derive(Default)]
struct Boxes {
    /// What queries have spent on it since it changed. `None` once it is filed.
    spent: Option<u32>,
    /// As [`roughly`] gives them: around all, and around each.
    bounds: Vec4,
    boxes: Vec<Vec4>,
    nodes: Vec<u32>,
}

#[derive(Default)]
pub(super) struct Index {
    grids: Grids,
    /// By run.
    boxes: Vec<Boxes>,
    loose: Vec<u32>,
    hits: Vec<Hit>,
}

/// A node that a query has found. Hits sort from back to front.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Hit {
    global_z: i32,
    /// The rank of its run.
    rank: u32,
    /// Its place in that run.
    place: u32,
    node: u32,
}

/// The bounds of a node's own box in the world, with room for rounding, as the low corner and minus the high one.
/// They may hold NaN, and then touch nothing.
#[inline(always)]
fn roughly(node: &Node, above: &Affine2) -> Vec4 {
    let axes = Vec4::from_array(above.matrix2.to_cols_array());
    let edges = edges_of(node, axes);
    let parts = axes * node.position.xxyy() + edges * (0.5 - node.anchor).xxyy();
    let center = above.translation.xyxy() + parts + parts.zwxy();
    let half = (edges.abs() + edges.abs().zwxy()) * 0.5;
    center * Vec4::new(1.0, 1.0, -1.0, -1.0) - (half + (half + center.abs()) * ROUNDING)
}

/// The box around `boxes`, but for any that hold NaN. Four are kept apart, so that none waits for the one before it.
fn around_all(boxes: &[Vec4]) -> Vec4 {
    let around = |bounds: Vec4, &own: &Vec4| Vec4::select(own.cmplt(bounds), own, bounds);
    let (fours, rest) = boxes.as_chunks::<4>();
    let mut bounds = [Vec4::INFINITY; 4];
    for four in fours {
        bounds = std::array::from_fn(|lane| around(bounds[lane], &four[lane]));
    }
    bounds.iter().chain(rest).fold(Vec4::INFINITY, around)
}

impl InOrder<'_> {
    /// Lists, from front to back, the nodes of a draw list near `area` that `wanted` accepts, given each one's shape.
    pub fn search(
        &mut self,
        resources: &mut Resources,
        list: u32,
        area: Rect,
        found: &mut Vec<u32>,
        wanted: impl Fn(&Tree, u32, Affine2) -> bool,
    ) {
        self.0.measure_changed(resources);
        self.0.search(list, area, found, wanted);
    }
}

impl Tree {
    /// The rectangle of a node's own space by which queries find it.
    #[inline]
    pub fn hit_box(&self, index: u32) -> Rect {
        if self.has(index, Flags::HIT_BOX) { self.hit_boxes[&index] } else { self.node(index).rect() }
    }

    pub fn set_hit_box(&mut self, index: u32, rect: Option<Rect>) {
        self.touch(index);
        self.set(index, Flags::HIT_BOX, rect.is_some());
        match rect {
            Some(rect) => self.hit_boxes.insert(index, rect),
            None => self.hit_boxes.remove(&index),
        };
    }

    fn search(&mut self, list: u32, area: Rect, found: &mut Vec<u32>, wanted: impl Fn(&Self, u32, Affine2) -> bool) {
        self.cascade();
        let mut index = std::mem::take(&mut self.index);
        while let Some(run) = self.lists.next_unindexed() {
            self.loosen(&mut index, run);
        }
        self.file_costly_runs(&mut index);

        let Index { grids, boxes, loose, hits } = &mut index;
        let mut consider = |node: u32, place: u32, shape: Affine2| {
            let Some(run) = self.lists.position(self.run_of(node)) else { return };
            if run.list == list && !self.has(node, Flags::REMOVED) && wanted(self, node, shape) {
                let global_z = sortable(self.style(node).map_or(0.0, |style| style.global_z));
                hits.push(Hit { global_z, rank: run.rank, place, node });
            }
        };
        let reach = area.grow(area.min.abs().max(area.max.abs()).max_element() * ROUNDING);
        // A box touches the area if none of its numbers is above these.
        let reach = Vec4::from((reach.max, -reach.min));
        for &run in loose.iter() {
            let boxes = &mut boxes[run as usize];
            let near = boxes.bounds.cmple(reach).all();
            boxes.spent = boxes.spent.map(|spent| spent + if near { READING } else { PASSING });
            if near {
                for (place, _) in boxes.boxes.iter().enumerate().filter(|(_, each)| each.cmple(reach).all()) {
                    let (node, place) = (boxes.nodes[place], place as u32);
                    if let Some(shape) = self.shape(node) {
                        consider(node, place, shape);
                    }
                }
            }
        }
        grids.gather(area);
        while let Some(node) = grids.near.pop() {
            if boxes.get(self.run_of(node) as usize).is_some_and(|boxes| boxes.spent.is_none()) {
                let (place, shape) = grids.filed(node);
                consider(node, place, shape);
            } else {
                // It has left the stage, or its run is loose again.
                grids.file(node, 0, None);
            }
        }
        hits.sort_unstable();
        found.extend(hits.drain(..).rev().map(|hit| hit.node));
        self.index = index;
    }

    /// From the unit square to a node's hit box in the world, if it has one there.
    #[inline]
    fn shape(&self, index: u32) -> Option<Affine2> {
        let node = self.node(index);
        let above = self.heritage_above(index);
        let own = self.has(index, Flags::BRANCH).then(|| self.branch(index)).flatten();
        let space = own.map_or(above.look.space, |branch| branch.heritage.look.space);
        let shape = above.transform * node.transform() * Rect::UNIT.onto(self.hit_box(index));
        (matches!(space, Space::World(_)) && shape.is_finite() && shape.matrix2.determinant() != 0.0).then_some(shape)
    }

    fn loosen(&self, index: &mut Index, run: u32) {
        index.boxes.resize_with(index.boxes.len().max(run as usize + 1), Boxes::default);
        let boxes = &mut index.boxes[run as usize];
        if boxes.spent.replace(0).is_none() {
            index.loose.push(run);
        }
        boxes.nodes.resize(RUN_NODES, NONE);
        boxes.boxes.resize(RUN_NODES, Vec4::ZERO);
        let len = self.list_boxes(self.lists.entries_of_run(run), &mut boxes.nodes, &mut boxes.boxes);
        boxes.nodes.truncate(len);
        boxes.boxes.truncate(len);
        if !self.hit_boxes.is_empty() {
            for (&node, own) in boxes.nodes.iter().zip(&mut boxes.boxes) {
                if self.has(node, Flags::HIT_BOX) {
                    *own = self.around_hit_box(node);
                }
            }
        }
        boxes.bounds = around_all(&boxes.boxes);
    }

    /// Writes the nodes of `entries` and their own boxes, and returns how many there are.
    #[inline(never)]
    fn list_boxes(&self, entries: &[Entry], nodes: &mut [u32], boxes: &mut [Vec4]) -> usize {
        let (nodes, boxes) = (&mut nodes[..RUN_NODES], &mut boxes[..RUN_NODES]);
        let (mut branch, mut parent, mut above) = (NONE, NONE, Affine2::IDENTITY);
        let mut len = 0;
        for (place, entry) in entries.iter().enumerate() {
            if let Some(coming) = entries.get(place + AHEAD) {
                prefetch_whole(&self.nodes, coming.node as usize);
            }
            let Some(node) = self.nodes.get(entry.node as usize) else { continue };
            if entry.sprite_parent != branch || branch == NONE {
                branch = entry.sprite_parent;
                let own_parent = self.links[entry.node as usize].parent;
                if own_parent != parent {
                    parent = own_parent;
                    above = self.heritage_above(entry.node).transform;
                }
            }
            nodes[len] = entry.node;
            boxes[len] = roughly(node, &above);
            len += 1;
        }
        len
    }

    /// As [`roughly`], for a node that has a hit box.
    #[inline(never)]
    fn around_hit_box(&self, index: u32) -> Vec4 {
        let above = self.heritage_above(index).transform;
        let bounds = self.hit_box(index).transformed(above * self.node(index).transform());
        let Rect { min, max } = bounds.grow(bounds.min.abs().max(bounds.max.abs()).max_element() * ROUNDING);
        Vec4::from((min, -max))
    }

    /// Files the loose runs that have cost enough, and forgets those that are gone.
    fn file_costly_runs(&self, Index { grids, boxes, loose, .. }: &mut Index) {
        loose.retain(|&run| {
            let spent = &mut boxes[run as usize].spent;
            let exists = self.lists.position(run).is_some();
            if spent.take_if(|spent| !exists || *spent >= FILING).is_some() && exists {
                for (node, place) in self.lists.nodes_of_run(run).zip(0..) {
                    grids.file(node, place, self.shape(node));
                }
            }
            spent.is_some()
        });
    }
}
