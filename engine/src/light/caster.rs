//! Keeping the pieces of a node's occluder in step with the node.

use super::outline::Outline;
use super::placed::{Piece, Standing};
use super::stage::Worlds;
use super::trace::Tracings;
use crate::base::Rect;
use crate::draw::flipped;
use crate::tree::{Id, Tree};
use crate::visual::{Figure, Path, Shape, Sprite, SpriteMode};
use glam::{Affine2, Vec2};
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

static UNIT_BOX: LazyLock<Arc<Outline>> = LazyLock::new(|| Arc::new(Outline::filled(&Path::rect(Rect::UNIT, 0.0))));

/// Names one piece of a map's occluder: a layer, and a column and a row of pieces.
pub(crate) type WallKey = [i32; 3];

/// The occluder of a map, whose nodes belong to a layer above this one.
pub(crate) trait Walls {
    /// Reports each piece that has changed since the last call, in the space of the node `map`.
    fn update(&mut self, tree: &Tree, map: u32, changed: &mut dyn FnMut(WallKey, Outline));

    /// The nodes besides the map whose changes matter, as of the last update.
    fn nodes(&self) -> &[Id];
}

pub(super) enum Source {
    Fixed(Arc<Outline>),
    /// The node's visual. For a shape, this has what was last made of it.
    Visual(Option<(Figure, bool, Rect, Arc<Outline>)>),
    #[cfg_attr(not(feature = "tiled"), allow(dead_code, reason = "only maps have walls"))]
    Walls(Box<dyn Walls>),
}

struct Part {
    outline: Arc<Outline>,
    /// Its key in the caster's world.
    piece: Option<u32>,
}

/// A node that has an occluder.
pub(super) struct Caster {
    pub source: Source,
    parts: BTreeMap<WallKey, Part>,
    /// The world that its parts are in, their transform to that, and their view layers.
    place: Option<(Id, Affine2, u32)>,
}

impl Caster {
    pub fn new(source: Source) -> Self {
        Self { source, parts: BTreeMap::new(), place: None }
    }

    /// Takes its pieces out of their world.
    pub fn withdraw(&mut self, worlds: &mut Worlds) {
        let Some((root, ..)) = self.place.take() else { return };
        for key in self.parts.values_mut().filter_map(|part| part.piece.take()) {
            worlds.change_pieces(root).remove(key);
        }
        worlds.tidy(root);
    }

    pub fn update(&mut self, tree: &Tree, index: u32, worlds: &mut Worlds, tracings: &mut Tracings) {
        let standing = Standing::of(tree, index).filter(|standing| standing.space.is_plain());
        if standing.map(|standing| standing.root) != self.place.map(|(root, ..)| root) {
            self.withdraw(worlds);
        }
        let Some(Standing { root, mut transform, layers, .. }) = standing else { return };
        let is_wall = matches!(self.source, Source::Walls(_));
        let mut changed: smallvec::SmallVec<[WallKey; 4]> = smallvec::SmallVec::new();
        let mut set = |key: WallKey, outline: Arc<Outline>| match self.parts.get_mut(&key) {
            Some(part) if Arc::ptr_eq(&part.outline, &outline) => {}
            Some(part) => {
                part.outline = outline;
                changed.push(key);
            }
            None => {
                self.parts.insert(key, Part { outline, piece: None });
                changed.push(key);
            }
        };
        match &mut self.source {
            Source::Fixed(outline) => set([0; 3], outline.clone()),
            Source::Visual(made) => {
                let (outline, to_node) = of_visual(tree, index, made, tracings);
                transform *= to_node;
                set([0; 3], outline);
            }
            Source::Walls(walls) => walls.update(tree, index, &mut |key, outline| set(key, Arc::new(outline))),
        }
        if self.place.replace((root, transform, layers)) != Some((root, transform, layers)) {
            changed.clear();
            changed.extend(self.parts.keys().copied());
        }
        for key in changed {
            if let Some(part) = self.parts.get_mut(&key) {
                part.file(worlds, root, transform, layers, is_wall);
            }
        }
        worlds.tidy(root);
    }
}

impl Part {
    fn file(&mut self, worlds: &mut Worlds, root: Id, transform: Affine2, layers: u32, is_wall: bool) {
        let stamp = worlds.next_stamp();
        let pieces = worlds.change_pieces(root);
        if self.outline.edges.is_empty() || !transform.matrix2.determinant().is_normal() {
            if let Some(key) = self.piece.take() {
                pieces.remove(key);
            }
            return;
        }
        let near = Rect::new(transform.translation, Vec2::ZERO);
        let key = *self.piece.get_or_insert_with(|| pieces.insert(Piece::new(is_wall), near));
        pieces.get_mut(key).lay_out(&self.outline, transform, layers, stamp);
        pieces.set_bounds(key, pieces.get(key).bounds);
    }
}

/// The outline of what a node shows, and the transform from that to the node's space.
fn of_visual(
    tree: &Tree,
    index: u32,
    made: &mut Option<(Figure, bool, Rect, Arc<Outline>)>,
    tracings: &mut Tracings,
) -> (Arc<Outline>, Affine2) {
    let rect = tree.node(index).rect();
    if let Some(Some(shape)) = tree.content::<Shape>(index) {
        let (figure, is_filled) = shape.figure();
        made.take_if(|made| (&made.0, made.1, made.2) != (figure, is_filled, rect));
        let (.., outline) = made.get_or_insert_with(|| {
            let path = figure.path(rect);
            let outline = if is_filled { Outline::filled(&path) } else { Outline::stroked(&path) };
            (figure.clone(), is_filled, rect, Arc::new(outline))
        });
        return (outline.clone(), Affine2::IDENTITY);
    }
    if let Some(Some(sprite)) = tree.content::<Sprite>(index)
        && sprite.mode() == SpriteMode::Stretch
        && let Some(outline) = tracings.of(sprite.image())
    {
        return (outline, Rect::new(Vec2::ZERO, sprite.image().size()).onto(flipped(rect, sprite.flip())));
    }
    (UNIT_BOX.clone(), Rect::UNIT.onto(rect))
}
