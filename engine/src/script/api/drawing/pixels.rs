//! Pictures in memory: making them, reading them back, and editing an image's.

use super::images::reserve_picture;
use crate::script::bind::*;
use crate::{Color, Director, Image, Pixels, Result, Vec2};
use mlua::{Function, Value};
use std::ops::{Deref, DerefMut};

/// What a script holds as `Pixels`. Those that an edit has lent are taken back when it ends.
pub(in crate::script) struct Slot(Option<Pixels>);

impl Class for Slot {
    const NAME: &'static str = "Pixels";
    // Otherwise each colour that is read would be charged with the whole picture. A binding that copies it reserves that.
    const IS_SHARED: bool = true;
}

/// A borrowed slot that has its pixels.
pub(in crate::script) struct Filled<B>(B);

impl<B> Typed for Filled<B> {
    const KIND: Kind = Pixels::KIND;
}

impl<B: FromScript + Deref<Target = Slot>> FromScript for Filled<B> {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let slot = B::from_script(value, cx)?;
        if slot.0.is_none() {
            return Err("these pixels were lent by `Image:edit`, which has ended".into());
        }
        Ok(Self(slot))
    }
}

impl<B: Deref<Target = Slot>> Deref for Filled<B> {
    type Target = Pixels;

    fn deref(&self) -> &Pixels {
        self.0.0.as_ref().expect("it was checked")
    }
}

impl<B: DerefMut<Target = Slot>> DerefMut for Filled<B> {
    fn deref_mut(&mut self) -> &mut Pixels {
        self.0.0.as_mut().expect("it was checked")
    }
}

impl Typed for Pixels {
    const KIND: Kind = Kind::Named(Slot::NAME);
}

impl Lent for Pixels {
    type Holder = Filled<Borrowed<Slot>>;
}

impl LentMut for Pixels {
    type Holder = Filled<BorrowedMut<Slot>>;
}

impl IntoScript for Pixels {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        Object::wrap(Slot(Some(self)), vm)
    }
}

/// A string that need not be text.
struct Bytes(Vec<u8>);

impl Typed for Bytes {
    const KIND: Kind = String::KIND;
}

impl FromScript for Bytes {
    fn from_script(value: &Value, _: Cx) -> Fallible<Self> {
        Ok(Self(value.as_string().ok_or_else(|| expected("a string of bytes", value))?.as_bytes().to_vec()))
    }
}

impl IntoScript for Bytes {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        Ok(Value::String(vm.lua.create_string(self.0)?))
    }
}

fn new(d: &Director, width: u32, height: u32, rgba: Option<Bytes>) -> Fallible<Pixels> {
    reserve_picture(d, Vec2::new(width as f32, height as f32))?;
    let is_in_range = width.max(height) <= Pixels::MAX_SIDE;
    let clear = || vec![0; if is_in_range { width as usize * height as usize * 4 } else { 0 }];
    Ok(Pixels::new(width, height, rgba.map_or_else(clear, |rgba| rgba.0))?)
}

fn from_fn(d: &mut Director, width: u32, height: u32, color: &Function) -> Fallible<Pixels> {
    let vm = Vm::running(d)?;
    let mut pixels = new(d, width, height, None)?;
    let held = vm.limits.charge_given(0);
    for y in 0..height {
        vm.limits.check_time()?;
        for x in 0..width {
            let answer: Value = vm.enter(d, || color.call((x, y)))?;
            let color = Color::from_script(&answer, Cx { vm: &vm, d });
            pixels.set(x, y, color.map_err(|fault| format!("bad result for the pixel at {x}, {y}: {fault}"))?);
        }
    }
    drop(held);
    vm.limits.weigh(pixels.bytes().len())?;
    Ok(pixels)
}

fn edit(d: &mut Director, image: &Image, change: &Function) -> Fallible<()> {
    let vm = Vm::running(d)?;
    reserve_picture(d, image.texture().size.as_vec2())?;
    let _draft = vm.limits.charge_given(0);
    let lent = Object::wrap(Slot(None), &vm)?;
    let mut outcome = Ok(());
    image.edit(|pixels| outcome = lend(d, &vm, pixels, &lent, change))?;
    outcome
}

/// Moves `pixels` into the slot `lent` for one call of `change`.
fn lend(d: &mut Director, vm: &Vm, pixels: &mut Pixels, lent: &Value, change: &Function) -> Fallible<()> {
    let slot = |d: &Director| BorrowedMut::<Slot>::from_script(lent, Cx { vm, d });
    slot(d)?.0 = Some(std::mem::replace(pixels, Pixels::new(1, 1, vec![0; 4])?));
    let called = vm.enter(d, || change.call::<()>(lent));
    if let Some(changed) = slot(d)?.0.take() {
        *pixels = changed;
    }
    Ok(called?)
}

/// Opening the GPU is as slow as the machine is, so it is off the clock.
fn capture(d: &mut Director, take: impl FnOnce(&mut Director) -> Result<Pixels>) -> Fallible<Pixels> {
    let pixels = Vm::running(d)?.limits.untimed(|| take(d))?;
    reserve_picture(d, Vec2::new(pixels.width() as f32, pixels.height() as f32))?;
    Ok(pixels)
}

/// A place in a picture. One that is negative lies outside it, as one that is too large does.
fn place(number: i64) -> u32 {
    u32::try_from(number).unwrap_or(u32::MAX)
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Pixels with d {
        /// A clear picture, or one from a string of its bytes: four a pixel, top row first.
        fn new(width: u32, height: u32, rgba: Option<Bytes>) -> Self = new(d, width, height, rgba)?;
        /// A picture from what `color(x, y)` returns. Those count from 0 at the top left.
        fn from_fn(width: u32, height: u32, color: Function) -> Self = from_fn(d, width, height, &color)?;
        fn width(this: &Self) -> u32;
        fn height(this: &Self) -> u32;
        /// The colour at a column and a row, which count from 0 at the top left. It is nil outside the picture.
        fn get(this: &Self, x: i64, y: i64) -> Option<Color> = this.get(place(x), place(y));
        fn set(this: &mut Self, x: i64, y: i64, color: Color) = this.set(place(x), place(y), color);
        fn bytes(this: &Self) -> Bytes = Bytes(this.bytes().to_vec());
        fn to_png(this: &Self) -> Result<Bytes> = this.to_png().map(Bytes);
    });
    bind!(api, Image with d {
        /// Calls `change(pixels)` with the whole picture that this image is cut from, and shows the result wherever that
        /// is drawn. The pixels can only be used during the call.
        fn edit(this: Self, change: Function) = edit(d, &this, &change)?;
        fn to_pixels(this: &Self) -> Result<Pixels> = reserve_picture(d, this.size()).map(|()| this.to_pixels())?;
    });
    bind!(api, Director as d {
        fn screenshot() -> Pixels = capture(d, Director::screenshot)?;
        fn read_pixels(image: Image) -> Pixels = capture(d, |d| d.read_pixels(&image))?;
    });
}
