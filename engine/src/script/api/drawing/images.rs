//! Images, the parts of them, and their maps.

use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::{Director, Filter, Image, Pixels, Result, Vec2};
use mlua::Value;

/// What the engine is taken to need for an image that is cut from another.
const PART_BYTES: usize = 256;

object!(@class Image {
    const IS_SHARED: bool = true;
    const EQUALS: Option<fn(&Self, &Self) -> bool> = Some(|a, b| a == b);
});
object!(@clone Image);
choice!(Filter { Linear, Nearest });

/// Checks that there is room for a picture. One with a side past the engine's limit is left for that to refuse.
pub(super) fn reserve_picture(d: &Director, size: Vec2) -> Fallible<()> {
    if size.max_element() > Pixels::MAX_SIDE as f32 {
        return Ok(());
    }
    reserve(d, size.x as usize * size.y as usize * 4)
}

/// An image as the script holds it, which knows what it is charged with.
struct Held(Value);

impl Typed for Held {
    const KIND: Kind = Image::KIND;
}

impl FromScript for Held {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        Image::from_script(value, cx).map(|_| Self(value.clone()))
    }
}

impl IntoScript for Held {
    fn into_script(self, _: &Vm) -> Fallible<Value> {
        Ok(self.0)
    }
}

fn grid(d: &Director, Held(sheet): Held, width: u32, height: u32) -> Fallible<Vec<Held>> {
    let vm = Vm::running(d)?;
    let cx = Cx { vm: &vm, d };
    let whole = Image::from_script(&sheet, cx)?;
    let count = |side: f32, cell: u32| (side as u32).checked_div(cell).unwrap_or(0) as usize;
    let cells = count(whole.size().x, width).saturating_mul(count(whole.size().y, height));
    reserve(d, cells.saturating_mul(PART_BYTES))?;
    // Any one cell keeps the sheet alive, so each is charged with it.
    let hold = |cell: Image| Image::from_script(&sheet, cx).and_then(|_| cell.into_script(&vm)).map(Held);
    whole.grid(width, height).into_iter().map(hold).collect()
}

/// A map's own maps are never drawn, and a chain of them would hold memory that nothing is charged with.
fn set_map(picture: &Image, map: &Image, set: fn(&Image, &Image) -> Result<()>) -> Fallible<()> {
    if !picture.texture().users().is_empty() || map.texture().planes().iter().flatten().count() > 1 {
        return Err("a normal map or a glow map cannot have maps of its own".into());
    }
    Ok(set(picture, map)?)
}

pub(super) fn declare(api: &mut Api) {
    api.asset::<Image>(&["image", "png", "jpg", "jpeg"]);
    bind!(api, Image with d {
        /// An image of a copy of these pixels.
        fn new(pixels: &Pixels) -> Self = reserve(d, pixels.bytes().len()).map(|()| Image::new(pixels.clone()))?;
        fn render_target(width: u32, height: u32) -> Result<Self> =
            reserve_picture(d, Vec2::new(width as f32, height as f32)).map(|()| Image::render_target(width, height))?;
        fn size(this: &Self) -> Vec2;
        fn anchor(this: &Self) -> Option<Vec2>;
        fn region(this: &Self, x: u32, y: u32, width: u32, height: u32) -> Self;
        fn grid(this: Held, width: u32, height: u32) -> Vec<Held> = grid(d, this, width, height)?;
        fn unrotated(this: &Self) -> Result<Self>;
        fn untrimmed(this: &Self, x: f32, y: f32, width: u32, height: u32) -> Self;
        fn with_filter(this: &Self, filter: Filter) -> Self;
        fn set_normal_map(this: &Self, map: &Self) = set_map(this, map, Image::set_normal_map)?;
        fn set_glow_map(this: &Self, map: &Self) = set_map(this, map, Image::set_glow_map)?;
    });
}
