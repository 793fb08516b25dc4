//! How nodes are drawn, the picture as a whole, and debug drawing.

use crate::script::bind::*;
use crate::{Blend, Clip, Color, Director, Id, Image, Material, Rect, Result, Vec2};
use mlua::Value;

type NodeBuilder = crate::NodeBuilder<AnyVisual>;

/// The most lines and letters of debug drawing that scripts can ask for in a frame.
const MAX_SKETCHED: usize = 1_000_000;

choice!(Blend { Normal, Add, Multiply, Screen });

impl Typed for Clip {
    const KIND: Kind = Kind::Alias("Clip", "\"Bounds\"|AnyRect");
}

impl FromScript for Clip {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        if value.is_string() {
            return Call::choose(value, &["Bounds"]).map(|_| Self::Bounds);
        }
        Rect::from_script(value, cx).map(Self::Rect).map_err(|_| expected("\"Bounds\" or a Rect", value))
    }
}

pub(super) fn declare(api: &mut Api) {
    styles(api);
    picture(api);
}

fn styles(api: &mut Api) {
    bind!(api, NodeBuilder {
        fn blend(this: Self, blend: Blend) -> Self;
        /// Cuts the node and all below it to its box with `"Bounds"`, or to a rectangle of its space.
        fn clip(this: Self, clip: Clip) -> Self;
        fn material(this: Self, material: Material) -> Self;
        fn view_layers(this: Self, layers: u32) -> Self;
    });
    bind!(api, Director as d {
        fn set_blend(node: Id, blend: Option<Blend>);
        /// Cuts a node and all below it to its box with `"Bounds"`, or to a rectangle of its space. With nil that ends.
        fn set_clip(node: Id, clip: Option<Clip>);
        fn set_culling(node: Id, culling: bool);
        fn mask(node: Id, mask: Id);
        fn set_view_layers(node: Id, layers: Option<u32>);
        fn global_z(node: Id) -> f32;
        fn set_global_z(node: Id, z: f32);
        fn set_sort_by_y(node: Id, sorted: bool);
        fn draw_into(node: Id, target: &Image) = draw_into(d, node, target)?;
    });
}

fn draw_into(d: &mut Director, node: Id, target: &Image) -> Result<()> {
    d.draw_into(node, target)?;
    Vm::running(d)?.limits.keep(d, Some(node), "draw_into", false);
    Ok(())
}

/// The Director, if it has room for more debug drawing.
fn sketching(d: &mut Director) -> Fallible<&mut Director> {
    if d.output.sketches.amount() < MAX_SKETCHED {
        return Ok(d);
    }
    Err(format!("debug drawing is at the limit of {MAX_SKETCHED} lines and letters in a frame").into())
}

fn picture(api: &mut Api) {
    bind!(api, Director as d {
        fn set_background(color: Color);
        fn set_pixel_art(pixel_art: bool);
        fn debug_line(from: Vec2, to: Vec2, color: Color) = sketching(d)?.debug_line(from, to, color);
        fn debug_rect(rect: Rect, color: Color) = sketching(d)?.debug_rect(rect, color);
        fn debug_circle(center: Vec2, radius: f32, color: Color) = sketching(d)?.debug_circle(center, radius, color);
        fn debug_text(at: Vec2, text: Text, color: Color) = sketching(d)?.debug_text(at, text, color);
    });
}
