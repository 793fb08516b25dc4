//! Materials and their parameters.
//!
//! A node has its own copy of a material. So a script's `Material` cannot be changed, which would leave the node as it was.

use super::post::check_passes;
use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::{Color, Director, Id, Image, Material, Parameter, Result, Vec2, Vec3, Vec4};
use mlua::Value;

/// What a compiled shader is taken to need, with its pipelines.
const SHADER_BYTES: usize = 64 << 10;
/// The same for each byte of its source.
const SOURCE_BYTES: usize = 64;

object!(Material: shared);

/// Stands for the material that a node or the screen has.
#[derive(Clone, Copy)]
enum MaterialInUse {
    Node(Id),
    Screen(usize),
}

object!(MaterialInUse);

impl MaterialInUse {
    fn get(self, d: &mut Director) -> Fallible<&mut Material> {
        Ok(match self {
            Self::Node(node) => d.material_mut(node).ok_or("the node has been removed, or has lost its material")?,
            Self::Screen(index) => {
                d.screen_materials_mut().get_mut(index).ok_or("the screen has lost that material")?
            }
        })
    }

    fn if_there(self, d: &mut Director) -> Option<Self> {
        self.get(d).is_ok().then_some(self)
    }

    fn set_image(self, d: &mut Director, name: &str, image: &Image) -> Fallible<()> {
        self.get(d)?.set_image(name, image)?;
        if let Self::Node(node) = self {
            Vm::running(d)?.limits.keep(d, Some(node), "material's image", false);
        }
        Ok(())
    }
}

impl Typed for Parameter {
    const KIND: Kind = Kind::Alias("Parameter", "number|Vec2|Color|number[]");
}

impl FromScript for Parameter {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let parameter = match value {
            Value::Integer(_) | Value::Number(_) => {
                // An `f32` would round a large whole number.
                let number = f64::from_script(value, cx)?;
                let unsigned = (f64::from(number as u32) == number).then(|| Self::from(number as u32));
                let signed = (f64::from(number as i32) == number).then(|| Self::from(number as i32));
                unsigned.or(signed).or(Some(Self::from(number as f32)))
            }
            Value::Table(list) if list.raw_len() > 0 => match Vec::<f32>::from_script(value, cx)?[..] {
                [x, y] => Some(Vec2::new(x, y).into()),
                [x, y, z] => Some(Vec3::new(x, y, z).into()),
                [x, y, z, w] => Some(Vec4::new(x, y, z, w).into()),
                _ => None,
            },
            _ => Vec2::from_script(value, cx).map(Self::from).or(Color::from_script(value, cx).map(Self::from)).ok(),
        };
        parameter.ok_or_else(|| expected("a number, a vec2, a Color or a list of 2 to 4 numbers", value))
    }
}

fn compile(d: &Director, name: &str, source: &str) -> Fallible<Material> {
    reserve(d, source.len().saturating_mul(SOURCE_BYTES).saturating_add(SHADER_BYTES))?;
    Ok(Material::new(name, source)?)
}

fn with_array(mut material: Material, name: &str, values: Vec<Parameter>) -> Result<Material> {
    material.set_array(name, values).map(|()| material)
}

fn set_screen_materials(d: &mut Director, materials: Vec<Material>) -> Fallible<()> {
    check_passes(materials.len())?;
    *d.screen_materials_mut() = materials;
    Ok(())
}

pub(super) fn declare(api: &mut Api) {
    api.asset::<Material>(&["material", "wgsl"]);
    bind!(api, Material with d {
        fn new(name: &str, source: &str) -> Self = compile(d, name, source)?;
        fn none() -> Self;
        fn flash(color: Color) -> Result<Self>;
        fn outline(color: Color, width: f32) -> Result<Self>;
        fn blur(radius: f32) -> Result<Self>;
        /// A copy with another value for a field of its `Params`. `d:material_mut` changes the material that a node has.
        fn with(this: Self, name: &str, value: Parameter) -> Result<Self>;
        /// A copy with other values for an array of its `Params`. The items past the last are zero.
        fn with_array(this: Self, name: &str, values: Vec<Parameter>) -> Result<Self> = with_array(this, name, values);
        /// A copy with another image for a `PrImage` of its `Params`.
        fn with_image(this: Self, name: &str, image: &Image) -> Result<Self>;
        fn with_margin(this: Self, margin: f32) -> Self;
    });
    bind!(api, MaterialInUse with d {
        /// Sets a field of the shader's `Params`. `0xff8800` is a number here, so write a colour as `Color.hex(0xff8800)`.
        fn set(this: Self, name: &str, value: Parameter) = this.get(d)?.set(name, value)?;
        /// Sets an array of the shader's `Params`. The items past the last are zero.
        fn set_array(this: Self, name: &str, values: Vec<Parameter>) = this.get(d)?.set_array(name, values)?;
        /// Sets a field of the shader's `Params` whose type is `PrImage`.
        fn set_image(this: Self, name: &str, image: &Image) = this.set_image(d, name, image)?;
    });
    bind!(api, Director as d {
        fn set_material(node: Id, material: Option<Material>);
        fn material_mut(node: Id) -> Option<MaterialInUse> = MaterialInUse::Node(node).if_there(d);
        /// Sets the materials that the whole picture of the scenes goes through, in order.
        fn set_screen_materials(materials: Vec<Material>) = set_screen_materials(d, materials)?;
        /// Copies of the screen's materials.
        fn screen_materials() -> Vec<Material> = d.screen_materials_mut().clone();
        /// One of the screen's materials, to change its parameters.
        fn screen_material_mut(place: Index) -> Option<MaterialInUse> = MaterialInUse::Screen(place.0).if_there(d);
    });
}
