//! Reading the geometry of a mesh, and its weights.

use super::At;
use super::values::{self, groups, list};
use crate::base::Result;
use crate::format::Field;
use crate::skeleton::model::Mesh;
use glam::Vec2;
use std::collections::BTreeMap;

/// Reads a mesh of an armature that has so many `bones`.
pub(super) fn read(field: &Field, bones: usize) -> Result<Mesh> {
    let uvs = groups(field, "uvs", Field::number)?.into_iter().map(|[u, v]| Vec2::new(u, 1.0 - v)).collect();
    let triangles = groups(field, "triangles", Field::whole::<u32>)?;
    let mut mesh = Mesh::new(values::points(field, "vertices")?, uvs, triangles).at(field)?;
    if list(field, "weights")?.next().is_some() {
        let binds = read_binds(field, bones, &mut mesh)?;
        read_weights(field, &binds, &mut mesh)?;
    }
    Ok(mesh)
}

/// Returns the number of each bone among those that the mesh is bound to.
fn read_binds(field: &Field, bones: usize, mesh: &mut Mesh) -> Result<BTreeMap<usize, usize>> {
    let [own_pose] = groups(field, "slotPose", Field::number)?[..] else {
        return Err(field.get("slotPose").error("a mesh with weights needs the 6 numbers of a matrix here"));
    };
    let poses = field.get("bonePose");
    let mut binds = BTreeMap::new();
    for [bone, pose @ ..] in groups::<_, 7>(field, "bonePose", Field::number)? {
        if bone < 0.0 || bone.fract() != 0.0 || bone as usize >= bones {
            return Err(poses.error(format!("it names bone {bone}, but there are only {bones}")));
        }
        binds.insert(bone as usize, mesh.binds.len());
        mesh.bind(bone as usize, values::matrix(pose), values::matrix(own_pose)).at(&poses)?;
    }
    Ok(binds)
}

/// For each vertex, the list has a count, and then so many pairs of a bone and a weight.
fn read_weights(field: &Field, binds: &BTreeMap<usize, usize>, mesh: &mut Mesh) -> Result<()> {
    let mut numbers = list(field, "weights")?;
    let count = mesh.vertices.len();
    for vertex in 0..count {
        let ended = || field.get("weights").error(format!("it ends at vertex {vertex} of {count}"));
        let mut next = || numbers.next().ok_or_else(ended);
        for _ in 0..next()?.whole::<u32>()? {
            let (bone, weight) = (next()?, next()?);
            let number = bone.whole()?;
            let Some(&bind) = binds.get(&number) else {
                return Err(bone.error(format!("bone {number} is not among those of `bonePose`")));
            };
            mesh.add_weight(vertex, bind, weight.number()?).at(&weight)?;
        }
    }
    match numbers.next() {
        Some(extra) => Err(extra.error(format!("the list goes on after the last of the {count} vertices"))),
        None => Ok(()),
    }
}
