//! Fills the bands of a ribbon with triangles.

use super::bands::{Band, Rib};
use super::overlap::{Corner, Cutter, Facet};
use crate::{Canvas, Color, Image, Rect, Vertex};
use glam::{Vec2, Vec4};

/// So many bands share a box, which is tested before they are.
const GROUP: usize = 16;
/// The most pairs of triangles that one drawing looks at. After that, the rest of the ribbon may blend with itself.
const MAX_PAIRS: usize = 200_000;
/// How much youth counts beside opacity, where the ribbon lies over itself.
const YOUTH: f32 = 0.05;

/// What the ribbon is filled with.
#[derive(Clone, Copy)]
pub(super) enum Brush<'a> {
    /// Its colours, with edges that fade out over a pixel of this size.
    Plain {
        pixel: f32,
    },
    Image(&'a Image),
}

impl Brush<'_> {
    /// The corners across a rib, from its right to its left, and how many there are. `widest` is its band's reach.
    fn corners(self, rib: &Rib, widest: f32) -> ([Corner; 4], usize) {
        let alpha = rib.color.a.clamp(0.0, 1.0);
        let corner = |left: f32, paint: Vec4, cover: f32| Corner {
            position: rib.center + rib.heading.perp() * left,
            paint,
            strength: (alpha + YOUTH * (1.0 - rib.age)) * cover,
        };
        match self {
            Self::Plain { pixel } => {
                // A band that is thinner than a pixel gets fainter instead.
                let cover = (widest * 2.0 / pixel).min(1.0);
                let paint = Vec4::from(rib.color.with_alpha(1.0)) * (alpha * cover);
                let inner = (rib.reach - pixel / 2.0).max(0.0);
                let edge = |side: f32| corner((inner + pixel) * side, Vec4::ZERO, 0.0);
                ([edge(-1.0), corner(-inner, paint, cover), corner(inner, paint, cover), edge(1.0)], 4)
            }
            Self::Image(_) => {
                // Most such images fade towards their edges, so the middle counts most.
                let at = |side: f32| {
                    let uv = Vec4::new(1.0 - rib.age, 0.5 + side / 2.0, 0.0, 0.0);
                    corner(rib.reach * side, uv, 1.0 - side.abs())
                };
                ([at(-1.0), at(0.0), at(1.0), at(1.0)], 3)
            }
        }
    }

    /// The triangles of the band that has this number.
    fn facets(self, number: usize, [older, newer]: &Band) -> impl Iterator<Item = Facet> {
        let widest = older.reach.max(newer.reach);
        let (back, count) = self.corners(older, widest);
        let (front, _) = self.corners(newer, widest);
        let halves = move |lane: usize| {
            [[back[lane], back[lane + 1], front[lane]], [back[lane + 1], front[lane + 1], front[lane]]]
        };
        (0..count - 1).flat_map(halves).zip(number * 6..).map(|(corners, rank)| Facet { corners, rank })
    }

    /// The four corners of a band: the right and left of its older rib, and of its newer.
    fn outline(self, band: &Band) -> [Vec2; 4] {
        let [older, newer] = band.map(|rib| {
            let reach = match self {
                Self::Plain { pixel } => (rib.reach + pixel / 2.0).max(pixel),
                Self::Image(_) => rib.reach,
            };
            [-reach, reach].map(|left| rib.center + rib.heading.perp() * left)
        });
        [older[0], older[1], newer[0], newer[1]]
    }

    fn fill(self, canvas: &mut Canvas, band: &Band, corners: [Corner; 3]) {
        match self {
            Self::Plain { .. } => {
                let straight = |paint: Vec4| Color::from(paint / paint.w.max(f32::MIN_POSITIVE)).with_alpha(paint.w);
                canvas.triangle(corners.map(|corner| corner.position), corners.map(|corner| straight(corner.paint)));
            }
            Self::Image(image) => {
                let vertices = corners.map(|corner| Vertex::new(corner.position, [corner.paint.x, corner.paint.y]));
                canvas.mesh(image, &vertices, &[[0, 1, 2]], band[0].color.lerp(band[1].color, 0.5));
            }
        }
    }
}

/// Where a band lies.
#[derive(Clone, Copy)]
struct Footprint {
    outline: [Vec2; 4],
    bounds: Rect,
    /// Whether its ribs cross or lie the wrong way round, so that its own triangles may overlap.
    is_folded: bool,
}

impl Footprint {
    fn of(band: &Band, brush: Brush) -> Self {
        let outline = brush.outline(band);
        let [a, b, c, d] = outline;
        let advances = band.iter().all(|rib| (c - a).dot(rib.heading) > 0.0 && (d - b).dot(rib.heading) > 0.0);
        let bounds = Rect { min: a.min(b).min(c.min(d)), max: a.max(b).max(c.max(d)) };
        Self { outline, bounds, is_folded: !advances }
    }

    /// Whether `other` lies wholly behind this band or wholly ahead of it, as its neighbours do on a gentle line.
    fn is_clear_of(&self, [older, newer]: &Band, other: &Self) -> bool {
        let slack = older.reach.max(newer.reach) * 1e-3;
        let is_beyond = |rib: &Rib, way: f32| {
            other.outline.iter().all(|&point| (point - rib.center).dot(rib.heading) * way >= -slack)
        };
        !self.is_folded && (is_beyond(older, -1.0) || is_beyond(newer, 1.0))
    }
}

/// Room to work in, which holds nothing from one drawing to the next.
#[derive(Clone, Default)]
pub(super) struct Ribbon {
    footprints: Vec<Footprint>,
    groups: Vec<Rect>,
    /// The triangles that may overlap those of the band at hand.
    rivals: Vec<Facet>,
    cutter: Cutter,
}

impl Ribbon {
    pub fn draw(&mut self, canvas: &mut Canvas, bands: &[Band], brush: Brush) {
        self.footprints.clear();
        self.footprints.extend(bands.iter().map(|band| Footprint::of(band, brush)));
        let around = |group: &[Footprint]| group.iter().map(|footprint| footprint.bounds).reduce(Rect::union);
        self.groups.clear();
        self.groups.extend(self.footprints.chunks(GROUP).filter_map(around));

        let mut pairs = 0;
        // The head shows most, so it is the first to be served.
        for (number, band) in bands.iter().enumerate().rev() {
            self.rivals.clear();
            if pairs < MAX_PAIRS {
                self.find_rivals(number, bands, brush);
            }
            for facet in brush.facets(number, band) {
                pairs += self.cutter.cut(&facet, &self.rivals, |corners| brush.fill(canvas, band, corners));
            }
        }
    }

    fn find_rivals(&mut self, number: usize, bands: &[Band], brush: Brush) {
        let own = &self.footprints[number];
        let near = self.groups.iter().enumerate().rev().filter(|(_, bounds)| bounds.overlaps(own.bounds));
        for other in near.flat_map(|(group, _)| (group * GROUP..bands.len().min((group + 1) * GROUP)).rev()) {
            let theirs = &self.footprints[other];
            let may_overlap = if other == number {
                own.is_folded
            } else {
                theirs.bounds.overlaps(own.bounds)
                    && !own.is_clear_of(&bands[number], theirs)
                    && !theirs.is_clear_of(&bands[other], own)
            };
            if may_overlap {
                self.rivals.extend(brush.facets(other, &bands[other]));
            }
        }
    }
}
