//! Keyframe clips: tracks over the properties of named nodes.

use super::channel::{KeyedTrack, Property, Stepped, Track};
use super::mixer::Mixer;
use crate::{
    Action, AnimationEvent, Color, Director, Id, Image, Keys, Lerp, Mark, Node, Outcome, Outline, Result, Sample,
    Sprite, Vec2, call_with_node, custom, delay, together,
};
use std::f32::consts::{PI, TAU};
use std::rc::Rc;

/// A keyframe clip: [`Keys`] for the properties of a node and of the named nodes below it. Clones are cheap.
///
/// Each track names its node as [`Director::find`] does. `""` is the node that plays the clip, and `"left/hand"` is the
/// `hand` below `left`. Play a clip among a node's [`Animations`](crate::Animations), or as an [`action`](Self::action).
///
/// ```
/// # use proscenium::prelude::*;
/// let open = Keyframes::new()
///     .rotation("lid", Keys::from([(0.0, 0.0), (0.4, 1.9)]).ease(Ease::BackOut))
///     .opacity("glow", [(0.2, 0.0), (0.4, 1.0)])
///     .event(0.3, "creak");
/// assert_eq!(open.duration(), 0.4);
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Keyframes {
    pub(super) tracks: Rc<Vec<Rc<dyn Track>>>,
    events: Rc<Vec<(f32, String)>>,
    last_key: f32,
    length: Option<f32>,
    is_looped: bool,
}

/// # Tracks of a node
impl Keyframes {
    /// A clip with no tracks.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a track of a node's position.
    pub fn position(self, node: &str, keys: impl Into<Keys<Vec2>>) -> Self {
        self.track(node, of_node("position", |node| &mut node.position, Lerp::lerp_to), keys.into())
    }

    /// Adds a track of a node's rotation. Keys may be many turns apart, but a cross-fade goes the shorter way round.
    pub fn rotation(self, node: &str, keys: impl Into<Keys<f32>>) -> Self {
        let shorter_way = |from: &f32, to: &f32, share: f32| from + ((to - from + PI).rem_euclid(TAU) - PI) * share;
        self.track(node, of_node("rotation", |node| &mut node.rotation, shorter_way), keys.into())
    }

    /// Adds a track of a node's scale.
    pub fn scale(self, node: &str, keys: impl Into<Keys<Vec2>>) -> Self {
        self.track(node, of_node("scale", |node| &mut node.scale, Lerp::lerp_to), keys.into())
    }

    /// Adds a track of a node's skew.
    pub fn skew(self, node: &str, keys: impl Into<Keys<Vec2>>) -> Self {
        self.track(node, of_node("skew", |node| &mut node.skew, Lerp::lerp_to), keys.into())
    }

    /// Adds a track of a node's size.
    pub fn size(self, node: &str, keys: impl Into<Keys<Vec2>>) -> Self {
        self.track(node, of_node("size", |node| &mut node.size, Lerp::lerp_to), keys.into())
    }

    /// Adds a track of a node's colour.
    pub fn color(self, node: &str, keys: impl Into<Keys<Color>>) -> Self {
        self.track(node, of_node("color", |node| &mut node.color, Lerp::lerp_to), keys.into())
    }

    /// Adds a track of a node's opacity.
    pub fn opacity(self, node: &str, keys: impl Into<Keys<f32>>) -> Self {
        self.track(node, of_node("opacity", |node| &mut node.opacity, Lerp::lerp_to), keys.into())
    }

    /// Adds a track that shows and hides a node. Each key holds until the next.
    pub fn visible(self, node: &str, keys: impl IntoIterator<Item = (f32, bool)>) -> Self {
        self.steps(node, "visible", keys, |d, node| Some(d[node].visible), |d, node, visible| d[node].visible = visible)
    }

    /// Adds a track of a node's z. Each key holds until the next.
    pub fn z(self, node: &str, keys: impl IntoIterator<Item = (f32, i32)>) -> Self {
        self.steps(node, "z", keys, |d, node| Some(d[node].z), |d, node, z| d[node].z = z)
    }

    /// Adds a track of a sprite's image. Each key holds until the next.
    pub fn image(self, node: &str, keys: impl IntoIterator<Item = (f32, Image)>) -> Self {
        let get = |d: &Director, node: Id| Some(d.content(d.cast::<Sprite>(node)?)?.image().clone());
        self.steps(node, "image", keys, get, Director::set_image)
    }
}

/// # Tracks of a game's own values
impl Keyframes {
    /// Adds a track of a field of a node's state or visual. Tracks with the same `name` blend.
    ///
    /// ```
    /// # use proscenium::prelude::*;
    /// struct Door { drag: f32 }
    /// let jam = Keyframes::new().field("", "drag", [(0.0, 0.0), (1.0, 8.0)], |door: &mut Door| &mut door.drag);
    /// ```
    pub fn field<T: 'static, V: Lerp>(
        self,
        node: &str,
        name: &str,
        keys: impl Into<Keys<V>>,
        field: fn(&mut T) -> &mut V,
    ) -> Self {
        let get = move |d: &mut Director, node| Some(field(d.content_mut(d.cast(node)?)?).clone());
        let set = move |d: &mut Director, node, value| {
            if let Some(content) = d.cast(node).and_then(|node| d.content_mut(node)) {
                *field(content) = value;
            }
            Ok(())
        };
        let lack = |d: &Director, node| d.cast::<T>(node).is_none().then(std::any::type_name::<T>);
        let property = Property { name: name.into(), get: Box::new(get), set: Box::new(set), mix: V::lerp_to, lack };
        self.track(node, property, keys.into())
    }

    /// Adds a track whose value is given to `set` with the node, such as a material's parameter or a volume. Tracks with
    /// the same `name` blend. The value cannot be read back, so it stays as it is when no track moves it.
    pub fn value<V: Lerp, R: Outcome>(
        self,
        node: &str,
        name: &str,
        keys: impl Into<Keys<V>>,
        set: impl Fn(&mut Director, Id, V) -> R + 'static,
    ) -> Self {
        let set = Box::new(move |d: &mut Director, node, value| set(d, node, value).into_result());
        let property =
            Property { name: name.into(), get: Box::new(|_, _| None), set, mix: V::lerp_to, lack: |_, _| None };
        self.track(node, property, keys.into())
    }
}

/// # The whole clip
impl Keyframes {
    /// Adds an event, which is sent as an [`AnimationEvent`].
    pub fn event(mut self, seconds: f32, name: impl Into<String>) -> Self {
        let seconds = if seconds.is_finite() { seconds.max(0.0) } else { 0.0 };
        self.last_key = self.last_key.max(seconds);
        Rc::make_mut(&mut self.events).push((seconds, name.into()));
        self
    }

    /// Sets how long the clip is. By default it ends with its last key or event. Events past the end come at the end.
    pub fn lasting(self, seconds: f32) -> Self {
        Self { length: Some(seconds.max(0.0)), ..self }
    }

    /// Has the clip play over and over, unless a [`Cue`](crate::Cue) says otherwise. By default it plays once.
    pub fn looped(self) -> Self {
        Self { is_looped: true, ..self }
    }

    /// The seconds that one lap takes.
    pub fn duration(&self) -> f32 {
        self.length.unwrap_or(self.last_key)
    }

    /// One lap of the clip as an action, which leaves the nodes as its end has them. A node that it names and does not find
    /// ends the game with an error. Play it backwards with [`reversed_time`](Action::reversed_time).
    pub fn action(&self) -> Action {
        let clip = self.clone();
        let duration = self.duration();
        let tracks = custom(duration, move |d, node| {
            let clip = clip.clone();
            let mut mixer = Mixer::default();
            let mut prepared = mixer.prepare(d, node, 0, &clip);
            move |d: &mut Director, progress: f32| -> Result<()> {
                std::mem::replace(&mut prepared, Ok(()))?;
                mixer.show(d, &[Sample::new(0, progress * duration)])
            }
        });
        let events = self.events.iter().map(|(seconds, name)| {
            let name = name.clone();
            let send = call_with_node(move |d, node| d.emit_from(node, AnimationEvent::new(node, "", &name)));
            delay(seconds.min(duration)).then(send)
        });
        together(std::iter::once(tracks).chain(events))
    }

    pub(super) fn outline(&self, name: &str) -> Outline {
        let outline = Outline::new(name, self.duration()).laps((!self.is_looped).then_some(1));
        self.events.iter().fold(outline, |outline, (seconds, name)| outline.mark(*seconds, Mark::new(name)))
    }

    fn track<V: Lerp>(mut self, node: &str, property: Property<V>, keys: Keys<V>) -> Self {
        self.last_key = self.last_key.max(keys.iter().next_back().map_or(0.0, |(time, ..)| time));
        Rc::make_mut(&mut self.tracks).push(Rc::new(KeyedTrack {
            target: node.into(),
            property: Rc::new(property),
            keys,
        }));
        self
    }

    fn steps<T: Clone + PartialEq + 'static>(
        self,
        node: &str,
        name: &str,
        keys: impl IntoIterator<Item = (f32, T)>,
        get: fn(&Director, Id) -> Option<T>,
        set: fn(&mut Director, Id, T),
    ) -> Self {
        let set = move |d: &mut Director, node, Stepped(value)| {
            if get(d, node).as_ref() != Some(&value) {
                set(d, node, value);
            }
            Ok(())
        };
        let get = Box::new(move |d: &mut Director, node| get(d, node).map(Stepped));
        let property = Property { name: name.into(), get, set: Box::new(set), mix: Stepped::nearer, lack: |_, _| None };
        let keys: Vec<_> = keys.into_iter().filter(|(time, _)| time.is_finite()).collect();
        let last_key = keys.iter().fold(self.last_key, |last, (time, _)| last.max(*time));
        // A key counts a moment early, since sums of frame times miss round numbers.
        let keys = Keys::new(keys.into_iter().map(|(time, value)| (time - 1e-5, Stepped(value))));
        Self { last_key, ..self.track(node, property, keys) }
    }
}

fn of_node<V: Lerp + PartialEq>(name: &str, field: fn(&mut Node) -> &mut V, mix: fn(&V, &V, f32) -> V) -> Property<V> {
    let get = move |d: &mut Director, node| Some(field(&mut d.get(node)?.clone()).clone());
    let set = move |d: &mut Director, node, value| {
        // A node that is written to is drawn again, so one that is held still is left alone.
        if get(d, node).is_some_and(|old| old != value) {
            *field(&mut d[node]) = value;
        }
        Ok(())
    };
    Property { name: name.into(), get: Box::new(get), set: Box::new(set), mix, lack: |_, _| None }
}

impl std::fmt::Debug for Keyframes {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Keyframes({} tracks, {} s)", self.tracks.len(), self.duration())
    }
}
