//! Post-processing, as a game describes it.

use super::Quality;
use crate::asset::{Filter, Image, Material, Parameter};
use crate::base::{Color, Error, Result};
use proscenium_shaders as shaders;

/// Passes that the finished picture of a camera, a scene or a subtree goes through. See
/// [`Director::set_post_effects`](crate::Director::set_post_effects).
///
/// Each pass is a [`Material`] whose `sample` reads the result of the pass before. If its `Params` has a `PrImage` called
/// `original`, that is the picture which the effect was given.
///
/// ```
/// # use proscenium::prelude::*;
/// # fn add(d: &mut Director, scene: Id) -> Result<()> {
/// d.set_post_effects(scene, [PostEffect::bloom(0.7, 1.0, 24.0), PostEffect::vignette(0.5)]);
/// # Ok(()) }
/// ```
#[derive(Clone, Debug)]
#[must_use = "an effect does nothing until it is given to `Director::set_post_effects`"]
pub struct PostEffect {
    pub(crate) steps: Vec<Step>,
    pub(crate) over_hud: bool,
    pub(crate) least: Quality,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub work: Work,
    /// The size of its result, as a share of the picture's.
    pub scale: f32,
    pub name: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Work {
    Material(Box<Material>),
    /// Over this many screen units.
    Blur(f32),
}

impl PostEffect {
    fn empty() -> Self {
        Self { steps: Vec::new(), over_hud: false, least: Quality::Low }
    }

    fn push(mut self, work: Work) -> Self {
        self.steps.push(Step { work, scale: 1.0, name: None });
        self
    }

    /// An effect whose first pass is `material`.
    pub fn new(material: Material) -> Self {
        Self::empty().then(material)
    }

    /// Blurs over `radius` screen units, at about the same cost for any. The parameter is `radius`.
    pub fn blur(radius: f32) -> Self {
        Self::empty().then_blur(radius)
    }

    /// Has all that is brighter than `threshold`, from 0 to 1, shine over `radius` screen units. The parameters are
    /// `threshold`, `strength` and `radius`.
    pub fn bloom(threshold: f32, strength: f32, radius: f32) -> Self {
        let bright = Material::built_in("bright.wgsl", shaders::BRIGHT, &[("threshold", threshold.into())]);
        let bloom = Material::built_in("bloom.wgsl", shaders::BLOOM, &[("strength", strength.into())]);
        Self::new(bright).at_scale(0.5).then_blur(radius).then(bloom)
    }

    /// Darkens towards the corners, which at a `strength` of 1 are black. The parameters are `strength` and `color`.
    pub fn vignette(strength: f32) -> Self {
        let values = [("strength", strength.into()), ("color", Color::BLACK.into())];
        Self::new(Material::built_in("vignette.wgsl", shaders::VIGNETTE, &values))
    }

    /// Replaces each colour by the one that `table` has for it. The parameter `strength` starts at 1.
    ///
    /// The table is a row of N squares of N pixels a side, such as 256 by 16. Red rises to the right in each square,
    /// green downwards, and blue from one square to the next. It is an error if it has another shape.
    pub fn grade(table: &Image) -> Result<Self> {
        let [width, height] = table.size().to_array();
        if height < 2.0 || width != height * height {
            return Err(Error::Invalid(format!(
                "a colour table is a row of N squares of N pixels a side, such as 256x16, and not {width}x{height}"
            )));
        }
        let grade = Material::built_in("grade.wgsl", shaders::GRADE, &[("strength", 1.0.into())]);
        grade.with_image("table", &table.with_filter(Filter::Linear)).map(Self::new)
    }

    /// Adds a pass. An image of its `Params` that is neither set nor the name of a picture is clear, and gets a warning.
    pub fn then(self, material: Material) -> Self {
        let is_named =
            |name: &str| name == "original" || self.steps.iter().any(|step| step.name.as_deref() == Some(name));
        for name in material.unset_images().filter(|name| !is_named(name)) {
            log::warn!(
                "{}: the image `{name}` is not set, and is neither `original` nor an earlier pass",
                material.shader().name
            );
        }
        self.push(Work::Material(Box::new(material)))
    }

    /// Adds a [blur](Self::blur).
    pub fn then_blur(self, radius: f32) -> Self {
        self.push(Work::Blur(radius))
    }

    /// Has the pass that was added last draw at only this share of the picture's width and height, which is cheaper.
    pub fn at_scale(mut self, share: f32) -> Self {
        if let Some(last) = self.steps.last_mut() {
            last.scale = if share > 0.0 { share.min(1.0) } else { 1.0 };
        }
        self
    }

    /// Names the result of the pass that was added last. A later pass reads it as the `PrImage` of that name.
    pub fn named(mut self, name: &str) -> Self {
        if let Some(last) = self.steps.last_mut() {
            last.name = Some(name.into());
        }
        self
    }

    /// Has the effect take in what is fixed to the screen too. It then comes after the effects that do not.
    pub fn over_hud(self) -> Self {
        Self { over_hud: true, ..self }
    }

    /// Leaves the effect out while the game's quality is lower than `least`.
    pub fn from_quality(self, least: Quality) -> Self {
        Self { least, ..self }
    }

    /// Sets a parameter in each pass that has it. It is an error if none does.
    pub fn set(&mut self, name: &str, value: impl Into<Parameter>) -> Result<()> {
        let value: Parameter = value.into();
        let mut is_known = false;
        for step in &mut self.steps {
            match &mut step.work {
                Work::Material(material) if material.has(name) => material.set(name, value)?,
                Work::Blur(radius) if name == "radius" => {
                    *radius = value.number().ok_or_else(|| Error::Invalid("a blur's `radius` is one number".into()))?;
                }
                _ => continue,
            }
            is_known = true;
        }
        if is_known { Ok(()) } else { Err(Error::Invalid(format!("no pass of this effect has a parameter `{name}`"))) }
    }
}
