//! How a list is seen, and which of its segments may be in view.

use super::DrawLists;
use super::segment::Segment;
use crate::base::Rect;
use crate::draw::{Packer, Quad, Source};
use glam::Vec2;
use smallvec::SmallVec;
use std::ops::Range;

/// What one camera sees.
#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    /// The part of the world that is in view.
    pub seen: Rect,
    /// How far the camera is from where parallax layers line up.
    pub from_home: Vec2,
}

/// All about its cameras that a list's visuals may depend on.
pub(crate) struct ListView {
    /// Pixels to a unit, in the world and on the screen.
    pub pixel_scales: [f32; 2],
    pub outlooks: SmallVec<[Outlook; 2]>,
    pub screen: Rect,
}

impl Default for ListView {
    fn default() -> Self {
        Self { pixel_scales: [1.0; 2], outlooks: SmallVec::new(), screen: Rect::default() }
    }
}

/// The runs of a list that may be in view.
#[derive(Default)]
pub(super) struct NearRuns {
    pub runs: Vec<u32>,
    /// The part of the world that they were found for, or `None` once they are out of date.
    area: Option<Rect>,
}

impl NearRuns {
    pub fn area(&self) -> Option<Rect> {
        self.area
    }

    pub fn forget(&mut self) {
        self.area = None;
    }
}

/// Names a segment until the lists next change. Those of one list sort in the order of that list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SegmentId {
    pub(super) rank: u32,
    index: u32,
    pub(super) run: u32,
}

impl DrawLists {
    pub fn view(&self, list: u32) -> &ListView {
        &self.lists[list as usize].view
    }

    pub fn set_view(&mut self, list: u32, view: ListView) {
        self.lists[list as usize].view = view;
    }

    /// Finds the runs near a list's view. The search reaches well beyond it, so that it holds for many frames of panning.
    pub fn find_near(&mut self, list: u32) {
        let list = &mut self.lists[list as usize];
        let seen = list.view.outlooks.iter().map(|outlook| outlook.seen).fold(Rect::NOWHERE, Rect::union);
        let reach = seen.size().max_element();
        let holds =
            |area: Rect| area.contains(seen.min) && area.contains(seen.max) && area.size().max_element() <= reach * 4.0;
        if !list.near.area.is_some_and(holds) {
            let area = seen.grow(reach / 2.0);
            list.near.runs.clear();
            list.near.runs.extend(list.runs.iter().filter(|&&run| self.runs[run as usize].may_show_in(area)));
            list.near.area = Some(area);
        }
    }

    /// In each near run that was drawn for other pixel scales, has the next refresh draw the nodes that depend on them.
    pub fn note_scales(&mut self, list: u32, depends_on_scale: impl Fn(u32) -> bool) {
        let list = &self.lists[list as usize];
        for &id in &list.near.runs {
            let run = &mut self.runs[id as usize];
            if run.drawn_scales.take_if(|scales| *scales != list.view.pixel_scales).is_some() {
                run.undraw(&depends_on_scale);
                self.marks.set_changed(id);
            }
        }
    }

    /// The segments of the runs that [`Self::find_near`] found, in the order of the list.
    pub fn near_segments(&self, list: u32) -> impl Iterator<Item = (SegmentId, &Segment)> {
        self.lists[list as usize].near.runs.iter().flat_map(|&id| {
            let run = &self.runs[id as usize];
            let named = move |(segment, index)| (SegmentId { rank: run.rank, index, run: id }, segment);
            run.segments().iter().zip(0..).map(named)
        })
    }

    pub fn segment(&self, id: SegmentId) -> &Segment {
        &self.runs[id.run as usize].segments()[id.index as usize]
    }

    pub fn has_glow_map(&self, id: SegmentId) -> bool {
        let texturing = &self.runs[id.run as usize].quads().texturing[self.segment(id).range()];
        texturing.iter().fold(0, |flags, quad| flags | quad.flags) & Quad::GLOW_MAP != 0
    }

    /// Gives a segment room in the GPU's buffer. Returns the range of that to draw, and how many quads in it are
    /// neither gaps nor blanks.
    pub fn pack(&mut self, id: SegmentId, packer: &mut Packer) -> (Range<u32>, u32) {
        let blanks = self.runs[id.run as usize].blanks_in(self.segment(id).range());
        let segment = self.runs[id.run as usize].segment_mut(id.index);
        let len = segment.quads.len() as u32;
        (packer.place(&mut segment.placement, len, Source::Run(id.run, segment.quads.start)), len - blanks)
    }
}
