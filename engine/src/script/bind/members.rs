//! What indexing a node or an object does: it reads or writes a field, or finds a method.

use super::dispatch::dispatch;
use super::node::{get_number, set_number};
use super::{Entry, Fault, Object, Vm, node_of};
use crate::base::{Color, Rect};
use crate::script::advice::{note_missing, offer, suggestion};
use crate::script::vm::director;
use mlua::{AnyUserData, BString, LightUserData, Lua, MetaMethod, Table, UserDataMethods, Value};
use rustc_hash::FxHashMap;
use std::rc::{Rc, Weak};

type Fields = FxHashMap<&'static [u8], Vec<&'static Entry>>;

/// The members of one class.
pub(super) struct Members {
    vm: Weak<Vm>,
    class: &'static str,
    /// The global of the class's name. A script can add methods to it.
    pub functions: Table,
    pub getters: Fields,
    pub setters: Fields,
}

impl Members {
    pub fn new(vm: &Rc<Vm>, class: &'static str) -> mlua::Result<Self> {
        let functions = if class == "Director" { vm.d.clone() } else { vm.lua.create_table()? };
        vm.lua.globals().raw_set(class, &functions)?;
        // A script may use the global's name for something of its own.
        vm.lua.set_named_registry_value(class, &functions)?;
        Ok(Self { vm: Rc::downgrade(vm), class, functions, getters: Fields::default(), setters: Fields::default() })
    }

    /// What a script has added to the class comes first, since a field of that name may be newer than the script.
    fn get(&self, lua: &Lua, owner: Value, key: BString) -> mlua::Result<Value> {
        let getter = self.getters.get(&key[..]);
        match (self.functions.get(lua.create_string(&key)?)?, getter) {
            (Value::Nil, Some(entries)) => dispatch(lua, &self.vm, entries, &[owner]),
            (Value::Nil, None) => {
                note_missing(self.class, &key);
                Ok(Value::Nil)
            }
            (member, _) => Ok(member),
        }
    }

    fn set(&self, lua: &Lua, class: &str, owner: Value, key: &[u8], value: Value) -> mlua::Result<()> {
        match self.setters.get(key) {
            Some(entries) => dispatch(lua, &self.vm, entries, &[owner, value]).map(drop),
            None => Err(no_such_field(class, key, &self.setters).raise(lua)),
        }
    }
}

#[cold]
fn no_such_field(class: &str, key: &[u8], setters: &Fields) -> Fault {
    let field = String::from_utf8_lossy(key);
    let mut names: Vec<&str> = setters.values().map(|entries| entries[0].name).collect();
    names.sort();
    let advice = suggestion(&field, names);
    let sets_it = |entry: &&Entry| {
        entry.name.strip_prefix("set_") == Some(&field) && matches!(entry.table(), Some("Node" | "Director"))
    };
    let setter = offer(crate::script::api::all().entries.iter().filter(sets_it)).filter(|_| class == "node");
    let advice = setter.or(Some(advice).filter(|advice| !advice.is_empty()));
    let advice = advice.unwrap_or_else(|| "; keep a script's own values in `self`".into());
    format!("a {class} has no field `{field}` that can be set{advice}").into()
}

/// Of the ways to take a key, mlua's quickest is a `BString`.
pub(super) fn register_nodes(lua: &Lua, members: Members) -> mlua::Result<()> {
    let members = Rc::new(members);
    let known = members.clone();
    let get = lua.create_function(move |lua, (node, key): (LightUserData, BString)| {
        match director(|d| get_number(d, node, &key)) {
            Ok(Some(number)) => Ok(Value::Number(number.into())),
            _ => known.get(lua, Value::LightUserData(node), key),
        }
    })?;
    let set = lua.create_function(move |lua, (node, key, value): (LightUserData, BString, Value)| {
        match director(|d| set_number(d, node, &key, &value)) {
            Ok(Some(())) => Ok(()),
            _ => members.set(lua, "node", Value::LightUserData(node), &key, value),
        }
    })?;
    let describe = lua.create_function(|lua, node: Value| {
        director(|d| node_of(&node, d).map(|id| format!("{id:?}"))).map_err(|fault| fault.raise(lua))
    })?;
    let metatable = lua.create_table_from([("__index", get), ("__newindex", set), ("__tostring", describe)])?;
    metatable.raw_set("__metatable", false)?;
    lua.set_type_metatable::<LightUserData>(Some(metatable));
    Ok(())
}

pub(super) fn register_objects(lua: &Lua, classes: FxHashMap<&'static str, Members>) -> mlua::Result<()> {
    let classes = Rc::new(classes);
    let known = classes.clone();
    let get = move |lua: &Lua, (object, key): (AnyUserData, BString)| {
        let members = known.get(object.borrow::<Object>()?.class);
        members.map_or(Ok(Value::Nil), |members| members.get(lua, Value::UserData(object), key))
    };
    let set = move |lua: &Lua, (object, key, value): (AnyUserData, BString, Value)| {
        let class = object.borrow::<Object>()?.class;
        let members = classes.get(class).ok_or_else(|| no_such_field(class, &key, &Fields::default()).raise(lua))?;
        members.set(lua, class, Value::UserData(object), &key, value)
    };
    lua.register_userdata_type::<Object>(|object| {
        object.add_meta_function(MetaMethod::Index, get);
        object.add_meta_function(MetaMethod::NewIndex, set);
        object.add_meta_function(MetaMethod::Eq, |_, (a, b): (AnyUserData, AnyUserData)| {
            let both = a.borrow::<Object>().ok().zip(b.borrow::<Object>().ok());
            Ok(both.is_some_and(|(a, b)| (a.equals)(&*a.value, &*b.value)))
        });
        object.add_meta_function(MetaMethod::ToString, |_, object: AnyUserData| {
            let held = object.borrow::<Object>()?;
            let color = held.value.downcast_ref::<Color>().map(|color| format!("{color:?}"));
            let rect = || held.value.downcast_ref::<Rect>().map(|rect| format!("{} to {}", rect.min, rect.max));
            Ok(color.or_else(rect).unwrap_or_else(|| format!("{}: {:?}", held.class, object.to_pointer())))
        });
    })
}
