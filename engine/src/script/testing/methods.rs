//! The methods of a test's `game`.

use crate::base::Error;
use crate::input::AnyButton;
use crate::script::bind::*;
use crate::script::modules::path_inside;
use crate::tester::Tester;
use crate::tree::Id;
use glam::Vec2;
use mlua::{Function, Value};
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

pub(in crate::script) fn declare(api: &mut Api) {
    bind!(api, Tester {
        fn frames(this: &Remote, count: u32) -> Later = this.try_to(move |game| game.frames(count));
        fn seconds(this: &Remote, seconds: f32) -> Later = this.try_to(move |game| game.seconds(seconds));
        // `game.lua` has the loop, and is told how many frames it may run.
        fn until_(this: &Remote, seconds: f32, condition: Function) =
            _ = this.ask(move |game| game.frames_within(seconds));
        fn finish(this: &Remote) -> Later = this.try_to(Tester::finish);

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

        fn node(this: &Remote, name: String) -> Later<Id> = this.try_to(move |game| game.node(&name));
        fn tree(this: &Remote) -> Later<String> = this.ask(|game| game.tree());
        fn expect_picture(this: &Remote, reference: String, tolerance: u8) -> Later =
            this.try_to(move |game| game.expect_picture(picture_path(&reference)?, tolerance));
    });
    #[cfg(feature = "audio")]
    declare_hearing(api);
    #[cfg(feature = "screen-reader")]
    reader::declare(api);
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
mod reader {
    use super::*;
    use crate::input::ReaderAction;
    use mlua::LuaSerdeExt;

    /// `"Press"`, or `{ SetText = "Ann" }`.
    struct Deed(ReaderAction);

    impl Typed for Deed {
        const KIND: Kind = Kind::Alias(
            "ReaderAction",
            r#""Focus"|"Press"|"Increase"|"Decrease"|"Reveal"|{ SetNumber: number }|{ SetText: string }"#,
        );
    }

    impl FromScript for Deed {
        fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
            Ok(Self(cx.vm.lua.from_value(value.clone())?))
        }
    }

    pub(super) fn declare(api: &mut Api) {
        bind!(api, Tester {
            fn reader_tree(this: &Remote) -> Later<String> = this.ask(|game| game.reader_tree());
            fn reader_does(this: &Remote, name: String, action: Deed) -> Later =
                this.try_to(move |game| game.reader_does(&name, action.0));
            fn speech(this: &Remote) -> Later<Vec<String>> = this.ask(Tester::speech);
        });
    }
}
