//! The tables that hold the bindings, and the plain values among them.

use super::values::{HANDLES, Pair, Wrapped, button_named};
use super::vm::director;
use crate::asset::{Animation, Image};
use crate::base::Result;
use crate::director::Director;
use crate::scheduler::Timer;
use glam::Vec2;
use mlua::{FromLuaMulti, IntoLuaMulti, Lua, MetaMethod, Table, UserDataFields, UserDataMethods, UserDataRegistry};

/// A global table of functions.
pub(super) struct Class<'a> {
    pub lua: &'a Lua,
    table: Table,
}

impl<'a> Class<'a> {
    pub fn globals(lua: &'a Lua) -> Self {
        Self { lua, table: lua.globals() }
    }

    pub fn new(lua: &'a Lua, name: &str) -> mlua::Result<Self> {
        let table = lua.create_table()?;
        lua.globals().set(name, &table).map(|()| Self { lua, table })
    }

    /// One whose functions are the methods of a `T`.
    pub fn of<T: 'static>(lua: &'a Lua, name: &str, more: impl FnOnce(&mut UserDataRegistry<T>)) -> mlua::Result<Self> {
        let class = Self::new(lua, name)?;
        lua.register_userdata_type(|registry| {
            registry.add_meta_field(MetaMethod::Index, class.table.clone());
            more(registry);
        })?;
        Ok(class)
    }

    pub fn add<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        function: impl Fn(A) -> R + 'static,
    ) -> mlua::Result<()> {
        self.add_raw(name, move |_, arguments| Ok(function(arguments)))
    }

    pub fn add_raw<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        function: impl Fn(&Lua, A) -> mlua::Result<R> + 'static,
    ) -> mlua::Result<()> {
        self.table.set(name, self.lua.create_function(function)?)
    }

    /// Adds a method that works on the Director, and cannot fail.
    pub fn command<A: FromLuaMulti>(
        &self,
        name: &str,
        function: impl Fn(&mut Director, A) + 'static,
    ) -> mlua::Result<()> {
        self.door(name, move |d, arguments| {
            function(d, arguments);
            Ok(())
        })
    }

    /// Adds a method that works on the Director.
    pub fn door<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        function: impl Fn(&mut Director, A) -> Result<R> + 'static,
    ) -> mlua::Result<()> {
        self.add_raw(name, move |lua, (_, arguments): (Table, A)| {
            director(lua, |d| function(d, arguments).map_err(mlua::Error::external))
        })
    }
}

/// Sets up every binding, and returns the table that scripts know as `d`.
pub(super) fn install(lua: &Lua) -> mlua::Result<Table> {
    let handles = lua.create_table()?;
    handles.set_metatable(Some(lua.create_table_from([("__mode", "v")])?))?;
    lua.set_named_registry_value(HANDLES, handles)?;
    let d = Class::new(lua, "Director")?;
    vectors(lua)?;
    timers(lua)?;
    buttons(lua)?;
    pictures(lua)?;
    super::nodes::install(&d)?;
    super::actions::install(&d)?;
    super::signals::install(&d)?;
    super::doors::install(&d)?;
    Ok(d.table)
}

fn vectors(lua: &Lua) -> mlua::Result<()> {
    let class = Class::of::<Vec2>(lua, "Vec2", |vector| {
        vector.add_field_method_get("x", |_, vector| Ok(vector.x));
        vector.add_field_method_get("y", |_, vector| Ok(vector.y));
        vector.add_meta_function(MetaMethod::Add, |_, (Pair(a), Pair(b))| Ok(Pair(a + b)));
        vector.add_meta_function(MetaMethod::Sub, |_, (Pair(a), Pair(b))| Ok(Pair(a - b)));
        vector.add_meta_function(MetaMethod::Mul, |_, (Pair(a), Pair(b))| Ok(Pair(a * b)));
        vector.add_meta_function(MetaMethod::Div, |_, (Pair(a), Pair(b))| Ok(Pair(a / b)));
        vector.add_meta_function(MetaMethod::Unm, |_, Pair(a)| Ok(Pair(-a)));
        vector.add_meta_function(MetaMethod::Eq, |_, (Pair(a), Pair(b))| Ok(a == b));
        vector.add_meta_function(MetaMethod::ToString, |_, Pair(a)| Ok(a.to_string()));
    })?;
    Class::globals(lua).add("vec2", |(x, y)| Pair(Vec2::new(x, y)))?;
    class.add("from_angle", |angle| Pair(Vec2::from_angle(angle)))?;
    class.add("to_angle", |Pair(a)| a.to_angle())?;
    class.add("length", |Pair(a)| a.length())?;
    class.add("distance", |(Pair(a), Pair(b))| a.distance(b))?;
    class.add("dot", |(Pair(a), Pair(b))| a.dot(b))?;
    class.add("normalize_or_zero", |Pair(a)| Pair(a.normalize_or_zero()))?;
    class.add("clamp", |(Pair(a), Pair(low), Pair(high))| Pair(a.max(low).min(high)))
}

fn timers(lua: &Lua) -> mlua::Result<()> {
    let class = Class::of::<Timer>(lua, "Timer", |_| {})?;
    class.add("every", |seconds| Wrapped(Timer::every(seconds)))?;
    class.add("once", |seconds| Wrapped(Timer::once(seconds)))?;
    class.add("after", |(Wrapped(timer), seconds)| Wrapped(Timer::after(timer, seconds)))?;
    class.add("times", |(Wrapped(timer), calls)| Wrapped(Timer::times(timer, calls)))?;
    class.add("once_a_frame", |Wrapped(timer)| Wrapped(Timer::once_a_frame(timer)))?;
    class.add("key", |(Wrapped(timer), key): (_, String)| Wrapped(Timer::key(timer, key)))
}

fn buttons(lua: &Lua) -> mlua::Result<()> {
    for kind in ["Key", "MouseButton", "PadButton"] {
        let look_up = lua.create_function(move |_, (_, name): (Table, String)| {
            let name = format!("{kind}.{name}");
            button_named(&name).map(|_| name.clone()).ok_or_else(|| mlua::Error::runtime(format!("there is no {name}")))
        })?;
        Class::new(lua, kind)?.table.set_metatable(Some(lua.create_table_from([("__index", look_up)])?))?;
    }
    Ok(())
}

fn pictures(lua: &Lua) -> mlua::Result<()> {
    let image = Class::of::<Image>(lua, "Image", |_| {})?;
    image.add("size", |Wrapped(image)| Pair(Image::size(&image)))?;
    image.add("grid", |(Wrapped(image), width, height)| {
        Image::grid(&image, width, height).into_iter().map(Wrapped).collect::<Vec<_>>()
    })?;
    Class::of::<Animation>(lua, "Animation", |_| {})?.add("new", |(images, seconds): (Vec<Wrapped<Image>>, f32)| {
        Wrapped(Animation::new(images.into_iter().map(|image| image.0), seconds))
    })?;
    #[cfg(feature = "atlas")]
    {
        use crate::asset::Atlas;
        let atlas = Class::of::<Atlas>(lua, "Atlas", |_| {})?;
        atlas.add_raw("image", |_, (Wrapped(atlas), name): (_, String)| {
            Atlas::image(&atlas, &name).map(Wrapped).map_err(mlua::Error::external)
        })?;
        atlas.add_raw("animation", |_, (Wrapped(atlas), name): (_, String)| {
            Atlas::animation(&atlas, &name).map(Wrapped).map_err(mlua::Error::external)
        })?;
    }
    Ok(())
}
