//! Fingers, for a test to play with.

use super::Tester;
use crate::base::Result;
use crate::input::{InputEvent, Phase};
use glam::Vec2;

impl Tester {
    /// Taps a point of the screen with a finger, over two frames.
    pub fn tap_at(&mut self, point: impl Into<Vec2>) -> Result<()> {
        let point = point.into();
        self.touch(Phase::Down, &[point])?;
        self.touch(Phase::Up, &[point])
    }

    /// Taps the middle of the node with this name, as a player would. So whatever covers it takes the tap.
    pub fn tap(&mut self, name: &str) -> Result<()> {
        self.tap_at(self.middle_of(name, "tapped")?)
    }

    /// Lands a finger at one point of the screen, moves it evenly to another over `seconds`, and lifts it without
    /// slowing. Landing and lifting each take a frame more.
    pub fn drag(&mut self, from: impl Into<Vec2>, to: impl Into<Vec2>, seconds: f32) -> Result<()> {
        self.stroke([from.into()], [to.into()], seconds)
    }

    /// Drags two fingers, which lie to the left and the right of `center`, from one distance apart to another.
    pub fn pinch(&mut self, center: impl Into<Vec2>, from: f32, to: f32, seconds: f32) -> Result<()> {
        let center = center.into();
        let fingers = |apart: f32| [-0.5, 0.5].map(|side| center + Vec2::X * side * apart);
        self.stroke(fingers(from), fingers(to), seconds)
    }

    fn stroke<const N: usize>(&mut self, from: [Vec2; N], to: [Vec2; N], seconds: f32) -> Result<()> {
        let frames = ((seconds / self.dt).round() as u32).max(1);
        self.touch(Phase::Down, &from)?;
        for frame in 1..frames {
            let share = frame as f32 / frames as f32;
            let points: [Vec2; N] = std::array::from_fn(|finger| from[finger] + (to[finger] - from[finger]) * share);
            self.touch(Phase::Move, &points)?;
        }
        self.touch(Phase::Move, &to)?;
        self.touch(Phase::Up, &to)
    }

    /// Has a finger do something at each point, and runs a frame.
    fn touch(&mut self, phase: Phase, points: &[Vec2]) -> Result<()> {
        // They are numbered from the top, to keep clear of the fingers that a test feeds itself.
        for (finger, &point) in (0..=u64::MAX).rev().zip(points) {
            self.d.feed(InputEvent::Touch(finger, phase, point));
        }
        self.frames(1)
    }
}
