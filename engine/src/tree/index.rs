//! Finds nodes by where they are. It is only brought up to date when it is asked, and then only for the runs that changed.
//!
//! A run that has changed is loose: its nodes' boxes are just listed, and a query reads through them. It is filed in the
//! grids once that has cost about what filing does. So a swarm that meets a few queries a frame is never filed at all.

use super::grid::Grids;
use super::placer::edges_of;
use super::{Flags, InOrder, Node, Tree, sortable};
use crate::base::{NONE, Rect, prefetch_whole};
use crate::draw::{Resources, Space};
use crate::draw_list::Entry;
use glam::{Affine2, Vec2Swizzles, Vec4, Vec4Swizzles};

/// What it costs to pass over a loose run, to read through it, and to file it.
const PASSING: u32 = 1;
const READING: u32 = 16;
const FILING: u32 = 512;

/// How many entries ahead of the one that is being boxed a node is fetched.
const AHEAD: usize = 16;

/// How many boxes in a row make a group, which a query can pass over as one.
const GROUP: usize = 16;

/// Boxes are made larger by this share of their coordinates, so that only a query's own test decides a close call.
const ROUNDING: f32 = 1e-5;

/// The boxes of one run.
#[derive(Default)]
struct Boxes {
    /// What queries have spent on it since it changed. `None` once it is filed.
    spent: Option<u32>,
    /// As [`roughly`] gives them: around all, around each group, and around each.
    bounds: Vec4,
    groups: Vec<Vec4>,
    boxes: Vec<Vec4>,
    nodes: Vec<u32>,
}

impl Boxes {
    /// Calls `f` with the place of each box that has no number above those of `reach`.
    #[inline]
    fn each_within(&self, reach: Vec4, mut f: impl FnMut(usize)) {
        let is_within = |(_, each): &(usize, &Vec4)| each.cmple(reach).all();
        for (group, _) in self.groups.iter().enumerate().filter(is_within) {
            let boxes = self.boxes[group * GROUP..].iter().take(GROUP);
            (group * GROUP..).zip(boxes).filter(is_within).for_each(|(place, _)| f(place));
        }
    }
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
/// They may hold NaN, and then touch nothing. Its parent's space has `axes`, and the `origin` that is given twice.
#[inline(always)]
fn roughly(node: &Node, axes: Vec4, origin: Vec4) -> Vec4 {
    let edges = edges_of(node, axes);
    let parts = axes * node.position.xxyy() + edges * (0.5 - node.anchor).xxyy();
    let center = origin + parts + parts.zwxy();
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
                boxes.each_within(reach, |place| {
                    let (node, place) = (boxes.nodes[place], place as u32);
                    if let Some(shape) = self.shape(node) {
                        consider(node, place, shape);
                    }
                });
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
        let entries = self.lists.entries_of_run(run);
        boxes.nodes.clear();
        boxes.nodes.extend(entries.iter().map(|entry| entry.node));
        boxes.boxes.resize(entries.len(), Vec4::NAN);
        self.list_boxes(entries, &mut boxes.boxes);
        if !self.hit_boxes.is_empty() {
            for (&node, own) in boxes.nodes.iter().zip(&mut boxes.boxes) {
                if node != NONE && self.has(node, Flags::HIT_BOX) {
                    *own = self.around_hit_box(node);
                }
            }
        }
        boxes.groups.clear();
        boxes.groups.extend(boxes.boxes.chunks(GROUP).map(around_all));
        boxes.bounds = around_all(&boxes.groups);
    }

    /// Writes the own box of each entry's node, and NaN for one that has left.
    #[inline(never)]
    fn list_boxes(&self, entries: &[Entry], boxes: &mut [Vec4]) {
        let (nodes, links) = (&self.nodes[..], &self.links[..self.nodes.len()]);
        let space = |above: &Affine2| (Vec4::from_array(above.matrix2.to_cols_array()), above.translation.xyxy());
        let (mut branch, mut parent, (mut axes, mut origin)) = (NONE, NONE, space(&Affine2::IDENTITY));
        for (place, (entry, own)) in entries.iter().zip(boxes).enumerate() {
            if let Some(coming) = entries.get(place + AHEAD) {
                prefetch_whole(nodes, coming.node as usize);
            }
            let Some(node) = nodes.get(entry.node as usize) else {
                *own = Vec4::NAN;
                continue;
            };
            if entry.sprite_parent != branch || branch == NONE {
                branch = entry.sprite_parent;
                if links[entry.node as usize].parent != parent {
                    parent = links[entry.node as usize].parent;
                    (axes, origin) = space(&self.heritage_above(entry.node).transform);
                }
            }
            *own = roughly(node, axes, origin);
        }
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
