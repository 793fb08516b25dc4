//! Reading the fields of a recording, with errors that name them.

use proscenium::{Result, Vec2};
use serde_json::Value;

pub(super) trait Fields {
    fn text(&self, key: &str) -> Result<&str>;
    fn number(&self, key: &str) -> Result<f32>;
    fn integer(&self, key: &str) -> Result<i32>;
    fn numbers<const N: usize>(&self, key: &str) -> Result<[f32; N]>;
    /// An array, which is empty if it is absent.
    fn list(&self, key: &str) -> &[Value];

    fn pair(&self, key: &str) -> Result<Vec2> {
        self.numbers(key).map(Vec2::from).or_else(|error| self.number(key).map(Vec2::splat).map_err(|_| error))
    }
}

fn read<'a, T: serde::Deserialize<'a>>(value: &'a Value, key: &str) -> Result<T> {
    T::deserialize(&value[key]).map_err(|cause| format!("`{key}`: {cause}").into())
}

impl Fields for Value {
    fn text(&self, key: &str) -> Result<&str> {
        read(self, key)
    }

    fn number(&self, key: &str) -> Result<f32> {
        read(self, key)
    }

    fn integer(&self, key: &str) -> Result<i32> {
        read(self, key)
    }

    fn numbers<const N: usize>(&self, key: &str) -> Result<[f32; N]> {
        read::<Vec<f32>>(self, key)?.try_into().map_err(|_| format!("`{key}` must hold {N} numbers").into())
    }

    fn list(&self, key: &str) -> &[Value] {
        self[key].as_array().map_or(&[], Vec::as_slice)
    }
}

/// An array that must be there.
pub(super) fn array<'a>(value: &'a Value, key: &str) -> Result<&'a [Value]> {
    value[key].as_array().map(Vec::as_slice).ok_or_else(|| format!("`{key}` must be an array").into())
}

pub(super) fn floats(value: &Value, key: &str) -> Result<Vec<f32>> {
    read(value, key)
}

pub(super) fn points(value: &Value, key: &str) -> Result<Vec<[f32; 2]>> {
    read(value, key)
}

/// Every object within `value`, itself included.
pub(super) fn objects(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(objects).collect(),
        Value::Object(fields) => std::iter::once(value).chain(fields.values().flat_map(objects)).collect(),
        _ => Vec::new(),
    }
}
