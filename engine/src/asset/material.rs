//! Materials: a game's own WGSL fragment function, with values for its parameters.

use super::{Asset, Assets};
use crate::base::{Color, Error, Reloadable, Result};
use glam::{Vec2, Vec3, Vec4};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{Scalar, TypeInner};
use proscenium_shaders as shaders;
use std::sync::Arc;

/// The room for parameters, in floats.
const ROOM: usize = 32;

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
/// A clone shares the compiled function and has its own values. Neighbours with equal materials
/// are drawn together.
#[derive(Clone, Debug)]
pub struct Material {
    /// The values are laid out for the original of this.
    shader: Reloadable<Arc<Shader>>,
    pub(crate) values: [f32; ROOM],
    pub(crate) margin: f32,
}

#[derive(Debug)]
pub(crate) struct Shader {
    pub name: String,
    /// The game's source with all of the engine's that it needs.
    pub source: String,
    /// Each parameter's name, and which floats it takes.
    fields: Vec<(String, std::ops::Range<usize>)>,
}

/// The value of a material's parameter, made from an `f32`, a `Vec2`, a `Vec3`, a `Vec4` or a [`Color`].
#[derive(Clone, Copy, Debug)]
pub struct Parameter(Vec4, usize);

impl Material {
    /// Compiles `source`. An error gives `name`, the line and the message. No GPU is needed.
    pub fn new(name: &str, source: &str) -> Result<Self> {
        let source = source.trim_start_matches('\u{feff}');
        // The game's text goes first, so that its line numbers hold.
        let whole = [source, shaders::QUAD, shaders::MATERIAL].join("\n");
        let at = |place: Option<naga::SourceLocation>, message: String| match place {
            Some(place) if (place.offset as usize) < source.len() => {
                Error::file(format!("{name}:{}:{}", place.line_number, place.line_position), message)
            }
            _ => Error::file(name, format!("{message} (it must define `fn material(in: Fragment) -> vec4f`)")),
        };
        let compile = |params: &str| {
            let text = whole.clone() + params;
            naga::front::wgsl::parse_str(&text).map(|module| (module, text))
        };
        // Parameters are optional: without a `Params` of the game's, the engine's empty one serves.
        let (module, text) = compile(shaders::NO_PARAMS).or_else(|first| {
            compile("").map_err(|second| {
                let error = if second.message().contains("`Params`") { first } else { second };
                at(error.location(&(whole.clone() + shaders::NO_PARAMS)), error.message().to_owned())
            })
        })?;
        Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module).map_err(|error| {
            let place = error.spans().last().map(|(span, _)| span.location(&text));
            let causes = std::iter::successors(Some(error.as_inner() as &dyn std::error::Error), |e| e.source());
            at(place, causes.map(ToString::to_string).collect::<Vec<_>>().join(": "))
        })?;
        let fields = fields(&module, source.len()).map_err(|cause| Error::file(name, cause))?;
        let shader = Reloadable::new(Arc::new(Shader { name: name.into(), source: text, fields }));
        Ok(Self { shader, values: [0.0; ROOM], margin: 0.0 })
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

    /// Sets the field `name` of the shader's `Params`. Fields start at zero.
    pub fn set(&mut self, name: &str, value: impl Into<Parameter>) -> Result<()> {
        let Parameter(value, len) = value.into();
        *self = self.newest();
        let Shader { name: file, fields, .. } = &**self.shader;
        let Some((_, floats)) = fields.iter().find(|(field, _)| field == name) else {
            let known: Vec<&str> = fields.iter().map(|(field, _)| field.as_str()).collect();
            return Err(Error::file(file, format!("no parameter `{name}`; it has [{}]", known.join(", "))));
        };
        if floats.len() != len {
            return Err(Error::file(file, format!("`{name}` takes {} numbers, not {len}", floats.len())));
        }
        self.values[floats.clone()].copy_from_slice(&value.to_array()[..len]);
        Ok(())
    }

    pub(crate) fn shader(&self) -> &Arc<Shader> {
        self.shader.original()
    }

    /// A copy with the newest source, in which parameters keep their values by name.
    pub(crate) fn newest(&self) -> Self {
        let old = self.shader();
        let mut newest = Self { shader: self.shader.newest().clone(), ..*self };
        if !Arc::ptr_eq(old, newest.shader()) {
            newest.values = [0.0; ROOM];
            for (name, to) in &self.shader.fields {
                let kept = old.fields.iter().find(|(known, from)| known == name && from.len() == to.len());
                if let Some((_, from)) = kept {
                    newest.values[to.clone()].copy_from_slice(&self.values[from.clone()]);
                }
            }
        }
        newest
    }

    /// Returns the material with the field `name` of its `Params` [set](Self::set) to `value`.
    pub fn with(mut self, name: &str, value: impl Into<Parameter>) -> Result<Self> {
        self.set(name, value).map(|()| self)
    }

    /// Lets the material draw this many image pixels beyond each edge of a sprite.
    #[must_use]
    pub fn with_margin(self, margin: f32) -> Self {
        Self { margin: margin.max(0.0), ..self }
    }
}

/// Reads the layout of `Params`. The game's own text is the first `own` bytes of the module's.
fn fields(module: &naga::Module, own: usize) -> Result<Vec<(String, std::ops::Range<usize>)>, String> {
    let is_own = |span: naga::Span| span.to_range().is_some_and(|range| range.start < own);
    let globals = &module.global_variables;
    if globals.iter().any(|(handle, global)| global.binding.is_some() && is_own(globals.get_span(handle))) {
        return Err("a material cannot declare bindings; put its inputs in `struct Params`".into());
    }
    let params = module.types.iter().find(|(_, kind)| kind.name.as_deref() == Some("Params"));
    let Some((handle, naga::Type { inner: TypeInner::Struct { members, span }, .. })) = params else {
        return Err("`Params` must be a struct".into());
    };
    if *span as usize > ROOM * 4 {
        return Err(format!("`Params` takes {span} bytes, and the limit is {}", ROOM * 4));
    }
    let field = |member: &naga::StructMember| {
        let name = member.name.clone().unwrap_or_default();
        let len = match module.types[member.ty].inner {
            TypeInner::Scalar(Scalar::F32) => 1,
            TypeInner::Vector { size, scalar: Scalar::F32 } => size as usize,
            _ => return Err(format!("the parameter `{name}` must be an f32, vec2f, vec3f or vec4f")),
        };
        let start = member.offset as usize / 4;
        Ok((name, start..start + len))
    };
    if !is_own(module.types.get_span(handle)) {
        return Ok(Vec::new());
    }
    members.iter().map(field).collect()
}

impl PartialEq for Material {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(self.shader(), other.shader()) && self.values == other.values && self.margin == other.margin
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

impl From<f32> for Parameter {
    fn from(value: f32) -> Self {
        Self(Vec4::splat(value), 1)
    }
}

impl From<Vec2> for Parameter {
    fn from(value: Vec2) -> Self {
        Self(value.extend(0.0).extend(0.0), 2)
    }
}

impl From<Vec3> for Parameter {
    fn from(value: Vec3) -> Self {
        Self(value.extend(0.0), 3)
    }
}

impl From<Vec4> for Parameter {
    fn from(value: Vec4) -> Self {
        Self(value, 4)
    }
}

impl From<Color> for Parameter {
    fn from(value: Color) -> Self {
        Self(value.into(), 4)
    }
}
