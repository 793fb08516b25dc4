//! How a widget lays out its children.

use crate::{Align, Vec2};

/// How a widget lays out its children. Change the fields of [`column`](Self::column), [`row`](Self::row) or
/// [`grid`](Self::grid), and put it in [`WidgetBase::flow`](super::WidgetBase::flow).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flow {
    pub(super) kind: Kind,
    /// The space between children. `None` is the theme's.
    pub gap: Option<f32>,
    /// The space inside the widget's edge. `None` is the theme's.
    pub padding: Option<f32>,
    /// Where narrower children lie from left to right. By default they are centred, but for those of a row.
    pub align: Option<Align>,
    /// Whether it scrolls along x and along y. On such an axis the children do not make the widget larger.
    pub scrolls: [bool; 2],
    /// The point of the screen that the widget is held against, from (0, 0) to (1, 1), unless it is in a layout.
    pub pin: Option<Vec2>,
    /// The widget's size as a share of the screen's. Zero leaves a side as it is.
    pub cover: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Column,
    Row,
    /// With this many columns, and at least one.
    Grid(usize),
}

impl Flow {
    /// From top to bottom.
    pub fn column() -> Self {
        Self {
            kind: Kind::Column,
            gap: None,
            padding: None,
            align: None,
            scrolls: [false; 2],
            pin: None,
            cover: Vec2::ZERO,
        }
    }

    /// From left to right.
    pub fn row() -> Self {
        Self { kind: Kind::Row, ..Self::column() }
    }

    /// In rows of `columns` cells, from 1 to 10,000. A column is as wide as its widest child, and a row as high as its
    /// highest. The columns share any width that is left over.
    pub fn grid(columns: usize) -> Self {
        Self { kind: Kind::Grid(columns.clamp(1, 10_000)), ..Self::column() }
    }
}
