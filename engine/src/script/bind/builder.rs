//! Builders of any visual as one class, `NodeBuilder`.

use super::{Borrowed, Class, Cx, Fallible, FromScript, IntoScript, Kind, Object, Typed, Vm};
use crate::base::{Result, short_type_name};
use crate::director::{Director, IntoNode};
use crate::drawable::Owner;
use crate::script::Script;
use crate::tree::Id;
use crate::visual::{Common, NodeBuilder};
use mlua::Value;
use std::any::Any;

/// A script's constructor.
type New<'a> = Box<dyn FnOnce(&mut Director, Id<Script>) -> Result<Script> + 'a>;

/// A visual, or the `()` of a group.
pub(in crate::script) trait Visual: Any {
    fn copy(&self) -> Box<dyn Visual>;
    fn name(&self) -> &'static str;
    fn add(self: Box<Self>, d: &mut Director, parent: Option<Id>, common: Common) -> Id;
    fn spawn(self: Box<Self>, d: &mut Director, parent: Id, common: Common, new: New) -> Result<Id<Script>>;
}

impl<V: Clone + Owner> Visual for V
where
    NodeBuilder<V>: IntoNode,
{
    fn copy(&self) -> Box<dyn Visual> {
        Box::new(self.clone())
    }

    fn name(&self) -> &'static str {
        Some(short_type_name(std::any::type_name::<V>())).filter(|&name| name != "()").unwrap_or("group")
    }

    fn add(self: Box<Self>, d: &mut Director, parent: Option<Id>, common: Common) -> Id {
        let node = NodeBuilder { visual: *self, common };
        match parent {
            Some(parent) => d.add(parent, node).untyped(),
            None => d.create(node).untyped(),
        }
    }

    fn spawn(self: Box<Self>, d: &mut Director, parent: Id, common: Common, new: New) -> Result<Id<Script>> {
        d.spawn(parent, NodeBuilder { visual: *self, common }, new)
    }
}

/// The visual of a builder whose type only Lua knows.
pub(in crate::script) struct AnyVisual(pub Box<dyn Visual>);

impl Clone for AnyVisual {
    fn clone(&self) -> Self {
        Self(self.0.copy())
    }
}

impl AnyVisual {
    /// Whether `value` is a builder of a `V`.
    pub fn is<V: Any>(value: &Value) -> bool {
        Object::holds::<NodeBuilder<Self>>(value, |builder| (&*builder.visual.0 as &dyn Any).is::<V>())
    }
}

impl Class for NodeBuilder<AnyVisual> {
    const NAME: &'static str = "NodeBuilder";
}

impl<V> Typed for NodeBuilder<V> {
    const KIND: Kind = Kind::Named("NodeBuilder");
}

impl FromScript for NodeBuilder<AnyVisual> {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        Borrowed::<Self>::from_script(value, cx).map(|builder| builder.clone())
    }
}

impl IntoScript for NodeBuilder<AnyVisual> {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        Object::wrap(self, vm)
    }
}

impl<V: Visual> FromScript for NodeBuilder<V> {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let NodeBuilder { visual: AnyVisual(visual), common } = FromScript::from_script(value, cx)?;
        let name = visual.name();
        let wrong = |_| {
            format!("expected the builder of a {}, got that of a {name}", short_type_name(std::any::type_name::<V>()))
        };
        Ok(Self { visual: *(visual as Box<dyn Any>).downcast().map_err(wrong)?, common })
    }
}

impl<V: Visual> IntoScript for NodeBuilder<V> {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        NodeBuilder { visual: AnyVisual(Box::new(self.visual)), common: self.common }.into_script(vm)
    }
}
