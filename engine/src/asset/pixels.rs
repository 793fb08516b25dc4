//! Pictures in memory, and their file formats.

mod journal;

use crate::base::{Color, Error, Result};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use journal::Journal;
use std::io::Cursor;
use std::path::Path;

/// A picture in memory: RGBA with straight alpha, a byte a channel, top row first.
pub struct Pixels(
    RgbaImage,
    /// Kept during an edit of an image, for as long as every write is known.
    Option<Box<Journal>>,
);

impl Pixels {
    /// The longest side of a picture.
    pub(crate) const MAX_SIDE: u32 = 16_384;

    fn of(picture: RgbaImage) -> Self {
        Self(picture, None)
    }

    /// A picture from its bytes, four a pixel.
    pub fn new(width: u32, height: u32, rgba: Vec<u8>) -> Result<Self> {
        check_size(width, height).map_err(Error::Invalid)?;
        let (given, needed) = (rgba.len(), width as usize * height as usize * 4);
        let picture = if given == needed { RgbaImage::from_raw(width, height, rgba) } else { None };
        let wrong = || Error::Invalid(format!("a {width}x{height} picture has {needed} bytes, not {given}"));
        picture.map(Self::of).ok_or_else(wrong)
    }

    /// A picture from the colour at each column and row.
    pub fn from_fn(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> Color) -> Result<Self> {
        check_size(width, height).map_err(Error::Invalid)?;
        Ok(Self::of(RgbaImage::from_fn(width, height, |x, y| color(x, y).to_bytes().into())))
    }

    /// Decodes a PNG, JPEG, WebP, BMP, GIF, PVR or Aseprite file, told apart by content, or a TGA by its name. An animation
    /// gives its first frame. `name` is for error messages.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self> {
        #[cfg(any(feature = "atlas", feature = "tiled"))]
        if super::aseprite::is_aseprite(name, bytes) {
            return super::aseprite::Document::read(name, bytes)?.grid(1);
        }
        #[cfg(feature = "pvr")]
        if let Some(decoded) = super::pvr::decode(bytes) {
            return decoded.map_err(|cause| Error::file(name, cause));
        }
        let is_tga = |_: &_| ImageFormat::from_path(name).ok() == Some(ImageFormat::Tga);
        let format =
            image::guess_format(bytes).or_else(|error| if is_tga(&error) { Ok(ImageFormat::Tga) } else { Err(error) });
        let damaged = |cause: image::ImageError| Error::file(name, format!("damaged image ({cause}); export it again"));
        let unknown = |_| Error::file(name, "not a PNG, JPEG, WebP, BMP or GIF image; export it as one");
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format.map_err(unknown)?);
        let mut limits = image::Limits::default();
        limits.max_alloc = Some(u64::from(Self::MAX_SIDE).pow(2) * 8);
        reader.limits(limits);
        let decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        check_size(width, height).map_err(|cause| Error::file(name, cause))?;
        Ok(Self::of(DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8()))
    }

    /// Writes a PNG file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        if cfg!(web) {
            return Err(Error::file(path.as_ref().display(), "a browser cannot write files"));
        }
        std::fs::write(&path, self.to_png()?).map_err(|cause| Error::file(path.as_ref().display(), cause))
    }

    /// The bytes of a PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        let mut file = Cursor::new(Vec::new());
        self.0.write_to(&mut file, ImageFormat::Png).map_err(|cause| Error::Invalid(cause.to_string()))?;
        Ok(file.into_inner())
    }

    /// Takes the colours to be premultiplied, and undoes that. Added light can be brighter than its
    /// alpha allows, so alpha is raised to hold it.
    pub(crate) fn unmultiplied(mut self) -> Self {
        for texel in self.bytes_mut().as_chunks_mut::<4>().0.iter_mut().filter(|texel| texel[3] < 255) {
            let alpha = u16::from(texel.iter().copied().max().unwrap_or(0));
            *texel = texel.map(|channel| ((u16::from(channel) * 255 + alpha / 2) / alpha.max(1)) as u8);
            texel[3] = alpha as u8;
        }
        self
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
            if let Some(journal) = &mut self.1 {
                journal.note(glam::UVec2::new(x, y));
            }
        }
    }

    /// The picture's RGBA bytes, four a pixel, top row first.
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The picture's RGBA bytes, to change: four a pixel, top row first.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        self.1 = None;
        &mut self.0
    }
}

impl Clone for Pixels {
    fn clone(&self) -> Self {
        Self::of(self.0.clone())
    }
}

impl PartialEq for Pixels {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Pixels {}

impl std::fmt::Debug for Pixels {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Pixels({}x{})", self.width(), self.height())
    }
}

pub(super) fn check_size(width: u32, height: u32) -> Result<(), String> {
    let limit = Pixels::MAX_SIDE;
    if [width, height].iter().all(|side| (1..=limit).contains(side)) {
        Ok(())
    } else {
        Err(format!("the picture is {width}x{height}, but each side must be from 1 to {limit} pixels"))
    }
}
