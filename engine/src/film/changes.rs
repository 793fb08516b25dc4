//! What a GIF's frame must paint, to take a viewer from one picture to the next.

use super::palette::{Palette, Rgb, distance};
use super::phrases::{choose, pack};
use gif::Frame;

/// The index of a pixel that stays as it was. Those of the palette are all lower.
const CLEAR: u8 = 255;
/// A colour that fills one pixel in this many is a flat area, on which any speck would show.
const FLAT: usize = 50;

#[derive(Default)]
pub(super) struct Changes {
    palette: Palette,
    /// The last picture, and what a viewer shows for it.
    last: Vec<Rgb>,
    shown: Vec<Rgb>,
    /// Which pixels were given less than the best colour. They get that once they are still, so nothing leaves a trail.
    rough: Vec<bool>,
}

/// What a pixel is to look like.
#[derive(Clone, Copy)]
struct Aim {
    color: Rgb,
    /// The palette's nearest colour.
    index: u8,
    /// The [`distance`] to that, and the one within which a colour will do.
    best: u32,
    reach: u32,
    /// How far off it is if it stays as it was, where that will do.
    if_kept: Option<u32>,
}

/// The [`distance`] that a moving pixel may give up to compress better: 4 levels in the dark, where more shows, and up to 14.
fn slack(color: Rgb) -> u32 {
    let brightness = u32::from(color.into_iter().max().unwrap_or(0));
    (100 + brightness.pow(2) / 5).min(1400)
}

impl Changes {
    /// The compressed frame that leads to a picture whose rows are `width` long, unless a viewer shows that already.
    pub fn frame_for(&mut self, picture: Vec<Rgb>, width: usize) -> Option<Frame<'static>> {
        if picture == self.last && !self.rough.contains(&true) {
            return None;
        }
        self.palette.fit(&picture);
        let aims: Vec<Aim> = picture.iter().enumerate().map(|(at, &color)| self.aim(at, color)).collect();
        self.shown.resize(picture.len(), [0; 3]);
        self.last = picture;
        let frame = self.paint(&aims, width);
        self.rough = aims.iter().zip(&self.shown).map(|(aim, &shown)| distance(aim.color, shown) > aim.best).collect();
        frame
    }

    /// Paints the smallest box that holds every pixel that will not do as it is.
    fn paint(&mut self, aims: &[Aim], width: usize) -> Option<Frame<'static>> {
        let must_paint = |aim: &Aim| aim.if_kept.is_none();
        let top = aims.iter().position(must_paint)? / width;
        let bottom = aims.iter().rposition(must_paint)? / width;
        let left = aims.chunks(width).filter_map(|row| row.iter().position(must_paint)).min()?;
        let right = aims.chunks(width).filter_map(|row| row.iter().rposition(must_paint)).max()?;
        let places: Vec<usize> = (top..=bottom).flat_map(|row| row * width + left..=row * width + right).collect();

        let likely = |at: usize| [aims[places[at]].index, CLEAR];
        let (indices, codes) = choose(places.len(), likely, |at, index| self.error(&aims[places[at]], index));
        for (&place, &index) in places.iter().zip(&indices).filter(|&(_, &index)| index != CLEAR) {
            self.shown[place] = self.palette.colors[usize::from(index)];
        }
        let mut frame = self.frame_of(codes, right + 1 - left, bottom + 1 - top);
        frame.left = left as u16;
        frame.top = top as u16;
        Some(frame)
    }

    fn aim(&self, at: usize, color: Rgb) -> Aim {
        let (count, index) = self.palette.look_up(color);
        let is_still = self.last.get(at) == Some(&color);
        if is_still && !self.rough[at] {
            // What is still must not flicker, so even a better colour will not do.
            return Aim { color: self.shown[at], index, best: 0, reach: 0, if_kept: Some(0) };
        }
        let is_strict = is_still || self.last.is_empty() || self.palette.is_exact() || count * FLAT > self.last.len();
        let best = distance(color, self.palette.colors[usize::from(index)]);
        let reach = if is_strict { best } else { best + slack(color) };
        let if_kept = self.shown.get(at).map(|&shown| distance(color, shown)).filter(|&error| error <= reach);
        Aim { color, index, best, reach, if_kept }
    }

    /// How far off a pixel is with this index, if it will do.
    fn error(&self, aim: &Aim, index: u8) -> Option<u32> {
        match self.palette.colors.get(usize::from(index)) {
            Some(&color) => Some(distance(aim.color, color)).filter(|&error| error <= aim.reach),
            None => aim.if_kept,
        }
    }

    /// A frame with a table of just the colours that it uses.
    fn frame_of(&self, mut codes: Vec<usize>, width: usize, height: usize) -> Frame<'static> {
        let mut table = vec![[0; 3]];
        let mut places = [None; 256];
        places[usize::from(CLEAR)] = Some(0);
        // Longer runs are made of the codes of single indices, so only those need new numbers.
        for index in codes.iter_mut().filter(|code| **code <= usize::from(CLEAR)) {
            *index = *places[*index].get_or_insert_with(|| {
                table.push(self.palette.colors[*index]);
                table.len() - 1
            });
        }
        Frame {
            width: width as u16,
            height: height as u16,
            palette: Some(table.into_flattened()),
            transparent: Some(0),
            buffer: pack(&codes).into(),
            ..Frame::default()
        }
    }
}
