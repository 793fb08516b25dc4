//! Turning the declarations into Lua's tables, and a call of one into Rust's.

use super::members::{Members, register_nodes, register_objects};
use super::{Access, AnyVisual, Api, Call, Cx, Entry, Fallible, Fault, FromScript, Receiver, Vm, node_of};
use crate::director::Director;
use crate::script::advice::suggestion;
use crate::script::vm::director;
use crate::tree::Id;
use crate::visual::NodeBuilder;
use mlua::{Function, Lua, MultiValue, Table, Value};
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, hash_map};
use std::rc::{Rc, Weak};

/// Sets up every binding.
pub(in crate::script) fn install(vm: &Rc<Vm>, api: &'static Api) -> mlua::Result<()> {
    let lua = &vm.lua;
    let mut namesakes = BTreeMap::<_, Vec<&Entry>>::new();
    for entry in &api.entries {
        namesakes.entry((entry.table(), entry.access, entry.name)).or_default().push(entry);
    }
    let mut classes = FxHashMap::default();
    for ((class, access, name), entries) in namesakes {
        let Some(class) = class else {
            lua.globals().raw_set(name, function(vm, entries, &lua.globals())?)?;
            continue;
        };
        let members = match classes.entry(class) {
            hash_map::Entry::Occupied(known) => known.into_mut(),
            hash_map::Entry::Vacant(new) => new.insert(Members::new(vm, class)?),
        };
        match access {
            Access::Function => members.functions.raw_set(name, function(vm, entries, &members.functions)?)?,
            Access::Get => _ = members.getters.insert(name.as_bytes(), entries),
            Access::Set => _ = members.setters.insert(name.as_bytes(), entries),
        }
    }
    for (name, members) in &api.constants {
        lua.globals().raw_set(*name, constants(lua, name, members)?)?;
    }
    super::vectors::register_vectors(lua, classes["Vec2"].functions.clone())?;
    register_nodes(lua, classes.remove("Node").expect("nodes are bound"))?;
    register_objects(lua, classes)
}

fn function(vm: &Rc<Vm>, entries: Vec<&'static Entry>, table: &Table) -> mlua::Result<Function> {
    let weak = Rc::downgrade(vm);
    // `Sprite:new(image)` is taken for `Sprite.new(image)`.
    let class = Some(table.to_pointer()).filter(|_| !entries[0].is_method() && entries[0].table().is_some());
    vm.lua.create_function(move |lua, mut values: MultiValue| {
        if class.is_some() && values.front().and_then(Value::as_table).map(Table::to_pointer) == class {
            values.pop_front();
        }
        dispatch(lua, &weak, &entries, values.make_contiguous())
    })
}

/// Calls the one of some namesakes that suits the first of `values`.
pub(super) fn dispatch(lua: &Lua, vm: &Weak<Vm>, entries: &[&'static Entry], values: &[Value]) -> mlua::Result<Value> {
    let called = director(|d| call(&*vm.upgrade().ok_or("the game has ended")?, d, entries, values));
    called.flatten().map_err(|fault| fault.raise(lua))
}

fn call(vm: &Vm, d: &mut Director, entries: &[&'static Entry], values: &[Value]) -> Fallible<Value> {
    let first = values.first().unwrap_or(&mlua::Nil);
    let suits = |entry: &&&Entry| match entry.receiver {
        Receiver::Plain => true,
        Receiver::Director => first.is_table(),
        Receiver::Node(suits) | Receiver::Builder(suits) => suits(first, d),
    };
    let Some(entry) = entries.iter().find(suits) else { return unsuited(entries, first, Cx { vm, d }) };
    let visit = vm.limits.begin_binding()?;
    let result = (entry.run)(&mut Call::new(vm, entry, values), d)?;
    if visit.was_given_anything() && entry.access != Access::Get {
        let subject = || values.iter().find_map(|value| node_of(value, d));
        match entry.name {
            "add" | "create" | "spawn" => vm.limits.keep(d, node_of(&result, d), "", false),
            "set_markup" => vm.limits.keep(d, subject(), "set_text", false),
            "push" | "push_span" => vm.limits.keep(d, subject(), "set_text", true),
            name if name.starts_with("set_") || name.starts_with("add_") || entry.access == Access::Set => {
                vm.limits.keep(d, subject(), name, false)
            }
            _ => {}
        }
    }
    Ok(result)
}

/// What comes of a call whose receiver none of the entries is for.
#[cold]
fn unsuited(entries: &[&Entry], receiver: &Value, cx: Cx) -> Fallible<Value> {
    let entry = entries[0];
    let found = match entry.receiver {
        Receiver::Node(_) if receiver.is_light_userdata() => {
            let id = Id::from_script(receiver, cx)?;
            if entry.access == Access::Get {
                return Ok(Value::Nil);
            }
            let names = cx.d.tree.type_names(id.index()).map(crate::base::short_type_name);
            names.filter(|&name| name != "Script").last().unwrap_or("group")
        }
        Receiver::Builder(_) if receiver.is_userdata() => {
            NodeBuilder::<AnyVisual>::from_script(receiver, cx)?.visual.0.name()
        }
        _ => return Err(format!("`{}` must be called with a colon", entry.usage()).into()),
    };
    let owners: Vec<&str> = entries.iter().map(|entry| entry.owner).collect();
    Err(format!("`{}` is for a {}, and this is a {found}", entry.usage(), owners.join(" or ")).into())
}

/// A table whose members are their own names, and which has no others.
fn constants(lua: &Lua, name: &'static str, members: &'static [String]) -> mlua::Result<Table> {
    let missing = lua.create_function(move |lua, (_, member): (Value, String)| -> mlua::Result<()> {
        let advice = suggestion(&member, members.iter().map(String::as_str));
        Err(Fault::from(format!("there is no {name}.{member}{advice}")).raise(lua))
    })?;
    let table = lua.create_table_from(members.iter().map(|member| (member.as_str(), format!("{name}.{member}"))))?;
    table.set_metatable(Some(lua.create_table_from([("__index", missing)])?))?;
    Ok(table)
}
