//! Atlases and their slices.

use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::{Animation, Atlas, Director, Image, Rect, Result, Slice};

object!(Atlas: shared);
record!(Slice as it {
    name: String,
    frame: Index = Index(it.frame),
    bounds: Rect,
    image: Image,
    borders: Option<[f32; 4]>,
    data: String,
});

struct NamedImage(String, Image);
record!(NamedImage as it { name: String = it.0.clone(), image: Image = it.1.clone() });

struct NamedAnimation(String, Animation);
record!(NamedAnimation as it { name: String = it.0.clone(), animation: Animation = it.1.clone() });

/// Painting the frames is a kind of loading, and so is off the clock.
fn with_layers(d: &Director, atlas: &Atlas, layers: &[String]) -> Fallible<Atlas> {
    let chosen = Vm::running(d)?.limits.untimed(|| atlas.with_layers(layers))?;
    let texels: f32 = chosen.images().map(|(_, image)| image.stored_size().element_product()).sum();
    reserve(d, (texels * 4.0) as usize)?;
    Ok(chosen)
}

pub(super) fn declare(api: &mut Api) {
    api.asset::<Atlas>(&["atlas", "json", "plist"]);
    bind!(api, Atlas with d {
        fn image(this: &Self, name: &str) -> Result<Image>;
        fn images(this: &Self) -> Vec<NamedImage> =
            this.images().map(|(name, image)| NamedImage(name.into(), image.clone())).collect();
        fn animation(this: &Self, name: &str) -> Result<Animation>;
        fn animations(this: &Self) -> Vec<NamedAnimation> =
            this.animations().map(|(name, animation)| NamedAnimation(name.into(), animation.clone())).collect();
        fn slices(this: &Self) -> Vec<Slice> = this.slices().to_vec();
        fn layers(this: &Self) -> Vec<&str> = this.layers().collect();
        fn with_layers(this: &Self, layers: &[String]) -> Self = with_layers(d, this, layers)?;
    });
}
