//! Building nodes from Lua, and their fields.

use super::classes::Class;
use super::values::{Handle, Hex, Pair, Wrapped, held};
use super::vm::director;
use crate::asset::Font;
use crate::base::{Error, Result};
use crate::director::Director;
use crate::tree::{Id, Node};
use crate::visual::{Camera, Common, Label, NodeBuilder, Shape, Sprite};
use mlua::{FromLua, IntoLua, MetaMethod, UserDataFields, UserDataMethods, UserDataRegistry, Value};
use std::convert::identity;

/// Scripts can add no node while the game has this many.
const MAX_NODES: usize = 1_000_000;

#[derive(Clone)]
enum Visual {
    Group,
    Sprite(Sprite),
    Label(Box<Label>),
    Shape(Box<Shape>),
    Camera(Camera),
}

type Builder = NodeBuilder<Visual>;

fn builder<V>(NodeBuilder { visual, common }: NodeBuilder<V>, wrap: impl FnOnce(V) -> Visual) -> Wrapped<Builder> {
    Wrapped(NodeBuilder { visual: wrap(visual), common })
}

/// Runs `$work` with `$node` as the builder of the right type.
macro_rules! typed {
    ($builder:expr, $node:ident => $work:expr) => {{
        fn with<V>(visual: V, common: Common) -> NodeBuilder<V> {
            NodeBuilder { visual, common }
        }
        let NodeBuilder { visual, common }: Builder = $builder;
        match visual {
            Visual::Group => {
                let $node = with((), common);
                $work
            }
            Visual::Sprite(visual) => {
                let $node = with(visual, common);
                $work
            }
            Visual::Label(visual) => {
                let $node = with(*visual, common);
                $work
            }
            Visual::Shape(visual) => {
                let $node = with(*visual, common);
                $work
            }
            Visual::Camera(visual) => {
                let $node = with(visual, common);
                $work
            }
        }
    }};
}

fn make_room(d: &Director) -> Result<()> {
    if d.tree.len() < MAX_NODES {
        Ok(())
    } else {
        Err(Error::Invalid(format!("the game is at the limit of {MAX_NODES} nodes for scripts")))
    }
}

pub(super) fn install(d: &Class) -> mlua::Result<()> {
    let lua = d.lua;
    Class::of::<Id>(lua, "Node", fields)?.add("group", |()| builder(Node::group(), |()| Visual::Group))?;
    Class::new(lua, "Sprite")?.add("new", |Wrapped(image)| builder(Sprite::new(image), Visual::Sprite))?;
    Class::new(lua, "Label")?
        .add("new", |text: String| builder(Label::new(text), |label| Visual::Label(label.into())))?;
    Class::new(lua, "Camera")?.add("new", |()| builder(Camera::new(), Visual::Camera))?;
    let shapes = Class::new(lua, "Shape")?;
    let shape = |shape: NodeBuilder<Shape>| builder(shape, |shape| Visual::Shape(shape.into()));
    shapes.add("rect", move |Pair(size)| shape(Shape::rect(size)))?;
    shapes.add("circle", move |radius| shape(Shape::circle(radius)))?;
    shapes.add("polygon", move |points: Vec<Pair>| shape(Shape::polygon(points.into_iter().map(|point| point.0))))?;
    builders(&Class::of::<Builder>(lua, "NodeBuilder", |_| {})?)?;

    d.door("add", |d, (Handle(parent), Wrapped(node))| {
        make_room(d).map(|()| Handle(typed!(node, node => d.add(parent, node).untyped())))
    })?;
    d.door("spawn", |d, (Handle(parent), Wrapped(node), path, argument): (_, _, String, Value)| {
        let new = |d: &mut Director, me| super::Script::make(d, me, &path, argument);
        make_room(d).and_then(|()| typed!(node, node => d.spawn(parent, node, new))).map(|id| Handle(id.untyped()))
    })
}

fn builders(class: &Class) -> mlua::Result<()> {
    class.add("at", |(Wrapped(node), Pair(position))| Wrapped(Builder::at(node, position)))?;
    class.add("rotation", |(Wrapped(node), radians)| Wrapped(Builder::rotation(node, radians)))?;
    class.add("scale", |(Wrapped(node), Pair(scale))| Wrapped(Builder::scale(node, scale)))?;
    class.add("anchor", |(Wrapped(node), Pair(anchor))| Wrapped(Builder::anchor(node, anchor)))?;
    class.add("size", |(Wrapped(node), Pair(size))| Wrapped(Builder::size(node, size)))?;
    class.add("color", |(Wrapped(node), Hex(color))| Wrapped(Builder::color(node, color)))?;
    class.add("opacity", |(Wrapped(node), opacity)| Wrapped(Builder::opacity(node, opacity)))?;
    class.add("z", |(Wrapped(node), z)| Wrapped(Builder::z(node, z)))?;
    class.add("hidden", |Wrapped(node)| Wrapped(Builder::hidden(node)))?;
    class.add("name", |(Wrapped(node), name): (_, String)| Wrapped(Builder::name(node, name)))?;
    class.add("fixed_to_screen", |Wrapped(node)| Wrapped(Builder::fixed_to_screen(node)))?;
    fn label(Wrapped(mut node): Wrapped<Builder>, change: impl FnOnce(&mut Label)) -> mlua::Result<Wrapped<Builder>> {
        let Visual::Label(label) = &mut node.visual else { return Err(mlua::Error::runtime("only a label has this")) };
        change(label);
        Ok(Wrapped(node))
    }
    class.add_raw("font_size", |_, (node, size)| label(node, |label| label.set_font_size(size)))?;
    class.add_raw("font", |_, (node, Wrapped::<Font>(font))| label(node, |label| label.set_font(font)))?;
    class.add_raw("wrap", |_, (node, width): (_, f32)| label(node, |label| label.set_wrap(width)))?;
    class.add_raw("follow", |_, (Wrapped::<Builder>(mut node), Handle(quarry))| {
        let Visual::Camera(camera) = &mut node.visual else {
            return Err(mlua::Error::runtime("only a camera has this"));
        };
        camera.follow = Some(quarry);
        Ok(Wrapped(node))
    })
}

fn fields(node: &mut UserDataRegistry<Id>) {
    fn field<T: Copy + 'static, L: FromLua + IntoLua + 'static>(
        node: &mut UserDataRegistry<Id>,
        name: &str,
        place: fn(&mut Node) -> &mut T,
        wrap: fn(T) -> L,
        unwrap: fn(L) -> T,
    ) {
        // Reading from a copy leaves the node unmarked.
        node.add_field_method_get(name, move |lua, &id| {
            director(lua, |d| Ok(wrap(*place(&mut d[held(d, id)?].clone()))))
        });
        node.add_field_method_set(name, move |lua, &mut id, value| {
            director(lua, |d| held(d, id).map(|id| *place(&mut d[id]) = unwrap(value)))
        });
    }
    field(node, "position", |node| &mut node.position, Pair, |pair| pair.0);
    field(node, "scale", |node| &mut node.scale, Pair, |pair| pair.0);
    field(node, "skew", |node| &mut node.skew, Pair, |pair| pair.0);
    field(node, "anchor", |node| &mut node.anchor, Pair, |pair| pair.0);
    field(node, "size", |node| &mut node.size, Pair, |pair| pair.0);
    field(node, "color", |node| &mut node.color, Hex, |hex| hex.0);
    field(node, "x", |node| &mut node.position.x, identity, identity);
    field(node, "y", |node| &mut node.position.y, identity, identity);
    field(node, "rotation", |node| &mut node.rotation, identity, identity);
    field(node, "opacity", |node| &mut node.opacity, identity, identity);
    field(node, "z", |node| &mut node.z, identity, identity);
    field(node, "visible", |node| &mut node.visible, identity, identity);
    node.add_meta_method(MetaMethod::ToString, |_, id, ()| Ok(format!("{id:?}")));
}
