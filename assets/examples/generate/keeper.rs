//! The hero of the example `adventure`, as an Aseprite file with a tag for each animation.

use crate::paint::{Figure, figures};
use std::path::Path;

/// Each is an animation, a frame of it, and the user data of that frame's cel.
const NOTES: [(&str, usize, &str); 3] =
    [("walk", 1, "event:step"), ("walk", 3, "event:step"), ("swing", 1, "event:hit")];

/// The format's numbers for its chunks.
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TAGS: u16 = 0x2018;
const USER_DATA: u16 = 0x2020;

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn text(text: &str) -> Vec<u8> {
    [&words(&[text.len() as u16]), text.as_bytes()].concat()
}

/// The file, each frame and each chunk start with their length and a number that says what they are.
fn block(kind: u16, parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&(body.len() as u32 + 6).to_le_bytes()[..], &kind.to_le_bytes(), &body].concat()
}

fn tags(figures: &[Figure]) -> Vec<u8> {
    let mut body = words(&[figures.len() as u16, 0, 0, 0, 0]);
    let mut first = 0;
    for figure in figures {
        let end = first + figure.frames.len() as u16;
        // Its direction, repeat count and colour are all zero.
        body.extend([words(&[first, end - 1]), vec![0; 13], text(figure.name)].concat());
        first = end;
    }
    block(TAGS, &[&body])
}

pub fn write(path: &Path) -> crate::Result<()> {
    let figures = figures(include_str!("keeper.txt"))?;
    let (width, height) = figures[0].frames[0].dimensions();
    let size = words(&[width as u16, height as u16]);
    // Visible, editable and opaque.
    let layer = block(LAYER, &[&words(&[3, 0, 0, 0, 0, 0, 255, 0]), &text("keeper")]);
    let mut chunks = vec![layer, tags(&figures)];
    let mut frames = Vec::new();
    for figure in &figures {
        for (number, picture) in figure.frames.iter().enumerate() {
            // In the first layer, at the corner, opaque and not compressed.
            chunks.push(block(CEL, &[&words(&[0, 0, 0, 255, 0, 0, 0, 0]), &size, picture.as_raw()]));
            let notes = NOTES.iter().filter(|note| (note.0, note.1) == (figure.name, number));
            chunks.extend(notes.map(|note| block(USER_DATA, &[&words(&[1, 0]), &text(note.2)])));
            let header = words(&[chunks.len() as u16, figure.milliseconds as u16, 0, 0, 0]);
            frames.push(block(0xf1fa, &[&header, &std::mem::take(&mut chunks).concat()]));
        }
    }
    // 32 bits to a pixel, and the layers' opacity counts.
    let mut header = [words(&[frames.len() as u16]), size, words(&[32, 1])].concat();
    header.resize(122, 0);
    Ok(std::fs::write(path, block(0xa5e0, &[&header, &frames.concat()]))?)
}
