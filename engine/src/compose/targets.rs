//! Drawing into render targets, each before those that show it.

use super::{Composer, Frame, Share, Sight, Sources, View, subtree_target};
use crate::asset::{Image, TextureKey};
use crate::base::{NONE, Rect};
use crate::draw::{Page, flipped};
use crate::visual::Camera;
use glam::{Vec2, Vec4};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

/// The passes that fill one target.
struct Job {
    slot: u32,
    /// Their places in the plan's order.
    passes: Range<usize>,
    /// How many jobs it still waits for, or `NONE` once it has its turn.
    waits: u32,
}

#[derive(Default)]
pub(super) struct Targets {
    jobs: Vec<Job>,
    /// The slot that is being drawn into, and whether something has tried to show it.
    current: Option<(u32, bool)>,
    /// Each slot that a job reads, with that job.
    reads: Vec<(u32, usize)>,
    warned: FxHashSet<TextureKey>,
    ready: BinaryHeap<Reverse<usize>>,
    order: Vec<usize>,
}

impl Targets {
    /// Whether what is being drawn may read `page`, which a target's own contents may not.
    #[inline]
    pub fn may_read(&mut self, page: Page) -> bool {
        let (Page::Own(slot), Some((current, shows_itself))) = (page, &mut self.current) else { return true };
        *shows_itself |= slot == *current;
        self.reads.push((slot, self.jobs.len()));
        slot != *current
    }

    /// Puts `order` so that each job comes after those that it reads. In a cycle the earliest goes first, and sees the
    /// others as they were a frame ago.
    fn sort(&mut self, order: &mut Vec<usize>) {
        let Self { jobs, reads, ready, .. } = self;
        reads.retain(|&(slot, reader)| slot != jobs[reader].slot);
        if reads.is_empty() {
            return;
        }
        reads.sort_unstable();
        reads.dedup();
        let readers = |slot: u32| {
            let first = reads.partition_point(|read| read.0 < slot);
            reads[first..].iter().take_while(move |read| read.0 == slot).map(|read| read.1)
        };
        for job in 0..jobs.len() {
            for reader in readers(jobs[job].slot) {
                jobs[reader].waits += 1;
            }
        }
        ready.extend((0..jobs.len()).filter(|&job| jobs[job].waits == 0).map(Reverse));
        self.order.clear();
        let mut earliest = 0..jobs.len();
        while let Some(job) = ready.pop().map(|job| job.0).or_else(|| earliest.find(|&job| jobs[job].waits != NONE)) {
            jobs[job].waits = NONE;
            self.order.extend_from_slice(&order[jobs[job].passes.clone()]);
            for reader in readers(jobs[job].slot) {
                match &mut jobs[reader].waits {
                    &mut NONE => {}
                    1 => ready.push(Reverse(reader)),
                    waits => *waits -= 1,
                }
            }
        }
        std::mem::swap(order, &mut self.order);
    }
}

impl Composer {
    /// Whether the plan draws into any render target.
    pub fn fills_targets(&self) -> bool {
        !self.targets.jobs.is_empty()
    }

    pub(super) fn draw_targets(&mut self, from: &mut Sources, frame: &Frame) {
        self.targets.jobs.clear();
        self.targets.reads.clear();
        for &node in frame.targets {
            self.draw_subtree(from, frame, node);
        }
        for shown in frame.lists {
            let target =
                |from: &Sources, view: &View| from.tree.content::<Camera>(view.camera)?.as_ref()?.target.clone();
            for (place, view) in shown.target_views.iter().enumerate() {
                let Some(image) = target(from, view) else { continue };
                let shares = |from: &Sources, other: &View| {
                    target(from, other).is_some_and(|other| other.texture().key() == image.texture().key())
                };
                if shown.target_views[..place].iter().any(|earlier| shares(from, earlier)) {
                    continue;
                }
                self.fill(from, &image, shown.list, shown.root, |composer, from, whole| {
                    for &view in &shown.target_views[place..] {
                        let area = view.viewport.transformed(whole.to_pixels).intersection(whole.area);
                        if let Some(area) = area.filter(|_| shares(from, &view)) {
                            composer.draw_view(from, &Sight { view, area, share: Share::World, ..whole }, None);
                        }
                    }
                });
            }
        }
        self.targets.sort(&mut self.plan.order);
    }

    fn draw_subtree(&mut self, from: &mut Sources, frame: &Frame, node: u32) {
        let Some((list, image)) = subtree_target(from.tree, frame.lists, node) else { return };
        let image = image.clone();
        let target = from.tree.branch_index(node);
        self.fill(from, &image, list, from.tree.id(node), |composer, from, whole| {
            composer.draw_list(from, &Sight { target, ..whole });
        });
    }

    /// Has `draw` fill a target. It is given a sight of all of that.
    fn fill(
        &mut self,
        from: &mut Sources,
        image: &Image,
        list: u32,
        root: crate::tree::Id,
        draw: impl FnOnce(&mut Self, &mut Sources, Sight),
    ) {
        let texture = image.texture();
        let slot = from.textures.own_slot(texture);
        let area = Rect::new(Vec2::ZERO, texture.size.as_vec2());
        let to_pixels = area.onto(flipped(area, [false, true]));
        let first = self.plan.order.len();
        self.targets.current = Some((slot, false));
        self.plan.begin_pass(Some(Page::Own(slot)), texture.size, Some(Vec4::ZERO));
        draw(
            self,
            from,
            Sight { list, root, view: View::plain(area), to_pixels, area, target: NONE, share: Share::All },
        );
        self.plan.end_pass();
        for &pass in &self.plan.order[first..] {
            self.plan.passes[pass].lasts = true;
        }
        self.targets.jobs.push(Job { slot, passes: first..self.plan.order.len(), waits: 0 });
        if self.targets.current.take() == Some((slot, true)) && self.targets.warned.insert(texture.key()) {
            log::warn!("something that shows the render target {image:?} is drawn into it, and is left out there");
        }
    }
}
