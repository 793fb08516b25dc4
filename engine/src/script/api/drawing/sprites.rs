//! Sprites and their modes.

use crate::script::bind::*;
use crate::{Director, Id, Image, NodeBuilder, Progress, Sprite, SpriteMode, Vec2};

object!(SpriteMode: eq);
choice!(Progress { Rightward, Leftward, Upward, Downward, Clockwise, Anticlockwise });

fn set_image(d: &mut Director, node: Id, image: Image) -> Fallible<()> {
    if !Call::shows::<Sprite>(d, node) {
        Vm::running(d)?.warn("`d:set_image` does nothing to a node that is not a Sprite");
    }
    d.set_image(node, image);
    Ok(())
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Sprite {
        fn new(image: Image) -> NodeBuilder<Self>;
    });
    bind!(api, builder Sprite as sprite {
        fn flip(x: bool, y: Option<bool>) = sprite.flip(x, y.unwrap_or(false));
        fn mode(mode: SpriteMode);
    });
    bind!(api, node Sprite as sprite {
        fn image() -> Image = sprite.image().clone();
        fn flip() -> [bool; 2];
        fn mode() -> SpriteMode;
    });
    bind!(api, node mut Sprite as sprite {
        fn set_flip(x: bool, y: Option<bool>) = sprite.set_flip(x, y.unwrap_or(false));
        fn set_mode(mode: SpriteMode);
    });
    bind!(api, Director as d {
        fn set_image(node: Id, image: Image) = set_image(d, node, image)?;
    });
    bind!(api, SpriteMode {
        /// The image is stretched over the box.
        fn stretch() -> Self = Self::Stretch;
        /// The corners keep their size, and the rest stretches. `borders` is `{left, right, bottom, top}`, in pixels.
        fn nine_slice(borders: [f32; 4]) -> Self = Self::NineSlice(borders);
        /// The image is repeated at its own size, up to 1,024 times each way, from this offset off the bottom left.
        fn tiled(offset: Option<Vec2>) -> Self = Self::Tiled(offset.unwrap_or_default());
        /// Only this fraction of the image shows, from 0 to 1.
        fn progress(way: Progress, fraction: f32) -> Self = Self::Progress(way, fraction);
    });
}
