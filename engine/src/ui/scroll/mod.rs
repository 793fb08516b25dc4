//! Widgets that show a part of what they hold, and the scrolling that they share.
//!
//! Each holds a [`Scroller`]. A frame hook looks only at those that move or have changed, and at the pointers on them.

mod axis;
mod bar;
mod rows;
mod scroller;
mod steer;
mod touch;
mod trail;
mod view;
mod virtual_list;

pub(super) use scroller::Scroller;
pub(super) use steer::{reveal, take_intent, take_wheel};
pub use view::ScrollView;
pub use virtual_list::VirtualList;

use super::List;
use super::events::events;
use crate::ui;
use crate::{Director, Id, Moment, Pointer};
use std::cell::RefCell;
use std::rc::Rc;

events! {
    /// A [`ScrollView`], a [`VirtualList`] or a [`List`] has moved, whatever moved it. It comes at most once a frame.
    /// Hear it with [`listen_to`](Director::listen_to).
    Scrolled {}
    /// A paged [`ScrollView`] is on another [page](ScrollView::page), whatever turned it.
    PageTurned {
        /// The new page, counting from 0.
        page: usize,
    }
}

/// The views that move, or have changed since the last frame. A scroller adds itself.
type Awake = Rc<RefCell<Vec<Id>>>;

#[derive(Default)]
struct Scrolling {
    awake: Awake,
    /// Kept so that a frame allocates nothing.
    spare: Vec<Id>,
    touches: Vec<touch::Touch>,
}

fn scroller(d: &Director, id: Id) -> Option<&Scroller> {
    if let Some(view) = d.cast::<ScrollView>(id) {
        return Some(&d.content(view)?.scroller);
    }
    if let Some(list) = d.cast::<VirtualList>(id) {
        return Some(&d.content(list)?.scroller);
    }
    Some(&d.content(d.cast::<List>(id)?)?.scroller)
}

/// A view's scroller, to change. The view is drawn again.
fn scroller_mut(d: &mut Director, id: Id) -> Option<&mut Scroller> {
    scroller(d, id)?.wake();
    if let Some(view) = d.cast::<ScrollView>(id) {
        return Some(&mut d.content_mut(view)?.scroller);
    }
    if let Some(list) = d.cast::<VirtualList>(id) {
        return Some(&mut d.content_mut(list)?.scroller);
    }
    Some(&mut d.visual_mut::<List>(id)?.scroller)
}

/// Whether a node is a view that has more than fits, along x and along y.
pub(super) fn free_axes(d: &Director, id: Id) -> [bool; 2] {
    scroller(d, id).map_or([false; 2], |own| [0, 1].map(|axis| own.scrolls[axis] && own.axes[axis].reach > 0.0))
}

/// A view and those around it that the player can work, from the inside out, as far as a modal widget.
fn views_from(d: &Director, id: Id) -> impl Iterator<Item = (Id, &Scroller)> {
    let outward = std::iter::successors(Some(id), |&id| match ui::widget(d, id) {
        Some(widget) if widget.modal => None,
        _ => d.parent(id),
    });
    outward
        .filter(|&id| ui::widget(d, id).is_some_and(|widget| widget.enabled))
        .filter_map(|id| Some((id, scroller(d, id)?)))
}

/// Sets up a view that has just been registered as a widget.
pub(super) fn adopt(d: &mut Director, view: Id) {
    if d.get_global::<Scrolling>().is_none() {
        d.add_frame_hook(Moment::BeforeActions, |d| {
            move_views(d);
            touch::end_frame(d);
        });
    }
    let awake = d.global_or_default::<Scrolling>().awake.clone();
    if let Some(scroller) = scroller_mut(d, view) {
        scroller.home = Some((view, awake));
        scroller.wake();
    }
    d.set_culling(view, true);
    d.hear_pointers_within(view, true);
    d.listen_to(view, view, move |_, d, pointer: &Pointer| touch::hear(d, view, pointer));
}

/// Tells a view how large it and its content are, and how far apart its pages begin.
pub(super) fn fit(d: &mut Director, view: Id, content: [f64; 2], pitch: f64) {
    let (Some(node), Some(old)) = (d.get(view), scroller(d, view)) else { return };
    let (size, frame) = (node.size, d.frame_count());
    if !old.fits(size, content, pitch)
        && let Some(scroller) = scroller_mut(d, view)
    {
        scroller.fit(size, content, pitch);
        scroller.first_frame.get_or_insert(frame);
    }
}

/// The space inside a view's edge, and that between its children.
fn spacing(d: &Director, view: Id) -> [f32; 2] {
    let Some(widget) = ui::widget(d, view) else { return [0.0; 2] };
    let (theme, flow) = (widget.theme(), widget.flow);
    let own = d.cast::<VirtualList>(view).and_then(|list| d.content(list)).map(|list| [list.padding, list.gap]);
    let [padding, gap] = own.or(flow.map(|flow| [flow.padding, flow.gap])).unwrap_or_default();
    [padding.unwrap_or(theme.padding), gap.unwrap_or(theme.gap)]
}

/// The seconds that this frame lasts for a view.
fn dt_of(d: &Director, view: Id) -> f64 {
    if d.is_node_paused(view) { 0.0 } else { d.dt_of(view).into() }
}

fn move_views(d: &mut Director) {
    let Some(scrolling) = d.get_global::<Scrolling>() else { return };
    if scrolling.awake.borrow().is_empty() {
        return;
    }
    let scrolling = d.global_mut::<Scrolling>();
    let mut views = scrolling.awake.replace(std::mem::take(&mut scrolling.spare));
    for view in views.drain(..) {
        let seconds = dt_of(d, view);
        if scroller(d, view).is_some_and(|scroller| scroller.is_due(seconds))
            && let Some(scroller) = scroller_mut(d, view)
        {
            scroller.advance(seconds);
        }
        let Some((scrolled, page)) = scroller(d, view).map(Scroller::take_news) else { continue };
        if scrolled {
            d.emit_from(view, Scrolled {});
        }
        if let Some(page) = page {
            d.emit_from(view, PageTurned { page });
        }
    }
    d.global_or_default::<Scrolling>().spare = views;
}
