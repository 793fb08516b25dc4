//! Finding the sound between a file's tags. A cover picture is often larger than symphonia will search past, and its
//! bytes can pass for MP3 frames.

use std::ops::Range;
use std::sync::Arc;

/// A file without its ID3 and APE tags.
pub(super) struct Untagged(Arc<[u8]>, Range<usize>);

impl Untagged {
    pub fn new(file: Arc<[u8]>) -> Self {
        let mut start = 0;
        while let Some(length) = leading_tag(&file[start..]) {
            start += length;
        }
        let mut end = file.len();
        if !is_container(&file[start..]) {
            while let Some(length) = trailing_tag(&file[start..end]) {
                end -= length;
            }
        }
        Self(file, start..end)
    }
}

impl AsRef<[u8]> for Untagged {
    fn as_ref(&self) -> &[u8] {
        &self.0[self.1.clone()]
    }
}

/// Whether it is WAV, Ogg or FLAC. MP3 is bare frames.
pub(super) fn is_container(bytes: &[u8]) -> bool {
    [b"RIFF", b"OggS", b"fLaC"].iter().any(|&magic| bytes.starts_with(magic))
}

/// The length of the ID3v2 tag that `bytes` start with.
fn leading_tag(bytes: &[u8]) -> Option<usize> {
    let [b'I', b'D', b'3', version, _, flags, size @ ..] = *bytes.first_chunk::<10>()? else { return None };
    let body = size.iter().fold(0, |sum, &byte| sum << 7 | usize::from(byte & 0x7f));
    let footer = if version >= 4 && flags & 0x10 != 0 { 10 } else { 0 };
    Some(10 + body + footer).filter(|&length| length <= bytes.len())
}

/// The length of the APE or ID3v1 tag that `bytes` end with.
fn trailing_tag(bytes: &[u8]) -> Option<usize> {
    let footer = bytes.last_chunk::<32>()?;
    if !footer.starts_with(b"APETAGEX") {
        return bytes.last_chunk::<128>()?.starts_with(b"TAG").then_some(128);
    }
    let body = u32::from_le_bytes(*footer[12..].first_chunk()?) as usize;
    let header = if footer[23] & 0x80 != 0 { 32 } else { 0 };
    body.checked_add(header).filter(|length| (32..=bytes.len()).contains(length))
}
