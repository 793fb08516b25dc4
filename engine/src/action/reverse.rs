//! Turning an action's description around.

use super::line::NodeProperty;
use super::verbs::{sequence, together};
use super::{Action, Ease, Kind, Verb};
use crate::base::{Error, Result};
use glam::Vec3;
use std::rc::Rc;
use std::slice::from_ref;

/// The most steps that [`Action::reversed_time`] will record.
const MAX_REWOUND: u64 = 100_000;

impl Action {
    /// The action that undoes this one, retracing its path.
    ///
    /// An action that goes *to* a value cannot know where it came from, so it has no reverse, and
    /// neither has a scaling by zero nor a sequence that never ends. Fades to 0 and 1, and splines, do.
    pub fn reverse(&self) -> Result<Self> {
        // This is all that recurses, so that each level takes little stack.
        let parts = self.parts_to_reverse()?;
        let mut reversed = Vec::with_capacity(parts.len());
        for part in parts {
            reversed.push(part.reverse()?);
        }
        self.reverse_from(reversed)
    }

    fn parts_to_reverse(&self) -> Result<&[Self]> {
        Ok(match &self.0.kind {
            Kind::Sequence(members) if members.len() > 1 && self.0.duration.is_infinite() => {
                return Err(none("a sequence that never ends"));
            }
            Kind::Sequence(members) | Kind::Together(members) => members,
            Kind::Frames(frames) if self.0.duration.is_infinite() => from_ref(frames.steps()),
            Kind::Repeat(inner, _) | Kind::Speed(inner, _) | Kind::Eased(inner, _) | Kind::On(inner, _) => {
                from_ref(inner)
            }
            Kind::Leaf(..) | Kind::Call(_) | Kind::Frames(_) | Kind::Rewind(_) => &[],
        })
    }

    /// Its reverse, given those of its [parts](Self::parts_to_reverse).
    fn reverse_from(&self, mut parts: Vec<Self>) -> Result<Self> {
        Ok(match &self.0.kind {
            Kind::Leaf(verb, ease) => self.wrap(Kind::Leaf(verb.reverse()?, ease.mirrored())),
            Kind::Call(_) => self.clone(),
            Kind::Frames(frames) => parts.pop().unwrap_or_else(|| frames.reversed()),
            Kind::Sequence(_) => sequence(parts.into_iter().rev()),
            Kind::Together(_) => together(parts.into_iter().map(|member| {
                // Those that ended first now start last.
                match self.0.duration - member.0.duration {
                    duration if duration > 0.0 && duration.is_finite() => {
                        Self::new(duration, 1, Kind::Leaf(Verb::Wait, Ease::Linear)).then(member)
                    }
                    _ => member,
                }
            })),
            Kind::Repeat(_, laps) => self.wrap(Kind::Repeat(parts.remove(0), *laps)),
            Kind::Speed(_, speed) => parts.remove(0).speed(*speed),
            Kind::Eased(_, ease) => parts.remove(0).ease(ease.mirrored()),
            Kind::On(_, target) => parts.remove(0).on(*target),
            Kind::Rewind(inner) => inner.clone(),
        })
    }

    /// This action played backwards, like a film: the node jumps to where the action would end, and
    /// goes back to where it is now. Calls are made in the opposite order.
    ///
    /// The action must end, within 100,000 steps.
    pub fn reversed_time(&self) -> Result<Self> {
        if self.0.duration.is_infinite() || self.0.leaves > MAX_REWOUND {
            return Err(Error::Invalid(format!(
                "time can only be reversed in an action that ends within {MAX_REWOUND} steps"
            )));
        }
        Ok(self.wrap(Kind::Rewind(self.clone())))
    }
}

fn none(what: &str) -> Error {
    Error::Invalid(format!("{what} has no reverse; use the `_by` form, or `reversed_time`"))
}

impl Verb {
    fn reverse(&self) -> Result<Self> {
        Ok(match self {
            Self::Wait | Self::Blink(_) => self.clone(),
            Self::Visible(visible) => Self::Visible(visible.map(|visible| !visible)),
            Self::To(NodeProperty::Opacity, end) if end.x == 0.0 || end.x == 1.0 => {
                Self::To(NodeProperty::Opacity, Vec3::X - *end)
            }
            Self::To(property, _) => return Err(none(&format!("an action to a fixed {property:?}").to_lowercase())),
            Self::By(NodeProperty::Scale, factor) if !factor.recip().is_finite() => {
                return Err(none("scaling by zero"));
            }
            Self::By(NodeProperty::Scale, factor) => Self::By(NodeProperty::Scale, factor.recip()),
            Self::By(property, change) => Self::By(*property, -*change),
            Self::Path { curve, relative } => {
                let curve =
                    curve.reverse(*relative).ok_or_else(|| none("a jump or Bézier curve to a fixed position"))?;
                Self::Path { curve: Rc::new(curve), relative: *relative }
            }
            Self::Custom(start) => {
                let start = start.clone();
                Self::Custom(Rc::new(move |context, target| {
                    let mut advance = start(context, target);
                    Box::new(move |context, progress| advance(context, 1.0 - progress))
                }))
            }
        })
    }
}
