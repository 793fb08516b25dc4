//! A font of capitals seven pixels high, as a BMFont file.

use crate::paint::outlined;
use image::{RgbaImage, imageops};
use std::fmt::Write;
use std::path::Path;

pub fn write(folder: &Path) -> crate::Result<()> {
    let mut sheet = RgbaImage::new(128, 40);
    let mut records = String::from("char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=4 page=0\n");
    for (line, place) in include_str!("letters.txt").lines().zip(0..) {
        let letter = line.chars().next().ok_or("a line has no letter")?;
        let image = outlined(&line.split(' ').skip(1).map(String::from).collect::<Vec<_>>());
        let (x, y, width) = (place % 16 * 8, place / 16 * 10, image.width());
        imageops::replace(&mut sheet, &image, x, y);
        for id in std::collections::BTreeSet::from([letter, letter.to_ascii_lowercase()].map(u32::from)) {
            writeln!(
                records,
                "char id={id} x={x} y={y} width={width} height=9 xoffset=-1 yoffset=1 xadvance={} page=0",
                width - 1
            )?;
        }
    }
    sheet.save(folder.join("font.png"))?;
    let header = "info face=\"Last Light\" size=10 unicode=1\ncommon lineHeight=12 base=9 scaleW=128 scaleH=40 pages=1\npage id=0 file=\"font.png\"";
    Ok(std::fs::write(
        folder.join("font.fnt"),
        format!("{header}\nchars count={}\n{records}", records.lines().count()),
    )?)
}
