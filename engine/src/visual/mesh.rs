//! Textured triangles.

use super::NodeBuilder;
use crate::asset::Image;
use crate::base::{Color, Error, Result};
use crate::draw::{Canvas, Vertex};
use crate::drawable::{Drawable, Owner};

/// An image laid over triangles, which can be bent by moving their corners.
#[derive(Clone, Debug)]
pub struct Mesh {
    image: Image,
    vertices: Vec<Vertex>,
    triangles: Vec<[u32; 3]>,
}

impl Mesh {
    /// A node that draws `triangles`, each of which gives three indices into `vertices`.
    pub fn new(image: Image, vertices: Vec<Vertex>, triangles: Vec<[u32; 3]>) -> Result<NodeBuilder<Self>> {
        if let Some(index) = triangles.as_flattened().iter().find(|&&index| index as usize >= vertices.len()) {
            return Err(Error::Invalid(format!(
                "a triangle names vertex {index} of a mesh that has {}",
                vertices.len()
            )));
        }
        Ok(NodeBuilder::of(Self { image, vertices, triangles }))
    }

    /// The corners, to move.
    pub fn vertices_mut(&mut self) -> &mut [Vertex] {
        &mut self.vertices
    }
}

impl Owner for Mesh {
    type State = ();
}

impl Drawable for Mesh {
    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.mesh(&self.image, &self.vertices, &self.triangles, Color::WHITE);
    }
}
