//! The format's numbers and strings.

use glam::{UVec2, Vec2};

/// What is left of the file, of a frame or of a chunk. Numbers are little-endian.
pub(super) struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], String> {
        let left = self.0.len();
        self.0.split_off(..count).ok_or_else(|| format!("it is cut short, with {left} of its next {count} bytes"))
    }

    pub fn skip(&mut self, count: usize) -> Result<(), String> {
        self.take(count).map(drop)
    }

    /// A frame or a chunk. Each starts with its length, which counts itself.
    pub fn block(&mut self) -> Result<Self, String> {
        let length = self.dword()?;
        let rest = length.checked_sub(4).ok_or_else(|| format!("its length is only {length}"))?;
        self.take(rest as usize).map(Self)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], String> {
        Ok(self.take(N)?.as_chunks().0[0])
    }

    pub fn byte(&mut self) -> Result<u8, String> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn word(&mut self) -> Result<u16, String> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn short(&mut self) -> Result<i16, String> {
        self.array().map(i16::from_le_bytes)
    }

    pub fn dword(&mut self) -> Result<u32, String> {
        self.array().map(u32::from_le_bytes)
    }

    /// Two words.
    pub fn size(&mut self) -> Result<UVec2, String> {
        Ok(UVec2::new(self.word()?.into(), self.word()?.into()))
    }

    /// Two signed double words.
    pub fn point(&mut self) -> Result<Vec2, String> {
        Ok(Vec2::new(self.dword()? as i32 as f32, self.dword()? as i32 as f32))
    }

    pub fn string(&mut self) -> Result<String, String> {
        let length = self.word()?;
        Ok(String::from_utf8_lossy(self.take(length.into())?).into_owned())
    }
}
