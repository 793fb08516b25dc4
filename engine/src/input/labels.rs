//! What is written on each key of the player's keyboard.

use super::{Input, Key};

/// The keys whose characters have been reported, and those characters.
#[derive(Default)]
pub(crate) struct Labels(Vec<(Key, char)>);

impl Labels {
    pub fn set(&mut self, key: Key, character: char) {
        self.0.retain(|&(known, _)| known != key);
        self.0.push((key, character));
    }

    /// Whether a key that types `character` has another label than is known.
    pub fn is_news(&self, key: Key, character: char) -> bool {
        !character.is_control() && self.character(key).is_some_and(|known| capital(known) != capital(character))
    }

    /// `None` for a key that is the same on every layout.
    fn character(&self, key: Key) -> Option<char> {
        let usual = us_character(key)?;
        Some(self.0.iter().find(|&&(known, _)| known == key).map_or(usual, |&(_, character)| character))
    }
}

fn us_character(key: Key) -> Option<char> {
    use Key::*;
    const DIGITS: [Key; 10] = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    const SIGNS: [Key; 14] = [
        Backquote,
        Minus,
        Equal,
        BracketLeft,
        BracketRight,
        Backslash,
        Semicolon,
        Quote,
        Comma,
        Period,
        Slash,
        IntlBackslash,
        IntlRo,
        IntlYen,
    ];
    let mut others = DIGITS.into_iter().chain(SIGNS).zip(r"0123456789`-=[]\;',./\\¥".chars());
    super::letters::us_letter(key).or_else(|| others.find(|&(place, _)| place == key).map(|(_, character)| character))
}

/// A letter whose capital is several, such as `ß`, is written small on its key.
fn capital(character: char) -> char {
    let mut capitals = character.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(character) } else { character }
}

impl Input {
    /// What to call a key in a menu or a hint. [`Key::W`] is `"Z"` on a French keyboard. A key that types nothing has an
    /// English name, such as `"Left Shift"`.
    ///
    /// On X11 and in Chromium the whole layout is known from the first frames on. Elsewhere, for a dead key, and after a
    /// change of layout, a key's label is put right when it is pressed.
    pub fn label(&self, key: Key) -> String {
        if let Some(character) = self.labels.character(key) {
            return capital(character).into();
        }
        let name = format!("{key:?}");
        for side in ["Left", "Right"] {
            if let Some(modifier) = name.strip_suffix(side).filter(|modifier| !modifier.is_empty()) {
                return format!("{side} {}", modifier.replace("Control", "Ctrl"));
            }
        }
        let mut words = String::new();
        for (before, letter) in std::iter::once(' ').chain(name.chars()).zip(name.chars()) {
            if before.is_lowercase() && !letter.is_lowercase() {
                words.push(' ');
            }
            words.push(letter);
        }
        words
    }
}
