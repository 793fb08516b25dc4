//! Lights, shadows and the quality of the picture.

use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::{Color, Director, Id, Image, Light, Lighting, Occluder, Quality, Rect, Vec2};
use mlua::Value;

type NodeBuilder = crate::NodeBuilder<AnyVisual>;

/// The most corners of an occluder's polygon. Each side may cross every other.
const MAX_CORNERS: usize = 1000;
/// What the engine is taken to need for each edge of a node's occluder.
const EDGE_BYTES: usize = 64;

object!(Occluder);
choice!(Quality { Auto, Low, Medium, High });

impl Class for Lighting {
    const NAME: &'static str = "Lighting";
    const EQUALS: Option<fn(&Self, &Self) -> bool> = Some(|a, b| a == b);
}

impl Typed for Lighting {
    const KIND: Kind = Kind::Alias("AnyLighting", r#""Lit"|"Unshadowed"|"Unlit"|Lighting"#);
}

impl FromScript for Lighting {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        if let Ok(glow) = Borrowed::<Self>::from_script(value, cx) {
            return Ok(*glow);
        }
        let chosen = Call::choose(value, &["Lit", "Unshadowed", "Unlit"]);
        Ok([Self::Lit, Self::Unshadowed, Self::Unlit]
            [chosen.map_err(|fault| format!("but for `Lighting.Glow(color)`, {fault}"))?])
    }
}

impl IntoScript for Lighting {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        Object::wrap(self, vm)
    }
}

pub(super) fn declare(api: &mut Api) {
    lights(api);
    shadows(api);
    bind!(api, Lighting {
        /// Lit, but never by less than this colour.
        fn Glow(color: Color) -> Self;
    });
    bind!(api, NodeBuilder {
        fn lighting(this: Self, lighting: Lighting) -> Self;
    });
    bind!(api, Director as d {
        fn set_lighting(node: Id, lighting: Option<Lighting>);
        fn light_at(scene: Id, point: Vec2) -> Color;
        fn is_lit(scene: Id, point: Vec2) -> bool;
        fn is_lit_by(light: Id, point: Vec2) -> bool = d.is_lit_by(a_light(d, light)?, point);
        fn is_in_sight(scene: Id, from: Vec2, to: Vec2) -> bool;
        fn set_quality(quality: Quality);
        fn quality() -> Quality;
    });
}

fn a_light(d: &Director, node: Id) -> Fallible<Id> {
    if Call::shows::<Light>(d, node) {
        Ok(node)
    } else {
        Err("the node is not a Light; `d:is_lit` asks about all lights".into())
    }
}

fn lights(api: &mut Api) {
    bind!(api, Light {
        fn ambient() -> crate::NodeBuilder<Self>;
        fn point(radius: f32) -> crate::NodeBuilder<Self>;
        fn spot(radius: f32, cone: f32) -> crate::NodeBuilder<Self>;
        fn directional(shadow_length: f32) -> crate::NodeBuilder<Self>;
        fn image(image: Image) -> crate::NodeBuilder<Self>;
    });
    bind!(api, builder Light as light {
        fn intensity(intensity: f32);
        fn height(height: f32);
        fn falloff(power: f32);
        fn shadows();
        fn soft_shadows(angle: f32);
    });
    fields!(api, node Light {
        radius: f32,
        intensity: f32,
        height: f32,
        falloff: f32,
        cone: f32,
        cone_fade: f32,
        shadows: bool,
        softness: f32,
    });
}

fn weighed(d: &Director, occluder: Occluder) -> Fallible<Occluder> {
    reserve(d, occluder.edge_count() * EDGE_BYTES).map(|()| occluder)
}

fn polygon(d: &Director, points: Vec<Vec2>) -> Fallible<Occluder> {
    if points.len() > MAX_CORNERS {
        return Err(format!("a polygon has at most {MAX_CORNERS} corners; `Occluder.line` takes more").into());
    }
    weighed(d, Occluder::polygon(points))
}

fn shadows(api: &mut Api) {
    bind!(api, Occluder with d {
        fn outline() -> Self;
        fn rect(rect: Rect) -> Self = weighed(d, Self::rect(rect))?;
        fn circle(center: Vec2, radius: f32) -> Self = weighed(d, Self::circle(center, radius))?;
        fn polygon(points: Vec<Vec2>) -> Self = polygon(d, points)?;
        fn line(points: Vec<Vec2>) -> Self = weighed(d, Self::line(points))?;
    });
    bind!(api, Director as d {
        fn set_occluder(node: Id, occluder: Option<Occluder>);
    });
}
