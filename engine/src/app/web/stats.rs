//! The words of the stats overlay, which the page writes over the canvas.

use super::page;
use crate::base::Rect;
use web_sys::Element;

const STYLE: &str = "position: fixed; margin: 0; pointer-events: none; user-select: none; font-family: sans-serif;";
/// What sets the names and the values apart.
const COLUMNS: [&str; 2] = ["color: #a8b2c0;", "color: #fff; text-align: right;"];
/// The size of the font, in lines.
const FONT: f64 = 0.75;

/// The columns that are on the page, with what each says and where.
#[derive(Default)]
pub(super) struct Words([Option<(Element, String, Rect)>; 2]);

impl Words {
    /// Shows two columns of text in a rectangle of pixels, or takes them away.
    pub fn show(&mut self, words: Option<([&str; 2], Rect)>) {
        for (index, column) in self.0.iter_mut().enumerate() {
            let wanted = words.map(|(texts, pixels)| (texts[index], pixels));
            if let Some((element, ..)) = column.take_if(|(_, text, pixels)| wanted != Some((text, *pixels))) {
                element.remove();
            }
            if let Some((text, pixels)) = wanted.filter(|_| column.is_none()) {
                *column = write(text, pixels, COLUMNS[index]).map(|element| (element, text.into(), pixels));
            }
        }
    }
}

fn write(text: &str, pixels: Rect, style: &str) -> Option<Element> {
    let [left, top, width, height] = [pixels.min.x, pixels.min.y, pixels.size().x, pixels.size().y]
        .map(|pixels| f64::from(pixels) / page::pixel_ratio());
    let line = height / text.lines().count() as f64;
    let place = format!("left: {left}px; top: {top}px; width: {width}px;");
    let font = format!("line-height: {line}px; font-size: {}px;", line * FONT);
    let element = page::add("pre", &format!("{STYLE} {style} {place} {font}"))?;
    element.set_text_content(Some(text));
    Some(element)
}
