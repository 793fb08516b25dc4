//! The stick and the button on the screen.

use crate::script::bind::*;
use crate::{Image, NodeBuilder, PadButton, Stick, TouchButton, TouchStick};

pub(super) fn declare(api: &mut Api) {
    bind!(api, TouchStick {
        fn new(stick: Stick, radius: f32) -> NodeBuilder<Self>;
    });
    bind!(api, node mut TouchStick as stick {
        /// Sets what fills the node's box, in place of a pale disc.
        fn set_base(image: Option<Image>) = stick.base = image;
        /// Sets what follows the finger, at half that size, in place of a pale disc.
        fn set_knob(image: Option<Image>) = stick.knob = image;
    });
    fields!(api, node TouchStick { pad: u32 });
    bind!(api, TouchButton {
        fn new(button: PadButton, radius: f32) -> NodeBuilder<Self>;
    });
    bind!(api, node mut TouchButton as button {
        /// Sets what fills the node's box, in place of a pale disc. It is darker while the button is held.
        fn set_image(image: Option<Image>) = button.image = image;
    });
    fields!(api, node TouchButton { pad: u32 });
}
