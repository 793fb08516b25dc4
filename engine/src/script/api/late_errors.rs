//! Errors of a script's functions that the engine calls where it has no way to fail.

use crate::script::bind::Vm;
use crate::{Director, Error};

/// Shows the error, or ends the game with it, as soon as the running callback has returned.
pub(super) fn report_later(d: &mut Director, error: Error) {
    d.send(d.notification_node(), move |_, d| Vm::of(d)?.report(d, mlua::Error::runtime(error)));
}
