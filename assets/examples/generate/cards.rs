//! The skin of the example `cards`: images of 12 by 12, to be cut in nine.

use crate::paint::{CLEAR, ink};
use image::RgbaImage;
use std::path::Path;

/// Each image's name, and the letters of its outline, its lit edge, its face and its shaded edge.
const PLATES: [(&str, [char; 4]); 9] = [
    ("panel", ['k', 'b', 'B', 'k']),
    ("button", ['k', 'p', 'P', 'M']),
    ("hovered", ['k', 'w', 'p', 'P']),
    ("pressed", ['k', 'k', 'M', 'P']),
    ("well", ['k', 'k', 'E', 'N']),
    ("knob", ['k', 'y', 'Y', 'b']),
    ("fill", ['k', 's', 'r', 'R']),
    ("focus", ['y', 'Y', '.', 'Y']),
    ("card", ['k', 'w', 's', 'Y']),
];

pub fn write(examples: &Path) -> crate::Result<()> {
    let folder = examples.join("cards");
    std::fs::create_dir_all(&folder)?;
    for (name, [outline, lit, face, shaded]) in PLATES {
        let plate = RgbaImage::from_fn(12, 12, |x, y| {
            let (across, down) = (x.min(11 - x), y.min(11 - y));
            match (across + down, across.min(down)) {
                (0..2, _) => CLEAR,
                (2, _) | (_, 0) => ink(outline),
                (_, 1) if x.min(y) == 1 => ink(lit),
                (_, 1) => ink(shaded),
                _ => ink(face),
            }
        });
        plate.save(folder.join(format!("{name}.png")))?;
    }
    Ok(())
}
