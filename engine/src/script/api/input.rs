//! Keys, pointers, pads and controls.

use crate::input::for_all_keys;
use crate::script::bind::*;
use crate::*;
use mlua::Value;
use serde::de::{DeserializeOwned, value::StrDeserializer};

choice!(Phase { Down, Move, Up, Cancel });
record!(KeyDown as event { code: AnyButton = event.code.into() });
record!(KeyUp as event { code: AnyButton = event.code.into() });
record!(ButtonDown { button: AnyButton, pad: Option<u32> });
record!(ButtonUp { button: AnyButton, pad: Option<u32> });
record!(ControlDown { name: String });
record!(ControlUp { name: String });
record!(TextInput { text: String });
record!(Pointer { phase: Phase, position: Vec2, world: Vec2, delta: Vec2 });
record!(MouseMove { position: Vec2 });
record!(Hover { entered: bool });
record!(Wheel { delta: Vec2 });
record!(Focus { gained: bool });
record!(Resized { pixels: UVec2 });
record!(Background {});
record!(Foreground {});

/// A button is a string such as `"Key.Space"`, which is what `Key.Space` gives.
impl Typed for AnyButton {
    const KIND: Kind = Kind::Alias("AnyButton", "string");
}

impl FromScript for AnyButton {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let button = String::from_script(value, cx).ok().and_then(|name| button_named(&name));
        button.ok_or_else(|| expected("a button, such as `Key.Space`", value))
    }
}

impl IntoScript for AnyButton {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        match self {
            Self::Key(key) => format!("Key.{key:?}"),
            Self::Mouse(button) => format!("MouseButton.{button:?}"),
            Self::Pad(button) => format!("PadButton.{button:?}"),
        }
        .into_script(vm)
    }
}

fn button_named(name: &str) -> Option<AnyButton> {
    fn variant<T: DeserializeOwned + Into<AnyButton>>(name: &str) -> Option<AnyButton> {
        T::deserialize(StrDeserializer::<serde::de::value::Error>::new(name)).ok().map(T::into)
    }
    match name.split_once('.')? {
        ("Key", name) => variant::<Key>(name),
        ("MouseButton", name) => variant::<MouseButton>(name),
        ("PadButton", name) => variant::<PadButton>(name),
        _ => None,
    }
}

fn control(name: &str) -> Control<'_> {
    button_named(name).map_or(Control::Named(name), Control::Button)
}

/// The table that `d:input()` gives, which is the global `Input`.
struct InputTable;

impl Typed for InputTable {
    const KIND: Kind = Kind::Named("Input");
}

impl IntoScript for InputTable {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        Ok(vm.lua.named_registry_value("Input")?)
    }
}

impl FromScript for InputTable {
    fn from_script(value: &Value, _: Cx) -> Fallible<Self> {
        if value.is_table() { Ok(Self) } else { Err(expected("`d:input()`", value)) }
    }
}

pub(super) fn declare(api: &mut Api) {
    macro_rules! key_names {
        ($($name:ident $code:ident,)*) => { &[$(stringify!($name)),*] };
    }
    let names = |names: &[&str]| names.iter().map(|&name| name.into()).collect();
    api.constants.push(("Key", names(for_all_keys!(key_names))));
    api.constants.push(("MouseButton", names(&["Left", "Right", "Middle", "Back", "Forward"])));
    let pad = "South East North West Up Down Left Right LeftBumper RightBumper LeftTrigger RightTrigger Select Start";
    api.constants.push(("PadButton", pad.split(' ').map(String::from).collect()));

    heard!(api, KeyDown, KeyUp, ButtonDown, ButtonUp, ControlDown, ControlUp, TextInput);
    heard!(api, Pointer, MouseMove, Hover, Wheel, Focus, Resized, Background, Foreground);
    bind!(api, Director as d {
        fn input() -> InputTable = InputTable;
        /// Adds a button to a named control.
        fn bind(control: &str, button: AnyButton) = _ = d.bindings_mut().bind(control, button);
        /// The size of the screen.
        fn screen() -> Vec2 = d.screen().size();
    });
    bind!(api, Input with d {
        fn down(this: InputTable, name: &str) -> bool = d.input().down(control(name));
        fn pressed(this: InputTable, name: &str) -> bool = d.input().pressed(control(name));
        fn released(this: InputTable, name: &str) -> bool = d.input().released(control(name));
        fn value(this: InputTable, name: &str) -> f32 = d.input().value(control(name));
        fn arrows(this: InputTable) -> Vec2 = d.input().arrows();
        fn mouse(this: InputTable) -> Vec2 = d.input().mouse();
    });
}
