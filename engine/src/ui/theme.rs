//! How widgets look.

use crate::{Color, Font, Image, Overflow};

/// The background of a widget, or of a part of one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Plate {
    /// A rounded rectangle: its colour, and that of its border.
    Flat(Color, Color),
    /// An image, with borders as in [`SpriteMode::NineSlice`](crate::SpriteMode).
    NineSlice(Image, [f32; 4]),
    /// An image, stretched over the part.
    Image(Image),
}

/// The look of widgets. Change the fields of the default, and give it to [`set_theme`](crate::Director::set_theme), or
/// to [`set_theme_of`](crate::Director::set_theme_of) for a subtree.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Theme {
    /// The font of all widgets. `None` is the built-in font.
    pub font: Option<Font>,
    /// The size of text.
    pub font_size: f32,
    /// The colour of text.
    pub text: Color,
    /// The colour of what is on, filled or selected.
    pub accent: Color,
    /// The colour of the line around the widget that has the focus.
    pub focus: Color,
    /// What a dialog covers the game with.
    pub backdrop: Color,
    /// The background of a panel or a dialog.
    pub panel: Plate,
    /// The background of a button at rest.
    pub button: Plate,
    /// The background of a button under the mouse.
    pub hovered: Plate,
    /// The background of a button that is held down.
    pub pressed: Plate,
    /// The background of a text field, a list, and the track of a slider, a toggle or a progress bar.
    pub well: Plate,
    /// The track of a slider, a toggle or a progress bar, in place of `well`.
    pub track: Option<Plate>,
    /// The filled part of a track, in place of a pill in the `accent` colour.
    pub fill: Option<Plate>,
    /// The knob of a slider or a toggle, in place of a disc in the `text` colour.
    pub knob: Option<Plate>,
    /// The part of a scroll bar that moves, in place of a faint pill.
    pub scroll_bar: Option<Plate>,
    /// The background of the tab or the choice that is selected.
    pub selected: Option<Plate>,
    /// The arrow of a drop-down, in place of a triangle in the `text` colour.
    pub arrow: Option<Plate>,
    /// The background of a tooltip.
    pub tooltip: Option<Plate>,
    /// What is drawn over the widget that has the focus, in place of a line in the `focus` colour.
    pub focus_ring: Option<Plate>,
    /// What a dialog stretches over the screen, on top of the `backdrop` colour.
    pub curtain: Option<Plate>,
    /// How captions give way to a lack of room, unless a widget [says](super::WidgetBase::overflow). With `None`, the
    /// default, a widget is as wide as its caption unless it is given a width, and then the caption shrinks.
    pub captions: Option<Overflow>,
    /// The radius of corners.
    pub radius: f32,
    /// The width of borders.
    pub border: f32,
    /// The height of a control. A slider, a progress bar or a text field is six times as wide.
    pub height: f32,
    /// The space inside the edge of a panel.
    pub padding: f32,
    /// The space between neighbours.
    pub gap: f32,
}

impl Default for Theme {
    fn default() -> Self {
        let flat = |fill: u32, border: u32| Plate::Flat(Color::hex(fill), Color::hex(border));
        Self {
            font: None,
            font_size: 18.0,
            text: Color::hex(0xeef1f6),
            accent: Color::hex(0x4c9aff),
            focus: Color::hex(0xffd166),
            backdrop: Color::hex(0x05070c).with_alpha(0.65),
            panel: flat(0x1f2533, 0x39425a),
            button: flat(0x36405a, 0x4c587a),
            hovered: flat(0x445173, 0x62719c),
            pressed: flat(0x2a3247, 0x4c9aff),
            well: flat(0x12161f, 0x39425a),
            track: None,
            fill: None,
            knob: None,
            scroll_bar: None,
            selected: None,
            arrow: None,
            tooltip: None,
            focus_ring: None,
            curtain: None,
            captions: None,
            radius: 7.0,
            border: 1.0,
            height: 38.0,
            padding: 18.0,
            gap: 10.0,
        }
    }
}

impl Theme {
    /// This theme with every length multiplied by `factor`, for a small or a large design size.
    #[must_use]
    pub fn scaled(mut self, factor: f32) -> Self {
        let Self { font_size, radius, border, height, padding, gap, .. } = &mut self;
        for length in [font_size, radius, border, height, padding, gap] {
            *length *= factor;
        }
        self
    }
}
