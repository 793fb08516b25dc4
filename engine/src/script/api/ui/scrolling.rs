//! Lists, scroll views and virtual lists.

use crate::script::api::input::IndexRange;
use crate::script::api::late_errors::report_later;
use crate::script::bind::*;
use crate::script::callback::Callback;
use crate::script::limits::reserve;
use crate::{Director, Id, List, NodeBuilder, PageTurned, Panel, ScrollView, Scrolled, Vec2, VirtualList};

/// What a virtual list is charged with, for the thousands of rows that the engine may make of it.
const LIST_BYTES: usize = 1 << 20;

record!(Scrolled {});
record!(PageTurned as event { page: Index = Index(event.page) });

pub(super) fn declare(api: &mut Api) {
    heard!(api, Scrolled, PageTurned);
    macro_rules! scrolls {
        ($Widget:ident) => {
            bind!(api, builder $Widget as view {
                fn padding(padding: f32);
                fn gap(gap: f32);
                fn inertia(inertia: bool);
                fn bounce(bounce: bool);
                fn bar(bar: bool);
                fn background(background: bool);
                fn focusable();
            });
            bind!(api, node $Widget as view {
                fn is_moving() -> bool;
            });
        };
    }
    scrolls!(ScrollView);
    scrolls!(VirtualList);
    views(api);
    virtual_lists(api);
    bind!(api, List {
        fn new() -> NodeBuilder<Self>;
    });
    bind!(api, node List as list {
        fn scroll() -> f32;
    });
    bind!(api, node mut List as list {
        fn set_scroll(distance: f32);
    });
}

fn views(api: &mut Api) {
    bind!(api, ScrollView {
        fn vertical() -> NodeBuilder<Self>;
        fn horizontal() -> NodeBuilder<Self>;
        fn both() -> NodeBuilder<Self>;
    });
    bind!(api, builder ScrollView as view {
        fn paged();
    });
    bind!(api, node ScrollView as view {
        fn offset() -> Vec2;
        fn reach() -> Vec2;
        /// The page that it is on, is nearest to or is turning to, counting from 1. A view that is not paged has one.
        fn page() -> Index = Index(view.page());
    });
    bind!(api, node mut ScrollView as view {
        fn set_offset(offset: Vec2);
        fn scroll_to(offset: Vec2);
        fn set_page(page: Index) = view.set_page(page.0);
        fn turn_to(page: Index) = view.turn_to(page.0);
    });
}

fn virtual_lists(api: &mut Api) {
    bind!(api, VirtualList with d {
        /// A list of `count` rows, each `height` high. When a row comes into view, `fill(self, d, row, index)` adds what
        /// it shows to the empty panel `row`. The first `index` is 1.
        fn new(count: usize, height: f32, fill: Callback) -> NodeBuilder<Self> =
            reserve(d, LIST_BYTES).map(|()| Self::new(count, height, filler(fill)))?;
    });
    bind!(api, builder VirtualList as list {
        fn horizontal();
    });
    bind!(api, node VirtualList as list {
        fn count() -> usize;
        fn row(index: Index) -> Option<Id<Panel>> = list.row(index.0);
        fn rows_in_view() -> IndexRange = IndexRange(list.rows_in_view());
        fn offset() -> f64;
        fn reach() -> f64;
    });
    bind!(api, node mut VirtualList as list {
        fn set_count(count: usize);
        fn refresh();
        fn set_offset(offset: f64);
        fn show_row(index: Index) = list.show_row(index.0);
        fn focus_row(index: Index) = list.focus_row(index.0);
    });
}

/// After an error no more rows are filled in that frame, since each could take all the time that a call may.
fn filler(fill: Callback) -> impl FnMut(&mut Director, Id<Panel>, usize) {
    let (mut slot, mut failed_in) = (Some(fill), None);
    move |d, row, index| {
        let row = row.untyped();
        if failed_in == Some(d.frame_count()) || d.get(row).is_none() {
            return;
        }
        // One builder can make lists for several scripts, so `self` is found from the row.
        let Some(fill) = slot.take() else { return };
        if let Err(error) = slot.insert(fill.owned_by(d, row)).call(d, (handle(row), index + 1)) {
            failed_in = Some(d.frame_count());
            report_later(d, error);
        }
    }
}
