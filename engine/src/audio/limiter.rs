//! Keeps the mix from clipping.

use kira::{Frame, effect::Effect, info::Info};

const CEILING: f32 = 0.95;
/// The seconds in which the gain comes most of the way back.
const RELEASE: f32 = 0.15;

/// Holds the level by which the mix is being divided, which is 1 while it is quiet enough.
pub(super) struct Limiter(pub f32);

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        #[expect(clippy::disallowed_methods, reason = "it is only heard")]
        let decay = (-dt as f32 / RELEASE).exp();
        for frame in frames {
            self.0 = (self.0 * decay).max(frame.left.abs().max(frame.right.abs()) / CEILING).max(1.0);
            *frame /= self.0;
        }
    }
}
