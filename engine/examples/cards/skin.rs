//! The look of the widgets.

use proscenium::prelude::*;

pub const BORDERS: [f32; 4] = [4.0; 4];

pub fn image(d: &Director, name: &str) -> Result<Image> {
    Ok(d.load::<Image>(&format!("cards/{name}.png"))?.with_filter(Filter::Nearest))
}

pub fn theme(d: &Director) -> Result<Theme> {
    let plate = |name: &str| image(d, name).map(|image| Plate::NineSlice(image, BORDERS));
    let mut theme = Theme::default();
    theme.font_size = 17.0;
    theme.padding = 12.0;
    theme.gap = 8.0;
    theme.panel = plate("panel")?;
    theme.button = plate("button")?;
    theme.hovered = plate("hovered")?;
    theme.pressed = plate("pressed")?;
    theme.well = plate("well")?;
    theme.knob = Some(plate("knob")?);
    theme.fill = Some(plate("fill")?);
    theme.selected = Some(plate("hovered")?);
    theme.focus_ring = Some(plate("focus")?);
    Ok(theme)
}
