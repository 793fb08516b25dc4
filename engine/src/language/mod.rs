//! Translations: which language is in use, and what a phrase says in it. The only user of Fluent.

mod catalog;
mod choice;
mod limits;
mod nodes;
mod phrase;
mod translator;

pub use phrase::{Phrase, PhraseValue};

use crate::base::Result;
use crate::director::{Director, Moment};
use crate::event::types::events;
use translator::Translator;

events! {
    /// The game's language is another one now, and all [phrases](Director::set_phrase) have changed with it.
    LanguageChanged {
        /// The new [language](Director::language).
        language: String,
    }
}

/// The global that holds all of this module's state.
#[derive(Default)]
struct Languages {
    translator: Translator,
    /// The language that the game has set, in place of the system's.
    chosen: Option<String>,
    /// The system's languages when the translator was last put in order.
    system: Vec<String>,
    nodes: nodes::Translated,
}

fn languages(d: &mut Director) -> &mut Languages {
    if d.get_global::<Languages>().is_none() {
        d.add_frame_hook(Moment::AfterInput, |d| {
            let languages = d.global::<Languages>();
            if languages.system != d.system_languages || languages.translator.is_stale() {
                follow(d);
            }
        });
    }
    d.global_or_default()
}

/// Brings the translator and the nodes up to date.
fn settle(d: &mut Director) {
    let system = d.system_languages.clone();
    let languages = languages(d);
    let wanted = if languages.chosen.is_some() { languages.chosen.as_slice() } else { &system };
    languages.translator.prefer(wanted);
    languages.system = system;
    nodes::refresh(d);
}

/// Settles, and tells the game if that changes its language.
fn follow(d: &mut Director) {
    let old = d.language().to_owned();
    settle(d);
    if d.language() != old {
        d.emit(LanguageChanged { language: d.language().into() });
    }
}

/// # Languages
impl Director {
    /// Adds the messages of a Fluent file to a language, whose tag is such as `en` or `pt-BR`.
    ///
    /// The first language that is added stands in for whatever the others lack. A language may have several files, and
    /// a message in a later one replaces the same in an earlier. A damaged file is an error that names its line.
    pub fn add_language(&mut self, language: &str, path: &str) -> Result<()> {
        let catalog = self.load(path)?;
        languages(self).translator.add(language, catalog)?;
        settle(self);
        Ok(())
    }

    /// Changes to the added language that is nearest to this tag, or to the first if none is near. With `None`, the
    /// default, the game follows the [system's languages](Self::system_languages).
    pub fn set_language<'a>(&mut self, language: impl Into<Option<&'a str>>) {
        languages(self).chosen = language.into().map(String::from);
        follow(self);
    }

    /// The tag of the language in use, as it was [added](Self::add_language). It is empty until one is.
    pub fn language(&self) -> &str {
        self.get_global::<Languages>().map_or("", |languages| languages.translator.language())
    }

    /// The tags of the languages that the player's system asks for, best first. A replay gives those of its recording,
    /// and a test has none unless it [sets some](crate::App::system_languages).
    pub fn system_languages(&self) -> &[String] {
        &self.system_languages
    }

    /// What a phrase says in the game's language, or else in the nearest that has it. If none has, it is the key.
    pub fn tr(&self, phrase: impl Into<Phrase>) -> String {
        say(self, &phrase.into(), str::to_owned)
    }
}

/// `escape` is applied to each value that is text.
fn say(d: &Director, phrase: &Phrase, escape: fn(&str) -> String) -> String {
    match d.get_global::<Languages>() {
        Some(languages) => languages.translator.say(phrase, escape),
        None => phrase.key.to_string(),
    }
}
