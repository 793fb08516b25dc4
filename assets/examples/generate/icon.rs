//! The demo's icon on a phone's home screen: the keeper in his light.

use crate::paint::{figures, hex};
use image::RgbaImage;
use image::imageops::{FilterType, overlay, resize};
use std::path::Path;

const SIDE: u32 = 32;

pub fn write(file: &Path) -> crate::Result<()> {
    let figures = figures(include_str!("figures.txt"))?;
    let keeper = &figures.iter().find(|figure| figure.name == "keeper").ok_or("there is no keeper")?.frames[0];
    let mut icon = RgbaImage::from_fn(SIDE, SIDE, |x, y| match (x as f32 - 15.5).hypot(y as f32 - 15.5) {
        ..11.0 => hex(0xf7a440),
        ..14.0 => hex(0x6b4230),
        _ => hex(0x120e1f),
    });
    overlay(&mut icon, keeper, ((SIDE - keeper.width()) / 2).into(), ((SIDE - keeper.height()) / 2).into());
    Ok(resize(&icon, 512, 512, FilterType::Nearest).save(file)?)
}
