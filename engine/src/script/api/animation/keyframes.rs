//! Keyframe clips.

use super::super::actions::{Mixed, call_on_node};
use super::keys::{Steps, Track, finite};
use crate::script::bind::*;
use crate::script::callback::Callback;
use crate::{Action, Color, Director, Id, Image, Keyframes, Result, Vec2};

object!(Keyframes);

fn value(clip: Keyframes, node: &str, name: &str, keys: Track<Mixed>, set: Callback) -> Fallible<Keyframes> {
    let set = move |d: &mut Director, node: Id, value: Mixed| -> Result<()> {
        let value = value.into_script(&*Vm::running(d)?)?;
        call_on_node(&set, d, node, value)
    };
    Ok(clip.value(node, name, keys.alike()?, set))
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Keyframes {
        fn new() -> Self;
        fn position(this: Self, node: &str, keys: Track<Vec2>) -> Self = this.position(node, keys.0);
        fn rotation(this: Self, node: &str, keys: Track<f32>) -> Self = this.rotation(node, keys.0);
        fn scale(this: Self, node: &str, keys: Track<Pair>) -> Self = this.scale(node, keys.vectors());
        fn skew(this: Self, node: &str, keys: Track<Vec2>) -> Self = this.skew(node, keys.0);
        fn size(this: Self, node: &str, keys: Track<Pair>) -> Self = this.size(node, keys.vectors());
        fn color(this: Self, node: &str, keys: Track<Color>) -> Self = this.color(node, keys.0);
        fn opacity(this: Self, node: &str, keys: Track<f32>) -> Self = this.opacity(node, keys.0);
        fn visible(this: Self, node: &str, keys: Steps<bool>) -> Self = this.visible(node, keys.0);
        fn z(this: Self, node: &str, keys: Steps<i32>) -> Self = this.z(node, keys.0);
        fn image(this: Self, node: &str, keys: Steps<Image>) -> Self = this.image(node, keys.0);
        /// Adds a track of numbers, vec2s or Colors, which calls `set(self, d, node, value)` with the `self` of the node.
        /// Tracks with the same `name` blend.
        fn value(this: Self, node: &str, name: &str, keys: Track<Mixed>, set: Callback) -> Self =
            value(this, node, name, keys, set)?;
        fn event(this: Self, seconds: f32, name: String) -> Self = this.event(finite(seconds)?, name);
        fn lasting(this: Self, seconds: f32) -> Self;
        fn looped(this: Self) -> Self;
        fn duration(this: &Self) -> f32;
        fn action(this: &Self) -> Action;
    });
}
