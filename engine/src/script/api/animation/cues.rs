//! Cues, and playing a node's named animations.

use crate::script::bind::*;
use crate::{AnimationEnded, AnimationEvent, Animations, Director, Id, Rect, Result, Vec2};
use mlua::Value;

record!(AnimationEnded { node: Id, animation: String });
record!(AnimationEvent {
    node: Id,
    animation: String,
    name: String,
    part: String,
    numbers: Vec<f64>,
    texts: Vec<String>,
});

/// A cue that owns its name.
#[derive(Clone)]
struct Cue {
    name: Option<String>,
    manner: Manner,
}

type Manner = crate::Cue<'static>;

impl Cue {
    fn of(name: Option<String>) -> Self {
        Self { name, manner: Manner::none() }
    }

    fn with(self, change: impl FnOnce(Manner) -> Manner) -> Self {
        Self { manner: change(self.manner), ..self }
    }

    fn get(&self) -> crate::Cue<'_> {
        self.manner.named(self.name.as_deref())
    }
}

object!(Cue);

/// A cue, or a name alone.
struct AnyCue(Cue);

impl Typed for AnyCue {
    const KIND: Kind = Kind::Named("Cue|string");
}

impl FromScript for AnyCue {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        if value.is_string() {
            return Ok(Self(Cue::of(Some(String::from_script(value, cx)?))));
        }
        Cue::from_script(value, cx).map(Self).map_err(|_| expected("the name of an animation, or a Cue", value))
    }
}

/// What plays on a layer.
struct Playing {
    layer: u32,
    name: String,
    time: f32,
    duration: f32,
    frame: Index,
    has_ended: bool,
}

record!(Playing { layer: u32, name: String, time: f32, duration: f32, frame: Index, has_ended: bool });

impl Playing {
    fn on((layer, playing): (u32, crate::Playing)) -> Self {
        let crate::Playing { name, time, duration, frame, has_ended } = playing;
        Self { layer, name: name.into(), time, duration, frame: Index(frame), has_ended }
    }
}

pub(super) fn declare(api: &mut Api) {
    heard!(api, AnimationEnded, AnimationEvent);
    cues(api);
    playing(api);
}

fn cues(api: &mut Api) {
    bind!(api, Cue {
        fn new(name: String) -> Self = Self::of(Some(name));
        fn none() -> Self = Self::of(None);
        fn once(this: Self) -> Self = this.with(Manner::once);
        fn times(this: Self, laps: u32) -> Self = this.with(|cue| cue.times(laps));
        fn forever(this: Self) -> Self = this.with(Manner::forever);
        fn and_return(this: Self) -> Self = this.with(Manner::and_return);
        fn and_hold(this: Self) -> Self = this.with(Manner::and_hold);
        fn restart(this: Self) -> Self = this.with(Manner::restart);
        /// Plays it `speed` times as fast. With a negative speed it plays backwards, from its end.
        fn speed(this: Self, speed: f32) -> Self = this.with(|cue| cue.speed(speed));
        fn start_at(this: Self, seconds: f32) -> Self = this.with(|cue| cue.start_at(seconds));
        fn in_step(this: Self) -> Self = this.with(Manner::in_step);
        /// Cross-fades to it over `seconds`. A sprite's frames do not blend, and change at once.
        fn fade(this: Self, seconds: f32) -> Self = this.with(|cue| cue.fade(seconds));
        /// Plays it on a layer other than 0, up to 255. Each layer plays one animation and has its own queue. A higher
        /// one overrides the lower ones in all that its animation moves.
        fn layer(this: Self, layer: u8) -> Self = this.with(|cue| cue.layer(layer.into()));
        /// Sets how strongly it overrides the layers below, from 0 to 1, the default.
        fn weight(this: Self, weight: f32) -> Self = this.with(|cue| cue.weight(weight));
    });
}

fn playing(api: &mut Api) {
    bind!(api, Director as d {
        fn set_animations(node: Id, animations: Animations);
        /// The `Animations` that a node was given.
        fn animations(node: Id) -> Option<Animations> = d.animations::<Animations>(node).cloned();
        fn play_animation(node: Id, cue: AnyCue) = d.play_animation(node, cue.0.get())?;
        fn queue_animation(node: Id, cue: AnyCue) = d.queue_animation(node, cue.0.get())?;
        fn seek_animation(node: Id, name: &str, seconds: f32) -> Result<()>;
        fn set_animation_speed(node: Id, speed: f32) =
            d.require_animations(node).map(|()| d.set_animation_speed(node, speed))?;
        fn animate_in_fixed_steps(node: Id, on: bool) -> Result<()>;
        fn playing(node: Id) -> Option<Playing> = d.playing(node).map(|playing| Playing::on((0, playing)));
        fn playing_layers(node: Id) -> Vec<Playing> = d.playing_layers(node).map(Playing::on).collect();
        fn slice_bounds(node: Id, name: &str) -> Result<Option<Rect>>;
        fn slice_pivot(node: Id, name: &str) -> Result<Option<Vec2>>;
    });
}
