//! What the inspector can change in a game. Each change is recorded, so that it happens again in a replay.

use super::Director;
#[cfg(feature = "replay")]
use crate::replay::{Edit, Line};
use crate::tree::{Id, Node};

/// The one property that is the game's, and not a node's.
pub(crate) const TIME_SCALE: &str = "time scale";

/// One of a node's numbers.
pub(crate) struct Property {
    pub name: &'static str,
    #[cfg_attr(not(feature = "ui"), allow(dead_code, reason = "only the inspector reads it"))]
    pub read: fn(&Node) -> f32,
    write: fn(&mut Node, f32),
}

macro_rules! property {
    ($name:literal, $($part:ident).+) => {
        Property { name: $name, read: |node| node.$($part).+ as f32, write: |node, value| node.$($part).+ = value as _ }
    };
}

pub(crate) static PROPERTIES: [Property; 17] = [
    property!("x", position.x),
    property!("y", position.y),
    property!("scale x", scale.x),
    property!("scale y", scale.y),
    property!("width", size.x),
    property!("height", size.y),
    property!("anchor x", anchor.x),
    property!("anchor y", anchor.y),
    property!("skew x", skew.x),
    property!("skew y", skew.y),
    property!("rotation", rotation),
    property!("z", z),
    property!("red", color.r),
    property!("green", color.g),
    property!("blue", color.b),
    property!("opacity", opacity),
    Property { name: "visible", read: |node| node.visible.into(), write: |node, value| node.visible = value != 0.0 },
];

impl Director {
    /// The scenes on the stack, and then the notification node.
    pub(crate) fn tops(&self) -> impl Iterator<Item = Id> {
        self.scenes().iter().copied().chain([self.notification])
    }

    /// Sets one of a node's [`PROPERTIES`], or the [`TIME_SCALE`]. A game that was rewound goes on from here. A replay is
    /// left as it is.
    #[cfg(feature = "ui")]
    pub(crate) fn edit(&mut self, id: Id, property: &str, value: f32) {
        #[cfg(travel)]
        self.hand_over();
        if self.is_replaying() {
            return;
        }
        #[cfg(feature = "replay")]
        if let Some(way) = self.way_to(id).filter(|_| self.is_recording()) {
            return self.replay_edit(Edit(way, self.caption(id), property.into(), value));
        }
        self.set_property(id, property, value);
    }

    fn set_property(&mut self, id: Id, name: &str, value: f32) {
        if name == TIME_SCALE {
            self.set_time_scale(value);
        } else if let Some(property) = PROPERTIES.iter().find(|property| property.name == name)
            && let Some(node) = self.get_mut(id)
        {
            (property.write)(node, value);
        }
    }
}

#[cfg(feature = "replay")]
impl Director {
    /// Makes an edit and records it. New code may have moved its node, or have none such.
    pub(super) fn replay_edit(&mut self, Edit(way, caption, property, value): Edit) {
        let in_place = self.node_at(&way).filter(|&id| property == TIME_SCALE || self.caption(id) == caption);
        let Some(id) = in_place.or_else(|| self.only_node_called(&caption)) else {
            return log::warn!("the inspector's edit of {property:?} is dropped: there is no one node {caption:?}");
        };
        self.set_property(id, &property, value);
        self.record(&Line::Edit(Edit(self.way_to(id).unwrap_or(way), caption, property, value)));
        // A game that is paused is drawn before its next frame, so layout must not wait for that either way.
        self.visit();
    }

    fn only_node_called(&self, caption: &str) -> Option<Id> {
        let below = |top: u32| std::iter::successors(Some(top), move |&index| self.tree.next_below(index, top));
        let all = self.tops().filter_map(|top| self.tree.live(top)).flat_map(below).map(|index| self.tree.id(index));
        let mut called = all.filter(|&id| self.caption(id) == caption);
        called.next().filter(|_| called.next().is_none())
    }

    fn node_at(&self, way: &[usize]) -> Option<Id> {
        let (&top, steps) = way.split_first()?;
        steps.iter().try_fold(self.tops().nth(top)?, |parent, &place| self.children(parent).nth(place))
    }

    fn way_to(&self, mut id: Id) -> Option<Vec<usize>> {
        let mut way = Vec::new();
        while let Some(parent) = self.parent(id) {
            way.push(self.children(parent).position(|child| child == id)?);
            id = parent;
        }
        way.push(self.tops().position(|top| top == id)?);
        way.reverse();
        Some(way)
    }
}
