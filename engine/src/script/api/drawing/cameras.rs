//! Cameras.

use crate::script::bind::*;
use crate::{Affine2, Camera, Director, Id, Image, NodeBuilder, Rect, Vec2};

/// A camera that is given any other image draws nothing.
fn render_target(image: Image) -> Fallible<Image> {
    if image.texture().is_target() {
        return Ok(image);
    }
    Err("a camera can only draw into an image from `Image.render_target`".into())
}

fn transform(d: &Director, node: Id) -> Fallible<Option<Affine2>> {
    if !Call::shows::<Camera>(d, node) {
        return Err("`d:camera_transform` is for a Camera; `d:node_to_screen` is for any node".into());
    }
    Ok(d.cast(node).and_then(|camera| d.camera_transform(camera)))
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Camera {
        fn new() -> NodeBuilder<Self>;
    });
    bind!(api, builder Camera as camera {
        fn follow(node: Id);
        fn dead_zone(size: Pair);
        fn lag(seconds: f32);
        /// Keeps the view within this part of the world. The node has that as its field `view_bounds`.
        fn bounds(bounds: Rect);
        fn sees(layers: u32);
        fn target(image: Image) = camera.target(&render_target(image)?);
        fn viewport(share: Rect);
    });
    fields!(api, node Camera { follow: Option<Id>, lag: f32, viewport: Rect, sees: u32 });
    entries!(
        api,
        Camera,
        entry!(Camera, [node camera], Get, [] dead_zone() -> Vec2 = camera.dead_zone),
        entry!(Camera, [node_mut camera], Set, [] dead_zone(size: Pair) = camera.dead_zone = size.0),
        entry!(Camera, [node camera], Get, ["The part of the world that the camera never looks out of."]
            view_bounds() -> Option<Rect> = camera.bounds),
        entry!(Camera, [node_mut camera], Set, [] view_bounds(bounds: Option<Rect>) = camera.bounds = bounds),
        entry!(Camera, [node camera], Get, [] target() -> Option<Image> = camera.target.clone()),
        entry!(Camera, [node_mut camera], Set, []
            target(image: Option<Image>) = camera.target = image.map(render_target).transpose()?)
    );
    bind!(api, node mut Camera as camera {
        fn shake(strength: f32, duration: f32);
    });
    bind!(api, Director as d {
        fn camera_transform(camera: Id) -> Option<Affine2> = transform(d, camera)?;
    });
}
