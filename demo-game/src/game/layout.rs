//! Fitting the game to a phone, whichever way up it is held.

use proscenium::prelude::*;

/// Whether the game may find itself on a phone.
pub fn is_handheld(d: &Director) -> bool {
    d.host() != HostKind::Desktop
}

type Place = Box<dyn Fn(&mut Director)>;

/// What is placed again when the screen changes. A covered scene hears no events, so none can listen for itself.
#[derive(Default)]
struct Placed(Vec<(Id, Place)>);

/// Calls `place` now, and whenever the screen or its safe area changes while `node` lives.
pub fn keep(d: &mut Director, node: Id<impl Sized>, place: impl Fn(&mut Director) + 'static) {
    place(d);
    let mut placed = std::mem::take(d.global_or_default::<Placed>());
    placed.0.retain(|&(node, _)| d.get(node).is_some());
    placed.0.push((node.untyped(), Box::new(place)));
    d.set_global(placed);
}

/// Starts to follow the window. If the screen `turns`, it takes the window's shape, and otherwise it stays 16 by 9.
pub fn follow_the_window(d: &mut Director, turns: bool) {
    let follow = move |d: &mut Director| {
        if turns {
            take_the_windows_shape(d);
        }
        d.global_or_default::<Placed>();
        d.with_global(|placed: &mut Placed, d| {
            for (node, place) in &placed.0 {
                if d.get(*node).is_some() {
                    place(d);
                }
            }
        });
    };
    follow(d);
    d.listen(d.notification_node(), move |_, d, _: &Resized| follow(d));
}

/// The short side is always 360. The long one is as long as a phone's, but no longer, or the night would be easier.
fn take_the_windows_shape(d: &mut Director) {
    d.set_design_size([360.0, 360.0], Resolution::FixedHeight);
    let shape = d.screen().size().x / 360.0;
    let long = (360.0 * shape.max(1.0 / shape)).round().clamp(640.0, 820.0);
    d.set_design_size(if shape < 1.0 { [360.0, long] } else { [long, 360.0] }, Resolution::Fit);
}

pub fn is_upright(d: &Director) -> bool {
    d.screen().size().x < d.screen().size().y
}

/// Shrinks a panel when the safe area has less than the `room` that it needs.
pub fn shrink_to_fit(d: &mut Director, panel: Id<Panel>, room: Vec2) {
    keep(d, panel, move |d| d[panel].scale = Vec2::splat((d.safe_area().size() / room).min_element().min(1.0)));
}
