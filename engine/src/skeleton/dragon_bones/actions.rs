//! Reading what a keyframe sets off: events, sounds, and animations to play.

use super::values::{all, list};
use crate::animator::Mark;
use crate::base::Result;
use crate::format::{Data, Field};
use crate::skeleton::model::Event;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Plain,
    Sound,
    Play,
}

/// Each key under which a keyframe can have actions, with what those are unless they say so themselves.
const KEYS: [(&str, Kind); 5] = [
    ("event", Kind::Plain),
    ("sound", Kind::Sound),
    ("action", Kind::Play),
    ("events", Kind::Plain),
    ("actions", Kind::Play),
];

pub(super) struct Action<'a> {
    pub field: Field<'a>,
    pub kind: Kind,
    pub name: &'a str,
}

impl Action<'_> {
    /// The event that it is at `time`, on `bone`.
    pub fn event(&self, time: f32, bone: &str) -> Result<Event> {
        let text = |item: &Field| match item.data {
            Data::Number(number) => Ok(number.to_string()),
            _ => item.text().map(str::to_owned),
        };
        let mut mark = Mark::new(match self.kind {
            Kind::Plain => self.name,
            Kind::Sound => "sound",
            Kind::Play => Event::PLAY,
        });
        mark.part = bone.to_owned();
        mark.numbers = [all(&self.field, "ints", Field::double)?, all(&self.field, "floats", Field::double)?].concat();
        mark.texts.extend((self.kind != Kind::Plain).then(|| self.name.to_owned()));
        mark.texts.extend(all(&self.field, "strings", text)?);
        Ok(Event { time, mark })
    }
}

/// All actions of a keyframe.
pub(super) fn of_frame<'a>(frame: &Field<'a>) -> Result<Vec<Action<'a>>> {
    let mut actions = Vec::new();
    for (key, kind) in KEYS {
        actions.extend(under(frame, key, kind)?);
    }
    Ok(actions)
}

/// The first animation that the actions under `key` play.
pub(super) fn first_played<'a>(outer: &Field<'a>, key: &'a str) -> Result<Option<&'a str>> {
    let actions = under(outer, key, Kind::Play)?;
    Ok(actions.iter().find(|action| action.kind == Kind::Play).map(|action| action.name))
}

/// The actions under `key`: one name, or a list.
fn under<'a>(outer: &Field<'a>, key: &'a str, kind: Kind) -> Result<Vec<Action<'a>>> {
    let field = outer.get(key);
    let mut actions = match field.data {
        Data::Text(name) => vec![Action { field, kind, name }],
        _ => list(outer, key)?.map(|item| read(item, kind)).collect::<Result<_>>()?,
    };
    actions.retain(|action| !action.name.is_empty());
    Ok(actions)
}

fn read(field: Field, usual: Kind) -> Result<Action> {
    // Version 4.5 may write a verb and a name as a list.
    if let Data::List(_) = field.data {
        let words: Vec<&str> = field.members().take(2).map(|word| word.text_or_empty()).collect();
        let name = if let ["gotoAndPlay", name] = words[..] { name } else { "" };
        return Ok(Action { field, kind: Kind::Play, name });
    }
    if let Some(played) = field.get("gotoAndPlay").present() {
        return Ok(Action { field, kind: Kind::Play, name: played.text()? });
    }
    let written = field.get("type");
    let kind = match (written.data, written.text_or_empty()) {
        (Data::Null, _) => usual,
        (Data::Number(0.0), _) | (_, "play") => Kind::Play,
        (Data::Number(10.0), _) | (_, "frame") => Kind::Plain,
        (Data::Number(11.0), _) | (_, "sound") => Kind::Sound,
        _ => return Err(written.error("it is not 0 (play), 10 (event) or 11 (sound)")),
    };
    Ok(Action { name: field.get("name").text_or_empty(), field, kind })
}
