//! Which nodes lie where.

use super::Director;
use crate::base::Rect;
use crate::tree::{Id, Node};
use glam::{Affine2, Vec2};
use std::any::TypeId;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;

/// The buffers of queries that are over, for the next ones.
#[derive(Default)]
pub(super) struct Spares {
    indices: Vec<u32>,
    ids: Rc<RefCell<Vec<Vec<Id>>>>,
}

/// The nodes that a query found, from front to back. It does not borrow the Director.
pub struct Found<T> {
    /// The last comes first.
    ids: Vec<Id>,
    home: Rc<RefCell<Vec<Vec<Id>>>>,
    kind: PhantomData<fn() -> T>,
}

impl<T> Iterator for Found<T> {
    type Item = Id<T>;

    fn next(&mut self) -> Option<Id<T>> {
        self.ids.pop().map(Id::typed)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.ids.len(), Some(self.ids.len()))
    }
}

impl<T> ExactSizeIterator for Found<T> {}

impl<T> Drop for Found<T> {
    fn drop(&mut self) {
        self.ids.clear();
        self.home.borrow_mut().push(std::mem::take(&mut self.ids));
    }
}

/// Whether `rect` meets the parallelogram that `shape` makes of the unit square: no side of either divides them.
fn meets(shape: Affine2, rect: Rect) -> bool {
    let upright = shape.matrix2.x_axis.y == 0.0 && shape.matrix2.y_axis.x == 0.0;
    let bounds = Rect::UNIT.transformed(shape);
    if !bounds.touches(rect) {
        return false;
    }
    // Cutting the rectangle down first keeps an infinite one out of the arithmetic.
    upright
        || Rect { min: rect.min.max(bounds.min), max: rect.max.min(bounds.max) }
            .transformed(shape.inverse())
            .touches(Rect::UNIT)
}

fn within(shape: Affine2, center: Vec2, radius: f32) -> bool {
    let corners = Rect::UNIT.corners().map(|corner| shape.transform_point2(corner) - center);
    let reaches = |side: usize| {
        let (from, along) = (corners[side], corners[(side + 1) % 4] - corners[side]);
        (from + along * (-from.dot(along) / along.length_squared()).clamp(0.0, 1.0)).length_squared() <= radius * radius
    };
    radius >= 0.0 && ((0..4).any(reaches) || meets(shape, Rect::new(center, Vec2::ZERO)))
}

/// # Queries
impl Director {
    /// The nodes of the running scene whose box lies on a point of the world, and whose state or visual
    /// is a `T`. With [`Node`], that is all of them.
    ///
    /// That is its [hit box](Self::set_hit_box), if it has one. A box counts as it is turned and scaled, visible or not. What is fixed to the screen is left out. The cost
    /// follows the number of nodes nearby, and of those that have changed since the last query.
    ///
    /// ```
    /// # use proscenium::prelude::*;
    /// struct Enemy;
    /// impl Behavior for Enemy {}
    ///
    /// fn explode(d: &mut Director, at: Vec2) {
    ///     for enemy in d.nodes_in_circle::<Enemy>(at, 40.0) {
    ///         d.remove(enemy);
    ///     }
    /// }
    /// ```
    pub fn nodes_at<T: 'static>(&mut self, point: impl Into<Vec2>) -> Found<T> {
        self.nodes_in_rect(Rect::new(point, Vec2::ZERO))
    }

    /// The nodes of the running scene whose box touches a rectangle of the world, and whose state or visual is a `T`.
    /// [`nodes_at`](Self::nodes_at) says which boxes count.
    pub fn nodes_in_rect<T: 'static>(&mut self, rect: Rect) -> Found<T> {
        self.search(rect, |shape| meets(shape, rect))
    }

    /// The nodes of the running scene whose box touches a circle of the world, and whose state or visual is a `T`.
    /// [`nodes_at`](Self::nodes_at) says which boxes count.
    pub fn nodes_in_circle<T: 'static>(&mut self, center: impl Into<Vec2>, radius: f32) -> Found<T> {
        let center = center.into();
        self.search(Rect::new(center, Vec2::ZERO).grow(radius), |shape| within(shape, center, radius))
    }

    /// Has queries find a node by a rectangle of its own space, whose origin is its anchor, in place of the box of its
    /// picture. `None` goes back to that. It is turned, scaled and flipped with the node. Pointers still hit the picture.
    pub fn set_hit_box(&mut self, id: Id<impl Sized>, rect: impl Into<Option<Rect>>) {
        if let Some(index) = self.tree.live(id) {
            self.tree.set_hit_box(index, rect.into());
        }
    }

    /// The smallest upright rectangle of the world around a node's [hit box](Self::set_hit_box), or around its own box
    /// if it has none.
    pub fn world_hit_box(&self, id: Id<impl Sized>) -> Option<Rect> {
        let index = self.tree.live(id)?;
        Some(self.tree.hit_box(index).transformed(self.tree.world_transform(index)))
    }

    fn search<T: 'static>(&mut self, area: Rect, test: impl Fn(Affine2) -> bool) -> Found<T> {
        let any = TypeId::of::<T>() == TypeId::of::<Node>();
        let spares = &mut self.spares;
        let scene = self.scenes.current.or(self.scenes.stack.last().copied());
        if let Some(list) = scene.and_then(|scene| self.tree.list_of(scene.index())) {
            self.tree.in_order().search(&mut self.resources, list, area, &mut spares.indices, |tree, node, shape| {
                (any || tree.content::<T>(node).is_some()) && test(shape)
            });
        }
        let mut ids = spares.ids.borrow_mut().pop().unwrap_or_default();
        ids.extend(spares.indices.drain(..).rev().map(|node| self.tree.id(node)));
        Found { ids, home: spares.ids.clone(), kind: PhantomData }
    }
}
