//! Frame animations. One that is a whole action, or the endless loop that an action ends in, is played with no timeline.

use super::{Action, Kind, product};
use crate::asset::{Animation, Image};
use crate::base::TIME_TOLERANCE;
use std::cell::OnceCell;
use std::rc::Rc;

/// The most frames that one animation shows in one pass. It catches up in later ones, and cannot hang one.
const MAX_FRAMES: u32 = 250_000;

/// The description of a frame animation.
#[derive(Clone)]
pub(super) struct Frames {
    animation: Animation,
    spell_out: fn(&Animation) -> Action,
    steps: OnceCell<Action>,
}

impl Frames {
    /// The same animation as calls and delays, for a timeline.
    pub fn steps(&self) -> &Action {
        self.steps.get_or_init(|| (self.spell_out)(&self.animation))
    }

    pub fn reversed(&self) -> Action {
        Action::from_frames(self.animation.reversed(), self.spell_out)
    }
}

impl Action {
    /// `spell_out` makes a sequence that shows each frame, waits for its time, and shows it again.
    pub(crate) fn from_frames(animation: Animation, spell_out: fn(&Animation) -> Self) -> Self {
        let duration = animation.frames().iter().fold(0.0, |sum, frame| sum + seconds(frame));
        let leaves = animation.frames().len() as u64 * 3 + 1;
        let kind = Kind::Frames(Frames { animation, spell_out, steps: OnceCell::new() });
        Self::new(duration, leaves, kind)
    }
}

fn seconds(frame: &(Image, f32)) -> f64 {
    frame.1.max(0.0).into()
}

/// A frame animation while it plays.
#[repr(align(32))]
pub(super) struct Flipbook {
    animation: Animation,
    /// When the frame that shows is over, in the time of the whole action.
    due: f64,
    /// The seconds of that time to one of the animation's own.
    scale: f64,
    /// The frame that shows. It is past the last until the first does.
    frame: u32,
    /// The laps after this one. [`Self::ENDLESS`] is never counted down.
    laps_left: u32,
}

impl Flipbook {
    const ENDLESS: u32 = u32::MAX;

    /// One for `action`, unless that is more than a frame animation, or its laps take no time or never end.
    pub fn of(mut action: &Action) -> Option<Self> {
        let (mut scale, mut laps_left) = (1.0, None);
        loop {
            match &action.0.kind {
                Kind::Speed(inner, speed) => (action, scale) = (inner, scale / f64::from(*speed)),
                Kind::Repeat(lap, laps) if laps_left.is_none() => {
                    (action, laps_left) = (lap, Some(laps.map_or(Some(Self::ENDLESS), |laps| laps.checked_sub(1))?));
                }
                Kind::Frames(frames) => {
                    return Self::new(&frames.animation, action.0.duration, scale, laps_left.unwrap_or(0));
                }
                _ => return None,
            }
        }
    }

    /// One that takes over from a timeline in the middle of an endless `repeat`, if that is of a frame animation. The
    /// member at `index` of its `steps` is next, and is `due` then.
    pub fn take_over(repeat: &Action, steps: &Action, index: u32, due: f64, scale: f64) -> Option<Self> {
        let Kind::Repeat(lap, None) = &repeat.0.kind else { return None };
        let mut inner = std::iter::successors(Some(lap), |action| match &action.0.kind {
            Kind::Speed(inner, _) => Some(inner),
            _ => None,
        });
        inner.find_map(|action| match &action.0.kind {
            Kind::Frames(frames) if Rc::ptr_eq(&frames.steps().0, &steps.0) && index % 3 == 2 => {
                Self::new(&frames.animation, action.0.duration, scale, Self::ENDLESS).map(|flipbook| Self {
                    due,
                    frame: index / 3,
                    ..flipbook
                })
            }
            _ => None,
        })
    }

    fn new(animation: &Animation, duration: f64, scale: f64, laps_left: u32) -> Option<Self> {
        let takes_time = (TIME_TOLERANCE..f64::INFINITY).contains(&product(duration, scale));
        takes_time.then(|| Self { animation: animation.clone(), due: 0.0, scale, frame: u32::MAX, laps_left })
    }

    /// When it next has something to do, or when it ended.
    pub fn due(&self) -> f64 {
        self.due
    }

    /// Moves to `now`, and returns whether it has ended. Whenever a frame is over or begins, `show` is given the image of
    /// the one that is over and of the next.
    #[inline]
    pub fn advance(&mut self, now: f64, mut show: impl FnMut([Option<&Image>; 2])) -> bool {
        let frames = self.animation.frames();
        for _ in 0..MAX_FRAMES {
            if self.due > now + TIME_TOLERANCE {
                break;
            }
            let over = frames.get(self.frame as usize).map(|frame| &frame.0);
            self.frame = self.frame.wrapping_add(1);
            if self.frame as usize == frames.len() {
                if self.laps_left == 0 {
                    show([over, None]);
                    return true;
                }
                self.laps_left -= u32::from(self.laps_left != Self::ENDLESS);
                self.frame = 0;
            }
            let next = &frames[self.frame as usize];
            show([over, Some(&next.0)]);
            self.due += product(seconds(next), self.scale);
        }
        false
    }
}
