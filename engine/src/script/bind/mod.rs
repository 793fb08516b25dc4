//! Declaring a binding once. Its Lua function, its error messages and its annotation all come from that.
//!
//! A declaration is the Rust signature. With no body it forwards to the Rust function of the same name.
//!
//! ```text
//! bind!(api, Director as d {                      // d:remove(node)
//!     fn remove(node: Id);
//!     fn children(node: Id) -> Vec<Id> = d.children(node).collect();
//! });
//! bind!(api, Sound {                              // sound:volume(0.5); without `this`, Sound.name(...)
//!     fn volume(this: &Self, volume: f32) -> Self;
//! });
//! bind!(api, Globals with d { ... });             // global functions; `with d` lends the Director to the bodies
//! bind!(api, builder Label as label {             // Label.new("Hi"):font_size(20)
//!     fn font_size(size: f32);
//! });
//! bind!(api, node Label as label { ... });        // node:text(), on a node whose visual is a Label
//! bind!(api, node mut Label as label { ... });    // the same, to change it
//! fields!(api, Effect { rate: f32 });             // effect.rate; with `node Light`, node.radius
//! heard!(api, Contact, Impact);                  // d:listen(me, "Contact", ...)
//! ```
//!
//! A doc comment on a declaration goes into its annotation. Without one, the first paragraph of Rust's does.
//!
//! A type crosses as one of these:
//!
//! | Macro | In Lua |
//! |---|---|
//! | `object!` | Userdata, with the methods that are bound for its type |
//! | `choice!` | One of some strings |
//! | `record!` | A new table, on its way out |
//! | An `impl` of `Typed`, with `FromScript` or `IntoScript` | Anything else |

#[cfg(test)]
mod annotations;
mod arguments;
mod builder;
mod convert;
#[cfg(test)]
mod coverage;
mod dispatch;
mod kind;
mod macros;
mod members;
mod node;
mod object;
#[cfg(test)]
mod rust_docs;
mod values;
mod vectors;

pub(super) use super::faults::{Fallible, Fault};
pub(super) use super::vm::Vm;
pub(super) use arguments::Call;
pub(super) use builder::AnyVisual;
pub(super) use convert::{Cx, FromScript, IntoScript, Lent, LentMut, Typed, expected};
pub(super) use dispatch::install;
pub(super) use kind::Kind;
pub(super) use macros::*;
pub(super) use node::{Unchecked, handle, id_in, node_of};
pub(super) use object::{Borrowed, BorrowedMut, Class, Object};
pub(super) use values::{Hex, Index, Text};
pub(super) use vectors::{Pair, Spot};

use crate::asset::Asset;
use crate::director::{Director, Token};
use mlua::Value;

/// Stands for the owner of global functions.
pub(super) enum Globals {}

/// All that is bound.
#[derive(Default)]
pub(super) struct Api {
    pub entries: Vec<Entry>,
    pub events: Vec<EventKind>,
    pub assets: Vec<AssetKind>,
    /// Tables such as `Key`, with their members. `Key.Space` is the string `"Key.Space"`.
    pub constants: Vec<(&'static str, Vec<String>)>,
}

/// One function, or one direction of a field.
pub(super) struct Entry {
    /// The type as the declaration writes it, which is its name in Lua.
    pub owner: &'static str,
    /// The type's path in Rust.
    #[cfg_attr(not(test), expect(dead_code, reason = "only the annotations read it"))]
    pub rust: fn() -> &'static str,
    pub name: &'static str,
    #[cfg_attr(not(test), expect(dead_code, reason = "only the annotations read it"))]
    pub doc: &'static str,
    pub access: Access,
    pub receiver: Receiver,
    /// The parameters after the receiver.
    pub params: &'static [(&'static str, Kind)],
    #[cfg_attr(not(test), expect(dead_code, reason = "only the annotations read it"))]
    pub result: Kind,
    pub run: fn(&mut Call, &mut Director) -> Fallible<Value>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Access {
    Function,
    Get,
    Set,
}

/// What stands before the colon. Nodes and builders of different visuals may share a name, so theirs have a test.
#[derive(Clone, Copy)]
pub(super) enum Receiver {
    /// Nothing, or else a first parameter named `this`.
    Plain,
    Director,
    Node(fn(&Value, &Director) -> bool),
    Builder(fn(&Value, &Director) -> bool),
}

/// An event of the engine's that scripts can hear.
#[derive(Clone, Copy)]
pub(super) struct EventKind {
    pub kind: Kind,
    pub listen: fn(&mut Director, super::listening::Wish) -> Token,
}

/// Something that `d:load` can give.
pub(super) struct AssetKind {
    /// What a script calls it, and then the endings of its files.
    pub names: &'static [&'static str],
    pub load: fn(&Director, &Vm, &str) -> Fallible<Value>,
    pub preload: fn(&mut Director, &str),
}

impl Api {
    /// Lets scripts listen to a `record!` under its name.
    pub fn event<E: IntoScript + Clone + 'static>(&mut self) {
        let listen = |d: &mut Director, wish: super::listening::Wish| {
            wish.listen(d, |vm, event: &E| event.clone().into_script(vm).map(Some))
        };
        self.events.push(EventKind { kind: E::KIND, listen });
    }

    /// Lets scripts load an `A`, by the first of `names` as its kind or any as the file's ending.
    pub fn asset<A: Asset + IntoScript>(&mut self, names: &'static [&'static str]) {
        let load = |d: &Director, vm: &Vm, path: &str| d.load::<A>(path).into_script(vm);
        self.assets.push(AssetKind { names, load, preload: Director::preload::<A> });
    }
}

impl Entry {
    /// The global table that holds it. A global function has none.
    pub fn table(&self) -> Option<&'static str> {
        match self.receiver {
            Receiver::Node(_) => Some("Node"),
            Receiver::Builder(_) => Some("NodeBuilder"),
            _ => Some(self.owner).filter(|&owner| owner != "Globals"),
        }
    }

    /// Whether it is called with a colon.
    pub fn is_method(&self) -> bool {
        !matches!(self.receiver, Receiver::Plain) || self.params.first().is_some_and(|&(name, _)| name == "this")
    }

    /// The parameters that stand between the brackets.
    pub fn written_params(&self) -> impl Iterator<Item = &(&'static str, Kind)> {
        self.params.iter().filter(|&&(name, _)| name != "this")
    }

    /// Such as `Director:remove`.
    pub fn path(&self) -> String {
        let joint = if self.access == Access::Function && self.is_method() { ':' } else { '.' };
        self.table().map_or(self.name.into(), |table| format!("{table}{joint}{}", self.name))
    }

    /// Such as `Director:remove(node)`.
    pub fn usage(&self) -> String {
        let params: Vec<&str> = self.written_params().map(|&(name, _)| name).collect();
        if self.access == Access::Function { format!("{}({})", self.path(), params.join(", ")) } else { self.path() }
    }
}
