//! Actions in Lua.

use super::classes::Class;
use super::values::{Handle, Hex, Pair, Wrapped};
use super::vm::{Callback, director};
use crate::action::verbs::*;
use crate::director::verbs::{animate, call, remove_self};
use mlua::{Function, IntoLuaMulti, LuaSerdeExt, Value};

/// How deeply a script can nest actions. Dropping one takes stack for each level.
const MAX_DEPTH: u32 = 500;

/// An action, and how deeply it is nested. Scripts see this type's name, in "expected Action".
#[derive(Clone)]
pub(super) struct Action(crate::Action, u32);

fn nested(action: crate::Action, inner: u32) -> mlua::Result<Wrapped<Action>> {
    if inner < MAX_DEPTH {
        Ok(Wrapped(Action(action, inner + 1)))
    } else {
        Err(mlua::Error::runtime(format!(
            "actions are nested past the limit of {MAX_DEPTH}; use `sequence` for a long chain"
        )))
    }
}

pub(super) fn leaf(action: crate::Action) -> impl IntoLuaMulti {
    Wrapped(Action(action, 0))
}

pub(super) fn install(d: &Class) -> mlua::Result<()> {
    let verbs = Class::globals(d.lua);
    macro_rules! verbs {
        ($($verb:ident($($pattern:pat => $value:expr),*);)*) => {$(
            verbs.add(stringify!($verb), |($($pattern,)*)| leaf($verb($($value),*)))?;
        )*};
    }
    verbs! {
        move_to(time => time, Pair(to) => to);
        move_by(time => time, Pair(by) => by);
        scale_to(time => time, Pair(to) => to);
        scale_by(time => time, Pair(by) => by);
        rotate_to(time => time, to => to);
        rotate_by(time => time, by => by);
        fade_to(time => time, to => to);
        fade_in(time => time);
        fade_out(time => time);
        tint_to(time => time, Hex(to) => to);
        jump_to(time => time, Pair(to) => to, height => height, jumps => jumps);
        jump_by(time => time, Pair(by) => by, height => height, jumps => jumps);
        blink(time => time, times => times);
        delay(time => time);
        place(Pair(at) => at);
        animate(Wrapped(animation) => &animation);
        show();
        hide();
        remove_self();
    }
    verbs.add_raw("call", |lua, (Handle(owner), function): (_, Function)| {
        let callback = director(lua, |d| Callback::new(d, owner, function).map_err(mlua::Error::external))?;
        Ok(leaf(call(owner, move |_, d| callback.call(d, ()))))
    })?;
    for (name, group) in [("sequence", sequence as fn(Vec<crate::Action>) -> _), ("together", together)] {
        verbs.add_raw(name, move |_, members: Vec<Wrapped<Action>>| {
            let depth = members.iter().map(|member| member.0.1).max().unwrap_or(0);
            nested(group(members.into_iter().map(|member| member.0.0).collect()), depth)
        })?;
    }

    let class = Class::of::<Action>(d.lua, "Action", |_| {})?;
    class.add_raw("then_", |_, (Wrapped(Action(first, a)), Wrapped(Action(next, b)))| {
        nested(first.then(next), a.max(b))
    })?;
    class.add_raw("with", |_, (Wrapped(Action(first, a)), Wrapped(Action(other, b)))| {
        nested(first.with(other), a.max(b))
    })?;
    class.add_raw("times", |_, (Wrapped(Action(action, depth)), laps)| nested(action.times(laps), depth))?;
    class.add_raw("forever", |_, Wrapped(Action(action, depth))| nested(action.forever(), depth))?;
    class.add_raw("speed", |_, (Wrapped(Action(action, depth)), speed)| nested(action.speed(speed), depth))?;
    class.add_raw("on", |_, (Wrapped(Action(action, depth)), Handle(node))| nested(action.on(node), depth))?;
    class.add_raw("ease", |lua, (Wrapped(Action(action, depth)), ease): (_, Value)| {
        nested(action.ease(lua.from_value(ease)?), depth)
    })?;

    d.door("run", |d, (Handle(node), Wrapped(Action(action, _)))| Ok(Wrapped(d.run(node, action))))?;
    d.command("stop_actions", |d, Handle(node)| d.stop_actions(node))
}
