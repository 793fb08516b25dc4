//! Panels, and how a widget lays out its children.

use super::base::WidgetBase;
use crate::script::api::named_values::{Made, NamedValues};
use crate::script::bind::*;
use crate::{Align, Director, NodeBuilder, Panel, Vec2};

/// One that a script has made, or that of a widget. Setting a field of that changes the widget.
#[derive(Clone, Copy)]
pub(super) enum Flow {
    Own(crate::Flow),
    Of(WidgetBase),
}

object!(Flow);

const GONE: &str = "the widget no longer has a flow";

impl Flow {
    pub fn get(&self, d: &Director) -> Fallible<crate::Flow> {
        match self {
            Self::Own(flow) => Ok(*flow),
            Self::Of(base) => Ok(base.get(d)?.flow.ok_or(GONE)?),
        }
    }

    fn get_mut<'a>(&'a mut self, d: &'a mut Director) -> Fallible<&'a mut crate::Flow> {
        match self {
            Self::Own(flow) => Ok(flow),
            Self::Of(base) => Ok(base.get_mut(d)?.flow.as_mut().ok_or(GONE)?),
        }
    }
}

fn make(d: &mut Director, flow: crate::Flow, fields: Option<NamedValues>) -> Fallible<Made<Flow>> {
    fields.unwrap_or_default().set_on(d, Flow::Own(flow))
}

macro_rules! flow_fields {
    ($api:ident, $($name:ident: $Type:ty),*) => {
        entries!($api, Flow, $(
            entry!(Flow, [plain d], Get, [] $name(this: &Self) -> $Type = this.get(d)?.$name),
            entry!(Flow, [plain d], Set, [] $name(this: &mut Self, value: $Type) = this.get_mut(d)?.$name = value)
        ),*)
    };
}

pub(super) fn declare(api: &mut Api) {
    flow_fields!(api, gap: Option<f32>, padding: Option<f32>, align: Option<Align>, scrolls: [bool; 2], pin: Option<Vec2>, cover: Vec2);
    bind!(api, Flow with d {
        fn column(fields: Option<NamedValues>) -> Made<Self> = make(d, crate::Flow::column(), fields)?;
        fn row(fields: Option<NamedValues>) -> Made<Self> = make(d, crate::Flow::row(), fields)?;
        fn grid(columns: usize, fields: Option<NamedValues>) -> Made<Self> = make(d, crate::Flow::grid(columns), fields)?;
    });
    bind!(api, Panel {
        fn new() -> NodeBuilder<Self>;
        fn column() -> NodeBuilder<Self>;
        fn row() -> NodeBuilder<Self>;
        fn grid(columns: usize) -> NodeBuilder<Self>;
        fn spacer() -> NodeBuilder<Self>;
    });
    bind!(api, builder Panel as panel {
        fn padding(padding: f32);
        fn gap(gap: f32);
        fn align(align: Align);
        /// Holds the panel against a point of the screen, through any resize and whatever the camera does: `1, 1` is the
        /// top right. Its position is then an offset from there.
        fn pin(point: Vec2);
        fn cover(share: Pair);
    });
}
