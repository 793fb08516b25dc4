//! What the channels of a BMFont page hold, and the picture that glyphs are drawn from.

use crate::asset::{Image, Pixels};
use crate::base::Result;
use crate::format::Field;

/// BMFont's numbers for what a channel holds. Those above stand for a constant.
const GLYPH: u8 = 0;
const OUTLINE: u8 = 1;
const GLYPH_AND_OUTLINE: u8 = 2;

const ALPHA: usize = 3;

pub(super) struct Channels {
    /// What red, green, blue and alpha hold.
    contents: [u8; 4],
    has_outline: bool,
}

impl Channels {
    pub fn of(font: &Field) -> Self {
        let common = font.get("common");
        let content = |key| common.get(key).whole().unwrap_or(GLYPH);
        let has_outline = font.get("info").get("outline").number().is_ok_and(|thickness| thickness > 0.0);
        Self { contents: ["redChnl", "greenChnl", "blueChnl", "alphaChnl"].map(content), has_outline }
    }

    /// The one channel that a glyph lies in, if its `chnl` names only one.
    pub fn only(mask: u32) -> Option<usize> {
        [4, 2, 1, 8].iter().position(|&bit| bit == mask & 15)
    }

    /// A page as glyphs are drawn from it. Where they lie in one channel, or the page has no transparency, they
    /// become white with alpha, and their outline black.
    pub fn sheet(&self, page: &Image, only: Option<usize>) -> Result<Image> {
        let Some(pixels) = page.texture().pixels() else { return Ok(page.clone()) };
        let texels = pixels.bytes().as_chunks::<4>().0;
        let layout = match only {
            // The setting for alpha holds for all the channels of a packed page.
            Some(channel) => Some(self.single(channel, self.contents[ALPHA])),
            None => self.without_alpha(texels),
        };
        let Some(layout) = layout else { return Ok(page.clone()) };
        let rgba = texels.iter().flat_map(|&texel| layout.color(texel)).collect();
        Pixels::new(pixels.width(), pixels.height(), rgba).map(Image::new)
    }

    fn single(&self, channel: usize, content: u8) -> Layout {
        if self.has_outline && content == GLYPH_AND_OUTLINE { Layout::Encoded(channel) } else { Layout::Plain(channel) }
    }

    /// `None` for a page that is to be drawn as it is.
    fn without_alpha(&self, texels: &[[u8; 4]]) -> Option<Layout> {
        let [red, green, blue, alpha] = self.contents;
        let is_alpha_constant = alpha > GLYPH_AND_OUTLINE;
        let all_have_alpha = |alpha| texels.iter().all(|texel| texel[ALPHA] == alpha);
        // Older versions set a constant alpha only in the glyphs' own boxes.
        let is_boxed = || texels.iter().all(|&texel| texel[ALPHA] == 255 || texel == [0; 4]);
        if !(all_have_alpha(255) || is_alpha_constant && (all_have_alpha(0) || is_boxed())) {
            return None;
        }
        if texels.iter().all(|&[r, g, b, _]| r == g && g == b) {
            // A page of 8 bits holds what was meant for alpha.
            return Some(self.single(0, if is_alpha_constant { red } else { alpha }));
        }
        // Colours that the settings do not account for were painted by hand.
        if !is_alpha_constant || red == green && green == blue {
            return None;
        }
        let holder = |content| [red, green, blue].iter().position(|&held| held == content);
        match (holder(GLYPH), holder(OUTLINE), holder(GLYPH_AND_OUTLINE)) {
            (Some(glyph), Some(outline), _) if self.has_outline => Some(Layout::Apart { glyph, outline }),
            (_, _, Some(both)) => Some(self.single(both, GLYPH_AND_OUTLINE)),
            (glyph, outline, None) => glyph.or(outline).map(Layout::Plain),
        }
    }
}

/// In which channels the glyphs are.
#[derive(Clone, Copy)]
enum Layout {
    Plain(usize),
    /// The outline fades in over the lower half of the range, and the glyph over the upper.
    Encoded(usize),
    Apart {
        glyph: usize,
        outline: usize,
    },
}

impl Layout {
    fn color(self, texel: [u8; 4]) -> [u8; 4] {
        let (light, alpha) = match self {
            Self::Plain(channel) => (255, texel[channel]),
            Self::Encoded(channel) if texel[channel] < 128 => (0, texel[channel] * 2),
            Self::Encoded(channel) => ((texel[channel] - 128) * 2 + 1, 255),
            Self::Apart { glyph, outline } => (texel[glyph], texel[outline]),
        };
        [light, light, light, alpha]
    }
}
