//! Actions.

use crate::script::bind::*;
use crate::script::callback::Callback;
use crate::*;
use mlua::Value;

/// How deeply a script can nest actions. Dropping one takes stack for each level.
const MAX_DEPTH: u32 = 500;
/// Scripts can run no action while the game has this many.
const MAX_RUNNING: usize = 1_000_000;

/// An action, and how deeply it is nested.
#[derive(Clone)]
struct Nested(Action, u32);

impl Class for Nested {
    const NAME: &'static str = "Action";
}

impl Typed for Nested {
    const KIND: Kind = Kind::Named("Action");
}

impl FromScript for Nested {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        Borrowed::<Self>::from_script(value, cx).map(|nested| nested.clone())
    }
}

impl IntoScript for Nested {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        if self.1 > MAX_DEPTH {
            return Err(
                format!("actions are nested past the limit of {MAX_DEPTH}; use `sequence` for a long chain").into()
            );
        }
        Object::wrap(self, vm)
    }
}

impl Nested {
    fn inside(self, wrap: impl FnOnce(Action) -> Action) -> Self {
        Self(wrap(self.0), self.1 + 1)
    }

    fn group(members: Vec<Self>, group: fn(Vec<Action>) -> Action) -> Self {
        let depth = members.iter().map(|member| member.1).max().unwrap_or(0);
        Self(group(members.into_iter().map(|member| member.0).collect()), depth + 1)
    }
}

/// A bare action is one that holds no other.
impl Typed for Action {
    const KIND: Kind = Nested::KIND;
}

impl FromScript for Action {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        Nested::from_script(value, cx).map(|nested| nested.0)
    }
}

impl IntoScript for Action {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        Nested(self, 0).into_script(vm)
    }
}

impl Typed for Ease {
    const KIND: Kind = Kind::Alias("Ease", "string|table");
}

impl FromScript for Ease {
    fn from_script(value: &Value, _: Cx) -> Fallible<Self> {
        crate::script::data::read(value)
    }
}

fn admit(d: &Director) -> Fallible<()> {
    if d.running_actions() < MAX_RUNNING {
        Ok(())
    } else {
        Err(format!("the game is at the limit of {MAX_RUNNING} running actions for scripts").into())
    }
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Globals with d {
        fn move_to(seconds: f32, to: Pair) -> Action;
        fn move_by(seconds: f32, by: Pair) -> Action;
        fn scale_to(seconds: f32, to: Pair) -> Action = scale_to(seconds, to.0);
        fn scale_by(seconds: f32, by: Pair) -> Action = scale_by(seconds, by.0);
        fn rotate_to(seconds: f32, to: f32) -> Action;
        fn rotate_by(seconds: f32, by: f32) -> Action;
        fn fade_to(seconds: f32, to: f32) -> Action;
        fn fade_in(seconds: f32) -> Action;
        fn fade_out(seconds: f32) -> Action;
        fn tint_to(seconds: f32, to: Color) -> Action;
        fn jump_to(seconds: f32, to: Pair, height: f32, jumps: u32) -> Action;
        fn jump_by(seconds: f32, by: Pair, height: f32, jumps: u32) -> Action;
        fn blink(seconds: f32, times: u32) -> Action;
        fn delay(seconds: f32) -> Action;
        fn place(at: Pair) -> Action;
        fn animate(animation: &Animation) -> Action;
        fn show() -> Action;
        fn hide() -> Action;
        fn remove_self() -> Action;
        fn call(owner: Id, callback: Callback) -> Action = {
            let callback = callback.owned_by(d, owner);
            call(owner, move |_, d| callback.call(d, ()))
        };
        fn sequence(actions: Vec<Nested>) -> Nested = Nested::group(actions, sequence);
        fn together(actions: Vec<Nested>) -> Nested = Nested::group(actions, together);
    });
    bind!(api, Action {
        fn then_(this: Nested, next: Nested) -> Nested = Nested(this.0.then(next.0), this.1.max(next.1) + 1);
        fn with(this: Nested, other: Nested) -> Nested = Nested(this.0.with(other.0), this.1.max(other.1) + 1);
        fn times(this: Nested, laps: u32) -> Nested = this.inside(|action| action.times(laps));
        fn forever(this: Nested) -> Nested = this.inside(Action::forever);
        fn speed(this: Nested, speed: f32) -> Nested = this.inside(|action| action.speed(speed));
        fn on(this: Nested, target: Id) -> Nested = this.inside(|action| action.on(target));
        fn ease(this: Nested, ease: Ease) -> Nested = this.inside(|action| action.ease(ease));
    });
    bind!(api, Director as d {
        fn run(node: Id, action: Action) -> Token = admit(d).map(|()| d.run(node, action))?;
        fn stop_actions(node: Id);
    });
}
