//! The trait of the built-in widgets.

use super::Element;
use crate::Drawable;

/// The visual of any built-in widget. Their builders share some methods. A game's own implements [`Element`].
pub trait Widget: Drawable + Part {}

/// It cannot be named from outside, so neither trait can be implemented there.
pub trait Part: Element {}

macro_rules! sealed {
    ($($Type:ident),* $(,)?) => {$(
        impl Widget for super::$Type {}
        impl Part for super::$Type {}
    )*};
}
sealed!(Panel, Button, Toggle, Slider, ProgressBar, TextField, TextArea, List, Dialog);
sealed!(ScrollView, VirtualList, Tabs, TabPage, DropDown, Hotspot);
