//! Translations.

use super::named_values::NamedValues;
use super::text::TEXT_BYTES;
use crate::script::bind::*;
use crate::script::callback::Callback;
use crate::script::limits::reserve;
use crate::script::modules::path_inside;
use crate::{Director, Id, Label, LanguageChanged, Markup, Phrase, PhraseValue};
use mlua::Value;
use std::any::Any;

type NodeBuilder = crate::NodeBuilder<AnyVisual>;

object!(Phrase: eq);
record!(LanguageChanged { language: String });

impl Typed for PhraseValue {
    const KIND: Kind = Text::KIND;
}

impl FromScript for PhraseValue {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        match *value {
            Value::Integer(number) => Ok(number.into()),
            Value::Number(number) => Ok(number.into()),
            Value::String(_) => Text::from_script(value, cx).map(|text| text.0.into()),
            _ => Err(expected("a string or a number", value)),
        }
    }
}

/// A phrase, or its key.
struct Key(Phrase);

impl Typed for Key {
    const KIND: Kind = Kind::Named("Phrase|string");
}

impl FromScript for Key {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        match value {
            Value::UserData(_) => Phrase::from_script(value, cx).map(Self),
            _ => Text::from_script(value, cx).map(|key| Self(key.0.into())),
        }
    }
}

/// The values of a phrase's variables.
struct Values(Vec<(String, PhraseValue)>);

impl Typed for Values {
    const KIND: Kind = Kind::Named("table<string, string|number>");
}

impl FromScript for Values {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let read = |(name, value): (String, Value)| match PhraseValue::from_script(&value, cx) {
            Ok(value) => Ok((name, value)),
            Err(fault) => Err(format!("`{name}`: {fault}").into()),
        };
        NamedValues::from_script(value, cx)?.0.into_iter().map(read).collect::<Fallible<_>>().map(Self)
    }
}

impl Key {
    fn with(self, values: Option<Values>) -> Phrase {
        let values = values.into_iter().flat_map(|values| values.0);
        values.fold(self.0, |phrase, (name, value)| phrase.with(&name, value))
    }
}

pub(super) fn declare(api: &mut Api) {
    heard!(api, LanguageChanged);
    bind!(api, Phrase {
        fn new(key: Key, values: Option<Values>) -> Self = key.with(values);
        fn with(this: Self, name: &str, value: PhraseValue) -> Self;
    });
    bind!(api, Director as d {
        fn add_language(language: &str, path: &str) = add_language(d, language, path)?;
        fn set_language(language: Option<String>) = d.set_language(language.as_deref());
        fn language() -> &str;
        fn system_languages() -> Vec<String> = d.system_languages().to_vec();
        fn tr(phrase: Key, values: Option<Values>) -> String = d.tr(phrase.with(values));
        fn tr_markup(phrase: Key, values: Option<Values>) -> Markup = tr_markup(d, phrase.with(values))?;
        fn set_phrase(node: Id, phrase: Key, values: Option<Values>) = set_phrase(d, node, phrase.with(values))?;
        fn keep_translated(node: Id, rewrite: Callback) = keep_translated(d, node, rewrite);
    });
    bind!(api, NodeBuilder with d {
        /// Has a label's text or a widget's caption say a phrase in the game's language.
        fn phrase(this: Self, phrase: Key, values: Option<Values>) -> Self = with_phrase(d, this, phrase.with(values))?;
    });
}

fn add_language(d: &mut Director, language: &str, path: &str) -> Fallible<()> {
    Ok(Vm::running(d)?.limits.untimed(|| d.add_language(language, &path_inside(path)?))?)
}

/// A message may show a value many times over, so it is what it says that is weighed.
fn reserve_for(d: &Director, phrase: &Phrase) -> Fallible<()> {
    reserve(d, d.tr(phrase.clone()).len().saturating_mul(TEXT_BYTES))
}

fn tr_markup(d: &Director, phrase: Phrase) -> Fallible<Markup> {
    let markup = d.tr_markup(phrase);
    reserve(d, markup.source_bytes()).map(|()| markup)
}

fn set_phrase(d: &mut Director, node: Id, phrase: Phrase) -> Fallible<()> {
    let has_words = d.get(node).is_none() || Call::shows::<Label>(d, node);
    #[cfg(feature = "ui")]
    let has_words = has_words || d.widget(node).is_some();
    if !has_words {
        return Err("`d:set_phrase` is for a Label or a widget, and this node is neither".into());
    }
    reserve_for(d, &phrase)?;
    d.set_phrase(node, phrase);
    Ok(())
}

fn keep_translated(d: &mut Director, node: Id, rewrite: Callback) {
    let rewrite = rewrite.owned_by(d, node);
    d.keep_translated(node, move |d| {
        if let Err(error) = rewrite.call(d, ()) {
            super::late_errors::report_later(d, error);
        }
    });
}

fn with_phrase(d: &Director, mut node: NodeBuilder, phrase: Phrase) -> Fallible<NodeBuilder> {
    reserve_for(d, &phrase)?;
    let visual: &dyn Any = &*node.visual.0;
    if visual.is::<Label>() {
        node.common.translate = Label::new("").phrase(phrase).common.translate;
        return Ok(node);
    }
    #[cfg(feature = "ui")]
    {
        macro_rules! try_each {
            ($($Widget:ident)*) => {$(
                if let Some(widget) = visual.downcast_ref::<crate::$Widget>() {
                    node.common.translate = crate::NodeBuilder::of(widget.clone()).phrase(phrase).common.translate;
                    return Ok(node);
                }
            )*};
        }
        super::ui::for_all_widgets!(try_each);
    }
    Err(format!("`NodeBuilder:phrase` is for a Label or a widget, and this is a {}", node.visual.0.name()).into())
}
