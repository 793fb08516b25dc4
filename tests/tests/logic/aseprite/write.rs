//! Writes small Aseprite files. Pictures are given as letters, with `/` between their rows.
#![allow(dead_code, reason = "the logic tests and the pixel tests each use a part")]

use proscenium::prelude::*;
use std::io::Write;

const LETTERS: [(char, [u8; 4]); 6] = [
    ('.', [0, 0, 0, 0]),
    ('r', [255, 0, 0, 255]),
    ('g', [0, 255, 0, 255]),
    ('b', [0, 0, 255, 255]),
    ('y', [255, 255, 0, 255]),
    ('w', [255, 255, 255, 255]),
];

pub fn rgba(letter: char) -> [u8; 4] {
    LETTERS.iter().find(|known| known.0 == letter).unwrap().1
}

/// A picture as letters, with `?` for any other colour.
pub fn letters(picture: &Pixels) -> String {
    let letter = |color: &[u8; 4]| LETTERS.iter().find(|known| known.1 == *color).map_or('?', |known| known.0);
    let rows = picture.bytes().as_chunks().0.chunks(picture.width() as usize);
    rows.map(|row| row.iter().map(letter).collect()).collect::<Vec<String>>().join("/")
}

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

pub fn dwords(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn string(text: &str) -> Vec<u8> {
    [words(&[text.len() as u16]), text.into()].concat()
}

pub fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn with_length(parts: &[Vec<u8>]) -> Vec<u8> {
    let body = parts.concat();
    [dwords(&[body.len() as u32 + 4]), body].concat()
}

#[derive(Clone)]
pub struct Chunk(pub u16, pub Vec<u8>);

impl Chunk {
    fn set(mut self, at: usize, bytes: &[u8]) -> Self {
        self.1[at..at + bytes.len()].copy_from_slice(bytes);
        self
    }

    /// Of a layer: 1 is visible, 8 the background and 64 a reference.
    pub fn flags(self, flags: u16) -> Self {
        self.set(0, &words(&[flags]))
    }

    /// Of a layer.
    pub fn hidden(self) -> Self {
        self.flags(0)
    }

    /// Of a layer or a cel.
    pub fn kind(self, kind: u16) -> Self {
        let at = if self.0 == 0x2004 { 2 } else { 7 };
        self.set(at, &words(&[kind]))
    }

    /// Of a layer.
    pub fn depth(self, depth: u16) -> Self {
        self.set(4, &words(&[depth]))
    }

    /// Of a layer.
    pub fn blend(self, mode: u16) -> Self {
        self.set(10, &words(&[mode]))
    }

    /// Of a layer or a cel.
    pub fn opacity(self, opacity: u8) -> Self {
        let at = if self.0 == 0x2004 { 12 } else { 6 };
        self.set(at, &[opacity])
    }

    /// Of a cel.
    pub fn at(self, x: i16, y: i16) -> Self {
        self.set(2, &words(&[x as u16, y as u16]))
    }

    /// Of a cel.
    pub fn z(self, z: i16) -> Self {
        self.set(9, &z.to_le_bytes())
    }
}

pub fn layer(name: &str) -> Chunk {
    Chunk(0x2004, [words(&[1, 0, 0, 0, 0, 0]), vec![255, 0, 0, 0], string(name)].concat())
}

pub fn group(name: &str) -> Chunk {
    layer(name).kind(1)
}

pub fn tile_layer(name: &str, tileset: u32) -> Chunk {
    Chunk(0x2004, [layer(name).kind(2).1, dwords(&[tileset])].concat())
}

/// A cel with these bytes after its size.
pub fn stored_cel(layer: u16, kind: u16, size: [u16; 2], rest: &[u8]) -> Chunk {
    Chunk(0x2005, [words(&[layer]), vec![0; 14], words(&size), rest.into()].concat()).kind(kind).opacity(255)
}

pub fn packed_cel(layer: u16, size: [u16; 2], pixels: &[u8]) -> Chunk {
    stored_cel(layer, 2, size, &zlib(pixels))
}

fn picture(rows: &str) -> ([u16; 2], Vec<u8>) {
    let size = [rows.split('/').next().unwrap().len(), rows.split('/').count()];
    (size.map(|side| side as u16), rows.replace('/', "").chars().flat_map(rgba).collect())
}

pub fn cel(layer: u16, rows: &str) -> Chunk {
    let (size, pixels) = picture(rows);
    packed_cel(layer, size, &pixels)
}

pub fn link(layer: u16, frame: u16) -> Chunk {
    let mut chunk = stored_cel(layer, 1, [frame, 0], &[]);
    chunk.1.truncate(18);
    chunk
}

pub const FLIP_X: u32 = 1 << 31;
pub const FLIP_Y: u32 = 1 << 30;
pub const TRANSPOSE: u32 = 1 << 29;

pub fn tile_cel(layer: u16, size: [u16; 2], tiles: &[u32]) -> Chunk {
    let format = [words(&[32]), dwords(&[TRANSPOSE - 1, FLIP_X, FLIP_Y, TRANSPOSE]), vec![0; 10]];
    stored_cel(layer, 3, size, &[format.concat(), zlib(&dwords(tiles))].concat())
}

/// Flag 2 says that the pixels are in the file, and 4 that tile 0 is the empty one.
pub fn stored_tileset(id: u32, flags: u32, count: u32, size: [u16; 2], rest: &[u8]) -> Chunk {
    Chunk(0x2023, [dwords(&[id, flags, count]), words(&size), vec![0; 16], string("tiles"), rest.into()].concat())
}

pub fn tileset(id: u32, flags: u32, tiles: &[&str]) -> Chunk {
    let packed = zlib(&picture(&tiles.join("/")).1);
    let rest = [dwords(&[packed.len() as u32]), packed].concat();
    stored_tileset(id, flags, tiles.len() as u32, picture(tiles[0]).0, &rest)
}

/// Sets the entries from `first` on, and gives each a name.
pub fn palette(size: u32, first: u32, colors: &str) -> Chunk {
    let entries = colors.chars().flat_map(|letter| [words(&[1]), rgba(letter).into(), string("ink")].concat());
    Chunk(0x2019, [dwords(&[size, first, first + colors.len() as u32 - 1, 0, 0]), entries.collect()].concat())
}

/// Each has its name, its first and last frame, its direction and its repeat count.
pub fn tags(tags: &[(&str, [u16; 2], u8, u16)]) -> Chunk {
    let tag = |&(name, frames, direction, repeat): &(&str, [u16; 2], u8, u16)| {
        [words(&frames), vec![direction], words(&[repeat]), vec![0; 10], string(name)].concat()
    };
    Chunk(0x2018, [words(&[tags.len() as u16]), vec![0; 8], tags.iter().flat_map(tag).collect()].concat())
}

/// A key is its frame and its box, then with flag 1 its centre, and with flag 2 its pivot.
pub fn slice(name: &str, flags: u32, keys: &[&[i32]]) -> Chunk {
    let numbers = keys.concat().into_iter().flat_map(i32::to_le_bytes).collect();
    Chunk(0x2022, [dwords(&[keys.len() as u32, flags, 0]), string(name), numbers].concat())
}

pub fn user_data(text: &str) -> Chunk {
    Chunk(0x2020, [dwords(&[1]), string(text)].concat())
}

#[derive(Clone)]
pub struct Ase {
    pub size: [u16; 2],
    pub bits: u16,
    /// 1 says that layers have an opacity, and 2 that groups have one too.
    pub flags: u32,
    pub clear_index: u8,
    /// The milliseconds and the chunks of each.
    pub frames: Vec<(u16, Vec<Chunk>)>,
}

/// An RGBA file with its first frame.
pub fn ase(size: [u16; 2], chunks: impl IntoIterator<Item = Chunk>) -> Ase {
    Ase { size, bits: 32, flags: 1, clear_index: 0, frames: Vec::new() }.then(chunks)
}

impl Ase {
    /// Adds a frame. The first lasts 1 second, the next 2, and so on.
    pub fn then(mut self, chunks: impl IntoIterator<Item = Chunk>) -> Self {
        self.frames.push(((self.frames.len() as u16 % 60 + 1) * 1000, chunks.into_iter().collect()));
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        let start = words(&[0xa5e0, self.frames.len() as u16, self.size[0], self.size[1], self.bits]);
        let mut parts =
            vec![start, dwords(&[self.flags]), words(&[250]), vec![0; 8], vec![self.clear_index], vec![0; 99]];
        for (milliseconds, chunks) in &self.frames {
            let count = chunks.len() as u32;
            let head = [words(&[0xf1fa, count.min(0xffff) as u16, *milliseconds, 0]), dwords(&[count])].concat();
            let body = chunks.iter().flat_map(|chunk| with_length(&[words(&[chunk.0]), chunk.1.clone()]));
            parts.push(with_length(&[head, body.collect()]));
        }
        with_length(&parts)
    }

    pub fn load<A: Asset>(&self) -> Result<A> {
        Assets::new(Files::memory([("a.aseprite", self.bytes())])).load("a.aseprite")
    }

    pub fn atlas(&self) -> Atlas {
        self.load().unwrap()
    }

    /// Its first frame.
    pub fn pixels(&self) -> Pixels {
        Pixels::decode("a.aseprite", &self.bytes()).unwrap()
    }

    pub fn shows(&self) -> String {
        letters(&self.pixels())
    }
}
