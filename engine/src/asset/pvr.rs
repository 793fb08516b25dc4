//! Uncompressed PVR textures, versions 2 and 3, bare or in a CCZ or gzip wrapper.

use super::Pixels;
use super::pixels::check_size;
use crate::format::{MAX_UNPACKED, unpack};
use flate2::read::{GzDecoder, ZlibDecoder};

const COMPRESSED: &str = "it is compressed for a GPU (PVRTC, ETC or the like); export it as RGBA8888, or as PNG";
const TRUNCATED: &str = "the texture is cut short";

/// `None` if `bytes` are no PVR file.
pub(super) fn decode(bytes: &[u8]) -> Option<Result<Pixels, String>> {
    decode_as(bytes, false)
}

/// `premultiplied` says that the colours are so even if the file does not, as version 2 cannot.
pub(super) fn decode_as(bytes: &[u8], premultiplied: bool) -> Option<Result<Pixels, String>> {
    let unwrapped = match bytes {
        [b'C', b'C', b'Z', b'p', ..] => Err("it is encrypted; export it without content protection".into()),
        [b'C', b'C', b'Z', b'!', _, _, _, _, _, _, _, _, a, b, c, d, packed @ ..] => {
            match u32::from_be_bytes([*a, *b, *c, *d]) as usize {
                size @ ..=MAX_UNPACKED => unpack(ZlibDecoder::new(packed), size),
                size => Err(format!("it would unpack to {size} bytes, past the limit of {MAX_UNPACKED}")),
            }
        }
        [0x1f, 0x8b, ..] => unpack(GzDecoder::new(bytes), MAX_UNPACKED),
        _ => return bare(bytes, premultiplied),
    };
    Some(unwrapped.and_then(|bytes| bare(&bytes, premultiplied).unwrap_or(Err("it holds no PVR texture".into()))))
}

fn bare(bytes: &[u8], premultiplied: bool) -> Option<Result<Pixels, String>> {
    let is_third = bytes.starts_with(b"PVR\x03");
    (is_third || bytes.get(44..48) == Some(b"PVR!")).then(|| {
        let header = bytes.get(..52).ok_or(TRUNCATED)?.as_chunks::<4>().0;
        let word = |index: usize| u32::from_le_bytes(header[index]);
        if is_third {
            let data = bytes.get((word(12) as usize).saturating_add(52)..).ok_or(TRUNCATED)?;
            let pixels = convert(header[2], header[3], word(7), word(6), data)?;
            return Ok(if premultiplied || word(1) & 2 != 0 { pixels.unmultiplied() } else { pixels });
        }
        let (channels, bits) = match word(4) & 0xff {
            0x10 => (b"rgba", [4, 4, 4, 4]),
            0x11 => (b"rgba", [5, 5, 5, 1]),
            0x12 => (b"rgba", [8, 8, 8, 8]),
            0x13 => (b"rgb\0", [5, 6, 5, 0]),
            0x14 => (b"rgbx", [5, 5, 5, 1]),
            0x15 => (b"rgb\0", [8, 8, 8, 0]),
            0x16 => (b"l\0\0\0", [8, 0, 0, 0]),
            0x17 => (b"la\0\0", [8, 8, 0, 0]),
            0x1a => (b"bgra", [8, 8, 8, 8]),
            0x1b => (b"a\0\0\0", [8, 0, 0, 0]),
            _ => return Err(COMPRESSED.into()),
        };
        let pixels = convert(*channels, bits, word(2), word(1), &bytes[52..])?;
        Ok(if premultiplied { pixels.unmultiplied() } else { pixels })
    })
}

/// Channels of a byte each follow one another. Smaller ones share a 16-bit word, the first at its top.
fn convert(channels: [u8; 4], bits: [u8; 4], width: u32, height: u32, data: &[u8]) -> Result<Pixels, String> {
    let total: u32 = bits.iter().map(|&bits| u32::from(bits)).sum();
    let bytewise = bits.iter().all(|&bits| bits == 0 || bits == 8);
    if total == 0 {
        return Err(COMPRESSED.into());
    } else if !bytewise && (total != 16 || bits.iter().any(|&bits| bits > 8)) {
        return Err(format!("its channels of {bits:?} bits are not supported; export it as RGBA8888"));
    }
    check_size(width, height)?;
    let size = total as usize / 8;
    let texels = data.get(..width as usize * height as usize * size).ok_or(TRUNCATED)?.chunks_exact(size);
    let rgba = texels.flat_map(|texel| {
        let word = if bytewise {
            texel.iter().fold(0, |word, &byte| word << 8 | u32::from(byte))
        } else {
            u16::from_le_bytes([texel[0], texel[1]]).into()
        };
        let (mut color, mut left) = ([255; 4], total);
        for (channel, bits) in channels.into_iter().zip(bits).filter(|&(_, bits)| bits > 0) {
            left -= u32::from(bits);
            let top = (1 << bits) - 1;
            let value = (((word >> left & top) * 255 + top / 2) / top) as u8;
            match b"rgba".iter().position(|&name| name == channel) {
                Some(at) => color[at] = value,
                None if channel == b'l' => color[..3].fill(value),
                None => {}
            }
        }
        color
    });
    Pixels::new(width, height, rgba.collect()).map_err(|cause| cause.to_string())
}
