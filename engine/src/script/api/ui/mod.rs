//! Widgets: working them, their layout, the focus and screen readers.

mod base;
mod controls;
mod drag;
mod flow;
mod scrolling;
mod theme;

use super::input::ControlName;
use crate::script::bind::*;
use crate::{Director, FocusChanged, Id, Intent, Rect, Role, Value, WidgetInfo};

/// Calls a macro with the name of each built-in widget.
macro_rules! for_all_widgets {
    ($call:ident) => {
        $call!(Panel Button Toggle Slider ProgressBar TextField TextArea List Dialog ScrollView VirtualList Tabs TabPage
            DropDown Hotspot)
    };
}
pub(super) use for_all_widgets;

choice!(Intent { Up, Down, Left, Right, Next, Previous, Accept, Cancel });
choice!(Role {
    Group,
    Text,
    Image,
    Button,
    Toggle,
    Slider,
    ProgressBar,
    TextField,
    TextArea,
    List,
    ListItem,
    ScrollView,
    Dialog,
    TabList,
    Tab,
    DropDown,
    Tooltip,
});
record!(FocusChanged { from: Option<Id>, to: Option<Id> });
record!(WidgetInfo as info {
    id: Id,
    parent: Option<Id>,
    role: Role,
    name: String,
    value: Option<Value> = Some(info.value.clone()),
    min: Option<f32> = scale_of(&info).map(|[min, ..]| min),
    max: Option<f32> = scale_of(&info).map(|[_, max, _]| max),
    step: Option<f32> = scale_of(&info).map(|[.., step]| step),
    enabled: bool,
    focusable: bool,
    modal: bool,
    bounds: Rect,
});

fn scale_of(info: &WidgetInfo) -> Option<[f32; 3]> {
    if let Value::Number { min, max, step, .. } = info.value { Some([min, max, step]) } else { None }
}

impl Typed for Value {
    const KIND: Kind = Kind::Alias("WidgetValue", "boolean|number|string");
}

impl IntoScript for Value {
    fn into_script(self, vm: &Vm) -> Fallible<mlua::Value> {
        match self {
            Self::None => Ok(mlua::Nil),
            Self::On(on) => on.into_script(vm),
            Self::Number { value, .. } => value.into_script(vm),
            Self::Text(text) => text.into_script(vm),
        }
    }
}

impl FromScript for Value {
    fn from_script(value: &mlua::Value, cx: Cx) -> Fallible<Self> {
        match value {
            mlua::Value::Boolean(on) => Ok(Self::On(*on)),
            mlua::Value::String(_) => Text::from_script(value, cx).map(|text| Self::Text(text.0)),
            _ => f32::from_script(value, cx)
                .map(|value| Self::Number { value, min: value, max: value, step: 0.0 })
                .map_err(|_| expected("a boolean, a number or a string", value)),
        }
    }
}

/// A node that is a widget, or that has been removed in this frame.
struct WidgetNode(Id);

impl Typed for WidgetNode {
    const KIND: Kind = <Id>::KIND;
}

impl FromScript for WidgetNode {
    fn from_script(value: &mlua::Value, cx: Cx) -> Fallible<Self> {
        let id = Id::from_script(value, cx)?;
        if cx.d.get(id).is_some() && cx.d.widget(id).is_none() {
            return Err("the node is not a widget; add a `Hotspot` to it, and use that".into());
        }
        Ok(Self(id))
    }
}

pub(super) fn declare(api: &mut Api) {
    for declare in [base::declare, controls::declare, drag::declare, flow::declare, scrolling::declare, theme::declare]
    {
        declare(api);
    }
    heard!(api, FocusChanged);
    bind!(api, Director as d {
        fn set_enabled(widget: WidgetNode, enabled: bool) = d.set_enabled(widget.0, enabled);
        fn widgets() -> Vec<WidgetInfo>;
        fn widget_info(widget: Id) -> Option<WidgetInfo>;
        fn widget_revision() -> u64;
        fn activate(widget: WidgetNode) -> bool = d.activate(widget.0);
        fn nudge(widget: WidgetNode, intent: Intent) -> bool = d.nudge(widget.0, intent);
        /// Gives a widget a value as if the player had set it, so that it sends its event. Returns false where
        /// `activate` would.
        fn enter_value(widget: WidgetNode, value: Value) -> bool = enter_value(d, widget.0, value)?;
        fn lay_out();
        fn set_raised(child: Id, raised: bool);
        fn focused() -> Option<Id>;
        fn focus(widget: WidgetNode) = d.focus(widget.0);
        fn clear_focus();
        fn reveal(node: Id);
        fn set_intent_control(intent: Intent, control: Option<ControlName>) =
            d.set_intent_control(intent, control.as_ref().map(|name| &*name.0));
        fn set_tooltip(node: Id, text: Text);
    });
    #[cfg(feature = "screen-reader")]
    bind!(api, Director as d {
        fn speak(text: Text);
        fn has_screen_reader() -> bool;
    });
}

fn enter_value(d: &mut Director, widget: Id, value: Value) -> Fallible<bool> {
    let kind = |value: &Value| match value {
        Value::None => "no value",
        Value::On(_) => "a boolean",
        Value::Number { .. } => "a number",
        Value::Text(_) => "a string",
    };
    if let Some(info) = d.widget_info(widget).filter(|info| kind(&info.value) != kind(&value)) {
        return Err(format!("a {:?} takes {}, and was given {}", info.role, kind(&info.value), kind(&value)).into());
    }
    Vm::running(d)?.limits.keep(d, Some(widget), "set_text", false);
    Ok(d.enter_value(widget, value))
}
