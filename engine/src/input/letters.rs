//! Which letter each key bears on the player's keyboard.

use super::{Input, Key};

/// The keys that bear the letters from a to z on a US keyboard.
const US: [Key; 26] = {
    use Key::*;
    [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]
};
/// The first character after the Latin alphabets, with their accents and punctuation.
const PAST_LATIN: char = '\u{370}';

/// The keys whose letters have been reported, and those letters.
#[derive(Default)]
pub(crate) struct Letters(Vec<(Key, Option<char>)>);

impl Letters {
    /// The letter that `key` stands for in a shortcut, if it types `character`.
    pub fn resolve(key: Key, character: char) -> Option<char> {
        if character >= PAST_LATIN {
            return us_letter(key);
        }
        character.is_ascii_alphabetic().then(|| character.to_ascii_lowercase())
    }

    pub fn set(&mut self, key: Key, character: char) {
        self.0.retain(|&(known, _)| known != key);
        self.0.push((key, Self::resolve(key, character)));
    }
}

pub(super) fn us_letter(key: Key) -> Option<char> {
    US.into_iter().zip('a'..='z').find(|&(place, _)| place == key).map(|(_, letter)| letter)
}

impl Input {
    /// The letter from `'a'` to `'z'` that a key stands for in a shortcut, if any: on an AZERTY keyboard, [`Key::Q`] is
    /// `'a'`. On a layout of another script, such as Russian, it is the letter that a US keyboard has there.
    ///
    /// The window tells a key's letter just before the key goes down with Ctrl or Cmd. Until then it is the US one.
    pub fn letter(&self, key: Key) -> Option<char> {
        self.letters.0.iter().find(|&&(known, _)| known == key).map_or_else(|| us_letter(key), |&(_, letter)| letter)
    }
}
