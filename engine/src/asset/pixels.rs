//! Pictures in memory, and their file formats.

use crate::base::{Color, Error, Result};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use std::io::Cursor;
use std::path::Path;

/// A picture in memory: RGBA with straight alpha, a byte a channel, top row first.
#[derive(Clone, PartialEq, Eq)]
pub struct Pixels(RgbaImage);

impl Pixels {
    /// The longest side of a picture.
    pub const MAX_SIDE: u32 = 16_384;

    /// A picture from its bytes, four a pixel.
    pub fn new(width: u32, height: u32, rgba: Vec<u8>) -> Result<Self> {
        check_size(width, height).map_err(Error::Invalid)?;
        let (given, needed) = (rgba.len(), width as usize * height as usize * 4);
        let picture = RgbaImage::from_raw(width, height, rgba).filter(|_| given == needed);
        let wrong = || Error::Invalid(format!("a {width}x{height} picture has {needed} bytes, not {given}"));
        picture.map(Self).ok_or_else(wrong)
    }

    /// A picture from the colour at each column and row.
    pub fn from_fn(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> Color) -> Result<Self> {
        check_size(width, height).map_err(Error::Invalid)?;
        Ok(Self(RgbaImage::from_fn(width, height, |x, y| color(x, y).to_bytes().into())))
    }

    /// Decodes a PNG, JPEG, WebP, BMP or GIF, told apart by content. An animation gives its first
    /// frame. `name` is for error messages.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self> {
        let damaged = |cause: image::ImageError| Error::file(name, format!("damaged image ({cause}); export it again"));
        let unknown = |_| Error::file(name, "not a PNG, JPEG, WebP, BMP or GIF image; export it as one");
        let mut reader = ImageReader::with_format(Cursor::new(bytes), image::guess_format(bytes).map_err(unknown)?);
        let mut limits = image::Limits::default();
        limits.max_alloc = Some(u64::from(Self::MAX_SIDE).pow(2) * 8);
        reader.limits(limits);
        let decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        check_size(width, height).map_err(|cause| Error::file(name, cause))?;
        Ok(Self(DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8()))
    }

    /// Writes a PNG file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        self.0.save_with_format(path, ImageFormat::Png).map_err(|cause| Error::file(path.display(), cause))
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.0.width()
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.0.height()
    }

    /// The colour at a column and a row, counted from the top left.
    pub fn get(&self, x: u32, y: u32) -> Option<Color> {
        self.0.get_pixel_checked(x, y).map(|pixel| Color::from_bytes(pixel.0))
    }

    /// Sets the colour at a column and a row. Outside the picture it does nothing.
    pub fn set(&mut self, x: u32, y: u32, color: Color) {
        if let Some(pixel) = self.0.get_pixel_mut_checked(x, y) {
            pixel.0 = color.to_bytes();
        }
    }

    /// All the bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// All the bytes, to change.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

impl std::fmt::Debug for Pixels {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Pixels({}x{})", self.width(), self.height())
    }
}

pub(super) fn check_size(width: u32, height: u32) -> Result<(), String> {
    let limit = Pixels::MAX_SIDE;
    match [width, height].iter().all(|side| (1..=limit).contains(side)) {
        true => Ok(()),
        false => Err(format!("the picture is {width}x{height}, but each side must be from 1 to {limit} pixels")),
    }
}
