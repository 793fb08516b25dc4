//! How large a rig may be.

use super::names::Checked;

/// Of armatures in a rig, and of bones, slots, skins, IK constraints and animations in an armature.
pub(super) const MAX_NAMES: usize = 4096;
/// How deep armatures may nest.
pub(super) const MAX_NESTING: usize = 16;
/// Of the bones, slots, vertices and triangles that one skeleton shows at once, with all its nested armatures.
pub(super) const MAX_SHOWN: usize = 1_000_000;
/// Of the values that a whole rig expands to.
const MAX_VALUES: usize = 20_000_000;

/// Counts what a few bytes can ask much of: the samples of curves, draw orders, shared meshes and nested events.
#[derive(Default)]
pub(super) struct Budget(usize);

impl Budget {
    /// Called before the values are allocated.
    pub fn spend(&mut self, values: usize) -> Checked<()> {
        self.0 = self.0.saturating_add(values);
        if self.0 > MAX_VALUES { Err(format!("the rig expands past the limit of {MAX_VALUES} values")) } else { Ok(()) }
    }
}
