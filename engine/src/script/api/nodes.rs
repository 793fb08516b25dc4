//! Making nodes, the tree, and where nodes are.

use crate::script::Script;
use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::script::modules::path_inside;
use crate::script::roll::Roll;
use crate::{Affine2, Color, Director, Id, Node, Rect, Vec2};
use mlua::{Function, Table, Value};

type NodeBuilder = crate::NodeBuilder<AnyVisual>;
type Retained = crate::Retained;

/// Scripts can add no node while the game has this many.
const MAX_NODES: usize = 1_000_000;
/// The limit on nodes covers a visual of up to this size. A larger one counts as memory.
const SMALL_VISUAL: usize = 64;

object!(Retained: unique);

pub(super) fn declare(api: &mut Api) {
    making(api);
    properties(api);
    tree(api);
    space(api);
}

/// Checks that there is room for a node.
pub(super) fn admit(d: &Director, node: &NodeBuilder) -> Fallible<()> {
    if d.tree.len() >= MAX_NODES {
        return Err(format!("the game is at the limit of {MAX_NODES} nodes for scripts").into());
    }
    let bytes = size_of_val(&*node.visual.0);
    if bytes > SMALL_VISUAL { reserve(d, bytes) } else { Ok(()) }
}

fn add(d: &mut Director, parent: Option<Id>, node: NodeBuilder) -> Fallible<Id> {
    admit(d, &node)?;
    Ok(node.visual.0.add(d, parent, node.common))
}

fn spawn(d: &mut Director, parent: Id, node: NodeBuilder, script: &str, argument: Value) -> Fallible<Id<Script>> {
    admit(d, &node)?;
    Ok(node.visual.0.spawn(d, parent, node.common, Box::new(|d, me| Script::make(d, me, script, argument)))?)
}

fn making(api: &mut Api) {
    bind!(api, Director as d {
        fn add(parent: Id, node: NodeBuilder) -> Id = add(d, Some(parent), node)?;
        fn create(node: NodeBuilder) -> Id = add(d, None, node)?;
        /// Adds a node whose behaviour is a script. Its `new` is given `argument`.
        fn spawn(parent: Id, node: NodeBuilder, script: &str, argument: Option<Value>) -> Id<Script> =
            spawn(d, parent, node, script, argument.unwrap_or_default())?;
    });
    bind!(api, Node {
        fn group() -> crate::NodeBuilder<()>;
    });
    bind!(api, NodeBuilder {
        fn at(this: Self, position: Spot) -> Self;
        fn rotation(this: Self, radians: f32) -> Self;
        fn scale(this: Self, scale: Pair) -> Self = this.scale(scale.0);
        fn anchor(this: Self, anchor: Pair) -> Self;
        fn size(this: Self, size: Pair) -> Self;
        fn color(this: Self, color: Color) -> Self;
        fn opacity(this: Self, opacity: f32) -> Self;
        fn z(this: Self, z: i32) -> Self;
        fn hidden(this: Self) -> Self;
        fn name(this: Self, name: String) -> Self;
        fn hit_box(this: Self, rect: Rect) -> Self;
        fn fixed_to_screen(this: Self) -> Self;
        fn parallax(this: Self, share: Pair) -> Self = this.parallax(share.0);
    });
}

/// The fields of every node: how each is given, how it is taken, and where it is.
macro_rules! properties {
    ($api:ident, $node:ident; $($(#[doc = $doc:literal])* $name:ident: $Out:ty, $In:ty = $place:expr;)*) => {
        entries!($api, Node, $(
            entry!(Node, [plain d], Get, [$($doc)*] $name(this: Id) -> $Out = { let $node = &d[this]; $place.into() }),
            entry!(Node, [plain d], Set, [] $name(this: Id, value: $In) = { let $node = &mut d[this]; $place = value.into() })
        ),*)
    };
}

fn properties(api: &mut Api) {
    properties! { api, node;
        position: Vec2, Spot = node.position;
        /// `position.x`, which is quicker.
        x: f32, f32 = node.position.x;
        /// `position.y`, which is quicker.
        y: f32, f32 = node.position.y;
        rotation: f32, f32 = node.rotation;
        scale: Vec2, Pair = node.scale;
        skew: Vec2, Pair = node.skew;
        anchor: Vec2, Pair = node.anchor;
        size: Vec2, Pair = node.size;
        color: Hex, Color = node.color;
        opacity: f32, f32 = node.opacity;
        z: i32, i32 = node.z;
        visible: bool, bool = node.visible;
    }
    bind!(api, Node with d {
        fn bounds(this: Id) -> Rect = d[this].bounds();
        fn rect(this: Id) -> Rect = d[this].rect();
        fn transform(this: Id) -> Affine2 = d[this].transform();
    });
}

fn tree(api: &mut Api) {
    bind!(api, Director as d {
        /// The node, unless it has been removed.
        fn get(node: Unchecked) -> Option<Id> = d.get(node.0).map(|_| node.0);
        /// The `self` of a scripted node.
        fn state(node: Id) -> Option<Table> = Vm::running(d)?.states.borrow().get(&node).cloned();
        /// Every node whose behaviour is this script.
        fn all(script: &str) -> Vec<Id> = scripted_by(d, script)?;
        /// Calls `change(node, self)` for every node whose behaviour is this script, or for each in a list. For a
        /// script, that is quicker than an update each.
        fn each_mut(nodes: Several, change: Function) = each_mut(d, nodes, &change)?;
        fn remove(node: Id);
        fn remove_children(node: Id);
        fn attach(parent: Id, child: Id) -> crate::Result<()>;
        fn detach(node: Id);
        /// Keeps a node that has no parent, for as long as a script holds the result.
        fn retain(node: Id) -> Retained;
        fn reorder(node: Id, z: i32);
        fn parent(node: Id) -> Option<Id>;
        fn children(node: Id) -> Vec<Id> = d.children(node).collect();
        fn name(node: Id) -> Option<&str>;
        fn set_name(node: Id, name: String);
        fn find(top: Id, name: &str) -> Option<Id>;
        fn notification_node() -> Id;
        fn is_running(node: Id) -> bool;
        fn is_shown(node: Id) -> bool;
    });
    bind!(api, Retained {
        fn id(this: &Self) -> Id;
    });
}

fn space(api: &mut Api) {
    bind!(api, Director as d {
        fn translate(node: Id, offset: Spot);
        fn to_world(node: Id, point: Spot) -> Vec2;
        fn to_local(node: Id, point: Vec2) -> Option<Vec2>;
        fn screen_to_world(point: Vec2) -> Vec2;
        fn world_to_screen(point: Vec2) -> Vec2;
        fn screen_to_node(node: Id, point: Vec2) -> Option<Vec2>;
        fn node_to_screen(node: Id) -> Option<Affine2>;
        fn world_transform(node: Id) -> Affine2;
        fn world_bounds(node: Id) -> Option<Rect>;
        fn world_color(node: Id) -> Option<Color>;
        fn world_hit_box(node: Id) -> Option<Rect>;
        fn set_hit_box(node: Id, rect: Option<Rect>);
        fn hit_test(node: Id, point: Vec2) -> bool;
        fn nodes_at(point: Spot) -> Vec<Id> = d.nodes_at::<Node>(point).collect();
        fn nodes_in_circle(center: Spot, radius: f32) -> Vec<Id> = d.nodes_in_circle::<Node>(center, radius).collect();
        fn nodes_in_rect(rect: Rect) -> Vec<Id> = d.nodes_in_rect::<Node>(rect).collect();
        fn draw_order() -> Vec<Id>;
    });
}

/// Many nodes: those of a script, or a list.
enum Several {
    Script(String),
    List(Table),
}

impl Typed for Several {
    const KIND: Kind = Kind::Named("string|Node[]");
}

impl FromScript for Several {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        match value {
            Value::String(_) => String::from_script(value, cx).map(Self::Script),
            Value::Table(list) => Ok(Self::List(list.clone())),
            _ => Err(expected("the path of a script, or a list of nodes", value)),
        }
    }
}

/// Reads a script's nodes, if it has had any. They include those whose state is lent, as when one of their hooks asks.
fn with_roll<R>(d: &Director, script: &str, read: impl FnOnce(&Roll) -> R) -> Fallible<Option<R>> {
    let path = path_inside(script)?;
    d.load::<crate::script::modules::Source>(&path)?;
    Ok(Vm::running(d)?.rolls.borrow().get(&path).map(read))
}

fn scripted_by(d: &Director, script: &str) -> Fallible<Vec<Id>> {
    let live = |roll: &Roll| roll.ids.iter().copied().filter(|&id| d.get(id).is_some()).collect();
    let mut ids: Vec<Id> = with_roll(d, script, live)?.unwrap_or_default();
    ids.sort_unstable();
    Ok(ids)
}

fn each_mut(d: &mut Director, nodes: Several, change: &Function) -> Fallible<()> {
    match nodes {
        Several::Script(script) => each_of_script(d, &script, change),
        Several::List(list) => each_of_list(d, &list, change),
    }
}

fn each_of_script(d: &mut Director, script: &str, change: &Function) -> Fallible<()> {
    let vm = Vm::running(d)?;
    let found = with_roll(d, script, |roll| -> mlua::Result<_> {
        let removed = roll.ids.iter().filter(|&&id| d.get(id).is_none()).map(|&id| (handle(id), true));
        Ok((roll.pairs.clone(), roll.ids.len(), vm.lua.create_table_from(removed)?, change))
    });
    let Some(arguments) = found?.transpose()? else { return Ok(()) };
    Ok(vm.enter(d, || vm.helper("each")?.call(arguments))?)
}

fn each_of_list(d: &mut Director, list: &Table, change: &Function) -> Fallible<()> {
    let vm = Vm::running(d)?;
    let node = |item: mlua::Result<Value>| Ok(Unchecked::from_script(&item?, Cx { vm: &vm, d })?.0);
    for id in list.sequence_values().map(node).collect::<Fallible<Vec<Id>>>()? {
        if d.get(id).is_some() {
            let state = vm.states.borrow().get(&id).cloned();
            vm.enter(d, || change.call::<()>((handle(id), state)))?;
        }
    }
    Ok(())
}
