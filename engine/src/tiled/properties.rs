//! Custom properties.

use crate::base::Color;
use std::collections::BTreeMap;

/// The value of a custom property. An enum is text or a number, as the project stores it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Property {
    /// A string.
    Text(String),
    /// An int or a float.
    Number(f64),
    /// A bool.
    Bool(bool),
    /// A colour, if one is set.
    Color(Option<Color>),
    /// A path that can be loaded as it is.
    File(String),
    /// The id of an object, or 0.
    Object(u32),
    /// The members of a class that differ from their defaults.
    Class(Properties),
    /// A list.
    List(Vec<Property>),
}

/// Custom properties by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(BTreeMap<String, Property>);

impl Properties {
    /// The property with this name.
    pub fn get(&self, name: &str) -> Option<&Property> {
        self.0.get(name)
    }

    /// The property with this name, if it is a string or a file.
    pub fn text(&self, name: &str) -> Option<&str> {
        if let Property::Text(text) | Property::File(text) = self.get(name)? { Some(text) } else { None }
    }

    /// The property with this name, if it is a number. Old maps have only strings, so one that reads as a number counts.
    pub fn number(&self, name: &str) -> Option<f64> {
        if let Property::Number(number) = self.get(name)? {
            Some(*number)
        } else {
            self.text(name)?.trim().parse().ok()
        }
    }

    /// Whether the property with this name is there, and true.
    pub fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(&Property::Bool(true)) || self.text(name) == Some("true")
    }

    /// Every property with its name, in alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Property)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// Sets the property with this name: to a string, a number, a bool, a colour or any [`Property`].
    pub fn set(&mut self, name: impl Into<String>, value: impl Into<Property>) {
        self.0.insert(name.into(), value.into());
    }

    /// Takes from `defaults` whatever is not set here.
    pub(super) fn inherit(&mut self, defaults: &Self) {
        for (name, default) in &defaults.0 {
            if let (Property::Class(own), Property::Class(default)) =
                (self.0.entry(name.clone()).or_insert_with(|| default.clone()), default)
            {
                own.inherit(default);
            }
        }
    }
}

impl<N: Into<String>, V: Into<Property>> FromIterator<(N, V)> for Properties {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(entries: I) -> Self {
        Self(entries.into_iter().map(|(name, value)| (name.into(), value.into())).collect())
    }
}

impl From<&str> for Property {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Property {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<f64> for Property {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<f32> for Property {
    fn from(number: f32) -> Self {
        Self::Number(number.into())
    }
}

impl From<i32> for Property {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<bool> for Property {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<Color> for Property {
    fn from(color: Color) -> Self {
        Self::Color(Some(color))
    }
}
