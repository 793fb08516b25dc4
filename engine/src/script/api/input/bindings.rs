//! Controls and axes: binding them, keeping the player's choices, and telling a name from a slip.

use super::buttons::{button_advice, button_named};
use crate::script::advice::suggestion;
use crate::script::api::named_values::NamedValues;
use crate::script::bind::*;
use crate::script::data;
use crate::{AnyButton, Bindings, Control, Director};
use mlua::Value;

super::only_one!(BindingsTable, "Bindings", "`d:bindings_mut()`");

/// A button, the primary pointer, or a control that has been bound.
pub(super) enum Known {
    Fixed(Control<'static>),
    Named(String),
}

/// The same, but any other name is a warning, and is never pressed.
pub(super) struct Lenient(pub Known);

/// The name of a control that has been bound.
pub(in crate::script::api) struct ControlName(pub String);

/// The name of an axis that has been bound.
pub(super) struct AxisName(pub String);

impl Known {
    fn read(value: &Value, cx: Cx) -> Fallible<Self> {
        let name = String::from_script(value, cx)?;
        Ok(match button_named(&name) {
            Some(button) => Self::Fixed(button.into()),
            None if name == "Control.Pointer" => Self::Fixed(Control::Pointer),
            None => Self::Named(name),
        })
    }

    fn check(&self, d: &Director) -> Fallible<()> {
        if let Self::Named(name) = self { check_control(d, name) } else { Ok(()) }
    }

    pub fn control(&self) -> Control<'_> {
        match self {
            Self::Fixed(control) => *control,
            Self::Named(name) => Control::Named(name),
        }
    }
}

fn excerpt(name: &str) -> String {
    format!("{:?}", name.chars().take(80).collect::<String>())
}

fn check_control(d: &Director, name: &str) -> Fallible<()> {
    let bindings = d.input().bindings();
    if bindings.has_control(name) {
        return Ok(());
    }
    let axis = bindings.axis(name).map_or("", |_| "; it is an axis, which `input:axis` reads");
    let advice = [axis.into(), suggestion(name, bindings.names()), button_advice(name)];
    let advice = advice.iter().find(|advice| !advice.is_empty()).map_or("; `d:bind(name, button)` makes one", |it| it);
    Err(format!("no control is named {}{advice}", excerpt(name)).into())
}

impl Typed for Known {
    const KIND: Kind = Kind::Named("AnyButton|string");
}

impl FromScript for Known {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let control = Self::read(value, cx)?;
        control.check(cx.d).map(|()| control)
    }
}

impl Typed for Lenient {
    const KIND: Kind = Known::KIND;
}

impl FromScript for Lenient {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let control = Known::read(value, cx)?;
        if let Err(fault) = control.check(cx.d) {
            cx.vm.warn(&fault.to_string());
        }
        Ok(Self(control))
    }
}

impl Typed for ControlName {
    const KIND: Kind = String::KIND;
}

impl FromScript for ControlName {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let name = String::from_script(value, cx)?;
        if button_named(&name).is_some() {
            return Err(format!("expected the name of a control; `d:bind(name, {name})` makes one").into());
        }
        check_control(cx.d, &name).map(|()| Self(name))
    }
}

impl Typed for AxisName {
    const KIND: Kind = String::KIND;
}

impl FromScript for AxisName {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let (name, bindings) = (String::from_script(value, cx)?, cx.d.input().bindings());
        if bindings.axis(&name).is_some() {
            return Ok(Self(name));
        }
        let advice = Some(suggestion(&name, bindings.axis_names())).filter(|advice| !advice.is_empty());
        let advice = advice.as_deref().unwrap_or("; `d:bindings_mut():bind_axis` makes one");
        Err(format!("no axis is named {}{advice}", excerpt(&name)).into())
    }
}

pub(super) fn declare(api: &mut Api) {
    api.constants.push(("Control", vec!["Pointer".into()]));
    bind!(api, Director as d {
        fn bindings_mut() -> BindingsTable = BindingsTable;
        /// Adds a button to a named control.
        fn bind(control: &str, button: AnyButton) = _ = change(d, |map| map.bind(control, button))?;
    });
    bind!(api, Bindings with d {
        fn bind(this: BindingsTable, name: &str, button: AnyButton) -> BindingsTable =
            change(d, |map| map.bind(name, button))?;
        fn unbind(this: BindingsTable, name: ControlName, button: AnyButton) -> BindingsTable =
            change(d, |map| map.unbind(&name.0, button))?;
        fn rebind(this: BindingsTable, name: ControlName, button: AnyButton) -> BindingsTable =
            change(d, |map| map.rebind(&name.0, button))?;
        /// Makes an axis, which runs from -1 with the control `negative` to 1 with `positive`. Bind those first.
        fn bind_axis(this: BindingsTable, name: &str, negative: ControlName, positive: ControlName) -> BindingsTable =
            change(d, |map| map.bind_axis(name, &negative.0, &positive.0))?;
        fn set_dead_zone(this: BindingsTable, radius: f32) -> BindingsTable =
            change(d, |map| map.set_dead_zone(radius))?;
        fn buttons(this: BindingsTable, name: ControlName) -> Vec<AnyButton> =
            d.input().bindings().buttons(&name.0).to_vec();
        fn names(this: BindingsTable) -> Vec<&str> = d.input().bindings().names().collect();
        /// All the bindings as plain data, for `d:save`.
        fn to_table(this: BindingsTable) -> Value = data::write(&Vm::running(d)?.lua, d.input().bindings())?;
        /// Takes the bindings that `to_table` gave. Controls that those lack stay as they are, and nil changes nothing.
        fn restore(this: BindingsTable, saved: Option<Saved>) -> BindingsTable = restore(d, saved)?;
    });
}

/// Changes the bindings, and charges the game with what they then hold.
fn change(d: &mut Director, work: impl FnOnce(&mut Bindings) -> &mut Bindings) -> Fallible<BindingsTable> {
    let (vm, bytes) = (Vm::running(d)?, work(d.bindings_mut()).bytes());
    vm.limits.weigh(bytes)?;
    vm.limits.keep(d, None, "bindings", false);
    Ok(BindingsTable)
}

struct Saved(Bindings);

impl Typed for Saved {
    const KIND: Kind = Kind::Named("table");
}

impl FromScript for Saved {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        NamedValues::from_script(value, cx)?.allow_only(&["controls", "axes", "dead_zone"])?;
        // This weighs every name, however often the table holds it.
        crate::script::api::storage::weigh_data(value, cx.vm)?;
        data::read(value).map(Self)
    }
}

fn restore(d: &mut Director, saved: Option<Saved>) -> Fallible<BindingsTable> {
    let Some(Saved(saved)) = saved else { return Ok(BindingsTable) };
    change(d, |map| map.take_over(saved))
}
