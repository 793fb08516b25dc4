//! Choosing a GIF's colours, so that they hold still from one picture to the next.
//!
//! Nothing is dithered: that noise would crawl as things move, and does not compress.

use rustc_hash::FxHashMap;

pub(super) type Rgb = [u8; 3];

/// A GIF has 256 colours, and one stands for "as before".
const MOST: usize = 255;
/// What the tolerance is multiplied by, when the colours do not fit.
const LOOSEN: f32 = 1.3;

/// The square of how different two colours look.
pub(super) fn distance(a: Rgb, b: Rgb) -> u32 {
    let square = |channel: usize| u32::from(a[channel].abs_diff(b[channel])).pow(2);
    2 * square(0) + 4 * square(1) + square(2)
}

#[derive(Default)]
pub(super) struct Palette {
    pub colors: Vec<Rgb>,
    /// The [`distance`] by which the colour of a single pixel may be off. It is 0 while every colour fits.
    tolerance: f32,
    /// For each colour of the picture: how many pixels have it, and the nearest of `colors`.
    found: FxHashMap<Rgb, (u32, u8)>,
}

/// The index of the colour that is nearest to `color`, and its distance.
fn nearest(colors: &[Rgb], color: Rgb) -> Option<(usize, u32)> {
    colors.iter().map(|&other| distance(color, other)).enumerate().min_by_key(|&(_, distance)| distance)
}

impl Palette {
    /// Chooses the colours for a picture, and keeps those of the last one that still serve.
    pub fn fit(&mut self, picture: &[Rgb]) {
        self.found.clear();
        for run in picture.chunk_by(|a, b| a == b) {
            self.found.entry(run[0]).or_default().0 += run.len() as u32;
        }
        let mut counts: Vec<(Rgb, u32)> = self.found.iter().map(|(&color, &(count, _))| (color, count)).collect();
        counts.sort_unstable_by_key(|&(color, count)| (std::cmp::Reverse(count), color));

        if counts.len() <= MOST {
            self.tolerance = 0.0;
        } else if self.colors.len() < MOST * 3 / 4 {
            self.tolerance /= LOOSEN;
        }
        self.colors = loop {
            match self.cover(&counts) {
                Some(colors) => break colors,
                None => self.tolerance = (self.tolerance * LOOSEN).max(4.0),
            }
        };
        for (&color, (_, index)) in &mut self.found {
            *index = nearest(&self.colors, color).map_or(0, |(index, _)| index as u8);
        }
    }

    /// Colours that come near enough to all of `counts`, if few enough do. The more pixels have a colour, the nearer that is.
    fn cover(&self, counts: &[(Rgb, u32)]) -> Option<Vec<Rgb>> {
        let mut chosen = Vec::new();
        for &(color, count) in counts {
            let reach = (self.tolerance / (count as f32).sqrt()) as u32;
            if chosen.iter().any(|&other| distance(color, other) <= reach) {
                continue;
            }
            if chosen.len() == MOST {
                return None;
            }
            let old = nearest(&self.colors, color).filter(|&(_, distance)| distance <= reach);
            chosen.push(old.map_or(color, |(index, _)| self.colors[index]));
        }
        Some(chosen)
    }

    /// The index that stands for a colour of the picture that was last [fitted](Self::fit).
    pub fn index_of(&self, color: Rgb) -> u8 {
        self.found.get(&color).map_or(0, |&(_, index)| index)
    }
}
