//! Turning the declarations into Lua's tables, and a call of one into Rust's.

use super::{
    Access, AnyVisual, Api, Call, Cx, Entry, Fallible, Fault, FromScript, Object, Receiver, Vm, node, node_of,
};
use crate::director::Director;
use crate::script::faults::suggestion;
use crate::script::vm::director;
use crate::tree::Id;
use crate::visual::NodeBuilder;
use mlua::{AnyUserData, Function, LightUserData, Lua, MetaMethod, MultiValue, Table, UserDataMethods, Value};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A global table of functions, and the fields of the values that have those as methods.
struct Tables {
    functions: Table,
    getters: Table,
    setters: Table,
}

/// Sets up every binding.
pub(in crate::script) fn install(vm: &Rc<Vm>, api: &'static Api) -> mlua::Result<()> {
    let lua = &vm.lua;
    let mut namesakes = BTreeMap::<_, Vec<&Entry>>::new();
    for entry in &api.entries {
        namesakes.entry((entry.table(), entry.access, entry.name)).or_default().push(entry);
    }
    let mut classes = FxHashMap::default();
    for class in api.entries.iter().filter_map(Entry::table) {
        if !classes.contains_key(class) {
            let functions = if class == "Director" { vm.d.clone() } else { lua.create_table()? };
            lua.globals().raw_set(class, &functions)?;
            // A script may use the global's name for something of its own.
            lua.set_named_registry_value(class, &functions)?;
            classes.insert(class, Tables { functions, getters: lua.create_table()?, setters: lua.create_table()? });
        }
    }
    for ((class, access, name), entries) in namesakes {
        let table = match (class, access) {
            (None, _) => &lua.globals(),
            (Some(class), Access::Function) => &classes[class].functions,
            (Some(class), Access::Get) => &classes[class].getters,
            (Some(class), Access::Set) => &classes[class].setters,
        };
        table.raw_set(name, function(vm, entries, table)?)?;
    }
    for (name, members) in &api.constants {
        lua.globals().raw_set(*name, constants(lua, name, members)?)?;
    }
    super::values::register_vectors(lua, classes["Vec2"].functions.clone())?;
    register_nodes(lua, &classes["Node"])?;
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
        let called = director(|d| {
            let vm = weak.upgrade().ok_or("the game has ended")?;
            call(&vm, d, &entries, values.make_contiguous())
        });
        called.flatten().map_err(|fault| fault.raise(lua))
    })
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

fn no_such_field(class: &str, field: &Value, setters: Option<&Table>) -> mlua::Result<Fault> {
    let field = field.to_string()?;
    let mut names = Vec::new();
    for pair in setters.iter().flat_map(|setters| setters.pairs::<String, Value>()) {
        names.push(pair?.0);
    }
    names.sort();
    let advice = suggestion(&field, names.iter().map(String::as_str));
    let advice = if advice.is_empty() { "; keep a script's own values in `self`".into() } else { advice };
    Ok(format!("a {class} has no field `{field}` that can be set{advice}").into())
}

fn register_nodes(lua: &Lua, class: &Tables) -> mlua::Result<()> {
    node::add_shortcuts(lua, &class.getters, &class.setters)?;
    let setters = class.setters.clone();
    let refuse = lua.create_function(move |lua, field: Value| -> mlua::Result<()> {
        Err(no_such_field("node", &field, Some(&setters))?.raise(lua))
    })?;
    let describe = lua.create_function(|lua, node: Value| {
        director(|d| node_of(&node, d).map(|id| format!("{id:?}"))).map_err(|fault| fault.raise(lua))
    })?;
    let chunk = lua.load(include_str!("node.lua")).set_name("=prelude");
    let metatable = chunk.call((&class.functions, &class.getters, &class.setters, refuse, describe))?;
    lua.set_type_metatable::<LightUserData>(Some(metatable));
    Ok(())
}

fn register_objects(lua: &Lua, classes: FxHashMap<&'static str, Tables>) -> mlua::Result<()> {
    let classes = Rc::new(classes);
    lua.register_userdata_type::<Object>(|object| {
        let known = classes.clone();
        object.add_meta_function(MetaMethod::Index, move |_, (object, key): (AnyUserData, Value)| {
            let Some(class) = known.get(object.borrow::<Object>()?.class) else { return Ok(Value::Nil) };
            match class.functions.get(&key)? {
                Value::Nil => {
                    class.getters.raw_get::<Option<Function>>(key)?.map_or(Ok(Value::Nil), |get| get.call(object))
                }
                function => Ok(function),
            }
        });
        object.add_meta_function(
            MetaMethod::NewIndex,
            move |lua, (object, key, value): (AnyUserData, Value, Value)| {
                let class = object.borrow::<Object>()?.class;
                let setters = classes.get(class).map(|class| &class.setters);
                match setters.and_then(|setters| setters.raw_get::<Function>(&key).ok()) {
                    Some(set) => set.call::<()>((object, value)),
                    None => Err(no_such_field(class, &key, setters)?.raise(lua)),
                }
            },
        );
        object.add_meta_function(MetaMethod::Eq, |_, (a, b): (AnyUserData, AnyUserData)| {
            let both = a.borrow::<Object>().ok().zip(b.borrow::<Object>().ok());
            Ok(both.is_some_and(|(a, b)| (a.equals)(&*a.value, &*b.value)))
        });
        object.add_meta_function(MetaMethod::ToString, |_, object: AnyUserData| {
            Ok(format!("{}: {:?}", object.borrow::<Object>()?.class, object.to_pointer()))
        });
    })
}
