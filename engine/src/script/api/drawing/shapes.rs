//! Shapes, their paths and paints, and meshes.

use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::{Color, Director, Image, Mesh, NodeBuilder, Paint, Path, Rect, Shape, Vec2, Vertex};
use mlua::Value;

/// What a shape is taken to need for each point of its path, with the triangles that come of it.
const POINT_BYTES: usize = 256;

object!(Path: eq);
object!(Vertex: eq);

impl Class for Paint {
    const NAME: &'static str = "Paint";
}

impl Typed for Paint {
    const KIND: Kind = Kind::Alias("AnyPaint", "Paint|AnyColor");
}

impl FromScript for Paint {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let gradient = Borrowed::<Self>::from_script(value, cx).map(|paint| *paint);
        let paint = gradient.or_else(|_| Color::from_script(value, cx).map(Self::Solid));
        paint.map_err(|_| expected("a colour, or a Paint such as `Paint.linear(...)`", value))
    }
}

impl IntoScript for Paint {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        Object::wrap(self, vm)
    }
}

/// The triangles of a mesh, each as three places in its list of vertices.
pub(in crate::script::api) struct Triangles(Vec<[Index; 3]>);

impl Triangles {
    pub fn among(self, vertices: &[Vertex]) -> Fallible<Vec<[u32; 3]>> {
        for &place in self.0.as_flattened() {
            check_vertex(place, vertices)?;
        }
        Ok(self.0.into_iter().map(|corners| corners.map(|Index(index)| index as u32)).collect())
    }
}

impl Typed for Triangles {
    const KIND: Kind = <Vec<[Index; 3]>>::KIND;
}

impl FromScript for Triangles {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        Vec::from_script(value, cx).map(Self)
    }
}

fn check_vertex(Index(index): Index, vertices: &[Vertex]) -> Fallible<usize> {
    if index < vertices.len() {
        return Ok(index);
    }
    Err(format!("there is no vertex {} in a mesh that has {}", index + 1, vertices.len()).into())
}

fn new_mesh(image: Image, vertices: Vec<Vertex>, triangles: Triangles) -> Fallible<NodeBuilder<Mesh>> {
    let triangles = triangles.among(&vertices)?;
    Ok(Mesh::new(image, vertices, triangles)?)
}

fn vertex_at(mesh: &mut Mesh, place: Index) -> Fallible<&mut Vertex> {
    let vertices = mesh.vertices_mut();
    Ok(&mut vertices[check_vertex(place, vertices)?])
}

fn set_vertex(mesh: &mut Mesh, place: Index, position: Vec2, uv: Option<Vec2>) -> Fallible<()> {
    let vertex = vertex_at(mesh, place)?;
    *vertex = Vertex::new(position, uv.unwrap_or(vertex.uv));
    Ok(())
}

/// Charges what is made with so many more points.
fn grown<T>(d: &Director, points: usize, made: T) -> Fallible<T> {
    reserve(d, points.saturating_mul(POINT_BYTES)).map(|()| made)
}

pub(super) fn declare(api: &mut Api) {
    shapes(api);
    paths(api);
    meshes(api);
}

fn shapes(api: &mut Api) {
    bind!(api, Shape with d {
        fn new(path: Path) -> NodeBuilder<Self>;
        fn rect(size: Pair) -> NodeBuilder<Self>;
        fn rounded_rect(size: Pair, radius: f32) -> NodeBuilder<Self>;
        fn circle(radius: f32) -> NodeBuilder<Self>;
        fn polygon(points: Vec<Spot>) -> NodeBuilder<Self>;
        fn line(points: Vec<Vec2>, width: f32) -> NodeBuilder<Self> =
            grown(d, points.len(), Shape::line(points, width))?;
    });
    bind!(api, builder Shape as shape {
        /// Fills the shape with a colour or a gradient, in place of white. With nil it has no fill.
        fn fill(paint: Option<Paint>) = shape.fill(paint.unwrap_or(Color::TRANSPARENT.into()));
        fn stroke(paint: Paint, width: f32);
        fn round_stroke();
    });
    bind!(api, node mut Shape as shape {
        fn set_path(path: Path);
        /// Changes the colour or gradient that fills the shape. With nil it has no fill.
        fn set_fill(paint: Option<Paint>) = shape.set_fill(paint.unwrap_or(Color::TRANSPARENT.into()));
        fn set_stroke(paint: Paint, width: f32);
        fn set_round_stroke(round: bool);
    });
    bind!(api, Paint {
        /// From the colour `first` at one point of the node to `last` at another.
        fn linear(from: Vec2, to: Vec2, first: Color, last: Color) -> Self = Self::Linear([(from, first), (to, last)]);
        /// From the colour `inner` at a point of the node to `outer` at this radius.
        fn radial(center: Vec2, radius: f32, inner: Color, outer: Color) -> Self =
            Self::Radial(center, radius, [inner, outer]);
    });
}

fn paths(api: &mut Api) {
    bind!(api, Path with d {
        fn new(start: Vec2) -> Self;
        fn through(points: Vec<Vec2>) -> Self = grown(d, points.len(), Path::through(points))?;
        fn rect(rect: Rect, radius: Option<f32>) -> Self = Path::rect(rect, radius.unwrap_or(0.0));
        fn ellipse(rect: Rect) -> Self;
        fn move_to(this: Self, to: Vec2) -> Self = grown(d, 1, this.move_to(to))?;
        fn line_to(this: Self, to: Vec2) -> Self = grown(d, 1, this.line_to(to))?;
        fn quad_to(this: Self, control: Vec2, to: Vec2) -> Self = grown(d, 3, this.quad_to(control, to))?;
        fn cubic_to(this: Self, first: Vec2, second: Vec2, to: Vec2) -> Self =
            grown(d, 3, this.cubic_to(first, second, to))?;
        fn close(this: Self) -> Self = grown(d, 1, this.close())?;
    });
}

fn meshes(api: &mut Api) {
    bind!(api, Vertex {
        fn new(position: Vec2, uv: Vec2) -> Self;
    });
    fields!(api, fixed Vertex { position: Vec2, uv: Vec2 });
    bind!(api, Mesh {
        /// A node that draws `triangles`, each of which is three places in `vertices`, counted from 1.
        fn new(image: Image, vertices: Vec<Vertex>, triangles: Triangles) -> NodeBuilder<Self> =
            new_mesh(image, vertices, triangles)?;
    });
    bind!(api, node mut Mesh as mesh {
        /// How many vertices it has.
        fn vertex_count() -> usize = mesh.vertices_mut().len();
        /// A copy of one of its vertices.
        fn vertex(place: Index) -> Vertex = *vertex_at(mesh, place)?;
        /// Moves one of its vertices, and with `uv` also changes what that shows.
        fn set_vertex(place: Index, position: Vec2, uv: Option<Vec2>) = set_vertex(mesh, place, position, uv)?;
    });
}
