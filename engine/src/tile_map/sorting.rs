//! Sorting a game's nodes by y among the tiles of some layers.
//!
//! The game gets a node, the host, whose children are sorted by y. The layers and their objects stay where they are in
//! the tree, and draw [`among`](crate::Canvas::among) those children.

use super::pieces::TileObject;
use super::{TileLayer, TileMap};
use crate::tiled::{Layer, LayerKind, Properties};
use crate::{Director, Id, Node, Result};
use glam::Vec2;

/// Layers that sort together.
#[derive(Clone)]
pub(super) struct Sort {
    names: Vec<String>,
    host: Id,
}

/// What a layer or a tile object is told when it is sorted.
#[derive(Clone, Copy)]
pub(super) struct Among {
    pub host: Id,
    /// What the properties of the layer and its groups add to each foot.
    pub foot: f32,
}

/// How many pixels above its usual place a tile, an object or a layer has its foot.
pub(super) fn foot_of(properties: &Properties) -> f32 {
    properties.number("foot").map(|foot| foot as f32).filter(|foot| foot.is_finite()).unwrap_or(0.0)
}

/// A node, its parent, and so on.
fn lineage(d: &Director, node: Id) -> impl Iterator<Item = Id> {
    std::iter::successors(Some(node), |&node| d.parent(node))
}

/// The layers that are still in a map, each with its node.
struct Layers<'a>(Vec<(&'a Layer, Id)>);

impl<'a> Layers<'a> {
    fn of(d: &Director, map: &'a TileMap, id: Id<TileMap>) -> Self {
        Self(map.layers().filter(|&(_, node)| lineage(d, node).any(|above| above == id)).collect())
    }

    fn named(&self, name: &str) -> Result<Id> {
        self.0.iter().find(|(layer, _)| layer.name == name).map(|&(_, node)| node).ok_or_else(|| {
            let known: Vec<&str> = self.0.iter().map(|(layer, _)| layer.name.as_str()).collect();
            format!("the map has no layer {name:?}; its layers are {known:?}").into()
        })
    }

    /// The nodes of those layers of a sort that the map still has.
    fn tops_of(&self, sort: &Sort) -> Vec<Id> {
        sort.names.iter().filter_map(|name| self.named(name).ok()).collect()
    }

    /// The layers of tiles or objects that are one of `tops` or lie within one, from back to front.
    fn within(&self, d: &Director, tops: &[Id]) -> Vec<(&'a Layer, Id)> {
        let can_sort = |layer: &Layer| matches!(layer.kind, LayerKind::Tiles(_) | LayerKind::Objects(_));
        let is_within = |node: Id| lineage(d, node).any(|above| tops.contains(&above));
        self.0.iter().copied().filter(|&(layer, node)| can_sort(layer) && is_within(node)).collect()
    }

    /// The layer whose node this is, and the groups around it, as far as they lie below `top`.
    fn up_to(&self, d: &Director, node: Id, top: Id) -> impl Iterator<Item = (&'a Layer, Id)> {
        let below = lineage(d, node).take_while(move |&above| above != top);
        below.filter_map(|above| self.0.iter().copied().find(|&(_, node)| node == above))
    }
}

pub(crate) fn sort_layers_by_y(d: &mut Director, map: Id<impl Sized>, names: &[&str]) -> Result<Id> {
    let not_a_map = || format!("{map:?} is not a TileMap");
    let id = d.cast::<TileMap>(map).ok_or_else(not_a_map)?;
    let mut map = d.content(id).ok_or_else(not_a_map)?.clone();
    map.sorts.retain(|sort| d.get(sort.host).is_some());
    if let Some(sort) = map.sorts.iter().find(|sort| sort.names == names) {
        return Ok(sort.host);
    }
    let host = add_host(d, &map, id, names)?;
    let sort = Sort { names: names.iter().map(|&name| name.into()).collect(), host };
    sort.apply(d, &map, id);
    map.sorts.push(sort);
    if let Some(shown) = d.content_mut(id) {
        shown.sorts = map.sorts;
    }
    Ok(host)
}

/// Makes the node in which some layers sort, in the innermost group around them all, unless they cannot.
fn add_host(d: &mut Director, map: &TileMap, id: Id<TileMap>, names: &[&str]) -> Result<Id> {
    let layers = Layers::of(d, map, id);
    let tops = names.iter().map(|name| layers.named(name)).collect::<Result<Vec<Id>>>()?;
    let members = layers.within(d, &tops);
    let &(_, first) = members.first().ok_or("name at least one layer of tiles or objects to sort by y")?;

    let taken: Vec<Id> = map.sorts.iter().flat_map(|sort| layers.tops_of(sort)).collect();
    if let Some((layer, _)) = members.iter().find(|&&(_, node)| lineage(d, node).any(|above| taken.contains(&above))) {
        return Err(format!("the layer {:?} is sorted by y already, with other layers", layer.name).into());
    }

    let holds_all = |above: &Id| tops.iter().all(|&top| lineage(d, top).skip(1).any(|node| node == *above));
    let around = lineage(d, first).find(holds_all).unwrap_or(id.untyped());
    let parallax_of = |node: Id| {
        let shares = layers.up_to(d, node, around).map(|(layer, _)| layer.parallax);
        if map.parallax { shares.product() } else { Vec2::ONE }
    };
    let parallax = parallax_of(first);
    if let Some((layer, _)) = members.iter().find(|&&(_, node)| parallax_of(node) != parallax) {
        return Err(format!("the layer {:?} cannot sort by y with others whose parallax differs", layer.name).into());
    }

    let mut host = Node::group().name(format!("among {}", names.join(" and ")));
    if parallax != Vec2::ONE {
        // Parallax layers lie off their offsets, so as to line up as they do in the editor.
        let shift: Vec2 = layers.up_to(d, first, around).map(|(layer, node)| d[node].position - layer.offset).sum();
        host = host.parallax(parallax).at(shift);
    }
    let host = d.add(around, host);
    d.set_sort_by_y(host, true);
    Ok(host)
}

impl Sort {
    /// Tells the layers and their objects, which is needed again whenever the map has been rebuilt.
    pub fn apply(&self, d: &mut Director, map: &TileMap, id: Id<TileMap>) {
        let layers = Layers::of(d, map, id);
        let tops = layers.tops_of(self);
        for (_, node) in layers.within(d, &tops) {
            let foot = layers.up_to(d, node, id.untyped()).map(|(layer, _)| foot_of(&layer.properties)).sum();
            let among = Some(Among { host: self.host, foot });
            if let Some(layer) = d.visual_mut::<TileLayer>(node) {
                layer.among = among;
            }
            let objects: Vec<Id<TileObject>> = d.children(node).filter_map(|child| d.cast(child)).collect();
            for object in objects {
                if let Some(object) = d.content_mut(object) {
                    object.among = among;
                }
            }
        }
        self.put_host_in_front_of(d, &tops);
    }

    fn put_host_in_front_of(&self, d: &mut Director, tops: &[Id]) {
        let Some(parent) = d.parent(self.host) else { return };
        let siblings: Vec<Id> = d.children(parent).filter(|&sibling| sibling != self.host).collect();
        let holds_any = |sibling: &Id| tops.iter().any(|&top| lineage(d, top).any(|node| node == *sibling));
        let Some(front) = siblings.iter().rposition(holds_any) else { return };
        let z = d[siblings[front]].z;
        d.reorder(self.host, z);
        for &later in &siblings[front + 1..] {
            if d[later].z == z {
                d.reorder(later, z);
            }
        }
    }
}
