//! Files and their formats, as plain data.

mod cache;
mod files;
mod font;
mod image;
mod material;
mod pixels;

pub use cache::{Asset, Assets};
pub use files::Files;
pub use font::Font;
pub use image::{Filter, Image};
pub(crate) use image::{Notice, Texture, TextureKey};
pub(crate) use material::Shader;
pub use material::{Material, Parameter};
pub use pixels::Pixels;
