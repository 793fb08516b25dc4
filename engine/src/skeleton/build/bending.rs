//! Cutting an image into a mesh, and binding a mesh to bones.

use super::super::model::{Armature, Mesh};
use super::super::names::Checked;
use crate::{Affine2, Rect, Vec2, math};

/// The columns and rows of a bent image lie about so many pixels apart, up to so many of each.
const BEND_STEP: f32 = 12.0;
const MAX_BEND_STEPS: f32 = 16.0;

/// A mesh of small cells that shows an image over `rect`.
pub(super) fn grid(rect: Rect) -> Checked<Mesh> {
    let cells = (rect.size() / BEND_STEP).ceil().clamp(Vec2::ONE, Vec2::splat(MAX_BEND_STEPS));
    let [columns, rows] = cells.to_array().map(|count| count as u32);
    let stride = columns + 1;
    let place = |index: u32| Vec2::new((index % stride) as f32, (index / stride) as f32) / cells;
    let uvs: Vec<Vec2> = (0..stride * (rows + 1)).map(place).collect();
    let corners = (0..columns * rows).map(|cell| cell / columns * stride + cell % columns);
    let triangles = corners.flat_map(|low| [[low, low + 1, low + stride], [low + 1, low + stride + 1, low + stride]]);
    Mesh::new(uvs.iter().map(|&uv| rect.point(uv)).collect(), uvs, triangles.collect())
}

/// `pose` leads from the mesh's space to the armature's.
pub(super) fn bind_to_nearest(
    mesh: &mut Mesh,
    bones: &[String],
    pose: Affine2,
    rest: &[Affine2],
    armature: &Armature,
) -> Checked<()> {
    for name in bones {
        let bone = armature.names.bones.find(name)?;
        mesh.bind(bone, rest[bone], pose)?;
    }
    for vertex in 0..mesh.vertices.len() {
        let pull = |&(bone, to_bone): &(usize, Affine2)| {
            let point = to_bone.transform_point2(mesh.vertices[vertex]);
            let nearest = Vec2::X * point.x.min(armature.bones[bone].length).max(0.0);
            math::powi(f64::from(point.distance_squared(nearest) + 1.0), -2)
        };
        let mut pulls: Vec<(usize, f64)> = mesh.binds.iter().map(pull).enumerate().collect();
        pulls.sort_by(|a, b| b.1.total_cmp(&a.1));
        pulls.truncate(2);
        let total: f64 = pulls.iter().map(|pull| pull.1).sum();
        for (bind, pull) in pulls {
            mesh.add_weight(vertex, bind, (pull / total) as f32)?;
        }
    }
    Ok(())
}

pub(super) fn bind_by_weights(
    mesh: &mut Mesh,
    weights: &[Vec<(String, f32)>],
    pose: Affine2,
    rest: &[Affine2],
    armature: &Armature,
) -> Checked<()> {
    if weights.len() != mesh.vertices.len() {
        return Err(format!("it has {} vertices but weights for {}", mesh.vertices.len(), weights.len()));
    }
    for (vertex, own) in weights.iter().enumerate() {
        let total: f32 = own.iter().map(|weight| weight.1).sum();
        if (total - 1.0).abs() > 0.02 {
            return Err(format!("the weights of vertex {vertex} add up to {total}, not to 1"));
        }
        for (name, weight) in own {
            let bone = armature.names.bones.find(name)?;
            let bind = mesh.binds.iter().position(|bind| bind.0 == bone).unwrap_or(mesh.binds.len());
            if bind == mesh.binds.len() {
                mesh.bind(bone, rest[bone], pose)?;
            }
            mesh.add_weight(vertex, bind, *weight).map_err(|cause| format!("vertex {vertex}: {cause}"))?;
        }
    }
    Ok(())
}
