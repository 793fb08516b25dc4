//! Reading values out of [`Data`], with errors that name the file and the place.

use super::Data;
use crate::base::{Error, Result};
use glam::Vec2;
use std::fmt::Display;
use std::rc::Rc;

/// A value, and the way to it. One that is absent reads as an error, or as the default that is offered.
#[derive(Clone)]
pub(crate) struct Field<'a> {
    pub file: &'a str,
    pub data: &'a Data,
    pub key: &'a str,
    index: Option<usize>,
    outer: Option<Rc<Field<'a>>>,
}

impl<'a> Field<'a> {
    pub fn root(file: &'a str, data: &'a Data) -> Self {
        Self { file, data, key: "", index: None, outer: None }
    }

    pub fn error(&self, cause: impl Display) -> Error {
        let way = || std::iter::successors(Some(self), |field| field.outer.as_deref());
        let line = way().find_map(|field| match field.find("#line") {
            Some(Data::Number(line)) => Some(format!(":{line}")),
            _ => None,
        });
        let steps: Vec<String> =
            way().map(|field| field.index.map_or(format!(".{}", field.key), |index| format!("[{index}]"))).collect();
        let place: String = steps.into_iter().rev().filter(|step| step != ".#text").collect();
        let file = format!("{}{}", self.file, line.unwrap_or_default());
        match place.trim_start_matches('.') {
            "" => Error::file(file, cause),
            place => Error::file(file, format!("{place}: {cause}")),
        }
    }

    fn find(&self, key: &str) -> Option<&'a Data> {
        let Data::Map(entries) = self.data else { return None };
        entries.iter().find(|entry| entry.0 == key).map(|entry| &entry.1)
    }

    pub fn get(&self, key: &'a str) -> Self {
        Self {
            file: self.file,
            data: self.find(key).unwrap_or(&Data::Null),
            key,
            index: None,
            outer: Some(Rc::new(self.clone())),
        }
    }

    pub fn exists(&self) -> bool {
        !matches!(self.data, Data::Null)
    }

    /// The field, unless it is absent.
    pub fn present(self) -> Option<Self> {
        self.exists().then_some(self)
    }

    /// Whether it is an XML element.
    pub fn is_element(&self) -> bool {
        self.find("#line").is_some()
    }

    /// The items of a list, or the entries of a map.
    pub fn members(&self) -> impl Iterator<Item = Self> + use<'a> {
        let (file, outer) = (self.file, Some(Rc::new(self.clone())));
        let (items, entries) = match self.data {
            Data::List(items) => (&items[..], &[][..]),
            Data::Map(entries) => (&[][..], &entries[..]),
            _ => Default::default(),
        };
        let all = items
            .iter()
            .enumerate()
            .map(|(index, data)| ("", Some(index), data))
            .chain(entries.iter().map(|(key, data)| (&**key, None, data)));
        all.map(move |(key, index, data)| Self { file, data, key, index, outer: outer.clone() })
    }

    /// The entries under one key, as XML repeats them.
    pub fn each(&self, key: &'a str) -> impl Iterator<Item = Self> + use<'a> {
        self.members().filter(move |member| member.key == key)
    }

    pub fn text(&self) -> Result<&'a str> {
        match self.data {
            Data::Text(text) => Ok(text),
            _ => Err(self.expected("text")),
        }
    }

    /// The text, or none.
    pub fn text_or_empty(&self) -> &'a str {
        if let Data::Text(text) = self.data { text } else { "" }
    }

    fn expected(&self, what: &str) -> Error {
        match self.data {
            Data::Null => self.error("it is missing"),
            Data::Text(text) => self.error(format!("{:?} is not {what}", text.chars().take(40).collect::<String>())),
            Data::Number(number) => self.error(format!("{number} is not {what}")),
            _ => self.error(format!("it is not {what}")),
        }
    }

    /// A finite number, written as one or as text.
    pub fn double(&self) -> Result<f64> {
        let number = match self.data {
            Data::Number(number) => Some(*number),
            Data::Bool(flag) => Some(f64::from(*flag)),
            Data::Text(text) => text.trim().parse().ok(),
            _ => None,
        };
        number.filter(|number| number.is_finite()).ok_or_else(|| self.expected("a number"))
    }

    pub fn number(&self) -> Result<f32> {
        let number = self.double()? as f32;
        if number.is_finite() { Ok(number) } else { Err(self.expected("a number in range")) }
    }

    pub fn number_or(&self, default: f32) -> Result<f32> {
        if self.exists() { self.number() } else { Ok(default) }
    }

    pub fn whole<T: TryFrom<i64>>(&self) -> Result<T> {
        let number = self.double()?;
        match T::try_from(number as i64) {
            Ok(whole) if number.fract() == 0.0 => Ok(whole),
            _ => Err(self.expected("a whole number in range")),
        }
    }

    pub fn whole_or<T: TryFrom<i64>>(&self, default: T) -> Result<T> {
        if self.exists() { self.whole() } else { Ok(default) }
    }

    pub fn flag_or(&self, default: bool) -> Result<bool> {
        match self.text_or_empty().trim() {
            _ if !self.exists() => Ok(default),
            word @ ("true" | "false") => Ok(word == "true"),
            _ => self.double().map(|number| number != 0.0).map_err(|_| self.expected("true or false")),
        }
    }

    /// Two of its entries as a pair.
    pub fn pair_or(&self, [x, y]: [&'a str; 2], default: f32) -> Result<Vec2> {
        Ok(Vec2::new(self.get(x).number_or(default)?, self.get(y).number_or(default)?))
    }

    /// The value that goes with its text, or the first one if it is absent.
    pub fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let choice = choices.iter().find(|choice| !self.exists() || choice.0 == self.text_or_empty().trim());
        let names = || choices.iter().map(|choice| choice.0).collect::<Vec<_>>().join(", ");
        choice.map(|choice| choice.1).ok_or_else(|| self.expected(&format!("one of {}", names())))
    }

    /// The numbers in text such as `{{1,2},{3,4}}` or `1,2 3,4`.
    pub fn numbers(&self) -> Result<Vec<f32>> {
        let words = self
            .text()?
            .split(|letter: char| letter.is_whitespace() || "{},".contains(letter))
            .filter(|word| !word.is_empty());
        words
            .map(|word| word.parse().ok().filter(|number: &f32| number.is_finite()))
            .collect::<Option<_>>()
            .ok_or_else(|| self.expected("a list of numbers"))
    }
}
