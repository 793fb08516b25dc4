//! What is to be said, in no language yet.

/// The key of a message in the game's Fluent files, with the values for its variables. A string is a phrase too.
///
/// ```
/// # use proscenium::prelude::*;
/// let dealt = Phrase::new("cards-dealt").with("name", "Ada").with("count", 3);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub(super) key: String,
    pub(super) values: Vec<(String, PhraseValue)>,
}

impl Phrase {
    /// The message with this key. `login.hint` is the attribute `hint` of the message `login`.
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), values: Vec::new() }
    }

    /// Gives the variable `$name` a value: a number, which can pick a plural, or text, which is shown as it is.
    #[must_use = "this returns the phrase with the value"]
    pub fn with(mut self, name: &str, value: impl Into<PhraseValue>) -> Self {
        self.values.retain(|(known, _)| known != name);
        self.values.push((name.into(), value.into()));
        self
    }
}

impl From<&str> for Phrase {
    fn from(key: &str) -> Self {
        Self::new(key)
    }
}

impl From<String> for Phrase {
    fn from(key: String) -> Self {
        Self::new(key)
    }
}

/// The value of a variable in a [`Phrase`], made from any string or number.
#[derive(Clone, Debug, PartialEq)]
pub struct PhraseValue(pub(super) Value);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Text(String),
    Number(f64),
}

macro_rules! texts {
    ($($Type:ty),*) => {$(
        impl From<$Type> for PhraseValue {
            fn from(text: $Type) -> Self {
                Self(Value::Text(text.into()))
            }
        }
    )*};
}
texts!(&str, &String, String);

macro_rules! numbers {
    ($($Type:ty),*) => {$(
        impl From<$Type> for PhraseValue {
            fn from(number: $Type) -> Self {
                Self(Value::Number(number as f64))
            }
        }
    )*};
}
numbers!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, f64);

impl From<f32> for PhraseValue {
    fn from(number: f32) -> Self {
        // Widened as it is, 0.1 would show as 0.10000000149011612.
        Self(Value::Number(number.to_string().parse().unwrap_or(number.into())))
    }
}
