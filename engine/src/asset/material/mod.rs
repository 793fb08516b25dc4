//! Materials: a game's own WGSL fragment function, with values for its parameters.

mod depth;
mod parameter;
mod shader;

pub(crate) use depth::with_deep_stack;
pub use parameter::Parameter;
pub(crate) use shader::{FieldKind, IMAGES, PARAMS_BYTES, Shader};

use super::{Asset, Assets, Image};
use crate::base::{Color, Error, Reloadable, Result};
use proscenium_shaders as shaders;
use shader::Numbers;
use smallvec::{SmallVec, smallvec};
use std::sync::{Arc, LazyLock};

/// The shader of [`Material::none`].
static NONE: LazyLock<Arc<Shader>> = LazyLock::new(|| Arc::new(Shader::none()));

/// A WGSL function that colours each pixel of a node or of the screen, with values for its parameters.
///
/// ```
/// # use proscenium::prelude::*;
/// let source = "
///     struct Params { amount: f32 }
///     fn material(in: Fragment) -> vec4f {
///         let color = sample(in.uv) * in.color;
///         let grey = dot(color.rgb, vec3f(0.3, 0.6, 0.1));
///         return vec4f(mix(color.rgb, vec3f(grey), params.amount), color.a);
///     }";
/// let grey = Material::new("grey.wgsl", source)?.with("amount", 0.8)?;
/// # Ok::<(), Error>(())
/// ```
///
/// A source is compiled once, however often a material is made from it, and each material has its own values.
/// Neighbours with equal materials are drawn together.
#[derive(Clone, Debug)]
pub struct Material {
    /// The values are laid out for the original of this.
    shader: Reloadable<Arc<Shader>>,
    /// The words of `Params`, with zeros for its images.
    pub(crate) values: SmallVec<[u32; 32]>,
    pub(crate) images: [Option<Image>; IMAGES],
    pub(crate) margin: f32,
}

impl Material {
    /// Compiles `source`. An error gives `name`, the line and the message. No GPU is needed.
    pub fn new(name: &str, source: &str) -> Result<Self> {
        Shader::get(name, source.trim_start_matches('\u{feff}')).map(|shader| Self::of(Reloadable::new(shader)))
    }

    fn of(shader: Reloadable<Arc<Shader>>) -> Self {
        Self { values: smallvec![0; shader.original().words], shader, images: Default::default(), margin: 0.0 }
    }

    /// One of the engine's own, with values for some of its parameters.
    pub(crate) fn built_in(name: &str, source: &str, values: &[(&str, Parameter)]) -> Self {
        let with_values =
            |material: Self| values.iter().try_fold(material, |all, &(name, value)| all.with(name, value));
        Self::new(name, source).and_then(with_values).expect("the engine's shaders compile")
    }

    /// Draws as if there were no material. Give it to a child that its parent's material should leave alone.
    pub fn none() -> Self {
        Self::of(Reloadable::new(NONE.clone()))
    }

    /// Mixes every pixel with `color`, by its alpha. The parameter is `color`.
    pub fn flash(color: Color) -> Result<Self> {
        Self::new("flash.wgsl", shaders::FLASH)?.with("color", color)
    }

    /// Draws a line of `width` image pixels around all that is solid. The parameters are `color` and `width`.
    pub fn outline(color: Color, width: f32) -> Result<Self> {
        let outline = Self::new("outline.wgsl", shaders::OUTLINE)?;
        Ok(outline.with("color", color)?.with("width", width)?.with_margin(width))
    }

    /// Blurs over `radius` image pixels. The parameter is `radius`.
    pub fn blur(radius: f32) -> Result<Self> {
        Ok(Self::new("blur.wgsl", shaders::BLUR)?.with("radius", radius)?.with_margin(radius))
    }

    /// Sets the field `name` of the shader's `Params`. Fields start at zero. An integer field takes only whole numbers.
    pub fn set(&mut self, name: &str, value: impl Into<Parameter>) -> Result<()> {
        let (start, numbers) = self.numbers(name, false)?;
        let words = self.words(name, numbers, value.into(), numbers.len)?;
        self.values[start..][..numbers.len].copy_from_slice(&words[..numbers.len]);
        Ok(())
    }

    /// Returns the material with the field `name` of its `Params` [set](Self::set) to `value`.
    pub fn with(mut self, name: &str, value: impl Into<Parameter>) -> Result<Self> {
        self.set(name, value).map(|()| self)
    }

    /// Sets an array of `Params`, and makes the items past the last of `values` zero. Shorter values are packed: `f32`s
    /// fill an array of `vec4f` four to an item. After an error the array is as it was.
    pub fn set_array(&mut self, name: &str, values: impl IntoIterator<Item = impl Into<Parameter>>) -> Result<()> {
        let (start, numbers) = self.numbers(name, true)?;
        let mut words: SmallVec<[u32; 64]> = SmallVec::new();
        for value in values {
            let value: Parameter = value.into();
            let packs = numbers.len == 4 && value.len() < 3;
            let len = if packs { value.len() } else { numbers.len };
            words.extend_from_slice(&self.words(name, numbers, value, len)?[..if packs { len } else { 4 }]);
            if words.len() > numbers.words() {
                return Err(self.fault(format!("`{name}` has room for only {} items", numbers.words() / 4)));
            }
        }
        words.resize(numbers.words(), 0);
        self.values[start..][..words.len()].copy_from_slice(&words);
        Ok(())
    }

    /// Sets a field of `Params` whose type is `PrImage`. Until then it is clear.
    pub fn set_image(&mut self, name: &str, image: &Image) -> Result<()> {
        self.catch_up();
        let FieldKind::Image(place) = self.shader.field(name)?.kind else {
            return Err(self.fault(format!("`{name}` is not a PrImage")));
        };
        self.images[place] = Some(image.clone());
        Ok(())
    }

    /// Returns the material with the image `name` of its `Params` [set](Self::set_image).
    pub fn with_image(mut self, name: &str, image: &Image) -> Result<Self> {
        self.set_image(name, image).map(|()| self)
    }

    /// Lets the material draw this many image pixels beyond each edge of a sprite.
    #[must_use]
    pub fn with_margin(self, margin: f32) -> Self {
        Self { margin: margin.max(0.0), ..self }
    }

    /// The first word and the type of a field of numbers.
    fn numbers(&mut self, name: &str, is_array: bool) -> Result<(usize, Numbers)> {
        self.catch_up();
        let field = self.shader.field(name)?;
        match field.kind {
            FieldKind::Numbers(numbers) if numbers.items.is_some() == is_array => Ok((field.start, numbers)),
            FieldKind::Numbers(_) if is_array => Err(self.fault(format!("`{name}` is not an array; use `set`"))),
            FieldKind::Numbers(_) => Err(self.fault(format!("`{name}` is an array; use `set_array`"))),
            FieldKind::Image(_) => Err(self.fault(format!("`{name}` is an image; use `set_image`"))),
        }
    }

    fn words(&self, name: &str, numbers: Numbers, value: Parameter, len: usize) -> Result<[u32; 4]> {
        if value.len() != len {
            return Err(self.fault(format!("`{name}` takes {len} numbers, not {}", value.len())));
        }
        value
            .words(numbers.scalar)
            .map_err(|number| self.fault(format!("`{name}` is an integer, and cannot be {number}")))
    }

    fn fault(&self, cause: String) -> Error {
        Error::file(&self.shader.name, cause)
    }

    pub(crate) fn shader(&self) -> &Arc<Shader> {
        self.shader.original()
    }

    pub(crate) fn is_none(&self) -> bool {
        self.shader().source.is_empty()
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.shader.fields.iter().any(|field| field.name == name)
    }

    pub(crate) fn unset_images(&self) -> impl Iterator<Item = &str> {
        let is_unset = |kind: FieldKind| matches!(kind, FieldKind::Image(place) if self.images[place].is_none());
        self.shader().fields.iter().filter(move |field| is_unset(field.kind)).map(|field| field.name.as_str())
    }

    fn catch_up(&mut self) {
        if let Some(newer) = self.reloaded() {
            *self = newer;
        }
    }

    /// If its file has been loaded again, a copy with the new source, in which parameters keep their values by name.
    pub(crate) fn reloaded(&self) -> Option<Self> {
        if !self.shader.is_replaced() {
            return None;
        }
        let mut newer = Self::of(self.shader.newest().clone()).with_margin(self.margin);
        for to in &self.shader.fields {
            let Some(from) = self.shader().fields.iter().find(|from| from.name == to.name) else { continue };
            match (from.kind, to.kind) {
                (FieldKind::Image(from), FieldKind::Image(to)) => newer.images[to].clone_from(&self.images[from]),
                (FieldKind::Numbers(old), FieldKind::Numbers(new))
                    if (old.scalar, old.len) == (new.scalar, new.len) =>
                {
                    let words = old.words().min(new.words());
                    newer.values[to.start..][..words].copy_from_slice(&self.values[from.start..][..words]);
                }
                _ => {}
            }
        }
        Some(newer)
    }
}

impl PartialEq for Material {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(self.shader(), other.shader())
            && (&self.values, &self.images, self.margin) == (&other.values, &other.images, other.margin)
    }
}

impl Asset for Material {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        Self::new(path, &crate::format::text(path, &assets.read(path)?)?)
    }

    fn is_shared(&self) -> bool {
        self.shader.is_shared()
    }

    fn reload(&self, newer: &Self) {
        self.shader.replace(&newer.shader);
    }
}
