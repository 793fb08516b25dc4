//! The methods of a test's `game`.

use crate::base::Error;
use crate::input::{AnyButton, InputEvent};
use crate::script::bind::*;
use crate::script::modules::path_inside;
use crate::tester::Tester;
use crate::tree::Id;
use glam::Vec2;
use mlua::{Function, Value};
use serde::de::DeserializeOwned;
use std::cell::Cell;
use std::marker::PhantomData;
use std::rc::Rc;

/// Something to do with the `Tester`, and what the test is told of it.
type Step = Box<dyn FnOnce(&mut Tester, &Vm) -> Fallible<Value>>;

/// Stands for the `Tester` while a test runs, and holds the step that it has left.
#[derive(Clone, Default)]
pub(super) struct Remote(Rc<Cell<Option<Step>>>);

impl Remote {
    pub fn take(&self) -> Option<Step> {
        self.0.take()
    }

    fn ask<T: IntoScript>(&self, step: impl FnOnce(&mut Tester) -> T + 'static) -> Later<T> {
        self.0.set(Some(Box::new(|tester, vm| step(tester).into_script(vm))));
        Later(PhantomData)
    }

    /// For a step that can fail.
    fn try_to<T: IntoScript>(&self, step: impl FnOnce(&mut Tester) -> Result<T, Error> + 'static) -> Later<T> {
        self.ask(step);
        Later(PhantomData)
    }
}

impl Class for Remote {
    const NAME: &'static str = "Tester";
}

impl Typed for Remote {
    const KIND: Kind = Kind::Named(Self::NAME);
}

impl Lent for Remote {
    type Holder = Borrowed<Self>;
}

/// The `T` that a test is resumed with. The binding itself gives nothing.
struct Later<T = ()>(PhantomData<T>);

impl<T: Typed> Typed for Later<T> {
    const KIND: Kind = T::KIND;
}

impl<T: Typed> IntoScript for Later<T> {
    fn into_script(self, _: &Vm) -> Fallible<Value> {
        Ok(Value::Nil)
    }
}

/// A variant of an enum: its name, or a table with its value under that name.
struct Variant<T>(T);

impl<T> Typed for Variant<T> {
    const KIND: Kind = Kind::Named("string|table");
}

impl<T: DeserializeOwned> FromScript for Variant<T> {
    fn from_script(value: &Value, _: Cx) -> Fallible<Self> {
        crate::script::data::read(value).map(Self)
    }
}

pub(in crate::script) fn declare(api: &mut Api) {
    bind!(api, Tester {
        fn frames(this: &Remote, count: u32) -> Later = this.try_to(move |game| game.frames(count));
        fn seconds(this: &Remote, seconds: f32) -> Later = this.try_to(move |game| game.seconds(seconds));
        // `game.lua` has the loop, and is told how many frames it may run.
        fn until_(this: &Remote, seconds: f32, condition: Function) =
            _ = this.ask(move |game| game.frames_within(seconds));
        fn finish(this: &Remote) -> Later = this.try_to(Tester::finish);
        /// Whether the game is over, as it is a frame after `d:end_()`.
        fn has_ended(this: &Remote) -> Later<bool> = this.ask(|game| game.has_ended());

        fn hold(this: &Remote, button: AnyButton) -> Later = this.try_to(move |game| game.hold(button));
        fn release(this: &Remote, button: AnyButton) -> Later = this.try_to(move |game| game.release(button));
        fn press(this: &Remote, button: AnyButton) -> Later = this.try_to(move |game| game.press(button));
        fn type_text(this: &Remote, text: String) -> Later = this.try_to(move |game| game.type_text(&text));
        fn click(this: &Remote, name: String) -> Later = this.try_to(move |game| game.click(&name));
        fn click_at(this: &Remote, point: Vec2) -> Later = this.try_to(move |game| game.click_at(point));
        fn tap(this: &Remote, name: String) -> Later = this.try_to(move |game| game.tap(&name));
        fn tap_at(this: &Remote, point: Vec2) -> Later = this.try_to(move |game| game.tap_at(point));
        fn drag(this: &Remote, from: Vec2, to: Vec2, seconds: f32) -> Later =
            this.try_to(move |game| game.drag(from, to, seconds));
        fn pinch(this: &Remote, center: Vec2, from: f32, to: f32, seconds: f32) -> Later =
            this.try_to(move |game| game.pinch(center, from, to, seconds));
        /// Gives the next frame one of Rust's `InputEvent`s, such as `{ MouseMove = { 10, 20 } }`.
        fn feed(this: &Remote, event: Variant<InputEvent>) -> Later = this.ask(move |game| game.feed(event.0));

        fn node(this: &Remote, name: String) -> Later<Id> = this.try_to(move |game| game.node(&name));
        fn tree(this: &Remote) -> Later<String> = this.ask(|game| game.tree());
        fn expect_picture(this: &Remote, reference: String, tolerance: u8) -> Later =
            this.try_to(move |game| game.expect_picture(picture_path(&reference)?, tolerance));
    });
    #[cfg(feature = "audio")]
    declare_hearing(api);
    #[cfg(feature = "screen-reader")]
    declare_reader(api);
}

/// A picture may be written there, so it must be no other file of the machine's or of the game's.
fn picture_path(reference: &str) -> Result<String, Error> {
    if !reference.to_lowercase().ends_with(".png") {
        return Err(Error::file(reference, "the name of a reference picture must end in .png"));
    }
    path_inside(reference)
}

#[cfg(feature = "audio")]
fn declare_hearing(api: &mut Api) {
    use crate::audio::Voice;
    bind!(api, Tester {
        fn sounds(this: &Remote) -> Later<Vec<String>> = this.ask(Tester::sounds);
        fn voice(this: &Remote, name: String) -> Later<Option<Voice>> = this.ask(move |game| game.voice(&name));
        fn voice_volume(this: &Remote, voice: Voice) -> Later<Option<f32>> =
            this.ask(move |game| game.voice_volume(voice));
        fn voice_pan(this: &Remote, voice: Voice) -> Later<Option<f32>> = this.ask(move |game| game.voice_pan(voice));
        fn record_sound(this: &Remote, seconds: f32) -> Later<Vec<[f32; 2]>> =
            this.try_to(move |game| game.record_sound(seconds));
    });
}

#[cfg(feature = "screen-reader")]
fn declare_reader(api: &mut Api) {
    use crate::input::ReaderAction;
    bind!(api, Tester {
        fn reader_tree(this: &Remote) -> Later<String> = this.ask(|game| game.reader_tree());
        /// Has a screen reader do something, such as `"Press"` or `{ SetText = "Ann" }`, and runs a frame.
        fn reader_does(this: &Remote, name: String, action: Variant<ReaderAction>) -> Later =
            this.try_to(move |game| game.reader_does(&name, action.0));
        fn speech(this: &Remote) -> Later<Vec<String>> = this.ask(Tester::speech);
    });
}
