//! Making any node a button.

use super::floating::resize;
use super::{Element, Role, WidgetBase, activate, register_widget, widget};
use crate::{Canvas, Director, Drawable, Id, Moment, NodeBuilder, Owner, Pointer, Result};
use std::fmt::Display;

/// A button that covers its parent's box and draws only the focus ring. It lets keys, a gamepad and a screen reader
/// reach and press any node, such as a card or a door.
///
/// It takes the pointer as any widget does, so listen to it for clicks and [`Hover`](crate::Hover). Pressing it by
/// anything but a pointer picks up a parent that is [draggable](Director::set_draggable).
///
/// ```
/// # use proscenium::prelude::*;
/// fn door(d: &mut Director, door: Id<Sprite>) {
///     let spot = d.add(door, Hotspot::new("Cellar door"));
///     d.on_click(spot, door, move |_, d| d.remove(door));
/// }
/// ```
#[derive(Clone)]
pub struct Hotspot {
    base: WidgetBase,
}

/// The key under which hotspots are watched. As a global, it says that the frame hook has been added.
struct Following;
/// The key under which their parents are watched, since a visual can change the size of its node without a write.
struct Hosts;

impl Hotspot {
    /// A hotspot that a screen reader calls `name`.
    pub fn new(name: impl Display) -> NodeBuilder<Self> {
        NodeBuilder::of(Self { base: WidgetBase::new(name) }).z(i32::MAX)
    }
}

/// The node that a widget stands for: the parent of a hotspot, and otherwise itself.
pub(super) fn host(d: &Director, id: Id) -> Id {
    d.cast::<Hotspot>(id).and_then(|spot| d.parent(spot)).unwrap_or(id)
}

/// The widget that stands for a node: itself, or its hotspot.
pub(super) fn face(d: &Director, id: Id) -> Option<&WidgetBase> {
    widget(d, spot_of(d, id).unwrap_or(id))
}

fn spot_of(d: &Director, host: Id) -> Option<Id> {
    d.children(host).find(|&child| d.cast::<Hotspot>(child).is_some())
}

fn follow(d: &mut Director) {
    while let Some(host) = d.next_changed::<Hosts>() {
        if let Some(spot) = spot_of(d, host) {
            cover_parent(d, spot);
        }
    }
    while let Some(spot) = d.next_changed::<Following>() {
        cover_parent(d, spot);
    }
}

fn cover_parent(d: &mut Director, id: Id) {
    let Some(parent) = d.parent(id) else { return };
    d.watch_contents::<Hosts>(parent);
    let (size, anchor) = (d[parent].size, d[parent].anchor);
    resize(d, id, size);
    if d[id].anchor != anchor && anchor.is_finite() {
        d[id].anchor = anchor;
    }
}

/// Puts a hotspot behind a parent that lays out its children, where it takes no room.
fn keep_out_of_flow(d: &mut Director, id: Id) {
    let Some(parent) = d.parent(id) else { return };
    let Some(solid) = widget(d, parent).filter(|base| base.flow.is_some()).map(|base| base.solid) else { return };
    d[id].z = -1;
    if solid {
        d.listen_to(parent, id, move |_, d, pointer: &Pointer| {
            if d.is_click_on(parent, pointer) {
                activate(d, id);
            }
        });
    }
}

impl Owner for Hotspot {
    type State = ();
}

impl Drawable for Hotspot {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        let id = me.untyped();
        keep_out_of_flow(d, id);
        cover_parent(d, id);
        register_widget(d, me);
        super::drag::hear_clicks(d, id);
        super::tooltip::listen(d, id);
        d.watch::<Following>(id);
        if d.get_global::<Following>().is_none() {
            d.set_global(Following);
            d.add_frame_hook(Moment::BeforeVisit, follow);
        }
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let around = canvas.rect().grow(self.base.theme().border * 2.0);
        // In the colour of its parent, the ring could not be told from that.
        canvas.untinted(|canvas| self.base.draw_focus(canvas, around));
    }
}

impl Element for Hotspot {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::Button
    }
}
