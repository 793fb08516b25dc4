//! Saying a phrase in the best language that has it.

use super::catalog::Catalog;
use super::choice;
use super::limits::MAX_DECIMALS;
use super::phrase::{Phrase, Value};
use crate::base::{Error, Result};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use rustc_hash::FxHashSet;
use std::cell::RefCell;
use std::sync::Arc;
use unic_langid::{CharacterDirection, LanguageIdentifier as Tag};
use unicode_bidi::{BidiClass, bidi_class};

/// Keys can be made up as the game runs, so only this many warnings are given.
const MAX_WARNINGS: usize = 1000;

type Bundle = FluentBundle<Arc<FluentResource>>;

struct Language {
    /// The tag as the game wrote it.
    name: String,
    tag: Tag,
    catalogs: Vec<Catalog>,
}

impl Language {
    fn runs_leftwards(&self) -> bool {
        self.tag.character_direction() == CharacterDirection::RTL
    }
}

#[derive(Default)]
pub(super) struct Translator {
    languages: Vec<Language>,
    /// The languages to try, best first, each by its place and with its messages.
    order: Vec<(usize, Bundle)>,
    warned: RefCell<FxHashSet<String>>,
}

impl Translator {
    /// It takes effect at the next `prefer`.
    pub fn add(&mut self, name: &str, catalog: Catalog) -> Result<()> {
        let tag = choice::parse(name)
            .ok_or_else(|| Error::Invalid(format!("{name:?} is not a language tag, such as \"en\" or \"pt-BR\"")))?;
        match self.languages.iter_mut().find(|language| language.tag == tag) {
            Some(language) => {
                language.catalogs.retain(|known| *known != catalog);
                language.catalogs.push(catalog);
            }
            None => self.languages.push(Language { name: name.into(), tag, catalogs: vec![catalog] }),
        }
        Ok(())
    }

    /// Whether a file has been reloaded since the last `prefer`.
    pub fn is_stale(&self) -> bool {
        self.languages.iter().flat_map(|language| &language.catalogs).any(|catalog| catalog.0.is_replaced())
    }

    /// Puts the languages in order for a player who asks for these.
    pub fn prefer(&mut self, wanted: &[String]) {
        for catalog in self.languages.iter_mut().flat_map(|language| &mut language.catalogs) {
            catalog.0 = catalog.0.newest().clone();
        }
        let offered: Vec<&Tag> = self.languages.iter().map(|language| &language.tag).collect();
        let order = choice::order(&offered, wanted);
        self.order = order.into_iter().map(|place| (place, self.bundle(&self.languages[place]))).collect();
    }

    /// A regional language is laid over the general one, so that each can use the other's terms.
    fn bundle(&self, language: &Language) -> Bundle {
        let mut bundle = Bundle::new(vec![language.tag.clone()]);
        bundle.set_use_isolating(language.runs_leftwards());
        bundle.add_function("NUMBER", number).expect("the bundle is empty");
        let wider = self.languages.iter().filter(|other| choice::is_wider(&other.tag, &language.tag));
        for catalog in wider.chain([language]).flat_map(|language| &language.catalogs) {
            bundle.add_resource_overriding(Arc::clone(&catalog.0));
        }
        bundle
    }

    pub fn language(&self) -> &str {
        self.order.first().map_or("", |(place, _)| &self.languages[*place].name)
    }

    /// A message that cannot be filled in is passed over, unless no language does better.
    pub fn say(&self, phrase: &Phrase, escape: fn(&str) -> String) -> String {
        let (key, attribute) = phrase.key.split_once('.').map_or((&*phrase.key, None), |(key, rest)| (key, Some(rest)));
        let mut flawed = None;
        for (place, bundle) in &self.order {
            let Some(message) = bundle.get_message(key) else { continue };
            let pattern = match attribute {
                Some(name) => message.get_attribute(name).map(|attribute| attribute.value()),
                None => message.value(),
            };
            let Some(pattern) = pattern else { continue };
            let language = &self.languages[*place];
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(&arguments(phrase, language, escape)), &mut errors);
            let Some(error) = errors.first() else { return text.into() };
            self.warn(format!("the message `{}` of the language {}: {error}", phrase.key, language.name));
            flawed.get_or_insert(text);
        }
        if let Some(text) = flawed {
            return text.into();
        }
        if !self.order.is_empty() {
            self.warn(format!("there is no message `{}` for the language {}", phrase.key, self.language()));
        }
        escape(&phrase.key)
    }

    fn warn(&self, warning: String) {
        let mut warned = self.warned.borrow_mut();
        if warned.len() < MAX_WARNINGS && !warned.contains(&warning) {
            log::warn!("{warning}");
            warned.insert(warning);
        }
    }
}

/// Fluent would put marks of direction around every value. They are only needed where two directions meet.
fn arguments<'a>(phrase: &'a Phrase, language: &Language, escape: fn(&str) -> String) -> FluentArgs<'a> {
    let turns = |letter: char| {
        use BidiClass::{AL, LRO, R, RLE, RLI, RLO};
        matches!(bidi_class(letter), R | AL | RLE | RLI | RLO | LRO)
    };
    let mut arguments = FluentArgs::new();
    for (name, value) in &phrase.values {
        let value: FluentValue = match &value.0 {
            Value::Number(number) => (number + 0.0).into(),
            Value::Text(text) if !language.runs_leftwards() && text.chars().any(turns) => {
                format!("\u{2068}{}\u{2069}", escape(text)).into()
            }
            Value::Text(text) => escape(text).into(),
        };
        arguments.set(name.as_str(), value);
    }
    arguments
}

/// Fluent's own `NUMBER` does not round, and takes any count of decimals.
fn number<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    match fluent_bundle::builtins::NUMBER(positional, named) {
        FluentValue::Number(mut number) => {
            let options = &mut number.options;
            options.minimum_fraction_digits =
                options.minimum_fraction_digits.filter(|&digits| digits > 0).map(|digits| digits.min(MAX_DECIMALS));
            if let Some(digits) = options.maximum_fraction_digits.take() {
                let rounded = format!("{:.*}", digits.min(MAX_DECIMALS), number.value);
                number.value = rounded.parse().unwrap_or(number.value) + 0.0;
            }
            number.into()
        }
        // Text has no number to format, and is shown as it is.
        _ => positional.first().cloned().unwrap_or(FluentValue::Error),
    }
}
