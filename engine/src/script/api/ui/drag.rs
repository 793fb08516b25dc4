//! Drag and drop. What a script drags is any Lua value.

use crate::script::bind::*;
use crate::script::callback::Callback;
use crate::script::faults::to_error;
use crate::script::limits::Weight;
use crate::script::vm::call;
use crate::{Director, DragAimed, DragEnded, DragOver, DragStarted, Id, Moment, Vec2};
use mlua::{Function, Value};
use std::cell::RefCell;
use std::rc::Rc;

/// What the engine is taken to need for a node that can be dragged, or dropped on.
const BYTES: usize = 1024;

/// A value that the engine holds for a script.
#[derive(Clone)]
struct Item {
    value: Value,
    _weight: Rc<Weight>,
}

#[derive(Clone)]
struct Draggable {
    item: Item,
    upright: bool,
}

#[derive(Clone)]
struct DropTarget {
    /// A function, or nil.
    accepts: Item,
    name: Option<String>,
}

/// The error of a target's function, until the frame can report it.
#[derive(Default)]
struct Failure(RefCell<Option<mlua::Error>>);

type Dropped = crate::Dropped<Item>;

object!(Draggable);
object!(DropTarget);
record!(DragStarted { source: Id });
record!(DragOver { source: Id, target: Id, entered: bool, willing: bool });
record!(DragAimed { source: Id, target: Option<Id> });
record!(DragEnded { source: Id, target: Option<Id> });
record!(Dropped as event { item: Value = event.item.value.clone(), source: Id, target: Id, position: Vec2, place: Vec2 });

fn item(d: &Director, value: Option<Value>) -> Fallible<Item> {
    Ok(Item { value: value.unwrap_or_default(), _weight: Rc::new(Vm::running(d)?.limits.weight(BYTES)) })
}

pub(super) fn declare(api: &mut Api) {
    heard!(api, DragStarted, DragOver, DragAimed, DragEnded, Dropped);
    bind!(api, Draggable with d {
        /// A node that carries `item`, which is any value. Targets are asked about it, and `Dropped` brings it.
        fn new(item: Option<Value>) -> Self = Self { item: self::item(d, item)?, upright: false };
        fn upright(this: Self) -> Self = Self { upright: true, ..this };
    });
    bind!(api, DropTarget with d {
        /// A target for the items to which `accepts(self, d, item)` says yes, or without it for all. That is asked in the
        /// middle of a drag, so it can read `self` and `item`, but can call nothing of the engine's.
        fn new(accepts: Option<Function>) -> Self = Self { accepts: item(d, accepts.map(Value::Function))?, name: None };
        fn name(this: Self, name: String) -> Self = Self { name: Some(name), ..this };
    });
    bind!(api, Director as d {
        fn set_draggable(node: Id, draggable: Option<Draggable>) = set_draggable(d, node, draggable)?;
        fn set_drop_target(node: Id, target: Option<DropTarget>) = set_drop_target(d, node, target)?;
        fn pick_up(node: Id) -> bool;
        fn dragged() -> Option<Id>;
        fn willing_targets() -> Vec<Id>;
        fn cancel_drag();
    });
}

fn set_draggable(d: &mut Director, node: Id, draggable: Option<Draggable>) -> Fallible<()> {
    let Some(Draggable { item: Item { value, .. }, upright }) = draggable else {
        d.set_draggable(node, None);
        return Ok(());
    };
    let draggable = crate::Draggable::new(item(d, Some(value))?);
    d.set_draggable(node, if upright { draggable.upright() } else { draggable });
    Ok(())
}

fn set_drop_target(d: &mut Director, node: Id, target: Option<DropTarget>) -> Fallible<()> {
    let Some(DropTarget { accepts, name }) = target else {
        d.set_drop_target(node, None);
        return Ok(());
    };
    let accepts = Option::<Callback>::from_script(&accepts.value, Cx { vm: &*Vm::running(d)?, d })?;
    let accepts = accepts.map(|accepts| accepts.owned_by(d, node));
    let target = crate::DropTarget::new(move |d, item| accepts.as_ref().is_none_or(|accepts| ask(d, accepts, item)));
    report_failures(d);
    d.set_drop_target(node, if let Some(name) = name { target.name(name) } else { target });
    Ok(())
}

/// Calls a target's function. The engine only lends the Director to be read here, so Lua cannot be given it.
fn ask(d: &Director, accepts: &Callback, item: &Item) -> bool {
    let (Ok(vm), Some(Failure(failure))) = (Vm::running(d), d.get_global()) else { return false };
    if vm.halted.get().is_some() || failure.borrow().is_some() {
        return false;
    }
    let is_inside_a_call = vm.lua.inspect_stack(0, |_| ()).is_some();
    if !is_inside_a_call {
        vm.limits.restart_clock();
    }
    let answer = accepts.parts(&vm).and_then(|(function, state)| call(&function, (state, &vm.d, &item.value)));
    answer.unwrap_or_else(|error| {
        failure.replace(Some(error));
        false
    })
}

fn report_failures(d: &mut Director) {
    if d.get_global::<Failure>().is_some() {
        return;
    }
    d.set_global(Failure::default());
    d.add_frame_hook(Moment::BeforeVisit, |d| {
        let Some(error) = d.global::<Failure>().0.take() else { return Ok(()) };
        let advice = "cannot be reached from a drop target's function; keep what that needs in `self` or the item";
        let text = to_error(error).to_string().replace("cannot be reached from here", advice);
        Vm::of(d)?.report(d, mlua::Error::runtime(text))
    });
}
