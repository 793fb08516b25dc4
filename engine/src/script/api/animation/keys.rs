//! Keys. A script writes one as `{time, value}` or `{time, value, ease}`.

use super::super::actions::Mixed;
use crate::script::bind::*;
use crate::{Ease, Vec2};
use mlua::Value;

/// Keys as a script holds them, before it is known what they are for.
type Keys = crate::Keys<Mixed>;

object!(Keys);

pub(in crate::script::api) struct Key<V> {
    pub time: f32,
    pub value: V,
    ease: Option<Ease>,
}

impl<V> Typed for Key<V> {
    const KIND: Kind = Kind::Alias("Keyframe", "{[1]: number, [2]: any, [3]?: AnyEase}");
}

impl<V: FromScript> FromScript for Key<V> {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let parts = value.as_table().filter(|parts| (2..=3).contains(&parts.pairs::<Value, Value>().take(4).count()));
        let parts = parts.filter(|parts| parts.raw_len() == parts.pairs::<Value, Value>().count());
        let parts = parts.ok_or_else(|| expected("{time, value} or {time, value, ease}", value))?;
        Ok(Self {
            time: finite(f32::from_script(&parts.raw_get(1)?, cx)?)?,
            value: V::from_script(&parts.raw_get(2)?, cx)?,
            ease: Option::from_script(&parts.raw_get(3)?, cx)?,
        })
    }
}

pub(in crate::script::api) fn finite(time: f32) -> Fallible<f32> {
    if time.is_finite() { Ok(time) } else { Err(format!("a key cannot be at {time}").into()) }
}

/// Adds keys to `empty` in the order of their times, in which none has to be moved.
pub(in crate::script::api) fn in_order<V, T>(mut keys: Vec<Key<V>>, empty: T, add: fn(T, f32, V, Ease) -> T) -> T {
    // Adding zero makes a negative zero sort as zero.
    keys.sort_by(|a, b| (a.time + 0.0).total_cmp(&(b.time + 0.0)));
    keys.into_iter().fold(empty, |all, key| add(all, key.time, key.value, key.ease.unwrap_or_default()))
}

/// The keys of a track: a list, or a `Keys`.
pub(in crate::script::api) struct Track<V>(pub crate::Keys<V>);

impl<V> Typed for Track<V> {
    const KIND: Kind = Kind::Alias("AnyKeys", "Keys|Keyframe[]");
}

impl<V: FromScript + Clone> FromScript for Track<V> {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let keys = if value.is_table() { Vec::from_script(value, cx)? } else { retyped(value, cx)? };
        Ok(Self(in_order(keys, crate::Keys::new([]), crate::Keys::key)))
    }
}

/// Reads the values of a `Keys` as if they had been written in a list.
fn retyped<V: FromScript>(value: &Value, cx: Cx) -> Fallible<Vec<Key<V>>> {
    let keys = Keys::from_script(value, cx).map_err(|_| expected("a list of {time, value}, or a Keys", value))?;
    // The values that are made on the way must not take what the binding has been given.
    let _apart = cx.vm.limits.begin_binding()?;
    let retype = |(time, value, ease): (f32, &Mixed, Ease)| {
        Ok(Key { time, value: V::from_script(&value.into_script(cx.vm)?, cx)?, ease: Some(ease) })
    };
    keys.iter().map(retype).collect()
}

impl Track<Pair> {
    pub fn vectors(self) -> crate::Keys<Vec2> {
        self.0.iter().fold(crate::Keys::new([]), |all, (time, pair, ease)| all.key(time, pair.0, ease))
    }
}

impl Track<Mixed> {
    /// The keys, if their values are all of one kind.
    pub fn alike(self) -> Fallible<Keys> {
        for ((_, a, _), (_, b, _)) in self.0.iter().zip(self.0.iter().skip(1)) {
            a.check_alike(*b)?;
        }
        Ok(self.0)
    }
}

/// Keys that each hold until the next.
pub(in crate::script::api) struct Steps<V>(pub Vec<(f32, V)>);

impl<V> Typed for Steps<V> {
    const KIND: Kind = <Vec<Key<V>>>::KIND;
}

impl<V: FromScript> FromScript for Steps<V> {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let keys = Vec::<Key<V>>::from_script(value, cx)?;
        if keys.iter().any(|key| key.ease.is_some()) {
            return Err("each of these keys holds until the next, so none can have an ease".into());
        }
        Ok(Self(keys.into_iter().map(|key| (key.time, key.value)).collect()))
    }
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Keys {
        /// Numbers, vec2s or Colors at times, each as `{time, value}` or `{time, value, ease}`. A track also takes such a
        /// list as it is.
        fn new(keys: Vec<Key<Mixed>>) -> Self = Track(in_order(keys, Self::new([]), Self::key)).alike()?;
        fn key(this: Self, time: f32, value: Mixed, ease: Option<Ease>) -> Self =
            Track(this.key(finite(time)?, value, ease.unwrap_or_default())).alike()?;
        fn ease(this: Self, ease: Ease) -> Self;
        fn at(this: &Self, time: f32) -> Option<Mixed>;
    });
}
