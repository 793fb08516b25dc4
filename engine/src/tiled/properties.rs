//! Custom properties.

use super::{color, list};
use crate::asset::beside;
use crate::base::{Color, Result};
use crate::format::{Data, Field};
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

    pub(super) fn read(owner: &Field) -> Result<Self> {
        let all = owner.get("properties");
        if !all.is_element() && matches!(all.data, Data::Map(_)) {
            return Self::untyped(&all);
        }
        let each = all.members().filter(|member| !all.is_element() || member.key == "property");
        each.map(|property| Ok((property.get("name").text()?.into(), typed(&property)?)))
            .collect::<Result<_>>()
            .map(Self)
    }

    /// JSON keeps a class's members, and once kept all properties, as a plain map.
    fn untyped(map: &Field) -> Result<Self> {
        map.members().map(|member| Ok((member.key.into(), untyped(&member)?))).collect::<Result<_>>().map(Self)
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

fn typed(property: &Field) -> Result<Property> {
    let value = property.get("value").present().unwrap_or_else(|| property.get("#text"));
    Ok(match property.get("type").text_or_empty() {
        "int" | "float" => Property::Number(value.double()?),
        "bool" => Property::Bool(value.flag_or(false)?),
        "color" => Property::Color(color(&value)?),
        "file" if !value.text_or_empty().is_empty() => Property::File(beside(property.file, value.text()?)),
        "file" => Property::File(String::new()),
        "object" => Property::Object(value.whole_or(0)?),
        "class" if property.is_element() => Property::Class(Properties::read(property)?),
        "list" => Property::List(list(property, "value", "item").map(|item| typed(&item)).collect::<Result<_>>()?),
        _ => untyped(&value)?,
    })
}

fn untyped(value: &Field) -> Result<Property> {
    Ok(match value.data {
        Data::Bool(flag) => Property::Bool(*flag),
        Data::Number(number) => Property::Number(*number),
        Data::Map(_) => Property::Class(Properties::untyped(value)?),
        Data::List(_) => Property::List(
            value
                .members()
                .map(|item| if item.get("type").exists() { typed(&item) } else { untyped(&item) })
                .collect::<Result<_>>()?,
        ),
        _ => Property::Text(value.text_or_empty().into()),
    })
}
