//! How large an action is. Clones share their parts, so its memory says little of what it takes to play or reverse it.

use super::{Action, Kind};

/// Playing backwards takes about as much stack as so many plain levels.
const REWIND_LEVELS: u32 = 50;

#[derive(Clone, Copy)]
pub(crate) struct Extent {
    /// How many levels there are below the top.
    pub depth: u32,
    /// How many actions it is made of, with one that it holds twice counted twice.
    pub steps: u32,
    /// The most of them that playing it keeps at once.
    pub width: u32,
}

impl Extent {
    const LEAF: Self = Self { depth: 0, steps: 1, width: 1 };

    pub(super) fn of(kind: &Kind, leaves: u64) -> Self {
        let leaves = u32::try_from(leaves).unwrap_or(u32::MAX);
        match kind {
            Kind::Leaf(..) | Kind::Call(_) => Self::LEAF,
            Kind::Frames(_) => Self { steps: leaves, ..Self::LEAF },
            Kind::Sequence(members) => members.iter().fold(Self::LEAF, Self::then),
            Kind::Together(members) => members.iter().fold(Self::LEAF, Self::with),
            Kind::Repeat(inner, _) | Kind::Speed(inner, _) | Kind::Eased(inner, _) | Kind::On(inner, _) => {
                Self::LEAF.then(inner)
            }
            Kind::Rewind(inner) => {
                let whole = Self::LEAF.then(inner);
                Self { depth: whole.depth.saturating_add(REWIND_LEVELS), width: whole.width.max(leaves), ..whole }
            }
        }
    }

    /// That of a sequence, with one more member.
    pub(super) fn then(self, member: &Action) -> Self {
        let member = member.0.extent;
        Self {
            depth: self.depth.max(member.depth.saturating_add(1)),
            steps: self.steps.saturating_add(member.steps),
            width: self.width.max(member.width),
        }
    }

    fn with(self, member: &Action) -> Self {
        Self { width: self.width.saturating_add(member.0.extent.width), ..self.then(member) }
    }
}

#[cfg(scripts)]
impl Action {
    pub(crate) fn extent(&self) -> Extent {
        self.0.extent
    }

    /// The same for it and its clones, and for no other action while one of them lives.
    pub(crate) fn address(&self) -> usize {
        std::rc::Rc::as_ptr(&self.0).addr()
    }
}
