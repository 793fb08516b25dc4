//! Labels and fonts.

use crate::script::bind::*;
use crate::*;

object!(Font: shared);

pub(super) fn declare(api: &mut Api) {
    api.asset::<Font>(&["font", "ttf", "otf", "fnt"]);
    bind!(api, Label {
        fn new(text: Text) -> NodeBuilder<Self>;
    });
    bind!(api, builder Label as label {
        fn font(font: Font);
        fn font_size(size: f32);
        fn wrap(width: f32);
    });
    bind!(api, node Label as label {
        fn text() -> &str;
    });
    bind!(api, node mut Label as label {
        fn set_font_size(size: f32);
    });
    bind!(api, Director as d {
        fn set_text(node: Id, text: Text);
    });
}
