//! The window, the screen, monitors and the stats.

use crate::script::bind::*;
use crate::{Background, CloseRequested, Focus, Foreground, Resized};
use crate::{Cursor, Director, FrameRate, Image, Key, Monitor, Rect, Resolution, Stats, UVec2, Vec2};
use mlua::Value;
use std::sync::Arc;

const MAX_CURSOR: u32 = 2048;

choice!(Resolution { Fit, Fill, Stretch, FixedWidth, FixedHeight, WholeMultiples });
record!(Focus { gained: bool });
record!(Resized { pixels: UVec2 });
record!(Background {});
record!(Foreground {});
record!(CloseRequested {});
record!(Monitor { name: String, pixels: UVec2, hertz: f32, has_window: bool });
record!(Stats as stats {
    fps: f32,
    mpf: f32,
    nodes: usize,
    draw_calls: u32,
    quads: u32,
    quads_sent: u32,
    texels: u64,
    texts_shaped: u64,
    quality: String = format!("{:?}", stats.quality),
});

pub(super) fn declare(api: &mut Api) {
    heard!(api, Focus, Resized, Background, Foreground, CloseRequested);
    bind!(api, Director as d {
        /// The size of the screen.
        fn screen() -> Vec2 = d.screen().size();
        /// The part of the design that shows. Its corner is not at zero where the resolution crops the design.
        fn screen_rect() -> Rect = d.screen();
        fn safe_area() -> Rect;
        fn set_design_size(size: Pair, resolution: Resolution);
        fn set_title(title: String);
        fn is_fullscreen() -> bool;
        fn set_fullscreen(fullscreen: bool);
        fn is_borderless() -> bool;
        fn set_borderless(borderless: bool);
        fn monitors() -> Vec<Monitor> = d.monitors().to_vec();
        fn move_to_monitor(index: Index) = d.move_to_monitor(index.0);
        fn confine_pointer(confined: bool);
        fn set_icon(icon: &Image) = d.read_pixels(icon).map(|pixels| d.set_icon(pixels))?;
        /// Sets the look of the mouse pointer: a name, or an image with the column and row that point, from its top left.
        fn set_cursor(cursor: CursorLook, tip: Option<UVec2>) = set_cursor(d, cursor, tip)?;
        fn set_text_area(area: Option<Rect>);
        /// Sets how often frames are run: a number a second, `"Display"` or `"Unlimited"`. The default is 60.
        fn set_frame_rate(rate: FrameRate);
        fn refuse_close();
        fn stats() -> Stats;
        fn stats_visible() -> bool;
        fn set_stats_visible(visible: bool);
        fn set_stats_key(key: Option<Key>);
    });
}

impl Typed for FrameRate {
    const KIND: Kind = Kind::Alias("FrameRate", r#"integer|"Display"|"Unlimited""#);
}

impl FromScript for FrameRate {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        if value.is_string() {
            return Ok([Self::Display, Self::Unlimited][Call::choose(value, &["Display", "Unlimited"])?]);
        }
        let rate = f64::from_script(value, cx).ok().filter(|rate| (1.0..=1000.0).contains(rate));
        let rate = rate.ok_or_else(|| expected(r#"1 to 1000 frames a second, "Display" or "Unlimited""#, value))?;
        Ok(Self::Fixed(rate.round() as u32))
    }
}

enum CursorLook {
    Named(Cursor),
    Picture(Image),
}

impl Typed for CursorLook {
    const KIND: Kind = Kind::Alias("Cursor", r#""Arrow"|"Hand"|"Text"|"Crosshair"|"Hidden"|Image"#);
}

impl FromScript for CursorLook {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        if value.is_userdata() {
            return Image::from_script(value, cx).map(Self::Picture);
        }
        let place = Call::choose(value, &["Arrow", "Hand", "Text", "Crosshair", "Hidden"])?;
        Ok(Self::Named([Cursor::Arrow, Cursor::Hand, Cursor::Text, Cursor::Crosshair, Cursor::Hidden][place].clone()))
    }
}

fn set_cursor(d: &mut Director, look: CursorLook, tip: Option<UVec2>) -> Fallible<()> {
    let cursor = match (look, tip) {
        (CursorLook::Named(cursor), None) => cursor,
        (CursorLook::Named(_), Some(_)) => return Err("only a cursor that is an image takes a `tip`".into()),
        (CursorLook::Picture(image), tip) => picture(d, &image, tip.unwrap_or_default())?,
    };
    d.set_cursor(cursor);
    Ok(())
}

fn picture(d: &mut Director, image: &Image, tip: UVec2) -> Fallible<Cursor> {
    let pixels = d.read_pixels(image)?;
    let size = UVec2::new(pixels.width(), pixels.height());
    if size.max_element() > MAX_CURSOR {
        return Err(format!("a cursor can have {MAX_CURSOR} pixels a side, and this has {size}").into());
    } else if tip.cmpge(size).any() {
        return Err(format!("the cursor's tip {tip} is outside its image of {size}").into());
    }
    Ok(Cursor::Picture(Arc::new(pixels), [tip.x as u16, tip.y as u16]))
}
