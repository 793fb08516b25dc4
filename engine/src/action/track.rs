//! One leaf of an action while it plays.

use super::curve::Curve;
use super::line::{Line, NodeProperty, Sharing, share};
use super::rewind::Rewind;
use super::warp::{TIE, Warp};
use super::{Advance, Ease, Host, Verb};
use crate::tree::{Id, Node, Tree};
use glam::{Vec2, Vec3};
use std::f32::consts::{PI, TAU};
use std::rc::Rc;

/// One property of one node, by the node's index.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Part(u32, u8);

impl Part {
    fn property(target: Id, property: NodeProperty) -> Self {
        Self(target.index(), property as u8)
    }

    fn visibility(target: Id) -> Self {
        Self(target.index(), u8::MAX)
    }

    /// All that `verb` reads or writes of `target`, if it touches the node itself.
    #[inline]
    pub fn of(verb: &Verb, target: Id) -> Option<Self> {
        match *verb {
            Verb::To(property, _) | Verb::By(property, _) => Some(Self::property(target, property)),
            Verb::Path { .. } => Some(Self::property(target, NodeProperty::Position)),
            Verb::Blink(_) | Verb::Visible(_) => Some(Self::visibility(target)),
            Verb::Wait | Verb::Custom(_) => None,
        }
    }
}

/// A verb that has begun, with what it has read of its node.
pub(super) enum TrackState {
    Line(Line),
    /// The node is at `shift` from the curve, which set out from `start`.
    Path {
        curve: Rc<Curve>,
        start: Vec2,
        shift: Vec2,
        written: Vec2,
    },
    Blink {
        times: u32,
        was: bool,
    },
    Switch {
        from: bool,
        to: bool,
    },
    Custom {
        advance: Box<Advance>,
        last: f32,
    },
    Rewind(Box<Rewind>),
}

impl TrackState {
    /// Reads where `verb` starts from. Gives `None` for a verb that does not touch the node itself.
    pub fn begin(verb: &Verb, node: &Node) -> Option<Self> {
        let line = |property: NodeProperty, sharing, from, to| {
            Self::Line(Line { property, sharing, from, to, written: property.get(node) })
        };
        Some(match *verb {
            Verb::Wait | Verb::Custom(_) => return None,
            Verb::To(property, to) => {
                let from = property.get(node);
                match property {
                    NodeProperty::Position => line(property, Sharing::Add, from, to),
                    NodeProperty::Scale => line(property, Sharing::Overwrite, from, to),
                    NodeProperty::Opacity | NodeProperty::Color => line(property, Sharing::Clamp, from, to),
                    NodeProperty::Rotation | NodeProperty::Skew => {
                        let period = if property == NodeProperty::Skew { PI } else { TAU };
                        let from = Vec3::new(unwound(from.x, period), unwound(from.y, TAU), 0.0);
                        line(property, Sharing::Overwrite, from, to - (to - from).map(whole_turns))
                    }
                }
            }
            Verb::By(NodeProperty::Scale, factor) => {
                let from = NodeProperty::Scale.get(node);
                line(NodeProperty::Scale, Sharing::Multiply, from, from * factor)
            }
            Verb::By(property, change) => line(property, Sharing::Add, property.get(node), property.get(node) + change),
            Verb::Path { ref curve, relative } => {
                let (start, shift) = if relative { (Vec2::ZERO, node.position) } else { (node.position, Vec2::ZERO) };
                Self::Path { curve: curve.clone(), start, shift, written: node.position }
            }
            Verb::Blink(times) => Self::Blink { times, was: node.visible },
            Verb::Visible(to) => Self::Switch { from: node.visible, to: to.unwrap_or(!node.visible) },
        })
    }

    #[inline]
    fn write(&mut self, node: &mut Node, progress: f32) {
        match self {
            Self::Line(line) => line.write(node, progress),
            Self::Path { curve, start, shift, written } => {
                *shift += node.position - *written;
                *written = curve.at(*start, progress) + *shift;
                node.position = *written;
            }
            Self::Blink { times, .. } => node.visible = *times == 0 || (progress * *times as f32 + 1e-5).fract() >= 0.5,
            Self::Switch { from, to } => node.visible = if progress > 0.0 { *to } else { *from },
            Self::Custom { .. } | Self::Rewind(_) => {}
        }
    }
}

/// `angle` without its whole periods. One that rounding left just short of a period counts as whole.
fn unwound(angle: f32, period: f32) -> f32 {
    angle - (angle / period * (1.0 + 1e-6)).trunc() * period
}

/// The whole turns that lengthen a turn by `angle`. Half a turn keeps its direction.
fn whole_turns(angle: f32) -> f32 {
    (angle / TAU * (1.0 - 1e-5)).round() * TAU
}

pub(super) struct Track {
    pub target: Id,
    /// When it starts and how long it is, in the time of its warp.
    pub start: f64,
    pub length: f64,
    /// When it ends, in the time of the whole action.
    pub end: f64,
    pub warp: Option<Rc<Warp>>,
    pub ease: Ease,
    pub state: TrackState,
}

impl Track {
    #[inline]
    pub fn needs_host(&self) -> bool {
        matches!(self.state, TrackState::Custom { .. } | TrackState::Rewind(_))
    }

    /// All that it reads or writes, unless it needs the host.
    #[inline]
    pub fn part(&self) -> Option<Part> {
        match &self.state {
            TrackState::Line(line) => Some(Part::property(self.target, line.property)),
            TrackState::Path { .. } => Some(Part::property(self.target, NodeProperty::Position)),
            TrackState::Blink { .. } | TrackState::Switch { .. } => Some(Part::visibility(self.target)),
            TrackState::Custom { .. } | TrackState::Rewind(_) => None,
        }
    }

    #[inline]
    pub fn progress(&self, now: f64) -> f32 {
        let Some(warp) = &self.warp else {
            return self.ease.apply(share(now, self.start, self.length));
        };
        // A member at either end of the warp follows it when it overshoots.
        let low = if self.start <= warp.start + TIE { f64::NEG_INFINITY } else { 0.0 };
        let high = if self.start + self.length >= warp.start + warp.length - TIE { f64::INFINITY } else { 1.0 };
        self.ease.apply(((warp.inner(now) - self.start) / self.length).clamp(low, high) as f32)
    }

    #[inline]
    pub fn write(&mut self, tree: &mut Tree, progress: f32) {
        if let Some(index) = tree.live(self.target) {
            self.state.write(tree.node_mut(index), progress);
        }
    }

    /// As [`Self::write`], for any kind of track.
    pub fn play(&mut self, host: &mut dyn Host, progress: f32) {
        match &mut self.state {
            TrackState::Custom { advance, last } => {
                if std::mem::replace(last, progress) != progress && host.tree().live(self.target).is_some() {
                    host.call(0.0, &mut |context| advance(context, progress));
                }
            }
            TrackState::Rewind(rewind) => rewind.seek(host, progress, None),
            _ => self.write(host.tree(), progress),
        }
    }

    /// Plays the very start or the very end.
    pub fn rest(&mut self, host: &mut dyn Host, at: f32) {
        self.play(host, self.ease.apply(at));
        self.let_go(host.tree());
    }

    /// Undoes what must not outlast the track.
    pub fn let_go(&self, tree: &mut Tree) {
        match (&self.state, tree.live(self.target)) {
            (TrackState::Blink { was, .. }, Some(index)) => tree.node_mut(index).visible = *was,
            (TrackState::Rewind(rewind), _) => rewind.let_go(tree),
            _ => {}
        }
    }
}
