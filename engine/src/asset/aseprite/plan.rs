//! What each frame paints and in which order, and whether that is within the limits.

use super::blend::{Blend, fade};
use super::{Area, Cel, Document, LayerKind, pixels_in};
use crate::base::Result;
use glam::IVec2;
use rustc_hash::FxHashMap;

/// The most pixels in the boxes around all different frames, and in those around the groups of one frame.
const MAX_KEPT: u64 = 1 << 28;
/// The most pixels that are unpacked or blended for all different frames.
const MAX_PAINTED: u64 = 1 << 30;
/// The pixels that the smallest cel or group counts as, since it takes about as long to set up.
const LEAST_PAINTED: u64 = 1024;

pub(crate) struct Plans {
    pub distinct: Vec<Plan>,
    /// For each frame, an index into `distinct`. Frames of linked cels have the same.
    pub of_frame: Vec<usize>,
}

pub(crate) struct Plan {
    /// The first frame that has it.
    pub(super) frame: usize,
    pub(super) coats: Vec<Coat>,
}

/// A cel or a group, as it is laid on what is under it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Coat {
    pub layer: usize,
    /// The part of the canvas that it covers, which is not empty.
    pub area: Area,
    pub blend: Blend,
    pub opacity: u8,
    pub paint: Paint,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Paint {
    Cel { drawing: usize, corner: IVec2 },
    Group(Vec<Coat>),
}

pub(super) fn area_of(coats: &[Coat]) -> Area {
    Area::around(coats.iter().map(|coat| coat.area))
}

#[derive(Default)]
struct Cost {
    frames: u64,
    groups: u64,
    painted: u64,
}

impl Document {
    /// The plans of the first `count` frames, with the layers that are `shown`.
    pub fn plan(&self, count: usize, shown: &[bool]) -> Result<Plans> {
        let mut plans = Plans { distinct: Vec::new(), of_frame: Vec::new() };
        let mut known = FxHashMap::default();
        let mut cost = Cost::default();
        for (number, frame) in self.frames.iter().enumerate().take(count) {
            let is_drawn = |layer: usize| shown[layer] && self.layers[layer].kind != LayerKind::Undrawn;
            let cels: Vec<_> =
                frame.cels.iter().map(|(&layer, cel)| (layer, cel)).filter(|cel| is_drawn(cel.0)).collect();
            let coats = self.coats(&cels, 0);
            let plan = *known.entry((frame.palette, coats.clone())).or_insert(plans.distinct.len());
            if plan == plans.distinct.len() {
                self.charge(&coats, &mut cost).map_err(|cause| self.error(format!("frame {number}: {cause}")))?;
                plans.distinct.push(Plan { frame: number, coats });
            }
            plans.of_frame.push(plan);
        }
        Ok(plans)
    }

    /// From the bottom up, the coats for `cels`, which share their `depth` outermost groups.
    fn coats(&self, cels: &[(usize, &Cel)], depth: usize) -> Vec<Coat> {
        let member = |layer: usize| if self.composes_groups { self.layers[layer].lineage[depth] } else { layer };
        let mut coats = Vec::new();
        for run in cels.chunk_by(|a, b| member(a.0) == member(b.0)) {
            let (index, cel) = (member(run[0].0), run[0].1);
            let layer = &self.layers[index];
            let (z, opacity, area, paint) = if layer.kind == LayerKind::Group {
                let members = self.coats(run, depth + 1);
                (0, layer.opacity, area_of(&members), Paint::Group(members))
            } else {
                let paint = Paint::Cel { drawing: cel.drawing, corner: cel.corner };
                (isize::from(cel.z), fade(cel.opacity, layer.opacity), self.covered_by(cel), paint)
            };
            // Hidden and empty layers count among those that a cel is moved past. Nothing goes under the background.
            let rank = if self.composes_groups { layer.rank } else { index };
            let order = (!layer.is_background, rank as isize + z, z);
            if !area.is_empty() && opacity > 0 {
                coats.push((order, Coat { layer: index, area, blend: layer.blend, opacity, paint }));
            }
        }
        coats.sort_by_key(|coat| coat.0);
        coats.into_iter().map(|coat| coat.1).collect()
    }

    fn covered_by(&self, cel: &Cel) -> Area {
        let drawing = &self.drawings[cel.drawing];
        let size = drawing.tiles.map_or(drawing.size, |tiles| drawing.size * self.tilesets[&tiles.tileset].tile_size);
        Area::new(cel.corner, size).intersection(Area::new(IVec2::ZERO, self.size))
    }

    fn charge(&self, coats: &[Coat], cost: &mut Cost) -> Result<(), String> {
        cost.frames += area_of(coats).pixels();
        cost.groups = 0;
        self.add_up(coats, cost);
        if cost.frames > MAX_KEPT {
            Err(format!("the frames up to here are past the limit of {MAX_KEPT} pixels"))
        } else if cost.groups > MAX_KEPT {
            Err(format!("its groups are past the limit of {MAX_KEPT} pixels"))
        } else if cost.painted > MAX_PAINTED {
            Err(format!("the cels of the frames up to here are past the limit of {MAX_PAINTED} pixels"))
        } else {
            Ok(())
        }
    }

    fn add_up(&self, coats: &[Coat], cost: &mut Cost) {
        for coat in coats {
            let mut pixels = coat.area.pixels().max(LEAST_PAINTED);
            match &coat.paint {
                // All of a cel is unpacked, also what lies off the canvas.
                Paint::Cel { drawing, .. } => pixels = pixels.max(pixels_in(self.drawings[*drawing].size)),
                Paint::Group(members) => {
                    cost.groups += pixels;
                    self.add_up(members, cost);
                }
            }
            cost.painted += pixels;
        }
    }
}
