//! The ways in which the engine calls a script: updates, timers and events.

use super::classes::Class;
use super::values::{Handle, NONE_IS_NIL, Pair, Wrapped, button_name};
use super::vm::{Callback, Vm, to_error};
use super::{Payload, ScriptEvent};
use crate::base::Result;
use crate::director::{Director, Token};
use crate::event::types::*;
use crate::scheduler::Timer;
use crate::tree::Id;
use mlua::{Function, IntoLua, Lua, LuaSerdeExt, Value};

pub(super) fn install(d: &Class) -> mlua::Result<()> {
    macro_rules! updates {
        ($($name:ident)*) => {$(
            d.door(stringify!($name), |d, (Handle(owner), function)| {
                let callback = Callback::new(d, owner, function)?;
                Ok(Wrapped(d.$name(owner, move |_, d, dt| callback.call(d, dt))))
            })?;
        )*};
    }
    updates!(schedule_update schedule_fixed_update schedule_late_update);
    d.door("schedule", |d, (Handle(owner), Wrapped::<Timer>(mut timer), function)| {
        let callback = Callback::new(d, owner, function)?;
        timer.scripted = true;
        Ok(Wrapped(d.schedule(owner, timer, move |_, d| callback.call(d, ()))))
    })?;
    d.command("unschedule", |d, (Handle(owner), key): (_, String)| d.unschedule(owner, &key))?;
    d.command("cancel", |d, Wrapped(token)| d.cancel(token))?;
    d.door("send", |d, (Handle(owner), function)| {
        let callback = Callback::new(d, owner, function)?;
        d.send(owner, move |_, d| callback.call(d, ()));
        Ok(())
    })?;
    d.door("on_click", |d, (Handle(node), Handle(owner), function)| {
        let callback = Callback::new(d, owner, function)?;
        Ok(Wrapped(d.on_click(node, owner, move |_, d| callback.call(d, ()))))
    })?;
    d.door("listen", |d, (Handle(owner), name, function)| listen(d, None, owner, name, function))?;
    d.door("listen_to", |d, (Handle(source), Handle(owner), name, function)| {
        listen(d, Some(source), owner, name, function)
    })?;
    d.command("emit", |d, (name, value)| d.emit(ScriptEvent { name, value: Payload::Lua(value) }))?;
    d.command("emit_from", |d, (Handle(source), name, value)| {
        d.emit_from(source, ScriptEvent { name, value: Payload::Lua(value) })
    })?;
    d.command("stop_propagation", |d, ()| d.stop_propagation())
}

/// Listens to those events of type `E` for which `convert` has a value.
fn forward<E: 'static>(
    d: &mut Director,
    (source, owner, callback): (Option<Id>, Id, Callback),
    convert: impl Fn(&Lua, &E) -> mlua::Result<Option<Value>> + 'static,
) -> Token {
    let listener = move |_: &mut (), d: &mut Director, event: &E| {
        convert(&Vm::of(d)?.lua, event).map_err(to_error)?.map_or(Ok(()), |value| callback.call(d, value))
    };
    match source {
        Some(source) => d.listen_to(source, owner, listener),
        None => d.listen(owner, listener),
    }
}

fn listen(d: &mut Director, source: Option<Id>, owner: Id, name: String, function: Function) -> Result<Wrapped<Token>> {
    let wish = (source, owner, Callback::new(d, owner, function)?);
    macro_rules! events {
        ($event:ident; $($Event:ident { $($field:ident: $value:expr),* })*) => {
            match name.as_str() {
                $(stringify!($Event) => forward(d, wish, |lua, #[allow(unused_variables, reason = "some have no fields")] $event: &$Event| {
                    let fields: Vec<(&str, Value)> = vec![$((stringify!($field), $value.into_lua(lua)?)),*];
                    lua.create_table_from(fields).map(|table| Some(Value::Table(table)))
                }),)*
                _ => forward(d, wish, move |lua, event: &ScriptEvent| match &event.value {
                    _ if event.name != name => Ok(None),
                    Payload::Lua(value) => Ok(Some(value.clone())),
                    Payload::Rust(value) => lua.to_value_with(value, NONE_IS_NIL).map(Some),
                }),
            }
        };
    }
    Ok(Wrapped(events! {
        event;
        KeyDown { code: button_name(event.code.into()) }
        KeyUp { code: button_name(event.code.into()) }
        ButtonDown { button: button_name(event.button), pad: event.pad }
        ButtonUp { button: button_name(event.button), pad: event.pad }
        ControlDown { name: event.name.as_str() }
        ControlUp { name: event.name.as_str() }
        TextInput { text: event.text.as_str() }
        Pointer { phase: format!("{:?}", event.phase), position: Pair(event.position), world: Pair(event.world), delta: Pair(event.delta) }
        MouseMove { position: Pair(event.position) }
        Hover { entered: event.entered }
        Wheel { delta: Pair(event.delta) }
        Focus { gained: event.gained }
        Resized { pixels: Pair(event.pixels.as_vec2()) }
        Reloaded { path: event.path.as_str() }
        Background {}
        Foreground {}
        AfterUpdate {}
    }))
}
