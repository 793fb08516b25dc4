//! Files and their formats, as plain data.

mod animation;
#[cfg(any(feature = "atlas", feature = "tiled"))]
pub(crate) mod aseprite;
#[cfg(feature = "atlas")]
mod atlas;
#[cfg(feature = "bitmap-font")]
mod bmfont;
mod cache;
mod files;
mod font;
mod image;
mod material;
#[cfg(web)]
pub(crate) mod page;
mod pixels;
#[cfg(feature = "pvr")]
mod pvr;

pub use animation::Animation;
#[allow(unused_imports, reason = "only some features need it")]
pub(crate) use animation::{FrameNotes, SliceKey};
#[cfg(feature = "atlas")]
pub use atlas::{Atlas, Slice};
#[allow(unused_imports, reason = "only some features need it")]
pub(crate) use cache::lock;
pub use cache::{Asset, Assets};
pub use files::Files;
#[allow(unused_imports, reason = "only some formats name other files")]
pub(crate) use files::{beside, normalize};
pub use font::Font;
pub(crate) use font::{BitmapFont, FontKind};
pub use image::{Filter, Image};
pub(crate) use image::{Notice, Texture, TextureKey};
pub(crate) use material::{FieldKind, IMAGES, PARAMS_BYTES, Shader, with_deep_stack};
pub use material::{Material, Parameter};
pub use pixels::Pixels;
