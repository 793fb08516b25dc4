//! What floats beside a node, as a drop-down's list or a tooltip does.
//!
//! It is a child of the notification node. So it is no part of the game's tree or layout, no clip cuts it, it is in
//! front of every scene, and it runs on real time.

use super::{Theme, set_theme_of, theme_of};
use crate::{Director, Id, Rect, Vec2};
use std::rc::Rc;

/// Gives `floater` the theme that holds for `owner`, unless that is `taken` already.
pub(super) fn borrow_theme(d: &mut Director, floater: Id, owner: Id, taken: &mut Option<Rc<Theme>>) -> Rc<Theme> {
    let theme = theme_of(d, owner);
    if taken.replace(theme.clone()).is_none_or(|old| !Rc::ptr_eq(&old, &theme)) {
        set_theme_of(d, floater, Some(Theme::clone(&theme)));
    }
    theme
}

/// The bottom left corner that is nearest to `corner` and keeps a box on the screen. Of one that is too large, the
/// top left shows.
pub(super) fn keep_within(screen: Rect, corner: Vec2, size: Vec2) -> Vec2 {
    let last = screen.max - size;
    Vec2::new(corner.x.min(last.x).max(screen.min.x), corner.y.max(screen.min.y).min(last.y))
}

/// Moves a node, without marking it as changed if it is there already.
pub(super) fn put(d: &mut Director, id: Id, position: Vec2) {
    if d.get(id).is_some_and(|node| node.position != position) && position.is_finite() {
        d[id].position = position;
    }
}

/// Likewise for its size.
pub(super) fn resize(d: &mut Director, id: Id, size: Vec2) {
    if d.get(id).is_some_and(|node| node.size != size) && size.is_finite() {
        d[id].size = size;
    }
}
