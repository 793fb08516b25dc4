//! Reading custom properties.

use super::{color, list};
use crate::asset::beside;
use crate::base::Result;
use crate::format::{Data, Field};
use crate::tiled::{Properties, Property};
use rustc_hash::FxHashMap;

pub(super) fn read(owner: &Field) -> Result<Properties> {
    let all = owner.get("properties");
    if !all.is_element() && matches!(all.data, Data::Map(_)) {
        return by_name(&all, &owner.get("propertytypes"));
    }
    let each = all.members().filter(|member| !all.is_element() || member.key == "property");
    each.map(|property| Ok((property.get("name").text()?, typed(&property)?))).collect()
}

/// Before Tiled 1.2, JSON kept properties in one plain map, and their types in another.
pub(super) fn by_name(values: &Field, types: &Field) -> Result<Properties> {
    let types: FxHashMap<_, _> = types.members().map(|kind| (kind.key, kind.text_or_empty())).collect();
    values.members().map(|value| Ok((value.key, scalar(types.get(value.key).unwrap_or(&""), &value)?))).collect()
}

fn typed(property: &Field) -> Result<Property> {
    Ok(match property.get("type").text_or_empty() {
        "class" if property.is_element() => Property::Class(read(property)?),
        "list" => Property::List(list(property, "value", "item").map(|item| typed(&item)).collect::<Result<_>>()?),
        kind => scalar(kind, &property.get("value").present().unwrap_or_else(|| property.get("#text")))?,
    })
}

fn scalar(kind: &str, value: &Field) -> Result<Property> {
    let is_blank = !value.exists() || value.text().is_ok_and(str::is_empty);
    Ok(match kind {
        "int" | "float" => Property::Number(if is_blank { 0.0 } else { value.double()? }),
        "bool" => Property::Bool(!is_blank && value.flag_or(false)?),
        "color" => Property::Color(color(value)?),
        "file" if !value.text_or_empty().is_empty() => Property::File(beside(value.file, value.text()?)),
        "file" => Property::File(String::new()),
        "object" => Property::Object(if is_blank { 0 } else { value.whole()? }),
        _ => untyped(value)?,
    })
}

/// JSON keeps the members of a class without their types.
fn untyped(value: &Field) -> Result<Property> {
    Ok(match value.data {
        Data::Bool(flag) => Property::Bool(*flag),
        Data::Number(number) => Property::Number(*number),
        Data::Map(_) => {
            Property::Class(value.members().map(|member| Ok((member.key, untyped(&member)?))).collect::<Result<_>>()?)
        }
        Data::List(_) => Property::List(
            value
                .members()
                .map(|item| if item.get("type").exists() { typed(&item) } else { untyped(&item) })
                .collect::<Result<_>>()?,
        ),
        _ => Property::Text(value.text_or_empty().into()),
    })
}
