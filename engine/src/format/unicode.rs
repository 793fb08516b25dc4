//! Reading bytes as text.

use std::borrow::Cow;

/// The text in `bytes`, and whether any of it was damaged and has been replaced. It is UTF-8, unless a byte order mark
/// says UTF-16. The mark is left out.
pub(crate) fn lossy_text(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => (text.into(), false),
            Err(_) => (String::from_utf8_lossy(rest), true),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (Cow<'_, str>, bool) {
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    match String::from_utf16(&units) {
        Ok(text) if odd.is_empty() => (text.into(), false),
        Ok(text) => (format!("{text}{}", char::REPLACEMENT_CHARACTER).into(), true),
        Err(_) => (String::from_utf16_lossy(&units).into(), true),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_chooses_the_encoding_and_is_left_out() {
        let little = [0xff, 0xfe, 0xe9, 0, 0x3d, 0xd8, 0, 0xde];
        let big = [0xfe, 0xff, 0, 0xe9, 0xd8, 0x3d, 0xde, 0];
        for bytes in ["é😀".as_bytes(), "\u{feff}é😀".as_bytes(), &little, &big] {
            assert_eq!(lossy_text(bytes), ("é😀".into(), false));
        }
    }

    #[test]
    fn damage_is_replaced_and_reported() {
        for bytes in [&b"a\xe9"[..], b"\xff\xfea\0b", b"\xfe\xff\0a\xd8\x3d"] {
            assert_eq!(lossy_text(bytes), ("a\u{fffd}".into(), true));
        }
    }
}
