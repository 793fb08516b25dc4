//! The engine's own visuals, and the builder that describes a node.

mod builder;
mod camera;
#[cfg(feature = "ui")]
mod editor;
mod image_changer;
mod label;
mod mesh;
mod paint;
mod parts;
mod path;
mod shape;
mod sprite;
mod tessellate;

pub(crate) use builder::Common;
pub use builder::{NodeBuilder, WithState};
pub use camera::Camera;
pub(crate) use camera::Quarry;
#[cfg(feature = "ui")]
pub use editor::{CaretMove, TextEditor};
pub(crate) use image_changer::{ImageChanger, KnownChanges};
pub use label::Label;
pub use mesh::Mesh;
pub use paint::Paint;
pub use path::Path;
pub(crate) use shape::Figure;
pub use shape::Shape;
pub use sprite::{Progress, Sprite, SpriteMode};
