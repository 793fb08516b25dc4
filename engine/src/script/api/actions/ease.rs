//! An ease is its name, or a table of its name and its numbers.

use crate::Ease;
use crate::script::advice::suggestion;
use crate::script::bind::*;
use mlua::Value;

/// An elastic ease takes this for its usual period.
const USUAL_PERIOD: f32 = 0.0;

macro_rules! eases {
    ($($Plain:ident)*; $($Elastic:ident)*; $($Power:ident)*) => {
        /// Those that need no number.
        const NAMED: &[(&str, Ease)] =
            &[$((stringify!($Plain), Ease::$Plain),)* $((stringify!($Elastic), Ease::$Elastic(USUAL_PERIOD)),)*];
        const POWERS: &[&str] = &[$(stringify!($Power)),*];

        impl Typed for Ease {
            const KIND: Kind = Kind::Alias(
                "AnyEase",
                concat!(
                    $('"', stringify!($Plain), "\"|",)*
                    $('"', stringify!($Elastic), "\"|{", stringify!($Elastic), ": number}|",)*
                    $('{', stringify!($Power), ": number}|",)*
                    "{Bezier: number[]}"
                ),
            );
        }
    };
}

eases! {
    Linear SineIn SineOut SineInOut QuadIn QuadOut QuadInOut CubicIn CubicOut CubicInOut QuartIn QuartOut QuartInOut
    QuintIn QuintOut QuintInOut ExpoIn ExpoOut ExpoInOut CircIn CircOut CircInOut BackIn BackOut BackInOut
    BounceIn BounceOut BounceInOut;
    ElasticIn ElasticOut ElasticInOut;
    PowerIn PowerOut PowerInOut
}

impl FromScript for Ease {
    fn from_script(value: &Value, _: Cx) -> Fallible<Self> {
        match value {
            Value::String(name) => named(&name.to_string_lossy()),
            Value::Table(table) => crate::script::data::read(value).map_err(|fault| match only_key(table) {
                Some(name) if !names().any(|known| known == name) => unknown(&name),
                _ => fault,
            }),
            _ => Err(expected("an ease, such as \"QuadOut\" or {PowerIn = 3}", value)),
        }
    }
}

fn names() -> impl Iterator<Item = &'static str> {
    NAMED.iter().map(|&(name, _)| name).chain(POWERS.iter().copied()).chain(["Bezier"])
}

fn named(name: &str) -> Fallible<Ease> {
    match NAMED.iter().find(|&&(known, _)| known == name) {
        Some(&(_, ease)) => Ok(ease),
        None if POWERS.contains(&name) => Err(format!("this ease needs its power, as in {{{name} = 3}}").into()),
        None if name == "Bezier" => Err("this ease needs its values, as in {Bezier = {0, 0.1, 0.9, 1}}".into()),
        None => Err(unknown(name)),
    }
}

fn only_key(table: &mlua::Table) -> Option<String> {
    let mut pairs = table.pairs::<String, Value>();
    let (key, _) = pairs.next()?.ok()?;
    pairs.next().is_none().then_some(key)
}

fn unknown(name: &str) -> Fault {
    let name: String = name.chars().take(40).collect();
    let mut advice = suggestion(&name, names());
    if advice.is_empty() {
        advice = format!("; there are {}", names().collect::<Vec<_>>().join(", "));
    }
    format!("there is no ease {name:?}{advice}").into()
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Ease {
        /// The progress of an ease at time `t`, where both run from 0 to 1: `Ease.apply("QuadOut", 0.5)`.
        fn apply(ease: Self, t: f32) -> f32;
    });
}
