//! Compiling a material's source, and reading the layout of its parameters.

use super::depth;
use crate::base::{Error, Result};
use naga::diagnostic_filter::{FilterableTriggeringRule, StandardFilterableTriggeringRule};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{ArraySize, Scalar, ScalarKind, TypeInner};
use proscenium_shaders as shaders;
use std::sync::{Arc, Mutex, PoisonError};

/// The most bytes that `Params` may take.
pub(crate) const PARAMS_BYTES: usize = 4096;
/// The most images in `Params`.
pub(crate) const IMAGES: usize = 4;
/// How many shaders that no material uses are kept, in case they are made again.
const SPARE: usize = 32;

/// The shaders that have been compiled, with the one that was last asked for at the end.
static COMPILED: Mutex<Vec<Arc<Shader>>> = Mutex::new(Vec::new());

#[derive(Debug, Default)]
pub(crate) struct Shader {
    pub name: String,
    /// The game's source with all of the engine's that it needs.
    pub source: String,
    /// The game's source as it was given.
    own: String,
    pub fields: Vec<Field>,
    /// The size of `Params`, in words of four bytes.
    pub(super) words: usize,
}

#[derive(Debug)]
pub(crate) struct Field {
    pub name: String,
    /// Its first word.
    pub start: usize,
    pub kind: FieldKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FieldKind {
    Numbers(Numbers),
    /// The image at this place among those of `Params`.
    Image(usize),
}

/// A scalar or a vector, or an array of those.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Numbers {
    pub(super) scalar: ScalarKind,
    /// The numbers in one item.
    pub(super) len: usize,
    /// The items, if it is an array. Each then takes four words.
    pub(super) items: Option<usize>,
}

impl Numbers {
    pub(super) fn words(self) -> usize {
        self.items.map_or(self.len, |items| items * 4)
    }
}

impl Shader {
    /// One with no source, which stands for drawing without a material.
    pub(super) fn none() -> Self {
        Self { name: "Material::none".into(), ..Self::default() }
    }

    /// The shader of this name and source, which is only compiled the first time.
    pub(super) fn get(name: &str, source: &str) -> Result<Arc<Self>> {
        let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(place) = compiled.iter().rposition(|shader| shader.name == name && shader.own == source) {
            compiled[place..].rotate_left(1);
            return Ok(compiled[compiled.len() - 1].clone());
        }
        let is_unused = |shader: &Arc<Self>| Arc::strong_count(shader) == 1;
        let mut surplus = compiled.iter().filter(|&shader| is_unused(shader)).count().saturating_sub(SPARE);
        compiled.retain(|shader| {
            let goes = surplus > 0 && is_unused(shader);
            surplus -= usize::from(goes);
            !goes
        });
        let shader = Arc::new(depth::with_deep_stack(|| Self::compile(name, source))?);
        compiled.push(shader.clone());
        Ok(shader)
    }

    fn compile(name: &str, source: &str) -> Result<Self> {
        // The game's text goes first, so that its line numbers hold.
        let whole = [source, shaders::QUAD, shaders::MATERIAL].join("\n");
        let at = |place: Option<naga::SourceLocation>, message: String| match place {
            Some(place) if (place.offset as usize) < source.len() => {
                Error::file(format!("{name}:{}:{}", place.line_number, place.line_position), message)
            }
            _ => Error::file(name, format!("{message} (it must define `fn material(in: Fragment) -> vec4f`)")),
        };
        if let Err((offset, cause)) = depth::check(source) {
            return Err(at(Some(naga::Span::from(offset..offset).location(source)), cause));
        }
        let parse = |params: &str| {
            let text = whole.clone() + params;
            naga::front::wgsl::parse_str(&text).map(|module| (module, text))
        };
        // Parameters are optional: without a `Params` of the game's, the engine's empty one serves.
        let (module, text) = parse(shaders::NO_PARAMS).or_else(|first| {
            parse("").map_err(|second| {
                let error = if second.message().contains("`Params`") { first } else { second };
                at(error.location(&(whole.clone() + shaders::NO_PARAMS)), error.message().to_owned())
            })
        })?;
        let (fields, bytes) = layout(&module, source.len()).map_err(|cause| Error::file(name, cause))?;
        Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module).map_err(|error| {
            let place = error.spans().last().map(|(span, _)| span.location(&text));
            let causes = std::iter::successors(Some(error.as_inner() as &dyn std::error::Error), |e| e.source());
            at(place, causes.map(ToString::to_string).collect::<Vec<_>>().join(": "))
        })?;
        let padded = if bytes % 16 == 0 { None } else { padded(&module, &text) };
        let text = with_derivatives_anywhere(&module, padded.unwrap_or(text));
        Ok(Self { name: name.into(), source: text, own: source.into(), fields, words: bytes / 4 })
    }

    pub(super) fn field(&self, name: &str) -> Result<&Field> {
        self.fields.iter().find(|field| field.name == name).ok_or_else(|| {
            let known: Vec<&str> = self.fields.iter().map(|field| field.name.as_str()).collect();
            Error::file(&self.name, format!("no parameter `{name}`; it has [{}]", known.join(", ")))
        })
    }
}

/// WebGPU refuses `fwidth` and its kin after a branch that differs between pixels, and nothing else does.
/// A game's own ruling on that stands, since two would conflict.
fn with_derivatives_anywhere(module: &naga::Module, text: String) -> String {
    let rule = FilterableTriggeringRule::Standard(StandardFilterableTriggeringRule::DerivativeUniformity);
    let filters = &module.diagnostic_filters;
    let mut global = std::iter::successors(module.diagnostic_filter_leaf, |&filter| filters[filter].parent);
    if global.any(|filter| filters[filter].inner.triggering_rule == rule) {
        return text;
    }
    // With no line break, so that line numbers hold.
    format!("diagnostic(off, derivative_uniformity); {text}")
}

fn params(module: &naga::Module) -> Option<(naga::Handle<naga::Type>, &naga::Type)> {
    module.types.iter().find(|(_, kind)| kind.name.as_deref() == Some("Params"))
}

/// `text` with the first field of `Params` aligned to 16 bytes. That moves no field, and rounds the size up as WebGL2 demands.
fn padded(module: &naga::Module, text: &str) -> Option<String> {
    let span = module.types.get_span(params(module)?.0).to_range()?;
    // A brace may be in a comment, and then the size stays as it was.
    text[span.clone()].match_indices('{').take(8).find_map(|(brace, _)| {
        let (before, after) = text.split_at(span.start + brace + 1);
        let padded = format!("{before} @align(16) {after}");
        let module = naga::front::wgsl::parse_str(&padded).ok()?;
        matches!(params(&module)?.1.inner, TypeInner::Struct { span, .. } if span % 16 == 0).then_some(padded)
    })
}

/// The fields and the size of `Params`. The game's own text is the first `own` bytes of the module's.
fn layout(module: &naga::Module, own: usize) -> Result<(Vec<Field>, usize), String> {
    let is_own = |span: naga::Span| span.to_range().is_some_and(|range| range.start < own);
    let globals = &module.global_variables;
    if globals.iter().any(|(handle, global)| global.binding.is_some() && is_own(globals.get_span(handle))) {
        return Err(
            "a material cannot declare bindings; put its inputs in `struct Params`, with `PrImage` for an image".into(),
        );
    }
    let Some((handle, naga::Type { inner: TypeInner::Struct { members, span }, .. })) = params(module) else {
        return Err("`Params` must be a struct".into());
    };
    if *span as usize > PARAMS_BYTES {
        return Err(format!("`Params` takes {span} bytes, and the limit is {PARAMS_BYTES}"));
    }
    let mut fields = Vec::new();
    let mut images = 0;
    for member in members.iter().filter(|_| is_own(module.types.get_span(handle))) {
        let name = member.name.clone().unwrap_or_default();
        let kind = if module.types[member.ty].name.as_deref() == Some("PrImage") {
            images += 1;
            FieldKind::Image(images - 1)
        } else {
            FieldKind::Numbers(numbers(module, member.ty).ok_or_else(|| {
                format!(
                    "the parameter `{name}` must be an f32, i32 or u32, a vector of those, an array of vectors of three \
                     or four, or a PrImage"
                )
            })?)
        };
        fields.push(Field { name, start: member.offset as usize / 4, kind });
    }
    if images > IMAGES {
        return Err(format!("`Params` has {images} images, and the limit is {IMAGES}"));
    }
    Ok((fields, *span as usize))
}

fn numbers(module: &naga::Module, kind: naga::Handle<naga::Type>) -> Option<Numbers> {
    let (item, items) = match module.types[kind].inner {
        TypeInner::Array { base, size: ArraySize::Constant(count), stride: 16 } => (base, Some(count.get() as usize)),
        _ => (kind, None),
    };
    let (scalar, len) = match module.types[item].inner {
        TypeInner::Scalar(scalar) => (scalar, 1),
        TypeInner::Vector { size, scalar } => (scalar, size as usize),
        _ => return None,
    };
    [Scalar::F32, Scalar::I32, Scalar::U32].contains(&scalar).then_some(Numbers { scalar: scalar.kind, len, items })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn webgpu_is_told_once_to_allow_a_derivative_after_an_early_return() {
        let body =
            "fn material(in: Fragment) -> vec4f { if in.uv.x < 0.5 { return in.color; } return fwidth(in.color); }";
        for (own, wanted) in [
            ("", "diagnostic(off, derivative_uniformity);"),
            ("@diagnostic(info, derivative_uniformity) fn other() {}", "diagnostic(off, derivative_uniformity);"),
            ("diagnostic(warning, derivative_uniformity);", "diagnostic(warning, derivative_uniformity);"),
        ] {
            let shader = Shader::compile("edge.wgsl", &format!("{own}\n{body}")).unwrap();
            assert!(shader.source.starts_with(wanted), "{own}");
            assert!(naga::front::wgsl::parse_str(&shader.source).is_ok(), "{own}");
        }
    }
}
