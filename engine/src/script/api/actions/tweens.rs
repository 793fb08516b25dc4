//! The actions that call a script's functions, and the values that those can be given.

use crate::script::bind::*;
use crate::script::callback::Callback;
use crate::{Action, Color, Director, Id, Lerp, Result, Vec2, call, call_with_node, custom, tween};
use mlua::{IntoLuaMulti, Value};

/// A value that can be blended with another of its kind.
#[derive(Clone, Copy)]
pub(in crate::script::api) enum Mixed {
    Number(f64),
    Point(Vec2),
    Color(Color),
}

impl Mixed {
    fn noun(self) -> &'static str {
        match self {
            Self::Number(_) => "a number",
            Self::Point(_) => "a vec2",
            Self::Color(_) => "a colour",
        }
    }

    pub fn check_alike(self, other: Self) -> Fallible<()> {
        if self.noun() == other.noun() {
            return Ok(());
        }
        Err(format!("{} cannot be blended with {}", self.noun(), other.noun()).into())
    }
}

impl Lerp for Mixed {
    fn lerp_to(&self, to: &Self, t: f32) -> Self {
        match (*self, *to) {
            (Self::Number(from), Self::Number(to)) => Self::Number(from + (to - from) * f64::from(t)),
            (Self::Point(from), Self::Point(to)) => Self::Point(from.lerp(to, t)),
            (Self::Color(from), Self::Color(to)) => Self::Color(from.lerp(to, t)),
            _ => *self,
        }
    }
}

impl Typed for Mixed {
    const KIND: Kind = Kind::Alias("Blendable", "number|Vec2|Color|number[]");
}

impl FromScript for Mixed {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        if value.is_integer() || value.is_number() {
            return f64::from_script(value, cx).map(Self::Number);
        }
        // A list of three or four is a colour, though its first two would make a vector.
        let mixed = Color::from_script(value, cx).map(Self::Color);
        let mixed = mixed.or_else(|_| Vec2::from_script(value, cx).map(Self::Point));
        mixed.map_err(|_| expected("a number, a vec2 or a Color", value))
    }
}

impl IntoScript for Mixed {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        match self {
            Self::Number(number) => number.into_script(vm),
            Self::Point(point) => point.into_script(vm),
            Self::Color(color) => color.into_script(vm),
        }
    }
}

/// A copy of a callback that has no owner, with the `self` of `node`.
fn for_node(callback: &Callback, d: &Director, node: Id) -> Result<Callback> {
    let vm = Vm::running(d)?;
    let (function, _) = callback.parts(&vm).map_err(Fault::from)?;
    Ok(Callback::from_script(&Value::Function(function), Cx { vm: &vm, d })?.owned_by(d, node))
}

/// Calls `callback(self, d, node, ...)`, with the `self` of the node.
pub(in crate::script::api) fn call_on_node(
    callback: &Callback,
    d: &mut Director,
    node: Id,
    rest: impl IntoLuaMulti,
) -> Result<()> {
    for_node(callback, d, node)?.call(d, (handle(node), rest))
}

fn call_script(d: &Director, owner: Id, callback: Callback) -> Action {
    let callback = callback.owned_by(d, owner);
    call(owner, move |_, d| callback.call(d, ()))
}

fn tween_script(d: &Director, owner: Id, seconds: f32, [from, to]: [Mixed; 2], set: Callback) -> Fallible<Action> {
    from.check_alike(to)?;
    let set = set.owned_by(d, owner);
    Ok(tween(owner, seconds, from, to, move |_, d, value| set.ask::<Value>(d, value).map(drop)))
}

fn custom_script(seconds: f32, start: Callback) -> Action {
    custom(seconds, move |d, node| {
        let asked = for_node(&start, d, node).and_then(|start| start.ask::<Callback>(d, node));
        let mut advance = asked.map(|advance| advance.map(|advance| advance.owned_by(d, node)));
        move |d: &mut Director, progress: f32| match &advance {
            Ok(Some(advance)) => advance.call(d, progress),
            _ => std::mem::replace(&mut advance, Ok(None)).map(drop),
        }
    })
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Globals with d {
        /// Calls `callback(self, d)` with the `self` of `owner`, which need not be the node that runs the action.
        fn call(owner: Id, callback: Callback) -> Action = call_script(d, owner, callback);
        /// Calls `callback(self, d, node)` with the node that the action aims at, and the `self` of that.
        fn call_with_node(callback: Callback) -> Action =
            call_with_node(move |d, node| call_on_node(&callback, d, node, ()));
        /// Goes from one number, vec2 or Color to another, and calls `set(self, d, value)` on the way. `0xff8800` is a
        /// number here, so write a colour as `Color.hex(0xff8800)`.
        fn tween(owner: Id, seconds: f32, from: Mixed, to: Mixed, set: Callback) -> Action =
            tween_script(d, owner, seconds, [from, to], set)?;
        /// An action of the script's own. Each time it begins, `start(self, d, node)` returns the function that is then
        /// called with `self`, `d` and the progress, which ends with exactly 1.
        fn custom(seconds: f32, start: Callback) -> Action = custom_script(seconds, start);
    });
}
