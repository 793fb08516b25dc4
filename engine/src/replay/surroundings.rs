//! The input that lasts: the window's size and focus, the gamepads, the keys that are down.
//!
//! A game that has been played back was told the recorded ones, and must be told the true ones when the player takes over.

use crate::input::{InputEvent, Key};
use glam::UVec2;
use std::mem::discriminant;

#[derive(Default)]
pub(crate) struct Surroundings {
    /// The latest event about each thing.
    facts: Vec<InputEvent>,
    pub keys: Vec<Key>,
}

fn are_about_the_same(one: &InputEvent, other: &InputEvent) -> bool {
    use InputEvent::*;
    match (one, other) {
        (PadConnected(one, _) | PadDisconnected(one), PadConnected(other, _) | PadDisconnected(other)) => one == other,
        (KeyLabel(one, _), KeyLabel(other, _)) | (KeyLetter(one, _), KeyLetter(other, _)) => one == other,
        (MouseMove(_) | MouseLeave, MouseMove(_) | MouseLeave) => true,
        _ => discriminant(one) == discriminant(other),
    }
}

impl Surroundings {
    /// What a game takes for granted at its start.
    pub fn new(pixels: UVec2, languages: Vec<String>) -> Self {
        use InputEvent::*;
        let facts = vec![
            Resized(pixels),
            Hidden(false),
            Focus(true),
            Insets([0; 4]),
            MouseLeave,
            SystemLanguages(languages),
            #[cfg(feature = "screen-reader")]
            ScreenReader(false),
        ];
        Self { facts, keys: Vec::new() }
    }

    pub fn note(&mut self, event: &InputEvent) {
        use InputEvent::*;
        match event {
            KeyDown(key) if !self.keys.contains(key) => self.keys.push(*key),
            KeyUp(key) => self.keys.retain(|held| held != key),
            Focus(false) | LetGo => self.keys.clear(),
            _ => {}
        }
        match (self.facts.iter_mut().find(|fact| are_about_the_same(fact, event)), event) {
            (Some(fact), _) => fact.clone_from(event),
            (None, PadConnected(..) | KeyLabel(..) | KeyLetter(..) | Monitors(_)) => self.facts.push(event.clone()),
            (None, _) => {}
        }
    }

    /// The window's size, unless it cannot be seen.
    pub fn shown_pixels(&self) -> Option<UVec2> {
        let size = |fact: &InputEvent| if let InputEvent::Resized(pixels) = fact { Some(*pixels) } else { None };
        let pixels = self.facts.iter().find_map(size)?;
        (pixels.min_element() > 0 && !self.facts.contains(&InputEvent::Hidden(true))).then_some(pixels)
    }

    /// The events, but for keys, that bring a game that has been `told` those up to date with these.
    pub fn news_for(&self, told: &Self) -> Vec<InputEvent> {
        let unplugged = told.facts.iter().filter_map(|fact| match fact {
            InputEvent::PadConnected(pad, _) if !self.facts.contains(fact) => Some(InputEvent::PadDisconnected(*pad)),
            _ => None,
        });
        let is_news =
            |fact: &&InputEvent| !told.facts.contains(fact) && !matches!(fact, InputEvent::PadDisconnected(_));
        unplugged.chain(self.facts.iter().filter(is_news).cloned()).collect()
    }
}
