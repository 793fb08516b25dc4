//! Sprites, shapes, cameras and images.

use crate::script::bind::*;
use crate::*;

object!(Image: shared);
object!(Animation);
#[cfg(feature = "atlas")]
object!(Atlas: shared);

pub(super) fn declare(api: &mut Api) {
    api.asset::<Image>(&["image", "png", "jpg", "jpeg"]);
    bind!(api, Director as d {
        fn set_image(node: Id, image: Image);
        fn set_background(color: Color);
    });
    bind!(api, Sprite {
        fn new(image: Image) -> NodeBuilder<Self>;
    });
    bind!(api, Shape {
        fn rect(size: Pair) -> NodeBuilder<Self>;
        fn circle(radius: f32) -> NodeBuilder<Self>;
        fn polygon(points: Vec<Pair>) -> NodeBuilder<Self>;
    });
    bind!(api, Camera {
        fn new() -> NodeBuilder<Self>;
    });
    bind!(api, builder Camera as camera {
        fn follow(node: Id);
    });
    fields!(api, node Camera { lag: f32 });
    bind!(api, Image {
        fn size(this: &Self) -> Vec2;
        fn grid(this: &Self, width: u32, height: u32) -> Vec<Self>;
    });
    bind!(api, Animation {
        fn new(images: Vec<Image>, seconds: f32) -> Self;
    });
    #[cfg(feature = "atlas")]
    {
        api.asset::<Atlas>(&["atlas", "json", "plist"]);
        bind!(api, Atlas {
            fn image(this: &Self, name: &str) -> Result<Image>;
            fn animation(this: &Self, name: &str) -> Result<Animation>;
        });
    }
}
