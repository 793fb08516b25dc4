//! Sending and hearing events, and those of the frame.

use crate::script::ScriptEvent;
use crate::script::bind::*;
use crate::script::callback::Callback;
use crate::script::listening::{Wish, with_twin};
use crate::{AfterDraw, AfterSceneSwitch, AfterUpdate, AfterVisit, BeforeEnd, BeforeSceneSwitch, BeforeUpdate};
use crate::{Click, Director, Id, Token};
use mlua::Value;
use std::rc::Rc;

record!(BeforeUpdate {});
record!(AfterUpdate {});
record!(BeforeSceneSwitch {});
record!(AfterSceneSwitch {});
record!(AfterVisit {});
record!(AfterDraw {});
record!(BeforeEnd {});
record!(Click {});

/// The name of an event.
struct Name(String);

impl Typed for Name {
    const KIND: Kind = Kind::Named("EventName|string");
}

impl FromScript for Name {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        String::from_script(value, cx).map(Self)
    }
}

pub(super) fn declare(api: &mut Api) {
    heard!(
        api,
        BeforeUpdate,
        AfterUpdate,
        BeforeSceneSwitch,
        AfterSceneSwitch,
        AfterVisit,
        AfterDraw,
        BeforeEnd,
        Click
    );
    bind!(api, Director as d {
        /// Calls `callback(self, d, value)` for each event of this name, the engine's or a script's, while `owner` runs.
        fn listen(owner: Id, event: Name, callback: Callback) -> Token = listen(d, None, owner, event, callback)?;
        /// As `listen`, for the events that come from `source` alone.
        fn listen_to(source: Id, owner: Id, event: Name, callback: Callback) -> Token =
            listen(d, Some(source), owner, event, callback)?;
        fn on_click(node: Id, owner: Id, callback: Callback) -> Token = on_click(d, node, owner, callback);
        /// Sends an event of any name, as soon as the running callback has returned.
        fn emit(event: String, value: Option<Value>) = ScriptEvent::emit(d, None, event, value.unwrap_or_default())?;
        /// As `emit`, from a node.
        fn emit_from(source: Id, event: String, value: Option<Value>) =
            ScriptEvent::emit(d, Some(source), event, value.unwrap_or_default())?;
        fn stop_propagation();
        fn set_listener_enabled(listener: Token, enabled: bool) =
            with_twin(d, listener, |d, token| d.set_listener_enabled(token, enabled))?;
        fn set_listeners_paused(node: Id, paused: bool);
        fn is_listening(node: Id) -> bool;
        fn set_events_enabled(enabled: bool);
    });
}

fn listen(d: &mut Director, source: Option<Id>, owner: Id, Name(name): Name, callback: Callback) -> Fallible<Token> {
    let callback = callback.owned_by(d, owner);
    Wish { source, owner, hear: Rc::new(move |d, value| callback.call(d, value)) }.listen_by_name(d, name)
}

fn on_click(d: &mut Director, node: Id, owner: Id, callback: Callback) -> Token {
    let callback = callback.owned_by(d, owner);
    d.on_click(node, owner, move |_, d| callback.call(d, ()))
}
