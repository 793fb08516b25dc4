//! Where the inspector wants a game to be. The window's loop takes it there.

#[derive(Default)]
#[cfg_attr(not(feature = "ui"), allow(dead_code, reason = "only the inspector moves it"))]
pub(crate) struct Playhead {
    pub can_rewind: bool,
    /// Whether the game stands still once it is at its goal.
    pub is_held: bool,
    /// The frame that it is on its way to. One past the last stands for the last.
    pub goal: Option<u64>,
    /// Whether it is to run one new frame, though it is held.
    pub steps: bool,
}

#[cfg(feature = "ui")]
impl Playhead {
    pub fn seek(&mut self, frame: u64) {
        self.goal = Some(frame);
        self.is_held = true;
    }

    /// Where a game that is at `position` of `length` frames will come to rest.
    pub fn aim(&self, position: u64, length: u64) -> u64 {
        self.goal.unwrap_or(position).min(length)
    }

    /// Goes on by one frame: a recorded one while there are any, and then a new one.
    pub fn step(&mut self, position: u64, length: u64) {
        let aim = self.aim(position, length);
        self.steps = aim == length;
        self.is_held = true;
        if aim < length {
            self.goal = Some(aim + 1);
        }
    }
}
