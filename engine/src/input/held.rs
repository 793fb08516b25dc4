//! Keeping track of the buttons that are held.

use super::journal::Entry;
use super::{AnyButton, Control, Input, PadButton, Stick};
use crate::base::TIME_TOLERANCE;
use glam::Vec2;
use smallvec::SmallVec;

/// A button is down from the first of these until it is under the second, so that a stick cannot flutter.
const PRESS: f32 = 0.5;
const RELEASE: f32 = 0.4;

/// The seconds before a pad's button first repeats, and between its repeats.
const REPEAT_DELAY: f64 = 0.4;
const REPEAT_INTERVAL: f64 = 0.1;

/// A button that is pressed at all.
#[derive(Clone, Copy)]
pub(super) struct Held {
    pub button: AnyButton,
    pub pad: Option<u32>,
    pub value: f32,
    pub down: bool,
    /// Whether listeners were told when it went down. If not, they are not told of its release either.
    told: bool,
    /// The same for polled input.
    pub seen: bool,
    pub consumed: bool,
    /// The real time of its next repeat, once a frame has found it down.
    repeat_at: Option<f64>,
}

/// Something that went down (`true`) or up, for listeners to hear.
pub(crate) enum Change {
    Button(AnyButton, Option<u32>, bool),
    Control(String, bool),
}

impl Input {
    /// Notes how far a button is pressed, and returns what listeners are to be told. While `silent`, that is only releases.
    pub(crate) fn set(&mut self, button: AnyButton, pad: Option<u32>, value: f32, silent: bool) -> Vec<Change> {
        let idle =
            Held { button, pad, value: 0.0, down: false, told: false, seen: false, consumed: false, repeat_at: None };
        let at = self.held.iter().position(|held| (held.button, held.pad) == (button, pad));
        let old = at.map_or(idle, |at| self.held.remove(at));
        let down = value >= if old.down { RELEASE } else { PRESS };
        let mut new = match (old.down, down) {
            (false, true) => Held { down, told: !silent, seen: !silent && !self.is_blocked(Some(button)), ..idle },
            // A consumed stick stays hidden on its way back to the middle.
            (true, false) => Held { consumed: old.consumed, ..idle },
            _ => old,
        };
        new.value = value.min(1.0);
        if value > 0.0 {
            self.held.push(new);
        }
        if new.seen != old.seen {
            self.show(button, new.seen);
        }
        if new.told == old.told {
            return Vec::new();
        }
        let mut controls = std::mem::take(&mut self.told_controls);
        let names = if new.told {
            self.begin_controls(&mut controls, button)
        } else {
            self.end_controls(&mut controls, |held| held.told)
        };
        self.told_controls = controls;
        let mut changes = vec![Change::Button(button, pad, new.told)];
        changes.extend(names.into_iter().map(|name| Change::Control(name, new.told)));
        changes
    }

    /// Lets polled input see a press or a release.
    fn show(&mut self, button: AnyButton, down: bool) {
        let names = if down { self.begin_seen_controls(button) } else { self.end_seen_controls() };
        self.journal.add(Entry { button: Some(button), name: None, down });
        for name in names {
            self.journal.add(Entry { button: Some(button), name: Some(name), down });
        }
    }

    fn begin_seen_controls(&mut self, button: AnyButton) -> Vec<String> {
        let mut controls = std::mem::take(&mut self.seen_controls);
        let begun = self.begin_controls(&mut controls, button);
        self.seen_controls = controls;
        begun
    }

    pub(super) fn end_seen_controls(&mut self) -> Vec<String> {
        let mut controls = std::mem::take(&mut self.seen_controls);
        let ended = self.end_controls(&mut controls, |held| held.seen);
        self.seen_controls = controls;
        ended
    }

    /// Adds the controls of `button` to those that are `down`, and returns those that are new.
    fn begin_controls(&self, down: &mut Vec<String>, button: AnyButton) -> Vec<String> {
        let bound = self.bindings.names().filter(|name| self.bindings.buttons(name).contains(&button));
        let new: Vec<String> =
            bound.filter(|&name| !down.iter().any(|known| known == name)).map(String::from).collect();
        down.extend(new.iter().cloned());
        new
    }

    /// Takes out and returns the controls that are no longer held by a button that `counts`.
    fn end_controls(&self, down: &mut Vec<String>, counts: fn(&Held) -> bool) -> Vec<String> {
        down.extract_if(.., |name| !self.holding(Control::Named(name)).any(counts)).collect()
    }

    /// The pads' buttons that repeat in the frame that begins at the real time `now`.
    pub(crate) fn take_repeats(&mut self, now: f64) -> SmallVec<[(AnyButton, Option<u32>); 4]> {
        let mut repeats = SmallVec::new();
        for held in self.held.iter_mut().filter(|held| held.told && held.pad.is_some()) {
            let due = held.repeat_at.get_or_insert(now + REPEAT_DELAY);
            let late = now + TIME_TOLERANCE - *due;
            if late >= 0.0 {
                // The repeats that a long frame has missed are dropped, or a menu would jump.
                *due += ((late / REPEAT_INTERVAL).floor() + 1.0) * REPEAT_INTERVAL;
                repeats.push((held.button, held.pad));
            }
        }
        repeats
    }

    /// How far a stick at `position` presses each of its directions, after the dead zone.
    pub(crate) fn stick_values(&self, stick: Stick, position: Vec2) -> [(PadButton, f32); 4] {
        let dead = self.bindings.dead_zone();
        let push = position.normalize_or_zero() * ((position.length().min(1.0) - dead) / (1.0 - dead)).max(0.0);
        let values = [-push.x, push.x, -push.y, push.y];
        std::array::from_fn(|way| (stick.directions()[way], values[way].max(0.0)))
    }

    pub(crate) fn held(&self) -> Vec<(AnyButton, Option<u32>)> {
        self.held.iter().map(|held| (held.button, held.pad)).collect()
    }
}
