//! Refusing a heap of new bodies in one place, as when a script forgets to place them. Each would meet every other.

use crate::physics::body::BodyKind;
use crate::script::bind::*;
use crate::script::faults::place;
use crate::{Body, Director, Id, Result, Vec2};
use rustc_hash::FxHashMap;

/// The most moving bodies that one callback can leave in a square of `SIDE` pixels.
const MAX_IN_ONE_PLACE: u32 = 300;
const SIDE: f32 = 4.0;

/// The nodes that have been given moving bodies since the last check.
#[derive(Default)]
struct Fresh(Vec<Id>);

/// The check waits until the callback has returned, since that may still place its nodes.
pub(super) fn add_body(d: &mut Director, node: Id, body: Body) -> Fallible<()> {
    let moves = body.kind != BodyKind::Fixed;
    d.add_body(node, body)?;
    if moves && d.global_or_default::<Fresh>().0.is_empty() {
        let line = place(&Vm::running(d)?.lua);
        d.send(d.notification_node(), move |_, d| check(d, &line));
    }
    d.global_or_default::<Fresh>().0.extend(moves.then_some(node));
    Ok(())
}

fn check(d: &mut Director, line: &str) -> Result<()> {
    let mut fresh = std::mem::take(&mut d.global_or_default::<Fresh>().0);
    fresh.sort_unstable();
    fresh.dedup();
    // The nodes of a pool wait with no parent, and their bodies meet nothing.
    fresh.retain(|&node| d.get(node).is_some() && d.parent(node).is_some());
    let (mut counts, mut crowded) = (FxHashMap::<_, u32>::default(), None);
    for node in fresh {
        let point = d.to_world(node, Vec2::ZERO);
        let count = counts.entry((point / SIDE).floor().as_ivec2()).or_default();
        *count += 1;
        if *count > MAX_IN_ONE_PLACE {
            d.remove_body(node);
            crowded = Some(point);
        }
    }
    let Some(point) = crowded else { return Ok(()) };
    let text =
        format!("{line}new bodies lie in one place, {point}, past the limit of {MAX_IN_ONE_PLACE}; spread them out");
    Vm::of(d)?.report(d, mlua::Error::runtime(text))
}
