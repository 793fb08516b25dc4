//! The images, meshes and hit shapes on a rig's bones, as a game describes them.

use super::super::limits::Budget;
use super::super::model::{Armature, Content, Display, Mesh};
use super::super::names::Checked;
use super::bending::{bind_by_weights, bind_to_nearest, grid};
use super::{check_finite, within};
use crate::{Affine2, Color, Image, IntoScale, Rect, Vec2, Vertex};
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
enum Form {
    Image(Image),
    Mesh(Image, Vec<Vertex>, Vec<[u32; 3]>),
    Shape(Vec<Vec2>),
}

#[derive(Clone, Debug)]
enum Binding {
    Rigid,
    Nearest(Vec<String>),
    Weights(Vec<Vec<(String, f32)>>),
}

/// An image, a mesh or a hit shape on a bone of a rig that is built in code. It is placed in the bone's space.
#[derive(Clone, Debug)]
#[must_use = "a part is only made when this is given to `RigBuilder::part`"]
pub struct Part {
    bone: String,
    name: Option<String>,
    form: Form,
    others: Vec<(String, Image)>,
    binding: Binding,
    position: Vec2,
    rotation: f32,
    scale: Vec2,
    anchor: Vec2,
    color: Color,
    is_additive: bool,
}

impl Part {
    /// An image, with its middle at the start of `bone`.
    pub fn image(bone: impl Into<String>, image: Image) -> Self {
        Self::new(bone.into(), Form::Image(image))
    }

    /// An image laid over `triangles`, each of which gives three indices into `vertices`.
    pub fn mesh(bone: impl Into<String>, image: Image, vertices: &[Vertex], triangles: &[[u32; 3]]) -> Self {
        Self::new(bone.into(), Form::Mesh(image, vertices.to_vec(), triangles.to_vec()))
    }

    /// A polygon that is not drawn, for [`Skeleton::slot_at`](crate::Skeleton::slot_at) to find.
    pub fn hit_shape(bone: impl Into<String>, corners: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self::new(bone.into(), Form::Shape(corners.into_iter().map(Into::into).collect()))
    }

    fn new(bone: String, form: Form) -> Self {
        Self {
            bone,
            name: None,
            form,
            others: Vec::new(),
            binding: Binding::Rigid,
            position: Vec2::ZERO,
            rotation: 0.0,
            scale: Vec2::ONE,
            anchor: Vec2::splat(0.5),
            color: Color::WHITE,
            is_additive: false,
        }
    }

    /// Names its slot, and its display in that. The default is the bone's name, with a number from the second on: `arm 2`.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Sets where its anchor lies.
    pub fn at(self, position: impl Into<Vec2>) -> Self {
        Self { position: position.into(), ..self }
    }

    /// Sets its turn about its anchor, in radians, anticlockwise.
    pub fn rotation(self, radians: f32) -> Self {
        Self { rotation: radians, ..self }
    }

    /// Sets its scale: one factor, or one for each axis.
    pub fn scale(self, scale: impl IntoScale) -> Self {
        Self { scale: scale.into_scale(), ..self }
    }

    /// Sets the point of an image that lies at its position: (0, 0) is the bottom left, (1, 1) the top right.
    pub fn anchor(self, anchor: impl Into<Vec2>) -> Self {
        Self { anchor: anchor.into(), ..self }
    }

    /// Sets the tint of its slot at rest.
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Has it add its light to what is behind.
    pub fn additive(self) -> Self {
        Self { is_additive: true, ..self }
    }

    /// Gives its slot another display, which [`Timeline::show`](super::Timeline::show) or
    /// [`Skeleton::set_display`](crate::Skeleton::set_display) can put in its place.
    pub fn display(mut self, name: impl Into<String>, image: Image) -> Self {
        self.others.push((name.into(), image));
        self
    }

    /// Has it bend with `bones`, as a tail does. Each vertex follows the two that are nearest at rest. An image is cut
    /// into a mesh for this.
    pub fn bend(self, bones: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { binding: Binding::Nearest(bones.into_iter().map(Into::into).collect()), ..self }
    }

    /// Binds a mesh to bones. For each vertex, it takes the bones that move it, with weights that add up to 1.
    pub fn weights<'a>(self, weights: impl IntoIterator<Item = impl IntoIterator<Item = (&'a str, f32)>>) -> Self {
        let owned =
            weights.into_iter().map(|own| own.into_iter().map(|(bone, weight)| (bone.into(), weight)).collect());
        Self { binding: Binding::Weights(owned.collect()), ..self }
    }
}

/// Adds the slots, and the one skin. `rest` is where the bones are at rest.
pub(super) fn add_all(parts: &[Part], rest: &[Affine2], armature: &mut Armature, budget: &mut Budget) -> Checked<()> {
    let mut unnamed = BTreeMap::new();
    for part in parts {
        let name = part.name.clone().unwrap_or_else(|| {
            let count = unnamed.entry(&part.bone).and_modify(|count| *count += 1).or_insert(1);
            if *count == 1 { part.bone.clone() } else { format!("{} {count}", part.bone) }
        });
        let bone = within("part", &name, armature.names.bones.find(&part.bone))?;
        armature.add_slot(&name, bone, 0.0, part.color, part.is_additive)?;
    }
    let skin = armature.add_skin("default", budget)?;
    for (slot, part) in parts.iter().enumerate() {
        let name = armature.names.slots.name(slot).to_owned();
        let bone = rest[armature.slots[slot].bone];
        let mut displays = vec![within("part", &name, part.first_display(&name, bone, rest, armature, budget))?];
        displays.extend(part.others.iter().map(|(name, image)| part.image_display(name, image)));
        armature.set_displays(skin, slot, displays);
    }
    Ok(())
}

impl Part {
    fn transform(&self) -> Affine2 {
        Affine2::from_scale_angle_translation(self.scale, self.rotation, self.position)
    }

    fn image_display(&self, name: &str, image: &Image) -> Display {
        let transform = self.transform() * Affine2::from_translation((0.5 - self.anchor) * image.size());
        Display { name: name.to_owned(), transform, content: Content::image(image.clone()) }
    }

    fn first_display(
        &self,
        name: &str,
        bone: Affine2,
        rest: &[Affine2],
        armature: &mut Armature,
        budget: &mut Budget,
    ) -> Checked<Display> {
        let transform = self.transform();
        check_finite(transform.is_finite() && self.anchor.is_finite())?;
        let display = |content| Display { name: name.to_owned(), transform, content };
        let (image, mut mesh) = match (&self.form, &self.binding) {
            (Form::Shape(corners), _) => return Ok(display(Content::Shape(corners.clone()))),
            (Form::Image(image), Binding::Rigid) => return Ok(self.image_display(name, image)),
            (Form::Image(image), _) => (image, grid(Rect::new(-self.anchor * image.size(), image.size()))?),
            (Form::Mesh(image, vertices, triangles), _) => {
                check_finite(vertices.iter().all(|vertex| vertex.position.is_finite() && vertex.uv.is_finite()))?;
                let (positions, uvs) = vertices.iter().map(|vertex| (vertex.position, vertex.uv)).unzip();
                (image, Mesh::new(positions, uvs, triangles.clone())?)
            }
        };
        match &self.binding {
            Binding::Rigid => {}
            Binding::Nearest(bones) => bind_to_nearest(&mut mesh, bones, bone * transform, rest, armature)?,
            Binding::Weights(weights) => bind_by_weights(&mut mesh, weights, bone * transform, rest, armature)?,
        }
        armature.meshes.push(mesh);
        armature.mesh_content(armature.meshes.len() - 1, image.clone(), false, budget).map(display)
    }
}
