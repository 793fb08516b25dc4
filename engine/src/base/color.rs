//! Colours.

use glam::Vec4;
use serde::{Deserialize, Serialize};

/// An sRGB colour with straight alpha. Each channel runs from 0 to 1, and is clamped when drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Color {
    /// Red.
    pub r: f32,
    /// Green.
    pub g: f32,
    /// Blue.
    pub b: f32,
    /// Alpha: 0 is clear, 1 is solid.
    pub a: f32,
}

impl Color {
    /// White, which as a tint changes nothing.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Middle grey.
    pub const GRAY: Self = Self::hex(0x808080);
    /// Pure red.
    pub const RED: Self = Self::hex(0xff0000);
    /// Pure green.
    pub const GREEN: Self = Self::hex(0x00ff00);
    /// Pure blue.
    pub const BLUE: Self = Self::hex(0x0000ff);
    /// Pure yellow.
    pub const YELLOW: Self = Self::hex(0xffff00);
    /// Nothing at all.
    pub const TRANSPARENT: Self = Self::BLACK.with_alpha(0.0);

    /// A solid colour.
    pub const fn rgb(r: f32, g: f32, b: f32) -> Self {
        Self { r, g, b, a: 1.0 }
    }

    /// A solid colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::from_bytes([r, g, b, 255])
    }

    /// A colour from red, green, blue and alpha, each from 0 to 255.
    pub const fn from_bytes([r, g, b, a]: [u8; 4]) -> Self {
        Self::rgb(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0).with_alpha(a as f32 / 255.0)
    }

    /// Red, green, blue and alpha, each from 0 to 255.
    pub fn to_bytes(self) -> [u8; 4] {
        Vec4::from(self).to_array().map(|channel| (channel * 255.0).round() as u8)
    }

    /// The same colour with another alpha.
    #[must_use]
    pub const fn with_alpha(self, a: f32) -> Self {
        Self { a, ..self }
    }

    /// The colour a fraction `t` of the way to `other`.
    #[must_use]
    pub fn lerp(self, other: Self, t: f32) -> Self {
        Vec4::from(self).lerp(other.into(), t).into()
    }
}

impl From<Color> for Vec4 {
    #[inline]
    fn from(color: Color) -> Self {
        Self::new(color.r, color.g, color.b, color.a)
    }
}

impl From<Vec4> for Color {
    #[inline]
    fn from(rgba: Vec4) -> Self {
        Self::rgb(rgba.x, rgba.y, rgba.z).with_alpha(rgba.w)
    }
}
