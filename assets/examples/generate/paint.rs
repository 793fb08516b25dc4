//! The palette, and pictures from letters.

use image::{Rgba, RgbaImage};

pub const CLEAR: Rgba<u8> = Rgba([0; 4]);

pub fn ink(letter: char) -> Rgba<u8> {
    let rgb: u32 = match letter {
        'k' => 0x120e1f,
        'w' | '#' => 0xf4f0e6,
        'W' => 0xb5b0c2,
        'r' => 0xe5484d,
        'R' => 0x9e2a45,
        's' => 0xffd0a6,
        'y' => 0xffe27a,
        'Y' => 0xf7a440,
        'b' => 0x6b4a3f,
        'B' => 0x4a3238,
        'g' => 0x6fcf6a,
        'G' => 0x3a8f5a,
        'l' => 0xc6f5a8,
        'p' => 0xa47be8,
        'P' => 0x6647a8,
        'm' => 0xb8508f,
        'M' => 0x76306e,
        'v' => 0x80488c,
        'V' => 0x502a64,
        'c' => 0x6ee0f5,
        'C' => 0x2f93c9,
        'n' => 0x56617e,
        'N' => 0x3a425e,
        't' => 0x35605f,
        'T' => 0x27434c,
        'e' => 0x263349,
        'E' => 0x212b40,
        _ => return CLEAR,
    };
    hex(rgb)
}

pub fn hex(rgb: u32) -> Rgba<u8> {
    Rgba((rgb << 8 | 0xff).to_be_bytes())
}

/// The colour with its brightness multiplied.
pub fn shade(Rgba([r, g, b, a]): Rgba<u8>, factor: f32) -> Rgba<u8> {
    let [r, g, b] = [r, g, b].map(|channel| (f32::from(channel) * factor) as u8);
    Rgba([r, g, b, a])
}

/// A number from 0 to 1 that looks random.
pub fn noise(x: u32, y: u32) -> f32 {
    let mixed = (x.wrapping_mul(0x9e37_79b9) ^ y.wrapping_mul(0x85eb_ca6b)).wrapping_add(0x1234_5678);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
}

/// Rows of letters as a picture with a dark line around it.
pub fn outlined(rows: &[String]) -> RgbaImage {
    let at = |x: u32, y: u32| {
        let color = ink(rows.get(y.checked_sub(1)? as usize)?.chars().nth(x.checked_sub(1)? as usize)?);
        (color != CLEAR).then_some(color)
    };
    RgbaImage::from_fn(rows[0].len() as u32 + 2, rows.len() as u32 + 2, |x, y| {
        let beside = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        at(x, y).unwrap_or(if beside.iter().any(|&(x, y)| at(x, y).is_some()) { ink('k') } else { CLEAR })
    })
}

pub struct Figure {
    pub name: &'static str,
    pub milliseconds: u32,
    pub frames: Vec<RgbaImage>,
}

/// Reads paragraphs whose first line is a name, a frame's milliseconds and perhaps `mirrored`, for a
/// figure of which only the left half is given. Its frames stand side by side below.
pub fn figures(text: &'static str) -> crate::Result<Vec<Figure>> {
    let figure = |paragraph: &'static str| {
        let (heading, body) = paragraph.split_once('\n').ok_or("a figure has no rows")?;
        let words: Vec<&str> = heading.split(' ').collect();
        let mirrored = words.len() > 2;
        let whole =
            |half: &str| if mirrored { half.chars().chain(half.chars().rev()).collect() } else { half.to_owned() };
        let rows =
            |frame: usize| body.lines().map(|line| line.split(' ').nth(frame).map(whole)).collect::<Option<Vec<_>>>();
        Ok(Figure {
            name: words[0],
            milliseconds: words[1].parse()?,
            frames: (0..).map_while(rows).map(|rows| outlined(&rows)).collect(),
        })
    };
    text.split("\n\n").map(figure).collect()
}

/// The picture with each pixel changed that is not clear.
pub fn recolored(image: &RgbaImage, color: impl Fn(Rgba<u8>) -> Rgba<u8>) -> RgbaImage {
    let mut image = image.clone();
    for pixel in image.pixels_mut().filter(|pixel| **pixel != CLEAR) {
        *pixel = color(*pixel);
    }
    image
}

/// Pictures of one size, side by side.
pub fn strip(images: &[RgbaImage]) -> RgbaImage {
    let (width, height) = images[0].dimensions();
    RgbaImage::from_fn(width * images.len() as u32, height, |x, y| images[(x / width) as usize][(x % width, y)])
}
