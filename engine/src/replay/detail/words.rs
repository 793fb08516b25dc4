//! Numbers and names, as detail writes them and messages show them.

use super::{VISIBLE, Z};
use std::fmt::{self, Display, Formatter, Write};

/// A float in the fewest digits that give its bits back. A NaN is `NaN(7fc00000)`.
pub(crate) struct Exact<T>(pub T);

macro_rules! exact {
    ($Float:ident, $Bits:ident) => {
        impl Display for Exact<$Float> {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                match self.0.abs() {
                    size if size.is_nan() => write!(f, "NaN({:x})", self.0.to_bits()),
                    0.0 | 1e-9..1e12 => write!(f, "{}", self.0),
                    _ => write!(f, "{:e}", self.0),
                }
            }
        }

        impl Exact<$Float> {
            pub(super) fn parse(text: &str) -> Option<$Float> {
                match text.strip_prefix("NaN(") {
                    Some(bits) => $Bits::from_str_radix(bits.strip_suffix(')')?, 16).ok().map($Float::from_bits),
                    None => text.parse().ok(),
                }
            }
        }
    };
}
exact!(f32, u32);
exact!(f64, u64);

/// One of a node's numbers: its place in [`NUMBERS`](super::NUMBERS), and its bits.
pub(super) struct Number(pub usize, pub u32);

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self(VISIBLE, bits) => (bits != 0).fmt(f),
            Self(Z, bits) => (bits as i32).fmt(f),
            Self(_, bits) => Exact(f32::from_bits(bits)).fmt(f),
        }
    }
}

impl Number {
    pub fn parse(place: usize, text: &str) -> Option<u32> {
        match place {
            VISIBLE => text.parse::<bool>().ok().map(u32::from),
            Z => text.parse::<i32>().ok().map(|z| z as u32),
            _ => Exact::<f32>::parse(text).map(f32::to_bits),
        }
    }
}

/// A name with nothing in it that would end a word or an item. No two names come out the same.
pub(crate) struct Plain<'a>(pub &'a str);

impl Display for Plain<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for letter in self.0.chars() {
            if matches!(letter, ';' | ',' | '\\') || letter.is_control() {
                letter.escape_unicode().fmt(f)?;
            } else {
                f.write_char(letter)?;
            }
        }
        Ok(())
    }
}

/// As much of a text as fits in a message, on one line.
pub(super) fn brief(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(80).collect();
    if letters.next().is_some() { start + "…" } else { start }
}
