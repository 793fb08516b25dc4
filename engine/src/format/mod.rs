//! What file formats are built from: structured text and compression, read within limits.
#![cfg_attr(
    not(all(feature = "atlas", feature = "bitmap-font", feature = "particles", feature = "tiled")),
    allow(dead_code, unused_imports, reason = "each format uses only a part")
)]

mod data;
mod field;
mod limits;
#[cfg(any(feature = "bitmap-font", feature = "tiled"))]
mod xml;

pub(crate) use data::{Data, text};
pub(crate) use field::Field;
pub(crate) use limits::check_values;

use std::io::Read;

/// The most that compressed data may unpack to, where its format does not say.
pub(crate) const MAX_UNPACKED: usize = 512 << 20;

/// All that `reader` gives, if that is no more than `limit` bytes.
pub(crate) fn unpack(reader: impl Read, limit: usize) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    reader
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| format!("damaged compressed data ({cause})"))?;
    if bytes.len() > limit { Err(format!("it unpacks to more than {limit} bytes")) } else { Ok(bytes) }
}

/// Decodes base64 that may be spread over lines.
#[cfg(any(feature = "particles", feature = "tiled"))]
pub(crate) fn base64(text: &str) -> Result<Vec<u8>, String> {
    use base64::engine::{DecodePaddingMode, Engine, GeneralPurpose, GeneralPurposeConfig};
    let config = GeneralPurposeConfig::new()
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true);
    let letters: String = text.split_ascii_whitespace().collect();
    GeneralPurpose::new(&base64::alphabet::STANDARD, config)
        .decode(letters)
        .map_err(|cause| format!("damaged base64 ({cause})"))
}
