//! What every widget has, on its builder and on its node.

use super::flow::Flow;
use super::for_all_widgets;
use crate::script::api::named_values::NamedValues;
use crate::script::bind::*;
use crate::{Color, Director, Element, Id, Overflow, Theme, Vec2};
use std::any::Any;

type NodeBuilder = crate::NodeBuilder<AnyVisual>;

/// Stands for the base of a node, so that setting a field changes the widget.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct WidgetBase(pub Id);

object!(WidgetBase: eq);

const GONE: &str = "the widget has been removed; `d:get(node)` tells whether it is still there";

impl WidgetBase {
    fn of(d: &Director, node: Id) -> Option<Self> {
        d.widget(node).map(|_| Self(node))
    }

    pub fn get(self, d: &Director) -> Fallible<&crate::WidgetBase> {
        Ok(d.widget(self.0).ok_or(GONE)?)
    }

    pub fn get_mut(self, d: &mut Director) -> Fallible<&mut crate::WidgetBase> {
        Ok(d.widget_mut(self.0).ok_or(GONE)?)
    }

    /// The base, to give it something that its node is then charged with.
    fn charged<'a>(self, d: &'a mut Director, slot: &'static str) -> Fallible<&'a mut crate::WidgetBase> {
        Vm::running(d)?.limits.keep(d, Some(self.0), slot, false);
        self.get_mut(d)
    }
}

fn base_in(visual: &mut dyn Any) -> Option<&mut crate::WidgetBase> {
    macro_rules! try_each {
        ($($Widget:ident)*) => {$(
            if visual.is::<crate::$Widget>() {
                return visual.downcast_mut::<crate::$Widget>().map(Element::base_mut);
            }
        )*};
    }
    for_all_widgets!(try_each);
    None
}

fn base_of<'a>(node: &'a mut NodeBuilder, method: &str) -> Fallible<&'a mut crate::WidgetBase> {
    let name = node.visual.0.name();
    Ok(base_in(&mut *node.visual.0)
        .ok_or_else(|| format!("`NodeBuilder:{method}` is for a widget, and this is a {name}"))?)
}

fn with_base(
    mut node: NodeBuilder,
    method: &str,
    change: impl FnOnce(&mut crate::WidgetBase),
) -> Fallible<NodeBuilder> {
    change(base_of(&mut node, method)?);
    Ok(node)
}

/// Declares the settings that are plain values. They are fields of a node's base, and options of a builder's.
macro_rules! settings {
    ($($name:ident: $Type:ty),* $(,)?) => {
        fn settings(api: &mut Api) {
            entries!(api, WidgetBase, $(
                entry!(WidgetBase, [plain d], Get, [] $name(this: Self) -> $Type = this.get(d)?.$name.clone()),
                entry!(WidgetBase, [plain d], Set, [] $name(this: Self, value: $Type) =
                    this.charged(d, stringify!($name))?.$name = value)
            ),*)
        }

        fn with_settings(d: &Director, mut node: NodeBuilder, settings: NamedValues) -> Fallible<NodeBuilder> {
            settings.allow_only(&[$(stringify!($name),)* "flow"])?;
            let (base, vm) = (base_of(&mut node, "base")?, Vm::running(d)?);
            let cx = Cx { vm: &vm, d };
            for (name, value) in settings.0 {
                let blame = |fault: Fault| format!("bad value for `{name}`: {fault}");
                match &*name {
                    $(stringify!($name) => base.$name = FromScript::from_script(&value, cx).map_err(blame)?,)*
                    _ => base.flow = Some(Flow::from_script(&value, cx).map_err(blame)?.get(d)?),
                }
            }
            Ok(node)
        }
    };
}

settings! {
    enabled: bool,
    focusable: bool,
    autofocus: bool,
    out_of_turn: bool,
    solid: bool,
    clickable: bool,
    modal: bool,
    takes_text: bool,
    grow: f32,
    overflow: Option<Overflow>,
    accessible_name: Option<String>,
}

pub(super) fn declare(api: &mut Api) {
    settings(api);
    builders(api);
    entries!(
        api,
        WidgetBase,
        entry!(WidgetBase, [plain d], Get, [] flow(this: Self) -> Option<Flow> = this.get(d)?.flow.map(|_| Flow::Of(this))),
        entry!(WidgetBase, [plain d], Set, [] flow(this: Self, value: Option<Flow>) =
            this.get_mut(d)?.flow = value.map(|flow| flow.get(d)).transpose()?)
    );
    bind!(api, Director as d {
        /// The part that every widget has, if the node is a widget. Setting its fields changes the widget.
        fn widget(widget: Id) -> Option<WidgetBase> = WidgetBase::of(d, widget);
        /// The same as `widget`.
        fn widget_mut(widget: Id) -> Option<WidgetBase> = WidgetBase::of(d, widget);
    });
    bind!(api, WidgetBase with d {
        fn caption(this: Self) -> &str = this.get(d)?.caption();
        fn set_caption(this: Self, caption: Text) = this.charged(d, "set_caption")?.set_caption(caption);
        fn content_size(this: Self) -> Vec2 = this.get(d)?.content_size();
        fn is_focused(this: Self) -> bool = this.get(d)?.is_focused();
        fn is_hovered(this: Self) -> bool = this.get(d)?.is_hovered();
        fn is_pressed(this: Self) -> bool = this.get(d)?.is_pressed();
        fn tint(this: Self) -> Color = this.get(d)?.tint();
        /// A copy of the theme that holds for the widget.
        fn theme(this: Self) -> Theme = Theme::clone(&this.get(d)?.theme());
    });
}

fn builders(api: &mut Api) {
    bind!(api, NodeBuilder with d {
        /// Gives the widget this share of the room that is left over in its row or column.
        fn grow(this: Self, share: f32) -> Self = with_base(this, "grow", |base| base.grow = share.max(0.0))?;
        /// Starts the widget dimmed and out of use, until `d:set_enabled` turns it on.
        fn disabled(this: Self) -> Self = with_base(this, "disabled", |base| base.enabled = false)?;
        /// Gives the widget the focus as soon as it is shown.
        fn focused(this: Self) -> Self = with_base(this, "focused", |base| base.autofocus = true)?;
        /// Keeps the focus off the widget, so that only the pointer works it.
        fn unfocusable(this: Self) -> Self = with_base(this, "unfocusable", |base| base.focusable = false)?;
        /// Sets what a screen reader calls the widget, in place of its caption.
        fn accessible_name(this: Self, name: String) -> Self =
            with_base(this, "accessible_name", |base| base.accessible_name = Some(name))?;
        /// Lets the widget be narrower than its caption, which then wraps, shrinks or is cut.
        fn overflow(this: Self, overflow: Overflow) -> Self =
            with_base(this, "overflow", |base| base.overflow = Some(overflow))?;
        /// Sets fields of the widget's `WidgetBase`: `:base{modal = true}`.
        fn base(this: Self, fields: NamedValues) -> Self = with_settings(d, this, fields)?;
    });
}
