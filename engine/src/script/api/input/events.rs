//! The events of keys, pads, pointers and gestures.

use crate::script::bind::*;
use crate::*;
use mlua::Value;
use std::ops::Range;

choice!(Phase { Down, Move, Up, Cancel });
record!(KeyDown as event { code: AnyButton = event.code.into() });
record!(KeyRepeat as event { code: AnyButton = event.code.into() });
record!(KeyUp as event { code: AnyButton = event.code.into() });
record!(ButtonDown { button: AnyButton, pad: Option<u32> });
record!(ButtonRepeat { button: AnyButton, pad: Option<u32> });
record!(ButtonUp { button: AnyButton, pad: Option<u32> });
record!(ControlDown { name: String });
record!(ControlUp { name: String });
record!(TextInput { text: String });
record!(TextComposing as event {
    text: String,
    cursor: Option<IndexRange> = event.cursor.map(|(start, end)| IndexRange(start..end)),
});
record!(PadConnected { pad: u32, name: String });
record!(PadDisconnected { pad: u32 });
record!(Acceleration as event { x: f32 = event.value.x, y: f32 = event.value.y, z: f32 = event.value.z });

record!(Pointer as pointer {
    id: PointerId,
    phase: Phase,
    position: Vec2,
    world: Vec2,
    delta: Vec2,
    start: Vec2,
    is_drag: bool = pointer.is_drag(),
    is_primary: bool = pointer.is_primary(),
    can_click: bool = pointer.can_click(),
});
record!(Pointers { pointers: Vec<Pointer> });
record!(MouseMove { position: Vec2 });
record!(Hover { entered: bool });
record!(Wheel { delta: Vec2 });
record!(Swipe { start: Vec2, direction: Vec2, velocity: Vec2 });
record!(LongPress { id: PointerId, position: Vec2, world: Vec2 });
record!(DoubleTap { position: Vec2, world: Vec2 });
record!(Pinch { center: Vec2, scale: f32, rotation: f32, delta: Vec2 });

/// Places in a list or bytes of a string, as `for` and `string.sub` take them. If there are none, `last` is before `first`.
pub(in crate::script::api) struct IndexRange(pub Range<usize>);

record!(IndexRange as range { first: Index = Index(range.0.start), last: usize = range.0.end });

pub(super) fn declare(api: &mut Api) {
    heard!(api, KeyDown, KeyRepeat, KeyUp, ButtonDown, ButtonRepeat, ButtonUp, ControlDown, ControlUp);
    heard!(api, TextInput, TextComposing, PadConnected, PadDisconnected, Acceleration);
    heard!(api, Pointer, Pointers, MouseMove, Hover, Wheel, Swipe, LongPress, DoubleTap, Pinch);
}

/// A mouse's pointer is its button, and a finger is a number.
impl Typed for PointerId {
    const KIND: Kind = Kind::Alias("PointerId", "string|integer");
}

impl IntoScript for PointerId {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        match self {
            Self::Mouse(button) => AnyButton::Mouse(button).into_script(vm),
            Self::Touch(finger) => Ok(Value::Integer(finger as i64)),
        }
    }
}

impl FromScript for PointerId {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        match *value {
            Value::Integer(finger) => Ok(Self::Touch(finger as u64)),
            _ => MouseButton::from_script(value, cx).map(Self::Mouse),
        }
    }
}

/// As much of a `Pointer` event as tells whether it is a click.
pub(super) struct Lift {
    pub can_click: bool,
    pub position: Vec2,
}

impl Typed for Lift {
    const KIND: Kind = Pointer::KIND;
}

impl FromScript for Lift {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let wrong = || expected("the value of a `Pointer` event", value);
        let event = value.as_table().ok_or_else(wrong)?;
        let can_click = event.raw_get::<Value>("can_click")?.as_boolean().ok_or_else(wrong)?;
        Ok(Self { can_click, position: Vec2::from_script(&event.raw_get("position")?, cx)? })
    }
}
