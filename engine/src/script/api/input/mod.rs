//! Polled input, hiding things from it, and answering pointers.

mod bindings;
mod buttons;
mod events;
mod touch_pad;

#[cfg(feature = "ui")]
pub(super) use bindings::ControlName;
#[cfg(feature = "ui")]
pub(super) use events::IndexRange;

use crate::script::bind::*;
use crate::{Blocked, Claim, Director, Id, Input, Key, PointerId, Vec2};
use bindings::{AxisName, BindingsTable, Known, Lenient};
use events::Lift;

choice!(Blocked { Nothing, Keys, All });
choice!(Claim { Ignore, Share, Swallow });

/// Declares the type of a value that is a class's own global table, since the game has only one of the class.
macro_rules! only_one {
    ($Table:ident, $class:literal, $source:literal) => {
        pub(super) struct $Table;

        impl Typed for $Table {
            const KIND: Kind = Kind::Named($class);
        }

        impl IntoScript for $Table {
            fn into_script(self, vm: &Vm) -> Fallible<mlua::Value> {
                Ok(vm.lua.named_registry_value($class)?)
            }
        }

        impl FromScript for $Table {
            fn from_script(value: &mlua::Value, _: Cx) -> Fallible<Self> {
                if value.is_table() { Ok(Self) } else { Err(expected($source, value)) }
            }
        }
    };
}
use only_one;

only_one!(InputTable, "Input", "`d:input()`");

pub(super) fn declare(api: &mut Api) {
    buttons::declare(api);
    bindings::declare(api);
    events::declare(api);
    touch_pad::declare(api);
    polling(api);
    bind!(api, Director as d {
        fn input() -> InputTable = InputTable;
        fn consume(control: Known) = d.consume(control.control());
        /// Hides this press of a pointer from polled input. It takes the `id` of a `Pointer` event.
        fn consume_pointer(pointer: PointerId);
        fn consume_wheel();
        fn block_input(owner: Id, blocked: Blocked);
        fn claim(claim: Claim);
        fn capture_pointer();
        fn hear_pointers_within(node: Id, hears: bool);
        fn set_sends_clicks(node: Id, sends: bool);
        fn is_click_on(node: Id, pointer: Lift) -> bool = pointer.can_click && d.hit_test(node, pointer.position);
        fn rumble(pad: u32, heavy: f32, light: f32, seconds: f32);
        fn rumble_of(pad: u32) -> [f32; 2];
    });
}

fn polling(api: &mut Api) {
    bind!(api, Input with d {
        /// Whether a button or a control is down: `input:down(Key.Space)`, or `input:down("jump")`.
        fn down(this: InputTable, control: Lenient) -> bool = d.input().down(control.0.control());
        fn pressed(this: InputTable, control: Lenient) -> bool = d.input().pressed(control.0.control());
        fn released(this: InputTable, control: Lenient) -> bool = d.input().released(control.0.control());
        fn value(this: InputTable, control: Lenient) -> f32 = d.input().value(control.0.control());
        fn raw_down(this: InputTable, control: Known) -> bool = d.input().raw_down(control.control());
        fn pad_value(this: InputTable, pad: u32, control: Known) -> f32 = d.input().pad_value(pad, control.control());
        /// An axis of the bindings, from -1 to 1.
        fn axis(this: InputTable, name: AxisName) -> f32 = d.input().axis(&name.0);
        fn vector(this: InputTable, x: AxisName, y: AxisName) -> Vec2 = d.input().vector(&x.0, &y.0);
        fn arrows(this: InputTable) -> Vec2 = d.input().arrows();
        fn mouse(this: InputTable) -> Vec2 = d.input().mouse();
        fn pointer(this: InputTable) -> Vec2 = d.input().pointer();
        fn wheel(this: InputTable) -> Vec2 = d.input().wheel();
        fn pads(this: InputTable) -> Vec<u32> = d.input().pads().to_vec();
        fn label(this: InputTable, key: Key) -> String = d.input().label(key);
        fn letter(this: InputTable, key: Key) -> Option<String> = d.input().letter(key).map(String::from);
        fn bindings(this: InputTable) -> BindingsTable = BindingsTable;
    });
}
