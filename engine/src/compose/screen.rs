//! How the design size is fitted to the window.

use crate::base::Rect;
use glam::{Affine2, UVec2, Vec2};

/// How the design size is fitted to a window of another size or shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Resolution {
    /// Shows all of the design, with black bars where the shapes differ.
    #[default]
    Fit,
    /// Covers the window, and crops two sides equally where the shapes differ.
    Fill,
    /// Covers the window, and distorts.
    Stretch,
    /// Keeps the width, and shows more or less at the top.
    FixedWidth,
    /// Keeps the height, and shows more or less on the right.
    FixedHeight,
    /// Shows all of the design, with black bars, and scales only by whole numbers unless the window is smaller than the
    /// design.
    WholeMultiples,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Screen {
    pub design: Vec2,
    pub resolution: Resolution,
    /// The window's last size that was not zero.
    pub pixels: UVec2,
    /// In a film, `pixels` is the size of the picture, which shows just what a window of this size would.
    #[cfg(films)]
    pub filmed: Option<UVec2>,
}

impl Screen {
    /// What can be seen, in screen units, and where that lies in the window's pixels.
    fn layout(&self) -> (Rect, Rect) {
        let design = self.design;
        let pixels = self.pixels.as_vec2();
        let whole = Rect::new(Vec2::ZERO, design);
        let window = Rect::new(Vec2::ZERO, pixels);
        let ratio = pixels / design;
        let centered = |size: Vec2| {
            let size = size.round().max(Vec2::ONE);
            Rect::new(((pixels - size) / 2.0).floor(), size)
        };
        let boxed = |scale: f32| (whole, centered(design * scale));
        #[cfg(films)]
        if let Some(filmed) = self.filmed
            && !matches!(self.resolution, Resolution::Fit | Resolution::WholeMultiples)
        {
            let visible = Self { pixels: filmed, filmed: None, ..*self }.visible();
            return (visible, centered(filmed.as_vec2() * (pixels / filmed.as_vec2()).min_element()));
        }
        match self.resolution {
            Resolution::WholeMultiples if ratio.min_element() >= 1.0 => boxed(ratio.min_element().floor()),
            Resolution::Fit | Resolution::WholeMultiples => boxed(ratio.min_element()),
            Resolution::Fill => (Rect::centered(design / 2.0, pixels / ratio.max_element()), window),
            Resolution::Stretch => (whole, window),
            Resolution::FixedWidth => (Rect::new(Vec2::ZERO, pixels / ratio.x), window),
            Resolution::FixedHeight => (Rect::new(Vec2::ZERO, pixels / ratio.y), window),
        }
    }

    pub fn visible(&self) -> Rect {
        self.layout().0
    }

    /// The pixels inside the black bars.
    pub fn area(&self) -> Rect {
        self.layout().1
    }

    /// From screen units to pixels, y down.
    pub fn to_pixels(self) -> Affine2 {
        let (visible, area) = self.layout();
        visible.onto(crate::draw::flipped(area, [false, true]))
    }

    /// Pixels to a screen unit.
    pub fn scale(&self) -> f32 {
        (self.area().size() / self.visible().size()).max_element()
    }
}
