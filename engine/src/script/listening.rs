//! Hearing events by name. A name means the scripts' own events, and also the engine's or the game's if one has it.

use super::ScriptEvent;
use super::advice::{habit, near_misses};
use super::bind::{Fallible, Vm};
use crate::base::Result;
use crate::director::{Director, Token};
use crate::tree::Id;
use mlua::Value;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

/// Whom a listener belongs to and hears, and what it does with an event's value.
#[derive(Clone)]
pub(super) struct Wish {
    pub source: Option<Id>,
    pub owner: Id,
    pub hear: Rc<Hear>,
}

type Hear = dyn Fn(&mut Director, Value) -> Result<()>;

/// A type of event that a game has named for its scripts.
#[derive(Clone, Copy)]
pub(super) struct GameEvent {
    pub listen: fn(&mut Director, Wish) -> Token,
    pub emit: fn(&mut Director, Option<Id>, &Value) -> Fallible<()>,
}

#[derive(Default)]
pub(super) struct Listeners {
    pub game_events: RefCell<FxHashMap<String, GameEvent>>,
    /// For the token that a script holds, the second listener that it stands for.
    twins: RefCell<FxHashMap<Token, Token>>,
}

impl Wish {
    /// Listens to those events of type `E` for which `convert` has a value.
    pub fn listen<E: 'static>(
        self,
        d: &mut Director,
        convert: impl Fn(&Vm, &E) -> Fallible<Option<Value>> + 'static,
    ) -> Token {
        let listener = move |_: &mut (), d: &mut Director, event: &E| {
            convert(&*Vm::of(d)?, event)?.map_or(Ok(()), |value| (self.hear)(d, value))
        };
        match self.source {
            Some(source) => d.listen_to(source, self.owner, listener),
            None => d.listen(self.owner, listener),
        }
    }

    /// Listens to all that goes by `name`.
    pub fn listen_by_name(self, d: &mut Director, name: String) -> Fallible<Token> {
        let vm = Vm::running(d)?;
        let of_game = vm.listeners.game_events.borrow().get(&name).map(|event| event.listen);
        let built_in = || super::api::all().events.iter();
        let typed = of_game.or_else(|| built_in().find(|event| event.kind.name() == name).map(|event| event.listen));
        // The engine's names are capitalised words run together. A plain word such as "click" is the script's own.
        if typed.is_none()
            && let Some(meant) = near_misses(&name, built_in().map(|event| event.kind.name())).first()
            && (name.starts_with(char::is_uppercase) || meant[1..].contains(char::is_uppercase))
        {
            vm.warn(&format!("only a script's own event is named {name:?}; did you mean {meant:?}?"));
        } else if let Some(advice) = habit(&name).filter(|_| typed.is_none()) {
            vm.warn(&format!("only a script's own event is named {name:?}{advice}"));
        }
        let wish = self.clone();
        let own = self.listen(
            d,
            move |vm, event: &ScriptEvent| {
                if event.name() == name { event.for_script(vm).map(Some) } else { Ok(None) }
            },
        );
        if let Some(listen) = typed {
            let twin = listen(d, wish);
            let mut twins = vm.listeners.twins.borrow_mut();
            if twins.len() == twins.capacity() {
                twins.retain(|&token, _| d.is_active(token));
                let more = twins.len();
                twins.reserve(more);
            }
            twins.insert(own, twin);
        }
        Ok(own)
    }
}

/// Does something with a script's token, and with any listener that it also stands for.
pub(super) fn with_twin(d: &mut Director, token: Token, work: impl Fn(&mut Director, Token)) -> Fallible<()> {
    let twin = Vm::running(d)?.listeners.twins.borrow().get(&token).copied();
    for token in [Some(token), twin].into_iter().flatten() {
        work(d, token);
    }
    Ok(())
}
