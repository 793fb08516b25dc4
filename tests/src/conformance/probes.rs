//! Writing and reading nodes in cocos2d-x's units.
//!
//! There, angles are clockwise degrees, and a node's space starts at the corner of its box, not at its anchor.

use super::json::Fields;
use super::stage::Stage;
use proscenium::prelude::*;
use serde_json::{Value, json};

/// Where the origin of a node's cocos2d-x space lies in its own.
pub(super) fn corner(d: &Director, id: Option<Id>) -> Vec2 {
    id.and_then(|id| d.get(id)).map_or(Vec2::ZERO, |node| node.rect().min)
}

pub(super) fn set(d: &mut Director, stage: &Stage, id: Id, props: &Value) -> Result<()> {
    let (old_corner, offset) = (corner(d, Some(id)), corner(d, d.parent(id)));
    let parent_size = d.parent(id).map_or(Vec2::ZERO, |parent| d[parent].size);
    for (key, value) in props.as_object().into_iter().flatten() {
        let Some(node) = d.get_mut(id) else { break };
        match key.as_str() {
            "position" => node.position = props.pair(key)? + offset,
            "normalized_position" => node.position = props.pair(key)? * parent_size + offset,
            "anchor" => node.anchor = props.pair(key)?,
            "size" => node.size = props.pair(key)?,
            "scale" => node.scale = props.pair(key)?,
            "skew" => node.skew = props.pair(key)?.map(f32::to_radians),
            "rotation" | "rotation_skew" => node.rotation = -props.pair(key)?.x.to_radians(),
            "opacity" => node.opacity = props.number(key)? / 255.0,
            "color" => node.color = (Vec3::from(props.numbers(key)?) / 255.0).extend(1.0).into(),
            "visible" => node.visible = value == true,
            "local_z" => node.z = props.integer(key)?,
            "global_z" => d.set_global_z(id, props.number(key)?),
            "cascade_opacity" | "cascade_color" => {
                _ = stage.records.borrow_mut().cascades.insert((id, key.clone()), value == true)
            }
            "ignore_anchor" => {}
            _ => return Err(format!("unknown property `{key}`").into()),
        }
    }
    let shift = corner(d, Some(id)) - old_corner;
    d.children(id).collect::<Vec<_>>().into_iter().for_each(|child| d.translate(child, shift));
    Ok(())
}

fn bytes(color: Color) -> [f32; 3] {
    [color.r, color.g, color.b].map(|channel| channel * 255.0)
}

pub(super) fn state(d: &Director, stage: &Stage, id: Id) -> Value {
    let node = d.get(id).cloned().or_else(|| stage.records.borrow().last_seen.get(&id).cloned()).unwrap_or_default();
    json!({
        "position": node.position - corner(d, d.parent(id)),
        "rotation_skew": Vec2::splat(-node.rotation.to_degrees()),
        "scale": node.scale,
        "skew": node.skew.map(f32::to_degrees),
        "opacity": node.opacity * 255.0,
        "color": bytes(node.color),
        "visible": node.visible,
        "has_parent": d.parent(id).is_some(),
        "actions": d.action_count(id),
    })
}

pub(super) fn transform(d: &Director, id: Id, point: Vec2) -> Value {
    let Some(node) = d.get(id) else { return Value::Null };
    let (own, parents) = (corner(d, Some(id)), corner(d, d.parent(id)));
    let (from_corner, bounds) = (Affine2::from_translation(own), node.bounds());
    json!({
        "to_parent": (Affine2::from_translation(-parents) * node.transform() * from_corner).to_cols_array(),
        "to_world": (d.world_transform(id) * from_corner).to_cols_array(),
        "bounding_box": [bounds.min.x - parents.x, bounds.min.y - parents.y, bounds.size().x, bounds.size().y],
        "point_to_node": d.to_local(id, point).map(|local| local - own),
        "point_to_world": d.to_world(id, point + own),
        "point_to_node_ar": d.to_local(id, point),
    })
}

pub(super) fn color(d: &Director, stage: &Stage, name: &str) -> Result<Value> {
    let id = stage.node(d, name)?;
    let cascades = |id: Id, key: &str| stage.records.borrow().cascades.get(&(id, key.into())) == Some(&true);
    let mut above = std::iter::successors(d.parent(id), |&id| d.parent(id))
        .map(|id| (id, d.world_color(id).unwrap_or(Color::WHITE)));
    if above.any(|(id, shown)| {
        (shown.a != 1.0 && !cascades(id, "cascade_opacity"))
            || (bytes(shown) != [255.0; 3] && !cascades(id, "cascade_color"))
    }) {
        stage.differences.note("colour and opacity always cascade here");
    }
    let shown = d.world_color(id).unwrap_or(Color::TRANSPARENT);
    Ok(json!(["color", name, shown.a * 255.0, bytes(shown)]))
}
