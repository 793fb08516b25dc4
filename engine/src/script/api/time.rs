//! Updates, timers, coroutines, pausing and the clock.

use crate::script::bind::*;
use crate::script::callback::Callback;
use crate::script::listening::with_twin;
use crate::script::waiting::{Awaited, Routine};
use crate::{Director, Id, Timer, Token, TokenKind};
use mlua::Value;

object!(Timer);
object!(Token: eq);
choice!(TokenKind { FixedUpdate, Update, LateUpdate, Timer, Action, Task, Listener });

pub(super) fn declare(api: &mut Api) {
    calls(api);
    tokens(api);
    clock(api);
}

fn update(
    d: &Director,
    owner: Id,
    callback: Callback,
) -> impl FnMut(&mut (), &mut Director, f32) -> crate::Result<()> + use<> {
    let callback = callback.owned_by(d, owner);
    move |_, d, dt| callback.call(d, dt)
}

fn schedule(d: &mut Director, owner: Id, mut timer: Timer, callback: Callback) -> Token {
    let callback = callback.owned_by(d, owner);
    timer.scripted = true;
    d.schedule(owner, timer, move |_, d| callback.call(d, ()))
}

fn send(d: &mut Director, owner: Id, callback: Callback) {
    let callback = callback.owned_by(d, owner);
    d.send(owner, move |_, d| callback.call(d, ()));
}

fn calls(api: &mut Api) {
    bind!(api, Director as d {
        fn schedule_update(owner: Id, callback: Callback) -> Token = d.schedule_update(owner, update(d, owner, callback));
        fn schedule_fixed_update(owner: Id, callback: Callback) -> Token =
            d.schedule_fixed_update(owner, update(d, owner, callback));
        fn schedule_late_update(owner: Id, callback: Callback) -> Token =
            d.schedule_late_update(owner, update(d, owner, callback));
        fn schedule(owner: Id, timer: Timer, callback: Callback) -> Token = schedule(d, owner, timer, callback);
        fn unschedule(owner: Id, key: &str);
        fn unschedule_all(owner: Id);
        fn is_scheduled(owner: Id, key: &str) -> bool;
        fn send(owner: Id, callback: Callback) = send(d, owner, callback);
        /// Runs a function that may `wait`, as soon as the running callback has returned. It pauses and ends with
        /// `owner`, and `d:cancel` stops it.
        fn start(owner: Id, work: Callback) -> Token = Routine::start(d, owner, work)?;
    });
    bind!(api, Globals with d {
        /// In a function given to `d:start`: waits for seconds, for a frame with 0 or nothing, or until a function gives
        /// true. An action runs on `node` or else on the owner, and gives whether it finished. An event gives its value;
        /// with `node` it must come from that, and gives nil if the node goes first.
        fn wait(what: Awaited, node: Option<Id>) -> Value = Routine::ask(d, what, node).map(|()| Value::Nil)?;
    });
    bind!(api, Timer {
        fn every(seconds: f32) -> Self;
        fn once(seconds: f32) -> Self;
        fn after(this: Self, seconds: f32) -> Self;
        fn times(this: Self, calls: u32) -> Self;
        fn once_a_frame(this: Self) -> Self;
        fn key(this: Self, key: String) -> Self;
    });
}

fn tokens(api: &mut Api) {
    bind!(api, Director as d {
        fn cancel(token: Token) = with_twin(d, token, Director::cancel)?;
        fn cancel_all(owner: Id, kind: TokenKind);
        fn is_active(token: Token) -> bool;
        fn set_priority(token: Token, priority: i32) = with_twin(d, token, |d, token| d.set_priority(token, priority))?;
    });
}

fn clock(api: &mut Api) {
    bind!(api, Director as d {
        fn time() -> f64;
        fn dt() -> f32;
        fn dt_of(node: Id) -> f32;
        fn frame_count() -> u64;
        fn time_scale() -> f32;
        fn set_time_scale(scale: f32);
        fn set_max_dt(seconds: f32);
        fn set_fixed_step(seconds: f32);
        fn fixed_fraction() -> f32;
        fn fixed_fraction_of(node: Id) -> f32;
        fn pause();
        fn resume();
        fn is_paused() -> bool;
        fn set_node_paused(node: Id, paused: bool);
        fn is_node_paused(node: Id) -> bool;
        fn set_subtree_paused(node: Id, paused: bool);
        fn set_real_time(node: Id, real_time: bool);
    });
}
