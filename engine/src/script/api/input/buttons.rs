//! Keys and buttons as strings. `Key.Space` is `"Key.Space"`.

use crate::input::for_all_keys;
use crate::script::advice::near_misses;
use crate::script::bind::*;
use crate::{AnyButton, Key, MouseButton, PadButton, Stick};
use mlua::Value;
use serde::de::{DeserializeOwned, value::StrDeserializer};

macro_rules! key_names {
    ($($name:ident $code:ident,)*) => { &[$(stringify!($name)),*] };
}

const FACE: &[&str] = &[
    "South",
    "East",
    "North",
    "West",
    "Up",
    "Down",
    "Left",
    "Right",
    "LeftBumper",
    "RightBumper",
    "LeftTrigger",
    "RightTrigger",
    "Select",
    "Start",
];
const DEVICES: [(&str, &[&str]); 3] = [
    ("Key", for_all_keys!(key_names)),
    ("MouseButton", &["Left", "Right", "Middle", "Back", "Forward"]),
    ("PadButton", FACE),
];

/// `Stick` itself is the table of functions that name a stick's directions.
type WhichStick = Stick;
choice!(WhichStick { Left, Right });

pub(super) fn declare(api: &mut Api) {
    for (device, names) in DEVICES {
        api.constants.push((device, names.iter().map(|&name| name.into()).collect()));
    }
    bind!(api, Stick {
        /// The button that is a stick pushed left. It is pressed as far as the stick is pushed.
        fn left(stick: Self) -> AnyButton = PadButton::StickLeft(stick).into();
        /// The button that is a stick pushed right.
        fn right(stick: Self) -> AnyButton = PadButton::StickRight(stick).into();
        /// The button that is a stick pushed down.
        fn down(stick: Self) -> AnyButton = PadButton::StickDown(stick).into();
        /// The button that is a stick pushed up.
        fn up(stick: Self) -> AnyButton = PadButton::StickUp(stick).into();
        /// The button that is a stick pressed in.
        fn press(stick: Self) -> AnyButton = PadButton::StickPress(stick).into();
    });
}

fn variant<T: DeserializeOwned>(name: &str) -> Option<T> {
    T::deserialize(StrDeserializer::<serde::de::value::Error>::new(name)).ok()
}

/// Reads such as `StickUp(Left)`.
fn stick_button(name: &str) -> Option<PadButton> {
    let (way, stick) = name.strip_suffix(')')?.split_once('(')?;
    let button = match way {
        "StickLeft" => PadButton::StickLeft,
        "StickRight" => PadButton::StickRight,
        "StickDown" => PadButton::StickDown,
        "StickUp" => PadButton::StickUp,
        "StickPress" => PadButton::StickPress,
        _ => return None,
    };
    variant(stick).map(button)
}

pub(super) fn button_named(name: &str) -> Option<AnyButton> {
    match name.split_once('.')? {
        ("Key", name) => variant(name).map(AnyButton::Key),
        ("MouseButton", name) => variant(name).map(AnyButton::Mouse),
        ("PadButton", name) => variant(name).or_else(|| stick_button(name)).map(AnyButton::Pad),
        _ => None,
    }
}

/// The end of a message that names the button which `written` could be a slip for. It is empty if none is near.
pub(super) fn button_advice(written: &str) -> String {
    let (device, name) = written.split_once('.').map_or((None, written), |(device, name)| (Some(device), name));
    let devices = DEVICES.iter().filter(|(known, _)| device.is_none_or(|device| known.eq_ignore_ascii_case(device)));
    let mut near =
        devices.filter_map(|(device, names)| Some((device, *near_misses(name, names.iter().copied()).first()?)));
    near.next().map_or(String::new(), |(device, name)| format!("; did you mean `{device}.{name}`?"))
}

/// Reads a button of a device that `pick` takes.
fn read<T>(value: &Value, wanted: &str, pick: fn(AnyButton) -> Option<T>) -> Fallible<T> {
    let name = value.as_string().and_then(|name| name.to_str().ok());
    let name = name.as_deref().unwrap_or_default();
    let button = button_named(name);
    button.and_then(pick).ok_or_else(|| {
        let advice = if button.is_some() { String::new() } else { button_advice(name) };
        format!("{}{advice}", expected(wanted, value)).into()
    })
}

macro_rules! buttons {
    ($($Type:ty, $wanted:literal, $pick:expr;)*) => {$(
        impl Typed for $Type {
            const KIND: Kind = Kind::Alias("AnyButton", "string");
        }
        impl FromScript for $Type {
            fn from_script(value: &Value, _: Cx) -> Fallible<Self> {
                read(value, $wanted, $pick)
            }
        }
    )*};
}

buttons! {
    AnyButton, "a button, such as `Key.Space`", Some;
    Key, "a key, such as `Key.Space`", |any| if let AnyButton::Key(key) = any { Some(key) } else { None };
    MouseButton, "a pointer's `id`", |any| if let AnyButton::Mouse(button) = any { Some(button) } else { None };
    PadButton, "a gamepad's button, such as `PadButton.South`",
        |any| if let AnyButton::Pad(button) = any { Some(button) } else { None };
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
