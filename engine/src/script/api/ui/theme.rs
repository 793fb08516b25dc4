//! Themes and plates.

use crate::script::api::named_values::{Made, NamedValues};
use crate::script::api::text::LabelNode;
use crate::script::bind::*;
use crate::{Color, Director, Font, Id, Image, Overflow, Plate, Theme};

object!(Theme);
object!(Plate: eq);

pub(super) fn declare(api: &mut Api) {
    bind!(api, Plate {
        /// A rounded rectangle. Without `border`, that has the same colour.
        fn flat(color: Color, border: Option<Color>) -> Self = Self::Flat(color, border.unwrap_or(color));
        /// An image whose borders are not stretched: `{left, right, bottom, top}`.
        fn nine_slice(image: Image, borders: [f32; 4]) -> Self = Self::NineSlice(image, borders);
        /// An image, stretched over the part.
        fn image(image: Image) -> Self = Self::Image(image);
    });
    bind!(api, Theme with d {
        /// The default theme, with these fields changed: `Theme.new{font_size = 24}`.
        fn new(fields: Option<NamedValues>) -> Made<Self> = fields.unwrap_or_default().set_on(d, Self::default())?;
        fn scaled(this: Self, factor: f32) -> Self;
    });
    fields!(api, Theme {
        font: Option<Font>,
        font_size: f32,
        text: Color,
        accent: Color,
        focus: Color,
        backdrop: Color,
        panel: Plate,
        button: Plate,
        hovered: Plate,
        pressed: Plate,
        well: Plate,
        track: Option<Plate>,
        fill: Option<Plate>,
        knob: Option<Plate>,
        scroll_bar: Option<Plate>,
        selected: Option<Plate>,
        arrow: Option<Plate>,
        tooltip: Option<Plate>,
        focus_ring: Option<Plate>,
        curtain: Option<Plate>,
        captions: Option<Overflow>,
        radius: f32,
        border: f32,
        height: f32,
        padding: f32,
        gap: f32,
    });
    bind!(api, Director as d {
        fn set_theme(theme: Theme);
        fn set_theme_of(top: Id, theme: Option<Theme>) = set_theme_of(d, top, theme)?;
        /// A copy of the theme that holds for a node. Changes to it show once it is given to `d:set_theme`.
        fn theme_of(node: Id) -> Theme = Theme::clone(&d.theme_of(node));
        fn follow_theme(label: LabelNode) = d.follow_theme(label.0);
    });
}

fn set_theme_of(d: &mut Director, top: Id, theme: Option<Theme>) -> Fallible<()> {
    crate::script::limits::reserve(d, size_of::<Theme>())?;
    d.set_theme_of(top, theme);
    Ok(())
}
