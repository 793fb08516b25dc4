//! Nodes whose words follow the language.

use super::{Languages, Phrase, languages, say};
use crate::director::Director;
use crate::text::Markup;
use crate::tree::Id;
use crate::visual::{Label, NodeBuilder};
use std::collections::BTreeMap;
use std::rc::Rc;

type Rewrite = Rc<dyn Fn(&mut Director)>;

struct Shown {
    phrase: Phrase,
    /// What the node said once it had been given the phrase. If it says anything else, the game has taken it over.
    text: String,
}

#[derive(Default)]
pub(super) struct Translated {
    phrases: BTreeMap<Id, Shown>,
    rewrites: BTreeMap<Id, Rewrite>,
    /// How many there were when those of removed nodes were last dropped.
    swept_at: usize,
}

impl Translated {
    fn len(&self) -> usize {
        self.phrases.len() + self.rewrites.len()
    }
}

/// To add to. Those of removed nodes are dropped whenever the count has doubled.
fn translated(d: &mut Director) -> &mut Translated {
    let nodes = &mut languages(d).nodes;
    if nodes.len() > 2 * nodes.swept_at {
        let mut nodes = std::mem::take(nodes);
        nodes.phrases.retain(|&id, _| d.get(id).is_some());
        nodes.rewrites.retain(|&id, _| d.get(id).is_some());
        nodes.swept_at = nodes.len();
        languages(d).nodes = nodes;
    }
    &mut languages(d).nodes
}

/// A label's text, or a widget's caption.
fn text_of(d: &Director, id: Id) -> Option<&str> {
    #[cfg(feature = "ui")]
    if let Some(widget) = d.widget(id) {
        return Some(widget.caption());
    }
    d.content::<Label>(id.typed()).map(Label::text)
}

fn set_text(d: &mut Director, id: Id, text: &str) {
    #[cfg(feature = "ui")]
    if let Some(widget) = d.widget_mut(id) {
        return widget.set_caption(text);
    }
    d.set_text(id, text);
}

/// Has every node say its phrase again.
pub(super) fn refresh(d: &mut Director) {
    for (id, Shown { phrase, text }) in std::mem::take(&mut languages(d).nodes.phrases) {
        if text_of(d, id) == Some(&text) {
            d.set_phrase(id, phrase);
        }
    }
    // A rewrite may remove nodes, or give them other rewrites.
    let ids: Vec<Id> = languages(d).nodes.rewrites.keys().copied().collect();
    for id in ids {
        if d.get(id).is_some()
            && let Some(rewrite) = d.global::<Languages>().nodes.rewrites.get(&id).cloned()
        {
            rewrite(d);
        }
    }
}

/// # Translated nodes
impl Director {
    /// Has a label's text or a widget's caption say a phrase, now and after any change of the language or its files.
    /// That ends once the node is given other text.
    pub fn set_phrase(&mut self, id: Id<impl Sized>, phrase: impl Into<Phrase>) {
        let (id, phrase) = (id.untyped(), phrase.into());
        let text = say(self, &phrase, str::to_owned);
        if text_of(self, id).is_some_and(|old| old != text) {
            set_text(self, id, &text);
        }
        if let Some(text) = text_of(self, id).map(String::from) {
            translated(self).phrases.insert(id, Shown { phrase, text });
        }
    }

    /// What a phrase says, as markup: tags in the message are read, and its values stay text.
    pub fn tr_markup(&self, phrase: impl Into<Phrase>) -> Markup {
        Markup::new(say(self, &phrase.into(), Markup::escape))
    }

    /// Calls `rewrite` now, and after any change of the language or its files, for as long as the node lives. It is for
    /// words that [`set_phrase`](Self::set_phrase) does not reach, such as markup or an accessible name.
    ///
    /// Unlike a listener, it is also called for a node that is paused or in a covered scene. A node has one, so this
    /// replaces any that it had.
    pub fn keep_translated(&mut self, id: Id<impl Sized>, rewrite: impl Fn(&mut Director) + 'static) {
        if self.get(id).is_some() {
            let rewrite: Rewrite = Rc::new(rewrite);
            translated(self).rewrites.insert(id.untyped(), rewrite.clone());
            rewrite(self);
        }
    }
}

impl NodeBuilder<Label> {
    /// Has the label say a phrase in the game's language. See [`Director::set_phrase`].
    pub fn phrase(mut self, phrase: impl Into<Phrase>) -> Self {
        let phrase = phrase.into();
        self.common.translate =
            Some(std::sync::Arc::new(move |d, id| Director::from_any(d).set_phrase(id, phrase.clone())));
        self
    }
}

#[cfg(feature = "ui")]
impl<W: crate::ui::Element> NodeBuilder<W> {
    /// Has the widget's caption say a phrase in the game's language. See [`Director::set_phrase`].
    pub fn phrase(mut self, phrase: impl Into<Phrase>) -> Self {
        let phrase = phrase.into();
        // The node is not yet known as a widget, and is about to be measured for its caption.
        self.common.translate = Some(std::sync::Arc::new(move |d, id| {
            let d = Director::from_any(d);
            let text = say(d, &phrase, str::to_owned);
            if let Some(widget) = d.visual_mut::<W>(id) {
                widget.base_mut().set_caption(&text);
                translated(d).phrases.insert(id, Shown { phrase: phrase.clone(), text });
            }
        }));
        self
    }
}
