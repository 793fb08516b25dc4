//! Frame animations, and the sets of named animations that nodes play.

mod cues;
mod keyframes;
pub(super) mod keys;

use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::{Animation, Animations, Director, Image, Keyframes, Rect, Result, Vec2};
use mlua::Value;

/// What the engine is taken to need for a frame.
const FRAME_BYTES: usize = 64;

object!(Animation);
object!(Animations);

/// An image, and the seconds for which it shows.
struct AnimationFrame(Image, f32);
record!(AnimationFrame as it { image: Image = it.0.clone(), seconds: f32 = it.1 });

/// The same, as a script writes it.
struct Timed(Image, f32);

impl Typed for Timed {
    const KIND: Kind = Kind::Alias("TimedImage", "AnimationFrame|{[1]: Image, [2]: number}");
}

impl FromScript for Timed {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let frame = value.as_table().ok_or_else(|| expected("{image, seconds}", value))?;
        let part =
            |place: usize, name: &str| if frame.raw_len() > 0 { frame.raw_get(place) } else { frame.raw_get(name) };
        Ok(Self(Image::from_script(&part(1, "image")?, cx)?, f32::from_script(&part(2, "seconds")?, cx)?))
    }
}

struct FrameSlice((Rect, Vec2));
record!(FrameSlice as it { bounds: Rect = it.0.0, pivot: Vec2 = it.0.1 });

/// The animation, once there is room for a copy of its frames.
fn copyable<'a>(d: &Director, animation: &'a Animation) -> Fallible<&'a Animation> {
    reserve(d, animation.frames().len().saturating_mul(FRAME_BYTES)).map(|()| animation)
}

fn slice(
    all: Animations,
    animation: &str,
    [first, last]: [Index; 2],
    name: String,
    bounds: Rect,
) -> Fallible<Animations> {
    if last.0 < first.0 {
        return Err("the last frame of a slice cannot come before its first".into());
    }
    all.slice(animation, first.0..=last.0, name, bounds).map_err(|error| counted_from_one(&error, first))
}

/// Rust's errors count frames from 0.
fn counted_from_one(error: &crate::Error, Index(frame): Index) -> Fault {
    let text = error.to_string().replace(&format!("no frame {frame}:"), &format!("no frame {}:", frame + 1));
    text.replace("count from 0", "count from 1").into()
}

pub(super) fn declare(api: &mut Api) {
    cues::declare(api);
    keyframes::declare(api);
    keys::declare(api);
    frames(api);
    sets(api);
}

fn frames(api: &mut Api) {
    bind!(api, Animation with d {
        fn new(images: Vec<Image>, seconds: f32) -> Self;
        /// An animation in which each frame has its own time, as `{image, seconds}`.
        fn timed(frames: Vec<Timed>) -> Self =
            Self::timed(frames.into_iter().map(|Timed(image, seconds)| (image, seconds)));
        fn frames(this: &Self) -> Vec<AnimationFrame> =
            this.frames().iter().map(|(image, seconds)| AnimationFrame(image.clone(), *seconds)).collect();
        fn reversed(this: &Self) -> Self;
        fn ping_pong(this: &Self) -> Self = copyable(d, this)?.ping_pong();
        fn laps(this: &Self) -> Option<u32>;
        /// The names of the events that are sent as `frame` begins. Frames count from 1.
        fn events(this: &Self, frame: Index) -> Vec<&str> = this.events(frame.0).collect();
        fn slice_names(this: &Self) -> Vec<&str> = this.slice_names().collect();
        fn slice(this: &Self, frame: Index, name: &str) -> Option<FrameSlice> =
            this.slice(frame.0, name).map(FrameSlice);
    });
}

fn sets(api: &mut Api) {
    #[cfg(feature = "atlas")]
    bind!(api, Animations {
        fn of(atlas: &crate::Atlas) -> Self;
    });
    bind!(api, Animations {
        fn new() -> Self;
        fn frames(this: Self, name: String, animation: Animation) -> Self;
        fn keyframes(this: Self, name: String, clip: Keyframes) -> Self;
        /// Has an animation send an `AnimationEvent` as one of its frames begins to show. They count from 1.
        fn event(this: Self, animation: &str, frame: Index, name: String) -> Self =
            this.event(animation, frame.0, name).map_err(|error| counted_from_one(&error, frame))?;
        /// Gives the frames from `first` to `last` of an animation a slice, in their pixels from the bottom left.
        fn slice(this: Self, animation: &str, first: Index, last: Index, name: String, bounds: Rect) -> Self =
            slice(this, animation, [first, last], name, bounds)?;
        fn hit_box(this: Self, slice: &str) -> Result<Self>;
        fn pivot(this: Self, slice: &str) -> Result<Self>;
    });
}
