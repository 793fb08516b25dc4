//! Taking one property of a node straight from one value to another, which is what most actions do.

use super::Ease;
use crate::tree::Node;
use glam::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NodeProperty {
    Position,
    Rotation,
    Scale,
    Skew,
    Opacity,
    Color,
}

impl NodeProperty {
    #[inline(always)]
    pub fn get(self, node: &Node) -> Vec3 {
        match self {
            Self::Position => node.position.extend(0.0),
            Self::Rotation => Vec3::X * node.rotation,
            Self::Scale => node.scale.extend(1.0),
            Self::Skew => node.skew.extend(0.0),
            Self::Opacity => Vec3::X * node.opacity,
            Self::Color => Vec3::new(node.color.r, node.color.g, node.color.b),
        }
    }

    #[inline(always)]
    fn set(self, node: &mut Node, value: Vec3) {
        match self {
            Self::Position => node.position = value.truncate(),
            Self::Rotation => node.rotation = value.x,
            Self::Scale => node.scale = value.truncate(),
            Self::Skew => node.skew = value.truncate(),
            Self::Opacity => node.opacity = value.x,
            Self::Color => [node.color.r, node.color.g, node.color.b] = value.to_array(),
        }
    }
}

/// What a track does about changes that others make to its property.
#[derive(Clone, Copy)]
pub(super) enum Sharing {
    Overwrite,
    /// Overwrites, and stays from 0 to 1.
    Clamp,
    Add,
    Multiply,
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub property: NodeProperty,
    pub sharing: Sharing,
    pub from: Vec3,
    pub to: Vec3,
    pub written: Vec3,
}

impl Line {
    #[inline(always)]
    pub fn write(&mut self, node: &mut Node, progress: f32) {
        let current = self.property.get(node);
        if current != self.written {
            self.follow(current);
        }
        self.written = if progress == 1.0 { self.to } else { self.from + (self.to - self.from) * progress };
        if let Sharing::Clamp = self.sharing {
            self.written = self.written.clamp(Vec3::ZERO, Vec3::ONE);
        }
        self.property.set(node, self.written);
    }

    /// Takes in what others have done to the property.
    #[inline(never)]
    fn follow(&mut self, current: Vec3) {
        let moved = |end: Vec3| match self.sharing {
            Sharing::Add => end + (current - self.written),
            Sharing::Multiply => Vec3::select(self.written.cmpeq(Vec3::ZERO), end, end * (current / self.written)),
            Sharing::Overwrite | Sharing::Clamp => end,
        };
        self.from = moved(self.from);
        self.to = moved(self.to);
    }
}

/// How much of a span of time has passed at `now`, from 0 to 1.
#[inline(always)]
pub(super) fn share(now: f64, start: f64, length: f64) -> f32 {
    ((now - start) / length).clamp(0.0, 1.0) as f32
}

/// A copy of a track that only moves its own node along a line, small enough to play from a dense array.
#[derive(Clone, Copy)]
pub(super) struct Glide {
    pub line: Line,
    pub ease: Ease,
    pub start: f64,
    pub length: f64,
}

impl Glide {
    #[inline(always)]
    pub fn write(&mut self, node: &mut Node, now: f64) {
        self.line.write(node, self.ease.apply(share(now, self.start, self.length)));
    }
}
