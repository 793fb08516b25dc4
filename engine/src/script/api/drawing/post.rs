//! Post effects. As with materials, a node has its own copies.

use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::{Director, Id, Image, Material, Parameter, PostEffect, Quality, Result};
use mlua::Value;

/// The most passes that a script can give one node, or the screen. Each draws the whole picture again.
const MAX_PASSES: usize = 64;
const PASS_BYTES: usize = 512;

object!(PostEffect);

/// Stands for one of a node's post effects.
#[derive(Clone, Copy)]
struct PostEffectInUse(Id, usize);

object!(PostEffectInUse);

impl PostEffectInUse {
    fn get(self, d: &mut Director) -> Fallible<&mut PostEffect> {
        let effect = d.post_effects_mut(self.0).and_then(|effects| effects.get_mut(self.1));
        Ok(effect.ok_or("the node has been removed, or has lost that post effect")?)
    }

    fn if_there(self, d: &mut Director) -> Option<Self> {
        self.get(d).is_ok().then_some(self)
    }
}

/// A quality that another can be lower than.
struct Least(Quality);

const QUALITIES: &[&str] = &["Low", "Medium", "High"];

impl Typed for Least {
    const KIND: Kind = Kind::Choice("LeastQuality", QUALITIES);
}

impl FromScript for Least {
    fn from_script(value: &Value, _: Cx) -> Fallible<Self> {
        Ok(Self([Quality::Low, Quality::Medium, Quality::High][Call::choose(value, QUALITIES)?]))
    }
}

pub(super) fn check_passes(passes: usize) -> Fallible<()> {
    if passes <= MAX_PASSES {
        Ok(())
    } else {
        Err(format!("{passes} passes are past the limit of {MAX_PASSES}").into())
    }
}

fn lengthened(effect: PostEffect) -> Fallible<PostEffect> {
    check_passes(effect.steps.len()).map(|()| effect)
}

fn with(mut effect: PostEffect, name: &str, value: Parameter) -> Result<PostEffect> {
    effect.set(name, value).map(|()| effect)
}

fn set_post_effects(d: &mut Director, node: Id, effects: Vec<PostEffect>) -> Fallible<()> {
    let passes = effects.iter().map(|effect| effect.steps.len()).sum();
    check_passes(passes)?;
    reserve(d, passes * PASS_BYTES)?;
    d.set_post_effects(node, effects);
    Ok(())
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, PostEffect {
        fn new(material: Material) -> Self;
        fn blur(radius: f32) -> Self;
        fn bloom(threshold: f32, strength: f32, radius: f32) -> Self;
        fn vignette(strength: f32) -> Self;
        fn grade(table: &Image) -> Result<Self>;
        fn then_(this: Self, material: Material) -> Self = lengthened(this.then(material))?;
        fn then_blur(this: Self, radius: f32) -> Self = lengthened(this.then_blur(radius))?;
        fn at_scale(this: Self, share: f32) -> Self;
        fn named(this: Self, name: &str) -> Self;
        fn over_hud(this: Self) -> Self;
        fn from_quality(this: Self, least: Least) -> Self = this.from_quality(least.0);
        /// A copy with another value for a parameter. `d:post_effect_mut` changes an effect that a node has.
        fn with(this: Self, name: &str, value: Parameter) -> Result<Self> = with(this, name, value);
    });
    bind!(api, PostEffectInUse with d {
        /// Sets a parameter in each pass that has it. It is an error if none does.
        fn set(this: Self, name: &str, value: Parameter) = this.get(d)?.set(name, value)?;
    });
    bind!(api, Director as d {
        fn set_post_effects(node: Id, effects: Vec<PostEffect>) = set_post_effects(d, node, effects)?;
        /// Copies of a node's post effects.
        fn post_effects(node: Id) -> Vec<PostEffect> = d.post_effects_mut(node).cloned().unwrap_or_default();
        /// One of a node's post effects, to change its parameters.
        fn post_effect_mut(node: Id, place: Index) -> Option<PostEffectInUse> =
            PostEffectInUse(node, place.0).if_there(d);
    });
}
