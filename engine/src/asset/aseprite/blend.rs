//! The blend modes. They are those of the W3C's compositing standard and three more, rounded as Aseprite rounds them.

use super::Rgba;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Blend {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide,
}

use Blend::*;

impl Blend {
    /// By the format's numbers.
    #[rustfmt::skip]
    pub const ALL: [Self; 19] = [
        Normal, Multiply, Screen, Overlay, Darken, Lighten, ColorDodge, ColorBurn, HardLight, SoftLight, Difference,
        Exclusion, Hue, Saturation, Color, Luminosity, Addition, Subtract, Divide,
    ];

    /// What it comes to in a greyscale file.
    pub fn for_grey(self) -> Self {
        if matches!(self, Hue | Saturation | Color | Luminosity) { Normal } else { self }
    }

    /// `top`, faded to `opacity`, laid on `under`.
    #[inline]
    pub fn lay(self, under: Rgba, top: Rgba, opacity: u8) -> Rgba {
        let alpha = if opacity == 255 { top[3] } else { fade(top[3], opacity) };
        if alpha == 0 {
            return under;
        }
        let top = [top[0], top[1], top[2], alpha];
        if under[3] == 0 || self == Normal && alpha == 255 {
            return top;
        }
        let plain = over(under, top);
        if self == Normal {
            return plain;
        }
        // The mode counts only as far as there is something under it to blend with.
        let [red, green, blue] = self.mix(under, top);
        let mixed = over(under, [red, green, blue, alpha]);
        towards(towards(plain, mixed, under[3]), mixed, fade(under[3], alpha))
    }

    /// The colour where both are opaque.
    fn mix(self, under: Rgba, top: Rgba) -> [u8; 3] {
        let each = |mix: fn(i32, i32) -> i32| [0, 1, 2].map(|at| mix(under[at].into(), top[at].into()) as u8);
        let unit = |color: Rgba| [0, 1, 2].map(|at| f64::from(color[at]) / 255.0);
        match self {
            Normal => each(|_, top| top),
            Multiply => each(product),
            Screen => each(screen),
            Overlay => each(|under, top| hard_light(top, under)),
            Darken => each(i32::min),
            Lighten => each(i32::max),
            ColorDodge => each(|under, top| quotient(under, 255 - top)),
            ColorBurn => each(|under, top| 255 - quotient(255 - under, top)),
            HardLight => each(hard_light),
            SoftLight => each(soft_light),
            Difference => each(|under, top| (under - top).abs()),
            Exclusion => each(|under, top| under + top - 2 * product(under, top)),
            Hue => lit_as(saturated_as(unit(top), unit(under)), unit(under)),
            Saturation => lit_as(saturated_as(unit(under), unit(top)), unit(under)),
            Color => lit_as(unit(top), unit(under)),
            Luminosity => lit_as(unit(under), unit(top)),
            Addition => each(|under, top| (under + top).min(255)),
            Subtract => each(|under, top| (under - top).max(0)),
            Divide => each(quotient),
        }
    }
}

#[inline]
pub(super) fn fade(alpha: u8, opacity: u8) -> u8 {
    product(alpha.into(), opacity.into()) as u8
}

/// `a` times `b`, where 255 stands for 1.
#[inline]
fn product(a: i32, b: i32) -> i32 {
    let wide = a * b + 128;
    (wide + (wide >> 8)) >> 8
}

/// `a` over `b`, where 255 stands for 1 and is the most.
fn quotient(a: i32, b: i32) -> i32 {
    match a {
        0 => 0,
        _ if a >= b => 255,
        _ => (a * 255 + b / 2) / b,
    }
}

/// Neither is wholly clear.
fn over(under: Rgba, top: Rgba) -> Rgba {
    let cover = i32::from(top[3]);
    let alpha = screen(under[3].into(), cover);
    let channel =
        |at: usize| (i32::from(under[at]) + (i32::from(top[at]) - i32::from(under[at])) * cover / alpha) as u8;
    [channel(0), channel(1), channel(2), alpha as u8]
}

fn towards(from: Rgba, to: Rgba, share: u8) -> Rgba {
    [0, 1, 2, 3].map(|at| (i32::from(from[at]) + product(i32::from(to[at]) - i32::from(from[at]), share.into())) as u8)
}

fn screen(under: i32, top: i32) -> i32 {
    under + top - product(under, top)
}

fn hard_light(under: i32, top: i32) -> i32 {
    if top < 128 { product(under, top * 2) } else { screen(under, top * 2 - 255) }
}

fn soft_light(under: i32, top: i32) -> i32 {
    let [under, top] = [under, top].map(|level| f64::from(level) / 255.0);
    let lightest = if under <= 0.25 { ((16.0 * under - 12.0) * under + 4.0) * under } else { under.sqrt() };
    let reach = if top <= 0.5 { under * (1.0 - under) } else { lightest - under };
    ((under + (2.0 * top - 1.0) * reach) * 255.0 + 0.5) as i32
}

fn luminosity([red, green, blue]: [f64; 3]) -> f64 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// The least and the greatest channel.
fn extremes([red, green, blue]: [f64; 3]) -> (f64, f64) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

/// `color` with the saturation of `model`.
fn saturated_as(color: [f64; 3], model: [f64; 3]) -> [f64; 3] {
    let (low, high) = extremes(color);
    let (model_low, model_high) = extremes(model);
    let mut stretched =
        color.map(|level| if high > low { (level - low) * (model_high - model_low) / (high - low) } else { 0.0 });
    // Unlike the standard, Aseprite leaves a least channel as it is if the next one is equal to it.
    if let Some(tied) = (0..2).find(|&at| color[at] == low && color[at + 1] == low) {
        stretched[tied] = low;
    }
    stretched
}

/// `color` with the luminosity of `model`, drawn towards grey as far as it takes to keep its channels in range.
fn lit_as(color: [f64; 3], model: [f64; 3]) -> [u8; 3] {
    let lift = luminosity(model) - luminosity(color);
    let mut color = color.map(|level| level + lift);
    let grey = luminosity(color);
    let (low, high) = extremes(color);
    if low < 0.0 {
        color = color.map(|level| grey + (level - grey) * grey / (grey - low));
    }
    if high > 1.0 {
        color = color.map(|level| grey + (level - grey) * (1.0 - grey) / (high - grey));
    }
    color.map(|level| (255.0 * level) as u8)
}
