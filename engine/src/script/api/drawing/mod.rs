//! What is drawn, and how.

#[cfg(feature = "atlas")]
mod atlases;
mod cameras;
mod images;
mod materials;
mod pixels;
mod post;
mod shapes;
mod sprites;
mod styles;

#[cfg(feature = "skeleton")]
pub(super) use shapes::Triangles;

use crate::script::bind::Api;

pub(super) fn declare(api: &mut Api) {
    #[cfg(feature = "atlas")]
    atlases::declare(api);
    cameras::declare(api);
    images::declare(api);
    materials::declare(api);
    pixels::declare(api);
    post::declare(api);
    shapes::declare(api);
    sprites::declare(api);
    styles::declare(api);
}
